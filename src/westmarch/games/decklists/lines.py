"""The grammar of one typed line: its markup, its bullet and its count."""

import html
import re
from typing import Final

from msgspec import Struct

_LINK: Final = re.compile(r"(?:https?://|www\.)[^\s\])>\"]+", re.IGNORECASE)
_MARKDOWN_LINK: Final = re.compile(r"\[([^\[\]]*)\]\((?:https?:|/)[^)]*\)")
_BBCODE: Final = re.compile(
    r"\[/?(?:url|size|color|font|list|quote|spoiler|code|center|card|img|ul|ol|li|td|tr|table)(?:=[^\]]*)?\]"
    r"|\[/?[biu]\]|\[\*\]"  # lower case only: GCCG marks a Balrog card with [B]
    r"|\[/?(?:URL|SIZE|COLOR|FONT|LIST|QUOTE|SPOILER|CODE|CENTER)(?:=[^\]]*)?\]|\[/[BIU]\]|^\[[BIU]\]|\[[IU]\]"
)
_HTML: Final = re.compile(r"</?(?:a|b|i|u|p|br|em|strong|span|div|ul|ol|li|h\d)\b[^<>]*>", re.IGNORECASE)
_EMPHASIS: Final = re.compile(r"\*\*+|`{3}|\\(?=\W)|\[\s*\]|\(\s*\)|<\s*>")
_BULLET: Final = re.compile(r"^(?:[\s\-*+>|=~.,;\u00b7\u2013\u2014\u2022\u2023\u2043\u25a0-\u25ff\uf0b7]|o\s)+")
_NUMBERING: Final = re.compile(r"(\d{1,3})[.)]\s+(.*)")

_TIMES: Final = "[x\u00d7]"
_COPIES: Final = r"(?:cop(?:y|ies)|exemplaires?|ex\b\.?)"
_BRACKETED: Final = rf"[(\[]\s*{_TIMES}?\s*(\d{{1,2}})\s*(?:{_TIMES}|{_COPIES})?\s*[)\]]"
_BEFORE: Final = re.compile(
    rf"(?:{_BRACKETED}|{_TIMES}\s*(\d+)\b|(\d+)(?:x|\s*(?:x\b|[*\u00d7]|{_COPIES}(?: of| de)?)|\b(?![.,]\d)))"
    r"[\s\-\u2013:,;|]*(?=\S)",
    re.IGNORECASE,
)
_MARKED: Final = rf"[(\[]\s*{_TIMES}\s*(\d+)\s*[)\]]|(?<![^\W\d])(?:{_TIMES}|\*)\s*(\d+)\b|\b(\d+)\s*{_TIMES}(?!\w)"
_AFTER: Final = (
    re.compile(_MARKED, re.IGNORECASE),
    re.compile(rf"{_BRACKETED}|\b(\d+)\s*{_COPIES}|(?:{_TIMES}|\*)(\d+)$", re.IGNORECASE),
    re.compile(r"(?<=[\s:,;|=])(\d{1,3})(?=[\s|,;]*$|\s*[(\[\t|,;]|\s+[-\u2013#/])"),
)


class Line(Struct, frozen=True):
    number: int
    text: str
    """Without markup or a bullet."""
    links: tuple[str, ...]
    comment: bool
    """Whether it starts as a comment does, or a Markdown heading."""


def plain(number: int, written: str) -> Line:
    written = re.sub(" {2,}", " ", html.unescape(written))
    text = _HTML.sub("", _BBCODE.sub("", _MARKDOWN_LINK.sub(r"\1", written.strip())))
    text = _EMPHASIS.sub("", _LINK.sub("", text)).replace("_", " ").replace('"', "").strip()
    comment = text.startswith(("#", "//"))
    text = _BULLET.sub("", text.lstrip("#/")).rstrip(" \t|,;=-~#")
    return Line(number, text, tuple(_LINK.findall(written)), comment)


def numbering(text: str) -> tuple[int, str] | None:
    """The number and the rest of a line such as "2. Gandalf"."""
    found = _NUMBERING.fullmatch(text)
    return (int(found[1]), found[2]) if found else None


def counted(text: str) -> tuple[int | None, str]:
    """The count, wherever it stands, and the rest."""
    if found := _BEFORE.match(text):
        return _number(found), text[found.end() :]
    for pattern in _AFTER:
        if (found := pattern.search(text)) and found.start():
            before, after = text[: found.start()].rstrip(" \t-\u2013:,;|="), text[found.end() :].strip()
            return _number(found), f"{before} ; {after}" if after else before
    return None, text


def second_count(text: str) -> tuple[int | None, str]:
    """A count that ends what `counted` left, and the rest."""
    found = _AFTER[0].search(text)
    return (_number(found), text[: found.start()].strip()) if found and found.end() == len(text) else (None, text)


def _number(found: re.Match[str]) -> int:
    return int(next(filter(None, found.groups())))
