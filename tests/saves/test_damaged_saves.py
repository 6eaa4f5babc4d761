"""A damaged save of any game is refused in a sentence, or else it opens and can be shown to everyone."""

import json
from functools import cache
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import westmarch
from tests.kernel.test_saves import paths

SAVES = sorted(Path(__file__).parent.glob("format-*/*.json"))
REMOVED = object()
ODD_VALUES = [REMOVED, None, True, -2, -1, 0, 1, 7, 999, 1 << 40, 1 << 70, 0.5, "", "x", [], {}, [[]], [0, 0]]

each_save = pytest.mark.parametrize("file", SAVES, ids=lambda file: file.stem)


@cache
def fields_of(file):
    """Paths, grouped so that a long list of cards is no likelier to be damaged than a lone number."""
    fields = {}
    for path in paths(json.loads(file.read_bytes())):
        fields.setdefault(tuple(key for key in path if not str(key).isdigit()), []).append(path)
    return list(fields.values())


def at(node, path):
    return at(node[path[0]], path[1:]) if path else node


def damaged(file, path, value):
    save = json.loads(file.read_bytes())
    if value is REMOVED:
        del at(save, path[:-1])[path[-1]]
    else:
        at(save, path[:-1])[path[-1]] = value
    return json.dumps(save).encode()


def is_refused_or_shown(save):
    try:
        game = westmarch.loads(save)
    except westmarch.UnreadableSave as refusal:
        return refusal.sentence("en") != refusal.sentence("fr")
    views = [game.view(seat) for seat in range(game.seats)]
    msgspec.json.encode([game.rules.public_table(game.run.state), game.rules.title(game)])
    return game.result is not None or bool(views[game.decision.seat]["decision"]["options"])


@each_save
@settings(max_examples=60)
@given(data=st.data())
def test_with_a_value_changed_or_removed(file, data):
    field = data.draw(st.sampled_from(range(len(fields_of(file)))).map(fields_of(file).__getitem__), "among")
    path, sibling = data.draw(st.sampled_from(field)), data.draw(st.sampled_from(field))
    plausible = at(json.loads(file.read_bytes()), sibling)
    assert is_refused_or_shown(damaged(file, path, data.draw(st.just(plausible) | st.sampled_from(ODD_VALUES))))


@each_save
@settings(max_examples=15)
@given(place=st.floats(0, 1), length=st.sampled_from([0, 1, 2, 50, 10**6]), noise=st.binary(max_size=3))
def test_with_bytes_changed_or_cut_off(file, place, length, noise):
    save = file.read_bytes()
    start = int(place * len(save))
    assert is_refused_or_shown(save[:start] + noise + save[start + length :])
