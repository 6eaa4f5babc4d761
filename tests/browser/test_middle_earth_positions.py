"""Positions that a short game seldom reaches, shown through a stand-in socket."""

import random

import pytest
from playwright.sync_api import expect

import westmarch
from tests.browser.test_layout import OVERFLOW, STRAY_CARDS
from tests.browser.wizard import Wizard
from tests.kit.meccg import Party, code_of, table
from tests.kit.meccg.decks import own_deck
from westmarch.games.meccg import catalogue
from westmarch.kernel.records import Option


@pytest.fixture
def wizard(new_player):
    wizard = new_player(kind=Wizard)
    wizard.stand_in()
    return wizard


def site(wizard, name):
    return wizard.page.get_by_role("region", name="Map").locator(f"[data-thing='site:{code_of(name)}']")


def test_a_destination_is_clicked_before_or_after_its_company(wizard):
    t = table(Party("Beorn"), Party("Gimli", at="Bree"), phase="organization", sites=["Moria", "Minas Tirith"])
    (move,) = t.offered("move", "Moria", on="Gimli")
    moria, company = site(wizard, "Moria"), wizard.card(t.company("Gimli").id)
    for first, second in (moria, company), (company, moria):
        wizard.show(t.game)
        expect(site(wizard, "Minas Tirith")).not_to_contain_text("Can be chosen")
        first.click()
        second.click()
        assert wizard.last_choice() == move


def test_a_haven_in_play_is_approached_in_secret_unless_its_company_is_clicked_first(wizard):
    t = table(Party("Beorn"), Party("Gimli", at="Bree"), phase="organization", sites=["Rivendell"])
    secret, face_up = t.offered("move", "Rivendell", on="Gimli")
    wizard.show(t.game)
    site(wizard, "Rivendell").click()
    assert wizard.last_choice() == secret

    wizard.show(t.game)
    wizard.card(t.company("Gimli").id).click()
    site(wizard, "Rivendell").click()
    wizard.page.get_by_role("button", name="the copy in play").click()
    assert wizard.last_choice() == face_up


def test_a_route_is_traced_on_the_map_and_the_list_keeps_those_that_fit(wizard):
    t = table(Party("Beorn", at="Bree", to="Moria"), route="ask")
    wizard.show(t.game)
    regions, routes = wizard.page.locator("[data-thing^='region:']"), wizard.page.get_by_role("region", name="Routes")
    expect(wizard.page.locator("[data-region]")).to_have_count(len(catalogue.regions()))
    expect(routes.get_by_role("button")).to_have_count(len(t.options()))
    expect(regions).to_have_text(["Cardolan, Wilderness. Can be chosen", "Rhudaur, Wilderness. Can be chosen"])
    expect(routes.get_by_role("button").first.get_by_role("img", name="Wilderness")).to_have_count(4)

    wizard.card("region:Rhudaur").click()
    assert wizard.last_choice() == Option("route", -1, "regions", ("Arthedain", "Rhudaur", "Hollin", "Redhorn Gate"))

    t = table(Party("Beorn", at="Bree", to="Rivendell"), route="ask")
    wizard.show(t.game)
    wizard.card("region:Cardolan").click()
    expect(routes.get_by_role("button")).to_have_count(sum(o.targets[1] == "Cardolan" for o in t.options()))
    wizard.card("region:Hollin").click()
    assert wizard.last_choice().targets == ("Arthedain", "Cardolan", "Hollin", "Rhudaur")


@pytest.mark.parametrize("gesture", ["hover", "focus", "tap"])
@pytest.mark.slow
def test_pointing_at_a_card_lights_its_sites_and_says_why_it_cannot_be_played(new_player, gesture):
    wizard = new_player(kind=Wizard, has_touch=gesture == "tap")
    wizard.stand_in()
    t = table(Party("Beorn"), phase="organization", sites=["Moria", "Bree", "Barrow-downs"], hand=["Orcrist"])
    wizard.show(t.game)
    lit = wizard.page.locator(".lit [data-thing]")
    expect(lit).to_have_count(0)

    getattr(wizard.card(t.view().players[0].hand[0].id), gesture)()
    expect(lit).to_have_attribute("data-thing", f"site:{code_of('Moria')}")
    expect(wizard.page.get_by_role("tooltip")).to_contain_text("It is played in the site phase")


def test_a_strike_lies_beside_its_target_with_its_odds_and_its_sum(wizard):
    t = table(Party("Arwen + Glamdring", at="Barrow-downs"), phase="site").enter().until("strike")
    wizard.show(t.game)  # her 2 and the sword's 3 against 8: she is hit on a 2, and at -3 on anything under 6

    expect(wizard.page.locator(f"[data-strike='{t['Arwen'].id}']")).to_contain_text("Is hit: 3%")
    expect(wizard.button("Stay untapped at −3 · hit 28%")).to_be_visible()
    wizard.card(t["Arwen"].id).hover()
    expect(wizard.page.get_by_role("tooltip").get_by_role("row", name="Glamdring +3").first).to_be_visible()


def crowded():
    own = [
        Party(
            "Alatar + Glamdring + Cram + Lure of Nature + Gollum", "Arwen:tapped > Alatar", "Beorn:wounded + Orcrist"
        ),
        Party("Elrond + Narsil + Noble Hound", "Elladan > Elrond", "Elrohir", at="Bree", events=["Fellowship"]),
        Party("Gimli + Horn of Anor", at="Blue Mountain Dwarf-hold"),
    ]
    rivals = [
        Party("Radagast + Wormsbane + Treebeard", "Legolas:tapped + Black Arrow", "Halbarad", "Balin", at="Lórien"),
        Party("Théoden + Noble Steed", "Háma > Théoden", "Faramir:wounded + Elf-stone", at="Thranduil's Halls"),
    ]
    sites = ["Moria", "Old Forest", "Barrow-downs", "Carn Dûm", "Zarak Dûm", "Mount Gram", "Dol Amroth", "Edhellond"]
    hand = ["Dodge", "Wargs", "Cave-drake", "Stealth", "Muster", "Brigands", "Thorin II", "Goldberry", "Star-glass"]
    factions = ["Wood-elves", "Beornings", "Easterlings", "Men of Dale", "Riders of Rohan", "Men of Anfalas"]
    piles = {"sites": sites, "hand": hand, "in_play": [*factions, "Gates of Morning"], "their_in_play": ["Wake of War"]}
    return table(*own, rivals=rivals, phase="organization", **piles)


@pytest.mark.parametrize(("width", "locale"), [(1366, "en-GB"), (1024, "fr-FR")])
@pytest.mark.slow
def test_a_crowded_table_fits_the_screen_with_every_card_in_reach(new_player, width, locale):
    wizard = new_player(width, 768, kind=Wizard, locale=locale, has_touch=width == 1024)
    wizard.stand_in()
    t = crowded()
    wizard.show(t.game)

    for piece in t.state.pieces.values():
        is_site = catalogue.by_id(piece.code).site is not None
        expect(wizard.card(f"site:{piece.code}" if is_site else piece.id)).to_be_visible()
    assert wizard.page.locator("[data-thing]").evaluate_all(STRAY_CARDS) == []
    assert wizard.page.evaluate_handle("document").evaluate(OVERFLOW) == [0, 0]


def each_kind_of_option(games):
    """Under random play, the first position to offer each verb at each prompt, with that option."""
    met = set()
    for seed in range(games):
        luck = random.Random(seed)
        decks = [f"challenge-{letter}" for letter in luck.sample("abcde", 2)]
        game = westmarch.new_game("meccg", decks=decks, length="starter", seed=seed)
        while (asked := game.decision) is not None:
            by_verb = {option.verb: option for option in luck.sample(asked.options, len(asked.options))}
            for verb, option in by_verb.items():
                if (asked.prompt.id, verb) not in met:
                    met.add((asked.prompt.id, verb))
                    yield game, option
            game.choose(luck.choice([option for verb, option in by_verb.items() if verb != "dismiss"]))


@pytest.mark.slow
def test_each_kind_of_option_can_be_clicked(wizard):
    verbs = set()
    for game, option in each_kind_of_option(12):
        wizard.show(game)
        wizard.click_through(option)
        assert wizard.last_choice() == option
        verbs.add(option.verb)
    assert verbs >= {"play", "use", "recruit", "move", "route", "guard", "pick", "follow", "transfer", "support"}


def test_space_neither_wastes_a_move_nor_leaves_an_item_behind(wizard):
    primary = wizard.page.locator(".primary")
    t = table(Party("Beorn"), phase="organization", sites=["Moria"])
    wizard.show(t.game)
    expect(primary).to_have_count(0)
    wizard.show(t.do("move", "Moria").game)
    expect(primary).to_have_text("Done organizing")

    wizard.show(table(Party("Beorn", at="Bree"), phase="site", hand=["Rangers of the North"]).enter().game)
    expect(wizard.button("Done here")).to_be_visible()
    expect(primary).to_have_count(0)


def test_a_card_in_play_gives_its_odds_or_its_reason_and_explains_its_keywords(wizard):
    t = table(Party("Beorn + Lure of Nature"), phase="organization")
    wizard.show(t.game)
    wizard.card(t["Lure of Nature"].id).click()
    expect(wizard.page.locator("[data-option^=use]")).to_contain_text(["· 83%", "· 42%"])

    t = table(Party("Beorn + Lure of Nature", at="Bree"), phase="site").enter()
    wizard.show(t.game)
    wizard.card(t["Lure of Nature"].id).click()
    expect(wizard.page.get_by_role("tooltip")).to_contain_text("It is played in your organization phase.")
    expect(wizard.page.get_by_role("tooltip")).to_contain_text("only one such card a turn")


def test_the_pool_lies_in_the_hand_s_place_during_the_draft(wizard):
    decks = [own_deck("a", pool=["Gimli", "Legolas"]), "challenge-b"]
    game = westmarch.new_game("meccg", decks=decks, seed=1)
    wizard.show(game)
    choice = game.decision.options[1]
    wizard.page.get_by_role("region", name="Hand").locator(wizard.card(choice.card)).click()
    assert wizard.last_choice() == choice
