"""Items other than rings."""

from westmarch.games.meccg.rules import stats
from westmarch.games.meccg.rules.faces import changing, face_of
from westmarch.games.meccg.rules.foes import current_strike
from westmarch.games.meccg.rules.places import discard_from_play
from westmarch.games.meccg.rules.strikes import settle_strike
from westmarch.games.meccg.state import State, Use
from westmarch.games.meccg.vocabulary import (
    Paragraph,
    action,
    actor,
    among,
    attack,
    bearer,
    boost,
    by_a_creature,
    called,
    cancel_the_attack,
    cancellable,
    card,
    cause,
    characters_with,
    corruption_checks,
    fact,
    fighting,
    figures_with,
    foes,
    gear,
    given,
    helps_ring_tests,
    innate,
    is_,
    its_actor,
    its_bearer,
    its_player,
    its_target,
    itself,
    keyed_to_site,
    kind,
    many_strikes,
    not_,
    one_at_a_time,
    passive,
    race,
    rations,
    reopens_a_lair,
    rolls_above,
    rule,
    skilled,
    some,
    static,
    stone_of_orthanc,
    struck,
    sway,
    the_attack,
    the_characters,
    the_rivals,
    untapped,
)

_warrior = skilled("warrior")
_bearer_fights = among(bearer, is_(the_characters))
_bearer_struck = among(bearer, is_(struck))


_orcs = fighting("Orc")
_worms = fighting("Dragon", "Drake")


def _strike_is_unsettled(s: State, use: Use) -> bool:
    strike = current_strike(s)
    return strike is not None and strike.outcome == "pending"


card(
    "Durin's Axe",
    static(
        gear("prowess", 2, 9, not_(race("Dwarf"))),
        gear("prowess", 4, 9, race("Dwarf")),
        innate(boost("points", 2, itself, given(some(bearer, race("Dwarf"))))),
        innate(boost("corruption", 1, is_(bearer), race("Dwarf"))),
        en="+2 prowess, up to 9. In a Dwarf’s hands: +4, and it is worth 4 points and 3 corruption points.",
        fr="+2 en prouesse, jusqu’à 9. Aux mains d’un Nain : +4, et elle vaut 4 points et 3 points de corruption.",
    ),
)
card(
    "Glamdring",
    static(
        gear("prowess", 3, 8, not_(_orcs)),
        gear("prowess", 3, 9, _orcs),
        en="+3 prowess, up to 8, or up to 9 when facing Orcs.",
        fr="+3 en prouesse, jusqu’à 8, ou jusqu’à 9 face aux Orques.",
    ),
)
card(
    "Narsil",
    static(
        gear("prowess", 1, None),
        boost("direct-influence", 1, its_bearer),
        en="+1 prowess, +1 direct influence.",
        fr="+1 en prouesse, +1 en influence directe.",
    ),
)
card(
    "Orcrist",
    static(
        gear("prowess", 3, 9, not_(_orcs)),
        gear("prowess", 4, 10, _orcs),
        en="+3 prowess, up to 9. Facing Orcs: +4, up to 10.",
        fr="+3 en prouesse, jusqu’à 9. Face aux Orques : +4, jusqu’à 10.",
    ),
)
card(
    "Sword of Gondolin",
    static(
        gear("prowess", 2, 8, _warrior),
        en="A warrior has +2 prowess, up to 8.",
        fr="Un guerrier a +2 en prouesse, jusqu’à 8.",
    ),
)
card(
    "Wormsbane",
    static(
        gear("prowess", 2, 9, not_(_worms)),
        gear("prowess", 4, 12, _worms),
        boost("strike-body", -2, its_bearer, _worms),
        en="+2 prowess, up to 9. Facing a Dragon or a Drake: +4, up to 12, and the strike has -2 body.",
        fr="+2 en prouesse, jusqu’à 9. Face à un Dragon ou un Drake : +4, jusqu’à 12, et le coup a -2 en endurance.",
    ),
)

card(
    "Hauberk of Bright Mail",
    static(
        gear("body", 2, 9, _warrior),
        en="A warrior has +2 body, up to 9.",
        fr="Un guerrier a +2 en endurance, jusqu’à 9.",
    ),
)
card(
    "Enruned Shield",
    static(gear("body", 3, 10), en="+3 body, up to 10.", fr="+3 en endurance, jusqu’à 10."),
    action(
        "strike",
        when=_strike_is_unsettled,
        actors=among(_bearer_struck, _warrior),
        taps_card=True,
        do=changing(lambda s, use: settle_strike(s, "ineffectual", cause(use))),
        en="A warrior may tap it to make a strike on him ineffectual.",
        fr="Un guerrier peut l’engager pour rendre sans effet un coup qui le vise.",
    ),
)
card(
    "Great-shield of Rohan",
    static(gear("body", 2, 9), en="+2 body, up to 9.", fr="+2 en endurance, jusqu’à 9."),
    action(
        "strike",
        actors=among(_bearer_struck, _warrior, untapped),
        taps_card=True,
        gives=(rule("no-strike-tap", its_actor),),
        lasts="strike",
        en="A warrior may tap it so as not to tap for a strike that does not wound him.",
        fr="Un guerrier peut l’engager pour ne pas s’engager face à un coup qui ne le blesse pas.",
    ),
)
card(
    "Shield of Iron-bound Ash",
    static(gear("body", 1, 8), en="+1 body, up to 8.", fr="+1 en endurance, jusqu’à 8."),
    action(
        "strike",
        actors=_bearer_struck,
        taps_card=True,
        gives=(boost("strike-prowess", 1, its_actor),),
        lasts="strike",
        en="Tap it for +1 prowess against a strike.",
        fr="Engagez-le pour +1 en prouesse contre un coup.",
    ),
)


def _arrow(*, keeps: bool, en: str, fr: str) -> Paragraph:
    archer = among(_bearer_fights, _warrior, race("Man") if keeps else not_(race("Man")))
    return action(
        "attack",
        when=attack(),
        actors=archer,
        taps_card=True,
        discards_card=not keeps,
        gives=(boost("attack-prowess", -1, the_attack), boost("attack-body", -1, the_attack)),
        lasts="attack",
        en=en,
        fr=fr,
    )


card(
    "Black Arrow",
    _arrow(
        keeps=True,
        en="A Man warrior may tap it: an attack on his company has -1 prowess and -1 body.",
        fr="Un guerrier Homme peut l’engager : une attaque contre sa compagnie a -1 en prouesse et -1 en endurance.",
    ),
    _arrow(
        keeps=False,
        en="Any other warrior may do the same, but it is then discarded.",
        fr="Tout autre guerrier peut en faire autant, mais elle est alors défaussée.",
    ),
)


card(
    "Bow of Dragon-horn",
    action(
        "attack",
        when=attack(by_a_creature, not_(keyed_to_site), many_strikes),
        actors=among(_bearer_fights, _warrior),
        taps_card=True,
        gives=(boost("strikes", -1, the_attack),),
        lasts="attack",
        en="A warrior may tap it: a creature’s attack that is not keyed to a site has 1 strike fewer, down to 1.",
        fr="Un guerrier peut l’engager : l’attaque d’une créature non associée à un site a 1 coup de moins, sans "
        "descendre sous 1.",
    ),
)


def _is_common_minion(s: State, use: Use, ally: int) -> bool:
    facts = face_of(s, ally).facts
    return facts.alignment == "minion" and not facts.unique


_quarry = among(figures_with(the_rivals), kind("ally"), _is_common_minion)


def _shoot_at_allies(s: State, use: Use) -> None:
    for ally in _quarry(s, use):
        if rolls_above(s, use, use.seat, 0, stats.mind(s, ally) + 5):
            discard_from_play(s, ally, cause(use))


card(
    "Bow of the Galadhrim",
    static(
        passive(
            "attack-stands",
            given(some(_quarry)),
            given(some(_bearer_fights, race("Elf"), _warrior)),
            do=changing(_shoot_at_allies),
        ),
        en="Borne by an Elf warrior who fights another company: before strikes are assigned, roll for each of its "
        "minion allies that is not unique, and discard it on more than its mind plus 5.",
        fr="Porté par un guerrier Elfe qui combat une autre compagnie : avant d’attribuer les coups, lancez les dés "
        "pour chacun de ses alliés séides non uniques, et défaussez-le au-delà de son esprit plus 5.",
    ),
)

card(
    "Star-glass",
    action(
        "cancel",
        when=cancellable(foes("Undead")),
        actors=_bearer_fights,
        taps_actor=True,
        do=(cancel_the_attack, corruption_checks(actor)),
        en="Tap its bearer to cancel an Undead attack. He makes a corruption check.",
        fr="Engagez son porteur pour annuler une attaque de Morts-vivants. Il fait un test de corruption.",
    ),
    action(
        "attack",
        when=attack(foes("Spider", "Animal", "Wolf")),
        actors=_bearer_fights,
        taps_actor=True,
        gives=(boost("attack-prowess", -2, the_attack),),
        lasts="attack",
        do=corruption_checks(actor),
        en="Tap its bearer to give -2 prowess to an attack of Spiders, Animals or Wolves. He makes a corruption check.",
        fr="Engagez son porteur pour donner -2 en prouesse à une attaque d’Araignées, d’Animaux ou de Loups. Il fait "
        "un test de corruption.",
    ),
)
card(
    "Torque of Hues",
    action(
        "cancel",
        when=cancellable(),
        actors=_bearer_fights,
        taps_actor=True,
        taps_card=True,
        do=(cancel_the_attack, corruption_checks(actor)),
        en="Tap it and its bearer to cancel an attack on his company. He makes a corruption check.",
        fr="Engagez-le avec son porteur pour annuler une attaque contre sa compagnie. Celui-ci fait un test de "
        "corruption.",
    ),
)

card("Cram", *rations())
card(
    "Elf-stone",
    static(
        sway(2, lambda face: face.race == "Elf" and face.kind in ("character", "faction"), its_bearer),
        en="+2 direct influence toward Elves and their factions.",
        fr="+2 en influence directe envers les Elfes et leurs factions.",
    ),
    one_at_a_time("actor"),
)
card(
    "Horn of Anor",
    static(
        sway(2, lambda face: face.kind == "faction", its_bearer),
        en="+2 direct influence toward any faction.",
        fr="+2 en influence directe envers toute faction.",
    ),
    one_at_a_time("actor"),
)


def _is_at_stake(s: State, use: Use, character: int) -> bool:
    """In the window of a check, only the one who makes it or is its target."""
    return not s.checks or character in (s.checks[-1].character, s.checks[-1].target)


card(
    "Magical Harp",
    action(
        ("any", "corruption-check", "opponent-site"),
        actors=bearer,
        taps_card=True,
        targets=among(characters_with(bearer), _is_at_stake),
        gives=(rule("no-discard", its_target),),
        lasts="turn",
        do=corruption_checks(actor),
        retort=lambda s, declared: declared.ability == "rule:influence",
        en="Tap it, even in your opponent’s site phase: nothing discards a chosen character of its company this "
        "turn. Its bearer makes a corruption check.",
        fr="Engagez-la, même à la phase de site adverse : rien ne défausse ce tour-ci un personnage choisi de sa "
        "compagnie. Son porteur fait un test de corruption.",
    ),
)


card("Thrór's Map", reopens_a_lair())

card(
    "Book of Mazarbul",
    fact(
        where=called("Moria"),
        stored_at=lambda site, now: site.name.endswith("Dwarf-hold"),
        stored_points=5,
        en="Played at Moria. It can be stored at a Dwarf-hold, and is then worth 5 points.",
        fr="Se joue à la Moria. Il peut être mis en réserve dans une citadelle naine, et vaut alors 5 points.",
    ),
    action(
        "organization",
        actors=among(bearer, skilled("sage")),
        taps_card=True,
        gives=(boost("hand-size", 1, its_player),),
        lasts="next-untap",
        en="A sage who bears it may tap it in your organization phase: your hand holds 1 more card until your next "
        "turn.",
        fr="Un sage qui le porte peut l’engager à votre phase d’organisation : votre main compte 1 carte de plus "
        "jusqu’à votre prochain tour.",
    ),
)
card(
    "Sapling of the White Tree",
    fact(
        where=lambda site, now: now not in ("shadow-hold", "dark-hold"),
        stored_at=called("Minas Tirith"),
        stored_points=2,
        en="Never played at a Shadow-hold or a Dark-hold. It can be stored at Minas Tirith, and is then worth 2 "
        "points.",
        fr="Ne se joue ni à un fort ténébreux ni à un fort noir. Il peut être mis en réserve à Minas Tirith, et vaut "
        "alors 2 points.",
    ),
)
card(
    "Scroll of Isildur",
    static(
        helps_ring_tests(2),
        en="+2 to the test of a gold ring in its company.",
        fr="+2 au test d’un anneau d’or de sa compagnie.",
    ),
)

card("Palantír of Orthanc", *stone_of_orthanc())
