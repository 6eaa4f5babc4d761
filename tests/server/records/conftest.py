from contextlib import closing

import pytest

from westmarch.server.store import Store


@pytest.fixture
def store(tmp_path):
    """The one that `site` serves."""
    with closing(Store(tmp_path / "data")) as opened:
        yield opened
