from westmarch.games.lcg.cards.common import fetch, shadow_of_retreat
from westmarch.games.lcg.vocabulary import (
    ACTIVE_LOCATION,
    ALL,
    CHOSEN,
    GAIN_SURGE,
    IT,
    PLAYER_COUNT,
    REMOVE_DEFENDERS,
    THAT_GAINS_SURGE,
    THIS,
    VICTORY_POINTS,
    CardsOf,
    Printed,
    X,
    add_to_staging_area,
    any_card,
    attachments,
    blanks,
    cannot,
    characters,
    constant,
    count,
    damage,
    discard,
    discard_top_cards,
    encounter_discard_pile,
    exists,
    for_each,
    forced,
    gets,
    if_,
    in_phase,
    is_revealed,
    is_travelled_to,
    locations,
    one,
    players,
    progress_on,
    remember,
    remove_progress,
    reveal_encounter_cards,
    rule,
    setup,
    shadow,
    times_remembered,
    topmost,
    travel,
    treacheries,
    unearth,
    when_revealed,
    with_x,
    x_is,
    your_hand,
)

card = CardsOf("the-hills-of-emyn-muil")

_started = locations.such_that(progress_on(IT) > 0)


def _twice_the_players() -> Printed:
    return x_is(
        2 * PLAYER_COUNT,
        "threat",
        en="X is 2 a player.",
        fr="X vaut 2 par joueur.",
    )


card(
    "The Hills of Emyn Muil",
    setup(
        [fetch("Amon Hen"), fetch("Amon Lhaw")],
        en="Amon Hen and Amon Lhaw are staged.",
        fr="Amon Hen et Amon Lhaw sont en zone de cheminement.",
    ),
    forced(
        when=is_revealed(treacheries),
        if_=in_phase("quest"),
        do=[
            if_((times_remembered("treachery", "phase") < 1) & ~exists(locations.staged), THAT_GAINS_SURGE),
            remember("treachery", "phase"),
        ],
        en="Each quest phase, the first treachery has Surge if no location is staged.",
        fr="À chaque phase de quête, la première traîtrise a Renfort si aucun lieu n’est en zone de cheminement.",
    ),
    constant(
        cannot(THIS, "be-defeated", while_=exists(locations.with_trait("Emyn Muil")) | (VICTORY_POINTS < 20)),
        en="Finish this stage to win, with 20 victory points and no Emyn Muil location left.",
        fr="Terminez cette étape pour gagner, avec 20 points de victoire et plus aucun lieu Emyn Muil.",
    ),
)

card(
    "Amon Hen",
    _twice_the_players(),
    constant(
        cannot(any_card.of_type("Event"), "be-played"),
        while_in="active",
        en="While active, no event is played.",
        fr="Tant qu’il est actif, on ne joue aucun événement.",
    ),
)

card(
    "Amon Lhaw",
    _twice_the_players(),
    constant(
        blanks(attachments),
        while_in="active",
        en="While active, attachments have no text.",
        fr="Tant qu’il est actif, les attachements n’ont pas de texte.",
    ),
)

card(
    "The East Wall of Rohan",
    constant(
        rule("cost", +2, for_=any_card.of_type("Ally").other_than(any_card.with_trait("Rohan"))),
        while_in="active",
        en="While active, allies not of Rohan cost 2 more.",
        fr="Tant qu’il est actif, les alliés qui ne sont pas du Rohan coûtent 2 de plus.",
    ),
)

card(
    "The North Stair",
    forced(
        after=is_travelled_to(THIS),
        do=unearth(topmost(encounter_discard_pile)),
        en="On arrival, the last encounter card discarded comes back, with its effect when revealed.",
        fr="À l’arrivée, la dernière carte Rencontre défaussée revient, avec son effet de révélation.",
    ),
)

card(
    "Rauros Falls",
    constant(
        rule("must-quest", for_=characters),
        while_in="active",
        en="While active, everyone who can quest does.",
        fr="Tant qu’il est actif, tous ceux qui le peuvent partent en quête.",
    ),
    shadow_of_retreat(),
)

card(
    "The Shores of Nen Hithoel",
    travel(
        discard(one(your_hand.of_type("Event"))),
        en="The first player gives up an event from hand.",
        fr="Le premier joueur sacrifie un événement de sa main.",
    ),
    shadow_of_retreat(),
)

card(
    "The Outer Ridge",
    constant(
        gets(locations.staged, threat=+1),
        while_in="active",
        en="While active, staged locations have +1 threat.",
        fr="Tant qu’il est actif, les lieux en zone de cheminement ont +1 en menace.",
    ),
    shadow_of_retreat(),
)

card(
    "The Highlands",
    travel(
        reveal_encounter_cards(1),
        en="An encounter card is revealed.",
        fr="On révèle une carte Rencontre.",
    ),
)

card(
    "Impassable Chasm",
    when_revealed(
        for_each(ACTIVE_LOCATION, [remove_progress(ALL, of=CHOSEN), add_to_staging_area(CHOSEN)]).otherwise(GAIN_SURGE),
        en="The active location is staged again, bare of progress. With none, Surge.",
        fr="Le lieu actif retourne en zone de cheminement, sans progression. S’il n’y en a pas, Renfort.",
    ),
)

card(
    "Rockslide",
    when_revealed(
        damage(2, to=characters.questing),
        en="Questing characters take 2 damage.",
        fr="Les personnages en quête subissent 2 dégâts.",
    ),
    shadow(
        REMOVE_DEFENDERS,
        en="The defender is swept aside, which leaves no defence.",
        fr="Le défenseur est balayé : l’attaque est sans défense.",
    ),
)

card(
    "Slick Footing",
    when_revealed(
        with_x(count(_started), remove_progress(1, of=_started).then(discard_top_cards(X, of=players))),
        en="Every location loses 1 progress, and every deck a card for each token lost.",
        fr="Chaque lieu perd 1 progression, et chaque deck une carte par marqueur perdu.",
    ),
)

card(
    "Orc Horse Thieves",
    constant(
        gets(THIS, attack=count(locations.staged)),
        en="Each staged location adds 1 to their attack.",
        fr="Chaque lieu en zone de cheminement ajoute 1 à leur attaque.",
    ),
)
