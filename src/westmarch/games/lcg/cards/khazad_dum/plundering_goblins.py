from westmarch.games.lcg.cards.common import shadow_joins_staging
from westmarch.games.lcg.cards.khazad_dum.goblins_of_the_deep import fierce_if_undefended
from westmarch.games.lcg.vocabulary import (
    ATTACKS_AGAIN,
    DEFENDERS,
    THIS,
    CardsOf,
    allies,
    any_card,
    attach,
    cannot,
    characters,
    constant,
    count,
    damage,
    discard,
    each_player,
    enemies,
    forced,
    gets,
    has_been_revealed,
    is_explored,
    may,
    one,
    passive,
    regardless,
    rule,
    shadow,
    until,
    when_revealed,
    your_hand,
)

card = CardsOf("khazad-dum")

_arms = your_hand.of_type("Attachment").with_trait("Weapon", "Armor", "Armour")

card(
    "Chieftain of the Pit",
    when_revealed(
        until("round", gets(THIS, attack=+3)),
        en="He has +3 attack this round.",
        fr="Il a +3 en attaque pour le tour.",
    ),
    shadow(
        ATTACKS_AGAIN,
        en="The enemy then attacks a second time.",
        fr="L’ennemi attaque ensuite une seconde fois.",
    ),
)

card("Goblin Spearman", fierce_if_undefended(), shadow_joins_staging())

card(
    "Goblin Archer",
    constant(
        cannot(THIS, "be-optionally-engaged"),
        rule("attacks-staging", for_=characters.with_keyword("Ranged"), against=THIS),
        en="Nobody engages it by choice, but Ranged reaches it in the staging area.",
        fr="Nul ne l’engage par choix, mais À distance l’atteint en zone de cheminement.",
    ),
    forced(
        after=has_been_revealed(any_card.of_type("Enemy").other_than(THIS)),
        do=damage(1, to=one(characters.yours)),
        en="For each later enemy revealed, a character of the first player's takes 1 damage.",
        fr="À chaque nouvel ennemi révélé, un personnage du premier joueur subit 1 dégât.",
    ),
)

card(
    "Undisturbed Bones",
    when_revealed(
        each_player(damage(count(allies.yours), to=one(allies.yours))),
        en="Everyone deals one of their allies as much damage as they have allies.",
        fr="Chacun inflige à un de ses alliés autant de dégâts qu’il a d’alliés.",
    ),
    shadow(
        discard(DEFENDERS.of_type("Ally")),
        en="A defending ally is discarded.",
        fr="Un allié en défense est défaussé.",
    ),
)

card(
    "Plundered Armoury",
    constant(
        gets(enemies, attack=+1),
        while_in="staging",
        en="In the staging area, it gives enemies +1 attack.",
        fr="En zone de cheminement, il donne +1 en attaque aux ennemis.",
    ),
    passive(
        after=is_explored(THIS),
        do=regardless(
            each_player(
                may(attach(one(_arms), to=one(characters.yours)), en="Arm a character", fr="Armer un personnage")
            )
        ),
        en="Once explored, everyone may equip a character of theirs with a Weapon or Armour from hand, free.",
        fr="Une fois exploré, chacun peut équiper gratuitement un de ses personnages d’une Arme ou d’une "
        "Armure de sa main.",
    ),
)
