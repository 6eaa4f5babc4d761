"""Which cards an ability means: `characters.yours.exhausted`, `one(enemies.staged)`, `THIS`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, Self

from msgspec.structs import replace as amend

from westmarch.games.lcg.catalogue import Facts
from westmarch.games.lcg.rules.drawing import leaf_through
from westmarch.games.lcg.rules.faces import FACES, Play
from westmarch.games.lcg.rules.force import IMMUNE, is_blank, is_immune
from westmarch.games.lcg.rules.removal import is_unclaimed_objective
from westmarch.games.lcg.rules.seats import counts_as_engaged, living
from westmarch.games.lcg.rules.values import has_keyword, has_sphere, has_trait
from westmarch.games.lcg.state import IN_PLAY, Piece, State, Use
from westmarch.games.lcg.terms import Purpose, Zone
from westmarch.games.lcg.vocabulary.amounts import ALL, Amount, Condition, Number, value_of
from westmarch.games.lcg.vocabulary.choices import ask_card
from westmarch.games.lcg.vocabulary.whom import Players
from westmarch.kernel.randomness import permute
from westmarch.kernel.records import NOBODY, NOTHING, Decision

Filter = Callable[[State, Use, Piece], bool]


def _is_affected(s: State, use: Use, piece: Piece) -> bool:
    return not is_immune(s, piece.id, use.card)


@dataclass(frozen=True, slots=True)
class Cards:
    """A description of cards, looked up afresh each time. Every method narrows it, and returns a new one."""

    source: Callable[[State, Use], Iterable[Piece]]
    member: Callable[[State, Use, int], Piece | None]
    """Finds one given card in the source. A card that has just left play is found as it last stood."""
    filters: tuple[Filter, ...] = ()
    picking: Literal["all", "choice", "optional-choice", "random", "first"] = "all"
    count: Callable[[State, Use], int] | None = None
    """How many are picked, if not one."""
    hidden: bool = False
    """Whether a player must look through the source before choosing from it."""
    fixed: bool = False
    """Whether even an encounter card's lasting effect keeps to the cards that this meant at first."""
    spares_immune: bool = False
    first_player_picks: bool = False

    # Looking up

    def _tests(self, s: State) -> tuple[Filter, ...]:
        return (*self.filters, _is_affected) if self.spares_immune and IMMUNE in s.in_force else self.filters

    def pieces(self, s: State, use: Use) -> list[Piece]:
        found = list(self.source(s, use))
        for test in self._tests(s) if IMMUNE in s.in_force else self.filters:
            found = [piece for piece in found if test(s, use, piece)]
        return found

    def ids(self, s: State, use: Use) -> tuple[int, ...]:
        return tuple([piece.id for piece in self.pieces(s, use)])

    def exist(self, s: State, use: Use) -> bool:
        tests = self._tests(s) if IMMUNE in s.in_force else self.filters
        for piece in self.source(s, use):
            for test in tests:
                if not test(s, use, piece):
                    break
            else:
                return True
        return False

    def may_exist(self, s: State, use: Use) -> bool:
        """As far as a player can tell: what is offered must not tell what a deck holds."""
        return any(True for _ in self.source(s, use)) if self.hidden else self.exist(s, use)

    def suffice(self, s: State, use: Use) -> bool:
        return len(self.pieces(s, use)) >= (1 if self.picking == "optional-choice" else self._how_many(s, use))

    def include(self, s: State, use: Use, card: int) -> bool:
        piece = self.member(s, use, card)
        if piece is None:
            return False
        for test in self._tests(s) if IMMUNE in s.in_force else self.filters:  # noqa: SIM110 (a hot path)
            if not test(s, use, piece):
                return False
        return True

    def select(self, g: Play, use: Use, purpose: Purpose) -> tuple[int, ...]:
        """The cards meant, asking the ability's player if it is a choice."""
        if self.picking in ("all", "random", "first"):
            return g.step("select", self._without_asking, (use,))
        if self.hidden:
            leaf_through(g, use.seat, g.step("source", self._whole_source, (use,)))
        count = 1 if self.count is None else g.step("count", self.count, (use,))
        chosen: tuple[int, ...] = ()
        while (
            len(chosen) < count and (card := g.ask("card", partial(self._ask, purpose), (use, chosen)).card) != NOTHING
        ):
            chosen += (card,)
        return chosen

    def _ask(self, purpose: Purpose, s: State, use: Use, taken: tuple[int, ...]) -> Decision:
        asked = ask_card(self.ids, purpose, self.picking == "optional-choice", s, use, taken)
        return amend(asked, seat=s.first_player) if self.first_player_picks else asked

    def _how_many(self, s: State, use: Use) -> int:
        return 1 if self.count is None else self.count(s, use)

    def _whole_source(self, s: State, use: Use) -> tuple[int, ...]:
        return tuple([piece.id for piece in self.source(s, use)])

    def _without_asking(self, s: State, use: Use) -> tuple[int, ...]:
        cards = list(self.ids(s, use))
        if self.picking == "random":
            permute(s, cards)
        return tuple(cards if self.picking == "all" else cards[: self._how_many(s, use)])

    # Narrowing

    def where(self, test: Filter) -> Self:
        return replace(self, filters=(*self.filters, test))

    def such_that(self, condition: Condition) -> Self:
        """The condition is tried on each card, as IT."""
        return self.where(lambda s, use, piece: condition.holds(s, amend(use, it=piece.id)))

    def with_most(self, number: Number) -> Self:
        """Those that tie for the highest number, which is worked out for each card as IT."""

        def test(s: State, use: Use, piece: Piece) -> bool:
            own = number.value(s, amend(use, it=piece.id))
            return all(own >= number.value(s, amend(use, it=card)) for card in self.ids(s, use))

        return self.where(test)

    def chosen(self) -> Self:
        return replace(self, picking="choice")

    def __or__(self, other: "Cards") -> "Cards":
        def source(s: State, use: Use) -> list[Piece]:
            return self.pieces(s, use) + [p for p in other.pieces(s, use) if not self.include(s, use, p.id)]

        def member(s: State, use: Use, card: int) -> Piece | None:
            return next((side.member(s, use, card) for side in (self, other) if side.include(s, use, card)), None)

        return Cards(source, member, hidden=self.hidden or other.hidden)

    def of_type(self, *types: str) -> Self:
        return self.where(lambda s, use, piece: piece.type in types)

    def named(self, name: str) -> Self:
        return self.where(lambda s, use, piece: FACES[piece.code].facts.name == name)

    def with_trait(self, *traits: str) -> Self:
        """Any of them."""
        return self.where(lambda s, use, piece: any(has_trait(s, piece, trait) for trait in traits))

    def printing(self, test: Callable[[Facts], object]) -> Self:
        """By what the card prints, whatever effects have made of it."""
        return self.where(lambda s, use, piece: bool(test(FACES[piece.code].facts)))

    def with_keyword(self, keyword: str) -> Self:
        return self.where(lambda s, use, piece: has_keyword(s, piece, keyword))

    def of_sphere(self, *spheres: str) -> Self:
        def test(s: State, use: Use, piece: Piece) -> bool:
            return FACES[piece.code].sphere in spheres or (
                piece.zone != "off-table" and any(has_sphere(s, piece, sphere) for sphere in spheres)
            )

        return self.where(test)

    def of_printed_sphere(self, sphere: str) -> Self:
        return self.printing(lambda facts: facts.sphere == sphere)

    def among(self, others: "Cards") -> Self:
        return self.where(lambda s, use, piece: others.include(s, use, piece.id))

    def other_than(self, others: "Cards") -> Self:
        return self.where(lambda s, use, piece: not others.include(s, use, piece.id))

    def controlled_by(self, players: Players) -> Self:
        return self.where(lambda s, use, piece: piece.controller in players.seats(s, use))

    def engaged_with(self, players: Players) -> Self:
        return self.where(lambda s, use, piece: any(counts_as_engaged(s, piece, x) for x in players.seats(s, use)))

    def owned_by(self, players: Players) -> Self:
        return self.where(lambda s, use, piece: s.pools[piece.id] in players.seats(s, use))

    def bearing(self, attachments: "Cards") -> Self:
        return self.where(lambda s, use, piece: any(attachments.include(s, use, card) for card in piece.attachments))

    def attached_to(self, hosts: "Cards") -> Self:
        return self.where(lambda s, use, piece: piece.host != NOTHING and hosts.include(s, use, piece.host))

    def _in(self, zone: Zone) -> Self:
        return self.where(lambda s, use, piece: piece.zone == zone)

    @property
    def yours(self) -> Self:
        return self.where(lambda s, use, piece: piece.controller == use.seat)

    @property
    def in_play(self) -> Self:
        return self.where(lambda s, use, piece: piece.zone in IN_PLAY)

    @property
    def staged(self) -> Self:
        """In the staging area; an objective is there if its guard is."""
        return self.where(
            lambda s, use, piece: (
                piece.zone == "staging"
                or (piece.host != NOTHING and is_unclaimed_objective(piece) and s.pieces[piece.host].zone == "staging")
            )
        )

    @property
    def engaged(self) -> Self:
        return self.where(
            lambda s, use, piece: piece.zone == "engaged" or any(counts_as_engaged(s, piece, x) for x in living(s))
        )

    @property
    def at_range(self) -> Self:
        """Attacking another player's enemy, by the Ranged keyword."""

        def test(s: State, use: Use, piece: Piece) -> bool:
            attack = s.attacks[-1] if s.attacks else None
            if attack is None or attack.by_enemy or piece.id not in attack.characters or attack.enemy not in s.pieces:
                return False
            opponents = [seat for seat in living(s) if counts_as_engaged(s, s.pieces[attack.enemy], seat)]
            return has_keyword(s, piece, "Ranged") and bool(opponents) and piece.controller not in opponents

        return self.where(test)

    @property
    def unique(self) -> Self:
        return self.printing(lambda facts: facts.unique)

    @property
    def blank(self) -> Self:
        return self.where(lambda s, use, piece: is_blank(s, piece.id))

    @property
    def wounded(self) -> Self:
        return self.where(lambda s, use, piece: piece.damage > 0)

    @property
    def targeted(self) -> Self:
        """Without those that are immune to the ability's card. Effects ask for this themselves."""
        return replace(self, spares_immune=True)

    @property
    def active(self) -> Self:
        return self._in("active")

    @property
    def ready(self) -> Self:
        return self.where(lambda s, use, piece: not piece.exhausted)

    @property
    def exhausted(self) -> Self:
        return self.where(lambda s, use, piece: piece.exhausted)

    @property
    def questing(self) -> Self:
        return self.where(lambda s, use, piece: piece.committed)

    @property
    def claimed(self) -> Self:
        return self.where(lambda s, use, piece: piece.controller != NOBODY)

    @property
    def unclaimed(self) -> Self:
        return self.where(lambda s, use, piece: is_unclaimed_objective(piece))

    @property
    def with_blank_shadow(self) -> Self:
        """Has a shadow card, turned up, that prints no shadow effect."""
        return self.where(
            lambda s, use, piece: any(
                "shadow" not in FACES[s.codes[card]].printed for card in piece.shadows[: piece.shadows_turned]
            )
        )

    @property
    def currently(self) -> Self:
        return replace(self, fixed=True)


def _counting(count: Amount) -> Callable[[State, Use], int]:
    return partial(value_of, count)


def some(count: Amount, cards: Cards) -> Cards:
    """That many, chosen by the ability's player; as many as there are, if fewer."""
    return replace(cards, picking="choice", count=_counting(count))


def up_to(count: Amount, cards: Cards) -> Cards:
    return replace(cards, picking="optional-choice", count=_counting(count))


def up_to_one(cards: Cards) -> Cards:
    return replace(cards, picking="optional-choice")


def any_number_of(cards: Cards) -> Cards:
    return up_to(ALL, cards)


def at_random(count: Amount, cards: Cards) -> Cards:
    return replace(cards, picking="random", count=_counting(count))


def topmost(cards: Cards, count: Amount = 1) -> Cards:
    return replace(cards, picking="first", count=_counting(count))
