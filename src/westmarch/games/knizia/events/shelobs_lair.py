from westmarch.games.knizia.events.common import matches_a_revealed_card
from westmarch.games.knizia.rules.cards import draw, forfeit_feature, win_feature
from westmarch.games.knizia.rules.corruption import advance_sauron, heal
from westmarch.games.knizia.rules.costs import each_draws, each_rolls, group_pays, pays, someone_pays
from westmarch.games.knizia.rules.die import roll
from westmarch.games.knizia.rules.ending import eliminate
from westmarch.games.knizia.rules.hooks import Play, event
from westmarch.games.knizia.rules.seats import active_player, decide, each_player, is_in_the_game, ring_bearer
from westmarch.games.knizia.state import Cost, Harm, State
from westmarch.kernel.records import PASS, Decision, Option
from westmarch.kernel.scripts import question
from westmarch.locale import Text

_TOLL = 3


@event(
    "shelobs-lair",
    Text("Gollum", "Gollum"),
    en="If the group pays 7 shields, the active player wins Gollum and the others draw 2 cards.",
    fr="Si le groupe paie 7 boucliers, le joueur actif gagne Gollum et les autres piochent 2 cartes.",
)
def gollum(g: Play) -> None:
    if group_pays(g, Cost(shields=7)):
        active, *others = each_player(g)
        win_feature(g, active, "gollum")
        for seat in others:
            draw(g, seat, 2)
    else:
        forfeit_feature(g, "gollum")


@event(
    "shelobs-lair",
    Text("Faces of the Dead", "Les visages des morts"),
    en="Everyone pays 1 Wild or 3 shields, or is eliminated.",
    fr="Chacun paie 1 Joker ou 3 boucliers, sous peine d’élimination.",
    at_worst=Harm("toll", amount=_TOLL),
)
def faces_of_the_dead(g: Play) -> None:
    for seat in each_player(g):
        if is_in_the_game(g, seat) and not pays(
            g, seat, Cost(symbols=("wild",), or_shields=_TOLL), Harm("toll", seat, _TOLL)
        ):
            eliminate(g, (seat,), "toll")


@event(
    "shelobs-lair",
    Text("The Forbidden Pool", "Le lac interdit"),
    en="One hobbit pays 5 shields and everyone draws a card, or Sauron advances 2.",
    fr="Un hobbit paie 5 boucliers et chacun pioche une carte, sinon Sauron avance de 2.",
    at_worst=Harm("sauron", amount=2),
)
def forbidden_pool(g: Play) -> None:
    if someone_pays(g, Cost(shields=5)):
        each_draws(g, 1)
    else:
        advance_sauron(g, 2)


@event(
    "shelobs-lair",
    Text("The Nazgûl Seeks the Ring", "Le Nazgûl recherche l’Anneau"),
    en="The bearer matches a revealed card three times and steps back 1, or everyone rolls.",
    fr="Le porteur paie 3 fois le symbole d’une carte révélée et recule de 1, sinon chacun lance le dé.",
)
def nazgul_seeks_the_ring(g: Play) -> None:
    bearer = ring_bearer(g)
    if matches_a_revealed_card(g, bearer, 3):
        heal(g, bearer, 1)
    else:
        each_rolls(g)


@event(
    "shelobs-lair",
    Text("Shelob Appears", "Arachné apparaît"),
    en="The active player rolls twice, or Sauron advances 2.",
    fr="Le joueur actif lance deux fois le dé, sinon Sauron avance de 2.",
    at_worst=Harm("sauron", amount=2),
)
def shelob_appears(g: Play) -> None:
    active = active_player(g)
    if _ask_to_face_shelob(g, active) == PASS:
        advance_sauron(g, 2)
    else:
        roll(g, active)
        roll(g, active)


@question("face-shelob")
def _ask_to_face_shelob(s: State, seat: int) -> Decision:
    return decide(s, seat, "knizia-ask-shelob", {}, [Option("roll"), PASS])


@event(
    "shelobs-lair",
    Text("Shelob Attacks", "Arachné attaque"),
    en="The group pays 7 Fighting, or Sauron advances 3.",
    fr="Le groupe paie 7 Combat, sinon Sauron avance de 3.",
    at_worst=Harm("sauron", amount=3),
)
def shelob_attacks(g: Play) -> None:
    if not group_pays(g, Cost(symbols=("fighting",) * 7)):
        advance_sauron(g, 3)
