import json
from pathlib import Path

import pytest

from tools.lcg_catalogue import french_titles, write_catalogue
from tools.lcg_corrections import DIFFICULTIES, ENGLISH_TITLES, FRENCH_TITLES, LIMITS_FROM_QUANTITY
from westmarch.games.lcg.catalogue import DATA, all_cards, by_octgn_id, scenarios

WORDS = ("type", "subtype", "sphere", "side", "unique", "encounter_set")
STATS = ("willpower", "attack", "defense", "hit_points", "threat", "engagement", "quest_points")
NUMBERS = ("cost", "threat_cost", "victory", "stage", *STATS)


@pytest.fixture(scope="module")
def reference(shared):
    return shared / "reference" / "lcg"


def read(file):
    return json.loads(file.read_bytes())


def unspaced(title):
    return title and "".join(title.split())


def assert_same_side(ours, theirs):
    assert ours.name == ENGLISH_TITLES.get(theirs["name_en"], theirs["name_en"])
    titles = french_titles(ours.product)
    known = FRENCH_TITLES.get(ours.name, theirs.get("name_fr")) or titles.official.get(ours.name)
    assert unspaced(ours.name_fr) == unspaced(known or titles.translated.get(ours.name))
    assert ours.unofficial_fr == (not known and ours.name in titles.translated)
    for field in WORDS:
        assert getattr(ours, field) == theirs.get(field), (ours.code, field)
    for field in NUMBERS:
        printed = theirs.get(field)
        number = printed if isinstance(printed, int) or (field, printed) == ("cost", "X") else None
        sign = printed.replace("MaxValue", "-") if isinstance(printed, str) else None
        assert (getattr(ours, field), dict(ours.signs).get(field)) == (number, sign), (ours.code, field)
    assert (list(ours.traits), list(ours.keywords)) == (theirs.get("traits", []), theirs.get("keywords", []))
    assert ours.has_shadow == bool(theirs.get("shadow"))
    text = theirs.get("text", "")
    assert ours.has_when_revealed or "When Revealed:" not in text
    assert ours.has_text or set(text.replace(".", " ").split()) <= set(" ".join(ours.keywords).split())
    assert (ours.back is None) == ("back" not in theirs)
    if ours.back:
        assert_same_side(ours.back, theirs["back"])
        assert ours.has_text or not ours.back.has_text


def test_every_fact_of_every_card_is_that_of_the_reference(reference):
    cards = [(file.stem, card) for file in (reference / "cards").glob("*.json") for card in read(file)]
    assert len(all_cards()) == len(cards) == 4344
    for product, theirs in cards:
        ours = all_cards()[theirs["code"]]
        assert_same_side(ours, theirs)
        assert (ours.product, ours.quantity) == (product, theirs["quantity"])
        assert ours.easy_quantity == theirs.get("easy_quantity", ours.quantity)
        limit = theirs.get("deck_limit")
        assert ours.deck_limit in ((limit, 3) if product in LIMITS_FROM_QUANTITY else (limit,))
        assert by_octgn_id(theirs["octgn_id"]) is ours
        assert by_octgn_id(theirs.get("ringsdb_octgn_id", theirs["octgn_id"])) is not None


def test_every_fact_of_every_scenario_is_that_of_the_reference(reference):
    products = {pack["pack"]: Path(pack["file"]).stem for pack in read(reference / "packs.json")}
    for ours, theirs in zip(scenarios().values(), read(reference / "scenarios.json"), strict=True):
        name = ENGLISH_TITLES.get(theirs["name_en"], theirs["name_en"])
        assert ours.name in (name, f"{name} ({theirs['variant'].title()})")
        assert (ours.name_fr or "").startswith(FRENCH_TITLES.get(name, theirs.get("name_fr", "")))
        difficulty = theirs.get("difficulty_official") or DIFFICULTIES.get(ours.name)
        assert (ours.product, ours.difficulty) == (products[theirs["pack"]], difficulty)
        assert list(ours.encounter_sets) == theirs["encounter_sets"]
        assert list(ours.quest_cards) == [card["code"] for card in theirs["quest_cards"]]


def test_the_catalogue_is_what_its_script_writes(reference, tmp_path):
    def contents(folder):
        return {file.relative_to(folder): file.read_text("utf-8") for file in folder.rglob("*.json*")}

    write_catalogue(reference, tmp_path)
    assert contents(tmp_path) == contents(DATA)
