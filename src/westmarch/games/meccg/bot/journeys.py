"""Where each company goes: the first step of the best tour of the sites where it has something to gain."""

from collections.abc import Sequence
from statistics import fmean
from typing import Final, NamedTuple

from westmarch.games.meccg.bot import fights, roads
from westmarch.games.meccg.bot.errands import Errand, errands, haul
from westmarch.games.meccg.bot.hints import hint
from westmarch.games.meccg.bot.muster import appeal, can_travel_together, has_room_for
from westmarch.games.meccg.bot.scouting import Ambushes, is_scouted
from westmarch.games.meccg.bot.situation import Situation, aim, borne, face, figures, new_site, stats, untapped
from westmarch.games.meccg.rules.companies import LARGEST_ABROAD
from westmarch.games.meccg.rules.faces import FACES, Face
from westmarch.games.meccg.view_types import MeccgCard, MeccgCompany
from westmarch.kernel.records import Decision, Option

_STOPS_AHEAD: Final = 2
_USUAL_CREATURES: Final = (fights.Threat(2, 10), fights.Threat(4, 9), fights.Threat(1, 12, chooses=True))
_CREATURES_HELD: Final = 0.6
"""The share of the creatures that a path invites which the opponent is expected to play."""
_HAVENS: Final = "havens"


Spent = frozenset[int | str]
"""The cards and the sites that a tour has used up."""


class _Stop(NamedTuple):
    errands: list[Errand]
    hands: int
    odds: float
    """That someone is still untapped once the site is entered."""
    toll: float
    """Of its automatic-attacks."""
    rest: float
    """Of healing, storing and recruiting there."""
    fresh: bool


class Planner:
    def __init__(self, s: Situation, company: MeccgCompany, others: list[MeccgCompany]) -> None:
        self.s, self.company = s, company
        self.defenders = figures(company)
        harms = [fights.forecast(self.defenders, fights.weighed(s, foe)).harm for foe in _USUAL_CREATURES]
        self.peril = s.style.peril * _CREATURES_HELD * fmean(harms)
        self.ambushes = Ambushes(s, company) if is_scouted(s) else None
        self.is_last_turn = s.is_last_turn
        self.others = others
        wounded = sum([member.status == "wounded" for member in company.characters])
        self.healing = s.style.healing * wounded * (1 + 2 * wounded / len(company.characters))
        self._visits: dict[tuple[str, Spent], tuple[float, Spent]] = {}
        self.claimed: Spent = frozenset(
            [errand.card for other in self.others if other.leaving for errand in self._claims(other)]
        )
        stops = {code: self._stop(code) for code in s.site_codes}
        self.stops = {code: stop for code, stop in stops.items() if stop.errands or stop.rest}

    def value(self, site: str) -> float:
        """Of ending this turn there."""
        value, spent = self.first_leg(site, self.claimed)
        return value if self.is_last_turn else value + self._reunion(site) + self.onward(site, spent, _STOPS_AHEAD)

    def best(self) -> float:
        return max([self.value(site) for site in self.within_reach()])

    def beside(self, other: "Planner") -> float:
        """What this company and another at the same site could gain between them."""
        best = -9.0
        legs = [(*self.first_leg(site, self.claimed), site) for site in self.within_reach()]
        for value, spent, site in sorted(legs, key=lambda leg: -leg[0])[:3]:
            theirs = [(*other.first_leg(there, spent), there) for there in other.within_reach() if there != site]
            if theirs:
                more, spent, there = max(theirs, key=lambda leg: leg[0])
                if not self.is_last_turn:
                    more += max(self.onward(site, spent, _STOPS_AHEAD), other.onward(there, spent, _STOPS_AHEAD))
                best = max(best, value + more)
        return best

    def within_reach(self) -> list[str]:
        turns = roads.turns_from(self.company.site.card.code, self.s.site_codes)
        return [site for site, count in turns.items() if not count or (count == 1 and site in self.stops)]

    def first_leg(self, site: str, spent: Spent) -> tuple[float, Spent]:
        origin = self.company.site.card.code
        gain, spent = self._visit(site, spent)
        value = gain - self._risk(origin, site)
        if site != origin and not self.is_last_turn:
            value += self.s.style.card_drawn * FACES[origin if FACES[site].is_haven else site].site.draw
        return value, spent

    def _risk(self, origin: str, site: str) -> float:
        usual = self.peril * roads.journey_danger(origin, site)
        if self.ambushes is None:
            return usual
        return 0.25 * usual + 0.75 * self.s.style.peril * self.ambushes.on_journey(origin, site)

    def _claims(self, other: MeccgCompany) -> list[Errand]:
        hands = untapped(other)
        return haul(errands(self.s, other, new_site(other).card.code, hands), len(hands), fresh=True)

    def _stop(self, code: str) -> _Stop:
        s, site = self.s, FACES[code]
        hands = [member for member in self.company.characters if member.status != "wounded"]
        found = errands(s, self.company, code, hands)
        threats = fights.site_threats(site, self.company) if found else []
        toll = s.style.toll * sum(
            [fights.forecast(self.defenders, fights.weighed(s, threat)).harm for threat in threats]
        )
        if threats and any(_cancels(face(card)) for card in s.me.hand):
            toll /= 2
        spare = len(untapped(self.company)) - sum([threat.strikes for threat in threats])
        odds = min(0.95, max(0.45, 0.65 + 0.1 * spare))
        fresh = not any(c.site.card.code == code and c.site.card.status != "untapped" for c in s.mine)
        return _Stop(found, len(hands), odds, toll, 0.0 if self.is_last_turn else self._rest(site), fresh)

    def _rest(self, site: Face) -> float:
        s, company = self.s, self.company
        value = sum([storing_gain(face(card), site) for card in borne(company)])
        if site.is_haven:
            value += self.healing
        if s.wizard is None or s.wizard in company.characters or _is_his_court(s, s.wizard, site):
            comers = [face(c) for c in s.me.hand if face(c).is_character and site.code in s.table.playable_at[c.id]]
            appeals = [min(3.0, appeal(s, card)) for card in comers if has_room_for(s, card)]
            value += s.style.recruiting * max(appeals, default=0) * (1.2 if len(appeals) > 1 else 0.9)
        return value

    def _visit(self, site: str, spent: Spent) -> tuple[float, Spent]:
        """The gain, and all that is then used up."""
        found = self._visits.get((site, spent))
        if found is None:
            found = self._visits[site, spent] = self._work_out(site, spent)
        return found

    def _work_out(self, site: str, spent: Spent) -> tuple[float, Spent]:
        stop, place = self.stops.get(site), _HAVENS if FACES[site].is_haven else site
        if stop is None or place in spent:
            return 0.0, spent
        done = haul([errand for errand in stop.errands if errand.card not in spent], stop.hands, fresh=stop.fresh)
        gain = stop.odds * sum([errand.value for errand in done]) - stop.toll
        if gain <= 0:
            return stop.rest, spent | {place}
        return gain + stop.rest, spent | {place, *[errand.card for errand in done]}

    def onward(self, site: str, spent: Spent, stops: int) -> float:
        best, turns = 0.0, roads.turns_from(site, self.s.site_codes)
        for there in self.stops:
            gain, then = self._visit(there, spent)
            if gain > 0 and there in turns:
                gain -= self._risk(site, there) if turns[there] < 2 else self.peril * turns[there]
                gain += self.onward(there, then, stops - 1) if stops > 1 else 0
                best = max(best, gain * self.s.style.patience ** max(1, turns[there]))
        return best

    def _reunion(self, site: str) -> float:
        """A small company is drawn towards a larger one that has room for it."""
        size, turns = self.company.size, roads.turns_from(site, self.s.site_codes)
        hosts = [other for other in self.others if size <= other.size <= LARGEST_ABROAD - size]
        hosts = [host for host in hosts if can_travel_together([*self.company.characters, *host.characters])]
        nearest = min([turns.get(new_site(host).card.code, roads.FAR) for host in hosts], default=roads.FAR)
        return max(0, 4 - size) * self.s.style.reunion * 0.4**nearest


def _is_his_court(s: Situation, avatar: MeccgCard, site: Face) -> bool:
    """A Ringwraith travels apart, so the others come to him for recruits."""
    return face(avatar).is_ringwraith and new_site(s.homes[avatar.id]).card.code == site.code


def _cancels(card: Face) -> bool:
    return any("cancel" in play.timings for play in card.plays)


def storing_gain(card: Face, site: Face) -> float:
    """For a card that has a place of its own to be stored: its further points, or its bearer's freedom."""
    if card.stored_at is None or not card.stored_at(site, site.site.type):
        return 0.0
    points = card.facts.marshalling_points or 0
    return (card.stored_points or points) - points + (0.0 if card.is_item else 1.0)


def worths(s: Situation, options: Sequence[Option], company: MeccgCompany) -> dict[Option, float]:
    """Of each of its moves: how much better it is than staying."""
    planner = Planner(s, company, [other for other in s.mine if other is not company])
    staying = planner.value(company.site.card.code)
    moves = [option for option in options if option.verb == "move" and aim(option).target == company.id]
    return {move: planner.value(s.cards[move.card].code) - staying for move in moves}


def _best_move(s: Situation, moves: Sequence[Option], company: MeccgCompany) -> tuple[Option, float]:
    return max(worths(s, moves, company).items(), key=lambda pair: pair[1])


def _keeps_court(company: MeccgCompany) -> bool:
    """A Ringwraith who cannot ride out is of most use where he is."""
    is_wraith = face(company.characters[0]).is_ringwraith and not any(
        stats(member).mode for member in company.characters
    )
    return is_wraith and face(company.site.card).is_haven


def next_move(s: Situation, moves: Sequence[Option]) -> Option | None:
    """The largest company has the first pick of the cards in hand."""
    movers = {aim(move).target for move in moves}
    for company in sorted(s.mine, key=lambda company: -company.size):
        if company.id in movers and not _keeps_court(company):
            move, advantage = _best_move(s, moves, company)
            if advantage > 0:
                return move
    return None


def forced_move(s: Situation, decision: Decision) -> Option:
    return _best_move(s, decision.options, s.companies[aim(decision.options[0]).target])[0]


def route(s: Situation, decision: Decision) -> Option:
    hunted = {region for player in s.table.players for card in player.events for region in hint(face(card)).regions}
    company = s.company
    ambushes = Ambushes(s, company) if company is not None and is_scouted(s) else None

    def danger(place: int) -> float:
        path = s.table.routes[place]
        usual = roads.path_danger([step.type for step in path], s.me.minion)
        if company is not None and ambushes is not None:
            known = ambushes.on_path([(step.key, step.type) for step in path], new_site(company).card.code)
            usual = 0.1 * usual + known
        return usual + 3 * any(step.region in hunted for step in path)

    return decision.options[min(s.table.routes, key=danger)]
