import pytest

from tests.kit.meccg import Party, table
from westmarch.games.meccg.rules.sites import region_types, site_type

SHADOW = "Deeper Shadow"
DESPAIR = "Poisonous Despair"
EARTH = "The Tormented Earth"
BALM = "Well-preserved"


def journey(*characters, to="Ettenmoors", **piles):
    return table(Party(*characters, at="Carn Dûm", to=to), **piles)


@pytest.mark.ruling("meccg-card-067")
def test_deeper_shadow_darkens_the_new_site_for_the_turn():
    t = journey("Ciryaher", hand=[SHADOW]).play(SHADOW, mode=0)
    assert t.state.checks[-1].modifier == -3
    t.roll(9).until("gate")
    assert (site_type(t.state, t["Ettenmoors"].id), t.where(SHADOW)) == ("shadow-hold", "discard")
    assert not journey("Ciryaher", to=None, hand=[SHADOW]).can_play(SHADOW)
    assert not journey("Hador", hand=[SHADOW]).can_play(SHADOW)
    assert not journey("Ciryaher", to="Bree", hand=[SHADOW]).can_play(SHADOW, mode=0)


def test_deeper_shadow_darkens_one_wilderness():
    t = journey("Ciryaher", to="Tharbad", hand=[SHADOW]).play(SHADOW, mode=1).roll(9)
    assert region_types(t.state, t.company("Ciryaher").path) == ["shadow-land", "shadow-land", "wilderness"]


@pytest.mark.ruling("meccg-card-067")
def test_deeper_shadow_undoes_a_hazard_beyond_the_lowered_limit():
    t = journey("The Witch-king + Fell Rider", hand=[SHADOW] * 2, hazards=["Wolves"]).play(SHADOW, mode=2)
    t.play("Wolves", hold=True).play(SHADOW, mode=2)
    assert (t.hazard_limit, t.state.attack, t.where("Wolves"), t.state.checks) == (0, None, "discard", ())


def tempting(victim, *others):
    rivals = [Party(victim, at="Mount Gram"), *others]
    t = table(Party("The Mouth", at="Mount Gram"), rivals=rivals, phase="site", their_hand=[DESPAIR])
    return t.enter()


def test_poisonous_despair_guards_only_the_casters_company():
    t = tempting("Dôgrib", Party("The Witch-king", at="Minas Morgul"))
    assert not t.do("influence", on="Dôgrib").can_play(DESPAIR)
    party = Party("The Witch-king", "Dôgrib", at="Dol Guldur")
    t = table(Party("The Mouth", at="Dol Guldur"), rivals=[party], phase="site", their_hand=[DESPAIR]).enter()
    t.do("influence", on="Dôgrib").play(DESPAIR).until("site")
    assert (t.where("Dôgrib"), t.state.roll) == ("play", None)


def test_a_ringwraith_guards_his_factions_from_afar():
    piles = {"their_hand": [DESPAIR], "their_in_play": ["Nûrniags"]}
    t = table(
        Party("The Mouth", at="Nûrniag Camp"), rivals=[Party("The Witch-king", at="Dol Guldur")], phase="site", **piles
    )
    t.enter().do("influence", on="Nûrniags").play(DESPAIR).until("site")
    assert (t.where("Nûrniags"), t.state.roll) == ("play", None)


def test_the_tormented_earth_cancels_at_a_price():
    t = journey("Hador", "Ciryaher", hand=[EARTH], hazards=["Wolves"]).play("Wolves")
    assert not t.can_play(EARTH, by="Ciryaher")
    t.play(EARTH, mode=0)
    assert t.state.checks[-1].modifier == -4
    assert t.roll(9).state.attack is None


def test_the_tormented_earth_weakens_once_and_never_an_automatic_attack():
    t = journey("Hador", hand=[EARTH] * 2, hazards=["Wolves"]).play("Wolves").play(EARTH, mode=1).roll(9)
    assert (t.attack, t.can_play(EARTH)) == ((3, 5, None), False)
    assert not table(Party("Hador", at="Moria"), phase="site", hand=[EARTH], rules="current").enter().can_play(EARTH)


def test_well_preserved_heals_for_a_point_of_body():
    apart = Party("Ostisen:wounded", at="Bree")
    t = table(Party("Ciryaher", "Dôgrib:wounded", at="Moria"), apart, phase="organization", hand=[BALM])
    assert not t.can_play(BALM, on="Ostisen")
    assert not t.can_play(BALM, on="Ciryaher")
    t.play(BALM)
    assert (t.state.checks[-1].modifier, t["Dôgrib"].status, t.stat("body", "Dôgrib")) == (-3, "untapped", 6)


@pytest.mark.parametrize(("site", "place"), [("Moria", "play"), ("Dol Guldur", "discard")])
def test_well_preserved_wears_off_at_a_darkhaven(site, place):
    assert table(Party(f"Dôgrib + {BALM}", at=site), phase="untap").until("organization").where(BALM) == place
