import pytest

from tests.kit.meccg import Party, code_of, invent, table
from westmarch.games.meccg import catalogue
from westmarch.games.meccg.catalogue.places import Keying
from westmarch.games.meccg.rules import scoring, stats
from westmarch.games.meccg.rules.faces import Face, changing
from westmarch.games.meccg.rules.status import heal
from westmarch.games.meccg.vocabulary import action, among, cause, my_characters, wounded
from westmarch.kernel.records import NOTHING

SALVE = invent(
    "Salve of Ioreth",
    "resource",
    "minor-item",
    action(
        "any",
        targets=among(my_characters, wounded),
        taps_card=True,
        do=changing(lambda s, use: heal(s, use.target, "untapped", cause(use))),
        en="Heal one.",
        fr="Soignez-en un.",
    ),
)
RIDER = invent(
    "Rider Faced by Peath",
    "hazard",
    "creature",
    races=("Nazgûl",),
    strikes=1,
    prowess=15,
    body=9,
    keying=Keying(site_types=("ruins-and-lairs",)),
)


def printed(name):
    """Of any hero card, playable or not."""
    return Face(next(c for c in catalogue.all_cards().values() if (c.name, c.alignment) == (name, "hero")))


def court(character, faction, site):
    t = table(Party(character, at=site), phase="site", hand=[faction]).enter().play(faction).roll(7)
    return t.logged("influence-check")[0]["result"] - 7


@pytest.mark.parametrize(
    ("character", "plain", "totals"),
    [
        ("Adrazar", 1, {"Beornings": 2, "Wood-elves": 2}),
        ("Anborn", 0, {"Men of Lebennin": 2}),
        ("Aragorn II", 3, {"Rangers of the North": 5}),
        ("Arwen", 0, {"Aragorn II": 7}),
        ("Balin", 2, {"Dori": 3, "Iron Hill Dwarves": 3}),
        ("Beorn", 2, {"Beornings": 4}),
        ("Beretar", 1, {"Rangers of the North": 3}),
        ("Boromir II", 1, {"Men of Anórien": 3}),
        ("Brand", 2, {"Men of Dale": 4}),
        ("Celeborn", 1, {"Galadriel": 6, "Haldir": 1}),
        ("Erkenbrand", 2, {"Riders of Rohan": 4}),
        ("Faramir", 1, {"Rangers of Ithilien": 3}),
        ("Gimli", 2, {"Iron Hill Dwarves": 4, "Haldir": 3, "Wood-elves": 3, "Dori": 2}),
        ("Glóin", 2, {"Blue Mountain Dwarves": 5, "Dori": 3, "Iron Hill Dwarves": 3}),
        ("Glorfindel II", 2, {"Haldir": 3, "Wood-elves": 2}),
        ("Halbarad", 1, {"Hillmen": 3}),
        ("Imrahil", 2, {"Knights of Dol Amroth": 4}),
        ("Legolas", 2, {"Wood-elves": 4, "Haldir": 2}),
        ("Peath", 1, {"Dunlendings": 5}),
        ("Théoden", 3, {"Riders of Rohan": 5}),
        ("Thorin II", 2, {"Blue Mountain Dwarves": 6, "Dori": 4, "Iron Hill Dwarves": 4}),
        ("Thranduil", 3, {"Wood-elves": 5}),
    ],
)
def test_a_character_has_more_influence_toward_some_cards_only(character, plain, totals):
    t = table(Party(character, "Bergil"))
    expected = {"Háma": plain, "Easterlings": plain + (character == "Adrazar")} | totals
    assert {name: stats.free_influence(t.state, t[character].id, printed(name)) for name in expected} == expected
    assert {stats.free_influence(t.state, t["Bergil"].id, printed(name)) for name in expected} == {0}


@pytest.mark.ruling("meccg-card-256")
def test_thorin_has_four_more_in_all_toward_the_blue_mountain_dwarves():
    own, bonus, as_a_dwarf = 2, 4, 2
    assert court("Thorin II", "Blue Mountain Dwarves", "Blue Mountain Dwarf-hold") == own + bonus + as_a_dwarf


def test_arwen_has_too_little_influence_to_lead_aragorn_without_a_ring():
    assert not table(Party("Arwen", "Aragorn II"), phase="organization").offered("follow", "Aragorn II")
    assert table(Party("Arwen + Lesser Ring", "Aragorn II"), phase="organization").offered("follow", "Aragorn II")


@pytest.mark.parametrize("character", ["Bofur", "Dori", "Fíli", "Forlong", "Haldir", "Háma", "Kíli", "Orophin"])
def test_some_are_worse_at_winning_a_faction(character):
    assert court(character, "Wain-easterlings", "Easterling Camp") == (-3 if character == "Forlong" else -1)


def test_that_penalty_is_neither_a_companions_nor_for_other_influence_checks():
    t = table(
        Party("Óin", "Dori", at="Bree"), rivals=[Party("Elrond", "Thranduil", "Forlong", at="Bree")], phase="site"
    )
    t.enter().do("influence", "Dori", on="Forlong").roll(7, 7)
    assert t.logged("influence-check")[0]["result"] == 0
    t = table(Party("Óin", "Dori", at="Bree"), phase="site", hand=["Rangers of the North"])
    assert t.enter().play("Rangers of the North", by="Óin").roll(7).logged("influence-check")[0]["result"] == 7


@pytest.mark.parametrize(
    ("characters", "modifier"),
    [
        (["Bofur", "Boromir II", "Dori", "Fíli", "Forlong", "Haldir", "Háma", "Kíli", "Óin", "Orophin"], -1),
        (["Annalena", "Bergil", "Saruman"], 0),
        (["Fatty Bolger", "Gandalf", "Radagast"], 1),
        (["Sam Gamgee"], 3),
    ],
)
def test_some_are_better_or_worse_at_corruption_checks(characters, modifier):
    for character in characters:
        t = table(Party(f"{character} + Glamdring"), phase="organization").do("store", "Glamdring").roll(7)
        assert t.logged("corruption-check")[0]["result"] == 7 + modifier


@pytest.mark.parametrize(
    "prowess",
    [
        {"Balin": (4, 6), "Bofur": (4, 5), "Dori": (3, 4), "Elladan": (5, 6), "Elrohir": (5, 6), "Fíli": (2, 3)},
        {"Gildor Inglorion": (5, 7), "Gimli": (5, 7), "Glóin": (5, 6), "Beorn": (7, 7)},
        {"Kíli": (3, 4), "Óin": (3, 4), "Thorin II": (5, 8)},
    ],
)
def test_some_have_more_prowess_against_orcs(prowess):
    for index, creature in enumerate(["Wargs", "Orc-warband"]):
        t = table(Party(*prowess, to="Weathertop"), hazards=[creature]).play(creature)
        assert {name: t.stat("prowess", name) for name in prowess} == {n: pair[index] for n, pair in prowess.items()}


def test_orcs_who_attack_another_company_give_no_bonus():
    t = table(Party("Beorn", to="Weathertop"), Party("Gimli"), hazards=["Orc-warband"])
    assert t.choose("Beorn").play("Orc-warband").stat("prowess", "Gimli") == 5


@pytest.mark.parametrize(("character", "points"), [("Aragorn II", -3), ("Elrond", -3), ("Thranduil", 0)])
def test_some_cost_points_when_eliminated_but_not_when_discarded(character, points):
    assert scoring.points(table(removed=[character]).state, 0)["character"] == points
    assert scoring.points(table(discard=[character]).state, 0)["character"] == 0


@pytest.mark.parametrize(("where", "size"), [({}, 9), ({"at": "Lórien"}, 8), ({"to": "Bree"}, 8)])
def test_elrond_holds_one_more_card_only_while_at_rivendell(where, size):
    t = table(Party("Elrond", **where)).until("gate")
    assert [len(player.hand) for player in t.state.players] == [size, 8]


def draws(t):
    """How many each player may draw for the first company."""
    t.take(t.until("route").options()[0])
    while t.prompt == "draw":
        t.take(t.options()[0])
    return [len(player.hand) - 1 for player in t.state.players]


@pytest.mark.ruling("meccg-card-005")
@pytest.mark.parametrize(("site", "drawn"), [("Moria", [2, 2]), ("Bree", [1, 0])])
def test_alatars_company_gives_the_opponent_one_card_fewer_even_none(site, drawn):
    assert draws(table(Party("Alatar", to=site), route="ask")) == drawn


@pytest.mark.parametrize(("party", "other", "drawn"), [("Radagast", "Beorn", [3, 1]), ("Beorn", "Radagast", [1, 1])])
def test_radagasts_company_draws_one_more_for_each_wilderness(party, other, drawn):
    assert draws(table(Party(party, to="Bree"), Party(other), route="ask")) == drawn


def ambushed(*alatars, at="Lórien", creature="Wargs", **rest):
    t = table(Party("Beorn", "Gimli", to="Weathertop"), Party(*alatars, at=at), hazards=[creature], **rest)
    return t.choose("Beorn").play(creature)


@pytest.mark.ruling("meccg-card-005")
@pytest.mark.parametrize(("before", "after"), [("untapped", "tapped"), ("tapped", "tapped"), ("wounded", "wounded")])
def test_alatar_comes_in_any_state_takes_a_strike_makes_a_check_and_stays(before, after):
    t = ambushed(f"Alatar:{before}").use("Alatar").until("assign").pick("Gimli")
    assert t.names([strike.target for strike in t.state.attack.strikes]) == ["Alatar", "Gimli"]
    t.fight(rolls=[12, 12, 7]).until("gate")
    assert [line["character"] for line in t.logged("corruption-check")] == [code_of("Alatar")]
    assert (t["Alatar"].status, t.company("Alatar"), t.where("Lórien")) == (after, t.company("Beorn"), "sites")


@pytest.mark.ruling("meccg-card-005")
def test_alatar_taps_after_his_check_even_if_he_fought_untapped():
    t = ambushed("Alatar", creature="Orc-lieutenant").use("Alatar").until("strike").dice(12).do("stay-untapped")
    assert t.until("corruption-check")["Alatar"].status == "untapped"
    assert t.roll(7)["Alatar"].status == "tapped"


@pytest.mark.ruling("meccg-card-005")
def test_alatar_brings_his_items_but_not_his_allies_or_followers():
    t = ambushed("Alatar + Noble Hound + Glamdring", "Háma > Alatar").use("Alatar")
    assert (t.where("Noble Hound"), t["Glamdring"].host) == ("discard", t["Alatar"].id)
    assert (t.names(t.company("Háma").members), t["Háma"].leader) == (["Háma"], NOTHING)


@pytest.mark.ruling("meccg-card-005")
def test_alatar_takes_his_strike_before_an_attacker_who_chooses():
    t = ambushed("Alatar", creature="Cave-drake").use("Alatar").until("assign", 1).pick("Gimli")
    assert t.names([strike.target for strike in t.state.attack.strikes]) == ["Alatar", "Gimli"]


@pytest.mark.ruling("meccg-card-005")
def test_alatar_cannot_come_once_strikes_are_assigned():
    t = ambushed("Alatar").until("between-strikes")
    assert not t.can_use("Alatar")


def test_alatar_comes_only_from_a_haven_only_against_a_creature_and_only_once():
    assert not ambushed("Alatar", at="Bree").can_use("Alatar")
    assert not ambushed("Alatar").use("Alatar", hold=True).can_use("Alatar")
    assert not table(Party("Beorn", at="Moria"), Party("Alatar"), phase="site").enter().can_use("Alatar")


@pytest.mark.ruling("meccg-card-104")
def test_gandalf_taps_to_test_a_gold_ring_of_his_own_company():
    parties = Party("Gandalf", "Beorn + Precious Gold Ring + Cram"), Party("Gimli + Beautiful Gold Ring")
    t = table(*parties, phase="organization", hand=["Lesser Ring"])
    assert t.names([option.targets[1] for option in t.offered("use", "Gandalf")]) == ["Precious Gold Ring"]
    t.dice(7).use("Gandalf").choose("Lesser Ring")
    assert (t["Gandalf"].status, t["Lesser Ring"].host) == ("tapped", t["Beorn"].id)
    assert not table(Party("Gandalf:tapped + Precious Gold Ring")).can_use("Gandalf")


@pytest.mark.ruling("meccg-card-177")
@pytest.mark.parametrize(("wizard", "seen", "size"), [("Pallando", 1, 9), ("Gandalf", 0, 8)])
def test_pallando_holds_one_more_card_and_sees_the_top_of_the_opponents_discards(wizard, seen, size):
    t = table(Party(wizard), phase="end-of-turn", hand=["Cram"], hazards=["Wargs"], their_discard=["Brigands"])
    t.until("may-discard", 0).do("discard", "Cram").do("discard", "Wargs").until("untap")
    assert [card.code for card in t.view(0).players[1].discard] == [code_of("Wargs")] * seen
    assert t.view(1).players[0].discard == ()
    assert [len(player.hand) for player in t.state.players] == [size, 8]


@pytest.mark.ruling("meccg-card-227")
def test_saruman_taps_to_use_a_palantir_that_he_bears_with_no_other_card():
    t = table(Party("Saruman + Palantír of Orthanc"), phase="organization", discard=["Cram"])
    assert not t.can_use("Palantír of Orthanc")
    t.use("Saruman").use("Palantír of Orthanc").pick("Cram").roll(12)
    assert (t["Saruman"].status, t.where("Cram")) == ("tapped", "deck")
    t = table(Party("Saruman", "Beorn + Palantír of Orthanc"), phase="organization", discard=["Cram"])
    assert not t.can_use("Saruman")


def test_saruman_taps_to_take_back_a_spell_as_his_end_of_turn_phase_opens():
    t = table(Party("Saruman"), phase="end-of-turn", discard=["Wizard's Laughter", "Cram"]).use("Saruman")
    assert not t.offered("pick", "Cram")
    assert (t.pick("Wizard's Laughter").pile("hand"), t["Saruman"].status) == (["Wizard's Laughter"], "tapped")


def test_saruman_takes_back_no_spell_later_nor_in_the_opponents_turn():
    t = table(Party("Saruman"), phase="end-of-turn", discard=["Wizard's Laughter"]).until("end-of-turn")
    assert not t.can_use("Saruman")
    t = table(rivals=[Party("Saruman")], phase="end-of-turn", their_discard=["Wizard's Laughter"])
    assert not t.can_use("Saruman")


def struck(victim, *parties):
    t = table(*parties, hazards=["Orc-lieutenant"])
    return t.until("movement").play("Orc-lieutenant").until("assign").pick(victim).until("strike")


def test_fatty_taps_to_cancel_a_strike_on_another_hobbit():
    t = struck("Sam Gamgee", Party("Fatty Bolger", "Sam Gamgee", to="Weathertop")).use("Fatty Bolger").until("gate")
    assert (t["Fatty Bolger"].status, t["Sam Gamgee"].status, t.pile("kills")) == ("tapped", "untapped", [])


@pytest.mark.parametrize(
    ("victim", "travellers", "others"),
    [
        ("Fatty Bolger", ["Fatty Bolger", "Sam Gamgee"], []),
        ("Beorn", ["Fatty Bolger", "Beorn"], []),
        ("Sam Gamgee", ["Fatty Bolger:tapped", "Sam Gamgee"], []),
        ("Sam Gamgee", ["Beorn", "Sam Gamgee"], [Party("Fatty Bolger")]),
    ],
)
def test_fatty_cancels_no_other_strike(victim, travellers, others):
    assert not struck(victim, Party(*travellers, to="Weathertop"), *others).can_use("Fatty Bolger")


@pytest.mark.ruling("meccg-card-131")
@pytest.mark.parametrize(("healer", "beorn"), [("Ioreth", "untapped"), ("Dori", "wounded")])
def test_ioreth_spreads_healing_to_the_wounded_of_her_company_and_untaps_nobody_else(healer, beorn):
    company = Party(healer, "Sam Gamgee:wounded", "Beorn:wounded", "Háma:tapped")
    t = table(company, Party("Óin:wounded"), phase="organization", hand=["Halfling Strength"])
    t.play("Halfling Strength")
    statuses = [t[name].status for name in ("Sam Gamgee", "Beorn", "Háma", "Óin")]
    assert statuses == ["untapped", beorn, "tapped", "wounded"]


@pytest.mark.ruling("meccg-card-131")
def test_ioreth_spreads_a_healing_effect_that_is_no_healing_card():
    t = table(Party(f"Ioreth + {SALVE}", "Beorn:wounded", "Gimli:wounded"), phase="organization")
    t.use(SALVE, on="Beorn")
    assert (t["Beorn"].status, t["Gimli"].status) == ("untapped", "untapped")


@pytest.mark.parametrize(("defender", "result", "body"), [("Peath", 21, 5), ("Beorn", 19, 9)])
def test_peath_has_five_more_prowess_against_a_nazgul_and_halves_its_body(defender, result, body):
    t = table(Party("Peath", "Beorn", to="Weathertop"), hazards=[RIDER]).play(RIDER).fight(defender, rolls=[12, 2])
    assert (t.logged("strike")[0]["result"], t.logged("body-check")[0]["against"]) == (result, body)


def test_peath_has_no_bonus_against_others():
    assert table(Party("Peath", to="Weathertop"), hazards=["Wargs"]).play("Wargs").stat("prowess", "Peath") == 4
