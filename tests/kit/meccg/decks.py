"""Decks that are not published, made from the Challenge Decks."""

from msgspec.structs import replace

from westmarch.games.meccg.catalogue import all_cards
from westmarch.games.meccg.decks import CHALLENGE_DECKS
from westmarch.games.protocol import Deck, DeckCard
from westmarch.locale import Text


def code(title):
    return next(card.id for card in all_cards().values() if card.name == title)


def own_deck(letter, *, pool=None, more=(), sites=True):
    """With a shorter sideboard. `pool` replaces the listed one, and `more` joins the play deck; both are titles."""
    dropped = {"pool": pool is not None, "sites": not sites}
    kept = [
        entry
        for entry in CHALLENGE_DECKS[f"challenge-{letter}"].cards
        if not dropped.get(entry.section) and not (entry.section == "sideboard" and entry.count == 1)
    ]
    added = [(title, "pool") for title in pool or ()] + [(title, "deck") for title in more]
    entries = [DeckCard(code(title), title, 1, section) for title, section in added]
    return Deck(Text("Mine", "Le mien"), (*kept, *entries))


def thinned(deck):
    """With one copy of each card of its play deck, for a shorter game."""
    return replace(deck, cards=tuple(replace(card, count=1) if card.section == "deck" else card for card in deck.cards))
