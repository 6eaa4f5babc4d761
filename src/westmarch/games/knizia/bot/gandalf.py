"""When to call on Gandalf, and for what. The caller and the active player weigh his gifts alike."""

from typing import Final

from westmarch.games.knizia.bot import dangers, omens
from westmarch.games.knizia.bot.holdings import draw_worth, shields_worth
from westmarch.games.knizia.bot.outlook import ACTIVITY_TILES, Outlook
from westmarch.games.knizia.bot.situation import Situation
from westmarch.games.knizia.bot.window import (
    Window,
    defeat_is_next,
    event_is_due,
    rescue_by_cards,
    rescue_by_healing,
    window_of,
)
from westmarch.games.knizia.powers import RING_STEPS
from westmarch.games.knizia.rules.debts import GUIDANCE_SYMBOLS
from westmarch.games.knizia.rules.hooks import GANDALF_CARDS
from westmarch.games.knizia.rules.interruptions import GANDALFS_PRICE
from westmarch.kernel.records import Decision, Option

_KEEP_MAGIC: Final = 4.5
_KEEP_MAGIC_IN_MORDOR: Final = 3.0
KEEP_GUIDANCE: Final = 5.0
_KEEP_GUIDANCE_IN_MORDOR: Final = 5.0
_KEEP_PERSISTENCE: Final = 1.8
_KEEP_PERSISTENCE_IN_MORDOR: Final = 1.0
_KEEP_HEALING: Final = 1.5
_FORESIGHT: Final = 1.0
_HEALED: Final = 2
_DRAWN: Final = 4


def gain(s: Situation, window: Window) -> float:
    """Of calling him now, over keeping the shields."""
    gifts = [key for key in s.table.gandalf if window.moment in GANDALF_CARDS[key].moments]
    best = max([_gift_gain(s, window, key) for key in gifts], default=0)
    return best + shields_worth(s, s.me, -GANDALFS_PRICE) if best > 0 else 0


def gift(s: Situation, decision: Decision) -> Option:
    window = window_of(decision)
    return max(decision.options, key=lambda option: _gift_gain(s, window, str(option.detail)))


def _gift_gain(s: Situation, window: Window, key: str) -> float:
    """Over keeping that card for later."""
    if key == "magic":
        omen = omens.OMENS[s.table.place][s.table.event - 1]
        if omen.other_harm == dangers.DEFEAT:
            return 0
        return omens.cost_now(s, omen) - (_KEEP_MAGIC_IN_MORDOR if s.in_mordor else _KEEP_MAGIC)
    if key == "healing":
        if not window.peril:
            return 0
        rescue = max([rescue_by_healing(s, window, hobbit, _HEALED) for hobbit in s.living])
        return rescue - _KEEP_HEALING * dangers.healing(s, s.bearer, _HEALED)
    if key == "persistence":
        if window.peril:
            return max([rescue_by_cards(s, window, hobbit) for hobbit in s.living]) - _KEEP_PERSISTENCE
        keeping = _KEEP_PERSISTENCE_IN_MORDOR if s.in_mordor else _KEEP_PERSISTENCE
        return draw_worth(s.active, _DRAWN) - keeping if window.moment == "turn" and not s.table.played else 0
    if key == "foresight":
        return _FORESIGHT * (s.table.event - 2) if s.in_mordor and not s.table.next_tiles else 0
    return _guidance_gain(s, window)


def _guidance_gain(s: Situation, window: Window) -> float:
    if not event_is_due(s, window):
        return 0
    if defeat_is_next(s):
        return dangers.DEFEAT if s.steps_left <= GUIDANCE_SYMBOLS + (0 if s.table.ring_used else RING_STEPS) else 0
    outlook = Outlook(s, s.active, event_due=True)
    best = max([_guided(outlook, track) for track in range(len(s.tracks))])
    return best - (_KEEP_GUIDANCE_IN_MORDOR if s.in_mordor else KEEP_GUIDANCE)


def _guided(outlook: Outlook, track: int) -> float:
    return outlook.walk(outlook.ahead(track, GUIDANCE_SYMBOLS))


def target(s: Situation, decision: Decision) -> Option:
    key, window = decision.prompt.args["card"], window_of(decision)
    if key == "guidance":
        outlook = Outlook(s, s.active, event_is_due(s, window))
        return max(decision.options, key=lambda option: _guided(outlook, outlook.index[str(option.detail)]))

    def need(option: Option) -> tuple[float, float]:
        hobbit = s.named_by(option)
        if key == "healing":
            return rescue_by_healing(s, window, hobbit, _HEALED), dangers.healing(s, hobbit, _HEALED)
        return rescue_by_cards(s, window, hobbit), hobbit is s.me

    return max(decision.options, key=need)


def stack(s: Situation, decision: Decision) -> Option:
    """Activities first, the main track's before the others, and sundials last."""
    codes = {tile.id: tile.code for tile in s.table.next_tiles}

    def urgency(option: Option) -> tuple[bool, bool, bool]:
        code = codes.get(option.card)
        return code in ACTIVITY_TILES, code == f"tile-{s.tracks[0].activity}", code != "tile-sundial"

    return max(decision.options, key=urgency)
