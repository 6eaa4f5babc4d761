"""Deck files of the Card Game, written from its catalogue."""

from westmarch.games.lcg import catalogue
from westmarch.games.lcg.cards import is_playable
from westmarch.games.lcg.decks import STARTERS


def o8d(starter, *extra_cards):
    """A starter deck as an OCTGN file, with one copy of each extra card."""
    sections = {"heroes": [], "deck": [(card, 1) for card in extra_cards]}
    for entry in STARTERS[starter].cards:
        sections[entry.section].append((catalogue.by_code(entry.id), entry.count))
    body = "".join(_section(name, cards) for name, cards in sections.items())
    return f"<deck>{body}</deck>".encode()


def unplayable_ally():
    allies = (card for card in catalogue.all_cards().values() if card.type == "Ally" and card.octgn_ids)
    return next(card for card in allies if not is_playable(card.code))


def _section(name, cards):
    lines = "".join(f'<card qty="{count}" id="{card.octgn_ids[0]}"/>' for card, count in cards)
    return f'<section name="{name}">{lines}</section>'
