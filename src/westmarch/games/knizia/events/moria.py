from westmarch.games.knizia.events.common import matches_a_revealed_card
from westmarch.games.knizia.rules.cards import win_feature
from westmarch.games.knizia.rules.corruption import advance_sauron
from westmarch.games.knizia.rules.costs import each_pays_or_rolls, each_rolls, group_pays, someone_volunteers
from westmarch.games.knizia.rules.die import roll
from westmarch.games.knizia.rules.hooks import Play, event
from westmarch.games.knizia.rules.seats import active_player, ring_bearer
from westmarch.games.knizia.rules.tiles import next_event
from westmarch.games.knizia.rules.tracks import are_complete
from westmarch.games.knizia.state import Cost, Harm
from westmarch.locale import Text


@event(
    "moria",
    Text("Speak Friend and Enter", "L’amitié est la clé pour entrer"),
    en="The group pays 1 Friendship and 1 Wild, or Sauron advances 1.",
    fr="Le groupe paie 1 Amitié et 1 Joker, sinon Sauron avance de 1.",
    at_worst=Harm("sauron", amount=1),
)
def speak_friend_and_enter(g: Play) -> None:
    if not group_pays(g, Cost(symbols=("friendship", "wild"))):
        advance_sauron(g, 1)


@event(
    "moria",
    Text("Watcher in the Water", "Le gardien de l’eau"),
    en="Everyone pays 1 Hiding, or rolls.",
    fr="Chacun paie 1 Se cacher, sinon lance le dé.",
)
def watcher_in_the_water(g: Play) -> None:
    each_pays_or_rolls(g, Cost(symbols=("hiding",)))


@event(
    "moria",
    Text("Stone in the Well", "La pierre dans le gouffre"),
    en="The active player matches a revealed card twice and wins the Pipe, "
    "or Sauron advances 1 and the next event follows.",
    fr="Le joueur actif paie 2 fois le symbole d’une carte révélée et gagne la Pipe, "
    "sinon Sauron avance de 1 et l’événement suivant survient.",
    at_worst=Harm("sauron", amount=3),
)
def stone_in_the_well(g: Play) -> None:
    active = active_player(g)
    if matches_a_revealed_card(g, active, 2):
        win_feature(g, active, "pipe")
    else:
        advance_sauron(g, 1)
        next_event(g)


@event(
    "moria",
    Text("Trapped?", "Pris au piège ?"),
    en="Unless Travelling and Hiding are complete, Sauron advances 2 and the bearer rolls.",
    fr="À moins que Voyager et Se cacher soient achevées, Sauron avance de 2 et le porteur lance le dé.",
    at_worst=Harm("sauron", amount=2),
)
def trapped(g: Play) -> None:
    if not are_complete(g, ("travelling", "hiding")):
        advance_sauron(g, 2)
        roll(g, ring_bearer(g))


@event(
    "moria",
    Text("Orcs Attack", "Les orques attaquent"),
    en="The group pays 5 Fighting, or Sauron advances 2.",
    fr="Le groupe paie 5 Combat, sinon Sauron avance de 2.",
    at_worst=Harm("sauron", amount=2),
)
def orcs_attack(g: Play) -> None:
    if not group_pays(g, Cost(symbols=("fighting",) * 5)):
        advance_sauron(g, 2)


@event(
    "moria",
    Text("Fly, You Fools!", "Fuyez, pauvres fous !"),
    en="One hobbit takes 3 corruption, or everyone rolls.",
    fr="Un hobbit prend 3 de corruption, sinon chacun lance le dé.",
)
def fly_you_fools(g: Play) -> None:
    if not someone_volunteers(g, 3):
        each_rolls(g)
