"""What every game's manual corrections share: a correction is accepted only if the game lists it as a way."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Final, Generic, TypeVar

from westmarch.games.protocol import Correctable, Correction
from westmarch.kernel.errors import WestmarchError
from westmarch.kernel.game import Game
from westmarch.kernel.records import NOBODY, NOTHING, PASS, Args, Entry, Message
from westmarch.kernel.run import Run
from westmarch.kernel.state import State

S = TypeVar("S", bound=State)

MOST_TOKENS: Final = 99
_NO_AMOUNT: Final = range(1)
_NEVER: Final = range(0)


@dataclass(frozen=True)
class Way:
    label: Message
    correction: Correction
    sentence: Message
    """It is given `seat`, `amount`, `before` and `after` besides its own arguments."""
    amounts: range = _NO_AMOUNT
    harmless: range = _NEVER
    """The amounts that break no paused script and have no consequence, so that they need not wait for a lull."""
    before: int = 0


@dataclass(frozen=True)
class Thing:
    group: Message
    name: Message
    ways: Sequence[Way]


def group(place: str, owner: int = NOBODY) -> Message:
    if owner == NOBODY:
        return Message("correction-group", {"place": place})
    return Message("correction-group-of", {"place": place, "seat": owner})


def card_name(code: str) -> Message:
    return Message("correction-name-card", {"card": code})


def counter(change: Correction, subject: Args, value: int, bounds: range, harmless: range) -> list[Way]:
    """The ways to raise and to lower a number. `subject` is a `card`, an `other_seat`, or nothing."""
    whose = "card" if "card" in subject else "seat" if subject else "table"
    what = change.detail or change.verb
    sentence = Message(f"correction-count-{whose}", {**subject, "what": what})
    rises, falls = range(1, bounds.stop - value), range(bounds.start - value, 0)
    return [
        Way(
            Message(label, {"what": what, "value": value}),
            Correction(change.verb, change.card, change.seat, change.detail, step),
            sentence,
            amounts,
            range(max(amounts.start, harmless.start - value), min(amounts.stop, harmless.stop - value)),
            value,
        )
        for label, step, amounts in (("correction-raise", 1, rises), ("correction-lower", -1, falls))
        if amounts
    ]


def deed(change: Correction, args: Args, *, most: int = 0, harmless: bool = False) -> Way:
    """A way whose words go by its verb. With `most`, it is done to that many cards or fewer."""
    amounts = range(1, most + 1) if most else _NO_AMOUNT
    return Way(
        Message(f"correction-do-{change.verb}", args),
        Correction(change.verb, change.card, change.seat, change.detail, amounts.start),
        Message(f"correction-did-{change.verb}", args),
        amounts,
        amounts if harmless else _NEVER,
    )


@dataclass(frozen=True)
class Departure:
    """A card that may be moved, and where from."""

    card: int
    code: str
    place: str
    face_up: bool
    harmless: bool = False

    def to(self, place: str, *, face_up: bool, seat: int = NOBODY, host: int = NOTHING, host_code: str = "") -> Way:
        """The sentence names the card only if it lies face up at one end of its journey."""
        where: Args = {"to": place}
        if seat != NOBODY:
            where["other_seat"] = seat
        if host != NOTHING:
            where["host"] = host_code
        if self.face_up or face_up:
            sentence = Message("correction-did-move", {**where, "from": self.place, "card": self.code})
        else:
            sentence = Message("correction-did-move-hidden", {**where, "from": self.place})
        move = Correction("move", self.card, seat, place if host == NOTHING else f"{place}:{host}")
        return Way(
            Message("correction-do-move", where), move, sentence, harmless=_NO_AMOUNT if self.harmless else _NEVER
        )


def destination(move: Correction) -> tuple[str, int]:
    """The place, and the host if there is one."""
    place, _, host = move.detail.partition(":")
    return place, int(host) if host else NOTHING


def one_of_each(s: State, cards: Iterable[int]) -> list[int]:
    """Of a pile whose order does not matter, latest first."""
    return list({s.codes[card]: card for card in cards}.values())[::-1]


def is_paused_in(run: Run[Any], questions: frozenset[str], scripts: frozenset[str]) -> bool:
    """Whether the game waits at one of these questions, with nothing picked, and only these scripts under way."""
    decision = run.decision
    if decision is None or decision.follow_up or decision.picked:
        return False
    return run.asked[0] in questions and all(frame.script.name in scripts for frame in run.stack)


@dataclass(frozen=True)
class Corrector(Generic[S]):
    """Meets the `Corrections` protocol for a game."""

    things: Callable[[Run[S], int], Iterable[Thing]]
    """All that a seat could correct at a lull."""
    is_lull: Callable[[Run[S]], bool]
    """Whether no paused script remembers anything that a correction could make false."""
    until_a_lull: str
    """The message that says when the next lull comes."""
    make: Callable[[S, int, Correction], None]
    """Changes the state, and sets off no ability."""
    follow_up: Callable[[Run[S], Correction], None]
    """At a lull, interjects what the rules make of the change."""

    def menu(self, game: Game[S], seat: int) -> Sequence[Correctable]:
        """Between lulls it has the harmless ways alone, and ends with a note, which has none."""
        if game.decision is None:
            return []
        lull = self.is_lull(game.run)
        menu = []
        for thing in self.things(game.run, seat):
            ways = [(way.label, way.correction) for way in thing.ways if lull or way.correction.amount in way.harmless]
            if ways:
                menu.append(Correctable(thing.group, thing.name, tuple(ways)))
        return menu if lull else [*menu, Correctable(group("table"), Message(self.until_a_lull), ())]

    def sentence(self, game: Game[S], seat: int, correction: Correction) -> Message:
        """The correction is tried on a clone, so that nobody is asked to accept one that would be refused."""
        entry = self.correct(game, seat, correction).run.state.log[len(game.run.state.log)]
        return Message(entry.id, entry.args)

    def correct(self, game: Game[S], seat: int, correction: Correction) -> Game[S]:
        if game.decision is None:
            raise WestmarchError("error-game-over")
        way, amount = self._way(game.run, seat, correction), correction.amount
        lull = self.is_lull(game.run)
        if not lull and amount not in way.harmless:
            raise WestmarchError(self.until_a_lull)
        corrected = game.clone()
        run = corrected.run
        numbers = {"amount": amount, "before": way.before, "after": way.before + amount} if amount else {}
        run.state.log.append(Entry(way.sentence.id, {**way.sentence.args, **numbers, "seat": seat}))
        self.make(run.state, seat, correction)
        if lull:
            self.follow_up(run, correction)
            return corrected
        run.ask_again()
        if run.decision is not None and run.decision.options == (PASS,) and PASS not in game.decision.options:
            raise WestmarchError(self.until_a_lull)  # it took away every answer to a question that needs one
        return corrected

    def _way(self, run: Run[S], seat: int, correction: Correction) -> Way:
        things = self.things(run, seat) if 0 <= seat < run.seats else ()
        ways = [way for thing in things for way in thing.ways if _aim(way.correction) == _aim(correction)]
        if not ways:
            raise WestmarchError("correction-unknown")
        for way in ways:
            if correction.amount in way.amounts:
                return way
        least, most = min(way.amounts[0] for way in ways), max(way.amounts[-1] for way in ways)
        before = ways[0].before
        if ways[0].sentence.id.startswith("correction-count") and correction.amount:
            raise WestmarchError(
                "correction-bad-total", {"least": before + min(0, least), "most": before + max(0, most)}
            )
        raise WestmarchError("correction-bad-amount", {"least": least, "most": most, "amount": correction.amount})


def _aim(correction: Correction) -> tuple[str, int, int, str]:
    return correction.verb, correction.card, correction.seat, correction.detail
