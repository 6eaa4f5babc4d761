from contextlib import ExitStack, closing

import pytest

from tests.bots.orchard import orchard
from tests.server.site import Site
from westmarch.server.store import Store

__all__ = ["orchard"]


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as opened:
        yield opened


@pytest.fixture
def start_site(tmp_path):
    """Starts a real server. All those of one test share a data folder."""
    with ExitStack() as running:
        yield lambda **how: running.enter_context(Site.running(tmp_path, **how))


@pytest.fixture
def site(start_site):
    return start_site()
