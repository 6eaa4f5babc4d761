"""Two games that differ only in what a seat cannot see resample to the same save."""

import random

import pytest

import westmarch
from tests.kit.invariants import assert_keeps_its_secrets, assert_survives_a_save
from tests.kit.meccg import Party, table
from tests.kit.meccg.props import code_of
from westmarch.games.meccg.rules.force import holds
from westmarch.games.meccg.rules.places import discard, put_into_play, return_to_hand, shuffle_in
from westmarch.kernel.records import DONE, PICK
from westmarch.kernel.secrets import knows, show_all

SECRET_VERBS = ("guard", "move", "discard", PICK)


def assert_alike(one, other, seat):
    assert one.view(seat) == other.view(seat)
    assert westmarch.dumps(one) != westmarch.dumps(other)
    resampled = assert_keeps_its_secrets(one, seat, 7)
    assert westmarch.dumps(resampled) == westmarch.dumps(other.resample(seat, 7))
    assert_survives_a_save(resampled)


def first(t, pile, seat, name):
    return next(card for card in getattr(t.state.players[seat], pile) if t.state.codes[card] == code_of(name))


def test_a_face_down_site_is_not_told_by_its_id():
    def bound_for(site):
        t = table(Party("Beretar"), phase="organization", sites=["Bree", "Moria", "Weathertop"])
        return t.do("move", site).game

    assert_alike(bound_for("Bree"), bound_for("Weathertop"), 1)


@pytest.mark.parametrize("hold", [True, False])
def test_a_card_that_went_back_to_hand_is_not_followed_on_guard(hold):
    def guarding_with(name):
        t = table(Party("Beretar", to="Bree"), hazards=["Twilight", "Doors of Night"])
        seen = first(t, "hand", 1, "Doors of Night")
        put_into_play(t.state, seen)
        return_to_hand(t.state, seen)
        t.game.run.ask_again()
        return t.do("guard", name, hold=hold).game

    assert_alike(guarding_with("Twilight"), guarding_with("Doors of Night"), 0)


def test_a_card_seen_in_the_discard_pile_is_not_missed_when_it_is_shuffled_back():
    def shuffling_back(name):
        t = table(
            Party("Beretar"),
            phase="organization",
            hand=["Smoke Rings"],
            discard=["Muster", "Dodge", "Gates of Morning"],
        )
        for card in t.state.players[0].discard:
            show_all(t.state, card)
        t.play("Smoke Rings").do("pick", name)
        picking = t.game.clone()
        return picking, t.take(DONE).game if DONE in t.options() else t.game

    for one, other in zip(shuffling_back("Muster"), shuffling_back("Gates of Morning"), strict=True):
        assert_alike(one, other, 1)


def test_a_card_seen_going_into_the_deck_is_not_traced_through_the_hand():
    def discarding(place):
        t = table(Party("Beretar"), phase="organization", hand=["Dodge"], deck=["Muster"])
        s, player = t.state, t.state.players[0]
        show_all(s, player.deck[0])
        shuffle_in(s, 0, ())
        return_to_hand(s, player.deck[0])
        discard(s, player.hand[place])
        return t.game

    assert_alike(discarding(0), discarding(-1), 1)


def test_an_exchange_with_the_sideboard_is_secret_at_each_pick():
    def exchanging(incoming, outgoing):
        piles = {"deck": ["Dodge"], "discard": ["Muster", "Twilight"], "sideboard": ["Smoke Rings", "Doors of Night"]}
        t = table(Party("Beretar"), phase="end-of-turn", exact_decks=True, **piles)
        for card in t.state.players[0].discard:
            show_all(t.state, card)
        yield t.until("pick").do("pick", incoming).game.clone()
        yield t.take(DONE).game.clone()
        yield t.do("pick", outgoing).game.clone()

    for one, other in zip(exchanging("Smoke Rings", "Muster"), exchanging("Doors of Night", "Twilight"), strict=True):
        assert_alike(one, other, 1)
        assert len(one.resample(1, 7).decision.picked) == len(one.decision.picked)


def test_a_site_left_this_turn_stays_what_it_was():
    t = table(Party("Beretar", at="Bree", to="Weathertop"), sites=["Moria", "Lórien", "Rivendell"]).until("gate")
    origin = t.company("Beretar").origin
    assert not knows(t.state, 1, origin)
    assert {t.game.resample(1, seed).run.state.codes[origin] for seed in range(20)} == {code_of("Bree")}


def rival_choices(decision, option):
    """The same action, with another card."""
    same = (option.verb, option.detail, option.targets)
    return [o for o in decision.options if o != option and (o.verb, o.detail, o.targets) == same]


def on_view(game, seat):
    """At a table one also sees which companies are bound for the same face-down card."""
    sites = [company.destination for company in game.run.state.companies.values()]
    return game.view(seat), [sites.index(site) for site in sites]


def follow_both(one, other, seat, chance, decisions):
    """Play on alike for as long as the seat sees the same. Returns how many positions were compared."""
    for compared in range(decisions):
        if on_view(one, seat) != on_view(other, seat) or westmarch.dumps(one) == westmarch.dumps(other):
            return compared
        assert_alike(one, other, seat)
        shared = [option for option in one.decision.options if option in other.decision.options] if one.decision else []
        if not shared:
            return compared
        option = chance.choice(shared)
        one.choose(option)
        other.choose(option)
    return decisions


def fork_at_secret_choices(seed, decks, skipped, decisions):
    """Returns the verbs of the choices after which two games were compared."""
    game = westmarch.new_game("meccg", decks=[f"challenge-{letter}" for letter in decks], seed=seed)
    chance, verbs = random.Random(seed), set()
    for count in range(skipped + decisions):
        if (decision := game.decision) is None:
            break
        option = chance.choice([option for option in decision.options if option.verb != "dismiss"])
        if count >= skipped and option.verb in SECRET_VERBS and (rivals := rival_choices(decision, option)):
            one, other = game.clone(), game.clone()
            one.choose(option)
            other.choose(chance.choice(rivals))
            is_open = decision.prompt.id == "meccg-ask-assign" or holds(game.run.state, "open-discards", decision.seat)
            if not is_open and follow_both(one, other, 1 - decision.seat, chance, 3):
                verbs.add(option.verb)
        game.choose(option)
    return verbs


def test_no_secret_choice_of_a_random_game_shows_in_a_resampled_save():
    assert fork_at_secret_choices(1, "bd", 200, 250) == set(SECRET_VERBS)
