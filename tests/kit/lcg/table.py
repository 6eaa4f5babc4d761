"""Playing on from a position, strictly through the options that a player would be offered."""

import pytest

from tests.kit.invariants import assert_has_words, assert_keeps_its_secrets, assert_survives_a_save
from tests.kit.lcg.looking import Card, Side, name_of, names
from tests.kit.lcg.props import PAUSE
from westmarch.games.lcg.rules.values import committed_willpower, staging_threat
from westmarch.games.lcg.vocabulary.defining import TERMS
from westmarch.kernel.records import DONE, NOTHING, PASS

WINDOWS = ("action", "plan")
DECLINABLE = (*WINDOWS, "commit", "travel", "engage", "attack")


class Table:
    """The game rests at every action window. A verb such as `commit`, and `to`, move on to their own step: they pass
    the windows between, and decline to commit, travel, engage or attack. Any other prompt on the way fails the test.

    A card is given by its name, or as a Card where copies must be told apart.
    """

    def __init__(self, game):
        self.game = game
        self.state = game.run.state
        self.players = [Side(self.state, seat) for seat in range(game.seats)]
        self.you = self.players[0]
        self.encounter = Side(self.state)
        self._lines_checked = 0
        self._check()

    # Looking

    def __getitem__(self, name):
        found = self.all(name)
        if not found:
            self._fail(f"there is no {name}")
        return found[0]

    def all(self, name):
        """Every copy, those on the table first."""
        s = self.state
        cards = [*s.pieces, *[card for card in range(len(s.codes)) if card not in s.pieces]]
        return [Card(s, card) for card in cards if name_of(s, card) == name]

    def zone(self, zone):
        return names(self.state, [piece.id for piece in self.state.pieces.values() if piece.zone == zone])

    @property
    def staging(self):
        return self.zone("staging")

    @property
    def quest(self):
        return Card(self.state, self.state.quest)

    @property
    def staging_threat(self):
        return staging_threat(self.state)

    @property
    def willpower(self):
        return committed_willpower(self.state)

    @property
    def result(self):
        return self.game.result

    @property
    def prompt(self):
        """The pending prompt without its prefix, such as `response` or `defender`; None once the game is over."""
        return self.game.decision and self.game.decision.prompt.id.removeprefix("lcg-ask-")

    @property
    def moment(self):
        """The open action window, if any."""
        return self.game.decision and self.game.decision.prompt.args.get("moment")

    @property
    def seat(self):
        """Who is asked."""
        return self.game.decision.seat

    @property
    def offers(self):
        """The names of the cards on offer at this very decision."""
        return {name_of(self.state, option.card) for option in _options(self.game) if option.card != NOTHING}

    def can_use(self, card, seat=None):
        """Whether the card can be played or used now, by any player in this window, or by that one."""
        return self._passes_until_offered(card, seat) is not None

    def logged(self, message_id):
        """The arguments of each such line so far."""
        return [entry.args for entry in self.state.log if entry.id == "lcg-" + message_id]

    # Moving on

    def to(self, goal, seat=None):
        """To a window, by its moment, or to a prompt. Stays if already there."""
        last_round = self.state.round + 1
        while not (goal in (self.moment, self.prompt) and seat in (None, self.seat)):
            if self.prompt not in DECLINABLE or self.state.round > last_round:
                self._fail(f"expected to reach {goal}")
            self.decline()
        return self

    def proceed(self):
        """Pass action windows until something else is asked, or the game ends."""
        last_round = self.state.round + 1
        while self.prompt in WINDOWS and self.state.round <= last_round:
            self.decline()
        return self

    def close_window(self):
        """Everyone passes in this window."""
        moment, lines = self.moment, len(self.state.log)
        if self.prompt not in WINDOWS:
            self._fail("expected an action window")
        while self.moment == moment and len(self.state.log) == lines:
            self.decline()
        return self

    # Acting

    def use(self, card, *choices, seat=None):
        """Play a card, or use its action or response, in this window; then `choose` each of the choices."""
        passes = self._passes_until_offered(card, seat)
        if passes is None:
            self._fail(f"{card} is not offered")
        for _ in range(passes):
            self.decline()
        return self.choose(card, *choices)

    play = use

    def choose(self, *choices):
        """One prompt each. A choice is a card, a seat or an X as a number, an alternative's English words, or a verb.

        The engine does not ask when there is a single option, so such a choice must be left out.
        """
        for choice in choices:
            option = next((o for o in _options(self.game) if _means(self.state, choice, o)), None)
            if option is None:
                self._fail(f"{choice!r} is not offered")
            self._take(option)
        return self

    def decline(self):
        options = _options(self.game)
        if PASS not in options and DONE not in options:
            self._fail("this cannot be declined")
        self._take(PASS if PASS in options else DONE)
        return self

    def pick(self, *cards):
        """A whole choice of many."""
        for card in cards:
            option = next((o for o in _options(self.game) if o.verb == "pick" and _means(self.state, card, o)), None)
            if option is None:
                self._fail(f"{card} cannot be picked")
            self.game.draft(option)
        return self.decline()

    def commit(self, *characters, seat=None):
        return self.to("commit", seat).pick(*characters)

    def travel(self, location, *choices):
        return self.to("travel").choose(location, *choices)

    def engage(self, enemy, seat=None):
        return self.to("engage", seat).choose(enemy)

    def defend(self, character):
        """With None, the attack is left undefended."""
        self.to("defender")
        return self.decline() if character is None else self.choose(character)

    def attack(self, enemy, using, seat=None):
        """Through to its damage, unless another player is asked to join it."""
        self.declare_attack(enemy, using, seat)
        while self.moment in ("attackers-declared", "attack-totalled"):
            self.decline()
        return self

    def declare_attack(self, enemy, using, seat=None):
        self.to("attack", seat).choose(enemy)
        if self.prompt != "attackers":  # a lone possible attacker is declared without asking
            assert len(using) == 1, f"only one of {using} could attack"
            assert self._card(using[0]).exhausted or self.prompt == "ranged", f"{using[0]} did not attack"
            return self
        return self.pick(*using)

    def _card(self, card):
        return self[card] if isinstance(card, str) else card

    def _passes_until_offered(self, card, seat):
        game, passes = self.game.clone(), 0
        prompt, lines = game.decision and game.decision.prompt.args, len(self.state.log)
        while game.decision and game.decision.prompt.args == prompt and len(game.run.state.log) == lines:
            usable = [option for option in _options(game) if option.verb in ("play", "use")]
            if seat in (None, game.decision.seat) and any(_means(self.state, card, option) for option in usable):
                return passes
            if game.decision.prompt.id.removeprefix("lcg-ask-") not in (*WINDOWS, "response"):
                break
            game.choose(PASS)
            passes += 1
        return None

    def _take(self, option):
        self.game.choose(option)
        self._check()

    def _check(self):
        game = self.game
        for message in (
            *self.state.log[self._lines_checked :],
            game.decision.prompt if game.decision else game.result.reason,
        ):
            assert_has_words(message)
        self._lines_checked = len(self.state.log)
        assert_survives_a_save(game)
        assert_keeps_its_secrets(game, self._lines_checked % game.seats, self._lines_checked)

    def _fail(self, why):
        pytest.fail(f"{why}\n{self}")

    def __repr__(self):
        s, decision = self.state, self.game.decision
        lines = [f"round {s.round}, {s.phase} phase"]
        if decision is None:
            lines.append(f"over: {self.result}")
        else:
            offered = [(o.verb, name_of(s, o.card) if o.card != NOTHING else o.detail) for o in _options(self.game)]
            lines.append(f"seat {decision.seat} is asked {self.prompt} {decision.prompt.args}: {offered}")
        lines += [f"  {Card(s, card)}" for card in s.pieces]
        lines += [
            f"  seat {n}: threat {p.threat}, hand {p.hand}, discard {p.discard}" for n, p in enumerate(self.players)
        ]
        lines += [f"  log: {entry.id} {entry.args}" for entry in s.log[-8:]]
        return "\n".join(lines)


def _options(game):
    decision = game.decision
    return [o for o in (*decision.options, *decision.twins) if o.detail != PAUSE] if decision else []


def _means(s, choice, option):
    if isinstance(choice, Card):
        return option.card == choice.id
    if isinstance(choice, int):
        return option.detail == choice
    if option.verb == "mode":
        return TERMS[option.detail].en == choice
    return choice == (option.verb if option.card == NOTHING else name_of(s, option.card))
