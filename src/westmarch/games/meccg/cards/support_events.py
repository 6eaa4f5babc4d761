"""Resource events that help a check, untap, heal, remove hazards or recover cards."""

from math import prod

from westmarch.games.meccg.rules import stats
from westmarch.games.meccg.rules.asking import accepts
from westmarch.games.meccg.rules.companies import figures
from westmarch.games.meccg.rules.dice import chance_above
from westmarch.games.meccg.rules.faces import Play, Selector, apply, changing, face_of
from westmarch.games.meccg.rules.places import discard_from_play
from westmarch.games.meccg.rules.sites import is_lair
from westmarch.games.meccg.rules.status import heal
from westmarch.games.meccg.state import Foe, State, Use
from westmarch.games.meccg.vocabulary import (
    actor,
    all_of,
    among,
    any_in,
    anyone,
    at,
    being_tempted,
    boost,
    borne_by,
    called,
    cancel_the_attempt,
    card,
    cards_in,
    cards_with,
    cause,
    characters_with,
    checked,
    company_of,
    concerned,
    corruption_checks,
    counterpart,
    deck_holds_five,
    discard,
    discarded_when_defeated,
    discarding,
    event,
    everything,
    figures_with,
    hazard,
    help_the_check,
    host,
    is_,
    its_actor,
    keyword,
    kind,
    my_characters,
    my_companies,
    my_figures,
    my_wizard,
    named,
    not_,
    of_type,
    one_at_a_time,
    own_side,
    passive,
    race,
    return_to_hand,
    rolls_above,
    rule,
    shuffle_back,
    skilled,
    some,
    static,
    stay_in_play,
    target,
    this,
    untap,
    untappable,
    wooing_a_faction,
    wounded,
)
from westmarch.kernel.records import PASS

card(
    "A Friend or Three",
    event(
        ("influence-check", "corruption-check"),
        targets=checked,
        do=help_the_check(lambda s, use: len(characters_with(target)(s, use))),
        en="A character’s influence or corruption check gets +1 for each character in his company.",
        fr="Le test d’influence ou de corruption d’un personnage reçoit +1 par personnage de sa compagnie.",
    ),
)

card(
    "And Forth He Hastened",
    event(
        ("any", "strike"),
        targets=among(characters_with(my_wizard), untappable, concerned),
        do=untap(target),
        en="Untap someone in the company of your Wizard.",
        fr="Désengagez un personnage de la compagnie de votre Sorcier.",
    ),
)

_hobbits = among(my_characters, race("Hobbit"))

card(
    "Halfling Strength",
    event(
        ("any", "strike"),
        targets=among(_hobbits, untappable, concerned),
        do=untap(target),
        en="Untap a Hobbit.",
        fr="Désengagez un Hobbit.",
    ),
    event(
        "organization",
        targets=among(_hobbits, wounded),
        do=changing(lambda s, use: heal(s, use.target, "untapped", cause(use))),
        en="Or, in your organization phase, heal a Hobbit and untap him.",
        fr="Ou, à votre phase d’organisation, soignez un Hobbit et désengagez-le.",
    ),
    event(
        "corruption-check",
        targets=among(checked, race("Hobbit")),
        do=help_the_check(4),
        en="Or give +4 to a Hobbit’s corruption check.",
        fr="Ou donnez +4 au test de corruption d’un Hobbit.",
    ),
)


card(
    "Muster",
    event(
        "influence-check",
        when=wooing_a_faction,
        actors=checked,
        skill="warrior",
        do=help_the_check(lambda s, use: min(5, stats.prowess(s, use.actor))),
        en="A warrior who tries to influence a faction adds his prowess, up to +5.",
        fr="Un guerrier qui tente d’influencer une faction ajoute sa prouesse, jusqu’à +5.",
    ),
)

_a_diplomat = anyone(among(figures_with(checked), skilled("diplomat")))

card(
    "New Friendship",
    event(
        "influence-check",
        actors=_a_diplomat,
        skill="diplomat",
        do=help_the_check(3),
        en="Give +3 to an influence check made in a diplomat’s company.",
        fr="Donnez +3 à un test d’influence fait dans la compagnie d’un diplomate.",
    ),
    event(
        "corruption-check",
        actors=_a_diplomat,
        skill="diplomat",
        do=help_the_check(2),
        en="Or +2 to a corruption check there.",
        fr="Ou +2 à un test de corruption qui y est fait.",
    ),
)
counterpart("Crooked Promptings", of="New Friendship")


def _bears_on_the_check(s: State, use: Use, affliction: int) -> bool:
    """In the window of a corruption check, only a card that gives corruption points to the one who makes it."""
    if not s.checks:
        return True
    return s.pieces[affliction].host == s.checks[-1].character and bool(face_of(s, affliction).facts.corruption)


card(
    "Marvels Told",
    event(
        ("any", "corruption-check"),
        actors=my_figures,
        skill="sage",
        taps_actor=True,
        from_afar=True,
        discards_target=True,
        timely=("movement-end",),
        targets=among(
            everything, hazard, kind("permanent-event", "long-event"), not_(keyword("Environment")), _bears_on_the_check
        ),
        do=(discard(target), corruption_checks(actor, -2)),
        retort=lambda s, declared: declared.card in s.pieces,
        en="Tap a sage to discard a hazard permanent-event or long-event that is no environment. He makes a "
        "corruption check at -2.",
        fr="Engagez un sage pour défausser un péril événement permanent ou prolongé, hors environnement. Il fait un "
        "test de corruption à -2.",
    ),
)
counterpart("Voices of Malice", of="Marvels Told")


def _afflictions(companies: Selector) -> Selector:
    return among(borne_by(characters_with(companies)), hazard, kind("permanent-event"))


def _grip(s: State, affliction: int) -> int:
    return face_of(s, affliction).removal_number or 8


def _chance_of_shaking_one_off(s: State, use: Use) -> float:
    return 1 - prod([1 - chance_above(_grip(s, affliction)) for affliction in _afflictions(target)(s, use)])


def _shake_off(s: State, use: Use) -> None:
    for affliction in _afflictions(target)(s, use):
        if rolls_above(s, use, use.seat, 0, _grip(s, affliction)):
            discard_from_play(s, affliction, cause(use))


card(
    "Glamour of Surpassing Excellance",
    event(
        ("any", "corruption-check"),
        targets=among(my_companies, at(of_type("border-hold", "free-hold"))),
        only_if=some(_afflictions(target), _bears_on_the_check),
        do=changing(_shake_off),
        odds=_chance_of_shaking_one_off,
        en="On a company at a Border-hold or a Free-hold: roll for each hazard permanent-event on its characters, "
        "and discard it on more than its own number for removal, or than 8 if it has none.",
        fr="Sur une compagnie à un fort frontalier ou libre : lancez les dés pour chaque péril événement permanent "
        "de ses personnages, et défaussez-le au-delà de son seuil de retrait, ou de 8 s’il n’en a pas.",
    ),
)


card(
    "Wizard Uncloaked",
    event(
        ("any", "corruption-check"),
        actors=my_wizard,
        only_if=some(_afflictions(actor), _bears_on_the_check),
        timely=("movement-end",),
        do=(return_to_hand(_afflictions(actor)), corruption_checks(actor, -2)),
        en="The hazard permanent-events on the characters with your Wizard go back to your opponent’s hand. The "
        "Wizard makes a corruption check at -2.",
        fr="Les périls événements permanents des personnages qui sont avec votre Sorcier retournent dans la main "
        "adverse. Le Sorcier fait un test de corruption à -2.",
    ),
)


card(
    "Wizard's Laughter",
    event(
        "opponent-site",
        when=being_tempted,
        actors=my_wizard,
        do=(cancel_the_attempt, corruption_checks(actor, -2)),
        en="In your opponent’s site phase, cancel an influence check on one of your cards. Your Wizard makes a "
        "corruption check at -2.",
        fr="À la phase de site adverse, annulez un test d’influence visant une de vos cartes. Votre Sorcier fait un "
        "test de corruption à -2.",
    ),
)

_spare_resources = among(cards_in(["sideboard", "discard"], lambda face: not face.is_hazard), own_side)

card(
    "Smoke Rings",
    event(
        "any",
        offered_if=any_in(_spare_resources),
        do=shuffle_back(_spare_resources),
        en="Shuffle into your deck a resource or a character from your discard pile or your sideboard.",
        fr="Mélangez dans votre pioche une ressource ou un personnage de votre défausse ou de votre réserve.",
    ),
)
counterpart("Weigh All Things to a Nicety", of="Smoke Rings")


def _remember(g: Play, use: Use) -> None:
    may = apply(g, use, all_of(deck_holds_five, some(actor, at(called("Rivendell")))))
    if may and accepts(g, use.seat, cause(use)) != PASS:
        shuffle_back(among(cards_in(["discard"], lambda face: face.facts.type == "resource"), own_side), 3, 3)(g, use)


card(
    "Vilya",
    event(
        ("any", "strike", "influence-check", "body-check"),
        actors=among(my_characters, named("Elrond"), concerned),
        single="game",
        gives=(boost("prowess", 4, its_actor), boost("body", 2, its_actor), boost("direct-influence", 6, its_actor)),
        lasts="turn",
        do=(_remember, corruption_checks(actor, -3)),
        en="This turn, Elrond has +4 prowess, +2 body and +6 direct influence. At Rivendell, with 5 cards or more in "
        "your deck, you may shuffle into it 3 resources from your discard pile. He makes a corruption check at "
        "-3. Only one copy a turn.",
        fr="Ce tour-ci, Elrond a +4 en prouesse, +2 en endurance et +6 en influence directe. À Fondcombe, si votre "
        "pioche a 5 cartes ou plus, vous pouvez y mélanger 3 ressources de votre défausse. Il fait un test de "
        "corruption à -3. Un seul exemplaire par tour.",
    ),
)

card(
    "Align Palantír",
    event(
        "any",
        actors=my_figures,
        skill="sage",
        targets=among(cards_with(actor), keyword("Palantír"), own_side),
        single="target",
        do=stay_in_play,
        en="Play on a Palantír in a sage’s company. Only one copy to a Palantír.",
        fr="Se joue sur un Palantír de la compagnie d’un sage. Un seul exemplaire par Palantír.",
    ),
    static(
        rule("uses-palantir", is_(host)),
        passive("moved", is_(company_of(this)), at_once=discarding(this)),
        en="Its bearer can use that Palantír, with which this is stored. Discard this if his company moves.",
        fr="Son porteur sait utiliser ce Palantír, que ceci suit en réserve. Défaussez ceci si sa compagnie se "
        "déplace.",
    ),
)


def _numbers_four(s: State, use: Use, company: int) -> bool:
    return len(figures(s, s.companies[company])) >= 4


card(
    "Fellowship",
    event(
        "organization",
        targets=among(my_companies, at(of_type("haven")), _numbers_four),
        do=stay_in_play,
        en="In your organization phase, play on a company at a Haven that has 4 or more characters and allies.",
        fr="À votre phase d’organisation, se joue sur une compagnie à un Havre comptant 4 personnages et alliés ou "
        "plus.",
    ),
    static(
        boost("prowess", 1, is_(figures_with(this))),
        boost("corruption-check", 1, is_(figures_with(this))),
        passive("company-changes", is_(host), at_once=discarding(this)),
        en="They have +1 prowess and +1 to corruption checks. Discard this as soon as anyone joins or leaves.",
        fr="Ils ont +1 en prouesse et +1 aux tests de corruption. Défaussez ceci dès que quelqu’un arrive ou s’en va.",
    ),
)


def _spares_lairs(s: State, use: Use, foe: Foe) -> bool:
    return foe.kind != "automatic" or (own_side(s, use, foe.site) and not is_lair(face_of(s, foe.site)))


card(
    "Forewarned Is Forearmed",
    static(
        rule("one-attack", _spares_lairs),
        discarded_when_defeated(lambda s, use, foe: foe.isolated),
        en="A hazard with several attacks, or a site with several that is no Dragon’s lair, keeps only one, chosen "
        "by the hazard player. Discard this when such a lone attack is defeated.",
        fr="Un péril à plusieurs attaques, ou un site qui en a plusieurs sans être un antre de Dragon, n’en garde "
        "qu’une, au choix du joueur des périls. Défaussez ceci quand une telle attaque est vaincue.",
    ),
    one_at_a_time(),
)

card(
    "Safe from the Shadow",
    static(
        rule("stores-late", lambda s, use, seat: not s.players[seat].minion),
        passive("deck-exhausted", at_once=discarding(this)),
        en="Heroes may also store cards in their end-of-turn phase. Discard this when either deck runs out.",
        fr="Les héros peuvent aussi mettre en réserve à leur phase de fin de tour. Défaussez ceci quand une pioche "
        "s’épuise.",
    ),
    one_at_a_time(),
)
