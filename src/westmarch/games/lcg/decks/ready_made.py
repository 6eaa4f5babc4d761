"""The decks that need no building: the Core Set's, and a few of our own for each cycle."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec

from westmarch.games.lcg.decks.sections import DECK, HEROES
from westmarch.games.lcg.decks.starters import STARTERS
from westmarch.games.protocol import Deck, DeckCard
from westmarch.locale import Text


class _Listed(msgspec.Struct):
    name: Text
    heroes: list[str]
    deck: list[str]


@cache
def ready_made() -> Mapping[str, Deck]:
    ours = msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=dict[str, _Listed])
    return {**STARTERS, **{deck_id: _deck(listed) for deck_id, listed in ours.items()}}


def _deck(listed: _Listed) -> Deck:
    lines = [(HEROES, line) for line in listed.heroes] + [(DECK, line) for line in listed.deck]
    return Deck(listed.name, tuple(_card(line, section) for section, line in lines))


def _card(line: str, section: str) -> DeckCard:
    count, code, title = line.split(" ", 2)
    return DeckCard(code, title, int(count), section)
