"""Transferring, storing and using items, and testing gold rings."""

import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.rules import items
from westmarch.games.meccg.vocabulary import boost, kind, passive, static

WORDS = {"en": "For a test.", "fr": "Pour un test."}

ASSAY_OFFICE = invent(
    "Assay Office",
    "resource",
    "permanent-event",
    static(passive("stored", kind("gold-ring-item"), do=lambda g, use: items.test_ring(g, use.target, 0)), **WORDS),
)
TARNISH = invent("Tarnish", "hazard", "permanent-event", static(boost("ring-test", -2), **WORDS))


def organizing(*parties, **position):
    return table(*parties, phase="organization", **position)


def points(t, category):
    return t.view().players[0].score.points[category]


def rings_offered(t):
    return t.names([option.card for option in t.offered("choose")])


# Transferring.


def test_an_item_is_transferred_once_its_bearer_passes_a_check():
    t = organizing(Party("Beorn:tapped + Orcrist", "Gimli:wounded", at="Moria")).do("transfer", "Orcrist", on="Gimli")
    assert t["Orcrist"].host == t["Beorn"].id
    t.roll(3)
    assert (t["Orcrist"].host, t.logged("corruption-check")[0]["against"]) == (t["Gimli"].id, 2)


def test_an_item_is_lost_with_a_bearer_who_fails_to_give_it_up():
    t = organizing(Party("Beorn + Orcrist", "Gimli")).do("transfer", "Orcrist").roll(2)
    assert (t.where("Beorn"), t.where("Orcrist")) == ("discard", "discard")


def test_an_item_goes_to_any_of_the_players_characters_at_the_same_site_and_to_nobody_else():
    t = organizing(
        Party("Beorn + Orcrist + Gollum + Lure of Nature", "Háma"),
        Party("Gimli"),
        Party("Legolas", at="Lórien"),
        rivals=[Party("Bofur")],
    )
    assert [t.names([o.card, o.targets[1]]) for o in t.offered("transfer")] == [
        ["Orcrist", "Háma"],
        ["Orcrist", "Gimli"],
    ]


def test_an_item_does_not_go_back_the_way_it_came_in_the_same_turn():
    t = organizing(Party("Beorn + Cram", "Gimli", "Legolas")).do("transfer", "Cram", on="Gimli").roll(7)
    assert t.names([option.targets[1] for option in t.offered("transfer")]) == ["Legolas"]


@pytest.mark.ruling("meccg-rule-283")
def test_a_transfer_does_not_duplicate_an_item_on_a_character():
    t = organizing(Party("Beorn + Elf-stone", "Gimli + Elf-stone", "Legolas"))
    assert set(t.names([option.targets[1] for option in t.offered("transfer")])) == {"Legolas"}


def test_a_tapped_item_is_still_tapped_for_its_new_bearer():
    t = organizing(Party("Annalena + Book of Mazarbul:tapped", "Gandalf")).do("transfer", "Book of Mazarbul").roll(9)
    assert not t.can_use("Book of Mazarbul")


@pytest.mark.parametrize("moment", ["long-event", "movement", "end-of-turn"])
def test_items_are_transferred_and_stored_only_in_the_organization_phase(moment):
    t = table(Party("Beorn + Orcrist", "Gimli"), phase=moment).until(moment)
    assert (t.offered("transfer"), t.offered("store")) == ([], [])


# Storing.


@pytest.mark.parametrize(("total", "place", "worth"), [(3, "stored", 4), (2, "discard", 0)])
def test_an_item_is_stored_at_a_haven_if_its_bearer_passes_a_check(total, place, worth):
    t = organizing(Party("Beorn + Orcrist", "Gimli")).do("store", "Orcrist").roll(total)
    assert (t.where("Orcrist"), points(t, "item")) == (place, worth)


@pytest.mark.parametrize(
    ("site", "storable"),
    [
        ("Lórien", ["Orcrist", "Sapling of the White Tree"]),
        ("Minas Tirith", ["Sapling of the White Tree"]),
        ("Bree", []),
    ],
)
def test_away_from_a_haven_an_item_is_stored_only_where_it_says(site, storable):
    t = organizing(Party("Beorn + Orcrist + Sapling of the White Tree + Gollum", at=site))
    assert t.names([option.card for option in t.offered("store")]) == storable


@pytest.mark.ruling("meccg-rule-179")
def test_a_stored_card_has_no_effect():
    t = organizing(Party("Gandalf + Scroll of Isildur + Precious Gold Ring")).do("store", "Scroll of Isildur").roll(9)
    assert t.stat("corruption", "Gandalf") == 1
    assert t.dice(7).use("Gandalf").logged("ring-test")[0]["result"] == 7


@pytest.mark.ruling("meccg-rule-179")
def test_a_stored_card_is_no_target():
    assert not organizing(Party("Gandalf"), stored=["Precious Gold Ring"]).can_use("Gandalf")


@pytest.mark.ruling("meccg-rule-180")
def test_a_stored_card_gains_nothing_from_who_bore_it():
    t = organizing(Party("Gimli + Durin's Axe"))
    assert points(t, "item") == 4
    assert points(t.do("store", "Durin's Axe").roll(9), "item") == 2


# Using.


@pytest.mark.ruling("meccg-rule-286")
@pytest.mark.parametrize(
    ("spare", "used", "stat", "before", "after"),
    [
        ("Narsil", "Sword of Gondolin", "prowess", 7, 6),
        ("Great-shield of Rohan", "Shield of Iron-bound Ash", "body", 7, 8),
        ("Hauberk of Bright Mail", "Hauberk of Bright Mail", "body", 8, 8),
    ],
)
def test_of_each_kind_of_gear_one_item_has_effect_and_its_player_says_which(spare, used, stat, before, after):
    t = organizing(Party(f"Erkenbrand + {spare} + {used}"))
    assert t.stat(stat, "Erkenbrand") == before
    assert t.do("wield", spare).stat(stat, "Erkenbrand") == after
    assert not t.offered("wield")


@pytest.mark.ruling("meccg-rule-286")
def test_a_weapon_a_shield_and_an_armour_all_have_effect_together():
    t = organizing(Party("Erkenbrand + Narsil + Shield of Iron-bound Ash + Hauberk of Bright Mail"))
    assert (t.stat("prowess", "Erkenbrand"), t.stat("body", "Erkenbrand")) == (6, 9)


def test_an_item_not_in_use_still_corrupts_and_scores_and_serves_once_the_other_goes():
    t = organizing(Party("Erkenbrand + Narsil + Sword of Gondolin"))
    assert (t.stat("corruption", "Erkenbrand"), points(t, "item"), t.stat("direct_influence", "Erkenbrand")) == (
        4,
        5,
        2,
    )
    t.do("store", "Sword of Gondolin").roll(9)
    assert t.stat("direct_influence", "Erkenbrand") == 3


def test_during_a_strike_only_the_character_who_faces_it_changes_weapons():
    t = table(Party("Beorn + Narsil + Orcrist", "Gimli + Glamdring + Durin's Axe", at="Barrow-downs"), phase="site")
    t.enter().until("assign").pick("Beorn").until("strike")
    assert t.names([option.card for option in t.offered("wield")]) == ["Narsil"]


# Testing rings.


@pytest.mark.ruling("meccg-rule-162")
@pytest.mark.parametrize("hand", [[], ["Lesser Ring"]])
def test_a_tested_ring_and_its_point_are_lost_though_nothing_replaces_it(hand):
    t = organizing(Party("Gandalf", "Beorn + Precious Gold Ring"), hand=hand, dice=[7])
    assert points(t, "item") == 1
    t.use("Gandalf").decline()
    assert (t.where("Precious Gold Ring"), points(t, "item"), t.pile("hand")) == ("discard", 0, hand)


@pytest.mark.ruling("meccg-rule-162")
def test_the_special_ring_takes_the_gold_rings_place_without_tapping_anything():
    t = organizing(Party("Gandalf", "Beorn + Precious Gold Ring", at="Bree"), hand=["Lesser Ring"], dice=[7])
    t.use("Gandalf").choose("Lesser Ring")
    assert (t.where("Precious Gold Ring"), t["Lesser Ring"].host, points(t, "item")) == ("discard", t["Beorn"].id, 2)
    assert (t["Beorn"].status, t["Bree"].status) == ("untapped", "untapped")


@pytest.mark.ruling("meccg-rule-163")
@pytest.mark.parametrize(("total", "rings"), [(3, ["Lesser Ring", "Magic Ring of Stealth"]), (2, ["Lesser Ring"])])
def test_a_ring_test_can_come_out_below_two(total, rings):
    hand = ["Lesser Ring", "Magic Ring of Stealth"]
    t = organizing(Party("Gandalf + Precious Gold Ring"), hand=hand, their_in_play=[TARNISH], dice=[total])
    t.use("Gandalf")
    assert (t.logged("ring-test")[0]["result"], rings_offered(t)) == (total - 2, rings)


@pytest.mark.ruling("meccg-rule-164", "meccg-card-014")
def test_a_ring_found_by_storing_arrives_stored_and_is_never_the_one():
    t = organizing(Party("Beorn + Precious Gold Ring"), in_play=[ASSAY_OFFICE], hand=["The One Ring", "Lesser Ring"])
    t.do("store", "Precious Gold Ring").dice(7, 12).until("choose")
    assert rings_offered(t) == ["Lesser Ring"]
    t.choose("Lesser Ring")
    assert (t.pile("stored"), t.pile("discard"), t["Beorn"].attached) == (["Lesser Ring"], ["Precious Gold Ring"], ())


def test_a_ring_stored_at_a_haven_is_not_tested():
    t = organizing(Party("Beorn + Precious Gold Ring")).do("store", "Precious Gold Ring").roll(7)
    assert (t.pile("stored"), t.logged("ring-test")) == (["Precious Gold Ring"], [])
