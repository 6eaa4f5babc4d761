from westmarch.games.lcg.cards.common import ON_A_HERO, no_restricted_attachments, on_a_hero_of, passed_on
from westmarch.games.lcg.vocabulary import (
    ACTIVE_LOCATION,
    ATTACKED_ENEMY,
    ATTACKERS,
    BEARER,
    CHOSEN,
    THAT,
    THIS,
    YOU,
    CardsOf,
    Facts,
    action,
    add_to_staging_area,
    allies,
    alternative,
    attach_as,
    attachments,
    cannot,
    characters,
    choose_one,
    constant,
    count,
    define,
    discard,
    discard_piles,
    each_player,
    encounter_discard_pile,
    enemies,
    exhaust,
    exists,
    for_each,
    gains_keyword,
    gets,
    hands,
    is_played,
    leaves_play,
    locations,
    look_at,
    make_active,
    may,
    one,
    pay,
    put_on_top_of_deck,
    regardless,
    response,
    return_to_hand,
    shadow_cards_of,
    stat_of,
    top_encounter_card,
    topmost,
    until,
    up_to_one,
)

card = CardsOf("return-to-mirkwood")

FALLEN_EAGLE = define(
    Facts(code="face-down-card", name="Face-down card", name_fr="Carte face cachée", type="Attachment")
)
_borne = attachments.named(FALLEN_EAGLE.facts.name).attached_to(THIS)

card(
    "Dáin Ironfoot",
    constant(
        gets(characters.with_trait("Dwarf"), attack=+1, willpower=+1, while_=exists(THIS.ready)),
        en="While he is ready, Dwarves have +1 attack and +1 willpower.",
        fr="Tant qu’il est redressé, les Nains ont +1 en attaque et +1 en volonté.",
    ),
)

card(
    "Dúnedain Signal",
    ON_A_HERO,
    constant(
        gains_keyword(BEARER, "Sentinel"),
        en="The hero has Sentinel.",
        fr="Le héros a Sentinelle.",
    ),
    passed_on(),
)

card(
    "Dawn Take You All",
    action(
        only_at=("shadows-dealt",),
        do=each_player(discard(up_to_one(shadow_cards_of(enemies.engaged_with(YOU), face_down=True)))),
        en="Before the first attack: everyone may take a shadow card off one of their enemies.",
        fr="Avant la première attaque : chacun peut ôter une carte Ombre à un de ses ennemis.",
    ),
)

card(
    "Eagles of the Misty Mountains",
    no_restricted_attachments(),
    constant(
        gets(THIS, attack=count(_borne), defense=count(_borne)),
        en="Each face-down card on them gives +1 attack and +1 defense.",
        fr="Chaque carte face cachée sur eux donne +1 en attaque et +1 en défense.",
    ),
    response(
        after=leaves_play(characters.with_trait("Eagle")),
        do=attach_as(THAT.among(discard_piles | hands), FALLEN_EAGLE, to=THIS, face_up=False),
        en="Another Eagle that leaves play may join them face down.",
        fr="Un autre Aigle qui quitte le jeu peut les rejoindre face cachée.",
    ),
)

card(
    "Support of the Eagles",
    on_a_hero_of("Tactics"),
    action(
        choose=allies.with_trait("Eagle"),
        cost=exhaust(THIS),
        do=choose_one(
            alternative(
                until("phase", gets(BEARER, attack=stat_of(CHOSEN, "attack"))), en="Its attack", fr="Son attaque"
            ),
            alternative(
                until("phase", gets(BEARER, defense=stat_of(CHOSEN, "defense"))), en="Its defense", fr="Sa défense"
            ),
        ),
        timely=("shadow-resolved", "attackers-declared"),
        en="Exhaust it: this phase, an Eagle ally lends the hero its attack or its defense.",
        fr="Inclinez-le : pour la phase, un allié Aigle prête au héros son attaque ou sa défense.",
    ),
)

card(
    "West Road Traveller",
    response(
        after=is_played(THIS).in_manner("from-hand"),
        if_=exists(locations.active.targeted),
        do=for_each(one(locations.staged), [add_to_staging_area(ACTIVE_LOCATION), make_active(CHOSEN)]),
        en="When played from hand, the active location trades places with a staged one.",
        fr="Jouée depuis la main, le lieu actif permute avec un lieu en zone de cheminement.",
    ),
)

card(
    "Astonishing Speed",
    action(
        do=until("phase", gets(characters.with_trait("Rohan"), willpower=+2)),
        timely=("staged",),
        en="Rohan has +2 willpower this phase.",
        fr="Le Rohan a +2 en volonté pour la phase.",
    ),
)

card(
    "Mirkwood Runner",
    constant(
        cannot(ATTACKED_ENEMY, "count-defense", while_=exists(THIS.among(ATTACKERS)) & count(ATTACKERS).equals(1)),
        en="Attacking alone, he ignores defense.",
        fr="Quand il attaque seul, il ignore la défense.",
    ),
)

card(
    "Rumour from the Earth",
    action(
        do=look_at(top_encounter_card).and_so(
            regardless(
                may(return_to_hand(THIS), cost=pay(1, "Lore"), en="Pay 1 to keep it", fr="Payer 1 pour la garder")
            )
        ),
        timely=("before-committing",),
        en="See the next encounter card. For 1 Lore resource, keep this card.",
        fr="Regardez la prochaine carte Rencontre. Pour 1 ressource Connaissance, gardez cette carte.",
    ),
)

card(
    "Shadow of the Past",
    action(
        do=put_on_top_of_deck(topmost(encounter_discard_pile)),
        timely=("committed",),
        en="The last encounter card discarded will be the next one.",
        fr="La dernière carte Rencontre défaussée sera la prochaine.",
    ),
)
