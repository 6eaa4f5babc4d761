"""What must hold of any state: checked on one that comes from a save, and restored on one that is resampled."""

from collections import Counter

from westmarch.games.meccg import catalogue
from westmarch.games.meccg.decks.sections import default_sites
from westmarch.games.meccg.rules.faces import ABILITIES, FACES, MODIFIERS, owner_of
from westmarch.games.meccg.rules.ringwraiths import may_travel
from westmarch.games.meccg.secrecy import origins
from westmarch.games.meccg.state import Attack, State
from westmarch.kernel.randomness import below
from westmarch.kernel.records import NOBODY, NOTHING
from westmarch.kernel.rules import require
from westmarch.kernel.secrets import knows


def check(s: State) -> None:
    """Raise ValueError, naming the first fault."""
    cards, pieces, companies = range(len(s.codes)), s.pieces, s.companies
    require(s.seats == len(s.players) == 2 and s.active in (0, 1) and s.caller in (NOBODY, 0, 1), "its seats")
    require(all(player.deck_id in ("", *catalogue.challenge_decks()) for player in s.players), "its decks")
    require(all(code in FACES for code in s.codes), "its cards")
    require(all(0 <= pool < 4 for pool in s.pools), "who owns its cards")
    require(Counter(whereabouts(s)) == Counter(cards), "where its cards lie")
    require(
        all((card, s.codes[card], s.pools[card] >> 1) == (p.id, p.code, p.owner) for card, p in pieces.items()),
        "the cards on its table",
    )
    hung = sorted(
        (holder.id, card) for group in (pieces, companies) for holder in group.values() for card in holder.attached
    )
    require(hung == sorted((p.host, p.id) for p in pieces.values() if p.host != NOTHING), "its attachments")
    require(all(_rests_on_something(s, card) for card in pieces), "its attachments")
    enlisted = sorted((company.id, member) for company in companies.values() for member in company.members)
    require(enlisted == sorted((p.company, p.id) for p in pieces.values() if p.company != NOTHING), "its companies")
    require(
        all(p.leader == NOTHING or p.leader in companies[p.company].members for p in pieces.values()), "its followers"
    )
    for number, company in companies.items():
        sites = [site for site in (company.site, company.destination) if site != NOTHING]
        require(number == company.id < s.next_company and company.seat in (0, 1), "its companies")
        require(company.site in pieces and all(FACES[s.codes[site]].facts.site for site in sites), "their sites")
    require(s.company == NOTHING or s.company in companies, "whose phase it is")
    uses = [*[link.use for link in s.chain], *s.pending, *[effect.use for effect in s.lasting]]
    require(
        all((use.ability in ABILITIES or use.ability in MODIFIERS) and use.seat in (0, 1) for use in uses),
        "its effects",
    )
    require(
        s.attack is None or (s.attack.foe.company in companies and s.attack.current < len(s.attack.strikes)),
        "its attack",
    )
    require(s.attack is None or _has_two_sides(s, s.attack), "its attack")
    require(all(check.character in cards for check in s.checks), "its checks")


def whereabouts(s: State) -> list[int]:
    """Every card, once for each place that it is in."""
    face_down = {company.destination for company in s.companies.values()} - {NOTHING, *s.pieces}
    piles = [tuple(s.pieces), s.declared, tuple(face_down), *[company.on_guard for company in s.companies.values()]]
    for p in s.players:
        piles += [p.deck, p.hand, p.discard, p.sideboard, p.sites, p.used_sites, p.pool, p.kills, p.stored, p.removed]
    return [card for pile in piles for card in pile]


def make_destinations_legal(s: State, seat: int) -> None:
    """A face-down site is one that every company bound for it could reach."""
    hidden = [c for c in s.companies.values() if c.destination != NOTHING and not knows(s, seat, c.destination)]
    left = origins(s)
    for site in dict.fromkeys([company.destination for company in hidden]):
        bound = [company for company in hidden if company.destination == site]
        spare = [card for card in (site, *s.players[1 - seat].sites) if not knows(s, seat, card) and card not in left]
        legal = [card for card in spare if all(may_travel(s, company, s.codes[card]) for company in bound)]
        if legal and site not in legal:
            other = legal[below(s, len(legal))]
            s.codes[site], s.codes[other] = s.codes[other], s.codes[site]
        elif not legal and not s.players[1 - seat].deck_id:
            # The sites supposed of an unpublished list may all be too far.
            anywhere = default_sites(FACES.__contains__, s.players[1 - seat].minion)
            if near := [code for code in anywhere if all(may_travel(s, company, code) for company in bound)]:
                s.codes[site] = near[below(s, len(near))]


def _has_two_sides(s: State, attack: Attack) -> bool:
    """Only a company's attack has strikers, and it is made by the company whose phase it is on the opponent's."""
    foe, strikers = attack.foe, [strike.striker for strike in attack.strikes]
    if foe.kind != "company":
        return foe.rivals == NOTHING and all(striker == NOTHING for striker in strikers)
    is_opposed = foe.rivals == s.company != NOTHING and s.companies[foe.company].seat != s.active
    return is_opposed and all(0 <= striker < len(s.codes) and owner_of(s, striker) == s.active for striker in strikers)


def _rests_on_something(s: State, card: int) -> bool:
    for _ in s.pieces:
        card = s.pieces[card].host
        if card not in s.pieces:
            return True
    return False
