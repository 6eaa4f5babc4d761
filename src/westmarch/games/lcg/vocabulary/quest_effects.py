"""Effects on the quest deck and the staging areas, and how the scenario ends."""

from collections.abc import Callable
from typing import Final

from westmarch.games.lcg.rules import elimination, ending, parties, stages
from westmarch.games.lcg.rules.faces import FACES, Play
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.state import State, Use
from westmarch.games.lcg.vocabulary.card_effects import each_card
from westmarch.games.lcg.vocabulary.effects import Effect, on_players
from westmarch.games.lcg.vocabulary.selectors import Cards
from westmarch.games.lcg.vocabulary.whom import YOU
from westmarch.kernel.randomness import below
from westmarch.kernel.scripts import step, turn_to


@step("keep-one-stage")
def _keep_one_stage(s: State) -> bool:
    number = FACES[s.codes[s.quest_deck[0]]].facts.stage
    rivals = [card for card in s.quest_deck if FACES[s.codes[card]].facts.stage == number]
    del rivals[below(s, len(rivals))]
    s.quest_deck = tuple([card for card in s.quest_deck if card not in rivals])
    s.box += tuple(rivals)
    return True


NEXT_STAGE_AT_RANDOM: Final = Effect(lambda g, use: _keep_one_stage(g))
"""Of the stages that bear the next number, one is kept."""


def _moving_on(change: Callable[[Play], object]) -> Effect:
    def run(g: Play, use: Use) -> bool:
        change(g)
        return True

    return Effect(run)


ADVANCE: Final = _moving_on(stages.begin_next_stage)
"""To the next stage at once. The current one is not defeated by this."""


def return_to_stage(number: int) -> Effect:
    return _moving_on(lambda g: stages.return_to_stage(g, number))


TURN_STAGE_OVER: Final = _moving_on(stages.turn_stage_over)
BYPASS_STAGE: Final = _moving_on(lambda g: stages.swap_stage(g, "bottom"))
SHUFFLE_STAGE_AWAY: Final = _moving_on(lambda g: stages.swap_stage(g, "shuffled-in"))
STAGE_TO_VICTORY_DISPLAY: Final = _moving_on(lambda g: stages.swap_stage(g, "victory"))
SHUFFLE_QUEST_DECK: Final = _moving_on(step("shuffle-quest-deck")(stages.shuffle_quest_deck))


@step("return-to-quest-deck")
def _shuffle_into_quest_deck(s: State, card: int) -> None:
    tell(s, "lcg-stage-withdrawn", card=s.codes[card], pile="shuffled-in")
    stages.return_to_quest_deck(s, card, True)


def shuffle_into_quest_deck(cards: Cards) -> Effect:
    """From the victory display."""
    return each_card(cards, "other", lambda g, use, card: _shuffle_into_quest_deck(g, card))


PART_WAYS: Final = Effect(lambda g, use: turn_to(g, "lcg.part-ways"))
"""Each player goes on alone, at one of the stages that bear the next number. Nothing after this effect happens."""

JOIN_ANOTHER_PLAYER: Final = Effect(lambda g, use: parties.join_another_party(g))
"""Nothing after this effect happens, unless there is nobody to join."""

ELIMINATE_YOU: Final = on_players(YOU, lambda g, use, seats: elimination.eliminate(g, seats[0]))

WIN: Final = Effect(lambda g, use: ending.win(g))


def lose(reason: str) -> Effect:
    """`reason` is the id of a message."""
    return Effect(lambda g, use: ending.lose(g, reason))
