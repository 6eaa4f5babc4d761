import pytest

from tests.kit.correcting import correct, offered_verbs
from tests.kit.lcg import card, seat, table
from westmarch import WestmarchError
from westmarch.games.lcg.rules.faces import FACES


def test_the_open_window_offers_what_a_correction_has_made_affordable():
    t = table(hand=["Guard of the Citadel"])
    assert not t.can_use("Guard of the Citadel")
    sentence = correct(t, "resources", card=t["Aragorn"].id, amount=2)
    assert "the number of resources goes from 0 to 2" in sentence
    assert t.moment == "planning"
    assert t.can_use("Guard of the Citadel")


def test_the_seat_that_was_asked_is_asked_again():
    t = table(seat(), seat(heroes=["Beravor"])).decline()
    asked = t.game.decision
    correct(t, "threat", seat=0, amount=3)
    assert (asked.seat, t.game.decision) == (1, asked)


def test_lethal_damage_destroys_and_the_response_to_it_survives_a_save():
    t = table(heroes=[card("Gimli", attachments=["Horn of Gondor"])], allies=["Guard of the Citadel"])
    correct(t, "damage", card=t["Guard of the Citadel"].id, amount=2)
    assert (t.prompt, t.you.discard) == ("response", ["Guard of the Citadel"])
    t.use("Horn of Gondor")
    assert (t["Gimli"].resources, t.moment) == (1, "planning")


def test_a_threat_of_50_eliminates_the_player_who_was_planning():
    t = table(seat(threat=40), seat(heroes=["Gimli"]))
    correct(t, "threat", seat=0, amount=10)
    assert t.state.players[0].eliminated
    assert (t.seat, t.prompt) == (1, "plan")


def test_a_lone_player_can_lose_by_a_correction():
    t = table(threat=49)
    correct(t, "threat", seat=0, amount=1)
    assert t.result.winners == ()
    with pytest.raises(WestmarchError, match="over"):
        correct(t, "threat", seat=0, amount=-1)


def test_discarding_an_attacker_ends_its_attack():
    t = table(engaged=["Forest Spider"], at="combat").to("defender")
    correct(t, "move", card=t["Forest Spider"].id, detail="discard")
    assert (t.state.attacks, t.moment) == ((), "enemy-attack-resolved")


def test_a_moved_card_sets_off_no_ability():
    t = table(staging=["Hummerhorns"])
    correct(t, "move", card=t["Hummerhorns"].id, seat=0, detail="engaged")
    assert (t.you.engaged, t["Aragorn"].damage) == (["Hummerhorns"], 0)


def test_a_card_that_stays_hidden_is_not_named():
    t = table(hand=["Gandalf"])
    (gandalf,) = t.state.players[0].hand
    assert "a hidden card moves from the hand" in correct(t, "move", card=gandalf, detail="deck-top")
    assert t.state.codes[gandalf] not in str(t.state.log)
    assert t.state.codes[gandalf] in correct(t, "move", card=gandalf, detail="discard")


def test_an_unseen_card_can_be_moved_only_after_a_look():
    t = table(seat(deck=["Faramir", "Gandalf"]), seat(heroes=["Gimli"], hand=["Quick Strike"]))
    gandalf = t.state.players[0].deck[1]
    for unseen in (gandalf, *t.state.players[1].hand, 9999):
        with pytest.raises(WestmarchError, match="not one that the table offers"):
            correct(t, "move", card=unseen, detail="discard")
    correct(t, "look", seat=0, amount=2)
    correct(t, "move", card=gandalf, detail="hand")
    assert t.you.hand == ["Gandalf"]


@pytest.mark.parametrize("amount", [-11, 41, 10**30])
def test_a_number_stays_within_its_bounds(amount):
    with pytest.raises(WestmarchError, match="between 0 and 50"):
        correct(table(threat=10), "threat", seat=0, amount=amount)


def test_only_harmless_corrections_are_made_while_something_resolves():
    t = table(heroes=[card("Aragorn", resources=1)], at="quest").commit("Aragorn")
    assert t.prompt == "response"
    assert offered_verbs(t) == {"threat", "resources", "ready"}
    with pytest.raises(WestmarchError, match="at the next action window"):
        correct(t, "damage", card=t["Aragorn"].id, amount=5)
    correct(t, "threat", seat=0, amount=5)
    assert t.prompt == "response"


def stages_offered(t):
    ways = [way for thing in t.game.rules.corrections.menu(t.game, 0) for _, way in thing.ways]
    return {FACES[t.state.codes[w.card]].facts.name: (w.verb, w.card) for w in ways if w.verb.endswith("-stage")}


def go_to_stage(t, name):
    verb, stage = stages_offered(t)[name]
    return correct(t, verb, card=stage)


def test_the_quest_goes_on_to_the_next_stage_with_no_progress_and_no_effect():
    t = table(quest=card("To the River...", progress=3), encounter=["Wargs"])
    assert list(stages_offered(t)) == ["Anduin Passage"]
    assert "goes on to the stage" in go_to_stage(t, "Anduin Passage")
    assert (t.quest.progress, t.staging, t.moment) == (0, [], "planning")
    assert list(stages_offered(t)) == ["Ambush on the Shore", "To the River..."]


def test_going_back_a_stage_opens_a_fork_again():
    t = table(quest="A Fork in the Road")
    forks = [(verb, stage) for verb, stage in stages_offered(t).values() if verb == "next-stage"]
    assert len(forks) == 2
    correct(t, "next-stage", card=forks[0][1])
    assert (t.state.quest, t.state.quest_deck) == (forks[0][1], ())
    assert "goes back to the stage" in go_to_stage(t, "A Fork in the Road")
    assert t.state.quest_deck == tuple(stage for _, stage in forks)
