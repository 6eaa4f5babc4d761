"""The lab on the real games."""

import pytest
from msgspec.structs import replace

from westmarch import WestmarchError, games
from westmarch.lab.candidates import candidates
from westmarch.lab.experiment import Experiment, SwapSearch
from westmarch.lab.running import run_experiment
from westmarch.lab.schedule import Schedule, deal

LCG, MECCG = games.deck_rules("lcg").ready_made, games.deck_rules("meccg").ready_made
SCENARIOS = ("passage-through-mirkwood", "journey-along-the-anduin")
QUESTS = Experiment("lcg", LCG["core-spirit"], 12, 5, SCENARIOS, options={"mode": "easy"}, bot="random")
DUEL = Experiment("meccg", MECCG["challenge-b"], 1, 5, opponents=(MECCG["challenge-d"],), options={"length": "starter"})


@pytest.fixture(scope="module")
def quests():
    return run_experiment(QUESTS, workers=1)


@pytest.fixture(scope="module")
def duel():
    return run_experiment(DUEL, workers=1)


def test_results_do_not_depend_on_the_number_of_workers(quests):
    assert run_experiment(QUESTS, workers=2) == quests
    assert [(each.games, each.errors) for each in quests.decks[0].against] == [(6, 0), (6, 0)]


def test_a_game_is_rebuilt_from_its_index(quests):
    example = quests.decks[0].examples[-1]
    dealt = deal(QUESTS, example.index)
    game = games.definition("lcg").new_game(dealt.seed, dealt.options)
    for option in dealt.choices():
        game.choose(option)
    assert (example.outcome, game.result.winners, game.run.state.round) == ("lost", (), example.turn)
    out_of_heroes = not any(piece.type == "Hero" for piece in game.run.state.pieces.values())
    assert example.cause.en == ("No hero left" if out_of_heroes else "Threat reached 50")


def test_the_hand_before_a_mulligan_is_not_counted():
    game = games.definition("lcg").new_game(1, {})
    assert games.telemetry("lcg").hand(game, 0) == ()
    game.choose(game.decision.options[0])
    assert len(games.telemetry("lcg").hand(game, 0)) == 7


def test_plays_of_every_kind_are_seen(quests, duel):
    for report, kinds in ((quests, {"Ally", "Attachment", "Event"}), (duel, {"character", "resource", "hazard"})):
        kind = {card.id: card.kind for card in games.deck_rules(report.experiment.game).collection().cards}
        seen = {kind[card.id].lower() for card in report.decks[0].cards if card.played.count}
        assert seen == {each.lower() for each in kinds}


def test_each_opponent_is_met_equally_from_both_seats():
    schedule = Schedule(replace(DUEL, opponents=()))
    opponents = schedule.experiment.opponents
    deals = [schedule.deal(DUEL.deck, index) for index in range(2 * len(opponents))]
    assert all(dealt.options["decks"][dealt.seat] == DUEL.deck for dealt in deals)
    met = {(dealt.options["decks"][1 - dealt.seat], dealt.seat) for dealt in deals}
    assert met == {(opponent, seat) for opponent in opponents for seat in (0, 1)}
    assert len(opponents) > 1


def test_card_game_swaps_are_owned_and_of_a_sphere_that_the_heroes_have(quests):
    collection = games.deck_rules("lcg").collection()
    cards = {card.id: card for card in collection.cards}
    core = cards[QUESTS.deck.cards[0].id].products[0]
    found = candidates(QUESTS, SwapSearch((core,), 20), quests.decks[0].cards)
    assert len(found) == 20
    assert {cards[swap.add.id].colour.lower() for swap in found} == {"spirit", "neutral"}
    assert all(core in cards[swap.add.id].products for swap in found)


def test_middle_earth_swaps_keep_the_deck_legal(duel):
    rules = games.deck_rules("meccg")
    found = candidates(DUEL, SwapSearch(None, 6), duel.decks[0].cards)
    assert [rules.check(swap.deck) for swap in found] == [rules.check(DUEL.deck)] * 6
    assert len({swap.remove for swap in found}) > 1, "not only Wizards, of which the printed deck has one too many"


def test_a_faction_needs_its_site():
    rangers = next(card.id for card in DUEL.deck.cards if card.name == "Rangers of the North")
    without_bree = replace(DUEL.deck, cards=tuple(card for card in DUEL.deck.cards if card.name != "Bree"))
    assert [games.telemetry("meccg").can_pay_for(deck, rangers) for deck in (DUEL.deck, without_bree)] == [True, False]


@pytest.mark.parametrize(
    ("experiment", "cause"),
    [
        (replace(QUESTS, games=0), "number of games must be from 1"),
        (replace(QUESTS, scenarios=("nowhere",)), "nowhere"),
        (replace(QUESTS, partners=(QUESTS.deck,)), "Éowyn|Eleanor|Dúnhere"),
        (replace(QUESTS, opponents=(LCG["core-lore"],)), "cooperative"),
        (replace(QUESTS, options={"decks": "file"}), "sets the option"),
        (replace(QUESTS, swaps=SwapSearch(("nothing",))), "No product has the id “nothing”"),
        (replace(QUESTS, swaps=SwapSearch(), second=QUESTS.deck), "not both"),
        (replace(QUESTS, game="knizia"), "knizia"),
        (replace(DUEL, scenarios=SCENARIOS), "no scenario or partner"),
        (replace(DUEL, opponents=(), options={"length": "endless"}), "endless"),
    ],
)
def test_a_bad_experiment_is_refused_before_any_game(experiment, cause):
    with pytest.raises(WestmarchError, match=cause):
        Schedule(experiment)


@pytest.mark.slow
def test_a_real_deck_padded_with_cards_that_it_cannot_pay_for_gets_a_confirmed_swap():
    leadership = LCG["core-leadership"]
    cards = {card.name: card for card in leadership.cards + LCG["core-tactics"].cards}
    counts = {"Feint": 2, "Quick Strike": 2, "Faramir": 1, "Guard of the Citadel": 1, "Snowbourn Scout": 3}
    heroes = [card for card in leadership.cards if card.section == "heroes"]
    padded = replace(leadership, cards=(*heroes, *[replace(cards[name], count=n) for name, n in counts.items()]))
    confirmed = run_experiment(Experiment("lcg", padded, 80, 1, swaps=SwapSearch(None, 2))).suggestions.confirmed
    assert confirmed
    assert {swap.remove.name.en for swap in confirmed} <= {"Feint", "Quick Strike"}
