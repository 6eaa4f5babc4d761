"""Putting a card's facts into both languages."""

from collections.abc import Sequence
from functools import cache

from westmarch.locale import Text, translate


@cache
def worded(message_id: str, selector: str, value: str) -> Text:
    return Text(translate("en", message_id, {selector: value}), translate("fr", message_id, {selector: value}))


def listed(texts: Sequence[Text]) -> Text:
    return Text(", ".join([text.en for text in texts]), ", ".join([text.fr for text in texts]))
