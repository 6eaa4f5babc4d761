import json
from collections import Counter

import pytest

from tests.games.lcg.openings import ANDUIN, DOL_GULDUR, MIRKWOOD, STARTING_THREATS, finish_setup, new_table
from tests.kit.lcg import card, invent, seat, table
from westmarch.games.lcg.rules.faces import FACES
from westmarch.games.lcg.state import ENCOUNTER

OBJECTIVES = ["Gandalf's Map", "Dungeon Torch", "Shadow Key"]
NAZGUL = "Nazgûl of Dol Guldur"
PATHFINDER = invent("Peerless Pathfinder", "Ally", willpower=30, hit_points=9)
SLAYER = invent("Peerless Slayer", "Ally", attack=30, hit_points=9)

every_scenario = pytest.mark.parametrize("scenario", [MIRKWOOD, ANDUIN, DOL_GULDUR])
every_player_count = pytest.mark.parametrize("players", [1, 2, 3, 4])
both_modes = pytest.mark.parametrize("mode", ["standard", "easy"])


def codes(t, cards):
    return Counter(t.state.codes[card] for card in cards)


def encounter_sets(t):
    return Counter(FACES[code].facts.encounter_set for code in codes(t, t.state.encounter.deck).elements())


@pytest.mark.ruling("lcg-rb-62")
def test_mirkwood_is_built_from_three_whole_sets():
    sets = {"Passage Through Mirkwood": 10, "Spiders of Mirkwood": 12, "Dol Guldur Orcs": 14}
    assert encounter_sets(new_table(MIRKWOOD)) == sets


@pytest.mark.ruling("lcg-rb-63")
def test_the_anduin_is_built_from_four_whole_sets():
    sets = {"Journey Down the Anduin": 9, "Sauron's Reach": 10, "Dol Guldur Orcs": 14, "Wilderlands": 14}
    assert encounter_sets(new_table(ANDUIN)) == sets


@pytest.mark.ruling("lcg-rb-64")
def test_dol_guldur_is_built_from_three_whole_sets():
    sets = {"Escape from Dol Guldur": 15, "Spiders of Mirkwood": 12, "Dol Guldur Orcs": 14}
    assert encounter_sets(new_table(DOL_GULDUR)) == sets


@both_modes
@pytest.mark.parametrize(("scenario", "number"), [(MIRKWOOD, "Q01.1"), (ANDUIN, "Q01.2"), (DOL_GULDUR, "Q01.3")])
def test_the_setup_follows_the_references_lists(shared, scenario, number, mode):
    reference = json.loads((shared / "reference/lcg/scenarios.json").read_text(encoding="utf-8"))
    setup = next(entry for entry in reference if entry["id"] == number)["setup"]["easy" if mode == "easy" else "normal"]
    listed = {pile: Counter({line["code"]: line["quantity"] for line in lines}) for pile, lines in setup.items()}
    staged, aside = listed.get("staging_area", Counter()), listed.get("set_aside", Counter())
    t = new_table(scenario, mode=mode)
    assert codes(t, t.state.quest_deck) == listed["quest_deck"]
    assert codes(t, t.state.encounter.deck) == listed["encounter_deck"] + staged + aside
    pieces = [piece for piece in finish_setup(t).state.pieces.values() if t.state.pools[piece.id] == ENCOUNTER]
    assert codes(t, [piece.id for piece in pieces if piece.zone == "aside"]) == aside
    assert codes(t, [piece.id for piece in pieces if piece.zone in ("staging", "attached")]) >= staged


@every_scenario
@every_player_count
@both_modes
def test_each_player_sits_down_with_three_heroes_and_six_cards(scenario, players, mode):
    t = new_table(scenario, players, mode)
    assert (t.prompt, t.seat, t.staging) == ("mulligan", 0, [])
    assert [player.threat for player in t.players] == STARTING_THREATS[:players]
    assert {(len(p.characters), len(p.hand), len(p.deck)) for p in t.players} == {(3, 6, 24)}
    assert {t[hero].resources for p in t.players for hero in p.characters} == {1 if mode == "easy" else 0}


@every_player_count
@both_modes
def test_mirkwood_opens_on_a_spider_and_a_road(players, mode):
    t = finish_setup(new_table(MIRKWOOD, players, mode))
    assert (t.quest.name, t.quest.quest_points) == ("Flies and Spiders", 8)
    assert t.staging == ["Forest Spider", "Old Forest Road"]
    assert len(t.encounter.deck) == (25 if mode == "easy" else 34)
    assert {t[hero].resources for p in t.players for hero in p.characters} == {2 if mode == "easy" else 1}


@every_player_count
@both_modes
def test_the_anduin_opens_on_a_card_for_each_player_and_a_troll(players, mode):
    for seed in range(5):
        t = finish_setup(new_table(ANDUIN, players, mode, seed))
        revealed = [FACES[line["card"]].facts.name for line in t.logged("revealed")]
        assert (t.quest.name, t.quest.quest_points) == ("To the River...", 8)
        assert len(revealed) == players + len(t.logged("surge")) + players * revealed.count("Massing at Night")
        assert t.staging.count("Hill Troll") == max(1, revealed.count("Hill Troll"))


@every_player_count
@both_modes
def test_dol_guldur_opens_on_three_objectives_a_prisoner_and_a_waiting_nazgul(players, mode):
    for seed in range(5):
        t = finish_setup(new_table(DOL_GULDUR, players, mode, seed))
        (prisoner,) = set(t.zone("aside")) - {NAZGUL}
        assert (t.quest.name, t.quest.quest_points, t[NAZGUL].place) == ("The Necromancer's Tower", 9, "aside")
        assert (t[prisoner].type, t[prisoner].face_down) == ("Hero", True)
        assert t[prisoner].resources == (1 if mode == "easy" else 0)
        assert all((t[name].host or name) in t.staging and t[name].controller is None for name in OBJECTIVES)
        assert len(t.logged("revealed")) == 6 + len(t.logged("surge"))


def test_the_prisoner_still_counts_towards_the_starting_threat():
    t = finish_setup(new_table(DOL_GULDUR))
    assert t.you.threat == 29 + len(t.logged("doomed"))


@every_scenario
def test_every_scenario_is_lost_when_the_last_player_reaches_50_threat(scenario):
    t = finish_setup(new_table(scenario))
    t.state.players[0].threat = 49
    while t.result is None:
        t.game.choose(t.game.decision.options[-1])
    assert (t.result.winners, t.result.scores, t.state.round) == ((), None, 1)


@pytest.mark.ruling("lcg-qa-25")
def test_a_lone_hero_taken_prisoner_loses_the_game_for_all():
    t = table(seat(["Aragorn"]), seat(["Gimli"]), quest="The Necromancer's Tower", at="setup")
    assert (t.result.winners, t.result.reason.id) == ((), "lcg-defeat-prisoner")


def test_dol_guldur_is_lost_when_threat_eliminates_the_prisoners_player():
    captive = seat(["Legolas", card("Gimli", face_down=True)], threat=49)
    assert table(seat(), captive, quest="Through the Caverns", at="refresh").result.reason.id == "lcg-defeat-prisoner"


def champions(*more_heroes):
    return {"heroes": ["Éowyn", *more_heroes], "allies": ["Beorn", PATHFINDER, SLAYER], "at": "setup"}


def quest(t):
    return t.commit(PATHFINDER).to("staged").close_window()


def slay(t, enemy):
    return t.engage(enemy).defend("Beorn").attack(enemy, using=[SLAYER])


def test_mirkwood_is_won_by_either_path():
    endings = set()
    for seed in range(6):
        t = table(quest="Flies and Spiders", encounter_discard=["Ungoliant's Spawn"], seed=seed, **champions())
        assert quest(t).quest.name == "A Fork in the Road"
        endings.add(quest(t).quest.name)
        assert t.result is None
        t = quest(t) if t.quest.name == "Beorn's Path" else slay(t, "Ungoliant's Spawn")
        assert t.result.winners == (0,)
    assert endings == {"Beorn's Path", "Don't Leave the Path"}


def test_the_anduin_is_won_past_the_troll_the_river_and_the_ambush():
    t = table(quest="To the River...", encounter=["Hill Troll", "Marsh Adder"], pad_encounter=False, **champions())
    assert slay(quest(t), "Hill Troll").quest.name == "Anduin Passage"
    assert (quest(t).quest.name, t.result) == ("Ambush on the Shore", None)
    assert slay(t, "Marsh Adder").result.winners == (0,)


def test_dol_guldur_is_won_with_the_objectives_the_prisoner_and_the_nazgul_dead():
    held = card("Gimli", face_down=True)
    position = {**champions(held), "at": "planning", "padded": False}
    t = table(quest="The Necromancer's Tower", staging=OBJECTIVES, aside=[NAZGUL], **position)
    assert quest(t.use("Shadow Key")).quest.name == "Through the Caverns"
    quest(t).use("Through the Caverns").use("Gandalf's Map", "Gimli").use("Dungeon Torch", "Gimli")
    assert (t.quest.name, t.staging) == ("Out of the Dungeons", [NAZGUL])
    t.to("order").choose("Shadow Key")
    assert quest(t).result is None
    assert slay(t, NAZGUL).result.winners == (0,)
