import json

import pytest

from tests.games.knizia.scenes import (
    acting,
    facing,
    hand_sizes,
    rollers,
    rolling,
    shields,
)
from tests.kit.knizia import hobbit, table


@pytest.mark.ruling("knizia-40")
def test_anyone_pays_five_and_the_active_player_chooses_the_card_and_its_use():
    t = table(tiles=["travelling"], pippin=hobbit(shields=11)).turn_tile().use("gandalf", by="pippin")
    assert (t.prompt, t.asked) == ("gift", "frodo")
    assert (t.choose("persistence").prompt, t.asked) == ("target", "frodo")
    t.choose("sam")
    assert (t.pippin.shields, hand_sizes(t), t.discard) == (6, [0, 4, 0], [])


@pytest.mark.ruling("knizia-40", "knizia-45")
def test_each_gandalf_card_serves_once():
    t = acting(frodo=hobbit(shields=10, corruption=1)).use("gandalf", "persistence", "frodo").use("gandalf")
    assert (len(t.frodo.hand), t.offers) == (4, {"guidance", "healing"})


@pytest.mark.ruling("knizia-40")
def test_the_five_shields_come_from_one_player():
    t = table(tiles=["hiding"], frodo=hobbit(shields=4), sam=hobbit(shields=4)).turn_tile()
    assert not t.can_use("gandalf")


@pytest.mark.ruling("knizia-41", "knizia-58")
def test_foresight_lets_the_chosen_player_alone_see_and_order_three_tiles():
    t = table(frodo=hobbit(shields=5), tiles=["sundial", "sauron", "hiding", "travelling"]).use("gandalf", "sam")
    seen = [[tile["code"] for tile in t.game.view(seat)["table"]["next_tiles"]] for seat in (0, 1)]
    assert (t.asked, seen) == ("sam", [[], ["tile-sundial", "tile-sauron", "tile-hiding"]])
    t.choose("tile-hiding", "tile-sundial")
    assert t.tiles[:4] == ["tile-hiding", "tile-sundial", "tile-sauron", "tile-travelling"]
    assert "tile-hiding" not in json.dumps(t.game.view(0))


@pytest.mark.ruling("knizia-42")
def test_guidance_moves_a_marker_two_for_the_active_player_and_the_tile_then_resolves():
    t = table(tiles=["travelling"], sam=hobbit(shields=5)).turn_tile().use("gandalf", "guidance", "hiding")
    assert (t.frodo.hand, t.frodo.tokens, t.markers["travelling"]) == (["book"], ("ring",), 0)
    assert (t.to("move").markers, t.asked) == ({"fighting": 0, "hiding": 2, "travelling": 1}, "frodo")


@pytest.mark.ruling("knizia-42", "knizia-59", "knizia-66")
def test_guidance_ends_a_board_before_its_event_and_collects_the_large_shield():
    t = facing("helms-deep", 6, markers={"fighting": 8}, sam=hobbit(shields=5), big_shields=[3])
    t.use("gandalf", "guidance", "fighting").proceed()
    assert (t.place, t.logged("event"), t.sauron, shields(t)) == ("shelobs-lair", [], 15, [4, 0])


@pytest.mark.ruling("knizia-42", "knizia-27")
def test_guidance_pays_two_of_a_groups_symbols():
    t = facing("shelobs-lair", 6, frodo=hobbit("gimli", "boromir", "bow"), sam=hobbit(shields=5))
    t.pay("gimli", "boromir", "bow").pay("guidance", by="sam")
    assert (t.sauron, t.sam.shields, "guidance" in t.gandalf) == (15, 0, False)


@pytest.mark.ruling("knizia-42")
def test_guidance_pays_the_active_players_own_cost_whoever_calls():
    t = facing("moria", 3, sam=hobbit(shields=5)).pay("guidance", by="sam")
    assert (t.frodo.hand, t.sam.shields, t.sauron) == (["pipe"], 0, 15)


@pytest.mark.ruling("knizia-42")
def test_guidance_does_not_pay_another_players_own_cost():
    t = facing("moria", 2, frodo=hobbit("grey-hiding"), sam=hobbit(shields=5), dice=["blank"]).pay("grey-hiding")
    assert (rollers(t.proceed()), t.sam.shields) == (["sam"], 5)


@pytest.mark.ruling("knizia-42", "knizia-16")
def test_guidance_is_a_double_wild_so_it_alone_does_not_unmask_wormtongue():
    t = facing("helms-deep", 1, frodo=hobbit(shields=5)).proceed()
    assert ("theoden" in t.gone, t.frodo.shields) == (True, 5)


@pytest.mark.ruling("knizia-43")
def test_healing_takes_a_hobbit_two_from_sauron_back_two_before_three_forward():
    t = rolling("corruption-3", frodo=hobbit(corruption=13), sam=hobbit(shields=5))
    t.to("rolled").use("gandalf", "healing").proceed()
    assert (t.frodo.corruption, t.sauron, t.result) == (14, 15, None)


@pytest.mark.ruling("knizia-43")
def test_healing_stops_at_the_light():
    assert acting(frodo=hobbit(shields=4), sam=hobbit(corruption=1)).use("gandalf", "healing").sam.corruption == 0


@pytest.mark.ruling("knizia-44")
@pytest.mark.parametrize("tile", ["sundial", "sundial-cards", "sundial-items"])
def test_magic_moves_the_event_marker_but_ignores_the_event_and_the_drawing_goes_on(tile):
    t = table(tiles=[tile], sam=hobbit(shields=5)).turn_tile().to("event").use("gandalf", "magic")
    assert (t.event, t.sauron, t.active, t.moment) == (1, 15, "frodo", "before-tile")


@pytest.mark.ruling("knizia-44", "knizia-12")
def test_magic_may_stop_trapped_when_the_stone_brings_it():
    t = facing("moria", 3, sam=hobbit(shields=5)).refuse().to("event").use("gandalf", "magic")
    assert (t.event, t.sauron, rollers(t)) == (4, 14, [])


@pytest.mark.ruling("knizia-45")
def test_persistence_saves_a_hobbit_with_one_card_from_discarding_two():
    t = rolling("discard-2", frodo=hobbit("bow"), sam=hobbit(shields=5), deck=["grey-hiding"])
    t.to("rolled").use("gandalf", "frodo").pay("bow", "grey-hiding")
    assert (len(t.frodo.hand), t.result) == (3, None)
