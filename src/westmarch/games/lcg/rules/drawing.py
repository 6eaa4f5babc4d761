"""Drawing, looking at and shuffling cards."""

from westmarch.games.lcg.rules.faces import FACES, Play
from westmarch.games.lcg.rules.force import cannot
from westmarch.games.lcg.rules.memory import tell, tell_only
from westmarch.games.lcg.rules.places import piles_of, put
from westmarch.games.lcg.rules.timing import announce, replaced
from westmarch.games.lcg.state import ENCOUNTER, Event, State
from westmarch.kernel.scripts import step
from westmarch.kernel.secrets import show, shuffle


def can_draw(s: State, seat: int) -> bool:
    return bool(s.players[seat].deck) and not cannot(s, "draw", seat)


def draw(g: Play, seat: int, count: int) -> None:
    """An empty deck is never rebuilt from its discard pile."""
    if _may_draw(g, seat) and not replaced(g, Event("would-draw", (), seat, count)):
        deal(g, seat, count)
        announce(g, Event("drew", (), seat, count))


@step("may-draw")
def _may_draw(s: State, seat: int) -> bool:
    if can_draw(s, seat):
        return True
    tell(s, "lcg-cannot-draw", seat=seat, why="ban" if s.players[seat].deck else "empty")
    return False


@step("deal")
def deal(s: State, seat: int, count: int) -> None:
    player = s.players[seat]
    drawn, player.deck = player.deck[:count], player.deck[count:]
    player.hand += drawn
    for card in drawn:
        show(s, card, seat)
    tell(s, "lcg-draws", seat=seat, amount=len(drawn))


@step("look")
def look(s: State, seat: int, cards: tuple[int, ...]) -> None:
    for card in cards:
        show(s, card, seat)
        tell_only(s, seat, "lcg-looked", {"card": s.codes[card]})


@step("leaf-through")
def leaf_through(s: State, seat: int, cards: tuple[int, ...]) -> None:
    """Look at cards in order to choose among them."""
    for card in cards:
        show(s, card, seat)


@step("shuffle")
def shuffle_deck(s: State, owner: int) -> None:
    shuffle(s, piles_of(s, owner).deck)
    if owner == ENCOUNTER:
        tell(s, "lcg-encounter-deck-shuffled")
    else:
        tell(s, "lcg-deck-shuffled", seat=owner)


def recyclable(s: State, seat: int) -> list[int]:
    """A hero never enters a deck or a hand."""
    return [card for card in s.players[seat].discard if FACES[s.codes[card]].type != "Hero"]


@step("recycle")
def recycle_discard_pile(s: State, seat: int) -> None:
    for card in recyclable(s, seat):
        put(s, card, "deck-bottom")
    shuffle(s, s.players[seat].deck)
    tell(s, "lcg-recycled", seat=seat)
