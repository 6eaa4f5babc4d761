"""Playing on from a position, strictly through the options that a player would be offered."""

from tests.kit.lcg.looking import Card, Side, name_of, names
from tests.kit.lcg.props import PAUSE
from tests.kit.strict import StrictTable
from westmarch.games.lcg.rules.values import committed_willpower, staging_threat
from westmarch.games.lcg.vocabulary.defining import TERMS
from westmarch.kernel.records import NOTHING, PASS

WINDOWS = ("action", "plan")
DECLINABLE = (*WINDOWS, "commit", "travel", "engage", "attack")


class Table(StrictTable):
    """The game rests at every action window. A verb such as `commit`, and `to`, move on to their own step: they pass
    the windows between, and decline to commit, travel, engage or attack. Any other prompt on the way fails the test.

    A card is given by its name, or as a Card where copies must be told apart.
    """

    prefix = "lcg"

    def __init__(self, game):
        super().__init__(game)
        self.players = [Side(self.state, seat) for seat in range(game.seats)]
        self.you = self.players[0]
        self.encounter = Side(self.state)

    # Looking

    def __getitem__(self, name):
        found = self.all(name)
        self.expect(found, f"there is no {name}")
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
    def seat(self):
        """Who is asked."""
        return self.game.decision.seat

    @property
    def offers(self):
        """The names of the cards on offer at this very decision."""
        return {name_of(self.state, option.card) for option in self.options() if option.card != NOTHING}

    def can_use(self, card, seat=None):
        """Whether the card can be played or used now, by any player in this window, or by that one."""
        return self._passes_until_offered(card, seat) is not None

    # Moving on

    def to(self, goal, seat=None):
        """To a window, by its moment, or to a prompt. Stays if already there."""
        last_round = self.state.round + 1
        while not (goal in (self.moment, self.prompt) and seat in (None, self.seat)):
            self.expect(self.prompt in DECLINABLE and self.state.round <= last_round, f"expected to reach {goal}")
            self.decline()
        return self

    def proceed(self):
        """Pass action windows until something else is asked, or the game ends."""
        last_round = self.state.round + 1
        while self.prompt in WINDOWS and self.state.round <= last_round:
            self.decline()
        return self

    # Acting

    def use(self, card, *choices, seat=None):
        """Play a card, or use its action or response, in this window; then `choose` each of the choices."""
        passes = self._passes_until_offered(card, seat)
        self.expect(passes is not None, f"{card} is not offered")
        for _ in range(passes):
            self.decline()
        return self.choose(card, *choices)

    play = use

    def choose(self, *choices):
        """One prompt each. A choice is a card, a seat or an X as a number, an alternative's English words, or a verb.

        The engine does not ask when there is a single option, so such a choice must be left out.
        """
        for choice in choices:
            option = next((o for o in self.options() if _means(self.state, choice, o)), None)
            self.expect(option is not None, f"{choice!r} is not offered")
            self.take(option)
        return self

    def pick(self, *cards):
        """A whole choice of many."""
        for card in cards:
            option = next((o for o in self.options() if o.verb == "pick" and _means(self.state, card, o)), None)
            self.expect(option is not None, f"{card} cannot be picked")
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
            usable = [option for option in self.options(game) if option.verb in ("play", "use")]
            if seat in (None, game.decision.seat) and any(_means(self.state, card, option) for option in usable):
                return passes
            if game.decision.prompt.id.removeprefix("lcg-ask-") not in (*WINDOWS, "response"):
                break
            game.choose(PASS)
            passes += 1
        return None

    def options(self, game=None):
        return [option for option in super().options(game) if option.detail != PAUSE]

    def describe(self):
        s = self.state
        yield f"round {s.round}, {s.phase} phase"
        yield f"offered: {[(o.verb, name_of(s, o.card) if o.card != NOTHING else o.detail) for o in self.options()]}"
        yield from (f"  {Card(s, card)}" for card in s.pieces)
        for seat, side in enumerate(self.players):
            yield f"  seat {seat}: threat {side.threat}, hand {side.hand}, discard {side.discard}"


def _means(s, choice, option):
    if isinstance(choice, Card):
        return option.card == choice.id
    if isinstance(choice, int):
        return option.detail == choice
    if option.verb == "mode":
        return TERMS[option.detail].en == choice
    return choice == (option.verb if option.card == NOTHING else name_of(s, option.card))
