"""What the resource events of both sides share."""

from msgspec.structs import replace

from westmarch.games.meccg.rules import force, stats
from westmarch.games.meccg.rules.checks import is_contested
from westmarch.games.meccg.rules.faces import FACES, MODIFIERS, Change, Condition, Face, changing, face_of
from westmarch.games.meccg.rules.foes import strike_count
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.rules.places import discard_from_play
from westmarch.games.meccg.rules.sites import is_lair
from westmarch.games.meccg.state import State, Use
from westmarch.games.meccg.vocabulary.conditions import all_of, attack
from westmarch.games.meccg.vocabulary.effects import cause
from westmarch.games.meccg.vocabulary.modifiers import alter, boost
from westmarch.games.meccg.vocabulary.paragraphs import Paragraph, event, passive, static
from westmarch.games.meccg.vocabulary.predicates import its_bearer, itself, many_strikes, the_attack
from westmarch.kernel.records import NOTHING


def own_side(s: State, use: Use, card: int) -> bool:
    """A resource touches none of the other side's sites and resources."""
    return face_of(s, card).is_minion == FACES[force.part_of(use).code].is_minion


def plain_ruin(site: Face, now: str) -> bool:
    return now == "ruins-and-lairs" and not is_lair(site) and not site.site.under_deeps


def wooing_a_faction(s: State, use: Use) -> bool:
    return bool(s.checks) and s.checks[-1].target != NOTHING and face_of(s, s.checks[-1].target).kind == "faction"


def being_tempted(s: State, use: Use) -> bool:
    """An influence attempt on the other player's card waits for its roll."""
    check = s.checks[-1] if s.checks else None
    return check is not None and check.kind == "influence" and is_contested(s, check) and not check.cancelled


def at_the_limit(s: State, declared: Use) -> bool:
    """For `retort`: a lower hazard limit would undo the declaration."""
    return s.phase == "movement" and s.chain[-1].tally >= stats.hazard_limit(s, s.companies[s.company])


@changing
def cancel_the_attempt(s: State, use: Use) -> None:
    s.checks = (*s.checks[:-1], replace(s.checks[-1], cancelled=True))
    log(s, "cancels", cause(use), card="rule:influence")


def halves_the_strikes(weather: Condition, *, en: str, fr: str) -> Paragraph:
    """The loss is fixed as it resolves, so that strikes which are added later count in full."""

    def halve(s: State, use: Use) -> None:
        assert s.attack is not None
        force.bestow(s, replace(use, choice=str(strike_count(s, s.attack.foe) // 2)), "attack")

    return event(
        "attack",
        when=all_of(attack(many_strikes), weather),
        weather=True,
        gives=(boost("strikes", lambda s, use, foe: -int(use.choice), the_attack),),
        do=changing(halve),
        en=en,
        fr=fr,
    )


def dispelling(*, hazards: bool) -> Change:
    """For `arrives`: the end of the hazard environments, or of the resource ones."""

    def is_opposed(face: Face) -> bool:
        return "Environment" in face.facts.keywords and face.is_hazard == hazards

    def arrives(s: State, use: Use) -> None:
        for other in [piece.id for piece in s.pieces.values() if is_opposed(FACES[piece.code])]:
            if other in s.pieces:
                discard_from_play(s, other, s.codes[use.card])
        force.dispel(s, lambda effect: is_opposed(FACES[force.part_of(effect.use).code]))

    return arrives


def gives_mode(mode: str, *, en: str, fr: str) -> Paragraph:
    """To the Ringwraith who has the card. Any other card that gave him one is discarded."""

    def oust(s: State, use: Use) -> None:
        wraith = s.pieces[use.card].host
        for other in s.in_force["mode"]:
            if (
                other.card != use.card
                and other.card in s.pieces
                and MODIFIERS[other.ability].apply(s, other, wraith, "")
            ):
                discard_from_play(s, other.card, cause(use))

    return static(
        alter("mode", lambda s, use, wraith, now: mode, its_bearer),
        passive("manifests", itself, at_once=oust),
        en=en,
        fr=fr,
    )
