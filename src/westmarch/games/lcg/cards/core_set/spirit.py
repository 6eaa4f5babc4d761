from westmarch.games.lcg.cards.common import ON_A_HERO
from westmarch.games.lcg.vocabulary import (
    ACTIVE_LOCATION,
    ATTACK_IS_ON_STAGING_AREA,
    ATTACKERS,
    BEARER,
    CANCEL,
    CHOSEN,
    CHOSEN_PLAYER,
    ONCE_A_ROUND,
    REPLACE_THAT_CARD,
    SHADOW_EFFECT_TRIGGERS,
    SPHERES,
    THAT,
    THIS,
    CardsOf,
    Limit,
    action,
    add_to_hand,
    add_to_staging_area,
    alternative,
    attach_to,
    characters,
    choose_one,
    commits_to_quest,
    constant,
    discard,
    discard_piles,
    encounters,
    enemies,
    exhaust,
    gets,
    give_control,
    incidentally,
    is_travelled_to,
    locations,
    lower_threat,
    one,
    other_players,
    place_progress,
    players,
    printed_cost,
    put_into_play,
    raise_threat,
    ready,
    recycle_discard_pile,
    remove_from_game,
    response,
    rule,
    treacheries,
    triggers_when_revealed,
    until,
    your_discard_pile,
    your_hand,
)

card = CardsOf("core-set")

card(
    "Éowyn",
    action(
        cost=discard(one(your_hand)),
        do=until("phase", gets(THIS, willpower=+1)),
        any_player=True,
        limit=Limit(1, "round", each_player=True),
        timely=("staged",),
        en="Each player, once a round, may discard a card: she gets +1 willpower this phase.",
        fr="Chaque joueur peut, une fois par tour, défausser une carte : elle a +1 en volonté pour la phase.",
    ),
)

card(
    "Eleanor",
    response(
        when=triggers_when_revealed(treacheries),
        cost=exhaust(THIS),
        do=CANCEL.then(REPLACE_THAT_CARD),
        en="Exhaust her: cancel a treachery's When Revealed effect, and reveal another card in its place.",
        fr="Inclinez-la : annulez l’effet Une fois révélée d’une traîtrise, et révélez une autre carte à sa place.",
    ),
)

card(
    "Dúnhere",
    constant(
        rule("attacks-staging-alone", for_=THIS),
        gets(THIS.among(ATTACKERS), attack=+1, while_=ATTACK_IS_ON_STAGING_AREA),
        en="Alone, he may attack an enemy in the staging area, with +1 attack.",
        fr="Seul, il peut attaquer un ennemi de la zone de cheminement, avec +1 en attaque.",
    ),
)

card(
    "Wandering Took",
    action(
        cost=lower_threat(3),
        choose=other_players,
        do=[give_control(of=THIS, to=CHOSEN_PLAYER), raise_threat(3, of=CHOSEN_PLAYER)],
        limit=ONCE_A_ROUND,
        en="Once a round: pass him to another player, and 3 of your threat with him.",
        fr="Une fois par tour : passez-le à un autre joueur, avec 3 points de votre menace.",
    ),
)

card(
    "Lórien Guide",
    response(
        after=commits_to_quest(THIS),
        do=place_progress(1, on=ACTIVE_LOCATION),
        en="On joining the quest, put 1 progress on the active location.",
        fr="Quand il rejoint la quête, placez 1 progression sur le lieu actif.",
    ),
)

card(
    "Northern Tracker",
    response(
        after=commits_to_quest(THIS),
        do=place_progress(1, on=locations.staged),
        en="When he joins the quest, every location in the staging area gets 1 progress.",
        fr="Quand il rejoint la quête, chaque lieu de la zone de cheminement reçoit 1 progression.",
    ),
)

card(
    "The Galadhrim's Greeting",
    action(
        do=choose_one(
            alternative(lower_threat(6, of=one(players)), en="One player: −6 threat", fr="Un joueur : −6 de menace"),
            alternative(lower_threat(2, of=players), en="Everyone: −2 threat", fr="Tout le monde : −2 de menace"),
        ),
        en="One player's threat falls by 6, or everyone's by 2.",
        fr="La menace d’un joueur baisse de 6, ou celle de chacun de 2.",
    ),
)

card(
    "Strength of Will",
    response(
        after=is_travelled_to(locations),
        cost=exhaust(one(characters.yours.of_sphere("Spirit"))),
        do=place_progress(2, on=THAT),
        en="On arriving at a location, exhaust one of your Spirit characters: put 2 progress there.",
        fr="En arrivant sur un lieu, inclinez un de vos personnages Énergie : placez-y 2 progressions.",
    ),
)

card(
    "Hasty Stroke",
    response(
        when=SHADOW_EFFECT_TRIGGERS,
        do=CANCEL,
        en="Cancel a shadow effect as it triggers.",
        fr="Annulez un effet Ombre au moment où il se déclenche.",
    ),
)

card(
    "Will of the West",
    action(
        choose=players,
        do=[recycle_discard_pile(of=CHOSEN_PLAYER), incidentally(remove_from_game(THIS))],
        en="One player's discard pile is shuffled into their deck. This card leaves the game.",
        fr="La défausse d’un joueur est mélangée dans son deck. Cette carte quitte la partie.",
    ),
)

card(
    "A Test of Will",
    response(
        when=triggers_when_revealed(encounters),
        do=CANCEL,
        en="Cancel an encounter card's When Revealed effect.",
        fr="Annulez l’effet Une fois révélée d’une carte Rencontre.",
    ),
)

card(
    "Stand and Fight",
    action(
        choose=discard_piles.of_type("Ally").of_sphere(*SPHERES),
        x=printed_cost(CHOSEN),
        do=put_into_play(CHOSEN),
        timely=("shadows-dealt",),
        en="An ally of cost X, not neutral, enters play for you from anyone's discard pile.",
        fr="Un allié non neutre de coût X entre en jeu chez vous depuis n’importe quelle défausse.",
    ),
)

card(
    "A Light in the Dark",
    action(
        do=add_to_staging_area(one(enemies.engaged)),
        timely=("shadows-dealt",),
        en="Send an engaged enemy back to the staging area.",
        fr="Renvoyez un ennemi engagé dans la zone de cheminement.",
    ),
)

card(
    "Dwarven Tomb",
    action(
        do=add_to_hand(one(your_discard_pile.of_sphere("Spirit"))),
        en="Take a Spirit card back from your discard pile.",
        fr="Reprenez une carte Énergie dans votre défausse.",
    ),
)

card(
    "Fortune or Fate",
    action(
        do=put_into_play(one(discard_piles.of_type("Hero")), for_its_owner=True),
        en="A hero in any discard pile returns to play for its owner.",
        fr="Un héros de n’importe quelle défausse revient en jeu chez son propriétaire.",
    ),
)

card(
    "The Favor of the Lady",
    ON_A_HERO,
    constant(
        gets(BEARER, willpower=+1),
        en="+1 willpower.",
        fr="+1 en volonté.",
    ),
)

card(
    "Power in the Earth",
    attach_to(
        locations,
        en="Goes on a location.",
        fr="Se joue sur un lieu.",
    ),
    constant(
        gets(BEARER, threat=-1),
        en="−1 threat.",
        fr="−1 en menace.",
    ),
)

card(
    "Unexpected Courage",
    ON_A_HERO,
    action(
        cost=exhaust(THIS),
        do=ready(BEARER),
        timely=("shadows-dealt", "enemy-attack-resolved", "quest-resolved"),
        en="Exhaust this card: ready the hero.",
        fr="Inclinez cette carte : redressez le héros.",
    ),
)
