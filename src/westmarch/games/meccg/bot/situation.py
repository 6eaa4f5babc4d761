"""A view, indexed for the questions that the bot asks of it."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, cast

from westmarch.games.meccg.bot.calendar import turns_left
from westmarch.games.meccg.bot.hints import hint
from westmarch.games.meccg.bot.style import PLAIN, Style
from westmarch.games.meccg.rules.faces import FACES, Face
from westmarch.games.meccg.view_types import MeccgCard, MeccgCompany, MeccgSite, MeccgStats, MeccgTable
from westmarch.kernel.records import Option


class Aim(NamedTuple):
    """The `targets` of a declaration."""

    actor: int
    target: int
    choice: str
    via: int


def aim(option: Option) -> Aim:
    return Aim(*cast(tuple[int, int, str, int], option.targets))


def face(card: MeccgCard) -> Face:
    return FACES[card.code]


def stats(figure: MeccgCard) -> MeccgStats:
    assert figure.stats is not None
    return figure.stats


def figures(company: MeccgCompany) -> list[MeccgCard]:
    """Its characters, and the allies that can face a strike."""
    allies = [card for member in company.characters for card in member.attached if card.stats and card.stats.body.base]
    return [*company.characters, *allies]


def untapped(company: MeccgCompany) -> list[MeccgCard]:
    return [member for member in company.characters if member.status == "untapped"]


def borne(company: MeccgCompany) -> list[MeccgCard]:
    return [card for member in company.characters for card in member.attached]


def new_site(company: MeccgCompany) -> MeccgSite:
    return company.destination or company.site


def _with_attached(cards: tuple[MeccgCard, ...]) -> Iterator[MeccgCard]:
    for card in cards:
        yield card
        if card.attached:
            yield from _with_attached(card.attached)


class Situation:
    def __init__(self, table: MeccgTable, style: Style = PLAIN) -> None:
        self.table = table
        self.style = style
        self.takings: dict[tuple[int, ...], float] = {}
        """Those already worked out, by the company and its hands."""
        self.me = table.players[table.seat]
        self.rival = table.players[1 - table.seat]
        self.my_turn = table.active == table.seat
        self.companies = {company.id: company for company in table.companies}
        self.mine = [company for company in table.companies if company.seat == table.seat and company.characters]

    @property
    def company(self) -> MeccgCompany | None:
        """The one whose phase it is."""
        return None if self.table.company is None else self.companies.get(self.table.company)

    @cached_property
    def turns_left(self) -> float:
        return turns_left(self.table)

    @property
    def is_last_turn(self) -> bool:
        """Of the player whose turn it is."""
        return self.table.caller is not None or (self.style.endgame and self.turns_left < 1.2)

    @cached_property
    def in_play(self) -> list[MeccgCard]:
        cards = [card for player in self.table.players for card in (*player.factions, *player.events)]
        for company in self.table.companies:
            cards += _with_attached((*company.characters, *company.events, company.site.card))
            cards += _with_attached((company.destination.card,)) if company.destination else ()
        return cards

    @cached_property
    def cards(self) -> dict[int, MeccgCard]:
        """All that an option may name."""
        guards = [card for company in self.table.companies for card in company.on_guard]
        piles = (self.me.hand, self.me.sites, self.me.stored, self.table.offered, self.table.resolving, guards)
        return {card.id: card for pile in (*piles, self.in_play) for card in pile}

    @cached_property
    def bearers(self) -> dict[int, MeccgCard]:
        """For each character, and each card that lies with him: that character."""
        members = [member for company in self.table.companies for member in company.characters]
        return {card.id: member for member in members for card in _with_attached((member,))}

    @cached_property
    def homes(self) -> dict[int, MeccgCompany]:
        """For each character, and each card that lies with him: his company."""
        return {card.id: company for company in self.table.companies for card in _with_attached(company.characters)}

    @cached_property
    def taken(self) -> set[str]:
        """The titles of the unique cards that cannot be played again."""
        gone = [card for player in self.table.players for card in (*player.stored, *player.removed, *player.kills)]
        return {face(card).name for card in (*self.in_play, *gone) if face(card).facts.unique}

    @cached_property
    def factions(self) -> set[str]:
        """The titles of those in play."""
        return {face(card).name for card in self.in_play if face(card).kind == "faction"}

    @cached_property
    def characters(self) -> list[MeccgCard]:
        return [member for company in self.mine for member in company.characters]

    @cached_property
    def wizard(self) -> MeccgCard | None:
        return next((member for member in self.characters if face(member).facts.avatar), None)

    @property
    def awaits_wizard(self) -> bool:
        return self.wizard is None and not any(
            face(card).facts.avatar for card in (*self.me.removed, *self.rival.kills)
        )

    @cached_property
    def site_codes(self) -> tuple[str, ...]:
        """Of the sites in the location deck or in use."""
        in_use = [site.card for company in self.mine for site in (company.site, new_site(company))]
        return tuple(sorted({card.code for card in (*self.me.sites, *in_use)}))

    @cached_property
    def playable(self) -> list[tuple[MeccgCard, tuple[str, ...]]]:
        """The resources in hand that need a site, each with the sites that would do."""
        places = self.table.playable_at
        cards = [card for card in self.me.hand if places.get(card.id) and not face(card).is_character]
        return [(card, places[card.id]) for card in cards if face(card).name not in self.taken]

    @cached_property
    def advocates(self) -> list[tuple[str, int]]:
        """For each card in hand that helps an influence check: the skill that it needs, if any, and its bonus."""
        uses = [(face(card), hint(face(card)).uses.get("influence-check")) for card in self.me.hand]
        return [(card.plays[0].skill, int(use.amount)) for card, use in uses if use is not None]
