"""How much the reader takes, and how much of it a message repeats."""

from typing import Final

LARGEST_FILE_KB: Final = 256
LARGEST_FILE: Final = LARGEST_FILE_KB * 1024
MOST_ENTRIES: Final = 2000
LONGEST_LINE: Final = 1000
DEEPEST_NESTING: Final = 16
LARGEST_COUNT: Final = 99

_LONGEST_QUOTE: Final = 80


def printable(name: object) -> str:
    """A file's name may hold line breaks, or bytes that no encoding accepts."""
    return "".join(letter if letter.isprintable() else " " for letter in str(name))


def quote(text: str) -> str:
    """The file's own words, on one line and short enough for a sentence."""
    words = " ".join(printable(text).split())
    return words if len(words) <= _LONGEST_QUOTE else f"{words[:_LONGEST_QUOTE]}…"
