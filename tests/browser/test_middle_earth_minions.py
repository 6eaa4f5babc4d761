"""A Ringwraith player's positions, shown through a stand-in socket."""

import pytest
from playwright.sync_api import expect

from tests.browser.wizard import Wizard
from tests.kit.meccg import Party, code_of, table

pytestmark = pytest.mark.slow


@pytest.fixture
def wraith(new_player):
    wraith = new_player(kind=Wizard)
    wraith.stand_in()
    return wraith


def test_a_place_has_one_marker_which_is_the_seats_own_site(wraith):
    rivals = [Party("Beorn", at="Moria")]
    t = table(Party("Gorbag", at="Dol Guldur"), rivals=rivals, phase="organization", sites=["Moria"])
    wraith.show(t.game)
    chart = wraith.page.get_by_role("region", name="Map")
    expect(chart.locator("[data-thing^='site:']")).to_have_count(2)
    expect(chart.locator(f"[data-thing='site:{code_of('Dol Guldur', minion=True)}']")).to_contain_text("Darkhaven")
    expect(wraith.button("Overt")).to_have_count(1)
    chart.locator(f"[data-thing='site:{code_of('Moria', minion=True)}']").click()
    assert [wraith.last_choice()] == t.offered("move", "Moria")


def test_a_company_is_attacked_and_its_defenders_are_paired_by_clicks(wraith):
    rivals = [Party("Beorn", "Gimli", at="Dimrill Dale")]
    t = table(Party("Gorbag", "Lagduf", at="Dimrill Dale"), rivals=rivals, phase="site", luck=12)
    t.enter().fight("Gorbag").until("clash")
    (attack,) = t.offered("choose")
    wraith.show(t.game)
    wraith.button("Attack Company 1 (Beorn)").click()
    assert wraith.last_choice() == attack

    (pairing,) = t.take(attack).until("pair").offered("face", "Gimli", on="Gorbag")
    wraith.show(t.game)
    wraith.card(t["Gimli"].id).click()
    wraith.card(t["Gorbag"].id).click()
    assert wraith.last_choice() == pairing

    wraith.show(t.take(pairing).game)  # the last two pair off by themselves
    expect(wraith.page.get_by_role("region", name="Company against company").get_by_role("listitem")).to_have_count(2)
    expect(wraith.page.locator("[data-strike]")).to_have_count(4)
