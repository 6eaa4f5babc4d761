import pytest

from tests.kit.lcg import CALM, card, seat, table

LAST_STAGE = card("Beorn's Path", progress=9)


@pytest.mark.ruling("lcg-rb-38")
def test_a_player_at_fifty_threat_loses_every_card_and_their_enemies_return_wounded():
    t = table(
        seat(["Gimli"]),
        seat(
            [card("Glóin", attachments=["Citadel Plate"])],
            ["Faramir"],
            [card("Wargs", damage=2)],
            hand=["Feint"],
            deck=["Beorn"],
            padded=False,
            threat=49,
        ),
        at="refresh",
    )
    assert sorted(t.players[1].discard) == ["Beorn", "Citadel Plate", "Faramir", "Feint", "Glóin"]
    assert (t.staging, t["Wargs"].damage) == (["Wargs"], 2)
    assert (t.players[1].eliminated, t.result) == (True, None)


@pytest.mark.ruling("lcg-rb-38")
def test_a_player_whose_last_hero_dies_is_out_and_staging_reveals_one_card_fewer():
    t = table(
        seat(["Gimli"]),
        seat(["Éowyn"], ["Beorn"], ["Marsh Adder"]),
        encounter=[CALM, "Forest Gate", "Wargs"],
        at="combat",
    )
    t.defend(None).to("staged")
    assert (t.players[1].eliminated, t.players[1].hand, t["Beorn"].place) == (True, [], "discard")
    assert t.staging == ["Marsh Adder", "Forest Gate"]


@pytest.mark.ruling("lcg-rb-38", "lcg-rb-58")
def test_elimination_takes_the_cards_that_a_player_controls_and_not_those_given_away():
    t = table(
        seat(["Gimli"], hand=["Dwarven Axe"], resources=2),
        seat(["Denethor", "Eleanor"], hand=["The Favor of the Lady", "Forest Snare"], resources=3, threat=49),
        staging=["Wargs"],
    )
    t.play("Dwarven Axe", "Denethor").to("plan", seat=1).play("The Favor of the Lady", "Gimli").to("quest-resolved")
    assert (t.you.discard, t["Gimli"].attachments) == (["Dwarven Axe"], ["The Favor of the Lady"])


@pytest.mark.ruling("lcg-rb-38")
def test_an_attack_ends_with_the_player_that_it_eliminates():
    t = table(
        seat(["Gimli"], engaged=["King Spider", "Wargs"], threat=46),
        seat(["Aragorn"]),
        encounter=["Ungoliant's Spawn"],
        at="combat",
    )
    t.to("next-attacker").choose("King Spider").defend(None).choose("Aragorn").to("refreshed")
    assert (t["Aragorn"].damage, t.staging, t["King Spider"].shadows) == (0, ["King Spider", "Wargs"], [])


@pytest.mark.ruling("lcg-rb-38")
def test_the_game_is_lost_when_every_player_is_eliminated():
    t = table(seat(["Gimli"], threat=49), seat(["Glóin"], threat=49), at="refresh")
    assert (t.prompt, t.result.winners) == (None, ())


@pytest.mark.ruling("lcg-faq-1.57")
def test_reaching_fifty_eliminates_before_any_card_can_help():
    t = table(
        heroes=["Eleanor"],
        resources=3,
        hand=["The Galadhrim's Greeting"],
        threat=49,
        encounter=["Cavern Guardian"],
        at="quest",
    )
    t.to("committed").decline()
    assert (t.prompt, t.result.winners) == (None, ())


@pytest.mark.ruling("lcg-qa-24")
def test_an_elimination_during_staging_does_not_spare_a_card():
    t = table(seat(["Gimli"]), seat(["Glóin"], threat=49), encounter=["Cavern Guardian", "Wargs"], at="quest")
    assert (t.to("staged").staging, t.players[1].eliminated) == (["Cavern Guardian", "Wargs"], True)


@pytest.mark.ruling("lcg-faq-1.30")
def test_an_eliminated_first_player_hands_the_token_to_the_left_at_once():
    t = table(
        seat(["Gimli"]),
        seat(["Glóin"], threat=49),
        seat(["Thalin"]),
        staging=["Gladden Fields"],
        first_player=1,
        at="quest",
    )
    assert (t.to("quest-resolved").state.first_player, t.to("travel").seat) == (2, 2)
    assert t.to("refreshed").state.first_player == 0


@pytest.mark.ruling("lcg-rb-37")
def test_the_token_skips_an_eliminated_player():
    t = table(seat(["Gimli"]), seat(["Glóin"], threat=49), seat(["Thalin"]), at="refresh")
    assert t.state.first_player == 2


@pytest.mark.ruling("lcg-rb-40", "lcg-rb-41")
def test_one_survivor_wins_for_all_and_an_eliminated_player_scores_fifty_and_dead_heroes():
    t = table(
        seat(["Éowyn"], threat=20),
        seat([card("Gimli", damage=3), "Legolas"], threat=49),
        quest=LAST_STAGE,
        encounter=["Cavern Guardian", "Endless Caverns"],
        at="quest",
    )
    t.commit("Éowyn").to("staged").close_window()
    assert t.result.winners == (0, 1)
    assert t.state.scores[-1].by_rulebook == 22 + 50 + 11 + 9


@pytest.mark.ruling("lcg-rb-41", "lcg-faq-score")
@pytest.mark.parametrize(("current_round", "total"), [(1, 52), (8, 122)])
def test_the_rulebooks_example_of_a_score_with_ten_more_for_each_completed_round(current_round, total):
    t = table(
        heroes=[card("Aragorn", damage=4), card("Glóin", damage=2)],
        allies=[card("Faramir", damage=1)],
        discard=["Théodred", "Gandalf"],
        threat=43,
        victory=["Hummerhorns"],
        quest=LAST_STAGE,
        round=current_round,
        at="quest",
    )
    t.commit("Aragorn").proceed()
    assert (t.state.scores[-1].by_rulebook, t.result.scores) == (52, (total,))


@pytest.mark.ruling("lcg-faq-score")
def test_a_round_counts_once_its_refresh_phase_has_ended():
    t = table(quest=LAST_STAGE, threat=20, heroes=["Gimli"], at="refresh").commit("Gimli").proceed()
    assert t.result.scores == (21 + 10,)


@pytest.mark.ruling("lcg-rb-41")
def test_a_score_can_be_negative():
    t = table(quest=LAST_STAGE, threat=1, victory=["Hummerhorns"], at="quest").commit("Aragorn").proceed()
    assert t.result.scores == (-4,)
