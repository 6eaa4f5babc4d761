from westmarch.games.lcg.cards.common import ON_A_HERO, gives_icon, no_restricted_attachments, passed_on
from westmarch.games.lcg.vocabulary import (
    BEARER,
    FIRST_PLAYER,
    THAT,
    THIS,
    CardsOf,
    action,
    add_to_hand,
    alternative,
    any_number_of,
    constant,
    discard,
    draw,
    forced,
    gets,
    has_been_revealed,
    has_defended,
    heroes,
    is_played,
    locations,
    must_either,
    one,
    pay,
    players,
    ready,
    response,
    rule,
    search_your_deck,
    top_of_deck,
    travel_to,
    your_deck,
)

card = CardsOf("the-hunt-for-gollum")


card(
    "Bilbo Baggins",
    constant(
        rule("extra-draws", for_=FIRST_PLAYER),
        en="Each resource phase, the first player's draw is one card larger.",
        fr="À chaque phase de ressource, le premier joueur pioche une carte de plus.",
    ),
)

card(
    "Dúnedain Mark",
    ON_A_HERO,
    constant(
        gets(BEARER, attack=+1),
        en="+1 attack.",
        fr="+1 en attaque.",
    ),
    passed_on(),
)

card(
    "Campfire Tales",
    action(
        do=draw(1, by=players),
        en="Everyone draws a card.",
        fr="Chacun pioche une carte.",
    ),
)

card(
    "Winged Guardian",
    no_restricted_attachments(),
    forced(
        after=has_defended(THIS),
        do=must_either(
            alternative(pay(1, "Tactics"), en="Pay 1", fr="Payer 1"),
            alternative(discard(THIS), en="Discard it", fr="Le défausser"),
        ),
        en="Once it has defended, it is discarded unless you pay 1 Tactics resource.",
        fr="Quand il a défendu, il est défaussé sauf si vous payez 1 ressource Tactique.",
    ),
)

card(
    "The Eagles Are Coming!",
    action(
        do=search_your_deck(add_to_hand(any_number_of(top_of_deck(5).with_trait("Eagle")))),
        en="Take any Eagle cards among your top 5, and shuffle.",
        fr="Prenez les cartes Aigle de votre choix parmi vos 5 premières, et mélangez.",
    ),
)

card(
    "Westfold Horse-breaker",
    action(
        cost=discard(THIS),
        do=ready(one(heroes)),
        timely=("shadows-dealt",),
        en="Discard him: a hero readies.",
        fr="Défaussez-le : un héros se redresse.",
    ),
)

card(
    "Mustering the Rohirrim",
    action(
        do=search_your_deck(add_to_hand(one(top_of_deck(10).of_type("Ally").with_trait("Rohan")))),
        en="Take a Rohan ally from among your top 10 cards, and shuffle.",
        fr="Prenez un allié Rohan parmi vos 10 premières cartes, et mélangez.",
    ),
)

card(
    "Rivendell Minstrel",
    response(
        after=is_played(THIS).in_manner("from-hand"),
        do=search_your_deck(add_to_hand(one(your_deck.with_trait("Song")))),
        en="When played from hand, she fetches a Song from your deck.",
        fr="Jouée depuis la main, elle va chercher un Chant dans votre deck.",
    ),
)

card(
    "Strider's Path",
    response(
        after=has_been_revealed(locations.staged),
        do=travel_to(THAT),
        en="Go at once to a location just revealed, with no Travel cost. The active one returns to the staging area.",
        fr="Rendez-vous aussitôt au lieu qui vient d’être révélé, sans coût de Trajet. Le lieu actif retourne "
        "en zone de cheminement.",
    ),
)

card("Song of Kings", ON_A_HERO, gives_icon("Leadership"))
