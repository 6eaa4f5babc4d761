import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.catalogue.places import Keying
from westmarch.games.meccg.rules.faces import changing
from westmarch.games.meccg.rules.stats import general_influence_left
from westmarch.games.meccg.rules.status import heal
from westmarch.games.meccg.vocabulary import (
    alter,
    among,
    attack,
    attacks,
    boost,
    cause,
    event,
    is_,
    static,
    the_attack,
    the_figures,
    wounded,
)
from westmarch.kernel.records import DONE

IN_THE_WILD = {"keying": Keying(region_types=(("wilderness", 1),)), "marshalling_points": 2, "point_category": "kill"}
BOARS = invent("Iron Boars", "hazard", "creature", races=("Animal",), strikes=2, prowess=6, body=7, **IN_THE_WILD)
STALKER = invent(
    "Tireless Stalker",
    "hazard",
    "creature",
    attacks(uncancellable=True, en="Not cancelled.", fr="Pas annulée."),
    races=("Wolf",),
    strikes=1,
    prowess=9,
    **IN_THE_WILD,
)
RIDER = invent("Stray Rider", "hazard", "creature", races=("Nazgûl",), strikes=1, prowess=12, body=9, **IN_THE_WILD)
LEDGE = invent(
    "Narrow Ledge",
    "resource",
    "short-event",
    event(
        "attack",
        when=attack(),
        gives=(alter("most-strikes", lambda s, use, foe, strikes: min(strikes, 1), the_attack),),
        lasts="attack",
        en="One strike.",
        fr="Un coup.",
    ),
)
BRIGHT_NOON = invent(
    "Bright Noon",
    "resource",
    "permanent-event",
    static(boost("prowess", 1, is_(the_figures)), en="Characters have +1.", fr="Les personnages ont +1."),
)
SALVE = invent(
    "Battle Salve",
    "resource",
    "short-event",
    event(
        "body-check",
        gives=(boost("body", 2, is_(the_figures)),),
        lasts="strike",
        en="+2 body.",
        fr="+2 en endurance.",
    ),
)
POULTICE = invent(
    "Battle Poultice",
    "resource",
    "short-event",
    event(
        "movement",
        targets=among(the_figures, wounded),
        do=changing(lambda s, use: heal(s, use.target, "untapped", cause(use))),
        en="Heal.",
        fr="Soignez.",
    ),
)


def attacked(creature, *characters, at="Lórien", to="Moria", key=None, hazards=(), **piles):
    t = table(Party(*characters, at=at, to=to), hazards=[creature, *hazards], **piles)
    return t.play(creature, choice=key)


def results(t):
    return [line["result"] for line in t.logged("strike")]


def cards_offered(t, verb):
    return t.names([option.card for option in t.options() if option.verb == verb])


# Assigning.


@pytest.mark.ruling("meccg-rule-034")
def test_the_defender_assigns_to_the_untapped_and_the_attacker_assigns_the_rest():
    t = attacked("Wargs", "Beorn", "Gimli", "Legolas:tapped", "Háma:wounded").until("assign")
    assert (t.seat, cards_offered(t, "pick")) == (0, ["Beorn", "Gimli"])
    t.pick("Beorn")
    assert (t.seat, cards_offered(t, "pick")) == (1, ["Gimli", "Legolas", "Háma"])
    assert DONE not in t.options()
    t.pick("Háma")
    assert t.names([strike.target for strike in t.state.attack.strikes]) == ["Beorn", "Háma"]


def test_the_defender_may_leave_every_strike_to_the_attacker():
    t = attacked("Wargs", "Beorn", "Gimli", "Legolas").until("assign").pick()
    assert (t.seat, cards_offered(t, "pick")) == (1, ["Beorn", "Gimli", "Legolas"])


@pytest.mark.ruling("meccg-rule-034", "meccg-rule-173")
def test_excess_strikes_are_spent_as_each_strike_falls_and_need_no_defeating():
    t = attacked("Lesser Spiders", "Beorn", "Gimli").until("strike-order")
    assert t.seat == 0
    t.choose("Gimli").until("excess")
    assert (t.seat, [option.detail for option in t.options()]) == (1, [0, 1, 2])
    t.do("amount", choice=1).until("strike").roll(7).until("strike").roll(7)
    assert (results(t), t.pile("kills")) == ([11, 13], ["Lesser Spiders"])


def test_the_last_strike_takes_all_the_excess_that_is_left():
    t = attacked("Lesser Spiders", "Beorn", "Gimli").fight("Gimli", "Beorn", rolls=[7, 7])
    assert results(t) == [12, 12]


@pytest.mark.ruling("meccg-rule-040")
def test_nothing_adds_to_or_halves_a_strike_for_each():
    t = attacked(
        "Watcher in the Water",
        "Beorn",
        "Gimli",
        hand=["Dark Quarrels"],
        in_play=["Gates of Morning"],
        their_in_play=["Wake of War"],
    )
    assert not t.can_play("Dark Quarrels")
    t.fight(rolls=[7, 7])
    assert [(line["result"], line["against"]) for line in t.logged("strike")] == [(14, 9), (12, 9)]


@pytest.mark.ruling("meccg-rule-040")
def test_a_strike_for_each_can_be_cut_to_a_given_number():
    t = attacked("Watcher in the Water", "Beorn", "Gimli", "Legolas", hand=[LEDGE]).play(LEDGE)
    t.fight("Gimli", rolls=[7])
    assert (results(t), t.pile("kills")) == ([12], ["Watcher in the Water"])


@pytest.mark.ruling("meccg-rule-174")
@pytest.mark.parametrize("name", ["Wake of War", "Dark Quarrels"])
def test_the_number_of_strikes_is_fixed_once_they_are_assigned(name):
    piles = {"hand": ["Dark Quarrels"], "in_play": ["Gates of Morning"], "hazards": ["Wake of War"]}
    t = attacked("Wargs", "Beorn", "Gimli", **piles)
    assert t.can_play(name)
    assert not t.until("between-strikes").can_play(name)


@pytest.mark.ruling("meccg-rule-174")
@pytest.mark.parametrize("name", ["Gates of Morning", "Twilight", "Marvels Told"])
def test_nor_may_their_number_be_changed_indirectly(name):
    t = attacked("Wargs", "Elrond", "Gimli", hand=[name], their_in_play=["Wake of War", "Doors of Night"])
    assert t.can_play(name)
    assert not t.until("between-strikes").can_play(name)


def test_nor_may_the_prowess_of_the_whole_attack_be_changed():
    t = attacked("Lesser Spiders", "Beorn", hazards=["Full of Froth and Rage"])
    assert t.can_play("Full of Froth and Rage")
    assert not t.until("between-strikes").can_play("Full of Froth and Rage")


# Cancelling.


@pytest.mark.ruling("meccg-rule-035", "meccg-rule-041", "meccg-rule-168")
def test_a_cancelled_attack_does_nothing_and_is_not_defeated_but_has_been_faced():
    t = attacked("Hobgoblins", "Beorn", "Gimli", hand=["Dark Quarrels"], hazards=["Orc-lieutenant"])
    t.play("Dark Quarrels")
    assert (t.where("Hobgoblins"), t["Beorn"].status, t["Gimli"].status) == ("discard", "untapped", "untapped")
    assert t.play("Orc-lieutenant").attack == (1, 11, None)


@pytest.mark.ruling("meccg-rule-041")
def test_a_creature_that_never_resolves_has_not_been_faced():
    t = table(
        Party("Beorn", at="Lórien", to="Dimrill Dale"),
        hand=["Many Turns and Doublings"],
        in_play=["Gates of Morning"],
        hazards=["Orc-lieutenant", "Hobgoblins"],
    )
    t.do("guard", "Orc-lieutenant").play("Hobgoblins", hold=True).play("Many Turns and Doublings")
    assert (t.where("Hobgoblins"), t.company("Beorn").faced) == ("discard", ())


@pytest.mark.ruling("meccg-rule-036", "meccg-rule-046")
def test_the_strike_of_an_uncancellable_attack_can_be_cancelled_which_does_not_defeat_it():
    t = attacked(STALKER, "Aragorn II + Noble Steed", hand=["Concealment"])
    assert not t.can_play("Concealment")
    t.until("assign").pick("Aragorn II").until("strike").use("Noble Steed")
    assert (t.where(STALKER), t["Aragorn II"].status, results(t)) == ("discard", "untapped", [])


@pytest.mark.ruling("meccg-rule-037")
@pytest.mark.parametrize(("key", "cancellable"), [("wilderness", True), ("region:Heart of Mirkwood", False)])
def test_a_region_keyed_by_name_has_no_type(key, cancellable):
    t = attacked("Giant Spiders", "Beorn + Goldberry", to="Sarn Goriwing", key=key)
    assert t.can_use("Goldberry") == cancellable


@pytest.mark.ruling("meccg-rule-165")
def test_an_attack_that_is_no_creature_is_keyed_to_nothing():
    t = table(
        Party("Beorn + Goldberry + Quickbeam", at="Rivendell", to="Ettenmoors"),
        hand=["Not at Home"],
        hazards=["Tidings of Bold Spies"],
    )
    t.play("Tidings of Bold Spies")
    assert (t.can_use("Goldberry"), t.can_play("Not at Home")) == (False, False)
    assert cards_offered(t.until("assign"), "pick") == ["Beorn", "Quickbeam"]


@pytest.mark.ruling("meccg-rule-167")
def test_it_is_too_late_to_cancel_an_assigned_attack_or_a_rolled_strike():
    t = attacked("Orc-lieutenant", "Aragorn II + Noble Steed", hand=["Concealment", SALVE])
    assert t.can_play("Concealment")
    t.until("assign").pick("Noble Steed")
    assert not t.until("between-strikes").can_play("Concealment")
    assert (t.until("strike").can_play("Concealment"), t.can_use("Noble Steed")) == (False, True)
    assert (t.roll(2).moment, t.can_use("Noble Steed")) == ("body-check", False)


@pytest.mark.ruling("meccg-rule-170")
def test_only_the_company_under_attack_can_cancel_or_weaken_it():
    t = table(
        Party("Gimli", at="Lórien", to="Moria"),
        Party("Gandalf + Goldberry + Black Arrow", "Beorn + Gollum"),
        hand=["Concealment", "Vanishment", "Many Turns and Doublings", "Escape"],
        hazards=["Wargs"],
    )
    t.choose("Gimli").play("Wargs")
    assert t.names([option.card for option in t.options() if option.verb != "pass"]) == ["Escape"]
    assert not t.can_play("Escape", on="Beorn")


@pytest.mark.ruling("meccg-rule-169")
def test_a_creature_is_played_neither_in_response_nor_during_an_attack():
    t = table(Party("Beorn", "Gimli:tapped + Cram", at="Lórien", to="Moria"), hazards=["Wargs", "Hobgoblins"])
    assert not t.use("Cram", hold=True).can_play("Wargs")
    assert not t.resolve().play("Wargs").can_play("Hobgoblins")
    assert not t.until("between-strikes").can_play("Hobgoblins")
    assert t.fight(rolls=[9, 9]).can_play("Hobgoblins")


@pytest.mark.ruling("meccg-rule-171")
def test_what_strengthens_characters_leaves_an_attack_alone():
    t = attacked("Assassin", "Beorn", to="Dunharrow", in_play=[BRIGHT_NOON])
    assert (t.stat("prowess", "Beorn"), t.attack) == (8, (1, 11, None))


@pytest.mark.ruling("meccg-rule-332")
def test_an_attack_within_a_card_admits_only_what_bears_on_it():
    hand = ["Rescue Prisoners", "Concealment", "Dark Quarrels", "Risky Blow", "Smoke Rings"]
    t = table(
        Party("Aragorn II", at="Mount Doom:tapped"),
        phase="site",
        hand=hand,
        discard=["Cram"],
        in_play=["Gates of Morning"],
    )
    assert t.enter().can_play("Smoke Rings")
    t.play("Rescue Prisoners")
    assert [name for name in hand if t.can_play(name)] == ["Concealment", "Dark Quarrels"]
    t.until("strike")
    assert [name for name in hand if t.can_play(name)] == ["Risky Blow"]


# The strike sequence.


@pytest.mark.ruling("meccg-rule-045", "meccg-rule-047")
@pytest.mark.parametrize(
    ("rolls", "status", "fate"), [([4], "tapped", "kills"), ([3], "tapped", "discard"), ([2, 8], "wounded", "discard")]
)
def test_a_strike_is_defeated_or_ineffectual_or_wounds(rolls, status, fate):
    t = attacked("Orc-lieutenant", "Háma").fight(rolls=rolls)
    assert (t["Háma"].status, t.where("Orc-lieutenant"), t.rolls) == (status, fate, [])


@pytest.mark.parametrize(("rolls", "status"), [([4], "untapped"), ([3], "untapped"), ([2, 2], "wounded")])
def test_three_prowess_buys_staying_untapped_unless_wounded(rolls, status):
    t = attacked("Orc-lieutenant", "Beorn").until("strike").do("stay-untapped", "Beorn")
    assert not t.offered("stay-untapped")
    t.fight(rolls=rolls)
    assert (results(t), t["Beorn"].status) == ([rolls[0] + 4], status)


@pytest.mark.ruling("meccg-rule-048")
@pytest.mark.parametrize(("status", "result"), [("tapped", 13), ("wounded", 12)])
def test_the_tapped_have_one_less_and_the_wounded_two_less(status, result):
    t = attacked("Orc-lieutenant", f"Beorn:{status}").until("strike")
    assert not t.offered("stay-untapped")
    assert (results(t.roll(7)), t["Beorn"].status) == ([result], status)


@pytest.mark.ruling("meccg-rule-292")
def test_being_tapped_costs_no_prowess_outside_a_strike():
    t = table(Party("Beretar", "Beorn:wounded", at="Bree"), phase="site", hand=["Rangers of the North", "Muster"])
    t.enter().play("Rangers of the North").play("Muster").roll(2)
    assert (t.logged("influence-check")[0]["result"], t.stat("prowess", "Beorn")) == (11, 7)


@pytest.mark.ruling("meccg-rule-049")
def test_a_weapon_reaches_its_maximum_before_other_bonuses():
    t = attacked("Orc-lieutenant", "Thorin II + Glamdring", hand=["Risky Blow"]).until("strike")
    assert results(t.play("Risky Blow").roll(2)) == [2 + 8 + 3 + 3]


def test_only_the_untapped_who_have_no_strike_may_support_and_for_one_strike():
    t = attacked("Wargs", "Beorn", "Gimli", "Legolas", "Háma", "Dori:tapped", "Óin:wounded")
    t.until("assign").pick("Beorn", "Gimli").until("strike-order").choose("Beorn").until("strike")
    assert cards_offered(t, "support") == ["Legolas", "Háma"]
    t.do("support", "Legolas").do("stay-untapped", "Beorn").roll(7).until("strike")
    assert cards_offered(t, "support") == ["Háma"]
    assert (results(t.roll(7)), t["Legolas"].status) == ([12, 12], "tapped")


@pytest.mark.ruling("meccg-rule-042")
def test_other_actions_wait_from_the_start_of_a_strike_until_its_body_check_is_over():
    t = attacked("Wargs", "Háma", "Gimli", hand=["Smoke Rings", "Dodge", SALVE], discard=["Cram"], hazards=["River"])

    def playable():
        return [name for name in ("Smoke Rings", "Dodge", SALVE, "River") if t.can_play(name)]

    t.until("between-strikes")
    assert playable() == ["Smoke Rings", "River"]
    t.until("strike-order").choose("Háma").until("strike")
    assert playable() == ["Dodge"]
    t.roll(2)
    assert playable() == [SALVE]
    t.roll(2)
    assert playable() == ["Smoke Rings", "River"]


@pytest.mark.ruling("meccg-rule-324")
def test_one_skill_card_is_played_against_each_strike():
    t = attacked("Wargs", "Beorn", "Gimli", hand=["Risky Blow", "Risky Blow", "Dodge"])
    t.until("strike-order").choose("Beorn").until("strike").play("Risky Blow")
    assert (t.can_play("Risky Blow"), t.can_play("Dodge")) == (False, True)
    assert t.roll(7).until("strike").can_play("Risky Blow", by="Gimli")


@pytest.mark.ruling("meccg-rule-323")
def test_two_skill_cards_may_be_played_together_outside_combat():
    t = table(Party("Háma", at="Bree"), phase="site", hand=["Rangers of the North", "Muster", "Muster"])
    t.enter().play("Rangers of the North").play("Muster").play("Muster").roll(3)
    assert t.logged("influence-check")[0]["result"] == 10


@pytest.mark.ruling("meccg-rule-039", "meccg-rule-047")
@pytest.mark.parametrize(("bodies", "fate"), [((8, 8), "kills"), ((8, 7), "discard"), ((7, 8), "discard")])
def test_each_strike_of_a_creature_with_body_needs_a_body_check(bodies, fate):
    t = attacked(BOARS, "Beorn", "Gimli").fight(rolls=[9, bodies[0], 9, bodies[1]])
    assert (t.where(BOARS), t.rolls) == (fate, [])


@pytest.mark.ruling("meccg-rule-173")
def test_an_excess_strike_has_no_body_check():
    t = attacked(BOARS, "Beorn").fight(rolls=[9, 8])
    assert t.pile("kills") == [BOARS]


@pytest.mark.ruling("meccg-rule-281")
def test_it_is_the_body_of_the_nazgul_that_peath_halves():
    t = attacked(RIDER, "Peath")
    assert t.stat("body", "Peath") == 7
    t.fight(rolls=[4, 6])
    assert (t.logged("body-check")[0]["against"], t.pile("kills")) == (5, [RIDER])


# Wounds and body checks.


@pytest.mark.parametrize(
    ("character", "roll", "fate"),
    [("Háma", 8, "play"), ("Háma", 9, "removed"), ("Háma:wounded", 7, "play"), ("Háma:wounded", 8, "removed")],
)
def test_a_body_check_above_the_body_eliminates_and_an_old_wound_adds_one(character, roll, fate):
    t = attacked("Orc-lieutenant", character).fight(rolls=[2, roll])
    assert t.where("Háma") == fate


@pytest.mark.ruling("meccg-rule-329")
def test_a_change_of_body_affects_a_body_check():
    t = attacked("Orc-lieutenant", "Háma", hand=[SALVE]).until("strike").roll(2).play(SALVE).roll(10)
    assert t["Háma"].status == "wounded"


@pytest.mark.ruling("meccg-rule-325")
def test_each_unwounded_companion_may_take_one_item_from_the_fallen():
    party = ("Háma + Cram + Black Arrow + Star-glass + Gollum", "Beorn", "Gimli:tapped", "Dori:wounded")
    t = attacked("Orc-lieutenant", *party).until("assign").pick("Háma").until("strike").dice(2, 9).until("give")
    assert {name for option in t.options()[:-1] for name in t.names(option.targets[1:2])} == {"Beorn", "Gimli"}
    t.do("give", "Cram", on="Beorn")
    assert (t.prompt, t.offered("give", on="Beorn")) == ("give", [])
    t.do("give", "Black Arrow", on="Gimli")
    assert (t["Cram"].host, t["Black Arrow"].host) == (t["Beorn"].id, t["Gimli"].id)
    assert (t.pile("removed"), t.pile("discard")) == (["Háma"], ["Star-glass", "Gollum"])


def test_nobody_inherits_a_second_copy_of_what_he_may_bear_only_once():
    t = attacked("Orc-lieutenant", "Háma + Horn of Anor", "Beorn + Horn of Anor", "Gimli")
    t.until("assign").pick("Háma").until("strike").dice(2, 9).until("give")
    assert (bool(t.offered("give", on="Beorn")), bool(t.offered("give", on="Gimli"))) == (False, True)


@pytest.mark.ruling("meccg-rule-038")
def test_what_is_lost_with_a_character_is_gone_before_the_next_strike():
    t = table(
        Party("Háma", "Beorn", "Gimli", "Dori", at="Lórien", to="Moria", events=["Fellowship"]), hazards=["Wargs"]
    )
    t.play("Wargs").fight("Háma", "Beorn", rolls=[2, 12, 7])
    assert (results(t), t.where("Fellowship")) == ([7, 14], "discard")


def test_an_attack_is_not_defeated_if_a_strike_is_never_faced():
    t = attacked("Wargs", "Háma + Gollum").fight("Háma", "Gollum", rolls=[2, 12])
    assert (results(t), t.where("Wargs")) == ([6], "discard")


@pytest.mark.ruling("meccg-rule-043")
def test_a_wound_that_is_healed_still_has_its_consequences():
    t = attacked("Ghosts", "Háma", "Beorn", "Gimli", hand=[POULTICE])
    t.until("strike-order").choose("Háma").until("strike").dice(2, 2).until("between-strikes").play(POULTICE)
    assert t["Háma"].status == "untapped"
    t.fight(rolls=[9, 9]).until("corruption-check").roll(7)
    assert t.logged("corruption-check")[0]["result"] == 5


@pytest.mark.ruling("meccg-rule-044", "meccg-rule-166")
def test_the_defender_orders_what_follows_a_strike_before_the_attack_is_over():
    t = attacked("Brigands", "Háma + Cram + Despair of the Heart", to="Dunharrow").until("strike").roll(2)
    assert (t.prompt, t.seat, sorted(cards_offered(t, "choose"))) == ("order", 0, ["Brigands", "Despair of the Heart"])
    t.choose("Brigands").until("corruption-check")
    assert (t.where("Cram"), t.where("Brigands"), t.logged("body-check")) == ("discard", "play", [])
    t.fight(rolls=[12, 2])
    assert (t.logged("corruption-check")[0]["against"], t.where("Brigands")) == (2, "discard")


@pytest.mark.ruling("meccg-rule-044")
def test_the_defender_orders_the_checks_of_the_wounded():
    t = attacked("Ghosts", "Háma", "Dori", "Beorn").fight(rolls=[2, 2, 2, 2, 9])
    assert (t.prompt, t.seat, cards_offered(t, "choose")) == ("check-order", 0, ["Háma", "Dori"])
    t.choose("Dori").roll(9).roll(8)
    assert [line["result"] for line in t.logged("corruption-check")] == [7, 6]


# Detainment, and points.


@pytest.mark.parametrize("roll", [2, 12])
def test_detainment_taps_without_a_body_check_and_is_never_defeated(roll):
    t = attacked("Ent in Search of the Entwives", "Beorn + Despair of the Heart").fight(rolls=[roll])
    assert (t["Beorn"].status, t.where("Ent in Search of the Entwives")) == ("tapped", "discard")


@pytest.mark.parametrize(("roll", "status"), [(5, "tapped"), (6, "untapped")])
def test_a_detainment_strike_that_succeeds_taps_one_who_tried_to_stay_untapped(roll, status):
    t = attacked("Horse-lords", "Beorn", to="Dunharrow").until("strike").do("stay-untapped", "Beorn").roll(roll)
    assert t["Beorn"].status == status


def test_a_player_gets_no_points_for_a_hazard_of_his_own():
    t = table(Party("Beorn", at="Rivendell", to="Mount Gram"), in_play=["Scorba Ahunt"])
    t.until("attack").fight(rolls=[12, 12])
    assert (t.pile("kills"), t.pile("removed")) == ([], ["Scorba Ahunt"])


# Allies.


@pytest.mark.ruling("meccg-rule-147")
def test_an_ally_takes_strikes_supports_and_has_cards_played_for_it():
    t = attacked("Orc-lieutenant", "Beorn + Gollum + Noble Steed", hand=["Dodge"]).until("assign").pick("Gollum")
    t.until("strike").do("support", "Noble Steed").play("Dodge", on="Gollum").roll(5)
    assert (results(t), t["Gollum"].status, t.pile("kills")) == ([8], "untapped", ["Orc-lieutenant"])


@pytest.mark.ruling("meccg-rule-148")
def test_an_ally_lends_its_skill_to_a_resource():
    t = attacked("Wargs", "Gimli + Gollum", hand=["Concealment"]).play("Concealment", by="Gollum")
    assert (t["Gollum"].status, t.where("Wargs")) == ("tapped", "discard")


@pytest.mark.ruling("meccg-rule-149")
def test_an_ally_is_never_given_an_item():
    t = table(Party("Háma + Cram", "Gimli + Gollum", at="Mount Doom"), phase="organization", hand=["Black Arrow"])
    assert (bool(t.offered("transfer", on="Gimli")), t.offered("transfer", on="Gollum")) == (True, [])
    t = table(Party("Gimli + Quickbeam", at="Barrow-downs"), phase="site", hand=["Black Arrow"])
    assert not t.enter().fight(rolls=[9]).until("site").can_play("Black Arrow")
    t = attacked("Orc-lieutenant", "Háma + Cram", "Dori:wounded + Gollum").fight("Háma", rolls=[2, 9])
    assert t.where("Cram") == "discard"


@pytest.mark.ruling("meccg-rule-150", "meccg-rule-152")
def test_an_ally_neither_makes_nor_helps_a_corruption_check():
    t = attacked("Corpse-candle", "Beorn + Gollum").until("corruption-check")
    assert not t.offered("support-check")
    assert t.roll(7).prompt == "assign"
    t = attacked("Barrow-wight", "Beorn + Gollum").fight("Gollum", rolls=[2, 2])
    assert (t["Gollum"].status, t.moment, t.logged("corruption-check")) == ("wounded", "movement", [])


@pytest.mark.ruling("meccg-rule-151")
@pytest.mark.parametrize("killer", ["Assassin", "Slayer"])
def test_an_ally_may_tap_to_foil_a_killer(killer):
    t = attacked(killer, "Beorn + Goldberry", to="Dunharrow").use(killer, by="Goldberry")
    assert (t["Goldberry"].status, len(t.logged("attack-cancelled"))) == ("tapped", 1)


@pytest.mark.ruling("meccg-rule-155")
def test_an_ally_that_cannot_be_struck_may_still_support():
    t = table(Party("Gimli + Quickbeam", at="Moria"), phase="site").enter()
    t.until("strike").do("support", "Quickbeam").roll(7)
    assert results(t) == [7 + 7 - 3 + 1]


@pytest.mark.ruling("meccg-rule-156", "meccg-rule-157", "meccg-rule-159")
def test_a_follower_takes_an_ally_without_a_roll_or_any_influence():
    t = table(Party("Gandalf", "Gimli > Gandalf + Foolish Words", at="Wellinghall"), phase="site", hand=["Treebeard"])
    t.enter().play("Treebeard", by="Gimli")
    assert (t["Treebeard"].host, t["Gimli"].status, t["Wellinghall"].status) == (t["Gimli"].id, "tapped", "tapped")
    assert (t.stat("free_influence", "Gimli"), t.stat("free_influence", "Gandalf")) == (2, 4)
    assert (general_influence_left(t.state, 0), t.logged("influence-check")) == (20, [])


@pytest.mark.ruling("meccg-rule-158")
def test_an_ally_never_changes_hands():
    t = table(Party("Gimli + Gollum + Cram", "Beorn"), phase="organization")
    assert cards_offered(t, "transfer") == ["Cram"]
    t = table(Party("Gandalf", at="Bree"), rivals=[Party("Háma + Noble Steed", at="Bree")], phase="site")
    t.enter().do("influence", "Gandalf", on="Noble Steed").roll(2, 12)
    assert (t.pile("discard", 1), t["Gandalf"].attached) == (["Noble Steed"], ())


@pytest.mark.ruling("meccg-rule-160")
def test_an_ally_is_discarded_with_its_master():
    t = table(Party("Gimli + Gollum", "Beorn"), phase="organization").do("dismiss", "Gimli")
    assert sorted(t.pile("discard")) == ["Gimli", "Gollum"]


@pytest.mark.ruling("meccg-rule-161")
def test_an_ally_is_healed_like_a_character():
    assert table(Party("Gimli + Gollum:wounded"), phase="untap")["Gollum"].status == "tapped"
    t = table(Party("Sam Gamgee:wounded + Gollum:wounded", "Ioreth"), phase="organization", hand=["Halfling Strength"])
    assert t.play("Halfling Strength")["Gollum"].status != "wounded"


@pytest.mark.ruling("meccg-rule-161")
def test_an_ally_is_no_character_outside_combat():
    party = Party("Gandalf:tapped + Gollum:tapped + Noble Hound", at="Lórien", to="Moria")
    t = table(party, hand=["And Forth He Hastened"], hazards=["Lure of Nature"])
    assert (t.hazard_limit, t.can_play("And Forth He Hastened", on="Gandalf")) == (2, True)
    assert not t.can_play("And Forth He Hastened", on="Gollum")
    assert not t.can_play("Lure of Nature", on="Gollum")
