"""The beasts and creatures that go with Sauron's servants."""

from msgspec.structs import replace

from westmarch.games.meccg.cards.allies import gollums_ways
from westmarch.games.meccg.catalogue.places import Attack
from westmarch.games.meccg.rules.companies import new_site
from westmarch.games.meccg.rules.faces import Face, changing, face_of
from westmarch.games.meccg.rules.places import send_to_hand
from westmarch.games.meccg.rules.sites import automatic_attacks, site_type
from westmarch.games.meccg.state import State, Use
from westmarch.games.meccg.vocabulary import (
    Paragraph,
    action,
    all_of,
    among,
    attack,
    boost,
    both,
    by_a_creature,
    called,
    cancel_the_attack,
    cancellable,
    cards_with,
    cause,
    company_of,
    concerned,
    discard,
    discarding,
    fact,
    gives_way,
    hazard,
    is_,
    its_bearer,
    itself,
    keyed_to_site,
    kind,
    manifestation_of,
    minion_card,
    moving,
    not_,
    of_type,
    one_at_a_time,
    passive,
    race,
    rule,
    some,
    static,
    strays_from,
    target,
    the_characters,
    the_company,
    the_figures,
    this,
)

_in_the_fight = among(this, is_(the_figures))


def _conspicuous() -> Paragraph:
    return static(
        rule("overt", is_(company_of(this))), en="It makes its company overt.", fr="Sa compagnie va à découvert."
    )


def _flock() -> Paragraph:
    return static(
        rule("no-strike", itself),
        passive("wounded", its_bearer, at_once=discarding(this)),
        en="It cannot be struck, and is discarded when its master is wounded.",
        fr="Cet allié ne peut être frappé, et il est défaussé quand son maître est blessé.",
    )


def _let_the_defender_choose(s: State, use: Use) -> None:
    assert s.attack is not None
    s.attack.foe = replace(s.attack.foe, chooses=False)


minion_card(
    "Great Bats",
    fact(
        where=of_type("shadow-hold"),
        at_tapped_sites=True,
        en="Played at a Shadow-hold, even a tapped one.",
        fr="Se joue à un fort ténébreux, même engagé.",
    ),
    _flock(),
    action(
        ("attack", "automatic-attack"),
        when=attack(lambda s, use, foe: foe.chooses),
        actors=_in_the_fight,
        taps_actor=True,
        do=changing(_let_the_defender_choose),
        en="Tap it: an attack on its company no longer lets the attacker assign the strikes.",
        fr="Engagez-le : une attaque contre sa compagnie ne laisse plus l’attaquant attribuer les coups.",
    ),
    one_at_a_time("company"),
    _conspicuous(),
)


def _drive_off(s: State, use: Use) -> None:
    assert s.attack is not None
    if s.attack.foe.card in s.pieces:
        send_to_hand(s, s.attack.foe.card, cause(use))


minion_card(
    "Regiment of Black Crows",
    fact(
        where=lambda site, now: now == "ruins-and-lairs" and not site.site.under_deeps,
        at_tapped_sites=True,
        en="Played at a Ruins & Lairs outside the Under-deeps, even a tapped one.",
        fr="Se joue à des ruines et antres hors des Profondeurs, même engagés.",
    ),
    _flock(),
    action(
        "cancel",
        when=cancellable(by_a_creature, not_(keyed_to_site)),
        actors=_in_the_fight,
        taps_actor=True,
        do=(cancel_the_attack, changing(_drive_off)),
        en="Tap it to cancel a creature’s attack on its company, unless keyed to a site. The creature goes back to "
        "its player’s hand.",
        fr="Engagez-le pour annuler l’attaque d’une créature contre sa compagnie, sauf si elle est associée à un site. "
        "La créature retourne dans la main de son joueur.",
    ),
    one_at_a_time("company"),
    _conspicuous(),
)

minion_card(
    "Great Lord of Goblin-gate",
    manifestation_of("The Great Goblin"),
    fact(
        where=called("Goblin-gate"),
        race="Orc",
        en="An Orc. Played at Goblin-gate.",
        fr="Un Orque. Se joue à la Porte des Gobelins.",
    ),
    action(
        ("attack", "automatic-attack", "strike"),
        when=lambda s, use: s.attack is not None and not s.attack.foe.bare,
        actors=_in_the_fight,
        taps_actor=True,
        only_if=some(the_figures, race("Orc"), concerned),
        gives=(boost("prowess", 2, race("Orc"), is_(the_figures)),),
        lasts="attack",
        en="Tap him: the Orcs of his company have +2 prowess against one attack, or in one combat between companies.",
        fr="Engagez-le : les Orques de sa compagnie ont +2 en prouesse contre une attaque, ou pour un combat entre "
        "compagnies.",
    ),
    _conspicuous(),
)

_HER_HAUNTS = ("Imlad Morgul", "Ithilien", "Gorgoroth")


def _bound_for_her_haunts(s: State, use: Use, company: int) -> bool:
    return moving(s, use, company) and face_of(s, new_site(s.companies[company])).site.region in _HER_HAUNTS


def _lies_on_the_travellers(s: State, use: Use, card: int) -> bool:
    """And not on one of their items or allies."""
    return s.pieces[card].host in both(the_company, the_characters)(s, use)


_in_her_care = among(the_company, _bound_for_her_haunts)

minion_card(
    "Last Child of Ungoliant",
    fact(where=called("Shelob's Lair"), en="Played at Shelob’s Lair.", fr="Se joue à l’Antre d’Arachne."),
    action(
        "cancel",
        when=all_of(cancellable(by_a_creature), some(_in_her_care)),
        actors=this,
        taps_actor=True,
        do=cancel_the_attack,
        en="Tap her to cancel a creature’s attack on any company of yours that is moving to a site in Imlad Morgul, "
        "Ithilien or Gorgoroth.",
        fr="Engagez-la pour annuler l’attaque d’une créature contre une de vos compagnies qui se rend à un site "
        "d’Imlad Morgul, de l’Ithilien ou du Gorgoroth.",
    ),
    action(
        "movement",
        actors=this,
        taps_actor=True,
        targets=among(cards_with(_in_her_care), hazard, kind("permanent-event"), _lies_on_the_travellers),
        discards_target=True,
        do=discard(target),
        en="Or tap her to discard a hazard permanent-event from such a company, or from one of its characters.",
        fr="Ou engagez-la pour défausser un péril événement permanent d’une telle compagnie, ou d’un de ses "
        "personnages.",
    ),
    static(
        strays_from(*_HER_HAUNTS),
        en="She is discarded if her company moves to a site outside those three regions.",
        fr="Elle est défaussée si sa compagnie se rend à un site hors de ces trois régions.",
    ),
    gives_way(
        "Shelob",
        en="When Shelob is played, she goes back to your hand.",
        fr="Quand Arachne est jouée, elle retourne dans votre main.",
    ),
    _conspicuous(),
)

minion_card("Stinker", *gollums_ways(), manifestation_of("Gollum"))

_PACK_MATES = {"ruins-and-lairs": "Wolf", "shadow-hold": "Orc"}


def _is_a_den(site: Face, now: str) -> bool:
    return any(isinstance(foe, Attack) and foe.race == _PACK_MATES.get(now) for foe in site.site.automatic_attacks)


def _is_still_a_den(s: State, use: Use) -> bool:
    """An effect may have taken the printed attack away."""
    site = s.companies[s.company].site
    return any(foe.race == _PACK_MATES.get(site_type(s, site)) for foe in automatic_attacks(s, site))


_war_wolf = minion_card(
    "War-wolf",
    fact(
        where=_is_a_den,
        at_tapped_sites=True,
        en="Played at a Ruins & Lairs where Wolves attack automatically, or a Shadow-hold where Orcs do, even tapped.",
        fr="Se joue à des ruines et antres dont une attaque automatique est de Loups, ou à un fort ténébreux dont une "
        "est d’Orques, même engagés.",
    ),
)
[_play] = _war_wolf.plays
assert _play.only_if is not None
_play.only_if = all_of(_play.only_if, _is_still_a_den)
