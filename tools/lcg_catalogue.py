"""Write the Card Game's catalogue from a folder of reference data, keeping the facts and none of the text.

Usage: python -m tools.lcg_catalogue FOLDER
"""

import argparse
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

import msgspec

from tools import lcg_corrections as corrections
from tools.catalogue_files import Source, read, with_french_spacing, write_lines
from westmarch.games.lcg.catalogue import DATA, Facts, ProductFacts, ScenarioFacts

NUMBERS = (
    "cost",
    "threat_cost",
    "engagement",
    "threat",
    "willpower",
    "attack",
    "defense",
    "hit_points",
    "quest_points",
    "victory",
    "stage",
    "escape",
)
VERBATIM = ("type", "subtype", "sphere", "unique", "side", "corner", "encounter_set")

# The colon or the start of a line sets the ability apart from a card that only speaks of "when revealed" effects.
WHEN_REVEALED = re.compile(r"when revealed\s*:|^when revealed\b", re.IGNORECASE | re.MULTILINE)


def slug(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", plain.lower().replace("'", "")))


def english_title(source: Source) -> str:
    name: str = source["name_en"]
    return corrections.ENGLISH_TITLES.get(name, name)


def french_title(source: Source) -> str | None:
    name: str | None = corrections.FRENCH_TITLES.get(english_title(source), source.get("name_fr"))
    return name and with_french_spacing(name)


class FrenchTitles(msgspec.Struct, forbid_unknown_fields=True):
    """For playable cards that the reference data has no French title for, by their English one."""

    official: dict[str, str] = {}
    """As the French FAQ quotes them."""
    translated: dict[str, str] = {}
    """Model-made."""


@cache
def french_titles(product: str) -> FrenchTitles:
    file = Path(__file__).parent / "lcg_french" / f"{product}.toml"
    return msgspec.toml.decode(file.read_bytes(), type=FrenchTitles) if file.exists() else FrenchTitles()


def prints_more_than_keywords(side: Source) -> bool:
    text: str = side.get("text", "")
    for keyword in side.get("keywords", ()):
        text = text.replace(keyword, "", 1)
    return any(character.isalnum() for character in text)


def printed_numbers(side: Source) -> Source:
    numbers: Source = {}
    signs = []
    for field in NUMBERS:
        value = side.get(field)
        if isinstance(value, str):
            signs.append((field, corrections.SIGNS.get(value, value)))
        if isinstance(value, int) or (field, value) == ("cost", "X"):
            numbers[field] = value
    return {**numbers, "signs": tuple(signs)}


def side_facts(side: Source, code: str, product: str) -> Facts:
    back = side_facts(side["back"], code, product) if "back" in side else None
    titles = french_titles(product)
    ours = None if french_title(side) else (titles.official | titles.translated).get(english_title(side))
    return Facts(
        code=code,
        product=product,
        name=english_title(side),
        name_fr=with_french_spacing(ours) if ours else french_title(side),
        unofficial_fr=bool(ours) and english_title(side) not in titles.official,
        traits=tuple(side.get("traits", ())),
        keywords=tuple(side.get("keywords", ())),
        has_text=prints_more_than_keywords(side) or (back is not None and back.has_text),
        has_shadow="shadow" in side,
        has_when_revealed=bool(WHEN_REVEALED.search(side.get("text", ""))),
        back=back,
        **{field: side[field] for field in VERBATIM if field in side},
        **printed_numbers(side),
    )


def deck_limit(card: Source, product: str) -> int | None:
    limit: int | None = card.get("deck_limit")
    unprinted = card["type"] != "Hero" and "per deck" not in card.get("text", "")
    return 3 if limit and unprinted and product in corrections.LIMITS_FROM_QUANTITY else limit


def first_printings(packs: list[Source], cards: list[Source]) -> dict[str, str]:
    """By the code of each reprint. The starter products hold them; the text tells two Gandalfs apart."""
    starters = {pack["pack"] for pack in packs if pack["kind"].startswith("Starter")}
    originals: dict[tuple[str, str, str | None], list[Source]] = {}
    for card in cards:
        if "deck_limit" in card and card["pack"] not in starters:
            originals.setdefault((slug(english_title(card)), card["type"], card.get("sphere")), []).append(card)
    firsts = {}
    for card in cards:
        versions = originals.get((slug(english_title(card)), card["type"], card.get("sphere")))
        if versions and card["pack"] in starters:
            likeness = {
                v["code"]: SequenceMatcher(None, v.get("text", ""), card.get("text", "")).ratio() for v in versions
            }
            firsts[card["code"]] = max(likeness, key=likeness.__getitem__)
    return firsts


def card_facts(card: Source, product: str, own_octgn_ids: set[str], same_as: str | None) -> Facts:
    alias = card.get("ringsdb_octgn_id")
    aliases = (alias,) if alias and alias not in own_octgn_ids else ()
    return msgspec.structs.replace(
        side_facts(card, card["code"], product),
        octgn_ids=(card["octgn_id"], *aliases),
        deck_limit=deck_limit(card, product),
        same_as=same_as,
        quantity=card["quantity"],
        easy_quantity=card.get("easy_quantity", card["quantity"]),
    )


def scenario_facts(scenarios: list[Source], products: dict[str, str]) -> Iterator[ScenarioFacts]:
    """A variant that has the name of the scenario it varies is told apart by a suffix."""
    uses = Counter(slug(english_title(scenario)) for scenario in scenarios)
    for scenario in scenarios:
        name, name_fr = english_title(scenario), french_title(scenario)
        if uses[slug(name)] > 1 and scenario["variant"] != "standalone":
            suffix = corrections.VARIANTS[scenario["variant"]]
            name, name_fr = f"{name} ({suffix.en})", name_fr and f"{name_fr} ({suffix.fr})"
        yield ScenarioFacts(
            id=slug(name),
            name=name,
            name_fr=name_fr,
            product=products[scenario["pack"]],
            difficulty=scenario.get("difficulty_official") or corrections.DIFFICULTIES.get(name),
            encounter_sets=tuple(scenario["encounter_sets"]),
            quest_cards=tuple(card["code"] for card in scenario["quest_cards"]),
        )


def product_facts(pack: Source, products: dict[str, str]) -> ProductFacts:
    name_fr = pack.get("name_fr")
    return ProductFacts(products[pack["pack"]], pack["pack"], with_french_spacing(name_fr) if name_fr else None)


def french_traits(terms: Source) -> dict[str, str]:
    known = {english.removesuffix("."): french.removesuffix(".") for english, french in terms["traits"].items()}
    return dict(sorted((known | corrections.FRENCH_TRAITS).items()))


def write_catalogue(reference: Path, target: Path) -> None:
    packs = read(reference / "packs.json")
    products = {pack["pack"]: Path(pack["file"]).stem for pack in packs}
    cards = {product: read(reference / "cards" / f"{product}.json") for product in products.values()}
    own_octgn_ids = {card["octgn_id"] for listed in cards.values() for card in listed}
    firsts = first_printings(packs, [card for listed in cards.values() for card in listed])
    for product, listed in cards.items():
        facts = [card_facts(card, product, own_octgn_ids, firsts.get(card["code"])) for card in listed]
        write_lines(target / "products" / f"{product}.jsonl", facts)
    write_lines(target / "products.jsonl", [product_facts(pack, products) for pack in packs])
    write_lines(target / "scenarios.jsonl", scenario_facts(read(reference / "scenarios.json"), products))
    traits = json.dumps(french_traits(read(reference / "terms_fr.json")), ensure_ascii=False, indent=0)
    (target / "traits_fr.json").write_bytes(f"{traits}\n".encode())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds packs.json, scenarios.json, terms_fr.json and cards/")
    write_catalogue(parser.parse_args().folder, DATA)
