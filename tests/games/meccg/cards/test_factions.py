import pytest

from tests.kit.meccg import Party, table

# One of each race, with no bonus toward a faction, and his direct influence.
ENVOYS = {
    "Dúnadan": ("Bergil", 0),
    "Man": ("Peath", 1),
    "Elf": ("Annalena", 0),
    "Dwarf": ("Óin", 0),
    "Hobbit": ("Sam Gamgee", 0),
    "Wizard": ("Saruman", 10),
}
FACTIONS = [
    ("Beornings", "Beorn's House", 7, 2, {"Man": 1}),
    ("Blue Mountain Dwarves", "Blue Mountain Dwarf-hold", 9, 3, {"Elf": -2, "Dwarf": 2}),
    ("Easterlings", "Easterling Camp", 9, 4, {"Dúnadan": -2}),
    ("Iron Hill Dwarves", "Iron Hill Dwarf-hold", 8, 4, {"Elf": -2, "Dwarf": 2}),
    ("Knights of Dol Amroth", "Dol Amroth", 8, 3, {"Dúnadan": 1}),
    ("Men of Anfalas", "Lond Galen", 8, 2, {"Dúnadan": 1}),
    ("Men of Anórien", "Minas Tirith", 7, 2, {"Dúnadan": 1}),
    ("Men of Dale", "Dale", 7, 2, {"Man": 2, "Dwarf": 1}),
    ("Men of Dorwinion", "Shrel-Kain", 6, 3, {"Man": 1}),
    ("Men of Lebennin", "Pelargir", 7, 2, {"Dúnadan": 1}),
    ("Rangers of Ithilien", "Henneth Annûn", 7, 3, {"Dúnadan": 1}),
    ("Rangers of the North", "Bree", 9, 3, {"Dúnadan": 1}),
    ("Riders of Rohan", "Edoras", 9, 3, {"Hobbit": 1, "Dúnadan": 1}),
    ("Tower Guard of Minas Tirith", "Minas Tirith", 7, 2, {"Dúnadan": 1}),
    ("Wain-easterlings", "Easterling Camp", 8, 3, {"Wizard": -5, "Dúnadan": -2}),
    ("Wood-elves", "Thranduil's Halls", 8, 3, {"Man": -1, "Elf": 1, "Dwarf": -2}),
]


def courting(faction, site, *envoys, **rest):
    return table(Party(*envoys, at=site), phase="site", hand=[faction], **rest).enter()


@pytest.mark.parametrize(("faction", "site", "number", "points", "modifications"), FACTIONS)
def test_a_faction_has_its_site_its_number_its_modifications_and_its_points(
    faction, site, number, points, modifications
):
    for race, (envoy, influence) in ENVOYS.items():
        if race in modifications or race == "Hobbit":
            t = courting(faction, site, envoy).play(faction).roll(12)
            line = t.logged("influence-check")[0]
            assert (line["result"], line["against"]) == (12 + influence + modifications.get(race, 0), number)
            assert t.view().players[0].score.points["faction"] == points


def test_no_faction_is_played_away_from_its_site():
    t = table(Party("Beorn", at="Bag End"), phase="site", hand=[faction for faction, *_ in FACTIONS]).enter()
    assert not t.offered("play")


@pytest.mark.parametrize(("roll", "fate", "site"), [(7, "discard", "untapped"), (8, "play", "tapped")])
def test_the_check_must_exceed_the_number_and_only_success_taps_the_site(roll, fate, site):
    t = courting("Beornings", "Beorn's House", "Óin").play("Beornings").roll(roll)
    assert (t.where("Beornings"), t["Beorn's House"].status, t["Óin"].status) == (fate, site, "tapped")


def test_a_faction_is_unique():
    assert not courting("Beornings", "Beorn's House", "Óin", their_in_play=["Beornings"]).can_play("Beornings")


@pytest.mark.ruling("meccg-rule-227")
@pytest.mark.parametrize(("envoy", "result"), [("Peath", 9), ("Ioreth", 8)])
def test_a_dunadan_is_no_man(envoy, result):
    t = courting("Beornings", "Beorn's House", envoy).play("Beornings").roll(7)
    assert t.logged("influence-check")[0]["result"] == result
