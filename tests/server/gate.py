"""Holds a search in its thread until the test says what it finds."""

from queue import Queue

from tests.server.site import PATIENCE


class Gate:
    def __init__(self):
        self._arrivals, self._answers = Queue(), Queue()
        self.passages = 0

    def __call__(self, *args):
        self.passages += 1
        self._arrivals.put(args)
        answer = self._answers.get(timeout=PATIENCE)
        if isinstance(answer, Exception):
            raise answer
        return answer

    def wait(self):
        """Until a search has begun. Returns what it was given."""
        return self._arrivals.get(timeout=PATIENCE)

    def answer(self, *answers):
        for answer in answers:
            self._answers.put(answer)
