import json

import pytest


@pytest.mark.parametrize("topic", ["cards", "scenarios", "decks"])
def test_json_is_an_array_of_entries(westmarch, topic):
    entries = json.loads(westmarch("list", topic, "lcg", "--json").out)
    assert {tuple(entry) for entry in entries} == {("id", "name", "name_fr", "playable")}


@pytest.mark.parametrize(("language", "name", "yes"), [("en", "name", "yes"), ("fr", "name_fr", "oui")])
def test_people_get_one_line_an_entry_in_their_language(westmarch, language, name, yes):
    entries = json.loads(westmarch("list", "scenarios", "lcg", "--json").out)
    _, *lines = westmarch("list", "scenarios", "lcg", "--lang", language).out.splitlines()
    for entry, line in zip(entries, lines, strict=True):
        entry_id, playable, title = line.split(maxsplit=2)
        assert (entry_id, playable == yes, title) == (entry["id"], entry["playable"], entry[name] or entry["name"])
