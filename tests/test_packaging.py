"""Install Westmarch as its users do, and run it away from the checkout. These tests need PyPI and npm's registry."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
import venv
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from tools.node import is_supported

ROOT = Path(__file__).parent.parent


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(requirement, folder, environment=None):
    venv.create(folder / "venv", with_pip=True)
    run(folder / "venv/bin/pip", "install", "--no-compile", requirement, cwd=folder, env=environment)
    return folder / "venv/bin/westmarch"


def fetch(url):
    with build_opener(ProxyHandler({})).open(url, timeout=10) as reply:
        return reply.read().decode()


@contextmanager
def serving(westmarch, folder):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    flags = ["--host", "127.0.0.1", "--port", str(port), "--data-dir", folder / "data", "--no-browser"]
    with subprocess.Popen([westmarch, "serve", *flags], cwd=folder) as server:
        try:
            wait_for(port)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


def wait_for(port):
    for _ in range(600):
        with socket.socket() as client:
            if client.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    pytest.fail("the server did not start")


def assert_works(westmarch, folder):
    games = ["--scenario", "passage-through-mirkwood", "--deck", "core-lore", "--games", "2", "--json"]
    outcome = json.loads(run(westmarch, "simulate", "lcg", *games, cwd=folder))
    assert (outcome["games"], outcome["errors"]) == (2, 0)
    with serving(westmarch, folder) as address:
        script = re.search(r'<script[^>]* src="\.?(/[^"]+)"', fetch(address))[1]
        assert not fetch(address + script).lower().startswith("<!doctype")
        assert "decklist-not-found" in fetch(f"{address}/api/locale/fr")


@pytest.fixture
def without_node(tmp_path):
    """An environment whose PATH has every program but Node's."""
    programs = tmp_path / "programs"
    programs.mkdir()
    names = {file.name for folder in map(Path, os.get_exec_path()) if folder.is_dir() for file in folder.iterdir()}
    for name in names - {"node", "nodejs", "npm", "npx", "corepack"}:
        if program := shutil.which(name):
            (programs / name).symlink_to(program)
    return {**os.environ, "PATH": str(programs)}


@pytest.fixture
def clone(tmp_path):
    run("git", "clone", ROOT, tmp_path / "clone")
    return tmp_path / "clone"


@pytest.mark.slow
def test_a_wheel_built_from_the_source_distribution_works(tmp_path):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT, cwd=tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    assert_works(install(wheel, tmp_path), tmp_path)


@pytest.mark.slow
def test_the_last_commit_installs_from_its_git_url_without_node(tmp_path, without_node):
    assert_works(install(f"git+{ROOT.as_uri()}", tmp_path, without_node), tmp_path)


@pytest.mark.slow
def test_an_editable_install_has_a_client(tmp_path, clone):
    assert_works(install(f"--editable={clone}", tmp_path), tmp_path)


@pytest.mark.slow
def test_make_sets_up_a_fresh_clone_without_node_and_only_once(tmp_path, clone, without_node):
    run("make", "install", f"PYTHON={sys.executable}", cwd=clone, env=without_node)
    assert_works(clone / ".venv/bin/westmarch", tmp_path)
    run("make", "--question", "install", cwd=clone)
    assert run("git", "status", "--short", cwd=clone) == ""


@pytest.mark.slow
def test_the_compiled_build_installs_with_pip(tmp_path, clone):
    westmarch = install(clone, tmp_path, {**os.environ, "WESTMARCH_COMPILE": "1"})
    assert run(westmarch, "--lang", "en", "--version").endswith(" (compiled)\n")
    (wheel,) = tmp_path.glob("venv/lib/*/site-packages/westmarch-*/WHEEL")
    assert "none-any" not in wheel.read_text()
    assert_works(westmarch, tmp_path)
    assert not list(clone.rglob("*.so"))


@pytest.mark.slow
@pytest.mark.parametrize(("compiler", "reason"), [("absent-cc", "no C compiler"), ("false", "compilation failed")])
def test_without_a_working_compiler_the_build_is_pure_and_says_why(compiler, reason, tmp_path, clone):
    westmarch = install(clone, tmp_path, {**os.environ, "WESTMARCH_COMPILE": "1", "CC": compiler})
    version = subprocess.run([westmarch, "--lang", "en", "--version"], capture_output=True, text=True, check=True)
    assert version.stdout.endswith(" (pure Python)\n")
    assert reason in version.stderr
    assert_works(westmarch, tmp_path)


def test_a_node_that_the_client_s_tools_refuse_is_not_used():
    versions = ["", "v18.20.8", "v20.18.3", "v20.19.0", "v21.7.3", "v22.12.0", "v22.13.0", "v23.11.1", "v24.0.0"]
    assert [version for version in versions if is_supported(version)] == ["v20.19.0", "v22.13.0", "v24.0.0"]
