import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.rules import scoring
from westmarch.kernel.records import PASS

CATEGORIES = ("character", "item", "faction", "ally", "kill", "misc")
LAURELS = {
    points: invent(f"Laurels {points}", "resource", "permanent-event", marshalling_points=points, point_category="misc")
    for points in (1, 19, 24, 29, 39)
}
TRINKET = invent("Prized Trinket", "resource", "minor-item", marshalling_points=1, point_category="item")


def last_turn(*parties, **rest):
    return table(*parties, phase="end-of-turn", exhaustions=2, their_exhaustions=2, **rest)


def verdict(*parties, **rest):
    t = last_turn(*parties, luck=12, **rest)
    while t.result is None:
        t.take(PASS if PASS in t.options() else t.options()[0])
    return t


def is_asked_to_call(**position):
    t = table(phase="end-of-turn", **position).until("may-discard", 1).decline()
    return t.close_window().prompt == "call"


@pytest.mark.ruling("meccg-rule-121")
@pytest.mark.parametrize(
    ("length", "decks", "almost"), [("starter", 1, 19), ("short", 2, 24), ("long", 3, 29), ("campaign", 4, 39)]
)
def test_the_council_is_called_on_ones_own_points_and_decks(length, decks, almost):
    enough = [LAURELS[almost], LAURELS[1]]
    assert is_asked_to_call(length=length, exhaustions=decks)
    assert is_asked_to_call(length=length, exhaustions=decks - 1, in_play=enough)
    assert not is_asked_to_call(length=length, exhaustions=decks - 1, in_play=enough[:1])
    assert not is_asked_to_call(length=length, exhaustions=decks - 1, in_play=enough, removed=["Gandalf"])
    assert not is_asked_to_call(length=length, their_exhaustions=decks, their_in_play=enough)
    assert decks == 1 or not is_asked_to_call(length=length, exhaustions=decks - 2, in_play=enough * 2)


@pytest.mark.parametrize(("length", "decks"), [("starter", 1), ("short", 2), ("long", 3), ("campaign", 4)])
def test_the_game_ends_with_the_turn_once_both_have_run_through_their_decks(length, decks):
    t = table(phase="end-of-turn", length=length, exhaustions=decks, their_exhaustions=decks)
    t.until("may-discard", 1).decline().close_window()
    assert (t.result.winners, t.result.scores, t.state.turn) == ((), (0, 0), 3)


def test_a_player_need_not_call():
    t = table(phase="end-of-turn", exhaustions=2).until("call").decline().until("untap", 0)
    assert t.result is None


@pytest.mark.ruling("meccg-rule-117")
def test_the_opponent_has_a_last_turn_and_checks_first_and_the_caller_does_not_untap():
    t = table(Party("Beorn:tapped", "Gimli"), rivals=[Party("Háma:tapped")], phase="end-of-turn", exhaustions=2)
    t.until("call").do("accept").until("corruption-check")
    assert (t.state.turn, t.state.phase, t.seat, t["Háma"].status) == (4, "council", 1, "untapped")
    t.roll(7).choose("Gimli")
    assert (t.seat, t.offered("support-check")) == (0, [])


@pytest.mark.ruling("meccg-rule-117")
@pytest.mark.parametrize(("helped", "fate"), [(True, "play"), (False, "discard")])
def test_companions_tap_to_help_a_check_at_the_council(helped, fate):
    t = last_turn(Party("Beorn + Orcrist", "Gimli"), Party("Háma")).until("check-order").choose("Beorn")
    assert t.names([option.card for option in t.offered("support-check")]) == ["Gimli"]
    assert (t.do("support-check") if helped else t).roll(2).where("Beorn") == fate


@pytest.mark.ruling("meccg-rule-118")
def test_events_in_play_still_count_at_the_council():
    t = last_turn(Party("Beorn + Lure of Nature", "Gimli", "Óin", "Dori", events=["Fellowship"]))
    t.until("check-order").choose("Beorn").roll(2)
    assert [(line["result"], line["against"]) for line in t.logged("corruption-check")] == [(3, 2)]


@pytest.mark.ruling("meccg-rule-119")
def test_only_what_bears_on_a_check_is_played_at_the_council():
    hand = ["A Friend or Three", "Marvels Told", "Gates of Morning"]
    t = last_turn(Party("Beorn:tapped + Lure of Nature + Cram", "Balin + Foolish Words"), hand=hand)
    t.until("check-order").choose("Beorn")
    assert (t.can_play("A Friend or Three"), t.can_play("Marvels Told", on="Lure of Nature")) == (True, True)
    assert not t.can_play("Marvels Told", on="Foolish Words")
    assert not t.can_play("Gates of Morning")
    assert not t.can_use("Cram")


def test_a_character_lost_at_the_council_scores_nothing_nor_do_his_items():
    t = last_turn(Party("Beorn + Orcrist"), in_play=["Beornings"], kills=["Slayer", "Assassin"])
    assert t.until("corruption-check").roll(2).result.scores == (8, 0)


@pytest.mark.ruling("meccg-rule-112", "meccg-rule-113")
def test_points_are_doubled_where_the_opponent_has_none_but_never_kills_or_miscellany():
    t = verdict(
        Party("Beorn + Glamdring + Noble Hound"),
        rivals=[Party("Gimli")],
        in_play=["Beornings", LAURELS[1]],
        kills=["Wargs"],
    )
    assert [t.logged("scores")[0][category] for category in CATEGORIES] == [2, 4, 4, 2, 1, 1]
    assert (t.result.scores, t.result.winners) == ((14, 0), (0,))


@pytest.mark.ruling("meccg-rule-112", "meccg-rule-113")
@pytest.mark.parametrize("rival", ["Thranduil", "Gimli"])
def test_an_eliminated_character_can_bring_his_category_to_nothing(rival):
    t = verdict(Party("Beorn + Orcrist"), rivals=[Party(rival)], their_removed=["Elrond"])
    assert t.logged("scores")[0]["character"] == 4


@pytest.mark.ruling("meccg-rule-112", "meccg-rule-294")
def test_no_category_is_more_than_half_once_doubled_with_no_rounding_up():
    t = verdict(Party("Beorn + Glamdring"), rivals=[Party("Gimli + Orcrist")], in_play=["Beornings"])
    assert t.result.scores == (8, 4)
    t = verdict(Party("Thranduil + Orcrist"), rivals=[Party("Gimli + Glamdring")])
    assert t.result.scores == (6, 4)
    t = verdict(Party("Beorn + Glamdring"), rivals=[Party("Gimli + Orcrist")], in_play=["Easterlings"])
    assert t.result.scores == (8, 4)


@pytest.mark.ruling("meccg-rule-112", "meccg-rule-305")
def test_last_of_all_a_point_is_lost_for_each_scoring_unique_card_that_the_opponent_shows():
    t = verdict(
        Party("Thranduil + Orcrist", "Dori + Sword of Gondolin"),
        rivals=[Party("Gimli + Glamdring")],
        kills=['"Bert" (Bûrat)'],
        their_hand=["Orcrist", "Thranduil", "Dori", "Sword of Gondolin", '"Bert" (Bûrat)'],
    )
    shown = [card for card in t.state.players[1].hand if t.state.seen[card] == 3]
    assert (t.names(shown), t.result.scores) == (["Orcrist", "Thranduil"], (6, 4))


@pytest.mark.ruling("meccg-rule-114")
def test_special_and_minor_items_give_item_points_borne_or_stored():
    t = table(Party(f"Dori + Lesser Ring + {TRINKET}"), stored=["Palantír of Orthanc"])
    assert scoring.points(t.state, 0) == dict.fromkeys(CATEGORIES, 0) | {"item": 5}


@pytest.mark.ruling("meccg-rule-115")
def test_a_lost_wizard_costs_five_of_the_total_and_nothing_of_the_characters():
    t = verdict(Party("Thranduil + Narsil"), rivals=[Party("Gimli + Orcrist")], removed=["Gandalf"])
    assert (t.result.scores, t.result.winners) == ((1, 4), (1,))


@pytest.mark.ruling("meccg-rule-116")
def test_a_total_is_never_below_zero():
    t = verdict(Party("Beorn"), removed=["Gandalf", "Elrond"])
    assert (t.result.scores, t.result.winners) == ((0, 0), ())


@pytest.mark.ruling("meccg-rule-229", "meccg-rule-345")
def test_a_wizard_who_fails_a_check_is_eliminated_and_the_game_goes_on_with_no_other():
    wizard = "Saruman + Orcrist + Foolish Words + Promptings of Wisdom"
    t = table(Party(wizard, "Beorn"), phase="organization", hand=["Gandalf", "Saruman"])
    t.do("transfer", "Orcrist").roll(4)
    assert (t.pile("removed"), t.result, scoring.total(t.state, 0)) == (["Saruman"], None, -3)
    assert (t.where("Foolish Words"), t.where("Promptings of Wisdom")) == ("discard", "discard")
    assert not t.offered("recruit")


@pytest.mark.ruling("meccg-rule-295")
def test_a_hazard_among_a_players_points_is_no_target():
    t = table(Party("Balin"), hand=["Marvels Told"], kills=["Scorba Ahunt"], their_kills=["Bairanax Ahunt"])
    assert not t.can_play("Marvels Told")
    assert table(Party("Balin"), hand=["Marvels Told"], their_in_play=["Scorba Ahunt"]).can_play("Marvels Told")


@pytest.mark.ruling("meccg-rule-296")
def test_ones_own_hazard_gives_no_points_in_play_or_defeated():
    company = Party("Beorn", "Gimli", "Elladan", "Háma", to="Carn Dûm")
    t = table(company, in_play=["Scorba Ahunt"], luck=12)
    assert scoring.points(t.state, 0)["kill"] == 0
    t.until("attack").fight().until("gate")
    assert (len(t.logged("attack-defeated")), scoring.points(t.state, 0)["kill"]) == (1, 0)
