"""One seat's view of the table, built from what that seat may see."""

from functools import cache, lru_cache
from typing import Final

from westmarch.games.lcg.hindrances import hindrances
from westmarch.games.lcg.odds import chance_to_locate
from westmarch.games.lcg.rules.encounter import will_engage
from westmarch.games.lcg.rules.enemy_attacks import will_attack
from westmarch.games.lcg.rules.faces import FACES, MODIFIERS
from westmarch.games.lcg.rules.force import BAN_HOOKS, BLANK, IMMUNE, cannot, has_immunity, is_blank, worth
from westmarch.games.lcg.rules.parties import as_played_by
from westmarch.games.lcg.rules.payment import price
from westmarch.games.lcg.rules.seats import counts_as_engaged, living
from westmarch.games.lcg.rules.values import (
    BANS_ON_COUNTING,
    SPHERES,
    committed_willpower,
    has_sphere,
    quest_strength,
    questing_stat,
    staging_threat,
    victory_points,
)
from westmarch.games.lcg.stakes import attack_view, blows, outlook, trial_view
from westmarch.games.lcg.state import THREAT_LIMIT, Piece, State
from westmarch.games.lcg.terms import Moment, StatName, Zone
from westmarch.games.lcg.view_types import CardView, DeckView, LcgTable, Part, PartyView, PlayerView, Stat
from westmarch.kernel.records import NOBODY, NOTHING, Decision
from westmarch.kernel.secrets import knows

_CHARACTER: Final[tuple[StatName, ...]] = ("willpower", "attack", "defense", "hit_points")
STATS_OF_TYPE: Final[dict[str, tuple[StatName, ...]]] = {
    "Hero": _CHARACTER,
    "Ally": _CHARACTER,
    "Enemy": ("engagement", "threat", "attack", "defense", "hit_points"),
    "Location": ("threat", "quest_points"),
    "Quest": ("quest_points",),
}
_HOOKS_OF_STAT: Final[dict[StatName, set[str]]] = {
    name: {name, BAN_HOOKS[BANS_ON_COUNTING[name]]} if name in BANS_ON_COUNTING else {name}
    for names in STATS_OF_TYPE.values()
    for name in names
}
_ODD_HOOKS: Final = (BLANK, IMMUNE, "counts-as-engaged")


def table_for(s: State, seat: int, decision: Decision | None) -> LcgTable:
    table = bare_table(s, seat, decision)
    table.outlook = outlook(s, seat, table.willpower)
    table.victory_points = victory_points(s)
    if decision is not None:
        table.blows = blows(s, decision)
        table.hindrances = hindrances(s, decision)
        table.locate_chance = chance_to_locate(s, seat) if decision.prompt.id == "lcg-ask-locate" else None
    return table


def bare_table(s: State, seat: int, decision: Decision | None) -> LcgTable:
    """Without the odds, sums and explanations that only people need."""
    viewer = _Viewer(s, seat)
    others = [(party, _Viewer(as_played_by(s, party), seat)) for party in s.apart]
    viewers = {owner: other for party, other in others for owner in party.seats}
    picked = [s.pieces[option.card] for option in decision.picked] if decision else []
    prompt = decision.prompt.id if decision else ""
    joining = picked if prompt == "lcg-ask-commit" else []
    willpower = committed_willpower(s) + quest_strength(s, joining)
    return LcgTable(
        scenario=s.scenario,
        mode=s.mode,
        round=s.round,
        phase=s.phase,
        moment=moment_of(decision) if decision else None,
        first_player=s.first_player,
        threat_limit=THREAT_LIMIT,
        players=tuple(viewers.get(owner, viewer).player(owner) for owner in range(s.seats)),
        quest=None if s.quest == NOTHING else viewer.piece(s.pieces[s.quest]),
        active=viewer.zone("active"),
        staging=viewer.zone("staging"),
        staging_threat=viewer.staging_threat(),
        willpower=willpower,
        encounter_deck=viewer.deck(s.encounter.deck, ()),
        encounter_discard=viewer.pile(s.encounter.discard),
        victory_display=viewer.pile(s.victory),
        set_aside=tuple(card for card in viewer.zone("aside") if card.controller is None) + viewer.suspended(),
        removed=viewer.pile(s.removed),
        resolving=viewer.zone("resolving") + viewer.zone("attacking"),
        offered=viewer.offered(decision) if decision else (),
        attack=attack_view(s, () if s.trials else tuple(piece.id for piece in picked)),
        scores=s.scores,
        trial=trial_view(s, seat, tuple([piece.id for piece in picked])) if s.trials else None,
        elsewhere=tuple([other.party(party.seats) for party, other in others]),
        quest_stat=questing_stat(s),
    )


def moment_of(decision: Decision) -> Moment | None:
    return decision.prompt.args.get("moment")  # type: ignore[return-value]


def stats_shown(code: str, card_type: str) -> tuple[StatName, ...]:
    """An objective that has hit points shows a character's numbers, even before it becomes one."""
    if card_type == "Objective" and FACES[code].facts.hit_points is not None:
        return _CHARACTER
    return STATS_OF_TYPE.get(card_type, ())


@cache
def _printed_stats(code: str, card_type: str) -> dict[StatName, Stat]:
    printed = FACES[code].stats
    return {name: Stat(printed[name], printed[name]) for name in stats_shown(code, card_type)}


@lru_cache(maxsize=1024)
def _granted(hooks: tuple[str, ...]) -> tuple[list[str], list[str], list[str], list[StatName]]:
    """The traits, keywords, spheres and stats that something in force may change."""
    return (
        sorted(hook for hook in hooks if hook.startswith("trait:")),
        sorted(hook for hook in hooks if hook.startswith("keyword:")),
        [sphere for sphere in SPHERES if "sphere:" + sphere in hooks],
        [name for name, changing in _HOOKS_OF_STAT.items() if not changing.isdisjoint(hooks)],
    )


class _Viewer:
    def __init__(self, s: State, seat: int) -> None:
        self._s = s
        self._seat = seat
        granted = _granted(tuple(s.in_force))
        self._granted_traits, self._granted_keywords, self._granted_spheres, self._modified_stats = granted
        self._has_oddities = bool(self._granted_keywords) or not s.in_force.keys().isdisjoint(_ODD_HOOKS)
        self._zones: dict[tuple[Zone, int], list[Piece]] = {}
        for piece in s.pieces.values():
            self._zones.setdefault((piece.zone, piece.area), []).append(piece)

    def player(self, seat: int) -> PlayerView:
        player = self._s.players[seat]
        pieces = self._s.pieces.values()
        own = [piece for piece in pieces if piece.controller == seat and piece.zone in ("play", "aside")]
        return PlayerView(
            seat=seat,
            deck_name=player.deck_name,
            tournament_legal=player.tournament_legal,
            threat=player.threat,
            eliminated=player.eliminated,
            heroes=tuple([self.piece(piece) for piece in own if piece.type == "Hero"]),
            allies=tuple([self.piece(piece) for piece in own if piece.type != "Hero"]),
            engaged=self.zone("engaged", seat),
            hand=self.hand(player.hand),
            deck=self.deck(player.deck, self.zone("on-deck", seat)),
            discard=self.pile(player.discard),
        )

    def party(self, seats: tuple[int, ...]) -> PartyView:
        quest = self.piece(self._s.pieces[self._s.quest])
        active, staging = self.zone("active"), self.zone("staging")
        return PartyView(seats, quest, active, staging, self.staging_threat(), committed_willpower(self._s))

    def zone(self, zone: Zone, area: int = NOBODY) -> tuple[CardView, ...]:
        return tuple(map(self.piece, self._zones.get((zone, area), ())))

    def suspended(self) -> tuple[CardView, ...]:
        return tuple([self.piece(p) for p in self._zones.get(("suspended", NOBODY), ()) if p.host == NOTHING])

    def pile(self, cards: tuple[int, ...]) -> tuple[CardView, ...]:
        codes, seen, bit = self._s.codes, self._s.seen, 1 << self._seat
        return tuple([CardView(card, codes[card] if seen[card] & bit else None) for card in cards])

    def hand(self, cards: tuple[int, ...]) -> tuple[CardView, ...]:
        hand, is_altered = self.pile(cards), "cost" in self._s.in_force
        for card in hand:
            if card.code is not None and (is_altered or FACES[card.code].secrecy):
                printed, asked = FACES[card.code].cost, price(self._s, card.id, 0)
                card.price = None if printed in (None, asked) else asked
        return hand

    def deck(self, cards: tuple[int, ...], attachments: tuple[CardView, ...]) -> DeckView:
        known = next((depth for depth, card in enumerate(cards) if self._code(card) is None), len(cards))
        return DeckView(len(cards), self.pile(cards[:known]), attachments)

    def offered(self, decision: Decision) -> tuple[CardView, ...]:
        s = self._s
        cards = [option.card for option in decision.options if option.verb == "choose" and option.card not in s.pieces]
        if not cards:
            return ()
        in_sight = {*s.players[self._seat].hand, *[card for piece in s.pieces.values() for card in piece.shadows]}
        return self.pile(tuple([card for card in cards if card not in in_sight]))

    def piece(self, piece: Piece) -> CardView:
        s = self._s
        view = CardView(
            id=piece.id,
            code=piece.code,
            face_down=piece.face_down,
            exhausted=piece.exhausted,
            committed=piece.committed,
            damage=piece.damage,
            progress=piece.progress,
            resources=piece.resources,
            controller=None if piece.controller == NOBODY else piece.controller,
            stats=self._stats(piece),
            spheres=self._spheres(piece) if piece.type == "Hero" else (),
            gained_traits=self._gained_traits(piece) if self._granted_traits else (),
            attachments=tuple([self.piece(s.pieces[card]) for card in piece.attachments]) if piece.attachments else (),
            shadows=self._shadows(piece) if piece.shadows else (),
            will_attack=piece.zone == "engaged" and will_attack(s, piece, piece.area),
            will_engage=piece.zone == "staging" and piece.type == "Enemy" and will_engage(s, piece),
        )
        if piece.code != s.codes[piece.id]:
            view.really = self._code(piece.id)
            view.face_down = view.face_down or piece.zone == "quest"
        if self._has_oddities:
            self._add_oddities(view, piece)
        return view

    def _add_oddities(self, view: CardView, piece: Piece) -> None:
        s = self._s
        gained = [hook.removeprefix("keyword:") for hook in self._granted_keywords if self._parts(hook, piece.id)]
        view.gained_keywords = tuple([keyword for keyword in gained if keyword not in FACES[piece.code].keywords])
        view.blank = is_blank(s, piece.id)
        view.immune = has_immunity(s, piece.id)
        if piece.zone == "staging":
            view.counts_as_engaged = tuple([seat for seat in living(s) if counts_as_engaged(s, piece, seat)])
            view.will_attack = any(will_attack(s, piece, seat) for seat in view.counts_as_engaged)

    def staging_threat(self) -> Stat:
        value, parts = staging_threat(self._s), self._parts("staging-threat", NOTHING)
        return Stat(value, value - sum(part.amount for part in parts), parts)

    def _code(self, card: int) -> str | None:
        return self._s.codes[card] if knows(self._s, self._seat, card) else None

    def _shadows(self, enemy: Piece) -> tuple[CardView, ...]:
        dealt = enumerate(enemy.shadows)
        return tuple([CardView(card, self._code(card), index >= enemy.shadows_turned) for index, card in dealt])

    def _stats(self, piece: Piece) -> dict[StatName, Stat]:
        stats = _printed_stats(piece.code, piece.type)
        for name in self._modified_stats:
            if name in stats and (shown := self._modified(stats[name], name, piece.id)) is not stats[name]:
                stats = {**stats, name: shown}
        return stats

    def _modified(self, printed: Stat, name: StatName, card: int) -> Stat:
        """A value that does not count is shown as brought to 0 by the card that says so."""
        shown = printed
        if parts := self._parts(name, card):
            shown = Stat(max(0, printed.base + sum([part.amount for part in parts])), printed.base, parts)
        ban = BANS_ON_COUNTING.get(name)
        if ban is not None and cannot(self._s, ban, card):
            return Stat(0, shown.base, (*parts, Part(self._parts(BAN_HOOKS[ban], card)[0].source, -shown.value)))
        return shown

    def _spheres(self, hero: Piece) -> tuple[str, ...]:
        printed = FACES[hero.code].sphere
        if not self._granted_spheres and printed in SPHERES:
            return (printed,)
        return tuple(
            [x for x in SPHERES if x == printed or (x in self._granted_spheres and has_sphere(self._s, hero, x))]
        )

    def _parts(self, hook: str, subject: int) -> tuple[Part, ...]:
        s = self._s
        parts: tuple[Part, ...] = ()
        for use in s.in_force.get(hook, ()):
            if amount := worth(s, use, subject):
                parts += (Part(MODIFIERS[use.ability].code, amount),)
        return parts

    def _gained_traits(self, piece: Piece) -> tuple[str, ...]:
        gained = [hook.removeprefix("trait:") for hook in self._granted_traits if self._parts(hook, piece.id)]
        return tuple([trait for trait in gained if trait not in FACES[piece.code].traits])
