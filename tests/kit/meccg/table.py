"""Playing a position. Windows in which a test has nothing to say are passed; any other prompt must be answered."""

from unittest.mock import patch

import pytest

from tests.kit.meccg.props import FILLER, code_of
from tests.kit.strict import StrictTable
from westmarch.games.meccg.rules import dice, foes, stats
from westmarch.games.meccg.rules.companies import company_of
from westmarch.games.meccg.rules.faces import FACES
from westmarch.games.meccg.terms import FIRST_COMPANY
from westmarch.kernel.records import DONE, NOTHING, PASS

_PILES = ("hand", "deck", "discard", "sideboard", "sites", "used_sites", "stored", "removed", "kills")


class Table(StrictTable):
    """Cards are named by title, or by id. Where a company is meant, any of its characters' names will do."""

    prefix = "meccg"

    def __init__(self, game, opening, rolls, luck, route):
        self.rolls, self.luck, self.route = list(rolls), luck, route
        with patch.object(dice, "throw", self._throw):
            game.run.start(opening)
        super().__init__(game)
        self._skip_routine()

    # Looking.

    def __getitem__(self, name):
        """The piece in play."""
        pieces = [piece for piece in self.state.pieces.values() if self._is(piece.id, name)]
        self.expect(pieces, f"{name} is not in play")
        return pieces[0]

    def company(self, name):
        return company_of(self.state, self[name].id)

    def names(self, cards):
        """Leaving out fillers."""
        return [name for card in cards if (name := FACES[self.state.codes[card]].name) != FILLER]

    def pile(self, pile, seat=0):
        return self.names(getattr(self.state.players[seat], pile))

    def where(self, name):
        """`play`, `declared`, `on-guard`, or the name of a pile. Of several copies, the first found in that order."""
        s = self.state
        guards = [card for company in s.companies.values() for card in company.on_guard]
        places = [("play", s.pieces), ("declared", s.declared), ("on-guard", guards)]
        places += [(pile, getattr(player, pile)) for pile in _PILES for player in s.players]
        return next((place for place, cards in places if any(self._is(card, name) for card in cards)), None)

    def stat(self, stat, name):
        """Any of `rules.stats` that takes a character: `prowess`, `body`, `corruption`, `free_influence`..."""
        return getattr(stats, stat)(self.state, self[name].id)

    def view(self, seat=0):
        return self.game.table(seat)

    @property
    def seat(self):
        return self.game.decision.seat

    @property
    def responding(self):
        return bool(self.game.decision) and self.game.decision.prompt.args.get("responding") == "yes"

    @property
    def attack(self):
        """The strikes, the prowess and the body of the attack under way."""
        s = self.state
        self.expect(s.attack is not None, "there is no attack")
        foe = s.attack.foe
        return foes.strike_count(s, foe), foes.attack_prowess(s, foe), foes.attack_body(s, foe)

    @property
    def hazard_limit(self):
        return stats.hazard_limit(self.state, self.state.companies[self.state.company])

    def offered(self, verb, name=None, **aim):
        """The matching options in this window, for whichever seat has them. `aim` is as for `do`."""
        game, here = self.game.clone(), self.game.decision and self.game.decision.prompt
        lines = len(self.state.log)
        for _ in range(2):
            if found := self._matching(verb, name, game=game, **aim):
                return found
            if self.prompt != "act" or self.moment == "gate":
                break
            game.choose(PASS)
            if game.decision is None or game.decision.prompt != here or len(game.run.state.log) != lines:
                break
            if game.decision.seat == self.seat:
                break
        return []

    def can_play(self, name, **aim):
        return bool(self.offered("play", name, **aim))

    def can_use(self, name, **aim):
        return bool(self.offered("use", name, **aim))

    # Acting.

    def dice(self, *totals):
        self.rolls += totals
        return self

    def do(self, verb, name=None, *, hold=False, **aim):
        """Take an option of this window or prompt, with the seat that has it.

        `by`, `on`, `choice` and `via` narrow its targets, and `mode` is the place of its paragraph on the card. The
        chain is then left to resolve, unless `hold` keeps it open for a response.
        """
        self.expect(self.offered(verb, name, **aim), f"{verb} {name} {aim} is not offered")
        while not (found := self._matching(verb, name, **aim)):
            self.take(PASS)
        self.take(found[0])
        return self if hold else self.resolve()

    def play(self, name, **aim):
        return self.do("play", name, **aim)

    def use(self, name, **aim):
        return self.do("use", name, **aim)

    def choose(self, name):
        return self.do("choose", name)

    def pick(self, *names):
        """A choice of many, confirmed."""
        asked = (self.prompt, self.seat, self.game.decision.prompt.args.get("card"))
        for name in names:
            self.do("pick", name)
        still = self.game.decision and (self.prompt, self.seat, self.game.decision.prompt.args.get("card")) == asked
        return self.take(DONE).resolve() if still and DONE in self.options() else self

    def resolve(self):
        """Nobody responds."""
        while self.responding:
            self.take(PASS)
        return self

    def roll(self, *totals):
        """Nobody helps the check or the strike that is waiting."""
        self.expect(
            self.moment in ("strike", "corruption-check", "influence-check", "body-check"), "no roll is waiting"
        )
        left = len(self.rolls)
        self.dice(*totals)
        while len(self.rolls) > left:
            self._pass()
        return self.resolve()

    def until(self, goal, seat=None):
        """Pass windows up to a moment (outside any chain) or a prompt. It fails beyond the next turn."""
        last_turn = self.state.turn + 2
        while not (goal in (self.prompt, self.moment) and not self.responding and seat in (None, self.seat)):
            self.expect(self.game.decision and self.state.turn <= last_turn, f"{goal} never came")
            self._pass()
        return self

    def enter(self):
        """The company enters its site. This stops at what comes first: a card on guard, an attack, or the site."""
        return self.until("gate").do("enter")

    def fight(self, *defenders, rolls=()):
        """See the attack through: these take the strikes where there is a choice, and in this order."""
        self.expect(self.state.attack is not None, "there is no attack")
        attack, waiting = self.state.attack, list(defenders)
        self.dice(*rolls)
        while self.state.attack is attack and self.game.decision:
            if self.prompt == "assign":
                picks = [name for name in waiting if self._matching("pick", name)]
                self.expect(picks or DONE in self.options(), "who takes the strikes?")
                self.take(self._matching("pick", waiting.pop(waiting.index(picks[0])))[0] if picks else DONE)
            elif self.prompt == "strike-order":
                order = [option for name in defenders for option in self._matching("choose", name)]
                self.take((order or self.options())[0])
            elif self.prompt == "excess":
                self.take(self.options()[0])
            else:
                self._pass()
        return self

    def take(self, option):
        with patch.object(dice, "throw", self._throw):
            self.game.choose(option)
        if len(self.options()) > 1:
            self.check()
        return self._skip_routine()

    def describe(self):
        s = self.state
        lines = [f"  {s.phase}; chain {[link.use.ability for link in s.chain]}; attack {s.attack}"]
        for company in s.companies.values():
            members = [
                f"{self.names([m])[0]}:{s.pieces[m].status}+{self.names(s.pieces[m].attached)}" for m in company.members
            ]
            lines.append(f"  seat {company.seat} at {self.names([company.site])}: {members}")
        lines += [f"  hand {seat}: {self.pile('hand', seat)}" for seat in (0, 1)]
        return lines + [f"  option: {o.verb} {self._label(o.card)} {o.detail} {o.targets}" for o in self.options()]

    def _pass(self):
        """Also declines what is optional at the end of a turn, and takes the companies in their order."""
        if self.prompt == "company" or (self.prompt == "discard" and self._matching("discard", FILLER)):
            return self.take((self._matching("discard", FILLER) or self.options())[0])
        self.expect(self.prompt in ("act", "may-discard", "sideboard", "merge", "draw"), "an unexpected prompt")
        return self.take(PASS)

    def _skip_routine(self):
        """`route="ask"` leaves the route and the drawing to the test."""
        if self.route == "ask":
            return self
        if self.prompt == "route":
            routes = [
                o
                for o in self.options()
                if self.route is None or (o.detail, o.targets) == ("regions", tuple(self.route))
            ]
            self.expect(routes, "that route is not offered")
            return self.take(routes[0])
        return self.take(PASS) if self.prompt == "draw" else self

    def _throw(self, state):
        if not self.rolls and self.luck is None:
            pytest.fail(f"an unplanned roll, after {state.log[-3:]}")
        total = self.rolls.pop(0) if self.rolls else self.luck
        return total // 2, total - total // 2

    def _label(self, card):
        return FACES[self.state.codes[card]].name if 0 <= card < FIRST_COMPANY else card

    def _is(self, thing, name):
        if isinstance(name, int) or thing == NOTHING:
            return thing == name
        if thing >= FIRST_COMPANY:
            return any(self._is(member, name) for member in self.state.companies[thing].members)
        return self.state.codes[thing] in (code_of(name), code_of(name, minion=True))

    def _matching(self, verb, name, game=None, by=None, on=None, choice=None, via=None, mode=None):
        def fits(option):
            wanted = [(0, by), (1, on), (3, via)]
            return (
                option.verb == verb
                and (name is None or self._is(option.card, name))
                and all(who is None or self._is(option.targets[place], who) for place, who in wanted)
                and (choice is None or choice == (option.targets[2] if len(option.targets) == 4 else option.detail))
                and (mode is None or str(option.detail).partition(":")[2].partition(".")[0] == str(mode))
            )

        return [option for option in self.options(game) if fits(option)]
