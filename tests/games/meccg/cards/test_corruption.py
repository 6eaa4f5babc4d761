import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.rules.checks import help_check
from westmarch.games.meccg.rules.faces import FACES, changing
from westmarch.games.meccg.vocabulary import among, event, named, some, the_characters

GRASPING_MINION = invent(
    "Grasping Minion", "character", None, alignment="minion", races=("Man",), mind=3, prowess=3, body=7
)
TEMPTATION = invent(
    "Temptation of Annalena",
    "hazard",
    "short-event",
    event(
        "hazard-check",
        when=some(among(the_characters, named("Annalena"))),
        do=changing(lambda s, use: help_check(s, s.codes[use.card], -1)),
        en="For a test.",
        fr="Pour un test.",
    ),
)


def checks(t):
    """Who, the result, and his corruption points."""
    return [(FACES[line["character"]].name, line["result"], line["against"]) for line in t.logged("corruption-check")]


def victims(t, card, place=1):
    return t.names([option.targets[place] for option in t.offered("play", card)])


@pytest.mark.parametrize(
    ("card", "points", "allowed"),
    [
        ("Despair of the Heart", 2, ["Beorn", "Gimli", "Legolas"]),
        ("Lure of Expedience", 2, ["Beorn", "Gimli", "Legolas"]),
        ("Lure of Nature", 2, ["Beorn", "Legolas", "Gandalf"]),
    ],
)
def test_each_lure_spares_some_races_and_is_not_duplicated(card, points, allowed):
    company = Party("Beorn + Gollum", "Gimli", "Legolas", "Gandalf", "Sam Gamgee", f"Háma + {card}")
    t = table(company, hazards=[card])
    assert victims(t, card) == allowed
    assert t.play(card, on="Beorn").stat("corruption", "Beorn") == points


@pytest.mark.parametrize(
    ("card", "number"),
    [
        ("Alone and Unadvised", 6),
        ("Covetous Thoughts", 5),
        ("Despair of the Heart", 4),
        ("Lure of Expedience", 5),
        ("Lure of Nature", 4),
    ],
)
@pytest.mark.parametrize(("above", "place"), [(0, "play"), (1, "discard")])
def test_a_corruption_card_is_removed_by_tapping_and_rolling_above_its_number(card, number, above, place):
    t = table(Party(f"Beorn + {card}"), phase="organization", dice=[number + above]).use(card, choice="tapping")
    assert (t.where(card), t["Beorn"].status) == (place, "tapped")


# Alone and Unadvised.


@pytest.mark.parametrize(
    ("company", "allowed"),
    [
        (["Gandalf", "Beorn + Gollum", "Sam Gamgee"], ["Beorn", "Sam Gamgee"]),
        (["Beorn + Alone and Unadvised", "Gimli"], ["Gimli"]),
        (["Beorn", "Gimli", "Sam Gamgee", "Fatty Bolger"], []),
    ],
)
def test_alone_and_unadvised_needs_a_non_wizard_among_three_at_most(company, allowed):
    assert victims(table(Party(*company), hazards=["Alone and Unadvised"]), "Alone and Unadvised") == allowed


def test_alone_and_unadvised_forces_a_check_for_each_region_helped_by_the_head_count():
    t = table(
        Party("Beorn", "Gimli", to="Moria"),
        hazards=["Alone and Unadvised"],
        route=["Rhudaur", "Hollin", "Redhorn Gate"],
    )
    t.play("Alone and Unadvised", on="Beorn").dice(3, 4, 5).until("gate")
    assert checks(t) == [("Beorn", 5, 4), ("Beorn", 6, 4), ("Beorn", 7, 4)]


def test_alone_and_unadvised_forces_no_check_on_one_who_stays_but_helps_all_his_others():
    t = table(Party("Beorn + Alone and Unadvised + Glamdring", "Gimli + Orcrist"), hazards=["Dragon-sickness"] * 2)
    t.play("Dragon-sickness", on="Beorn").roll(7).play("Dragon-sickness", on="Gimli").roll(7).until("gate")
    assert checks(t) == [("Beorn", 8, 5), ("Gimli", 6, 2)]


@pytest.mark.parametrize(("others", "place"), [(["Gimli"], "play"), (["Gimli", "Háma"], "discard")])
@pytest.mark.parametrize(("verb", "left_behind"), [("join", []), ("regroup", ["Bofur"])])
def test_alone_and_unadvised_goes_when_he_comes_to_be_among_four(others, place, verb, left_behind):
    t = table(Party(*others, "Legolas"), Party("Beorn + Alone and Unadvised", *left_behind), phase="organization")
    assert t.do(verb, "Beorn" if left_behind else None).where("Alone and Unadvised") == place


def test_alone_and_unadvised_goes_when_a_fourth_is_recruited():
    t = table(Party("Beorn + Alone and Unadvised", "Gimli", "Háma"), phase="organization", hand=["Bofur"])
    assert t.do("recruit", "Bofur", on="Beorn").where("Alone and Unadvised") == "discard"


# Covetous Thoughts.


def test_covetous_thoughts_is_only_for_a_minion():
    t = table(Party("Beorn", GRASPING_MINION), hazards=["Covetous Thoughts"] * 2)
    assert set(victims(t, "Covetous Thoughts")) == {GRASPING_MINION}
    assert t.play("Covetous Thoughts").stat("corruption", GRASPING_MINION) == 1
    assert not t.can_play("Covetous Thoughts")


def test_covetous_thoughts_forces_a_check_for_each_item_of_the_others_as_his_own_turn_ends():
    company = Party(f"{GRASPING_MINION} + Covetous Thoughts + Cram", "Beorn + Orcrist + Gollum", "Gimli + Glamdring")
    t = table(company, phase="end-of-turn", dice=[9, 9]).until("organization").until("end-of-turn").until("untap")
    assert checks(t) == [(GRASPING_MINION, 7, 2), (GRASPING_MINION, 8, 2)]


# Despair of the Heart.


@pytest.mark.ruling("meccg-card-070")
@pytest.mark.parametrize("wounded", ["Háma", "Bergil"])
def test_despair_forces_a_check_before_the_body_check_of_whoever_is_wounded(wounded):
    t = table(Party("Háma + Despair of the Heart", "Bergil", at="Ettenmoors"), phase="site")
    t.enter().until("assign").pick(wounded).roll(2)
    assert t.moment == "corruption-check"
    t.dice(9, 2).until("site")
    rolls = [entry.id for entry in t.state.log if entry.id.endswith("-check")]
    assert (checks(t), rolls) == ([("Háma", 8, 2)], ["meccg-corruption-check", "meccg-body-check"])


def test_despair_answers_a_wound_that_no_strike_gave():
    t = table(Party("Beorn + Despair of the Heart", "Gimli", to="Moria"), hand=["Escape"], hazards=["Wargs"])
    t.play("Wargs").play("Escape", on="Gimli").roll(9)
    assert checks(t) == [("Beorn", 9, 2)]


def test_despair_sees_a_wound_that_discards_its_victim():
    t = table(Party("Beorn", "Bergil", to="Beorn's House"), hazards=["Abductor", "Despair of the Heart"])
    t.play("Abductor").play("Despair of the Heart", on="Beorn").fight("Bergil", rolls=[2, 9])
    assert (t.where("Bergil"), checks(t)) == ("discard", [("Beorn", 9, 2)])


@pytest.mark.parametrize("wounded", ["Gollum", "Bergil"])
def test_despair_ignores_allies_and_other_companies(wounded):
    despairing = "Beorn + Despair of the Heart"
    parties = [Party(f"{despairing} + Gollum", at="Ettenmoors"), Party("Bergil", at="Ettenmoors")]
    t = table(*parties, phase="site").choose("Beorn" if wounded == "Gollum" else "Bergil")
    t.enter().fight(wounded, rolls=[2, 2])
    assert (t[wounded].status, checks(t), t.state.checks) == ("wounded", [], ())


# Lure of Expedience.


@pytest.mark.ruling("meccg-card-022")
def test_lure_of_expedience_answers_a_transfer():
    t = table(Party("Beorn + Lure of Expedience", "Gimli + Cram", "Legolas"), phase="organization")
    t.do("transfer", "Cram", on="Legolas").roll(9).roll(8)
    assert checks(t) == [("Gimli", 9, 1), ("Beorn", 8, 2)]


def test_lure_of_expedience_ignores_an_item_that_leaves_for_another_company():
    t = table(Party("Beorn + Lure of Expedience", "Gimli + Cram"), Party("Legolas"), phase="organization")
    t.do("transfer", "Cram", on="Legolas").roll(9)
    assert (t.moment, checks(t)) == ("organization", [("Gimli", 9, 1)])


@pytest.mark.ruling("meccg-card-022")
def test_lure_of_expedience_answers_a_ring_played_after_a_test():
    company = Party("Beorn + Lure of Expedience", "Gandalf + Precious Gold Ring")
    t = table(company, phase="organization", hand=["Lesser Ring"], dice=[7])
    t.use("Gandalf").choose("Lesser Ring").roll(8)
    assert checks(t) == [("Beorn", 8, 2)]


@pytest.mark.ruling("meccg-card-022")
def test_lure_of_expedience_revealed_on_guard_answers_the_item_being_played():
    company = Party("Beorn", "Legolas", at="Barrow-downs", on_guard=["Lure of Expedience"])
    t = table(company, phase="site", hand=["Glamdring"])
    t.enter().until("attack").fight("Beorn", rolls=[12]).until("site").play("Glamdring", by="Legolas", hold=True)
    t.do("reveal", "Lure of Expedience", on="Legolas").roll(8)
    assert checks(t) == [("Legolas", 8, 3)]


# Lure of Nature.


@pytest.mark.ruling("meccg-card-023")
@pytest.mark.parametrize(
    ("site", "route", "count"),
    [("Moria", ["Rhudaur", "Hollin", "Redhorn Gate"], 3), ("Carn Dûm", ["Rhudaur", "Angmar"], 1), (None, None, 0)],
)
def test_lure_of_nature_forces_a_check_for_each_wilderness(site, route, count):
    t = table(Party("Beorn + Lure of Nature", to=site), route=route, luck=9).until("gate")
    assert checks(t) == [("Beorn", 9, 2)] * count


@pytest.mark.ruling("meccg-card-023")
def test_lure_of_nature_spares_a_character_who_is_sent_back():
    company = Party("Háma + Lure of Nature", "Beorn", to="Carn Dûm")
    t = table(company, route=["Rhudaur", "Angmar"], hazards=["Seized by Terror"], dice=[2])
    t.play("Seized by Terror", on="Háma").until("gate")
    assert (t.names([t.company("Háma").site]), checks(t)) == (["Rivendell"], [])


@pytest.mark.ruling("meccg-card-023")
@pytest.mark.parametrize(("spent", "may_meddle"), [([], True), (["Wake of War", "Minions Stir"], False)])
def test_only_what_modifies_the_checks_of_lure_of_nature_is_played_and_within_the_limit(spent, may_meddle):
    t = table(
        Party("Annalena + Lure of Nature + Glamdring", to="Carn Dûm"),
        route=["Rhudaur", "Angmar"],
        hand=["A Friend or Three"],
        hazards=[TEMPTATION, "Wargs", "Lure of Expedience", "Dragon-sickness", *spent],
    )
    for card in spent:
        t.play(card)
    t.until("corruption-check").play("A Friend or Three")
    assert not any(t.can_play(card) for card in ("Wargs", "Lure of Expedience", "Dragon-sickness"))
    assert t.can_play(TEMPTATION) == may_meddle
    if may_meddle:
        t.play(TEMPTATION)
    assert checks(t.roll(7)) == [("Annalena", 7 if may_meddle else 8, 3)]


# Dragon-sickness.


def test_dragon_sickness_tests_the_bearer_of_a_major_or_greater_item():
    company = Party("Beorn + Glamdring", "Gimli + Orcrist", "Legolas + Cram + Lesser Ring + Precious Gold Ring", "Háma")
    t = table(company, hazards=["Dragon-sickness"])
    assert victims(t, "Dragon-sickness") == ["Beorn", "Gimli"]
    t.play("Dragon-sickness", on="Gimli").roll(3)
    assert (checks(t), t.where("Gimli")) == ([("Gimli", 2, 2)], "discard")


def test_dragon_sickness_on_guard_is_not_for_the_item_being_played():
    company = Party("Beorn + Orcrist", "Legolas", at="Barrow-downs", on_guard=["Dragon-sickness"])
    t = table(company, phase="site", hand=["Glamdring"])
    t.enter().until("attack").fight("Beorn", rolls=[12]).until("site").play("Glamdring", by="Legolas", hold=True)
    assert t.names([option.targets[1] for option in t.offered("reveal")]) == ["Beorn"]


# The Ring's Betrayal.


@pytest.mark.ruling("meccg-card-261")
def test_the_rings_betrayal_names_a_bearer_and_one_of_his_rings():
    rings = ["Precious Gold Ring", "Lesser Ring", "Magic Ring of Stealth", "The One Ring"]
    t = table(Party(" + ".join(["Beorn", *rings]), "Gimli + Orcrist"), hazards=["The Ring's Betrayal"])
    assert (victims(t, "The Ring's Betrayal", 0), victims(t, "The Ring's Betrayal")) == (["Beorn"] * 4, rings)


@pytest.mark.ruling("meccg-card-261", "meccg-rule-204")
@pytest.mark.parametrize("character", ["Beorn", "Saruman"])
@pytest.mark.parametrize(("total", "place"), [(7, "play"), (6, "discard"), (2, "discard")])
def test_failing_the_rings_betrayal_costs_only_the_chosen_ring(character, total, place):
    t = table(Party(f"{character} + Lesser Ring + Precious Gold Ring + Orcrist"), hazards=["The Ring's Betrayal"])
    t.play("The Ring's Betrayal", on="Lesser Ring").roll(total)
    assert checks(t) == [(character, total - 2, 4)]
    assert (t.where("Lesser Ring"), t.where("Precious Gold Ring"), t.where(character)) == (place, "play", "play")
