from westmarch.games.lcg.cards.common import ON_A_HERO, gives_icon, on_a_hero_of
from westmarch.games.lcg.vocabulary import (
    BEARER,
    CAUSES,
    CHOSEN,
    PINNED,
    THAT,
    THIS,
    THOSE,
    YOU,
    YOUR_THREAT,
    CardsOf,
    Named,
    X,
    action,
    add_resources,
    add_to_hand,
    alternative,
    any_card,
    attach,
    attach_to,
    attack_alone,
    characters,
    choose_one,
    choose_two,
    constant,
    count,
    discard,
    draw,
    enemies,
    exhaust,
    exists,
    gets,
    has_attacked,
    heal,
    heroes,
    incidentally,
    is_declared_attacker,
    is_healed,
    later,
    look_at,
    one,
    play_for_free,
    put_back_in_any_order,
    put_into_play,
    put_on_top_of_deck,
    put_under_deck,
    raise_threat,
    ready,
    response,
    rule,
    search_your_deck,
    show_to_all,
    some,
    stat_of,
    top_encounter_cards,
    top_of_deck,
    until,
    up_to_one,
    with_those,
    with_x,
)

card = CardsOf("shadow-and-flame")

_idle_dwarves = heroes.yours.with_trait("Dwarf").ready
_PUT_IT_INTO_PLAY = [put_into_play(THOSE.of_type("Ally")), attach(THOSE.of_type("Attachment"), to=one(any_card))]

card(
    "Elrond",
    constant(
        rule("pays-for", for_=THIS, against=any_card.of_type("Ally")),
        en="His resources pay for allies of any sphere.",
        fr="Ses ressources paient les alliés de toute sphère.",
    ),
    response(
        after=is_healed(characters),
        if_=~exists(CAUSES.among(THIS)),
        do=heal(1, on=THAT),
        en="Another card's healing heals 1 more.",
        fr="Le soin d’une autre carte soigne 1 dégât de plus.",
    ),
)

card(
    "We Are Not Idle",
    action(
        x=Named(at_most=count(_idle_dwarves), at_least=0),
        cost=exhaust(some(X, _idle_dwarves)),
        do=[add_resources(X, to=one(heroes)), draw(1)],
        timely=("combat-over",),
        en="One hero gains 1 resource for each Dwarf hero that you exhaust. Draw a card.",
        fr="Un héros gagne 1 ressource par héros Nain que vous inclinez. Piochez une carte.",
    ),
)

card(
    "Hardy Leadership",
    on_a_hero_of("Leadership"),
    constant(
        gets(characters.with_trait("Dwarf"), hit_points=+1),
        en="Dwarves have +1 hit point.",
        fr="Les Nains ont +1 point de vie.",
    ),
)

card(
    "Hands Upon the Bow",
    action(
        choose=characters.yours.with_keyword("Ranged"),
        cost=exhaust(CHOSEN),
        do=[
            incidentally(
                later(is_declared_attacker(PINNED), until("attack", gets(PINNED, attack=+1)), within="phase", to=CHOSEN)
            ),
            attack_alone(CHOSEN, against=enemies.staged),
        ],
        timely=("staged",),
        en="A Ranged character of yours exhausts and attacks a staged enemy at once, with +1 attack.",
        fr="Un de vos personnages À distance s’incline et attaque aussitôt un ennemi en zone de cheminement, "
        "avec +1 en attaque.",
    ),
)

card(
    "A Elbereth! Gilthoniel!",
    response(
        after=has_attacked(enemies.other_than(enemies.unique)).involving(YOU),
        do=with_x(stat_of(THAT, "engagement"), put_under_deck(THAT.in_play).and_so(raise_threat(X - YOUR_THREAT))),
        en="An enemy that has attacked you, if not unique, goes under its deck. Your threat rises to its "
        "engagement cost.",
        fr="Un ennemi non unique qui vous a attaqué passe sous son deck. Votre menace monte jusqu’à son coût "
        "d’engagement.",
    ),
)

card(
    "Miruvor",
    ON_A_HERO,
    action(
        choose=BEARER,
        cost=discard(THIS),
        do=choose_two(
            alternative(ready(CHOSEN), en="Ready the hero", fr="Redresser le héros"),
            alternative(add_resources(1, to=CHOSEN), en="1 resource", fr="1 ressource"),
            alternative(until("round", gets(CHOSEN, willpower=+1)), en="+1 willpower", fr="+1 en volonté"),
            alternative(put_on_top_of_deck(THIS), en="Draw it next", fr="Le repiocher ensuite"),
        ),
        timely=("staged", "shadows-dealt"),
        en="Discard it for two of these: the hero readies, gains 1 resource, or has +1 willpower this round; "
        "it goes on your deck.",
        fr="Défaussez-le pour deux de ces effets : le héros se redresse, gagne 1 ressource, ou a +1 en volonté "
        "pour le tour ; il va sur votre deck.",
    ),
)

card(
    "Master of the Forge",
    action(
        cost=exhaust(THIS),
        do=search_your_deck(add_to_hand(one(top_of_deck(5).of_type("Attachment")))),
        timely=("combat-over",),
        en="Exhaust him: take an attachment from among your top 5 cards, and shuffle.",
        fr="Inclinez-le : prenez un attachement parmi vos 5 premières cartes, et mélangez.",
    ),
)

card(
    "Peace, and Thought",
    action(
        phase="refresh",
        cost=exhaust(some(2, heroes.yours)),
        do=draw(5),
        timely=("refreshed",),
        en="At refresh, 2 of your heroes exhaust: you draw 5.",
        fr="À la restauration, 2 de vos héros s’inclinent : piochez 5 cartes.",
    ),
)

card(
    "Risk Some Light",
    action(
        do=with_those(
            top_encounter_cards(3),
            [
                look_at(THOSE),
                put_under_deck(up_to_one(THOSE)),
                put_back_in_any_order(top_encounter_cards(3).among(THOSE)),
            ],
        ),
        timely=("before-committing",),
        en="See the next 3 encounter cards. One may go under the deck; order the rest.",
        fr="Regardez les 3 prochaines cartes Rencontre. L’une peut passer sous le deck ; rangez les autres.",
    ),
)

card(
    "Vilya",
    attach_to(
        characters.named("Elrond"),
        en="Goes on Elrond.",
        fr="Se joue sur Elrond.",
    ),
    gives_icon("Spirit"),
    action(
        cost=[exhaust(BEARER), exhaust(THIS)],
        do=with_those(
            top_of_deck(1),
            [
                show_to_all(THOSE),
                choose_one(
                    alternative(play_for_free(THOSE), en="Play it", fr="La jouer"),
                    alternative(_PUT_IT_INTO_PLAY, en="Put it into play", fr="La mettre en jeu"),
                    alternative(put_under_deck(THOSE), en="Put it under the deck", fr="La placer sous le deck"),
                ),
            ],
        ),
        timely=("combat-over",),
        en="Exhaust it and Elrond, and show your top card: play it or put it into play, free, or bury it.",
        fr="Inclinez-le avec Elrond, et montrez votre première carte : jouez-la ou mettez-la en jeu "
        "gratuitement, ou enfouissez-la.",
    ),
)
