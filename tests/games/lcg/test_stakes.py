from collections import Counter
from itertools import permutations

import pytest

import westmarch
from tests.kit.lcg import PLAYER_ATTACKS, card, seat, table
from westmarch.games.lcg.odds import threat_to_come
from westmarch.games.lcg.rules.faces import FACES
from westmarch.kernel.secrets import show

DECK = ["Eastern Crows", "Endless Caverns", "Forest Spider", "Old Forest Road", "Eyes of the Forest", "Gandalf's Map"]


def by_every_order(s, reveals):
    totals = Counter()
    for order in permutations(s.encounter.deck):
        threat, left = 0, reveals
        for face in (FACES[s.codes[each]] for each in order):
            if left:
                threat += face.stats["threat"]
                left -= not face.keywords.keys() & {"Surge", "Guarded"}
        totals[threat] += 1
    return {threat: orders / totals.total() for threat, orders in totals.items()}


@pytest.mark.parametrize("reveals", [1, 2, 3, 4])
def test_the_odds_are_those_of_every_order_of_the_deck(reveals):
    s = table(encounter=DECK, pad_encounter=False).state
    assert dict(threat_to_come(s, 0, reveals)) == pytest.approx(by_every_order(s, reveals))


def test_a_card_that_one_seat_has_looked_at_is_certain_for_that_seat_alone():
    s = table(seat(), seat(["Éowyn"]), encounter=["Forest Spider", "Old Forest Road"], pad_encounter=False).state
    show(s, s.encounter.deck[0], 0)
    assert (threat_to_come(s, 0, 1), threat_to_come(s, 1, 1)) == (((2, 1.0),), ((1, 0.5), (2, 0.5)))


def test_a_deck_that_runs_out_goes_on_with_its_discard_pile():
    t = table(encounter=["Eastern Crows"], encounter_discard=["Forest Spider", "Old Forest Road"], pad_encounter=False)
    assert threat_to_come(t.state, 0, 1) == ((2, 0.5), (3, 0.5))


def test_the_outlook_follows_the_picks_and_ends_with_the_quest():
    deck = ["Old Forest Road", "Forest Spider", "Hill Troll", "Ungoliant's Spawn"]
    t = table(heroes=["Aragorn", "Éowyn"], encounter=deck, pad_encounter=False, at="quest").to("commit")
    assert (t.game.table(0).outlook.success, t.game.table(0).outlook.failure) == (0, 1)
    t.choose("Aragorn")
    assert (t.game.table(0).outlook.success, t.game.table(0).outlook.failure) == (0.5, 0.25)
    outlook = t.decline().to("staged").game.table(0).outlook
    assert (outlook.reveals, outlook.success) == (0, 1)
    assert t.to("quest-resolved").game.table(0).outlook is None


def blows(t):
    return {FACES[t.state.codes[b.card]].facts.name: (b.damage, b.lethal) for b in t.game.table(0).blows}


def test_each_possible_defender_shows_what_it_would_take():
    t = table(heroes=["Denethor", card("Éowyn", damage=2)], engaged=["Forest Spider"], at="combat").to("defender")
    assert blows(t) == {"Denethor": (0, False), "Éowyn": (1, True)}


def test_each_enemy_shows_the_most_that_it_could_be_dealt():
    t = table(heroes=["Gimli", "Legolas"], engaged=["Forest Spider", "Hill Troll"], at=PLAYER_ATTACKS).to("attack")
    assert blows(t) == {"Forest Spider": (4, True), "Hill Troll": (2, False)}
    assert not t.choose("Forest Spider", "Legolas").game.table(0).attack.lethal


def test_an_enemy_that_threat_will_draw_out_is_marked():
    t = table(staging=["Forest Spider", "Hill Troll"], threat=25)
    assert [enemy.will_engage for enemy in t.game.table(0).staging] == [True, False]


@pytest.mark.parametrize(
    ("name", "position", "threat"),
    [
        ("Amon Hen", {}, 2),
        ("The Old Ford", {"allies": ["Faramir", "Gandalf"]}, 2),
        ("Old Forest Road", {"quest": "Journey in the Black Pit"}, 2),
        ("Goblin Taskmaster", {"threat": 1}, 2),
        ("Goblin Taskmaster", {"threat": 45}, 0),
    ],
)
def test_the_odds_count_a_card_as_it_would_stand_in_the_staging_area(name, position, threat):
    t = table(encounter=[name], pad_encounter=False, **position)
    before = westmarch.dumps(t.game)
    assert threat_to_come(t.state, 0, 1) == ((threat, 1.0),)
    assert westmarch.dumps(t.game) == before


def test_a_card_revealed_before_the_staging_step_leaves_its_reveals_to_come():
    t = table(quest="A New Terror Abroad", at="quest")
    while t.prompt != "commit":
        t.take(t.game.decision.options[-1])
    assert "lcg-revealed" in [entry.id for entry in t.state.log]
    assert t.game.table(0).outlook.reveals == 1


def test_an_escape_test_is_passed_only_by_exceeding_what_is_dealt():
    deck = ["Nightfall", "Giant Marsh Worm", "Through the Mist", "Hill Troll"]  # Escape 2, 3 and none
    t = table(heroes=["Aragorn", "Éowyn", "Gimli"], encounter=deck, pad_encounter=False, at="quest")
    trial = t.to("escape").choose("Éowyn").game.table(0).trial
    assert dict(trial.chances) == pytest.approx({2: 1 / 3, 3: 1 / 3, 5: 1 / 3})
    assert (trial.strength, trial.success) == (4, pytest.approx(2 / 3))


def test_characters_strike_together_at_an_enemy_that_counts_as_engaged_and_never_destroy_the_indestructible():
    t = table(heroes=["Aragorn", "Legolas", "Gimli"], staging=[card("Durin's Bane", damage=26)], at="combat")
    (blow,) = t.defend("Gimli").to("attack").game.table(0).blows
    assert (blow.damage, blow.lethal) == (3, False)
