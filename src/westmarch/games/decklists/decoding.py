"""From a file's bytes to its text."""

import re
import unicodedata
from typing import Final

from charset_normalizer import from_bytes

from westmarch.games.decklists.limits import LARGEST_FILE, LARGEST_FILE_KB
from westmarch.kernel.errors import WestmarchError

_INVISIBLE: Final = re.compile("\x1b\\[[0-9;]*m|[\0\ufeff\u200b-\u200f\u2060\u00ad\x1a]")
_SPACES: Final = re.compile("[\u00a0\u2000-\u200a\u202f\u3000\f\v]")
_FENCE: Final = re.compile(r"^```\w*$", re.MULTILINE)
_BREAKS: Final = re.compile("\r{0,2}\n|[\r\u2028\u2029]")


def decode(data: bytes, file: str) -> str:
    """Text with plain spaces and line breaks. An XML declaration is not trusted: editors leave it as it was."""
    if len(data) > LARGEST_FILE:
        raise WestmarchError("decklist-too-large", {"file": file, "most": LARGEST_FILE_KB})
    # A list of names is too unlike prose for a free guess, so offer only what French and English systems write.
    wide = data.count(0) > len(data) / 3
    encodings = ["utf_16", "utf_32", "utf_16_le", "utf_16_be"] if wide else ["utf_8", "cp1252", "latin_1"]
    matches = from_bytes(data, cp_isolation=encodings, threshold=10, preemptive_behaviour=False)
    match = next((each for each in matches if "utf_8" in each.could_be_from_charset), None) or matches.best()
    if match is None:
        raise WestmarchError("decklist-not-a-deck", {"file": file})
    text = _BREAKS.sub("\n", _SPACES.sub(" ", _INVISIBLE.sub("", str(match))))
    text = _FENCE.sub("", text)
    if not text.strip():
        raise WestmarchError("decklist-empty", {"file": file})
    return unicodedata.normalize("NFC", text)
