"""French and English text, from the Fluent files that the server and the client share."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Final, Literal

from msgspec import Struct

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

Language = Literal["en", "fr"]
LANGUAGES: tuple[Language, ...] = ("en", "fr")

_LONGEST_VALUE: Final = 2000  # Fluent refuses a part of more than 2,500 characters

_ENTRY_START = re.compile(r"^(-?[a-z][\w-]*)(?= *=)", re.MULTILINE | re.IGNORECASE)
_REFERENCE = re.compile(r"\{\s*(-?[a-z][\w-]*)", re.IGNORECASE)


class Text(Struct, frozen=True):
    """Words that live beside the thing they describe, such as a card's title, rather than in a Fluent file."""

    en: str
    fr: str

    def within(self, language: Language) -> str:
        return self.fr if language == "fr" else self.en


def fluent_source(language: Language) -> str:
    """Every Fluent file of a language, joined."""
    files = sorted((Path(__file__).parent / language).glob("*.ftl"))
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


@cache
def bundle(language: Language) -> "FluentBundle":
    """Every message, which takes a second to parse."""
    return _parsed(language, fluent_source(language))


def _parsed(language: Language, source: str) -> "FluentBundle":
    from fluent.runtime import FluentBundle, FluentResource  # slow to import, and most runs print no sentence

    messages = FluentBundle([language], use_isolating=False)
    messages.add_resource(FluentResource(source))
    return messages


@cache
def _entries(language: Language) -> Mapping[str, str]:
    """The source of each message and term, by its id."""
    _, *pieces = _ENTRY_START.split(fluent_source(language))
    return {entry_id: entry_id + rest for entry_id, rest in zip(pieces[::2], pieces[1::2], strict=True)}


@cache
def _bundle_for(language: Language, message_id: str) -> "FluentBundle":
    """That message alone, with those that it refers to."""
    entries, needed = _entries(language), [message_id]
    for entry_id in needed:
        referred = dict.fromkeys(_REFERENCE.findall(entries[entry_id]))
        needed += [other for other in referred if other in entries and other not in needed]
    return _parsed(language, "\n".join(entries[entry_id] for entry_id in needed))


def translate(language: Language, message_id: str, args: Mapping[str, object] | None = None) -> str:
    """Format a message. An unknown id or a missing argument is a fault in the caller, and raises LookupError."""
    messages = _bundle_for(language, message_id)
    pattern = messages.get_message(message_id).value
    if pattern is None:
        raise LookupError(f"{message_id} has no value")
    values = {key: _worded(value, language) for key, value in (args or {}).items()}
    sentence, errors = messages.format_pattern(pattern, values)
    if errors:
        raise LookupError(f"{message_id} in {language}: {errors[0]}")
    return str(sentence)


def _worded(value: object, language: Language) -> object:
    """Cut short if need be: a user's words, or a list of cards, can be of any length."""
    if isinstance(value, Text):
        value = value.within(language)
    return f"{value[:_LONGEST_VALUE]}…" if isinstance(value, str) and len(value) > _LONGEST_VALUE else value
