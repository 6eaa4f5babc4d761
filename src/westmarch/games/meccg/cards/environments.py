"""Environments, both resources and hazards."""

from westmarch.games.meccg.rules.companies import is_moving, new_site
from westmarch.games.meccg.rules.faces import ABILITIES, FACES, Change, Face
from westmarch.games.meccg.rules.force import dispel, part_of
from westmarch.games.meccg.rules.geography import site_path
from westmarch.games.meccg.rules.places import discard_from_play
from westmarch.games.meccg.rules.sites import region_types
from westmarch.games.meccg.state import Foe, State, Use
from westmarch.games.meccg.vocabulary import (
    alter,
    among,
    automatic_attack_tags,
    boost,
    both,
    card,
    declared,
    doors_of_night,
    event,
    everything,
    fact,
    its_player,
    keyword,
    negate_the_target,
    of_type,
    one_at_a_time,
    site_is,
    static,
    the_site,
)
from westmarch.kernel.records import NOTHING


def _dispelling(*, hazards: bool) -> Change:
    def is_opposed(face: Face) -> bool:
        return "Environment" in face.facts.keywords and face.is_hazard == hazards

    def arrives(s: State, use: Use) -> None:
        for other in [piece.id for piece in s.pieces.values() if is_opposed(FACES[piece.code])]:
            if other in s.pieces:
                discard_from_play(s, other, s.codes[use.card])
        dispel(s, lambda effect: is_opposed(FACES[part_of(effect.use).code]))

    return arrives


card(
    "Gates of Morning",
    fact(
        arrives=_dispelling(hazards=True),
        en="As it comes into play, hazard environments are discarded and their effects end.",
        fr="À son entrée en jeu, les environnements de péril sont défaussés et leurs effets cessent.",
    ),
    one_at_a_time(),
)

card(
    "Doors of Night",
    fact(
        arrives=_dispelling(hazards=False),
        en="As it comes into play, resource environments are discarded and their effects end.",
        fr="À son entrée en jeu, les environnements de ressource sont défaussés et leurs effets cessent.",
    ),
    one_at_a_time(),
)


def _concerns_an_environment(s: State, declared: Use) -> bool:
    played = ABILITIES[declared.ability]
    return played.weather or (bool(played.code) and "Environment" in FACES[played.code].facts.keywords)


card(
    "Twilight",
    event(
        "always",
        targets=among(both(everything, declared), keyword("Environment")),
        discards_target=True,
        do=negate_the_target,
        retort=_concerns_an_environment,
        en="Discard an environment, in play or just declared. Play it at any time in either turn, as a resource if "
        "you like: it then takes nothing from the hazard limit.",
        fr="Défaussez un environnement, en jeu ou tout juste déclaré. Se joue à tout moment de n’importe quel tour, "
        "comme ressource si vous voulez : il ne compte alors pas dans la limite de périls.",
    ),
)

_FAIR_WEATHER = {"Gates of Morning": True, "Doors of Night": False}

card(
    "Crown of Flowers",
    static(
        alter(
            "lends",
            lambda s, use, seat, lenders: (*lenders, use.card),
            its_player,
            lambda s, use, seat: (
                s.pieces[use.card].partner == NOTHING and all(link.use.via != use.card for link in s.chain)
            ),
        ),
        alter(
            "as-though",
            lambda s, use, asked, found: _FAIR_WEATHER.get(asked[1], found),
            lambda s, use, asked: asked[0] == use.card,
        ),
        en="You may play one resource with this. For that card alone, Gates of Morning counts as in play, and Doors "
        "of Night as not. When either of the two is discarded, so is the other.",
        fr="Vous pouvez jouer une ressource avec ceci. Pour elle seule, les Portes du Matin comptent comme en jeu, "
        "et les Portes de la Nuit non. Quand l’une des deux est défaussée, l’autre l’est aussi.",
    ),
)

_the_ruin = among(the_site, site_is(of_type("ruins-and-lairs")))


def _is_the_chosen_attack(s: State, use: Use, foe: Foe) -> bool:
    return foe.site == use.target and f"{foe.tag}+".startswith(f"{use.choice}+")


def _wildernesses(s: State, use: Use) -> list[str]:
    """Of the company's path, and of the path printed on its site."""
    company = s.companies[s.company]
    path = (*(company.path if is_moving(company) else ()), *site_path(s.codes[new_site(company)]))
    return list(
        dict.fromkeys(
            [place for (place, _), now in zip(path, region_types(s, path), strict=True) if now == "wilderness"]
        )
    )


card(
    "Choking Shadows",
    event(
        "hazard",
        targets=_the_ruin,
        choices=automatic_attack_tags,
        single="game",
        before_entry=True,
        gives=(boost("attack-prowess", 2, _is_the_chosen_attack),),
        lasts="turn",
        en="This turn, an automatic-attack at Ruins & Lairs has +2 prowess. Only one copy at a time.",
        fr="Ce tour-ci, une attaque automatique de ruines et antres a +2 en prouesse. Un seul exemplaire à la fois.",
    ),
    event(
        "hazard",
        when=doors_of_night,
        choices=_wildernesses,
        single="game",
        weather=True,
        gives=(
            alter(
                "region-type",
                lambda s, use, place, now: "shadow-land" if place == use.choice and now == "wilderness" else now,
            ),
        ),
        lasts="turn",
        en="Or, with Doors of Night: this turn, a Wilderness counts as a Shadow-land.",
        fr="Ou, avec les Portes de la Nuit : ce tour-ci, une terre sauvage compte comme ténébreuse.",
    ),
    event(
        "hazard",
        when=doors_of_night,
        targets=_the_ruin,
        single="game",
        weather=True,
        gives=(
            alter(
                "site-type",
                lambda s, use, asked, now: (
                    "shadow-hold" if asked[0] == use.target and now == "ruins-and-lairs" else now
                ),
            ),
        ),
        lasts="turn",
        en="Or, with Doors of Night: this turn, Ruins & Lairs count as a Shadow-hold.",
        fr="Ou, avec les Portes de la Nuit : ce tour-ci, des ruines et antres comptent comme un fort ténébreux.",
    ),
)
