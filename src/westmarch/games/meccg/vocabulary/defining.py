"""Joining a card's behaviour to its facts, which makes it playable."""

from copy import copy
from dataclasses import replace
from functools import cache
from typing import Final, TypeVar

from westmarch.games.meccg import catalogue
from westmarch.games.meccg.catalogue import Facts
from westmarch.games.meccg.rules.creatures import ambush, keys_for
from westmarch.games.meccg.rules.faces import ABILITIES, FACES, MODIFIERS, Ability, Face, Modifier, Part
from westmarch.games.meccg.rules.resources import play_at_a_site
from westmarch.games.meccg.rules.timing import scene_for
from westmarch.games.meccg.state import Foe
from westmarch.games.meccg.vocabulary.paragraphs import Paragraph, ability, stay_in_play
from westmarch.games.meccg.vocabulary.selectors import the_company
from westmarch.locale import Text

TERMS: Final[dict[str, Text]] = {}
"""Reminder text by key. Keys stand in saves: a card's code, a paragraph's place on it, and a part's place in that."""
_WRITTEN: Final[dict[str, tuple[Paragraph, ...]]] = {}
_P = TypeVar("_P", bound=Part)


def card(name: str, *paragraphs: Paragraph) -> Face:
    """The hero or neutral card of that title, in its first printing."""
    return define(_first_printings("hero", "neutral")[name], *paragraphs)


def minion_card(name: str, *paragraphs: Paragraph) -> Face:
    return define(_first_printings("minion")[name], *paragraphs)


def counterpart(name: str, *, of: str) -> Face:
    """A minion card that does just what a hero card does."""
    paragraphs = _WRITTEN[_first_printings("hero", "neutral")[of].id]
    return minion_card(
        name, *[replace(p, parts=[*map(_afresh, p.parts)], play=p.play and _afresh(p.play)) for p in paragraphs]
    )


def _afresh(part: _P) -> _P:
    twin = copy(part)
    twin.key = ""
    if isinstance(twin, Ability):
        twin.gives = tuple(map(_afresh, twin.gives))
    return twin


def define(facts: Facts, *paragraphs: Paragraph) -> Face:
    if facts.id in FACES:
        raise ValueError(f"{facts.name} is defined twice")
    face = FACES[facts.id] = Face(facts)
    _WRITTEN[facts.id] = paragraphs
    if not any(paragraph.play for paragraph in paragraphs) and (usual := _usual_play(face)) is not None:
        usual.verb = "play"
        face.plays.append(_registered(usual, face, f"{face.code}:play", face.facts.title, lasting=False))
    for place, paragraph in enumerate(paragraphs):
        key = f"{face.code}:{place}"
        text = paragraph.text or face.facts.title
        if paragraph.text is not None:
            TERMS[key] = text
            face.paragraphs.append((key, text))
        if paragraph.play is not None:
            face.plays.append(_registered(paragraph.play, face, key, text, lasting=False))
        for index, part in enumerate(paragraph.parts):
            _register(part, face, f"{key}.{index}" if index or paragraph.play else key, text, lasting=False)
            face.parts.append(part)
        if paragraph.sets is not None:
            paragraph.sets(face)
    scene_for.cache_clear()
    return face


@cache
def _first_printings(*alignments: str) -> dict[str, Facts]:
    cards = [facts for facts in catalogue.all_cards().values() if facts.alignment in alignments]
    return {facts.name: facts for facts in reversed(cards) if facts.type != "region"}


def _usual_play(face: Face) -> Ability | None:
    facts = face.facts
    if face.is_item or face.kind in ("ally", "faction"):
        return play_at_a_site(face)
    if face.kind == "creature":
        each = dict(facts.printed).get("strikes", "").endswith("each")
        strikes, prowess = facts.strikes or 1, facts.prowess or 0
        face.foe = Foe(face.code, "creature", face.race, strikes, prowess, facts.body, facts.races[1:], each=each)
        return ability(
            "hazard",
            ambush,
            targets=the_company,
            choices=keys_for,
            only_if=lambda s, use: bool(keys_for(s, use)),
            fights=True,
        )
    if face.kind in ("permanent-event", "long-event"):
        return ability(
            "hazard" if face.is_hazard else "long-event" if face.kind == "long-event" else "any", stay_in_play
        )
    return None


def _registered(play: Ability, face: Face, key: str, text: Text, *, lasting: bool) -> Ability:
    _register(play, face, key, text, lasting=lasting)
    return play


def _register(part: Part, face: Face, key: str, text: Text, *, lasting: bool) -> None:
    if part.key:
        raise ValueError(f"{face.name} shares an effect with {part.key}; build one for each card")
    part.key, part.code, part.lasting = key, face.code, lasting
    TERMS[key] = text
    if isinstance(part, Modifier):
        MODIFIERS[key] = part
        return
    ABILITIES[key] = part
    for index, gift in enumerate(part.gives):
        _register(gift, face, f"{key}+{index}", text, lasting=True)
