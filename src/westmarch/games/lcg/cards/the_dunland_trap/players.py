from westmarch.games.lcg.vocabulary import (
    CHOSEN_PLAYER,
    ONCE_A_ROUND,
    THIS,
    THOSE,
    CardsOf,
    action,
    alternative,
    choose_one,
    discard,
    each,
    give_control,
    heroes,
    move_resources,
    one,
    other_players,
    with_those,
)

card = CardsOf("the-dunland-trap")

_BARGAIN = choose_one(
    alternative(move_resources(1, of=one(heroes.yours), to=one(THOSE)), en="Pay 1 resource", fr="Payer 1 ressource"),
    alternative(discard(THIS), en="Discard him", fr="Le défausser"),
)

card(
    "Blue Mountain Trader",
    action(
        limit=ONCE_A_ROUND,
        choose=other_players,
        do=give_control(THIS, to=CHOSEN_PLAYER).then(with_those(heroes.yours, each(CHOSEN_PLAYER, _BARGAIN))),
        en="Once a round, he goes to another player, who pays a hero of yours 1 resource or discards him.",
        fr="Une fois par tour, il passe à un autre joueur, qui paie 1 ressource à un de vos héros ou le défausse.",
    ),
)
