from westmarch.games.knizia.rules.corruption import advance_sauron
from westmarch.games.knizia.rules.costs import (
    each_draws,
    each_may_rest,
    each_rolls,
    group_pays,
    pays,
    someone_pays,
)
from westmarch.games.knizia.rules.die import discard_or_fall, roll
from westmarch.games.knizia.rules.ending import lose
from westmarch.games.knizia.rules.hooks import Play, event
from westmarch.games.knizia.rules.interruptions import window
from westmarch.games.knizia.rules.seats import each_player, is_in_the_game
from westmarch.games.knizia.state import Cost, Harm, State
from westmarch.games.knizia.terms import Token
from westmarch.kernel.scripts import script, step
from westmarch.locale import Text

_CARDS_LOST = 2


@event(
    "mordor",
    Text("Sam Saves Frodo", "Sam sauve Frodon"),
    en="Everyone may pay 3 shields, to draw 2 cards or step back 1.",
    fr="Chacun peut payer 3 boucliers, pour piocher 2 cartes ou reculer de 1.",
)
def sam_saves_frodo(g: Play) -> None:
    each_may_rest(g, 3)


@event(
    "mordor",
    Text("The Lord of the Nazgûl Attacks", "Le Seigneur des Nazgûl attaque"),
    en="Éowyn is discarded and everyone draws a card, or everyone rolls.",
    fr="Éowyn est défaussée et chacun pioche une carte, sinon chacun lance le dé.",
)
def lord_of_the_nazgul_attacks(g: Play) -> None:
    if someone_pays(g, Cost(named_card="eowyn")):
        each_draws(g, 1)
    else:
        each_rolls(g)


@event(
    "mordor",
    Text("Battle of the Pelennor Fields", "Bataille des champs du Pelennor"),
    en="Everyone pays a Heart token, or rolls and discards 2 cards.",
    fr="Chacun paie un jeton Cœur, sinon lance le dé et défausse 2 cartes.",
)
def pelennor_fields(g: Play) -> None:
    for seat in each_player(g):
        _pay_token_or_suffer(g, seat, "heart")


@event(
    "mordor",
    Text("Mouth of Sauron", "La Bouche de Sauron"),
    en="Everyone pays a Sun token, or rolls and discards 2 cards.",
    fr="Chacun paie un jeton Soleil, sinon lance le dé et défausse 2 cartes.",
)
def mouth_of_sauron(g: Play) -> None:
    for seat in each_player(g):
        _pay_token_or_suffer(g, seat, "sun")


@script("knizia.token-or-suffer", scopes=("player",))
def _pay_token_or_suffer(g: Play, seat: int, token: Token) -> None:
    if not is_in_the_game(g, seat):
        return
    if _holds(g, seat, token):
        if pays(g, seat, Cost(tokens=(token,))):
            return
    elif window(g, "missing-tokens", Harm("roll-and-discard", seat, _CARDS_LOST)):
        return
    roll(g, seat)
    window(g, "before-paying", Harm("discard", seat, _CARDS_LOST))
    discard_or_fall(g, seat, _CARDS_LOST)


@step("holds-token")
def _holds(s: State, seat: int, token: Token) -> bool:
    return token in s.hobbits[seat].tokens


@event(
    "mordor",
    Text("Surrounded by Dark Forces", "Encerclés par les ténèbres"),
    en="The group pays 7 cards, or Sauron advances 3.",
    fr="Le groupe paie 7 cartes, sinon Sauron avance de 3.",
    at_worst=Harm("sauron", amount=3),
)
def surrounded(g: Play) -> None:
    if not group_pays(g, Cost(cards=7)):
        advance_sauron(g, 3)


@event(
    "mordor",
    Text("The Ring is Mine!", "L’Anneau m’appartient !"),
    en="The game is lost.",
    fr="La partie est perdue.",
    unavoidable=True,
)
def the_ring_is_mine(g: Play) -> None:
    lose(g, "knizia-defeat-ring")
