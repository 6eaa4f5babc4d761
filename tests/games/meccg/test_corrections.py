import pytest

from tests.kit.correcting import correct, offered_verbs
from tests.kit.meccg import Party, table
from westmarch import WestmarchError
from westmarch.kernel.records import NOTHING


def test_the_hazard_limit_can_be_raised():
    t = table(Party("Aragorn II", to="Bree"))
    correct(t, "hazard-limit", card=t.state.company, amount=2, by=1)
    assert t.hazard_limit == 4


def test_a_character_who_leaves_play_takes_his_items_and_frees_his_followers():
    t = table(Party("Aragorn II + Orcrist", "Sam Gamgee > Aragorn II"), phase="organization")
    correct(t, "move", card=t["Aragorn II"].id, detail="removed")
    assert (t.where("Aragorn II"), t.where("Orcrist")) == ("removed", "discard")
    assert t["Sam Gamgee"].adrift


def test_an_eliminated_character_can_rejoin_a_company():
    t = table(Party("Sam Gamgee"), removed=["Aragorn II"], phase="organization")
    company = t["Sam Gamgee"].company
    correct(t, "move", card=t.state.players[0].removed[0], detail=f"company:{company}")
    assert t["Aragorn II"].company == company


def test_a_card_discarded_from_hand_is_neither_named_nor_shown_to_the_opponent():
    t = table(Party("Sam Gamgee"), hand=["Aragorn II"], phase="organization")
    card = t.state.players[0].hand[0]
    assert "a hidden card" in correct(t, "move", card=card, detail="discard")
    assert t.state.codes[card] not in str(t.game.view(1))
    with pytest.raises(WestmarchError, match="not one that the table offers"):
        correct(t, "move", card=card, detail="hand", by=1)


def test_no_card_moves_during_a_chain_of_effects():
    t = table(Party("Aragorn II:tapped", to="Bree"), hazards=["Doors of Night"])
    t.play("Doors of Night", hold=True)
    assert t.responding
    assert offered_verbs(t) == {"hazard-limit", "untap"}
    with pytest.raises(WestmarchError, match="outside any attack, check or chain"):
        correct(t, "move", card=t["Aragorn II"].id, detail="discard")


def sites_offered(t, character, seat=0):
    ways = [way for thing in t.game.rules.corrections.menu(t.game, seat) for _, way in thing.ways]
    sites = [way.detail for way in ways if (way.verb, way.card) == ("relocate", t[character].company)]
    return {t.names([int(site)])[0]: site for site in sites}


def put_at(t, character, site):
    return correct(t, "relocate", card=t[character].company, detail=sites_offered(t, character)[site])


def test_a_company_is_put_at_another_site_and_can_come_back_to_a_discarded_one():
    t = table(Party("Aragorn II", at="Bree"), sites=["Minas Tirith"], phase="organization")
    t["Bree"].status = "tapped"
    assert "company is now at" in put_at(t, "Aragorn II", "Minas Tirith")
    assert (t.names([t.company("Aragorn II").site]), t.where("Bree")) == (["Minas Tirith"], "used_sites")
    put_at(t, "Aragorn II", "Bree")
    assert (t["Bree"].status, t.where("Minas Tirith")) == ("untapped", "sites")


@pytest.mark.parametrize("site", ["Bree", "Minas Tirith"])
def test_a_company_put_at_a_site_gives_up_its_journey(site):
    t = table(Party("Aragorn II"), sites=["Bree", "Minas Tirith"], phase="organization")
    t.do("move", "Bree", hold=True)
    put_at(t, "Aragorn II", site)
    assert (t.names([t.company("Aragorn II").site]), t.company("Aragorn II").destination) == ([site], NOTHING)


def test_no_site_is_offered_to_the_opponent_nor_for_the_company_whose_phase_it_is():
    t = table(Party("Aragorn II"), sites=["Bree"], phase="organization")
    assert "Bree" in sites_offered(t, "Aragorn II")
    assert not sites_offered(t, "Aragorn II", seat=1)
    assert not sites_offered(table(Party("Aragorn II", to="Bree"), sites=["Minas Tirith"]), "Aragorn II")
