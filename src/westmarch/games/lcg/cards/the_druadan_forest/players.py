from westmarch.games.lcg.vocabulary import QUEST, CardsOf, action, exists, gains_keyword, heroes, until

card = CardsOf("the-druadan-forest")


card(
    "Trained for War",
    action(
        if_=~exists(heroes.yours.other_than(heroes.of_printed_sphere("Tactics"))),
        do=until("phase", gains_keyword(QUEST.other_than(QUEST.with_keyword("Siege")), "Battle")),
        timely=("before-committing",),
        en="If all your heroes print Tactics: this phase, the quest counts attack for willpower, unless it is a Siege.",
        fr="Si tous vos héros ont Tactique d’imprimé : pour la phase, la quête compte l’attaque au lieu de la "
        "volonté, sauf en cas de Siège.",
    ),
)
