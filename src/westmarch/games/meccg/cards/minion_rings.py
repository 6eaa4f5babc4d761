"""The gold rings of minions, and what they prove to be."""

from msgspec.structs import replace

from westmarch.games.meccg.rules.drawing import look_through_deck, reshuffle
from westmarch.games.meccg.rules.faces import Play, apply
from westmarch.games.meccg.state import State, Use
from westmarch.games.meccg.vocabulary import (
    Paragraph,
    action,
    actor,
    among,
    bearer,
    boost,
    cards_in,
    corruption_checks,
    fact,
    found_by_test,
    gold_ring,
    innate,
    its_bearer,
    minion_card,
    of_type,
    one_at_a_time,
    passive,
    pick,
    race,
    return_the_target,
    static,
)


def _in_its_turn(s: State, use: Use, subject: int) -> bool:
    return s.active == use.seat


def _gnawing() -> Paragraph:
    return static(
        passive("untap-ends", _in_its_turn, do=corruption_checks(bearer)),
        en="As your untap phase closes, it tempts its bearer: he makes a corruption check.",
        fr="Quand s’achève votre phase de désengagement, il tente son porteur, qui fait un test de corruption.",
    )


minion_card(
    "Gleaming Gold Ring",
    fact(
        where=of_type("border-hold"),
        en="Played only at a Border-hold that lists gold rings.",
        fr="Ne se joue qu’à un fort frontalier qui indique les anneaux d’or.",
    ),
    _gnawing(),
    gold_ring("Spirit Ring", 10, dwarven=9, magic=6),
    fact(
        seeks="Lesser Ring",
        en="You may search your deck and your discard pile for that Lesser Ring.",
        fr="Vous pouvez chercher cet Anneau moindre dans votre pioche et votre défausse.",
    ),
)
minion_card("The Least of Gold Rings", _gnawing(), gold_ring("The One Ring", 12, dwarven=10, magic=7))
minion_card(
    "Minor Ring",
    found_by_test(),
    static(boost("direct-influence", 2, its_bearer), en="+2 direct influence.", fr="+2 en influence directe."),
    one_at_a_time("actor"),
)

_dwarf = race("Dwarf")
_trinkets = cards_in(["deck", "discard"], lambda face: face.kind == "minor-item" and face.is_minion)


def _seek_trinkets(g: Play, use: Use) -> None:
    look_through_deck(g, use.seat)
    for found in pick(g, use, _trinkets, 1, 2):
        apply(g, replace(use, target=found), return_the_target)
    reshuffle(g, use.seat)


for _tribe in ("Thélor", "Thrár"):
    minion_card(
        f"Dwarven Ring of {_tribe}'s Tribe",
        found_by_test(),
        static(
            boost("prowess", 2, its_bearer),
            boost("body", 1, its_bearer),
            boost("direct-influence", 2, its_bearer),
            en="+2 prowess, +1 body, +2 direct influence.",
            fr="+2 en prouesse, +1 en endurance, +2 en influence directe.",
        ),
        static(
            boost("prowess", 2, its_bearer, _dwarf),
            boost("direct-influence", 5, its_bearer, _dwarf),
            innate(boost("corruption", 2, its_bearer, _dwarf)),
            en="On a Dwarf it gives +4 prowess and +7 direct influence instead, and 5 corruption points.",
            fr="Sur un Nain, il donne plutôt +4 en prouesse et +7 en influence directe, et 5 points de corruption.",
        ),
        action(
            "any",
            actors=among(bearer, _dwarf),
            taps_actor=True,
            do=(_seek_trinkets, corruption_checks(actor, 2)),
            en="A Dwarf who bears it may tap to take one or two minor items into your hand from your deck, which is "
            "shuffled, or your discard pile. He makes a corruption check at +2.",
            fr="Un Nain qui le porte peut s’engager pour prendre en main un ou deux objets mineurs de votre pioche, "
            "qui est mélangée, ou de votre défausse. Il fait un test de corruption à +2.",
        ),
    )
