"""Whatever a browser sends is obeyed or cleanly refused, and what is refused, stale or repeated changes nothing."""

import json
from contextlib import ExitStack, closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from benchmarks.courses import rehearse
from tests.server.nonsense import FAULTS, NUMBERS, WORDS, spoiled
from tests.server.site import Site
from westmarch.server import chat
from westmarch.server.messages import Settings
from westmarch.server.store import Store

SET_UPS = {"lcg": 3, "knizia": 1, "meccg": 5}
KEYS = {"first": (0,), "second": (1,)}
INVITATION = "invitation"


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    with Site.running(folder) as site, closing(Store(folder / "data")) as store:
        yield site, store


@pytest.fixture(scope="module", params=SET_UPS)
def moments(request):
    return [moment.stored for moment in rehearse(SET_UPS[request.param], most_choices=60).moments if moment.stored]


def lay_table(store, record, position, *, online):
    """With only the position that it is at, which becomes its first."""
    record = replace(record, id=f"table-{len(store.entries())}", position=0, settings=Settings(beat_ms=0))
    if online:
        people = tuple(replace(seat, bot=None) for seat in record.seats)
        record = replace(record, seats=people, invitation=INVITATION, keys=KEYS)
    store.add_table(record, position)
    return record.id


def replies(tab, message=None):
    """All that comes before the refusal of a last, unreadable message."""
    if message is not None:
        tab.socket.send(message)
    tab.socket.send('{"type": "over-to-you"}')
    received = []
    while "over-to-you" not in str((reply := tab.receive()).get("sentence")):
        received.append(reply)
    return received


def state(store, table_id, tabs):
    for tab in tabs:
        replies(tab, '{"type": "back", "version": -1}')
    record = store.table(table_id)
    kept = replace(record, revision=0), store.position(table_id, record.position), chat.remarks_at(store, table_id)
    return kept, [tab.snapshot for tab in tabs]


def one_of(things):
    """By index, as Hypothesis would otherwise describe each of them."""
    return st.integers(0, len(things) - 1).map(things.__getitem__) if things else st.nothing()


def commands(tab, tabs):
    """The fields of each type, right or nearly so: another seat's options and corrections are among them."""
    offered = [option for other in tabs if other.decision for option in other.decision["options"]]
    invented = st.fixed_dictionaries(
        {"record": st.just("Option"), "verb": one_of([o["verb"] for o in offered]) | WORDS, "card": NUMBERS}
    )
    option = st.fixed_dictionaries({"option": one_of(offered) | one_of(offered) | invented})
    moment = one_of([key for key, _ in tab.snapshot["stop_points"]]) | WORDS
    stops = {
        "hold": st.booleans(),
        "moments": st.lists(moment, max_size=3),
        "responses": st.dictionaries(WORDS, st.sampled_from(["always", "never"]), max_size=2),
    }
    return {
        "choose": option,
        "correct": st.deferred(lambda: st.fixed_dictionaries({"correction": corrections(tabs)})),
        "answer": st.fixed_dictionaries({"accept": st.booleans()}),
        "follow": st.fixed_dictionaries({"options": st.lists(one_of(offered) | invented, max_size=3)}),
        "unpick": option,
        "reopen": st.fixed_dictionaries({"window": NUMBERS}),
        "look": st.fixed_dictionaries({"seat": NUMBERS}),
        "settings": st.fixed_dictionaries({"hold": st.booleans(), "undo_past_reveals": st.booleans()}),
        "stops": st.fixed_dictionaries({"stops": st.fixed_dictionaries(stops)}),
        "say": st.fixed_dictionaries({"text": WORDS, "nonce": WORDS}),
        **dict.fromkeys(["undo", "back", "menu", "concede", "rematch"], st.builds(dict)),
    }


def corrections(tabs):
    menus = [tab.send("menu") for tab in tabs if tab.snapshot["mine"]]
    assert not FAULTS & {menu.get("id") for menu in menus}
    ways = [way for menu in menus for thing in menu.get("things", ()) for _, way in thing["ways"]]
    changes = st.fixed_dictionaries({}, optional={"card": NUMBERS, "seat": NUMBERS, "amount": NUMBERS, "detail": WORDS})
    listed = one_of(ways or [{"verb": "move"}])
    return listed | st.builds(dict.__or__, listed, changes)


def send_something(data, store, table_id, tabs, before):
    """Returns the state after it."""
    tab = data.draw(one_of([*tabs[:2], *tabs]))
    fields = commands(tab, tabs)
    kind = data.draw(st.sampled_from([*fields, *["choose"] * 5, *["correct", "answer"] * 2]))
    command = {"type": kind, "version": tab.snapshot["version"], **data.draw(fields[kind])}
    manner = data.draw(st.sampled_from(["fresh"] * 6 + ["stale", "spoiled"]))
    if manner == "stale":
        command["version"] += data.draw(st.sampled_from([-1, 1, 1 << 70]))
    message = data.draw(spoiled(command)) if manner == "spoiled" else json.dumps(command)

    refusals = {reply["id"] for reply in replies(tab, message) if reply["type"] == "refusal"}
    assert not refusals & FAULTS
    after = state(store, table_id, tabs)
    if refusals or not tab.snapshot["mine"] or kind in ("look", "menu") or (manner == "stale" and kind != "say"):
        assert after == before or (manner == "spoiled" and not refusals)
    elif manner == "fresh":
        replies(tab, message)
        assert state(store, table_id, tabs) == after
    return after


@pytest.mark.parametrize("online", [False, True], ids=["local", "online"])
@settings(max_examples=4)
@given(data=st.data())
def test_any_run_of_messages_gets_clean_refusals_only(served, moments, online, data):
    site, store = served
    table_id = lay_table(store, *data.draw(one_of(moments)), online=online)
    with ExitStack() as opened:
        tabs = [opened.enter_context(site.tab(table_id, key)) for key in ([*KEYS, INVITATION] if online else [None])]
        now = state(store, table_id, tabs)
        for _ in range(15):
            now = send_something(data, store, table_id, tabs, now)
