"""Resource short-events that bear on an attack or a strike."""

from westmarch.games.meccg.rules import stats
from westmarch.games.meccg.rules.checks import chance_of, influence_check
from westmarch.games.meccg.rules.faces import Play, apply
from westmarch.games.meccg.rules.foes import attack_prowess
from westmarch.games.meccg.state import Check, State, Use
from westmarch.games.meccg.vocabulary import (
    actor,
    all_of,
    among,
    anyone,
    at_the_limit,
    attack,
    automatic,
    boost,
    cancel_the_attack,
    cancellable,
    card,
    cause,
    company_of,
    concerned,
    corruption_checks,
    counterpart,
    defending,
    discard,
    either,
    event,
    everything,
    foes,
    gates_of_morning,
    halves_the_strikes,
    hazard,
    is_,
    its_actor,
    its_target,
    keyed_to_site,
    kind,
    lasting,
    many_strikes,
    my_figures,
    my_wizard,
    not_,
    race,
    rule,
    skilled,
    some,
    struck,
    target,
    the_attack,
    the_characters,
    the_company,
    the_figures,
    wound,
    wounded,
)

card(
    "Concealment",
    event(
        "cancel",
        when=cancellable(),
        actors=the_figures,
        skill="scout",
        taps_actor=True,
        do=cancel_the_attack,
        en="Tap a scout to cancel an attack on his company.",
        fr="Engagez un éclaireur pour annuler une attaque contre sa compagnie.",
    ),
)
counterpart("A Nice Place to Hide", of="Concealment")


card(
    "Dark Quarrels",
    event(
        "cancel",
        when=cancellable(foes("Orc", "Troll", "Man")),
        do=cancel_the_attack,
        en="Cancel an attack of Orcs, Trolls or Men.",
        fr="Annulez une attaque d’Orques, de Trolls ou d’Hommes.",
    ),
    halves_the_strikes(
        gates_of_morning,
        en="Or, with Gates of Morning: halve an attack’s strikes, rounding up.",
        fr="Ou, avec les Portes du Matin : réduisez de moitié les coups d’une attaque, en arrondissant au-dessus.",
    ),
)

card(
    "Dodge",
    event(
        "strike",
        targets=struck,
        gives=(rule("no-strike-tap", its_target), boost("body", -1, its_target)),
        lasts="strike",
        en="A character does not tap for this strike. If it wounds him, he has -1 body for the check.",
        fr="Un personnage ne s’engage pas face à ce coup. S’il est blessé, il a -1 en endurance pour le test.",
    ),
)

card(
    "Escape",
    event(
        "cancel",
        when=cancellable(),
        targets=among(the_figures, not_(wounded)),
        do=(cancel_the_attack, wound(target)),
        en="Cancel an attack. An unwounded character or ally of your choice in the company is wounded, with no "
        "body check.",
        fr="Annulez une attaque. Un personnage ou allié non blessé de la compagnie, à votre choix, est blessé, sans "
        "test d’endurance.",
    ),
)
counterpart("Diversion", of="Escape")

_VANITY = {"Dragon": 10, "Man": 11, "Drake": 11, "Troll": 12, "Orc": 12, "Elf": 12, "Giant": 12}


def _flattery(s: State, use: Use) -> Check:
    assert s.attack is not None
    hardest = max(_VANITY.get(race, 0) for race in (s.attack.foe.race, *s.attack.foe.kin))
    return Check("influence", use.actor, cause(use), 2 * ("diplomat" in stats.skills(s, use.actor)), above=hardest)


def _flatter(g: Play, use: Use) -> None:
    if influence_check(g, apply(g, use, _flattery)):
        cancel_the_attack(g, use)
        lasting("turn")(g, use)


card(
    "Flatter a Foe",
    event(
        "cancel",
        when=cancellable(foes(*_VANITY)),
        actors=the_characters,
        targets=the_company,
        gives=(boost("hazard-limit", -2, its_target),),
        do=_flatter,
        odds=lambda s, use: None if s.attack is None else chance_of(s, _flattery(s, use)),
        en="A character under attack makes an influence check, +2 if a diplomat. Above 10 against a Dragon, 11 "
        "against Men or Drakes, or 12 against Trolls, Orcs, Elves or Giants, the attack is cancelled and the "
        "hazard limit falls by 2.",
        fr="Un personnage attaqué fait un test d’influence, +2 s’il est diplomate. Au-delà de 10 contre un Dragon, "
        "de 11 contre Hommes ou Drakes, de 12 contre Trolls, Orques, Elfes ou Géants, l’attaque est annulée et la "
        "limite de périls baisse de 2.",
    ),
)


def _yet_to_face_hazards(s: State, use: Use, company: int) -> bool:
    if s.phase == "movement":
        return company == s.company or not s.companies[company].done
    return s.phase in ("untap", "organization", "long-event")


card(
    "Many Turns and Doublings",
    event(
        "cancel",
        when=cancellable(foes("Wolf", "Spider", "Animal", "Undead")),
        actors=anyone(among(the_figures, skilled("ranger"))),
        skill="ranger",
        do=cancel_the_attack,
        en="With a ranger in the company, cancel an attack of Wolves, Spiders, Animals or Undead.",
        fr="Avec un rôdeur dans la compagnie, annulez une attaque de Loups, d’Araignées, d’Animaux ou de "
        "Morts-vivants.",
    ),
    event(
        "any",
        when=gates_of_morning,
        weather=True,
        actors=my_figures,
        skill="ranger",
        targets=among(company_of(actor), _yet_to_face_hazards),
        gives=(boost("hazard-limit", -1, its_target),),
        lasts="turn",
        retort=at_the_limit,
        en="Or, with Gates of Morning: the hazard limit of a ranger’s company falls by 1.",
        fr="Ou, avec les Portes du Matin : la limite de périls de la compagnie d’un rôdeur baisse de 1.",
    ),
)

card(
    "Not at Home",
    event(
        "cancel",
        when=cancellable(foes("Dragon", "Drake", "Troll"), either(automatic, keyed_to_site)),
        do=cancel_the_attack,
        en="Cancel an attack of a Dragon, a Drake or Trolls that is automatic or keyed to a site.",
        fr="Annulez une attaque de Dragon, de Drake ou de Trolls, automatique ou associée à un site.",
    ),
    event(
        "automatic-attack",
        when=all_of(attack(many_strikes), gates_of_morning),
        weather=True,
        gives=(boost("strikes", -2, the_attack),),
        lasts="attack",
        en="Or, with Gates of Morning: an automatic-attack has 2 strikes fewer, down to 1.",
        fr="Ou, avec les Portes du Matin : une attaque automatique a 2 coups de moins, sans descendre sous 1.",
    ),
)

card(
    "Risky Blow",
    event(
        "strike",
        actors=struck,
        skill="warrior",
        gives=(boost("strike-prowess", 3, its_actor), boost("body", -1, its_actor)),
        lasts="strike",
        en="For this strike, a warrior has +3 prowess and -1 body.",
        fr="Face à ce coup, un guerrier a +3 en prouesse et -1 en endurance.",
    ),
)
counterpart("Bold Thrust", of="Risky Blow")

card(
    "The Cock Crows",
    event(
        "cancel",
        when=cancellable(foes("Troll")),
        do=cancel_the_attack,
        en="Cancel an attack of Trolls.",
        fr="Annulez une attaque de Trolls.",
    ),
    event(
        "any",
        when=gates_of_morning,
        weather=True,
        targets=among(everything, hazard, kind("permanent-event")),
        discards_target=True,
        from_afar=True,
        do=discard(target),
        timely=("movement-end",),
        en="Or, with Gates of Morning: discard a hazard permanent-event.",
        fr="Ou, avec les Portes du Matin : défaussez un péril événement permanent.",
    ),
)

_dwarves = among(the_characters, race("Dwarf"))

card(
    "The Dwarves Are upon You!",
    event(
        ("attack", "strike"),
        when=all_of(defending, some(_dwarves, concerned)),
        single="game",
        gives=(boost("prowess", 2, is_(_dwarves)), boost("body", -1, is_(_dwarves))),
        lasts="attack",
        en="Against this attack, the company’s Dwarves have +2 prowess and -1 body. Only one copy to an attack.",
        fr="Face à cette attaque, les Nains de la compagnie ont +2 en prouesse et -1 en endurance. Un seul "
        "exemplaire par attaque.",
    ),
)

card(
    "The Old Thrush",
    event(
        "attack",
        when=attack(not_(foes("Nazgûl")), lambda s, use, foe: attack_prowess(s, foe) >= 13),
        single="game",
        gives=(boost("attack-prowess", -3, the_attack), boost("attack-body", -3, the_attack)),
        lasts="attack",
        en="An attack of prowess 13 or more, unless a Nazgûl’s, has -3 prowess and -3 body. Only one copy to an "
        "attack.",
        fr="Une attaque de prouesse 13 ou plus, sauf d’un Nazgûl, a -3 en prouesse et -3 en endurance. Un seul "
        "exemplaire par attaque.",
    ),
)

card(
    "Vanishment",
    event(
        "cancel",
        when=cancellable(),
        actors=among(my_wizard, is_(the_characters)),
        do=(cancel_the_attack, corruption_checks(actor, -2)),
        en="Cancel an attack on your Wizard’s company. He makes a corruption check at -2.",
        fr="Annulez une attaque contre la compagnie de votre Sorcier. Il fait un test de corruption à -2.",
    ),
)
