import pytest

from tests.games.knizia.scenes import (
    ALL_TOKENS,
    acting,
    corruptions,
    draws,
    ending,
    hand_sizes,
    on_sixty,
    rollers,
    rolling,
)
from tests.kit.knizia import hobbit, table


@pytest.mark.ruling("knizia-49", "knizia-52")
def test_a_yellow_card_is_played_in_anothers_turn_on_whom_its_holder_chooses_and_discarded():
    t = table(tiles=["hiding"], frodo=hobbit(corruption=2), sam=hobbit("elessar"), pippin=hobbit(corruption=2))
    t.turn_tile().use(("elessar", "pippin"), by="sam")
    assert (corruptions(t), t.discard, t.sam.hand) == ([2, 0, 1], ["elessar"], [])


@pytest.mark.ruling("knizia-52")
def test_elessar_needs_somebody_who_can_step_back():
    assert not acting(frodo=hobbit("elessar")).can_use("elessar")


@pytest.mark.ruling("knizia-52")
def test_elessar_takes_the_bearer_out_of_the_eyes_reach():
    t = rolling("sauron", frodo=hobbit(corruption=14), sam=hobbit("elessar")).to("rolled").use("elessar").proceed()
    assert (t.frodo.corruption, t.sauron, t.result) == (13, 14, None)


@pytest.mark.ruling("knizia-50")
def test_athelas_spares_one_player_all_their_missing_tokens():
    t = table("helms-deep", at="board-ends", pippin=hobbit("athelas", tokens=ALL_TOKENS)).close_window().use("athelas")
    assert corruptions(t) == [3, 0, 0]


@pytest.mark.ruling("knizia-51")
def test_the_belt_spares_any_player_a_roll():
    t = rolling("corruption-3", sam=hobbit("belt")).to("before-roll").use("belt")
    assert (rollers(t), t.discard, t.prompt) == ([], ["belt"], "move")


@pytest.mark.ruling("knizia-51", "knizia-73")
def test_sams_belt_lets_pippin_destroy_the_ring():
    t = on_sixty("blank", active="pippin", sam=hobbit("belt")).to("before-roll").close_window()
    assert t.bearer is None
    t.use("belt", by="sam")
    assert (ending(t)[0], rollers(t)) == ("victory", ["pippin"])


@pytest.mark.ruling("knizia-53")
def test_lembas_fills_a_hand_of_one_to_six_before_two_are_discarded():
    t = rolling("discard-2", frodo=hobbit("bow"), sam=hobbit("lembas"), deck=["grey-hiding"])
    t.to("rolled").use(("lembas", "frodo")).pay("bow", "grey-hiding")
    assert (draws(t), len(t.frodo.hand), t.result) == ([("frodo", 5)], 4, None)


@pytest.mark.ruling("knizia-53")
def test_lembas_leaves_its_holders_hand_before_the_count():
    t = acting(frodo=hobbit("lembas", *["grey-hiding"] * 5)).use(("lembas", "frodo"))
    assert (draws(t), len(t.frodo.hand)) == ([("frodo", 1)], 6)


@pytest.mark.ruling("knizia-53")
def test_lembas_does_nothing_for_a_full_hand():
    t = acting(frodo=hobbit("lembas"), sam=hobbit(*["white-hiding"] * 6))
    assert (t.can_use(("lembas", "frodo")), t.can_use(("lembas", "sam"))) == (True, False)


@pytest.mark.ruling("knizia-53")
def test_nothing_interrupts_a_discard():
    t = rolling("discard-2", frodo=hobbit("bow", "boat", "gimli"), sam=hobbit("lembas", shields=5)).to("offer")
    t.choose("bow")
    assert (t.asked, t.offers) == ("frodo", {"boat", "gimli"})


@pytest.mark.ruling("knizia-54", "knizia-53")
def test_miruvor_brings_the_second_card_for_a_discard():
    t = rolling("discard-2", frodo=hobbit("bow"), sam=hobbit("miruvor", "boat", "gimli"))
    t.to("rolled").use(("miruvor", "sam"), ("boat", "frodo")).pay("bow", "boat")
    assert (t.result, hand_sizes(t)) == (None, [0, 1])


@pytest.mark.ruling("knizia-54")
@pytest.mark.parametrize("holder", ["sam", "pippin"])
def test_miruvor_rescues_a_yellow_card_from_a_hobbit_about_to_fall(holder):
    hands = {"sam": ["staff", "bow"], "pippin": []}
    hands[holder].append("miruvor")
    t = rolling("corruption-1", active="sam", sam=hobbit(*hands["sam"], corruption=14), pippin=hobbit(*hands["pippin"]))
    t.to("rolled").use(("miruvor", "sam"), by=holder)
    assert t.asked == "sam"
    t.choose(("staff", "frodo")).proceed()
    assert (t.sam.eliminated, t.frodo.hand, t.discard) == (True, ["staff"], ["miruvor", "bow"])


@pytest.mark.ruling("knizia-55")
@pytest.mark.parametrize("face", ["corruption-3", "discard-2", "sauron"])
def test_mithril_undoes_a_roll_once_seen(face):
    t = rolling(face, sam=hobbit("mithril")).to("rolled")
    assert t.die == face
    assert (corruptions(t.use("mithril")), t.sauron, t.prompt) == ([0, 0], 15, "move")


@pytest.mark.ruling("knizia-55", "knizia-65")
def test_mithril_stops_the_eye_but_not_the_rings_three_steps():
    t = table(sam=hobbit("mithril"), tiles=["hiding"], dice=["sauron"])
    t.turn_tile().use("the-ring").use("mithril").choose("fighting")
    assert (t.sauron, t.markers["fighting"], t.frodo.shields) == (15, 3, 0)


@pytest.mark.ruling("knizia-55", "knizia-72")
def test_mithril_carries_frodo_from_sixty_to_mount_doom():
    t = (
        on_sixty("corruption-3", "blank", frodo=hobbit(corruption=13), sam=hobbit("mithril"))
        .to("rolled")
        .use("mithril")
    )
    assert (t.frodo.corruption, rollers(t), ending(t)[0]) == (13, ["frodo", "frodo"], "victory")


@pytest.mark.ruling("knizia-56", "knizia-58")
def test_the_phial_takes_the_active_player_straight_to_their_cards():
    t = table(sam=hobbit("phial"), tiles=["sundial"]).use("phial").proceed()
    assert (t.prompt, t.asked, t.logged("tile")) == ("move", "frodo", [])


@pytest.mark.ruling("knizia-56")
def test_the_phial_may_also_end_a_drawing_under_way():
    t = table(sam=hobbit("phial"), tiles=["ring-bearer", "sundial"]).turn_tile().proceed().use("phial").proceed()
    assert (t.prompt, t.tiles[0]) == ("move", "tile-sundial")


@pytest.mark.ruling("knizia-56")
def test_the_phial_falls_with_its_holder_at_the_end_of_a_board():
    t = table("helms-deep", at="board-ends", sam=hobbit("phial", corruption=13))
    assert (t.sam.eliminated, t.discard, t.logged("plays"), t.moment) == (True, ["phial"], [], "before-tile")


@pytest.mark.ruling("knizia-57")
@pytest.mark.parametrize("tile", ["sundial-cards", "sundial-items"])
def test_the_staff_ignores_a_sundial_of_three_things(tile):
    t = table(sam=hobbit("staff"), tiles=[tile])
    assert not t.can_use("staff")
    t.turn_tile().use("staff")
    assert (t.event, t.active, t.moment) == (0, "frodo", "before-tile")


@pytest.mark.ruling("knizia-57")
@pytest.mark.parametrize("tile", ["sundial", "sauron", "ring-bearer", "hiding"])
def test_the_staff_is_for_no_other_tile(tile):
    assert not table(sam=hobbit("staff"), tiles=[tile]).turn_tile().can_use("staff")
