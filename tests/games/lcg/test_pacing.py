import pytest

from tests.kit.invariants import assert_has_words
from tests.kit.lcg import table
from westmarch.games import definition
from westmarch.games.lcg.pacing import automatic_choice, response_terms, routine_choice, stop_points
from westmarch.games.protocol import Stops
from westmarch.kernel.records import PASS


def term(title):
    (key,) = [key for key, text in response_terms().items() if text.en.startswith(f"{title}:")]
    return key


def stops_in_a_round(stops):
    t, stopped = table(heroes=["Éowyn"], hand=["Faramir"], at="quest"), []
    while t.moment != "refreshed":
        if t.prompt == "action" and automatic_choice(t.game, stops) is None:
            stopped.append(t.moment)
        t.decline()
    return stopped


def test_a_player_can_ask_for_more_stops_or_for_all():
    assert stops_in_a_round(Stops()) == ["staged"]
    assert stops_in_a_round(Stops(moments=("travelled", "committed"))) == ["committed", "staged", "travelled"]
    assert len(stops_in_a_round(Stops(hold=True))) == 9


@pytest.mark.parametrize(
    ("answers", "chosen"),
    [
        ({}, None),
        ({"Théodred": "always"}, "Théodred"),
        ({"Théodred": "never"}, None),
        ({"Théodred": "never", "Aragorn": "always"}, "Aragorn"),
        ({"Théodred": "never", "Aragorn": "never"}, PASS),
    ],
)
def test_a_response_can_be_set_to_always_or_never(answers, chosen):
    t = table(heroes=["Aragorn", "Théodred"], resources=1, at="quest").commit("Aragorn", "Théodred")
    choice = automatic_choice(t.game, Stops(responses={term(title): wish for title, wish in answers.items()}))
    assert choice.card == t[chosen].id if isinstance(chosen, str) else choice == chosen


@pytest.mark.parametrize("wish", ["always", "never"])
def test_the_table_always_stops_for_a_cancellation(wish):
    t = table(heroes=["Éowyn"], hand=["A Test of Will"], resources=1, encounter=["Eyes of the Forest"], at="quest")
    t.commit("Éowyn").proceed()
    (cancellation,) = [f"response:{option.detail}" for option in t.options() if option != PASS]
    assert cancellation not in response_terms()
    assert automatic_choice(t.game, Stops(responses={cancellation: wish})) is None


def test_every_stop_and_every_standing_answer_has_a_name():
    for _, name in stop_points():
        assert_has_words(name)
    assert term("Théodred") in definition("lcg").glossary().terms


def test_the_table_stops_before_an_enemy_that_only_counts_as_engaged_attacks():
    t = table(heroes=["Gimli"], hand=["Feint"], resources=1, staging=["Durin's Bane"], at="combat").to("shadows-dealt")
    assert routine_choice(t.state, t.game.decision) is None


def test_what_can_tip_a_quest_stops_the_table_in_an_escape_test():
    t = table(allies=["Faramir"], encounter=["Nightfall"], at="quest").to("escape").pick("Aragorn")
    assert t.moment == "test-committed"
    assert routine_choice(t.state, t.game.decision) is None
