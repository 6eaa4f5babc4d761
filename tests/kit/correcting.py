"""Making a manual correction at a test table of any game."""

from westmarch.games.protocol import Correction
from westmarch.locale import translate


def correct(t, verb, *, by=0, **fields):
    """In place, as the table's helpers hold on to its state. Returns the English sentence."""
    corrections, change = t.game.rules.corrections, Correction(verb, **fields)
    sentence = corrections.sentence(t.game, by, change)
    corrected = corrections.correct(t.game, by, change).run
    for name in t.state.__struct_fields__:
        setattr(t.state, name, getattr(corrected.state, name))
    corrected.state, t.game.run = t.state, corrected
    t.check()
    return translate("en", sentence.id, sentence.args)


def offered_verbs(t, seat=0):
    return {way.verb for thing in t.game.rules.corrections.menu(t.game, seat) for _, way in thing.ways}
