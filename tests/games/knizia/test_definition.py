import json

import pytest

import westmarch
from tests.games.knizia.scenes import (
    corruptions,
    facing,
)
from tests.kit.knizia import Table, hobbit
from westmarch.kernel.records import Option


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 1}, "“1” is not a valid value for players"),
        ({"players": 6}, "2, 3, 4, 5"),
        ({"players": 2.5}, "2.5"),
        ({"players": [4]}, "players"),
        ({"players": "four\nfive"}, "“four five”"),
        ({"sauron": 11}, "15, 12, 10"),
        ({"open_hands": "ajar"}, "ajar"),
        ({"decks": ["core-lore"]}, "no option “decks”"),
        ({"seed": "one"}, "whole number"),
    ],
)
def test_bad_options_get_one_sentence_that_names_the_cause(options, cause):
    with pytest.raises(westmarch.WestmarchError) as refusal:
        westmarch.new_game("knizia", **options)
    assert cause in str(refusal.value)
    assert "\n" not in str(refusal.value) + refusal.value.sentence("fr")


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, (4, 15, False)),
        ({"players": 5, "sauron": 12, "open_hands": True}, (5, 12, True)),
        ({"players": "2", "sauron": "10", "open_hands": "false"}, (2, 10, False)),
    ],
)
def test_options_come_typed_or_as_text(options, expected):
    t = Table(westmarch.new_game("knizia", seed=1, **options))
    assert (t.seats, t.sauron, t.open_hands) == expected
    assert set(corruptions(t)) == {0}


@pytest.mark.parametrize("choice", [None, "roll", Option("draw"), Option("play", 3, "fighting")])
def test_an_illegal_choice_changes_nothing(choice):
    game = westmarch.new_game("knizia", seed=1)
    before = westmarch.dumps(game)
    with pytest.raises(westmarch.IllegalChoice):
        game.choose(choice)
    assert westmarch.dumps(game) == before


def move_all(state, source, target):
    state[target], state[source] = state[target] + state[source], []


DAMAGES = {
    "a-lost-card": lambda s: s["hobbits"][0]["hand"].pop(),
    "a-card-twice": lambda s: s["hobbits"][0]["hand"].append(s["deck"][0]),
    "an-unknown-card": lambda s: s["codes"].__setitem__(0, "no-such-card"),
    "a-tile-in-a-hand": lambda s: s["hobbits"][0]["hand"].append(s["tiles"].pop()),
    "two-frodos": lambda s: s["hobbits"][1].update(character="frodo"),
    "negative-shields": lambda s: s["hobbits"][0].update(shields=-1),
    "an-unknown-token": lambda s: s["hobbits"][0].update(tokens=["moon"]),
    "an-absent-active-player": lambda s: s.update(active=2),
    "an-absent-bearer": lambda s: s.update(bearer=7),
    "an-unknown-place": lambda s: s.update(place="isengard"),
    "a-seventh-event": lambda s: s.update(event=7),
    "a-marker-off-its-track": lambda s: s["markers"].update(hiding=8),
    "an-absent-track": lambda s: s["markers"].update(friendship=0),
    "an-unknown-gandalf-card": lambda s: s.update(gandalf=["fireworks"]),
    "an-offer-not-held": lambda s: s["bill"]["offers"][0].update(card=s["deck"][0]),
    "a-gandalf-card-twice": lambda s: s.update(gandalf=["magic", "magic"]),
    "sauron-off-the-line": lambda s: s.update(sauron=40),
    "a-living-hobbit-past-sauron": lambda s: s["hobbits"][1].update(corruption=20),
    "no-bearer-in-moria": lambda s: s.update(bearer=-1),
    "tiles-out-of-the-game": lambda s: move_all(s, "tiles", "gone"),
    "no-large-shield-left": lambda s: move_all(s, "big_shields", "gone"),
    "feature-cards-in-the-deck": lambda s: move_all(s, "features", "deck"),
    "an-offer-of-shields-not-held": lambda s: s["bill"]["offers"].append({"record": "Offer", "seat": 1, "shields": 9}),
    "an-offer-of-a-token-not-held": lambda s: s["bill"]["offers"].append(
        {"record": "Offer", "seat": 1, "token": "sun"}
    ),
    "an-offer-made-twice": lambda s: s["bill"]["offers"].append(s["bill"]["offers"][0]),
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_save_whose_state_is_impossible_is_refused(damage):
    t = facing("moria", 5, frodo=hobbit("gimli", "boat"), sam=hobbit("aragorn", "bow")).pay("gimli")
    save = json.loads(westmarch.dumps(t.game))
    DAMAGES[damage](save["state"])
    with pytest.raises(westmarch.UnreadableSave):
        westmarch.loads(json.dumps(save).encode())
