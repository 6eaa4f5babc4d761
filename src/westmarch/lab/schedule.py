"""Which game an experiment plays at each index."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from westmarch import games
from westmarch.bots import BotName
from westmarch.games.protocol import Deck
from westmarch.kernel.errors import WestmarchError
from westmarch.kernel.records import Option
from westmarch.lab.experiment import MOST_CANDIDATES, MOST_GAMES, MOST_ITERATIONS, MOST_SEED, MOST_SETTINGS, Experiment
from westmarch.lab.matchup import SEED_STRIDE, Matchup, check_iterations
from westmarch.lab.own_bots import OwnBot
from westmarch.lab.words import words
from westmarch.locale import Text

_SET_BY_THE_LAB: Final = frozenset({"decks", "scenario"})


class Deal(Struct, frozen=True):
    """One game, before it is played. `seat` is that of the deck under test."""

    game: str
    seed: int
    options: dict[str, object]
    seat: int
    bots: tuple[BotName, ...]
    against: Text
    iterations: int | None = None
    own_bot: OwnBot | None = None
    """It plays every seat, in place of `bots`."""

    @property
    def matchup(self) -> Matchup:
        bots = self.bots if self.own_bot is None else (self.own_bot,) * len(self.bots)
        return Matchup(self.game, self.options, bots, self.iterations)

    def choices(self) -> list[Option]:
        """All that the bots chose, in order. Of a game that failed, those before the fault."""
        made = []
        game = games.definition(self.game).new_game(self.seed, self.options)
        with suppress(Exception):
            for _, option in self.matchup.moves(game, self.seed):
                made.append(option)
        return made


class _Setting(Struct, frozen=True):
    """A scenario or an opponent. It has a label for each seat that the deck takes in turn."""

    label: Text
    options: dict[str, object]
    others: tuple[Deck, ...]
    seat_labels: tuple[Text, ...]


class Schedule:
    """It refuses a bad experiment at once, rather than in every game."""

    def __init__(self, experiment: Experiment, own_bot: OwnBot | None = None) -> None:
        _check(experiment)
        self._own_bot = own_bot
        self._definition = games.definition(experiment.game)
        if self._definition.competitive:
            experiment = replace(experiment, opponents=experiment.opponents or self._usual_opponents(experiment))
            self._settings = [self._against(experiment, opponent) for opponent in experiment.opponents]
        else:
            self._settings = [self._quest(experiment, scenario) for scenario in experiment.scenarios or (None,)]
        self.experiment = experiment
        """With its opponents named, so that it means the same games when more decks become playable."""
        self.labels = [setting.label for setting in self._settings]

    def setting_of(self, index: int) -> int:
        return index % len(self._settings)

    def deal(self, deck: Deck, index: int) -> Deal:
        experiment, setting = self.experiment, self._settings[self.setting_of(index)]
        seat = index // len(self._settings) % len(setting.seat_labels)
        decks = [*setting.others[:seat], deck, *setting.others[seat:]]
        seed, bots = experiment.seed + index * SEED_STRIDE, (experiment.bot,) * len(decks)
        options, against = {**setting.options, "decks": decks}, setting.seat_labels[seat]
        return Deal(experiment.game, seed, options, seat, bots, against, experiment.iterations, self._own_bot)

    def _quest(self, experiment: Experiment, scenario: str | None) -> _Setting:
        options: dict[str, object] = {**experiment.options, **({} if scenario is None else {"scenario": scenario})}
        label = self._set_up(experiment, options, experiment.partners)
        return _Setting(label, options, experiment.partners, (label,))

    def _against(self, experiment: Experiment, opponent: Deck) -> _Setting:
        options: dict[str, object] = {**experiment.options}
        self._set_up(experiment, options, [opponent])
        seat_labels = tuple(words("lab-against-from-seat", deck=opponent.name, seat=seat) for seat in (1, 2))
        return _Setting(opponent.name, options, (opponent,), seat_labels)

    def _set_up(self, experiment: Experiment, options: dict[str, object], others: Sequence[Deck]) -> Text:
        """The game's own name for the set-up, unless it refuses it for one of the decks."""
        tried = [self._definition.new_game(0, {**options, "decks": [deck, *others]}) for deck in experiment.decks]
        return self._definition.particulars(tried[0]).scenario

    def _usual_opponents(self, experiment: Experiment) -> tuple[Deck, ...]:
        opponents, refusals = [], []
        for opponent in games.deck_rules(experiment.game).ready_made.values():
            try:
                self._set_up(experiment, {**experiment.options}, [opponent])
            except WestmarchError as refusal:
                refusals.append(refusal)
            else:
                opponents.append(opponent)
        if not opponents:
            raise refusals[0]
        return tuple(opponents)


def deal(experiment: Experiment, index: int, deck: int = 0) -> Deal:
    """A game of a batch, counted from 0. `deck` is 1 for the second deck of a comparison."""
    _check_range("index", index, 0, experiment.games - 1)
    _check_range("deck", deck, 0, len(experiment.decks) - 1)
    return Schedule(experiment).deal(experiment.decks[deck], index)


def _check(experiment: Experiment) -> None:
    rules = games.deck_rules(experiment.game)
    _check_range("games", experiment.games, 1, MOST_GAMES)
    _check_range("seed", experiment.seed, -MOST_SEED, MOST_SEED)
    _check_range("settings", len(experiment.scenarios) + len(experiment.opponents), 0, MOST_SETTINGS)
    if experiment.iterations is not None:
        _check_range("iterations", experiment.iterations, 1, MOST_ITERATIONS)
        check_iterations([experiment.bot], experiment.iterations)
    if reserved := _SET_BY_THE_LAB & experiment.options.keys():
        raise WestmarchError("lab-reserved-option", {"option": min(reserved)})
    if not games.definition(experiment.game).competitive:
        if experiment.opponents:
            raise WestmarchError("lab-no-opponents")
    elif experiment.scenarios or experiment.partners:
        raise WestmarchError("lab-only-opponents")
    if experiment.swaps is not None:
        if experiment.second is not None:
            raise WestmarchError("lab-one-question")
        _check_range("candidates", experiment.swaps.candidates, 1, MOST_CANDIDATES)
        known = [product.id for product in rules.collection().products]
        if unknown := set(experiment.swaps.owned or ()).difference(known):
            raise WestmarchError("lab-unknown-product", {"product": min(unknown), "known": ", ".join(known)})


def _check_range(what: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        limits: dict[str, str | int | Text] = {"value": str(value), "least": str(least), "most": str(most)}
        raise WestmarchError("lab-out-of-range", {"what": what, **limits})
