"""The text files of GCCG, which meccg-online also writes, and of NetMECCG."""

import re
from typing import Final

from msgspec.structs import replace

from westmarch.games.decklists import lines, typed
from westmarch.games.decklists.dialect import Dialect, Listing

UNMARKED: Final = "unmarked"
"""The remark on every entry of a NetMECCG file, where a title without a mark is the hero version."""

_GCCG: Final = re.compile(
    r"^[# \t]*GCCG\b.*Middle-earth|^#{3,}[ \t\r]*\n[ \t]*(?:Pool|Sites)[ \t\r]*\n#{3}", re.I | re.M
)
_NETMECCG: Final = re.compile(r"^[ \t]*\[(?:NetMECCG\b[^\]\n]*|anti-FW)\]", re.I | re.M)
_PLAY_DECK: Final = ("[characters]", "[resources]", "[hazards]")
_MARKS: Final = {"*": "M", "@": "F", "%": "B"}


def parse(text: str, dialect: Dialect, file: str) -> Listing | None:
    """Each is a typed list once a few lines are put in other words, which leaves their numbers as they are."""
    if _NETMECCG.search(text):
        listing = typed.parse("\n".join(map(_from_netmeccg, text.split("\n"))), dialect, file)
        entries = tuple(replace(entry, remarks=(UNMARKED,)) for entry in listing.entries)
        return replace(listing, format="netmeccg", entries=entries)
    if _GCCG.search(text):
        return replace(typed.parse("\n".join(map(_from_gccg, text.split("\n"))), dialect, file), format="gccg")
    return None


def _from_netmeccg(written: str) -> str:
    line = written.strip()
    if line.lower() in _PLAY_DECK:
        return "Deck"
    if not line or line.lower().startswith("[netmeccg"):
        return ""
    if line.startswith("#"):
        return line if lines.counted(line.lstrip("# "))[0] else ""
    if line.startswith("["):
        return line
    if line[-1] in _MARKS:
        line = f"{line[:-1]} [{_MARKS[line[-1]]}]"
    return line if line[0].isdigit() else f"1 {line}"


def _from_gccg(line: str) -> str:
    """A heading within the notes starts with "=", and may well be "Sideboard"."""
    if _GCCG.match(line) or line.startswith("= "):
        return ""
    return re.sub(r" *\{\w\}", "", line) if line.startswith("#") and "{" in line else line
