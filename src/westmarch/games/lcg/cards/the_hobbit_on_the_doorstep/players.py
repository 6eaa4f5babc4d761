from westmarch.games.lcg.cards.common import PLAYER_CARD_TYPES, without
from westmarch.games.lcg.rules.faces import ABILITIES
from westmarch.games.lcg.state import Piece, State, Use
from westmarch.games.lcg.vocabulary import (
    BEARER,
    CHOSEN,
    END_OF_PHASE,
    ONCE_A_PHASE,
    PINNED,
    QUEST,
    QUEST_SUCCEEDS,
    SHUFFLE_ENCOUNTER_DECK,
    THIS,
    THOSE,
    YOU,
    CardsOf,
    action,
    add_to_hand,
    attach_to,
    characters,
    constant,
    discard,
    discard_top_cards,
    exhaust,
    exists,
    gains_sphere,
    gets,
    give_control,
    head_count,
    heroes,
    later,
    look_at,
    naming,
    one,
    other_players,
    place_progress,
    printed_stat,
    response,
    rule,
    top_encounter_card,
)

card = CardsOf("the-hobbit-on-the-doorstep")

_IN_FORCE = head_count(characters.yours.with_trait("Dwarf")) >= 5
_COME_HOME = give_control(PINNED, to=YOU).otherwise(discard(PINNED))


def _is_not_on_loan(s: State, use: Use, hero: Piece) -> bool:
    """A hero who is lent on goes back to the first lender."""
    awaited = [ABILITIES.get(effect.use.ability) for effect in s.lasting if effect.use.pinned == hero.id]
    return not any(ability and ability.code == ABILITIES[use.ability].code for ability in awaited)


card(
    "Óin",
    constant(
        gets(THIS, attack=+1, while_=_IN_FORCE),
        gains_sphere(THIS, "Tactics", while_=_IN_FORCE),
        en="With 5 Dwarves or more, he has +1 attack and also counts as Tactics.",
        fr="Avec 5 Nains ou plus, il a +1 en attaque et compte aussi comme Tactique.",
    ),
)

card(
    "Bombur",
    constant(
        rule("counts-twice", for_=THIS),
        en="He is worth two in a count of your Dwarves.",
        fr="Il en vaut deux dans le compte de vos Nains.",
    ),
)

card(
    "Desperate Alliance",
    action(
        limit=ONCE_A_PHASE,
        choose=heroes.yours,
        do=give_control(CHOSEN, to=one(other_players)).and_so(
            later(END_OF_PHASE, _COME_HOME, within="phase", to=CHOSEN.where(_is_not_on_loan))
        ),
        timely=("shadows-dealt",),
        en="Once a phase, lend a hero, with its resources, until the phase ends.",
        fr="Une fois par phase, prêtez un héros, avec ses ressources, jusqu’à la fin de la phase.",
    ),
)

card(
    "Ravens of the Mountain",
    action(
        if_=exists(top_encounter_card),
        cost=exhaust(one(heroes.yours)),
        do=[
            SHUFFLE_ENCOUNTER_DECK,
            look_at(top_encounter_card),
            place_progress(printed_stat(top_encounter_card, "threat"), on=QUEST),
        ],
        timely=("before-committing", "combat-over"),
        en="Exhaust a hero of yours, shuffle the encounter deck and see its top card: gain its threat as progress.",
        fr="Inclinez un de vos héros, mélangez le deck de rencontre et regardez sa première carte : gagnez sa "
        "menace en progression.",
    ),
)

card(
    "Expert Treasure-hunter",
    attach_to(
        without("Expert Treasure-hunter", heroes),
        en="Goes on a hero; one each.",
        fr="Se joue sur un héros ; un chacun.",
    ),
    response(
        after=QUEST_SUCCEEDS,
        if_=exists(BEARER.questing),
        do=naming(PLAYER_CARD_TYPES, lambda kind: discard_top_cards(1, then=add_to_hand(THOSE.of_type(kind)))),
        en="When the hero's quest succeeds, guess your top card's type: keep it if right, and lose it if wrong.",
        fr="Quand la quête du héros réussit, devinez le type de votre première carte : gardez-la si c’est "
        "juste, perdez-la sinon.",
    ),
)
