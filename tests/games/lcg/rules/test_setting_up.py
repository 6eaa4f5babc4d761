import pytest

import westmarch
from tests.kit.lcg import Table, table


def opening(seed=1, decks=("core-leadership", "core-spirit")):
    return Table(westmarch.new_game("lcg", seed=seed, scenario="passage-through-mirkwood", decks=list(decks)))


@pytest.mark.ruling("lcg-rb-11")
def test_heroes_start_in_play_and_their_threat_costs_set_the_dial():
    t = opening()
    assert set(t.you.characters) == {"Aragorn", "Théodred", "Glóin"}
    assert [player.threat for player in t.players] == [12 + 8 + 9, 9 + 7 + 8]
    assert (t["Aragorn"].resources, t["Aragorn"].exhausted, t.state.first_player) == (0, False, 0)


@pytest.mark.ruling("lcg-rb-11")
def test_each_deck_is_shuffled_apart_without_heroes_or_quest_cards():
    t, other = opening(seed=1), opening(seed=2)
    for deck, same_cards in (
        (t.encounter.deck, other.encounter.deck),
        (t.you.hand + t.you.deck, other.you.hand + other.you.deck),
    ):
        assert deck != same_cards
        assert sorted(deck) == sorted(same_cards)
        assert not {t[name].type for name in deck} & {"Hero", "Quest"}


@pytest.mark.ruling("lcg-rb-12")
def test_each_player_draws_six_cards_and_may_keep_them():
    t = opening()
    hand = t.you.hand
    assert [len(player.hand) for player in t.players] == [6, 6]
    t.choose("keep")
    assert (t.you.hand, t.prompt, t.seat) == (hand, "mulligan", 1)


@pytest.mark.ruling("lcg-rb-12")
def test_a_mulligan_draws_six_new_cards_that_must_be_kept():
    t = opening()
    hand, deck = t.you.hand, t.you.deck
    t.choose("mulligan")
    assert len(t.you.hand) == 6
    assert t.you.hand not in (hand, deck[:6])
    assert sorted(t.you.hand + t.you.deck) == sorted(hand + deck)
    assert (t.prompt, t.seat) == ("mulligan", 1)
    t.choose("keep")
    assert t.prompt != "mulligan"


@pytest.mark.ruling("lcg-rb-03", "lcg-rb-13")
def test_the_first_quest_card_is_set_up_after_the_mulligans_and_then_round_one_begins():
    t = opening()
    assert t.staging == []
    t.choose("keep", "keep")
    assert (t.quest.name, t.quest.quest_points) == ("Flies and Spiders", 8)
    assert t.staging == ["Forest Spider", "Old Forest Road"]
    assert (t.state.round, t["Aragorn"].resources, len(t.you.hand)) == (1, 1, 7)


@pytest.mark.ruling("lcg-rb-48")
def test_keywords_act_during_the_set_up_too():
    t = table(quest="To the River...", encounter=["Endless Caverns", "Hill Troll"], threat=20, at="setup")
    assert (t.staging, t.you.threat) == (["Endless Caverns", "Hill Troll"], 21)
