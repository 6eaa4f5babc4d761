"""Hazard creatures: where they may be keyed, their attacks, and what becomes of them."""

from msgspec.structs import replace

from westmarch.games.meccg.catalogue.places import Keying
from westmarch.games.meccg.rules import force
from westmarch.games.meccg.rules.combat import fight, isolate
from westmarch.games.meccg.rules.companies import is_moving, new_site
from westmarch.games.meccg.rules.editions import edition_of
from westmarch.games.meccg.rules.faces import ABILITIES, FACES, Face, Play, face_of, owner_of
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.rules.places import discard, lift, put_into_play
from westmarch.games.meccg.rules.sites import site_type, terrain
from westmarch.games.meccg.rules.trophies import offer_trophy
from westmarch.games.meccg.state import Company, Foe, State, Strike, Use
from westmarch.games.meccg.terms import THIS_SITE
from westmarch.kernel.records import NOTHING
from westmarch.kernel.scripts import script, step

_SITE_KEYS = frozenset({THIS_SITE, "haven", "free-hold", "border-hold", "ruins-and-lairs", "shadow-hold", "dark-hold"})


def is_site_key(key: str) -> bool:
    return key in _SITE_KEYS


def printed_keys(s: State, face: Face, company: Company) -> list[str]:
    """What its symbols and its text allow. The path counts only while the company moves."""
    keying = face.facts.keying or Keying()
    types = terrain(s, company.path) if is_moving(company) else []
    keys: list[str] = [kind for kind, count in keying.region_types if types.count(kind) >= count]
    if keying.site_types and (kind := site_type(s, new_site(company), "hazards")) in keying.site_types:
        keys.append(kind)
    return keys if face.more_keys is None else [*keys, *face.more_keys(s, company)]


def keys_for(s: State, use: Use) -> list[str]:
    face, company = FACES[ABILITIES[use.ability].code], s.companies[use.target]
    return force.fold(s, "creature-keys", (face, company), printed_keys(s, face, company))


def ambush(g: Play, use: Use) -> None:
    """One that is revealed on guard waits for the automatic-attacks."""
    if not _lurks(g, use):
        attack_with(g, use)


@script("meccg.creature")
def attack_with(g: Play, use: Use) -> None:
    face = FACES[ABILITIES[use.ability].code]
    assert face.foe is not None
    defeated, victim = True, NOTHING
    faced: tuple[Strike, ...] = ()
    for foe in isolate(g, (replace(face.foe, card=use.card),) * face.attacks):
        key = _key_now(g, use)
        outcome, strikes = fight(g, replace(foe, key=key, victim=victim)) if key else ("cancelled", ())
        defeated &= outcome == "defeated"
        faced += strikes
        if foe.lone and strikes:
            victim = strikes[0].target
    dispose(g, use.card, defeated)
    if defeated:
        offer_trophy(g, use.card, faced)


def attack_as_automatic(g: Play, card: int, place: Foe) -> None:
    """For a site that lets the opponent supply its attack."""
    foe = _supply(g, card)
    fight(g, replace(foe, card=card, kind="automatic", site=place.site, tag=place.tag, isolated=place.isolated))
    dispose(g, card, False)


def may_be_supplied(face: Face, wanted: Keying) -> bool:
    keying = face.facts.keying
    if face.kind != "creature" or keying is None:
        return False
    return bool({*keying.region_types, *keying.site_types} & {*wanted.region_types, *wanted.site_types})


def _is_at_large(s: State, card: int) -> bool:
    """In play, and not made an ally."""
    return card in s.pieces and not ((host := s.pieces[card].host) in s.pieces and face_of(s, host).kind == "ally")


@step("meccg.lurks")
def _lurks(s: State, use: Use) -> bool:
    put_into_play(s, use.card)
    if s.phase == "site":
        s.companies[s.company].lurking += (use,)
    return s.phase == "site"


@step("meccg.key-now")
def _key_now(s: State, use: Use) -> str:
    """The key declared or, if that has gone and the rules allow, any other. A creature out of play has none."""
    keys = keys_for(s, use) if _is_at_large(s, use.card) else []
    if use.choice in keys:
        return use.choice
    return keys[0] if keys and not (use.choice and edition_of(s).key_binds) else ""


@step("meccg.supply")
def _supply(s: State, card: int) -> Foe:
    put_into_play(s, card)
    log(s, "plays", seat=1 - s.active, card=s.codes[card])
    foe = face_of(s, card).foe
    assert foe is not None
    return foe


def _only_detained(s: State) -> bool:
    """Of the attack that has just been faced."""
    return any(foe.detainment for foe in s.companies[s.company].faced[-1:])


@step("meccg.dispose")
def dispose(s: State, card: int, defeated: bool) -> None:
    """A defeated hazard becomes its victim's points, unless it is his own. Minions take those that are starred."""
    if not _is_at_large(s, card):
        return
    face = face_of(s, card)
    if not defeated or _only_detained(s):
        discard(s, card)
        return
    lift(s, card)
    if face.lair:
        s.slain += ((face.lair, s.turn),)
        for other in [other for other in s.pieces if face_of(s, other).lair == face.lair]:
            lift(s, other)
            s.players[owner_of(s, other)].removed += (other,)
    is_starred = dict(face.facts.printed).get("marshalling_points", "").endswith("*")
    if owner_of(s, card) == s.active or is_starred != s.players[s.active].minion:
        s.players[owner_of(s, card)].removed += (card,)
    else:
        s.players[s.active].kills += (card,)
        log(s, "kill", seat=s.active, card=face.code, amount=face.facts.marshalling_points or 0)
