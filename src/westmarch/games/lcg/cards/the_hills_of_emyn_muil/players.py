from westmarch.games.lcg.cards.common import ON_A_HERO, gives_icon, no_restricted_attachments
from westmarch.games.lcg.vocabulary import (
    CHOSEN,
    THIS,
    THOSE,
    YOU,
    CardsOf,
    action,
    add_to_hand,
    allies,
    attacks_and_destroys,
    characters,
    count,
    damage,
    discard,
    discard_top_cards,
    enemies,
    enters_play,
    exhaust,
    exists,
    for_each,
    gets,
    heroes,
    if_,
    leaves_play,
    locations,
    look_at,
    one,
    place_progress,
    players,
    put_back_in_any_order,
    put_on_top_of_deck,
    ready,
    response,
    return_to_hand,
    rule,
    show_to_all,
    the_player,
    top_of_deck,
    until,
    with_those,
    your_hand,
)
from westmarch.kernel.records import NOBODY

card = CardsOf("the-hills-of-emyn-muil")

_its_opponent = the_player(lambda s, use: s.departed[use.event.other].area if use.event else NOBODY)
_STOOP = damage(2, to=one(enemies.staged))

card(
    "Brand son of Bain",
    response(
        after=attacks_and_destroys(THIS),
        do=ready(one(characters.controlled_by(_its_opponent.other_than(YOU)))),
        en="When he helps slay another player's enemy, a character of that player readies.",
        fr="Quand il aide à tuer l’ennemi d’un autre joueur, un personnage de celui-ci se redresse.",
    ),
)

card(
    "Keen-eyed Took",
    response(
        after=enters_play(THIS),
        do=show_to_all(top_of_deck(1, of=players)),
        en="On arrival, everyone's top card is shown.",
        fr="À son arrivée, on montre la première carte de chacun.",
    ),
    action(
        cost=return_to_hand(THIS),
        do=discard_top_cards(1, of=players),
        en="Take him back to hand: everyone's top card is discarded.",
        fr="Reprenez-le en main : la première carte de chacun est défaussée.",
    ),
)

card(
    "Rear Guard",
    action(
        phase="quest",
        cost=discard(one(allies.yours.of_sphere("Leadership"))),
        do=until("phase", gets(heroes.questing, willpower=+1)),
        timely=("staged",),
        en="On a quest, give up a Leadership ally: questing heroes have +1 willpower this phase.",
        fr="En quête, sacrifiez un allié Commandement : les héros en quête ont +1 en volonté pour la phase.",
    ),
)

card(
    "Descendant of Thorondor",
    no_restricted_attachments(),
    response(
        after=enters_play(THIS),
        do=_STOOP,
        en="On arrival, 2 damage to an enemy in the staging area.",
        fr="À son arrivée, 2 dégâts à un ennemi en zone de cheminement.",
    ),
    response(
        after=leaves_play(THIS),
        do=_STOOP,
        en="Likewise as it leaves play.",
        fr="De même quand il quitte le jeu.",
    ),
)

card(
    "Meneldor's Flight",
    action(
        do=return_to_hand(one(allies.with_trait("Eagle"))),
        timely=("combat-over",),
        en="An Eagle ally goes back to hand.",
        fr="Un allié Aigle retourne en main.",
    ),
)

card(
    "The Riddermark's Finest",
    action(
        cost=[exhaust(THIS), discard(THIS)],
        do=place_progress(2, on=one(locations)),
        timely=("staged",),
        en="Exhaust it and give it up: 2 progress on a location.",
        fr="Inclinez-le et sacrifiez-le : 2 progressions sur un lieu.",
    ),
)

card(
    "Ride to Ruin",
    action(
        cost=discard(one(allies.yours.with_trait("Rohan"))),
        do=place_progress(3, on=one(locations)),
        timely=("staged",),
        en="Give up a Rohan ally: 3 progress on a location.",
        fr="Sacrifiez un allié Rohan : 3 progressions sur un lieu.",
    ),
)

card(
    "Gildor Inglorion",
    action(
        cost=exhaust(THIS),
        do=with_those(
            top_of_deck(3),
            [
                look_at(THOSE),
                if_(
                    exists(your_hand),
                    [
                        for_each(
                            one(THOSE),
                            add_to_hand(CHOSEN).and_so(put_on_top_of_deck(one(your_hand.other_than(CHOSEN)))),
                        ),
                        put_back_in_any_order(top_of_deck(count(THOSE))),
                    ],
                ),
            ],
        ),
        timely=("combat-over",),
        en="Exhaust him: see your top 3 cards, trade one for a card in hand, and order them as you like.",
        fr="Inclinez-le : regardez vos 3 premières cartes, troquez-en une contre une carte en main, et "
        "rangez-les à votre guise.",
    ),
)

card(
    "Gildor's Counsel",
    action(
        only_at=("before-committing",),
        do=until("phase", rule("fewer-reveals")),
        en="Before committing: this staging step reveals one card fewer, but at least one.",
        fr="Avant d’engager des personnages : ce renforcement révèle une carte de moins, mais au moins une.",
    ),
)

card("Song of Travel", ON_A_HERO, gives_icon("Spirit"))
