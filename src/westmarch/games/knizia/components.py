"""What is in the box, other than the events: the English edition of 2000."""

from typing import Final, cast, get_args

from msgspec import Struct

from westmarch.games.knizia.terms import Activity, Back, Colour, DieFace, Reward, Symbol, Token
from westmarch.locale import Text


class HobbitFacts(Struct, frozen=True, tag="hobbit", tag_field="kind"):
    id: str
    name: Text
    text: Text
    white_is_wild: bool = False
    most_harm_from_a_roll: int = 3
    plays_any_colours: bool = False
    tokens_needed: int = 3
    cards_after_a_board: int = 0


class CardFacts(Struct, frozen=True, tag="card", tag_field="kind"):
    id: str
    name: Text
    colour: Colour
    symbol: Symbol | None
    count: int
    place: str | None = None
    """Where a feature card comes from; None for a Hobbit card."""
    copies: int = 1
    rolls_when_used: bool = False


class Space(Struct, frozen=True):
    reward: Reward
    card: str | None = None


class Track(Struct, frozen=True):
    activity: Activity
    spaces: tuple[Space, ...]
    """Without the start: a marker at n stands on `spaces[n - 1]`."""
    first_part: int | None = None


class PlaceFacts(Struct, frozen=True, tag="place", tag_field="kind"):
    """A safe haven, or a scenario board, whose first track is the main one."""

    id: str
    name: Text
    tracks: tuple[Track, ...] = ()
    scores: tuple[int, ...] = ()
    """For each position on the main track, the start included."""


TOKENS: Final[tuple[Token, ...]] = get_args(Token)
DIE: Final[tuple[DieFace, ...]] = get_args(DieFace)
PLAYER_COUNTS: Final = (2, 3, 4, 5)
SAURON_STARTS: Final = (15, 12, 10)
BIG_SHIELDS: Final = {"shield-1": 1, "shield-2": 2, "shield-3": 3}
"""There are two of each, face down."""

BACKS: Final[tuple[Back, ...]] = get_args(Back)
"""A card's pool is the index of its back."""

TILES: Final = {
    "tile-fighting": 3,
    "tile-friendship": 3,
    "tile-hiding": 3,
    "tile-travelling": 3,
    "tile-sundial": 6,
    "tile-sundial-cards": 1,
    "tile-sundial-items": 1,
    "tile-ring-bearer": 2,
    "tile-sauron": 1,
}

_HOBBITS = (
    HobbitFacts(
        "frodo",
        Text("Frodo", "Frodon"),
        Text("His white Hobbit cards are wild.", "Ses cartes Hobbit blanches sont des jokers."),
        white_is_wild=True,
    ),
    HobbitFacts(
        "sam",
        Text("Sam", "Sam"),
        Text("A roll costs him at most one step or one card.", "Un jet de dé lui coûte au plus une case ou une carte."),
        most_harm_from_a_roll=1,
    ),
    HobbitFacts(
        "pippin",
        Text("Pippin", "Pippin"),
        Text("His two cards may be of the same colour.", "Ses deux cartes peuvent être de la même couleur."),
        plays_any_colours=True,
    ),
    HobbitFacts(
        "merry",
        Text("Merry", "Merry"),
        Text("Two different life tokens are enough for him.", "Deux jetons Vie différents lui suffisent."),
        tokens_needed=2,
    ),
    HobbitFacts(
        "fatty",
        Text("Fatty", "Le Gros"),
        Text("He draws two cards after each board.", "Il pioche deux cartes après chaque plateau."),
        cards_after_a_board=2,
    ),
)
HOBBITS: Final = {hobbit.id: hobbit for hobbit in _HOBBITS}
"""A game of n players has the first n."""

SYMBOL_NAMES: Final[dict[Symbol, Text]] = {
    "fighting": Text("Fighting", "Combat"),
    "friendship": Text("Friendship", "Amitié"),
    "hiding": Text("Hiding", "Se cacher"),
    "travelling": Text("Travelling", "Voyager"),
    "wild": Text("Wild", "Joker"),
}


def _hobbit_cards() -> list[CardFacts]:
    cards = []
    for symbol, name in SYMBOL_NAMES.items():
        runs: dict[Colour, int] = {"white": 12} if symbol == "wild" else {"white": 7, "grey": 5}
        cards += [CardFacts(f"{colour}-{symbol}", name, colour, symbol, 1, copies=n) for colour, n in runs.items()]
    return cards


def _features(place: str, *rows: tuple[str, str, str, Colour, Symbol | None, int]) -> list[CardFacts]:
    return [
        CardFacts(card_id, Text(en, fr), colour, symbol, count, place, rolls_when_used=card_id == "gollum")
        for card_id, en, fr, colour, symbol, count in rows
    ]


_CARDS = (
    *_hobbit_cards(),
    *_features(
        "rivendell",
        ("gandalf", "Gandalf", "Gandalf", "white", "travelling", 2),
        ("aragorn", "Aragorn", "Aragorn", "white", "wild", 2),
        ("boromir", "Boromir", "Boromir", "white", "fighting", 2),
        ("gimli", "Gimli", "Gimli", "white", "fighting", 2),
        ("legolas", "Legolas", "Legolas", "white", "hiding", 2),
        ("glamdring", "Glamdring", "Glamdring", "grey", "wild", 2),
        ("anduril", "Andúril", "Andúril", "grey", "fighting", 2),
        ("sting", "Sting", "Dard", "grey", "wild", 1),
        ("athelas", "Athelas", "Athelas", "yellow", None, 0),
        ("miruvor", "Miruvor", "Miruvor", "yellow", None, 0),
        ("mithril", "Mithril", "Mithril", "yellow", None, 0),
        ("staff", "Staff", "Bâton", "yellow", None, 0),
    ),
    *_features(
        "lothlorien",
        ("galadriel", "Galadriel", "Galadriel", "grey", "wild", 2),
        ("arwen", "Arwen", "Arwen", "grey", "wild", 2),
        ("elven-rope", "Elven Rope", "Corde elfique", "grey", "travelling", 2),
        ("elven-cloak", "Elven Cloak", "Cape elfique", "grey", "hiding", 2),
        ("box-of-earth", "Box of Earth", "Boîte de terre", "grey", "wild", 1),
        ("boat", "Boat", "Barque", "grey", "travelling", 1),
        ("bow", "Bow", "Arc", "grey", "fighting", 1),
        ("brooch", "Brooch", "Broche", "grey", "friendship", 1),
        ("belt", "Belt", "Ceinture", "yellow", None, 0),
        ("elessar", "Elessar", "Elessar", "yellow", None, 0),
        ("lembas", "Lembas", "Lembas", "yellow", None, 0),
        ("phial", "Phial", "Fiole", "yellow", None, 0),
    ),
    *_features(
        "moria",
        ("book", "Book", "Livre", "grey", "hiding", 1),
        ("pipe", "Pipe", "Pipe", "grey", "friendship", 2),
    ),
    *_features(
        "helms-deep",
        ("theoden", "Théoden", "Théoden", "white", "travelling", 2),
        ("shadowfax", "Shadowfax", "Gris Poil", "grey", "travelling", 2),
        ("eomer", "Éomer", "Éomer", "white", "fighting", 2),
        ("riders-of-rohan", "Riders of Rohan", "Cavaliers de Rohan", "grey", "fighting", 2),
    ),
    *_features(
        "shelobs-lair",
        ("faramir", "Faramir", "Faramir", "white", "travelling", 2),
        ("gollum", "Gollum", "Gollum", "white", "wild", 3),
    ),
    *_features(
        "mordor",
        ("army-of-the-dead", "Army of the Dead", "Armée des morts", "grey", "fighting", 2),
        ("ghan", "Ghân", "Ghân", "white", "travelling", 2),
        ("eowyn", "Éowyn", "Éowyn", "white", "wild", 2),
    ),
)
CARDS: Final = {card.id: card for card in _CARDS}


def _track(activity: Activity, spaces: str, first_part: int | None = None) -> Track:
    """Each word is a reward, or the feature card that the space gives."""
    laid = [Space("card", word) if word in CARDS else Space(cast(Reward, word)) for word in spaces.split()]
    return Track(activity, tuple(laid), first_part)


_PLACES = (
    PlaceFacts("bag-end", Text("Bag End", "Cul-de-sac")),
    PlaceFacts("rivendell", Text("Rivendell", "Fondcombe")),
    PlaceFacts(
        "moria",
        Text("Moria", "La Moria"),
        (
            _track("fighting", "shield shield ring shield shield ring die shield die big-shield"),
            _track("hiding", "book ring heart ring heart ring heart"),
            _track("travelling", "shield shield sun shield sun shield sun"),
        ),
        tuple(range(10, 21)),
    ),
    PlaceFacts("lothlorien", Text("Lothlórien", "La Lothlórien")),
    PlaceFacts(
        "helms-deep",
        Text("Helm's Deep", "Le Gouffre de Helm"),
        (
            _track("fighting", "shield shield ring shield shield ring shield shield shield big-shield"),
            _track("friendship", "die theoden ring shadowfax ring eomer ring"),
            _track("travelling", "shield heart heart heart shield sun shield sun shield sun", first_part=5),
        ),
        tuple(range(30, 41)),
    ),
    PlaceFacts(
        "shelobs-lair",
        Text("Shelob's Lair", "L’Antre d’Arachné"),
        (
            _track("fighting", "shield shield shield shield shield die die big-shield ring ring"),
            _track("hiding", "faramir ring heart ring heart ring heart"),
            _track("travelling", "shield shield sun shield shield sun shield heal shield sun"),
        ),
        tuple(range(40, 51)),
    ),
    PlaceFacts(
        "mordor",
        Text("Mordor", "Le Mordor"),
        (
            _track("travelling", "shield shield shield shield shield die shield shield shield shield die shield die"),
            _track("friendship", "shield army-of-the-dead shield ghan shield eowyn heal"),
            _track("fighting", "shield heart shield heart shield heart heal"),
            _track("hiding", "shield sun shield sun shield sun heal"),
        ),
        (50, 50, 51, 51, 52, 52, *range(53, 61)),
    ),
)
PLACES: Final = {place.id: place for place in _PLACES}
JOURNEY: Final = tuple(PLACES)
FEATURES_OF: Final = {place: {card.id for card in _CARDS if card.place == place} for place in PLACES}
