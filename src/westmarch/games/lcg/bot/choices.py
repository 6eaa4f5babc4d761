"""The choices within an ability: which card, which player, which alternative, how many."""

from collections.abc import Callable, Mapping
from typing import Final

from westmarch.games.lcg.bot import encounters, goals, planning, purse, roles, skirmish, values
from westmarch.games.lcg.bot.cards import Card, printed
from westmarch.games.lcg.bot.options import best, best_of, offered
from westmarch.games.lcg.bot.situation import Side, Situation
from westmarch.games.lcg.vocabulary.defining import TERMS
from westmarch.kernel.records import PASS, Decision, Option

_BURY_ABOVE: Final = 3.5


def card(s: Situation, decision: Decision) -> Option:
    source, purpose = _source(decision), str(decision.prompt.args["purpose"])
    if not offered(s, decision):  # shadow cards, face down
        return decision.options[0]
    if purpose == "attach":
        return planning.best_host(s, decision, source)
    weigh = _PURPOSES.get(purpose, _indifferent)
    return best(s, decision, lambda candidate: weigh(s, source, candidate), 0.0)


def player(s: Situation, decision: Decision) -> Option:
    source = _source(decision)

    def worth(side: Side) -> float:
        if source.hint.burden:
            return -side.threat
        if source.serves("lower-threat"):
            return side.threat
        if source.serves("draw"):
            return values.draw_worth(side, 1)
        if source.serves("rally"):
            return sum(character.view.committed for character in side.characters)
        if source.serves("heal"):
            return sum(hero.view.damage for hero in side.heroes)
        if source.serves("stop-attacks") or source.serves("volley"):
            return skirmish.respite_worth(s, side, side.engaged) + len(side.engaged)
        return side is s.me

    return max(decision.options, key=lambda option: worth(s.side(int(option.detail or 0))))


def mode(s: Situation, decision: Decision) -> Option:
    source = _source(decision)
    if source.hint.prefers is not None:
        return _preferred(source.hint.prefers, decision)
    laid = (card for character in s.me.characters for card in (character, *character.attachments))
    copies = [card for card in laid if card.face.code == source.face.code] or [source]
    gains = [max(of_each) for of_each in zip(*[roles.alternatives(s, copy, None) for copy in copies], strict=True)]
    places = [(int(str(option.detail).rpartition(".")[2]), option) for option in decision.options]
    return best_of(decision, [(gains[place], option) for place, option in places if place < len(gains)], 0.0)


def offer(s: Situation, decision: Decision) -> Option:
    """Something that a card lets the player do, which is taken unless its hint says otherwise."""
    hint = _source(decision).hint
    if hint.burden and s.me.threat <= min(side.threat for side in s.sides):
        return PASS
    return decision.options[0] if hint.prefers is None else _preferred(hint.prefers, decision)


def _preferred(wishes: tuple[str, ...], decision: Decision) -> Option:
    labelled = {TERMS[str(option.detail)].en: option for option in decision.options if option != PASS}
    return next((labelled[words] for words in wishes if words in labelled), decision.options[-1])


def number(s: Situation, decision: Decision) -> Option:
    if (wanted := _source(decision).hint.x) is not None:
        return min(decision.options, key=lambda option: abs(int(option.detail or 0) - wanted))
    return decision.options[min(2, len(decision.options) - 1)]


def _source(decision: Decision) -> Card:
    return printed(str(decision.prompt.args["source"]))


def _damage(s: Situation, source: Card, target: Card) -> float:
    amount = next((use.amount for use in source.hint.uses if use.role in ("damage", "snipe")), source.hint.wounds)
    if target.face.type == "Enemy":
        return skirmish.harm_worth(s, target, amount)
    lost_willpower = target.willpower if target.view.committed and amount >= target.health else 0
    return -values.wound_cost(target, amount) - lost_willpower


def _heal(s: Situation, source: Card, target: Card) -> float:
    return values.healing_worth(target, max((use.amount for use in source.hint.uses), default=1))


def _readiness(s: Situation, source: Card, target: Card) -> float:
    side = s.side(target.view.controller)
    quest_is_ahead = s.table.phase in ("setup", "resource", "planning")
    promise = 0.1 * (target.attack + target.defense) + 0.5 * target.is_hero + target.willpower * quest_is_ahead
    return skirmish.presence_worth(s, side, [target]) + promise


def _exhaust(s: Situation, source: Card, target: Card) -> float:
    return target.attack if source.serves("strike") else -_readiness(s, source, target)


def _discard(s: Situation, source: Card, target: Card) -> float:
    if any(held.id == target.id for held in s.me.hand):
        if source.serves("riddle"):
            return goals.odds_of_initial(s, target) * goals.is_first_of_its_initial(s, target)
        return -values.hand_worth(s, target)
    if target.face.type in ("Hero", "Ally") or target.hint.precious:
        return -values.life_worth(target)
    if target.face.type == "Treachery":
        return target.hint.harm
    return -values.attachment_worth(target) - 5 * (target.face.type == "Objective" or target.hint.pacifies)


def _progress(s: Situation, source: Card, target: Card) -> float:
    return (1 + target.threat) / max(1, target.health)


def _strengthen(s: Situation, source: Card, target: Card) -> float:
    if s.table.phase == "quest":
        return target.view.committed * (0.1 + target.willpower)
    if s.table.attack is None:
        return 0.1 * (target.defense + target.is_hero)
    return target.id in s.table.attack.characters


def _hinder(s: Situation, source: Card, target: Card) -> float:
    facing = s.side_facing(target)
    return target.threat if facing is None else skirmish.respite_worth(s, facing, [target])


def _put_into_play(s: Situation, source: Card, target: Card) -> float:
    if source.serves("sneak"):
        return roles.arrival_worth(s, target)
    return values.life_worth(target) + skirmish.presence_worth(s, s.me, [target])


def _stage(s: Situation, source: Card, target: Card) -> float:
    if source.serves("switch"):
        return target.threat + target.hint.worth
    if s.side_facing(target) is not None:
        return _hinder(s, source, target)
    if target.face.type == "Objective" and (s.stage.cure or not s.claimed):
        return values.QUARRY
    return values.VICTORY if s.is_quarry(target) else -encounters.nuisance(s, target)


def _take(s: Situation, source: Card, target: Card) -> float:
    return -1.0 if source.serves("recall") and target.serves("recall") else values.hand_worth(s, target)


def _put_back(s: Situation, source: Card, target: Card) -> float:
    return _take(s, source, target) if target.is_players else -encounters.nuisance(s, target)


def _send_away(s: Situation, source: Card, target: Card) -> float:
    return -target.cost + 10 * target.hint.fleeting if target.is_players else encounters.nuisance(s, target)


def _attack(s: Situation, source: Card, target: Card) -> float:
    return target.attack if target.face.type != "Enemy" else -target.health - target.defense


def _indifferent(s: Situation, source: Card, target: Card) -> float:
    return 1.0


_PURPOSES: Final[Mapping[str, Callable[[Situation, Card, Card], float]]] = {
    "damage": _damage,
    "heal": _heal,
    "exhaust": _exhaust,
    "ready": _readiness,
    "discard": _discard,
    "resources": lambda s, source, target: purse.need(s, target),
    "progress": _progress,
    "strengthen": _strengthen,
    "hinder": _hinder,
    "engage": lambda s, source, target: roles.lure_worth(s, target),
    "put-into-play": _put_into_play,
    "take": _take,
    "send-away": _send_away,
    "stage": _stage,
    "uncommit": lambda s, source, target: -target.willpower,
    "attack": _attack,
    "target": _attack,
    "put-back": _put_back,
    "bury": lambda s, source, target: encounters.nuisance(s, target) - _BURY_ABOVE,
}
"""What it is worth that a card be the one chosen, by the purpose of the choice."""
