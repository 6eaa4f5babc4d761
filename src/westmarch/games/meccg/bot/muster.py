"""Which characters are worth bringing in, and whether there is influence to spare for them."""

from collections.abc import Sequence
from typing import Final

from westmarch.games.meccg.bot.situation import Situation, face, stats
from westmarch.games.meccg.bot.values import WIZARD, recruit_worth
from westmarch.games.meccg.rules.composition import races_agree
from westmarch.games.meccg.rules.faces import Face
from westmarch.games.meccg.view_types import MeccgCard

_A_RINGWRAITH: Final = 2.5
"""He leads no company, and draws all recruiting to his own site."""


def appeal(s: Situation, character: Face) -> float:
    """Mere numbers count for less once there are enough of them."""
    if character.name in s.taken:
        return 0.0
    if character.facts.avatar:
        return (_A_RINGWRAITH if character.is_ringwraith else WIZARD) if s.awaits_wizard else 0.0
    if len(s.characters) < s.style.enough_characters:
        return recruit_worth(character)
    return character.facts.marshalling_points or 0


def spare_influence(s: Situation) -> int:
    """The general influence that is left once all who can follow do so, the greatest minds first."""
    spare = s.me.free_influence - sum([stats(member).mind for member in s.characters if member.adrift])
    for company in s.mine:
        free = [member for member in company.characters if member.leader is None]
        room = {member.id: stats(member).free_influence for member in free if not member.adrift}
        leading = {member.leader for member in company.characters}
        for member in sorted(free, key=lambda member: -stats(member).mind):
            mind = stats(member).mind
            leaders = [leader for leader in room if leader != member.id and room[leader] >= mind]
            if leaders and member.id not in leading and not face(member).facts.avatar:
                leader = min(leaders, key=room.__getitem__)
                room[leader] -= mind
                room.pop(member.id, None)
                leading.add(leader)
                spare += mind
    return spare


def has_room_for(s: Situation, character: Face) -> bool:
    direct = [stats(member).free_influence for member in s.characters if member.leader is None]
    return (character.facts.mind or 0) <= max([spare_influence(s), *direct])


def can_travel_together(characters: Sequence[MeccgCard]) -> bool:
    leaders = sum([_leads(member) for member in characters])
    return leaders < 2 and races_agree({face(member).race for member in characters})


def _leads(character: MeccgCard) -> bool:
    return "Leader" in face(character).facts.keywords if character.stats is None else character.stats.is_leader
