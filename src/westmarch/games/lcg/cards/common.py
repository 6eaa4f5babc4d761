"""Paragraphs that many cards print."""

from westmarch.games.lcg.vocabulary import attach_to, characters, heroes

ON_A_HERO = attach_to(heroes, en="Goes on a hero.", fr="Se joue sur un héros.")
ON_A_CHARACTER = attach_to(characters, en="Goes on a character.", fr="Se joue sur un personnage.")
