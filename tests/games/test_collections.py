import pytest

from westmarch import games
from westmarch.games.lcg import catalogue as lcg_catalogue


def collection(game):
    return games.deck_rules(game).collection()


def card(game, card_id):
    return next(each for each in collection(game).cards if each.id == card_id)


@pytest.mark.parametrize("game", games.DECK_GAME_IDS)
def test_every_card_is_offered_once_under_words_that_the_filters_have(game):
    offered = collection(game)
    playable = {each.id: each.playable for each in games.definition(game).listing("cards")}
    assert len({each.id for each in offered.cards}) == len(offered.cards)
    assert {each.kind for each in offered.cards} == {each.id for each in offered.kinds}
    assert {each.colour for each in offered.cards} == {each.id for each in offered.colours}
    assert {name for each in offered.cards for name in each.sections} == {each.id for each in offered.sections}
    assert {name for each in offered.cards for name in each.products} == {each.id for each in offered.products}
    assert all(each.playable == playable[each.id] for each in offered.cards)
    for named in (offered.kinds, offered.colours, offered.sections):
        assert len({each.name.en for each in named}) == len({each.name.fr for each in named}) == len(named)


@pytest.mark.parametrize("game", games.DECK_GAME_IDS)
def test_each_ready_made_deck_could_be_built(game):
    places = {(each.id, section) for each in collection(game).cards for section in each.sections}
    decks = games.deck_rules(game).ready_made.values()
    assert {(each.id, each.section) for deck in decks for each in deck.cards} <= places


def test_a_reprint_is_one_card_with_all_its_products():
    assert {"core-set", "revised-core-set", "riders-of-rohan"} <= {*card("lcg", "01073").products}
    assert card("meccg", "TW-255").products == ("TW", "LE")
    assert "LE-256" not in {each.id for each in collection("meccg").cards}
    holdable = [each for each in lcg_catalogue.all_cards().values() if each.deck_limit]
    assert {each.same_as or each.code for each in holdable} == {each.id for each in collection("lcg").cards}


def test_a_hero_and_an_ally():
    aragorn, gandalf = card("lcg", "01001"), card("lcg", "01073")
    assert (aragorn.sections[0], aragorn.limit, aragorn.cost, aragorn.traits[-1].fr) == ("heroes", 1, 12, "Rôdeur")
    assert (gandalf.sections[0], gandalf.limit, gandalf.cost, gandalf.colour) == ("deck", 3, 5, "Neutral")


def test_a_cycle_is_its_deluxe_box_and_six_packs_in_order():
    cycles = {}
    for product in collection("lcg").products:
        cycles.setdefault(product.group.en, []).append(product.id)
    assert [len(products) for products in cycles.values()][:10] == [1, 6, *[7] * 8]
    assert cycles["Dwarrowdelf"][::6] == ["khazad-dum", "shadow-and-flame"]
