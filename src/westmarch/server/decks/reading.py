"""Reading a file, a pasted list or a link that a browser sends."""

from collections.abc import Mapping

from westmarch import games
from westmarch.games.protocol import Picks
from westmarch.kernel.errors import WestmarchError
from westmarch.server.decks.messages import ReadDeck, ToRead
from westmarch.server.decks.storage import DeckStorage
from westmarch.server.messages import DeckFile
from westmarch.server.store import Store


def remembered_picks(store: Store) -> dict[str, Picks]:
    """By game, as the reader takes them."""
    return {game: DeckStorage(store, game).picks() for game in games.DECK_GAME_IDS}


def read_for_host(store: Store, wanted: ToRead) -> ReadDeck:
    source = wanted.source
    if isinstance(source, str) and games.is_deck_link(source):
        data, name = games.fetch_deck(source)
        source = DeckFile(name, data)
    picks = {game: {**remembered, **wanted.picks} for game, remembered in remembered_picks(store).items()}
    return _read(source, wanted.name, wanted.game, picks)


def read_for_guest(game: str, wanted: ToRead) -> ReadDeck:
    """With neither the network nor the host's picks."""
    if isinstance(wanted.source, str) and games.is_deck_link(wanted.source):
        raise WestmarchError("server-guest-link")
    return _read(wanted.source, wanted.name, game, {game: wanted.picks})


def _read(source: str | DeckFile, name: str, game: str | None, picks: Mapping[str, Picks]) -> ReadDeck:
    file = DeckFile(name, source.encode()) if isinstance(source, str) else source
    name = file.name or name or "deck"
    return ReadDeck(games.read_deck(file.content, name, game=game, picks=picks), games.deck_text(file.content, name))
