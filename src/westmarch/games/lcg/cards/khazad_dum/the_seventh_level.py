from westmarch.games.lcg.cards.common import claimed_by_exhausting, last_stage, one_card_each, returns_to_staging
from westmarch.games.lcg.vocabulary import (
    BEARER,
    CHOSEN,
    LAST_PLAYER,
    PLAYER_COUNT,
    STAGING_ENDS,
    THAT_MUCH,
    THIS,
    CardsOf,
    action,
    attach,
    attachments,
    cannot,
    characters,
    constant,
    count,
    damage,
    deals_excess_damage,
    discard,
    discard_encounter_cards,
    each,
    encounter_deck,
    enemies,
    exhaust,
    exists,
    forced,
    heroes,
    if_,
    objectives,
    one,
    passive,
    players,
    raise_threat,
    remove_from_game,
    repeat,
    reveal_encounter_cards,
    rule,
    search_encounter_deck,
    setup,
    top_encounter_card,
    when_revealed,
)

card = CardsOf("khazad-dum")


card(
    "Search for the Chamber",
    setup(
        search_encounter_deck(attach(encounter_deck.named("Book of Mazarbul"), to=one(heroes))),
        en="A hero takes the Book of Mazarbul.",
        fr="Un héros prend le Livre de Mazarbul.",
    ),
    one_card_each(),
)

card(
    "The Fate of Balin",
    when_revealed(
        remove_from_game(objectives.named("Book of Mazarbul")),
        en="The Book is gone for good.",
        fr="Le Livre disparaît pour de bon.",
    ),
    forced(
        when=STAGING_ENDS,
        do=repeat(
            PLAYER_COUNT,
            if_(
                exists(top_encounter_card.of_type("Enemy")),
                reveal_encounter_cards(1),
                otherwise=discard_encounter_cards(),
            ),
        ),
        en="After staging, one more card a player is turned: enemies come, and the rest are discarded.",
        fr="Après le renforcement, on retourne une carte de plus par joueur : les ennemis viennent, le reste "
        "est défaussé.",
    ),
    last_stage(),
)

card(
    "Cave-troll",
    passive(
        after=deals_excess_damage(THIS),
        do=repeat(THAT_MUCH, damage(1, to=one(characters.yours))),
        en="Share among your other characters what its attack deals beyond the victim's last hit point.",
        fr="Répartissez entre vos autres personnages ce que son attaque inflige au-delà du dernier point de "
        "vie de la victime.",
    ),
)

card(
    "Orc Horn Blower",
    when_revealed(
        reveal_encounter_cards(1),
        en="Another encounter card is revealed.",
        fr="On révèle une autre carte Rencontre.",
    ),
)

card(
    "Hidden Threat",
    when_revealed(
        if_(exists(enemies.staged), raise_threat(count(enemies.staged), of=players)).then(
            each(LAST_PLAYER, discard(one(attachments.yours)))
        ),
        en="Everyone gains 1 threat a staged enemy. If there is any, the last player loses an attachment.",
        fr="Chacun prend 1 de menace par ennemi en zone de cheminement. S’il y en a, le dernier joueur perd un "
        "attachement.",
    ),
)

card("Upper Hall")

card(
    "Book of Mazarbul",
    claimed_by_exhausting(),
    action(
        while_in="attached",
        any_player=True,
        choose=heroes.yours,
        cost=exhaust(CHOSEN),
        do=attach(THIS, to=CHOSEN),
        en="A hero of yours may also exhaust to take it from its bearer.",
        fr="Un de vos héros peut aussi s’incliner pour le prendre à son porteur.",
    ),
    returns_to_staging(),
    constant(
        cannot(BEARER, "attack"),
        rule("quests-without-exhausting", for_=BEARER),
        en="Its bearer never attacks, and stays ready on a quest.",
        fr="Son porteur n’attaque jamais, et reste redressé en partant en quête.",
    ),
)
