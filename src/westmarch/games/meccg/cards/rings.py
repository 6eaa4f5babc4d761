"""Gold rings, what they prove to be, and the destruction of the One."""

from westmarch.games.meccg.rules.checks import corruption_check
from westmarch.games.meccg.rules.companies import bearer_of
from westmarch.games.meccg.rules.faces import Play, apply, face_of
from westmarch.games.meccg.state import State, Use
from westmarch.games.meccg.vocabulary import (
    AFTER_GEAR,
    action,
    alter,
    among,
    at,
    bearer,
    boost,
    called,
    cancel_the_strike,
    card,
    cards_with,
    cause,
    characters_with,
    destroy_the_ring,
    event,
    everything,
    facing,
    fact,
    foes,
    found_by_test,
    given,
    gold_ring,
    is_,
    its_bearer,
    mine,
    named,
    not_,
    one_at_a_time,
    race,
    some,
    static,
    strike_cancellable,
    struck,
    the_company,
    this,
    unless,
)


def _is_a_born_scout(s: State, use: Use, character: int) -> bool:
    return "scout" in face_of(s, character).facts.skills


card("Beautiful Gold Ring", gold_ring("The One Ring", 12, dwarven=10, magic=7))
card("Precious Gold Ring", gold_ring("The One Ring", 10, dwarven=8, magic=5))
card(
    "Lesser Ring",
    found_by_test(),
    static(boost("direct-influence", 2, its_bearer), en="+2 direct influence.", fr="+2 en influence directe."),
)
card(
    "Magic Ring of Stealth",
    found_by_test(),
    static(
        alter("skills", lambda s, use, figure, skills: skills if "scout" in skills else (*skills, "scout"), its_bearer),
        en="Its bearer is a scout.",
        fr="Son porteur est un éclaireur.",
    ),
    action(
        "strike",
        when=strike_cancellable,
        taps_card=True,
        do=cancel_the_strike,
        actors=among(bearer, is_(struck), _is_a_born_scout),
        en="If he is a scout without it, he may tap it to cancel a strike on him.",
        fr="S’il est éclaireur sans lui, il peut l’engager pour annuler un coup qui le vise.",
    ),
    one_at_a_time("actor"),
)


def _twice_his_prowess(s: State, use: Use, character: int) -> int:
    return 2 * (face_of(s, character).facts.prowess or 0)


def _vanish(g: Play, use: Use) -> None:
    if corruption_check(g, use.actor, -2, cause(use)):
        cancel_the_strike(g, use)


card(
    "The One Ring",
    found_by_test(),
    static(
        boost("prowess", 5, its_bearer, most=_twice_his_prowess, rank=AFTER_GEAR),
        boost("body", 5, its_bearer, most=10, rank=AFTER_GEAR),
        boost("direct-influence", 5, its_bearer),
        en="+5 prowess, up to twice the printed one. +5 body, up to 10. +5 direct influence.",
        fr="+5 en prouesse, jusqu’au double de la valeur imprimée. +5 en endurance, jusqu’à 10. +5 en influence "
        "directe.",
    ),
    action(
        "strike",
        when=strike_cancellable,
        actors=among(bearer, is_(struck), not_(facing(foes("Undead", "Nazgûl")))),
        do=_vanish,
        en="Its bearer may cancel a strike on him by passing a corruption check at -2, unless it is from Undead or a "
        "Nazgûl.",
        fr="Son porteur peut annuler un coup qui le vise en réussissant un test de corruption à -2, sauf face aux "
        "Morts-vivants ou à un Nazgûl.",
    ),
    static(
        boost("corruption", 1, is_(characters_with(this)), given(unless(some(bearer, race("Ringwraith"))))),
        en="Each character of its company has 1 more corruption point.",
        fr="Chaque personnage de sa compagnie a 1 point de corruption de plus.",
    ),
    fact(storable=False, en="It cannot be stored.", fr="Il ne peut être mis en réserve."),
)

_mount_doom = called("Mount Doom")
_ring_at_the_fire = among(cards_with(the_company), named("The One Ring"), at(_mount_doom))


def _ring_bearer(s: State, use: Use) -> int:
    return bearer_of(s, use.target)


def _cast_it_in(g: Play, use: Use) -> None:
    character = apply(g, use, _ring_bearer)
    if corruption_check(g, character, -4, cause(use)) and apply(g, use, _ring_bearer) == character:
        destroy_the_ring(g, use)


card(
    "Cracks of Doom",
    event(
        "site",
        where=_mount_doom,
        targets=_ring_at_the_fire,
        do=_cast_it_in,
        en="In the site phase, with The One Ring at Mount Doom: its bearer makes a corruption check at -4. If he "
        "passes, you win.",
        fr="À la phase de site, l’Anneau Unique étant à la Montagne du Destin : son porteur fait un test de "
        "corruption à -4. S’il le réussit, vous gagnez.",
    ),
)
card(
    "Gollum's Fate",
    event(
        "site",
        where=_mount_doom,
        actors=among(everything, mine, named("Gollum"), at(_mount_doom)),
        targets=_ring_at_the_fire,
        do=destroy_the_ring,
        en="In the site phase, with Gollum and The One Ring at Mount Doom: you win.",
        fr="À la phase de site, Gollum et l’Anneau Unique étant à la Montagne du Destin : vous gagnez.",
    ),
)
