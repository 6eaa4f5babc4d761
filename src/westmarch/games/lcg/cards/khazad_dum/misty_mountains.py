from westmarch.games.lcg.cards.common import fetch, shadow_of_the_mountain
from westmarch.games.lcg.vocabulary import (
    ATTACKING_ENEMY,
    THAT,
    THIS,
    UNDEFENDED,
    CardsOf,
    add_to_staging_area,
    attachments,
    cannot,
    characters,
    constant,
    deal_shadow_cards,
    discard,
    discard_resources,
    draw,
    enemies,
    engages,
    forced,
    gets,
    has_attacked,
    heroes,
    if_,
    is_explored,
    one,
    passive,
    players,
    response,
    shadow,
    until,
    when_revealed,
)

card = CardsOf("khazad-dum")


card(
    "Black Uruks",
    when_revealed(
        discard(one(attachments.attached_to(characters.questing))),
        en="A questing character loses an attachment.",
        fr="Un personnage en quête perd un attachement.",
    ),
    shadow(
        if_(UNDEFENDED, deal_shadow_cards(2, to=ATTACKING_ENEMY)),
        en="If undefended, the enemy gets 2 more shadow cards.",
        fr="Si l’attaque est sans défense, l’ennemi reçoit 2 cartes Ombre de plus.",
    ),
)

card(
    "Mountain Warg",
    passive(
        after=has_attacked(THIS),
        do=add_to_staging_area(THIS.with_blank_shadow),
        en="After attacking with a shadow card that has no effect, it withdraws to the staging area.",
        fr="Après avoir attaqué avec une carte Ombre sans effet, il se replie en zone de cheminement.",
    ),
    shadow_of_the_mountain(),
)

card(
    "Bitter Wind",
    when_revealed(
        discard_resources(3, of=heroes.yours),
        en="The first player's heroes each lose 3 resources.",
        fr="Les héros du premier joueur perdent chacun 3 ressources.",
    ),
    shadow(
        discard_resources(2, of=heroes.yours),
        en="Your heroes each lose 2 resources.",
        fr="Vos héros perdent chacun 2 ressources.",
    ),
)

card(
    "Knees of the Mountain",
    forced(
        after=engages(enemies),
        while_in="staging",
        do=until("round", gets(THAT, attack=+1)),
        en="In the staging area, it gives each enemy that engages +1 attack for the round.",
        fr="En zone de cheminement, il donne à tout ennemi qui engage le combat +1 en attaque pour le tour.",
    ),
)

card(
    "Turbulent Waters",
    constant(
        cannot(enemies, "be-optionally-engaged"),
        while_in="active",
        en="While active, nobody engages by choice.",
        fr="Tant qu’il est actif, nul n’engage par choix.",
    ),
)

card(
    "Warg Lair",
    when_revealed(
        fetch("Mountain Warg"),
        en="A Mountain Warg is fetched to the staging area.",
        fr="On va chercher un Warg des Montagnes pour la zone de cheminement.",
    ),
    response(
        after=is_explored(THIS),
        do=draw(1, by=players),
        en="Once explored, everyone draws a card.",
        fr="Une fois exploré, chacun pioche une carte.",
    ),
)
