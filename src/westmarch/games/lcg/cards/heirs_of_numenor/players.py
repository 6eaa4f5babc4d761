from westmarch.games.lcg.cards.common import PLAYER_CARD_TYPES
from westmarch.games.lcg.vocabulary import (
    BEARER,
    THAT,
    THIS,
    YOU,
    CardsOf,
    action,
    any_card,
    attach,
    cannot,
    constant,
    discount_next,
    encounter_discard_pile,
    enemies,
    enters_staging_area,
    exhaust,
    gets,
    into_the_staging_area,
    is_explored,
    locations,
    naming,
    passive,
    put_on_top_of_deck,
    response,
)

card = CardsOf("heirs-of-numenor")

_your_lore = any_card.owned_by(YOU).of_printed_sphere("Lore")

card(
    "A Watchful Peace",
    response(
        after=is_explored(locations),
        do=put_on_top_of_deck(THAT.printing(lambda facts: not facts.victory).among(encounter_discard_pile)),
        en="A location just explored, if worth no points, will be the next encounter card.",
        fr="Un lieu qui vient d’être exploré, s’il ne vaut aucun point, sera la prochaine carte Rencontre.",
    ),
)

card(
    "Master of Lore",
    action(
        cost=exhaust(THIS),
        do=naming(
            PLAYER_CARD_TYPES,
            lambda kind: discount_next(_your_lore.of_type(kind), 1, within="phase", to_at_least_one=True),
        ),
        en="Exhaust him and pick a type: this phase, your next Lore card of it costs 1 less, but at least 1.",
        fr="Inclinez-le et choisissez un type : pour la phase, votre prochaine carte Connaissance de ce type "
        "coûte 1 de moins, mais au moins 1.",
    ),
)

card(
    "Ranger Spikes",
    into_the_staging_area(
        en="Goes to the staging area.",
        fr="Se joue en zone de cheminement.",
    ),
    passive(
        when=enters_staging_area(enemies.staged),
        while_in="staging",
        do=attach(THIS, to=THAT),
        en="It catches the next enemy to come there.",
        fr="Il attrape le prochain ennemi qui y entre.",
    ),
    constant(
        gets(BEARER, threat=-2),
        cannot(BEARER, "be-checked"),
        en="That enemy has -2 threat, and escapes engagement checks.",
        fr="Cet ennemi a -2 en menace, et échappe aux tests d’engagement.",
    ),
)
