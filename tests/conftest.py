import os
from pathlib import Path

import pytest
from hypothesis import settings

# No deadline, since tests share their cores; and no luck in CI.
settings.register_profile("westmarch", deadline=None, derandomize="CI" in os.environ)
settings.load_profile("westmarch")


@pytest.fixture(scope="session")
def shared(pytestconfig) -> Path:
    """The third-party reference data and sample decks, which may lie beside the project but never in it."""
    folder = pytestconfig.rootpath.parent / "shared"
    if not (folder / "reference").is_dir():
        pytest.skip("the reference data is absent")
    return folder
