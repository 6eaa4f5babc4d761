import pytest

from tests.games.lcg.cards.scenes import staging
from tests.kit.lcg import CALM, card, seat, table

WISP, LIGHTS, MIST, WORM = "A Wisp of Pale Sheen", "The Lights of the Dead", "Through the Mist", "Giant Marsh Worm"
HEART = "The Heart of the Marshes"


def chase(t, *characters):
    """Commit them to the test, and play nothing."""
    t.to("escape").pick(*characters)
    return t.close_window() if t.moment == "test-committed" else t


def threats(t):
    return [player.threat for player in t.players]


def test_the_inserts_example_eowyn_fails_nightfall_4_against_5():
    t = staging(["Nightfall", WORM, MIST], seat(["Éowyn"], allies=["Faramir"]), seat(["Gimli"]), staging=["Gollum"])
    assert t.offers == {"Éowyn", "Faramir"}
    chase(t, "Éowyn")
    assert (t.logged("escape-failed"), t["Gollum"].resources, threats(t)) == ([{"strength": 4, "escape": 5}], 1, [3, 3])
    assert (t["Éowyn"].exhausted, t.willpower, t.staging) == (True, 0, ["Gollum"])
    assert t.encounter.discard == [WORM, MIST, "Nightfall", CALM]


@pytest.mark.parametrize(
    ("dealt", "place", "tokens"),
    [
        ([MIST, "Wargs"], {}, 0),
        ([WORM, "Fens and Mires"], {}, 1),
        ([WORM, "Wargs"], {"active": HEART}, 1),
        ([HEART, "Wargs"], {"active": HEART}, 0),
    ],
)
def test_a_tie_fails_and_the_active_heart_adds_1_to_every_card(dealt, place, tokens):
    t = chase(staging(["Nightfall", *dealt], heroes=["Éowyn"], staging=["Gollum", HEART], **place), "Éowyn")
    assert (t["Gollum"].resources, t.you.threat) == (tokens, 1 + 2 * tokens)


def test_players_may_act_after_committing_and_before_the_cards_are_dealt():
    t = staging(["Nightfall", WISP], heroes=["Éowyn"], allies=["Faramir"], staging=["Gollum"]).pick("Éowyn")
    assert not t.logged("escape-dealt")
    assert t.use("Faramir").close_window().logged("escape-passed") == [{"strength": 5, "escape": 4}]


def test_a_deck_that_runs_out_during_a_test_is_made_anew_without_the_cards_dealt():
    t = chase(staging(["Nightfall", MIST], encounter_discard=[WORM], pad_encounter=False), "Aragorn")
    assert [line["amount"] for line in t.logged("escape-dealt")] == [3, 2]


@pytest.mark.parametrize(("runner", "tokens"), [("Legolas", 0), ("Éowyn", 1)])
def test_the_mist_is_passed_by_attack(runner, tokens):
    t = chase(staging([MIST, WORM], seat(["Legolas", "Éowyn"]), seat(["Gimli"]), staging=["Gollum"]), runner)
    assert (t["Gollum"].resources, threats(t)) == (tokens, [1 + tokens] * 2)


def test_the_lights_test_each_player_apart():
    t = chase(staging([LIGHTS, MIST, CALM, CALM, WORM], seat(["Éowyn"]), seat(["Gimli"]), staging=["Gollum"]), "Éowyn")
    assert (t.seat, t.offers) == (1, {"Gimli"})
    chase(t, "Gimli")
    assert (t["Gollum"].resources, threats(t)) == (1, [1, 2])


@pytest.mark.parametrize(("helpers", "tokens"), [(["Gimli"], 0), ([], 2)])
def test_the_whole_party_chases_gollum_as_the_quest_phase_ends(helpers, tokens):
    sides = seat(["Éowyn", "Eleanor", "Dúnhere"]), seat(["Gimli"])
    t = staging([CALM, CALM, WORM, MIST, LIGHTS], *sides, staging=["Gollum"], questing=["Eleanor"])
    assert t.to("quest-resolved").close_window().offers == {"Éowyn", "Dúnhere"}
    chase(t.pick("Éowyn"), *helpers)
    assert (t["Gollum"].resources, t.encounter.deck[0]) == (tokens, LIGHTS)


def test_gollum_vanishes_with_8_tokens_and_is_chased_no_more():
    t = staging([WISP], staging=[card("Gollum", resources=6)])
    assert (t["Gollum"].place, t.to("travelled").logged("escape-dealt")) == ("deck", [])


@pytest.mark.parametrize(("answer", "tokens"), [("Exhaust a Lore hero", 1), ("pass", 2)])
def test_any_players_lore_hero_halves_the_wisp(answer, tokens):
    t = staging([WISP], seat(allies=["Gléowine"]), seat(["Denethor"]), staging=["Gollum"])
    assert t.seat == 1
    t.choose(answer)
    assert (t["Gollum"].resources, t["Denethor"].exhausted) == (tokens, tokens == 1)


def test_the_worm_mends_2_each_round():
    assert table(staging=[card(WORM, damage=5)], at="refresh").to("planning")[WORM].damage == 3


def test_the_bog_counts_the_locations_already_staged():
    t = staging(["Impassable Bog"], active=HEART, staging=["Gollum", HEART, "Fens and Mires", WORM])
    assert t["Gollum"].resources == 2


@pytest.mark.parametrize(("location", "tokens"), [("Fens and Mires", 1), (HEART, 0)])
def test_travelling_to_the_fens_helps_gollum(location, tokens):
    assert (
        table(staging=["Gollum", "Fens and Mires", HEART], at="travel").travel(location)["Gollum"].resources == tokens
    )


def cornered(dealt, staged):
    sides = seat(["Éowyn", "Eleanor"]), seat(["Glorfindel"])
    return staging([CALM, CALM, *dealt], *sides, quest="The Capture", staging=staged, questing=["Éowyn"]).close_window()


def test_the_capture_is_one_chosen_players_test_of_a_card_a_token():
    t = cornered([WORM, CALM, LIGHTS], [card("Gollum", resources=2)]).choose(1)
    assert (t.seat, t.offers) == (1, {"Glorfindel"})
    assert chase(t, "Glorfindel").result.winners == (0, 1)


def test_a_failed_capture_starts_again_at_stage_1_with_no_new_setup():
    t = chase(cornered([MIST], [card("Gollum", resources=1)]).choose(1), "Glorfindel")
    assert (t.result, t.quest.name, t.quest.progress, t["Gollum"].resources) == (None, "Into the Marshes", 0, 1)
    assert (len(t.logged("revealed")), len(t.state.quest_deck)) == (2, 1)


def test_there_is_no_capture_without_gollum():
    t = cornered([], [])
    assert (t.result, t.quest.name, t.moment) == (None, "Into the Marshes", "quest-resolved")
