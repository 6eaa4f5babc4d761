import pytest

from tests.kit.lcg import card, seat, table


def windows_of_the_round(t):
    seen = []
    while t.state.round == 1:
        if t.moment:
            seen.append((t.state.phase, t.moment))
        t.decline()
    return seen


@pytest.mark.ruling("lcg-rb-15", "lcg-rb-68", "lcg-errata-17")
def test_a_round_runs_through_seven_phases_and_their_action_windows():
    t = table(at="resource")
    assert windows_of_the_round(t) == [
        ("resource", "resources-collected"),
        ("planning", "planning"),
        ("quest", "before-committing"),
        ("quest", "committed"),
        ("quest", "staged"),
        ("quest", "quest-resolved"),
        ("travel", "travelled"),
        ("encounter", "optional-engagements-made"),
        ("encounter", "engagement-checks-made"),
        ("combat", "shadows-dealt"),
        ("combat", "combat-over"),
        ("refresh", "refreshed"),
    ]
    assert t.state.phase == "resource"


@pytest.mark.ruling("lcg-rb-31", "lcg-rb-33", "lcg-rb-68")
def test_a_window_follows_each_step_of_an_attack():
    t = table(engaged=["King Spider"], at="combat")
    seen = []
    while t.state.phase == "combat":
        seen.append(t.moment or t.prompt)
        t.choose("King Spider") if t.prompt == "attack" else t.decline()
    assert seen == [
        "shadows-dealt",
        "enemy-chosen",
        "defender",
        "defender-declared",
        "shadow-resolved",
        "enemy-attack-resolved",
        "attack",
        "attackers-declared",
        "attack-totalled",
        "player-attack-resolved",
        "combat-over",
    ]


@pytest.mark.ruling("lcg-rb-68")
def test_no_action_interrupts_a_step():
    t = table(heroes=["Beravor"], staging=["Forest Gate", "Hill Troll"], at="quest")
    for step in ("commit", "travel", "engage"):
        assert not t.to(step).can_use("Beravor")
    assert t.to("optional-engagements-made").can_use("Beravor")


@pytest.mark.ruling("lcg-rb-15")
def test_the_first_player_acts_first_and_play_goes_clockwise():
    t = table(seat(["Gimli"]), seat(["Legolas"]), seat(["Thalin"]), first_player=1, at="quest").to("commit")
    order = []
    while t.prompt == "commit":
        order.append(t.seat)
        t.decline()
    assert order == [1, 2, 0]


@pytest.mark.ruling("lcg-rb-16")
def test_each_hero_collects_a_resource_and_each_player_draws_the_top_card():
    t = table(
        seat([card("Gimli", resources=2), card("Legolas", exhausted=True)], ["Beorn"], deck=["Feint", "Gandalf"]),
        seat(["Éowyn"], deck=["Lórien Guide"]),
        at="resource",
    )
    assert [t[name].resources for name in ("Gimli", "Legolas", "Beorn", "Éowyn")] == [3, 1, 0, 1]
    assert [player.hand for player in t.players] == [["Feint"], ["Lórien Guide"]]


@pytest.mark.ruling("lcg-rb-16", "lcg-rb-60")
def test_a_player_whose_deck_is_empty_draws_nothing_and_plays_on():
    t = table(discard=["Faramir"], hand=["Snowbourn Scout"], padded=False, at="resource")
    assert (t.you.hand, t.you.deck, t.you.discard) == (["Snowbourn Scout"], [], ["Faramir"])
    assert t.to("planning").can_use("Snowbourn Scout")


@pytest.mark.ruling("lcg-rb-37")
def test_refreshing_readies_every_card_raises_threat_and_passes_the_token():
    steward = card("Steward of Gondor", exhausted=True)
    t = table(
        seat([card("Aragorn", exhausted=True, attachments=[steward])], threat=20),
        seat(["Gimli"], [card("Beorn", exhausted=True)], threat=30),
        seat(["Éowyn"], threat=10),
        at="refresh",
    )
    assert not any(t[name].exhausted for name in ("Aragorn", "Steward of Gondor", "Beorn"))
    assert [player.threat for player in t.players] == [21, 31, 11]
    assert (t.moment, t.seat) == ("refreshed", 1)
    assert t.to("resources-collected").state.round == 2


@pytest.mark.ruling("lcg-rb-61")
def test_a_hand_is_hidden_from_the_other_players():
    t = table(seat(["Aragorn"], hand=["Faramir"]), seat(["Gimli"]))
    own, others = (t.game.table(viewer).players[0].hand for viewer in (0, 1))
    assert [held.code for held in own] == ["01014"]
    assert [held.code for held in others] == [None]


@pytest.mark.ruling("lcg-rb-61")
def test_a_card_that_one_player_looks_at_is_hidden_from_the_others():
    t = table(seat(["Beravor"], ["Henamarth Riversong"]), seat(["Gimli"]), encounter=["Hill Troll"])
    t.use("Henamarth Riversong")
    assert [t["Hill Troll"].is_known_to(viewer) for viewer in (0, 1)] == [True, False]
