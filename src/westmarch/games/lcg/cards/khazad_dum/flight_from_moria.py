from westmarch.games.lcg.cards.common import (
    REVEAL_ONE_EACH,
    claimed_by_exhausting,
    fetch,
    one_card_each,
    returns_to_staging,
    uncancellable,
    without,
)
from westmarch.games.lcg.rules.faces import Face
from westmarch.games.lcg.state import State, Use
from westmarch.games.lcg.vocabulary import (
    BEARER,
    BYPASS_STAGE,
    CAUSES,
    DEFENDERS,
    ELIMINATE_YOU,
    GAIN_SURGE,
    LAST_PLAYER,
    PLAYER_COUNT,
    PREVENT,
    QUEST,
    SHUFFLE_ENCOUNTER_DECK,
    SHUFFLE_QUEST_DECK,
    SHUFFLE_STAGE_AWAY,
    STAGE_NUMBER,
    STAGE_TO_VICTORY_DISPLAY,
    STAGING_BEGINS,
    THIS,
    THOSE,
    TURN_STAGE_OVER,
    UNDEFENDED,
    VICTORY_POINTS,
    WIN,
    CardsOf,
    Effect,
    Facts,
    Printed,
    action,
    add_to_staging_area,
    alternative,
    attach,
    blanks,
    cannot,
    cards_found,
    characters,
    choose_one,
    constant,
    damage,
    define,
    discard,
    discard_encounter_cards,
    each,
    each_player,
    encounter_deck,
    encounter_discard_pile,
    end_of,
    enemies,
    exhaust,
    exists,
    for_each,
    forced,
    gains_trait,
    heroes,
    if_,
    immune,
    objectives,
    one,
    passive,
    place_progress,
    progress_on,
    raise_threat,
    remove_from_game,
    response,
    set_aside,
    set_aside_cards,
    setup,
    shadow,
    show_to_all,
    shuffle_into_deck,
    shuffle_into_quest_deck,
    spend,
    stage_is_defeated,
    stat_of,
    topmost,
    until,
    victory_display,
    when_revealed,
    with_those,
    would_receive_progress,
    x_is,
)
from westmarch.kernel.scripts import step

card = CardsOf("khazad-dum")

_fear = enemies.named("The Nameless Fear")
_ITS_ATTACK = stat_of(_fear, "attack")
_foes_aside = set_aside_cards.named("A Foe Beyond")
_next_two_stages = cards_found(lambda s, use: s.quest_deck[:2])

SIDE_A = define(
    Facts(
        code="search-for-an-exit",
        name="Search for an Exit",
        name_fr="À la Recherche d’une Sortie",
        type="Quest",
        stage=2,
    ),
    passive(
        when=STAGING_BEGINS,
        do=TURN_STAGE_OVER,
        en="Turned over as the staging step begins.",
        fr="On la retourne au début du renforcement.",
    ),
    constant(
        cannot(THIS, "receive-progress"),
        en="It takes no progress until then.",
        fr="Elle ne reçoit aucune progression d’ici là.",
    ),
)


def _exit(stage: Face) -> None:
    stage.cover = SIDE_A.code


def _bypass() -> Printed:
    return response(
        after=end_of("combat"),
        do=BYPASS_STAGE,
        en="As combat ends, you may bypass this stage: it loses its progress and goes under the quest deck.",
        fr="À la fin du combat, vous pouvez contourner cette étape : elle perd sa progression et passe sous le "
        "deck de quête.",
    )


def _way_out() -> Printed:
    return passive(
        when=stage_is_defeated(THIS), do=WIN, en="Finish this stage to win.", fr="Terminez cette étape pour gagner."
    )


def _undoes(name: str, *, en: str, fr: str) -> Printed:
    return forced(when=end_of("quest"), do=shuffle_into_quest_deck(victory_display.named(name)), en=en, fr=fr)


@step("line-up-stage")
def _line_up(s: State, use: Use) -> bool:
    others = tuple([card for card in use.those if card != use.chosen])
    s.quest_deck = (use.chosen, *s.quest_deck[len(use.those) :], *others)
    return True


card(
    "A Presence in the Dark",
    setup(
        [
            SHUFFLE_QUEST_DECK,
            add_to_staging_area(encounter_deck.named("The Nameless Fear")),
            set_aside(encounter_deck.named("A Foe Beyond")),
            shuffle_into_deck(topmost(_foes_aside, PLAYER_COUNT)),
            remove_from_game(_foes_aside),
            SHUFFLE_ENCOUNTER_DECK,
        ],
        en="The quest deck is shuffled, and The Nameless Fear staged. One A Foe Beyond a player is kept.",
        fr="Le deck de quête est mélangé, et la Peur Sans Nom entre en zone de cheminement. On garde un Ennemi "
        "Trop Puissant par joueur.",
    ),
    when_revealed(
        [REVEAL_ONE_EACH, STAGE_TO_VICTORY_DISPLAY],
        en="One encounter card is revealed for each player; then this stage counts for victory points.",
        fr="On révèle une carte Rencontre par joueur ; puis cette étape rejoint la pile de victoire.",
    ),
)

_exit(card("A Wrong Turn", one_card_each(), _bypass()))

_exit(
    card(
        "Blocked by Shadow",
        when_revealed(
            choose_one(
                alternative(
                    each_player(discard_encounter_cards(then=if_(exists(THOSE.of_type("Treachery")), ELIMINATE_YOU))),
                    en="Run for it",
                    fr="Forcer le passage",
                ),
                alternative([BYPASS_STAGE, TURN_STAGE_OVER], en="Find another way", fr="Chercher une autre voie"),
            ),
            en="Take the next stage instead; or everyone discards an encounter card, and is eliminated by a treachery.",
            fr="Prenez plutôt l’étape suivante ; ou chacun défausse une carte Rencontre, et une traîtrise l’élimine.",
        ),
        _bypass(),
        _way_out(),
    )
)

_exit(
    card(
        "Escape from Darkness",
        action(
            phase="refresh",
            any_player=True,
            cost=exhaust(heroes.yours.bearing(objectives.named("Abandoned Tools"))),
            do=place_progress(1, on=QUEST),
            timely=("refreshed",),
            en="At refresh, the bearer of Abandoned Tools exhausts: 1 progress.",
            fr="À la restauration, le porteur des Outils Abandonnés s’incline : 1 progression.",
        ),
        passive(
            when=would_receive_progress(THIS),
            if_=~exists(CAUSES.among(THIS)),
            do=PREVENT,
            en="No other progress counts here.",
            fr="Aucune autre progression ne compte ici.",
        ),
        _bypass(),
        _way_out(),
    )
)

_exit(
    card(
        "Narrow Paths",
        when_revealed(
            each_player(
                with_those(
                    one(characters.yours.questing),
                    until("round", cannot(characters.yours.questing.other_than(THOSE).currently, "count-willpower")),
                    purpose="strengthen",
                )
            ),
            en="This round, only one questing character a player counts its willpower.",
            fr="Pour le tour, un seul personnage en quête par joueur compte sa volonté.",
        ),
        forced(
            when=would_receive_progress(THIS),  # not after: the same progress may finish the stage
            if_=progress_on(THIS) < 1,
            do=fetch("Abandoned Tools"),
            en="Its first progress brings Abandoned Tools to the staging area.",
            fr="Sa première progression amène les Outils Abandonnés en zone de cheminement.",
        ),
        _bypass(),
    )
)

_exit(
    card(
        "Heading Up",
        _undoes(
            "Heading Down",
            en="After each quest, Heading Down leaves the victory display for the quest deck.",
            fr="Après chaque quête, Vers le Bas quitte la pile de victoire pour le deck de quête.",
        ),
        _bypass(),
    )
)

_exit(
    card(
        "Heading Down",
        _undoes(
            "Heading Up",
            en="After each quest, Heading Up leaves the victory display for the quest deck.",
            fr="Après chaque quête, Vers le Haut quitte la pile de victoire pour le deck de quête.",
        ),
        _bypass(),
    )
)

_exit(
    card(
        "Hasty Council",
        when_revealed(
            [
                shuffle_into_deck(encounter_discard_pile.named("A Foe Beyond")),
                with_those(
                    _next_two_stages,
                    [show_to_all(THOSE), for_each(one(THOSE), Effect(lambda g, use: _line_up(g, use)))],
                ),
                STAGE_TO_VICTORY_DISPLAY,
                TURN_STAGE_OVER,
            ],
            en="Each discarded A Foe Beyond returns. Go on to either of the next two stages; this one counts for "
            "victory points.",
            fr="Tout Ennemi Trop Puissant défaussé revient. Passez à l’une des deux étapes suivantes ; celle-ci "
            "rejoint la pile de victoire.",
        ),
    )
)

card(
    "The Nameless Fear",
    constant(
        immune(THIS),
        cannot(THIS, "be-engaged"),
        en="Immune to players' cards. It never engages.",
        fr="Immunisée contre les cartes Joueur. Elle n’engage jamais le combat.",
    ),
    x_is(
        VICTORY_POINTS,
        "threat",
        "attack",
        "defense",
        en="X counts your victory points.",
        fr="X compte vos points de victoire.",
    ),
)

card(
    "New Devilry",
    when_revealed(
        if_(STAGE_NUMBER > 1, SHUFFLE_STAGE_AWAY, otherwise=GAIN_SURGE),
        en="The stage is lost in the quest deck, and another comes. At stage 1, Surge.",
        fr="L’étape se perd dans le deck de quête, et une autre vient. À l’étape 1, Renfort.",
    ),
    shadow(
        if_(UNDEFENDED, raise_threat(stat_of(_fear, "threat"))),
        en="If undefended, you gain The Nameless Fear's threat.",
        fr="Si l’attaque est sans défense, vous prenez la menace de la Peur Sans Nom.",
    ),
)

card(
    "Shadow of Fear",
    when_revealed(
        attach(THIS, to=one(without("Shadow of Fear", heroes.yours))),
        en="It goes on a hero of the first player's; one each.",
        fr="Se place sur un héros du premier joueur ; une chacun.",
    ),
    constant(
        gains_trait(THIS, "Condition"),
        cannot(BEARER, "exhaust", "ready"),
        blanks(BEARER),
        en="Condition attachment: the hero neither exhausts nor readies, and has no text.",
        fr="Attachement Condition : le héros ne s’incline ni ne se redresse, et n’a pas de texte.",
    ),
    action(
        any_player=True,
        cost=spend(3, of=BEARER.yours),
        do=discard(THIS),
        en="The hero spends 3 resources to be rid of it.",
        fr="Le héros dépense 3 ressources pour s’en défaire.",
    ),
)

card(
    "A Foe Beyond",
    when_revealed(
        each(LAST_PLAYER, damage(_ITS_ATTACK, to=one(heroes.yours))),
        en="A hero of the last player's takes The Nameless Fear's attack as damage.",
        fr="Un héros du dernier joueur subit en dégâts l’attaque de la Peur Sans Nom.",
    ),
    uncancellable(),
    shadow(
        damage(_ITS_ATTACK, to=DEFENDERS),
        en="The defender takes The Nameless Fear's attack as damage.",
        fr="Le défenseur subit en dégâts l’attaque de la Peur Sans Nom.",
    ),
)

card("Abandoned Tools", claimed_by_exhausting(), returns_to_staging())
