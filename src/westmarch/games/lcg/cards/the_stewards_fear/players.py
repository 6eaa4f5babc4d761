from westmarch.games.lcg.cards.common import SPHERES_FR
from westmarch.games.lcg.vocabulary import CardsOf, action, any_card, heroes, naming, rule, until

card = CardsOf("the-stewards-fear")


card(
    "A Good Harvest",
    action(
        do=naming(
            SPHERES_FR,
            lambda sphere: until(
                "phase", rule("pays-for", for_=heroes.yours, against=any_card.of_printed_sphere(sphere))
            ),
        ),
        en="Pick a sphere: this phase, all your heroes' resources pay for its cards.",
        fr="Choisissez une sphère : pour la phase, les ressources de tous vos héros paient ses cartes.",
    ),
)
