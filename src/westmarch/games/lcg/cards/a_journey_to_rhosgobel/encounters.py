from westmarch.games.lcg.cards.common import (
    claimed_by_exhausting,
    fetch,
    follows_the_first_player,
    fought_only_by,
    must_survive,
    x_is_the_player_count,
)
from westmarch.games.lcg.vocabulary import (
    CAUSES,
    END_OF_ROUND,
    IT,
    PLAYER_COUNT,
    STAGE_NUMBER,
    THIS,
    WIN,
    CardsOf,
    Printed,
    any_card,
    any_encounter_card,
    cannot,
    characters,
    constant,
    count,
    damage,
    damage_on,
    discard,
    exists,
    forced,
    heal,
    if_,
    if_undefended,
    is_explored,
    is_healed,
    limit_to,
    lose,
    objectives,
    passive,
    place_damage,
    remove_from_game,
    repeat,
    response,
    reveal_one_of_top,
    rule,
    setup,
    shadow,
    start_of,
    until,
    when_revealed,
    would_be_healed,
)

card = CardsOf("a-journey-to-rhosgobel")

_wilyador = any_card.in_play.named("Wilyador")
_most_wounded = characters.wounded.with_most(damage_on(IT))


def _flier() -> tuple[Printed, ...]:
    return (
        fought_only_by(
            characters.with_trait("Eagle") | characters.with_keyword("Ranged"),
            en="It takes an Eagle or Ranged to fight it.",
            fr="Il faut un Aigle ou À distance pour le combattre.",
        ),
        shadow(
            until("attack", rule("takes-undefended-damage", for_=_wilyador)),
            en="If undefended, Wilyador takes the damage.",
            fr="Si l’attaque est sans défense, Wilyador subit les dégâts.",
        ),
    )


card(
    "The Wounded Eagle",
    setup(
        [fetch("Rhosgobel"), fetch("Wilyador"), place_damage(2, on=_wilyador)],
        en="Rhosgobel is staged. Wilyador starts with 2 damage.",
        fr="Rhosgobel est en zone de cheminement. Wilyador commence avec 2 dégâts.",
    ),
)

card(
    "Radagast's Request",
    response(
        after=start_of("quest"),
        cost=place_damage(PLAYER_COUNT, on=_wilyador),
        do=reveal_one_of_top(3, the_rest=discard),
        en="As a quest phase begins, give Wilyador 1 damage a player: pick which of the next 3 encounter cards "
        "is revealed, and discard the others.",
        fr="Au début d’une phase de quête, donnez à Wilyador 1 dégât par joueur : choisissez laquelle des 3 "
        "prochaines cartes Rencontre est révélée, et défaussez les autres.",
    ),
    forced(
        after=is_healed(_wilyador),
        do=remove_from_game(CAUSES),
        en="A card that heals Wilyador is gone for good.",
        fr="Une carte qui soigne Wilyador disparaît pour de bon.",
    ),
)

card(
    "Return to Rhosgobel",
    when_revealed(
        [
            repeat(count(objectives.claimed.named("Athelas")), heal(5, on=_wilyador)),
            if_(exists(_wilyador.wounded), lose("lcg-defeat-uncured"), otherwise=WIN),
        ],
        en="Each Athelas claimed heals 5 on Wilyador. You win if no damage is left on him, and otherwise lose.",
        fr="Chaque Athelas récupérée soigne 5 dégâts de Wilyador. Vous gagnez s’il ne lui en reste aucun, et "
        "perdez sinon.",
    ),
)

card("Athelas", claimed_by_exhausting())

card(
    "Wilyador",
    constant(
        cannot(THIS, "have-attachments", against=any_card.other_than(any_encounter_card)),
        en="The players attach nothing to him.",
        fr="Les joueurs ne lui attachent rien.",
    ),
    follows_the_first_player(),
    forced(
        when=END_OF_ROUND,
        do=damage(2, to=THIS),
        en="He takes 2 damage as each round ends.",
        fr="Il subit 2 dégâts à la fin de chaque tour.",
    ),
    passive(
        when=would_be_healed(THIS),
        do=limit_to(5),
        en="One effect heals him by 5 at most.",
        fr="Un effet le soigne de 5 au plus.",
    ),
    must_survive(),
)

card(
    "Rhosgobel",
    x_is_the_player_count("threat"),
    constant(
        cannot(_wilyador, "be-healed"),
        while_in="staging",
        en="In the staging area, it stops all healing of Wilyador.",
        fr="En zone de cheminement, il empêche tout soin de Wilyador.",
    ),
    constant(
        cannot(THIS, "be-travelled-to", while_=STAGE_NUMBER < 2),
        en="No travelling here before stage 2.",
        fr="On ne s’y rend pas avant l’étape 2.",
    ),
)

card(
    "Forest Grove",
    response(
        after=is_explored(THIS),
        do=fetch("Athelas"),
        en="Once explored, you may bring an Athelas to the staging area.",
        fr="Une fois exploré, vous pouvez amener une Athelas en zone de cheminement.",
    ),
)

card(
    "Exhaustion",
    when_revealed(
        damage(2, to=characters.exhausted),
        en="Exhausted characters take 2 damage.",
        fr="Les personnages inclinés subissent 2 dégâts.",
    ),
    shadow(
        damage(1, to=characters.exhausted),
        en="Exhausted characters take 1 damage.",
        fr="Les personnages inclinés subissent 1 dégât.",
    ),
)

card(
    "Swarming Insects",
    when_revealed(
        damage(1, to=characters.other_than(characters.bearing(any_card))),
        en="Characters that bear nothing take 1 damage.",
        fr="Les personnages qui ne portent rien subissent 1 dégât.",
    ),
    shadow(
        if_(count(_most_wounded).equals(1), damage(3, to=_most_wounded)),
        en="The most wounded character takes 3 damage, unless there is a tie.",
        fr="Le personnage le plus blessé subit 3 dégâts, sauf en cas d’égalité.",
    ),
)

card(
    "Festering Wounds",
    when_revealed(
        damage(2, to=characters.wounded),
        en="Wounded characters take 2 damage.",
        fr="Les personnages blessés subissent 2 dégâts.",
    ),
    shadow(
        damage(if_undefended(2, otherwise=1), to=characters.wounded),
        en="Wounded characters take 1 damage; 2 if undefended.",
        fr="Les personnages blessés subissent 1 dégât ; 2 si l’attaque est sans défense.",
    ),
)

card("Mirkwood Flock", *_flier())

card("Black Forest Bats", *_flier())
