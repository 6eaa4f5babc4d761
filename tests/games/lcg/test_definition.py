import json

import pytest

import westmarch
from tests.kit.lcg import card, table
from westmarch.games import definition
from westmarch.games.lcg import catalogue
from westmarch.games.lcg.cards import is_playable
from westmarch.games.lcg.rules.faces import FACES
from westmarch.kernel.records import PASS, Option

LCG = definition("lcg")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"scenario": "mordor"}, "no scenario called “mordor”"),
        ({"scenario": "into-ithilien"}, "Into Ithilien is not playable yet"),
        ({"decks": ["core-lore", "core-lore"]}, "is unique"),
        ({"decks": []}, "1 to 4 decks"),
        ({"decks": ["core-lore"] * 5}, "not 5"),
        ({"decks": ["nowhere.o8d"]}, "nowhere.o8d"),
        ({"decks": [7]}, "7"),
        ({"mode": "hard\ncore"}, "“hard core” is not a valid value for mode"),
        ({"mode": ["easy"]}, "is not a valid value for mode"),
        ({"mode": "campaign", "scenario": "escape-from-dol-guldur"}, "starts with passage-through-mirkwood"),
        ({"players": 2}, "no option “players”"),
        ({"seed": "one"}, "whole number"),
    ],
)
def test_bad_options_get_one_sentence_that_names_the_cause(options, cause):
    with pytest.raises(westmarch.WestmarchError) as refusal:
        westmarch.new_game("lcg", **options)
    assert cause in str(refusal.value)
    assert "\n" not in str(refusal.value) + refusal.value.sentence("fr")


@pytest.mark.parametrize("choice", [None, 0, "keep", PASS, Option("play", 3), ["keep"]])
def test_an_illegal_choice_changes_nothing(choice):
    game = westmarch.new_game("lcg", seed=1)
    before = westmarch.dumps(game)
    with pytest.raises(westmarch.IllegalChoice):
        game.choose(choice)
    assert westmarch.dumps(game) == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda state: state["players"][0]["hand"].pop(),
        lambda state: state["players"][0]["hand"].append(9999),
        lambda state: state["codes"].__setitem__(0, "no-such-card"),
        lambda state: state.update(first_player=3),
        lambda state: state.update(scenario="mordor"),
        lambda state: next(iter(state["pieces"].values())).update(attachments=[1]),
    ],
)
def test_a_save_whose_state_is_impossible_is_refused(damage):
    save = json.loads(westmarch.dumps(westmarch.new_game("lcg", seed=1)))
    damage(save["state"])
    with pytest.raises(westmarch.UnreadableSave):
        westmarch.loads(json.dumps(save).encode())


def test_the_whole_core_set_is_playable():
    playable = {entry.id for entry in LCG.listing("cards") if entry.playable}
    assert len(playable & {facts.code for facts in catalogue.product("core-set")}) == 128


PLAYABLE = [facts for facts in catalogue.all_cards().values() if is_playable(facts.code)]


def test_every_playable_card_has_a_french_title():
    assert [facts.name for facts in PLAYABLE if not FACES[facts.code].facts.name_fr] == []


@pytest.mark.parametrize("facts", PLAYABLE, ids=lambda facts: f"{facts.product}/{facts.name}")
def test_no_card_is_played_as_a_blank(facts):
    face = FACES[facts.code]
    kinds = {kind for _, kind, _ in face.reminders}
    assert bool(kinds - {"shadow"}) == facts.has_text
    assert ("shadow" in face.printed) == facts.has_shadow
    assert ("when-revealed" in face.printed) == face.facts.has_when_revealed
    assert (face.hosts is not None or face.unattached) == (facts.type == "Attachment")


def test_a_view_shows_the_sum_behind_a_modified_number():
    t = table(heroes=[card("Gimli", damage=2, attachments=["Dwarven Axe"])])
    attack = t.game.view(0)["table"]["players"][0]["heroes"][0]["stats"]["attack"]
    assert (attack["base"], attack["value"]) == (2, 6)
    assert attack["parts"] == [{"source": "01004", "amount": 2}, {"source": "01041", "amount": 2}]


def test_a_view_counts_the_picks_that_are_not_yet_confirmed():
    t = table(heroes=["Éowyn", "Gimli"], engaged=["Hill Troll"], at="quest")
    t.to("commit").choose("Éowyn")
    assert t.game.table(0).willpower == 4
    t = table(heroes=["Éowyn", "Gimli", "Legolas"], engaged=["Forest Spider"], at="player-attacks")
    t.to("attack").choose("Forest Spider", "Legolas")
    assert (t.game.table(0).attack.attack, t.game.table(0).attack.defense) == (3, 1)


def test_the_table_stops_for_an_ability_that_is_always_there_only_when_it_matters():
    t = table(heroes=["Éowyn"], hand=["Faramir"], at="quest")
    stops = []
    while t.moment != "refreshed":
        if t.prompt == "action" and LCG.routine_choice(t.game) is None:
            stops.append(t.moment)
        t.decline()
    assert stops == ["staged"]
