"""Plays the same games in whichever build imports it. As a program: saves in on stdin, and a report out, as JSON."""

import json
import sys
from hashlib import sha256

import westmarch
from westmarch import games
from westmarch.bots import Vantage, new_bot
from westmarch.kernel.build import COMPILED

SET_UPS = {
    "lcg": {"scenario": "journey-along-the-anduin", "decks": ["core-leadership", "core-spirit"]},
    "knizia": {"players": 4, "sauron": 12},
    "meccg": {"decks": ["challenge-b", "challenge-d"], "length": "starter"},
}
DECISIONS = {"random": 3000, "heuristic": 400, "search": 60}
SAVED_EVERY = 50


def play(game, bot_name, decisions):
    """Each choice, digests of a view and a resampling now and then, and the saves taken on the way."""
    options = {"iterations": 4} if bot_name == "search" else {}
    definition = games.definition(game.rules.id)
    bots = [new_bot(bot_name, definition, f"seat {seat}", **options) for seat in range(game.seats)]
    record, saves = [], []
    for made in range(decisions):
        if (decision := game.decision) is None:
            break
        if made % SAVED_EVERY == SAVED_EVERY // 2:
            saves.append(westmarch.dumps(game).decode())
            record.append(digest(westmarch.dumps(game.resample(decision.seat, made)).decode()))
            record.append(digest(json.dumps(game.view(decision.seat))))
        choice = bots[decision.seat].choose(decision, Vantage(game, decision.seat))
        record.append(repr(choice))
        game.choose(choice)
    return [*record, digest(westmarch.dumps(game).decode())], saves


def digest(text):
    return sha256(text.encode()).hexdigest()


def new_games():
    """The record of each game, and a save from the middle of it."""
    records, saves = {}, {}
    for game_id, options in SET_UPS.items():
        for bot_name, decisions in DECISIONS.items():
            name = f"{game_id}, {bot_name}"
            records[name], taken = play(westmarch.new_game(game_id, seed=9, **options), bot_name, decisions)
            saves[name] = taken[len(taken) // 2]
    return records, saves


def resumed(saves):
    """The record of playing on from each save."""
    loaded = {name: westmarch.loads(save.encode()) for name, save in saves.items()}
    assert {name: westmarch.dumps(game).decode() for name, game in loaded.items()} == saves
    return {name: play(game, "random", 40)[0] for name, game in loaded.items()}


if __name__ == "__main__":
    records, saves = ({}, {}) if "--resume-only" in sys.argv else new_games()
    report = {"compiled": COMPILED, "records": records, "saves": saves, "resumed": resumed(json.load(sys.stdin))}
    json.dump(report, sys.stdout)
