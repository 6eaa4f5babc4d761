from westmarch.games.lcg.cards.common import (
    REVEAL_ONE_EACH,
    escorted_arwen,
    fetch,
    last_stage,
    nothing_is_cancelled,
    one_card_each,
    shadow_of_retreat,
)
from westmarch.games.lcg.vocabulary import (
    ALL,
    CHOSEN,
    GAIN_SURGE,
    PINNED,
    THAT,
    THAT_PLAYER,
    THIS,
    YOU,
    CardsOf,
    add_to_staging_area,
    allies,
    alternative,
    attachments,
    attack_you,
    cannot,
    characters,
    choose_one,
    constant,
    damage,
    discard,
    each,
    each_player,
    encounter_deck,
    encounter_discard_pile,
    enemies,
    engage,
    engages,
    exhaust,
    exists,
    for_each,
    forced,
    gains_keyword,
    heroes,
    if_,
    is_revealed,
    is_travelled_to,
    later,
    locations,
    make_active,
    one,
    passive,
    place_progress,
    put_into_play,
    ready,
    receives_progress,
    remove_progress,
    response,
    revealed_this_round,
    search_encounter_deck,
    setup,
    shadow,
    some,
    until,
    when_revealed,
)

card = CardsOf("road-to-rivendell")

_gate = locations.named("Goblin Gate")
_your_foes = enemies.engaged_with(YOU)
_staged_orcs = enemies.staged.with_trait("Orc")

card(
    "Along the Misty Mountains",
    setup(
        [search_encounter_deck(put_into_play(encounter_deck.named("Arwen Undómiel"))), REVEAL_ONE_EACH],
        en="Arwen joins the first player. One encounter card is revealed for each player.",
        fr="Arwen rejoint le premier joueur. On révèle une carte Rencontre par joueur.",
    ),
)

card(
    "Orc Outpost",
    when_revealed(
        fetch("Goblin Gate").then(if_(~exists(locations.active), make_active(_gate.staged))),
        en="Goblin Gate is fetched to the staging area. If it was, it becomes active unless another location is.",
        fr="On va chercher la Porte des Gobelins pour la zone de cheminement. Si on l’a trouvée, elle devient active, "
        "sauf si un autre lieu l’est.",
    ),
)

card(
    "Approaching Rivendell",
    one_card_each(),
    constant(
        cannot(characters, "be-healed"),
        en="Nobody heals.",
        fr="Personne ne se soigne.",
    ),
    last_stage(),
)

card("Arwen Undómiel", *escorted_arwen())

card(
    "Ruined Road",
    response(
        after=is_travelled_to(THIS),
        do=choose_one(
            alternative(place_progress(2, on=THIS), en="2 progress", fr="2 progressions"),
            alternative(ready(one(heroes.yours)), en="Ready a hero", fr="Redresser un héros"),
        ),
        en="On arrival, the first player takes 2 progress here, or readies a hero of theirs.",
        fr="À l’arrivée, le premier joueur y place 2 progressions, ou redresse un de ses héros.",
    ),
    shadow_of_retreat(),
)

card(
    "Goblin Gate",
    passive(
        when=is_revealed(enemies),
        while_in="active",
        if_=revealed_this_round("Enemy") < 2,
        do=[
            until("round", gains_keyword(THAT, "Ambush")),
            later(
                engages(PINNED),
                if_(exists(_gate.active), each(THAT_PLAYER, attack_you(PINNED))),
                within="round",
                to=THAT,
            ),
        ],
        en="While active, each round's first enemy has Ambush, and attacks as soon as it engages.",
        fr="Tant qu’il est actif, le premier ennemi de chaque tour a Embuscade, et attaque dès qu’il engage le combat.",
    ),
)

card(
    "Pathless Country",
    forced(
        after=receives_progress(THIS),
        do=remove_progress(1, of=THIS),
        en="Each time it gains progress without being explored, it loses 1.",
        fr="Chaque fois qu’il progresse sans être exploré, il perd 1 progression.",
    ),
    shadow(
        damage(1, to=allies),
        en="Every ally takes 1 damage.",
        fr="Tous les alliés subissent 1 dégât.",
    ),
)

card(
    "Barren Hills",
    constant(
        cannot(enemies, "ambush"),
        while_in="active",
        en="While active, Ambush does nothing.",
        fr="Tant qu’il est actif, Embuscade ne fait rien.",
    ),
    shadow_of_retreat(),
)

card(
    "Sleeping Sentry",
    when_revealed(
        damage(1, to=characters.exhausted).then(exhaust(characters)),
        en="Exhausted characters take 1 damage. If there were any, the others exhaust.",
        fr="Les personnages inclinés subissent 1 dégât. S’il y en avait, les autres s’inclinent.",
    ),
    shadow(
        discard(characters.yours.exhausted),
        en="All your exhausted characters are discarded.",
        fr="Tous vos personnages inclinés sont défaussés.",
    ),
)

card(
    "Followed by Night",
    when_revealed(
        choose_one(
            alternative([damage(1, to=allies), GAIN_SURGE], en="Wound the allies", fr="Blesser les alliés"),
            alternative(
                each_player(for_each(some(ALL, _your_foes), attack_you(CHOSEN.in_play.among(_your_foes)))),
                en="The enemies attack",
                fr="Les ennemis attaquent",
            ),
        ),
        en="The first player picks: 1 damage to every ally and Surge, or the engaged enemies attack now.",
        fr="Le premier joueur choisit : 1 dégât à chaque allié et Renfort, ou les ennemis engagés attaquent aussitôt.",
    ),
    shadow_of_retreat(),
)

card(
    "Orc Ambush",
    when_revealed(
        if_(
            exists(_staged_orcs),
            engage(_staged_orcs),
            otherwise=add_to_staging_area(encounter_discard_pile.of_type("Enemy").with_trait("Orc")),
        ),
        en="Staged Orcs fall on the first player. With none, all discarded Orcs are staged.",
        fr="Les Orques en zone de cheminement fondent sur le premier joueur. S’il n’y en a pas, tous les "
        "Orques défaussés y entrent.",
    ),
)

card(
    "Goblin Taskmaster",
    forced(
        after=engages(THIS),
        do=damage(2, to=one(characters.yours)),
        en="When it engages you, a character of yours takes 2 damage.",
        fr="Quand il vous engage, un de vos personnages subit 2 dégâts.",
    ),
)

card(
    "Orc Raiders",
    forced(
        after=engages(THIS),
        do=discard(some(2, attachments.yours)),
        en="When they engage you, you lose 2 attachments.",
        fr="Quand ils vous engagent, vous perdez 2 attachements.",
    ),
)

card(
    "Crebain",
    nothing_is_cancelled(
        "staging",
        en="In the staging area, they let nothing cancel an encounter card's effect.",
        fr="En zone de cheminement, ils empêchent d’annuler l’effet d’une carte Rencontre.",
    ),
    shadow_of_retreat(),
)

card(
    "Wild Bear",
    forced(
        after=engages(THIS),
        do=attack_you(THIS),
        en="It attacks as soon as it engages.",
        fr="Il attaque dès qu’il engage le combat.",
    ),
)
