"""The quest deck: beginning a stage, and defeating one."""

from westmarch.games.lcg.rules.abilities import resolve
from westmarch.games.lcg.rules.ending import win
from westmarch.games.lcg.rules.faces import FACES, Play
from westmarch.games.lcg.rules.force import cannot
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.places import lift, place
from westmarch.games.lcg.rules.timing import announce
from westmarch.games.lcg.rules.values import stat
from westmarch.games.lcg.state import Event, State, Use
from westmarch.kernel.records import NOTHING
from westmarch.kernel.scripts import script, step


def stage_is_defeated(s: State) -> bool:
    if s.changing_stage or s.quest == NOTHING:
        return False
    quest = s.pieces[s.quest]
    return quest.progress >= stat(s, quest, "quest_points") and not cannot(s, "be-defeated", quest.id)


@script("lcg.defeat-stage")
def defeat_stage(g: Play) -> None:
    announce(g, Event("stage-defeated", (_close_stage(g),)))
    begin_next_stage(g)


def begin_next_stage(g: Play) -> None:
    """Progress does not carry over, and nothing else on the table changes."""
    card, code = _turn_up_stage(g)
    if card == NOTHING:
        win(g)
    for kind in ("setup", "when-revealed"):
        ability = FACES[code].printed.get(kind)
        if ability is not None:
            resolve(g, Use(ability.key, card, first_player(g)))
    _open_stage(g)


@step("first-player")
def first_player(s: State) -> int:
    return s.first_player


@step("close-stage")
def _close_stage(s: State) -> int:
    s.changing_stage = True
    tell(s, "lcg-stage-defeated", card=s.codes[s.quest])
    return s.quest


@step("turn-up-stage")
def _turn_up_stage(s: State) -> tuple[int, str]:
    if not s.quest_deck:
        return NOTHING, ""
    if s.quest != NOTHING:
        lift(s, s.quest)
        s.box += (s.quest,)
    s.changing_stage = True
    piece = place(s, s.quest_deck[0], "quest")
    s.quest = piece.id
    tell(s, "lcg-stage", card=piece.code)
    return piece.id, piece.code


@step("open-stage")
def _open_stage(s: State) -> None:
    s.changing_stage = False
