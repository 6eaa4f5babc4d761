"""Hazard long-events and permanent-events, other than corruption cards, environments and Dragons."""

from collections.abc import Callable

from msgspec.structs import replace

from westmarch.games.meccg.rules import stats
from westmarch.games.meccg.rules.chain import turn_order
from westmarch.games.meccg.rules.faces import Face, Play, apply, changing
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.rules.places import cast_adrift, discard_from_play
from westmarch.games.meccg.state import Check, Foe, State, Use
from westmarch.games.meccg.vocabulary import (
    BEFORE_DOUBLING,
    TAPPING,
    WITHOUT_TAPPING,
    action,
    alter,
    among,
    at,
    avatar,
    boost,
    card,
    cards_in,
    cause,
    characters_with,
    discarded_when_defeated,
    discarding,
    doors_of_night,
    event,
    foes,
    given,
    in_their_turn,
    is_,
    its_bearer,
    its_target,
    itself,
    minion,
    not_,
    of_type,
    one_at_a_time,
    passive,
    pick,
    removal,
    repeated,
    rule,
    shuffle_back,
    site_is,
    some,
    static,
    stay_in_play,
    stronger,
    taps_the_site,
    the_characters,
    the_company,
    the_site,
    this,
    untapped,
)
from westmarch.kernel.records import NOTHING
from westmarch.kernel.secrets import show_all


def _doubled_by_night(favoured: str) -> Callable[[State, Use, Foe], int]:
    return lambda s, use, foe: 2 if foes(favoured)(s, use, foe) and doors_of_night(s, use) else 1


card(
    "Minions Stir",
    static(
        *stronger(_doubled_by_night("Orc"), _doubled_by_night("Orc"), foes("Orc", "Troll")),
        en="Attacks of Orcs and Trolls have +1 strike and +1 prowess; those of Orcs +2 with Doors of Night.",
        fr="Les attaques d’Orques et de Trolls ont +1 coup et +1 en prouesse ; celles d’Orques, +2 avec les Portes "
        "de la Nuit.",
    ),
    one_at_a_time(),
)

card(
    "Wake of War",
    static(
        *stronger(_doubled_by_night("Wolf"), _doubled_by_night("Wolf"), foes("Wolf", "Spider", "Animal")),
        en="Attacks of Wolves, Spiders and Animals have +1 strike and +1 prowess; those of Wolves +2 with Doors of "
        "Night.",
        fr="Les attaques de Loups, d’Araignées et d’Animaux ont +1 coup et +1 en prouesse ; celles de Loups, +2 avec "
        "les Portes de la Nuit.",
    ),
    one_at_a_time(),
)

card(
    "Full of Froth and Rage",
    static(
        boost("attack-prowess", 2, foes("Spider", "Animal")),
        discarded_when_defeated(foes("Spider", "Animal")),
        en="Attacks of Spiders and Animals have +2 prowess. Discard this when one is defeated.",
        fr="Les attaques d’Araignées et d’Animaux ont +2 en prouesse. Défaussez ceci quand l’une est vaincue.",
    ),
    one_at_a_time(),
)


def _in_the_ranks(s: State, use: Use, foe: Foe) -> bool:
    return foes("Man")(s, use, foe) or (foes("Giant")(s, use, foe) and doors_of_night(s, use))


card(
    "Rank upon Rank",
    static(
        *stronger(1, 1, _in_the_ranks),
        discarded_when_defeated(_in_the_ranks),
        en="Attacks of Men, and of Giants too with Doors of Night, have +1 strike and +1 prowess. Discard this when "
        "one is defeated.",
        fr="Les attaques d’Hommes, et de Géants aussi avec les Portes de la Nuit, ont +1 coup et +1 en prouesse. "
        "Défaussez ceci quand l’une est vaincue.",
    ),
    one_at_a_time(),
)


def _as_faced(s: State, foe: Foe) -> Foe:
    """An attack that the opponent supplies from his hand has no race until it has been faced."""
    faced = s.companies[s.company].faced if s.company in s.companies and not foe.race else ()
    supplied = [other for other in faced if (other.kind, other.site, other.tag) == ("automatic", foe.site, foe.tag)]
    return replace(supplied[0], card=NOTHING) if supplied else foe


def _with_the_undead_twice(s: State, use: Use, site: int, attacks: tuple[Foe, ...]) -> tuple[Foe, ...]:
    known = tuple([_as_faced(s, foe) for foe in attacks])
    return repeated(known, use, lambda foe: foes("Undead")(s, use, foe))


card(
    "The Moon Is Dead",
    static(
        *stronger(1, 1, foes("Undead"), rank=BEFORE_DOUBLING),
        alter("automatic-attacks", _with_the_undead_twice, rank=2),
        discarded_when_defeated(foes("Undead")),
        en="Undead attacks have +1 strike and +1 prowess, and automatic ones are faced twice. Discard this when one "
        "is defeated.",
        fr="Les attaques de Morts-vivants ont +1 coup et +1 en prouesse, et les automatiques s’affrontent deux fois. "
        "Défaussez ceci quand l’une est vaincue.",
    ),
    one_at_a_time(),
)


def _tries_to_influence(s: State, declared: Use) -> bool:
    return declared.ability == "rule:influence" or taps_the_site(s, declared)


def _is_his_attempt(s: State, use: Use, check: Check) -> bool:
    """A check with no card to win over, such as flattery, is no influence attempt."""
    return check.target != NOTHING and its_bearer(s, use, check.character)


card(
    "Foolish Words",
    event(
        "hazard",
        targets=the_characters,
        single="target",
        on_guard=_tries_to_influence,
        do=stay_in_play,
        en="On a character; from on guard too, when someone of the company tries to influence. Only one copy to a "
        "character.",
        fr="Sur un personnage ; en sentinelle aussi, quand un membre de la compagnie tente d’influencer. Un seul "
        "exemplaire par personnage.",
    ),
    static(
        boost("influence-check", -4, _is_his_attempt),
        en="His influence attempts, offerings and riddles are at -4.",
        fr="Ses tentatives d’influence, offrandes et énigmes sont à -4.",
    ),
    removal(7, ways=(TAPPING,)),
)


def _is_impressionable(s: State, use: Use, character: int) -> bool:
    return stats.mind(s, character) <= 7


def _rebel(s: State, use: Use) -> None:
    if s.pieces[use.target].leader != NOTHING:
        cast_adrift(s.pieces[use.target])


card(
    "Rebel-talk",
    event(
        "hazard",
        targets=among(the_characters, not_(avatar), _is_impressionable),
        single="target",
        on_guard=taps_the_site,
        do=(stay_in_play, changing(_rebel)),
        en="On a character of mind 7 or less, neither Wizard nor Ringwraith. Only one copy to a character.",
        fr="Sur un personnage d’esprit 7 ou moins, ni Sorcier ni Spectre. Un seul exemplaire par personnage.",
    ),
    static(rule("no-following", its_bearer), en="He cannot be a follower.", fr="Il ne peut être un suivant."),
    removal(7, ways=(WITHOUT_TAPPING,)),
)


def _has_a_twin(s: State, use: Use, company: int) -> bool:
    """Two companies that had one each may join, and the first copy then stays."""
    copies = [other for other in s.companies[company].attached if s.codes[other] == s.codes[use.card]]
    return use.card in copies[1:]


def _far_from_provisions(s: State, use: Use) -> bool:
    hostile = ("free-hold", "border-hold") if some(the_characters, minion)(s, use) else ("shadow-hold", "dark-hold")
    return some(the_site, site_is(of_type(*hostile), "hazards"))(s, use)


card(
    "Nothing to Eat or Drink",
    event(
        "hazard",
        when=_far_from_provisions,
        targets=the_company,
        single="target",
        on_guard=taps_the_site,
        do=stay_in_play,
        en="On heroes at or bound for a Shadow-hold or Dark-hold, or minions at or bound for a Free-hold or "
        "Border-hold. Only one copy to a company.",
        fr="Sur des héros à ou vers un fort ténébreux ou noir, ou des séides à ou vers un fort libre ou frontalier. "
        "Un seul exemplaire par compagnie.",
    ),
    static(
        boost("prowess", -1, is_(characters_with(this))),
        boost("body", -1, is_(characters_with(this))),
        passive(
            "organization-begins", in_their_turn, given(some(this, at(of_type("haven")))), at_once=discarding(this)
        ),
        passive("company-changes", _has_a_twin, at_once=discarding(this)),
        en="They have -1 prowess and -1 body, until they are at one of their havens in their organization phase.",
        fr="Ils ont -1 en prouesse et -1 en endurance, jusqu’à être à un de leurs havres à leur phase d’organisation.",
    ),
)


def _recover(s: State, use: Use) -> None:
    """Despite its own ban on untapping."""
    s.pieces[use.card].status = "untapped"
    log(s, "untaps", cause(use), card=s.codes[use.card])


card(
    "Power Built by Waiting",
    action(
        "hazard",
        counts=0,
        taps_card=True,
        targets=the_company,
        gives=(boost("hazard-limit", 1, its_target),),
        lasts="movement",
        en="Tap this: the company now facing hazards has a hazard limit 1 higher.",
        fr="Engagez ceci : la compagnie qui affronte les périls a une limite plus haute de 1.",
    ),
    static(
        rule("no-untap", itself),
        en="It stays tapped in your untap phase.",
        fr="Elle reste engagée à votre phase de désengagement.",
    ),
    action(
        "hazard",
        counts=2,
        when=some(this, not_(untapped)),
        do=changing(_recover),
        en="Spend 2 of a hazard limit to untap it.",
        fr="Dépensez 2 d’une limite de périls pour la désengager.",
    ),
)


def _is_a_man(face: Face) -> bool:
    return face.kind == "creature" and "Man" in face.facts.races


def _regroup_men(g: Play, use: Use) -> None:
    for seat in turn_order(g):
        shuffle_back(cards_in(["discard"], _is_a_man), least=0)(g, replace(use, seat=seat))


def _pay_the_men(g: Play, use: Use) -> None:
    paid = pick(g, use, cards_in(["hand"], _is_a_man), 0, 1)
    apply(g, replace(use, target=paid[0] if paid else use.card), _give_up)


def _give_up(s: State, use: Use) -> None:
    show_all(s, use.target)
    discard_from_play(s, use.target, cause(use))


card(
    "Thrice Outnumbered",
    static(
        passive("turn-ends", do=_regroup_men),
        en="As each turn ends, each player may shuffle a Man creature from his discard pile into his deck.",
        fr="À la fin de chaque tour, chaque joueur peut mélanger dans sa pioche une créature Homme de sa défausse.",
    ),
    static(
        passive("long-event-ends", in_their_turn, do=_pay_the_men),
        passive("deck-exhausted", at_once=discarding(this)),
        en="After your opponent’s long-event phase, discard a Man creature from your hand, or else this. It also "
        "goes when either deck runs out.",
        fr="Après la phase d’événements prolongés adverse, défaussez une créature Homme de votre main, ou sinon "
        "ceci. Elle part aussi quand une pioche s’épuise.",
    ),
    one_at_a_time(),
)

card(
    "Plague of Wights",
    static(
        boost("attack-prowess", 1, foes("Undead")),
        alter("strikes", lambda s, use, foe, strikes: 2 * strikes, foes("Undead"), given(doors_of_night)),
        en="Undead attacks have +1 prowess and, with Doors of Night, twice as many strikes.",
        fr="Les attaques de Morts-vivants ont +1 en prouesse et, avec les Portes de la Nuit, deux fois plus de coups.",
    ),
    one_at_a_time(),
)
