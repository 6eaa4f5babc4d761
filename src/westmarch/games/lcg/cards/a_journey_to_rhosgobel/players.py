from westmarch.games.lcg.cards.common import ON_A_HERO, ON_A_LOCATION, no_restricted_attachments, passed_on
from westmarch.games.lcg.vocabulary import (
    BEARER,
    CHOSEN,
    FIRST_PLAYER,
    ONCE_A_GAME,
    ONCE_A_ROUND,
    QUEST_IS_RESOLVED,
    THAT,
    THIS,
    CardsOf,
    Named,
    X,
    action,
    add_to_hand,
    allies,
    any_card,
    characters,
    constant,
    count,
    damage_on,
    discard,
    discard_piles,
    draw,
    enemies,
    exhaust,
    forced,
    gets,
    heal,
    heroes,
    is_destroyed,
    is_explored,
    leaves_play,
    move_resources,
    one,
    place_damage,
    put_into_play,
    ready,
    remove_damage,
    resources_on,
    response,
    return_to_hand,
    rule,
    spend,
)

card = CardsOf("a-journey-to-rhosgobel")


card(
    "Prince Imrahil",
    response(
        after=leaves_play(characters),
        limit=ONCE_A_ROUND,
        do=ready(THIS),
        en="Once a round, he readies when a character leaves play.",
        fr="Une fois par tour, il se redresse quand un personnage quitte le jeu.",
    ),
)

card(
    "Dúnedain Quest",
    ON_A_HERO,
    constant(
        gets(BEARER, willpower=+1),
        en="+1 willpower.",
        fr="+1 en volonté.",
    ),
    passed_on(),
)

card(
    "Parting Gifts",
    action(
        if_=count(heroes) > 1,
        choose=heroes.of_sphere("Leadership"),
        x=Named(at_most=resources_on(CHOSEN)),
        do=move_resources(X, of=CHOSEN, to=one(heroes.other_than(CHOSEN))),
        en="A Leadership hero hands as many resources as you like to another hero.",
        fr="Un héros Commandement cède autant de ressources que vous voulez à un autre héros.",
    ),
)

card(
    "Landroval",
    no_restricted_attachments(),
    response(
        after=is_destroyed(heroes),
        limit=ONCE_A_GAME,
        cost=return_to_hand(THIS),
        do=put_into_play(THAT.among(discard_piles), for_its_owner=True).and_so(
            place_damage(1, on=THAT, past_immunity=True)
        ),
        en="Once a game, take him back to hand: a hero just slain returns, with 1 damage.",
        fr="Une fois par partie, reprenez-le en main : un héros qui vient de tomber revient, avec 1 dégât.",
    ),
)

card(
    "To the Eyrie",
    response(
        after=is_destroyed(allies),
        cost=exhaust(one(characters.yours.with_trait("Eagle"))),
        do=add_to_hand(THAT.among(discard_piles)),
        en="Exhaust an Eagle: an ally just slain goes back to hand.",
        fr="Inclinez un Aigle : un allié qui vient de tomber retourne en main.",
    ),
)

card(
    "Escort from Edoras",
    constant(
        gets(THIS.questing, willpower=+2),
        en="+2 willpower on a quest.",
        fr="+2 en volonté en quête.",
    ),
    forced(
        after=QUEST_IS_RESOLVED,
        do=discard(THIS.questing),
        en="Discarded once that quest is resolved.",
        fr="Défaussée une fois cette quête résolue.",
    ),
)

card(
    "Ancient Mathom",
    ON_A_LOCATION,
    response(
        after=is_explored(BEARER),
        do=draw(3, by=FIRST_PLAYER),
        en="Exploring it earns the first player 3 cards.",
        fr="L’explorer rapporte 3 cartes au premier joueur.",
    ),
)

card("Haldir of Lórien")

card(
    "Infighting",
    action(
        choose=enemies.wounded,
        x=Named(at_most=damage_on(CHOSEN)),
        do=place_damage(X, on=one(enemies.other_than(CHOSEN))).and_so(remove_damage(X, of=CHOSEN)),
        timely=("staged", "shadows-dealt"),
        en="Shift as much of an enemy's damage as you like to another.",
        fr="Reportez autant de dégâts que vous voulez d’un ennemi sur un autre.",
    ),
)

card(
    "Radagast",
    constant(
        rule("extra-resources", for_=THIS),
        rule("pays-for", for_=THIS, against=any_card.with_trait("Creature")),
        en="He gains a resource each round, which can pay for Creature cards.",
        fr="Il gagne une ressource par tour, qui peut payer les cartes Créature.",
    ),
    action(
        choose=any_card.in_play.with_trait("Creature"),
        x=Named(at_most=resources_on(THIS).at_most(damage_on(CHOSEN))),
        cost=spend(X, of=THIS),
        do=heal(X, on=CHOSEN),
        en="Each resource that he spends heals 1 damage on one Creature.",
        fr="Chaque ressource qu’il dépense soigne 1 dégât sur une même Créature.",
    ),
)
