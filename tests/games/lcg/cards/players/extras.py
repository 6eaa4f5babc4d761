"""Cards with no text, against which to try the players' cards."""

from tests.games.lcg.cards.scenes import BRUTE
from tests.kit.lcg import PLAYER_ATTACKS, card, invent, table
from westmarch.games.lcg.vocabulary import SPHERES, THIS, constant, gains_sphere

_HERO = {"willpower": 2, "attack": 2, "defense": 1, "hit_points": 5}


def _every_sphere():
    return constant(*[gains_sphere(THIS, sphere) for sphere in SPHERES], en="Any sphere.", fr="Toute sphère.")


PATRON = invent("Plain Patron", "Hero", _every_sphere(), **_HERO)
HALF_BLOOD = invent("Plain Half-blood", "Hero", _every_sphere(), traits=("Dwarf", "Silvan"), **_HERO)
DWARF = invent("Plain Dwarf", "Hero", sphere="Leadership", traits=("Dwarf",), **_HERO)
HOBBIT = invent("Plain Hobbit", "Hero", sphere="Spirit", traits=("Hobbit",), **_HERO)
ELF = invent("Plain Elf", "Hero", sphere="Lore", traits=("Silvan",), **_HERO)
RIDER = invent("Plain Rider", "Hero", sphere="Tactics", traits=("Rohan",), **_HERO)
PAGE = invent("Plain Page", "Ally", cost=1, sphere="Leadership", willpower=1, attack=1, hit_points=1)

RUNT = invent("Plain Runt", "Enemy", attack=1, hit_points=1, threat=2, engagement=30, traits=("Orc",))
ARMOURED = invent("Plain Armoured Foe", "Enemy", attack=1, defense=2, hit_points=9, engagement=50)
WARY = invent("Plain Wary Foe", "Enemy", attack=1, hit_points=9, engagement=30)
HILL = invent("Plain Hill", "Location", threat=2, quest_points=9)
CAVE = invent("Plain Cave", "Location", threat=3, quest_points=9, traits=("Underground",))
KNOLL = invent("Plain Knoll", "Location", threat=1, quest_points=1)


def holding(*hand, heroes=(), **position):
    """With a hero who can pay for anything."""
    return table(heroes=[card(PATRON, resources=9), *heroes], hand=list(hand), **position)


def bearing(hero, *attachments, **state):
    return card(hero, attachments=list(attachments), **state)


def fighting(enemy=BRUTE, *hand, **position):
    return holding(*hand, engaged=[enemy], at=PLAYER_ATTACKS, **position)


def attacked(enemy=BRUTE, *hand, **position):
    return holding(*hand, engaged=[enemy], at="combat", **position)


def stats(character):
    return character.willpower, character.attack, character.defense
