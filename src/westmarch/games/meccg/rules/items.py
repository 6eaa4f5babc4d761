"""Items in play: handing them over, storing them, taking them up, and testing rings."""

from typing import Final

from msgspec.structs import replace

from westmarch.games.meccg.rules import force
from westmarch.games.meccg.rules.alignment import if_minions_play, is_foreign, is_usable
from westmarch.games.meccg.rules.asking import accepts, choose, decide_in_secret, rule_option
from westmarch.games.meccg.rules.chain import turn_order
from westmarch.games.meccg.rules.checks import corruption_check
from westmarch.games.meccg.rules.companies import are_together, bearer_of, companies_of, company_of
from westmarch.games.meccg.rules.conditions import is_duplicate, is_taken
from westmarch.games.meccg.rules.dice import roll
from westmarch.games.meccg.rules.drawing import look_through_deck, reshuffle
from westmarch.games.meccg.rules.faces import FACES, Ability, Face, Play, apply, face_of, owner_of
from westmarch.games.meccg.rules.foes import current_strike
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.rules.places import attach, discard, lift, put_into_play, rivals, wield
from westmarch.games.meccg.rules.ringwraiths import scrutiny
from westmarch.games.meccg.rules.sites import site_type
from westmarch.games.meccg.rules.timing import at_once, offered, rule_action
from westmarch.games.meccg.state import State, Use
from westmarch.kernel.records import NOTHING, PASS, Decision, Option
from westmarch.kernel.scripts import question, script, step
from westmarch.kernel.secrets import show_all

IN_A_DARKHAVEN: Final = -2
"""For the test of a ring that is stored there."""


def may_bear(s: State, face: Face, character: int, item: int = NOTHING) -> bool:
    """Some items cannot be duplicated on a character, or in a company. `item` is one that changes hands."""
    use = Use("", NOTHING, owner_of(s, character), character)
    return not any(play.single and is_duplicate(s, play, use, item) for play in face.plays)


@offered("organization")
def _transfers(s: State, seat: int) -> list[Option]:
    """Never to someone who has had the item this turn, or been offered it."""
    options = []
    companies = companies_of(s, seat)
    for company in companies:
        near = [m for other in companies if other is company or are_together(s, company, other) for m in other.members]
        for bearer in company.members:
            for card in s.pieces[bearer].attached:
                face = FACES[s.codes[card]]
                if face.is_item:
                    others = [other for other in near if other != bearer and _handled(card, other) not in s.notes]
                    others = [other for other in others if may_bear(s, face, other, card)]
                    options += [rule_option("transfer", card, actor=bearer, target=other) for other in others]
    return options


def _handled(item: int, character: int) -> str:
    return f"handled:{item}:{character}"


def _note_hands(s: State, use: Use) -> None:
    s.notes += (_handled(use.card, use.actor), _handled(use.card, use.target))


def _is_still_borne(s: State, use: Use) -> bool:
    return use.card in s.pieces and s.pieces[use.card].host == use.actor


def _can_change_hands(s: State, use: Use) -> bool:
    return _is_still_borne(s, use) and use.target in s.pieces


def _hand_over(s: State, use: Use) -> None:
    if _can_change_hands(s, use):
        log(s, "receives", character=s.codes[use.target], card=s.codes[use.card])
        attach(s, s.pieces[use.card], use.target)


def _transfer(g: Play, use: Use) -> None:
    if corruption_check(g, use.actor, 0, "rule:transfer"):
        apply(g, use, _hand_over)


rule_action("transfer", Ability(effect=_transfer, only_if=_can_change_hands, pay=_note_hands))


@offered("organization", "end-of-turn")
def _stores(s: State, seat: int) -> list[Option]:
    if s.phase != "organization" and not force.holds(s, "stores-late", seat):
        return []
    return [
        rule_option("store", card, actor=bearer)
        for company in companies_of(s, seat)
        for bearer in company.members
        for card in s.pieces[bearer].attached
        if _may_store(s, FACES[s.codes[card]], company.site)
    ]


def _is_its_shrine(s: State, face: Face, site: int) -> bool:
    """The text of an item of the other side does nothing."""
    if face.stored_at is None or is_foreign(s, face, owner_of(s, site)):
        return False
    return face.stored_at(face_of(s, site), site_type(s, site))


def _may_store(s: State, face: Face, site: int) -> bool:
    if not face_of(s, site).keeps_stores:
        return False
    return (face.storable and site_type(s, site) == "haven") or _is_its_shrine(s, face, site)


def _store(g: Play, use: Use) -> None:
    face = FACES[apply(g, use, lambda s, u: s.codes[u.card])]
    if face.is_item and not corruption_check(g, use.actor, 0, "rule:store"):
        return
    site = apply(g, use, _lay_up)
    if site != NOTHING and face.when_stored is not None:
        face.when_stored(g, replace(use, target=site))
    if site != NOTHING and face.rings:
        _test_in_store(g, use.card)


@script(
    "meccg.test-in-store", only_if=lambda s, ring: s.players[s.active].minion and ring in s.players[s.active].stored
)
def _test_in_store(g: Play, ring: int) -> None:
    test_ring(g, ring, IN_A_DARKHAVEN)


def _watched_rings(s: State) -> tuple[int, ...]:
    mine = [p.id for p in s.pieces.values() if p.owner == s.active] if s.players[s.active].minion else []
    return tuple([card for card in mine if face_of(s, card).rings and scrutiny(s, card)])


@if_minions_play
@script("meccg.test-watched-rings", only_if=lambda s: bool(_watched_rings(s)))
def test_watched_rings(g: Play) -> None:
    """As the end-of-turn phase begins: those in a Ringwraith's company, or at the Dark Tower."""
    while rings := g.step("meccg.watched-rings", _watched_rings, ()):
        test_ring(g, choose(g, turn_order(g)[0], "choose", "ruling:ring", rings, False).card, 0)


def _lay_up(s: State, use: Use) -> int:
    company = company_of(s, use.actor)
    if company is None or not _is_still_borne(s, use):
        return NOTHING
    log(s, "stores", character=s.codes[use.actor], card=s.codes[use.card], site=s.codes[company.site])
    player = s.players[use.seat]
    with_it = [card for card in s.pieces[use.card].attached if not face_of(s, card).is_hazard]
    with_it = [card for card in with_it if face_of(s, card).stored_along]
    for card in (*with_it, use.card):
        lift(s, card)
        player.stored += (card,)
    if _is_its_shrine(s, face_of(s, use.card), company.site):
        player.enshrined += (use.card,)
    force.announce(s, "stored", use.card)
    return company.site


rule_action("store", Ability(effect=_store, only_if=_is_still_borne))


@offered("any", "strike")
def _spares(s: State, seat: int) -> list[Option]:
    """An item that has been put aside is not taken up again before the next phase or attack."""
    idle = [piece for piece in s.pieces.values() if piece.idle and piece.owner == seat and is_usable(s, piece)]
    if idle and (strike := current_strike(s)) is not None:
        idle = [piece for piece in idle if piece.host in (strike.target, strike.striker)]
    return [rule_option("wield", p.id, actor=p.host) for p in idle if f"wielded:{p.id}" not in s.notes]


@at_once("wield")
def _take_up(s: State, use: Use) -> None:
    item = s.pieces[use.card]
    s.notes += tuple([f"wielded:{other.id}" for other in rivals(s, item) if not other.idle])
    wield(s, item)
    log(s, "wields", character=s.codes[use.actor], card=item.code)


@script("meccg.test-ring")
def test_ring(g: Play, ring: int, modifier: int) -> None:
    """A borne ring, or one that has just been stored. It is discarded whatever it proves to be."""
    special = _ask_ring(g, ring, _roll_for_ring(g, ring, modifier)).card
    # Only a minion ring seeks, so a game between Wizards records no such call, and its older saves resume.
    may_seek = special == NOTHING and any(player.minion for player in g.state.players)
    if not (may_seek and _seek_ring(g, ring)):
        _replace_ring(g, ring, special)


def identify_ring(g: Play, ring: int, keywords: tuple[str, ...]) -> None:
    """It is discarded, and a ring from hand with one of the keywords may take its place."""
    _replace_ring(g, ring, _ask_ring(g, ring, keywords).card)


@script("meccg.seek-ring", only_if=lambda s, ring: bool(face_of(s, ring).seeks))
def _seek_ring(g: Play, ring: int) -> bool:
    """Returns whether its player searched, which settles what becomes of the ring."""
    seat, code = g.step("meccg.seeker", lambda s, card: (owner_of(s, card), s.codes[card]), (ring,))
    if accepts(g, seat, code) == PASS:
        return False
    look_through_deck(g, seat)
    _replace_ring(g, ring, _ask_sought_ring(g, ring).card)
    reshuffle(g, seat)
    return True


@step("meccg.roll-for-ring")
def _roll_for_ring(s: State, ring: int, modifier: int) -> tuple[str, ...]:
    dice = roll(s, owner_of(s, ring))
    result = dice["total"] + force.fold(s, "ring-test", ring, modifier + scrutiny(s, ring))
    log(s, "ring-test", card=s.codes[ring], result=result, **dice)
    return tuple([keyword for keyword, lowest, highest in face_of(s, ring).rings if lowest <= result <= highest])


@question("meccg.which-ring")
def _ask_ring(s: State, ring: int, keywords: tuple[str, ...]) -> Decision:
    return _offer_rings(s, ring, keywords, s.players[owner_of(s, ring)].hand)


@question("meccg.which-sought-ring")
def _ask_sought_ring(s: State, ring: int) -> Decision:
    player = s.players[owner_of(s, ring)]
    return _offer_rings(s, ring, (face_of(s, ring).seeks,), player.deck + player.discard)


def _offer_rings(s: State, ring: int, keywords: tuple[str, ...], cards: tuple[int, ...]) -> Decision:
    seat, bearer = owner_of(s, ring), bearer_of(s, ring)
    faces = {card: face_of(s, card) for card in cards}
    options = [
        Option("choose", card)
        for card, face in faces.items()
        if face.is_item and set(face.facts.keywords) & set(keywords) and not is_taken(s, face)
        if face.facts.alignment == face_of(s, ring).facts.alignment
        if (face.storable if bearer == NOTHING else may_bear(s, face, bearer))
    ]
    return decide_in_secret(s, seat, "choose", [*options, PASS], card=s.codes[ring])


@step("meccg.replace-ring")
def _replace_ring(s: State, ring: int, special: int) -> None:
    player, bearer = s.players[owner_of(s, ring)], bearer_of(s, ring)
    log(s, "discarded", "ruling:ring", card=s.codes[ring])
    discard(s, ring)
    if special == NOTHING:
        return
    if bearer == NOTHING:
        lift(s, special)
        show_all(s, special)
        player.stored += (special,)
    else:
        put_into_play(s, special, bearer)
    log(s, "proves", card=s.codes[ring], target=s.codes[special])
