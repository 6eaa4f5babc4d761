import pytest

from tests.kit.meccg import Party, invent, table
from tests.kit.meccg.courting import inside, playable
from westmarch.games.meccg.catalogue.facts import Faction
from westmarch.games.meccg.rules import scoring
from westmarch.games.meccg.rules.faces import FACES
from westmarch.kernel.records import NOTHING

# Its site, its number, whether that falls to 0 in play, and its points.
FACTIONS = {
    "Asdriags": ("Nûrniag Camp", 10, False, 2),
    "Balchoth": ("Raider-hold", 8, False, 2),
    "Black Trolls": ("Barad-dûr", 10, True, 1),
    "Corsairs of Rhûn": ("Raider-hold", 9, False, 2),
    "Easterlings": ("Easterling Camp", 8, False, 2),
    "Goblins of Goblin-gate": ("Goblin-gate", 8, True, 2),
    "Grey Mountain Goblins": ("Gondmaeglom", 8, True, 3),
    "Haradrim": ("Southron Oasis", 9, False, 2),
    "Ice-orcs": ("Lossadan Cairn", 10, True, 4),
    "Nûrniags": ("Nûrniag Camp", 9, False, 2),
    "Orcs of Gundabad": ("Mount Gundabad", 9, True, 3),
    "Orcs of Moria": ("Moria", 10, True, 3),
    "Orcs of the Ash Mountains": ("Cirith Gorgor", 8, True, 1),
    "Orcs of Udûn": ("Cirith Gorgor", 8, True, 1),
    "Snaga-hai": ("Mount Gram", 9, True, 1),
    "Southrons": ("Southron Oasis", 8, False, 2),
    "Uruk-hai": ("Cirith Ungol", 11, True, 2),
    "Wain-easterlings": ("Easterling Camp", 9, True, 2),
    "Woses of the Eryn Vorn": ("The Worthy Hills", 11, False, 3),
}
LED = ["Black Trolls", "Orcs of the Ash Mountains", "Orcs of Udûn", "Uruk-hai"]
WARGS = invent("Wargs of the Forochel", "resource", "faction", alignment="minion", faction=Faction())


def courting(faction, *envoys, at=None, **rest):
    return inside(Party(*envoys, at=at or FACTIONS[faction][0]), hand=[faction], **rest)


def points(t):
    return scoring.points(t.state, 0)["faction"]


@pytest.mark.parametrize("faction", FACTIONS)
def test_a_faction_has_its_site_its_numbers_and_its_points(faction):
    site, number, fickle, worth = FACTIONS[faction]
    t = courting(faction, "Lagduf").play(faction).roll(12)
    assert (t.logged("influence-check")[0]["against"], points(t)) == (number, worth)
    assert t[site].status == ("untapped" if site == "The Worthy Hills" else "tapped")  # which never taps
    t = courting(faction, "Lagduf", their_in_play=[faction], their_minion=True).do("influence", "Lagduf", via=NOTHING)
    assert t.state.checks[-1].above == (0 if fickle else number)


@pytest.mark.ruling("meccg-card-127")
@pytest.mark.parametrize(
    ("site", "factions"),
    [
        ("Cirith Gorgor", LED),
        ("Barad-dûr", ["Black Trolls", "Uruk-hai"]),
        ("Gold Hill", ["Ice-orcs"]),
        ("Gold Hill:tapped", []),
        ("Lossadan Camp", []),
        ("Bandit Lair", []),
        ("Moria:tapped", ["Snaga-hai"]),
    ],
)
def test_a_site_admits_only_its_own_factions(site, factions):
    assert playable(inside(Party("Lagduf", at=site), hand=list(FACTIONS))) == set(factions)


@pytest.mark.parametrize(
    ("faction", "others", "modification"),
    [
        ("Asdriags", ["Nûrniags"], 2),
        ("Asdriags", ["Balchoth"], -2),
        ("Easterlings", ["Balchoth", "Wain-easterlings"], 4),
        ("Orcs of the Ash Mountains", ["Snaga-hai", "Snaga-hai"], 2),
        ("Ice-orcs", [WARGS], 2),
        ("Ice-orcs", ["Snaga-hai"], 0),
        ("Uruk-hai", ["Snaga-hai", "Orcs of Moria"], -2),
        ("Uruk-hai", ["Black Trolls"], 0),
    ],
)
def test_each_standard_modification_counts_once(faction, others, modification):
    t = courting(faction, "Lagduf", in_play=others).play(faction).roll(7)
    assert t.logged("influence-check")[0]["result"] == 7 + modification


@pytest.mark.ruling("meccg-card-236")
@pytest.mark.parametrize(("site", "may"), [("Dead Marshes", True), ("Moria:tapped", True), ("Barad-dûr", False)])
def test_snaga_hai_are_won_away_wherever_they_could_be_played(site, may):
    t = inside(Party("Gorbag", at=site), their_in_play=["Snaga-hai"], their_minion=True)
    assert bool(t.offered("influence", on="Snaga-hai")) == may


@pytest.mark.ruling("meccg-card-284")
def test_the_woses_are_no_men():
    t = table(in_play=["Woses of the Eryn Vorn"], minion=True, phase="organization")
    assert FACES[t["Woses of the Eryn Vorn"].code].facts.races == ("Wose",)


def test_a_faction_that_the_heroes_have_is_not_played_for_sauron():
    assert not courting("Easterlings", "Lagduf", their_in_play=["Easterlings"]).can_play("Easterlings")


@pytest.mark.parametrize("faction", LED)
def test_a_leader_takes_command_and_loses_the_faction_when_he_moves(faction):
    t = courting(faction, "Gorbag").play(faction).roll(12).do("accept")
    assert (t[faction].host, t[FACTIONS[faction][0]].status) == (t["Gorbag"].id, "untapped")
    assert (points(t), t.company("Gorbag").extra_item) == (FACTIONS[faction][3], False)
    assert table(Party(f"Gorbag + {faction}", at="Barad-dûr", to="Minas Morgul")).where(faction) == "discard"


def test_a_leader_may_leave_the_faction_free_and_it_then_stays_when_he_moves():
    t = courting("Uruk-hai", "Lieutenant of Morgul").play("Uruk-hai").roll(12).decline()
    assert (t["Uruk-hai"].host, t["Cirith Ungol"].status) == (NOTHING, "tapped")
    assert table(Party("Gorbag", at="Barad-dûr", to="Minas Morgul"), in_play=["Uruk-hai"]).where("Uruk-hai") == "play"


@pytest.mark.parametrize(("faction", "roll"), [("Orcs of Moria", 12), ("Uruk-hai", 2)])
def test_no_command_is_offered_of_another_faction_nor_after_a_failure(faction, roll):
    assert courting(faction, "Gorbag").play(faction).roll(roll).prompt == "act"


def test_the_faction_stays_while_others_move_and_goes_when_its_leader_leaves_play():
    parties = Party("Lagduf", at="Barad-dûr", to="Minas Morgul"), Party("Gorbag + Uruk-hai", at="Barad-dûr")
    assert table(*parties).until("gate").where("Uruk-hai") == "play"
    t = table(Party("Orc Captain + Uruk-hai", "Lagduf", at="Barad-dûr"), phase="organization")
    assert t.do("dismiss", "Orc Captain").where("Uruk-hai") == "discard"


@pytest.mark.parametrize(("first", "second", "worth"), [(LED[:3], LED[3:], 7), (LED, [], 7), (LED[:2], LED[2:], 5)])
def test_three_factions_under_one_leader_are_worth_two_more_points(first, second, worth):
    leaders = " + ".join(["Gorbag", *first]), " + ".join(["Shagrat", *second])
    assert points(table(*[Party(leader, at="Barad-dûr") for leader in leaders], phase="organization")) == worth
