"""The Ring, the eight yellow cards and the five Gandalf cards: when each may be used, on what, and what it does."""

from collections.abc import Callable
from typing import Final

from westmarch.games.knizia.components import CARDS
from westmarch.games.knizia.rules.bills import GUIDANCE
from westmarch.games.knizia.rules.cards import draw, draw_cards, pass_card
from westmarch.games.knizia.rules.causes import THE_RING, tell_deed
from westmarch.games.knizia.rules.corruption import heal
from westmarch.games.knizia.rules.debts import GUIDANCE_SYMBOLS
from westmarch.games.knizia.rules.die import roll_regardless
from westmarch.games.knizia.rules.hooks import (
    EVENTS,
    GANDALF_CARDS,
    YELLOW_CARDS,
    YELLOW_CARDS_AT,
    Play,
    Power,
    Target,
    empower_the_bearer,
)
from westmarch.games.knizia.rules.seats import decide, living, tell
from westmarch.games.knizia.rules.tiles import SUNDIAL_COSTS
from westmarch.games.knizia.rules.tracks import (
    advance,
    ask_track,
    end_board,
    main_track_is_complete,
    move_marker,
    open_tracks,
)
from westmarch.games.knizia.state import Harm, State
from westmarch.games.knizia.terms import Moment
from westmarch.kernel.records import NOTHING, Decision, Option
from westmarch.kernel.scripts import question, step
from westmarch.kernel.secrets import show
from westmarch.locale import Text

RING_STEPS: Final = 4
FULL_HAND: Final = 6
FORESEEN: Final = 3

BETWEEN_STEPS: Final[tuple[Moment, ...]] = ("tile-turned", "turn", "turn-end")
"""Before phases 1b, 2a, 2b and 3: never within an event, nor within a card's effect."""

ANY_TIME: Final[tuple[Moment, ...]] = (*BETWEEN_STEPS, "event", "before-paying", "rolled", "missing-tokens", "peril")
"""Nothing general is done before a tile is turned, nor between the call for a roll and the roll."""

Targets = Callable[[State, int, Harm], list[Target]]
Effect = Callable[[Play, int, Target], None]


def _always(s: State, user: int, harm: Harm) -> list[Target]:
    return [None]


def _when(holds: Callable[[State], bool]) -> Targets:
    return lambda s, user, harm: [None] if holds(s) else []


def _on_a_hobbit(do: Callable[[Play, int], object]) -> Effect:
    def effect(g: Play, user: int, target: Target) -> None:
        if isinstance(target, int):
            do(g, target)

    return effect


def _yellow(
    key: str, at: tuple[Moment, ...], on: Targets = _always, do: Effect | None = None, *, en: str, fr: str
) -> None:
    YELLOW_CARDS[key] = Power(key, CARDS[key].name, Text(en, fr), at, on, do)
    for moment in at:
        YELLOW_CARDS_AT[moment].add(key)


def _gandalf(
    key: str, name: Text, at: tuple[Moment, ...], on: Targets, do: Effect | None = None, *, en: str, fr: str
) -> None:
    GANDALF_CARDS[key] = Power(key, name, Text(en, fr), at, on, do)


def _anyone(s: State, user: int, harm: Harm) -> list[Target]:
    return list(living(s))


def _the_corrupted(s: State, user: int, harm: Harm) -> list[Target]:
    return [seat for seat in living(s) if s.hobbits[seat].corruption > 0]


def _other_cards(s: State, user: int, seat: int) -> int:
    """A yellow card leaves its holder's hand before it acts."""
    return len(s.hobbits[seat].hand) - (seat == user)


def _short_of_cards(s: State, user: int, harm: Harm) -> list[Target]:
    return [seat for seat in living(s) if _other_cards(s, user, seat) < FULL_HAND]


def _able_to_give(s: State, user: int, harm: Harm) -> list[Target]:
    seats = living(s)
    return [seat for seat in seats if _other_cards(s, user, seat) > 0] if len(seats) > 1 else []


# The Ring


def _wear_the_ring(g: Play, bearer: int, target: Target) -> None:
    _slip_it_on(g, bearer)
    steps = RING_STEPS - roll_regardless(g, bearer)
    _, _, finished = move_marker(g, bearer, str(ask_track(g, bearer, steps, "").detail), steps)
    if finished:
        end_board(g)


@step("slip-it-on")
def _slip_it_on(s: State, bearer: int) -> None:
    s.ring_used = True
    tell_deed(s, "knizia-ring", THE_RING, seat=bearer)


_THE_RING: Final = Power(
    THE_RING,
    Text("The Ring", "L’Anneau"),
    Text(
        "Once a board, the bearer rolls, then moves a marker 4 spaces less the die's symbols. The spaces do nothing.",
        "Une fois par plateau, le porteur lance le dé, puis avance une borne de 4 cases moins les symboles du dé. "
        "Les cases sont sans effet.",
    ),
    BETWEEN_STEPS,
    lambda s, user, harm: [] if s.ring_used else [None],
    _wear_the_ring,
)
empower_the_bearer(_THE_RING)

# The yellow cards

_yellow(
    "athelas",
    ("missing-tokens",),
    en="A hobbit suffers nothing for lacking life tokens, this once.",
    fr="Un hobbit ne subit rien pour ses jetons Vie manquants, cette fois.",
)

_yellow(
    "belt",
    ("before-roll",),
    en="A hobbit is spared a roll, though not the Ring's.",
    fr="Un hobbit est dispensé d’un jet de dé, sauf celui de l’Anneau.",
)

_yellow(
    "mithril",
    ("rolled",),
    en="The roll just made does no harm.",
    fr="Le jet de dé qui vient d’être fait est sans effet.",
)

_yellow(
    "phial",
    ("before-tile",),
    en="The active player turns no more tiles this turn.",
    fr="Le joueur actif ne retourne plus de tuile de son tour.",
)

_yellow(
    "staff",
    ("tile-turned",),
    _when(lambda s: s.codes[s.turned_tiles[-1]] in SUNDIAL_COSTS),
    en="Ignore a sundial tile that asks for three things.",
    fr="Ignorez une tuile cadran solaire qui demande trois choses.",
)

_yellow(
    "elessar",
    ANY_TIME,
    _the_corrupted,
    _on_a_hobbit(lambda g, seat: heal(g, seat, 1)),
    en="A hobbit steps back 1 towards the light.",
    fr="Un hobbit recule de 1 vers la lumière.",
)


@step("fill-hand")
def _fill_hand(s: State, seat: int) -> None:
    draw_cards(s, seat, FULL_HAND - len(s.hobbits[seat].hand))


_yellow(
    "lembas",
    ANY_TIME,
    _short_of_cards,
    _on_a_hobbit(_fill_hand),
    en="A hobbit draws up to a hand of 6.",
    fr="Un hobbit complète sa main à 6 cartes.",
)


def _give_a_card(g: Play, giver: int) -> None:
    gift = _ask_card_to_give(g, giver)
    if isinstance(gift.detail, int):
        pass_card(g, giver, gift.card, gift.detail)


@question("card-to-give")
def _ask_card_to_give(s: State, giver: int) -> Decision:
    takers = [seat for seat in living(s) if seat != giver]
    options = [Option("give", card, seat) for card in s.hobbits[giver].hand for seat in takers]
    return decide(s, giver, "knizia-ask-give", {}, options, True)


_yellow(
    "miruvor",
    ANY_TIME,
    _able_to_give,
    _on_a_hobbit(_give_a_card),
    en="A hobbit gives one card to another.",
    fr="Un hobbit donne une carte à un autre.",
)

# The Gandalf cards


def _foresee(g: Play, seat: int) -> None:
    _peek(g, seat)
    order: tuple[int, ...] = ()
    while (tile := _ask_next_tile(g, seat, order).card) != NOTHING:
        order += (tile,)
    _restack(g, order)


@step("peek")
def _peek(s: State, seat: int) -> None:
    for tile in s.tiles[:FORESEEN]:
        show(s, tile, seat)
    tell(s, "knizia-foresees", seat=seat)


@question("next-tile")
def _ask_next_tile(s: State, seat: int, order: tuple[int, ...]) -> Decision:
    options = [Option("stack", tile) for tile in s.tiles[:FORESEEN] if tile not in order]
    return decide(s, seat, "knizia-ask-stack", {"position": len(order) + 1}, options, True)


@step("restack")
def _restack(s: State, order: tuple[int, ...]) -> None:
    s.tiles = order + s.tiles[len(order) :]


_gandalf(
    "foresight",
    Text("Foresight", "Prévoyance"),
    ("before-tile",),
    _anyone,
    _on_a_hobbit(_foresee),
    en="A hobbit sees the next 3 tiles, and puts them in any order.",
    fr="Un hobbit regarde les 3 prochaines tuiles, et choisit leur ordre.",
)


def _guide(g: Play, active: int, track: Target) -> None:
    advance(g, active, str(track), GUIDANCE_SYMBOLS)
    if main_track_is_complete(g):  # even by a player who then fell
        end_board(g)


_gandalf(
    GUIDANCE,
    Text("Guidance", "Aide"),
    BETWEEN_STEPS,
    lambda s, user, harm: [*open_tracks(s)],
    _guide,
    en="Two wilds for the active player, on a track or towards a cost.",
    fr="Deux jokers pour le joueur actif, sur une ligne ou pour payer un coût.",
)

_gandalf(
    "healing",
    Text("Healing", "Salutaire"),
    ANY_TIME,
    _the_corrupted,
    _on_a_hobbit(lambda g, seat: heal(g, seat, 2)),
    en="A hobbit steps back 2 towards the light.",
    fr="Un hobbit recule de 2 vers la lumière.",
)

_gandalf(
    "magic",
    Text("Magic", "Magie"),
    ("event",),
    _when(lambda s: not EVENTS[s.place][s.event - 1].unavoidable),
    en="The event just reached is ignored, unless it is Mordor's last.",
    fr="L’événement qui vient d’être atteint est ignoré, sauf le dernier du Mordor.",
)

_gandalf(
    "persistence",
    Text("Persistence", "Persévérance"),
    ANY_TIME,
    _anyone,
    _on_a_hobbit(lambda g, seat: draw(g, seat, 4)),
    en="A hobbit draws 4 cards.",
    fr="Un hobbit pioche 4 cartes.",
)
