import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import CALM, card, seat, table
from westmarch.games.lcg.vocabulary.defining import TERMS

TORCH, PATHS, PASSAGE, SHAFT = "Cave Torch", "Branching Paths", "Lightless Passage", "Zigil Mineshaft"
FOLLOWER, LOW = "Goblin Follower", "Burning Low"
TORCHBEARER = card("Éowyn", attachments=[TORCH])


def test_the_follower_engages_the_last_player():
    t = staging([FOLLOWER], seat(), seat(["Gimli"]), seat(["Éowyn"]), first_player=2)
    assert (t[FOLLOWER].engaged_with, t.staging) == (1, [])


@pytest.mark.parametrize(("first", "attack"), [(0, 3), (1, 4)])
def test_the_followers_shadow_is_worse_for_the_last_player(first, attack):
    t = shadowed([FOLLOWER], seat(["Gimli"]), defender="Aragorn", position={"first_player": first})
    assert t[BRUTE].attack == attack


def test_the_staged_paths_raise_the_threat_of_dark_locations():
    t = table(staging=[PATHS, SHAFT, "Upper Hall"])
    assert [t[name].threat for name in t.staging] == [2, 6, 3]
    assert table(active=PATHS, staging=[SHAFT]).staging_threat == 5


def test_the_explored_paths_reveal_one_of_three_cards_and_bury_the_others():
    t = staging([CALM, SHAFT, "Upper Hall", BRUTE, LOW], heroes=["Éowyn"], questing=["Éowyn"], active=PATHS).proceed()
    assert t.offers == {SHAFT, "Upper Hall", BRUTE}
    t.choose("Upper Hall")
    assert (t.staging, t.you.threat, t.encounter.deck[0], set(t.encounter.deck[-2:])) == (
        ["Upper Hall"],
        3,
        LOW,
        {SHAFT, BRUTE},
    )


def test_the_lightless_passage_needs_any_players_torch():
    assert table(staging=[PASSAGE, SHAFT], at="travel").to("travel").offers == {SHAFT}
    t = table(seat(), seat([TORCHBEARER]), staging=[PASSAGE], encounter=[BRUTE], at="travel").travel(PASSAGE)
    assert (t[TORCH].exhausted, t.zone("active"), t.staging) == (True, [PASSAGE], [BRUTE])


def test_the_passages_shadow_cancels_only_combat_damage():
    t = shadowed(
        [PASSAGE], defender="Aragorn", heroes=["Aragorn", "Gimli"], hand=["Sneak Attack", "Gandalf"], resources=1
    )
    assert t.attack(BRUTE, using=["Gimli"])[BRUTE].damage == 0
    t.play("Sneak Attack").use("Gandalf")
    t.take(next(option for option in t.options() if "damage" in TERMS[option.detail].en))
    assert t[BRUTE].damage == 4


def test_anyone_digs_the_mineshaft_at_everyones_cost():
    t = table(seat(), seat(["Gimli"]), staging=[SHAFT], at="quest").use(SHAFT, seat=1)
    assert (t[SHAFT].progress, [player.threat for player in t.players]) == (1, [2, 2])


def test_many_roads_returns_only_locations():
    t = staging(["Many Roads"], encounter_discard=[SHAFT, PASSAGE, BRUTE])
    assert (t[BRUTE].place, len(t.logged("revealed"))) == ("discard", 2)
    assert {t[SHAFT].place, t[PASSAGE].place} <= {"deck", "staging"}


def test_burning_low_raises_what_is_staged_now_for_the_phase():
    t = staging([LOW, PASSAGE], seat(), seat(["Gimli"]), staging=[BRUTE, "Upper Hall", SHAFT])
    assert [t[name].threat for name in t.staging] == [2, 4, 8, 4]
    assert t.to("travel").staging_threat == 13


@pytest.mark.parametrize(("choice", "threat"), [("Exhaust the Cave Torch", 5), ("pass", 8)])
def test_the_torch_may_cancel_burning_low(choice, threat):
    t = staging([LOW], seat(), seat([TORCHBEARER]), staging=[SHAFT]).choose(choice)
    assert (t.staging_threat, t[TORCH].exhausted) == (threat, threat == 5)


def test_burning_lows_shadow():
    assert shadowed([LOW], defender="Aragorn")[BRUTE].attack == 4


@pytest.mark.parametrize(("top", "place"), [("Chieftain of the Pit", "staging"), ("Signs of Conflict", "discard")])
def test_the_torch_lights_a_dark_location_and_may_draw_an_enemy(top, place):
    t = table(heroes=[TORCHBEARER], active=PASSAGE, staging=[SHAFT, "Upper Hall"], encounter=[top]).use(TORCH)
    assert t.offers == {PASSAGE, SHAFT}
    t.choose(SHAFT)
    assert [option.detail for option in t.options() if option.verb == "number"] == [1, 2, 3]
    t.choose(3)
    assert (t[SHAFT].progress, t[top].place, t.logged("revealed"), t.can_use(TORCH)) == (3, place, [], False)
    assert t.to("refreshed").can_use(TORCH)


def test_a_lost_torch_leaves_the_game():
    assert staging(["Sudden Pitfall"], heroes=[TORCHBEARER, "Gimli"], questing=["Éowyn"])[TORCH].place == "removed"
