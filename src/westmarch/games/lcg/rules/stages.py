"""The quest deck: beginning a stage, defeating one, and leaving one undefeated."""

from typing import Literal

from westmarch.games.lcg.catalogue import scenarios
from westmarch.games.lcg.rules.ending import win
from westmarch.games.lcg.rules.faces import FACES, Play
from westmarch.games.lcg.rules.force import activate, cannot, deactivate
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.places import lay, lift, place, put
from westmarch.games.lcg.rules.timing import announce, resolve
from westmarch.games.lcg.rules.values import stat
from westmarch.games.lcg.state import Event, State, Use
from westmarch.kernel.records import NOTHING
from westmarch.kernel.scripts import script, step
from westmarch.kernel.secrets import show_all, shuffle


def stage_is_defeated(s: State) -> bool:
    if s.changing_stage or s.quest == NOTHING:
        return False
    quest = s.pieces[s.quest]
    is_full = quest.progress >= stat(s, quest, "quest_points") and FACES[quest.code].has_quest_points
    return is_full and not cannot(s, "be-defeated", quest.id)


@script("lcg.defeat-stage")
def defeat_stage(g: Play) -> None:
    """An effect that answers its defeat may choose what follows, in place of the next stage."""
    announce(g, Event("stage-defeated", (_close_stage(g),)))
    if _is_between_stages(g):
        begin_next_stage(g, defeated=True)


def return_to_stage(g: Play, number: int) -> None:
    """That stage and the later ones are to be played again. Nothing is set up again."""
    _restack(g, number)
    begin_next_stage(g)


def begin_next_stage(g: Play, defeated: bool = False) -> None:
    """Progress does not carry over, and nothing else on the table changes."""
    if _turn_up_stage(g, defeated) == NOTHING:
        win(g)
    resolve_stage(g)


def resolve_stage(g: Play) -> None:
    card, code, setting_up = _introduce_stage(g)
    for kind in ("setup", "when-revealed") if setting_up else ("when-revealed",):
        ability = FACES[code].printed.get(kind)
        if ability is not None:
            resolve(g, Use(ability.key, card, first_player(g)))
    _open_stage(g)


def turn_stage_over(g: Play) -> None:
    if _turn_over(g):
        resolve_stage(g)


def swap_stage(g: Play, pile: Literal["bottom", "shuffled-in", "victory"]) -> None:
    """The current stage loses its progress and makes way for the top one, undefeated."""
    _withdraw_stage(g, pile)
    begin_next_stage(g)


@step("first-player")
def first_player(s: State) -> int:
    return s.first_player


@step("close-stage")
def _close_stage(s: State) -> int:
    s.changing_stage = True
    tell(s, "lcg-stage-defeated", card=s.codes[s.quest])
    return s.quest


@step("is-between-stages")
def _is_between_stages(s: State) -> bool:
    return s.changing_stage


def _put_stage_away(s: State, defeated: bool) -> None:
    if defeated and FACES[s.codes[s.quest]].facts.victory:
        tell(s, "lcg-to-victory-display", card=s.codes[s.quest])
        put(s, s.quest, "victory")
    else:
        lift(s, s.quest)
        s.box += (s.quest,)
    s.quest = NOTHING


@step("restack-stages")
def _restack(s: State, number: int) -> None:
    _put_stage_away(s, False)
    stages = scenarios()[s.scenario].quest_cards
    played = [card for card in s.box if s.codes[card] in stages and (FACES[s.codes[card]].facts.stage or 0) >= number]
    s.box = tuple([card for card in s.box if card not in played])
    s.quest_deck = (*sorted(played, key=lambda card: stages.index(s.codes[card])), *s.quest_deck)


@step("turn-up-stage")
def _turn_up_stage(s: State, defeated: bool) -> int:
    if not s.quest_deck:
        if defeated and FACES[s.codes[s.quest]].facts.victory:
            _put_stage_away(s, True)
        return NOTHING
    if s.quest != NOTHING:
        _put_stage_away(s, defeated)
    s.quest = s.quest_deck[0]
    if cover := FACES[s.codes[s.quest]].cover:
        lay(s, s.quest, cover)
    tell(s, "lcg-stage", card=place(s, s.quest, "quest").code)
    return s.quest


@step("introduce-stage")
def _introduce_stage(s: State) -> tuple[int, str, bool]:
    s.changing_stage = True
    return s.quest, s.pieces[s.quest].code, s.phase == "setup"


@step("turn-stage-over")
def _turn_over(s: State) -> bool:
    piece = s.pieces[s.quest]
    if piece.code == s.codes[piece.id]:
        return False
    deactivate(s, piece)
    show_all(s, piece.id)
    piece.code = s.codes[piece.id]
    activate(s, piece)
    tell(s, "lcg-stage", card=piece.code)
    return True


@step("withdraw-stage")
def _withdraw_stage(s: State, pile: str) -> None:
    card, s.quest = s.quest, NOTHING
    tell(s, "lcg-stage-withdrawn", card=s.pieces[card].code, pile=pile)
    if pile == "victory":
        put(s, card, "victory")
    else:
        return_to_quest_deck(s, card, pile == "shuffled-in")


def return_to_quest_deck(s: State, card: int, shuffled: bool) -> None:
    lift(s, card)
    s.quest_deck += (card,)
    if shuffled:
        shuffle_quest_deck(s)


def shuffle_quest_deck(s: State) -> None:
    """Everyone saw its cards go in, which keeps them out of the encounter deck in a resampled game."""
    shuffle(s, s.quest_deck)


@step("open-stage")
def _open_stage(s: State) -> None:
    s.changing_stage = False
