from westmarch.games.knizia.rules.cards import deal_features, hand_out, pass_card, reveal
from westmarch.games.knizia.rules.corruption import advance_sauron
from westmarch.games.knizia.rules.costs import each_draws, each_may_rest, each_pays_or_rolls, someone_pays
from westmarch.games.knizia.rules.die import roll
from westmarch.games.knizia.rules.hooks import Play, event
from westmarch.games.knizia.rules.seats import decide, each_player, living, ring_bearer
from westmarch.games.knizia.state import Cost, State
from westmarch.kernel.records import PASS, Decision, Option
from westmarch.kernel.scripts import question
from westmarch.locale import Text


@event("bag-end", Text("Gandalf", "Gandalf"), en="Everyone gets 6 Hobbit cards.", fr="Chacun reçoit 6 cartes Hobbit.")
def gandalf(g: Play) -> None:
    each_draws(g, 6)


@event(
    "bag-end",
    Text("Preparations", "Préparatifs"),
    en="The bearer may roll, to share out 4 more cards.",
    fr="Le porteur peut lancer le dé, pour répartir 4 cartes de plus.",
)
def preparations(g: Play) -> None:
    bearer = ring_bearer(g)
    if _ask_to_prepare(g) != PASS:
        roll(g, bearer)
        for _ in reveal(g, 4):
            share = _ask_who_gets(g)
            assert isinstance(share.detail, int)
            hand_out(g, share.card, share.detail)


@question("prepare")
def _ask_to_prepare(s: State) -> Decision:
    return decide(s, s.bearer, "knizia-ask-prepare", {}, [Option("roll"), PASS])


@question("who-gets")
def _ask_who_gets(s: State) -> Decision:
    card = s.revealed[0]
    options = [Option("give", card, seat) for seat in living(s)]
    return decide(s, s.bearer, "knizia-ask-who-gets", {"card": s.codes[card]}, options)


@event(
    "bag-end",
    Text("Nazgûl Appears", "Apparition du Nazgûl"),
    en="One hobbit pays 2 Hiding, or Sauron advances 1.",
    fr="Un hobbit paie 2 Se cacher, sinon Sauron avance de 1.",
)
def nazgul_appears(g: Play) -> None:
    if not someone_pays(g, Cost(symbols=("hiding", "hiding"))):
        advance_sauron(g, 1)


@event(
    "rivendell",
    Text("Elrond", "Elrond"),
    en="Rivendell's cards are dealt.",
    fr="Les cartes de Fondcombe sont distribuées.",
)
def elrond(g: Play) -> None:
    deal_features(g)


@event(
    "rivendell",
    Text("Council", "Le Conseil"),
    en="In turn, everyone passes a card to the left.",
    fr="Tour à tour, chacun passe une carte à sa gauche.",
)
def council(g: Play) -> None:
    seats = each_player(g)
    for giver, taker in zip(seats, seats[1:] + seats[:1], strict=True):
        pass_card(g, giver, _ask_card_to_pass(g, giver, taker).card, taker)


@question("card-to-pass")
def _ask_card_to_pass(s: State, giver: int, taker: int) -> Decision:
    options = [Option("give", card, taker) for card in s.hobbits[giver].hand]
    return decide(s, giver, "knizia-ask-council", {"other_seat": taker}, options)


@event(
    "rivendell",
    Text("Fellowship", "La Fraternité"),
    en="Everyone pays 1 Friendship, or rolls.",
    fr="Chacun paie 1 Amitié, sinon lance le dé.",
)
def fellowship(g: Play) -> None:
    each_pays_or_rolls(g, Cost(symbols=("friendship",)))


@event(
    "lothlorien",
    Text("Galadriel", "Galadriel"),
    en="Lothlórien's cards are dealt.",
    fr="Les cartes de la Lothlórien sont distribuées.",
)
def galadriel(g: Play) -> None:
    deal_features(g)


@event(
    "lothlorien",
    Text("Recovery", "Repos"),
    en="Everyone may pay 2 shields, to draw 2 cards or step back 1.",
    fr="Chacun peut payer 2 boucliers, pour piocher 2 cartes ou reculer de 1.",
)
def recovery(g: Play) -> None:
    each_may_rest(g, 2)


@event(
    "lothlorien",
    Text("Test of Galadriel", "Le Test de Galadriel"),
    en="Everyone pays 1 Wild, or rolls.",
    fr="Chacun paie 1 Joker, sinon lance le dé.",
)
def galadriels_test(g: Play) -> None:
    each_pays_or_rolls(g, Cost(symbols=("wild",)))
