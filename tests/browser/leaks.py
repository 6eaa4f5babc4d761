"""Compares what a browser was sent with the truth in the server's store."""

import json
import re
from contextlib import closing

import msgspec

from westmarch import games
from westmarch.kernel import saves
from westmarch.kernel.records import NOBODY
from westmarch.kernel.views import DecisionView, View
from westmarch.server.store import Store


class Truth:
    """A stored table as one seat may know it, or a spectator if the seat is None. No move may have been undone."""

    def __init__(self, folder, table_id, seat):
        with closing(Store(folder)) as store:
            self.record = store.table(table_id)
            positions = [store.position(table_id, number) for number in range(self.record.position + 1)]
        self.games = [saves.loads(position.save, games.definition) for position in positions]
        self.seat = seat
        self._views = {}
        self._viewers = (1 << len(self.record.seats)) - 1 if seat is None else 1 << seat
        self._lines = [len(self._log(game)) for game in self.games]
        self._unseen = list(self._codes_never_seen())
        chance = {self.record.seed, *[game.run.state.rng for game in self.games]}
        self._secrets = {spelling for number in chance for spelling in (str(number), f"{number:x}")}
        self._secrets |= {key for key, seats in self.record.keys.items() if seat not in seats}

    def hidden_cards(self, number):
        """The id and code of each card that is hidden at a position."""
        state = self.games[number].run.state
        return {card: code for card, code in enumerate(state.codes) if not self._sees(state, card)}

    def leaks_in_frames(self, frames):
        """One line for each. A frame without a view is held to what was known at the last one with."""
        leaks, position = [], 0
        for frame in frames:
            reply = json.loads(frame)
            # A draft is not stored. It reveals nothing, and follows the snapshot of its position.
            if reply["type"] == "snapshot" and not reply["drafting"]:
                shown = self._position_shown(reply["view"], position)
                if shown is None:
                    leaks.append(f"a view after position {position} that depends on hidden cards")
                position = shown or position
            hidden = self.hidden_cards(position)
            leaks += [f"card {card['id']} as {card['code']}" for card in _cards(reply) if card["id"] in hidden]
            words = _words(frame)
            leaks += [f"the secret {secret}" for secret in self._secrets & words]
            leaks += [f"the unseen card {code}" for code in self._unseen[position] & words]
        return leaks

    def secrets_in(self, text):
        return sorted(self._secrets & _words(text))

    def _position_shown(self, view, earliest):
        """Whatever its shape, a leak makes a view differ from that of a game whose hidden cards lie otherwise."""
        candidates = [number for number in range(earliest, len(self.games)) if self._lines[number] == len(view["log"])]
        return next((number for number in candidates if view == self._view_dealt_again(number)), None)

    def _view_dealt_again(self, number):
        if number not in self._views:
            game = self.games[number]
            if self.seat is None:
                blind = game.resample(0, number).resample(1, number)
                table = games.definition(self.record.game).public_table(blind.run.state)
                asked = game.decision and DecisionView(game.decision.seat, game.decision.prompt)
                view = View(self.record.game, 0, table, asked, self._log(game), game.result)
            else:
                view = game.resample(self.seat, number).typed_view(self.seat)
            self._views[number] = json.loads(msgspec.json.encode(view))
        return self._views[number]

    def _codes_never_seen(self):
        unseen = {code for game in self.games for code in game.run.state.codes}
        unseen -= set(self.games[0].table(0).__struct_fields__)  # "gandalf" is a card, and a part of the board
        for game in self.games:
            state = game.run.state
            unseen = unseen - {code for card, code in enumerate(state.codes) if self._sees(state, card)}
            # Seen between two positions, and shuffled away since.
            unseen -= {code for trace in state.traces if self.seat in (trace.seat, None) for code in trace.codes}
            yield unseen

    def _sees(self, state, card):
        return state.seen[card] & self._viewers == self._viewers

    def _log(self, game):
        return [entry for entry in game.run.state.log if entry.only_for in (NOBODY, self.seat)]


def _words(text):
    return set(re.findall(r"[\w-]+", text))


def _cards(value):
    """Every card that is named, at any depth."""
    if isinstance(value, dict):
        if value.get("code") and "id" in value:
            yield value
        value = list(value.values())
    for part in value if isinstance(value, list) else ():
        if isinstance(part, dict | list):
            yield from _cards(part)
