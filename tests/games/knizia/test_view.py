import json

import pytest

from tests.games.knizia.scenes import (
    acting,
    facing,
)
from tests.kit.knizia import hobbit, table


def hands_seen(t, seat):
    return [[card["code"] for card in h["hand"]] for h in t.game.view(seat)["table"]["hobbits"]]


def test_closed_hands_show_only_their_backs():
    t = acting(frodo=hobbit("gimli"), sam=hobbit("grey-hiding", "belt"))
    assert hands_seen(t, 0) == [["gimli"], [None, None]]
    assert [card["back"] for card in t.game.view(0)["table"]["hobbits"][1]["hand"]] == ["hobbit", "lothlorien"]
    assert "gimli" not in json.dumps(t.game.view(1))


@pytest.mark.parametrize(("open_hands", "seen"), [(False, [None, None]), (True, ["grey-hiding", "white-wild"])])
def test_cards_drawn_are_seen_by_others_only_with_open_hands(open_hands, seen):
    t = acting(open_hands=open_hands, deck=["grey-hiding", "white-wild"]).choose("draw")
    assert (hands_seen(t, 0)[0], hands_seen(t, 1)[0]) == (["grey-hiding", "white-wild"], seen)
    assert "grey-hiding" not in json.dumps(t.game.view(1)["log"])


@pytest.mark.parametrize("open_hands", [False, True])
def test_a_havens_deal_follows_the_option_and_its_leftovers_stay_unseen(open_hands):
    t = table("rivendell", open_hands=open_hands)
    assert hands_seen(t, 0)[1] == (t.sam.hand if open_hands else [None] * 4)
    assert not [code for code in t.gone if f'"code": "{code}"' in json.dumps(t.game.view(0)["table"])]


def test_a_card_passed_is_known_to_the_two_players_alone():
    t = table("rivendell", players=3, frodo=hobbit("grey-hiding")).choose("grey-hiding")
    assert [hands_seen(t, seat)[1][-1] for seat in range(3)] == ["grey-hiding", "grey-hiding", None]
    assert "grey-hiding" in json.dumps(t.game.view(1)["log"])
    assert "grey-hiding" not in json.dumps(t.game.view(2))


def test_a_card_won_on_the_board_is_public():
    t = table(tiles=["hiding"]).turn_tile().proceed()
    assert (hands_seen(t, 1)[0], t.game.view(1)["table"]["features"]) == (["book"], ["pipe"])


def test_a_card_offered_in_vain_stays_known():
    t = facing("moria", 1, frodo=hobbit("grey-friendship", "bow"), sam=hobbit("sting")).pay("grey-friendship").refuse()
    assert hands_seen(t, 1)[0] == ["grey-friendship", None]


def test_open_hands_show_neither_the_deck_nor_the_tiles_nor_anothers_options():
    view = acting(open_hands=True, frodo=hobbit("gimli")).game.view(1)
    assert (view["table"]["deck"], view["table"]["tiles"], view["table"]["next_tiles"]) == (60, 22, [])
    assert view["decision"]["options"] == []
