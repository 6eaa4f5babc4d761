"""Men, Orcs and Trolls in Sauron's service. A modifier to corruption checks is among a character's facts."""

from functools import cache

from westmarch.games.meccg.rules.companies import are_together
from westmarch.games.meccg.rules.faces import FACES, Face
from westmarch.games.meccg.rules.sites import suits
from westmarch.games.meccg.rules.strikes import bequeath
from westmarch.games.meccg.state import State, Use
from westmarch.games.meccg.vocabulary import (
    Paragraph,
    action,
    among,
    any_in,
    at,
    boost,
    called,
    can_use,
    cards_in,
    characters_with,
    facing,
    fact,
    foes,
    given,
    gives_way,
    influence_toward,
    is_,
    its_player,
    itself,
    manifestation_of,
    minion_card,
    my_characters,
    named,
    routed_on,
    rule,
    shuffle_back,
    some,
    static,
    target,
    the_characters,
    this,
    untap,
    untappable,
)


def _envoy(amount: int) -> Paragraph:
    return influence_toward(amount, lambda face: face.kind == "faction", "any faction", "toute faction")


def _known_at(amount: int, name: str, fr: str) -> Paragraph:
    @cache
    def is_local(face: Face) -> bool:
        sites = [site for site in FACES.values() if site.name == name]
        return face.kind == "faction" and any(suits(face, site, site.site.type, hoard=False) for site in sites)

    return influence_toward(
        amount, is_local, f"the factions that can be played at {name}", f"les factions jouables {fr}"
    )


def _commands_orcs(amount: int) -> Paragraph:
    return influence_toward(
        amount, lambda face: face.race == "Orc", "Orcs and their factions", "les Orques et leurs factions"
    )


# Men and Dúnedain.

minion_card("Asternak", _known_at(2, "Variag Camp", "au Camp variag"))
minion_card("Ciryaher", can_use("shadow-magic"))
minion_card("Dôgrib")
minion_card("Eradan")
minion_card("Hador", can_use("sorcery"))
minion_card("Horseman in the Night", _envoy(1))
minion_card("Jerrek", _known_at(1, "Southron Oasis", "à l’Oasis suderonne"))
minion_card(
    "Layos",
    influence_toward(
        2, lambda face: face.name == "Men of Dorwinion", "the Men of Dorwinion", "les Hommes du Dorwinion"
    ),
)
minion_card("Luitprand")
minion_card("Mîonid", _known_at(2, "Variag Camp", "au Camp variag"))
minion_card("Nevido Smôd", _known_at(2, "Easterling Camp", "au Camp des Orientaux"))
minion_card("Odoacer", influence_toward(3, lambda face: face.name == "Woodmen", "the Woodmen", "les Hommes des Bois"))
minion_card("Ostisen")
minion_card("Perchen", _known_at(3, "Dunnish Clan-hold", "au Camp fortifié dunéen"))
minion_card("Tros Hesnef", _known_at(1, "Easterling Camp", "au Camp des Orientaux"))

_spent_resources = cards_in(["discard"], lambda face: not face.is_hazard)

minion_card(
    "The Mouth",
    _envoy(2),
    action(
        "organization",
        actors=this,
        taps_actor=True,
        offered_if=any_in(_spent_resources),
        do=shuffle_back(_spent_resources),
        en="In your organization phase, tap him to shuffle a resource or a character from your discard pile into "
        "your deck.",
        fr="À votre phase d’organisation, engagez-le pour mélanger à votre pioche une ressource ou un personnage de "
        "votre défausse.",
    ),
    gives_way(
        "Mouth of Sauron",
        lambda g, use: bequeath(g, use.card, 1),
        en="When Mouth of Sauron is played, he goes back to your hand. He may leave one item to a companion, with no "
        "check.",
        fr="Quand Bouche de Sauron est jouée, il retourne dans votre main. Il peut laisser un objet à un compagnon, "
        "sans test.",
    ),
)

# Orcs and Half-orcs.

minion_card("Gorbag", routed_on(9), _commands_orcs(3))
minion_card("Grishnákh", routed_on(8))
minion_card("Ill-favoured Fellow", routed_on(9))
minion_card("Lagduf", routed_on(8))
minion_card("Lugdush", routed_on(8))
minion_card("Muzgash", routed_on(8))
minion_card("Orc Brawler", routed_on(7, 8))
minion_card("Orc Captain", routed_on(8), _commands_orcs(3))
minion_card("Orc Tracker", routed_on(7, 8))
minion_card("Orc Veteran", routed_on(8))
minion_card("Radbug", routed_on(8))
minion_card("Shagrat", routed_on(9), _commands_orcs(4))
minion_card("Sly Southerner", routed_on(9))
minion_card("Ufthak", routed_on(8))

# Trolls.

minion_card(
    "Lieutenant of Morgul",
    manifestation_of("Gothmog"),
    routed_on(9),
    influence_toward(
        3,
        lambda face: face.race in ("Orc", "Troll"),
        "Orcs, Trolls and their factions",
        "les Orques, les Trolls et leurs factions",
    ),
    static(
        boost("hand-size", 1, its_player, given(some(this, at(called("Minas Morgul"))))),
        en="While he is at Minas Morgul, your hand holds 1 more card.",
        fr="Tant qu’il est à Minas Morgul, votre main compte 1 carte de plus.",
    ),
)

_THREE_TROLLS = {"Bûrat": "Bert", "Tûma": "Tom", "Wûluag": "William"}


def _at_his_site(s: State, use: Use, other: int) -> bool:
    return are_together(s, s.companies[s.pieces[use.card].company], s.companies[s.pieces[other].company])


def _nudge(s: State, troll: int) -> str:
    """A note that lapses as soon as anything happens. Without it, two Trolls could untap each other for ever."""
    return f"nudged:{troll}:{s.phase}:{s.company}:{s.serial}:{s.roll and s.roll.serial}"


def _note_the_nudge(s: State, use: Use) -> None:
    s.notes += (_nudge(s, use.card),)


def _one_of_three(name: str) -> None:
    others = [other for other in _THREE_TROLLS if other != name]
    en, fr = " or ".join(others), " ou ".join(others)
    minion_card(
        name,
        manifestation_of(f'"{_THREE_TROLLS[name]}" ({name})'),
        fact(may_start=False, en="He cannot start the game.", fr="Il ne peut pas commencer la partie en jeu."),
        static(
            rule("extra-recruit", lambda s, use, face: face.name in others and f"newcomer:{use.card}" in s.notes),
            en=f"In the turn when he is played, {' and '.join(others)} may be played too.",
            fr=f"Au tour où il est joué, {' et '.join(others)} peuvent l’être aussi.",
        ),
        routed_on(8),
        static(
            boost("prowess", 1, itself, is_(the_characters), facing(foes("Dwarf"))),
            en="+1 prowess when facing Dwarves.",
            fr="+1 en prouesse face aux Nains.",
        ),
        action(
            "any",
            actors=this,
            taps_actor=True,
            targets=among(my_characters, named(*others), untappable, _at_his_site),
            offered_if=lambda s, use: _nudge(s, use.target) not in s.notes,
            pay=_note_the_nudge,
            do=untap(target),
            en=f"Tap him to untap {en} at his site.",
            fr=f"Engagez-le pour désengager {fr} à son site.",
        ),
        static(
            boost("mind", -1, itself, given(some(characters_with(this), named(*others)))),
            en=f"-1 mind while {en} is in his company.",
            fr=f"-1 en esprit tant que {fr} est dans sa compagnie.",
        ),
    )


for _name in _THREE_TROLLS:
    _one_of_three(_name)
