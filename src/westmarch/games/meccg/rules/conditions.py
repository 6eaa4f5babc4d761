"""Active conditions: what may be declared, and whether it still stands when it resolves."""

from msgspec.structs import replace

from westmarch.games.meccg.rules import force
from westmarch.games.meccg.rules.companies import company_of
from westmarch.games.meccg.rules.faces import ABILITIES, FACES, Ability, Face, face_of
from westmarch.games.meccg.rules.stats import hazard_limit
from westmarch.games.meccg.state import Link, State, Use
from westmarch.kernel.records import NOTHING


def declarations(s: State, ability: Ability, base: Use) -> list[Use]:
    """Every way to declare it that meets its public conditions."""
    if ability.when is not None and not ability.when(s, base):
        return []
    found = [base]
    if ability.actors is not None:
        pieces, taps = s.pieces, ability.taps_actor
        actors = [actor for actor in ability.actors(s, base) if not taps or pieces[actor].status == "untapped"]
        found = [replace(base, actor=actor) for actor in actors]
    if ability.targets is not None:
        found = [replace(use, target=target) for use in found for target in ability.targets(s, use)]
    if ability.choices is not None:
        found = [replace(use, choice=choice) for use in found for choice in ability.choices(s, use)]
    if ability.only_if is not None:
        found = [use for use in found if ability.only_if(s, use)]
    if ability.single:
        found = [use for use in found if not is_duplicate(s, ability, use)]
    return found


def still_stands(s: State, link: Link) -> bool:
    use = link.use
    ability = ABILITIES[use.ability]
    if link.cancelled or not _within_limit(s, link):
        return False
    if link.passive:
        source = ability.lasting or use.card in s.pieces
        return source and (ability.only_if is None or ability.only_if(s, use))
    if use.actor != NOTHING and use.actor not in s.pieces:
        return False
    if ability.discards_card:
        return True
    if ability.verb == "use" and not ability.lasting and use.card not in s.pieces:
        return False
    paid = [card for card, taps in ((use.actor, ability.taps_actor), (use.card, ability.taps_card)) if taps]
    return (
        all(s.pieces[card].status == "tapped" for card in paid)
        and (ability.when is None or ability.when(s, use))
        and (ability.actors is None or use.actor in ability.actors(s, use))
        and (ability.targets is None or use.target in ability.targets(s, use))
        and (ability.only_if is None or ability.only_if(s, use))
        and not (ability.single and is_duplicate(s, ability, use))
        and not (ability.sends_back and any(force.holds(s, "no-return", c) for c in ability.sends_back(s, use)))
    )


def is_taken(s: State, face: Face, but: int = NOTHING) -> bool:
    """Whether a unique card is in play, has been eliminated, or counts among someone's points."""
    if face.lair and any(lair == face.lair for lair, _ in s.slain):
        return True
    if not face.facts.unique:
        return False
    name, codes = face.name, s.codes
    for pile in (s.pieces, s.declared, *[p.removed + p.stored + p.kills for p in s.players]):
        for card in pile:
            if FACES[codes[card]].name == name and card != but and s.seen[card] == 3:
                return True
    return False


def is_duplicate(s: State, ability: Ability, use: Use) -> bool:
    """A copy that a declared effect is about to discard does not count."""
    name = FACES[ability.code].name
    doomed = [link.use.target for link in s.chain if ABILITIES[link.use.ability].discards_target and not link.cancelled]
    copies = [
        Use("", piece.id, piece.owner, piece.host, piece.host)
        for piece in s.pieces.values()
        if FACES[piece.code].name == name and piece.id not in doomed
    ]
    copies += [effect.use for effect in s.lasting if FACES[force.part_of(effect.use).code].name == name]
    for link in s.chain:
        if link.use.card in s.declared and link.use.card not in doomed and not link.cancelled:
            declared = ABILITIES[link.use.ability]
            copies += [link.use] if declared.code and FACES[declared.code].name == name else []
    return any(_in_same_scope(s, ability.single, use, copy) for copy in copies)


def hazard_cost(s: State, ability: Ability, use: Use) -> int:
    if ability.counts and ability.fights and force.holds(s, "free-hazard", (face_of(s, use.card), s.company)):
        return 0
    return ability.counts


def _within_limit(s: State, link: Link) -> bool:
    if not link.tally:
        return True
    company = s.companies[s.company]
    return link.tally <= hazard_limit(s, company) and not company.sent_back


def _in_same_scope(s: State, scope: str, use: Use, copy: Use) -> bool:
    if scope == "target":
        return use.target == copy.target
    if scope == "actor":
        return use.actor == copy.actor
    if scope == "company":
        return company_of(s, use.target) is company_of(s, copy.target)
    return scope == "game" or use.seat == copy.seat
