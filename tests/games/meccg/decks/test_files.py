"""Reading and exporting deck files."""

from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import westmarch
from tests.kit.meccg.decks import own_deck
from westmarch.games import deck_rules, load_deck, read_deck
from westmarch.games.meccg.catalogue import all_cards
from westmarch.games.meccg.decks import CHALLENGE_DECKS, published
from westmarch.games.meccg.decks.players import kind_of
from westmarch.games.protocol import Deck, DeckCard
from westmarch.locale import Text

RULES = deck_rules("meccg")
SAMPLES = Path(__file__).parents[5] / "shared" / "samples" / "meccg"
HERO_MORIA, MINION_MORIA, BALROG_MORIA = "TW-406", "LE-391", "BA-090"


def read(text, encoding="utf-8", **picks):
    reading = read_deck(text.encode(encoding), "mine.txt", picks={"meccg": picks})
    assert reading.game == "meccg"
    return reading


def listed(reading, key="name"):
    return [(card.section, card.count, getattr(card, key)) for card in reading.deck.cards]


def doubts(reading):
    return [(each.kind, each.line) for each in reading.problems if each.kind not in ("illegal", "unplayable")]


GCCG = """#
# GCCG v0.9.4 Middle-earth deck
#
#   Trolls {d}
#
####
Deck
####

# Hazard (3)
1 "Bert" (Bûrat) (TW)
2 Twilight (LE)

####
Pool
####
# Resource (2)
1 Fatty Bolger (PR)
1 Cram (TD)

################
Sideboard vs. fw
################
1 Inner Rot (WH)

#####
Sites
#####
1 lórien [h] (tw)

####
Notes
####
= Sideboard
Bring in the Dwarves.
"""


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("latin-1", "\r\n"), ("utf-16", "\r\n")])
def test_gccg(encoding, newline):
    reading = read(GCCG.replace("\n", newline), encoding)
    assert (reading.format, reading.deck.name.en, doubts(reading)) == ("gccg", "Trolls", [])
    assert listed(reading) == [
        ("deck", 1, '"Bert" (Bûrat)'),
        ("deck", 2, "Twilight"),
        ("pool", 1, "Fatty Bolger"),
        ("pool", 1, "Cram"),
        ("sideboard", 1, "Inner Rot"),
        ("sites", 1, "Lórien"),
    ]
    assert reading.deck.cards[1].id == "TW-360"


def test_netmeccg_repeats_its_lines_and_marks_its_versions():
    reading = read(
        "[NetMECCG v1.4 Deck]\n# A remark\n[starting]\nCram\nCram\n[anti-FW]\nTwilight*\n[characters]\nGandalf@\n"
        "[sites]\nMoria\nMoria*\nMoria%\nMoriah Carey\n"
    )
    assert (reading.format, doubts(reading)) == ("netmeccg", [("unknown", 14)])
    assert listed(reading, "id") == [
        ("pool", 2, "TD-013"),
        ("sideboard", 1, "TW-360"),
        ("deck", 1, "WH-002"),
        *[("sites", 1, site) for site in (HERO_MORIA, MINION_MORIA, BALROG_MORIA)],
    ]


def test_a_typed_list_in_either_language():
    english = read(
        "Starting company:\n- Elrond\n- cram x2\nHazards (3)\n3x Doors of Night\nSideboard\n1 Muster\nSites\nBree"
    )
    doors, muster = (
        next(c.title.fr for c in all_cards().values() if c.name == n) for n in ("Doors of Night", "Muster")
    )
    french = read(f"Compagnie de départ\nElrond\n2 Cram\nPérils : 3\n{doors} (3)\nRéserve\n{muster}\nLieux\nBree")
    assert doubts(english) == doubts(french) == []
    assert listed(english) == listed(french)
    assert [(section, count) for section, count, _ in listed(english)] == [
        ("pool", 1), ("pool", 2), ("deck", 3), ("sideboard", 1), ("sites", 1)
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("text", "version"),
    [
        ("1 Moria [M]", MINION_MORIA),
        ("1 Moria (séide)", MINION_MORIA),
        ("1 Moria (BA)", BALROG_MORIA),
        ("1 Moria (METW)", HERO_MORIA),
        ("Minion sites\n1 Moria", MINION_MORIA),
        ("1 Moria\n2 Gandalf\n3 Muster", HERO_MORIA),
        ("1 Moria\n2 The Witch-king", MINION_MORIA),
        ("1 Moria\n3 The Balrog [B]", BALROG_MORIA),
        ("1 Moria [H]\n2 The Witch-king", HERO_MORIA),
    ],
)
def test_a_version_is_settled_by_tag_set_heading_or_the_rest_of_the_deck(text, version):
    reading = read(text + "\nHazards\n3 Doors of Night")
    assert (listed(reading, "id")[0], doubts(reading)) == (("sites", 1, version), [])


@pytest.mark.parametrize("others", ["3 Doors of Night", "3 Gandalf [F]\n3 Doors of Night"])
def test_or_else_it_is_reported_with_its_candidates(others):
    problem = read(f"1 Moria\n{others}").problems[0]
    assert (problem.kind, problem.line) == ("ambiguous", 1)
    assert [each.id for each in problem.candidates] == [HERO_MORIA, MINION_MORIA, BALROG_MORIA]
    assert problem.candidates[1].label.fr.endswith("(séide, LE-391)")
    assert listed(read(f"1 Moria\n{others}", **{problem.key: MINION_MORIA}), "id")[0] == ("sites", 1, MINION_MORIA)


def test_a_file_is_played_by_its_path(tmp_path):
    (path := tmp_path / "mine.o8d").write_bytes(RULES.export(own_deck("a"), "o8d"))
    assert westmarch.new_game("meccg", decks=[str(path)] * 2, seed=1).decision.prompt.id == "meccg-ask-draft"


def contents(deck):
    return deck.name.en, {(card.id, card.section, card.count) for card in deck.cards}


@pytest.mark.parametrize("export_format", ["o8d", "text"])
def test_a_challenge_deck_reads_back_as_itself(export_format):
    for deck_id in ("challenge-a", "challenge-f"):
        deck = RULES.read(RULES.export(CHALLENGE_DECKS[deck_id], export_format), "file")
        assert (contents(deck), published(deck).id) == (contents(CHALLENGE_DECKS[deck_id]), deck_id)


def test_there_is_no_ringsdb_export():
    with pytest.raises(westmarch.WestmarchError, match="as o8d or text"):
        RULES.export(own_deck("a"), "ringsdb")


FIRST_PRINTINGS = [card.id for card in all_cards().values() if not card.same_as]
PLACES = st.tuples(st.sampled_from(FIRST_PRINTINGS), st.sampled_from(["pool", "deck", "sideboard", "sites"]))


@settings(max_examples=25, deadline=None)
@given(st.dictionaries(PLACES, st.integers(1, 9), min_size=1, max_size=20), st.sampled_from(["o8d", "text"]))
def test_any_deck_reads_back_equal(counts, export_format):
    cards = [DeckCard(card, all_cards()[card].name, count, section) for (card, section), count in counts.items()]
    deck = Deck(Text("Mine & <yours>", "Le mien"), tuple(cards))
    assert contents(RULES.read(RULES.export(deck, export_format), "file")) == contents(deck)


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="The samples are not part of the project")
@pytest.mark.parametrize(
    ("name", "kind", "sizes", "legal"),
    [
        ("gccg-balrog-burning-eriador-2019.deck", "balrog", (11, 63, 30, 108), True),
        ("gccg-balrog-anduin-2010.deck", "balrog", (6, 65, 40, 0), False),
        ("netmeccg-fallen-alatar-eriador-2007.dck", "fallen-wizard", (14, 65, 40, 111), True),
        ("netmeccg-minion-faithless-stewards-2006.dck", "ringwraith", (12, 65, 30, 106), True),
        ("netmeccg-hero-elrond-vilya-2008.dck", "wizard", (6, 66, 30, 106), True),
        ("online-challenge-b.meccg", "wizard", (6, 69, 19, 15), True),
        ("octgn-challenge-c.o8d", "wizard", (7, 68, 19, 15), True),
    ],
)
def test_real_files(name, kind, sizes, legal):
    reading = load_deck(str(SAMPLES / name))
    counts = Counter(card.section for card in reading.deck.cards for _ in range(card.count))
    assert tuple(counts[section] for section in ("pool", "deck", "sideboard", "sites")) == sizes
    assert (kind_of(reading.deck), reading.legal, bool(published(reading.deck))) == (kind, legal, "challenge" in name)
