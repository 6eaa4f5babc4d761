"""OCTGN's .o8d deck files, which RingsDB also exports."""

import re
from collections.abc import Iterable, Sequence
from typing import Final
from xml.etree.ElementTree import Element, SubElement, TreeBuilder, indent, tostring

from defusedxml import DefusedXmlException, ElementTree

from westmarch.games.decklists.dialect import Dialect, Entry, Heading, Listing, Total, fold, sentence
from westmarch.games.decklists.limits import DEEPEST_NESTING, MOST_ENTRIES, printable, quote
from westmarch.games.protocol import Problem
from westmarch.kernel.errors import WestmarchError

_START: Final = re.compile(r"\s*<(?:\?xml|!--|!doctype|deck\b|html\b)", re.IGNORECASE)
_COUNT: Final = re.compile(r"0?[1-9]|[1-9][0-9]")
_NAME: Final = "Name: "
_SCENARIO_SECTIONS: Final = ("quest", "encounter", "special", "setup")  # older files do not mark them as shared


class Document(TreeBuilder):
    """A tree that knows the line of each element."""

    def __init__(self, text: str, file: str) -> None:
        super().__init__()
        self.file = file
        self.lines: dict[Element, int] = {}
        self._depth = 0
        self._blank_lines = text[: text.index("<")].count("\n")
        self._parser = ElementTree.XMLParser(target=self)
        try:
            self._parser.feed(text.strip())
            self.root: Element = self._parser.close()
        except ElementTree.ParseError as error:
            line = error.position[0] + self._blank_lines
            raise WestmarchError("decklist-broken-xml", {"file": file, "line": line}) from None
        except DefusedXmlException:
            raise WestmarchError("decklist-xml-entities", {"file": file}) from None

    @property
    def game(self) -> str:
        return self.root.get("game", "").strip().lower()

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        tag = tag.rpartition("}")[2].lower()
        if not self._depth and tag != "deck":
            raise WestmarchError("decklist-not-a-deck", {"file": self.file})
        self._depth += 1
        if self._depth > DEEPEST_NESTING:
            raise WestmarchError("decklist-too-deep", {"file": self.file, "most": DEEPEST_NESTING})
        if len(self.lines) > MOST_ENTRIES:
            raise WestmarchError("decklist-too-many-lines", {"file": self.file, "most": MOST_ENTRIES})
        element = super().start(tag, {key.lower(): value for key, value in attrs.items()})
        self.lines[element] = self._parser.parser.CurrentLineNumber + self._blank_lines
        return element

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(tag)


def is_xml(text: str) -> bool:
    return _START.match(text) is not None


def parse(document: Document, dialect: Dialect) -> Listing:
    """The player's cards. A card is known by its id, whatever title the file gives it."""
    entries, problems, totals = [], [], []
    for section in document.root:
        name = fold(section.get("name", ""))
        if section.get("shared", "").strip().lower() == "true" or name in _SCENARIO_SECTIONS:
            continue
        heading = dialect.heading(name) or Heading()
        cards = list(section.iter("card"))
        if cards:
            totals.append(Total(document.lines[section], document.lines[cards[-1]] + 1, heading, None))
        for card in cards:
            line, octgn_id, count = document.lines[card], card.get("id", "").strip(), card.get("qty", "").strip()
            title = quote(card.text or "") or quote(octgn_id)
            if card is section:
                problems.append(Problem("misread", sentence("decklist-outside-section", card=title), line))
            elif not _COUNT.fullmatch(count):
                problems.append(
                    Problem("misread", sentence("decklist-bad-count", card=title, count=quote(count)), line)
                )
            else:
                known = dialect.by_octgn_id(octgn_id.lower())
                foreign = None if known else octgn_id or None
                entries.append(Entry(line, title, int(count), heading.section, heading.kind, known, foreign))
    if not entries and not problems:
        raise WestmarchError("decklist-without-cards", {"file": document.file})
    notes = document.root.findtext("notes", "").strip().partition("\n")[0]
    name_given = notes.removeprefix(_NAME) if notes.startswith(_NAME) else None
    return Listing("o8d", tuple(entries), name_given, tuple(totals), tuple(problems))


def write(game: str, name: str, sections: Iterable[tuple[str, Sequence[tuple[str, str, int]]]]) -> bytes:
    """From each section's name and its cards' ids, titles and counts. The deck's name goes in the notes."""
    root = Element("deck", game=game)
    for section_name, cards in sections:
        section = SubElement(root, "section", name=section_name, shared="False")
        for octgn_id, title, count in cards:
            SubElement(section, "card", qty=str(count), id=octgn_id).text = title
    SubElement(root, "notes").text = _NAME + printable(name)
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8" standalone="yes"?>\n{tostring(root, "unicode")}\n'.encode()
