"""Which cards an ability means: `characters.yours.exhausted`, `one(enemies.staged)`, `THIS`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, Self

from westmarch.games.lcg.rules.drawing import leaf_through
from westmarch.games.lcg.rules.faces import FACES, Play
from westmarch.games.lcg.rules.removal import is_unclaimed_objective
from westmarch.games.lcg.rules.values import has_keyword, has_sphere, has_trait
from westmarch.games.lcg.state import IN_PLAY, Piece, State, Use
from westmarch.games.lcg.terms import Purpose, Zone
from westmarch.games.lcg.vocabulary.choices import ask_card
from westmarch.games.lcg.vocabulary.whom import Players
from westmarch.kernel.randomness import permute
from westmarch.kernel.records import NOBODY, NOTHING

Filter = Callable[[State, Use, Piece], bool]


@dataclass(frozen=True, slots=True)
class Cards:
    """A description of cards, looked up afresh each time. Every method narrows it, and returns a new one."""

    source: Callable[[State, Use], Iterable[Piece]]
    member: Callable[[State, Use, int], Piece | None]
    """Finds one given card in the source. A card that has just left play is found as it last stood."""
    filters: tuple[Filter, ...] = ()
    picking: Literal["all", "choice", "optional-choice", "random", "first"] = "all"
    count: int = 1
    hidden: bool = False
    """Whether a player must look through the source before choosing from it."""
    fixed: bool = False
    """Whether even an encounter card's lasting effect keeps to the cards that this meant at first."""

    # Looking up

    def pieces(self, s: State, use: Use) -> list[Piece]:
        found = list(self.source(s, use))
        for test in self.filters:
            found = [piece for piece in found if test(s, use, piece)]
        return found

    def ids(self, s: State, use: Use) -> tuple[int, ...]:
        return tuple([piece.id for piece in self.pieces(s, use)])

    def exist(self, s: State, use: Use) -> bool:
        for piece in self.source(s, use):
            for test in self.filters:
                if not test(s, use, piece):
                    break
            else:
                return True
        return False

    def suffice(self, s: State, use: Use) -> bool:
        return len(self.pieces(s, use)) >= self.count

    def include(self, s: State, use: Use, card: int) -> bool:
        piece = self.member(s, use, card)
        if piece is None:
            return False
        for test in self.filters:  # noqa: SIM110 (a hot path, where a generator costs more than the tests)
            if not test(s, use, piece):
                return False
        return True

    def select(self, g: Play, use: Use, purpose: Purpose) -> tuple[int, ...]:
        """The cards meant, asking the ability's player if it is a choice."""
        if self.picking in ("all", "random", "first"):
            return g.step("select", self._without_asking, (use,))
        if self.hidden:
            leaf_through(g, use.seat, g.step("source", self._whole_source, (use,)))
        chosen: tuple[int, ...] = ()
        pose = partial(ask_card, self.ids, purpose, self.picking == "optional-choice")
        while len(chosen) < self.count and (card := g.ask("card", pose, (use, chosen)).card) != NOTHING:
            chosen += (card,)
        return chosen

    def _whole_source(self, s: State, use: Use) -> tuple[int, ...]:
        return tuple([piece.id for piece in self.source(s, use)])

    def _without_asking(self, s: State, use: Use) -> tuple[int, ...]:
        cards = list(self.ids(s, use))
        if self.picking == "random":
            permute(s, cards)
        return tuple(cards if self.picking == "all" else cards[: self.count])

    # Narrowing

    def where(self, test: Filter) -> Self:
        return replace(self, filters=(*self.filters, test))

    def chosen(self) -> Self:
        return replace(self, picking="choice")

    def __or__(self, other: "Cards") -> "Cards":
        def source(s: State, use: Use) -> list[Piece]:
            return self.pieces(s, use) + [p for p in other.pieces(s, use) if not self.include(s, use, p.id)]

        def member(s: State, use: Use, card: int) -> Piece | None:
            return next((side.member(s, use, card) for side in (self, other) if side.include(s, use, card)), None)

        return Cards(source, member, hidden=self.hidden or other.hidden)

    def of_type(self, card_type: str) -> Self:
        return self.where(lambda s, use, piece: piece.type == card_type)

    def named(self, name: str) -> Self:
        return self.where(lambda s, use, piece: FACES[piece.code].facts.name == name)

    def with_trait(self, trait: str) -> Self:
        return self.where(lambda s, use, piece: has_trait(s, piece, trait))

    def with_keyword(self, keyword: str) -> Self:
        return self.where(lambda s, use, piece: has_keyword(s, piece, keyword))

    def of_sphere(self, *spheres: str) -> Self:
        def test(s: State, use: Use, piece: Piece) -> bool:
            return FACES[piece.code].sphere in spheres or (
                piece.zone != "off-table" and any(has_sphere(s, piece, sphere) for sphere in spheres)
            )

        return self.where(test)

    def among(self, others: "Cards") -> Self:
        return self.where(lambda s, use, piece: others.include(s, use, piece.id))

    def other_than(self, others: "Cards") -> Self:
        return self.where(lambda s, use, piece: not others.include(s, use, piece.id))

    def controlled_by(self, players: Players) -> Self:
        return self.where(lambda s, use, piece: piece.controller in players.seats(s, use))

    def engaged_with(self, players: Players) -> Self:
        return self.engaged.where(lambda s, use, piece: piece.area in players.seats(s, use))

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
        return self._in("engaged")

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


def some(count: int, cards: Cards) -> Cards:
    """That many, chosen by the ability's player; as many as there are, if fewer."""
    return replace(cards, picking="choice", count=count)


def up_to_one(cards: Cards) -> Cards:
    return replace(cards, picking="optional-choice")


def at_random(count: int, cards: Cards) -> Cards:
    return replace(cards, picking="random", count=count)


def topmost(cards: Cards) -> Cards:
    return replace(cards, picking="first")
