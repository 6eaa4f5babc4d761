from collections import Counter

from westmarch.games.meccg.catalogue import all_cards, regions
from westmarch.games.meccg.catalogue.places import SiteKind

REGIONS = regions()
SITES = {(card.name, card.alignment): card.site for card in all_cards().values() if card.site}


def fits_the_map(start, path, end):
    reached = {start} if REGIONS[start].type == path[0] else set()
    for kind in path[1:]:
        reached = {name for region in reached for name in REGIONS[region].adjacent if REGIONS[name].type == kind}
    return end in reached


def test_there_is_a_region_for_each_region_card():
    cards = {card.id: card.title for card in all_cards().values() if card.type == "region"}
    assert {region.id: region.title for region in REGIONS.values()} == cards
    assert Counter(region.type for region in REGIONS.values()) == {
        "wilderness": 24,
        "shadow-land": 7,
        "border-land": 6,
        "coastal-sea": 5,
        "free-domain": 5,
        "dark-domain": 5,
    }
    assert len({region.position for region in REGIONS.values()}) == 52


def test_adjacency_is_symmetric():
    borders = {(region.name, other) for region in REGIONS.values() for other in region.adjacent}
    assert borders == {(other, name) for name, other in borders if name != other}


def test_the_map_is_connected():
    reached = ["The Shire"]
    for name in reached:
        reached += [other for other in REGIONS[name].adjacent if other not in reached]
    assert sorted(reached) == sorted(REGIONS)


def test_every_site_lies_in_a_region():
    assert len(SITES) == 220
    assert {site.region for site in SITES.values()} <= REGIONS.keys()


def test_every_hero_or_minion_site_on_the_surface_has_a_path_from_a_haven():
    for (name, alignment), site in SITES.items():
        on_a_path = alignment in ("hero", "minion") and not site.under_deeps
        assert bool(site.nearest_haven or site.haven_paths) == on_a_path, name


def test_every_path_starts_at_a_haven_and_all_but_one_follow_the_map():
    misfits = set()
    for (name, alignment), site in SITES.items():
        for start, path in [(site.nearest_haven, site.site_path)] if site.nearest_haven else site.haven_paths:
            haven = SITES[start, alignment]
            assert haven.type == "haven"
            if not fits_the_map(haven.region, path, site.region):
                misfits.add((start, name))
    assert misfits == {("Dol Guldur", "Minas Morgul"), ("Minas Morgul", "Dol Guldur")}


def test_the_path_between_two_havens_is_the_same_both_ways():
    for (name, alignment), site in SITES.items():
        for other, path in site.haven_paths:
            assert dict(SITES[other, alignment].haven_paths)[name] == path[::-1]


def test_every_place_that_a_card_names_exists():
    places = [passage.to for site in SITES.values() for passage in site.passages]
    for card in all_cards().values():
        places += [*card.home_sites, *(card.faction.sites if card.faction else ())]
    assert {place for place in places if isinstance(place, str)} <= {name for name, _ in SITES}
    assert {name for place in places if isinstance(place, SiteKind) for name in place.regions} <= REGIONS.keys()
