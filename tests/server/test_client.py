def test_files_are_served_and_every_other_path_gets_the_page(site, tmp_path):
    (tmp_path / "static").mkdir()
    (tmp_path / "static" / "index.html").write_text("page")
    (tmp_path / "static" / "main.js").write_text("script")
    (tmp_path / "private.txt").write_text("private")

    script = site.request("GET", "/main.js")
    assert (script.body, script.headers["content-type"].split(";")[0]) == (b"script", "text/javascript")
    for path in ["/", "/tables/1", "/../private.txt", "/%2e%2e/private.txt", "/%00", "/" + "x" * 300]:
        page = site.request("GET", path)
        assert (page.status, page.body) == (200, b"page")
        assert page.headers["content-security-policy"] == "frame-ancestors 'none'"
    assert site.request("GET", "/api/nothing").refusal == (404, "server-unknown-route")
    assert site.request("POST", "/tables/1").refusal == (405, "server-unknown-route")


def test_a_client_that_is_not_built_says_how_to_build_it(site):
    page = site.request("GET", "/")
    assert (page.status, page.body.count(b"make install")) == (503, 2)
    assert site.request("GET", "/health").status == 200
