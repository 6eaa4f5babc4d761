"""The lab's sentences, in both languages."""

from westmarch.locale import LANGUAGES, Text, translate


def words(message_id: str, **args: object) -> Text:
    return Text(*[translate(language, message_id, args) for language in LANGUAGES])
