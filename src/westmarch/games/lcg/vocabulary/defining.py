"""Joining a card's behaviour to its facts, which makes it playable."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from westmarch.games.lcg.catalogue import Facts, product
from westmarch.games.lcg.rules.faces import ABILITIES, FACES, HOOKS_FROM_HAND, MODIFIERS, Ability, Face, Modifier
from westmarch.games.lcg.state import IN_PLAY
from westmarch.games.lcg.vocabulary.abilities import Printed
from westmarch.games.lcg.vocabulary.effects import Label, Part
from westmarch.locale import Text

TERMS: Final[dict[str, Text]] = {}
"""Reminder text by key. Keys stand in saves: a card's code, a paragraph's place on it, and a part's place in that."""


class CardsOf:
    """`card = CardsOf("core-set")`, then `card("Théodred", response(...))`. A quest goes by its side B.

    Where the product has two cards of one title, each goes by its code.
    """

    def __init__(self, product_id: str) -> None:
        cards = product(product_id)
        titles = Counter(Face(facts).facts.name for facts in cards)
        self._facts = {name: facts for facts in cards if titles[name := Face(facts).facts.name] == 1}
        self._facts |= {facts.code: facts for facts in cards}

    def __call__(self, name: str, *paragraphs: Printed) -> Face:
        return define(self._facts[name], *paragraphs)


def define(facts: Facts, *paragraphs: Printed) -> Face:
    """Also for what is no printed card, such as the enemy that a face-down card stands for."""
    if facts.code in FACES:
        raise ValueError(f"{facts.name} is defined twice")
    face = FACES[facts.code] = Face(facts)
    for place, paragraph in enumerate(paragraphs):
        key = f"{facts.code}:{place}"
        TERMS[key] = paragraph.text
        face.reminders.append((key, paragraph.kind, paragraph.text))
        face.hosts = paragraph.hosts or face.hosts
        face.unattached = face.unattached or (paragraph.kind == "attach" and paragraph.hosts is None)
        for index, part in enumerate((*paragraph.modifiers, *paragraph.parts)):
            _register(part, face, f"{key}.{index}", paragraph.text)
        for modifier in paragraph.modifiers:
            _listen(face, paragraph.zones, modifier)
        if paragraph.ability is not None:
            _register(paragraph.ability, face, key, paragraph.text)
            _hook_up(paragraph.ability, face)
    return face


def _register(part: Part, face: Face, key: str, text: Text) -> None:
    if part.key:
        raise ValueError(f"{face.facts.name} shares an effect with {part.key}; build one for each card")
    part.key = key
    if isinstance(part, Label):
        TERMS[key] = part.text
    elif isinstance(part, Modifier):
        part.code = face.code
        MODIFIERS[key] = part
    else:
        part.code = face.code
        ABILITIES[key] = part
        TERMS[key] = text


def _listen(face: Face, zones: Iterable[str], listener: Ability | Modifier) -> None:
    for zone in zones:
        face.listeners.setdefault(zone, []).append((listener.hook, listener.key))


def _hook_up(ability: Ability, face: Face) -> None:
    if face.type == "Event":
        ability.zone = "hand"
        ability.is_event = True
    if not ability.hook:
        face.printed[ability.kind] = ability
    elif ability.zone == "hand":
        face.from_hand.setdefault(ability.hook, []).append(ability)
        HOOKS_FROM_HAND.setdefault(ability.hook, {})[face.code] = face.from_hand[ability.hook]
    else:
        _listen(face, IN_PLAY if ability.zone is None else (ability.zone,), ability)
        if ability.outlives_its_card:
            face.parting.append(ability)
