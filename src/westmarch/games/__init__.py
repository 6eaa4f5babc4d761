"""The registry: the one way to reach a game from outside this package."""

from importlib import import_module
from typing import Any, Final

from westmarch.games.protocol import DeckRules, GameDefinition
from westmarch.kernel.errors import WestmarchError

GAME_IDS: Final = ("lcg", "knizia", "meccg")


def definition(game_id: str) -> GameDefinition[Any]:
    """A game's definition, imported on first use."""
    if game_id not in GAME_IDS:
        raise WestmarchError("error-unknown-game", {"game": str(game_id), "known": ", ".join(GAME_IDS)})
    found: GameDefinition[Any] = import_module(f"westmarch.games.{game_id}.definition").DEFINITION
    return found


def deck_rules(game_id: str) -> DeckRules:
    """Refuses a game whose players bring no deck."""
    rules = definition(game_id).decks
    if rules is None:
        raise WestmarchError("error-no-decks", {"game": game_id})
    return rules
