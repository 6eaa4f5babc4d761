"""Hazards that corrupt, or that force a corruption check."""

from westmarch.games.meccg.rules.checks import chance_of, corruption_check
from westmarch.games.meccg.rules.companies import items_of
from westmarch.games.meccg.rules.faces import Play, apply, face_of
from westmarch.games.meccg.rules.sites import terrain
from westmarch.games.meccg.state import Check, State, Use
from westmarch.games.meccg.vocabulary import (
    actor,
    among,
    at,
    avatar,
    bearer,
    boost,
    borne_by,
    card,
    cards_with,
    cause,
    characters_with,
    company_of,
    concerned,
    corruption_checks,
    corrupts,
    crossing,
    discarding,
    event,
    given,
    in_their_turn,
    is_,
    item,
    its_bearer,
    its_target,
    minion,
    moving,
    not_,
    of_type,
    passive,
    race,
    removal,
    ringwraith,
    some,
    static,
    taps_the_site,
    target,
    the_characters,
    this,
    trophies_of,
)

_FEW = 3
_his_company = is_(company_of(this))
_his_companion = is_(characters_with(this))


def _head_count(s: State, use: Use) -> int:
    """Not the company's size, in which a Hobbit counts for half."""
    return len(characters_with(this)(s, use))


def _is_among_few(s: State, use: Use, character: int) -> bool:
    return len(the_characters(s, use)) <= _FEW


def _path(s: State, use: Use) -> list[str]:
    return terrain(s, s.companies[use.target].path)


card(
    "Alone and Unadvised",
    corrupts(
        not_(avatar),
        _is_among_few,
        en="On a character, neither Wizard nor Ringwraith, in a company of 3 or fewer.",
        fr="Sur un personnage, ni Sorcier ni Spectre, d’une compagnie de 3 ou moins.",
    ),
    static(
        passive(
            "movement-ends",
            _his_company,
            moving,
            do=corruption_checks(bearer, times=lambda s, use: len(s.companies[use.target].path)),
        ),
        boost("corruption-check", lambda s, use, character: _head_count(s, use), its_bearer),
        passive("company-changes", given(lambda s, use: _head_count(s, use) > _FEW), at_once=discarding(this)),
        en="After moving, he makes a corruption check for each region crossed. All his checks get +1 for each "
        "character in his company. Discard this once they are 4.",
        fr="Après un déplacement, il fait un test de corruption par région traversée. Tous ses tests ont +1 par "
        "personnage de sa compagnie. Défaussez ceci dès qu’ils sont 4.",
    ),
    removal(6),
)


def _covet(g: Play, use: Use) -> None:
    def temptations(s: State, use: Use) -> tuple[int, ...]:
        others = among(cards_with(this), item, not_(is_(borne_by(bearer))))(s, use)
        trophies = trophies_of(among(characters_with(this), not_(is_(bearer))))(s, use)
        return (*[face_of(s, other).facts.corruption or 0 for other in others], *[0 for _ in trophies])

    for points in apply(g, use, temptations):
        corruption_checks(bearer, -points)(g, use)


card(
    "Covetous Thoughts",
    corrupts(minion, en="Only on a minion, not a Ringwraith.", fr="Seulement sur un séide, hors Spectre."),
    static(
        passive("turn-ends", in_their_turn, do=_covet),
        en="As his turn ends, he makes a corruption check for each item that his companions bear, at -1 for each "
        "corruption point of that item.",
        fr="À la fin de son tour, il fait un test de corruption par objet que portent ses compagnons, à -1 par "
        "point de corruption de cet objet.",
    ),
    removal(5),
)

card(
    "Despair of the Heart",
    corrupts(
        not_(race("Wizard", "Hobbit")),
        en="On a character who is no Wizard, Ringwraith or Hobbit.",
        fr="Sur un personnage ni Sorcier, ni Spectre, ni Hobbit.",
    ),
    static(
        passive("wounded", _his_companion, do=corruption_checks(bearer)),
        en="He makes a corruption check whenever someone of his company is wounded.",
        fr="Il fait un test de corruption dès qu’un personnage de sa compagnie est blessé.",
    ),
    removal(4),
)

card(
    "Lure of Expedience",
    corrupts(
        not_(race("Wizard", "Hobbit")),
        en="On a character who is no Wizard, Ringwraith or Hobbit.",
        fr="Sur un personnage ni Sorcier, ni Spectre, ni Hobbit.",
    ),
    static(
        passive("item-gained", _his_companion, do=corruption_checks(bearer)),
        en="He makes a corruption check whenever someone of his company comes to bear an item.",
        fr="Il fait un test de corruption dès qu’un personnage de sa compagnie reçoit un objet.",
    ),
    removal(5),
)

card(
    "Lure of Nature",
    corrupts(
        not_(race("Dwarf", "Hobbit", "Orc")),
        en="On a character who is no Dwarf, Hobbit, Orc or Ringwraith.",
        fr="Sur un personnage ni Nain, ni Hobbit, ni Orque, ni Spectre.",
    ),
    static(
        passive(
            "movement-ends",
            _his_company,
            crossing("wilderness"),
            do=corruption_checks(bearer, times=lambda s, use: _path(s, use).count("wilderness")),
        ),
        en="Once the other hazards are done, he makes a corruption check for each Wilderness crossed.",
        fr="Une fois les autres périls joués, il fait un test de corruption par terre sauvage traversée.",
    ),
    removal(4),
)


def _bears_treasure(s: State, use: Use, character: int) -> bool:
    """From on guard, only one that he bore during the movement phase counts."""
    treasures = [card for card in items_of(s, character) if face_of(s, card).kind in ("major-item", "greater-item")]
    return any(s.phase != "site" or s.pieces[card].since <= s.companies[s.company].halted_at for card in treasures)


card(
    "Dragon-sickness",
    event(
        "hazard",
        targets=among(the_characters, not_(ringwraith), _bears_treasure),
        on_guard=taps_the_site,
        do=corruption_checks(target, -1),
        odds=lambda s, use: 1 - chance_of(s, Check("corruption", use.target, "", -1)),
        en="Someone with a major or greater item makes a corruption check at -1.",
        fr="Un personnage portant un objet majeur ou supérieur fait un test de corruption à -1.",
    ),
)


def _is_a_ring(s: State, use: Use, card: int) -> bool:
    face = face_of(s, card)
    return face.kind == "gold-ring-item" or (
        face.is_item and any(word.endswith("Ring") for word in face.facts.keywords)
    )


card(
    "The Ring's Betrayal",
    event(
        "hazard",
        actors=among(the_characters, not_(ringwraith)),
        targets=among(borne_by(actor), _is_a_ring),
        on_guard=taps_the_site,
        do=lambda g, use: corruption_check(g, use.actor, -2, cause(use), stake=use.target),
        en="Choose a ring: whoever bears it makes a corruption check at -2. A failure costs him only the ring.",
        fr="Choisissez un anneau : son porteur fait un test de corruption à -2. Un échec ne lui coûte que l’anneau.",
    ),
)

card(
    "Lure of the Senses",
    corrupts(en="On a character, not a Ringwraith.", fr="Sur un personnage, hors Spectre."),
    static(
        passive("untap-ends", in_their_turn, given(some(this, at(of_type("haven")))), do=corruption_checks(bearer)),
        en="As his untap phase ends, he makes a corruption check if he is at a Haven or a Darkhaven of his side.",
        fr="À la fin de sa phase de désengagement, il fait un test de corruption s’il est à un havre de son camp.",
    ),
    removal(6),
)


def _is_not_yet_weary(s: State, use: Use) -> bool:
    others = [*[link.use for link in s.chain if not link.cancelled], *[effect.use for effect in s.lasting]]
    return not any(other.target == use.target and other.ability.startswith(use.ability) for other in others)


card(
    "Weariness of the Heart",
    event(
        ("hazard", "hazard-attack", "hazard-strike"),
        targets=among(the_characters, concerned),
        only_if=_is_not_yet_weary,
        gives=(boost("prowess", -1, its_target),),
        lasts="turn",
        en="This turn, a character has -1 prowess. Only once to a character.",
        fr="Ce tour-ci, un personnage a -1 en prouesse. Une seule fois par personnage.",
    ),
    event(
        "hazard",
        targets=among(the_characters, not_(ringwraith)),
        on_guard=taps_the_site,
        do=corruption_checks(target),
        odds=lambda s, use: 1 - chance_of(s, Check("corruption", use.target, "")),
        en="Or a character makes a corruption check.",
        fr="Ou un personnage fait un test de corruption.",
    ),
)
