"""Active conditions: what may be declared, and whether it still stands when it resolves."""

from msgspec.structs import replace

from westmarch.games.meccg.rules import force
from westmarch.games.meccg.rules.companies import company_of
from westmarch.games.meccg.rules.editions import edition_of
from westmarch.games.meccg.rules.faces import ABILITIES, FACES, Ability, Face, face_of
from westmarch.games.meccg.rules.stats import hazard_limit
from westmarch.games.meccg.state import Link, Piece, State, Use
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
        return source and (ability.only_if is None or ability.only_if(s, use)) and not force.is_warded_off(s, use)
    if use.actor != NOTHING and use.actor not in s.pieces:
        return False
    if ability.taps_actor and s.pieces[use.actor].status != "tapped":
        return False
    if ability.discards_card:  # its selectors start from the card, which has gone
        return use.target == NOTHING or use.target in (*s.pieces, *s.companies, *s.declared)
    if ability.verb == "use" and not ability.lasting and (use.card not in s.pieces or _is_laid_aside(s, use)):
        return False
    return (
        (not ability.taps_card or s.pieces[use.card].status == "tapped")
        and (not ability.weather or use.via == NOTHING or use.via in s.pieces)
        and (ability.when is None or ability.when(s, use))
        and (ability.actors is None or use.actor in ability.actors(s, use))
        and (ability.targets is None or use.target in ability.targets(s, use))
        and (ability.only_if is None or ability.only_if(s, use))
        and not (ability.single and is_duplicate(s, ability, use))
        and not force.is_warded_off(s, use)
    )


def is_taken(s: State, face: Face, but: int = NOTHING) -> bool:
    """Whether a unique card is in play, has been eliminated, or counts among someone's points."""
    if face.lair and any(lair == face.lair for lair, _ in s.slain):
        return True
    if not face.facts.unique:
        return False
    identity, codes = face.identity, s.codes
    bound_for_guard = [link.use.card for link in s.chain if ABILITIES[link.use.ability].verb == "guard"]
    for pile in (s.pieces, s.declared, *[p.removed + p.stored + p.kills for p in s.players]):
        for card in pile:
            other = FACES[codes[card]]
            if other.identity == identity and card != but and card not in bound_for_guard:
                gives_way = other.yields and other.name != face.name and card in s.pieces
                if not gives_way and other.kind != "site":
                    return True
    return False


def is_duplicate(s: State, ability: Ability, use: Use, but: int = NOTHING) -> bool:
    """A copy that a declared effect is about to discard does not count."""
    name, doomed = FACES[ability.code].name, _doomed(s)
    copies = [_placing(piece) for piece in _copies(s, name) if piece.id not in doomed and piece.id != but]
    copies += [effect.use for effect in s.lasting if FACES[force.part_of(effect.use).code].name == name]
    for link in s.chain:
        if link.use.card in s.declared and link.use.card not in doomed and not link.cancelled:
            declared = ABILITIES[link.use.ability]
            copies += [link.use] if declared.code and FACES[declared.code].name == name else []
    return any(_in_same_scope(s, ability.single, use, copy) for copy in copies)


def surplus_copies(s: State, card: int) -> list[int]:
    """The duplicates that came into play because this card was to be discarded, once it is clear that it stays."""
    if card not in s.pieces or card in _doomed(s):
        return []
    face, first = face_of(s, card), s.pieces[card]
    scopes = [play.single for play in face.plays if play.single]
    later = [piece for piece in _copies(s, face.name) if piece.since > first.since]
    return [p.id for p in later if any(_in_same_scope(s, scope, _placing(first), _placing(p)) for scope in scopes)]


def hazard_cost(s: State, ability: Ability, use: Use) -> int:
    if ability.counts and ability.fights and force.holds(s, "free-hazard", (face_of(s, use.card), s.company)):
        return 0
    is_of_a_card_in_play = ability.verb == "use" and not ability.lasting
    return 0 if is_of_a_card_in_play and ability.counts_by_rule and edition_of(s).events_used_freely else ability.counts


def _is_laid_aside(s: State, use: Use) -> bool:
    return s.pieces[use.card].idle and not ABILITIES[use.ability].innate


def _doomed(s: State) -> list[int]:
    """The cards that the chain will discard or cancel, if nothing is added to it."""
    doomed: list[int] = []
    for link in reversed(s.chain):
        forestalled = link.cancelled or (link.use.card in doomed and link.use.card in s.declared)
        if ABILITIES[link.use.ability].discards_target and not forestalled:
            doomed.append(link.use.target)
    return doomed


def _copies(s: State, name: str) -> list[Piece]:
    return [piece for piece in s.pieces.values() if FACES[piece.code].name == name]


def _placing(piece: Piece) -> Use:
    """As though it were being played where it lies."""
    return Use("", piece.id, piece.owner, piece.host, piece.host)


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
        here, there = [one.actor if one.target == NOTHING else one.target for one in (use, copy)]
        return company_of(s, here) is company_of(s, there)
    return scope == "game" or use.seat == copy.seat
