from westmarch.games.lcg.cards.common import fetch, strike_harder
from westmarch.games.lcg.vocabulary import (
    ADVANCE,
    ATTACKING_ENEMY,
    BEARER,
    CANCEL,
    FIRST_PLAYER,
    GAIN_SURGE,
    PLAYER_COUNT,
    QUEST,
    THIS,
    THOSE,
    WIN,
    YOUR_THREAT,
    CardsOf,
    Effect,
    Named,
    Printed,
    X,
    action,
    add_to_staging_area,
    allies,
    any_card,
    at_random,
    attach,
    attachments,
    attack_you,
    begins_attack,
    cannot,
    characters,
    commits_to_quest,
    constant,
    count,
    damage,
    damage_on,
    discard,
    discard_encounter_cards,
    discard_top_cards,
    each_player,
    encounter_deck,
    encounter_discard_pile,
    end_of,
    enemies,
    exhaust,
    exists,
    forced,
    gains_trait,
    gets,
    heal,
    heroes,
    hit_points_left_on,
    if_,
    is_about_to_resolve,
    is_discarded,
    leaves_play,
    lower_threat,
    one,
    passive,
    place_progress,
    players,
    printed_cost,
    regardless,
    remember,
    remove_from_quest,
    reveal_encounter_cards,
    rule,
    set_aside,
    set_aside_cards,
    setup,
    shadow,
    shuffle_into_deck,
    some,
    times_remembered,
    topmost,
    unless_cancelled,
    until,
    when_revealed,
    whenever,
    with_those,
    your_hand,
)

card = CardsOf("shadow-and-flame")

_bane = enemies.named("Durin's Bane")
_IT_ATTACKS = exists(ATTACKING_ENEMY.among(_bane))


def _shadow_of_flame() -> Printed:
    return shadow(
        if_(_IT_ATTACKS, strike_harder(3)),
        en="+3 attack for Durin's Bane.",
        fr="+3 en attaque pour le Fléau de Durin.",
    )


def _unless_a_hero_falls_back(do: Effect) -> Effect:
    return unless_cancelled(
        do,
        paying=remove_from_quest(one(heroes.yours)),
        by=FIRST_PLAYER,
        en="Withdraw a hero from the quest",
        fr="Retirer un héros de la quête",
    )


def _goes_on_the_bane() -> Printed:
    return when_revealed(
        attach(THIS, to=_bane),
        en="It goes on Durin's Bane.",
        fr="Se place sur le Fléau de Durin.",
    )


card(
    "Nearing the Gate",
    setup(
        [set_aside(encounter_deck.named("Dark Pit")), fetch("Durin's Bane")],
        en="Durin's Bane is staged, and Dark Pit set aside.",
        fr="Le Fléau de Durin est en zone de cheminement, et le Gouffre Obscur de côté.",
    ),
    when_revealed(
        [each_player(lower_threat(YOUR_THREAT)), reveal_encounter_cards(PLAYER_COUNT - 1)],
        en="Everyone's threat falls to 0. One card fewer than there are players is revealed.",
        fr="La menace de chacun tombe à 0. On révèle une carte de moins que de joueurs.",
    ),
)

card(
    "The Rear Guard",
    forced(
        when=end_of("quest"),
        if_=exists(heroes.questing) | (times_remembered("hero", "round") > 0),
        do=place_progress(4, on=QUEST, bypassing=True),
        en="As each quest phase ends, 4 progress goes straight to this stage.",
        fr="À la fin de chaque phase de quête, 4 progressions vont droit à cette étape.",
    ),
    passive(
        after=commits_to_quest(heroes),
        do=remember("hero", "round"),
        en="A hero must have joined that quest.",
        fr="Un héros doit avoir rejoint cette quête.",
    ),
    whenever(
        hit_points_left_on(_bane) < 1,
        do=ADVANCE,
        en="If Durin's Bane has no hit points left, move on at once.",
        fr="Si le Fléau de Durin n’a plus de points de vie, avancez aussitôt.",
    ),
)

card(
    "Last Lord of Moria",
    when_revealed(
        [attack_you(_bane), add_to_staging_area(set_aside_cards.named("Dark Pit"))],
        en="Durin's Bane attacks the first player, and Dark Pit is staged.",
        fr="Le Fléau de Durin attaque le premier joueur, et le Gouffre Obscur entre en zone de cheminement.",
    ),
    constant(
        cannot(THIS, "be-defeated", while_=exists(_bane)),
        en="Progress does not win.",
        fr="La progression ne fait pas gagner.",
    ),
    passive(
        when=is_discarded(_bane),
        do=WIN,
        en="Cast Durin's Bane into the Dark Pit to win.",
        fr="Précipitez le Fléau de Durin dans le Gouffre Obscur pour gagner.",
    ),
)

card(
    "Dark Pit",
    action(
        while_in="active",
        phase="refresh",
        any_player=True,
        x=Named(at_most=count(characters.yours.ready).at_most(3)),
        cost=exhaust(some(X, characters.yours)),
        do=discard_top_cards(
            X, then=if_(printed_cost(THOSE) > hit_points_left_on(_bane), discard(_bane, even_if_held=True))
        ),
        timely=("refreshed",),
        en="While active, at refresh, exhaust up to 3 characters and lose as many top cards. If their costs "
        "exceed the hit points left to Durin's Bane, it falls.",
        fr="Tant qu’il est actif, à la restauration, inclinez jusqu’à 3 personnages et perdez autant de cartes "
        "de votre deck. Si leurs coûts dépassent les points de vie restants du Fléau de Durin, il tombe.",
    ),
)

card(
    "Second Hall",
    forced(
        after=leaves_play(characters),
        while_in="active",
        do=reveal_encounter_cards(1),
        en="While active, each character that leaves play reveals an encounter card.",
        fr="Tant que ce lieu est actif, chaque personnage qui quitte le jeu fait révéler une carte Rencontre.",
    ),
)

card(
    "Second Deep",
    constant(
        cannot(THIS, "receive-progress", while_=damage_on(_bane) < 1),
        en="It takes progress only while Durin's Bane is wounded.",
        fr="Ce lieu ne reçoit de progression que tant que le Fléau de Durin est blessé.",
    ),
)

card(
    "Fires in the Deep",
    when_revealed(
        each_player(discard(one(allies.yours))).otherwise(GAIN_SURGE),
        en="Everyone loses an ally. If nobody has one, Surge.",
        fr="Chacun perd un allié. Si personne n’en a, Renfort.",
    ),
    shadow(
        discard(one(allies.yours)),
        en="You lose an ally.",
        fr="Vous perdez un allié.",
    ),
)

card(
    "Counter-Spell",
    _goes_on_the_bane(),
    constant(
        gains_trait(THIS, "Condition"),
        en="Condition attachment.",
        fr="Attachement Condition.",
    ),
    forced(
        when=is_about_to_resolve(any_card),
        do=discard_encounter_cards(
            then=if_(exists(THOSE.of_type("Treachery")), [CANCEL, discard(your_hand), discard(THIS)])
        ),
        en="Each event played discards an encounter card. A treachery cancels the event, costs its player "
        "their hand, and ends this spell.",
        fr="Chaque événement joué fait défausser une carte Rencontre. Une traîtrise annule l’événement, coûte "
        "sa main à son joueur, et met fin à ce sort.",
    ),
)

card(
    "Inner Flame",
    when_revealed(
        _unless_a_hero_falls_back(until("round", gets(_bane, attack=+3))),
        en="Durin's Bane has +3 attack this round, unless the first player withdraws a hero from the quest.",
        fr="Le Fléau de Durin a +3 en attaque pour le tour, sauf si le premier joueur retire un héros de la quête.",
    ),
    _shadow_of_flame(),
)

card(
    "Inner Shadow",
    when_revealed(
        if_(exists(_bane.wounded), _unless_a_hero_falls_back(heal(5, on=_bane))),
        en="Durin's Bane heals 5, unless the first player withdraws a hero from the quest.",
        fr="Le Fléau de Durin soigne 5 dégâts, sauf si le premier joueur retire un héros de la quête.",
    ),
)

card(
    "Whip Lash",
    when_revealed(
        each_player(discard(one(attachments.yours))),
        en="Everyone loses an attachment.",
        fr="Chacun perd un attachement.",
    ),
    shadow(
        if_(_IT_ATTACKS, discard(attachments.yours)),
        en="Against Durin's Bane, you lose all your attachments.",
        fr="Contre le Fléau de Durin, vous perdez tous vos attachements.",
    ),
)

card(
    "Leaping Flame",
    when_revealed(
        attack_you(_bane),
        en="Durin's Bane attacks the first player now.",
        fr="Le Fléau de Durin attaque aussitôt le premier joueur.",
    ),
    _shadow_of_flame(),
)

card(
    "Durin's Bane",
    constant(
        cannot(THIS, "have-attachments-played", "leave-staging-area"),
        rule("counts-as-engaged", for_=THIS, against=players.with_threat_at_least(1)),
        en="Nothing is played on it. It stays in the staging area, yet fights every player who has any threat.",
        fr="On ne joue rien sur lui. Il reste en zone de cheminement, mais combat tout joueur qui a de la menace.",
    ),
)

card(
    "Ranging Goblin",
    when_revealed(
        each_player(damage(1, to=one(heroes.yours))),
        en="A hero of each player's takes 1 damage.",
        fr="Un héros de chaque joueur subit 1 dégât.",
    ),
    forced(
        after=leaves_play(characters),
        do=regardless(with_those(topmost(encounter_discard_pile), shuffle_into_deck(THIS | THOSE))),
        en="When a character leaves play, it returns to the encounter deck with the last card discarded.",
        fr="Quand un personnage quitte le jeu, il retourne dans le deck de rencontre avec la dernière carte défaussée.",
    ),
)

card(
    "Fiery Sword",
    _goes_on_the_bane(),
    constant(
        gains_trait(THIS, "Weapon"),
        gets(BEARER, attack=+3),
        en="Weapon attachment: +3 attack.",
        fr="Attachement Arme : +3 en attaque.",
    ),
)

card(
    "Many Thonged Whip",
    _goes_on_the_bane(),
    constant(
        gains_trait(THIS, "Weapon"),
        en="Weapon attachment.",
        fr="Attachement Arme.",
    ),
    forced(
        when=begins_attack(BEARER),
        do=discard(at_random(1, your_hand)),
        en="Each of its attacks costs the player a random card.",
        fr="Chacune de ses attaques coûte au joueur une carte au hasard.",
    ),
)
