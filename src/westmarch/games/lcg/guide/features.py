"""The numbers by which a position of the Card Game is judged, once planning is over. Totals are for each seat."""

from collections import defaultdict
from math import exp, sqrt
from typing import Final

from westmarch.games.lcg.bot import values
from westmarch.games.lcg.bot.cards import Card
from westmarch.games.lcg.bot.situation import Side, Situation
from westmarch.games.lcg.rules.parties import as_played_by
from westmarch.games.lcg.state import THREAT_LIMIT, State
from westmarch.games.lcg.view import bare_table
from westmarch.games.lcg.view_types import CardView
from westmarch.games.protocol import Feature

FEATURES: Final = (
    Feature("players", 1, "heroes"),
    Feature("heroes", 1, "heroes"),
    Feature("heroes' willpower", 1, "heroes"),
    Feature("heroes' health", 1, "heroes"),
    Feature("heroes' frailty", -1, "heroes"),
    Feature("frailty of whoever must live", -1, "heroes"),
    Feature("threat", -1, "threat"),
    Feature("threat past 30", -1, "threat"),
    Feature("threat past 35", -1, "threat"),
    Feature("threat past 43", -1, "threat"),
    Feature("willpower", 1, "forces"),
    Feature("attack", 1, "forces"),
    Feature("best defence", 1, "forces"),
    Feature("characters", 1, "forces"),
    Feature("allies' health", 1, "forces"),
    Feature("allies' abilities", 1, "forces"),
    Feature("attachments", 1, "forces"),
    Feature("income", 1, "forces"),
    Feature("exhausted characters", -1, "forces"),
    Feature("guests in play", 1, "forces"),
    Feature("conditions", -1, "forces"),
    Feature("resources", 1, "means"),
    Feature("resources that the hand can use", 1, "means"),
    Feature("cards in hand", 1, "means"),
    Feature("worth of the hand", 1, "means"),
    Feature("cancels ready", 1, "means"),
    Feature("guests in hand", 1, "means"),
    Feature("guests to sneak in", 1, "means"),
    Feature("engaged enemies", -1, "enemies"),
    Feature("engaged attack", -1, "enemies"),
    Feature("engaged menace", -1, "enemies"),
    Feature("engaged health", -1, "enemies"),
    Feature("strongest engaged", -1, "enemies"),
    Feature("attackers without a spare defender", -1, "enemies"),
    Feature("staged enemies", -1, "staging"),
    Feature("staged attack", -1, "staging"),
    Feature("staged health", -1, "staging"),
    Feature("attack about to engage", -1, "enemies"),
    Feature("quarry's health", -1, "quest"),
    Feature("staging threat", -1, "staging"),
    Feature("staged locations' threat", -1, "staging"),
    Feature("willpower short", -1, "staging"),
    Feature("active location's points", -1, "quest"),
    Feature("stage's points", -1, "quest"),
    Feature("objectives claimed", 1, "quest"),
    Feature("objectives guarded", -1, "quest"),
    Feature("victory points", 1, "quest"),
)

Totals = defaultdict[str, float]


def measure(state: State) -> list[float]:
    totals: Totals = defaultdict(float)
    for s in [state, *[as_played_by(state, party) for party in state.apart]]:
        seats = [seat for seat, player in enumerate(s.players) if not player.eliminated and not player.away]
        if not seats:
            continue
        table = bare_table(s, seats[0], None)
        for seat in seats:
            table.players[seat].hand = tuple([CardView(card, s.codes[card]) for card in s.players[seat].hand])
        for seat in seats:
            mine = Situation(table, seat)
            _add_forces(totals, mine, mine.me)
            _add_means(totals, mine, mine.me)
            _add_foes(totals, mine, mine.me)
        _add_quest(totals, Situation(table, seats[0]), len(seats))
    totals["threat"] += THREAT_LIMIT * sum([player.eliminated for player in state.players])
    return [totals[feature.name] / state.seats for feature in FEATURES]


def _add_forces(totals: Totals, s: Situation, side: Side) -> None:
    staying = [card for card in side.characters if not card.hint.fleeting]
    allies = [card for card in staying if not card.is_hero]
    worn = [card for bearer in staying for card in bearer.attachments]
    totals["players"] += 1
    totals["heroes"] += len(side.heroes)
    totals["heroes' willpower"] += sum([hero.willpower for hero in side.heroes])
    totals["heroes' health"] += sum([hero.health for hero in side.heroes])
    totals["heroes' frailty"] += sum([_frailty(hero) for hero in side.heroes]) + max(0, 3 - len(side.heroes))
    totals["frailty of whoever must live"] += sum([_frailty(card) for card in staying if card.hint.precious])
    totals["threat"] += side.threat
    for mark in (30, 35, 43):
        totals[f"threat past {mark}"] += max(0, side.threat - mark + 2)
    totals["willpower"] += _tapering(sum([card.willpower for card in staying]))
    totals["attack"] += _tapering(sum([card.attack for card in staying]))
    totals["best defence"] += max([card.defense + card.health / 2 for card in staying], default=0.0)
    totals["characters"] += _tapering(len(staying))
    totals["allies' health"] += _tapering(sum([ally.health + ally.defense for ally in allies]))
    totals["allies' abilities"] += sum([ally.hint.worth for ally in allies])
    totals["attachments"] += _tapering(sum([values.attachment_worth(card) for card in worn if card.is_players]))
    totals["income"] += any(card.is_players and card.hint.host == "spender" for card in worn)
    totals["exhausted characters"] += len([card for card in staying if card.view.exhausted])
    totals["guests in play"] += len(side.characters) - len(staying)
    totals["conditions"] += len([card for card in worn if card.face.type == "Treachery"])


def _add_means(totals: Totals, s: Situation, side: Side) -> None:
    hand = [card for card in side.hand if side.payers(card) and not values.is_spare(s, card)]
    resources = sum([hero.view.resources for hero in side.heroes])
    usable = sum([min(hero.view.resources, _wanted_of(side, hero, hand)) for hero in side.heroes])
    guests = len([card for card in hand if card.hint.fleeting])
    totals["resources"] += _tapering(resources)
    totals["resources that the hand can use"] += _tapering(min(usable, sum([card.cost for card in hand])))
    totals["cards in hand"] += _tapering(len(side.hand))
    totals["worth of the hand"] += _tapering(sum([_held_worth(card) for card in hand]))
    totals["cancels ready"] += side.can_play("cancel") + side.can_play("cancel-shadow") / 2
    totals["guests in hand"] += guests
    totals["guests to sneak in"] += len([card for card in hand if card.serves("sneak")]) if guests else 0


def _add_foes(totals: Totals, s: Situation, side: Side) -> None:
    foes = [enemy for enemy in side.engaged if not values.is_pacified(enemy)]
    totals["engaged enemies"] += len(foes)
    totals["engaged attack"] += sum([enemy.attack for enemy in foes])
    totals["engaged menace"] += sum([enemy.attack * (enemy.health + enemy.defense) for enemy in foes])
    totals["engaged health"] += sum([enemy.health for enemy in side.engaged])
    totals["strongest engaged"] += max([enemy.attack for enemy in foes], default=0)
    totals["attackers without a spare defender"] += max(0, len(foes) + 2 - len(side.ready))


def _add_quest(totals: Totals, s: Situation, players: int) -> None:
    """What all share counts once for each player, and what grows with their number only once."""
    staged, threat = s.staged_enemies, s.table.staging_threat.value
    boldest = 0 if s.stage.no_engagement_checks else max([side.threat for side in s.sides])
    totals["staged enemies"] += len(staged)
    totals["staged attack"] += sum([enemy.attack for enemy in staged])
    totals["staged health"] += sum([enemy.health + enemy.defense for enemy in staged])
    totals["attack about to engage"] += sum([e.attack**2 / (1 + max(0, e.engagement - boldest)) for e in staged])
    totals["quarry's health"] += sum([enemy.health + enemy.defense for enemy in s.enemies if s.is_quarry(enemy)])
    totals["staging threat"] += threat
    totals["staged locations' threat"] += sum([card.threat for card in s.staging if card.face.type == "Location"])
    totals["willpower short"] += max(
        0, threat + 4 * players - sum([card.willpower for side in s.sides for card in side.ready])
    )
    totals["active location's points"] += sum([max(0, Card(view).health) for view in s.table.active if view.code])
    if s.quest is not None and not s.stage.dead_end:
        totals["stage's points"] += max(0, s.quest.health)
    guards = [*s.staging, *s.enemies[len(staged) :]]
    totals["objectives claimed"] += players * len(s.claimed)
    totals["objectives guarded"] += len([1 for g in guards for card in g.attachments if card.face.type == "Objective"])
    totals["victory points"] += s.stage.victory_point * s.table.victory_points


def _frailty(character: Card) -> float:
    return exp((1 - character.health) * 0.7)


def _wanted_of(side: Side, hero: Card, hand: list[Card]) -> int:
    return sum([card.cost for card in hand if hero in side.payers(card)])


def _held_worth(card: Card) -> float:
    if card.face.type == "Event":
        return 1.5 + 2 * card.hint.worth if card.hint.uses else 0.0
    return values.ally_worth(card) if card.face.type == "Ally" else values.attachment_worth(card)


def _tapering(amount: float) -> float:
    """The tenth of anything is worth less than the first."""
    return sqrt(3 + max(0.0, amount))
