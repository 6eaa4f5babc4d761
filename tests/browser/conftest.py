import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import Player
from tests.browser.server import Server
from tools.chromium import chromium_path
from westmarch.server.client import BUILT_CLIENT

expect.set_options(timeout=15_000)  # other tests share the cores

# No page lives long enough to repay an emulated graphics card, or an optimising compiler.
THRIFT = ["--disable-gpu", "--disable-software-rasterizer", "--js-flags=--max-opt=1"]


@pytest.fixture(scope="session")
def chromium():
    return chromium_path()


@pytest.fixture(scope="module")
def browser(chromium):
    """Not for the whole session: Playwright keeps an event loop running, which other tests could not live with."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=THRIFT)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    if not (BUILT_CLIENT / "index.html").exists():
        pytest.fail("The client is not built: run `make test`, or `npm run build` in web/.")
    server = Server(tmp_path_factory.mktemp("data"))
    server.start()
    yield server
    server.stop()


@pytest.fixture(scope="session")
def open_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("data"))
    server.start_open()
    yield server
    server.stop()


@pytest.fixture
def new_player(browser, server):
    """Opens a page. A script error, a missing message or a request to another host fails the test."""
    contexts, faults = [], []

    def note_console(message):
        if message.type == "error" and not message.text.startswith(("Failed to load", "WebSocket connection")):
            faults.append(message.text)

    def open_page(width=1366, height=768, kind=Player, guided=False, **options):
        defaults = {"locale": "en-GB", "reduced_motion": "reduce", "viewport": {"width": width, "height": height}}
        contexts.append(browser.new_context(base_url=server.url, **defaults | options))
        if not guided:
            contexts[-1].add_init_script('localStorage.setItem("westmarch.guide", "off")')
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", note_console)
        page.on("request", lambda request: request.url.startswith(server.url) or faults.append(request.url))
        return kind(page)

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def player(new_player):
    return new_player()
