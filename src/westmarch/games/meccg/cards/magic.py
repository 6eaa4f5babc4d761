"""Sorcery, spirit-magic and shadow-magic. A Ringwraith makes no corruption check, so they cost him nothing."""

from westmarch.games.meccg.rules import companies
from westmarch.games.meccg.rules.faces import ABILITIES, changing, face_of
from westmarch.games.meccg.rules.sites import region_types
from westmarch.games.meccg.rules.status import heal
from westmarch.games.meccg.state import State, Use
from westmarch.games.meccg.vocabulary import (
    Paragraph,
    actor,
    alter,
    among,
    at,
    at_the_limit,
    attack,
    automatic,
    being_tempted,
    boost,
    cancel_the_attack,
    cancel_the_attempt,
    cancellable,
    cause,
    characters_with,
    corruption_checks,
    discarding,
    event,
    fact,
    figures_with,
    given,
    its_bearer,
    its_target,
    minion_card,
    moving,
    my_characters,
    not_,
    of_type,
    passive,
    site_is,
    static,
    stay_in_play,
    the_attack,
    the_company,
    the_figures,
    the_site,
    this,
    user_of,
    wounded,
)


def _price(modifier: int) -> Paragraph:
    return fact(
        en=f"Whoever uses this magic makes a corruption check at {modifier}, unless he is a Ringwraith.",
        fr=f"Qui use de cette magie fait un test de corruption à {modifier}, sauf un Spectre de l’Anneau.",
    )


_shadow_caster = among(characters_with(among(the_company, moving)), user_of("shadow-magic"))


def _wildernesses(s: State, use: Use) -> list[str]:
    path = s.companies[s.company].path
    kinds = region_types(s, path)
    return list(dict.fromkeys([place for (place, _), now in zip(path, kinds, strict=True) if now == "wilderness"]))


def _darken_the_site(s: State, use: Use, asked: tuple[int, str], now: str) -> str:
    return "shadow-hold" if asked[0] == use.target and now == "ruins-and-lairs" else now


def _darken_the_region(s: State, use: Use, place: str, now: str) -> str:
    """In his company's path, and in no other."""
    return "shadow-land" if s.company == use.target and place == use.choice and now == "wilderness" else now


def _is_a_creature(s: State, declared: Use) -> bool:
    return ABILITIES[declared.ability].fights


minion_card(
    "Deeper Shadow",
    event(
        "movement",
        actors=_shadow_caster,
        targets=among(the_site, site_is(of_type("ruins-and-lairs"))),
        gives=(alter("site-type", _darken_the_site),),
        lasts="turn",
        do=corruption_checks(actor, -3),
        retort=_is_a_creature,
        en="With a moving user of shadow-magic: this turn, the Ruins & Lairs that he is bound for is a Shadow-hold.",
        fr="Avec un adepte de la magie de l’ombre en déplacement : ce tour-ci, les ruines et antres où il se rend "
        "sont un fort ténébreux.",
    ),
    event(
        "movement",
        actors=_shadow_caster,
        targets=the_company,
        choices=_wildernesses,
        gives=(alter("region-type", _darken_the_region),),
        lasts="turn",
        do=corruption_checks(actor, -3),
        retort=_is_a_creature,
        en="Or a Wilderness of his path is a Shadow-land.",
        fr="Ou une terre sauvage de son itinéraire est une terre ténébreuse.",
    ),
    event(
        "movement",
        actors=_shadow_caster,
        targets=the_company,
        gives=(boost("hazard-limit", -1, its_target),),
        lasts="turn",
        do=corruption_checks(actor, -3),
        retort=at_the_limit,
        en="Or his company’s hazard limit falls by 1.",
        fr="Ou la limite de périls de sa compagnie baisse de 1.",
    ),
    _price(-3),
)


def _watches_over_it(s: State, use: Use, caster: int) -> bool:
    coveted = s.checks[-1].target
    if face_of(s, coveted).kind == "faction":
        return face_of(s, caster).is_ringwraith
    return companies.company_of(s, coveted) is companies.company_of(s, caster)


minion_card(
    "Poisonous Despair",
    event(
        "opponent-site",
        when=being_tempted,
        actors=among(my_characters, user_of("spirit-magic"), _watches_over_it),
        do=(cancel_the_attempt, corruption_checks(actor, -3)),
        en="In your opponent’s site phase, a user of spirit-magic cancels an influence attempt on a character, an "
        "ally or an item of his company. A Ringwraith may also cancel one on any of your factions.",
        fr="À la phase de site adverse, un adepte de la magie de l’esprit annule une tentative d’influence sur un "
        "personnage, un allié ou un objet de sa compagnie. Un Spectre le peut aussi pour une de vos factions.",
    ),
    _price(-3),
)

_sorcerer = among(the_figures, user_of("sorcery"))

minion_card(
    "The Tormented Earth",
    event(
        "cancel",
        when=cancellable(not_(automatic)),
        actors=_sorcerer,
        single="game",
        do=(cancel_the_attack, corruption_checks(actor, -4)),
        en="A user of sorcery cancels an attack on his company, unless it is automatic.",
        fr="Un adepte de la sorcellerie annule une attaque non automatique contre sa compagnie.",
    ),
    event(
        "attack",
        when=attack(not_(automatic)),
        actors=_sorcerer,
        single="game",
        gives=(boost("attack-prowess", -3, the_attack),),
        lasts="attack",
        do=corruption_checks(actor, -4),
        en="Or he gives it -3 prowess. Only one copy to an attack.",
        fr="Ou il lui donne -3 en prouesse. Un seul exemplaire par attaque.",
    ),
    _price(-4),
)


def _has_rested(s: State, use: Use) -> bool:
    return use.seat == s.active and at(of_type("haven"))(s, use, use.card)


minion_card(
    "Well-preserved",
    event(
        "any",
        actors=among(my_characters, user_of("shadow-magic")),
        targets=among(figures_with(actor), wounded),
        do=(
            stay_in_play,
            changing(lambda s, use: heal(s, use.target, "untapped", cause(use))),
            corruption_checks(actor, -3),
        ),
        en="Play on someone wounded in the company of a user of shadow-magic: he is healed and untapped.",
        fr="Se joue sur un blessé de la compagnie d’un adepte de la magie de l’ombre : il est soigné et désengagé.",
    ),
    static(
        boost("body", -1, its_bearer),
        passive("untap-ends", given(_has_rested), at_once=discarding(this)),
        en="He has -1 body. Discard this if he ends his untap phase at a Darkhaven.",
        fr="Il a -1 en endurance. Défaussez ceci s’il finit sa phase de désengagement à un Havre noir.",
    ),
    _price(-3),
)
