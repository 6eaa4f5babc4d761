"""Combat between companies. Seat 0 attacks."""

import pytest
from msgspec.structs import replace

from tests.kit.meccg import Party, invent, table
from tests.kit.meccg.clashes import clash, duel, meeting
from westmarch.games.meccg import integrity, pacing
from westmarch.games.meccg.rules import scoring
from westmarch.games.meccg.rules.faces import FACES
from westmarch.games.meccg.vocabulary import (
    boost,
    cancel_the_attack,
    cancellable,
    corruption_checks,
    event,
    not_,
    passive,
    static,
    target,
)
from westmarch.games.meccg.vocabulary import clash as by_a_company
from westmarch.games.protocol import Stops
from westmarch.kernel.records import PASS

BLIGHT = invent(
    "Blight on All Fighters",
    "hazard",
    "permanent-event",
    static(
        boost("prowess", -1),
        boost("strikes", 2),
        boost("attack-prowess", 3),
        passive("wounded", do=corruption_checks(target)),
        en="Harm.",
        fr="Du mal.",
    ),
)


FANA = invent(
    "Spell Worded Like True Fána",
    "resource",
    "short-event",
    event("cancel", when=cancellable(not_(by_a_company)), do=cancel_the_attack, en="Cancel.", fr="Annulez."),
)


def statuses(t, *names):
    return [t[name].status for name in names]


def pairs(t):
    return {(*t.names([option.card]), *t.names([option.targets[1]])) for option in t.options() if option != PASS}


def prowesses(t):
    strike = next(strike for strike in t.view().attack.strikes if strike.current)
    return strike.striker_prowess.value, strike.prowess.value


def is_asked_to_attack(t):
    while t.state.phase == "site" and t.prompt != "clash":
        t.decline()
    return t.prompt == "clash"


@pytest.mark.ruling("meccg-rule-076")
@pytest.mark.parametrize(
    ("attacker", "defender", "may"),
    [("Beorn", "Gorbag", True), ("Gorbag", "Beorn", True), ("Beorn", "Brand", False), ("Gorbag", "Lagduf", False)],
)
def test_only_heroes_and_minions_fight_each_other(attacker, defender, may):
    assert is_asked_to_attack(meeting([attacker], [defender])) == may


def test_a_company_attacks_only_from_inside_the_same_site():
    outside = table(Party("Beorn", at="Edoras"), rivals=[Party("Gorbag", at="Edoras")], phase="site")
    apart = table(Party("Beorn", at="Edoras"), rivals=[Party("Gorbag", at="Dol Guldur")], phase="site").enter()
    assert not is_asked_to_attack(outside)
    assert not is_asked_to_attack(apart)


def test_an_influence_attempt_rules_out_an_attack():
    t = meeting(["Beorn", "Brand"], ["Gorbag"]).do("influence", "Brand", on="Gorbag").roll(7, 7)
    assert not is_asked_to_attack(t)


def test_an_attack_rules_out_another_and_an_influence_attempt():
    parties = Party("Beorn", at="Edoras"), Party("Brand", at="Edoras")
    t = table(*parties, rivals=[Party("Gorbag", at="Edoras")], phase="site").enter().until("clash").choose("Gorbag")
    duel(t, 6, 7).enter()
    assert t.state.company == t.company("Brand").id
    assert not t.offered("influence")
    assert not is_asked_to_attack(t)


@pytest.mark.parametrize(
    ("rolls", "after"),
    [((6, 7), ["tapped", "tapped"]), ((7, 7, 5), ["tapped", "wounded"]), ((5, 7, 5), ["wounded", "tapped"])],
)
def test_both_roll_and_the_loser_is_wounded(rolls, after):
    t = duel(clash(["Beorn"], ["Shagrat"]), *rolls)
    assert statuses(t, "Beorn", "Shagrat") == after
    assert t.state.attack is None


@pytest.mark.ruling("meccg-rule-075")
def test_the_untapped_of_each_side_choose_before_the_tapped_defenders():
    t = clash(["Beorn", "Brand", "Háma:tapped"], ["Gorbag", "Lagduf:tapped", "Muzgash:wounded"]).until("pair")
    assert (t.seat, pairs(t)) == (1, {("Gorbag", "Beorn"), ("Gorbag", "Brand"), ("Gorbag", "Háma")})
    t.decline()
    assert (t.seat, {own for own, _ in pairs(t)}) == (0, {"Beorn", "Brand"})
    t.do("face", "Beorn", on="Muzgash").decline()
    assert (t.seat, {own for own, _ in pairs(t)}) == (1, {"Gorbag", "Lagduf"})
    assert PASS not in t.options()
    t.do("face", "Lagduf", on="Háma")
    assert (t.prompt, t.seat) == ("strike-order", 1)
    t.choose("Muzgash")
    assert prowesses(t) == (7, 4 - 2)
    duel(t, 2, 7).choose("Lagduf")
    assert prowesses(t) == (4 - 1, 5 - 1)


def test_attackers_left_over_are_excess_strikes_and_do_not_tap():
    t = clash(["Beorn", "Brand", "Háma + Noble Hound + Goldberry"], ["Gorbag", "Lagduf"]).until("pair")
    assert {other for _, other in pairs(t)} == {"Beorn", "Brand", "Háma", "Noble Hound"}
    t.do("face", "Gorbag", on="Brand").do("face", "Lagduf", on="Háma").choose("Gorbag").until("excess")
    assert (t.seat, [option.detail for option in t.options()]) == (0, [0, 1, 2])
    t.take(t.options()[1])
    assert prowesses(t) == (4, 5)
    duel(t, 8, 7).until("strike")
    assert prowesses(t) == (4, 4)
    t.roll(7, 7)
    assert statuses(t, "Beorn", "Noble Hound", "Brand") == ["untapped", "untapped", "tapped"]


def test_either_may_stay_untapped_and_only_the_defender_is_supported():
    t = clash(["Beorn"], ["Gorbag", "Lagduf"]).until("pair").do("face", "Gorbag").until("striking")
    assert [(option.verb, *t.names([option.card])) for option in t.options()[:-1]] == [("stay-untapped", "Beorn")]
    t.do("stay-untapped", "Beorn").until("strike").do("stay-untapped", "Gorbag").do("support", "Lagduf")
    assert prowesses(t) == (4, 4)
    t.roll(7, 7)
    assert statuses(t, "Beorn", "Gorbag", "Lagduf") == ["untapped", "untapped", "tapped"]


@pytest.mark.ruling("meccg-rule-337")
def test_an_eliminated_character_is_kill_points_and_no_trophy():
    t = duel(clash(["Gorbag"], ["Faramir"]), 12, 2, 9)
    assert t.pile("kills") == ["Faramir"]
    assert t.pile("removed", 1) == []
    assert (scoring.points(t.state, 0)["kill"], scoring.points(t.state, 0)["character"]) == (2, 2)
    assert (t["Gorbag"].trophies, t.state.phase) == ((), "end-of-turn")
    assert [company.seat for company in t.state.companies.values()] == [0]


def test_a_slain_attacker_leaves_an_item_and_still_costs_his_player():
    t = clash(["Aragorn II + Black Arrow", "Brand"], ["Gorbag"]).until("pair")
    duel(t.do("face", "Gorbag", on="Aragorn II"), 2, 12, 10).do("give", "Black Arrow", on="Brand")
    assert t.names(t["Brand"].attached) == ["Black Arrow"]
    assert scoring.points(t.state, 1)["kill"] == 3
    assert scoring.points(t.state, 0)["character"] == 2 - 3


def test_a_slain_wizard_is_lost():
    assert scoring.penalty(duel(clash(["Gorbag"], ["Gandalf"]), 12, 2, 10).state, 1) == scoring.LOST_WIZARD


def test_an_orc_who_is_only_discarded_is_no_kill():
    t = duel(clash(["Beorn"], ["Lagduf"]), 12, 2, 8)
    assert (t.where("Lagduf"), t.pile("kills")) == ("discard", [])


def test_one_who_was_already_wounded_checks_at_plus_one():
    assert duel(clash(["Faramir:wounded"], ["Gorbag"]), 2, 12, 8).pile("kills", 1) == ["Faramir"]


@pytest.mark.ruling("meccg-rule-072")
def test_the_defender_may_cancel_it_with_his_own_company():
    t = clash(["Gorbag"], ["Beorn", "Anborn"], their_hand=["Concealment", "Risky Blow"])
    assert t.seat == 1
    assert [t.names([option.targets[0]]) for option in t.offered("play")] == [["Anborn"]]
    t.play("Concealment")
    assert statuses(t, "Gorbag", "Beorn", "Anborn") == ["untapped", "untapped", "tapped"]
    assert t.state.attack is None


@pytest.mark.ruling("meccg-rule-072")
def test_the_defender_may_weaken_it():
    t = clash(["Hador"], ["Beorn + Black Arrow"]).use("Black Arrow").until("strike")
    assert prowesses(t) == (5 - 1, 7)
    assert t.roll(7, 7, 9).pile("kills", 1) == ["Hador"]


@pytest.mark.ruling("meccg-rule-072")
def test_the_attacker_plays_only_on_a_strike():
    hand = ["Concealment", "The Dwarves Are upon You!", "Risky Blow", "Risky Blow"]
    t = clash(["Kíli + Black Arrow"], ["Hador"], hand=hand)
    assert not t.can_play("Concealment")
    assert not t.can_use("Black Arrow")
    t.until("striking")
    assert not t.can_play("The Dwarves Are upon You!")
    t.play("Risky Blow", by="Kíli")
    assert not t.can_play("Risky Blow")
    assert prowesses(t) == (3 + 3, 5)


def test_the_defender_plays_one_skill_card_on_his_own_character():
    hand = ["Risky Blow", "Risky Blow", "Dodge", "The Dwarves Are upon You!"]
    t = clash(["Hador"], ["Kíli"], their_hand=hand).until("strike").play("Risky Blow", by="Kíli")
    assert not t.can_play("Risky Blow")
    assert not t.can_play("Dodge", on="Hador")
    t.play("Dodge").play("The Dwarves Are upon You!")
    assert prowesses(t) == (5, 3 + 3 + 2)
    assert statuses(t.roll(10, 7), "Hador", "Kíli") == ["tapped", "untapped"]


def test_a_cancelled_strike_taps_neither():
    t = clash(["Gorbag"], ["Sam Gamgee", "Fatty Bolger"]).until("pair").do("face", "Sam Gamgee").until("strike")
    t.use("Fatty Bolger")
    assert (statuses(t, "Gorbag", "Sam Gamgee"), t.state.attack) == (["untapped", "untapped"], None)


def test_the_defender_helps_his_own_corruption_check():
    t = clash(["Gorbag"], ["Gandalf", "Beorn"], their_hand=["Vanishment"]).play("Vanishment")
    assert (t.moment, t.seat) == ("corruption-check", 1)
    t.do("support-check", "Beorn").roll(2)
    assert (t.where("Gandalf"), t.state.attack) == ("play", None)


@pytest.mark.parametrize(("companion", "may"), [("Hador", False), ("Asternak", True)])
def test_to_cancel_by_race_every_attacker_must_be_of_one_named(companion, may):
    t = clash(["Gorbag", companion], ["Beorn"], their_hand=["Dark Quarrels"])
    assert t.can_play("Dark Quarrels") == may


def test_a_bonus_against_a_race_goes_by_the_opposing_character():
    t = clash(["Gimli", "Kíli"], ["Gorbag", "Bûrat"]).until("pair").do("face", "Gorbag", on="Gimli")
    assert [strike.striker_prowess.value for strike in t.view().attack.strikes] == [5 + 2, 3]
    defending = clash(["Gorbag"], ["Gimli"]).until("strike")
    assert prowesses(defending) == (6, 5 + 2)


@pytest.mark.ruling("meccg-rule-074")
def test_hazards_are_not_played_and_have_no_effect():
    t = clash(["Beorn"], ["Gorbag"], their_in_play=[BLIGHT, "Doors of Night"], their_hand=["Twilight"])
    assert not t.can_play("Twilight")
    assert t.view(1).why_not[t.state.players[1].hand[0]].id == "meccg-why-clash-hazard"
    assert prowesses(t.until("strike")) == (7, 6)
    t.roll(2, 12, 2)
    assert (t.state.phase, t.logged("corruption-check"), t.stat("prowess", "Beorn")) == ("end-of-turn", [], 6)


@pytest.mark.parametrize(("rules", "prowess"), [("1998", (7, 6)), ("current", (6, 5))])
def test_today_a_hazard_still_weakens_characters_but_never_strengthens_the_attack(rules, prowess):
    assert prowesses(clash(["Beorn"], ["Gorbag"], their_in_play=[BLIGHT], rules=rules).until("strike")) == prowess


@pytest.mark.parametrize(("rules", "may"), [("1998", True), ("current", False)])
def test_today_the_attack_can_be_cancelled_but_not_weakened(rules, may):
    t = clash(["Hador"], ["Kíli + Black Arrow"], their_hand=["Concealment"], rules=rules)
    assert (t.can_play("Concealment"), t.can_use("Black Arrow")) == (True, may)


@pytest.mark.ruling("meccg-rule-073")
def test_a_card_may_be_barred_from_it():
    """Neither of the ruling's two cards is playable yet. Once one is, it should take the invented one's place."""
    assert not {"True Fána", "Sacrifice of Form"} & {face.name for face in FACES.values()}
    assert not clash(["Gorbag"], ["Gandalf"], their_hand=[FANA]).can_play(FANA)
    assert table(Party("Gandalf", at="Moria"), phase="site", hand=[FANA]).enter().can_play(FANA)


def test_a_darkhaven_cancels_it_and_an_elven_haven_forbids_it():
    def inside(site, attacker, defender):
        t = table(Party(attacker, at=site), rivals=[Party(defender, at=site)], phase="site", luck=12).enter()
        while t.state.attack is not None:
            t.fight()
        return t

    t = inside("Dol Guldur", "Glorfindel II", "Gorbag").until("clash").choose("Gorbag")
    assert (t["Gorbag"].status, t.state.attack, t.logged("duels")) == ("untapped", None, [])
    t = inside("Rivendell", "Gorbag", "Beorn")
    assert t.company("Gorbag").entered
    assert not is_asked_to_attack(t)


def test_a_sable_shield_takes_the_blow_for_a_striker():
    t = duel(clash(["Gorbag + Sable Shield"], ["Beorn"], luck=2), 2, 12)
    assert (t["Gorbag"].status, t.logged("body-check")) == ("tapped", [])


def test_a_striker_may_have_the_better_of_two_rolls():
    t = clash(["Gorbag"], ["Beorn"], hand=["Swift Strokes"]).until("striking").play("Swift Strokes")
    t.until("strike").roll(3, 8)
    assert (t.seat, [option.detail for option in t.options()]) == (0, [8, 3])
    t.dice(7, 2)
    assert statuses(t.take(t.options()[0]), "Gorbag", "Beorn") == ["tapped", "wounded"]
    assert [line["total"] for line in t.logged("duels")] == [8, 7]


def test_the_bow_of_the_galadhrim_serves_either_side():
    archer, wolf = ["Legolas + Bow of the Galadhrim"], ["Gorbag + War-wolf"]
    for sides in ((archer, wolf), (wolf, archer)):
        assert clash(*sides, dice=[12]).until("striking").where("War-wolf") == "discard"


def test_the_windows_are_the_same_whatever_the_hands_hold():
    def windows(**hands):
        t, seen = clash(["Beorn:tapped"], ["Hador:tapped"], luck=7, **hands), []
        while t.state.attack is not None:
            seen.append((t.seat, t.moment))
            t.decline()
        return seen

    assert windows() == windows(hand=["Risky Blow", "Dodge"]) == windows(their_hand=["Concealment", "Dodge"])
    assert windows()[:3] == [(1, "attack"), (0, "striking"), (1, "strike")]


def test_the_table_stops_for_each_side():
    t = meeting(["Gorbag"], ["Anborn"], their_hand=["Concealment"]).until("clash")
    assert pacing.automatic_choice(t.game, Stops()) is None
    t.choose("Anborn")
    for moment in ("attack", "striking", "strike"):
        assert pacing.automatic_choice(t.until(moment).game, Stops()) is None


def test_the_table_stops_at_a_haven_where_there_is_a_company_to_attack():
    t = table(Party("Gorbag", at="Dol Guldur"), rivals=[Party("Beorn", at="Dol Guldur")], phase="site").until("gate")
    assert pacing.automatic_choice(t.game, Stops()) is None


def test_the_odds_count_both_rolls():
    strike = clash(["Brand"], ["Muzgash"]).until("strike").view().attack.strikes[0]
    assert strike.win == pytest.approx(strike.wound) == pytest.approx((1 - 146 / 1296) / 2)


def test_a_save_whose_sides_are_confused_is_refused():
    s = clash(["Beorn"], ["Gorbag"]).until("strike").state
    turned, forged = s.copy(), s.copy()
    turned.attack.foe = replace(s.attack.foe, company=s.company)
    forged.attack.strikes = (replace(s.attack.strikes[0], striker=s.attack.strikes[0].target),)
    for state in (turned, forged):
        with pytest.raises(ValueError, match="its attack"):
            integrity.check(state)
