import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.server.site import PATIENCE, Site
from westmarch.server.launch import listen


@contextmanager
def serving(folder):
    command = [sys.executable, "-m", "westmarch", "serve", "--port", "0", "--data-dir", folder, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            yield process, Site(int(re.search(rb"http://127.0.0.1:(\d+)/", process.stdout.readline())[1]))
        finally:
            process.kill()


def test_a_killed_server_resumes_at_the_same_decision_and_can_still_undo(tmp_path):
    options = {"scenario": "passage-through-mirkwood", "decks": ["core-leadership", "core-lore"]}
    with serving(tmp_path) as (process, site):
        table_id = site.post_table("lcg", options, [None, "heuristic"], seed=1).json["id"]
        with site.tab(table_id) as tab:
            committed = []
            while len(committed) < 6:
                if not tab.send("choose", option=tab.decision["options"][0])["drafting"]:
                    committed.append(tab.snapshot["view"])
            process.kill()
    with serving(tmp_path) as (_, site), site.tab(table_id) as tab:
        assert tab.snapshot["view"] == committed[-1]
        assert tab.send("undo")["view"] == committed[-2]


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to one process")
def test_ctrl_c_stops_it_quietly(tmp_path):
    with serving(tmp_path) as (process, site):
        assert site.request("GET", "/health").status == 200
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == 0
        assert b"Traceback" not in process.stderr.read()


def test_a_busy_port_is_named(westmarch):
    with listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in westmarch("serve", "--port", port, "--data-dir", "games").refusal


def test_a_data_folder_that_cannot_be_written_is_named(westmarch):
    Path("a-file").touch()
    assert "cannot be kept in a-file" in westmarch("serve", "--port", 0, "--data-dir", "a-file").refusal
