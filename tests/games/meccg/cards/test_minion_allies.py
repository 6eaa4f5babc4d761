import pytest
from msgspec.structs import replace

from tests.kit.meccg import Party, invent, table
from tests.kit.meccg.courting import inside, playable
from tests.kit.meccg.props import code_of
from westmarch.games.meccg.catalogue.places import Keying
from westmarch.games.meccg.rules.alignment import is_overt
from westmarch.games.meccg.rules.faces import FACES, Face
from westmarch.games.meccg.vocabulary import attacker_chooses, attacks, manifestation_of

BATS, CROWS, LORD = "Great Bats", "Regiment of Black Crows", "Great Lord of Goblin-gate"
CHILD = "Last Child of Ungoliant"
ALLIES = [BATS, CROWS, LORD, CHILD, "Stinker", "War-wolf"]
ANYWHERE = Keying(
    region_types=(("wilderness", 1), ("shadow-land", 1), ("dark-domain", 1)), site_types=("ruins-and-lairs",)
)


def beast(name, *paragraphs, **facts):
    return invent(
        name, "hazard", "creature", *paragraphs, races=("Animal",), strikes=1, prowess=9, keying=ANYWHERE, **facts
    )


BOAR = beast("Wild Boar")
STALKER = beast("Choosy Stalker", attacker_chooses())
HARRIER = beast("Harrier", attacks(times=2, en="Twice.", fr="Deux fois."))
SPIDER = beast("Mother of Spiders", manifestation_of("Shelob"), unique=True)
HEROES_RING = code_of("The One Ring")


@pytest.fixture
def saurons_ring(monkeypatch):
    """The minion version is in no Challenge Deck, and other tests must not meet it by its title."""
    facts = replace(FACES[HEROES_RING].facts, id="test/ring", alignment="minion")
    monkeypatch.setitem(FACES, facts.id, Face(facts))
    return facts.id


def attacked(creature, *characters, key="wilderness"):
    return table(Party(*characters, at="Dol Guldur", to="Dimrill Dale"), hazards=[creature]).play(creature, choice=key)


@pytest.mark.parametrize(
    ("site", "allies"),
    [
        ("Goblin-gate", [BATS, LORD, "Stinker"]),
        ("Goblin-gate:tapped", [BATS]),
        ("Moria", [BATS, "Stinker"]),
        ("Shelob's Lair", [BATS, CHILD]),
        ("Isengard:tapped", [CROWS]),
        ("Barad-dûr", []),
    ],
)
def test_each_ally_has_its_sites_and_the_wolf_none_that_has_lost_its_attacks(site, allies):
    assert playable(inside(Party("Gorbag", at=site), hand=ALLIES)) == set(allies)


@pytest.mark.parametrize(
    ("site", "may"),
    [("Weathertop:tapped", True), ("Sarn Goriwing", True), ("Dimrill Dale", False), ("Dead Marshes", False)],
)
def test_a_war_wolf_is_found_among_wolves_in_ruins_or_orcs_in_a_shadow_hold(site, may):
    guards = ["Gorbag", "Lagduf", "Radbug"]
    t = table(Party(*guards, "Ufthak", at=site), phase="site", hand=["War-wolf"], luck=12).enter().fight(*guards)
    assert (t.moment, t.can_play("War-wolf")) == ("site", may)


@pytest.mark.parametrize(("mode", "may"), [("", True), (" + Fell Rider", False)])
def test_no_war_wolf_joins_a_fell_rider(mode, may):
    t = table(Party(f"Dwar the Ringwraith{mode}", at="Weathertop"), phase="site", hand=["War-wolf"]).enter()
    t.until("strike").do("stay-untapped").roll(12)
    assert (t.moment, t.can_play("War-wolf")) == ("site", may)


@pytest.mark.ruling("meccg-rule-191")
def test_four_of_them_make_a_company_overt():
    overt = []
    for ally in ALLIES:
        t = table(Party(f"Eradan + {ally}", at="Moria"), Party("Hador", at="Moria"), phase="organization")
        overt += [(ally, name) for name in ("Eradan", "Hador") if is_overt(t.state, t.company(name))]
    assert overt == [(ally, "Eradan") for ally in (BATS, CROWS, LORD, CHILD)]


@pytest.mark.parametrize(("ally", "site"), [(BATS, "Moria"), (CROWS, "Isengard")])
def test_a_company_has_one_flock_of_each_kind(ally, site):
    assert not inside(Party(f"Gorbag + {ally}", "Lagduf", at=site), hand=[ally]).can_play(ally)
    t = inside(Party("Gorbag", at=site), Party(f"Lagduf + {ally}", at="Dol Guldur"), hand=[ally])
    assert t.names(t.play(ally)["Gorbag"].attached) == [ally]


@pytest.mark.ruling("meccg-card-111")
@pytest.mark.ruling("meccg-card-206")
@pytest.mark.parametrize("ally", [BATS, CROWS])
def test_a_flock_takes_no_strike_but_supports_and_goes_when_its_master_is_wounded(ally):
    t = attacked(BOAR, f"Eradan + {ally}", "Hador").until("assign")
    assert not t.offered("pick", ally)
    t.pick("Eradan").until("strike").do("support", ally).roll(2, 2)
    assert (t.logged("strike")[0]["result"], t.where(ally)) == (7, "discard")
    assert attacked(BOAR, f"Eradan + {ally}", "Hador").fight("Hador", rolls=[2, 2]).where(ally) == "play"


def test_bats_give_the_choice_of_defenders_back():
    t = attacked(STALKER, f"Eradan + {BATS}", "Hador").use(BATS).until("assign")
    assert (t.seat, t[BATS].status, len(t.offered("pick"))) == (0, "tapped", 2)
    assert not attacked(BOAR, f"Eradan + {BATS}").can_use(BATS)


@pytest.mark.parametrize("creature", [BOAR, HARRIER])
def test_crows_send_a_creature_back_to_its_players_hand(creature):
    t = attacked(creature, f"Eradan + {CROWS}").use(CROWS)
    assert (t.state.attack, t.pile("hand", 1), t[CROWS].status) == (None, [creature], "tapped")


def test_the_creature_that_crows_drive_off_is_hidden_again():
    t = attacked(BOAR, f"Eradan + {CROWS}").use(CROWS)
    twin = t.game.resample(0, 1)
    assert twin.view(0) == t.game.view(0)


def test_crows_stop_nothing_keyed_to_a_site_nor_an_automatic_attack():
    assert not attacked(BOAR, f"Eradan + {CROWS}", key="ruins-and-lairs").can_use(CROWS)
    assert not table(Party(f"Eradan + {CROWS}", at="Isengard"), phase="site").enter().can_use(CROWS)


@pytest.mark.parametrize("ally", [BATS, CROWS, LORD, "Stinker"])
def test_they_do_nothing_for_another_company(ally):
    parties = Party("Eradan", at="Dol Guldur", to="Dimrill Dale"), Party(f"Gorbag + {ally}", at="Dol Guldur")
    assert not table(*parties, hazards=[STALKER]).choose("Eradan").play(STALKER, choice="wilderness").can_use(ally)


def test_the_great_lord_rouses_the_orcs_of_his_company_for_one_attack():
    t = attacked(BOAR, f"Gorbag + {LORD}", "Tûma").use(LORD)
    assert [t.stat("prowess", name) for name in ("Gorbag", LORD, "Tûma")] == [8, 7, 6]
    t.fight("Gorbag", rolls=[7])
    assert (t.stat("prowess", "Gorbag"), t[LORD].status) == (6, "tapped")
    assert not attacked(BOAR, f"Gorbag + {LORD}", "Tûma").until("assign").pick("Tûma").until("strike").can_use(LORD)


def test_the_great_lord_is_no_help_against_strikes_that_are_no_attack():
    route = ["Wold & Foothills", "Redhorn Gate", "Hollin"]
    t = table(Party(f"Gorbag + {LORD}", at="Lórien", to="Ost-in-Edhil"), route=route, hazards=["Cruel Caradhras"])
    t.play("Cruel Caradhras").choose("Gorbag").until("strike")
    assert (t.moment, t.can_use(LORD)) == ("strike", False)


def test_the_great_lord_rouses_his_orcs_when_they_attack_a_company():
    t = inside(Party(f"Gorbag + {LORD}", at="Moria"), rivals=[Party("Beorn", at="Moria")])
    assert not t.can_use(LORD)
    t.until("clash").choose("Beorn").until("pair").do("face", "Beorn", on="Gorbag").until("striking").use(LORD)
    assert t.stat("prowess", "Gorbag") == 8


@pytest.mark.ruling("meccg-card-112")
def test_the_great_lord_is_unique():
    t = inside(Party("Gorbag", at="Goblin-gate"), rivals=[Party(f"Shagrat + {LORD}", at="Moria")], hand=[LORD])
    assert not t.can_play(LORD)


def watched_by_the_child(traveller, to, **rest):
    parties = Party(traveller, at="Minas Morgul", to=to), Party(f"Gorbag + {CHILD}", at="Shelob's Lair")
    return table(*parties, **rest).choose("Eradan")


@pytest.mark.parametrize(
    ("to", "may"), [("Barad-dûr", True), ("Henneth Annûn", True), ("Cirith Ungol", True), ("Cirith Gorgor", False)]
)
def test_the_last_child_cancels_a_creature_on_any_company_bound_for_her_haunts(to, may):
    t = watched_by_the_child("Eradan", to, hazards=[BOAR]).play(BOAR)
    assert t.can_use(CHILD) == may
    if may:
        assert (t.use(CHILD, mode=1).state.attack, t[CHILD].status) == (None, "tapped")


def test_the_last_child_discards_a_hazard_from_such_a_company():
    lured = "Eradan + Lure of Nature + War-wolf"
    t = watched_by_the_child(lured, "Barad-dûr")
    assert len(t.offered("use", CHILD)) == 1
    assert t.use(CHILD).where("Lure of Nature") == "discard"
    assert not watched_by_the_child(lured, "Cirith Gorgor").can_use(CHILD)
    assert not watched_by_the_child(lured, None).can_use(CHILD)


@pytest.mark.parametrize(("to", "fate"), [("Barad-dûr", "play"), ("Cirith Gorgor", "discard")])
def test_the_last_child_keeps_to_her_haunts(to, fate):
    assert table(Party(f"Gorbag + {CHILD}", at="Minas Morgul", to=to)).where(CHILD) == fate


def test_the_last_child_goes_back_to_hand_before_shelob_attacks():
    t = watched_by_the_child("Eradan", "Barad-dûr", hazards=[SPIDER]).play(SPIDER)
    assert (t.moment, t.where(CHILD)) == ("attack", "hand")


def test_stinker_hides_a_small_company_from_an_attack_keyed_to_the_wild():
    assert attacked(BOAR, "Eradan + Stinker", "Hador").use("Stinker").state.attack is None
    assert not attacked(BOAR, "Eradan + Stinker", "Hador", "Layos").can_use("Stinker")
    assert not attacked(BOAR, "Eradan + Stinker", key="ruins-and-lairs").can_use("Stinker")


def test_stinker_may_vanish_with_the_one_ring_but_not_at_a_darkhaven(saurons_ring):
    t = table(Party("Eradan + Stinker", f"Hador + {saurons_ring}", at="Moria"), phase="long-event")
    assert t.use("Stinker").pile("discard") == ["The One Ring", "Stinker"]
    assert not table(Party(f"Eradan + Stinker + {saurons_ring}", at="Dol Guldur"), phase="long-event").can_use(
        "Stinker"
    )


@pytest.mark.ruling("meccg-rule-273")
def test_neither_stinker_nor_gollum_takes_the_other_sides_ring(saurons_ring):
    assert not table(Party(f"Eradan + Stinker + {HEROES_RING}", at="Moria"), phase="long-event").can_use("Stinker")
    assert not table(Party(f"Gimli + Gollum + {saurons_ring}", at="Moria"), phase="long-event").can_use("Gollum")


def test_stinker_and_gollum_keep_each_other_out():
    assert not inside(Party("Eradan", at="Moria"), rivals=[Party("Gimli + Gollum")], hand=["Stinker"]).can_play(
        "Stinker"
    )
    t = inside(Party("Gimli", at="Moria"), rivals=[Party("Eradan + Stinker", at="Dol Guldur")], hand=["Gollum"])
    assert not t.can_play("Gollum")
