"""Setting up a scenario, and clearing the table between the scenarios of a campaign."""

from typing import Final, NoReturn

from westmarch.games.lcg.catalogue import scenarios
from westmarch.games.lcg.rules.asking import decide
from westmarch.games.lcg.rules.drawing import deal
from westmarch.games.lcg.rules.elimination import eliminate_beaten_players
from westmarch.games.lcg.rules.faces import FACES, Play
from westmarch.games.lcg.rules.force import rebuild
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.places import place, put
from westmarch.games.lcg.rules.rounds import play_phase
from westmarch.games.lcg.rules.seats import heroes_of, living, turn_order
from westmarch.games.lcg.rules.settling import settle
from westmarch.games.lcg.rules.stages import begin_next_stage
from westmarch.games.lcg.state import ENCOUNTER, Piece, Piles, State
from westmarch.kernel.records import NOTHING, Decision, Option
from westmarch.kernel.scripts import chapter, question, step
from westmarch.kernel.secrets import show_all, shuffle

OPENING_HAND: Final = 6
_KEEP: Final = Option("keep")
_MULLIGAN: Final = Option("mulligan")


@chapter("lcg.setup")
def set_up(g: Play) -> NoReturn:
    """No action window opens. Effects that last a phase or a round carry into the first (FAQ 1.19)."""
    _lay_out(g)
    settle(g)
    eliminate_beaten_players(g)
    _set_threat(g)
    for seat in turn_order(g):
        deal(g, seat, OPENING_HAND)
    for seat in turn_order(g):
        if _ask_mulligan(g, seat) == _MULLIGAN:
            _shuffle_hand_away(g, seat)
            deal(g, seat, OPENING_HAND)
    begin_next_stage(g)
    settle(g)
    play_phase(g, "resource")


@step("lay-out")
def _lay_out(s: State) -> None:
    tell(s, "lcg-scenario", scenario=s.scenario)
    s.round = 1
    scenario = scenarios()[s.scenario]
    by_code = {s.codes[card]: card for card in s.box}
    s.quest_deck = tuple([by_code[code] for code in scenario.quest_cards])
    heroes, encounters, unused = [], [], []
    for card in s.box:
        face = FACES[s.codes[card]]
        if face.type == "Hero":
            heroes.append(card)
        elif face.type != "Quest" and face.facts.encounter_set in scenario.encounter_sets:
            encounters.append(card)
        else:
            show_all(s, card)
            unused.append(card)
    s.encounter.deck = tuple(encounters)
    s.box = tuple(heroes + [card for card in unused if card not in s.quest_deck])
    shuffle(s, s.encounter.deck)
    for card in heroes:
        place(s, card, "play", s.pools[card]).resources = 1 if s.mode == "easy" else 0
    for player in s.players:
        shuffle(s, player.deck)


@step("set-threat")
def _set_threat(s: State) -> None:
    for seat in living(s):
        player = s.players[seat]
        player.threat = max(player.threat, sum([FACES[h.code].facts.threat_cost or 0 for h in heroes_of(s, seat)]))
        player.starting_threat = player.threat
        tell(s, "lcg-starting-threat", seat=seat, threat=player.threat)


@question("mulligan")
def _ask_mulligan(s: State, seat: int) -> Decision:
    return decide(s, seat, "lcg-ask-mulligan", {}, [_KEEP, _MULLIGAN])


@step("mulligan")
def _shuffle_hand_away(s: State, seat: int) -> None:
    player = s.players[seat]
    player.deck, player.hand = player.deck + player.hand, ()
    shuffle(s, player.deck)
    tell(s, "lcg-mulligan", seat=seat)


@chapter("lcg.next-scenario")
def next_scenario(g: Play) -> NoReturn:
    _clear_table(g)
    set_up(g)


@step("clear-table")
def _clear_table(s: State) -> None:
    """The FAQ's carry-over keeps threat, wounds and discard piles. The expert game keeps nothing."""
    s.scenario, s.scenarios_ahead = s.scenarios_ahead[0], s.scenarios_ahead[1:]
    s.phase, s.quest, s.changing_stage = "setup", NOTHING, False
    for piece in list(s.pieces.values()):
        if piece.type == "Event":
            put(s, piece.id, "discard")  # the one that won the scenario has been played
    heroes = [piece for piece in s.pieces.values() if piece.type == "Hero" and s.mode == "campaign"]
    s.pieces = {h.id: Piece(h.id, h.code, h.type, "play", h.serial, s.pools[h.id], damage=h.damage) for h in heroes}
    if s.mode != "campaign":
        s.removed = ()
        for player in s.players:
            player.discard, player.threat, player.eliminated = (), 0, False
    s.encounter, s.departed = Piles(), {}
    s.lasting, s.notes, s.victory, s.quest_deck, s.box = (), (), (), (), ()
    s.removed = tuple([card for card in s.removed if s.pools[card] != ENCOUNTER])
    for player in s.players:
        player.deck = player.hand = ()
    _gather_the_rest(s)
    rebuild(s)


def _gather_the_rest(s: State) -> None:
    for card, owner in enumerate(s.pools):
        if card in s.pieces or card in s.removed or (owner != ENCOUNTER and card in s.players[owner].discard):
            continue
        if owner == ENCOUNTER or FACES[s.codes[card]].type == "Hero":
            s.box += (card,)
        elif s.players[owner].eliminated:
            show_all(s, card)
            s.players[owner].discard += (card,)
        else:
            s.players[owner].deck += (card,)
