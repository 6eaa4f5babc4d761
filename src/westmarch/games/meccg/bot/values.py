"""What cards, wounds and corruption are worth, in marshalling points."""

from typing import Final

from westmarch.games.meccg.bot.hints import hint
from westmarch.games.meccg.bot.situation import Situation, face, stats
from westmarch.games.meccg.rules.dice import chance_above
from westmarch.games.meccg.rules.faces import Face
from westmarch.games.meccg.view_types import MeccgCard

WIZARD: Final = 9.0
_BEING_WOUNDED: Final = 0.6
_BROUGHT_HOME: Final = 0.7
"""The share of its points for a card that gives none until it is stored."""
_DOUBLED: Final = ("character", "item", "faction", "ally")


def prize(s: Situation, card: Face) -> float:
    """Of bringing a resource into play. A category doubles for whoever alone has points in it."""
    points, category = card.facts.marshalling_points or 0, card.facts.point_category or "misc"
    value = (
        (points or _BROUGHT_HOME * (card.stored_points or 0))
        + hint(card).worth
        + (0.15 * (card.facts.prowess or 0) if card.is_item else 0)
    )
    if points and category in _DOUBLED:
        theirs = s.rival.score.points[category]
        if theirs <= 0:
            value += s.style.doubling * points
        if s.me.score.points[category] <= 0:
            value += 0.5 + s.style.doubling * max(0, theirs)
    return value


def recruit_worth(card: Face) -> float:
    if card.facts.avatar:
        return WIZARD
    return (card.facts.marshalling_points or 0) + 0.5 + 0.12 * (card.facts.prowess or 0)


def worth(card: MeccgCard) -> float:
    """Of a card in play, with all that lies with it."""
    printed = face(card)
    if printed.is_hazard:
        return 0.0
    if printed.is_character:
        own = recruit_worth(printed) - printed.points_if_eliminated / 2
    else:
        own = (printed.facts.marshalling_points or 0) + 0.2
    return own + sum([worth(other) for other in card.attached])


def wound_cost(figure: MeccgCard) -> float:
    """With the body check that follows."""
    hurt = figure.status == "wounded"
    return (0 if hurt else _BEING_WOUNDED) + chance_above(stats(figure).body.value - hurt) * worth(figure)


def strain(character: MeccgCard) -> int:
    """What the roll of his corruption check must exceed for him to stay. A Ringwraith makes none."""
    if face(character).is_ringwraith:
        return -99
    return stats(character).corruption.value - stats(character).check_modifier - 2 * face(character).is_minion


def check_cost(character: MeccgCard, modifier: int = 0) -> float:
    """Of one corruption check."""
    return (1 - chance_above(strain(character) - modifier)) * worth(character)


def burden(character: MeccgCard, more: int = 0, stake: float = 0.0) -> float:
    """Of the checks to come, the Council's and those of hazards, if he bore `more` corruption and `stake` points."""
    load = strain(character) + more
    return (1 - chance_above(load - 1) + 0.4 * (1 - chance_above(load + 2))) * (worth(character) + stake)


def bearing(item: Face, character: MeccgCard) -> float:
    """What he gains by holding it, apart from its points, less what it lays on him."""
    facts = item.facts
    others = [face(card) for card in character.attached if face(card) is not item]
    is_spare = any(set(other.facts.keywords) & set(facts.keywords) - {"Hoard item"} for other in others)
    is_used = item.is_item and not is_spare and "warrior" in stats(character).skills
    use = 0.15 * (facts.prowess or 0) + 0.1 * (facts.body or 0) if is_used else 0.0
    load, points = facts.corruption or 0, facts.marshalling_points or 0
    if len(others) < len(character.attached):
        return use - burden(character) + burden(character, -load, -points)
    return use - burden(character, load, points) + burden(character)
