"""Separate staging areas, as Foundations of Stone has them."""

import json

import pytest

from tests.games.lcg.cards.scenes import BRUTE
from tests.kit.correcting import correct, offered_verbs
from tests.kit.lcg import CALM, card, seat, table
from westmarch import WestmarchError
from westmarch.games.lcg.rules.seats import living
from westmarch.games.lcg.spectators import public_table
from westmarch.games.lcg.view import table_for

HEROES = ("Éowyn", "Gimli", "Legolas", "Beravor")
DEPTHS, GUARD, ROAD = "Out of the Depths", "Guard of the Citadel", "Old Forest Road"


def at_the_edge(*seats, players=2, **position):
    """One token short of the parting, after which the encounter deck is harmless."""
    seats = seats or [seat([hero]) for hero in HEROES[:players]]
    return table(*seats, quest=card("The Water's Edge", progress=11), aside=[CALM] * 12, **position)


def add_progress(t, amount):
    correct(t, "progress", by=t.seat, card=t.quest.id, amount=amount)
    return t


def parted(*seats, at="quest", **position):
    return add_progress(at_the_edge(*seats, at=at, **position), 1)


def fill_stage(t):
    return add_progress(t, t.quest.quest_points)


def parties(t):
    return sorted([sorted(living(t.state)), *[sorted(party.seats) for party in t.state.apart]])


def windows_until_next_round(t):
    seen, this_round = [], t.state.round
    while t.state.round == this_round:
        seen += [(t.moment, t.seat)] if t.moment else []
        t.game.choose(t.game.decision.options[-1])
    return seen


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_each_player_gets_another_stage_and_the_quest_is_not_resolved_again(players):
    t = at_the_edge(players=players, at="quest").commit("Éowyn").to("quest-resolved")
    stages = {line["card"] for line in t.logged("own-staging-area")}
    assert (parties(t), len(stages)) == ([[seat] for seat in range(players)], players)
    assert (len(t.to("travelled").logged("quest-succeeded")), t.logged("quest-tied")) == (1, [])
    assert (t.quest.progress, t["Éowyn"].committed, len(t.state.quest_deck)) == (0, False, 1)


@pytest.mark.parametrize("phase", ["resource", "planning", "quest", "travel", "encounter", "combat", "refresh"])
def test_whenever_they_part_each_plays_out_the_round_and_the_token_passes_once(phase):
    t = parted(players=3, at=phase, first_player=1)
    seen = windows_until_next_round(t)
    assert sorted(seat for moment, seat in seen if moment == "refreshed") == [0, 1, 2]
    assert (t.state.round, t.state.phase, t.seat) == (2, "resource", 2)
    assert [player.threat for player in t.players] == [2, 2, 2]
    t.check()


def test_each_party_plays_a_phase_in_turn_and_reveals_one_card_for_itself():
    t = parted(players=3, first_player=1)
    before = len(t.logged("revealed"))
    seen = windows_until_next_round(t)
    staged_and_travelled = [(moment, seat) for moment, seat in seen if moment in ("staged", "travelled")]
    assert staged_and_travelled == [(moment, seat) for moment in ("staged", "travelled") for seat in (1, 2, 0)]
    assert len(t.logged("revealed")) - before == 3


def test_a_player_who_committed_before_the_parting_does_not_commit_again():
    t = at_the_edge(seat(["Éowyn"], allies=[GUARD]), seat(["Gimli"]), at="quest").commit("Éowyn")
    add_progress(t, 1).proceed()
    assert (t.prompt, t.seat, t.logged("quest-succeeded")) == ("commit", 1, [{"willpower": 4, "threat": 0}])


def test_a_lent_hero_goes_home_as_they_part():
    lender = seat(["Éowyn", "Dúnhere"], hand=["Desperate Alliance"])
    t = at_the_edge(lender, seat(["Gimli"]), at="travel").play("Desperate Alliance", "Dúnhere")
    assert sorted(add_progress(t, 1).to("optional-engagements-made", seat=0).you.characters) == ["Dúnhere", "Éowyn"]


def test_nothing_reaches_another_staging_area():
    t = parted(seat(["Beravor"]), seat(["Gimli"]), at="travel").use("Beravor")
    assert [len(player.hand) for player in t.players] == [2, 0]


@pytest.mark.ruling("lcg-qa-35")
@pytest.mark.parametrize(("allies", "playable"), [(["Gandalf"], False), ([], True)])
def test_a_unique_card_bars_its_namesake_at_every_staging_area(allies, playable):
    t = parted(seat(["Éowyn"], allies=allies), seat(["Gimli"], discard=["Gandalf"]), at="resource").to("plan", seat=1)
    correct(t, "resources", by=1, card=t["Gimli"].id, amount=5)
    correct(t, "move", by=1, card=t.state.players[1].discard[0], detail="hand")
    assert t.can_use("Gandalf") == playable


def bring(t, name, where, **fields):
    correct(t, "move", by=t.seat, card=t[name].id, detail=where, **fields)


def test_a_player_joins_with_staged_and_engaged_cards_but_no_active_location():
    t = parted(encounter_discard=[ROAD, "Forest Gate", "Forest Gate"], victory=[BRUTE]).to("quest-resolved")
    bring(t, "Forest Gate", "staging")
    bring(t, ROAD, "active")
    bring(t, BRUTE, "engaged", seat=0)
    theirs = fill_stage(t).to("quest-resolved", seat=1).quest.name
    t.to("travel")
    assert (parties(t), t.quest.name, t.quest.progress) == ([[0, 1]], theirs, 0)
    assert (t.staging, t.you.engaged, t[ROAD].place) == (["Forest Gate"], [BRUTE], "discard")
    assert (t.to("defender").decline().to("planning").seat, t.state.round) == (1, 2)


def test_those_who_finish_together_join_from_the_first_player_on():
    t = parted(players=4, first_player=2)
    for finisher in (2, 1):
        fill_stage(t.to("quest-resolved", seat=finisher))
    assert (t.to("join").seat, {option.detail for option in t.options()}) == (2, {0, 1, 3})
    assert {option.detail for option in t.choose(1).options()} == {0, 3}
    assert parties(t.choose(3).to("travelled")) == [[0], [1, 2, 3]]


def test_when_all_have_finished_they_go_on_together():
    t = fill_stage(fill_stage(parted().to("quest-resolved")).to("quest-resolved", seat=1))
    before = len(t.logged("revealed"))
    assert (t.to("travelled").quest.name, parties(t), len(t.logged("revealed")) - before) == (DEPTHS, [[0, 1]], 2)


def test_a_party_that_is_wiped_out_takes_its_cards_and_hands_on_the_token():
    t = parted(players=3, victory=[BRUTE]).to("staged")
    bring(t, BRUTE, "staging")
    correct(t, "threat", seat=0, amount=49)
    assert (t.result, parties(t), t[BRUTE].place, t.seat) == (None, [[1], [2]], "discard", 1)
    windows_until_next_round(t)
    assert t.seat == 2


def test_the_last_party_standing_goes_on_alone_and_its_fall_ends_the_game():
    t = parted(seat(["Éowyn"]), seat(["Gimli"], threat=49), at="combat").to("before-committing")
    assert (parties(t), t.state.round, t.you.threat) == ([[0]], 2, 2)
    assert fill_stage(t).to("travelled").quest.name == DEPTHS
    correct(t, "threat", seat=0, amount=48)
    assert t.result.winners == ()


def test_every_seat_and_a_spectator_see_all_the_staging_areas():
    t = parted(players=3, victory=[BRUTE])
    bring(t, BRUTE, "staging")
    t.to("commit", seat=1)
    for view in (*[table_for(t.state, viewer, None) for viewer in range(3)], public_table(t.state)):
        assert [len(player.heroes) for player in view.players] == [1, 1, 1]
        assert (view.staging, {p.seats: p.staging_threat.value for p in view.elsewhere}) == ((), {(0,): 1, (2,): 0})
    assert all(json.dumps(t.game.view(seat)) for seat in range(3))


def test_no_correction_moves_a_party_to_another_stage_or_a_card_to_the_wrong_one():
    t = parted(seat(["Éowyn"]), seat(["Gimli"], deck=[GUARD]), at="refresh").to("plan", seat=0)
    assert not {"next-stage", "previous-stage"} & offered_verbs(t)
    with pytest.raises(WestmarchError):
        correct(t, "move", by=1, card=t[GUARD].id, seat=1, detail="play")
    assert (t.players[1].hand, t.you.characters) == ([GUARD], ["Éowyn"])
