from westmarch.games.lcg.vocabulary import (
    THAT,
    THIS,
    YOU,
    YOUR_THREAT,
    CardsOf,
    constant,
    count,
    draw,
    enemies,
    engages,
    gets,
    heroes,
    ready,
    response,
    stat_of,
    until,
)

card = CardsOf("the-black-riders")

_CAUGHT_UNAWARE = stat_of(THAT, "engagement") > YOUR_THREAT

card(
    "Sam Gamgee",
    response(
        after=engages(enemies).involving(YOU),
        if_=_CAUGHT_UNAWARE,
        do=[ready(THIS), until("round", gets(THIS, willpower=+1, attack=+1, defense=+1))],
        en="When you engage an enemy whose cost is above your threat, he readies, with 1 more willpower, "
        "attack and defense this round.",
        fr="Quand vous engagez un ennemi dont le coût dépasse votre menace, il se redresse, avec 1 de plus en "
        "volonté, en attaque et en défense pour le tour.",
    ),
)

card(
    "Pippin",
    constant(
        gets(enemies, engagement=count(heroes.yours.with_trait("Hobbit"))),
        en="Each of your Hobbit heroes adds 1 to enemies' engagement costs.",
        fr="Chacun de vos héros Hobbits ajoute 1 au coût d’engagement des ennemis.",
    ),
    response(
        after=engages(enemies).involving(YOU),
        if_=_CAUGHT_UNAWARE,
        do=draw(1),
        en="Engaging one whose cost is above your threat earns you a card.",
        fr="En engager un dont le coût dépasse votre menace vous rapporte une carte.",
    ),
)
