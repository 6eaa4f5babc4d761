"""From the options of a new game to its state before set-up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Final, cast, get_args

from westmarch.games.lcg import catalogue
from westmarch.games.lcg.cards import is_playable
from westmarch.games.lcg.decks import find_deck, is_tournament_legal, require_playable
from westmarch.games.lcg.decks.sections import DECK, HEROES
from westmarch.games.lcg.rules.faces import FACES
from westmarch.games.lcg.state import ENCOUNTER, MOST_PLAYERS, Piles, Player, State
from westmarch.games.lcg.terms import Mode
from westmarch.games.options import deck_sources, one_line, one_of, refuse_unknown
from westmarch.games.protocol import Deck
from westmarch.kernel.errors import WestmarchError
from westmarch.kernel.randomness import seeded
from westmarch.locale import Text

CAMPAIGN: Final = ("passage-through-mirkwood", "journey-along-the-anduin", "escape-from-dol-guldur")
DEFAULT_DECK: Final = "core-leadership"
_MODES: Final = get_args(Mode)


@dataclass(frozen=True, slots=True)
class _Checked:
    """A playable deck. Its codes are sorted, so that a seed gives the same game however its file was ordered."""

    name: Text
    heroes: tuple[str, ...]
    cards: tuple[str, ...]
    tournament_legal: bool


def opening_state(seed: int, options: Mapping[str, object]) -> State:
    refuse_unknown("lcg", options, ("scenario", "decks", "mode"))
    mode = cast(Mode, one_of(options, "mode", _MODES, "standard"))
    journey = _scenarios(options.get("scenario"), mode)
    decks = _decks(deck_sources(options, [DEFAULT_DECK]))
    codes = list(_scenario_cards(journey, easy=mode == "easy"))
    pools = [ENCOUNTER] * len(codes)
    box = list(range(len(codes)))
    players = []
    for seat, deck in enumerate(decks):
        heroes, cards = deck.heroes, deck.cards
        box += range(len(codes), len(codes) + len(heroes))
        codes += heroes
        pile = tuple(range(len(codes), len(codes) + len(cards)))
        codes += cards
        pools += [seat] * (len(heroes) + len(cards))
        players.append(Player(deck=pile, deck_name=deck.name, tournament_legal=deck.tournament_legal))
    return State(
        seats=len(decks),
        rng=seeded(seed),
        codes=codes,
        seen=[0] * len(codes),
        pools=tuple(pools),
        mode=mode,
        scenario=journey[0],
        scenarios_ahead=journey[1:],
        players=players,
        encounter=Piles(),
        box=tuple(box),
    )


@cache
def scenario_is_playable(scenario_id: str) -> bool:
    scenario = catalogue.scenarios()[scenario_id]
    if not scenario.quest_cards or not all(map(is_playable, scenario.quest_cards)):
        return False
    return all(is_playable(card.code) for card in catalogue.encounter_cards(scenario_id))


def _scenarios(wanted: object, mode: Mode) -> tuple[str, ...]:
    scenario_id = CAMPAIGN[0] if wanted is None else str(wanted)
    known = catalogue.scenarios()
    if scenario_id not in known:
        playable = ", ".join(filter(scenario_is_playable, known))
        raise WestmarchError("lcg-unknown-scenario", {"scenario": one_line(wanted), "known": playable})
    if not scenario_is_playable(scenario_id):
        raise WestmarchError("lcg-unplayable-scenario", {"scenario": known[scenario_id].title})
    if mode not in ("campaign", "expert"):
        return (scenario_id,)
    if scenario_id != CAMPAIGN[0]:
        raise WestmarchError("lcg-campaign-start", {"scenario": known[scenario_id].title, "first": CAMPAIGN[0]})
    return CAMPAIGN


def _decks(sources: Sequence[object]) -> list[_Checked]:
    if not 1 <= len(sources) <= MOST_PLAYERS:
        raise WestmarchError("lcg-player-count", {"count": len(sources), "most": MOST_PLAYERS})
    found = [find_deck(source) for source in sources]
    decks = [_checked(deck) for deck in found]
    heroes = [FACES[code].facts for deck in decks for code in deck.heroes]
    names = [hero.name for hero in heroes if hero.unique]
    for hero in heroes:
        if names.count(hero.name) > 1:
            raise WestmarchError("lcg-hero-at-two-seats", {"hero": hero.title})
    return decks


@lru_cache(maxsize=64)
def _checked(deck: Deck) -> _Checked:
    require_playable(deck)
    return _Checked(deck.name, _section(deck, HEROES), _section(deck, DECK), is_tournament_legal(deck))


def _section(deck: Deck, section: str) -> tuple[str, ...]:
    return tuple(sorted(card.id for card in deck.cards if card.section == section for _ in range(card.count)))


@cache
def _scenario_cards(journey: tuple[str, ...], *, easy: bool) -> tuple[str, ...]:
    scenarios = [catalogue.scenarios()[scenario_id] for scenario_id in journey]
    encounters = {card for scenario in scenarios for card in catalogue.encounter_cards(scenario.id)}
    copies = [card.code for card in encounters for _ in range(card.easy_quantity if easy else card.quantity)]
    return (*sorted(copies), *[code for scenario in scenarios for code in scenario.quest_cards])
