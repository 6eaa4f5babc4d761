import itertools
import random

import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.rules.faces import face_of
from westmarch.games.meccg.vocabulary import event, my_companies, stay_in_play
from westmarch.kernel.records import NOTHING, PASS

BANNER = invent(
    "Company Banner",
    "resource",
    "permanent-event",
    event("organization", targets=my_companies, do=stay_in_play, en="On a company.", fr="Sur une compagnie."),
)
REARRANGING = ("follow", "release", "split", "regroup", "join")


def organizing(*parties, **rest):
    return table(*parties, phase="organization", **rest)


def companies(t):
    return sorted(sorted(t.names(company.members)) for company in t.state.companies.values())


def arrangement(game):
    s = game.run.state
    names = {NOTHING: None} | {card: face_of(s, card).name for card in s.pieces}
    return frozenset(frozenset((names[m], names[s.pieces[m].leader]) for m in c.members) for c in s.companies.values())


def rearrangements(game):
    return [option for option in game.decision.options if option.verb in REARRANGING]


def partitions(things):
    if not things:
        yield []
        return
    for rest in partitions(things[1:]):
        yield [things[0], *rest]
        for index, group in enumerate(rest):
            yield [*rest[:index], group | things[0], *rest[index + 1 :]]


def test_every_legal_arrangement_can_be_reached():
    names = ("Elrond", "Elladan", "Erkenbrand", "Orophin")
    legal = set()
    for elronds, erkenbrands in itertools.product((None, *names[1:]), (None, "Orophin")):
        if erkenbrands is None or elronds in (None, "Elladan"):
            leaders = {elronds: "Elrond", erkenbrands: "Erkenbrand"}
            heads = [name for name in names if name not in leaders]
            parties = [frozenset((n, leaders.get(n)) for n in names if head in (n, leaders.get(n))) for head in heads]
            legal |= {frozenset(partition) for partition in partitions(parties)}
    games = [organizing(Party("Elrond", "Elladan > Elrond"), Party("Erkenbrand", "Orophin > Erkenbrand")).game]
    reached = {arrangement(games[0])}
    for game in games:
        for option in rearrangements(game):
            after = game.clone()
            after.choose(option)
            if arrangement(after) not in reached:
                reached.add(arrangement(after))
                games.append(after)
    assert (reached, len(legal)) == (legal, 37)


def test_no_arrangement_is_held_twice_in_a_phase():
    start = organizing(Party("Elrond", "Elladan > Elrond"), Party("Erkenbrand", "Orophin"), Party("Gandalf")).game
    for seed in range(25):
        game, dice = start.clone(), random.Random(seed)
        held = [arrangement(game)]
        while options := rearrangements(game):
            game.choose(dice.choice(options))
            assert arrangement(game) not in held
            held.append(arrangement(game))


def test_a_leader_may_make_way_for_a_moment_and_take_his_place_again():
    t = organizing(Party("Elrond", "Elladan > Elrond"), Party("Gandalf", "Thranduil"))
    assert not t.offered("release", "Elladan")
    t.do("follow", "Thranduil", on="Gandalf").do("release", "Elladan").do("regroup", "Elladan", on="Gandalf")
    t.do("regroup", "Gandalf", on="Elrond").do("join", on="Elrond").do("follow", "Elladan", on="Elrond")
    assert t.do("release", "Thranduil")["Thranduil"].leader == NOTHING


def test_two_companies_do_not_merely_swap_their_numbers():
    t = organizing(Party("Beorn", "Dori"), Party("Gimli", "Háma"))
    t.do("regroup", "Beorn", on="Gimli").do("regroup", "Gimli", on="Dori").do("regroup", "Dori", on="Beorn")
    assert not t.offered("regroup", "Háma")


def test_an_arrangement_left_last_turn_may_be_taken_again():
    t = organizing(Party("Elrond", "Elladan > Elrond")).do("release", "Elladan")
    assert not t.offered("follow", "Elladan")
    assert t.until("end-of-turn").until("organization", 1).until("untap", 0).until("organization").offered("follow")


@pytest.mark.ruling("meccg-rule-016")
def test_any_other_action_ends_the_changes_to_companies():
    t = organizing(Party("Elrond", "Elladan > Elrond", "Dori:tapped + Cram"), hand=["Háma"])
    t.do("release", "Elladan")
    assert all(t.offered(verb) for verb in ("recruit", "dismiss", "split", "follow"))
    t.use("Cram", mode=0)
    assert not any(t.offered(verb) for verb in ("recruit", "dismiss", *REARRANGING))


@pytest.mark.ruling("meccg-rule-016")
def test_other_actions_may_come_before_the_changes_to_companies():
    t = organizing(Party("Elrond", "Dori:tapped + Cram"), hand=["Háma"]).use("Cram", mode=0)
    t.do("recruit", "Háma", on="Elrond").do("split", "Dori")
    assert companies(t) == [["Dori"], ["Elrond", "Háma"]]


@pytest.mark.ruling("meccg-rule-018")
def test_a_character_crosses_to_another_company_with_his_followers_and_nobody_need_move():
    t = organizing(Party("Elrond", "Elladan > Elrond", "Dori"), Party("Háma"), Party("Óin", at="Bree"), sites=["Moria"])
    assert not t.offered("regroup", "Elladan")
    assert not t.offered("regroup", on="Óin")
    t.do("regroup", "Elrond", on="Háma").until("long-event")
    assert companies(t) == [["Dori"], ["Elladan", "Elrond", "Háma"], ["Óin"]]
    assert (t["Elladan"].leader, t["Elladan"].adrift) == (t["Elrond"].id, False)


def test_only_companies_at_the_same_site_join_and_their_events_come_too():
    t = organizing(Party("Beorn"), Party("Gimli", events=[BANNER]), Party("Óin", at="Bree"))
    assert len(t.offered("join")) == 1
    t.do("join")
    assert (companies(t), t[BANNER].host) == ([["Beorn", "Gimli"], ["Óin"]], t.company("Beorn").id)


@pytest.mark.parametrize(
    ("site", "others", "joins"),
    [
        ("Bree", ["Háma", "Bofur"], False),
        ("Bree", ["Sam Gamgee", "Fatty Bolger"], True),
        ("Rivendell", ["Háma", "Bofur"], True),
    ],
)
def test_away_from_a_haven_a_company_holds_seven_and_a_hobbit_is_half(site, others, joins):
    six = Party("Dori", "Forlong", "Ioreth", "Halbarad", "Bergil", "Fíli", at=site)
    assert bool(organizing(six, Party(*others, at=site)).offered("join")) == joins


def test_a_company_of_eight_cannot_leave_its_haven():
    eight = Party("Dori", "Forlong", "Ioreth", "Halbarad", "Bergil", "Fíli", "Háma", "Bofur")
    t = organizing(eight, sites=["Bree"])
    assert not t.offered("move")
    assert len(t.do("split", "Dori").offered("move")) == 2


@pytest.mark.ruling("meccg-rule-015")
@pytest.mark.parametrize(("leaver", "stayer"), [("Beorn", "Gimli"), ("Gimli", "Beorn")])
def test_the_player_chooses_who_remains_the_original_company_with_its_events(leaver, stayer):
    t = organizing(Party("Beorn", "Gimli", events=[BANNER]), sites=["Bree"])
    t.do("split", leaver).do("move", "Bree", on=leaver).until("long-event")
    assert t[BANNER].host == t.company(stayer).id != t.company(leaver).id


@pytest.mark.parametrize("victim", ["Beorn", "Gimli"])
def test_the_opponent_chooses_which_half_keeps_a_hazard(victim):
    t = organizing(Party("Beorn", "Gimli", at="Moria", events=["Nothing to Eat or Drink"]), sites=["Lórien"])
    t.do("split", "Beorn").do("move", "Lórien", on="Beorn").until("choose", 1).choose(victim)
    assert t["Nothing to Eat or Drink"].host == t.company(victim).id


@pytest.mark.ruling("meccg-rule-017")
def test_all_but_one_of_the_split_companies_must_move():
    t = organizing(Party("Beorn", "Gimli", "Dori"), sites=["Bree", "Moria"]).do("split", "Beorn").do("split", "Gimli")
    assert not t.offered("join")
    t.until("must-move")
    assert PASS not in t.options()
    t.do("move", "Bree", on="Dori")
    assert (t.prompt, PASS in t.options()) == ("must-move", False)
    t.do("move", "Moria", on="Gimli")
    assert (t.moment, t.company("Beorn").destination) == ("organization-end", NOTHING)


@pytest.mark.ruling("meccg-rule-017")
def test_joining_a_third_company_does_not_lift_the_duty_to_move():
    t = organizing(Party("Dori"), Party("Beorn", "Gimli"), sites=["Bree"]).do("split", "Beorn")
    t.do("join", "Beorn", on="Dori")
    assert not t.offered("join")
    assert len(t.until("must-move").options()) == 2


@pytest.mark.ruling("meccg-rule-017")
def test_the_halves_of_two_splits_cannot_be_joined_to_undo_either():
    t = organizing(Party("Beorn", "Dori"), Party("Gimli", "Háma"), sites=["Bree", "Moria"])
    t.do("split", "Beorn").do("split", "Gimli")
    assert not t.offered("join")
    t.until("must-move").do("move", "Bree", on="Gimli")
    assert not t.offered("move", on="Háma")
    assert t.do("move", "Moria", on="Dori").moment == "organization-end"


@pytest.mark.ruling("meccg-rule-017")
def test_a_split_is_undone_if_nobody_has_anywhere_to_go():
    t = organizing(Party("Beorn", "Gimli")).do("split", "Beorn").until("must-move").decline()
    assert companies(t) == [["Beorn", "Gimli"]]


@pytest.mark.ruling("meccg-rule-008")
def test_both_halves_of_a_split_may_travel_by_regions():
    t = organizing(Party("Beorn", "Gimli", at="Bree"), sites=["Moria", "Bag End"]).do("split", "Beorn")
    t.do("move", "Moria", on="Beorn").do("move", "Bag End", on="Gimli").until("gate")
    assert [line["way"] for line in t.logged("route")] == ["regions", "regions"]
    assert t.names([t.company("Beorn").site, t.company("Gimli").site]) == ["Moria", "Bag End"]


@pytest.mark.ruling("meccg-rule-009")
def test_a_route_holds_no_region_twice_but_two_companies_may_cross_the_same_one():
    t = table(Party("Beorn", to="Bree"), Party("Gimli", to="Weathertop"), route="ask")
    for _ in range(2):
        routes = [option.targets for option in t.until("route").options() if option.detail == "regions"]
        assert ("Rhudaur", "Arthedain") in routes
        assert all(len(set(route)) == len(route) for route in routes)
        t.take(t.options()[0])


@pytest.mark.ruling("meccg-rule-010")
def test_a_site_in_play_may_be_a_destination_and_waits_for_the_company():
    t = organizing(Party("Beorn", at="Bree:tapped"), Party("Gimli"), sites=["Bag End"])
    t.do("move", "Bag End", on="Beorn").do("move", "Bree", on="Gimli").until("gate")
    assert (t.company("Gimli").site, t["Bree"].status, t.pile("used_sites")) == (t["Bree"].id, "tapped", [])


def test_a_haven_in_play_may_also_be_reached_secretly_with_another_copy():
    t = organizing(Party("Beorn"), Party("Gimli", at="Bree"), sites=["Rivendell", "Rivendell"])
    assert [option.card in t.state.pieces for option in t.offered("move", on="Gimli")] == [False, True]
    t.do("move", "Rivendell", on="Gimli")
    assert t.state.seen[t.company("Gimli").destination] == 1
    t.until("merge").do("join")
    assert t.pile("sites").count("Rivendell") == 2


@pytest.mark.ruling("meccg-rule-011")
def test_two_companies_never_share_both_their_origin_and_their_destination():
    t = organizing(Party("Beorn"), Party("Gimli"), Party("Dori", at="Bree"), sites=["Weathertop"])
    t.do("move", "Weathertop", on="Beorn")
    assert not t.offered("move", "Weathertop", on="Gimli")
    assert t.offered("move", "Weathertop", on="Dori")
    assert not t.offered("move", on="Beorn")


@pytest.mark.ruling("meccg-rule-012")
@pytest.mark.parametrize(("between", "sails"), [("Bay of Belfalas", True), ("Belfalas", False)])
def test_an_effect_that_depends_on_the_path_is_judged_once_the_site_is_revealed(between, sails):
    crew = Party("Beorn", "Gimli", at="Edhellond")
    route = ["Anfalas", between, "Mouths of the Anduin"]
    t = organizing(crew, sites=["Tolfalas"], route=route, hand=["Great Ship"], hazards=["Foolish Words"])
    t.do("move", "Tolfalas").until("organization-end").play("Great Ship", by="Gimli")
    t.until("movement").play("Foolish Words", on="Beorn", hold=True)
    assert t.can_use("Great Ship") == sails


@pytest.mark.ruling("meccg-rule-244")
def test_a_tapped_haven_goes_back_to_the_location_deck_and_any_other_site_is_discarded():
    t = table(Party("Beorn", at="Rivendell:tapped", to="Moria"), Party("Gimli", at="Bree:tapped", to="Bag End"))
    t.until("gate")
    assert (t.pile("sites"), t.pile("used_sites")) == (["Rivendell"], ["Bree"])


@pytest.mark.ruling("meccg-rule-189", "meccg-rule-190")
@pytest.mark.parametrize(("site", "pile"), [("Beorn's House", "sites"), ("Beorn's House:tapped", "used_sites")])
def test_a_company_that_loses_its_last_character_loses_its_events_and_its_site(site, pile):
    t = organizing(Party("Beorn", at=site, events=[BANNER])).do("dismiss", "Beorn")
    assert (t.where(BANNER), t.where("Beorn's House"), t.state.companies) == ("discard", pile, {})


@pytest.mark.ruling("meccg-rule-190")
def test_the_site_of_a_company_lost_on_the_road_stays_until_every_company_has_moved():
    t = table(Party("Beorn", at="Bree"), Party("Elrond", "Gimli"), hazards=["Call of Home"], dice=[2])
    t.choose("Beorn").play("Call of Home", on="Beorn")
    assert (t.where("Beorn"), t.where("Bree")) == ("hand", "play")
    t.do("guard")
    while t.state.company != t.company("Gimli").id:
        t.take(PASS)
    assert t.where("Bree") == "play"
    assert t.until("gate").where("Bree") == "sites"
