"""Setting up, from the companies that a Challenge Deck lists or by a draft."""

from westmarch.games.meccg import catalogue
from westmarch.games.meccg.rules import items, organizing, persuading, recruiting
from westmarch.games.meccg.rules.dice import roll
from westmarch.games.meccg.rules.drafting import draft
from westmarch.games.meccg.rules.drawing import draw
from westmarch.games.meccg.rules.faces import Play
from westmarch.games.meccg.rules.grouping import enlist, found_company
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.rules.places import put_into_play
from westmarch.games.meccg.rules.stats import HAND_SIZE
from westmarch.games.meccg.rules.turns import untap_phase
from westmarch.games.meccg.state import State
from westmarch.kernel.records import NOTHING
from westmarch.kernel.scripts import chapter, step
from westmarch.kernel.secrets import show, shuffle

# The first four register the actions that they offer.
__all__ = ["items", "organizing", "persuading", "recruiting", "set_up"]


@chapter("meccg.set-up")
def set_up(g: Play) -> None:
    if drafters := tuple([seat for seat in (0, 1) if not _lay_out(g, seat)]):
        draft(g, drafters)
    for seat in (0, 1):
        draw(g, seat, HAND_SIZE)
    _roll_for_first_turn(g)
    untap_phase(g)


@step("meccg.lay-out")
def _lay_out(s: State, seat: int) -> bool:
    """Whether the deck lists its starting companies."""
    player = s.players[seat]
    if not player.deck_id:
        # In the order of their codes, the ids of the cards played would tell of the others.
        for pile in (player.sites, player.sideboard, player.pool):
            shuffle(s, pile)
            for card in pile:
                show(s, card, seat)
        return False
    for card in player.sites + player.sideboard:
        show(s, card, seat)
    shuffle(s, player.deck)
    sites = {s.codes[card]: card for card in player.sites}
    for listed in catalogue.challenge_decks()[player.deck_id].starting_companies:
        company = found_company(s, seat, sites[listed.site])
        cards = {character.id: _from_pool(s, seat, character.id) for character in listed.characters}
        for character in listed.characters:
            enlist(s, cards[character.id], company, cards.get(character.follower_of or "", NOTHING))
            for item in character.items:
                put_into_play(s, _from_pool(s, seat, item), cards[character.id])
    return True


def _from_pool(s: State, seat: int, code: str) -> int:
    return next(card for card in s.players[seat].pool if s.codes[card] == code)


@step("meccg.roll-for-first-turn")
def _roll_for_first_turn(s: State) -> None:
    totals = [0, 0]
    while totals[0] == totals[1]:
        for seat in (0, 1):
            dice = roll(s, seat)
            log(s, "rolls", seat=seat, **dice)
            totals[seat] = dice["total"]
    s.active = totals.index(max(totals))
