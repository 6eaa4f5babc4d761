"""The shortcuts must do just what the interpreter does. This needs a C compiler."""

import gc
import importlib.util
import shutil
import subprocess
import sys
import traceback
from collections import defaultdict
from functools import partial
from pathlib import Path

import pytest
from msgspec import Struct

from tests.compiled import probe

BUILD = """
import sys; sys.path.insert(0, sys.argv[1])
from tools.compiler import mypycify, setup, tune
(extension,) = mypycify(["probe.py"], opt_level="1")
tune(extension)
setup(ext_modules=[extension], script_args=["build_ext", "--build-lib=lib"])
"""


class Thawed(Struct):
    field: object


class Frozen(Struct, frozen=True):
    field: object


class Slotted:
    __slots__ = ("field",)


def outcome(function, *args, **keywords):
    try:
        return function(*args, **keywords)
    except Exception as error:
        return type(error)


def attributes(module):
    class Changing(Struct):
        before: int
        field: object

    changing = Changing(0, abs)
    for owner in [Thawed(abs), Frozen(abs), Slotted(), changing, slice(1), sys] * 2:
        yield [outcome(module.read, owner, name) for name in ("field", "start", "__class__", "missing")]
        yield outcome(module.call_field, owner, -2)
    yield [outcome(module.write, owner, 3) for owner in [Thawed(1), Frozen(1), Slotted(), changing] * 2]
    Changing.field = property(lambda self: "replaced")
    yield module.read(changing, "field"), outcome(module.write, changing, 4)
    untracked = Thawed(1)
    yield gc.is_tracked(untracked), module.write(untracked, []), gc.is_tracked(untracked)


def dictionaries(module):
    for size in (0, 5, 85, 86, 300, 30_000):
        for make in (str, int, partial(pow, exp=9), lambda n: -n, lambda n: n << 8):
            keys = [make(n) for n in range(size + 3)]
            mapping = {key: n for n, key in enumerate(keys[:size])}
            for key in keys[1:size:3]:
                del mapping[key]
            sought = [*keys[:300], *keys[-9:], *map(make, range(300)), 0.0, True, "", None]
            yield [(outcome(module.item, mapping, key), module.find(mapping, key)) for key in sought]
    instance = type("Plain", (), {})()
    instance.field = 1
    for mapping in ({1.0: "float", False: "bool"}, defaultdict(list), vars(instance)):
        yield [(module.find(mapping, key), outcome(module.item, mapping, key)) for key in (0, 1, "field")]
    yield outcome(module.find, {}, [])


def values(module):
    wanted = [0, 1, True, 1000, int("1000"), 10**30, 10**30 + 0, "ab", "".join("ab"), "é", None]
    for items in [(), (1, 1000, 10**30), ("é", "ab"), (None, 1.0, False, "ab"), [1], "abc"]:
        yield [outcome(module.among, items, each) for each in wanted]
    yield [module.successor(n) for n in [*range(-4, 1030), 2**62, -(2**62), 10**30] * 2]
    yield [outcome(module.starred, *range(count)) for count in range(4)], module.starred(first=1)
    yield [outcome(module.pair, *range(count)) for count in range(4)], module.pair(second=1, first=2)


def test_the_shortcuts_change_nothing_but_the_traceback_of_a_pause(tmp_path):
    shutil.copy(probe.__file__, tmp_path)
    subprocess.run([sys.executable, "-c", BUILD, Path(__file__).parents[2]], cwd=tmp_path, check=True)
    spec = importlib.util.spec_from_file_location("probe", next(tmp_path.glob("lib/probe.*")))
    compiled = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(compiled)

    for trial in (attributes, dictionaries, values):
        assert repr(list(trial(compiled))) == repr(list(trial(probe)))
    for error, traced in [(ValueError(), True), (compiled.Pause(), False)]:
        with pytest.raises(type(error)) as caught:
            compiled.throw(error)
        assert ("throw" in [frame.name for frame in traceback.extract_tb(caught.tb)]) == traced
