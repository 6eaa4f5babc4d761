"""Playing on from a position, strictly through the options that a player would be offered."""

from itertools import count
from types import SimpleNamespace

from tests.kit.strict import StrictTable
from westmarch.games.knizia.components import DIE
from westmarch.games.knizia.rules.hooks import Power, empower_the_bearer
from westmarch.kernel.randomness import below
from westmarch.kernel.records import DONE, NOTHING, PASS
from westmarch.locale import Text

PAUSED = 99
"""As `sauron_start`, it marks a game that rests before each tile, on a power that is always there and never used."""

_PAUSE = Power(
    "pause",
    Text("Pause", "Pause"),
    Text("Wait.", "Attendez."),
    ("before-tile",),
    lambda s, user, harm: [None] if s.sauron_start == PAUSED else [],
    None,
)
empower_the_bearer(_PAUSE)


def rig(s, faces):
    """Find a state of the generator from which the die shows these faces."""
    for candidate in count():
        s.rng = candidate
        if all(DIE[below(s, len(DIE))] == face for face in faces):
            s.rng = candidate
            return


class Table(StrictTable):
    """The game rests before each tile. The verbs pass any other window on their way, and fail on any other prompt.

    A player goes by their hobbit's id. `t.frodo` has the `hand` (as card ids), `corruption`, `shields`, `tokens` and
    `eliminated`; and `t.sauron`, `t.markers`, `t.event`, `t.place` and the like are the state's.
    """

    prefix = "knizia"

    def __getattr__(self, name):
        for hobbit in self.state.hobbits:
            if hobbit.character == name:
                fields = {field: getattr(hobbit, field) for field in hobbit.__struct_fields__}
                return SimpleNamespace(**fields | {"hand": self._codes(hobbit.hand)})
        value = getattr(self.state, name)
        if name in ("bearer", "active"):
            return self._name(value) if value >= 0 else None
        return self._codes(value) if name in ("deck", "discard", "revealed", "features", "gone", "tiles") else value

    # Looking

    @property
    def asked(self):
        return self._name(self.game.decision.seat)

    @property
    def offers(self):
        """Of this very decision: the id of each card on offer, and for the other options their detail or verb."""
        return {self._labels(option)[0] for option in self.options()}

    def can_use(self, power, by=None):
        """Whether a yellow card, `gandalf` or `the-ring` is on offer now, to any player in this window or that one."""
        return self._passes_until_offered(power, by) is not None

    # Moving on

    def rig(self, *faces):
        rig(self.state, faces)
        return self

    def turn_tile(self):
        """Stops at the first decision after it, a window included."""
        self.proceed()
        self.expect(self.moment == "before-tile", "expected to be about to turn a tile")
        return self.close_window()

    def next_event(self):
        """Turn a sundial, which must be the next tile, and `proceed` into its event."""
        self.expect(self.proceed().tiles[0] == "tile-sundial", "the next tile is no sundial")
        return self.turn_tile().proceed()

    def proceed(self):
        """Pass windows until something else is asked, the next tile is due, or the game ends."""
        while self.prompt == "interrupt" and self.moment != "before-tile":
            self.decline()
        return self

    def to(self, goal):
        """Pass windows, short of the next tile, until that moment or that prompt."""
        while goal not in (self.moment, self.prompt):
            self.expect(self.prompt == "interrupt" and self.moment != "before-tile", f"expected to reach {goal}")
            self.decline()
        return self

    # Acting

    def choose(self, *choices):
        """One prompt each: a card, a hobbit, a track, a Gandalf card, a token, a number of shields, or a verb.

        Where an option is a card and its target, give both as a tuple. A lone option is taken unasked.
        """
        for choice in choices:
            self.take(self._find(choice))
        return self

    def play(self, card, on=None):
        return self.to("move").choose(card if on is None else (card, on))

    def use(self, power, *choices, by=None):
        """A yellow card (with its target: `("elessar", "sam")`), `gandalf` or `the-ring`, in this window."""
        passes = self._passes_until_offered(power, by)
        self.expect(passes is not None, f"{power} is not offered")
        for _ in range(passes):
            self.decline()
        return self.choose(power, *choices)

    def pay(self, *things, by=None):
        """Offer these, and confirm. With `by`, the players asked before that one offer nothing."""
        self.to("offer")
        while by is not None and self.asked != by:
            self.decline().to("offer")
        for thing in things:
            self.game.draft(self._find(thing))
        if self.prompt == "offer" and self.game.decision.picked:
            self.take(DONE)
        self.check()
        return self

    def refuse(self):
        """Everyone asked declines to pay, or to volunteer."""
        prompt, lines = self.proceed().prompt, len(self.state.log)
        self.expect(prompt in ("offer", "volunteer"), "expected to be asked to pay")
        while self.prompt == prompt and len(self.state.log) == lines:
            self.decline()
        return self

    def options(self, game=None):
        return [option for option in super().options(game) if option.verb != "pause"]

    def _find(self, choice):
        option = next((option for option in self.options() if choice in self._labels(option)), None)
        self.expect(option is not None, f"{choice!r} is not offered")
        return option

    def _labels(self, option):
        detail = option.detail
        if isinstance(detail, int) and option.verb in ("use", "give", "hobbit"):
            detail = self._name(detail)
        if option.card == NOTHING:
            return (option.verb,) if detail is None else (detail,)
        code = self.state.codes[option.card]
        return (code, (code, detail))

    def _passes_until_offered(self, power, by):
        game, passes = self.game.clone(), 0
        lines, moment = len(self.state.log), self.moment or "turn"
        while game.decision and game.decision.prompt.args.get("moment", "turn") == moment:
            if len(game.run.state.log) != lines or not game.decision.prompt.id.endswith(("interrupt", "move")):
                break
            if by in (None, self._name(game.decision.seat)) and any(
                power in self._labels(o) for o in self.options(game)
            ):
                return passes
            game.choose(PASS)
            passes += 1
        return None

    def _name(self, seat):
        return self.state.hobbits[seat].character

    def _codes(self, cards):
        return [self.state.codes[card] for card in cards]

    def describe(self):
        s = self.state
        yield f"{s.place}, event {s.event}, {s.markers}, Sauron {s.sauron}, bearer {self.bearer}, active {self.active}"
        yield f"offered: {[self._labels(option)[-1] for option in self.options()]}"
        yield from (f"  {getattr(self, hobbit.character)}" for hobbit in s.hobbits)
