"""Committing to the quest, and travelling."""

from collections.abc import Sequence
from typing import Final

from westmarch.games.lcg.bot import purse, skirmish, values
from westmarch.games.lcg.bot.cards import Card, known
from westmarch.games.lcg.bot.engagement import engagement_worth
from westmarch.games.lcg.bot.forecast import Forecast, forecast
from westmarch.games.lcg.bot.options import best, best_of, offered
from westmarch.games.lcg.bot.situation import Situation
from westmarch.kernel.records import Decision, Option

_LUCK: Final = ((-1.3, 0.3), (0.0, 0.4), (1.3, 0.3))
"""Standard deviations from the expected threat, each with its weight."""
PARTNERS_SHARE: Final = 0.6
"""How much of their willpower the players who commit later are counted on for."""
EXPOSURE: Final = 0.01
"""The chance that staging wounds a given quester in a way that no hint describes."""
EXPLORING: Final = 0.7
"""A point of progress on the active location."""
BLOCKED: Final = 0.6
"""The share of its worth that progress keeps while an enemy holds the stage back."""
TRAVEL_RELIEF: Final = 2.0
"""For each point of threat that travelling takes out of the staging area."""
IDLE: Final = 0.85
"""The chance that a character who stays behind need not fight."""
REVEAL: Final = 3.0
"""The cost of one more encounter card."""
HASTE: Final = 1.2
"""How much more progress is worth for each other player, whose threat rises too as rounds go by."""
SCOUTING: Final = 1.0
"""Of knowing all that the next staging will reveal."""
OPEN_ROAD: Final = 0.6
"""For each point of threat that can be travelled to once the active location is explored."""
GRANT: Final = 0.5
"""The weight of what a resource gained by questing would buy."""
LENGTH: Final = 0.4
"""The cost of each quest point of a location travelled to."""
DROUGHT: Final = 1.2
"""For each enemy to be fought, the cost of travelling where no card can be drawn."""
RANDOM_DISCARDS: Final = 2.5
"""The cost of discarding at random to travel, in cards of average worth."""


class Stakes:
    """What each outcome of this round's quest is worth."""

    def __init__(self, s: Situation) -> None:
        self._s = s
        self._expected: dict[float, float] = {}
        self._location = sum(max(0, location.health) for location in known(s.table.active))
        self._stage = 0 if s.quest is None else max(0, s.quest.health)
        blocked = any(s.is_quarry(enemy) for enemy in s.enemies)
        haste = 1 + HASTE * (len(s.sides) - 1)
        self._rate = haste * values.PROGRESS * (BLOCKED if blocked else 1.0)
        self._prize = values.VICTORY if s.is_last_stage and self._stage and not blocked else 0.0
        self._exploring = haste * EXPLORING + s.stage.victory_point / 2
        laid = [card for staged in s.staging for card in (staged, *staged.attachments)]
        exposed = any(card.face.type == "Objective" for card in laid)
        self._toll = sum([card.hint.failure_toll for card in s.staging]) if exposed else 0.0
        staged = [card.threat for card in s.staging if card.face.type == "Location"]
        self._road = OPEN_ROAD * max(staged, default=0) if self._location else 0.0
        if not s.can_draw:
            self._road += sum([values.draw_worth(side, 2) for side in s.sides])
        if s.stage.caution and self._stage:
            self._prize -= s.stage.caution * sum([len(side.engaged) for side in s.sides])
        if s.stage.dead_end:
            self._rate = self._prize = 0.0
        elif s.is_short_of_cures:
            self._rate, self._prize = 0.0, -values.VICTORY
        if has_prisoner(s) and s.quest is not None and s.quest.serves("rescue"):
            self._stage = max(self._stage, 1)

    def worth(self, margin: float) -> float:
        """Of this much more willpower than threat."""
        if margin < 0 and self._s.stage.must_succeed:
            return -values.DEFEAT * min(1.0, -margin)
        if margin < 0:
            threat = sum([values.threat_cost(self._s, side, -margin) for side in self._s.sides])
            return -threat - self._toll * min(1.0, -margin)
        onward = max(0.0, margin - self._location)
        worth = self._exploring * min(margin, self._location) + self._rate * min(onward, self._stage)
        worth += self._road * min(1.0, max(0.0, margin - self._location + 1))
        return worth + self._prize * min(1.0, max(0.0, onward - self._stage + 1))

    def expected(self, margin: float, coming: Forecast) -> float:
        if margin not in self._expected:
            outcomes = [weight * self.worth(margin - coming.threat - luck * coming.spread) for luck, weight in _LUCK]
            self._expected[margin] = sum(outcomes)
        return self._expected[margin]


def has_prisoner(s: Situation) -> bool:
    return any(hero.face_down for player in s.table.players for hero in player.heroes)


def margin(s: Situation) -> int:
    return s.table.willpower - s.table.staging_threat.value


def boost_worth(s: Situation, willpower: int) -> float:
    """Once staging is over."""
    stakes = Stakes(s)
    return stakes.worth(margin(s) + willpower) - stakes.worth(margin(s))


def commit(s: Situation, decision: Decision) -> Option:
    """The character who adds most to the quest for what the fight loses by it, for as long as one gains."""
    picked = {option.card for option in decision.picked}
    home = [card for card in s.me.ready if card.id not in picked or _readies_again(card)]
    home = [card.winded() if card.second_wind and card.id in picked else card for card in home]
    if _has_sneaked_an_ally_in(s):
        home = skirmish.without(home, s.me.characters[-1])
    leader = next((card for card in home if card.serves("rally")), None) if len(s.me.ready) + len(picked) > 3 else None
    bonus = 0 if leader is None else 1
    if leader is not None:
        home = skirmish.without(home, leader)
    rests = _road_readies(s)
    spent = [card for card in s.me.ready if card.id in picked and not _readies_again(card)]

    def left(*leaving: Card) -> list[Card]:
        staying = [card for card in home if card not in leaving]
        if rests and (spent or leaving):
            staying.append(max([*spent, *leaving], key=lambda card: card.attack + card.defense))
        return staying

    stakes, coming = Stakes(s), forecast(s)
    lead = margin(s) + bonus * len(picked) + _willpower_to_come(s)
    rearguard = _Rearguard(s, coming)
    questing, fighting = stakes.expected(lead, coming), rearguard.worth(left())
    exposure = EXPOSURE + coming.sweep_chance * (skirmish.CANCELLED if s.me.can_play("cancel") else 1.0)
    questers = [card for card in s.characters if card.view.committed or card.id in picked]
    stabbed = min([values.wound_cost(card, coming.stab) for card in questers], default=None)
    granted = _grant_worth(s, questers)
    weighed = []
    for option, card in offered(s, decision):
        willpower = card.willpower + bonus
        if (leader is not None and card.id == leader.id) or not (willpower or card.hint.questing > 0):
            continue
        gain = stakes.expected(lead + willpower, coming) - questing + card.hint.questing
        if card.is_hero:
            gain += GRANT * (_grant_worth(s, [card, *questers]) - granted)
        stab = values.wound_cost(card, coming.stab)
        loss = coming.stab_chance * (_first_stab(s, coming, stab) if stabbed is None else min(0.0, stab - stabbed))
        if not _readies_again(card):
            loss += exposure * values.wound_cost(card, 1)
            loss += max(fighting - rearguard.worth(left(card)), _idle_worth(s, card))
        elif card.second_wind:
            loss += fighting - rearguard.worth(skirmish.after_acting(left(), card))
        if gain > loss:
            weighed.append((gain / (max(loss, 0.0) + 0.2 + 0.1 * (card.attack + card.defense)), option))
    return best_of(decision, weighed, 0.0)


def _grant_worth(s: Situation, questers: Sequence[Card]) -> float:
    """Of the resource that one of these hands to a hero among them."""
    if not any(card.hint.income for card in questers):
        return 0.0
    return max([purse.need(s, hero) for hero in questers if hero.is_hero], default=0.0)


def _road_readies(s: Situation) -> bool:
    return not s.table.active and s.table.first_player == s.seat and any(card.hint.readies for card in s.staging)


def _first_stab(s: Situation, coming: Forecast, own: float) -> float:
    """The first quester answers for the wound, unless another could follow to take it for less."""
    followers = [values.wound_cost(card, coming.stab) for card in s.me.ready if card.willpower]
    return (own + min(followers, default=own)) / 2


def _has_sneaked_an_ally_in(s: Situation) -> bool:
    """Then the newest ally leaves before the fight."""
    return s.me.characters[-1].hint.fleeting and any(card.serves("sneak") for card in known(s.me.view.discard[-1:]))


def _readies_again(character: Card) -> bool:
    if any(card.hint.questing > 0 and card.hint.host == "quester" for card in character.attachments):
        return True
    return character.second_wind or (character.serves("ready-self") and character.view.resources > 0)


def _idle_worth(s: Situation, character: Card) -> float:
    """Of the ability that a character can still use if it stays behind and need not fight."""
    draws = [use.amount for use in character.hint.uses if use.role == "draw" and character.hint.price == "exhaust"]
    scouting = SCOUTING * (character.serves("scout") and len(s.sides) == 1)
    return IDLE * (values.draw_worth(s.me, sum(draws) * s.can_draw) + scouting) + s.stage.reserve * character.willpower


def _willpower_to_come(s: Situation) -> float:
    later = s.sides[s.sides.index(s.me) + 1 :]
    return PARTNERS_SHARE * sum(card.willpower for side in later for card in side.ready)


class _Rearguard:
    """The fights that those who stay behind may have: the certain one, one by choice, and one that staging brings."""

    def __init__(self, s: Situation, coming: Forecast) -> None:
        self._s = s
        self._foes = skirmish.expected_foes(s, s.me)
        self._chance = coming.enemy_chance
        self._surprise = None if coming.enemy is None else skirmish.foe(s, coming.enemy, arriving=True)
        if s.stage.no_engagement_checks:
            self._chance /= 2
        worths = {enemy: engagement_worth(s, enemy, self._foes, s.me.ready) for enemy in s.staged_enemies}
        self._prey = max((enemy for enemy in worths if worths[enemy] > 0), key=worths.__getitem__, default=None)

    def worth(self, home: Sequence[Card]) -> float:
        s = self._s
        calm = skirmish.outlook(s, s.me, self._foes, home)
        hunt = 0.0 if self._prey is None else max(0.0, engagement_worth(s, self._prey, self._foes, home))
        if self._surprise is None:
            return calm + hunt
        surprised = skirmish.outlook(s, s.me, [*self._foes, self._surprise], home)
        return self._chance * surprised + (1 - self._chance) * calm + (1 - self._chance / 2) * hunt


def travel(s: Situation, decision: Decision) -> Option:
    def worth(location: Card) -> float:
        guarded = values.QUARRY * any(card.face.type == "Objective" for card in location.attachments)
        worth = TRAVEL_RELIEF * location.threat - LENGTH * location.health + location.hint.worth + guarded
        worth += s.stage.victory_point * (location.face.victory or 0)
        if location.hint.bars_draws:  # enemies keep at home those who would explore it
            worth -= DROUGHT * len(skirmish.expected_foes(s, s.me))
        if location.hint.price == "exhaust":
            heroes = [card for card in s.me.ready if card.is_hero]
            worth -= min((skirmish.presence_worth(s, s.me, [hero]) for hero in heroes), default=0.0)
        elif location.hint.price == "reveal":
            worth -= REVEAL + len(skirmish.expected_foes(s, s.me))
        elif location.hint.price == "discard":
            worth -= RANDOM_DISCARDS * sum(values.hand_worth(s, card) for card in s.me.hand) / max(1, len(s.me.hand))
        return worth

    return best(s, decision, worth, 0.0)
