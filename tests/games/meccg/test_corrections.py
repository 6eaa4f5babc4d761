import pytest

from tests.kit.correcting import correct, offered_verbs
from tests.kit.meccg import Party, table
from westmarch import WestmarchError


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
