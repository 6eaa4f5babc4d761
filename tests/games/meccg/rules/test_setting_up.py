import pytest

import westmarch
from westmarch.games.meccg.catalogue import challenge_decks
from westmarch.games.meccg.rules import stats
from westmarch.games.meccg.rules.composition import get_along
from westmarch.games.meccg.rules.faces import FACES
from westmarch.kernel.records import NOTHING

STARTING_COMPANIES = {
    "a": [["Glorfindel II", "Anborn > Glorfindel II"], ["Fatty Bolger + Cram", "Sam Gamgee", "Adrazar + Horn of Anor"]],
    "b": [["Elrond + Cram", "Elladan > Elrond", "Erkenbrand + Shield of Iron-bound Ash", "Orophin > Erkenbrand"]],
    "c": [["Thorin II + Cram", "Kíli > Thorin II", "Dori > Thorin II", "Glóin", "Óin > Glóin + Cram"]],
    "d": [["Beorn + Black Arrow", "Gimli", "Legolas + Cram"], ["Halbarad"]],
    "e": [["Aragorn II", "Arwen > Aragorn II + Star-glass"], ["Faramir + Elf-stone", "Annalena > Faramir"]],
}


def start(letters, seed=1):
    return westmarch.new_game("meccg", decks=[f"challenge-{letter}" for letter in letters], seed=seed).run.state


def written(s, character):
    piece = s.pieces[character]
    leader = "" if piece.leader == NOTHING else f" > {FACES[s.codes[piece.leader]].name}"
    return " + ".join([FACES[piece.code].name + leader, *[FACES[s.codes[card]].name for card in piece.attached]])


@pytest.mark.parametrize(("letters", "unused"), [("ab", 2), ("bc", 6), ("cd", 7), ("de", 0), ("ea", 6)])
def test_a_deck_starts_at_rivendell_with_its_listed_companies(letters, unused):
    s = start(letters)
    companies = [company for company in s.companies.values() if company.seat == 0]
    assert [[written(s, member) for member in c.members] for c in companies] == STARTING_COMPANIES[letters[0]]
    assert {FACES[s.codes[company.site]].name for company in companies} == {"Rivendell"}
    assert all(stats.free_influence(s, member) >= 0 for company in companies for member in company.members)
    assert (stats.general_influence_left(s, 0), s.players[0].pool) == (unused, ())


@pytest.mark.ruling("meccg-rule-005")
def test_the_first_hand_is_of_eight_cards_even_with_elrond_at_rivendell():
    s = start("bd")
    assert [len(player.hand) for player in s.players] == [8, 8]
    assert stats.hand_size(s, 0) == 9


def test_a_hand_is_seen_by_its_player_alone_and_a_deck_by_nobody():
    s = start("bd")
    assert [{s.seen[card] for card in player.hand} for player in s.players] == [{1}, {2}]
    assert {s.seen[card] for player in s.players for card in player.deck} == {0}


@pytest.mark.ruling("meccg-rule-002")
def test_the_higher_roll_of_two_dice_goes_first_and_a_tie_is_rolled_again():
    starters, ties = set(), 0
    for seed in range(20):
        s = start("bd", seed)
        rolls = [entry.args for entry in s.log if entry.id == "meccg-rolls"]
        assert all({r["first"], r["second"]} <= {1, 2, 3, 4, 5, 6} for r in rolls)
        *tied, last = zip(*[[r["first"] + r["second"] for r in rolls[seat::2]] for seat in (0, 1)], strict=True)
        assert all(one == other for one, other in tied)
        assert last[s.active] > last[1 - s.active]
        starters.add(s.active)
        ties += len(tied)
    assert starters == {0, 1}
    assert ties


def test_no_two_lists_share_a_unique_starting_character():
    starters = [code for deck in challenge_decks().values() for code in deck.pool if FACES[code].facts.unique]
    assert len(starters) == len({FACES[code].identity for code in starters})


def test_a_deck_that_meets_itself_drafts_from_its_pool():
    game = westmarch.new_game("meccg", decks=["challenge-b"] * 2, seed=1)
    s = game.run.state
    for name in ("Elrond", "Elrond", "Elladan", "Orophin"):
        game.choose(next(option for option in game.decision.options if FACES[s.codes[option.card]].name == name))
    assert [[written(s, member) for member in c.members] for c in s.companies.values()] == [["Elladan"], ["Orophin"]]
    assert [FACES[s.codes[option.card]].name for option in game.decision.options[:-1]] == ["Erkenbrand"]


@pytest.mark.parametrize(
    ("letters", "haven", "sizes"),
    [
        ("fa", "Dol Guldur", [2, 4]),
        ("gh", "Dol Guldur", [5]),
        ("hi", "Dol Guldur", [4, 1]),
        ("ij", "Minas Morgul", [2, 2, 2]),
        ("je", "Dol Guldur", [4]),
    ],
)
def test_a_minion_deck_starts_at_a_darkhaven_with_its_listed_companies(letters, haven, sizes):
    s = start(letters)
    companies = [company for company in s.companies.values() if company.seat == 0]
    assert [len(company.members) for company in companies] == sizes
    assert {(FACES[s.codes[c.site]].name, FACES[s.codes[c.site]].is_haven) for c in companies} == {(haven, True)}
    assert all(stats.free_influence(s, member) >= 0 for company in companies for member in company.members)
    assert all(get_along(s, company, ()) for company in companies)
    assert (s.players[0].minion, s.players[0].pool, stats.general_influence_left(s, 0) >= 0) == (True, (), True)
