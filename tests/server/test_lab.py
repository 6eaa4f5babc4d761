import json
import time
from contextlib import closing

import msgspec
import pytest
from msgspec.structs import replace

from tests.server.site import PATIENCE, Site
from westmarch import games
from westmarch.kernel import saves
from westmarch.lab.experiment import Experiment
from westmarch.lab.schedule import Deal, Schedule, deal
from westmarch.server.lab import bench, endpoints, process, tables
from westmarch.server.lab.archive import Archive
from westmarch.server.lab.messages import MOST_GAMES
from westmarch.server.store import Store

SMALL = {"game": "lcg", "deck": "core-leadership", "games": 3, "seed": 5}

# Each worker costs a second to start. The `finished` batch has them.
WITHOUT_WORKERS = """
from functools import partial
from westmarch.server.lab import process
process.run_experiment = partial(process.run_experiment, workers=1)
process.work()
"""


def start(site, **changes):
    answer = site.request("POST", "/api/lab", SMALL | changes)
    assert answer.status == 201
    return f"/api/lab/{answer.json['id']}"


def follow(site, batch, until):
    deadline = time.monotonic() + 4 * PATIENCE  # it gives way to every other test
    while not until((followed := site.request("GET", batch).json)["batch"]):
        assert time.monotonic() < deadline, followed["batch"]
        time.sleep(0.1)
    return followed


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("lab")


@pytest.fixture(scope="module")
def lab(folder):
    with Site.running(folder) as site:
        yield site


@pytest.fixture(scope="module")
def finished(lab):
    batch = start(lab, second="core-spirit")
    return batch, follow(lab, batch, lambda batch: batch["state"] == "finished")["report"]


@pytest.fixture
def idle(monkeypatch):
    """Batches wait for ever."""
    monkeypatch.setattr(bench.Bench, "_work", lambda self: None)


def test_a_finished_batch_is_listed_and_downloaded(lab, finished):
    batch, report = finished
    (listed,) = lab.request("GET", "/api/lab").json
    assert (listed["done"], listed["total"], listed["win_rate"]) == (6, 6, report["decks"][0]["overall"]["win_rate"])
    assert lab.request("GET", f"{batch}/report.json").json["decks"] == report["decks"]
    sheet = lab.request("GET", f"{batch}/report.csv?lang=fr")
    assert b";" in sheet.body
    assert sheet.headers["content-disposition"].endswith('.csv"')
    assert lab.request("GET", f"{batch}/report.pdf").refusal == (404, "server-unknown-route")


def test_a_game_is_watched_as_the_bot_played_it_and_is_in_no_record(lab, finished):
    batch, report = finished
    example = report["decks"][1]["examples"][-1]
    opened = lab.request("POST", f"{batch}/watch", {"index": example["index"], "deck": 1}).json
    replay = f"/api/tables/{opened['table']}/replay"
    first = lab.request("GET", f"{replay}/0").json
    assert first["snapshot"]["mine"] == [0]
    result = lab.request("GET", f"{replay}/{first['last']}").json["snapshot"]["view"]["result"]
    assert bool(result["winners"]) == (example["outcome"] == "won")
    assert lab.request("GET", "/api/records").json["games"] == []
    assert opened["table"] not in [table["id"] for table in lab.request("GET", "/api/tables").json]


def test_a_game_is_dealt_again_for_a_person(lab, folder, finished):
    batch, report = finished
    example = report["decks"][1]["examples"][-1]
    opened = lab.request("POST", f"{batch}/play", {"index": example["index"], "deck": 1}).json
    with closing(Store(folder / "data")) as store:
        table = store.table(opened["table"])
    assert (table.seed, table.people, table.finished) == (example["seed"], (0,), False)
    assert table.decks == (games.deck_rules("lcg").ready_made["core-spirit"],)
    for index in (-1, 3):
        assert lab.request("POST", f"{batch}/play", {"index": index}).refusal == (404, "server-not-in-batch")


def test_a_game_that_failed_is_shown_up_to_its_fault_and_few_replays_are_kept(store, monkeypatch):
    dealt = deal(Experiment("lcg", games.deck_rules("lcg").ready_made["core-lore"]), 0)
    choices = dealt.choices()[:4]
    monkeypatch.setattr(Deal, "choices", lambda self: [*choices, None])
    monkeypatch.setattr(tables, "_REPLAYS_KEPT", 2)
    opened = [tables.record_replay(store, dealt).table for _ in range(3)]
    assert {table.id for table in store.tables()} == set(opened[1:])
    table, expected = store.table(opened[-1]), games.definition("lcg").new_game(dealt.seed, dealt.options)
    for option in choices:
        expected.choose(option)
    assert (table.finished, table.result) == (True, None)
    assert store.position(table.id, table.position).save == saves.dumps(expected)


def test_the_results_so_far_outlive_a_cancel_and_the_server(tmp_path, monkeypatch):
    monkeypatch.setattr(process, "_PROGRAM", WITHOUT_WORKERS)
    with Site.running(tmp_path) as site:
        cancelled, running, waiting = [start(site, games=MOST_GAMES) for _ in range(3)]
        seen = follow(site, cancelled, lambda batch: batch["done"])
        assert site.request("GET", running).json["batch"]["state"] == "waiting"
        kept = site.request("POST", f"{cancelled}/cancel").json
        assert (kept["batch"]["state"], kept["report"]["status"]) == ("cancelled", "cancelled")
        assert seen["batch"]["done"] <= kept["report"]["decks"][0]["overall"]["games"] < MOST_GAMES
        follow(site, running, lambda batch: batch["done"])
    with Site.running(tmp_path) as site:
        assert site.request("GET", cancelled).json == kept
        stopped = site.request("GET", running).json
        assert (stopped["batch"]["state"], stopped["report"]["status"]) == ("interrupted", "cancelled")
        assert stopped["report"]["done"] > 0
        assert site.request("GET", waiting).json["batch"]["state"] == "interrupted"
        assert site.request("GET", f"{waiting}/report.json").refusal == (400, "server-no-report")
        assert site.request("DELETE", running).status == 204
        assert site.request("GET", running).refusal == (404, "server-unknown-batch")


def test_a_batch_whose_process_dies_has_failed_and_the_next_is_run(site, monkeypatch):
    monkeypatch.setattr(process, "_PROGRAM", "raise SystemExit(1)")
    for batch in [start(site), start(site)]:
        assert follow(site, batch, lambda batch: batch["state"] == "failed")["report"] is None


def test_a_killed_servers_batch_reads_as_interrupted_beside_a_damaged_file(start_site, tmp_path, folder, finished):
    dossier = Archive(folder / "data/lab").read(finished[0].rpartition("/")[2])
    site, archive = start_site(), Archive(tmp_path / "data/lab")
    archive.write(replace(dossier, batch=replace(dossier.batch, state="running")))
    archive.path("0" * 16).write_text("{")
    assert [batch["state"] for batch in site.request("GET", "/api/lab").json] == ["interrupted"]
    assert site.request("GET", finished[0]).json["report"] == json.loads(msgspec.json.encode(dossier.report))
    assert site.request("GET", f"/api/lab/{'0' * 16}").refusal == (500, "server-batch-file")


def test_the_queue_and_the_archive_have_limits(idle, site, monkeypatch):
    monkeypatch.setattr(bench, "MOST_WAITING", 1)
    monkeypatch.setattr(bench, "MOST_BATCHES", 2)
    batches = [start(site), start(site)]
    assert site.request("POST", "/api/lab", SMALL).refusal == (429, "server-too-many-waiting")
    assert site.request("POST", f"{batches[1]}/cancel").json["batch"]["state"] == "cancelled"
    assert site.request("POST", "/api/lab", SMALL).refusal == (429, "server-too-many-batches")


@pytest.mark.parametrize(
    ("changes", "refusal"),
    [
        ({"games": 0}, "server-batch-size"),
        ({"games": MOST_GAMES + 1}, "server-batch-size"),
        ({"deck": "README.md"}, "server-unknown-deck"),
        ({"options": {"decks": "README.md"}}, "lab-reserved-option"),
        ({"opponents": ["core-lore"]}, "lab-no-opponents"),
        ({"second": "core-lore", "swaps": True}, "lab-one-question"),
        ({"games": "many"}, "server-bad-message"),
    ],
)
def test_a_bad_batch_is_refused_at_once(lab, changes, refusal):
    assert lab.request("POST", "/api/lab", SMALL | changes).refusal[1] == refusal


def test_the_lab_is_the_hosts(start_site):
    site, batch = start_site(loopback=False), f"/api/lab/{'0' * 16}"
    asked = [("GET", "/api/lab"), ("POST", "/api/lab"), ("GET", batch), ("DELETE", batch)]
    asked += [("GET", f"{batch}/report.json"), *[("POST", f"{batch}/{verb}") for verb in ("cancel", "watch", "play")]]
    assert {site.request(*request).refusal for request in asked} == {(403, "server-host-only")}


def test_a_batch_is_played_by_the_bot_that_was_asked_for(site, idle, monkeypatch):
    planned = []
    monkeypatch.setattr(
        endpoints, "Schedule", lambda experiment: planned.append(experiment.bot) or Schedule(experiment)
    )
    start(site), start(site, bot="search-deep")
    assert planned == ["heuristic", "search-deep"]
    assert site.request("POST", "/api/lab", SMALL | {"bot": "my.module:Bot"}).status == 400
