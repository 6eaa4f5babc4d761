"""A game's log as JSON, for those who write it out after every choice."""

from msgspec import Raw, json

from westmarch.kernel.records import Entry


class LogEncoder:
    """It encodes only the new lines of a log that continues the last one. Any other is encoded whole."""

    def __init__(self) -> None:
        self._lines: list[Entry] = []
        self._encoded = b"[]"

    def encode(self, log: list[Entry]) -> Raw:
        known = len(self._lines)
        if not known or log[:known] != self._lines:  # quick, as clones share their lines
            self._encoded = json.encode(log)
        elif len(log) > known:
            self._encoded = b",".join([memoryview(self._encoded)[:-1], json.encode(log[known:])[1:]])
        self._lines = log.copy()
        return Raw(self._encoded)
