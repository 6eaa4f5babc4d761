"""Who travels with whom, Ringwraiths, and the roads of Mordor."""

import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.rules import alignment, stats
from westmarch.games.meccg.rules.companies import size_of
from westmarch.games.meccg.vocabulary import alter, its_bearer, static

DWAR, KING = "Dwar the Ringwraith", "The Witch-king"
HORSE = invent(
    "Sable Horse",
    "resource",
    "permanent-event",
    static(alter("mode", lambda s, use, wraith, mode: "black-rider", its_bearer), en="A mode.", fr="Un mode."),
    alignment="minion",
)


def at_home(*characters, **rest):
    return Party(*characters, at="Minas Morgul", **rest)


def organizing(*parties, **rest):
    return table(*parties, phase="organization", minion=True, **rest)


def journeys(t):
    return set(t.names([option.card for option in t.offered("move")]))


@pytest.mark.ruling("meccg-rule-188")
@pytest.mark.parametrize(
    ("members", "overt"),
    [
        (["Asternak", "Ciryaher"], False),
        (["Asternak", "Lagduf"], True),
        (["Bûrat"], True),
        (["Asternak", "Sly Southerner"], False),
        (["Ciryaher", "Sly Southerner"], True),
        ([DWAR], False),
    ],
)
def test_orcs_and_trolls_make_a_company_overt(members, overt):
    t = organizing(at_home(*members))
    company = t.company(members[0])
    assert (alignment.is_overt(t.state, company), alignment.answers_to(t.state, company, "hero")) == (overt, False)


def test_orc_scouts_count_for_half():
    t = organizing(at_home("Gorbag", "Sly Southerner", "Lagduf", "Luitprand"))
    assert size_of(t.state, t.company("Gorbag").members) == 3


@pytest.mark.parametrize(
    ("members", "may"),
    [
        (["Gorbag", "Lagduf", "Asternak"], True),
        (["Gorbag", "Shagrat"], False),
        (["Lagduf", "Ciryaher"], False),
        ([DWAR, "Asternak"], False),
    ],
)
def test_an_ill_matched_company_cannot_leave_its_darkhaven(members, may):
    assert bool(journeys(organizing(at_home(*members), sites=["Dol Guldur"]))) == may


def test_ill_matched_companies_join_only_at_a_darkhaven():
    assert organizing(at_home("Gorbag"), at_home("Shagrat")).offered("join")
    assert not organizing(Party("Gorbag", at="Cirith Ungol"), Party("Shagrat", at="Cirith Ungol")).offered("join")


def test_a_second_leader_who_arrives_is_sent_back():
    t = table(Party("Gorbag", at="Cirith Ungol"), at_home("Shagrat", to="Cirith Ungol")).until("gate")
    assert t.names([t.company(leader).site for leader in ("Gorbag", "Shagrat")]) == ["Cirith Ungol", "Minas Morgul"]


def test_minions_use_the_site_paths_of_gorgoroth_and_the_black_gate():
    t = table(at_home("Gorbag", to="Barad-dûr"), route="ask")
    assert "starter" in [option.detail for option in t.options()]
    t = table(Party("Gorbag", at="Cirith Gorgor", to="Dol Guldur"), route="ask")
    assert ("Udûn", "Dagorlad", "Southern Mirkwood") in [option.targets for option in t.options()]


@pytest.mark.ruling("meccg-rule-307", "meccg-rule-309")
def test_a_ringwraith_needs_a_mode_and_a_site_path_from_a_darkhaven():
    sites = ["Dol Guldur", "Carn Dûm", "Cirith Ungol", "Dead Marshes", "Tolfalas"]
    assert journeys(organizing(at_home(DWAR), sites=sites)) == {"Dol Guldur"}
    assert journeys(organizing(at_home(f"{DWAR} + {HORSE}"), sites=sites)) == {"Dol Guldur", "Cirith Ungol"}
    abroad = Party(f"{DWAR} + {HORSE}", at="Cirith Gorgor")
    assert journeys(organizing(abroad, sites=["Minas Morgul", *sites])) == {"Minas Morgul"}
    t = table(at_home(f"{DWAR} + {HORSE}", to="Cirith Ungol"), route="ask")
    assert t.logged("route")[0]["way"] == "starter"


def test_a_ringwraith_appears_at_two_darkhavens_or_anywhere_in_his_home_region():
    t = organizing(hand=[DWAR], sites=["Minas Morgul", "Dol Guldur", "Carn Dûm", "Cirith Gorgor", "Barad-dûr"])
    places = set(t.names([option.targets[1] for option in t.offered("recruit", DWAR)]))
    assert places == {"Minas Morgul", "Dol Guldur", "Cirith Gorgor"}


@pytest.mark.ruling("meccg-rule-022")
@pytest.mark.parametrize(("flees", "fate"), [(False, "discard"), (True, "play")])
def test_a_company_that_stays_where_a_ringwraith_appears_is_discarded(flees, fate):
    t = organizing(Party("Gorbag", at="Cirith Gorgor"), hand=[DWAR], sites=["Barad-dûr"])
    assert not t.offered("recruit", DWAR, on="Gorbag")
    t.do("recruit", DWAR, on="Cirith Gorgor")
    if flees:
        t.do("move", "Barad-dûr", on="Gorbag")
    t.until("gate")
    assert (t.where("Gorbag"), t.where(DWAR)) == (fate, "play")


def test_a_second_ringwraith_comes_only_as_a_follower_and_stays_one():
    assert not organizing(at_home(DWAR), hand=[KING]).offered("recruit")
    t = organizing(at_home(KING), hand=[DWAR]).do("recruit", DWAR)
    assert (t[DWAR].leader, t.state.players[0].avatar) == (t[KING].id, t[KING].code)
    assert not t.offered("release")


def test_revealing_a_ringwraith_discards_the_opponents_follower_of_that_name():
    t = organizing(at_home("Gorbag"), hand=[DWAR], rivals=[at_home(KING, f"{DWAR} > {KING}")]).do("recruit", DWAR)
    assert t.pile("discard", 1) == [DWAR]
    assert not organizing(at_home("Gorbag"), hand=[DWAR], rivals=[at_home(DWAR)]).offered("recruit")


@pytest.mark.ruling("meccg-rule-320")
@pytest.mark.parametrize(("returns", "fate"), [(True, "play"), (False, "discard")])
def test_followers_wait_one_organization_phase_for_their_ringwraith(returns, fate):
    t = organizing(at_home(f"{DWAR} > Gorbag", "Gorbag"), hand=[KING])
    t[DWAR].leader, t[DWAR].adrift = -1, True
    if returns:
        t.do("recruit", KING, on="Gorbag")
    t.until("long-event")
    assert t.where(DWAR) == fate
    assert not returns or t[DWAR].leader == t[KING].id


def test_five_points_of_general_influence_resist_but_control_nobody():
    s = organizing(at_home("Gorbag", "Shagrat")).state
    assert (stats.general_influence_left(s, 0), stats.unused_general_influence(s, 0)) == (8, 13)
