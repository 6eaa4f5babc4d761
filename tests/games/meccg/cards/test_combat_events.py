import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.catalogue.places import Keying

DAY = {"in_play": ["Gates of Morning"]}
DOUBLINGS = "Many Turns and Doublings"
DWARVES = "The Dwarves Are upon You!"
BERT = '"Bert" (Bûrat)'


def _prowler(name, *races, prowess=5, body=None):
    keying = Keying(region_types=(("wilderness", 1),))
    return invent(name, "hazard", "creature", races=races, strikes=1, prowess=prowess, body=body, keying=keying)


HALF_ORCS = _prowler("Vain Half-breeds", "Man", "Orc")
ELVES = _prowler("Vain Elves", "Elf")
GIANT = _prowler("Vain Giant", "Giant")
WRAITH = _prowler("Thrush-proof Wraith", "Nazgûl", prowess=15, body=9)


def attacked(creature, *characters, at="Lórien", to="Moria", key=None, hazards=(), **piles):
    t = table(Party(*characters, at=at, to=to), hazards=[creature, *hazards], **piles)
    return t.play(creature, choice=key)


def at_the_door(site, *characters, **piles):
    return table(Party(*characters, at=site), phase="site", **piles).enter()


def results(t):
    return [line["result"] for line in t.logged("strike")]


def is_cancelled(t):
    return len(t.logged("attack-cancelled")) == 1 and t.state.attack is None


@pytest.mark.parametrize(
    ("creature", "cancellers"),
    [
        ("Hobgoblins", ["Dark Quarrels"]),
        (BERT, ["Dark Quarrels", "The Cock Crows"]),
        ("Lawless Men", ["Dark Quarrels"]),
        ("Wargs", [DOUBLINGS]),
        ("Lesser Spiders", [DOUBLINGS]),
        ("Watcher in the Water", [DOUBLINGS]),
        ("Corpse-candle", [DOUBLINGS]),
        ("Cave-drake", []),
    ],
)
def test_some_cards_cancel_only_some_races(creature, cancellers):
    hand = ["Dark Quarrels", "The Cock Crows", DOUBLINGS]
    t = attacked(creature, "Beorn", hand=hand)
    assert [name for name in hand if t.can_play(name)] == cancellers
    for name in cancellers[-1:]:
        assert (is_cancelled(t.play(name)), t["Beorn"].status) == (True, "untapped")


def test_concealment_taps_an_untapped_scout():
    t = attacked("Cave-drake", "Bergil", "Anborn:tapped", "Gimli", hand=["Concealment"])
    assert len(t.offered("play", "Concealment")) == 1
    assert (is_cancelled(t.play("Concealment")), t["Bergil"].status) == (True, "tapped")


@pytest.mark.parametrize(("creature", "strikes"), [("Orc-warband", 3), ("Lesser Spiders", 2), ("Wargs", 1)])
def test_dark_quarrels_halves_the_strikes_by_day(creature, strikes):
    t = attacked(creature, "Beorn", hand=["Dark Quarrels"], **DAY).play("Dark Quarrels", mode=1)
    assert t.attack[0] == strikes


def test_dark_quarrels_halves_one_attack_as_it_then_stands():
    t = attacked(
        "Orc-warband", "Beorn", "Gimli", "Dori", hand=["Dark Quarrels"], hazards=["Minions Stir", "Orc-guard"], **DAY
    )
    assert t.play("Dark Quarrels", mode=1).play("Minions Stir").attack[0] == 4
    assert t.fight(rolls=[12, 12, 12]).play("Orc-guard").attack[0] == 6


def test_dark_quarrels_has_nothing_to_halve_in_one_strike():
    assert not attacked("Cave Worm", "Beorn", hand=["Dark Quarrels"], **DAY).can_play("Dark Quarrels")


@pytest.mark.parametrize("roll", [3, 4])
def test_dodge_keeps_a_character_untapped_at_no_cost_in_prowess(roll):
    t = attacked("Orc-lieutenant", "Háma", hand=["Dodge"])
    assert not t.can_play("Dodge")
    t.until("strike").play("Dodge").roll(roll)
    assert (results(t), t["Háma"].status) == ([roll + 4], "untapped")


@pytest.mark.ruling("meccg-card-075")
def test_dodge_lowers_the_body_for_that_check_alone():
    t = attacked("Orc-lieutenant", "Háma", hand=["Dodge"]).until("strike").play("Dodge").fight(rolls=[2, 7])
    check = t.logged("body-check")[0]
    assert (check["result"], check["against"], t["Háma"].status, t.stat("body", "Háma")) == (7, 7, "wounded", 8)


@pytest.mark.ruling("meccg-card-100")
@pytest.mark.parametrize("victim", ["Beorn", "Gimli", "Goldberry"])
def test_escape_wounds_someone_unwounded_without_a_body_check(victim):
    t = attacked("Cave-drake", "Beorn + Goldberry", "Gimli:tapped", "Háma:wounded", hand=["Escape"])
    assert not t.can_play("Escape", on="Háma")
    assert (is_cancelled(t.play("Escape", on=victim)), t[victim].status) == (True, "wounded")


def test_the_wound_of_escape_is_not_the_creatures():
    t = attacked("Abductor", "Beorn", to="Dunharrow", hand=["Escape"]).play("Escape")
    assert t["Beorn"].status == "wounded"


@pytest.mark.ruling("meccg-card-095")
@pytest.mark.parametrize(
    ("creature", "number"),
    [
        ("Cave-drake", 10),
        ("Lawless Men", 11),
        ("Cave Worm", 11),
        (BERT, 12),
        ("Hobgoblins", 12),
        (ELVES, 12),
        (GIANT, 12),
        (HALF_ORCS, 12),
    ],
)
def test_flattery_is_harder_against_some_races(creature, number):
    t = attacked(creature, "Beorn", hand=["Flatter a Foe"]).play("Flatter a Foe").roll(number - 2)
    assert (t.logged("influence-check")[0]["against"], is_cancelled(t), t.hazard_limit) == (number, False, 2)


def test_flattery_by_a_diplomat_cancels_the_attack_and_lowers_the_hazard_limit():
    t = attacked("Cave-drake", "Théoden:tapped", "Dori > Théoden", "Beorn", hand=["Flatter a Foe"])
    t.play("Flatter a Foe", by="Théoden").roll(7)
    assert (t.logged("influence-check")[0]["result"], is_cancelled(t), t.hazard_limit) == (11, True, 1)


def test_wolves_cannot_be_flattered():
    assert not attacked("Wargs", "Gimli", hand=["Flatter a Foe"]).can_play("Flatter a Foe")


def test_many_turns_needs_a_ranger_who_may_be_tapped():
    assert not attacked("Wargs", "Gimli", hand=[DOUBLINGS], **DAY).can_play(DOUBLINGS)
    assert attacked("Wargs", "Beorn:tapped", hand=[DOUBLINGS]).can_play(DOUBLINGS)


def test_many_turns_lowers_the_hazard_limit_by_day_with_no_minimum():
    party = Party("Beorn", at="Lórien", to="Moria")
    assert not table(party, hand=[DOUBLINGS]).can_play(DOUBLINGS)
    assert table(party, hand=[DOUBLINGS] * 2, **DAY).play(DOUBLINGS).play(DOUBLINGS).hazard_limit == 0


@pytest.mark.ruling("meccg-card-143")
@pytest.mark.parametrize(("verb", "fate"), [("play", "discard"), ("guard", "hand")])
def test_many_turns_undoes_a_hazard_that_no_longer_fits_the_limit(verb, fate):
    t = attacked("Wargs", "Beorn", hand=[DOUBLINGS], hazards=["Cave-drake"], **DAY).fight(rolls=[12])
    t.do(verb, "Cave-drake", hold=True).play(DOUBLINGS)
    assert (t.where("Cave-drake"), len(t.logged("attacks"))) == (fate, 1)


@pytest.mark.ruling("meccg-card-001")
@pytest.mark.parametrize(("site", "cancels"), [("Irerock", True), ("Ettenmoors", True), ("Moria", False)])
def test_not_at_home_cancels_only_some_automatic_attacks(site, cancels):
    assert at_the_door(site, "Beorn", hand=["Not at Home"]).can_play("Not at Home") == cancels


@pytest.mark.ruling("meccg-card-001")
@pytest.mark.parametrize(
    ("creature", "key", "cancels"),
    [
        ("Cave-drake", "ruins-and-lairs", True),
        ("Rain-drake", "this-site", True),
        ("Cave-drake", "wilderness", False),
        ("Lesser Spiders", "ruins-and-lairs", False),
    ],
)
def test_not_at_home_cancels_only_some_creatures_keyed_to_a_site(creature, key, cancels):
    t = attacked(creature, "Beorn", to="Dimrill Dale", key=key, hand=["Not at Home"], **DAY)
    assert t.can_play("Not at Home") == cancels
    assert not cancels or is_cancelled(t.play("Not at Home"))


@pytest.mark.parametrize(("site", "strikes"), [("Moria", 2), ("Weathertop", 1)])
def test_not_at_home_thins_an_automatic_attack_by_day(site, strikes):
    assert at_the_door(site, "Beorn", hand=["Not at Home"], **DAY).play("Not at Home").attack[0] == strikes


def test_a_risky_blow_trades_a_warriors_body_for_prowess_for_one_strike():
    t = attacked("Cave Worm", "Háma", hand=["Risky Blow"]).until("strike").play("Risky Blow").fight(rolls=[2, 2])
    assert (results(t), t.logged("body-check")[0]["against"], t.stat("body", "Háma")) == ([9], 7, 8)


def test_a_risky_blow_needs_the_one_struck_to_be_a_warrior():
    t = attacked("Cave Worm", "Bergil", "Beorn", hand=["Risky Blow"]).until("assign").pick("Bergil")
    assert not t.until("strike").can_play("Risky Blow")


def test_the_cock_crows_discards_a_hazard_permanent_event_by_day():
    piles = {"hand": ["The Cock Crows"], "their_in_play": ["Wake of War"], "phase": "organization"}
    assert not table(Party("Beorn + Lure of Nature"), **piles).can_play("The Cock Crows")
    t = table(Party("Beorn + Lure of Nature"), **piles, **DAY)
    assert len(t.offered("play", "The Cock Crows")) == 1
    assert t.play("The Cock Crows").pile("discard", 1) == ["Lure of Nature"]


def test_the_dwarves_are_fiercer_and_frailer_for_one_attack():
    t = attacked("Lesser Spiders", "Gimli", "Dori", "Beorn", "Háma", hand=[DWARVES] * 2).play(DWARVES)
    assert [t.stat("body", name) for name in ("Gimli", "Dori", "Beorn")] == [7, 5, 9]
    assert not t.can_play(DWARVES)
    assert (results(t.fight(rolls=[7] * 4)), t.stat("prowess", "Gimli")) == ([14, 12, 14, 11], 5)


def test_the_dwarves_may_wait_for_a_strike_on_one_of_them_even_an_automatic_one():
    t = at_the_door("Weathertop", "Beorn", "Gimli", hand=[DWARVES]).until("strike-order").choose("Beorn")
    assert not t.until("strike").can_play(DWARVES)
    assert results(t.roll(7).until("strike").play(DWARVES).roll(7)) == [14, 14]


def test_the_dwarves_need_a_dwarf_and_an_attack():
    assert not attacked("Wargs", "Beorn", hand=[DWARVES]).can_play(DWARVES)
    assert not table(Party("Gimli"), hand=[DWARVES]).can_play(DWARVES)


@pytest.mark.ruling("meccg-card-272")
def test_one_old_thrush_weakens_a_great_attack():
    t = attacked("Cave Worm", "Beorn", hand=["The Old Thrush"] * 2).play("The Old Thrush")
    assert (t.attack, t.can_play("The Old Thrush")) == ((1, 13, None), False)
    t = attacked("Ent in Search of the Entwives", "Beorn", hand=["The Old Thrush"]).play("The Old Thrush")
    assert t.attack == (1, 11, 5)


@pytest.mark.parametrize(
    ("creature", "boosts", "playable"), [(BERT, [], False), (BERT, ["Minions Stir"], True), (WRAITH, [], False)]
)
def test_the_old_thrush_needs_a_prowess_of_thirteen_and_no_nazgul(creature, boosts, playable):
    t = attacked(creature, "Beorn", hand=["The Old Thrush"], their_in_play=boosts)
    assert t.can_play("The Old Thrush") == playable


def test_vanishment_cancels_at_the_price_of_a_corruption_check():
    assert not attacked("Cave-drake", "Beorn", hand=["Vanishment"]).can_play("Vanishment")
    t = attacked("Cave-drake", "Saruman", hand=["Vanishment"]).play("Vanishment").roll(7)
    assert (is_cancelled(t), t["Saruman"].status, t.logged("corruption-check")[0]["result"]) == (True, "untapped", 5)
