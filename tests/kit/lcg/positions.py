"""Setting up a position."""

from dataclasses import dataclass, field

from tests.kit.lcg.props import CALM, FILLER, LONG_ROAD, PAUSE, code_of
from tests.kit.lcg.table import Table
from westmarch.games.lcg import catalogue
from westmarch.games.lcg.definition import DEFINITION
from westmarch.games.lcg.opening import CAMPAIGN
from westmarch.games.lcg.rules.faces import FACES
from westmarch.games.lcg.rules.force import begin_lasting
from westmarch.games.lcg.rules.memory import note
from westmarch.games.lcg.rules.places import fasten, place, put
from westmarch.games.lcg.rules.rounds import play_phase
from westmarch.games.lcg.rules.settling import settle
from westmarch.games.lcg.rules.stages import begin_next_stage
from westmarch.games.lcg.state import CHARACTERS, ENCOUNTER, Piles, Player, State, Use
from westmarch.kernel.game import start
from westmarch.kernel.randomness import seeded
from westmarch.kernel.records import NOBODY
from westmarch.kernel.scripts import chapter
from westmarch.kernel.secrets import show_all
from westmarch.locale import Text

PLAYER_ATTACKS = "player-attacks"
"""The combat phase, with the engaged enemies' attacks already behind."""

PADDING = 12


@dataclass
class card:
    """A card on the table, with more to say than its name. `guards` is an objective; a prisoner is `face_down`."""

    name: str
    damage: int = 0
    progress: int = 0
    resources: int | None = None
    exhausted: bool = False
    face_down: bool = False
    attachments: list = field(default_factory=list)
    guards: str | None = None


@dataclass
class seat:
    """One player's side. Each hero has `resources`; `deck` lists the top cards, and `discard` the topmost last."""

    heroes: list = field(default_factory=lambda: ["Aragorn"])
    allies: list = field(default_factory=list)
    engaged: list = field(default_factory=list)
    hand: list = field(default_factory=list)
    deck: list = field(default_factory=list)
    discard: list = field(default_factory=list)
    threat: int = 1
    resources: int = 0
    padded: bool = True


def table(
    *seats,
    at="planning",
    quest=LONG_ROAD,
    active=None,
    staging=(),
    aside=(),
    encounter=(),
    encounter_discard=(),
    victory=(),
    pad_encounter=True,
    first_player=0,
    round=1,
    mode="standard",
    seed=0,
    **solo,
):
    """A game at the start of a phase. Give a `seat(...)` for each player, or a solo player's as keywords.

    at: a phase, PLAYER_ATTACKS, or "setup", where `quest` is yet to be turned up.
    quest: a real stage brings the later stages of its scenario with it, and leaves the earlier ones in the box.
    encounter: the top of the encounter deck, which is also where shadow cards come from.
    """
    sides = seats or [seat(**solo)]
    assert not (seats and solo), f"{list(solo)} belong in a seat(...)"
    builder = _Builder(len(sides), mode, seed)
    s = builder.state
    s.first_player, s.round = first_player, round
    builder.lay_quest(quest, turned_up=at != "setup")
    for number, side in enumerate(sides):
        builder.lay_side(number, side)
    for zone, specs in (("active", [active] if active else []), ("staging", staging), ("aside", aside)):
        for spec in specs:
            builder.lay(spec, ENCOUNTER, zone)
    builder.fill("deck-bottom", ENCOUNTER, [*encounter, *[CALM] * PADDING * pad_encounter])
    builder.fill("discard", ENCOUNTER, encounter_discard)
    builder.fill("victory", ENCOUNTER, victory)
    begin_lasting(s, Use(PAUSE, 0, NOBODY), "game")
    if at == PLAYER_ATTACKS:
        for piece in s.pieces.values():
            if piece.zone == "engaged":
                note(s, "round", f"has attacked #{piece.serial}")
    phase = "combat" if at == PLAYER_ATTACKS else at
    return Table(start(DEFINITION, s, _first_stage if at == "setup" else lambda g: play_phase(g, phase)))


@chapter("kit.lcg.first-stage")
def _first_stage(g):
    begin_next_stage(g)
    settle(g)
    play_phase(g, "resource")


class _Builder:
    def __init__(self, seats, mode, seed):
        players = [Player(deck_name=Text("Test", "Test"), tournament_legal=False) for _ in range(seats)]
        self.state = State(
            seats=seats,
            rng=seeded(seed),
            codes=[],
            seen=[],
            pools=(),
            mode=mode,
            scenario=CAMPAIGN[0],
            players=players,
            encounter=Piles(),
        )

    def lay_quest(self, spec, turned_up):
        s = self.state
        code = code_of(spec if isinstance(spec, str) else spec.name)
        earlier, later = [], []
        for scenario in catalogue.scenarios().values():
            if code in scenario.quest_cards:
                s.scenario = scenario.id
                earlier = [c for c in scenario.quest_cards if FACES[c].facts.stage < FACES[code].facts.stage]
                later = [c for c in scenario.quest_cards if FACES[c].facts.stage > FACES[code].facts.stage]
        if turned_up:
            s.quest = self.lay(spec, ENCOUNTER, "quest").id
        s.quest_deck = tuple(self._new(stage, ENCOUNTER) for stage in (later if turned_up else [code, *later]))
        s.box = tuple(self._new(stage, ENCOUNTER) for stage in earlier)
        for stage in s.quest_deck + s.box:
            show_all(s, stage)

    def lay_side(self, number, side):
        self.state.players[number].threat = side.threat
        for spec in side.heroes:
            self.lay(spec, number, "play", controller=number, resources=side.resources)
        for spec in side.allies:
            is_objective = FACES[code_of(spec if isinstance(spec, str) else spec.name)].type == "Objective"
            ally = self.lay(spec, ENCOUNTER if is_objective else number, "play", controller=number)
            ally.type = "Ally" if is_objective else ally.type
        for spec in side.engaged:
            self.lay(spec, ENCOUNTER, "engaged", area=number)
        self.fill("hand", number, side.hand)
        self.fill("deck-bottom", number, [*side.deck, *[FILLER] * PADDING * side.padded])
        self.fill("discard", number, side.discard)

    def lay(self, spec, owner, zone, controller=NOBODY, area=NOBODY, resources=0):
        s = self.state
        spec = card(spec) if isinstance(spec, str) else spec
        piece = place(s, self._new(code_of(spec.name), owner), "resolving")
        piece.face_down = spec.face_down
        place(s, piece.id, "aside" if spec.face_down else zone, controller, area)
        piece.damage, piece.progress, piece.exhausted = spec.damage, spec.progress, spec.exhausted
        piece.resources = resources if spec.resources is None else spec.resources
        for attachment in spec.attachments:
            self._attach(attachment, piece)
        if spec.guards:
            fasten(s, self._new(code_of(spec.guards), ENCOUNTER), piece.id, NOBODY)
        return piece

    def fill(self, pile, owner, names):
        for name in names:
            put(self.state, self._new(code_of(name), owner), pile)

    def _attach(self, spec, host):
        printed_type = FACES[code_of(spec if isinstance(spec, str) else spec.name)].type
        holder = host.controller if host.type in CHARACTERS else 0
        piece = self.lay(spec, holder if printed_type == "Attachment" else ENCOUNTER, "resolving")
        fasten(self.state, piece.id, host.id, holder if printed_type in ("Attachment", "Objective") else NOBODY)
        if printed_type != "Objective":
            piece.type = "Attachment"

    def _new(self, code, owner):
        s = self.state
        s.codes.append(code)
        s.seen.append(0)
        s.pools += (owner,)
        s.box += (len(s.codes) - 1,)
        return len(s.codes) - 1
