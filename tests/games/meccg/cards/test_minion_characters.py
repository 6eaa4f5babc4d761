import pytest

from tests.kit.meccg import Party, invent, table
from tests.kit.meccg.props import code_of
from westmarch.games.meccg import catalogue
from westmarch.games.meccg.catalogue.places import Keying
from westmarch.games.meccg.rules import alignment, stats
from westmarch.games.meccg.rules.faces import FACES, Face
from westmarch.games.meccg.vocabulary import event, manifestation_of

WILD = Keying(region_types=(("wilderness", 1),))
HIS_DOUBLE = manifestation_of("Mouth of Sauron")
EMISSARY = invent(
    "Emissary", "hazard", "creature", HIS_DOUBLE, races=("Man",), strikes=1, prowess=13, keying=WILD, unique=True
)
EMBASSY = invent(
    "Embassy", "hazard", "short-event", event("hazard", en="Nothing.", fr="Rien."), HIS_DOUBLE, unique=True
)
AXES = invent("Axes in the Hills", "hazard", "creature", races=("Dwarf",), strikes=1, prowess=8, keying=WILD)
TROLLS = {"Bûrat": '"Bert" (Bûrat)', "Tûma": '"Tom" (Tûma)', "Wûluag": '"William" (Wûluag)'}


def at_home(*characters, at="Minas Morgul", **rest):
    return table(Party(*characters, at=at), phase="organization", **rest)


def abroad(*characters, hazard, **rest):
    return table(Party(*characters, at="Dol Guldur", to="Dimrill Dale"), hazards=[hazard], **rest)


def face(title):
    """Of a minion card, playable or not."""
    facts = next(f for f in catalogue.all_cards().values() if (f.name, f.alignment) == (title, "minion"))
    return FACES.get(facts.id) or Face(facts)


@pytest.mark.parametrize(
    ("character", "bonus", "suited", "others"),
    [
        ("Asternak", 2, ["Variags of Khand"], ["Haradrim", "Snaga-hai", "Mîonid"]),
        ("Mîonid", 2, ["Variags of Khand"], ["Easterlings"]),
        ("Jerrek", 1, ["Haradrim", "Southrons"], ["Easterlings"]),
        ("Nevido Smôd", 2, ["Easterlings", "Wain-easterlings"], ["Balchoth"]),
        ("Tros Hesnef", 1, ["Easterlings", "Wain-easterlings"], ["Balchoth"]),
        ("Perchen", 3, ["Dunlendings"], ["Balchoth"]),
        ("Layos", 2, ["Men of Dorwinion"], ["Balchoth"]),
        ("Odoacer", 3, ["Woodmen"], ["Balchoth"]),
        ("Horseman in the Night", 1, ["Balchoth", "Snaga-hai"], ["Luitprand"]),
        ("The Mouth", 2, ["Balchoth", "Snaga-hai"], ["Luitprand"]),
        ("Gorbag", 3, ["Lagduf", "Sly Southerner", "Snaga-hai"], ["Tûma", "Black Trolls", "Luitprand"]),
        ("Orc Captain", 3, ["Lagduf", "Snaga-hai"], ["Tûma", "Balchoth"]),
        ("Shagrat", 4, ["Lagduf", "Snaga-hai"], ["Tûma", "Balchoth"]),
        ("Lieutenant of Morgul", 3, ["Lagduf", "Snaga-hai", "Tûma", "Black Trolls"], ["Luitprand", "Balchoth"]),
    ],
)
def test_some_have_more_influence_toward_some_cards(character, bonus, suited, others):
    t = at_home(character)
    usual = t.stat("free_influence", character)
    found = [stats.free_influence(t.state, t[character].id, face(title)) - usual for title in suited + others]
    assert found == [bonus] * len(suited) + [0] * len(others)


def test_two_dunedain_use_magic():
    t = at_home("Ciryaher", "Hador", "Eradan")
    magics = [alignment.magic_of(t.state, member) for member in t.company("Hador").members]
    assert magics == [("shadow-magic",), ("sorcery",), ()]


def test_each_orc_and_troll_is_routed_on_his_own_numbers():
    routed = {
        (9,): ["Gorbag", "Shagrat", "Ill-favoured Fellow", "Sly Southerner", "Lieutenant of Morgul"],
        (8,): ["Grishnákh", "Lagduf", "Lugdush", "Muzgash", "Orc Captain", "Orc Veteran", "Radbug", "Ufthak", *TROLLS],
        (7, 8): ["Orc Brawler", "Orc Tracker"],
        (): ["Dôgrib", "Eradan", "Luitprand", "Ostisen"],
    }
    for results, names in routed.items():
        assert {FACES[code_of(name)].discarded_on for name in names} == {results}


@pytest.mark.parametrize(("roll", "fate"), [(6, "play"), (7, "discard"), (8, "discard"), (9, "removed")])
def test_a_brawler_runs_on_seven_or_eight(roll, fate):
    t = abroad("Orc Brawler", "Gorbag", hazard=AXES).play(AXES).fight("Orc Brawler", rolls=[2, roll])
    assert t.where("Orc Brawler") == fate


@pytest.mark.ruling("meccg-card-235")
def test_the_sly_southerner_has_two_mind():
    assert at_home("Sly Southerner").stat("mind", "Sly Southerner") == 2


@pytest.mark.parametrize(("site", "size"), [("Minas Morgul", 9), ("Dol Guldur", 8)])
def test_the_lieutenant_adds_a_card_to_the_hand_at_minas_morgul(site, size):
    s = at_home("Lieutenant of Morgul", at=site).state
    assert (stats.hand_size(s, 0), stats.hand_size(s, 1)) == (size, 8)


def test_the_mouth_shuffles_back_a_resource_or_a_character_in_the_organization_phase():
    t = at_home("The Mouth", discard=["Gorbag", "War-wolf", "Wargs"]).use("The Mouth")
    assert [bool(t.offered("pick", name)) for name in ("Gorbag", "War-wolf", "Wargs")] == [True, True, False]
    assert (t.pick("Gorbag").where("Gorbag"), t["The Mouth"].status) == ("deck", "tapped")
    assert not at_home("The Mouth", discard=["Wargs"]).can_use("The Mouth")
    assert not at_home("The Mouth", discard=["Gorbag"]).until("long-event").can_use("The Mouth")


@pytest.mark.parametrize("hazard", [EMISSARY, EMBASSY])
def test_the_mouth_gives_way_to_his_hazard_at_once_and_leaves_one_item(hazard):
    t = abroad("The Mouth + Cram + Orcrist + War-wolf", "Luitprand:wounded", "Ostisen", hazard=hazard).play(hazard)
    t.do("give", "Orcrist", on="Luitprand")
    assert (t.where("The Mouth"), t["Orcrist"].host) == ("hand", t["Luitprand"].id)
    assert (t.pile("discard"), t.logged("corruption-check")) == (["Cram", "War-wolf"], [])


def test_the_mouth_stays_for_other_hazards_and_is_not_played_twice():
    assert abroad("The Mouth", hazard=AXES).play(AXES).where("The Mouth") == "play"
    t = at_home("Gorbag", hand=["The Mouth"], rivals=[Party("The Mouth", at="Barad-dûr")])
    assert not t.offered("recruit")


@pytest.mark.parametrize("troll", TROLLS)
def test_a_troll_and_his_creature_keep_each_other_out(troll):
    creatures = list(TROLLS.values())
    t = table(Party("Gimli", to="Moria"), rivals=[Party(troll, at="Dol Guldur")], hazards=creatures)
    assert [name for name in creatures if not t.can_play(name)] == [TROLLS[troll]]
    assert not at_home("Gorbag", hand=[troll], their_kills=[TROLLS[troll]]).offered("recruit")


def test_the_three_trolls_may_come_in_one_turn_but_with_nobody_else():
    t = at_home("Gorbag", hand=[*TROLLS, "Lagduf"]).do("recruit", "Tûma")
    assert not t.offered("recruit", "Lagduf")
    assert t.do("recruit", "Bûrat").do("recruit", "Wûluag").pile("hand") == ["Lagduf"]
    assert not at_home("Tûma", hand=["Bûrat", "Lagduf"]).do("recruit", "Lagduf").offered("recruit")


def test_a_troll_has_one_less_mind_in_the_company_of_another():
    t = at_home(*TROLLS)
    assert [t.stat("mind", troll) for troll in TROLLS] == [3, 3, 3]
    t = table(Party("Tûma", at="Dol Guldur"), Party("Bûrat", at="Dol Guldur"), phase="organization")
    assert t.stat("mind", "Tûma") == 4


@pytest.mark.parametrize(("hazard", "prowess"), [(AXES, [6, 7, 6]), ("Orc-lieutenant", [5, 6, 5])])
def test_the_trolls_fight_dwarves_better(hazard, prowess):
    t = abroad(*TROLLS, hazard=hazard).play(hazard)
    assert [t.stat("prowess", troll) for troll in TROLLS] == prowess


@pytest.mark.parametrize(("one", "other"), [("Bûrat", "Tûma"), ("Tûma", "Wûluag"), ("Wûluag", "Bûrat")])
def test_a_troll_untaps_another_at_his_site_but_not_back_and_forth(one, other):
    t = table(
        Party(one, "Gorbag:tapped", at="Dol Guldur"), Party(f"{other}:tapped", at="Dol Guldur"), phase="long-event"
    )
    assert not t.can_use(one, on="Gorbag")
    t.use(one, on=other)
    assert (t[one].status, t[other].status, t.can_use(other)) == ("tapped", "untapped", False)
    assert t.until("end-of-turn").can_use(other, on=one)


def test_a_troll_untaps_none_who_is_wounded_or_elsewhere():
    t = table(Party("Tûma", "Bûrat:wounded", at="Moria"), Party("Wûluag:tapped", at="Dol Guldur"), phase="organization")
    assert not t.can_use("Tûma")
