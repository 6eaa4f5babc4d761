from westmarch.games.lcg.cards.common import strike_harder, without
from westmarch.games.lcg.catalogue import initial_of
from westmarch.games.lcg.rules.faces import FACES
from westmarch.games.lcg.rules.memory import note, times_noted
from westmarch.games.lcg.state import State
from westmarch.games.lcg.vocabulary import (
    ATTACKERS,
    ATTACKING_ENEMY,
    BEARER,
    COUNTS_AS_UNDEFENDED,
    END_OF_ROUND,
    FIRST_PLAYER,
    ONCE_A_ROUND,
    PLAYER_COUNT,
    QUEST,
    SHUFFLE_ENCOUNTER_DECK,
    STAGING_THREAT,
    THIS,
    THOSE,
    VICTORY_POINTS,
    CardsOf,
    Effect,
    Effects,
    Printed,
    action,
    add_to_staging_area,
    add_to_victory_display,
    any_card,
    any_number_of,
    attach,
    begins_attack,
    cannot,
    characters,
    constant,
    controller_of,
    damage,
    discard,
    discard_encounter_cards,
    each,
    each_player,
    either,
    encounter_deck,
    encounter_discard_pile,
    end_of,
    enemies,
    engage,
    exhaust,
    exists,
    forced,
    heroes,
    if_,
    is_attacked,
    is_travelled_to,
    later,
    limit_to,
    locations,
    make_active,
    on_cards,
    one,
    passive,
    place_progress,
    players,
    raise_threat,
    remember,
    remove_progress,
    repeat_while,
    reveal_encounter_cards,
    set_aside,
    set_aside_cards,
    setup,
    shadow,
    shuffle_into_deck,
    some,
    times_remembered,
    top_encounter_card,
    travel,
    turn_aside,
    when_revealed,
    with_those,
    would_be_damaged,
    would_receive_progress,
    your_hand,
)
from westmarch.kernel.scripts import step

card = CardsOf("the-watcher-in-the-water")

_tentacles = enemies.with_trait("Tentacle")


def _initial(s: State, card: int) -> str:
    """Of the English title, whatever the player's language."""
    return f"initial {initial_of(FACES[s.codes[card]].facts.name)}"


@step("offer-letters")
def _offer_letters(s: State, cards: tuple[int, ...]) -> None:
    for card in cards:
        note(s, "round", _initial(s, card))


def _if_it_stirs(do: Effects) -> Effect:
    stirs = exists(THOSE.printing(lambda facts: facts.has_shadow) | THOSE.of_type("Enemy").with_trait("Tentacle"))
    return discard_encounter_cards(then=if_(stirs, each(FIRST_PLAYER, do)))


def _shadow_of_delay() -> Printed:
    return shadow(
        remove_progress(1, of=QUEST),
        en="The quest loses 1 progress.",
        fr="La quête perd 1 progression.",
    )


_SPEAK = with_those(
    any_number_of(your_hand),
    [on_cards(THOSE, "other", lambda g, use, cards: _offer_letters(g, cards)), discard(THOSE)],
    purpose="discard",
)
_the_password = THOSE.where(lambda s, use, piece: times_noted(s, "round", _initial(s, piece.id)) > 0)

card(
    "To the West-door",
    setup(
        [
            set_aside(encounter_deck.named("The Watcher")),
            set_aside(encounter_deck.named("Doors of Durin")),
            SHUFFLE_ENCOUNTER_DECK,
        ],
        en="The Watcher and the Doors of Durin are set aside.",
        fr="Le Guetteur et les Portes de Durin sont mis de côté.",
    ),
    when_revealed(
        repeat_while(STAGING_THREAT < 2 * PLAYER_COUNT, reveal_encounter_cards(1)),
        en="Cards are revealed until the staging area has 2 threat a player.",
        fr="On révèle des cartes jusqu’à 2 de menace par joueur en zone de cheminement.",
    ),
)

card(
    "The Seething Lake",
    when_revealed(
        [
            add_to_staging_area(set_aside_cards.named("The Watcher")),
            add_to_staging_area(locations.active),
            make_active(set_aside_cards.named("Doors of Durin")),
            shuffle_into_deck(encounter_discard_pile.with_trait("Tentacle")),
        ],
        en="The Watcher is staged, and the Doors displace the active location. Discarded Tentacles return to the deck.",
        fr="Le Guetteur entre en zone de cheminement, et les Portes délogent le lieu actif. Les Tentacules "
        "défaussés retournent dans le deck.",
    ),
    constant(
        cannot(THIS, "be-defeated", while_=VICTORY_POINTS < 3),
        en="Finish this stage to win, with 3 victory points.",
        fr="Terminez cette étape pour gagner, avec 3 points de victoire.",
    ),
)

card(
    "Doors of Durin",
    passive(
        when=would_receive_progress(THIS),
        do=turn_aside(to=QUEST),
        en="Its progress goes to the quest.",
        fr="Sa progression va à la quête.",
    ),
    action(
        any_player=True,
        limit=ONCE_A_ROUND,
        if_=exists(top_encounter_card),
        do=each_player(_SPEAK).and_so(
            discard_encounter_cards(then=if_(exists(_the_password), add_to_victory_display(THIS)))
        ),
        en="Once a round, all discard what they like, then an encounter card. If its English title shares an "
        "initial with one of theirs, the Doors go to the victory display.",
        fr="Une fois par tour, chacun défausse ce qu’il veut, puis une carte Rencontre. Si son titre anglais a "
        "l’initiale d’une des leurs, les Portes rejoignent la pile de victoire.",
    ),
)

card(
    "Stair Falls",
    travel(
        exhaust(some(2, characters.yours)),
        en="The first player exhausts 2 characters.",
        fr="Le premier joueur incline 2 personnages.",
    ),
    _shadow_of_delay(),
)

card(
    "Perilous Swamp",
    passive(
        when=would_receive_progress(THIS),
        do=[
            limit_to(either(0, if_=times_remembered("progress", "round") > 0, otherwise=1)),
            remember("progress", "round"),
        ],
        en="It takes 1 progress a round at most.",
        fr="Il reçoit au plus 1 progression par tour.",
    ),
    _shadow_of_delay(),
)

card(
    "Makeshift Passage",
    forced(
        after=is_travelled_to(THIS),
        do=place_progress(2, on=QUEST, bypassing=True),
        en="On arrival, 2 progress goes straight to the quest.",
        fr="À l’arrivée, 2 progressions vont droit à la quête.",
    ),
)

card(
    "Stagnant Creek",
    when_revealed(
        discard_encounter_cards(
            then=add_to_staging_area(THOSE.of_type("Enemy").with_trait("Tentacle")).and_so(raise_threat(5, of=players))
        ),
        en="An encounter card is discarded. A Tentacle enemy is staged instead, and everyone gains 5 threat.",
        fr="On défausse une carte Rencontre. Un ennemi Tentacule va en zone de cheminement, et chacun prend 5 "
        "de menace.",
    ),
)

card(
    "Ill Purpose",
    when_revealed(
        each(one(players.with_highest_threat), engage(enemies.staged)).then(raise_threat(STAGING_THREAT, of=players)),
        en="Staged enemies fall on whoever has most threat. If any do, everyone gains the threat left there.",
        fr="Les ennemis en zone de cheminement fondent sur le joueur le plus menacé. S’il y en a, chacun "
        "prend ensuite la menace qui y reste.",
    ),
    shadow(
        strike_harder(either(3, if_=exists(ATTACKING_ENEMY.with_trait("Tentacle")), otherwise=1)),
        en="+1 attack; +3 for a Tentacle.",
        fr="+1 en attaque ; +3 pour un Tentacule.",
    ),
)

card("Disturbed Waters")

card(
    "The Watcher",
    constant(
        cannot(THIS, "be-optionally-engaged", while_=exists(_tentacles.other_than(THIS))),
        en="Nobody engages it by choice while another Tentacle enemy is in play.",
        fr="Nul ne l’engage par choix tant qu’un autre ennemi Tentacule est en jeu.",
    ),
    passive(
        when=end_of("combat"),
        while_in="staging",
        do=each_player(damage(3, to=one(characters.yours))),
        en="If combat ends with it staged, a character of each player's takes 3 damage.",
        fr="S’il est en zone de cheminement quand le combat finit, un personnage de chaque joueur subit 3 dégâts.",
    ),
)

card(
    "Grasping Tentacle",
    forced(
        when=is_attacked(THIS),
        do=_if_it_stirs(attach(THIS, to=one(ATTACKERS))),
        en="When attacked, an encounter card is discarded. On a shadow effect or a Tentacle enemy, it wraps "
        "itself round an attacker.",
        fr="Quand on l’attaque, on défausse une carte Rencontre. Sur un effet Ombre ou un ennemi Tentacule, il "
        "s’enroule autour d’un attaquant.",
    ),
    constant(
        cannot(BEARER, "count-attack", "count-defense"),
        en="That character has no attack and no defense.",
        fr="Ce personnage n’a plus ni attaque ni défense.",
    ),
)

card(
    "Thrashing Tentacle",
    forced(
        when=is_attacked(THIS),
        do=_if_it_stirs(
            later(
                would_be_damaged(THIS).in_manner("combat"),
                turn_aside(to=one(characters.controlled_by(controller_of(ATTACKERS)))),
                within="attack",
            )
        ),
        en="When attacked, an encounter card is discarded. On a shadow effect or a Tentacle enemy, a character "
        "of an attacking player's takes the damage.",
        fr="Quand on l’attaque, on défausse une carte Rencontre. Sur un effet Ombre ou un ennemi Tentacule, un "
        "personnage d’un joueur attaquant subit les dégâts.",
    ),
)

card(
    "Striking Tentacle",
    forced(
        when=begins_attack(THIS),
        do=_if_it_stirs(COUNTS_AS_UNDEFENDED),
        en="When it attacks, an encounter card is discarded. On a shadow effect or a Tentacle enemy, no "
        "defence counts.",
        fr="Quand il attaque, on défausse une carte Rencontre. Sur un effet Ombre ou un ennemi Tentacule, "
        "aucune défense ne compte.",
    ),
)

card(
    "Wrapped!",
    when_revealed(
        attach(THIS, to=one(without("Wrapped!", heroes.yours))),
        en="It goes on a hero of the first player's; one each.",
        fr="Se place sur un héros du premier joueur ; un chacun.",
    ),
    constant(
        cannot(BEARER, "exhaust", "ready"),
        en="Tentacle attachment: the hero neither exhausts nor readies.",
        fr="Attachement Tentacule : le héros ne s’incline ni ne se redresse.",
    ),
    passive(
        when=END_OF_ROUND,
        do=discard(BEARER),
        en="The hero is discarded as the round ends.",
        fr="Le héros est défaussé à la fin du tour.",
    ),
    action(
        phase="combat",
        any_player=True,
        cost=exhaust(one(heroes.yours.other_than(heroes.bearing(any_card.with_trait("Tentacle"))))),
        do=discard(THIS),
        timely=("shadows-dealt", "combat-over"),
        en="In combat, a hero of yours who is free of Tentacles exhausts to cut it away.",
        fr="En combat, un de vos héros libre de tout Tentacule s’incline pour le trancher.",
    ),
)
