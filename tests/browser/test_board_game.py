import re

import pytest
from playwright.sync_api import expect

import westmarch
from tests.browser.hobbit import Hobbit
from tests.browser.player import advice
from tests.browser.test_layout import OVERFLOW, STRAY_CARDS
from westmarch import games
from westmarch.games.knizia.components import CARDS, PLACES
from westmarch.games.knizia.rules.turns import CARDS_A_TURN
from westmarch.kernel.records import DONE, PASS, Option

CLIPPED = "boxes => boxes.filter(box => box.scrollHeight > box.clientHeight + 1).map(box => box.textContent)"


@pytest.fixture
def hobbit(new_player):
    return new_player(kind=Hobbit)


def rehearse(seed, people):
    """Each position at which three seats' table would wait for one of its people, and then its end."""
    game = westmarch.new_game("knizia", players=3, seed=seed)
    while (asked := game.decision) is not None:
        routine = games.definition("knizia").routine_choice(game) if asked.seat in people else None
        if asked.seat in people and routine is None:
            yield game
        game.choose(routine or advice(game.table(asked.seat), asked, "knizia"))
    yield game


def soonest(reached, people=range(3)):
    """Of the first seeds, the one that gets somewhere in the fewest choices."""
    found = [
        next(((step, seed) for step, game in enumerate(rehearse(seed, people)) if reached(game)), None)
        for seed in range(12)
    ]
    return min(filter(None, found))[1]


def test_a_first_game_takes_two_clicks(hobbit):
    hobbit.page.goto("/")
    hobbit.page.get_by_role("article").filter(has_text="The Board Game").get_by_role("link").click()
    hobbit.button("Start the game").click()
    hobbit.wait_for_table()
    assert [seat["bot"] for seat in hobbit.snapshot["seats"]] == [None, "search", "search"]
    assert (hobbit.table.sauron_start, hobbit.table.open_hands) == (15, False)
    expect(hobbit.page.get_by_role("region", name="Decision")).to_contain_text(
        hobbit.table.hobbits[0].character.title()
    )


@pytest.mark.slow
def test_the_ring_is_destroyed_by_clicking_across_a_reload_and_an_undo(hobbit):
    seed = soonest(lambda game: game.result and game.result.winners, people=[0])
    *_, rehearsed = rehearse(seed, [0])
    hobbit.sit(bots=(1, 2), seed=seed)
    hobbit.play_until(lambda: hobbit.table.place == "helms-deep" and hobbit.prompt == "knizia-ask-move")

    view = hobbit.view
    hobbit.choose(PASS)
    hobbit.snapshot = None
    hobbit.page.reload()
    hobbit.wait_for_table()
    hobbit.act(hobbit.button("Undo").click)
    assert hobbit.view == view

    hobbit.play_until(lambda: hobbit.view.result is not None)
    ending = hobbit.page.get_by_role("dialog", name="Victory")
    expect(ending).to_contain_text(f"Score: {rehearsed.result.scores[0]}.")
    expect(hobbit.page.get_by_role("heading", level=1, include_hidden=True)).to_have_text("Mount Doom")


def test_a_quiet_turn_takes_a_click_a_card_and_anyone_could_have_stepped_in(hobbit):
    def plain_cards(table, asked):
        """By colour, those that go on one side track only."""
        codes = {card.id: card.code for card in table.hobbits[asked.seat].hand}
        plays = [
            option for option in asked.options if option.verb == "play" and option.detail in ("hiding", "travelling")
        ]
        lone = [play for play in plays if sum(each.card == play.card for each in asked.options) == 1]
        return {CARDS[codes[play.card]].colour: play for play in lone}

    def is_quiet(table, asked):
        moving = asked is not None and asked.prompt.id == "knizia-ask-move" and asked.seat != table.bearer
        return moving and not table.played and len(plain_cards(table, asked)) == CARDS_A_TURN

    hobbit.sit(seed=soonest(lambda game: game.decision and is_quiet(game.table(game.decision.seat), game.decision)))
    hobbit.skip_until(lambda: is_quiet(hobbit.table, hobbit.view.decision))
    turn, hobbit.clicks = hobbit.table.turn, 0
    first, second = plain_cards(hobbit.table, hobbit.view.decision).values()
    expect(hobbit.page.locator(".primary")).to_have_text("Draw 2 cards")

    hobbit.choose(first)
    expect(hobbit.page.locator(".primary")).to_have_text("End the turn")
    windows = hobbit.snapshot["passed"]
    hobbit.button(re.compile("interrupt earlier", re.IGNORECASE)).click()
    if len(windows) > 1:
        hobbit.page.get_by_role("dialog").get_by_role("button", name="Frodo").first.click()
    expect(hobbit.page.locator(".usable[data-thing=the-ring]").first).to_be_visible()
    hobbit.press("z")

    hobbit.choose(second)
    assert (hobbit.table.turn, hobbit.clicks) == (turn + 1, CARDS_A_TURN)


def test_a_group_cost_stays_on_screen_while_each_owner_adds_a_part(hobbit):
    def can_be_shared(table):
        return table.bill is not None and table.bill.payer is None and table.bill.cost.cards == table.bill.owed == 3

    hobbit.sit(seed=soonest(lambda game: can_be_shared(game.table(0))))
    hobbit.skip_until(lambda: can_be_shared(hobbit.table))
    bill = hobbit.page.get_by_role("region", name="The group pays")
    hands = [len(each.hand) for each in hobbit.table.hobbits]
    expect(hobbit.page.locator("main .primary")).to_have_count(0)  # Space does not decline

    for owed in (2, 1):
        hobbit.choose(Option("pick", hobbit.view.decision.options[0].card))
        hobbit.choose(DONE)
        expect(bill.get_by_role("status")).to_have_text(f"Still owed: {owed}")
    expect(bill.get_by_role("img")).to_have_count(2)
    expect(bill).to_contain_text("Nothing is spent unless all of it is paid.")
    assert [len(each.hand) for each in hobbit.table.hobbits] == hands


def test_space_neither_declines_a_cost_nor_lets_a_hobbit_fall(hobbit):
    hobbit.sit()
    snapshot = hobbit.snapshot
    snapshot["view"]["table"] |= {"place": "shelobs-lair", "event": 2, "markers": {}}
    window = {"moment": "before-roll", "harm": "none", "amount": 0, "peril": "no", "seat": 0}
    for prompt, args, ominous, primaries in [
        ("knizia-ask-interrupt", window, False, 1),
        ("knizia-ask-interrupt", window | {"moment": "rolled", "harm": "sauron", "peril": "yes"}, True, 0),
        ("knizia-ask-interrupt", window | {"moment": "event"}, True, 0),  # the toll
        ("knizia-ask-offer", {"who": "you", "amount": 1}, False, 0),
    ]:
        snapshot["view"]["table"]["ominous"] = ominous
        snapshot["view"]["decision"] |= {"prompt": {"id": prompt, "args": args}, "options": [{"verb": "pass"}]}
        hobbit.stage(snapshot)
        expect(hobbit.page.locator("[data-option^=pass]")).to_be_visible()
        expect(hobbit.page.locator(".primary")).to_have_count(primaries)


def test_closed_hands_show_the_deciding_seats_and_another_on_request(hobbit):
    hobbit.sit(2)
    hand = hobbit.page.get_by_role("region", name="Hand")
    frodo, sam = hobbit.table.bearer, 1 - hobbit.table.bearer
    hobbit.act(hobbit.button("Look at Sam’s hand").click)
    expect(hand.locator(f"[data-thing='{hobbit.table.hobbits[sam].hand[0].id}']")).to_be_visible()
    assert {card.code for card in hobbit.table.hobbits[frodo].hand} == {None}
    hobbit.press("Space")
    assert (hobbit.view.seat, hobbit.prompt) == (frodo, "knizia-ask-prepare")


def crowd(snapshot, place):
    ids = iter(range(1000, 2000))
    table, codes = snapshot["view"]["table"], list(CARDS)
    table |= {"place": place, "markers": {track.activity: 2 for track in PLACES[place].tracks}, "event": 2}
    table["features"] = [card.id for card in CARDS.values() if card.place == place]
    for hobbit in table["hobbits"]:
        hobbit |= {"shields": 12, "tokens": ["heart", "sun", "ring", "ring"]}
        hobbit["hand"] = [{"id": next(ids), "code": code, "back": "hobbit"} for code in codes[:18]]
    return snapshot


@pytest.mark.parametrize(("width", "locale", "place"), [(1366, "en-GB", "mordor"), (1024, "fr-FR", "helms-deep")])
@pytest.mark.slow
def test_five_full_hands_fit_the_screen_with_everything_in_reach(new_player, width, locale, place):
    hobbit = new_player(width, 768, Hobbit, locale=locale, has_touch=width == 1024)
    hobbit.sit(5, open_hands=True)
    hobbit.stage(crowd(hobbit.snapshot, place))
    things = hobbit.page.locator("[data-thing]")

    hand, hobbits, gandalf, purse, deck = 18, 5, 6, 5, 1
    expect(things).to_have_count(hand + hobbits + gandalf + purse + deck + len(PLACES[place].tracks))
    assert things.evaluate_all(STRAY_CARDS) == []
    assert hobbit.page.locator("main ol").evaluate_all(CLIPPED) == []
    assert hobbit.page.evaluate_handle("document").evaluate(OVERFLOW) == [0, 0]


def test_gandalf_says_why_he_cannot_be_called(hobbit):
    hobbit.sit()
    hobbit.card("gandalf").click()
    expect(hobbit.page.get_by_role("tooltip")).to_contain_text("You need 5 shields to call Gandalf.")


def test_never_answers_a_window_and_is_remembered(hobbit):
    def is_its_only_use(table, asked):
        return bool(table.averting) and not table.ominous and len(asked.options) == 2

    hobbit.sit(bots=(1, 2), seed=soonest(lambda game: is_its_only_use(game.table(0), game.decision), people=[0]))
    hobbit.skip_until(lambda: is_its_only_use(hobbit.table, hobbit.view.decision))
    (power,), lines = hobbit.table.averting, hobbit.page.get_by_role("log").locator("p")
    before = lines.count()
    hobbit.button("Never").click()
    expect(lines.nth(before)).to_be_attached()
    assert hobbit.snapshot["stops"]["responses"] == {power: "never"}
