from westmarch.games.lcg.cards.common import last_stage, one_card_each
from westmarch.games.lcg.cards.khazad_dum.twists_and_turns import TAKE_THE_TORCH
from westmarch.games.lcg.vocabulary import (
    ADVANCE,
    ATTACKING_ENEMY,
    CHOSEN,
    LAST_PLAYER,
    PREVENT,
    THAT,
    THIS,
    THOSE,
    YOU,
    CardsOf,
    add_to_staging_area,
    any_card,
    any_of,
    cannot,
    characters,
    constant,
    discard,
    discard_encounter_cards,
    each_player,
    encounter_deck,
    encounter_deck_and_discard_pile,
    enemies,
    exhaust,
    exists,
    for_each,
    forced,
    heroes,
    if_,
    immune,
    instead,
    is_explored,
    make_active,
    one,
    players,
    raise_threat,
    remember,
    rule,
    search_encounter_deck,
    set_aside,
    set_aside_cards,
    setup,
    shadow,
    times_remembered,
    topmost,
    travel,
    until,
    victory_display,
    when_revealed,
    whenever,
    would_be_damaged,
    would_enter_staging_area,
)

card = CardsOf("khazad-dum")

_lurking = encounter_deck_and_discard_pile.of_type("Enemy")
_leaders = _lurking.named("Patrol Leader")
_OWES_A_LEADER = ~any_of(LAST_PLAYER.other_than(YOU)) & (times_remembered("leader", "phase") < 1) & exists(_leaders)
_CALL_UP = [if_(exists(CHOSEN.named("Patrol Leader")), remember("leader", "phase")), add_to_staging_area(CHOSEN)]

card(
    "Entering the Mines",
    setup(
        [
            make_active(encounter_deck.named("East-gate")),
            set_aside(encounter_deck.named("First Hall")),
            set_aside(encounter_deck.named("Bridge of Khazad-dûm")),
            TAKE_THE_TORCH,
        ],
        en="East-gate is active, and a hero takes the Cave Torch. First Hall and the Bridge are set aside.",
        fr="La Porte Est est active, et un héros prend la Torche. La Première Salle et le Pont sont mis de côté.",
    ),
    one_card_each(),
    constant(
        cannot(THIS, "be-defeated", while_=~exists(victory_display.named("Bridge of Khazad-dûm"))),
        en="You must explore the Bridge to move on.",
        fr="Il faut explorer le Pont pour avancer.",
    ),
)

card(
    "Goblin Patrol",
    when_revealed(
        search_encounter_deck(
            each_player(
                if_(_OWES_A_LEADER, add_to_staging_area(topmost(_leaders)), otherwise=for_each(one(_lurking), _CALL_UP))
            )
        ),
        en="Everyone fetches an enemy to the staging area; one must be a Patrol Leader.",
        fr="Chacun va chercher un ennemi pour la zone de cheminement ; il faut un Chef de Patrouille parmi eux.",
    ),
    instead(
        of=would_enter_staging_area(enemies).in_manner("revealed"),
        do=discard(THAT),
        en="Enemies revealed are discarded rather than staged.",
        fr="Les ennemis révélés sont défaussés au lieu d’entrer en zone de cheminement.",
    ),
    whenever(
        ~exists(enemies),
        do=ADVANCE,
        en="With no enemy left, move on at once.",
        fr="Sans plus aucun ennemi, avancez aussitôt.",
    ),
)

card(
    "A Way Up",
    constant(
        cannot(heroes, "collect-income"),
        en="The resource phase gives heroes nothing.",
        fr="La phase de ressource ne donne rien aux héros.",
    ),
    last_stage(),
)

card(
    "Patrol Leader",
    forced(
        when=would_be_damaged(THIS),
        do=discard_encounter_cards(then=if_(exists(THOSE.of_type("Enemy")), PREVENT)),
        en="Each time he would be hurt, an encounter card is discarded: an enemy spares him.",
        fr="Chaque fois qu’il devrait être blessé, on défausse une carte Rencontre : un ennemi l’épargne.",
    ),
    shadow(
        until("phase", cannot(ATTACKING_ENEMY, "be-damaged")),
        en="The enemy takes no damage this phase.",
        fr="L’ennemi ne subit aucun dégât de toute la phase.",
    ),
)

card(
    "Signs of Conflict",
    shadow(
        raise_threat(2),
        en="You gain 2 threat.",
        fr="Vous prenez 2 de menace.",
    ),
)

card(
    "East-gate",
    constant(
        immune(THIS, to_encounter_cards_too=True),
        en="Immune to all cards.",
        fr="Immunisé contre toutes les cartes.",
    ),
    constant(
        cannot(enemies, "be-optionally-engaged"),
        rule("skip-engagement-checks"),
        en="No engagement happens, by choice or by check.",
        fr="Aucun engagement n’a lieu, ni par choix ni par test.",
    ),
    forced(
        after=is_explored(THIS),
        do=add_to_staging_area(set_aside_cards.named("First Hall")),
        en="Once explored, First Hall is staged.",
        fr="Une fois exploré, la Première Salle entre en zone de cheminement.",
    ),
)

card(
    "First Hall",
    travel(
        raise_threat(3, of=players),
        en="Everyone gains 3 threat.",
        fr="Chacun prend 3 de menace.",
    ),
    forced(
        after=is_explored(THIS),
        do=add_to_staging_area(set_aside_cards.named("Bridge of Khazad-dûm")),
        en="Once explored, the Bridge is staged.",
        fr="Une fois exploré, le Pont entre en zone de cheminement.",
    ),
)

card(
    "Bridge of Khazad-dûm",
    constant(
        cannot(any_card, "be-played"),
        while_in="active",
        en="While active, no card is played.",
        fr="Tant qu’il est actif, on ne joue aucune carte.",
    ),
)

card(
    "Stairs of Náin",
    travel(
        exhaust(one(characters.yours)),
        en="The first player exhausts a character.",
        fr="Le premier joueur incline un personnage.",
    ),
    shadow(
        exhaust(one(characters.yours)),
        en="Exhaust one of your characters.",
        fr="Inclinez un de vos personnages.",
    ),
)
