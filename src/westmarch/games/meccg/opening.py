"""From the options of a new game to its state before set-up."""

from collections.abc import Mapping, Sequence
from typing import Final, cast, get_args

from westmarch.games.meccg.cards import is_playable
from westmarch.games.meccg.catalogue import ChallengeDeck
from westmarch.games.meccg.decks import find_deck, require_playable
from westmarch.games.meccg.rules.faces import FACES
from westmarch.games.meccg.state import Player, State
from westmarch.games.meccg.terms import Length, RuleSet
from westmarch.games.options import deck_sources, one_of, refuse_unknown
from westmarch.kernel.errors import WestmarchError
from westmarch.kernel.randomness import seeded
from westmarch.kernel.state import Trace

DEFAULT_DECKS: Final = ("challenge-b", "challenge-d")


def opening_state(seed: int, options: Mapping[str, object]) -> State:
    refuse_unknown("meccg", options, ("decks", "rules", "length"))
    rules = options.get("rules")
    # A command line makes a number of 1998.
    rule_set = one_of({"rules": str(rules) if isinstance(rules, int) else rules}, "rules", get_args(RuleSet), "1998")
    length = one_of(options, "length", get_args(Length), "short")
    codes: list[str] = []
    pools: list[int] = []

    def pile(pool: int, *sections: Mapping[str, int]) -> tuple[int, ...]:
        first = len(codes)
        codes.extend(sorted([code for section in sections for code, count in section.items() for _ in range(count)]))
        pools.extend([pool] * (len(codes) - first))
        return tuple(range(first, len(codes)))

    players = [
        Player(
            deck.id,
            deck.title,
            deck=pile(2 * seat, deck.characters, deck.resources, deck.hazards),
            sideboard=pile(2 * seat, deck.sideboard),
            pool=pile(2 * seat, deck.pool),
            sites=pile(2 * seat + 1, deck.sites),
        )
        for seat, deck in enumerate(_decks(deck_sources(options, DEFAULT_DECKS)))
    ]
    # The lists are published, so each player knows what the other's sideboard starts with.
    known = [Trace(1 - seat, tuple([codes[c] for c in p.sideboard]), p.sideboard) for seat, p in enumerate(players)]
    return State(
        seats=2,
        rng=seeded(seed),
        codes=codes,
        seen=[0] * len(codes),
        pools=tuple(pools),
        traces=tuple(known),
        rules=cast(RuleSet, rule_set),
        length=cast(Length, length),
        players=players,
    )


def _decks(sources: Sequence[object]) -> list[ChallengeDeck]:
    if len(sources) != 2:
        raise WestmarchError("meccg-player-count", {"count": len(sources)})
    decks = [require_playable(find_deck(source), is_playable) for source in sources]
    for code in decks[0].pool:
        if code in decks[1].pool and FACES[code].facts.unique:
            raise WestmarchError("meccg-same-starting-characters", {"character": FACES[code].facts.title})
    return decks
