from westmarch.games.knizia.events.common import matches_a_revealed_card
from westmarch.games.knizia.rules.cards import forfeit_features, win_feature
from westmarch.games.knizia.rules.corruption import advance_sauron
from westmarch.games.knizia.rules.costs import each_draws, each_rolls, group_pays, someone_pays
from westmarch.games.knizia.rules.die import roll
from westmarch.games.knizia.rules.hooks import Play, event
from westmarch.games.knizia.rules.seats import active_player, ring_bearer
from westmarch.games.knizia.rules.tracks import are_complete, first_part_is_complete
from westmarch.games.knizia.state import Cost, Harm
from westmarch.locale import Text


@event(
    "helms-deep",
    Text("Wormtongue Unmasked", "Langue de Serpent est démasqué"),
    en="One hobbit pays 1 Friendship and 1 Fighting, with two cards, or this board's remaining cards are lost.",
    fr="Un hobbit paie 1 Amitié et 1 Combat, avec deux cartes, sinon les cartes restantes du plateau sont perdues.",
)
def wormtongue_unmasked(g: Play) -> None:
    if not someone_pays(g, Cost(symbols=("friendship", "fighting"), one_symbol_a_card=True)):
        forfeit_features(g)


@event(
    "helms-deep",
    Text("Riders of Rohan", "Les cavaliers de Rohan"),
    en="If Friendship is complete, the active player wins the Riders; if not, Sauron advances 1 and the bearer rolls.",
    fr="Si Amitié est achevée, le joueur actif gagne les Cavaliers ; "
    "sinon Sauron avance de 1 et le porteur lance le dé.",
    at_worst=Harm("sauron", amount=1),
)
def riders_of_rohan(g: Play) -> None:
    if are_complete(g, ("friendship",)):
        win_feature(g, active_player(g), "riders-of-rohan")
    else:
        advance_sauron(g, 1)
        roll(g, ring_bearer(g))


@event(
    "helms-deep",
    Text("Orcs Attack the Gate", "Les orques attaquent la porte"),
    en="If Travelling has come 5 spaces, everyone draws a card; if not, Sauron advances 2.",
    fr="Si Voyager a avancé de 5 cases, chacun pioche une carte ; sinon Sauron avance de 2.",
    at_worst=Harm("sauron", amount=2),
)
def orcs_attack_the_gate(g: Play) -> None:
    if first_part_is_complete(g, "travelling"):
        each_draws(g, 1)
    else:
        advance_sauron(g, 2)


@event(
    "helms-deep",
    Text("Fire of Orthanc", "Le feu d’Orthanc"),
    en="The active player matches a revealed card twice, or everyone rolls.",
    fr="Le joueur actif paie 2 fois le symbole d’une carte révélée, sinon chacun lance le dé.",
)
def fire_of_orthanc(g: Play) -> None:
    if not matches_a_revealed_card(g, active_player(g), 2):
        each_rolls(g)


@event(
    "helms-deep",
    Text("Orcs Storm Forward", "Les orques se lancent à l’assaut"),
    en="The group pays a Heart, a Sun and a Ring token, or Sauron advances 2.",
    fr="Le groupe paie un jeton Cœur, un Soleil et un Anneau, sinon Sauron avance de 2.",
    at_worst=Harm("sauron", amount=2),
)
def orcs_storm_forward(g: Play) -> None:
    if not group_pays(g, Cost(tokens=("heart", "sun", "ring"))):
        advance_sauron(g, 2)


@event(
    "helms-deep",
    Text("Orcs Conquer Helm's Deep", "Les orques conquièrent le Gouffre"),
    en="Sauron advances 2. Unless Travelling is complete, the bearer rolls twice.",
    fr="Sauron avance de 2. À moins que Voyager soit achevée, le porteur lance deux fois le dé.",
    at_worst=Harm("sauron", amount=2),
)
def orcs_conquer(g: Play) -> None:
    advance_sauron(g, 2)
    if not are_complete(g, ("travelling",)):
        roll(g, ring_bearer(g))
        roll(g, ring_bearer(g))
