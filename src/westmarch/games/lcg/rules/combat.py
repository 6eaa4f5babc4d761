"""The combat phase."""

from westmarch.games.lcg.rules.enemy_attacks import face_engaged_enemies
from westmarch.games.lcg.rules.faces import Play
from westmarch.games.lcg.rules.player_attacks import attack_enemies
from westmarch.games.lcg.rules.seats import turn_order
from westmarch.games.lcg.rules.shadows import deal_shadow_cards, discard_shadow_cards
from westmarch.games.lcg.rules.windows import window
from westmarch.kernel.records import NOTHING


def combat_phase(g: Play) -> None:
    deal_shadow_cards(g)
    window(g, "shadows-dealt")
    for seat in turn_order(g):
        face_engaged_enemies(g, seat)
    for seat in turn_order(g):
        attack_enemies(g, seat)
    window(g, "combat-over")
    discard_shadow_cards(g, NOTHING)
