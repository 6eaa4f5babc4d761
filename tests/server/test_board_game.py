"""The board game over HTTP and a socket."""

import pytest


def test_the_ring_is_put_on_in_a_window_reopened_after_a_restart(start_site):
    site = start_site()
    table_id = site.post_table("knizia", {"players": 3}, bots=[None] * 3, seed=1).json["id"]
    with site.tab(table_id) as tab:
        while not any(window["prompt"]["args"]["moment"] == "tile-turned" for window in tab.snapshot["passed"]):
            tab.send("choose", option=tab.decision["options"][0])
        before = tab.snapshot
    bearer = before["view"]["table"]["bearer"]
    moments = [(window["seat"], window["prompt"]["args"]["moment"]) for window in before["passed"]]

    with start_site().tab(table_id) as tab:
        assert (tab.snapshot["view"], tab.snapshot["passed"]) == (before["view"], before["passed"])
        assert tab.send("reopen", window=len(moments))["id"] == "server-window-closed"
        tab.send("reopen", window=moments.index((bearer, "tile-turned")))
        assert tab.send("choose", option={"verb": "the-ring"})["view"]["table"]["ring_used"]
        tab.send("undo")
        assert tab.send("undo")["view"] == before["view"]


@pytest.mark.parametrize(
    ("method", "path", "body"), [("GET", "decks", None), ("POST", "decks", b"<deck/>"), ("DELETE", "decks/x", None)]
)
def test_it_has_no_decks(site, method, path, body):
    assert site.request(method, f"/api/games/knizia/{path}", body).refusal == (400, "error-no-decks")


def test_a_table_cannot_be_given_decks(site):
    answer = site.post_table("knizia", {"players": 2, "decks": ["core-lore"]}, bots=[None] * 2)
    assert (answer.refusal, site.request("GET", "/api/tables").json) == ((400, "error-no-decks"), [])
