import random

import pytest

import westmarch
from tests.kit.invariants import assert_has_words
from tests.kit.lcg import PLAYER_ATTACKS, card, seat, table
from westmarch.locale import translate


def why(t, name):
    (reason,) = [each.why for each in t.game.table(t.seat).hindrances if each.card == t[name].id]
    return translate("en", reason.id, reason.args)


@pytest.mark.parametrize(
    ("name", "position", "reason"),
    [
        ("Gondorian Spearman", {"resources": 9}, "You have no Tactics hero"),
        ("Faramir", {"resources": 3}, "It costs 4, and the heroes who can pay for it have 3."),
        ("Faramir", {"resources": 4, "at": "quest"}, "played in your planning turn"),
        ("Forest Snare", {"heroes": ["Denethor"], "resources": 3}, "Nothing on the table can bear it."),
        ("Valiant Sacrifice", {"resources": 1}, "It is a response"),
        ("Feint", {"heroes": ["Gimli"], "resources": 1}, "only in the combat phase"),
        ("Sneak Attack", {"resources": 1}, "no valid target"),
        ("Grim Resolve", {"resources": 5}, "nothing to act on"),
        ("Thicket of Spears", {"heroes": ["Gimli"], "resources": 3}, "3 different heroes"),
    ],
)
def test_a_card_in_hand_says_why_it_cannot_be_played(name, position, reason):
    assert reason in why(table(hand=[name], **position), name)


def test_a_second_copy_of_a_unique_card_says_so():
    t = table(hand=["Faramir"], allies=["Faramir"], resources=4)
    assert [each.why.id for each in t.game.table(0).hindrances if each.card in t.state.players[0].hand] == [
        "lcg-why-unique"
    ]


def test_an_ability_tells_an_exhausted_card_from_an_unpaid_cost_and_a_limit():
    t = table(heroes=[card("Beravor", exhausted=True), card("Éowyn", exhausted=True)])
    assert (why(t, "Beravor"), why(t, "Éowyn")) == ("It is exhausted.", "The cost in its text cannot be paid.")
    t = table(heroes=[card("Glorfindel", damage=2)], resources=2).use("Glorfindel")
    assert why(t, "Glorfindel") == "Its limit for this round is reached."


def test_cards_in_play_say_why_they_are_left_out_of_a_choice():
    t = table(heroes=["Aragorn", card("Gimli", exhausted=True)], at="quest").to("commit")
    assert why(t, "Gimli") == "It is exhausted."
    t = table(active="Old Forest Road", staging=["Forest Gate"])
    assert why(t, "Forest Gate") == "The active location must be explored first."
    t = table(heroes=["Gimli", "Legolas"], engaged=["Hill Troll", "Forest Spider"], at=PLAYER_ATTACKS)
    assert why(t.attack("Hill Troll", using=["Gimli"]).to("attack"), "Hill Troll").startswith("You have attacked it")


def test_a_seat_that_is_not_deciding_is_told_nothing():
    t = table(seat(hand=["Faramir"]), seat(["Gimli"], hand=["Feint"]))
    assert t.game.table(1).hindrances == ()


@pytest.mark.parametrize("scenario", ["journey-along-the-anduin", "escape-from-dol-guldur"])
def test_every_card_in_hand_is_either_offered_or_explained(scenario):
    decks = ["core-leadership", "core-tactics", "core-spirit", "core-lore"]
    game, rng, reasons = westmarch.new_game("lcg", scenario=scenario, decks=decks, seed=5), random.Random(5), {}
    while (decision := game.decision) is not None:
        seen = game.table(decision.seat)
        offered = {option.card for option in decision.options + decision.twins}
        explained = {each.card for each in seen.hindrances}
        assert all((held.id in offered) != (held.id in explained) for held in seen.players[decision.seat].hand)
        reasons |= {repr(each.why): each.why for each in seen.hindrances}
        game.choose(rng.choice(decision.options))
    for reason in reasons.values():
        assert_has_words(reason)


@pytest.mark.parametrize(
    ("position", "goal", "name", "reason"),
    [
        ({"staging": ["The Carrock"]}, "plan", "The Carrock", "forbids"),
        ({"heroes": ["Aragorn", card("Gimli", attachments=["Sacked!"])], "at": "quest"}, "commit", "Gimli", "forbids"),
        ({"heroes": ["Aragorn", card("Gimli", attachments=["Wrapped!"])], "at": "quest"}, "commit", "Gimli", "forbids"),
        ({"heroes": [card("Beravor", attachments=["Shadow of Fear"])]}, "plan", "Beravor", "blanks its text"),
        ({"staging": ["The Nameless Fear", "Wargs"], "at": "encounter"}, "engage", "The Nameless Fear", "forbids"),
        ({"allies": ["Faramir"], "quest": "Out of the Depths", "at": "quest"}, "commit", "Faramir", "a hero first"),
        ({"hand": ["Dawn Take You All"], "resources": 2}, "plan", "Dawn Take You All", "another moment"),
        ({"hand": ["Dúnedain Wanderer"], "resources": 1, "threat": 20}, "plan", "Dúnedain Wanderer", "It costs 2,"),
        ({"hand": ["Faramir"], "heroes": ["Elrond"], "resources": 3}, "plan", "Faramir", "pay for it have 3."),
        ({"hand": ["Faramir"], "heroes": ["Elrond"], "resources": 4, "at": "quest"}, "commit", "Faramir", "planning"),
        ({"hand": ["Sneak Attack"], "heroes": ["Elrond"], "resources": 4}, "plan", "Sneak Attack", "no Leadership"),
    ],
)
def test_bans_and_other_ways_to_pay_give_the_true_reason(position, goal, name, reason):
    assert reason in why(table(**position).to(goal), name)


def test_a_ban_names_the_card_that_lays_it():
    t = table(heroes=["Aragorn", card("Gimli", attachments=["Sacked!"])], at="quest").to("commit")
    assert why(t, "Gimli") == f"{t.state.codes[t['Sacked!'].id]} forbids it."


def test_no_reason_tells_what_the_first_player_holds():
    t = table(seat(hand=["Faramir"]), seat(["Gimli"]), staging=["The Shores of Nen Hithoel"]).to("plan", seat=1)
    assert why(t, "The Shores of Nen Hithoel") == "The players travel in the travel phase."
