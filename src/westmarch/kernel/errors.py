"""Refusals: what a user or a program did wrong, as one sentence in either language."""

from westmarch.locale import Language, Text, translate


class WestmarchError(ValueError):
    """Bad input. Whatever raised it has changed nothing."""

    def __init__(self, message_id: str, details: dict[str, str | int | Text] | None = None) -> None:
        super().__init__(message_id, details)
        self.message_id = message_id
        self.details = details or {}

    def sentence(self, language: Language) -> str:
        return translate(language, self.message_id, self.details)

    def __str__(self) -> str:
        return self.sentence("en")


class IllegalChoice(WestmarchError):
    """The choice is not among the options of the current decision."""


class UnreadableSave(WestmarchError):
    """The bytes are not a save that this release can open."""
