"""The table of Middle-earth CCG, described for a learning program."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Final, get_args

from westmarch.games.meccg import catalogue
from westmarch.games.meccg.catalogue.places import Attack
from westmarch.games.meccg.catalogue.terms import (
    CardType,
    Playable,
    PointCategory,
    RegionType,
    SiteType,
    Skill,
    Subtype,
)
from westmarch.games.meccg.terms import AttackKind, CheckKind, Length, Moment, Outcome, Phase, RuleSet, Status, Until
from westmarch.games.meccg.view_types import (
    MeccgAttack,
    MeccgCard,
    MeccgCompany,
    MeccgEffect,
    MeccgFoe,
    MeccgSite,
    MeccgStretch,
    MeccgSum,
    MeccgTable,
)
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
from westmarch.kernel.records import NOTHING, Option

_TABLE: Final = ("turn", "points_to_call", "exhaustions_to_end")
_ATTACK: Final = ("cancelled", "assigned", "excess")
_CHECK: Final = ("above", "chance")
_PLAYER: Final = ("hand_size", "free_influence", "exhaustions", "minion")
_COUNTS: Final = ("deck", "hand", "discard", "sideboard", "sites", "used_sites")
_PRINTED: Final = (
    "unique", "avatar", "marshalling_points", "mind", "direct_influence", "prowess", "body", "strikes", "corruption",
)  # fmt: skip
_COMPANY: Final = ("size", "leaving", "reach", "en_route", "entered", "done", "hazards", "guards")
_FOE: Final = ("each", "chooses", "detainment", "passes_by")
_STRIKE: Final = ("current", "stays_untapped", "win", "wound")
_IN_PLAY: Final = ("factions", "events")
_PILES: Final = ("hand", "kills", "stored", "sites", "used_sites", "discard", "sideboard", "removed")
_RULES: Final = (
    "recruit", "dismiss", "release", "split", "follow", "regroup", "join", "move", "transfer", "store", "wield",
    "sideboard", "influence", "guard", "support", "support-check", "defend-home", "stay-untapped", "enter", "face",
    "give",
)  # fmt: skip
"""The verbs that are rules of the game, not abilities of cards."""

_LAYOUT: Final = Layout(
    table=[
        *_TABLE, "chain", "roll", *choices("length", Length), *choices("rules", RuleSet), *choices("phase", Phase),
        *choices("moment", Moment), *prefixed("attack_", _ATTACK), *choices("check", CheckKind), "check_modifier",
        *prefixed("check_", _CHECK),
    ],
    seat=[*_PLAYER, *_COUNTS, "active", "caller", "points", "points_at_council", *choices("points", PointCategory)],
    thing=[
        *_PRINTED, *choices("type", CardType), *choices("subtype", Subtype), *choices("skill", Skill),
        *choices("status", Status), "free_influence", "check_modifier", "follower", "idle", "unusable", "checked",
        "playable_sites", *choices("site", SiteType), *choices("region", RegionType), *choices("offers", Playable),
        "draw", "opponent_draw", "cards_for_here", *_COMPANY, "hazard_limit", "overt", *_FOE,
        *choices("attack", AttackKind), *_STRIKE, *choices("outcome", Outcome), "depth", "cancelled", "chance",
        *choices("until", Until),
    ],
    option=["amount", "has_odds", "odds", *choices("region", RegionType)],
    places=[
        "company", "character", "attached", "trophy", "site", "destination", "automatic_attack", "on_guard", *_IN_PLAY,
        "attack", "strike", "chain", "lasting", "resolving", "offered",
    ],
    piles=_PILES,
    verbs=[
        "pass", "done", "pick", "play", "use", "reveal", "choose", "route", "draw", "draw-all", "discard", "amount",
        "attack", "accept", *_RULES,
    ],
    words=["yes", "no", "own", "other", "starter", "regions", "deck", "discard", *get_args(Moment), *get_args(Phase)],
    rows=256,
    options_per_page=128,
)  # fmt: skip


class _MeccgObserver:
    layout = _LAYOUT

    def table(self, table: MeccgTable) -> Features:
        check = table.check
        return {
            **numbers(table, _TABLE),
            "chain": len(table.chain),
            "roll": sum(table.roll.dice) if table.roll else 0,
            **chosen("length", table.length),
            **chosen("rules", table.rules),
            **chosen("phase", table.phase),
            **chosen("moment", table.moment),
            **numbers(table.attack, _ATTACK, "attack_"),
            **numbers(check, _CHECK, "check_"),
            **({"check_modifier": check.modifier.value, **chosen("check", check.kind)} if check else {}),
        }

    def seats(self, table: MeccgTable) -> Iterator[Features]:
        for player in table.players:
            yield {
                **numbers(player, _PLAYER),
                **{pile: player.counts[pile] for pile in _COUNTS},
                "active": player.seat == table.active,
                "caller": player.seat == table.caller,
                "points": player.score.total,
                "points_at_council": player.score.at_council,
                **{f"points={category}": points for category, points in player.score.points.items()},
            }

    def things(self, table: MeccgTable) -> Iterator[Thing]:
        for company in table.companies:
            yield from _company(table, company)
        for player in table.players:
            for place in _IN_PLAY:
                yield from _cards(table, place, getattr(player, place))
        yield from _cards(table, "resolving", table.resolving)
        if table.attack is not None:
            yield from _attack(table.attack)
        yield from (_effect("chain", link, depth) for depth, link in enumerate(reversed(table.chain)))
        yield from (_effect("lasting", effect, 0) for effect in table.lasting)
        yield from _cards(table, "offered", table.offered)
        for place in _PILES:
            for player in table.players:
                yield from _cards(table, place, getattr(player, place), seat=player.seat)

    def option(self, table: MeccgTable, index: int, option: Option) -> Offered:
        detail, route = option.detail, table.routes.get(index, ())
        features = {
            "amount": detail if isinstance(detail, int) else 0,
            "has_odds": index in table.odds,
            "odds": table.odds.get(index, 0),
            **_crossed(route),
        }
        things = [option.card, *[each for each in option.targets if isinstance(each, int)]]
        ability = detail if isinstance(detail, str) and not detail.startswith("rule:") else ""
        named = [_term(each) for each in option.targets if isinstance(each, str)]
        return Offered(things, [ability, *named], features)


def _term(choice: str) -> str:
    return f"region:{choice}" if choice in catalogue.regions() else choice


def _company(table: MeccgTable, company: MeccgCompany) -> Iterator[Thing]:
    features = {
        **numbers(company, _COMPANY),
        "current": company.id == table.company,
        "hazard_limit": _value(company.hazard_limit),
        "overt": company.bearing == "overt",
        **_crossed(company.path),
    }
    yield Thing("company", "", features, company.id, company.seat)
    yield from _cards(table, "character", company.characters, company.id)
    yield from _cards(table, "attached", company.events, company.id)
    yield from _cards(table, "on_guard", company.on_guard, company.id)
    yield from _site(table, "site", company.site, company)
    if company.destination is not None:
        yield from _site(table, "destination", company.destination, company)


def _site(table: MeccgTable, place: str, site: MeccgSite, company: MeccgCompany) -> Iterator[Thing]:
    now = {**dict.fromkeys(choices("site", SiteType), 0), **chosen("site", site.type)}
    yield from _cards(table, place, [site.card], company.id, more=now)
    for foe in site.attacks:
        yield Thing("automatic_attack", f"race:{foe.race}", _foe(foe), seat=company.seat, host=site.card.id)


def _cards(
    table: MeccgTable,
    place: str,
    cards: Iterable[MeccgCard],
    host: int = NOTHING,
    seat: int | None = None,
    more: Features | None = None,
) -> Iterator[Thing]:
    for card in cards:
        features = {
            **_printed(card.code),
            **chosen("status", card.status),
            **_stats(card),
            "follower": card.leader is not None,
            "idle": card.idle,
            "unusable": card.unusable is not None,
            "checked": table.check is not None and table.check.character == card.id,
            "playable_sites": len(table.playable_at.get(card.id, ())),
            "cards_for_here": sum(card.code in sites for sites in table.playable_at.values()),
            **(more or {}),
        }
        yield Thing(place, card.code, features, card.id, card.owner if seat is None else seat, host)
        yield from _cards(table, "attached", card.attached, card.id)
        yield from _cards(table, "trophy", card.trophies, card.id)


def _stats(card: MeccgCard) -> Features:
    if (stats := card.stats) is None:
        return {}
    return {
        "prowess": stats.prowess.value,
        "body": stats.body.value,
        "corruption": stats.corruption.value,
        "direct_influence": stats.influence.value,
        **numbers(stats, ("free_influence", "mind", "check_modifier")),
        **chosen("skill", *stats.skills),
    }


@cache
def _printed(code: str) -> Features:
    facts = catalogue.all_cards()[code]
    features = {
        **numbers(facts, _PRINTED),
        **chosen("type", facts.type),
        **chosen("subtype", *facts.subtypes),
        **chosen("skill", *facts.skills),
    }
    if keying := facts.keying:
        features |= {f"region={kind}": count for kind, count in keying.region_types}
        features |= chosen("site", *keying.site_types)
    if site := facts.site:
        features |= numbers(site, ("draw", "opponent_draw"))
        features |= chosen("site", site.type) | chosen("region", *site.site_path) | chosen("offers", *site.playable)
        attacks = [attack for attack in site.automatic_attacks if isinstance(attack, Attack)]
        features["strikes"] = sum(attack.strikes for attack in attacks)
        features["prowess"] = max((attack.prowess for attack in attacks), default=0)
    return features


def _attack(attack: MeccgAttack) -> Iterator[Thing]:
    yield Thing("attack", attack.foe.code, _foe(attack.foe), host=attack.company)
    for strike in attack.strikes:
        features = {**numbers(strike, _STRIKE), "prowess": _value(strike.prowess), **chosen("outcome", strike.outcome)}
        yield Thing("strike", "", features, host=strike.target)


def _foe(foe: MeccgFoe) -> Features:
    stats = {"strikes": foe.strikes.value, "prowess": foe.prowess.value, "body": _value(foe.body)}
    return {**stats, **numbers(foe, _FOE), **chosen("attack", foe.kind)}


def _effect(place: str, effect: MeccgEffect, depth: int) -> Thing:
    features = {"depth": depth, **numbers(effect, ("cancelled", "chance")), **chosen("until", effect.until)}
    aim = next((each for each in (effect.target, effect.actor) if each is not None), NOTHING)
    return Thing(place, effect.ability, features, seat=effect.seat, host=aim)


def _crossed(path: Iterable[MeccgStretch]) -> Features:
    return chosen("region", *[stretch.type for stretch in path])


def _value(total: MeccgSum | None) -> int:
    return 0 if total is None else total.value


OBSERVER: Final[Observer[MeccgTable]] = _MeccgObserver()
