"""Which cards an ability means: `characters.yours.exhausted`, `one(enemies.staged)`, `THIS`."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, Self

from msgspec.structs import replace as amend

from westmarch.games.lcg.catalogue import Facts
from westmarch.games.lcg.rules.drawing import leaf_through
from westmarch.games.lcg.rules.faces import FACES, Play
from westmarch.games.lcg.rules.force import IMMUNE, is_blank, is_immune
from westmarch.games.lcg.rules.places import piece_or_card, stand_in
from westmarch.games.lcg.rules.removal import is_unclaimed_objective
from westmarch.games.lcg.rules.seats import counts_as_engaged, is_engaged_with_any, living
from westmarch.games.lcg.rules.values import has_keyword, has_sphere, has_trait
from westmarch.games.lcg.state import IN_PLAY, Piece, State, Use
from westmarch.games.lcg.terms import Purpose
from westmarch.games.lcg.vocabulary.amounts import ALL, Amount, Condition, Number, value_of
from westmarch.games.lcg.vocabulary.choices import ask_card
from westmarch.games.lcg.vocabulary.whom import Players
from westmarch.kernel.randomness import permute
from westmarch.kernel.records import NOBODY, NOTHING, Decision

Filter = Callable[[State, Use, Piece], bool]


@dataclass(frozen=True, slots=True)
class Cards:
    """A description of cards, looked up afresh each time. Every method narrows it, and returns a new one."""

    source: Callable[[State, Use], Collection[int]]
    """The cards to look among. NOTHING may stand there for a pronoun that means no card."""
    member: Callable[[State, Use, int], Piece | None] | None = None
    """Finds one given card, where that is more than its being in the source: as it last stood, if it has just left."""
    types: frozenset[str] | None = None
    zones: frozenset[str] | None = None
    """The two commonest filters are data, which is quicker to test. None admits any."""
    filters: tuple[Filter, ...] = ()
    picking: Literal["all", "choice", "optional-choice", "random", "first"] = "all"
    count: Callable[[State, Use], int] | None = None
    """How many are picked, if not one."""
    hidden: bool = False
    """Whether a player must look through the source before choosing from it."""
    fixed: bool = False
    """Whether even an encounter card's lasting effect keeps to the cards that this meant at first."""
    is_local: bool = False
    """Whether it can only mean the ability's own card, or the one that bears it."""
    spares_immune: bool = False
    first_player_picks: bool = False

    # Looking up

    def pieces(self, s: State, use: Use) -> list[Piece]:
        return self._sift(s, use, self.source(s, use), ALL)

    def ids(self, s: State, use: Use) -> tuple[int, ...]:
        return tuple([piece.id for piece in self._sift(s, use, self.source(s, use), ALL)])

    def exist(self, s: State, use: Use) -> bool:
        return bool(self._sift(s, use, self.source(s, use), 1))

    def may_exist(self, s: State, use: Use) -> bool:
        """As far as a player can tell: what is offered must not tell what a deck holds."""
        return bool(self.source(s, use)) if self.hidden else self.exist(s, use)

    def suffice(self, s: State, use: Use) -> bool:
        return len(self.pieces(s, use)) >= (1 if self.picking == "optional-choice" else self._how_many(s, use))

    def include(self, s: State, use: Use, card: int) -> bool:
        if self.member is None:
            return card in self.source(s, use) and bool(self._sift(s, use, (card,), 1))
        piece = self.member(s, use, card)
        return piece is not None and bool(self._sift(s, use, (card,), 1, piece))

    def _sift(self, s: State, use: Use, cards: Iterable[int], most: int, member: Piece | None = None) -> list[Piece]:
        """The first so many of the cards that fit. `member` is how a lone card stands, if that is known."""
        found: list[Piece] = []
        table, types, zones = s.pieces, self.types, self.zones
        for card in cards:
            piece = member or table.get(card)
            if piece is None:
                if card == NOTHING or (types is not None and FACES[s.codes[card]].type not in types):
                    continue
                piece = stand_in(s, card)
            if (types is not None and piece.type not in types) or (zones is not None and piece.zone not in zones):
                continue
            for test in self.filters:
                if not test(s, use, piece):
                    break
            else:
                if not (self.spares_immune and IMMUNE in s.in_force and is_immune(s, card, use.card)):
                    found.append(piece)
                    if len(found) == most:
                        break
        return found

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
        return tuple(self.source(s, use))

    def _without_asking(self, s: State, use: Use) -> tuple[int, ...]:
        if self.picking == "all":
            return self.ids(s, use)
        cards = list(self.ids(s, use))
        if self.picking == "random":
            permute(s, cards)
        return tuple(cards[: self._how_many(s, use)])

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
        def source(s: State, use: Use) -> list[int]:
            return [*self.ids(s, use), *[card for card in other.ids(s, use) if not self.include(s, use, card)]]

        def member(s: State, use: Use, card: int) -> Piece | None:
            for side in (self, other):
                if side.include(s, use, card):
                    return piece_or_card(s, card) if side.member is None else side.member(s, use, card)
            return None

        return Cards(source, member, hidden=self.hidden or other.hidden)

    def of_type(self, *types: str) -> Self:
        return replace(self, types=frozenset(types) if self.types is None else self.types.intersection(types))

    def named(self, name: str) -> Self:
        return self.where(lambda s, use, piece: FACES[piece.code].facts.name == name)

    def with_trait(self, *traits: str) -> Self:
        """Any of them."""

        def test(s: State, use: Use, piece: Piece) -> bool:
            for trait in traits:
                if has_trait(s, piece, trait):
                    return True
            return False

        return self.where(test)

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
        return self.where(lambda s, use, piece: is_engaged_with_any(s, piece, players.seats(s, use)))

    def owned_by(self, players: Players) -> Self:
        return self.where(lambda s, use, piece: s.pools[piece.id] in players.seats(s, use))

    def bearing(self, attachments: "Cards") -> Self:
        return self.where(lambda s, use, piece: any(attachments.include(s, use, card) for card in piece.attachments))

    def attached_to(self, hosts: "Cards") -> Self:
        return self.where(lambda s, use, piece: piece.host != NOTHING and hosts.include(s, use, piece.host))

    def in_zones(self, zones: Iterable[str]) -> Self:
        return replace(self, zones=frozenset(zones) if self.zones is None else self.zones.intersection(zones))

    @property
    def yours(self) -> Self:
        return self.where(lambda s, use, piece: piece.controller == use.seat)

    @property
    def in_play(self) -> Self:
        return self.in_zones(IN_PLAY)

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
        return self.where(lambda s, use, piece: piece.zone == "engaged" or is_engaged_with_any(s, piece, living(s)))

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
        return self.in_zones(["active"])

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
