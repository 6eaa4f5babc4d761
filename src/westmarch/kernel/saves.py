"""Games to JSON bytes and back. A save is untrusted input."""

from collections.abc import Callable, Sequence
from typing import Any, Final

import msgspec
from msgspec import Raw, Struct

from westmarch.kernel.errors import UnreadableSave, WestmarchError
from westmarch.kernel.game import Game
from westmarch.kernel.logs import LogEncoder
from westmarch.kernel.records import Entry, Option, Record, Result
from westmarch.kernel.rules import Rules
from westmarch.kernel.run import Checkpoint, Diverged, Frame, Run
from westmarch.kernel.scripts import SCRIPTS
from westmarch.kernel.state import State

FORMAT: Final = 1

# What a script raises when it is handed results that it was not written for.
_MISFITS: Final = (Diverged, LookupError, TypeError, ValueError, AttributeError, ArithmeticError, AssertionError)


class _Header(Struct):
    format: int
    game: str


class _SavedFrame(Struct):
    script: str
    args: Sequence[Any]
    journal: Sequence[tuple[str, Sequence[Any], Any]]
    ended: bool


class _SavedCheckpoint(Struct):
    state: Raw
    """Without its log, which is the first `log_length` lines of the game's."""
    log_length: int
    script: str
    args: Sequence[Any]


class _Save(_Header):
    state: Raw
    stack: list[_SavedFrame]
    asked: tuple[str, Sequence[Any]]
    polled: int
    result: Result | None
    checkpoint: _SavedCheckpoint | None


class Writer:
    """Saves the positions of a game one after another, without encoding again the checkpoint and log they share."""

    def __init__(self) -> None:
        self._log = LogEncoder()
        self._last_checkpoint: tuple[Checkpoint, _SavedCheckpoint] | None = None

    def dumps(self, game: Game[Any]) -> bytes:
        rules, run = game.rules, game.run
        stack = [_SavedFrame(f.script.name, f.args, f.journal, f.ended) for f in run.stack]
        checkpoint = None if run.checkpoint is None else self._checkpoint(rules, run.checkpoint)
        state = _encode_state(rules, run.state, self._log.encode(run.state.log))
        return msgspec.json.encode(_Save(FORMAT, rules.id, state, stack, run.asked, run.polled, run.result, checkpoint))

    def _checkpoint(self, rules: Rules[Any], checkpoint: Checkpoint) -> _SavedCheckpoint:
        if self._last_checkpoint is None or self._last_checkpoint[0] is not checkpoint:
            state = _encode_state(rules, checkpoint.state, Raw(b"[]"))
            saved = _SavedCheckpoint(state, len(checkpoint.state.log), checkpoint.script.name, checkpoint.args)
            self._last_checkpoint = checkpoint, saved
        return self._last_checkpoint[1]


def dumps(game: Game[Any]) -> bytes:
    return Writer().dumps(game)


def loads(data: bytes, find_rules: Callable[[str], Rules[Any]]) -> Game[Any]:
    try:
        header = msgspec.json.decode(data, type=_Header)
        if header.format > FORMAT:
            raise UnreadableSave("error-save-newer", {"format": header.format})
        rules = find_rules(header.game)
        return Game(rules, _Reader(rules, msgspec.json.decode(data, type=_Save)).run())
    except UnreadableSave:
        raise
    except WestmarchError as error:
        raise UnreadableSave(error.message_id, error.details) from None
    except (*_MISFITS, msgspec.MsgspecError, RecursionError) as error:
        raise UnreadableSave("error-save-damaged", {"reason": str(error) or type(error).__name__}) from None


def _encode_state(rules: Rules[Any], state: State, log: Raw) -> Raw:
    bare: Any = state.copy()
    rules.prepare_to_save(bare)
    bare.log = log
    return Raw(msgspec.json.encode(bare))


class _Reader:
    def __init__(self, rules: Rules[Any], save: _Save) -> None:
        self._rules = rules
        self._save = save
        kinds: list[type[Record]] = [Option, *rules.record_types]
        self._records = {kind.__name__: kind for kind in kinds}

    def run(self) -> Run[Any]:
        run = Run(self._state(self._save.state))
        run.result = self._save.result
        if run.result is not None:
            return run
        run.checkpoint = self._checkpoint(run.state.log)
        try:
            self._resume(run)
        except _MISFITS:
            if run.checkpoint is None:
                raise
            return _from_checkpoint(run.checkpoint)
        return run

    def _resume(self, run: Run[Any]) -> None:
        for saved in self._save.stack:
            journal = [(name, self._value(args), self._value(result)) for name, args, result in saved.journal]
            run.stack.append(Frame(SCRIPTS[saved.script], self._value(saved.args), journal, saved.ended))
        name, args = self._save.asked
        run.asked = (name, self._value(args))
        run.polled = self._save.polled
        run.verify()
        run.ask_again()
        if run.asked != (name, self._value(args)) or run.polled != self._save.polled:
            raise Diverged(name, args)

    def _checkpoint(self, log: list[Entry]) -> Checkpoint | None:
        saved = self._save.checkpoint
        if saved is None:
            return None
        state = self._state(saved.state)
        state.log = log[: saved.log_length]
        return Checkpoint(state, SCRIPTS[saved.script], self._value(saved.args))

    def _state(self, raw: Raw) -> State:
        state: State = msgspec.json.decode(raw, type=self._rules.state_type)
        cards = range(len(state.codes))
        if not len(cards) == len(state.seen) == len(state.pools):
            raise ValueError("its lists of cards differ in length")
        if any(not 0 <= t.seat < state.seats or any(card not in cards for card in t.among) for t in state.traces):
            raise ValueError("it remembers a shuffle that never was")
        self._rules.restore(state)
        return state

    def _value(self, plain: Any) -> Any:
        """JSON has made lists of the tuples, and objects of the records."""
        if isinstance(plain, list):
            return tuple(self._value(item) for item in plain)
        if isinstance(plain, dict):
            return msgspec.convert(plain, self._records[plain["record"]])
        return plain


def _from_checkpoint(checkpoint: Checkpoint) -> Run[Any]:
    run = Run(checkpoint.state.copy())
    run.state.log.append(Entry("resumed-from-checkpoint"))
    run.start(lambda g: g.open_chapter(checkpoint.script, checkpoint.args))
    return run
