from westmarch.games.lcg.cards.common import shadow_joins_staging, strike_harder, without
from westmarch.games.lcg.vocabulary import (
    ATTACKING_ENEMY,
    BEARER,
    QUEST,
    THIS,
    UNDEFENDED,
    CardsOf,
    Printed,
    any_card,
    attach,
    cannot,
    constant,
    either,
    end_of,
    exists,
    forced,
    gains_trait,
    gets,
    has_been_revealed,
    heroes,
    one,
    players,
    remove_progress,
    reveal_encounter_cards,
    shadow,
    when_revealed,
)

card = CardsOf("khazad-dum")


def fierce_if_undefended() -> Printed:
    return constant(
        gets(THIS, attack=+2, while_=exists(THIS.among(ATTACKING_ENEMY)) & UNDEFENDED),
        en="+2 attack if undefended.",
        fr="+2 en attaque si elle est sans défense.",
    )


card(
    "Goblin Scout",
    constant(
        cannot(THIS, "be-optionally-engaged", against=players.with_threat_at_least(25)),
        en="Only a player under 25 threat may choose to engage it.",
        fr="Seul un joueur sous 25 de menace peut choisir de l’engager.",
    ),
)

card("Goblin Swordsman", fierce_if_undefended(), shadow_joins_staging())

card(
    "Watchful Eyes",
    when_revealed(
        attach(THIS, to=one(without("Watchful Eyes", heroes.yours))),
        en="It goes on a hero of the first player's; one each.",
        fr="Se place sur un héros du premier joueur ; un chacun.",
    ),
    constant(
        gains_trait(THIS, "Condition"),
        en="Condition attachment.",
        fr="Attachement Condition.",
    ),
    forced(
        when=end_of("combat"),
        if_=exists(BEARER.exhausted),
        do=reveal_encounter_cards(1),
        en="If the hero ends combat exhausted, an encounter card is revealed.",
        fr="Si le héros finit le combat incliné, on révèle une carte Rencontre.",
    ),
)

card(
    "Goblin Tunnels",
    forced(
        after=has_been_revealed(any_card.with_trait("Goblin").other_than(THIS)),
        while_in="staging",
        do=remove_progress(1, of=QUEST),
        en="In the staging area, it costs the quest 1 progress for each Goblin revealed.",
        fr="En zone de cheminement, il coûte 1 progression à la quête pour chaque Gobelin révélé.",
    ),
    shadow(
        strike_harder(either(3, if_=exists(ATTACKING_ENEMY.with_trait("Goblin")), otherwise=1)),
        en="+1 attack; +3 for a Goblin.",
        fr="+1 en attaque ; +3 pour un Gobelin.",
    ),
)
