"""The minion sites above ground. Most have nothing but their facts."""

from westmarch.games.meccg.catalogue import all_cards
from westmarch.games.meccg.rules.alignment import GRIM_RACES
from westmarch.games.meccg.rules.companies import site_at
from westmarch.games.meccg.state import Foe, State, Use
from westmarch.games.meccg.vocabulary import Paragraph, alter, define, fact, minion_card, static


def _against_those_within(s: State, use: Use, foe: Foe) -> bool:
    return site_at(s.companies[foe.company]) == use.card


def _darkhaven() -> tuple[Paragraph, Paragraph]:
    return (
        fact(
            en="A gold ring that is stored here is tested at once, at -2.",
            fr="Un anneau d’or mis en réserve ici est aussitôt testé, à -2.",
        ),
        static(
            alter("canceller", lambda s, use, foe, other: s.codes[use.card], _against_those_within),
            en="Every attack on your company is cancelled while it is here, but not while it comes or goes.",
            fr="Toute attaque contre votre compagnie est annulée tant qu’elle est ici, mais pas quand elle y vient ou "
            "en part.",
        ),
    )


def _in_the_eyes_of_hazards(s: State, use: Use, asked: tuple[int, str]) -> bool:
    return asked[0] == use.card and asked[1] in ("hazards", "hazard-text")


minion_card("Dol Guldur", *_darkhaven())
minion_card("Minas Morgul", *_darkhaven())
minion_card(
    "Carn Dûm",
    *_darkhaven(),
    fact(
        welcomes=lambda character: character.race in GRIM_RACES,
        en="Only Orcs, Trolls and those whose home it is come into play here.",
        fr="Seuls les Orques, les Trolls et ceux qui en sont natifs entrent en jeu ici.",
    ),
)
minion_card(
    "Geann a-Lisch",
    fact(
        welcomes=lambda character: False,
        keeps_stores=False,
        en="Only those whose home it is come into play here, and nothing is stored here.",
        fr="Seuls ceux qui en sont natifs entrent en jeu ici, et rien n’y est mis en réserve.",
    ),
    static(
        alter("site-type", lambda s, use, asked, now: "ruins-and-lairs", _in_the_eyes_of_hazards, rank=-1),
        en="Hazards take it for Ruins & Lairs, whose site path is the one from Carn Dûm.",
        fr="Les périls le tiennent pour des ruines et antres, dont l’itinéraire est celui qui vient de Carn Dûm.",
    ),
)

for _facts in all_cards().values():
    if _facts.site is not None and _facts.alignment == "minion" and not _facts.site.under_deeps and not _facts.has_text:
        define(_facts)
