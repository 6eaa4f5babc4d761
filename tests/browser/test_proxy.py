"""The manual's Caddy recipe, on loopback, with a certificate that Caddy signs itself and installs nowhere."""

import os
import re
import shutil
import socket
import subprocess
from functools import partial
from pathlib import Path

import pytest

from tests.browser.remote import gather, play
from tests.browser.server import Server

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"
KEPT_TO_ITSELF = """{
    admin off
    persist_config off
    default_bind 127.0.0.1
    local_certs
    skip_install_trust
    auto_https disable_redirects
}
"""

pytestmark = pytest.mark.skipif(shutil.which("caddy") is None, reason="Caddy is not installed")


class ProxiedServer(Server):
    def __init__(self, data_dir):
        super().__init__(data_dir)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.name = f"games.localhost:{probe.getsockname()[1]}"

    @property
    def url(self):
        return f"https://{self.name}"


@pytest.fixture
def server(tmp_path):
    server = ProxiedServer(tmp_path / "data")
    server.start_open()
    recipe = re.search(r"^games\.example\.org \{.*?^\}", MANUAL.read_text(encoding="utf-8"), re.M | re.S)[0]
    recipe = recipe.replace("games.example.org", server.name).replace(":8419", f":{server.port}")
    (tmp_path / "Caddyfile").write_text(KEPT_TO_ITSELF + recipe)
    folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
    with subprocess.Popen(
        ["caddy", "run"], cwd=tmp_path, env=os.environ | folders, stderr=subprocess.PIPE, encoding="utf-8"
    ) as caddy:
        try:
            assert any("certificate obtained successfully" in line for line in caddy.stderr)
            yield server
        finally:
            caddy.terminate()
            server.stop()


@pytest.mark.slow
def test_friends_gather_and_play_through_caddy(new_player, server):
    host, guest, invitation = gather(partial(new_player, ignore_https_errors=True), server, "knizia")
    assert invitation.startswith(server.url)
    version = guest.snapshot["version"]
    play([host, guest], 4)
    assert guest.snapshot["version"] > version
    assert guest.page.evaluate("socket.url").startswith(f"wss://{server.name}/")
    assert [(cookie["secure"], cookie["httpOnly"]) for cookie in host.page.context.cookies()] == [(True, True)]
    assert guest.page.evaluate("fetch('/api/tables').then(answer => answer.status)") == 403
    guest.lose_network()
    guest.regain_network()
