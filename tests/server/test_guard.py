import pytest
from websockets import InvalidStatus

REFUSED = (403, "server-foreign-page")


def test_on_loopback_only_a_loopback_host_is_answered(site):
    for host in ["localhost", "LOCALHOST:5173", f"127.0.0.1:{site.port}", "[::1]:8419"]:
        assert site.request("GET", "/api/tables", Host=host).status == 200
    for host in ["mordor.example", "localhost.mordor.example", "127.0.0.1.example:80", "[", ""]:
        assert site.request("GET", "/api/tables", Host=host).refusal == REFUSED


def test_another_page_can_neither_post_nor_open_a_socket(site, orchard):
    table_id = site.post_table("orchard", {}).json["id"]
    for origin in ["https://mordor.example", "null", f"http://127.0.0.1:{site.port + 1}"]:
        assert site.request("DELETE", f"/api/tables/{table_id}", Origin=origin).refusal == REFUSED
        with pytest.raises(InvalidStatus, match="403"), site.tab(table_id, origin=origin):
            pass
    with site.tab(table_id, origin=f"http://127.0.0.1:{site.port}") as tab:
        assert tab.first["type"] == "snapshot"


def test_a_server_open_to_others_takes_any_host_but_still_checks_the_origin(start_site):
    site = start_site(loopback=False)
    assert site.request("GET", "/health", Host="shire.example", Origin="https://shire.example").status == 200
    assert site.request("GET", "/health", Host="shire.example", Origin="https://mordor.example").refusal == REFUSED
