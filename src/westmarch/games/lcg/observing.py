"""The Card Game's table, described for a learning program."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Final, get_args

from westmarch.games.lcg.glossary import card_face
from westmarch.games.lcg.rules.faces import FACES
from westmarch.games.lcg.terms import EventKind, Mode, Moment, Phase, Purpose, StatName
from westmarch.games.lcg.view_types import CardView, LcgTable
from westmarch.games.protocol.observing import (
    Features,
    Layout,
    Observer,
    Offered,
    Thing,
    choices,
    chosen,
    numbers,
    prefixed,
)
from westmarch.kernel.records import NOBODY, NOTHING, Option

_TABLE: Final = ("round", "threat_limit", "willpower", "victory_points", "locate_chance")
_OUTLOOK: Final = ("reveals", "success", "failure")
_ATTACK: Final = ("by_enemy", "attack", "defense", "lethal", "harmless")
_TRIAL: Final = ("cards", "strength", "success")
_CARD: Final = (
    "face_down", "exhausted", "committed", "damage", "progress", "resources", "blank", "immune", "will_attack",
    "will_engage",
)  # fmt: skip
_PRINTED: Final = ("unique", "threat_cost", "victory", "stage", "escape")
_TYPES: Final = ("Hero", "Ally", "Attachment", "Event", "Enemy", "Location", "Treachery", "Objective", "Quest")
_SPHERES: Final = ("Leadership", "Tactics", "Spirit", "Lore")
_KEYWORDS: Final = ("Ranged", "Sentinel", "Restricted", "Surge", "Doomed", "Guarded", "Secrecy", "Ambush")

_LAYOUT: Final = Layout(
    table=[
        *_TABLE, "staging_threat", "encounter_deck", "scenarios_won", *choices("mode", Mode), *choices("phase", Phase),
        *choices("moment", Moment), *choices("quest_stat", StatName), *prefixed("outlook_", _OUTLOOK),
        *prefixed("attack_", _ATTACK), *prefixed("trial_", _TRIAL),
    ],
    seat=["threat", "eliminated", "first_player", "hand", "deck", "discard", "resources", "in_attack", "elsewhere"],
    thing=[
        *_CARD, *_PRINTED, "cost", *get_args(StatName), *choices("type", _TYPES), *choices("sphere", _SPHERES),
        *choices("keyword", _KEYWORDS), "depth", "in_attack", "in_trial", "blow", "lethal_blow",
    ],
    option=["amount"],
    places=[
        "heroes", "allies", "engaged", "quest", "active", "staging", "attached", "shadow", "resolving", "offered",
        "on_deck", "deck_top", "elsewhere", "set_aside",
    ],
    piles=["hand", "victory", "discard", "encounter_discard", "removed"],
    verbs=[
        "pass", "done", "pick", "keep", "mulligan", "play", "use", "pay", "choose", "player", "number", "mode",
        "resolve", "travel", "engage", "face", "defend", "attack",
    ],
    words=[word for kind in (Moment, EventKind, Purpose, StatName) for word in get_args(kind)],
    rows=80,
    rows_a_seat=48,
    options_per_page=64,
)  # fmt: skip


class _LcgObserver:
    layout = _LAYOUT

    def table(self, table: LcgTable) -> Features:
        return {
            **numbers(table, _TABLE),
            "staging_threat": table.staging_threat.value,
            "encounter_deck": table.encounter_deck.size,
            "scenarios_won": len(table.scores),
            **chosen("mode", table.mode),
            **chosen("phase", table.phase),
            **chosen("moment", table.moment),
            **chosen("quest_stat", table.quest_stat),
            **numbers(table.outlook, _OUTLOOK, "outlook_"),
            **numbers(table.attack, _ATTACK, "attack_"),
            **numbers(table.trial, _TRIAL, "trial_"),
        }

    def seats(self, table: LcgTable) -> Iterator[Features]:
        for player in table.players:
            yield {
                "threat": player.threat,
                "eliminated": player.eliminated,
                "first_player": player.seat == table.first_player,
                "hand": len(player.hand),
                "deck": player.deck.size,
                "discard": len(player.discard),
                "resources": sum(hero.resources for hero in player.heroes),
                "in_attack": table.attack is not None and table.attack.seat == player.seat,
                "elsewhere": any(player.seat in party.seats for party in table.elsewhere),
            }

    def things(self, table: LcgTable) -> Iterator[Thing]:
        roles = _roles(table)
        for place, seat, cards in _areas(table):
            for depth, card in enumerate(cards):
                if place == "deck_top":
                    roles.setdefault(card.id, {})["depth"] = depth
                yield from _with_what_it_bears(card, place, seat, NOTHING, roles)

    def option(self, table: LcgTable, index: int, option: Option) -> Offered:
        detail = option.detail
        if not isinstance(detail, int):
            return Offered([option.card], [detail] if detail else [])
        return Offered(seat=detail) if option.verb == "player" else Offered([option.card], features={"amount": detail})


def _areas(table: LcgTable) -> Iterator[tuple[str, int, Iterable[CardView]]]:
    yield "quest", NOBODY, [table.quest] if table.quest else []
    yield "active", NOBODY, table.active
    yield "staging", NOBODY, table.staging
    yield "resolving", NOBODY, table.resolving
    yield "offered", NOBODY, table.offered
    yield "deck_top", NOBODY, table.encounter_deck.known
    for player in table.players:
        yield "heroes", player.seat, player.heroes
        yield "allies", player.seat, player.allies
        yield "engaged", player.seat, player.engaged
        yield "hand", player.seat, player.hand
        yield "on_deck", player.seat, player.deck.attachments
        yield "deck_top", player.seat, player.deck.known
    for party in table.elsewhere:
        yield "elsewhere", min(party.seats, default=NOBODY), [party.quest, *party.active, *party.staging]
    yield "set_aside", NOBODY, table.set_aside
    yield "victory", NOBODY, table.victory_display
    yield "encounter_discard", NOBODY, table.encounter_discard
    for player in table.players:
        yield "discard", player.seat, player.discard
    yield "removed", NOBODY, table.removed


def _roles(table: LcgTable) -> dict[int, dict[str, float]]:
    """Each card's part in what is being resolved."""
    roles: dict[int, dict[str, float]] = {b.card: {"blow": b.damage, "lethal_blow": b.lethal} for b in table.blows}
    if attack := table.attack:
        for card in (attack.enemy, *attack.characters, *([] if attack.target is None else [attack.target])):
            roles.setdefault(card, {})["in_attack"] = 1
    for card in table.trial.characters if table.trial else ():
        roles.setdefault(card, {})["in_trial"] = 1
    return roles


def _with_what_it_bears(
    card: CardView, place: str, seat: int, host: int, roles: dict[int, dict[str, float]]
) -> Iterator[Thing]:
    features = {
        **_printed(card.code),
        **numbers(card, _CARD),
        **{str(name): stat.value for name, stat in card.stats.items()},
        **_among("sphere", _SPHERES, card.spheres),
        **_among("keyword", _KEYWORDS, card.gained_keywords),
        **({} if card.price is None else {"cost": card.price}),
        **roles.get(card.id, {}),
    }
    yield Thing(place, card.code, features, card.id, seat if card.controller is None else card.controller, host)
    for attachment in card.attachments:
        yield from _with_what_it_bears(attachment, "attached", seat, card.id, roles)
    for shadow in card.shadows:
        yield from _with_what_it_bears(shadow, "shadow", seat, card.id, roles)


@cache
def _printed(code: str | None) -> Features:
    if code is None:
        return {}
    face = card_face(FACES[code])
    return {
        **numbers(face, _PRINTED),
        "cost": face.cost if isinstance(face.cost, int) else 0,
        **{str(name): value for name, value in face.stats.items()},
        **_among("type", _TYPES, [face.type]),
        **_among("sphere", _SPHERES, [face.sphere or ""]),
        **_among("keyword", _KEYWORDS, face.keywords),
    }


def _among(name: str, known: tuple[str, ...], words: Iterable[str]) -> dict[str, float]:
    """By their first word, which for a keyword leaves out its number."""
    return chosen(name, *[first for word in words if (first := word.partition(" ")[0].capitalize()) in known])


OBSERVER: Final[Observer[LcgTable]] = _LcgObserver()
