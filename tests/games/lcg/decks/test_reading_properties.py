import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from westmarch import WestmarchError
from westmarch.games import deck_rules, load_deck, read_deck
from westmarch.games.lcg import catalogue
from westmarch.games.protocol import Deck, DeckCard
from westmarch.locale import Text

RULES = deck_rules("lcg")
FORMATS = ("o8d", "text", "ringsdb")
CARDS = [card for card in catalogue.all_cards().values() if card.deck_limit and not card.same_as]
CORE = [card for card in CARDS if card.product == catalogue.CORE_SET and card.type != "Hero"]


def entry(card, count=1, *, aside=False):
    section = "sideboard" if aside else "heroes" if card.type in ("Hero", "Contract") else "deck"
    return DeckCard(card.code, card.name, count, section)


entries = st.builds(entry, st.sampled_from(CARDS), st.integers(1, 4), aside=st.booleans())
decks = st.lists(entries, min_size=1, max_size=12, unique_by=lambda card: (card.id, card.section))
names = st.text("aZé9 <&\"'#*:[(", min_size=1, max_size=12).map(str.strip).filter(bool)


@settings(max_examples=40)
@given(decks, names, st.sampled_from(FORMATS))
def test_an_export_reads_back_equal(cards, name, export_format):
    reading = read_deck(RULES.export(Deck(Text(name, name), tuple(cards)), export_format), "other", game="lcg")
    assert (set(reading.deck.cards), reading.deck.name.en, reading.format) == (set(cards), name, export_format)


@pytest.mark.parametrize("export_format", FORMATS)
def test_every_player_card_reads_back_as_itself(export_format):
    deck = Deck(Text("All", "All"), tuple(map(entry, CARDS)))
    assert set(RULES.read(RULES.export(deck, export_format), "all").cards) == set(deck.cards)


@settings(max_examples=40)
@given(
    st.dictionaries(st.sampled_from(CORE), st.integers(2, 3), min_size=3, max_size=12),
    st.sampled_from(["{n} {t}", "{n}x {t} (Core)", "- {t} x{n}", "{t} ({n})", "{t}\t{n}"]),
    st.sampled_from([str, str.upper, str.lower]),
    st.sampled_from(["en", "fr"]),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "cp1252", "utf-16"]),
)
def test_a_list_typed_any_way_gives_its_cards(counts, form, case, language, ending, encoding):
    text = ending.join(
        form.format(n=n, t=card.title.within(language).replace("\u202f", " ")) for card, n in counts.items()
    )
    reading = read_deck(case(text).encode(encoding), "mine")
    assert set(reading.deck.cards) == {entry(card, count) for card, count in counts.items()}


@settings(max_examples=60)
@given(
    st.sampled_from(FORMATS),
    st.integers(0, 600),
    st.integers(0, 600),
    st.binary(max_size=8) | st.text().map(str.encode),
)
def test_garbage_gives_a_reading_or_a_clean_refusal(export_format, at, length, noise):
    data = RULES.export(RULES.ready_made["core-lore"], export_format)
    with suppress(WestmarchError):
        assert all(problem.line for problem in read_deck(data[:at] + noise + data[at + length :], "mine").problems)


def test_a_reprint_is_played_as_its_first_printing():
    deck = Deck(
        Text("Mine", "Mine"), (DeckCard("20001", "Aragorn", 1, "heroes"), DeckCard("31010", "Gandalf", 3, "deck"))
    )
    assert RULES.check(deck).playable
    assert [card.id for card in RULES.find(deck).cards] == ["01001", "01073"]
    assert "dwarves-of-durin" in [card.product for card in catalogue.printings("01073")]


def test_a_ready_made_deck_is_played_without_the_readers_libraries():
    script = "import sys, westmarch; westmarch.new_game('lcg', decks=['core-lore'], seed=1); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"rapidfuzz", "httpx", "charset_normalizer"} & set(loaded)


def test_each_forum_list_has_its_heroes_and_its_cards(shared):
    files = sorted(shared.glob("samples/lcg/forum-*.txt"))
    assert files
    for file in files:
        reading = load_deck(str(file))
        sizes = [sum(c.count for c in reading.deck.cards if c.section == section) for section in ("heroes", "deck")]
        assert (sizes, reading.legal) == (([0, 49], False) if "forum-08" in file.name else ([3, 50], True)), file.name


@pytest.mark.parametrize(("sample", "size"), [("hobbits", 53), ("sylvains-imrahil", 53), ("terres-exterieures", 53)])
def test_a_french_list_is_whole_once_its_likeliest_candidates_are_picked(sample, size, shared):
    file = str(shared / f"samples/lcg/fr-{sample}.txt")
    picks = {problem.key: problem.candidates[0].id for problem in load_deck(file).problems if problem.candidates}
    assert sum(card.count for card in load_deck(file, picks={"lcg": picks}).deck.cards) == size
