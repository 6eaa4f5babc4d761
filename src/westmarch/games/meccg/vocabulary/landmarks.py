"""What the sites of heroes and of minions share."""

from westmarch.games.meccg.rules.faces import Test, face_of
from westmarch.games.meccg.rules.force import dispel
from westmarch.games.meccg.state import State, Use
from westmarch.games.meccg.vocabulary.conditions import all_of, some
from westmarch.games.meccg.vocabulary.effects import discard, lasting
from westmarch.games.meccg.vocabulary.modifiers import boost, rule
from westmarch.games.meccg.vocabulary.paragraphs import Paragraph, action, fact, passive, static
from westmarch.games.meccg.vocabulary.predicates import is_, itself, kind, moving, untapped
from westmarch.games.meccg.vocabulary.selectors import (
    actor,
    among,
    both,
    cards_with,
    target,
    the_company,
    the_site,
    this,
)

entered_here = some(this, is_(the_site))
_minor_items = among(cards_with(the_company), kind("minor-item"))


def bound_here(s: State, use: Use, company: int) -> bool:
    return moving(s, use, company) and s.companies[company].destination == use.card


def watched() -> Paragraph:
    return static(
        boost("hazard-limit", 2, bound_here),
        en="A company that moves here has a hazard limit 2 higher.",
        fr="Une compagnie qui s’y rend a une limite de périls plus haute de 2.",
    )


def _no_trade_waits(s: State, use: Use) -> bool:
    return all(effect.use.card != use.card for effect in s.lasting)


def _close_the_trade(s: State, use: Use) -> None:
    dispel(s, lambda effect: effect.use.card == use.card)


def finds_here(item_kind: str) -> Test:
    """For `item-gained`. In an attack, the item would be one handed on by the fallen."""

    def has_just_found(s: State, use: Use, character: int) -> bool:
        newest = face_of(s, s.pieces[character].attached[-1])
        return s.attack is None and s.phase == "site" and entered_here(s, use) and newest.kind == item_kind

    return has_just_found


def barter(item_kind: str, *buyers: Test, en: str, fr: str) -> Paragraph:
    """Two minor items, for the right to play any one of that kind."""
    return action(
        "site",
        when=all_of(entered_here, some(this, untapped), _no_trade_waits, some(the_company, *buyers)),
        actors=_minor_items,
        targets=among(_minor_items, lambda s, use, other: other > use.actor),
        immediate=True,
        gives=(
            rule("item-playable", lambda s, use, asked: asked[0].kind == item_kind and asked[1] == use.card),
            passive("item-gained", finds_here(item_kind), at_once=_close_the_trade),
        ),
        do=(discard(both(actor, target)), lasting("turn")),
        en=en,
        fr=fr,
    )


def never_picked_clean() -> Paragraph:
    return static(
        rule("items-when-tapped", itself),
        en="Items can be played here although it is tapped.",
        fr="On peut y jouer des objets bien qu’il soit engagé.",
    )


def hides_a_palantir() -> Paragraph:
    return fact(
        also_playable=lambda face: "Palantír" in face.facts.keywords and face.kind == "greater-item",
        en="Of greater items, only a Palantír.",
        fr="Parmi les objets supérieurs, seulement un Palantír.",
    )


def hides_the_scroll() -> Paragraph:
    return fact(
        also_playable=lambda face: face.name == "Scroll of Isildur",
        en="Of greater items, only the Scroll of Isildur.",
        fr="Parmi les objets supérieurs, seulement le Parchemin d’Isildur.",
    )
