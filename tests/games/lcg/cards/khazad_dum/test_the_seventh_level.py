import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import CALM, card, seat, table

BOOK, BALIN, GUARD = "Book of Mazarbul", "The Fate of Balin", "Guard of the Citadel"


def reader(name="Éowyn", **more):
    return card(name, attachments=[BOOK], **more)


def test_the_trolls_excess_damage_is_shared_out_point_by_point():
    t = shadowed(
        [CALM], seat(["Éowyn"]), by="Cave-troll", defender=GUARD, heroes=["Aragorn", "Gimli"], allies=[GUARD]
    ).proceed()
    assert t.offers == {"Aragorn", "Gimli"}
    t.choose("Aragorn", "Gimli", "Gimli", "Gimli")
    assert (t["Aragorn"].damage, t["Gimli"].damage, t.moment) == (1, 3, "enemy-attack-resolved")


def test_the_troll_spills_nothing_over_an_exact_kill():
    t = shadowed([CALM], by="Cave-troll", defender="Gimli", heroes=["Aragorn", card("Gimli", damage=1)])
    assert (t.to("enemy-attack-resolved")["Gimli"].place, t["Aragorn"].damage) == ("discard", 0)


def test_the_horn_blower_brings_two_more_cards():
    assert sorted(staging(["Orc Horn Blower", *[BRUTE] * 3]).staging) == ["Orc Horn Blower", BRUTE, BRUTE]


@pytest.mark.parametrize(("staged", "kept"), [(2, []), (0, ["Dwarven Axe"])])
def test_hidden_threat_counts_staged_enemies_and_then_robs_the_last_player(staged, kept):
    seats = [seat([card(hero, attachments=["Dwarven Axe"])], engaged=[BRUTE]) for hero in ("Aragorn", "Gimli")]
    t = staging(["Hidden Threat"], *seats, staging=[BRUTE] * staged, first_player=1)
    assert [player.threat for player in t.players] == [1 + staged] * 2
    assert (t["Aragorn"].attachments, t["Gimli"].attachments) == (kept, ["Dwarven Axe"])


def test_the_upper_hall_is_doomed():
    assert staging(["Upper Hall"]).you.threat == 3


def test_the_books_bearer_quests_ready_and_never_attacks():
    t = staging([], heroes=[reader(), "Aragorn", "Gimli"], questing=["Éowyn"], engaged=[BRUTE])
    assert (t.willpower, t["Éowyn"].exhausted) == (4, False)
    assert "Éowyn" in t.to("defender").offers
    t.defend(None).proceed().choose("Gimli").to("attack").choose(BRUTE)
    assert t.offers == {"Aragorn", "Gimli"}


@pytest.mark.parametrize(("hero", "staged"), [("Éowyn", [BOOK]), (reader(), [])])
def test_a_hero_exhausts_to_claim_the_book_even_from_another(hero, staged):
    t = table(seat([hero]), seat(["Gimli"]), staging=staged, at="quest")
    assert t.can_use(BOOK, seat=0) == bool(staged)
    t.use(BOOK, seat=1)
    assert (t[BOOK].host, t[BOOK].controller, t["Gimli"].exhausted) == ("Gimli", 1, True)


def test_the_book_returns_to_the_staging_area():
    assert staging(["Sudden Pitfall"], heroes=[reader(), "Gimli"], questing=["Éowyn"]).staging == [BOOK]


def test_the_book_leaves_the_game_with_the_first_stage():
    t = staging([], heroes=[reader()], questing=["Éowyn"], quest=card("Search for the Chamber", progress=11))
    assert (t.to("quest-resolved").quest.name, t[BOOK].place) == (BALIN, "removed")


def test_balins_fate_adds_a_card_a_player_of_which_only_enemies_resolve():
    t = staging([CALM, CALM, "Upper Hall", "Chieftain of the Pit", BRUTE], seat(), seat(["Gimli"]), quest=BALIN)
    assert (t.staging, t["Chieftain of the Pit"].attack) == (["Chieftain of the Pit"], 8)
    assert (t["Upper Hall"].place, t.you.threat) == ("discard", 1)
