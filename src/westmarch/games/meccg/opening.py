"""From the options of a new game to its state before set-up."""

from collections.abc import Mapping, Sequence
from typing import Final, cast, get_args

from westmarch.games.meccg.cards import is_playable
from westmarch.games.meccg.decks import CHALLENGE_DECKS, find_deck, published, require_playable
from westmarch.games.meccg.decks.players import kind_of
from westmarch.games.meccg.decks.sections import DECK, POOL, SIDEBOARD, SITES, cards_in, default_sites
from westmarch.games.meccg.state import Player, State
from westmarch.games.meccg.terms import Length, RuleSet
from westmarch.games.options import deck_sources, one_of, refuse_unknown
from westmarch.games.protocol import Deck
from westmarch.kernel.errors import WestmarchError
from westmarch.kernel.randomness import seeded
from westmarch.kernel.state import Trace

DEFAULT_DECKS: Final = ("challenge-b", "challenge-d")
DEFAULT_RULES: Final = "1998"


def opening_state(seed: int, options: Mapping[str, object]) -> State:
    refuse_unknown("meccg", options, ("decks", "rules", "length"))
    rules = rule_set(options.get("rules"))
    length = one_of(options, "length", get_args(Length), "short")
    codes: list[str] = []
    pools: list[int] = []

    def pile(pool: int, listed: Sequence[str]) -> tuple[int, ...]:
        first = len(codes)
        codes.extend(sorted(listed))
        pools.extend([pool] * len(listed))
        return tuple(range(first, len(codes)))

    players = [
        Player(
            deck_id,
            deck.name,
            deck=pile(2 * seat, _codes(deck, DECK)),
            sideboard=pile(2 * seat, _codes(deck, SIDEBOARD)),
            pool=pile(2 * seat, _codes(deck, POOL)),
            sites=pile(2 * seat + 1, _codes(deck, SITES) or default_sites(is_playable, kind_of(deck) == "ringwraith")),
            minion=kind_of(deck) == "ringwraith",
        )
        for seat, (deck_id, deck) in enumerate(_decks(deck_sources(options, DEFAULT_DECKS)))
    ]
    # Of a published list, the opponent knows what the sideboard starts with.
    known = [
        Trace(1 - seat, tuple([codes[card] for card in player.sideboard]), player.sideboard)
        for seat, player in enumerate(players)
        if player.deck_id
    ]
    return State(
        seats=2,
        rng=seeded(seed),
        codes=codes,
        seen=[0] * len(codes),
        pools=tuple(pools),
        traces=tuple(known),
        rules=rules,
        length=cast(Length, length),
        players=players,
    )


def rule_set(given: object) -> RuleSet:
    # A command line makes a number of 1998.
    name = str(given) if isinstance(given, int) else given
    return cast(RuleSet, one_of({"rules": name}, "rules", get_args(RuleSet), str(DEFAULT_RULES)))


def _codes(deck: Deck, section: str) -> list[str]:
    return [card.id for card in cards_in(deck, section).elements()]


def _decks(sources: Sequence[object]) -> list[tuple[str, Deck]]:
    if len(sources) != 2:
        raise WestmarchError("meccg-player-count", {"count": len(sources)})
    (first_id, first), (second_id, second) = decks = [_identified(find_deck(source)) for source in sources]
    shared = cards_in(first, POOL) & cards_in(second, POOL)
    if first_id and second_id and any(card.unique for card in shared):
        # Only a draft can settle duplicates, so both are played as any other list is.
        return [("", first), ("", second)]
    return decks


def _identified(deck: Deck) -> tuple[str, Deck]:
    """With its id if it is a Challenge Deck."""
    require_playable(deck, is_playable)
    listed = published(deck)
    return ("", deck) if listed is None else (listed.id, CHALLENGE_DECKS[listed.id])
