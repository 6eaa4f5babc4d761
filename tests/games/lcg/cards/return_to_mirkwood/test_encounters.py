import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import CALM, PLAYER_ATTACKS, card, seat, table

GOLLUM, RING, ATTERCOP = "Gollum (02130)", "The Spiders' Ring", "Attercop, Attercop"
TANTRUMS = [("Gollum's Anguish", (8, 0, 0)), ("Gollum's Bite", (0, 4, 0)), ("Wasted Provisions", (0, 0, 10))]


def guard(*heroes, allies=(), **side):
    return seat(list(heroes or ["Gimli"]), allies=[GOLLUM, *allies], **side)


def harm(t):
    """For each player: threat gained, damage on the first hero, cards discarded."""
    return [(side.threat - 1, t[side.characters[0]].damage, len(side.discard)) for side in t.players]


def test_gollum_neither_quests_nor_fights():
    t = table(guard(allies=["Beorn"], engaged=[BRUTE]), at="quest")
    assert t.to("commit").offers == t.to("defender").offers == {"Gimli", "Beorn"}
    assert not t.choose("Beorn").attack(BRUTE, using=["Gimli"])["Gollum"].exhausted


def test_gollum_takes_only_his_guards_undefended_attacks():
    t = table(seat(["Thalin"], engaged=[BRUTE]), guard(engaged=[BRUTE]), at="combat")
    t.defend(None).defend(None).to("combat-over")
    assert [t[name].damage for name in ("Thalin", "Gimli", "Gollum")] == [2, 0, 2]


def test_gollum_bears_an_allys_attachments():
    t = table(guard("Denethor", resources=3, hand=["Self Preservation"])).play("Self Preservation", "Gollum")
    assert t["Gollum"].attachments == ["Self Preservation"]


@pytest.mark.parametrize(("answers", "keeper"), [(["Hand Gollum over", 2], 2), (["pass"], 1)])
def test_gollum_costs_his_guard_3_threat_a_round_and_may_then_be_handed_over(answers, keeper):
    t = table(seat(), guard(), seat(["Éowyn"]), at="refresh").close_window()
    assert (t.seat, [side.threat for side in t.players]) == (1, [2, 5, 2])
    assert t.choose(*answers)["Gollum"].controller == keeper


def test_the_guard_of_the_escape_attempt_quests_only_alone():
    assert table(guard(), seat(), quest="Escape Attempt", at="quest").to("commit").seat == 1
    assert table(guard(), quest="Escape Attempt", at="quest").to("commit").offers == {"Gimli"}


def test_a_tie_does_not_let_gollum_escape():
    assert staging([CALM], guard(), quest="Escape Attempt").to("travelled").result is None


def test_the_guard_plays_nothing_on_the_way_to_the_halls():
    sides = guard("Glóin", resources=4, hand=["For Gondor!", "Faramir"]), seat(resources=2, hand=["For Gondor!"])
    t = table(*sides, quest="To the Elvin King's Halls")
    assert (t.offers, t.can_use("For Gondor!", seat=1)) == (set(), True)


def test_the_ambush_brings_every_enemy_on_the_guard():
    t = table(seat(engaged=["Wargs"]), guard(), staging=[BRUTE], quest="Ambush", at="combat")
    assert (t.you.engaged, sorted(t.players[1].engaged), t[BRUTE].shadows) == ([], [BRUTE, "Wargs"], [CALM])


@pytest.mark.parametrize(("others", "won"), [([], True), (["Wargs"], False)])
def test_the_ambush_ends_only_with_the_last_enemy(others, won):
    t = table(guard(engaged=[card(BRUTE, damage=8), *others]), quest=card("Ambush", progress=2), at=PLAYER_ATTACKS)
    assert (t.attack(BRUTE, using=["Gimli"]).result is not None) == won


@pytest.mark.parametrize(("name", "suffered"), TANTRUMS)
def test_a_tantrum_strikes_the_guard_who_must_hand_gollum_over(name, suffered):
    t = staging([name], seat(), guard())
    assert (harm(t), t["Gollum"].controller) == ([(0, 0, 0), suffered], 0)


@pytest.mark.parametrize(("name", "suffered"), TANTRUMS)
def test_the_watercourse_spreads_a_tantrum_to_everyone(name, suffered):
    t = staging([name], seat(), guard(), active="Dry Watercourse")
    assert (harm(t), t["Gollum"].controller) == ([suffered] * 2, 0)


@pytest.mark.parametrize(("name", "suffered"), TANTRUMS)
def test_a_tantrums_shadow_does_half_as_much_to_the_guard_alone(name, suffered):
    t = shadowed([name], guard(), defender="Aragorn", position={"active": "Dry Watercourse"})
    assert (harm(t), t["Gollum"].controller) == ([(0, 0, 0), tuple(n // 2 for n in suffered)], 1)


def test_the_first_player_picks_whom_gollum_bites_and_the_guard_who_takes_him():
    t = staging(["Gollum's Bite"], seat(), guard("Gimli", "Glorfindel"), seat(["Éowyn"]))
    assert (t.seat, t.offers) == (0, {"Gimli", "Glorfindel"})
    t.choose("Glorfindel")
    assert (t["Glorfindel"].damage, t.seat, {option.detail for option in t.options()}) == (4, 1, {0, 2})


def test_the_active_ring_stops_every_change_of_guard():
    t = staging(["Gollum's Anguish"], seat(), guard(), active=RING).to("resources-collected")
    assert (t["Gollum"].controller, t.players[1].threat) == (1, 1 + 8 + 1 + 3)


@pytest.mark.parametrize(
    ("defender", "active", "staged"), [(None, RING, ["Wood Elf Path"]), ("Aragorn", "Wood Elf Path", [])]
)
def test_the_rings_shadow_waylays_an_undefended_party(defender, active, staged):
    t = shadowed([RING], defender=defender, position={"active": "Wood Elf Path"}).to("refreshed")
    assert (t.zone("active"), t.staging) == ([active], staged)


def test_the_glade_costs_the_guard_a_hero():
    glade = "Woodman's Glade"
    assert table(seat(), guard(card("Gimli", exhausted=True)), staging=[glade], at="travel").moment == "travelled"
    t = table(seat(), guard(), staging=[glade], at="travel").travel(glade)
    assert (t["Gimli"].exhausted, t["Aragorn"].exhausted) == (True, False)


def test_exploring_the_glade_rests_all_but_the_guard():
    t = staging([CALM], seat(threat=9), guard(threat=9), active="Woodman's Glade", questing=["Aragorn"])
    assert [side.threat for side in t.close_window().use("Woodman's Glade").players] == [7, 9]


@pytest.mark.parametrize(("answer", "keeper"), [("Hand Gollum over", 0), ("pass", 1)])
def test_the_elf_path_lets_the_guard_hand_gollum_over(answer, keeper):
    t = table(seat(), guard(), staging=["Wood Elf Path"], at="travel").travel("Wood Elf Path")
    assert (t.seat, t.choose(answer)["Gollum"].controller) == (1, keeper)


def test_the_bats_surge_and_bite_the_guards_company_whomever_they_engage():
    t = staging(["Mirkwood Bats"], seat(), guard(allies=["Beorn"])).engage("Mirkwood Bats", seat=0)
    assert [t[name].damage for name in ("Aragorn", "Gimli", "Beorn", "Gollum")] == [0, 1, 1, 1]
    assert len(t.logged("surge")) == 1


@pytest.mark.parametrize(("staged", "engaged"), [([ATTERCOP], []), ([], [ATTERCOP])])
def test_attercop_seeks_out_the_guard_from_anywhere(staged, engaged):
    assert table(seat(engaged=engaged, threat=45), guard(), staging=staged, at="encounter")[ATTERCOP].engaged_with == 1
