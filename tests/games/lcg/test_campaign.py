import pytest

from tests.games.lcg.openings import ANDUIN, DOL_GULDUR, MIRKWOOD, finish_setup, new_table
from westmarch.games.lcg.rules.places import fasten, place, put
from westmarch.games.lcg.state import ENCOUNTER

LAST_STAGES = {MIRKWOOD: "01122", ANDUIN: "01128", DOL_GULDUR: "01125"}

both_modes = pytest.mark.parametrize("mode", ["campaign", "expert"])


def begin(mode="campaign", players=2):
    """Leadership (Aragorn 12, Théodred 8, Glóin 9) and Tactics (Gimli 11, Legolas 9, Thalin 9), in Mirkwood."""
    return finish_setup(new_table(players=players, mode=mode))


def piece(t, name):
    return t.state.pieces[t[name].id]


def equip(t, hero, attachment):
    fasten(t.state, t[attachment].id, t[hero].id, t[hero].controller)


def win(t):
    """Put the players on a last stage that is already done, and let the next phase's end find it so."""
    s = t.state
    for enemy in [p.id for p in s.pieces.values() if p.type == "Enemy"]:
        if not s.pieces[enemy].attachments:  # an objective's guard is in nobody's way
            put(s, enemy, "discard")
    s.box, s.quest_deck = s.box + s.quest_deck, ()
    last_stage = next(card for card in s.box if s.codes[card] == LAST_STAGES[s.scenario])
    put(s, s.quest, "removed")
    s.quest = place(s, last_stage, "quest").id
    s.pieces[s.quest].progress = 10
    while t.result is None and s.phase != "setup":
        t.decline()
    return t


def battered(mode):
    """Mirkwood is won with threats of 41 and 35, a wounded Aragorn, a dead Thalin, and Faramir discarded."""
    t = begin(mode)
    t.state.players[0].threat, t.state.players[1].threat = 41, 35
    piece(t, "Aragorn").damage = 3
    put(t.state, t["Thalin"].id, "discard")
    put(t.state, t["Faramir"].id, "discard")
    return win(t)


@pytest.mark.ruling("lcg-rb-67", "lcg-faq-nightmare")
@both_modes
def test_the_three_scenarios_follow_each_other_and_their_scores_add_up(mode):
    t = begin(mode, players=1)
    t.state.round = 4
    piece(t, "Aragorn").damage = 2
    put(t.state, t["Hummerhorns"].id, "victory")
    assert (win(t).state.scenario, t.result) == (ANDUIN, None)
    finish_setup(t).state.players[0].threat = 40
    assert (win(t).state.scenario, t.result) == (DOL_GULDUR, None)
    finish_setup(t).state.players[0].threat = 45
    wounds = 2 if mode == "campaign" else 0
    totals = [29 + 2 - 5 + 30, 40 + wounds, 45 + wounds]
    assert [score.total for score in win(t).state.scores] == totals
    assert (t.result.winners, t.result.scores) == ((0,), (sum(totals),))


@pytest.mark.ruling("lcg-faq-nightmare", "lcg-rb-67")
def test_threat_wounds_and_discard_piles_carry_over():
    t = battered("campaign")
    assert [(player.threat, player.discard) for player in t.players] == [(41, ["Faramir"]), (35, ["Thalin"])]
    assert (t["Aragorn"].damage, t.players[1].characters) == (3, ["Gimli", "Legolas"])


@pytest.mark.ruling("lcg-rb-67")
def test_the_expert_game_carries_nothing_over():
    t = battered("expert")
    assert {(p.threat, len(p.characters), len(p.hand), len(p.deck), len(p.discard)) for p in t.players} == {
        (29, 3, 6, 24, 0)
    }
    assert t["Aragorn"].damage == 0


@pytest.mark.ruling("lcg-faq-nightmare")
def test_allies_attachments_and_hands_are_shuffled_into_their_owners_decks():
    t = begin()
    place(t.state, t["Faramir"].id, "play", 1)
    equip(t, "Gimli", "Steward of Gondor")
    first_hand = t.you.hand
    win(t)
    assert (t.zone("attached"), len(t.zone("play"))) == ([], 6)
    assert [len(player.hand + player.deck) for player in t.players] == [30, 30]
    assert [(t.you.hand + t.you.deck).count(name) for name in ("Faramir", "Steward of Gondor")] == [2, 2]
    assert t.you.hand != first_hand[:6]


@pytest.mark.ruling("lcg-faq-nightmare")
@both_modes
def test_encounter_cards_return_to_their_sets_even_from_the_victory_display(mode):
    t = begin(mode)
    put(t.state, t["Chieftain Ufthak"].id, "victory")
    put(t.state, t["Dol Guldur Orcs"].id, "discard")
    fasten(t.state, t["Caught in a Web"].id, t["Gimli"].id, ENCOUNTER)
    win(t)
    assert (t.state.victory, t.encounter.discard, t.staging, t["Gimli"].attachments) == ((), [], [], [])
    assert sorted(t.encounter.deck) == sorted(new_table(ANDUIN).encounter.deck)
    assert sorted(win(finish_setup(t)).encounter.deck) == sorted(new_table(DOL_GULDUR).encounter.deck)


@pytest.mark.ruling("lcg-faq-nightmare")
def test_heroes_start_again_ready_and_without_resources():
    t = begin()
    piece(t, "Glóin").resources, piece(t, "Glóin").exhausted = 7, True
    assert (win(t)["Glóin"].resources, t["Glóin"].exhausted) == (0, False)


@pytest.mark.ruling("lcg-faq-nightmare")
def test_each_player_draws_a_new_hand_and_may_take_one_mulligan():
    t = win(begin())
    hand = t.you.hand
    assert (t.prompt, t.seat, len(hand)) == ("mulligan", 0, 6)
    t.choose("mulligan")
    assert (t.prompt, t.seat, len(t.you.hand), t.you.hand != hand) == ("mulligan", 1, 6, True)
    assert t.choose("mulligan").prompt != "mulligan"


@pytest.mark.ruling("lcg-faq-nightmare")
def test_threat_rises_to_the_cost_of_the_heroes_still_alive():
    t = begin()
    t.state.players[0].threat = t.state.players[1].threat = 10
    put(t.state, t["Thalin"].id, "discard")
    assert [player.threat for player in win(t).players] == [29, 20]


@pytest.mark.ruling("lcg-faq-nightmare")
def test_a_hero_whom_only_armour_kept_alive_dies_before_threat_is_reckoned():
    t = begin()
    equip(t, "Gimli", "Citadel Plate")
    piece(t, "Gimli").damage, t.state.players[1].threat = 6, 10
    assert (win(t).players[1].discard, t.players[1].threat) == (["Gimli"], 18)


@pytest.mark.ruling("lcg-faq-nightmare")
def test_each_scenario_follows_its_own_setup():
    t = finish_setup(win(begin()))
    assert (t.quest.name, t.state.round, "Hill Troll" in t.staging) == ("To the River...", 1, True)
    finish_setup(win(t))
    assert (t.quest.name, len(t.zone("aside"))) == ("The Necromancer's Tower", 2)


@pytest.mark.parametrize(("mode", "back"), [("campaign", False), ("expert", True)])
def test_an_eliminated_player_returns_only_in_the_expert_game(mode, back):
    t = begin(mode)
    t.state.players[1].threat = 49
    assert t.to("quest-resolved").players[1].eliminated
    out = win(t).players[1]
    assert (out.eliminated, len(out.characters), len(out.hand)) == ((False, 3, 6) if back else (True, 0, 0))
    assert finish_setup(t).moment == "resources-collected"


def test_a_scenario_won_by_an_event_in_mid_attack_leaves_only_that_event_in_the_discard_pile():
    t = begin()
    s = t.state
    put(s, s.quest, "removed")
    s.quest = place(s, t["Don't Leave the Path"].id, "quest").id
    place(s, t["Ungoliant's Spawn"].id, "engaged", area=1).damage = 8
    put(s, t["Quick Strike"].id, "hand")
    t.play("Quick Strike", "Legolas", "Gimli").proceed()
    assert (s.scenario, t.prompt, t.players[1].discard) == (ANDUIN, "mulligan", ["Quick Strike"])
    assert (s.attacks, s.causes) == ((), ())


@both_modes
def test_losing_one_scenario_loses_the_campaign(mode):
    t = finish_setup(win(begin(mode, players=1)))
    t.state.players[0].threat = 49
    while t.result is None:
        t.game.choose(t.game.decision.options[-1])
    assert (t.result.winners, t.result.scores, t.state.scenario) == ((), None, ANDUIN)
