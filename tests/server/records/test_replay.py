import pytest

import westmarch
from tests.server.records.played import ONLINE, OPTIONS, add_table, course


@pytest.mark.parametrize("game_id", OPTIONS)
def test_each_step_shows_the_table_as_it_was_and_offers_nothing(site, store, game_id):
    table, lines = add_table(store, game_id), 0
    for number, save in enumerate(course(game_id)):
        moment = site.request("GET", f"/api/tables/{table.id}/replay/{number}?seat=1").json
        view, then = moment["snapshot"]["view"], westmarch.loads(save).view(1)
        assert (view["table"], view["log"], view["result"]) == (then["table"], then["log"], then["result"])
        assert (moment["first_new_line"], moment["last"]) == (lines, 5)
        assert view["result"] or view["decision"]["options"] == []
        lines = len(view["log"])


def test_only_the_steps_and_seats_of_a_finished_game_can_be_asked_for(site, store):
    finished, unfinished = add_table(store).id, add_table(store, finished=False).id
    for path, refusal in {
        f"{unfinished}/replay/0": (400, "records-not-finished"),
        f"{finished}/replay/6": (404, "records-no-position"),
        f"{finished}/replay/-1": (404, "records-no-position"),
        f"{finished}/replay/first": (400, "server-bad-message"),
        f"{finished}/replay/0?seat=2": (400, "server-not-your-seat"),
    }.items():
        assert site.request("GET", f"/api/tables/{path}").refusal == refusal


def test_it_is_open_to_the_host_and_the_tables_keys_and_a_spectator_sees_no_hand(start_site, store):
    site, table = start_site(loopback=False), add_table(store, "meccg", **ONLINE)

    def ask(key):
        return site.request("GET", f"/api/tables/{table.id}/replay/2", Authorization=f"Bearer {key}")

    assert ask("another-key").refusal == (404, "server-unknown-table")
    assert ask("second-key").json["snapshot"]["view"]["seat"] == 1
    assert ask((store.folder / "host-secret").read_text()).json["snapshot"]["mine"] == [0, 1]
    state = westmarch.loads(course("meccg")[2]).run.state
    public = {code for code, seen in zip(state.codes, state.seen, strict=True) if seen == 0b11}
    watched = ask("the-invitation").body.decode()
    in_hand = {state.codes[card] for player in state.players for card in player.hand} - public
    assert in_hand
    assert [code for code in in_hand if code in watched] == []
