"""Hazard creatures. Race, strikes, prowess, body and keying symbols are among their facts."""

from functools import cache

from msgspec.structs import replace

from westmarch.games.meccg.catalogue import all_cards
from westmarch.games.meccg.catalogue.places import SiteKind
from westmarch.games.meccg.rules import force, stats
from westmarch.games.meccg.rules.asking import choose
from westmarch.games.meccg.rules.combat import check_each
from westmarch.games.meccg.rules.companies import is_moving, new_site
from westmarch.games.meccg.rules.faces import FACES, Face, Play, Test, changing, face_of
from westmarch.games.meccg.rules.foes import attack_prowess, current_strike, exposed
from westmarch.games.meccg.rules.geography import site_path
from westmarch.games.meccg.rules.sites import site_type, terrain
from westmarch.games.meccg.rules.strikes import under_way
from westmarch.games.meccg.state import Company, Foe, State, Use
from westmarch.games.meccg.terms import THIS_SITE
from westmarch.games.meccg.vocabulary import (
    BEFORE_DOUBLING,
    Paragraph,
    action,
    all_of,
    also_keyed,
    alter,
    among,
    at_sites,
    attacker_chooses,
    attacks,
    avatar,
    boost,
    borne_by,
    both,
    by_night,
    called,
    cancel_the_attack,
    cancellable,
    card,
    cards_with,
    cause,
    crossing,
    detains_the_covert,
    discarding,
    doors_of_night,
    facing,
    figures_with,
    foes,
    force_to_tap,
    in_regions,
    is_,
    item,
    its_actor,
    its_attack,
    kind,
    minion,
    not_,
    of_type,
    only_against,
    passive,
    rule,
    selected,
    skilled,
    some,
    static,
    stronger,
    struck,
    surrendering,
    target,
    the_characters,
    the_company,
    the_figures,
    trophies_of,
    unless,
)
from westmarch.kernel.records import NOTHING

for _name in (
    "Dire Wolves",
    "Ghouls",
    "Hobgoblins",
    "Lawless Men",
    "Lesser Spiders",
    "Marsh-drake",
    "Orc-guard",
    "Orc-watch",
    "Sellswords Between Charters",
    "Stirring Bones",
    "Wargs",
    "Wolves",
):
    card(_name)

card("Ambusher", attacker_chooses())
card("Cave-drake", attacker_chooses())

_attacking = facing(its_attack)
_wounds = is_(struck)


def _chills(modifier: int) -> Paragraph:
    return attacks(
        wound_check=modifier,
        en=f"Afterwards, whoever it wounded makes a corruption check at {modifier}.",
        fr=f"Ensuite, ceux qu’elle a blessés font un test de corruption à {modifier}.",
    )


card("Barrow-wight", _chills(-2))
card("Ghosts", _chills(-1))


def _beguile(g: Play, use: Use) -> None:
    check_each(g, selected(g, use, the_characters), 0, cause(use))


card(
    "Corpse-candle",
    static(
        passive("attack-stands", _attacking, do=_beguile),
        en="Unless it is cancelled, each character makes a corruption check before the strike is assigned.",
        fr="Si elle n’est pas annulée, chaque personnage fait un test de corruption avant l’attribution du coup.",
    ),
)


def _ended(*outcomes: str) -> Test:
    return lambda s, use, subject: s.attack is not None and s.attack.outcome in outcomes


card(
    "Chill Douser",
    static(
        passive(
            "attack-ends",
            _attacking,
            _ended("defeated", "survived"),
            lasts="turn",
            gives=stronger(1, 1, foes("Undead"), lambda s, use, foe: foe.company == use.target, rank=BEFORE_DOUBLING),
        ),
        en="Unless it is cancelled, this turn’s later Undead attacks on the company have +1 strike and +1 prowess.",
        fr="Si elle n’est pas annulée, les attaques suivantes de Morts-vivants contre la compagnie ont ce tour-ci +1 "
        "coup et +1 en prouesse.",
    ),
)

card(
    "Abductor",
    static(
        passive("wounded", _attacking, _wounds, not_(avatar), at_once=discarding(target)),
        en="Whoever it wounds is discarded, but for a Wizard or a Ringwraith.",
        fr="Celui qu’il blesse est défaussé, sauf un Sorcier ou un Spectre.",
    ),
)


def _rob(g: Play, use: Use) -> None:
    loot = selected(g, use, both(among(cards_with(the_company), item), trophies_of(the_characters)))
    taken = choose(g, 1 - use.seat, "choose", cause(use), loot, False).card
    changing(surrendering(lambda s, use: [use.target]))(g, replace(use, target=taken))


card(
    "Brigands",
    static(
        passive("wounded", _attacking, _wounds, do=_rob),
        en="For each wound that they deal, the defender discards an item of his choice from the company.",
        fr="À chaque blessure qu’ils infligent, le défenseur défausse un objet de la compagnie, à son choix.",
    ),
)


_TROLLS = {"Bert": '"Bert" (Bûrat)', "Tom": '"Tom" (Tûma)', "William": '"William" (Wûluag)'}


def _troll(*others: str) -> Paragraph:
    def follows_another(s: State, use: Use, foe: Foe) -> bool:
        """A moving company's path takes in its new site. Any other company has no path."""
        company = s.companies[foe.company]
        met = {FACES[before.code].name for before in company.faced}
        return is_moving(company) and any(_TROLLS[name] in met for name in others)

    return static(
        passive(
            "wounded",
            facing(its_attack, follows_another),
            _wounds,
            at_once=surrendering(both(among(borne_by(target), item, not_(kind("special-item"))), trophies_of(target))),
        ),
        en=f"Keyed to the same path after {' or '.join(others)}: whoever he wounds discards all his items but special "
        "ones.",
        fr=f"Associé au même itinéraire après {' ou '.join(others)} : celui qu’il blesse défausse tous ses objets non "
        "spéciaux.",
    )


card(_TROLLS["Bert"], _troll("Tom", "William"))
card(_TROLLS["Tom"], _troll("Bert", "William"))
card(_TROLLS["William"], _troll("Bert", "Tom"))


def _foiled_less_than_twice(s: State, use: Use) -> bool:
    """Each tapping leaves an effect that spares whoever tapped."""
    return sum(effect.use.card == use.card for effect in s.lasting) < 2


def _not_the_victim(s: State, use: Use, figure: int) -> bool:
    """Before the attacker has chosen, someone else must be left for him to choose."""
    assert s.attack is not None
    return figure != s.attack.foe.victim and any(other != figure for other in exposed(s, s.attack))


card(
    "Assassin",
    attacks(
        times=3,
        lone=True,
        chooses=True,
        en="Three attacks, all on one character whom the attacker chooses.",
        fr="Trois attaques, toutes sur un même personnage choisi par l’attaquant.",
    ),
    action(
        "cancel",
        when=all_of(cancellable(its_attack), _foiled_less_than_twice),
        actors=among(the_figures, _not_the_victim),
        taps_actor=True,
        for_victim=True,
        gives=(rule("no-strike", its_actor, _attacking),),
        lasts="turn",
        do=cancel_the_attack,
        en="Up to two of them may each be cancelled by tapping someone else in the company.",
        fr="Jusqu’à deux d’entre elles peuvent être annulées, chacune en engageant un autre membre de la compagnie.",
    ),
)


def _unparried(s: State, use: Use) -> bool:
    return f"parried:{s.pieces[use.card].since}" not in s.notes


def _parry(s: State, use: Use) -> None:
    s.notes += (f"parried:{s.pieces[use.card].since}",)


def _one_may_be_parried() -> Paragraph:
    return action(
        "cancel",
        when=cancellable(its_attack),
        offered_if=_unparried,
        actors=the_figures,
        taps_actor=True,
        for_victim=True,
        pay=_parry,
        do=cancel_the_attack,
        en="One of them may be cancelled by tapping anyone in the company.",
        fr="L’une d’elles peut être annulée en engageant un membre de la compagnie.",
    )


card(
    "Slayer",
    attacks(
        times=2,
        lone=True,
        chooses=True,
        en="Two attacks, both on one character whom the attacker chooses.",
        fr="Deux attaques, sur un même personnage choisi par l’attaquant.",
    ),
    _one_may_be_parried(),
)

card(
    "Cave Worm",
    also_keyed(
        in_regions(
            "Redhorn Gate",
            "High Pass",
            "Gap of Isen",
            "Angmar",
            "Gundabad",
            "Grey Mountain Narrows",
            "Withered Heath",
            "Númeriador",
            "Iron Hills",
        ),
        en="Keyed to Angmar, Gap of Isen, Grey Mountain Narrows, Gundabad, High Pass, Iron Hills, Númeriador, "
        "Redhorn Gate or Withered Heath.",
        fr="S’associe à : Angmar, Brande Desséchée, Goulet des Montagnes Grises, Gundabad, Haut Col, Monts du Fer, "
        "Númeriador, Porte de Rubicorne, Trouée de l’Isen.",
    ),
)


def _any_site(site: Face, now: str) -> bool:
    return True


_SEAS = ("Andrast Coast", "Bay of Belfalas", "Elven Shores", "Eriadoran Coast", "Mouths of the Anduin")
_SHORES = (
    "Andrast",
    "Anfalas",
    "Belfalas",
    "Cardolan",
    "Enedhwaith",
    "Harondor",
    "Lebennin",
    "Lindon",
    "Old Pûkel-land",
)

card(
    "Corsairs of Umbar",
    also_keyed(
        in_regions(*_SEAS, *_SHORES),
        at_sites(of_type("ruins-and-lairs", "shadow-hold"), *_SHORES),
        at_sites(_any_site, *_SEAS),
        en="Also keyed to the five sea regions by name, and any site in them; and to Andrast, Anfalas, Belfalas, "
        "Cardolan, Enedhwaith, Harondor, Lebennin, Lindon or Old Pûkel-land, and their Ruins & Lairs and "
        "Shadow-holds.",
        fr="S’associent aussi, par leur nom, aux cinq régions de mer et à tous leurs sites ; et à Andrast, Anfalas, "
        "Belfalas, Cardolan, Enedhwaith, Harondor, Lebennin, Lindon ou au Pays des Vieux Biscornus, avec leurs "
        "ruines et forts ténébreux.",
    ),
)


def _shadow_by_day(s: State, company: Company) -> list[str]:
    use = Use("", NOTHING, 1 - company.seat)
    return ["shadow-land"] if crossing("shadow-land")(s, use, company.id) and not doors_of_night(s, use) else []


card(
    "Ent in Search of the Entwives",
    detains_the_covert(),
    also_keyed(
        _shadow_by_day,
        en="Without Doors of Night, also keyed to a Shadow-land.",
        fr="Sans les Portes de la Nuit, s’associe aussi à une terre ténébreuse.",
    ),
)

_MIRKWOOD = ("Heart of Mirkwood", "Southern Mirkwood", "Western Mirkwood", "Woodland Realm")


def _may_be_routed(s: State, use: Use, figure: int) -> bool:
    return not force.holds(s, "no-body-discard", figure)


def _matches_his_body(s: State, use: Use, figure: int) -> bool:
    strike = current_strike(s)
    return strike is not None and strike.body_margin == 0


card(
    "Giant Spiders",
    static(
        passive(
            "body-checked", _attacking, not_(avatar), _matches_his_body, _may_be_routed, at_once=discarding(target)
        ),
        en="Whoever they wound is discarded if the body check equals his body, but for a Wizard or a Ringwraith.",
        fr="Celui qu’elles blessent est défaussé si le test égale son endurance, sauf un Sorcier ou un Spectre.",
    ),
    also_keyed(
        in_regions(*_MIRKWOOD),
        at_sites(of_type("ruins-and-lairs", "shadow-hold", "dark-hold"), *_MIRKWOOD),
        en="Also keyed to the three regions of Mirkwood and the Woodland Realm, and to their Ruins & Lairs, "
        "Shadow-holds and Dark-holds.",
        fr="S’associent aussi aux trois régions de la Forêt Noire et au Royaume Sylvestre, avec leurs ruines, forts "
        "ténébreux et forts noirs.",
    ),
)

_THE_MARK = ("Rohan", "Wold & Foothills", "Gap of Isen", "Anórien")

card(
    "Horse-lords",
    detains_the_covert(),
    also_keyed(
        in_regions(*_THE_MARK),
        at_sites(lambda site, now: now != "haven", *_THE_MARK),
        en="Keyed to Anórien, Gap of Isen, Rohan or Wold & Foothills, or to any site there but a Haven.",
        fr="S’associent à l’Anórien, au Plateau, au Rohan ou à la Trouée de l’Isen, ou à un de leurs sites hors Havre.",
    ),
    only_against(
        unless(some(the_characters, lambda s, use, c: "Edoras" in face_of(s, c).facts.home_sites)),
        en="Never against a company with someone whose home is Edoras.",
        fr="Jamais contre une compagnie dont un personnage est natif d’Edoras.",
    ),
)

card(
    "Little Snuffler",
    attacker_chooses(),
    static(
        boost("attack-body", lambda s, use, foe: -2 * len(among(the_figures, skilled("ranger"))(s, use)), its_attack),
        en="It has -2 body for each ranger that it attacks.",
        fr="Il a -2 en endurance par rôdeur de la compagnie attaquée.",
    ),
    static(
        passive(
            "attack-ends",
            _attacking,
            _ended("survived", "cancelled"),
            gives=(rule("no-scouting", is_(figures_with(target))),),
            lasts="turn",
        ),
        en="Unless it is defeated, the company’s scouts play no resource that needs one this turn.",
        fr="S’il n’est pas vaincu, les éclaireurs de la compagnie ne jouent ce tour-ci aucune ressource qui en "
        "demande un.",
    ),
)

card(
    "Neeker-breekers",
    static(
        rule("no-strike", avatar, _attacking),
        rule("no-wound", _attacking),
        alter("strike-prowess", lambda s, use, figure, prowess: stats.mind(s, figure), _attacking, rank=0),
        en="Wizards and Ringwraiths are spared. The others fight with their mind for prowess, and are tapped instead "
        "of wounded.",
        fr="Sorciers et Spectres sont épargnés. Les autres combattent avec leur esprit pour prouesse, et sont engagés "
        "au lieu d’être blessés.",
    ),
)


def _after_other_orcs(amount: int) -> Paragraph:
    def has_met_orcs(s: State, use: Use, foe: Foe) -> bool:
        return any(foes("Orc")(s, use, before) for before in s.companies[foe.company].faced)

    return static(
        boost("attack-prowess", amount, its_attack, has_met_orcs),
        en=f"+{amount} prowess if the company has met Orcs earlier in the turn.",
        fr=f"+{amount} en prouesse si la compagnie a déjà affronté des Orques ce tour-ci.",
    )


card("Orc-lieutenant", _after_other_orcs(4))
card("Orc-warband", _after_other_orcs(3))

card(
    "Pûkel-men",
    also_keyed(
        at_sites(
            of_type("ruins-and-lairs"),
            "Andrast",
            "Anfalas",
            "Anórien",
            "Dunland",
            "Enedhwaith",
            "Gap of Isen",
            "Lamedon",
            "Old Pûkel Gap",
            "Old Pûkel-land",
            "Rohan",
        ),
        en="Also keyed to Ruins & Lairs in Rohan, Lamedon, Dunland, Enedhwaith, Anórien, Anfalas, Andrast, Gap of "
        "Isen, Old Pûkel-land or Old Pûkel Gap.",
        fr="S’associent aussi aux ruines et antres de : Andrast, Anfalas, Anórien, Enedhwaith, Lamedon, Pays de Dun, "
        "Rohan, Trouée de l’Isen, Passe et Pays des Vieux Biscornus.",
    ),
)


def _remote_ruin(s: State, company: Company) -> list[str]:
    site = new_site(company)
    path = terrain(s, site_path(s.codes[site]))
    remote = path.count("wilderness") >= 2 or "coastal-sea" in path
    return [THIS_SITE] if remote and site_type(s, site, "hazards") == "ruins-and-lairs" else []


card(
    "Rain-drake",
    also_keyed(
        _remote_ruin,
        en="Also keyed to Ruins & Lairs whose printed path has two Wildernesses or a Coastal Sea.",
        fr="S’associe aussi aux ruines et antres dont l’itinéraire imprimé a deux terres sauvages ou une mer côtière.",
    ),
)

card(
    "Sons of Kings",
    only_against(
        some(the_characters, minion),
        en="Only against a company of minions.",
        fr="Seulement contre une compagnie de séides.",
    ),
)

_GONDOR = (
    "Old Pûkel-land",
    "Old Pûkel Gap",
    "Andrast",
    "Anfalas",
    "Lamedon",
    "Belfalas",
    "Lebennin",
    "Anórien",
    "Rohan",
)

card(
    "Stout Men of Gondor",
    detains_the_covert(),
    also_keyed(
        in_regions(*_GONDOR),
        at_sites(_any_site, *_GONDOR),
        en="Keyed to Rohan, Anórien, Lebennin, Belfalas, Lamedon, Anfalas, Andrast, Old Pûkel Gap or Old Pûkel-land, "
        "or to any site there.",
        fr="S’associent à : Andrast, Anfalas, Anórien, Belfalas, Lamedon, Lebennin, Rohan, Passe et Pays des Vieux "
        "Biscornus, ou à un de leurs sites.",
    ),
)

card(
    "Watcher in the Water",
    also_keyed(at_sites(called("Moria")), en="Also keyed to Moria.", fr="S’associe aussi à la Moria."),
)


def _is_overawed(s: State, use: Use, figure: int) -> bool:
    """A Wizard or a Ringwraith has no mind to compare."""
    fight, strike = under_way(s)
    has_a_mind = figure in s.pieces and face_of(s, figure).facts.mind is not None
    return has_a_mind and strike.outcome != "cancelled" and stats.mind(s, figure) <= attack_prowess(s, fight.foe)


card(
    "Wisp of Pale Sheen",
    attacker_chooses(),
    static(
        passive("strike-ends", _attacking, _is_overawed, at_once=force_to_tap),
        en="Whoever faces a strike then taps, unless it was cancelled or his mind exceeds its prowess.",
        fr="Qui affronte un coup s’engage ensuite, sauf si le coup est annulé ou si son esprit en dépasse la prouesse.",
    ),
)

card(
    "Sand-drake",
    attacker_chooses(),
    also_keyed(
        in_regions("Khand", "Harondor"),
        by_night(in_regions("Ithilien", "Nurn", "Horse Plains")),
        en="Keyed to Harondor or Khand; with Doors of Night, also to Horse Plains, Ithilien or Nurn.",
        fr="S’associe au Harondor ou au Khand ; avec les Portes de la Nuit, aussi à l’Ithilien, au Nurn ou aux "
        "Plaines des Chevaux.",
    ),
)
card(
    "True Cold-drake",
    also_keyed(
        in_regions(
            "Angmar", "Forochel", "Grey Mountain Narrows", "Gundabad", "Iron Hills", "Númeriador", "Withered Heath"
        ),
        en="Keyed to Angmar, Forochel, Grey Mountain Narrows, Gundabad, Iron Hills, Númeriador or Withered Heath.",
        fr="S’associe à : Angmar, Brande Desséchée, Forochel, Goulet des Montagnes Grises, Gundabad, Monts du Fer, "
        "Númeriador.",
    ),
)


def _two_wildernesses(s: State, company: Company) -> list[str]:
    """Three are among its symbols."""
    return ["wilderness"] if is_moving(company) and terrain(s, company.path).count("wilderness") == 2 else []


card(
    "True Fire-drake",
    also_keyed(
        by_night(_two_wildernesses),
        en="With Doors of Night, two Wildernesses are enough.",
        fr="Avec les Portes de la Nuit, deux terres sauvages suffisent.",
    ),
)


def _at_sea(s: State, company: Company) -> list[str]:
    return ["coastal-sea"] if is_moving(company) and "coastal-sea" in terrain(s, company.path) else []


@cache
def _ways_up() -> tuple[str | SiteKind, ...]:
    deeps = [facts.site for facts in all_cards().values() if facts.site and facts.alignment in ("hero", "minion")]
    return tuple([passage.to for site in deeps if site.under_deeps for passage in site.passages])


def _adjoins_the_deeps(site: Face, now: str) -> bool:
    return any(way == site.name if isinstance(way, str) else site.site.region in way.regions for way in _ways_up())


card(
    "Nameless Thing",
    attacks(times=3, en="Three attacks.", fr="Trois attaques."),
    _one_may_be_parried(),
    also_keyed(
        at_sites(lambda site, now: site.site.under_deeps),
        by_night(at_sites(_adjoins_the_deeps), _at_sea),
        en="Keyed to a site of the Under-deeps; with Doors of Night, also to a site adjacent to one, or to a Coastal "
        "Sea.",
        fr="S’associe à un site des Profondeurs ; avec les Portes de la Nuit, aussi à un site qui leur est adjacent, "
        "ou à une mer côtière.",
    ),
)
