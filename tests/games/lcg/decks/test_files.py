import codecs
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from westmarch import WestmarchError
from westmarch.games.lcg.decks import STARTERS, check_deck, find_deck, read_deck
from westmarch.games.protocol import DeckCard

ID = "51223bd0-ffd1-11df-a976-0801200c9"
FILE = f"""<?xml version="1.0" encoding="utf-8" standalone="yes"?>
<deck game="a21af4e8-be4b-4cda-a6b6-534f9717391f">
  <section name="Hero" shared="False"><card qty="1" id="{ID}007">Éowyn</card></section>
  <section name="Ally" shared="False"><card qty="2" id="{ID}073">Gandalf</card></section>
  <section name="Sideboard" shared="False"><card qty="1" id="{ID}073">Gandalf</card></section>
  <section name="Encounter" shared="True"><card qty="9" id="unheard-of">Balrog</card></section>
</deck>
"""
CARDS = (
    DeckCard("01007", "Éowyn", 1, "heroes"),
    DeckCard("01073", "Gandalf", 2, "deck"),
    DeckCard("01073", "Gandalf", 1, "sideboard"),
)


def changed(old, new):
    assert old in FILE
    return FILE.replace(old, new).encode()


SAME_DECK = {
    "utf-8": FILE.encode(),
    "bom": FILE.encode("utf-8-sig"),
    "utf-16-le": codecs.BOM_UTF16_LE + FILE.encode("utf-16-le"),
    "utf-16-be": codecs.BOM_UTF16_BE + FILE.encode("utf-16-be"),
    "utf-16-le-unmarked": FILE.encode("utf-16-le"),
    "utf-16-be-unmarked": FILE.encode("utf-16-be"),
    "windows-1252": FILE.encode("cp1252"),
    "wrong-declaration": changed("utf-8", "utf-16"),
    "copied-from-a-web-page": changed(" ", "\N{NO-BREAK SPACE}"),
    "crlf": changed("\n", "\r\n"),
    "blank-first-line": f"\n{FILE}".encode(),
    "no-id": changed(f'id="{ID}007"', ""),
    "upper-case-ids": changed(ID, ID.upper()),
    "translated-title": changed("Gandalf", "Mithrandir"),
    "unmarked-scenario-section": changed(' shared="True"', ""),
    "another-section-name": changed('"Ally"', '"Side Quest"'),
    "one-card-on-two-lines": changed('<card qty="2"', f'<card qty="1" id="{ID}073"/><card qty="1"'),
}

REFUSED = {
    "empty": (b" \n", "is empty"),
    "oversize": (FILE.encode() + b" " * 300_000, "over 256 kB"),
    "image": (b"\x89PNG\r\n\x1a\n", "not a deck list"),
    "web-page": (b"<html><body/></html>", "not a deck list"),
    "cut-short": (FILE.encode()[:-10], "breaks at line 6"),
    "entities": (b'<!DOCTYPE deck [<!ENTITY a "aa">]><deck>&a;</deck>', "declares XML entities"),
    "another-game": (changed("a21af4e8", "00000000"), "for another game"),
    "no-cards": (changed("False", "True"), "no player cards"),
    "loose-card": (changed("</deck>", "<card>Beorn</card></deck>"), "“Beorn” outside any section"),
    "unknown-id": (changed(f"{ID}007", "home-made"), "“Éowyn” with the id “home-made”"),
    **{
        f"count-{count[:5]}": (changed('qty="2"', f'qty="{count}"'), f"“Gandalf” the quantity “{count[:5]}")
        for count in ("0", "-1", "two", "1.5", "", "²", "100", "9" * 5000)
    },
}


@pytest.mark.parametrize("data", SAME_DECK.values(), ids=SAME_DECK)
def test_a_deck_reads_the_same_however_it_was_saved(data):
    assert read_deck(data, "mine.o8d").cards == CARDS


@pytest.mark.parametrize(("data", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_bad_file_is_refused_in_one_short_sentence_that_names_it_and_the_cause(data, cause):
    with pytest.raises(WestmarchError, match=cause) as refusal:
        read_deck(data, "mine.o8d")
    for sentence in map(refusal.value.sentence, ("en", "fr")):
        assert "mine.o8d" in sentence
        assert "\n" not in sentence
        assert len(sentence) < 200


@given(st.integers(0, len(FILE)), st.integers(0, 20), st.binary(max_size=8))
def test_a_damaged_file_is_refused_or_gives_a_deck_that_can_be_checked(at, length, noise):
    data = FILE.encode()
    with suppress(WestmarchError):
        assert not check_deck(read_deck(data[:at] + noise + data[at + length :], "mine.o8d")).legal


@pytest.mark.parametrize(
    ("file", "name"), [("Rohan v1.2.O8D", "Rohan v1.2"), (".o8d", ".o8d"), ("a\nb\udce9c", "a b c")]
)
def test_a_deck_is_called_after_its_file(file, name):
    assert read_deck(FILE.encode(), file).name.en == name


def test_a_deck_is_found_as_itself_by_its_id_or_by_its_path(tmp_path):
    file = tmp_path / "mine.o8d"
    file.write_bytes(FILE.encode())
    assert find_deck("core-lore") is find_deck(STARTERS["core-lore"]) is STARTERS["core-lore"]
    assert find_deck(file) == find_deck(str(file)) == read_deck(FILE.encode(), "mine.o8d")


@pytest.mark.parametrize("wanted", ["core-law", "no/such/file.o8d", "", "nul\0", "~no-such-user/deck", 3, None, b"x"])
def test_a_missing_deck_is_refused_with_the_ids_that_exist(wanted):
    with pytest.raises(WestmarchError, match=r"no deck or file called .* core-leadership, core-tactics"):
        find_deck(wanted)


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(WestmarchError, match="is a folder"):
        find_deck(tmp_path)


@pytest.mark.parametrize(
    ("sample", "legal", "playable"),
    [
        ("single-core-set-solo", True, True),
        ("the-one-deck", True, False),
        *((deck_id.replace("core", "octgn-core"), False, True) for deck_id in STARTERS),
    ],
)
def test_a_published_deck_is_read_whole(sample, legal, playable, shared):
    file = shared / f"samples/lcg/{sample}.o8d"
    deck = find_deck(file)
    assert len(deck.cards) == file.read_text("utf-8").count("<card ")
    assert sum(card.count for card in deck.cards if card.section == "heroes") == 3
    assert (check_deck(deck).legal, check_deck(deck).playable) == (legal, playable)


def test_a_published_deck_of_fan_made_cards_is_refused_by_the_first_of_them(shared):
    with pytest.raises(WestmarchError, match=r"“Luthien” .* no official card"):
        find_deck(shared / "samples/lcg/threes-company.o8d")
