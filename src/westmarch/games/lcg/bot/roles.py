"""What an ability of each role would gain if it were used now. Nothing, at the wrong moment."""

from collections.abc import Callable, Mapping
from typing import Final

from westmarch.games.lcg.bot import encounters, goals, questing, skirmish, values
from westmarch.games.lcg.bot.cards import Card, known, printed
from westmarch.games.lcg.bot.engagement import engagement_worth
from westmarch.games.lcg.bot.occasion import Occasion
from westmarch.games.lcg.bot.situation import Situation
from westmarch.games.lcg.hinting import Role

CERTAIN: Final = 100.0
LAST_RESORT: Final = 9
"""How near the limit threat must be for a remedy that works once."""
LURE_BAR: Final = 1.5
"""An enemy engaged before staging may not be the only one."""
SNEAK_BAR: Final = 3.0
"""What an ally must bring to be worth sneaking in."""


def gain(s: Situation, card: Card, moment: str | None, subject: str = "", extent: int = 0) -> float:
    """Of the best of the card's uses."""
    return max(alternatives(s, card, moment, subject, extent), default=0.0)


def alternatives(s: Situation, card: Card, moment: str | None, subject: str = "", extent: int = 0) -> list[float]:
    gains = []
    for use in card.hint.uses:
        weigh, moments = _ROLES[use.role]
        timely = moment is None or not moments or moment in moments
        gains.append(weigh(s, Occasion(card, use.amount, moment, subject, use.trait, extent)) if timely else 0.0)
    return gains


def is_timely(card: Card, moment: str) -> bool:
    return any(not _ROLES[use.role][1] or moment in _ROLES[use.role][1] for use in card.hint.uses)


def arrival_worth(s: Situation, ally: Card) -> float:
    """Of an ally's entering play, and of its help until the round ends."""
    worth = skirmish.presence_worth(s, s.me, [ally])
    if s.table.phase in ("planning", "quest"):
        worth = max(worth, 0.8 * ally.willpower)
    return worth + (gain(s, ally, None) if ally.hint.on_arrival else 0.0)


def _draw(s: Situation, o: Occasion) -> float:
    if not s.can_draw:
        return 0.0
    return max(values.draw_worth(side, o.amount) for side in ([s.me] if o.card.hint.on_arrival else s.sides))


def _search(s: Situation, o: Occasion) -> float:
    return 2.0 if s.me.funds_for(o.card) >= 3 else 0.0


def _scout(s: Situation, o: Occasion) -> float:
    return 0.0 if s.table.encounter_deck.known else 0.5


def _lower_threat(s: Situation, o: Occasion) -> float:
    return -min(values.threat_cost(s, side, -o.amount) for side in ([s.me] if o.card.hint.on_arrival else s.sides))


def _relapse(s: Situation, o: Occasion) -> float:
    return CERTAIN if s.me.threat >= s.table.threat_limit - LAST_RESORT else 0.0


def _heal(s: Situation, o: Occasion) -> float:
    if o.card.hint.host == "patient":
        return values.healing_worth(s.bearer(o.card), o.amount)
    return 1.5 * max(values.healing_worth(card, o.amount) for side in s.sides for card in side.characters)


def _cleanse(s: Situation, o: Occasion) -> float:
    worn = [card for side in s.sides for hero in side.heroes for card in hero.attachments]
    return max((card.hint.harm for card in worn if card.face.type == "Treachery"), default=0.0)


def _willpower(s: Situation, o: Occasion) -> float:
    if o.card.face.type == "Event" or o.card.id in [held.id for held in s.me.hand]:
        return (
            questing.boost_worth(s, o.amount) if any(c.view.committed and c.has(o.trait) for c in s.characters) else 0.0
        )
    if not s.bearer(o.card).view.committed:
        return 0.0
    return max(questing.boost_worth(s, o.amount), questing.boost_worth(s, 2 * o.amount) / 2)


def _rally(s: Situation, o: Occasion) -> float:
    questers = max(sum(card.view.committed for card in side.characters) for side in s.sides)
    return questing.boost_worth(s, o.amount * questers)


def _muster(s: Situation, o: Occasion) -> float:
    return questing.boost_worth(s, o.amount * sum(card.view.committed and card.has(o.trait) for card in s.characters))


def _explore(s: Situation, o: Occasion) -> float:
    """Worth most if it clears a location out of the staging area before the quest is resolved."""

    def worth(location: Card, staged: bool) -> float:
        placed = questing.EXPLORING * min(o.amount, location.health)
        cleared = staged and location.health <= o.amount
        return placed + location.threat + questing.boost_worth(s, location.threat) if cleared else placed / (1 + staged)

    staged = [worth(card, True) for card in s.staging if card.face.type == "Location" and _open_to(card, o)]
    return max([*staged, *[worth(card, False) for card in known(s.table.active) if _open_to(card, o)]], default=0.0)


def _switch(s: Situation, o: Occasion) -> float:
    staged = max((card.threat + card.hint.worth for card in s.staging if card.face.type == "Location"), default=0.0)
    return staged - sum(card.threat + card.hint.worth + card.view.progress for card in known(s.table.active))


def _open_to(card: Card, o: Occasion) -> bool:
    return not card.view.immune and card.has(o.trait)


def _snipe(s: Situation, o: Occasion) -> float:
    return max((skirmish.harm_worth(s, enemy, o.amount) for enemy in s.staged_enemies), default=0.0)


def _ready(s: Situation, o: Occasion) -> float:
    spent = [(side, card) for side in s.sides for card in side.characters if card.view.exhausted and card.has(o.trait)]
    return max((skirmish.presence_worth(s, side, [card]) for side, card in spent), default=0.0)


def _ready_bearer(s: Situation, o: Occasion) -> float:
    bearer = s.bearer(o.card)
    return skirmish.presence_worth(s, s.me, [bearer]) if bearer.view.exhausted else 0.0


def _shield(s: Situation, o: Occasion) -> float:
    """The subject's own wound is known only by its code, so the weakest of that name is assumed."""
    spared = max((values.wound_cost(c, o.extent) for c in s.characters if c.face.code == o.subject), default=0.0)
    if o.card.hint.price == "threat":
        return spared - values.threat_cost(s, s.me, o.extent - 1)
    return spared - values.wound_cost(o.card, o.extent)


def _spare(s: Situation, o: Occasion) -> float:
    wanted = sum(card.cost for card in s.me.hand if s.me.payers(card))
    is_rich = sum(hero.view.resources for hero in s.me.heroes) > wanted
    return float(o.amount) if is_rich or o.card.hint.price != "resource" else 0.0


def _ignore(card_type: str) -> Callable[[Situation, Occasion], float]:
    def weigh(s: Situation, o: Occasion) -> float:
        return questing.boost_worth(s, max((c.threat for c in s.staging if c.face.type == card_type), default=0))

    return weigh


def _progress(s: Situation, o: Occasion) -> float:
    return 0.0 if skirmish.expected_foes(s, s.me) else values.PROGRESS * o.amount


def _defense(s: Situation, o: Occasion) -> float:
    attack = s.table.attack
    if attack is None or not attack.by_enemy or not attack.characters:
        return 0.0
    defender, damage = s.card(attack.characters[0]), attack.attack - attack.defense
    if not defender.has(o.trait) or (o.card.face.type != "Event" and s.bearer(o.card).id != defender.id):
        return 0.0
    repeats = min(3, len(s.me.hand)) if o.card.hint.price == "discard" else 1
    cost = values.wound_cost(defender, damage)
    return max((cost - values.wound_cost(defender, damage - n * o.amount)) / n for n in range(1, max(1, repeats) + 1))


def _attack(s: Situation, o: Occasion) -> float:
    attack = s.table.attack
    if attack is None or attack.by_enemy or (o.card.face.type == "Ally" and o.card.id not in attack.characters):
        return 0.0
    if not any(s.card(attacker).has(o.trait) for attacker in attack.characters):
        return 0.0
    target, damage = skirmish.foe(s, s.card(attack.enemy)), attack.attack - attack.defense
    if not damage < target.health <= damage + o.amount:
        return 0.0
    return target.menace if s.is_quarry(target.card) else target.menace - skirmish.damage_worth(target, damage) / 2


def _damage(s: Situation, o: Occasion) -> float:
    return max((skirmish.harm_worth(s, enemy, o.amount) for enemy in s.enemies), default=0.0)


def _volley(s: Situation, o: Occasion) -> float:
    return max(sum(skirmish.harm_worth(s, enemy, o.amount) for enemy in side.engaged) for side in s.sides) - 2


def _riposte(s: Situation, o: Occasion) -> float:
    if s.table.attack is None:
        return 0.0
    return skirmish.damage_worth(skirmish.foe(s, s.card(s.table.attack.enemy)), o.amount)


def _strike(s: Situation, o: Occasion) -> float:
    strength = max((card.attack for card in s.me.ready if not card.view.immune), default=0)
    doomed = [enemy for enemy in s.me.engaged if enemy.health + enemy.defense <= strength]
    return max((1 + skirmish.respite_worth(s, s.me, [enemy]) for enemy in doomed), default=0.0)


def _stop_attack(s: Situation, o: Occasion) -> float:
    return max((skirmish.respite_worth(s, side, [enemy]) for side in s.sides for enemy in side.engaged), default=0.0)


def _stop_attacks(s: Situation, o: Occasion) -> float:
    return max(skirmish.respite_worth(s, side, side.engaged) for side in s.sides)


def _engage(s: Situation, o: Occasion) -> float:
    return max((lure_worth(s, enemy) for enemy in s.enemies if s.side_facing(enemy) is not s.me), default=0.0)


def lure_worth(s: Situation, enemy: Card) -> float:
    """Of engaging an enemy ahead of the quest."""
    foes = skirmish.expected_foes(s, s.me)
    if any(foe.card.id == enemy.id for foe in foes):
        return 0.5 + enemy.threat
    return engagement_worth(s, enemy, foes, [card for card in s.me.ready if card.attack >= card.willpower]) - LURE_BAR


def _ready_self(s: Situation, o: Occasion) -> float:
    if o.card.hint.price == "nothing":
        return CERTAIN
    return 0.7 + skirmish.presence_worth(s, s.me, [o.card])


def _ready_ally(s: Situation, o: Occasion) -> float:
    spent = [(side, card) for side in s.sides for card in side.characters if card.view.exhausted and not card.is_hero]
    return max((skirmish.presence_worth(s, side, [ally]) for side, ally in spent), default=0.0)


def _ready_all(s: Situation, o: Occasion) -> float:
    return sum(
        skirmish.presence_worth(s, side, [c for c in side.characters if c.view.exhausted and c.has(o.trait)])
        for side in s.sides
    )


def _sneak(s: Situation, o: Occasion) -> float:
    present = {card.face.code for side in s.sides for card in side.characters if card.face.unique}
    allies = [card for card in s.me.hand if card.face.type == "Ally" and card.face.code not in present]
    if o.moment == "before-committing":
        if skirmish.expected_foes(s, s.me):
            return 0.0
        allies = [ally for ally in allies if ally.hint.fleeting]
    return max((arrival_worth(s, ally) - SNEAK_BAR for ally in allies), default=0.0)


def _fallen(s: Situation, card_type: str) -> list[Card]:
    present = {card.face.code for side in s.sides for card in side.characters if card.face.unique}
    discarded = [card for side in s.sides for card in known(side.view.discard)]
    return [card for card in discarded if card.face.type == card_type and card.face.code not in present]


def _revive_ally(s: Situation, o: Occasion) -> float:
    funds = s.me.funds_for(o.card)
    allies = [ally for ally in _fallen(s, "Ally") if ally.cost <= funds and not ally.hint.fleeting]
    needed = [skirmish.presence_worth(s, s.me, [ally]) for ally in allies]
    gains = [values.ally_worth(ally) - 0.3 * ally.cost + aid for ally, aid in zip(allies, needed, strict=True)]
    return max(gains, default=0.0) if o.moment == "planning" or any(needed) else 0.0


def _recall(s: Situation, o: Occasion) -> float:
    kin = [card for card in known(s.me.view.discard) if card.face.sphere == o.card.face.sphere]
    return max((1.2 * values.hand_worth(s, card) for card in kin if not card.serves("recall")), default=0.0)


def _cancel(s: Situation, o: Occasion) -> float:
    replaced = 2.5 if o.card.hint.price == "exhaust" else 0.0
    return encounters.reveal_harm(s, printed(o.subject)) - replaced if o.subject else 0.0


def _cancel_shadow(s: Situation, o: Occasion) -> float:
    return encounters.shadow_harm(s, printed(o.subject)) if o.subject else 0.0


def _claim(s: Situation, o: Occasion) -> float:
    """An objective is a burden: it waits until the stage needs it, then goes to the player with the least threat."""
    missing = s.stage.objectives - len(s.claimed)
    if missing <= 0 or s.quest is None or s.me.threat > min(side.threat for side in s.sides):
        return 0.0
    if o.card.hint.worth < 0:
        free = sum(card.face.type == "Objective" for card in s.staging)
        if s.quest.health > 0 or free < missing or (questing.has_prisoner(s) and s.quest.serves("rescue")):
            return 0.0
    return 0.0 if s.me.threat + 3 >= s.table.threat_limit else 10 + o.card.hint.worth


def _always(s: Situation, o: Occasion) -> float:
    return CERTAIN


_BEFORE_ATTACKS: Final = ("shadows-dealt",)
_ROLES: Final[Mapping[Role, tuple[Callable[[Situation, Occasion], float], tuple[str, ...]]]] = {
    "free": (_always, ()),
    "draw": (_draw, ("planning", "combat-over")),
    "search": (_search, ("combat-over",)),
    "scout": (_scout, ("combat-over",)),
    "lower-threat": (_lower_threat, ("planning", "quest-resolved")),
    "heal": (_heal, ("planning", "combat-over")),
    "cleanse": (_cleanse, ()),
    "willpower": (_willpower, ("staged",)),
    "rally": (_rally, ("staged",)),
    "ignore-enemy": (_ignore("Enemy"), ("staged",)),
    "ignore-location": (_ignore("Location"), ("staged",)),
    "progress": (_progress, ()),
    "defense": (_defense, ("shadow-resolved",)),
    "attack": (_attack, ("attackers-declared",)),
    "damage": (_damage, _BEFORE_ATTACKS),
    "volley": (_volley, _BEFORE_ATTACKS),
    "riposte": (_riposte, ()),
    "strike": (_strike, _BEFORE_ATTACKS),
    "stop-attack": (_stop_attack, _BEFORE_ATTACKS),
    "stop-attacks": (_stop_attacks, _BEFORE_ATTACKS),
    "engage": (_engage, ("planning",)),
    "ready-self": (_ready_self, ()),
    "ready-ally": (_ready_ally, ("shadows-dealt", "enemy-attack-resolved")),
    "ready-all": (_ready_all, _BEFORE_ATTACKS),
    "sneak": (_sneak, ("before-committing", "shadows-dealt")),
    "revive-ally": (_revive_ally, ("planning", "shadows-dealt")),
    "revive-hero": (_always, ()),
    "recall": (_recall, ("planning",)),
    "cancel": (_cancel, ()),
    "cancel-shadow": (_cancel_shadow, ()),
    "claim": (_claim, ("planning", "quest-resolved", "combat-over")),
    "rescue": (_always, ()),
    "muster": (_muster, ("staged",)),
    "explore": (_explore, ("staged",)),
    "switch": (_switch, ()),
    "snipe": (_snipe, ("staged",)),
    "ready": (_ready, ("shadows-dealt", "enemy-attack-resolved")),
    "ready-bearer": (_ready_bearer, ("shadows-dealt", "enemy-attack-resolved")),
    "shield": (_shield, ()),
    "spare": (_spare, ("combat-over",)),
    "collect": (goals.collect, ("quest-resolved", "combat-over", "refreshed")),
    "relapse": (_relapse, ("refreshed",)),
    "toil": (goals.toil, ("refreshed",)),
    "bypass": (goals.bypass, ("",)),
    "riddle": (goals.riddle, ("combat-over",)),
    "topple": (goals.topple, ("refreshed",)),
    "free-hero": (goals.free_hero, ("planning", "shadows-dealt", "combat-over")),
}
"""How each role is weighed, and at which action windows; with none, at any."""
