"""Detainment, trophies, and the checks and scores of a Ringwraith player."""

import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.catalogue.places import Keying
from westmarch.games.meccg.rules import scoring
from westmarch.games.meccg.vocabulary import boost, corruption_checks, event, its_bearer, static, target, the_characters

WORDS = {"en": "For a test.", "fr": "Pour un test."}
DWAR = "Dwar the Ringwraith"
EVERYWHERE = Keying(
    region_types=tuple((kind, 1) for kind in ("shadow-land", "dark-domain", "wilderness")),
    site_types=("shadow-hold", "haven"),
)


def creature(name, race, points="1"):
    printed = (("marshalling_points", points),) if "*" in points else ()
    numbers = {"strikes": 1, "prowess": 13, "marshalling_points": int(points[0]), "point_category": "kill"}
    return invent(name, "hazard", "creature", races=(race,), keying=EVERYWHERE, printed=printed, **numbers)


ORC, WOLF, NAZGUL = creature("Stray Orc", "Orc"), creature("Stray Wolf", "Wolf"), creature("Stray Shade", "Nazgûl")
ELVES = {points: creature(f"Stray Elf {points}", "Elf", f"{points}*") for points in range(1, 6)}
DOUBT = invent(
    "Second Thoughts of Mordor",
    "hazard",
    "short-event",
    event("hazard", targets=the_characters, do=corruption_checks(target), **WORDS),
)
LOOT = invent("Heavy Loot", "resource", "minor-item", alignment="minion", corruption=6, marshalling_points=3)
MAIL = invent("Orc Mail", "resource", "minor-item", static(boost("body", 1, its_bearer), **WORDS), alignment="minion")
LOCAL = invent("Lost Miner", "character", races=("Dwarf",), home_sites=("Moria",), mind=1, prowess=1, body=7)
PRECIOUS = invent("Ruling Band", "resource", "special-item", alignment="minion", keywords=("The One Ring",))


def ambushed(hazard, *characters, key="wilderness", **rest):
    party = Party(*characters, at="Dol Guldur", to="Moria")
    return table(party, hazards=[hazard], **rest).play(hazard, choice=key)


@pytest.mark.parametrize(
    ("hazard", "key", "detains"),
    [
        (WOLF, "dark-domain", True),
        (WOLF, "shadow-land", False),
        (ORC, "shadow-land", True),
        (ORC, "wilderness", False),
        (NAZGUL, "wilderness", True),
    ],
)
def test_the_servants_of_the_dark_only_detain_minions(hazard, key, detains):
    assert ambushed(hazard, "Asternak", key=key).state.attack.foe.detainment == detains


def test_an_attack_keyed_to_a_shadow_hold_detains_minions_and_wounds_heroes():
    for character, detains in ("Asternak", True), ("Gimli", False):
        t = table(Party(character, at="Mount Gundabad"), hazards=[WOLF]).play(WOLF, choice="shadow-hold")
        assert t.state.attack.foe.detainment == detains


@pytest.mark.ruling("meccg-rule-220")
def test_a_detainment_strike_that_succeeds_taps():
    t = ambushed(ORC, "Asternak", key="shadow-land").until("strike").do("stay-untapped").fight(rolls=[2])
    assert (t["Asternak"].status, t.logged("body-check")) == ("tapped", [])


@pytest.mark.ruling("meccg-rule-221")
def test_a_detainment_attack_is_not_defeated():
    t = ambushed(ELVES[1], "Gorbag", key="dark-domain").fight(rolls=[12])
    assert (t.where(ELVES[1]), t["Gorbag"].trophies) == ("discard", ())


@pytest.mark.ruling("meccg-rule-172")
def test_minions_have_points_only_for_starred_creatures():
    assert ambushed(WOLF, "Asternak").fight(rolls=[12]).pile("removed", 1) == [WOLF]
    assert ambushed(ELVES[2], "Asternak").fight(rolls=[12]).view().players[0].score.points["kill"] == 2


@pytest.mark.ruling("meccg-rule-334", "meccg-rule-338")
@pytest.mark.parametrize(("points", "influence", "prowess"), [(1, 1, 5), (2, 1, 6), (3, 2, 6), (4, 2, 7), (5, 2, 7)])
def test_a_trophy_gives_influence_and_prowess_by_its_printed_points_and_still_scores(points, influence, prowess):
    t = ambushed(ELVES[points], "Lagduf").fight(rolls=[12]).choose("Lagduf")
    assert (t.stat("direct_influence", "Lagduf"), t.stat("prowess", "Lagduf")) == (influence, prowess)
    assert scoring.points(t.state, 0)["kill"] == points


def test_a_worthless_trophy_still_impresses_but_only_an_orc_who_fought_takes_it():
    t = ambushed(WOLF, "Lagduf", "Gorbag").fight("Lagduf", rolls=[12])
    assert t.names([option.card for option in t.offered("choose")]) == ["Lagduf"]
    t.choose("Lagduf")
    assert (t.stat("direct_influence", "Lagduf"), scoring.points(t.state, 0)["kill"]) == (1, 0)
    assert not t.offered("transfer")


def test_a_half_orc_takes_no_trophy():
    t = ambushed(ELVES[1], "Ill-favoured Fellow").fight(rolls=[12])
    assert (t.pile("kills"), t.prompt) == ([ELVES[1]], "act")


@pytest.mark.ruling("meccg-rule-327", "meccg-rule-328")
@pytest.mark.parametrize(("roll", "fate"), [(7, "play"), (8, "discard"), (9, "removed")])
def test_an_orc_is_discarded_on_his_number_with_all_that_he_bears(roll, fate):
    t = ambushed(WOLF, f"Lagduf + {LOOT}", "Asternak").until("assign").pick("Lagduf").until("strike").roll(2, roll)
    assert (t.prompt == "give") == (fate == "removed")
    if fate == "removed":
        t.decline()
    assert (t.where("Lagduf"), t.where(LOOT)) == (fate, "play" if fate == "play" else "discard")


@pytest.mark.ruling("meccg-rule-326")
@pytest.mark.parametrize(("roll", "fate"), [(8, "play"), (9, "discard")])
def test_his_number_moves_with_his_body(roll, fate):
    assert ambushed(WOLF, f"Lagduf + {MAIL}").fight(rolls=[2, roll]).where("Lagduf") == fate


@pytest.mark.parametrize(("roll", "fate"), [(6, "play"), (7, "hand"), (8, "hand"), (9, "play"), (11, "removed")])
def test_a_body_check_of_seven_or_eight_sends_a_ringwraith_back_to_hand(roll, fate):
    t = table(Party(DWAR, at="Minas Morgul", to="Dol Guldur"), hazards=[WOLF]).play(WOLF, choice="shadow-land")
    t.fight(rolls=[2, roll])
    assert (t.where(DWAR), scoring.penalty(t.state, 0)) == (fate, -5 * (fate == "removed"))


@pytest.mark.parametrize(
    ("roll", "fate", "status"), [(7, "play", "untapped"), (6, "play", "tapped"), (5, "play", "tapped")]
)
def test_a_minion_who_narrowly_misses_a_corruption_check_only_taps(roll, fate, status):
    t = table(Party(f"Asternak + {LOOT}", at="Moria"), hazards=[DOUBT]).play(DOUBT).roll(roll)
    assert (t.where("Asternak"), t["Asternak"].status) == (fate, status)


def test_a_worse_miss_eliminates_him():
    assert (
        table(Party(f"Asternak + {LOOT}", at="Moria"), hazards=[DOUBT]).play(DOUBT).roll(4).where("Asternak")
        == "removed"
    )


@pytest.mark.ruling("meccg-rule-023", "meccg-rule-024")
@pytest.mark.parametrize("roll", [5, 6])
def test_a_minion_who_taps_still_stores_or_hands_over_the_item(roll):
    def tried(verb):
        return table(Party(f"Asternak + {LOOT}", "Hador", at="Dol Guldur"), phase="organization").do(verb).roll(roll)

    stored, handed = tried("store"), tried("transfer")
    assert (stored.where(LOOT), stored["Asternak"].status) == ("stored", "tapped")
    assert (handed[LOOT].host, handed["Asternak"].status) == (handed["Hador"].id, "tapped")


def test_a_ringwraith_makes_no_corruption_check_and_steadies_his_company():
    def company():
        return table(Party(f"{DWAR} + {LOOT}", "Asternak", at="Dol Guldur"), hazards=[DOUBT])

    assert company().play(DOUBT, on=DWAR).logged("corruption-check") == []
    assert company().play(DOUBT, on="Asternak").roll(4).logged("corruption-check")[0]["result"] == 6


def test_the_other_sides_items_are_of_no_use_and_score_half():
    t = table(Party("Asternak + Glamdring", at="Moria"), rivals=[Party(f"Gimli + {LOOT}")])
    assert (t.stat("prowess", "Asternak"), t.stat("corruption", "Asternak"), t.offered("wield")) == (5, 1, [])
    assert (scoring.points(t.state, 0)["item"], scoring.points(t.state, 1)["misc"]) == (1, 2)


def test_a_ringwraith_bears_an_item_without_using_it():
    assert table(Party(f"{DWAR} + {MAIL}", at="Dol Guldur")).stat("body", DWAR) == 10


def test_influence_across_the_two_sides_is_five_harder():
    t = table(Party("Asternak", at="Cirith Ungol"), rivals=[Party("Gimli", at="Cirith Ungol")], phase="site")
    t.enter().do("influence")
    assert ("other-side", -5) in t.view().check.modifier.parts


def test_a_ringwraith_player_is_not_asked_to_call():
    t = table(Party("Gorbag", at="Dol Guldur"), phase="end-of-turn", exhaustions=2).until("untap", 1)
    assert t.state.caller == -1


def test_the_one_ring_at_the_dark_tower_wins():
    t = table(Party(f"Gorbag + {PRECIOUS}", at="Minas Morgul", to="Barad-dûr"))
    while t.result is None and t.state.phase == "movement":
        t.decline()
    assert (t.result.winners, t.result.reason.id) == ((0,), "meccg-result-sauron")


@pytest.mark.ruling("meccg-rule-275")
@pytest.mark.parametrize("against_minions", [False, True])
def test_a_hero_cancels_an_automatic_attack_at_home_whoever_the_opponent(against_minions):
    t = table(Party(LOCAL, at="Moria"), phase="site", their_minion=against_minions).enter().do("defend-home")
    assert (t.moment, t[LOCAL].status) == ("site", "tapped")
