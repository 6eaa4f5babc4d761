from playwright.sync_api import expect


def test_a_first_game_takes_two_clicks_and_is_listed_for_resuming(player):
    page = player.page
    page.goto("/")
    page.get_by_role("link", name="New game").first.click()
    player.button("Start the game").click()
    player.wait_for_table()
    assert (player.table.scenario, player.prompt) == ("passage-through-mirkwood", "lcg-ask-mulligan")

    address = page.url
    page.get_by_role("link", name="Home").click()
    page.get_by_role("link", name="Resume").first.click()
    expect(page).to_have_url(address)
    expect(page.get_by_role("region", name="Hand").get_by_role("button")).to_have_count(6)


def test_a_refused_upload_says_why_and_keeps_the_form(player):
    page = player.page
    page.goto("/new/lcg")
    page.get_by_role("textbox", name="Name").fill("Rosie")
    with page.expect_response(lambda response: response.request.method == "POST") as answer:
        page.get_by_label("Load a file").set_input_files({"name": "lunch.o8d", "mimeType": "", "buffer": b"<dec"})
    sentence = answer.value.json()["sentence"]

    expect(page.get_by_role("alert")).to_have_text(sentence["en"])
    expect(page.get_by_role("textbox", name="Name")).to_have_value("Rosie")
    expect(page.get_by_label("Deck", exact=True)).to_have_value("core-leadership")
    player.button("Français").click()
    expect(page.get_by_role("alert")).to_have_text(sentence["fr"])


def test_the_form_seats_a_person_and_a_bot_and_a_name_stays_text(player):
    page = player.page
    page.goto("/new/lcg")
    page.get_by_role("radio", name="Anduin").check()
    page.get_by_role("radio", name="Easy").check()
    page.get_by_role("textbox", name="Name").fill("<i>Rosie</i>")
    player.button("Add a player").click()
    page.get_by_label("Played by").last.select_option(label="Simple bot")
    player.button("Start the game").click()
    player.wait_for_table()

    assert (player.table.scenario, player.table.mode) == ("journey-along-the-anduin", "easy")
    assert [seat["bot"] for seat in player.snapshot["seats"]] == [None, "heuristic"]
    expect(page.get_by_role("region", name="Decision")).to_contain_text("<i>Rosie</i>")
    expect(page.get_by_role("region", name="Bot 2")).to_be_visible()


def test_a_deleted_game_is_gone_and_its_address_says_so(player):
    page = player.page
    player.sit()
    address = page.url
    page.goto("/")
    player.button("Delete the game").first.click()
    with page.expect_response(lambda response: response.request.method == "DELETE"):
        player.button("Delete").click()
    expect(page.locator(f"a[href$='{address.rsplit('/', 1)[1]}']")).to_have_count(0)
    page.goto(address)
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.get_by_role("link", name="Home")).to_be_visible()
