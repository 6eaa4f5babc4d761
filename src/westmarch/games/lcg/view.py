"""One seat's view of the table, built from what that seat may see."""

from typing import Final

from westmarch.games.lcg.hindrances import hindrances
from westmarch.games.lcg.rules.encounter import will_engage
from westmarch.games.lcg.rules.enemy_attacks import will_attack
from westmarch.games.lcg.rules.faces import FACES, MODIFIERS
from westmarch.games.lcg.rules.force import BAN_HOOKS, cannot, worth
from westmarch.games.lcg.rules.values import SPHERES, committed_willpower, has_sphere, staging_threat, stat
from westmarch.games.lcg.stakes import attack_view, blows, outlook
from westmarch.games.lcg.state import THREAT_LIMIT, Piece, State
from westmarch.games.lcg.terms import Ban, Moment, StatName, Zone
from westmarch.games.lcg.view_types import CardView, DeckView, LcgTable, Part, PlayerView, Stat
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
_BANS_ON_COUNTING: Final[dict[StatName, Ban]] = {"threat": "count-threat", "defense": "count-defense"}


def table_for(s: State, seat: int, decision: Decision | None) -> LcgTable:
    viewer = _Viewer(s, seat)
    picked = [s.pieces[option.card] for option in decision.picked] if decision else []
    joining = picked if decision and decision.prompt.id == "lcg-ask-commit" else []
    willpower = committed_willpower(s) + sum(stat(s, piece, "willpower") for piece in joining)
    return LcgTable(
        scenario=s.scenario,
        mode=s.mode,
        round=s.round,
        phase=s.phase,
        moment=moment_of(decision) if decision else None,
        first_player=s.first_player,
        threat_limit=THREAT_LIMIT,
        players=tuple(viewer.player(owner) for owner in range(s.seats)),
        quest=None if s.quest == NOTHING else viewer.piece(s.pieces[s.quest]),
        active=viewer.zone("active"),
        staging=viewer.zone("staging"),
        staging_threat=viewer.staging_threat(),
        willpower=willpower,
        encounter_deck=viewer.deck(s.encounter.deck, ()),
        encounter_discard=viewer.pile(s.encounter.discard),
        victory_display=viewer.pile(s.victory),
        set_aside=tuple(card for card in viewer.zone("aside") if card.controller is None),
        removed=viewer.pile(s.removed),
        resolving=viewer.zone("resolving") + viewer.zone("attacking"),
        offered=viewer.offered(decision) if decision else (),
        attack=attack_view(s, tuple(piece.id for piece in picked)),
        scores=s.scores,
        outlook=outlook(s, seat, willpower),
        blows=blows(s, decision) if decision else (),
        hindrances=hindrances(s, decision) if decision else (),
    )


def moment_of(decision: Decision) -> Moment | None:
    return decision.prompt.args.get("moment")  # type: ignore[return-value]


class _Viewer:
    def __init__(self, s: State, seat: int) -> None:
        self._s = s
        self._seat = seat
        self._granted_traits = sorted(hook for hook in s.in_force if hook.startswith("trait:"))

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
            heroes=tuple(self.piece(piece) for piece in own if piece.type == "Hero"),
            allies=tuple(self.piece(piece) for piece in own if piece.type != "Hero"),
            engaged=self.zone("engaged", seat),
            hand=self.pile(player.hand),
            deck=self.deck(player.deck, self.zone("on-deck", seat)),
            discard=self.pile(player.discard),
        )

    def zone(self, zone: Zone, area: int = NOBODY) -> tuple[CardView, ...]:
        return tuple([self.piece(p) for p in self._s.pieces.values() if p.zone == zone and p.area == area])

    def pile(self, cards: tuple[int, ...]) -> tuple[CardView, ...]:
        return tuple([CardView(card, self._code(card)) for card in cards])

    def deck(self, cards: tuple[int, ...], attachments: tuple[CardView, ...]) -> DeckView:
        known = next((depth for depth, card in enumerate(cards) if self._code(card) is None), len(cards))
        return DeckView(len(cards), self.pile(cards[:known]), attachments)

    def offered(self, decision: Decision) -> tuple[CardView, ...]:
        s = self._s
        cards = [option.card for option in decision.options if option.verb == "choose" and option.card not in s.pieces]
        return self.pile(tuple([card for card in cards if card not in s.players[self._seat].hand]))

    def piece(self, piece: Piece) -> CardView:
        s = self._s
        return CardView(
            id=piece.id,
            code=piece.code,
            face_down=piece.face_down,
            exhausted=piece.exhausted,
            committed=piece.committed,
            damage=piece.damage,
            progress=piece.progress,
            resources=piece.resources,
            controller=None if piece.controller == NOBODY else piece.controller,
            stats={name: self._stat(piece, name) for name in STATS_OF_TYPE.get(piece.type, ())},
            spheres=tuple([x for x in SPHERES if has_sphere(s, piece, x)]) if piece.type == "Hero" else (),
            gained_traits=self._gained_traits(piece),
            attachments=tuple([self.piece(s.pieces[card]) for card in piece.attachments]),
            shadows=tuple(
                [
                    CardView(card, self._code(card), index >= piece.shadows_turned)
                    for index, card in enumerate(piece.shadows)
                ]
            ),
            will_attack=piece.zone == "engaged" and will_attack(s, piece),
            will_engage=piece.zone == "staging" and piece.type == "Enemy" and will_engage(s, piece),
        )

    def staging_threat(self) -> Stat:
        value, parts = staging_threat(self._s), self._parts("staging-threat", NOTHING)
        return Stat(value, value - sum(part.amount for part in parts), parts)

    def _code(self, card: int) -> str | None:
        return self._s.codes[card] if knows(self._s, self._seat, card) else None

    def _stat(self, piece: Piece, name: StatName) -> Stat:
        """A value that does not count is shown as brought to 0 by the card that says so."""
        s = self._s
        base, value, parts = FACES[piece.code].stats[name], stat(s, piece, name), self._parts(name, piece.id)
        ban = _BANS_ON_COUNTING.get(name)
        if ban is not None and cannot(s, ban, piece.id):
            return Stat(0, base, (*parts, Part(self._parts(BAN_HOOKS[ban], piece.id)[0].source, -value)))
        return Stat(value, base, parts)

    def _parts(self, hook: str, subject: int) -> tuple[Part, ...]:
        if hook not in self._s.in_force:
            return ()
        amounts = [(use, worth(self._s, use, subject)) for use in self._s.in_force[hook]]
        return tuple([Part(MODIFIERS[use.ability].code, amount) for use, amount in amounts if amount])

    def _gained_traits(self, piece: Piece) -> tuple[str, ...]:
        gained = [hook.removeprefix("trait:") for hook in self._granted_traits if self._parts(hook, piece.id)]
        return tuple([trait for trait in gained if trait not in FACES[piece.code].traits])
