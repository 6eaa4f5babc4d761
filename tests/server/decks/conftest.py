from contextlib import closing

import pytest

from tests.server.decks.ringsdb import ringsdb
from tests.server.site import Site
from westmarch.server.store import Store

__all__ = ["ringsdb"]


@pytest.fixture(scope="package")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("decks")
    with Site.running(folder) as site, closing(Store(folder / "data")) as store:
        yield site, store


@pytest.fixture
def site(served):
    """One server for all these tests, with nothing saved."""
    site, store = served
    with store.transaction() as db:
        db.executescript("DELETE FROM decks; DELETE FROM picks; DELETE FROM owned;")
    return site
