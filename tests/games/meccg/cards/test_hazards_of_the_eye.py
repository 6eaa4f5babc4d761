"""The hazards of Challenge Decks F to J, weather aside."""

import pytest

from tests.kit.meccg import Party, table

NIGHT = ["Doors of Night"]
SUMMONS, PITS = "Summons from Long Sleep", "From the Pits of Angband"
WEARINESS, APPETITE = "Weariness of the Heart", "Stay Her Appetite"


def journey(*characters, at="Lórien", to="Moria", **piles):
    return table(Party(*characters, at=at, to=to), **piles)


def keys(t, name):
    return [option.targets[2] for option in t.offered("play", name)]


@pytest.mark.parametrize(
    ("name", "at", "to", "by_day", "by_night", "numbers"),
    [
        ("Wolves", "Lórien", "Moria", ["wilderness"], [], (3, 8, None)),
        ("Dire Wolves", "Lórien", "Dead Marshes", ["shadow-land"], [], (4, 8, None)),
        ("Ghouls", "Lórien", "Moria", ["shadow-hold"], [], (5, 7, None)),
        ("True Cold-drake", "Rivendell", "Carn Dûm", ["region:Angmar"], [], (2, 14, None)),
        ("True Fire-drake", "Lórien", "Moria", [], ["wilderness"], (2, 13, None)),
        ("True Fire-drake", "Rivendell", "Ruined Signal Tower", ["wilderness"], [], (2, 13, None)),
        ("Sand-drake", "Edhellond", "Southron Oasis", ["region:Harondor"], [], (3, 12, None)),
        ("Sand-drake", "Lórien", "Henneth Annûn", [], ["region:Ithilien"], (3, 12, None)),
        ("Nameless Thing", "Lórien", "Moria", [], ["this-site"], (2, 10, 4)),
        ("Nameless Thing", "Grey Havens", "Himring", [], ["coastal-sea"], (2, 10, 4)),
    ],
)
def test_a_creature_is_keyed_by_day_and_by_night(name, at, to, by_day, by_night, numbers):
    assert keys(journey("Gimli", at=at, to=to, hazards=[name]), name) == by_day
    t = journey("Gimli", at=at, to=to, hazards=[name], their_in_play=NIGHT)
    assert keys(t, name) == by_day + by_night
    assert t.play(name).attack == numbers
    assert t.state.attack.foe.chooses == (name == "Sand-drake")


def test_one_of_the_three_attacks_of_the_nameless_thing_may_be_cancelled():
    t = journey("Gimli", "Balin", hazards=["Nameless Thing"], their_in_play=NIGHT, luck=12).play("Nameless Thing")
    t.use("Nameless Thing", by="Balin")
    assert not t.can_use("Nameless Thing")
    t.fight().fight()
    assert (len(t.company("Gimli").faced), t.where("Nameless Thing")) == (3, "discard")


@pytest.mark.parametrize(("who", "status"), [("Gimli", "tapped"), ("Thorin II", "untapped"), ("Gandalf", "untapped")])
def test_the_wisp_taps_a_mind_no_greater_than_its_prowess(who, status):
    t = journey(who, hazards=["Wisp of Pale Sheen"]).play("Wisp of Pale Sheen")
    assert t.state.attack.foe.chooses
    t.until("strike").do("stay-untapped", who).roll(12)
    assert t[who].status == status


@pytest.mark.parametrize(
    ("others", "numbers"), [([], (5, 8)), (NIGHT, (10, 8)), ([*NIGHT, "The Moon Is Dead"], (12, 9))]
)
def test_plague_of_wights_strengthens_the_undead(others, numbers):
    t = journey("Gimli", hazards=["Ghouls", "Plague of Wights"], their_in_play=["Plague of Wights", *others])
    assert not t.can_play("Plague of Wights")
    assert t.play("Ghouls").attack[:2] == numbers


def test_plague_of_wights_leaves_the_living_alone():
    t = journey("Gimli", hazards=["Wolves"], their_in_play=["Plague of Wights", *NIGHT])
    assert t.play("Wolves").attack == (3, 8, None)


def test_exhalation_raises_an_undead_creature_that_could_attack():
    t = journey("Gimli", hazards=["Exhalation of Decay"], their_discard=["Ghouls", "Wolves"])
    assert not t.can_play("Exhalation of Decay", on="Wolves")
    t.play("Exhalation of Decay", on="Ghouls")
    assert (t.attack, t.company("Gimli").hazards) == ((5, 6, None), 1)
    t.fight(rolls=[12])
    assert (t.where("Ghouls"), t.state.lasting) == ("kills", ())
    t = journey("Gimli", to="Dunharrow", hazards=["Exhalation of Decay"], their_discard=["Ghouls"])
    assert not t.can_play("Exhalation of Decay")


@pytest.mark.ruling("meccg-card-247")
def test_summons_keeps_one_worm_and_goes_when_it_has_attacked():
    t = journey("Gimli", hazards=["Cave-drake", "Marsh-drake", "Wolves"], their_in_play=[SUMMONS]).use(SUMMONS)
    assert not t.offered("pick", "Wolves")
    t.pick("Cave-drake")
    assert (t.company("Gimli").hazards, t.can_use(SUMMONS, mode=0)) == (0, False)
    assert t.view().players[1].score.points["kill"] == 0
    t.use(SUMMONS, on="Cave-drake")
    assert (t.attack, t.company("Gimli").hazards) == ((2, 12, None), 1)
    t.fight(rolls=[12])
    assert (t.where(SUMMONS), t.where("Cave-drake")) == ("discard", "kills")


def test_a_reserved_drake_must_be_keyed():
    t = journey("Gimli", hazards=["Marsh-drake"], their_in_play=[SUMMONS]).use(SUMMONS).pick("Marsh-drake")
    assert not t.can_use(SUMMONS)


def test_a_reserved_drake_is_as_free_as_one_in_hand():
    tribes = "Two or Three Tribes Present"
    t = journey("Gimli", to="Dead Marshes", hazards=["Marsh-drake", tribes], their_in_play=[SUMMONS])
    t.use(SUMMONS).pick("Marsh-drake").play(tribes, choice="race:Drake").use(SUMMONS)
    assert (t.attack[1], t.company("Gimli").hazards) == (13, 1)


BROOD = ["Scatha Ahunt", "Marsh-drake", "Cave-drake"]


def test_the_pits_return_one_worm_to_each_deck():
    t = table(Party("Gimli"), phase="end-of-turn", their_in_play=[PITS], discard=BROOD, their_discard=["Rain-drake"])
    assert not t.until("pick").offered("pick", "Cave-drake")
    t.pick("Scatha Ahunt").pick("Rain-drake")
    assert [t.where(name) for name in (*BROOD, "Rain-drake")] == ["deck", "discard", "discard", "deck"]


def test_the_pits_by_night_return_a_dragon_and_a_drake_to_hand():
    t = table(Party("Gimli"), phase="end-of-turn", their_in_play=[PITS, *NIGHT], discard=BROOD).until("pick")
    t.pick("Scatha Ahunt", "Marsh-drake")
    assert [t.where(name) for name in BROOD] == ["hand", "hand", "discard"]


@pytest.mark.parametrize(
    ("to", "night", "attacks"),
    [("Thranduil's Halls", [], True), ("Beorn's House", [], False), ("Beorn's House", NIGHT, True)],
)
def test_scatha_hunts_in_the_north(to, night, attacks):
    t = journey("Gimli", to=to, hazards=["Scatha Ahunt"], their_in_play=night).play("Scatha Ahunt")
    assert (t.state.attack and t.attack) == ((4, 13, 8) if attacks else None)


@pytest.mark.parametrize(("site", "checks"), [("Rivendell", 1), ("Bree", 0)])
def test_lure_of_the_senses_tempts_at_a_haven(site, checks):
    t = table(Party("Gimli + Lure of the Senses", at=site), phase="untap", luck=7).until("organization")
    assert (len(t.logged("corruption-check")), t.stat("corruption", "Gimli")) == (checks, 2)
    t.use("Lure of the Senses", choice="tapping")
    assert t.where("Lure of the Senses") == "discard"


@pytest.mark.ruling("meccg-card-135")
def test_weariness_weakens_once_but_still_tempts():
    t = journey("Gimli", hazards=[WEARINESS] * 2).play(WEARINESS, mode=0)
    assert (t.stat("prowess", "Gimli"), t.can_play(WEARINESS, mode=0)) == (4, False)
    t.play(WEARINESS, mode=1).roll(7)
    assert len(t.logged("corruption-check")) == 1


def test_weariness_may_be_played_on_whoever_faces_a_strike():
    t = journey("Gimli", "Balin", hazards=["Wargs", WEARINESS]).play("Wargs").until("strike-order").choose("Gimli")
    assert (t.can_play(WEARINESS, on="Balin"), t.can_play(WEARINESS, mode=1)) == (False, False)
    assert t.play(WEARINESS, on="Gimli").stat("prowess", "Gimli") == 4


def restless(ally, *dice):
    """All the general influence is used, and Gimli has 2 of direct influence."""
    t = journey(f"Gimli + {ally}", "Thorin II", "Legolas", hazards=[APPETITE], dice=dice)
    return t.play(APPETITE, on=ally)


@pytest.mark.ruling("meccg-card-244")
def test_an_ally_stays_its_appetite_up_to_five_above_the_influence():
    t = restless("Gollum", 3)
    assert (t.logged("tries")[0]["against"], t.state.attack, t.where("Gollum")) == (7, None, "play")


@pytest.mark.ruling("meccg-card-244")
def test_a_hungry_ally_detains_a_hero_and_is_lost():
    t = restless("Gollum", 4, 9)
    assert t.attack == (1, 11, None)
    t.fight(rolls=[2])
    assert (t["Gimli"].status, t["Legolas"].status, t.where("Gollum")) == ("tapped", "untapped", "discard")


@pytest.mark.ruling("meccg-card-244")
def test_an_ally_without_prowess_is_lost_without_an_attack():
    t = restless("Goldberry", 12)
    assert (t.logged("attacks"), t.where("Goldberry")) == ([], "discard")
