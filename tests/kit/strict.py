"""What each game's test table shares: strict choices, checked against the invariants as they are made."""

import pytest

from tests.kit.invariants import assert_has_words, assert_keeps_its_secrets, assert_survives_a_save
from westmarch.kernel.records import DONE, PASS


class StrictTable:
    prefix: str
    """Of the game's message ids."""

    def __init__(self, game):
        self.game = game
        self.state = game.run.state
        self._lines_checked = 0
        self.check()

    @property
    def result(self):
        return self.game.result

    @property
    def prompt(self):
        """The pending prompt without its prefix, such as `response`; None once the game is over."""
        return self.game.decision and self.game.decision.prompt.id.removeprefix(f"{self.prefix}-ask-")

    @property
    def moment(self):
        """The open window, if any."""
        return self.game.decision and self.game.decision.prompt.args.get("moment")

    def logged(self, message_id):
        """The arguments of each such line so far."""
        return [entry.args for entry in self.state.log if entry.id == f"{self.prefix}-{message_id}"]

    def options(self, game=None):
        decision = (game or self.game).decision
        return [*decision.options, *decision.twins] if decision else []

    def decline(self):
        options = self.options()
        self.expect(PASS in options or DONE in options, "this cannot be declined")
        return self.take(PASS if PASS in options else DONE)

    def close_window(self):
        """Everyone passes in this window."""
        moment, lines = self.moment, len(self.state.log)
        self.expect(moment is not None, "expected a window")
        while self.moment == moment and len(self.state.log) == lines:
            self.decline()
        return self

    def take(self, option):
        self.game.choose(option)
        self.check()
        return self

    def check(self):
        game = self.game
        pending = game.decision.prompt if game.decision else game.result.reason
        for message in (*self.state.log[self._lines_checked :], pending):
            assert_has_words(message)
        self._lines_checked = len(self.state.log)
        assert_survives_a_save(game)
        assert_keeps_its_secrets(game, self._lines_checked % game.seats, self._lines_checked)

    def expect(self, holds, otherwise):
        if not holds:
            pytest.fail(f"{otherwise}\n{self}")

    def describe(self):
        """The lines that show the position in a failure."""
        raise NotImplementedError

    def __repr__(self):
        decision = self.game.decision
        asked = f"seat {decision.seat} is asked {self.prompt} {decision.prompt.args}" if decision else self.result
        log = [f"  log: {entry.id} {entry.args}" for entry in self.state.log[-8:]]
        return "\n".join([str(asked), *self.describe(), *log])
