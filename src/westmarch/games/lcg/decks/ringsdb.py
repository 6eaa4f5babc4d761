"""RingsDB's JSON: `heroes`, `slots` and `sideslots` map codes to counts, and `slots` may repeat the heroes."""

import json
import re
from collections import Counter
from itertools import accumulate
from typing import Any, Final

from westmarch.games.decklists.dialect import Entry, Listing, sentence
from westmarch.games.decklists.limits import DEEPEST_NESTING, LARGEST_COUNT, MOST_ENTRIES, quote
from westmarch.games.lcg import catalogue
from westmarch.games.lcg.decks.sections import DECK, HEROES, SIDEBOARD
from westmarch.games.protocol import Deck, Problem
from westmarch.kernel.errors import WestmarchError

_MAPS: Final = {"heroes": HEROES, "slots": DECK, "sideslots": SIDEBOARD}
_MESSENGER: Final = "99"  # before an ally's code, the hero that Messenger of the King makes of it
_CODE_LENGTH: Final = 5
_COMMENT: Final = re.compile(r"^[ \t]*(?://|#).*", re.MULTILINE)
_STRING: Final = re.compile(r'"(?:[^"\\]|\\.)*+"?')


class _Pairs(list[tuple[str, Any]]):
    """An object's members, so that a code given twice is not lost."""


def is_json(text: str) -> bool:
    return re.match(r'\s*(?:\[\s*)*(?:\{\s*["}]|\]\s*$)', _COMMENT.sub("", text)) is not None


def card_code(code: str) -> str | None:
    """The first printing's, from any of RingsDB's."""
    code = code.strip().zfill(_CODE_LENGTH)
    card = catalogue.by_code(code) or catalogue.by_code(code.removeprefix(_MESSENGER))
    return None if card is None else card.same_as or card.code


def parse(text: str, file: str) -> Listing:
    text = _COMMENT.sub("", text)
    deck = _deck_object(text, file)
    entries: list[Entry] = []
    problems = []
    for key, section in _MAPS.items():
        at = max(text.find(f'"{key}"'), 0)
        for written, count in deck.get(key) or ():
            at = max(text.find(f'"{written}"', at), at)
            line, code = text.count("\n", 0, at) + 1, card_code(written)
            title = catalogue.all_cards()[code].name if code else quote(written)
            if not re.fullmatch("[0-9]{1,2}", str(count)) or int(count) > LARGEST_COUNT:
                message = sentence("decklist-bad-count", card=title, count=quote(str(count)))
                problems.append(Problem("misread", message, line))
            elif int(count) and not (section == DECK and written in dict(deck.get("heroes") or ())):
                kind = "Hero" if section == HEROES or (code and written == _MESSENGER + code) else None
                entries.append(Entry(line, title, int(count), section, kind, code, None if code else written or "?"))
    if not entries and not problems:
        raise WestmarchError("decklist-without-cards", {"file": file})
    name = deck.get("name")
    return Listing("ringsdb", tuple(entries), name if isinstance(name, str) else None, problems=tuple(problems))


def write(deck: Deck) -> bytes:
    maps: dict[str, Counter[str]] = {section: Counter() for section in _MAPS.values()}
    for card in deck.cards:
        card_type = catalogue.all_cards()[card.id].type
        code = _MESSENGER + card.id if (card.section, card_type) == (HEROES, "Ally") else card.id
        maps[DECK if (card.section, card_type) == (HEROES, "Contract") else card.section][code] += card.count
    members = {"heroes": maps[HEROES], "slots": maps[HEROES] + maps[DECK], "sideslots": maps[SIDEBOARD]}
    return (json.dumps({"name": deck.name.en, "description_md": "", **members}, indent=2) + "\n").encode()


def _deck_object(text: str, file: str) -> dict[str, Any]:
    brackets = re.findall(r"[\[\]{}]", _STRING.sub("", text))
    if max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets)) > DEEPEST_NESTING:
        raise WestmarchError("decklist-too-deep", {"file": file, "most": DEEPEST_NESTING})
    try:
        value = json.loads(
            text, object_pairs_hook=_Pairs, parse_int=str, parse_float=lambda n: n.removesuffix(".0"), strict=False
        )
    except json.JSONDecodeError as error:
        raise WestmarchError("decklist-broken-json", {"file": file, "line": error.lineno}) from None
    if not isinstance(value, _Pairs) and len(value) == 1:
        value = value[0]
    deck = dict(value) if isinstance(value, _Pairs) else {}
    maps = [deck[key] for key in _MAPS if deck.get(key) not in (None, [])]
    if not deck.keys() & _MAPS.keys() or not all(isinstance(each, _Pairs) for each in maps):
        raise WestmarchError("lcg-deck-bad-json", {"file": file})
    if sum(map(len, maps)) > MOST_ENTRIES:
        raise WestmarchError("decklist-too-many-lines", {"file": file, "most": MOST_ENTRIES})
    return deck
