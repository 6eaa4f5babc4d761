"""The facts of every official card and scenario, playable or not.

The files under `data` are written by tools/lcg_catalogue.py, and each is parsed when first needed.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Final
from unicodedata import normalize

import msgspec

from westmarch.games.lcg.catalogue.facts import Facts, ProductFacts, ScenarioFacts
from westmarch.locale import Text

__all__ = [
    "Facts",
    "ProductFacts",
    "ScenarioFacts",
    "all_cards",
    "by_code",
    "by_octgn_id",
    "encounter_cards",
    "first_printing",
    "initial_of",
    "printings",
    "product",
    "product_ids",
    "product_title",
    "scenarios",
    "trait_title",
]

DATA: Final = Path(__file__).parent / "data"
CORE_SET: Final = "core-set"


@cache
def product(product_id: str) -> tuple[Facts, ...]:
    return tuple(msgspec.json.Decoder(Facts).decode_lines((DATA / "products" / f"{product_id}.jsonl").read_bytes()))


@cache
def all_cards() -> Mapping[str, Facts]:
    """Every card by its code, the Core Set's first. This parses every product."""
    products = [CORE_SET, *sorted(file.stem for file in (DATA / "products").glob("*.jsonl"))]
    return {card.code: card for product_id in products for card in product(product_id)}


def by_code(code: str) -> Facts | None:
    """A Core Set card is found without parsing any other product."""
    return _core_cards().get(code) or all_cards().get(code)


def by_octgn_id(octgn_id: str) -> Facts | None:
    """A Core Set card is found without parsing any other product."""
    octgn_id = octgn_id.lower()
    return _octgn_index(core_only=True).get(octgn_id) or _octgn_index(core_only=False).get(octgn_id)


def first_printing(code: str) -> str:
    """The code under which a card is played. Any but a reprint's is returned as it is."""
    card = by_code(code)
    return (card and card.same_as) or code


def printings(code: str) -> tuple[Facts, ...]:
    """The first printing, and then the reprints."""
    first = first_printing(code)
    return (all_cards()[first], *_reprints().get(first, ()))


def product_ids() -> tuple[str, ...]:
    """The cycles in their order of release, and then the other products."""
    return tuple(_product_titles())


@cache
def scenarios() -> Mapping[str, ScenarioFacts]:
    listed = msgspec.json.Decoder(ScenarioFacts).decode_lines((DATA / "scenarios.jsonl").read_bytes())
    return {scenario.id: scenario for scenario in listed}


def product_title(product_id: str) -> Text:
    """A product with no known French name keeps its English one."""
    return _product_titles()[product_id]


@cache
def encounter_cards(scenario_id: str) -> tuple[Facts, ...]:
    """Other products are parsed only if the scenario's own lacks one of its encounter sets."""
    scenario = scenarios()[scenario_id]
    own = product(scenario.product)
    borrowed = set(scenario.encounter_sets) - {card.encounter_set for card in own}
    others = [card for card in all_cards().values() if card.encounter_set in borrowed] if borrowed else []
    return tuple([c for c in (*own, *others) if c.encounter_set in scenario.encounter_sets and c.type != "Quest"])


def initial_of(title: str) -> str:
    """Its first letter, without an accent. An article counts."""
    return next(filter(str.isalpha, normalize("NFKD", title))).upper()


def trait_title(trait: str) -> Text:
    """A trait with no known French name keeps its English one."""
    return Text(trait, _french_traits().get(trait, trait))


@cache
def _core_cards() -> Mapping[str, Facts]:
    return {card.code: card for card in product(CORE_SET)}


@cache
def _reprints() -> Mapping[str, list[Facts]]:
    reprints: dict[str, list[Facts]] = {}
    for card in all_cards().values():
        if card.same_as:
            reprints.setdefault(card.same_as, []).append(card)
    return reprints


@cache
def _octgn_index(*, core_only: bool) -> Mapping[str, Facts]:
    cards = _core_cards() if core_only else all_cards()
    return {octgn_id: card for card in cards.values() for octgn_id in card.octgn_ids}


@cache
def _product_titles() -> Mapping[str, Text]:
    listed = msgspec.json.Decoder(ProductFacts).decode_lines((DATA / "products.jsonl").read_bytes())
    return {each.id: Text(each.name, each.name_fr or each.name) for each in listed}


@cache
def _french_traits() -> Mapping[str, str]:
    return msgspec.json.decode((DATA / "traits_fr.json").read_bytes(), type=dict[str, str])
