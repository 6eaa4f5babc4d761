"""Positions that tests of several topics start from."""

from tests.kit.knizia import table

ALL_TOKENS = ("heart", "sun", "ring")


def facing(place, event, *, then=(), **position):
    """A sundial has just been turned, and brings that event of the board, counted from 1."""
    return table(place, event=event - 1, tiles=["sundial", *then], **position).turn_tile()


def rolling(face, **position):
    """In Moria, a tile has just been turned that takes the active player to a die."""
    return table(markers={"fighting": 6}, tiles=["fighting"], dice=[face], **position).turn_tile()


def acting(place="moria", **position):
    """The active player is about to act. The tile has moved Travelling 1, which gave them a shield."""
    return table(place, tiles=["travelling"], **position).turn_tile().to("move")


def on_sixty(*dice, **position):
    """A tile has just been turned that takes the active player to the last space of Mordor."""
    return table("mordor", markers={"travelling": 12}, tiles=["travelling"], dice=dice, **position).turn_tile()


def rollers(t):
    return [t.state.hobbits[line["seat"]].character for line in t.logged("rolls")]


def draws(t):
    return [(t.state.hobbits[line["seat"]].character, line["amount"]) for line in t.logged("draws")]


def hand_sizes(t):
    return [len(hobbit.hand) for hobbit in t.state.hobbits]


def corruptions(t):
    return [hobbit.corruption for hobbit in t.state.hobbits]


def shields(t):
    return [hobbit.shields for hobbit in t.state.hobbits]


def ending(t):
    """Why the game ended, and the score, which all share."""
    (score,) = set(t.result.scores)
    return t.result.reason.id.removeprefix("knizia-"), score
