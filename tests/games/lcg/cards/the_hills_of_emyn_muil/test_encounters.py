import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import CALM, FILLER, card, seat, table

HILLS = "The Hills of Emyn Muil"
EIGHTEEN_POINTS = ["Amon Hen", "Amon Lhaw", "Rauros Falls", "The North Stair", "The Outer Ridge"]


@pytest.mark.parametrize(
    ("deck", "place", "revealed"),
    [
        ([CALM, CALM], {"active": "The Highlands"}, 3),
        (["Wargs", CALM], {}, 3),
        (["The Highlands", CALM], {}, 2),
        ([CALM, CALM], {"staging": ["The Highlands"]}, 2),
    ],
)
def test_only_the_first_treachery_surges_and_only_with_no_location_staged(deck, place, revealed):
    assert len(staging(deck, seat(), seat(["Gimli"]), quest=HILLS, **place).logged("revealed")) == revealed


def test_a_treachery_revealed_outside_the_quest_phase_does_not_surge():
    t = table(quest=HILLS, staging=["The Highlands"], at="travel").travel("The Highlands")
    assert (len(t.logged("revealed")), t.zone("active")) == (1, ["The Highlands"])


@pytest.mark.parametrize(
    ("active", "staged", "won"),
    [
        ("The Outer Ridge", ["Old Forest Road"], True),
        ("The Highlands", [], False),
        ("The Outer Ridge", ["The Highlands"], False),
    ],
)
def test_the_hills_need_20_points_and_no_emyn_muil_location(active, staged, won):
    position = {"quest": card(HILLS, progress=1), "victory": EIGHTEEN_POINTS, "active": active, "staging": staged}
    t = staging([CALM], heroes=["Éowyn"], questing=["Éowyn"], **position).close_window()
    assert (t.zone("active"), t.result is not None) == ([], won)


def test_each_amon_has_2_threat_a_player():
    t = table(seat(), seat(["Gimli"]), seat(["Éowyn"]), staging=["Amon Hen", "Amon Lhaw"])
    assert (t["Amon Hen"].threat, t["Amon Lhaw"].threat) == (6, 6)


@pytest.mark.parametrize(
    ("place", "playable"),
    [
        (
            {"staging": ["Amon Hen", "The East Wall of Rohan"]},
            {"For Gondor!", "Guard of the Citadel", "Snowbourn Scout"},
        ),
        ({"active": "Amon Hen"}, {"Guard of the Citadel", "Snowbourn Scout"}),
        ({"active": "The East Wall of Rohan"}, {"For Gondor!", "Snowbourn Scout"}),
    ],
)
def test_amon_hen_bars_events_and_the_east_wall_taxes_strangers(place, playable):
    assert (
        table(resources=2, hand=["For Gondor!", "Guard of the Citadel", "Snowbourn Scout"], **place).offers == playable
    )


def test_the_east_wall_adds_2():
    t = table(resources=5, hand=["Guard of the Citadel"], active="The East Wall of Rohan").play("Guard of the Citadel")
    assert t["Aragorn"].resources == 1


@pytest.mark.ruling("lcg-qa-34")
def test_attachments_stay_on_under_amon_lhaw_but_do_nothing():
    borne = ["Steward of Gondor", "Celebrían's Stone"]
    t = table(heroes=[card("Aragorn", attachments=borne)], staging=["Amon Lhaw"], at="quest")
    assert (t["Aragorn"].willpower, t.can_use("Steward of Gondor")) == (4, True)
    t.travel("Amon Lhaw")
    assert (t["Aragorn"].attachments, t["Aragorn"].willpower, t.can_use("Steward of Gondor")) == (borne, 2, False)


def test_amon_lhaw_kills_a_hero_whom_only_armour_kept_alive():
    t = table(
        heroes=[card("Gimli", damage=5, attachments=["Citadel Plate"]), "Aragorn"], staging=["Amon Lhaw"], at="travel"
    )
    assert t.travel("Amon Lhaw").you.characters == ["Aragorn"]


def test_the_north_stair_brings_back_the_last_discard_without_its_keywords():
    t = table(staging=["The North Stair"], encounter_discard=["Wargs", "Orc Horse Thieves"], at="travel")
    t.travel("The North Stair")
    assert (t.staging, t.encounter.discard, t.you.threat) == (["Orc Horse Thieves"], ["Wargs"], 1)


def test_the_north_stair_resolves_a_discarded_treachery():
    t = table(staging=["The North Stair"], encounter_discard=["Impassable Chasm"], at="travel").travel(
        "The North Stair"
    )
    assert (t.staging, t.encounter.discard) == (["The North Stair"], ["Impassable Chasm"])


def test_rauros_commits_every_ready_character_unasked():
    t = table(
        seat(["Denethor", card("Éowyn", exhausted=True)]),
        seat(["Gimli"], allies=["Beorn"]),
        active="Rauros Falls",
        at="quest",
    )
    assert (t.close_window().moment, t.willpower, t["Beorn"].exhausted) == ("committed", 4, True)


@pytest.mark.parametrize("name", ["Rauros Falls", "The Shores of Nen Hithoel", "The Outer Ridge"])
def test_these_shadows_send_the_enemy_back_once_it_has_struck(name):
    t = shadowed([name], defender=None)
    assert t[BRUTE].place == "engaged"
    t.close_window()
    assert (t[BRUTE].place, t["Aragorn"].damage) == ("staging", 2)


def test_the_shores_cost_the_first_player_an_event():
    shores = "The Shores of Nen Hithoel"
    sides = seat(hand=["Faramir"]), seat(["Gimli"], hand=["Feint", "Beorn"])
    assert table(*sides, staging=[shores, "Rauros Falls"], at="travel").offers == {"Rauros Falls"}
    t = table(*sides, staging=[shores], first_player=1, at="travel").travel(shores)
    assert (t.players[1].hand, t.zone("active")) == (["Beorn"], [shores])


def test_the_active_ridge_adds_threat_to_staged_locations():
    t = table(active="The Outer Ridge", staging=["The Outer Ridge", "The Highlands", "Wargs"])
    assert t.staging_threat == 3 + 2 + 2


def test_the_highlands_cost_a_reveal():
    assert table(staging=["The Highlands"], encounter=["Wargs"], at="travel").travel("The Highlands").staging == [
        "Wargs"
    ]
    assert table(staging=["The Highlands"], pad_encounter=False, at="travel").moment == "travelled"


def test_the_chasm_turns_the_party_back_or_else_surges():
    t = staging(["Impassable Chasm", "Wargs"], active=card("Amon Hen", progress=4))
    assert (t.staging, t["Amon Hen"].progress) == (["Amon Hen"], 0)
    assert staging(["Impassable Chasm", "Wargs"]).staging == ["Wargs"]


def test_rockslide_wounds_the_questers():
    t = staging(
        ["Rockslide"], heroes=["Gimli", card("Éowyn", exhausted=True)], allies=["Beorn"], questing=["Gimli", "Beorn"]
    )
    assert [t[name].damage for name in ("Gimli", "Beorn", "Éowyn")] == [2, 2, 0]


def test_rockslides_shadow_sweeps_the_defender_aside():
    t = shadowed(["Rockslide"], defender="Beorn", allies=["Beorn"]).close_window()
    assert (t["Aragorn"].damage, t["Beorn"].damage, t["Beorn"].exhausted) == (2, 0, True)


def test_slick_footing_costs_each_deck_a_card_for_each_location_set_back():
    place = {"active": card("Amon Hen", progress=3), "staging": [card("Amon Lhaw", progress=1), "The Highlands"]}
    t = staging(["Slick Footing"], seat(), seat(["Gimli"]), quest=card(HILLS, progress=1), **place)
    assert (t["Amon Hen"].progress, t["Amon Lhaw"].progress, t.quest.progress) == (2, 0, 1)
    assert [player.discard for player in t.players] == [[FILLER] * 2] * 2


def test_horse_thieves_are_doomed_and_count_staged_locations():
    t = staging(["Orc Horse Thieves"], active="Amon Hen", staging=["Amon Lhaw", "The Highlands", "Wargs"])
    assert (t["Orc Horse Thieves"].attack, t.you.threat) == (3, 3)
