from westmarch.games.lcg.cards.common import ON_A_HERO
from westmarch.games.lcg.vocabulary import (
    BEARER,
    CHOSEN,
    CHOSEN_PLAYER,
    ITS_CONTROLLER,
    THAT_MUCH,
    THIS,
    CardsOf,
    action,
    add_resources,
    allies,
    at_end_of_phase,
    characters,
    commits_to_quest,
    constant,
    damage,
    draw,
    enemies,
    engage,
    enters_play,
    exhaust,
    gains_sphere,
    gains_trait,
    gets,
    heroes,
    is_damaged,
    leaves_play,
    locations,
    one,
    other_players,
    place_progress,
    players,
    put_into_play,
    ready,
    response,
    return_to_hand,
    spend,
    until,
    your_hand,
)

card = CardsOf("core-set")

card(
    "Aragorn",
    response(
        after=commits_to_quest(THIS),
        cost=spend(1, of=THIS),
        do=ready(THIS),
        en="When he joins the quest, spend 1 of his resources to ready him.",
        fr="Quand il rejoint la quête, dépensez 1 de ses ressources pour le redresser.",
    ),
)

card(
    "Théodred",
    response(
        after=commits_to_quest(THIS),
        do=add_resources(1, to=one(heroes.questing)),
        en="When he joins the quest, give a questing hero 1 resource.",
        fr="Quand il rejoint la quête, donnez 1 ressource à un héros qui y participe.",
    ),
)

card(
    "Glóin",
    response(
        after=is_damaged(THIS),
        do=add_resources(THAT_MUCH, to=THIS),
        en="When he survives damage, he gains as many resources.",
        fr="Quand il survit à des dégâts, il gagne autant de ressources.",
    ),
)

card("Guard of the Citadel")

card(
    "Faramir",
    action(
        cost=exhaust(THIS),
        choose=players,
        do=until("phase", gets(characters.controlled_by(CHOSEN_PLAYER), willpower=+1)),
        timely=("staged",),
        en="Exhaust him: one player's characters get +1 willpower this phase.",
        fr="Inclinez-le : les personnages d’un joueur ont +1 en volonté pour la phase.",
    ),
)

card(
    "Son of Arnor",
    response(
        after=enters_play(THIS),
        do=engage(one(enemies.staged | enemies.engaged_with(other_players))),
        en="When he enters play, engage an enemy from the staging area or from another player.",
        fr="Quand il entre en jeu, engagez un ennemi de la zone de cheminement ou d’un autre joueur.",
    ),
)

card(
    "Snowbourn Scout",
    response(
        after=enters_play(THIS),
        do=place_progress(1, on=one(locations)),
        en="When he enters play, put 1 progress on a location.",
        fr="Quand il entre en jeu, placez 1 progression sur un lieu.",
    ),
)

card("Silverlode Archer")

card(
    "Longbeard Orc Slayer",
    response(
        after=enters_play(THIS),
        do=damage(1, to=enemies.with_trait("Orc")),
        en="When he enters play, every Orc enemy takes 1 damage.",
        fr="Quand il entre en jeu, chaque ennemi Orque subit 1 dégât.",
    ),
)

card(
    "Brok Ironfist",
    response(
        after=leaves_play(heroes.yours.with_trait("Dwarf")),
        from_hand=True,
        do=put_into_play(THIS),
        en="When one of your Dwarf heroes leaves play, he enters play from your hand for free.",
        fr="Quand un de vos héros Nain quitte le jeu, il entre en jeu gratuitement depuis votre main.",
    ),
)

card(
    "Ever Vigilant",
    action(
        do=ready(one(allies)),
        timely=("shadows-dealt", "enemy-attack-resolved"),
        en="Ready an ally.",
        fr="Redressez un allié.",
    ),
)

card(
    "Common Cause",
    action(
        choose=heroes,
        cost=exhaust(one(heroes.yours.other_than(CHOSEN))),
        do=ready(CHOSEN),
        timely=("shadows-dealt", "enemy-attack-resolved"),
        en="Exhaust one of your heroes: ready another hero.",
        fr="Inclinez un de vos héros : redressez un autre héros.",
    ),
)

card(
    "For Gondor!",
    action(
        do=until("phase", gets(characters, attack=+1), gets(characters.with_trait("Gondor"), defense=+1)),
        timely=("shadow-resolved", "attackers-declared"),
        en="This phase, every character gets +1 attack, and Gondor characters +1 defense too.",
        fr="Pour la phase, chaque personnage a +1 en attaque, et ceux du Gondor aussi +1 en défense.",
    ),
)

card(
    "Sneak Attack",
    action(
        choose=your_hand.of_type("Ally"),
        do=[put_into_play(CHOSEN), at_end_of_phase(return_to_hand, CHOSEN)],
        timely=("before-committing", "shadows-dealt"),
        en="An ally from your hand enters play. If it is still there when the phase ends, take it back.",
        fr="Un allié de votre main entre en jeu. S’il y est encore à la fin de la phase, reprenez-le.",
    ),
)

card(
    "Valiant Sacrifice",
    response(
        after=leaves_play(allies),
        do=draw(2, by=ITS_CONTROLLER),
        en="When an ally leaves play, whoever controlled it draws 2 cards.",
        fr="Quand un allié quitte le jeu, le joueur qui le contrôlait pioche 2 cartes.",
    ),
)

card(
    "Grim Resolve",
    action(
        do=ready(characters),
        timely=("shadows-dealt", "enemy-attack-resolved"),
        en="Ready every character.",
        fr="Redressez tous les personnages.",
    ),
)

card(
    "Steward of Gondor",
    ON_A_HERO,
    constant(
        gains_trait(BEARER, "Gondor"),
        en="The hero has the Gondor trait.",
        fr="Le héros a le trait Gondor.",
    ),
    action(
        cost=exhaust(THIS),
        do=add_resources(2, to=BEARER),
        timely=("combat-over",),
        en="Exhaust this card: the hero gains 2 resources.",
        fr="Inclinez cette carte : le héros gagne 2 ressources.",
    ),
)

card(
    "Celebrían's Stone",
    ON_A_HERO,
    constant(
        gets(BEARER, willpower=+2),
        gains_sphere(BEARER.named("Aragorn"), "Spirit"),
        en="+2 willpower. If the hero is Aragorn, he has the Spirit icon too.",
        fr="+2 en volonté. Si le héros est Aragorn, il a aussi l’icône Énergie.",
    ),
)
