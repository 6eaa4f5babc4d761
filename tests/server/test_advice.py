import pytest

from tests.bots.orchard import APPLE, DRAW, GATHER, KEEP, PEAR, REST, WIN
from tests.server.gate import Gate
from tests.server.party import seated
from westmarch.bots import hints
from westmarch.kernel.records import DONE, Message

pytestmark = pytest.mark.usefixtures("orchard")


def hint(*options):
    return hints.Hint(options=options, chance=0.6, reason=Message("ripe"))


def verbs(advice):
    return [option["verb"] for option in advice["options"]]


@pytest.fixture
def search(monkeypatch):
    monkeypatch.setattr(hints, "hint", gate := Gate())
    return gate


@pytest.fixture
def alone(site):
    with site.tab(site.post_table("orchard", {}).json["id"]) as tab:
        yield tab


def test_a_hint_goes_to_the_asker_alone_and_is_worked_out_once(site, search):
    with seated(site) as (_, host, guest):
        search.answer(hint(REST))
        advice = host.send("hint")
        assert (verbs(advice), advice["chance"], advice["version"]) == (["rest"], 0.6, host.snapshot["version"])
        assert (host.send("hint"), search.passages) == (advice, 1)
        host.send("follow", options=advice["options"])
        assert guest.receive()["view"]["table"]["turn"] == 2


def test_only_the_deciding_seat_gets_one(site, search):
    with seated(site) as (entry, host, guest), site.tab(entry["id"], entry["invitation"]) as spectator:
        assert [tab.snapshot["hints"] for tab in (host, guest, spectator)] == [True, True, False]
        assert guest.send("hint")["id"] == guest.send("follow", options=[REST])["id"] == "server-not-your-decision"
        assert spectator.send("hint")["id"] == "server-not-seated"
        host.send("choose", option=WIN)
        assert (host.send("hint")["id"], search.passages) == ("error-game-over", 0)


def test_the_table_goes_on_meanwhile_and_only_the_latest_position_is_answered(alone, search):
    alone.post("hint")
    search.wait()
    for option in (GATHER, APPLE):
        assert alone.send("choose", option=option)["drafting"]
        alone.post("hint")
    alone.send("look", seat=0)
    search.answer(hint(REST), hint(PEAR, DONE))
    advice = alone.receive()
    assert (verbs(advice), advice["version"], search.passages) == (["pick", "done"], alone.snapshot["version"], 2)
    assert search.wait()[1].picked == (APPLE,)
    log = alone.send("follow", options=advice["options"])["view"]["log"]
    assert ([line["id"] for line in log], alone.snapshot["drafting"]) == (["gather", "picked-0", "picked-2"], False)


def test_leaving_and_coming_back_starts_no_second_hint_beside_the_first(site, search):
    with site.tab(table := site.post_table("orchard", {}).json["id"]) as tab:
        tab.post("hint")
        search.wait()
    for _ in range(3):
        with site.tab(table) as tab:
            tab.post("hint")
            tab.send("look", seat=0), tab.send("look", seat=0)
    passages = search.passages
    search.answer(*[hint(REST)] * 4)
    assert passages == 1


def test_each_step_of_a_draft_adds_one_to_the_version(alone):
    before = alone.snapshot["version"]
    assert alone.send("choose", option=GATHER)["version"] == before + 1


def test_a_run_is_taken_whole_or_not_at_all_and_never_past_a_reveal(alone):
    assert alone.send("follow", options=[GATHER, PEAR, PEAR])["id"] == "error-illegal-choice"
    assert alone.send("look", seat=0) == alone.first
    assert alone.send("follow", options=[DRAW, KEEP])["view"]["decision"]["prompt"]["id"] == "keep"


def test_a_failed_hint_leaves_the_table_sound(alone, search):
    search.answer(KeyError("imagined"), hint(REST))
    assert (alone.send("hint")["id"], alone.send("look", seat=0)["fault"]) == ("server-hint-failed", False)
    assert verbs(alone.send("hint")) == ["rest"]


@pytest.mark.parametrize(("settings", "allowed"), [({}, False), ({"hints": True}, True)])
def test_opponents_have_hints_only_if_the_table_was_made_so(site, search, orchard, monkeypatch, settings, allowed):
    monkeypatch.setattr(orchard, "competitive", True)
    search.answer(hint(REST))
    with seated(site, settings=settings) as (_, host, _):
        assert host.send("settings", hold=False, undo_past_reveals=True, hints=not allowed)["hints"] is allowed
        assert host.send("hint").get("id") == (None if allowed else "server-no-hints")


def test_a_local_table_turns_them_off_at_any_time(alone):
    alone.send("settings", hold=False, undo_past_reveals=True, hints=False)
    assert alone.send("settings", hold=True, undo_past_reveals=True)["hints"] is False
    assert alone.send("hint")["id"] == "server-no-hints"


def test_the_record_notes_a_hint_once_the_game_is_over(site, alone, search):
    search.answer(hint(REST))
    alone.send("hint")
    assert [alone.send("choose", option=option)["hinted"] for option in (REST, WIN)] == [False, True]
    assert site.request("GET", "/api/records").json["games"][0]["hinted"]
    assert site.request("GET", "/api/records?unmarked=true").json["games"] == []


def test_the_seed_of_a_hint_owes_nothing_to_the_games(site, search):
    search.answer(hint(REST), hint(REST))
    for seed in (1, 2):
        with site.tab(site.post_table("orchard", {}, seed=seed).json["id"]) as tab:
            tab.send("hint")
    assert search.wait()[-1] == search.wait()[-1]


def test_the_real_search_finishes_a_run_of_picks_that_a_person_began(site):
    options = {"scenario": "passage-through-mirkwood", "decks": ["core-leadership"]}
    with site.tab(site.post_table("lcg", options, seed=1).json["id"]) as tab:
        while tab.decision["prompt"]["id"] != "lcg-ask-commit":
            tab.send("choose", option=next(o for o in tab.decision["options"] if o["verb"] in ("keep", "pass", "done")))
        tab.send("choose", option=tab.decision["options"][0])
        advice = tab.send("hint")
        assert (tab.snapshot["drafting"], 0 < advice["chance"] < 1) == (True, True)
        assert tab.send("follow", options=advice["options"])["drafting"] is False
        assert tab.decision["prompt"]["id"] != "lcg-ask-commit"
