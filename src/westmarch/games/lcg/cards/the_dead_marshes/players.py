from westmarch.games.lcg.cards.common import ON_A_HERO, gives_icon, no_restricted_attachments, passed_on
from westmarch.games.lcg.vocabulary import (
    BEARER,
    CANCEL,
    CHOSEN,
    CHOSEN_PLAYER,
    ONCE_A_PHASE,
    PINNED,
    SHADOW_EFFECT_TRIGGERS,
    THAT,
    THIS,
    THOSE,
    YOU,
    CardsOf,
    action,
    any_encounter_card,
    attach_to,
    characters,
    constant,
    damage,
    discard,
    enemies,
    exhaust,
    exists,
    forced,
    gains_keyword,
    has_made_an_attack,
    heal,
    heroes,
    in_phase,
    later,
    lower_threat,
    players,
    raise_threat,
    raises_threat,
    readies,
    ready,
    response,
    rule,
    turn_aside,
    until,
    with_those,
    would_be_damaged,
)

card = CardsOf("the-dead-marshes")


card(
    "Boromir",
    action(
        limit=ONCE_A_PHASE,
        cost=raise_threat(1),
        do=ready(THIS),
        timely=("shadows-dealt", "enemy-attack-resolved"),
        en="Once a phase, take 1 threat: he readies.",
        fr="Une fois par phase, prenez 1 de menace : il se redresse.",
    ),
    action(
        choose=players,
        cost=discard(THIS),
        do=damage(2, to=enemies.engaged_with(CHOSEN_PLAYER)),
        en="Discard him: all of one player's enemies take 2 damage.",
        fr="Défaussez-le : tous les ennemis d’un joueur subissent 2 dégâts.",
    ),
)

card(
    "Dúnedain Watcher",
    response(
        when=SHADOW_EFFECT_TRIGGERS,
        cost=discard(THIS),
        do=CANCEL,
        en="Give him up: a shadow effect is cancelled.",
        fr="Sacrifiez-le : un effet Ombre est annulé.",
    ),
)

card(
    "Dúnedain Cache",
    ON_A_HERO,
    constant(
        gains_keyword(BEARER, "Ranged"),
        en="The hero has Ranged.",
        fr="Le héros a À distance.",
    ),
    passed_on(),
)

card(
    "Vassal of the Windlord",
    no_restricted_attachments(),
    forced(
        after=has_made_an_attack(THIS),
        do=discard(THIS),
        en="Discarded once it has attacked.",
        fr="Défaussé dès qu’il a attaqué.",
    ),
)

card(
    "Song of Mocking",
    ON_A_HERO,
    action(
        choose=heroes.other_than(BEARER),
        cost=exhaust(THIS),
        do=with_those(
            BEARER, later(would_be_damaged(PINNED), turn_aside(to=THOSE), within="phase", to=CHOSEN, every_time=True)
        ),
        timely=("shadows-dealt",),
        en="Exhaust it: this phase, its bearer takes another hero's damage.",
        fr="Inclinez-le : pour la phase, son porteur subit les dégâts d’un autre héros.",
    ),
)

card(
    "Elfhelm",
    response(
        after=raises_threat(YOU).in_manner("failed-quest") | raises_threat(YOU).by(any_encounter_card),
        if_=exists(THIS.ready),
        do=lower_threat(1),
        en="While he is ready, shed 1 threat whenever a failed quest or the scenario's cards raise yours.",
        fr="Tant qu’il est redressé, perdez 1 de menace chaque fois qu’un échec de quête ou les cartes du "
        "scénario font monter la vôtre.",
    ),
)

card(
    "We Do Not Sleep",
    action(
        do=until("phase", rule("quests-without-exhausting", for_=characters.with_trait("Rohan"))),
        timely=("before-committing",),
        en="This phase, Rohan characters stay ready as they quest.",
        fr="Pour la phase, les personnages Rohan restent redressés en partant en quête.",
    ),
)

card(
    "Silvan Tracker",
    response(
        after=readies(characters.with_trait("Silvan")),
        if_=in_phase("refresh"),
        do=heal(1, on=THAT),
        en="A Silvan who readies at refresh heals 1 damage.",
        fr="Un Sylvain qui se redresse à la restauration soigne 1 dégât.",
    ),
)

card(
    "Fast Hitch",
    attach_to(
        characters.with_trait("Hobbit"),
        en="Goes on a Hobbit.",
        fr="Se joue sur un Hobbit.",
    ),
    action(
        cost=exhaust(THIS),
        do=ready(BEARER),
        timely=("shadows-dealt", "enemy-attack-resolved"),
        en="Exhaust it: its bearer readies.",
        fr="Inclinez-le : son porteur se redresse.",
    ),
)

card("Song of Battle", ON_A_HERO, gives_icon("Tactics"))
