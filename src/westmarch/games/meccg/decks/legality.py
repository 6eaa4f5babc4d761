"""The rules for building a deck."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Final

from westmarch.games.meccg import catalogue
from westmarch.games.meccg.catalogue import Facts
from westmarch.games.meccg.decks import admission, roles
from westmarch.games.meccg.decks.admission import MOST_COPIES
from westmarch.games.meccg.decks.players import PlayerKind, kind_of
from westmarch.games.meccg.decks.problems import Fault, fault
from westmarch.games.meccg.decks.sections import DECK, POOL, SECTIONS, SIDEBOARD, SITES, cards_in
from westmarch.games.meccg.rules.editions import EDITIONS
from westmarch.games.meccg.terms import Length, RuleSet
from westmarch.games.protocol import Deck

__all__ = ["MOST_CHARACTERS", "MOST_COPIES", "MOST_STARTING_ITEMS", "MOST_WIZARDS", "breaches", "misplaced"]

MOST_WIZARDS: Final = 3
MOST_CHARACTERS: Final = 10
MOST_AGENT_MIND: Final = 36
MOST_STARTING_ITEMS: Final = 2
MOST_STARTING_STAGE_CARDS: Final = 3
STARTING_STAGE_POINTS: Final = 3
FEWEST_RESOURCES: Final = 30
MOST_RESOURCES: Final = 50
FEWEST_CREATURES: Final = 12
LARGEST_SIDEBOARD: Final[Mapping[Length, int]] = {"starter": 30, "short": 30, "long": 35, "campaign": 40}
MOST_AGAINST_THE_FALLEN: Final = 10
_MOST_AS_A_FALLEN_RESOURCE: Final = 2


def breaches(deck: Deck, length: Length, rules: RuleSet) -> Iterator[Fault]:
    kind, everything = kind_of(deck), cards_in(deck, *SECTIONS)
    yield from _unsuited(everything, kind)
    yield from _copies(everything, kind)
    yield from _pool(cards_in(deck, POOL), kind)
    yield from _play_deck(cards_in(deck, DECK), kind)
    yield from _avatars(deck, kind, rules)
    yield from _sideboard(cards_in(deck, SIDEBOARD), length)
    yield from misplaced(deck)


def misplaced(deck: Deck) -> Iterator[Fault]:
    kind = kind_of(deck)
    # A character who may not start can still go from the pool into the play deck.
    others = [card for card in cards_in(deck, POOL) if roles.role(card, kind) != "character"]
    if strays := [card for card in others if not roles.may_start(card, kind)]:
        yield fault("pool-strays", strays, POOL)
    if strays := [card for card in cards_in(deck, DECK, SIDEBOARD) if roles.role(card) == "place"]:
        yield fault("stray-places", strays, DECK if strays[0] in cards_in(deck, DECK) else SIDEBOARD)
    if strays := [card for card in cards_in(deck, SITES) if card.type != "site"]:
        yield fault("not-sites", strays, SITES)


def _unsuited(cards: Counter[Facts], kind: PlayerKind) -> Iterator[Fault]:
    suited = [card for card in cards if admission.suits(card, kind)]
    if strays := [card for card in cards if card not in suited]:
        yield fault("alignment", strays, kind=kind)
    if strays := [card for card in suited if admission.is_barred(card, kind)]:
        yield fault("barred", strays, kind=kind)
    if kind == "fallen-wizard":
        avatars = [None, *(card.name for card in suited if card.avatar)]
        if strays := [card for card in suited if card.specific_to not in avatars]:
            yield fault("specific", strays)
    if kind == "balrog":
        if strays := [card for card in suited if not admission.serves_the_balrog(card)]:
            yield fault("balrog-folk", strays)
        own = {card.name for card in catalogue.card_set("BA").values() if card.type == "site"}
        if strays := [card for card in suited if card.alignment == "minion" and card.site and card.name in own]:
            yield fault("balrog-sites", strays, SITES)


def _copies(cards: Counter[Facts], kind: PlayerKind) -> Iterator[Fault]:
    """An item's version in the other alignment is the same card. A site's is not."""
    same: dict[str, list[Facts]] = defaultdict(list)
    for card in cards:
        same[card.id if card.site or card.avatar else card.name].append(card)
    for versions in same.values():
        copies, most = sum(cards[card] for card in versions), admission.most_copies(versions[0], kind)
        if most is not None and copies > most:
            yield fault("too-many-copies", versions, card=versions[0].title, count=copies, most=most)
    agents = [card for card in cards if roles.is_agent(card)]
    if (mind := sum((card.mind or 0) * cards[card] for card in agents)) > MOST_AGENT_MIND:
        yield fault("agent-mind", agents, count=mind, most=MOST_AGENT_MIND)


def _pool(cards: Counter[Facts], kind: PlayerKind) -> Iterator[Fault]:
    if (characters := _by_role(cards, kind)["character"]) > MOST_CHARACTERS:
        yield fault("pool-characters", (), POOL, count=characters, most=MOST_CHARACTERS)
    items = [card for card in cards if roles.is_starting_item(card)]
    if (count := sum(cards[card] for card in items)) > MOST_STARTING_ITEMS:
        yield fault("pool-items", items, POOL, count=count, most=MOST_STARTING_ITEMS)
    if kind != "fallen-wizard":
        return
    stage = [card for card in cards.elements() if roles.is_starting_stage_card(card)]
    if (points := sum(card.stage_points or 0 for card in stage)) < STARTING_STAGE_POINTS:
        yield fault("stage-points", (), POOL, count=points, least=STARTING_STAGE_POINTS)
    elif len(stage) > MOST_STARTING_STAGE_CARDS or all(card.unique for card in stage):
        yield fault("stage-cards", list(dict.fromkeys(stage)), POOL, most=MOST_STARTING_STAGE_CARDS)


def _play_deck(cards: Counter[Facts], kind: PlayerKind) -> Iterator[Fault]:
    counts = _by_role(cards, kind)
    if kind == "fallen-wizard":
        flexible = [copies for card, copies in cards.items() if roles.role(card, kind) == "either"]
        thirds = sum(max(0, copies - _MOST_AS_A_FALLEN_RESOURCE) for copies in flexible)
        counts.update({"either": -thirds, "hazard": thirds})
    resources, hazards = _evened(counts["resource"], counts["hazard"], counts["either"])
    if not FEWEST_RESOURCES <= resources <= MOST_RESOURCES:
        yield fault("resources", (), DECK, count=resources, least=FEWEST_RESOURCES, most=MOST_RESOURCES)
    if resources != hazards:
        yield fault("uneven", (), DECK, resources=resources, hazards=hazards)
    creatures = sum(roles.creature_halves(card, kind) * copies for card, copies in cards.items()) // 2
    if creatures < FEWEST_CREATURES:
        yield fault("few-creatures", (), DECK, count=creatures, least=FEWEST_CREATURES)
    if counts["character"] > MOST_CHARACTERS:
        yield fault("too-many-characters", (), DECK, count=counts["character"], most=MOST_CHARACTERS, kind=kind)


def _avatars(deck: Deck, kind: PlayerKind, rules: RuleSet) -> Iterator[Fault]:
    in_deck = Counter(card for card in cards_in(deck, DECK).elements() if card.avatar)
    in_all = Counter(card for card in cards_in(deck, DECK, SIDEBOARD).elements() if card.avatar)
    if kind == "fallen-wizard" and not in_all:
        yield fault("no-fallen-wizard", (), DECK)
    if kind in ("wizard", "fallen-wizard") and not EDITIONS[rules].wizards_as_any_avatar:
        if in_all.total() > MOST_WIZARDS:
            yield fault("too-many-wizards", list(in_all), count=in_all.total(), most=MOST_WIZARDS)
        return
    if in_deck.total() > MOST_WIZARDS or len(in_deck) == MOST_WIZARDS:
        yield fault("too-many-avatars", list(in_deck), DECK, count=in_deck.total(), most=MOST_WIZARDS)
    if len(repeated := [card for card, copies in in_all.items() if copies > 1]) > 1:
        yield fault("repeated-avatars", repeated)


def _sideboard(cards: Counter[Facts], length: Length) -> Iterator[Fault]:
    """A deck does not say which cards are kept against a Fallen-wizard. The White Hand's hazards show that some are."""
    most = LARGEST_SIDEBOARD[length]
    if any(card.set == "WH" and card.type == "hazard" for card in cards):
        if cards.total() > most + MOST_AGAINST_THE_FALLEN:
            details = {"count": cards.total(), "most": most, "more": MOST_AGAINST_THE_FALLEN}
            yield fault("large-sideboards", (), SIDEBOARD, **details)
    elif cards.total() > most:
        yield fault("large-sideboard", (), SIDEBOARD, count=cards.total(), most=most, length=length)


def _evened(resources: int, hazards: int, either: int) -> tuple[int, int]:
    """The two counts, once the cards that may be either have brought them as close as they can."""
    total = resources + hazards + either
    resources = min(max(resources, (total + 1) // 2), resources + either)
    return resources, total - resources


def _by_role(cards: Counter[Facts], kind: PlayerKind) -> Counter[roles.Role]:
    return Counter(roles.role(card, kind) for card in cards.elements())
