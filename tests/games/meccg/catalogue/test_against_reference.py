import re

import pytest

from tools.catalogue_files import read
from tools.meccg_catalogue import write_catalogue
from tools.meccg_corrections import FACTION_TITLES, FRENCH_TITLES, RACES, SWAPPED_FRENCH_TITLES, TRANSLATED_TITLES
from westmarch.games.meccg.catalogue import DATA, SETS, all_cards, challenge_decks, regions
from westmarch.games.meccg.catalogue.places import Attack, Keying

SAME = {
    **{field: field for field in ("id", "octgn_id", "same_as", "type", "alignment", "specific_to", "mind", "body")},
    **{field: field for field in ("direct_influence", "general_influence", "prowess", "strikes", "stage_points")},
    "corruption": "corruption",
    "corruption_check_modifier": "corruption_check_modifier",
    "name_en": "name",
    "mp": "marshalling_points",
    "mp_type": "point_category",
}
LISTS = ("subtypes", "keywords", "skills")


@pytest.fixture(scope="module")
def reference(shared):
    return shared / "reference" / "meccg"


@pytest.fixture(scope="module")
def pairs(reference):
    """Each of our cards beside the reference's."""
    cards = [card for set_id in SETS for card in read(reference / "cards" / f"{set_id}.json")]
    return list(zip(all_cards().values(), cards, strict=True))


def worded(place):
    """A site or a kind of site, in the reference's words."""
    if isinstance(place, str):
        return place.lower()
    words = [
        "any",
        place.except_type and f"non-{place.except_type}",
        place.except_dragon_lairs and "non-dragon's lair",
        place.under_deeps_only and "under-deeps",
        (place.type or "site").replace("-and-", " & "),
        place.regions and f"in {' or '.join(place.regions)}",
        place.region_type and f"in a {place.region_type}",
    ]
    return " ".join(filter(None, words)).lower()


def point(place):
    return place["position"]["x"], place["position"]["y"]


def test_every_plain_fact_of_every_card(pairs):
    for ours, theirs in pairs:
        assert [getattr(ours, field) for field in SAME.values()] == [theirs.get(field) for field in SAME]
        assert [list(getattr(ours, field)) for field in LISTS] == [theirs.get(field, []) for field in LISTS]
        assert ours.unique == theirs.get("unique", False)
        assert ["avatar"] * ours.avatar + ["agent"] * ("Agent" in ours.keywords) == theirs.get("flags", [])
        assert list(ours.races) == [RACES.get(race, race) for race in theirs.get("races", [])]
        assert list(map(worded, ours.home_sites)) == [home.lower() for home in theirs.get("home_sites", [])]
        assert dict(ours.printed) == {SAME[field]: form for field, form in theirs.get("printed", {}).items()}
        keying, their_keying = ours.keying or Keying(), theirs.get("keying", {})
        assert dict(keying.region_types) == their_keying.get("region_types", {})
        assert list(keying.site_types) == their_keying.get("site_types", [])


def test_no_field_of_the_reference_is_overlooked(pairs):
    compared = {"name_fr", "unique", "flags", "races", "home_sites", "printed", "keying", "faction", "site", "region"}
    prose = {"text_en", "text_en_alt", "data_notes", "erratum_missing"}
    assert {field for _, theirs in pairs for field in theirs} == {*SAME, *LISTS, *compared, *prose}


def test_a_french_title_is_the_earliest_that_the_reference_gives(pairs):
    partners = dict(SWAPPED_FRENCH_TITLES) | {other: one for one, other in SWAPPED_FRENCH_TITLES}
    given = {(ours.set, ours.name): theirs["name_fr"] for ours, theirs in pairs if "name_fr" in theirs}
    for ours, _ in pairs:
        earliest = next((set_id for set_id in SETS if (set_id, ours.name) in given), None)
        filed_under = partners.get(ours.name, ours.name) if earliest == "LE" else ours.name
        expected = FRENCH_TITLES.get(
            ours.name, given.get((earliest, filed_under), TRANSLATED_TITLES.get(ours.name, ""))
        )
        assert "".join((ours.name_fr or "").split()) == "".join(expected.split())
        assert ours.unofficial_fr == (earliest == "LE" or ours.name in TRANSLATED_TITLES)
    assert FRENCH_TITLES.keys() <= {ours.name for ours, _ in pairs}
    assert TRANSLATED_TITLES.keys() <= {ours.name for ours, _ in pairs} - {name for _, name in given}


def test_a_card_without_text_prints_only_its_facts(pairs):
    numbers = ("No", "One", "Two", "Three", "Four", "Five")
    for ours, theirs in pairs:
        if not ours.has_text:
            facts = ["Unique"] * ours.unique + [*ours.keywords, *theirs.get("races", [])]
            facts += [numbers[ours.strikes], "strike", "strikes"] if ours.strikes else []
            assert set(theirs.get("text_en", "").replace(".", " ").split()) <= set(" ".join(facts).split())
            site = theirs.get("site", {})
            assert "playable_text" not in site
            assert "special" not in site or ours.site.automatic_attacks[0].wound_corruption_check == 0


def test_every_faction(pairs):
    described = set()
    for ours, theirs in pairs:
        if "faction" not in theirs:
            continue
        faction, theirs = ours.faction, theirs["faction"]
        assert faction.check_above == theirs.get("check_greater_than")
        if not faction.sites:
            described.add(ours.id)
            assert ours.has_text
            continue
        assert " ".join(faction.sites) == theirs["playable_at"].replace(",", "").replace(" or ", " ")
        modifications = theirs.get("standard_modifications", {})
        renamed = {(RACES | FACTION_TITLES).get(name, name): by for name, by in modifications.items()}
        assert dict(faction.race_modifications + faction.faction_modifications) == renamed
    assert described == {"TD-009", "LE-077", "LE-093", "BA-014", *(f"WH-0{number}" for number in range(15, 21))}


def assert_same_attack(ours, theirs, special):
    line = f"{theirs['text']} {special if special.startswith('Each character wounded') else ''}".lower()
    assert isinstance(ours, Attack) == ("opponent_plays_creature" not in theirs)
    if not isinstance(ours, Attack):
        kinds = [*ours.keying.site_types, *(kind for kind, count in ours.keying.region_types if count == 1)]
        named = re.split(r", (?:or )?", re.sub(r" \{.\}|s?\.? $", "", line.partition("keyed to ")[2]))
        spelt = [re.sub(r"^(a|single) |s$", "", kind).replace(" & ", "-and-").replace(" ", "-") for kind in named]
        assert [kind.removesuffix("s") for kind in kinds] == spelt
        assert ours.unique_allowed == ("non-unique" not in line)
        return
    assert ours.race == RACES.get(theirs["race"], theirs["race"])
    assert (ours.strikes, ours.prowess) == (theirs["strikes"], theirs["prowess"])
    assert [ours.strikes, ours.prowess] == [int(number) for number in re.findall(r"\d+", line)[:2]]
    assert ours.each_character == theirs.get("each_character", False)
    assert ours.against == ("overt" if "overt company only" in line else "all")
    detainment = re.search(r"detainment(?: against (\w+))?", line)
    assert ours.detainment_against == (detainment and (detainment[1] or "all"))
    check = re.search(r"corruption check(?: modified by (-\d))?", line)
    assert ours.wound_corruption_check == (check and int(check[1] or 0))
    flags = (ours.uncancellable, ours.attacker_chooses, ours.wound_eliminates)
    assert flags == ("cancel" in line, "chooses" in line, "eliminated" in line)


def test_every_site(pairs, reference):
    points = {card: point(site) for site in read(reference / "regions.json")["sites"] for card in site["card_ids"]}
    for card, theirs in pairs:
        if "site" not in theirs:
            continue
        ours, theirs = card.site, dict(theirs["site"])
        assert (ours.type, ours.region, ours.position) == (
            theirs.pop("site_type"),
            theirs.pop("region"),
            points[card.id],
        )
        assert (ours.draw, ours.opponent_draw) == (theirs.pop("draw"), theirs.pop("draw_opponent"))
        assert (ours.under_deeps, ours.hoard) == (theirs.pop("under_deeps", False), theirs.pop("hoard", False))
        assert ours.nearest_haven == theirs.pop("nearest_haven", None)
        for field in ("site_path", "playable", "playable_restricted"):
            assert list(getattr(ours, field)) == theirs.pop(field, [])
        assert {haven: list(path) for haven, path in ours.haven_paths} == theirs.pop("haven_paths", {})
        passages = [(passage["site"].lower(), passage["roll"]) for passage in theirs.pop("adjacent_sites", [])]
        chosen = card.name == "Ancient Deep-hold" and card.has_text
        assert [(worded(passage.to), passage.roll) for passage in ours.passages] == ([] if chosen else passages)
        for attack, their_attack in zip(ours.automatic_attacks, theirs.pop("automatic_attacks", []), strict=True):
            assert_same_attack(attack, their_attack, theirs.get("special", ""))
        assert theirs.keys() <= {"special", "playable_text"}


def test_every_region(pairs, reference):
    cards = {ours.id: theirs["region"] for ours, theirs in pairs if "region" in theirs}
    for ours, theirs in zip(regions().values(), read(reference / "regions.json")["regions"], strict=True):
        assert (ours.id, ours.name, ours.position) == (theirs["id"], theirs["name_en"], point(theirs))
        for source in (theirs, cards[ours.id]):
            assert (ours.type, list(ours.adjacent)) == (source["region_type"], source["adjacent"])


def test_every_deck(reference):
    for ours, file in zip(challenge_decks().values(), sorted((reference / "decks").glob("*.json")), strict=True):
        theirs = read(file)
        for field in ("id", "name", "alignment", "avatar"):
            assert getattr(ours, field) == theirs[field]
        for section in ("pool", "characters", "resources", "hazards", "sites", "sideboard"):
            assert list(getattr(ours, section).items()) == [(card["id"], card["qty"]) for card in theirs[section]]
        for company, their_company in zip(ours.starting_companies, theirs["starting_companies"], strict=True):
            assert company.site == their_company["site"]
            assert [(one.id, one.follower_of, list(one.items)) for one in company.characters] == [
                (one["id"], one.get("follower_of"), one.get("items", [])) for one in their_company["characters"]
            ]


def test_the_catalogue_is_what_its_script_writes(reference, tmp_path):
    write_catalogue(reference, tmp_path)
    written = sorted(file.relative_to(tmp_path) for file in tmp_path.rglob("*.json*"))
    assert written == sorted(file.relative_to(DATA) for file in DATA.rglob("*.json*"))
    assert [file for file in written if (tmp_path / file).read_text("utf-8") != (DATA / file).read_text("utf-8")] == []
