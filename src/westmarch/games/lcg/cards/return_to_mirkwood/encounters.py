from dataclasses import replace

from westmarch.games.lcg.cards.common import REVEAL_ONE_EACH, must_survive
from westmarch.games.lcg.vocabulary import (
    END_OF_ROUND,
    PLAYER_COUNT,
    QUEST_FAILS,
    THIS,
    UNDEFENDED,
    YOU,
    CardsOf,
    Effect,
    add_to_staging_area,
    allies,
    cannot,
    characters,
    constant,
    controller_of,
    damage,
    discard_top_cards,
    each,
    each_player,
    encounter_deck,
    enemies,
    engage,
    engages,
    exhaust,
    exists,
    forced,
    give_control,
    hand_of,
    heroes,
    if_,
    is_explored,
    is_travelled_to,
    locations,
    lose,
    lower_threat,
    make_active,
    may,
    one,
    other_players,
    passive,
    players,
    put_into_play,
    raise_threat,
    reminder,
    response,
    rule,
    search_encounter_deck,
    setup,
    shadow,
    start_of,
    together,
    travel,
    when_revealed,
)

card = CardsOf("return-to-mirkwood")

_gollum = allies.named("Gollum")
_GUARD = controller_of(_gollum)
_BITTEN = replace(one(heroes.yours), first_player_picks=True)  # FAQ 1.03
_SHARED_BY_ALL = exists(locations.active.named("Dry Watercourse"))
_HAND_HIM_OVER = if_(~exists(locations.active.named("The Spiders' Ring")), give_control(_gollum, to=one(other_players)))


def _may_hand_him_over() -> Effect:
    return each(_GUARD, may(_HAND_HIM_OVER, en="Hand Gollum over", fr="Confier Gollum"))


def _on_the_guard(harm: Effect) -> Effect:
    return together(
        [if_(_SHARED_BY_ALL, each_player(harm), otherwise=each(_GUARD, harm)), each(_GUARD, _HAND_HIM_OVER)]
    )


card(
    "Through the Forest",
    setup(
        [search_encounter_deck(each(one(players), put_into_play(encounter_deck.named("Gollum")))), REVEAL_ONE_EACH],
        en="One player becomes Gollum's guard. One encounter card is revealed for each player.",
        fr="Un joueur devient le gardien de Gollum. On révèle une carte Rencontre par joueur.",
    ),
)

card(
    "Escape Attempt",
    constant(
        cannot(characters.controlled_by(_GUARD), "quest", while_=PLAYER_COUNT > 1),
        en="Gollum's guard does not quest, unless alone.",
        fr="Le gardien de Gollum ne part pas en quête, sauf s’il est seul.",
    ),
    passive(
        when=QUEST_FAILS,
        do=lose("lcg-defeat-escaped"),
        en="A failed quest loses the game.",
        fr="Un échec de quête fait perdre la partie.",
    ),
)

card(
    "To the Elvin King's Halls",
    constant(
        cannot(hand_of(_GUARD), "be-played"),
        en="Gollum's guard plays nothing from hand.",
        fr="Le gardien de Gollum ne joue rien de sa main.",
    ),
)

card(
    "Ambush",
    forced(
        when=start_of("combat"),
        do=each(_GUARD, engage(enemies)),
        en="As combat begins, every enemy falls on Gollum's guard.",
        fr="Au début du combat, tous les ennemis fondent sur le gardien de Gollum.",
    ),
    constant(
        cannot(THIS, "be-defeated", while_=exists(enemies)),
        en="Finish this stage to win, once no enemy is left.",
        fr="Terminez cette étape pour gagner, quand il ne reste aucun ennemi.",
    ),
)

card(
    "Gollum",
    constant(
        cannot(THIS, "quest", "attack", "defend"),
        rule("takes-undefended-damage", for_=THIS, against=YOU),
        en="He neither quests nor fights, and takes his guard's undefended attacks.",
        fr="Il ne part pas en quête, ne combat pas, et subit les attaques sans défense de son gardien.",
    ),
    must_survive(),
    forced(
        when=END_OF_ROUND,
        do=raise_threat(3).then(_may_hand_him_over()),
        en="As each round ends, his guard gains 3 threat, and may hand him over.",
        fr="À la fin de chaque tour, son gardien prend 3 de menace, et peut le confier à un autre.",
    ),
)

card(
    "The Spiders' Ring",
    reminder(
        en="While active, Gollum keeps his guard.",
        fr="Tant qu’il est actif, Gollum garde son gardien.",
    ),
    shadow(
        if_(UNDEFENDED, [add_to_staging_area(locations.active), make_active(THIS)]),
        en="If undefended, it becomes active, and the active location is staged again.",
        fr="Si l’attaque est sans défense, il devient actif, et le lieu actif retourne en zone de cheminement.",
    ),
)

card(
    "Dry Watercourse",
    reminder(
        en="While active, treacheries revealed against Gollum's guard strike everyone.",
        fr="Tant qu’il est actif, les traîtrises révélées contre le gardien de Gollum frappent tout le monde.",
    ),
)

card(
    "Woodman's Glade",
    travel(
        each(_GUARD, exhaust(one(heroes.yours))),
        en="Gollum's guard exhausts a hero.",
        fr="Le gardien de Gollum incline un héros.",
    ),
    response(
        after=is_explored(THIS),
        do=lower_threat(2, of=players.other_than(_GUARD)),
        en="Once explored, all but the guard shed 2 threat.",
        fr="Une fois exploré, tous sauf le gardien perdent 2 de menace.",
    ),
)

card(
    "Wood Elf Path",
    passive(
        after=is_travelled_to(THIS),
        do=_may_hand_him_over(),
        en="On arrival, Gollum's guard may hand him over.",
        fr="À l’arrivée, le gardien de Gollum peut le confier à un autre.",
    ),
)

card(
    "Gollum's Anguish",
    when_revealed(
        _on_the_guard(raise_threat(8)),
        en="Gollum's guard gains 8 threat, and hands him over.",
        fr="Le gardien de Gollum prend 8 de menace, et le confie à un autre.",
    ),
    shadow(
        raise_threat(4, of=_GUARD),
        en="Gollum's guard gains 4 threat.",
        fr="Le gardien de Gollum prend 4 de menace.",
    ),
)

card(
    "Gollum's Bite",
    when_revealed(
        _on_the_guard(damage(4, to=_BITTEN)),
        en="A hero of Gollum's guard takes 4 damage, and he is handed over.",
        fr="Un héros du gardien de Gollum subit 4 dégâts, et Gollum passe à un autre.",
    ),
    shadow(
        each(_GUARD, damage(2, to=_BITTEN)),
        en="A hero of Gollum's guard takes 2 damage.",
        fr="Un héros du gardien de Gollum subit 2 dégâts.",
    ),
)

card(
    "Wasted Provisions",
    when_revealed(
        _on_the_guard(discard_top_cards(10)),
        en="Gollum's guard loses 10 cards from their deck, and hands him over.",
        fr="Le gardien de Gollum perd 10 cartes de son deck, et le confie à un autre.",
    ),
    shadow(
        discard_top_cards(5, of=_GUARD),
        en="Gollum's guard loses 5 cards from their deck.",
        fr="Le gardien de Gollum perd 5 cartes de son deck.",
    ),
)

card(
    "Mirkwood Bats",
    forced(
        after=engages(THIS),
        do=damage(1, to=characters.controlled_by(_GUARD)),
        en="When they engage, all the characters of Gollum's guard take 1 damage.",
        fr="Quand elles engagent le combat, tous les personnages du gardien de Gollum subissent 1 dégât.",
    ),
)

card(
    "Attercop, Attercop",
    forced(
        when=start_of("encounter"),
        do=each(_GUARD, engage(THIS)),
        en="As the encounter phase begins, it falls on Gollum's guard.",
        fr="Au début de la phase de rencontre, elle fond sur le gardien de Gollum.",
    ),
)
