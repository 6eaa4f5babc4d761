from westmarch.games.lcg.vocabulary import (
    ATTACKING_ENEMY,
    THIS,
    YOUR_THREAT,
    CardsOf,
    allies,
    characters,
    count,
    damage,
    discard,
    each,
    each_player,
    either,
    forced,
    gets,
    is_destroyed,
    locations,
    one,
    players,
    raise_threat,
    return_to_hand,
    shadow,
    shuffle_into_deck,
    until,
    when_revealed,
    your_hand,
)

card = CardsOf("core-set")

_hard_pressed = players.with_threat_at_least(35)

card(
    "Eastern Crows",
    forced(
        after=is_destroyed(THIS),
        do=shuffle_into_deck(THIS),
        en="Once destroyed, they are shuffled into the encounter deck.",
        fr="Une fois détruits, ils sont mélangés dans le deck de rencontre.",
    ),
    shadow(
        until("attack", gets(ATTACKING_ENEMY, attack=either(+2, if_=YOUR_THREAT >= 35, otherwise=+1))),
        en="+1 attack; +2 if your threat is at least 35.",
        fr="+1 en attaque ; +2 si votre menace atteint 35.",
    ),
)

card(
    "Evil Storm",
    when_revealed(
        damage(1, to=characters.controlled_by(_hard_pressed)),
        en="Players at 35 threat or more: all their characters take 1 damage.",
        fr="Joueurs à 35 de menace ou plus : tous leurs personnages subissent 1 dégât.",
    ),
)

card(
    "Pursued by Shadow",
    when_revealed(
        each_player(raise_threat(count(characters.yours.other_than(characters.questing)))),
        en="Everyone gains 1 threat for each of their characters that is not questing.",
        fr="Chacun prend 1 de menace pour chacun de ses personnages qui n’est pas en quête.",
    ),
    shadow(
        return_to_hand(one(allies.yours.exhausted)).otherwise(raise_threat(3)),
        en="One of your exhausted allies goes back to hand. If you have none, your threat rises by 3.",
        fr="Un de vos alliés inclinés retourne en main. Si vous n’en avez pas, votre menace monte de 3.",
    ),
)

card(
    "Treacherous Fog",
    when_revealed(
        until("phase", gets(locations.staged, threat=+1)).then(each(_hard_pressed, discard(one(your_hand)))),
        en="This phase, locations in the staging area get +1 threat. Players at 35 threat or more discard a card.",
        fr="Pour la phase, les lieux de la zone de cheminement ont +1 en menace. Les "
        "joueurs à 35 de menace ou plus défaussent une carte.",
    ),
)
