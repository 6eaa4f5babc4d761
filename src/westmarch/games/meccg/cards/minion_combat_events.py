"""Minion events that bear on an attack or a strike."""

from msgspec.structs import replace

from westmarch.games.meccg.rules.composition import takes_allies
from westmarch.games.meccg.rules.faces import Face, changing, face_of
from westmarch.games.meccg.rules.foes import current_strike
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.rules.places import attach, eliminate, put_into_play
from westmarch.games.meccg.state import Foe, State, Use
from westmarch.games.meccg.vocabulary import (
    Paragraph,
    all_of,
    among,
    anyone,
    at,
    attack,
    bearing,
    boost,
    borne_by,
    cancel_the_attack,
    cancellable,
    cause,
    characters_with,
    discarding,
    each,
    event,
    foes,
    halves_the_strikes,
    in_play,
    is_,
    its_actor,
    its_target,
    itself,
    kind,
    minion_card,
    my_companies,
    of_type,
    passive,
    rule,
    skilled,
    some,
    static,
    stay_in_play,
    struck,
    the_attack,
    the_characters,
    the_figures,
    this,
    unless,
    untapped,
)

minion_card(
    "Crept Along Cleverly",
    event(
        "cancel",
        when=cancellable(foes("Wolf", "Animal", "Spider", "Dragon", "Drake", "Undead")),
        actors=anyone(among(the_figures, skilled("ranger"))),
        skill="ranger",
        do=cancel_the_attack,
        en="With a ranger in the company, cancel an attack of Wolves, Animals, Spiders, Dragons, Drakes or Undead.",
        fr="Avec un rôdeur dans la compagnie, annulez une attaque de Loups, d’Animaux, d’Araignées, de Dragons, de "
        "Drakes ou de Morts-vivants.",
    ),
)

_free_peoples = foes("Elf", "Dwarf", "Dúnadan", "Man")
_unnoticed = some(the_figures, bearing("covert"))

minion_card(
    "Not Slay Needlessly",
    event(
        "cancel",
        when=all_of(cancellable(_free_peoples), _unnoticed),
        single="game",
        do=cancel_the_attack,
        en="Cancel an attack of Elves, Dwarves, Dúnedain or Men on a covert company.",
        fr="Annulez une attaque d’Elfes, de Nains, de Dúnedain ou d’Hommes contre une compagnie discrète.",
    ),
    event(
        "attack",
        when=all_of(attack(_free_peoples), unless(_unnoticed)),
        single="game",
        gives=(boost("attack-prowess", -2, the_attack),),
        lasts="attack",
        en="If the company is overt, the attack has -2 prowess instead. Only one copy to an attack.",
        fr="Si la compagnie est à découvert, l’attaque a plutôt -2 en prouesse. Un seul exemplaire par attaque.",
    ),
)

minion_card(
    "Orc Quarrels",
    event(
        "cancel",
        when=cancellable(foes("Orc", "Troll", "Man")),
        do=cancel_the_attack,
        en="Cancel an attack of Orcs, Trolls or Men.",
        fr="Annulez une attaque d’Orques, de Trolls ou d’Hommes.",
    ),
    halves_the_strikes(
        in_play("Skies of Fire"),
        en="Or, with Skies of Fire: halve an attack’s strikes, rounding up.",
        fr="Ou, avec le Ciel de feu : divisez par deux les coups d’une attaque, en arrondissant au-dessus.",
    ),
)

minion_card(
    "Ruse",
    event(
        "cancel",
        when=all_of(cancellable(), _unnoticed),
        actors=the_figures,
        skill="diplomat",
        taps_actor=True,
        do=cancel_the_attack,
        en="Tap a diplomat to cancel an attack on his covert company.",
        fr="Engagez un diplomate pour annuler une attaque contre sa compagnie discrète.",
    ),
    event(
        "attack",
        when=attack(),
        actors=the_figures,
        skill="scout",
        gives=(rule("screened", its_actor),),
        lasts="attack",
        en="Or a scout under attack cannot be assigned any of its strikes.",
        fr="Ou aucun coup de l’attaque ne peut être attribué à un éclaireur de votre choix.",
    ),
)

minion_card(
    "Swift Strokes",
    event(
        "strike",
        actors=struck,
        skill="warrior",
        gives=(boost("strike-prowess", 1, its_actor), rule("second-roll", its_actor)),
        lasts="strike",
        en="For this strike, a warrior has +1 prowess, rolls twice and uses the roll of your choice.",
        fr="Pour ce coup, un guerrier a +1 en prouesse, lance deux fois les dés et garde le jet de votre choix.",
    ),
)

minion_card(
    "Under His Blow",
    event(
        "strike",
        targets=among(struck, untapped),
        gives=(rule("no-strike-tap", its_target),),
        lasts="strike",
        en="An untapped character does not tap for this strike.",
        fr="Un personnage désengagé ne s’engage pas pour ce coup.",
    ),
)


def _may_be_bent(s: State, use: Use, foe: Foe) -> bool:
    """By its printed strikes: an effect that adds some can be forestalled."""
    return foe.kind == "creature" and foe.card in s.pieces and foe.strikes == 1 and not foe.each


@changing
def _bend(s: State, use: Use) -> None:
    assert s.attack is not None
    creature = s.pieces[s.attack.foe.card]
    put_into_play(s, use.card, use.actor)
    attach(s, creature, use.card)
    log(s, "wins-over", cause(use), character=s.codes[use.actor], card=creature.code)


def _stands_for_the_ally(face: Face) -> None:
    """The creature stays its owner's card, so this one is the ally, and the creature lies with it."""
    face.kind = "ally"
    face.facts = replace(face.facts, mind=1, prowess=0, body=8, point_category="ally")


_thrall = among(borne_by(this), kind("creature"))


def _might_of_the_thrall(s: State, use: Use, ally: int) -> int:
    return sum([(face_of(s, creature).facts.prowess or 0) - 7 for creature in _thrall(s, use)])


def _is_slain(s: State, use: Use, ally: int) -> bool:
    strike = current_strike(s)
    return strike is not None and (strike.body_margin or 0) > 0


minion_card(
    "Ready to His Will",
    event(
        "cancel",
        when=cancellable(foes("Orc", "Troll", "Giant", "Slayer", "Man"), _may_be_bent),
        actors=among(the_characters, lambda s, use, character: takes_allies(s, character)),
        taps_actor=True,
        do=(cancel_the_attack, _bend),
        en="Against a creature of Orcs, Trolls, Giants, Slayers or Men whose attacks have one strike each, tap a "
        "character: they are all cancelled, and the creature becomes his ally.",
        fr="Face à une créature Orque, Troll, Géant, Meurtrier ou Homme dont chaque attaque n’a qu’un coup, engagez "
        "un personnage : elles sont toutes annulées, et la créature devient son alliée.",
    ),
    static(
        boost("prowess", _might_of_the_thrall, itself, rank=-1),
        passive("body-checked", itself, _is_slain, at_once=each(_thrall, eliminate)),
        en="That ally is worth 1 point, and has a mind of 1, a body of 8, and its printed prowess less 7.",
        fr="Cet allié vaut 1 point ; il a 1 en esprit, 8 en endurance, et sa prouesse imprimée moins 7.",
    ),
    Paragraph(None, sets=_stands_for_the_ally),
)


def _has_orcs(s: State, use: Use, company: int) -> bool:
    return sum([face_of(s, member).race == "Orc" for member in s.companies[company].members]) > 1


def _against_its_host(s: State, use: Use, foe: Foe) -> bool:
    return foe.company == s.pieces[use.card].host


minion_card(
    "Swarm of Bats",
    event(
        "organization",
        targets=among(my_companies, at(of_type("haven", "shadow-hold", "dark-hold")), bearing("overt"), _has_orcs),
        single="target",
        do=stay_in_play,
        en="In your organization phase, play on an overt company with 2 Orcs or more at a Darkhaven, a Shadow-hold or "
        "a Dark-hold. Only one copy to a company.",
        fr="À votre phase d’organisation, se joue sur une compagnie à découvert d’au moins 2 Orques, à un Havre "
        "noir, un fort ténébreux ou un fort noir. Un seul exemplaire par compagnie.",
    ),
    static(
        boost("attack-prowess", -1, _against_its_host),
        boost("attack-body", -1, _against_its_host),
        passive("leaves-company", is_(characters_with(this)), at_once=discarding(this)),
        en="Attacks on it have -1 prowess and -1 body. Discard this as soon as a character leaves it.",
        fr="Les attaques contre elle ont -1 en prouesse et -1 en endurance. Défaussez ceci dès qu’un personnage la "
        "quitte.",
    ),
)
