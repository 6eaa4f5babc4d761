from westmarch.games.lcg.cards.common import one_card_each, strike_harder, x_is_the_player_count
from westmarch.games.lcg.vocabulary import (
    ATTACKING_ENEMY,
    FIRST_PLAYER,
    GAIN_SURGE,
    PLAYER_COUNT,
    THIS,
    CardsOf,
    Printed,
    cannot,
    characters,
    constant,
    either,
    encounter_discard_pile,
    enemies,
    engage,
    exists,
    gets,
    shadow,
    topmost,
    when_revealed,
)

card = CardsOf("khazad-dum")


def _shadow_of_the_horde() -> Printed:
    return shadow(
        strike_harder(PLAYER_COUNT),
        en="+1 attack a player.",
        fr="+1 en attaque par joueur.",
    )


card(
    "Great Cave-troll",
    constant(
        cannot(characters.at_range, "count-attack", against=THIS),
        cannot(THIS, "have-attachments-played"),
        en="Attacks at range do it no harm, and nothing is played on it.",
        fr="Les attaques à distance ne le blessent pas, et l’on ne joue rien sur lui.",
    ),
)

card(
    "Orc Drummer",
    constant(
        gets(enemies, threat=PLAYER_COUNT),
        while_in="staging",
        en="In the staging area, it gives every enemy +1 threat a player.",
        fr="En zone de cheminement, il donne à tout ennemi +1 en menace par joueur.",
    ),
)

card("Stray Goblin", x_is_the_player_count("threat", "attack"), _shadow_of_the_horde())

card(
    "Chance Encounter",
    when_revealed(
        engage(topmost(encounter_discard_pile.of_type("Enemy"))).otherwise(GAIN_SURGE),
        en="The last enemy discarded falls on the first player. With none, Surge.",
        fr="Le dernier ennemi défaussé fond sur le premier joueur. S’il n’y en a pas, Renfort.",
    ),
    shadow(
        strike_harder(either(3, if_=exists(ATTACKING_ENEMY.engaged_with(FIRST_PLAYER)), otherwise=1)),
        en="+1 attack; +3 if it is engaged with the first player.",
        fr="+1 en attaque ; +3 s’il est engagé avec le premier joueur.",
    ),
)

card("Massing in the Deep", one_card_each(), _shadow_of_the_horde())

card("The Mountains' Roots", x_is_the_player_count("threat", "quest_points"), _shadow_of_the_horde())
