"""`python -m westmarch.server.schema` prints the JSON schema from which the client's types are generated."""

from typing import Any

import msgspec

from westmarch import games
from westmarch.games.protocol import Glossary, Listed
from westmarch.server import images, library, messages, records
from westmarch.server.decks import messages as deck_messages
from westmarch.server.lab import messages as lab


def schema() -> dict[str, Any]:
    """An object with one property for each type that can be the whole of a message, and for each game's own types."""
    roots: dict[str, Any] = {"Command": messages.Command, "Reply": messages.Reply}
    structs = [messages.GameEntry, messages.DeckEntry, messages.NewTable, messages.TableEntry, Glossary, Listed]
    structs += [messages.Standing, messages.Key, messages.Gathering, messages.Claim]
    structs += [kind for game_id in games.GAME_IDS for kind in games.definition(game_id).wire_types]
    structs += [*records.WIRE_TYPES, *images.WIRE_TYPES, *library.WIRE_TYPES, *deck_messages.WIRE_TYPES]
    structs += [lab.NewBatch, lab.BatchReport, lab.GameOfBatch, lab.OpenedGame]
    roots |= {kind.__name__: kind for kind in structs}
    schemas, definitions = msgspec.json.schema_components(roots.values())
    return {
        "title": "Wire",
        "type": "object",
        "properties": dict(zip(roots, schemas, strict=True)),
        "required": list(roots),
        "$defs": definitions,
    }


if __name__ == "__main__":
    print(msgspec.json.format(msgspec.json.encode(schema())).decode())
