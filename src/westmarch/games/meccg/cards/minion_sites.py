"""The minion sites above ground. Most have nothing but their facts."""

from westmarch.games.meccg.catalogue import all_cards
from westmarch.games.meccg.vocabulary import define

for _facts in all_cards().values():
    if _facts.site is not None and _facts.alignment == "minion" and not _facts.site.under_deeps and not _facts.has_text:
        define(_facts)
