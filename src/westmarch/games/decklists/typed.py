"""Lists as people type them, and as sites export them in text, Markdown or BBCode."""

import re
from collections.abc import Iterable, Sequence
from typing import Final

from msgspec.structs import replace

from westmarch.games.decklists import lines
from westmarch.games.decklists.dialect import Dialect, Entry, Heading, Listing, Total, fold, sentence
from westmarch.games.decklists.limits import LARGEST_COUNT, LONGEST_LINE, MOST_ENTRIES, printable, quote
from westmarch.games.decklists.lines import Line
from westmarch.games.decklists.titles import readings, titles_of
from westmarch.games.protocol import Problem, ProblemKind
from westmarch.kernel.errors import WestmarchError

_NAME: Final = re.compile(r"\s*(?:deck ?name|name|title|nom(?: du deck)?|titre)\s*:\s*(.*)", re.IGNORECASE)
_COLUMN: Final = r"(?:count|qty|quantity|quantite|qte|nombre|cards?|cartes?|name|nom|title|titre|pack|set|type|sphere)"
_NO_CARD: Final = re.compile(
    r"(?:cards up to|deck(?:list)? (?:built|created|published)|packs? from|totals?|starting threat"
    r"|menace (?:de depart|initiale)|exported|generated)\b.*"
    r"|(?:(?:\d+|heroe?s?|cards?|cartes?|threat|menace|ringsdb|sep|page) ?)+"
    rf"|{_COLUMN}(?: {_COLUMN})+"
)
_LABELS: Final = re.compile(r"author|auteur|by|par|date|version|spheres?|source|link|lien|packs?|format|description")
_TOTAL: Final = re.compile(r"(?:x?(\d+)x? )?(\D+?)(?: x?(\d+)x?(?: .*)?)?")
_SEVERAL: Final = re.compile(r"\s*(?:[,;/+&]|\s(?:and|et)\s)\s*(?![^(\[]*[)\]])")
_COMMAS: Final = re.compile(r" *[,;/+|\t] *(?![^(\[]*[)\]])")
_DASHES: Final = re.compile(r" [-\u2013\u2014] ")
_COUNTED_REMARK: Final = re.compile(r"\dx? (.+)|(.+) x\d")
_LONGEST_TITLE: Final = 7


def parse(text: str, dialect: Dialect, file: str) -> Listing:
    parser = _Parser(dialect)
    for number, written in enumerate(text.split("\n"), 1):
        parser.take(number, written)
        if len(parser.entries) + len(parser.problems) > MOST_ENTRIES:
            raise WestmarchError("decklist-too-many-lines", {"file": file, "most": MOST_ENTRIES})
    return parser.finish(_format(text), text.count("\n") + 2)


def write(name: str, parts: Iterable[tuple[str, Sequence[tuple[int, str]]]]) -> bytes:
    """From each heading and its counts and titles. An empty part is left out."""
    blocks = [f"Name: {printable(name)}"]
    for heading, cards in parts:
        if cards:
            total = sum(count for count, _ in cards)
            blocks.append("\n".join([f"{heading} ({total})", *(f"{count}x {title}" for count, title in cards)]))
    return ("\n\n".join(blocks) + "\n").encode()


def _format(text: str) -> str:
    if re.search(r"\[/(?:url|b)\]", text, re.IGNORECASE):
        return "bbcode"
    return "markdown" if "](http" in text or "\n## " in text else "text"


class _Parser:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.titles = titles_of(dialect)
        self.name: str | None = None
        self.entries: list[Entry] = []
        self.problems: list[Problem] = []
        self.totals: list[Total] = []
        self.under = Heading()
        self.last_numbered = 0

    def take(self, number: int, written: str) -> None:
        if len(written := written.rstrip()) > LONGEST_LINE:
            if not self.under.prose:
                self._report("misread", number, "decklist-long-line", most=LONGEST_LINE)
            return
        if not self.under.prose and (named := _NAME.fullmatch(written)) and not self.entries:
            self.name = named[1]
            return
        if self.under.prose and re.fullmatch("= [^=]+", written):
            return  # a subheading within notes, such as "= Sideboard"
        line = lines.plain(number, written)
        if not fold(line.text):
            if any(map(self.dialect.by_link, line.links)) and not self.under.prose:
                self._add(line, line.text)
        elif not self._take_heading(line):
            if self.under.prose:
                self._take_note(line)
            else:
                self._take_words(line)

    def finish(self, list_format: str, end: int) -> Listing:
        self._set_preamble_aside()
        ends = [*(total.line for total in self.totals[1:]), end]
        totals = tuple(replace(total, end=last) for total, last in zip(self.totals, ends, strict=False))
        return Listing(list_format, tuple(self.entries), self.name, totals, tuple(self.problems))

    def _take_heading(self, line: Line) -> bool:
        label, _, rest = line.text.partition(":")
        inline = bool(re.search(r"[^\W\d]", rest)) and not _NO_CARD.fullmatch(fold(rest))
        words = label if inline else line.text
        found = _TOTAL.fullmatch(fold(words))
        if found is None or (not line.comment and self._is_card(lines.counted(line.text)[1]) and not inline):
            return False
        heading = self.dialect.heading(found[2]) or self.dialect.heading(fold(words.partition("(")[0]))
        if heading is None:
            return False
        count = (found[1] or found[3]) if self.dialect.heading(found[2]) else None
        if (found[1] and found[3]) or (heading.prose and inline):
            return True
        if self.under.prose and self.entries and (inline or not (heading.section or count)):
            return False
        self.totals.append(Total(line.number, line.number, heading, int(count) if count else None))
        self.under = heading if heading.section else replace(heading, section=self.under.section)
        if inline:
            if "deck" in fold(label).split() and not self.entries and not self._is_counted_card(rest.strip()):
                self.name = rest.strip()
            else:
                self._take_cards(line, rest.strip(), listed=True)
        return True

    def _take_note(self, line: Line) -> None:
        count, text = lines.counted(line.text)
        if count and self._is_card(text.partition("(")[0], remarks=False):
            self._report("corrected", line.number, "decklist-remark", text=quote(line.text))

    def _take_words(self, line: Line) -> None:
        label, colon, rest = line.text.partition(":")
        if line.comment:
            if self._is_counted_card(line.text):
                self._report("corrected", line.number, "decklist-remark", text=quote(line.text))
            elif self.name is None and not self.entries and not self.totals:
                self.name = line.text
        elif colon and "deck" in fold(label).split() and not self.entries:
            self.name = label.strip()
            if fold(rest):
                self._take_cards(line, rest.strip(), listed=True)
        elif not (_NO_CARD.fullmatch(fold(line.text)) or (colon and _LABELS.fullmatch(fold(label)))):
            self._take_cards(line, self._unnumbered(line.text), listed=False)

    def _unnumbered(self, text: str) -> str:
        """Whether "3. Gandalf" is the third line or three cards depends on the lines before."""
        if (numbered := lines.numbering(text)) is None:
            return text
        number, rest = numbered
        in_order = number in (1, self.last_numbered + 1)
        self.last_numbered = number if in_order else -1
        return rest if in_order or lines.counted(rest)[0] is not None else f"{number} {rest}"

    def _take_cards(self, line: Line, text: str, *, listed: bool) -> None:
        """One card, or several on a line."""
        if not self._is_card(lines.counted(text)[1], remarks=False):
            for separator in (_COMMAS, _SEVERAL, *([_DASHES] if lines.counted(text)[0] is None else [])):
                parts = [part for part in separator.split(text) if fold(part)]
                matches = [self.titles.exact(lines.counted(part)[1]) for part in parts]
                known = [match is not None and self.titles.expects(match.ids) for match in matches]
                titled = not any(fold(part).isdigit() for part in parts)
                if len(parts) > 1 and titled and (sum(known) > 1 or (listed and separator is _COMMAS)):
                    for part, is_card in zip(parts, known, strict=True):
                        for piece in [part] if is_card else self._joined(part):
                            self._add(replace(line, links=()), piece)
                    return
        self._add(line, text)

    def _joined(self, text: str) -> list[str]:
        pieces = _SEVERAL.split(text)
        return pieces if all(self._is_card(lines.counted(piece)[1]) for piece in pieces) else [text]

    def _add(self, line: Line, written: str) -> None:
        count, text = (None, written) if self.titles.named(written) else lines.counted(written)
        linked = next(filter(None, map(self.dialect.by_link, line.links)), None)
        second, text = (None, text) if count is None else lines.second_count(text)
        match = self.titles.exact(text)
        if match and count and not written[:1].isdigit() and count in (self.titles.cards[i].figure for i in match.ids):
            count, text = None, written
        if match and any(map(self._names_another_card, match.remarks)):
            self._report("misread", line.number, "decklist-two-cards", text=quote(written))
        elif second not in (None, count):
            self._report("misread", line.number, "decklist-two-counts", text=quote(written))
        elif not linked and self._is_sentence(text) and not (count and self.titles.leading(text)):
            if self.titles.mentioned(text):
                self._report("corrected", line.number, "decklist-remark", text=quote(written))
        elif count == 0:
            self._report("corrected", line.number, "decklist-no-copies", text=quote(text))
        elif count is not None and count > LARGEST_COUNT and self._is_card(text):
            self._report("misread", line.number, "decklist-bad-count", card=quote(text), count=quote(str(count)))
        else:
            count, text = (None, written) if count and count > LARGEST_COUNT else (count, text)
            self.entries.append(Entry(line.number, text, count, self.under.section, self.under.kind, linked))

    def _is_card(self, text: str, *, remarks: bool = True) -> bool:
        return bool(self.titles.exact(text) if remarks else self.titles.named(text))

    def _is_counted_card(self, written: str) -> bool:
        count, text = lines.counted(written)
        return count is not None and self._is_card(text)

    def _names_another_card(self, remark: str) -> bool:
        found = _COUNTED_REMARK.fullmatch(remark)
        return found is not None and self.titles.expects(self.titles.named(found[1] or found[2]))

    def _is_sentence(self, text: str) -> bool:
        title = min((title for title, _ in readings(text)), key=len, default="")
        return len(title.split()) > _LONGEST_TITLE and not self._is_card(text) and not self.titles.near(text)

    def _set_preamble_aside(self) -> None:
        """Lines above the list, such as the deck's name. Heroes often stand there too, without a count."""
        start = self.totals[0].line if self.totals else None
        while self.entries and (first := self.entries[0]).count is None and first.id is None:
            if start is not None and first.line >= start:
                return
            match = self.titles.exact(first.text) or self.titles.near(first.text)
            rest = self.entries[1:]
            if match and self.titles.expects(match.ids):
                if self.name is not None or not self._stands_alone(first, rest):
                    return
                self._report("corrected", first.line, "decklist-taken-as-name", text=quote(first.text))
            elif not rest or self._among_bare_titles(first, rest[0], start):
                return
            self.name = self.name or first.text
            self.entries = rest

    def _stands_alone(self, first: Entry, rest: Sequence[Entry]) -> bool:
        """A lone title, set apart above a list that starts with its own single cards, is the deck's name."""
        if not self.totals or not rest or not first.line + 1 < self.totals[0].line <= rest[0].line:
            return False
        return rest[0].kind is not None and (rest[0].count or 1) == 1

    def _among_bare_titles(self, first: Entry, second: Entry, start: int | None) -> bool:
        """Whether an unknown line may be the first of a run of titles, rather than the name above them."""
        if "deck" in fold(first.text).split() or (start is not None and second.line > start):
            return False
        return second.line <= first.line + 1 and second.count is None and self._run_is_short()

    def _run_is_short(self) -> bool:
        """Three titles follow a name, where an unknown hero leaves two."""
        return not all(self._is_card(entry.text) and entry.count is None for entry in self.entries[1:4]) or all(
            entry.count is None for entry in self.entries
        )

    def _report(self, kind: ProblemKind, number: int, message_id: str, **details: str | int) -> None:
        self.problems.append(Problem(kind, sentence(message_id, **details), number))
