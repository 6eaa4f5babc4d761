"""Write Middle-earth CCG's catalogue from a folder of reference data, keeping the facts and none of the text.

Usage: python -m tools.meccg_catalogue FOLDER
"""

import argparse
import re
from pathlib import Path

import msgspec

from tools import meccg_corrections as corrections
from tools.catalogue_files import Source, read, with_french_spacing, write, write_lines
from tools.meccg_sites import race, site_facts, site_has_text, site_or_kind
from westmarch.games.meccg.catalogue import DATA, SETS, ChallengeDeck, Facts, Region
from westmarch.games.meccg.catalogue.decks import StartingCompany
from westmarch.games.meccg.catalogue.facts import Faction
from westmarch.games.meccg.catalogue.places import Keying, Position

VERBATIM = (
    "id",
    "type",
    "alignment",
    "unique",
    "specific_to",
    "mind",
    "direct_influence",
    "general_influence",
    "prowess",
    "body",
    "strikes",
    "corruption",
    "corruption_check_modifier",
    "stage_points",
    "same_as",
    "octgn_id",
)
RENAMED = {"name_en": "name", "mp": "marshalling_points", "mp_type": "point_category"}
SECTIONS = ("pool", "characters", "resources", "hazards", "sites", "sideboard")
STRIKES = {1: "One strike", 2: "Two strikes", 3: "Three strikes", 4: "Four strikes", 5: "Five strikes"}


def french_titles(cards: list[Source]) -> dict[str, Source]:
    """Cards with one English title have one French title: that of the earliest set to give any."""
    unofficial = {card["name_en"]: card.get("name_fr", "") for card in cards if is_unofficial_french(card)}
    for one, other in corrections.SWAPPED_FRENCH_TITLES:
        unofficial[one], unofficial[other] = unofficial[other], unofficial[one]
    titles: dict[str, Source] = {}
    for card in cards:
        name = card["name_en"]
        if given := unofficial[name] if is_unofficial_french(card) else card.get("name_fr", ""):
            title = with_french_spacing(corrections.FRENCH_TITLES.get(name, given))
            titles.setdefault(name, {"name_fr": title, "unofficial_fr": is_unofficial_french(card)})
    for name, title in corrections.TRANSLATED_TITLES.items():
        titles.setdefault(name, {"name_fr": with_french_spacing(title), "unofficial_fr": True})
    return titles


def is_unofficial_french(card: Source) -> bool:
    return bool(card["id"].startswith(corrections.UNOFFICIAL_FRENCH_SET))


def has_text(card: Source) -> bool:
    stated = {"", "Unique", *card.get("keywords", ()), *card.get("races", ()), STRIKES.get(card.get("strikes", 0))}
    sentences = {sentence.strip() for sentence in card.get("text_en", "").split(".")}
    return not sentences <= stated or site_has_text(card.get("site", {}))


def keying_facts(keying: Source) -> Keying | None:
    region_types, site_types = tuple(keying.get("region_types", {}).items()), tuple(keying.get("site_types", ()))
    return Keying(region_types=region_types, site_types=site_types) if region_types or site_types else None


def faction_facts(faction: Source, site_names: set[str]) -> Faction:
    sites = tuple(re.split(r",? or |, ", faction["playable_at"]))
    check_above = faction.get("check_greater_than")
    if not site_names.issuperset(sites):
        return Faction(check_above=check_above)
    modifications = faction.get("standard_modifications", {}).items()
    return Faction(
        sites=sites,
        check_above=check_above,
        race_modifications=tuple((race(name), by) for name, by in modifications if name in corrections.RACES),
        faction_modifications=tuple(
            (corrections.FACTION_TITLES.get(name, name), by)
            for name, by in modifications
            if name not in corrections.RACES
        ),
    )


def card_facts(card: Source, titles: dict[str, Source], positions: dict[str, Position]) -> Facts:
    return Facts(
        avatar="avatar" in card.get("flags", ()),
        subtypes=tuple(card.get("subtypes", ())),
        keywords=tuple(card.get("keywords", ())),
        skills=tuple(card.get("skills", ())),
        races=tuple(map(race, card.get("races", ()))),
        home_sites=tuple(map(site_or_kind, card.get("home_sites", ()))),
        printed=tuple((RENAMED.get(field, field), form) for field, form in card.get("printed", {}).items()),
        keying=keying_facts(card.get("keying", {})),
        faction=faction_facts(card["faction"], set(positions)) if "faction" in card else None,
        site=site_facts(card["site"], positions[card["name_en"]]) if "site" in card else None,
        has_text=has_text(card),
        **titles.get(card["name_en"], {}),
        **{RENAMED.get(field, field): card[field] for field in (*VERBATIM, *RENAMED) if field in card},
    )


def position(place: Source) -> Position:
    return place["position"]["x"], place["position"]["y"]


def region_facts(region: Source, titles: dict[str, Source]) -> Region:
    name = region["name_en"]
    return Region(
        id=region["id"],
        name=name,
        name_fr=titles[name]["name_fr"],
        type=region["region_type"],
        adjacent=tuple(region["adjacent"]),
        position=position(region),
    )


def deck_facts(deck: Source) -> ChallengeDeck:
    return ChallengeDeck(
        id=deck["id"],
        name=deck["name"],
        name_fr=corrections.FRENCH_DECK_NAMES[deck["name"]],
        alignment=deck["alignment"],
        avatar=deck["avatar"],
        starting_companies=msgspec.convert(deck["starting_companies"], tuple[StartingCompany, ...]),
        **{section: {card["id"]: card["qty"] for card in deck[section]} for section in SECTIONS},
    )


def write_catalogue(reference: Path, target: Path) -> None:
    sets = {set_id: read(reference / "cards" / f"{set_id}.json") for set_id in SETS}
    places = read(reference / "regions.json")
    titles = french_titles([card for cards in sets.values() for card in cards])
    positions = {site["name_en"]: position(site) for site in places["sites"]}
    for set_id, cards in sets.items():
        write_lines(target / "sets" / f"{set_id}.jsonl", [card_facts(card, titles, positions) for card in cards])
    write_lines(target / "regions.jsonl", [region_facts(region, titles) for region in places["regions"]])
    for file in (reference / "decks").glob("*.json"):
        deck = msgspec.json.encode(deck_facts(read(file)))
        write(target / "decks" / file.name, msgspec.json.format(deck, indent=1) + b"\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds regions.json, cards/ and decks/")
    write_catalogue(parser.parse_args().folder, DATA)
