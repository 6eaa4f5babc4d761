import json
from collections import Counter

import pytest

from tests.kit.knizia import table
from westmarch.games import definition
from westmarch.games.knizia.components import BIG_SHIELDS, CARDS, DIE, HOBBITS, JOURNEY, PLACES, SAURON_STARTS


@pytest.fixture(scope="module")
def reference(shared):
    text = (shared / "reference/knizia/components.json").read_text(encoding="utf-8")
    return json.loads(text)


def ours(key):
    return key and key.replace("_", "-")


@pytest.mark.ruling("knizia-46")
def test_sixty_hobbit_cards():
    expected = {
        f"{colour}-{symbol}": copies
        for symbol in ("fighting", "friendship", "hiding", "travelling")
        for colour, copies in (("white", 7), ("grey", 5))
    }
    assert Counter(table().deck) == expected | {"white-wild": 12}


@pytest.mark.ruling("knizia-47")
def test_thirty_five_feature_cards():
    assert Counter(card.colour for card in CARDS.values() if card.place) == {"white": 11, "grey": 16, "yellow": 8}


def test_the_journey(reference):
    assert list(JOURNEY) == [ours(place) for place in reference["journey"]]


def test_every_track_space_by_space(reference):
    for board in reference["boards"]:
        place = PLACES[ours(board["id"])]
        assert [
            (t.activity, t is place.tracks[0], t.first_part, [(s.reward, s.card) for s in t.spaces])
            for t in place.tracks
        ] == [
            (
                t["symbol"],
                t["main"],
                t.get("first_part_complete_at"),
                [(ours(s["gives"]), ours(s.get("card"))) for s in t["spaces"][1:]],
            )
            for t in board["tracks"]
        ]
        assert list(place.scores) == [space["score"] for space in board["tracks"][0]["spaces"]]


def test_each_place_has_its_events(reference):
    ladders = {board["id"]: board["events"] for board in reference["boards"]} | reference["safe_havens"]
    faces = definition("knizia").glossary().faces
    assert {place: len(faces[place].events) for place in JOURNEY} == {
        ours(place): len(events) for place, events in ladders.items()
    }


def test_the_feature_cards(reference):
    assert {
        c.id: (c.name.en, c.place, c.colour, c.symbol, c.count, c.rolls_when_used, c.copies)
        for c in CARDS.values()
        if c.place
    } == {
        ours(c["id"]): (
            c["name"],
            ours(c["location"]),
            c["colour"],
            c["symbol"],
            c["count"],
            c.get("roll_die_when_symbols_used", False),
            1,
        )
        for c in reference["feature_cards"]
    }


def test_the_hobbit_cards(reference):
    assert {(c.colour, c.symbol, c.count): c.copies for c in CARDS.values() if not c.place} == {
        (c["colour"], c["symbol"], 1): c["copies"] for c in reference["hobbit_cards"]
    }


def test_the_tiles(reference):
    renamed = {
        "sundial_three_cards": "sundial-cards",
        "sundial_card_token_shield": "sundial-items",
        "ring_bearer_corrupted": "ring-bearer",
        "sauron_or_volunteer": "sauron",
    }
    assert Counter(table().tiles) == {
        f"tile-{renamed.get(t['id'], t['id'])}": t["count"] for t in reference["event_tiles"]["mix"]
    }


def test_the_hobbits_and_gandalfs_cards(reference):
    assert [(h.id, h.name.en, h.name.fr) for h in HOBBITS.values()] == [
        (h["id"], h["name"], h["name_fr"]) for h in reference["characters"]
    ]
    terms = definition("knizia").glossary().terms
    assert {key: (terms[key].en, terms[key].fr) for key in table().gandalf} == {
        c["id"]: (c["name"], c["name_fr"]) for c in reference["gandalf_cards"]
    }


def test_the_die_the_large_shields_and_saurons_starts(reference):
    renamed = {"discard_2_cards": "discard-2", "sauron_1": "sauron"}
    assert sorted(DIE) == sorted(renamed.get(face, ours(face)) for face in reference["die"]["value"])
    setup, t = reference["setup"], table()
    assert sorted(BIG_SHIELDS[t.codes[shield]] for shield in t.big_shields) == setup["face_down_shields"]["value"]
    assert list(SAURON_STARTS) == [level["value"] for level in setup["sauron_start"].values()]
