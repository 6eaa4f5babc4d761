from westmarch.games.lcg.cards.common import strike_harder, uncancellable
from westmarch.games.lcg.vocabulary import (
    ALL,
    CHOSEN,
    DEFENDERS,
    GAIN_SURGE,
    PLAYER_COUNT,
    QUEST,
    THIS,
    THOSE,
    UNDEFENDED,
    CardsOf,
    at_random,
    characters,
    count,
    damage,
    discard,
    discard_top_cards,
    each_player,
    either,
    exhaust,
    exists,
    for_each,
    hit_points_left_on,
    if_,
    locations,
    may,
    one,
    printed_cost,
    remember,
    remove_progress,
    shadow,
    times_remembered,
    travel_to,
    when_revealed,
    x_is,
    your_hand,
)

card = CardsOf("khazad-dum")

_CRUSH = discard_top_cards(
    1, then=if_(exists(THOSE) & (printed_cost(THOSE) >= hit_points_left_on(CHOSEN)), discard(CHOSEN.in_play))
)

card(
    "Cave In",
    when_revealed(
        remove_progress(ALL, of=QUEST | locations.active).otherwise(GAIN_SURGE),
        en="The quest and the active location lose all progress. With none, Surge.",
        fr="La quête et le lieu actif perdent toute progression. S’il n’y en a pas, Renfort.",
    ),
)

card(
    "Crumbling Ruin",
    when_revealed(
        each_player(for_each(one(characters.yours), exhaust(CHOSEN).and_so(_CRUSH)).otherwise(discard_top_cards(1))),
        en="Everyone exhausts a character and loses their top card. If its cost reaches the character's "
        "remaining hit points, the character is lost too.",
        fr="Chacun incline un personnage et perd sa première carte. Si son coût atteint les points de vie "
        "restants du personnage, celui-ci est perdu aussi.",
    ),
)

card(
    "Dark and Dreadful",
    when_revealed(
        damage(either(2, if_=exists(locations.active.with_trait("Dark")), otherwise=1), to=characters.exhausted),
        en="Exhausted characters take 1 damage; 2 at a Dark location.",
        fr="Les personnages inclinés subissent 1 dégât ; 2 dans un lieu Obscurité.",
    ),
    shadow(
        if_(UNDEFENDED, strike_harder(2), otherwise=damage(1, to=DEFENDERS)),
        en="The defender takes 1 damage; if undefended, +2 attack.",
        fr="Le défenseur subit 1 dégât ; si l’attaque est sans défense, +2 en attaque.",
    ),
)

card(
    "Sudden Pitfall",
    when_revealed(
        discard(one(characters.yours.questing)),
        en="The first player loses a questing character.",
        fr="Le premier joueur perd un personnage en quête.",
    ),
    uncancellable(),
    shadow(
        discard(DEFENDERS),
        en="The defender is discarded.",
        fr="Le défenseur est défaussé.",
    ),
)

card(
    "Dreadful Gap",
    when_revealed(
        travel_to(THIS),
        en="You travel here at once; the active location is staged again.",
        fr="Vous vous y rendez aussitôt ; le lieu actif retourne en zone de cheminement.",
    ),
    x_is(
        count(characters),
        "quest_points",
        en="X counts the characters in play.",
        fr="X compte les personnages en jeu.",
    ),
)

card(
    "Fouled Well",
    when_revealed(
        [
            each_player(
                may(
                    discard(at_random(1, your_hand)).and_so(remember("paid", "phase")),
                    en="Discard a card at random",
                    fr="Défausser une carte au hasard",
                )
            ),
            if_(times_remembered("paid", "phase") < PLAYER_COUNT, GAIN_SURGE),
        ],
        en="Surge, unless everyone gives up a random card.",
        fr="Renfort, sauf si chacun sacrifie une carte au hasard.",
    ),
)
