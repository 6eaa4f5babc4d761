from westmarch.games.lcg.cards.common import fetch, uncancellable, without
from westmarch.games.lcg.vocabulary import (
    ATTACKING_ENEMY,
    BEARER,
    DEFENDERS,
    FIRST_PLAYER,
    PLAYER_COUNT,
    SHUFFLE_ENCOUNTER_DECK,
    STAGING_THREAT,
    THAT,
    THIS,
    CardsOf,
    Printed,
    action,
    add_resources,
    add_to_staging_area,
    allies,
    attach,
    attachments,
    cannot,
    characters,
    constant,
    count,
    destroy,
    discard,
    each,
    encounter_deck,
    encounter_discard_pile,
    enemies,
    exists,
    forced,
    gains_trait,
    gets,
    give_control,
    has_attacked,
    heroes,
    if_,
    immune,
    is_damaged,
    is_destroyed,
    is_travelled_to,
    locations,
    make_active,
    one,
    pay,
    players,
    raise_threat,
    remove_damage,
    resources_on,
    response,
    rule,
    set_aside,
    set_aside_cards,
    setup,
    shadow,
    shuffle_into_deck,
    spends_as,
    stage_is_defeated,
    topmost,
    unless_cancelled,
    until,
    when_revealed,
    whenever,
)

card = CardsOf("conflict-at-the-carrock")

_trolls = enemies.with_trait("Troll")
_sacks = attachments.named("Sacked!")
_A_TROLL_ATTACKS = exists(ATTACKING_ENEMY.with_trait("Troll"))
_SACK_A_HERO = each(FIRST_PLAYER, attach(THIS, to=one(without("Sacked!", heroes.yours))))


def _frees_a_captive() -> Printed:
    return response(
        after=is_destroyed(THIS),
        do=discard(one(_sacks)),
        en="His death may free a hero from a sack.",
        fr="Sa mort peut tirer un héros d’un sac.",
    )


card(
    "Grimbeorn's Quest",
    setup(
        [
            add_to_staging_area(encounter_deck.named("The Carrock")),
            set_aside(encounter_deck.with_trait("Troll").unique),
            set_aside(topmost(encounter_deck.named("Sacked!"), 4)),
            shuffle_into_deck(topmost(set_aside_cards.named("Sacked!"), PLAYER_COUNT)),
            SHUFFLE_ENCOUNTER_DECK,
        ],
        en="The Carrock is staged. The four named Trolls and 4 Sacked! are set aside; one Sacked! a player "
        "goes back in.",
        fr="Le Carrock est en zone de cheminement. Les quatre Trolls nommés et 4 Mis en Sac ! sont mis de "
        "côté ; un Mis en Sac ! par joueur retourne dans le deck.",
    ),
    forced(
        after=stage_is_defeated(THIS),
        do=[discard(locations.active), make_active(locations.named("The Carrock"))],
        en="When this stage ends, The Carrock replaces the active location, which is discarded.",
        fr="À la fin de cette étape, le Carrock remplace le lieu actif, qui est défaussé.",
    ),
)

card(
    "Against the Trolls",
    when_revealed(
        add_to_staging_area(set_aside_cards.with_trait("Troll")),
        en="The four Trolls enter the staging area.",
        fr="Les quatre Trolls entrent en zone de cheminement.",
    ),
    constant(
        cannot(THIS, "be-defeated", while_=exists(_trolls)),
        en="Finish this stage to win, once no Troll is left.",
        fr="Terminez cette étape pour gagner, quand il ne reste aucun Troll.",
    ),
)

card(
    "Grimbeorn the Old",
    constant(
        rule("defends-without-exhausting", for_=THIS, against=_trolls),
        en="He stays ready when defending against a Troll.",
        fr="Il reste redressé quand il défend contre un Troll.",
    ),
    whenever(
        resources_on(THIS) >= 8,
        while_in="staging",
        do=give_control(THIS, to=FIRST_PLAYER),
        en="With 8 resources, he becomes the first player's ally.",
        fr="À 8 ressources, il devient l’allié du premier joueur.",
    ),
    action(
        while_in="staging",
        any_player=True,
        cost=pay(1, "Leadership"),
        do=add_resources(1, to=THIS),
        en="Give him 1 Leadership resource.",
        fr="Donnez-lui 1 ressource Commandement.",
    ),
)

card(
    "Louis",
    forced(
        after=has_attacked(_trolls),
        while_in="engaged",
        do=raise_threat(3),
        en="While he is engaged, each Troll's attack costs its target 3 threat.",
        fr="Tant qu’il est engagé, chaque attaque de Troll coûte 3 de menace à sa cible.",
    ),
    _frees_a_captive(),
)

card(
    "Morris",
    constant(
        gets(_trolls, attack=+1),
        while_in="engaged",
        en="While he is engaged, Trolls have +1 attack.",
        fr="Tant qu’il est engagé, les Trolls ont +1 en attaque.",
    ),
    _frees_a_captive(),
)

card(
    "Stuart",
    constant(
        gets(_trolls, defense=+1),
        while_in="engaged",
        en="While he is engaged, Trolls have +1 defense.",
        fr="Tant qu’il est engagé, les Trolls ont +1 en défense.",
    ),
    _frees_a_captive(),
)

card(
    "Rupert",
    forced(
        after=has_attacked(THIS),
        do=shuffle_into_deck(encounter_discard_pile.named("Sacked!")),
        en="When he has attacked, every discarded Sacked! returns to the encounter deck.",
        fr="Quand il a attaqué, tout Mis en Sac ! défaussé retourne dans le deck de rencontre.",
    ),
    _frees_a_captive(),
)

card(
    "Muck Adder",
    forced(
        after=is_damaged(characters).by(THIS),
        do=discard(THAT.in_play),
        en="Whoever it wounds is discarded.",
        fr="Quiconque est blessé par elle est défaussé.",
    ),
    shadow(
        until("attack", gets(DEFENDERS, defense=-1)),
        en="The defender has -1 defense.",
        fr="Le défenseur a -1 en défense.",
    ),
)

card(
    "The Carrock",
    constant(
        immune(THIS),
        cannot(THIS, "be-travelled-to"),
        en="Immune to players' cards. Only the quest leads here.",
        fr="Immunisé contre les cartes Joueur. Seule la quête y mène.",
    ),
    constant(
        gets(_trolls, attack=+1, defense=+1),
        while_in="active",
        en="While active, Trolls have +1 attack and +1 defense.",
        fr="Tant qu’il est actif, les Trolls ont +1 en attaque et +1 en défense.",
    ),
)

card(
    "River Langflood",
    constant(
        gets(THIS, threat=count(_trolls)),
        while_in="staging",
        en="In the staging area, each Troll in play adds 1 to its threat.",
        fr="En zone de cheminement, chaque Troll en jeu ajoute 1 à sa menace.",
    ),
)

card(
    "Bee Pastures",
    response(
        after=is_travelled_to(THIS),
        do=fetch("Grimbeorn the Old"),
        en="On arrival, you may bring Grimbeorn to the staging area.",
        fr="À l’arrivée, vous pouvez amener Grimbeorn en zone de cheminement.",
    ),
)

card(
    "Oak-wood Grove",
    constant(
        spends_as(heroes, "Leadership"),
        while_in="active",
        en="While active, any hero's resources pay as Leadership.",
        fr="Tant qu’il est actif, les ressources de tout héros paient en Commandement.",
    ),
)

card(
    "A Frightened Beast",
    when_revealed(
        unless_cancelled(
            raise_threat(STAGING_THREAT, of=players),
            paying=discard(one(allies.yours.with_trait("Creature"))),
            by=players,
            en="Discard a Creature",
            fr="Défausser une Créature",
        ),
        en="Everyone gains the staging area's threat, unless someone discards a Creature ally.",
        fr="Chacun prend la menace de la zone de cheminement, sauf si quelqu’un défausse un allié Créature.",
    ),
)

card(
    "Sacked!",
    when_revealed(
        _SACK_A_HERO,
        en="It goes on a hero of the first player's who is not in a sack.",
        fr="Se place sur un héros du premier joueur qui n’est pas en sac.",
    ),
    uncancellable(),
    constant(
        gains_trait(THIS, "Condition"),
        cannot(BEARER, "attack", "defend", "quest", "trigger", "collect-resources"),
        en="Condition attachment: no fighting, questing, ability or new resources for the hero.",
        fr="Attachement Condition : ni combat, ni quête, ni capacité, ni nouvelle ressource pour le héros.",
    ),
    shadow(
        if_(_A_TROLL_ATTACKS, _SACK_A_HERO),
        en="If a Troll attacks, as when revealed.",
        fr="Si un Troll attaque, comme à sa révélation.",
    ),
)

card(
    "Roasted Slowly",
    when_revealed(
        destroy(heroes.bearing(_sacks)).then(shuffle_into_deck(THIS)),
        en="Heroes in a sack die. If any did, this card returns to the encounter deck.",
        fr="Les héros en sac meurent. S’il y en avait, cette carte retourne dans le deck de rencontre.",
    ),
    shadow(
        if_(_A_TROLL_ATTACKS, remove_damage(2, of=ATTACKING_ENEMY)),
        en="An attacking Troll sheds 2 damage.",
        fr="Un Troll attaquant perd 2 dégâts.",
    ),
)
