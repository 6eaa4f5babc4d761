"""Which cards some written words name, nearly name, or call to mind."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from math import log
from typing import Final

from msgspec import Struct
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from westmarch.games.decklists.dialect import Dialect, Known, fold

MOST_CANDIDATES: Final = 5

_ARTICLES: Final = frozenset(("the", "a", "an", "le", "la", "les", "l", "un", "une"))
_SMALL_WORDS: Final = _ARTICLES | {"of", "and", "to", "in", "de", "du", "des", "d", "et", "au", "aux", "en", "dans"}
_ELISION: Final = re.compile("\\b([ld])['\u2019`]", re.IGNORECASE)
_REMARK: Final = re.compile(r"[(\[{,;:*#|\t<=/]|\s-|-\s|[\u2013\u2014\u2192]|\s(?=(?:I{1,3}|IV|v?\d)\b)", re.IGNORECASE)
_CLAUSES: Final = re.compile(r"[()\[\]{},;*#|\t<=/\u2013\u2014\u2192]|\s-|-\s")
_LONGEST_READING: Final = 200
_MOST_CUTS: Final = 6
_LONGEST_TITLE: Final = 9
_LETTERS_A_SLIP: Final = 8
_SHORTEST_GUESS: Final = 5
_ALIKE: Final = 75


class Match(Struct, frozen=True):
    title: str
    """As written."""
    remarks: tuple[str, ...]
    ids: tuple[str, ...]


class Titles:
    def __init__(self, cards: Sequence[Known]) -> None:
        self.cards = {card.id: card for card in cards}
        self._exact: dict[str, dict[str, None]] = defaultdict(dict)
        self._bare: dict[str, dict[str, None]] = defaultdict(dict)
        self._by_word: dict[str, set[str]] = defaultdict(set)
        for card in cards:
            for title in dict.fromkeys((card.name.en, card.name.fr, *card.aliases)):
                words = _words(title)
                self._exact["".join(words)][card.id] = None
                self._bare[_without_articles(words)][card.id] = None
                for word in (*words, *card.hints.split()) if card.expected else ():
                    self._by_word[word].add(card.id)
        self._guessable = [key for key, ids in self._bare.items() if self.expects(tuple(ids))]
        self._vocabulary = [word for word in self._by_word if word not in _SMALL_WORDS]

    def expects(self, ids: Sequence[str]) -> bool:
        return any(self.cards[card_id].expected for card_id in ids)

    def named(self, title: str) -> tuple[str, ...]:
        """Whatever the case, accents, punctuation and articles."""
        words = _words(title)
        exact, bare = tuple(self._exact.get("".join(words), ())), tuple(self._bare.get(_without_articles(words), ()))
        return exact if self.expects(exact) or (exact and not self.expects(bare)) else bare

    def exact(self, text: str) -> Match | None:
        """The longest title that the text starts with, if only remarks follow."""
        return next((Match(title, rest, ids) for title, rest in readings(text) if (ids := self.named(title))), None)

    def near(self, text: str) -> Match | None:
        """The one title that is a slip or two of the hand away."""
        for title, remarks in readings(text):
            key = _without_articles(_words(title))
            if len(key) < _SHORTEST_GUESS:
                continue
            slips = min(1 + len(key) // _LETTERS_A_SLIP, 3)
            found = process.extract(key, self._guessable, scorer=OSA.distance, score_cutoff=slips)
            nearest = {tuple(self._bare[other]) for other, distance, _ in found if distance == found[0][1]}
            if len(nearest) == 1:
                return Match(title, remarks, nearest.pop())
        return None

    def leading(self, text: str) -> Match | None:
        """The title that the text starts with, whatever follows."""
        words = text.split()
        for length in range(min(len(words), _LONGEST_TITLE), 0, -1):
            if self.expects(ids := self.named(title := " ".join(words[:length]))):
                rest = " ".join(words[length:])
                return Match(title, (*_remarks(rest), *fold(rest).split()), ids)
        return None

    def mentioned(self, text: str) -> bool:
        words = _words(text)
        spans = (words[start : start + size] for start in range(len(words)) for size in range(1, _LONGEST_TITLE))
        return any(self.expects(tuple(self._exact.get("".join(span), ()))) for span in spans)

    def likeliest(self, title: str, kind: str | None) -> list[str]:
        """Names and cognates survive translation, so a rare word in common counts for most."""
        words = _words(title)[:_LONGEST_TITLE]
        scores: dict[str, float] = defaultdict(float)
        for word in sorted(set(words) - _SMALL_WORDS):
            best: dict[str, float] = {}
            for other, likeness, _ in process.extract(word, self._vocabulary, scorer=fuzz.ratio, score_cutoff=_ALIKE):
                weight = (likeness / 100) ** 3 * log(1 + len(self.cards) / len(self._by_word[other]))
                best |= {card_id: max(weight, best.get(card_id, 0)) for card_id in self._by_word[other]}
            for card_id, weight in best.items():
                scores[card_id] += weight
        alike = process.extract(_without_articles(words), self._guessable, scorer=fuzz.ratio, score_cutoff=50, limit=20)
        for key, likeness, _ in alike:
            for card_id in self._bare[key]:
                scores[card_id] += 6 * (likeness / 100) ** 3 * self.cards[card_id].expected
        fitting = Counter({card_id: 1 for card_id in scores if self.cards[card_id].kind == kind})
        ranked = sorted(scores, key=lambda card_id: (-scores[card_id] * (1 + 2 * fitting[card_id]), card_id))
        return [card_id for card_id in ranked if scores[card_id]][:MOST_CANDIDATES]


@cache
def titles_of(dialect: Dialect) -> Titles:
    return Titles(dialect.cards())


def readings(text: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each way to part a title from its remarks, the longest title first."""
    text = text[:_LONGEST_READING]
    cuts = [mark.start() for mark in _REMARK.finditer(text)][:_MOST_CUTS]
    for cut in (len(text), *reversed(cuts)):
        if fold(title := text[:cut].strip()):
            yield title, _remarks(text[cut:])


def _remarks(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(fold, _CLAUSES.split(text))))


def _words(title: str) -> list[str]:
    return fold(_ELISION.sub(r"\1 ", title)).split()


def _without_articles(words: Sequence[str]) -> str:
    return "".join(word for word in words if word not in _ARTICLES)
