import socket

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


def test_a_server_open_to_others_answers_to_addresses_and_its_own_names_and_checks_the_origin(start_site):
    site = start_site(loopback=False, public_url="https://shire.example")
    for host in ["shire.example", "192.0.2.7:8419", "[2001:db8::1]", socket.gethostname()]:
        assert site.request("GET", "/health", Host=host, Origin=f"https://{host}").status == 200
    assert site.request("GET", "/health", Host="mordor.example").refusal == REFUSED
    assert site.request("GET", "/health", Host="shire.example", Origin="https://mordor.example").refusal == REFUSED


def test_a_proxy_must_be_announced_and_then_nobody_is_the_host_by_default(start_site):
    proxied = {"X-Forwarded-For": "192.0.2.7"}
    assert start_site().request("GET", "/api/tables", **proxied).refusal == (403, "server-unannounced-proxy")
    site = start_site(public_url="https://shire.example")
    assert site.request("GET", "/health", Origin="https://shire.example", **proxied).status == 200
    assert site.request("GET", "/api/tables", **proxied).refusal == (403, "server-host-only")
