"""Which cards and companies an ability means. A selector takes the state and the use, and lists ids."""

from collections.abc import Sequence

from westmarch.games.meccg.rules import companies as who
from westmarch.games.meccg.rules.faces import ABILITIES, FACES, Selector, Test, face_of, owner_of
from westmarch.games.meccg.rules.foes import as_faced_by, current_strike, is_clash, sides
from westmarch.games.meccg.state import Company, State, Use
from westmarch.kernel.records import NOTHING


def among(selector: Selector, *tests: Test) -> Selector:
    def select(s: State, use: Use) -> Sequence[int]:
        found = selector(s, use)
        for test in tests:
            found = [thing for thing in found if test(s, use, thing)]
        return found

    return select


def anyone(selector: Selector) -> Selector:
    """The first, where it makes no difference which. One that is already the actor remains so."""

    def select(s: State, use: Use) -> Sequence[int]:
        found = selector(s, use)
        return [use.actor] if use.actor in found else found[:1]

    return select


def both(first: Selector, second: Selector) -> Selector:
    return lambda s, use: [*first(s, use), *second(s, use)]


def this(s: State, use: Use) -> Sequence[int]:
    return [use.card] if use.card in s.pieces else []


def host(s: State, use: Use) -> Sequence[int]:
    """The card or the company that this card lies with."""
    return [s.pieces[use.card].host] if use.card in s.pieces else []


def bearer(s: State, use: Use) -> Sequence[int]:
    character = who.bearer_of(s, use.card)
    return [] if character == NOTHING else [character]


def actor(s: State, use: Use) -> Sequence[int]:
    return [use.actor] if use.actor in s.pieces else []


def target(s: State, use: Use) -> Sequence[int]:
    return [use.target] if use.target in s.pieces or use.target in s.companies else []


def granted_to(s: State, use: Use) -> Sequence[int]:
    """For an action that a lasting effect gives: what that effect was played on."""
    return [e.use.target for e in s.lasting if e.use.card == use.card and e.use.ability == use.ability]


def everything(s: State, use: Use) -> Sequence[int]:
    """In play."""
    return list(s.pieces)


def environments(s: State, use: Use) -> Sequence[int]:
    """In play or declared. Nearly every window asks for them, so this is written out."""
    codes = s.codes
    cards = [*s.pieces, *declared(s, use)] if s.chain else s.pieces
    return [card for card in cards if "Environment" in FACES[codes[card]].facts.keywords]


def declared(s: State, use: Use) -> Sequence[int]:
    """The other cards that have been played, and have yet to resolve."""
    played = [link.use for link in s.chain if not link.cancelled and ABILITIES[link.use.ability].verb == "play"]
    return [other.card for other in played if other.card != use.card]


def my_characters(s: State, use: Use) -> Sequence[int]:
    return who.characters_of(s, use.seat)


def my_figures(s: State, use: Use) -> Sequence[int]:
    """Characters and allies."""
    return [figure for company in who.companies_of(s, use.seat) for figure in who.figures(s, company)]


def my_wizard(s: State, use: Use) -> Sequence[int]:
    wizard = who.avatar_of(s, use.seat)
    return [] if wizard == NOTHING else [wizard]


def my_companies(s: State, use: Use) -> Sequence[int]:
    return [company.id for company in who.companies_of(s, use.seat) if company.members]


def _at_hand(s: State, use: Use) -> Company | None:
    """A hazard is never on either side of a fight between companies."""
    if s.attack is not None and is_clash(s) and (use.card == NOTHING or not face_of(s, use.card).is_hazard):
        return s.companies[sides(s, s.attack.foe, use.seat)[0]]
    return s.companies.get(s.company)


def the_company(s: State, use: Use) -> Sequence[int]:
    """The one whose phase it is or, while two companies fight, the seat's own."""
    company = _at_hand(s, use)
    return [company.id] if company is not None and company.members else []


def the_rivals(s: State, use: Use) -> Sequence[int]:
    """The opponent's company that the seat's own is fighting."""
    return [sides(s, s.attack.foe, use.seat)[1]] if s.attack is not None and is_clash(s) else []


def the_characters(s: State, use: Use) -> Sequence[int]:
    return () if (company := _at_hand(s, use)) is None else company.members


def the_figures(s: State, use: Use) -> Sequence[int]:
    return () if (company := _at_hand(s, use)) is None else who.figures(s, company)


def the_site(s: State, use: Use) -> Sequence[int]:
    """Where the company whose phase it is stays, or is moving to."""
    return [] if (company := _at_hand(s, use)) is None else [who.new_site(company)]


def struck(s: State, use: Use) -> Sequence[int]:
    """While two companies fight, the seat's own figure in the strike."""
    strike = current_strike(s)
    figure = NOTHING if strike is None else as_faced_by(s, strike, use.seat).target
    return [figure] if figure in s.pieces else []


def checked(s: State, use: Use) -> Sequence[int]:
    """The seat's own character who is about to make a check."""
    character = s.checks[-1].character if s.checks else NOTHING
    return [character] if character in s.pieces and owner_of(s, character) == use.seat else []


def company_of(selector: Selector) -> Selector:
    def select(s: State, use: Use) -> Sequence[int]:
        found = [who.company_of(s, thing) for thing in selector(s, use)]
        return list(dict.fromkeys([company.id for company in found if company is not None]))

    return select


def characters_with(selector: Selector) -> Selector:
    companies = company_of(selector)
    return lambda s, use: [member for number in companies(s, use) for member in s.companies[number].members]


def figures_with(selector: Selector) -> Selector:
    companies = company_of(selector)
    return lambda s, use: [figure for number in companies(s, use) for figure in who.figures(s, s.companies[number])]


def cards_with(selector: Selector) -> Selector:
    """All that lies with the company or with its characters."""
    companies = company_of(selector)
    return lambda s, use: [card for number in companies(s, use) for card in who.belongings(s, s.companies[number])]


def borne_by(selector: Selector) -> Selector:
    return lambda s, use: [card for character in selector(s, use) for card in s.pieces[character].attached]


def site_of(selector: Selector) -> Selector:
    """None while the company is on its way."""
    companies = company_of(selector)
    return lambda s, use: [site for n in companies(s, use) if (site := who.site_at(s.companies[n])) != NOTHING]
