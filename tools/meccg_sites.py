"""Read the facts of Middle-earth CCG's sites from the reference data. A phrase that is not understood is an error."""

import re
from typing import Any

from tools.catalogue_files import Source
from tools.meccg_corrections import RACES
from westmarch.games.meccg.catalogue.places import Attack, CreatureFromHand, Keying, Passage, Position, Site, SiteKind

SITE_KINDS = {
    "Any Haven": SiteKind(type="haven"),
    "Any Free-hold": SiteKind(type="free-hold"),
    "Any Ruins & Lairs": SiteKind(type="ruins-and-lairs"),
    "Any Dark-hold": SiteKind(type="dark-hold"),
    "Any non-Dark-hold Under-deeps site": SiteKind(except_type="dark-hold", under_deeps_only=True),
    "Any non-Dragon's lair Ruins & Lairs in a Wilderness": SiteKind(
        type="ruins-and-lairs", region_type="wilderness", except_dragon_lairs=True
    ),
}

# What may be left of an attack's line once its race and numbers are taken out.
RIDERS: dict[str, Source] = {
    "": {},
    "against overt company only": {"against": "overt"},
    "attacker chooses defending characters": {"attacker_chooses": True},
    "cannot be canceled": {"uncancellable": True},
    "detainment": {"detainment_against": "all"},
    "detainment against covert company": {"detainment_against": "covert"},
    "detainment against overt company": {"detainment_against": "overt"},
    "each character wounded must make a corruption check": {"wound_corruption_check": 0},
    "each character wounded must make a corruption check modified by -2": {"wound_corruption_check": -2},
    "any character wounded is immediately eliminated": {"wound_eliminates": True},
    "any character wounded by the maia's attack is automatically eliminated": {"wound_eliminates": True},
}
ATTACK_NUMBERS = re.compile(r"(- )?(each character faces )?\d strikes? (with \d+ prowess|at \d+)")

# The Wizards' sites print this rider as their text; later sets print it on the attack's line.
RIDER_AS_TEXT = "Each character wounded must make a corruption check."

# The one passage whose far end a player chooses, which is the behaviour of Ancient Deep-hold.
CHOSEN_PASSAGE = "chosen by you"


def race(name: str) -> Any:
    return RACES.get(name, name)


def site_or_kind(phrase: str) -> str | SiteKind:
    if phrase.startswith("Any site in "):
        return SiteKind(regions=tuple(phrase.removeprefix("Any site in ").split(" or ")))
    return SITE_KINDS[phrase] if phrase.startswith("Any ") else phrase


def creature_from_hand(line: str) -> CreatureFromHand:
    keyed_to = line.partition("keyed to")[2].lower().replace("ruins & lairs", "ruins-and-lairs").replace(" sea", "-sea")
    region_types: list[Any] = re.findall(r"wilderness|shadow-land|coastal-sea", keyed_to)
    site_types: list[Any] = re.findall(r"ruins-and-lairs|shadow-hold", keyed_to)
    if not (region_types or site_types):
        raise ValueError(f"no keying in {line!r}")
    keying = Keying(region_types=tuple((kind, 1) for kind in region_types), site_types=tuple(site_types))
    return CreatureFromHand(keying=keying, unique_allowed="non-unique" not in line)


def automatic_attack(attack: Source, site: Source) -> Attack | CreatureFromHand:
    if "opponent_plays_creature" in attack:
        return creature_from_hand(attack["text"])
    rest = ATTACK_NUMBERS.sub("", attack["text"].removeprefix(attack["race"]))
    if site.get("special") == RIDER_AS_TEXT:
        rest += f".{RIDER_AS_TEXT}"
    riders = [RIDERS[phrase.strip().lower()] for phrase in re.split(r"[().;]", rest)]
    return Attack(
        race=race(attack["race"]),
        strikes=attack["strikes"],
        prowess=attack["prowess"],
        each_character="each_character" in attack,
        **{field: value for rider in riders for field, value in rider.items()},
    )


def site_has_text(site: Source) -> bool:
    return (
        site.get("special", RIDER_AS_TEXT) != RIDER_AS_TEXT
        or "playable_restricted" in site
        or any("if defeated" in attack["text"] for attack in site.get("automatic_attacks", ()))
    )


def site_facts(site: Source, position: Position) -> Site:
    return Site(
        type=site["site_type"],
        region=site["region"],
        position=position,
        under_deeps="under_deeps" in site,
        nearest_haven=site.get("nearest_haven"),
        site_path=tuple(site.get("site_path", ())),
        haven_paths=tuple((haven, tuple(path)) for haven, path in site.get("haven_paths", {}).items()),
        passages=tuple(
            Passage(to=site_or_kind(passage["site"]), roll=passage["roll"])
            for passage in site.get("adjacent_sites", ())
            if CHOSEN_PASSAGE not in passage["site"]
        ),
        draw=site["draw"],
        opponent_draw=site["draw_opponent"],
        playable=tuple(site.get("playable", ())),
        playable_restricted=tuple(site.get("playable_restricted", ())),
        hoard="hoard" in site,
        automatic_attacks=tuple(automatic_attack(attack, site) for attack in site.get("automatic_attacks", ())),
    )
