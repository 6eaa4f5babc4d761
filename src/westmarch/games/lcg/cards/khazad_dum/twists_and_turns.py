from westmarch.games.lcg.cards.common import strike_harder
from westmarch.games.lcg.vocabulary import (
    ATTACKING_ENEMY,
    CHOSEN,
    LAST_PLAYER,
    THIS,
    THOSE,
    YOU,
    CardsOf,
    Named,
    X,
    action,
    add_to_staging_area,
    any_of,
    attach,
    cannot,
    constant,
    controller_of,
    discard_encounter_cards,
    each,
    either,
    encounter_deck,
    encounter_discard_pile,
    enemies,
    engage,
    exhaust,
    exhausts,
    forced,
    gets,
    heroes,
    instead,
    is_explored,
    locations,
    objectives,
    one,
    place_progress,
    players,
    put_under_deck,
    raise_threat,
    remove_from_game,
    reveal_one_of_top,
    search_encounter_deck,
    shadow,
    shuffle_into_deck,
    travel,
    unless_cancelled,
    until,
    when_revealed,
    would_be_discarded,
)

card = CardsOf("khazad-dum")

_dark = locations.with_trait("Dark")
_torch = objectives.claimed.named("Cave Torch")
TAKE_THE_TORCH = search_encounter_deck(attach(encounter_deck.named("Cave Torch"), to=one(heroes)))

card(
    "Goblin Follower",
    when_revealed(
        each(LAST_PLAYER, engage(THIS)),
        en="It falls on the last player.",
        fr="Il fond sur le dernier joueur.",
    ),
    shadow(
        strike_harder(either(1, if_=any_of(LAST_PLAYER.other_than(YOU)), otherwise=2)),
        en="+1 attack; +2 against the last player.",
        fr="+1 en attaque ; +2 contre le dernier joueur.",
    ),
)

card(
    "Branching Paths",
    constant(
        gets(_dark, threat=+1),
        while_in="staging",
        en="In the staging area, it gives Dark locations +1 threat.",
        fr="En zone de cheminement, il donne +1 en menace aux lieux Obscurité.",
    ),
    forced(
        after=is_explored(THIS),
        do=reveal_one_of_top(3, the_rest=put_under_deck),
        en="Once explored, pick which of the next 3 encounter cards is revealed; the others go under the deck.",
        fr="Une fois exploré, choisissez laquelle des 3 prochaines cartes Rencontre est révélée ; les autres "
        "passent sous le deck.",
    ),
)

card(
    "Lightless Passage",
    travel(
        exhaust(_torch),
        en="The Cave Torch is exhausted.",
        fr="On incline la Torche.",
    ),
    shadow(
        until("phase", cannot(ATTACKING_ENEMY, "take-combat-damage")),
        en="Attacks do the enemy no harm this phase.",
        fr="Les attaques ne blessent pas l’ennemi de toute la phase.",
    ),
)

card(
    "Zigil Mineshaft",
    action(
        any_player=True,
        cost=raise_threat(1, of=players),
        do=place_progress(1, on=THIS),
        timely=("staged",),
        en="Everyone gains 1 threat: 1 progress here.",
        fr="Chacun prend 1 de menace : 1 progression ici.",
    ),
)

card(
    "Many Roads",
    when_revealed(
        shuffle_into_deck(encounter_discard_pile.of_type("Location")),
        en="Discarded locations return to the encounter deck.",
        fr="Les lieux défaussés retournent dans le deck de rencontre.",
    ),
)

card(
    "Burning Low",
    when_revealed(
        unless_cancelled(
            until(
                "phase",
                gets((enemies | locations.other_than(_dark)).staged.currently, threat=+1),
                gets(_dark.staged.currently, threat=+3),
            ),
            paying=exhaust(_torch),
            by=controller_of(_torch),
            en="Exhaust the Cave Torch",
            fr="Incliner la Torche",
        ),
        en="Unless the Cave Torch is exhausted for it, staged enemies and locations have +1 threat this phase; "
        "+3 if Dark.",
        fr="Sauf si l’on incline la Torche, les ennemis et lieux en zone de cheminement ont +1 en menace pour "
        "la phase ; +3 pour l’Obscurité.",
    ),
    shadow(
        strike_harder(2),
        en="+2 attack.",
        fr="+2 en attaque.",
    ),
)

card(
    "Cave Torch",
    action(
        while_in="attached",
        choose=_dark,
        x=Named(at_most=3),
        cost=exhaust(THIS),
        do=place_progress(X, on=CHOSEN),
        timely=("staged",),
        en="Exhaust it: up to 3 progress on a Dark location.",
        fr="Inclinez-la : jusqu’à 3 progressions sur un lieu Obscurité.",
    ),
    forced(
        after=exhausts(THIS),
        do=discard_encounter_cards(then=add_to_staging_area(THOSE.of_type("Enemy"))),
        en="Each time it exhausts, an encounter card is discarded; an enemy is staged instead.",
        fr="Chaque fois qu’elle s’incline, on défausse une carte Rencontre ; un ennemi va en zone de cheminement.",
    ),
    instead(
        of=would_be_discarded(THIS),
        do=remove_from_game(THIS),
        en="Once lost, it is gone for good.",
        fr="Une fois perdue, elle disparaît pour de bon.",
    ),
)
