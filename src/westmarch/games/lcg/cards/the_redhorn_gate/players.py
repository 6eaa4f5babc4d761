from westmarch.games.lcg.cards.common import without
from westmarch.games.lcg.rules.faces import FACES
from westmarch.games.lcg.rules.places import piece_or_card
from westmarch.games.lcg.rules.values import has_sphere
from westmarch.games.lcg.state import Piece, State, Use
from westmarch.games.lcg.vocabulary import (
    ATTACKED_ENEMY,
    ATTACKERS,
    BEARER,
    CHOSEN,
    IT,
    PINNED,
    QUEST_SUCCEEDS,
    THAT_PLAYER,
    THIS,
    THOSE,
    YOU,
    YOUR_THREAT,
    CardsOf,
    Effect,
    Named,
    X,
    action,
    add_resources,
    alternative,
    any_card,
    attach_to,
    attachments,
    attacks_and_destroys,
    characters,
    choose_one,
    constant,
    count,
    damage,
    discard,
    discard_top_cards,
    discount_next,
    draw,
    enemies,
    exhaust,
    exists,
    forced,
    gets,
    heroes,
    highest,
    if_,
    is_declared_defender,
    is_played,
    later,
    locations,
    look_at,
    lower_threat,
    one,
    other_players,
    pay,
    place_progress,
    printed_cost,
    printed_stat,
    progress_on,
    put_into_play,
    raise_threat,
    ready,
    remove_progress,
    resources_on,
    response,
    return_to_hand,
    search_your_deck,
    show_to_all,
    spend,
    stat_of,
    together,
    top_encounter_card,
    top_of_deck,
    until,
    with_those,
)
from westmarch.kernel.scripts import step

card = CardsOf("the-redhorn-gate")


def _matches_the_hero(s: State, use: Use, piece: Piece) -> bool:
    return has_sphere(s, piece_or_card(s, use.chosen), FACES[piece.code].sphere)


@step("arrive-committed")
def _arrive_committed(s: State, card: int) -> bool:
    """He is put into play so, which is not committing."""
    piece = s.pieces.get(card)
    if piece is not None:
        piece.exhausted = piece.committed = True
    return piece is not None


_other_tallies = attachments.named("Keeping Count").other_than(THIS)

card(
    "Elrohir",
    constant(
        gets(THIS, defense=+2, while_=exists(characters.named("Elladan"))),
        en="+2 defense with Elladan in play.",
        fr="+2 en défense avec Elladan en jeu.",
    ),
    response(
        after=is_declared_defender(THIS),
        cost=spend(1, of=THIS),
        do=ready(THIS),
        en="When he defends, he may spend 1 resource to ready.",
        fr="Quand il défend, il peut dépenser 1 ressource pour se redresser.",
    ),
)

card(
    "Taking Initiative",
    action(
        do=discard_top_cards(
            1, then=if_(printed_cost(THOSE) >= count(characters.yours), [draw(2), damage(2, to=one(enemies))])
        ),
        en="Lose your top card. If its cost reaches your number of characters, draw 2, and an enemy takes 2 damage.",
        fr="Perdez votre première carte. Si son coût atteint votre nombre de personnages, piochez-en 2, et un "
        "ennemi subit 2 dégâts.",
    ),
)

card(
    "Timely Aid",
    action(
        do=search_your_deck(
            with_those(top_of_deck(5), [show_to_all(THOSE), put_into_play(one(THOSE.of_type("Ally")))])
        ),
        timely=("shadows-dealt",),
        en="Show your top 5 cards: an ally among them joins you. Shuffle.",
        fr="Montrez vos 5 premières cartes : un allié parmi elles vous rejoint. Mélangez.",
    ),
)

card(
    "Unseen Strike",
    action(
        choose=characters.yours,
        do=until(
            "phase",
            gets(
                CHOSEN,
                attack=+3,
                while_=exists(PINNED.among(ATTACKERS)) & (stat_of(ATTACKED_ENEMY, "engagement") > YOUR_THREAT),
            ),
        ),
        timely=("attackers-declared",),
        en="This phase, a character of yours has +3 attack against enemies whose engagement cost is above your threat.",
        fr="Pour la phase, un de vos personnages a +3 en attaque contre les ennemis dont le coût d’engagement "
        "dépasse votre menace.",
    ),
)

card(
    "Keeping Count",
    attach_to(
        without("Keeping Count", heroes),
        en="Goes on a hero; one each.",
        fr="Se joue sur un héros ; un chacun.",
    ),
    constant(
        gets(BEARER, attack=highest(resources_on(IT), among=_other_tallies) - resources_on(THIS)),
        en="+1 attack for each token by which it trails the leading copy.",
        fr="+1 en attaque par marqueur de retard sur l’exemplaire en tête.",
    ),
    forced(
        after=attacks_and_destroys(BEARER),
        do=add_resources(1, to=THIS),
        en="It gains a token for each enemy that the hero helps slay.",
        fr="Il gagne un marqueur par ennemi que le héros aide à tuer.",
    ),
)

card(
    "Bofur",
    action(
        from_hand=True,
        only_at=("before-committing", "committed", "staged"),
        cost=pay(1, "Spirit"),
        do=put_into_play(THIS).and_so(
            together(
                [
                    Effect(lambda g, use: _arrive_committed(g, use.card)),
                    later(QUEST_SUCCEEDS, return_to_hand(PINNED), within="phase", to=THIS),
                ]
            )
        ),
        timely=("staged",),
        en="Before a quest is resolved, pay 1 Spirit resource: he joins it from your hand, and goes back there if it "
        "succeeds.",
        fr="Avant de résoudre une quête, payez 1 ressource Énergie : il la rejoint depuis votre main, et y retourne "
        "si elle réussit.",
    ),
)

card(
    "Renewed Friendship",
    response(
        after=is_played(attachments.attached_to(heroes.yours)).involving(other_players),
        do=choose_one(
            alternative(ready(one(heroes.controlled_by(THAT_PLAYER))), en="Ready a hero", fr="Redresser un héros"),
            alternative(draw(1, by=THAT_PLAYER), en="Draw a card", fr="Piocher une carte"),
            alternative(lower_threat(2, of=THAT_PLAYER), en="Shed 2 threat", fr="Perdre 2 de menace"),
        ),
        en="Thank a player who equips a hero of yours: they ready a hero, draw a card or shed 2 threat.",
        fr="Remerciez un joueur qui équipe un de vos héros : il redresse un héros, pioche une carte ou perd 2 "
        "de menace.",
    ),
)

card(
    "Ravenhill Scout",
    action(
        choose=locations,
        x=Named(at_most=progress_on(CHOSEN).at_most(2)),
        cost=[exhaust(THIS), remove_progress(X, of=CHOSEN)],
        do=place_progress(X, on=one(locations.other_than(CHOSEN))),
        timely=("staged",),
        en="Exhaust him: shift 1 or 2 progress between locations.",
        fr="Inclinez-le : reportez 1 ou 2 progressions d’un lieu sur un autre.",
    ),
)

card(
    "Needful to Know",
    action(
        cost=raise_threat(1),
        do=look_at(top_encounter_card).and_so(lower_threat(printed_stat(top_encounter_card, "threat"))),
        timely=("before-committing",),
        en="Take 1 threat, see the next encounter card, and shed as much threat as it has.",
        fr="Prenez 1 de menace, regardez la prochaine carte Rencontre, et perdez autant de menace qu’elle en a.",
    ),
)

card(
    "Good Meal",
    attach_to(
        heroes.with_trait("Hobbit"),
        en="Goes on a Hobbit hero.",
        fr="Se joue sur un héros Hobbit.",
    ),
    action(
        choose=BEARER,
        cost=discard(THIS),
        do=discount_next(any_card.of_type("Event").owned_by(YOU).where(_matches_the_hero), 2, within="round"),
        en="Discard it: this round, your next event of the hero's sphere costs 2 less.",
        fr="Défaussez-le : pour le tour, votre prochain événement de la sphère du héros coûte 2 de moins.",
    ),
)
