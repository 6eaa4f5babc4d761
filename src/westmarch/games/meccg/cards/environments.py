"""Environments, both resources and hazards."""

from msgspec.structs import replace

from westmarch.games.meccg.rules.asking import choose
from westmarch.games.meccg.rules.chain import is_unaverted, turn_order
from westmarch.games.meccg.rules.companies import figures, is_moving, new_site
from westmarch.games.meccg.rules.faces import (
    ABILITIES,
    FACES,
    Ability,
    Chooser,
    Play,
    Test,
    apply,
    changing,
    face_of,
    owner_of,
)
from westmarch.games.meccg.rules.geography import path_through, site_path
from westmarch.games.meccg.rules.grouping import send_back
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.rules.sites import region_types, terrain
from westmarch.games.meccg.rules.status import tap_site
from westmarch.games.meccg.state import Foe, State, Use
from westmarch.games.meccg.vocabulary import (
    alter,
    among,
    automatic_attack_tags,
    bearing,
    boost,
    card,
    cause,
    characters_with,
    crossing,
    discarding,
    dispelling,
    doors_of_night,
    environments,
    event,
    everything,
    fact,
    force_to_tap,
    its_player,
    kind,
    negate_the_target,
    not_,
    of_type,
    one_at_a_time,
    passive,
    selected,
    site_is,
    skilled,
    some,
    static,
    stay_in_play,
    target,
    the_characters,
    the_company,
    the_site,
    this,
    untapped,
)
from westmarch.kernel.records import NOTHING

card(
    "Gates of Morning",
    fact(
        arrives=dispelling(hazards=True),
        en="As it comes into play, hazard environments are discarded and their effects end.",
        fr="À son entrée en jeu, les environnements de péril sont défaussés et leurs effets cessent.",
    ),
    one_at_a_time(),
)

card(
    "Doors of Night",
    fact(
        arrives=dispelling(hazards=False),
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
        targets=environments,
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


def _regions_of(*types: str) -> Chooser:
    """Of the company's path, and of the path printed on its site."""

    def places(s: State, use: Use) -> list[str]:
        company = s.companies[s.company]
        path = (*(company.path if is_moving(company) else ()), *site_path(s.codes[new_site(company)]))
        typed = zip(path, region_types(s, path), strict=True)
        return list(dict.fromkeys([place for (place, _), now in typed if now in types]))

    return places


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
        choices=_regions_of("wilderness"),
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


def _is_the_chosen_region(s: State, use: Use, place: str) -> bool:
    return place == use.choice


card(
    "Withered Lands",
    event(
        "hazard",
        when=doors_of_night,
        choices=_regions_of("wilderness", "shadow-land", "border-land"),
        weather=True,
        gives=(
            alter("region-type", lambda s, use, place, now: "wilderness", _is_the_chosen_region),
            boost("extra-wildernesses", 1, _is_the_chosen_region),
        ),
        lasts="turn",
        en="With Doors of Night: this turn, a Wilderness, a Shadow-land or a Border-land counts as two Wildernesses.",
        fr="Avec les Portes de la Nuit : ce tour-ci, une terre sauvage, ténébreuse ou frontalière compte comme deux "
        "terres sauvages.",
    ),
)


def _turns_back(*tests: Test) -> Ability:
    """It is asked again after each chain, since the path may change or the ranger fall."""
    return passive(
        "moving",
        is_unaverted,
        *tests,
        only_if=some(target, *tests),
        sends_back=characters_with(target),
        do=changing(lambda s, use: send_back(s, s.companies[use.target], cause(use))),
    )


def _lacks_a_ranger(s: State, use: Use, company: int) -> bool:
    return not any(skilled("ranger")(s, use, figure) for figure in figures(s, s.companies[company]))


def _lies_beyond(*types: str, times: int = 1) -> Test:
    """Of a site: going by the path that is printed on it."""

    def lies_beyond(s: State, use: Use, site: int) -> bool:
        path = terrain(s, site_path(s.codes[site]))
        return any(path.count(region) >= times for region in types)

    return lies_beyond


def _taps_sites_by_night(*tests: Test) -> Ability:
    """Each site once: as it comes into play, or as this card or Doors of Night does."""
    exposed = among(everything, kind("site"), untapped, not_(site_is(of_type("haven"))), *tests)

    def smitten(s: State, use: Use, newcomer: int) -> list[int]:
        if not doors_of_night(s, use):
            return []
        sets_in = newcomer == use.card or face_of(s, newcomer).name == "Doors of Night"
        return [site for site in exposed(s, use) if sets_in or site == newcomer]

    def smite(s: State, use: Use) -> None:
        for site in smitten(s, use, use.target):
            if tap_site(s, site, by_hazard=True):
                log(s, "forced-to-tap", cause(use), card=s.codes[site])

    return passive("manifests", lambda s, use, newcomer: bool(smitten(s, use, newcomer)), do=changing(smite))


card(
    "Snowstorm",
    event(
        "hazard",
        when=doors_of_night,
        weather=True,
        do=stay_in_play,
        en="Play it only with Doors of Night.",
        fr="Ne se joue qu’avec les Portes de la Nuit.",
    ),
    static(
        _turns_back(crossing("wilderness")),
        en="Any company that crosses a Wilderness goes back to its site of origin.",
        fr="Toute compagnie qui traverse une terre sauvage retourne à son site d’origine.",
    ),
    one_at_a_time(),
)
card(
    "Long Winter",
    static(
        _turns_back(crossing("wilderness", times=2), _lacks_a_ranger),
        en="Any company that crosses two Wildernesses with no ranger goes back to its site of origin.",
        fr="Toute compagnie sans rôdeur qui traverse deux terres sauvages retourne à son site d’origine.",
    ),
    static(
        _taps_sites_by_night(_lies_beyond("wilderness", times=2)),
        en="With Doors of Night, it taps each site in play, havens aside, whose printed path has two Wildernesses.",
        fr="Avec les Portes de la Nuit, il engage chaque site en jeu, hors havres, dont l’itinéraire imprimé a deux "
        "terres sauvages.",
    ),
    one_at_a_time(),
)


def _is_a_wizards(s: State, use: Use, site: int) -> bool:
    return not s.players[owner_of(s, site)].minion


card(
    "Foul Fumes",
    event(
        "hazard",
        when=some(the_company, bearing("hero")),
        do=stay_in_play,
        en="Never played against a Ringwraith player, and does nothing to one.",
        fr="Ne se joue jamais contre un joueur Spectre, et ne lui fait rien.",
    ),
    static(
        _turns_back(bearing("hero"), crossing("shadow-land", "dark-domain"), _lacks_a_ranger),
        en="Any company that crosses a Shadow-land or a Dark-domain with no ranger goes back to its site of origin.",
        fr="Toute compagnie sans rôdeur qui traverse une terre ténébreuse ou un domaine noir retourne à son site "
        "d’origine.",
    ),
    static(
        _taps_sites_by_night(_is_a_wizards, _lies_beyond("shadow-land", "dark-domain")),
        en="With Doors of Night, it taps each site in play, Havens aside, whose printed path has such a region.",
        fr="Avec les Portes de la Nuit, elles engagent chaque site en jeu, hors Havres, dont l’itinéraire imprimé a "
        "une telle région.",
    ),
    one_at_a_time(),
)


def _is_in_the_reek(s: State, use: Use, company: int) -> bool:
    (region,) = region_types(s, path_through((face_of(s, s.companies[company].site).site.region,)))
    return region == "dark-domain" or (region == "shadow-land" and doors_of_night(s, use))


def _choke(g: Play, use: Use) -> None:
    seat, _ = turn_order(g)
    if standing := selected(g, use, among(the_characters, untapped)):
        apply(g, replace(use, target=choose(g, seat, "choose", cause(use), standing, False).card), force_to_tap)


card(
    "Stench of Mordor",
    static(
        passive("site-phase-begins", _is_in_the_reek, do=_choke),
        passive("deck-exhausted", at_once=discarding(this)),
        en="As its site phase begins, a company in a Dark-domain, or in a Shadow-land with Doors of Night, taps a "
        "character if it can. Discard this when either deck runs out.",
        fr="Au début de sa phase de site, une compagnie dans un domaine noir, ou une terre ténébreuse avec les Portes "
        "de la Nuit, engage un personnage si elle le peut. Défaussez ceci quand une pioche s’épuise.",
    ),
    one_at_a_time(),
)
