"""The site phase of each company."""

from westmarch.games.meccg.catalogue.places import CreatureFromHand
from westmarch.games.meccg.rules import force
from westmarch.games.meccg.rules.alignment import answers_to
from westmarch.games.meccg.rules.asking import choose, decide_in_secret, rule_option
from westmarch.games.meccg.rules.chain import act, poll_guards, reveal, settle, turn_order, window, window_prompt
from westmarch.games.meccg.rules.clashes import offer_clash
from westmarch.games.meccg.rules.combat import fight, isolate
from westmarch.games.meccg.rules.conditions import is_taken
from westmarch.games.meccg.rules.creatures import attack_as_automatic, attack_with, may_be_supplied
from westmarch.games.meccg.rules.faces import Play, face_of
from westmarch.games.meccg.rules.log import log, name_of
from westmarch.games.meccg.rules.movement import next_company
from westmarch.games.meccg.rules.offers import offers
from westmarch.games.meccg.rules.places import disband, recall_guards
from westmarch.games.meccg.rules.sites import automatic_attacks
from westmarch.games.meccg.state import Foe, State, Use
from westmarch.kernel.records import NOTHING, PASS, Decision, Option
from westmarch.kernel.scripts import question, script, step


@script("meccg.visit-sites")
def visit_sites(g: Play) -> None:
    while (company := next_company(g)) != NOTHING:
        _visit(g, company)
    _recall_guards(g)


@script("meccg.visit")
def _visit(g: Play, company: int) -> None:
    seat, opponent = turn_order(g)
    if _approach(g, company):
        settle(g, "reflex", 0)
    while (choice := _ask_gate(g)).verb not in ("enter", "pass"):
        act(g, "gate", seat, choice)
    if choice != PASS:
        if _knock(g):
            while (revealed := poll_guards(g, (opponent,), "guard-entry")) is not None:
                reveal(g, opponent, revealed[1])
            _face_automatic_attacks(g)
            while lurking := _lurking(g):
                card = choose(g, seat, "strike-first", "", tuple([use.card for use in lurking]), False).card
                attack_with(g, _spring(g, card))
        if _enter(g):
            window(g, "site")
            offer_clash(g)
    _depart(g)


@script("meccg.automatic-attacks")
def _face_automatic_attacks(g: Play) -> None:
    """The list is read again after each, as one may have taken a later one with it."""
    faced: tuple[str, ...] = ()
    attacks = isolate(g, _unfaced(g, faced))
    while attacks:
        foe = attacks[0]
        if foe.race:
            fight(g, foe)
        elif (card := _ask_supply(g).card) != NOTHING:
            attack_as_automatic(g, card, foe)
        faced += (foe.tag,)
        attacks = () if foe.isolated else _unfaced(g, faced)


@step("meccg.approach")
def _approach(s: State, company: int) -> bool:
    """Returns whether anything waits to be settled. Older saves record no call to settle, and so still resume."""
    s.company, s.companies[company].done = company, True
    force.announce(s, "site-phase-begins", company)
    return bool(s.pending)


@question("meccg.gate")
def _ask_gate(s: State) -> Decision:
    if s.companies[s.company].grounded:
        return Decision(s.active, window_prompt("gate", False), (PASS,))
    entering = [] if force.holds(s, "no-entry", s.company) else [rule_option("enter", s.company)]
    others = [option for option in offers(s, s.active, "gate", False) if option != PASS]
    return Decision(s.active, window_prompt("gate", False), (*entering, *others, PASS))


@step("meccg.knock")
def _knock(s: State) -> bool:
    """Returns whether the site has an automatic-attack."""
    site = s.companies[s.company].site
    log(s, "enters", character=name_of(s, s.company), site=s.codes[site])
    return bool(automatic_attacks(s, site))


@step("meccg.unfaced")
def _unfaced(s: State, faced: tuple[str, ...]) -> tuple[Foe, ...]:
    company = s.companies[s.company]
    attacks = automatic_attacks(s, company.site)
    last = max([place for place, foe in enumerate(attacks) if foe.tag in faced], default=-1)
    # One that passed the company by does not come back when its make-up changes.
    return tuple(
        [
            foe
            for place, foe in enumerate(attacks)
            if foe.tag not in faced and (foe.against == "all" or (place > last and answers_to(s, company, foe.against)))
        ]
    )


@question("meccg.supply-attack")
def _ask_supply(s: State) -> Decision:
    seat, site = 1 - s.active, face_of(s, s.companies[s.company].site)
    wanted = next(attack for attack in site.site.automatic_attacks if isinstance(attack, CreatureFromHand))
    faces = {card: face_of(s, card) for card in s.players[seat].hand}
    options = [
        Option("choose", card)
        for card, face in faces.items()
        if may_be_supplied(face, wanted.keying) and (wanted.unique_allowed or not face.facts.unique)
        if not is_taken(s, face)
    ]
    return decide_in_secret(s, seat, "choose", [*options, PASS], card=site.code)


@step("meccg.lurking")
def _lurking(s: State) -> tuple[Use, ...]:
    return s.companies[s.company].lurking


@step("meccg.spring")
def _spring(s: State, card: int) -> Use:
    company = s.companies[s.company]
    sprung = next(use for use in company.lurking if use.card == card)
    company.lurking = tuple([use for use in company.lurking if use is not sprung])
    return sprung


@step("meccg.enter")
def _enter(s: State) -> bool:
    company = s.companies[s.company]
    company.entered = bool(company.members)
    return company.entered


@step("meccg.depart")
def _depart(s: State) -> None:
    company, s.company = s.companies[s.company], NOTHING
    company.extra_item = False
    if not company.members:
        disband(s, company)


@step("meccg.recall-guards")
def _recall_guards(s: State) -> None:
    for company in s.companies.values():
        recall_guards(s, company)
