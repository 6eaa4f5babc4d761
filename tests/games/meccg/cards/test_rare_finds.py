"""Cards that bots seldom bring into play."""

import pytest

from tests.kit.meccg import Party
from tests.kit.meccg.courting import inside


@pytest.mark.parametrize(
    ("character", "site", "card"),
    [
        ("Gimli", "Moria", "Star-glass"),
        ("Gimli", "Moria", "Precious Gold Ring"),
        ("Gorbag", "Shelob's Lair", "Last Child of Ungoliant"),
    ],
)
def test_it_is_played_at_its_site(character, site, card):
    t = inside(Party(character, at=site), hand=[card]).play(card)
    assert (t[card].host, t[site].status) == (t[character].id, "tapped")
