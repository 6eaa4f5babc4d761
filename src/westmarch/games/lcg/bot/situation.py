"""The table, sorted for the questions that the bot asks of it."""

from collections.abc import Iterator
from functools import cache, cached_property

from westmarch.games.lcg import catalogue
from westmarch.games.lcg.bot.cards import Card, known, printed
from westmarch.games.lcg.hinting import Hint, Role
from westmarch.games.lcg.view_types import CardView, LcgTable, PlayerView
from westmarch.kernel.records import NOTHING


class Side:
    """One player's cards."""

    def __init__(self, view: PlayerView, staging: tuple[CardView, ...]) -> None:
        self.view = view
        self.seat = view.seat
        self.threat = view.threat
        self.heroes = known(hero for hero in view.heroes if not hero.face_down)
        self.characters = self.heroes + known(view.allies)
        self.ready = [card for card in self.characters if not card.view.exhausted]
        self.engaged = known([*view.engaged, *[enemy for enemy in staging if view.seat in enemy.counts_as_engaged]])

    @cached_property
    def hand(self) -> list[Card]:
        return known(self.view.hand)

    def payers(self, card: Card) -> list[Card]:
        return [hero for hero in self.heroes if card.face.sphere in (None, "Neutral", *hero.view.spheres)]

    def can_play(self, role: Role) -> bool:
        """Whether it holds an event of this role, and the resources for it."""
        events = [card for card in self.hand if card.face.type == "Event" and card.serves(role)]
        return any(self.payers(card) and self.funds_for(card) >= card.cost for card in events)

    def funds_for(self, card: Card) -> int:
        return sum(hero.view.resources for hero in self.payers(card))


@cache
def _last_stage(scenario: str) -> int | None:
    return printed(catalogue.scenarios()[scenario].quest_cards[-1]).face.stage


class Situation:
    """Made for one decision, and dropped after it."""

    def __init__(self, table: LcgTable, seat: int) -> None:
        self.table = table
        self.seat = seat
        self.blows: dict[tuple[int, int, int], float] = {}
        """What `skirmish` has found an attack to cost: by enemy, strength, and defender or (negated) seat."""
        self.needs: dict[tuple[int, int], float] = {}
        self.awaited: dict[int, float] = {}
        """What `purse` has found: of each hero's resources, and of each card in hand."""

    @cached_property
    def me(self) -> Side:
        return Side(self.table.players[self.seat], self.table.staging)

    @cached_property
    def sides(self) -> list[Side]:
        """The living players at this staging area, in turn order."""
        away = [seat for party in self.table.elsewhere for seat in party.seats]
        players, first = self.table.players, self.table.first_player
        living = [
            player for player in players[first:] + players[:first] if not player.eliminated and player.seat not in away
        ]
        return [self.me if player.seat == self.seat else Side(player, self.table.staging) for player in living]

    @cached_property
    def staging(self) -> list[Card]:
        return known(self.table.staging)

    @cached_property
    def staged_enemies(self) -> list[Card]:
        return [card for card in self.staging if card.face.type == "Enemy"]

    @cached_property
    def enemies(self) -> list[Card]:
        return self.staged_enemies + [enemy for side in self.sides for enemy in side.engaged]

    @cached_property
    def encountered(self) -> tuple[str, ...]:
        """The codes of the encounter cards that are known to be out of their deck."""
        table = self.table
        seen = [*table.encounter_discard, *table.victory_display, *table.staging, *table.active, *table.set_aside]
        seen += [enemy for player in table.players for enemy in player.engaged]
        return tuple(sorted([view.code for view in seen if view.code is not None]))

    @cached_property
    def can_cancel_shadow(self) -> bool:
        return self.me.can_play("cancel-shadow")

    @cached_property
    def can_draw(self) -> bool:
        return not any(location.hint.bars_draws for location in known(self.table.active))

    @cached_property
    def quest(self) -> Card | None:
        return None if self.table.quest is None else Card(self.table.quest)

    @cached_property
    def stage(self) -> Hint:
        return Hint() if self.quest is None else self.quest.hint

    @cached_property
    def is_last_stage(self) -> bool:
        return self.quest is not None and self.quest.face.stage == _last_stage(self.table.scenario)

    @cached_property
    def characters(self) -> list[Card]:
        return [character for side in self.sides for character in side.characters]

    @cached_property
    def claimed(self) -> list[Card]:
        return [card for bearer in self.characters for card in bearer.attachments if card.face.type == "Objective"]

    @cached_property
    def is_short_of_cures(self) -> bool:
        wounds = sum(character.view.damage for character in self.characters if character.hint.precious)
        return self.stage.cure > 0 and self.stage.cure * len(self.claimed) < wounds

    def is_quarry(self, enemy: Card) -> bool:
        return self.stage.rout or any(word == enemy.face.name.en or enemy.has(word) for word in self.stage.quarry)

    def side(self, seat: int | None) -> Side:
        return next((side for side in self.sides if side.seat == seat), self.me)

    def side_facing(self, enemy: Card) -> Side | None:
        return next(
            (side for side in (self.me, *self.sides) if any(card.id == enemy.id for card in side.engaged)), None
        )

    def card(self, card_id: int) -> Card:
        return self._own.get(card_id) or Card(self._views[card_id])

    def sees(self, card_id: int) -> bool:
        return card_id != NOTHING and (card_id in self._own or card_id in self._views)

    def bearer(self, card: Card) -> Card:
        """The character that the card is attached to, or else the card itself."""
        return next((c for c in self.characters if any(worn.id == card.id for worn in c.view.attachments)), card)

    @cached_property
    def _own(self) -> dict[int, Card]:
        return {card.id: card for card in self.me.characters}

    @cached_property
    def _views(self) -> dict[int, CardView]:
        return {view.id: view for view in self._everything() if view.code is not None}

    def _everything(self) -> Iterator[CardView]:
        table = self.table
        yield from table.offered + table.encounter_discard + table.victory_display + table.encounter_deck.known
        laid = (
            table.staging + table.active + table.resolving + table.set_aside + ((table.quest,) if table.quest else ())
        )
        for player in table.players:
            yield from player.hand + player.discard + player.deck.known
            laid += player.heroes + player.allies + player.engaged + player.deck.attachments
        for view in laid:
            yield view
            yield from view.attachments + view.shadows
