"""Wizards and other characters. A modifier to corruption checks is among a character's facts."""

from westmarch.games.meccg.rules.companies import allies_of, has_room
from westmarch.games.meccg.rules.faces import changing, face_of
from westmarch.games.meccg.rules.grouping import break_away
from westmarch.games.meccg.rules.items import test_ring
from westmarch.games.meccg.rules.log import log, name_of
from westmarch.games.meccg.rules.places import discard_from_play
from westmarch.games.meccg.rules.sites import terrain
from westmarch.games.meccg.state import Check, State, Strike, Use
from westmarch.games.meccg.vocabulary import (
    Paragraph,
    action,
    actor,
    all_of,
    alter,
    among,
    at,
    attack,
    boost,
    borne_by,
    called,
    cancel_the_strike,
    card,
    cards_with,
    cause,
    company_of,
    corruption_checks,
    facing,
    fact,
    figures_with,
    foes,
    given,
    influence_toward,
    is_,
    its_player,
    its_target,
    itself,
    keyword,
    kind,
    not_,
    of_type,
    own_side,
    passive,
    race,
    recalls_at_nightfall,
    rule,
    some,
    static,
    strike_cancellable,
    struck,
    sway,
    tap,
    the_characters,
    this,
    untapped,
)
from westmarch.kernel.records import NOTHING


def _toward(amount: int, name: str, en: str, fr: str) -> Paragraph:
    return influence_toward(amount, lambda face: face.name == name, en, fr)


def _toward_dwarves(amount: int) -> Paragraph:
    return influence_toward(
        amount, lambda face: face.race == "Dwarf", "Dwarves and their factions", "les Nains et leurs factions"
    )


def _orc_bane(amount: int) -> Paragraph:
    return static(
        boost("prowess", amount, itself, is_(the_characters), facing(foes("Orc"))),
        en=f"+{amount} prowess when facing Orcs.",
        fr=f"+{amount} en prouesse face aux Orques.",
    )


def _courts_a_faction(s: State, use: Use, check: Check) -> bool:
    return check.character == use.card and check.target != NOTHING and face_of(s, check.target).kind == "faction"


def _tactless() -> Paragraph:
    return static(
        boost("influence-check", -1, _courts_a_faction),
        en="-1 when he tries to influence a faction.",
        fr="-1 quand il tente d’influencer une faction.",
    )


def _hobbit() -> Paragraph:
    return fact(
        home_only=True,
        en="After the start of the game, he can be played only at his home site.",
        fr="Une fois la partie commencée, il ne peut être joué qu’à son site natal.",
    )


def _missed() -> Paragraph:
    return fact(points_if_eliminated=-3, en="Eliminated, he costs 3 points.", fr="Éliminé, il coûte 3 points.")


def _may_come_to_help(s: State, use: Use) -> bool:
    fight, company = s.attack, s.companies[s.company]
    if fight is None or fight.cancelled or fight.foe.card not in s.pieces or fight.foe.victim != NOTHING:
        return False
    is_creature = face_of(s, fight.foe.card).kind == "creature" and fight.foe.kind == "creature"
    return is_creature and use.card not in company.members and has_room(s, company, 1)


def _come_to_help(s: State, use: Use) -> None:
    assert s.attack is not None
    for ally in allies_of(s, use.card):
        discard_from_play(s, ally, cause(use))
    log(s, "regroups", cause(use), card=s.codes[use.card], character=name_of(s, s.company))
    break_away(s, use.card, s.companies[s.company])
    s.attack.strikes += (Strike(use.card),)


card(
    "Alatar",
    static(
        boost("opponent-draws", -1, is_(company_of(this))),
        en="When his company moves, your opponent draws 1 card fewer.",
        fr="Quand sa compagnie se déplace, votre adversaire pioche 1 carte de moins.",
    ),
    action(
        "attack",
        when=all_of(attack(), some(this, at(of_type("haven"))), _may_come_to_help),
        from_afar=True,
        opens=True,
        gives=(passive("attack-ends", do=(corruption_checks(this), tap(this))),),
        lasts="attack",
        do=changing(_come_to_help),
        en="From a Haven, he may join another company that a creature attacks, leaving his allies to be discarded, "
        "and take one strike. After the attack he makes a corruption check and taps.",
        fr="Depuis un Havre, il peut rejoindre une autre compagnie qu’une créature attaque, en défaussant ses alliés, "
        "et subir un coup. Après l’attaque, il fait un test de corruption et s’engage.",
    ),
)

card(
    "Gandalf",
    action(
        "any",
        targets=among(cards_with(this), kind("gold-ring-item")),
        actors=this,
        taps_actor=True,
        do=lambda g, use: test_ring(g, use.target, 0),
        en="Tap him to test a gold ring in his company.",
        fr="Engagez-le pour tester un anneau d’or de sa compagnie.",
    ),
)

card(
    "Pallando",
    static(
        boost("hand-size", 1, its_player), en="Your hand holds 1 more card.", fr="Votre main compte 1 carte de plus."
    ),
    static(
        rule("open-discards", not_(its_player)),
        en="Your opponent’s discards fall face up.",
        fr="Les défausses de votre adversaire tombent face visible.",
    ),
)


def _wildernesses(s: State, use: Use, company: int) -> int:
    return terrain(s, s.companies[company].path).count("wilderness")


card(
    "Radagast",
    static(
        boost("draws", _wildernesses, is_(company_of(this))),
        en="When his company moves, you may draw 1 more card for each Wilderness in its path.",
        fr="Quand sa compagnie se déplace, vous pouvez piocher 1 carte de plus par terre sauvage de son itinéraire.",
    ),
)

card(
    "Saruman",
    action(
        "any",
        actors=this,
        taps_actor=True,
        targets=among(borne_by(this), keyword("Palantír"), own_side, untapped),
        gives=(rule("uses-palantir", its_target, is_(borne_by(actor))),),
        lasts="turn",
        en="Tap him to be able to use a Palantír that he bears.",
        fr="Engagez-le pour pouvoir utiliser un Palantír qu’il porte.",
    ),
    recalls_at_nightfall(
        "Spell",
        en="As your end-of-turn phase opens, tap him to take a Spell from your discard pile into your hand.",
        fr="À l’ouverture de votre phase de fin de tour, engagez-le pour reprendre en main un Sortilège de votre "
        "défausse.",
    ),
)


def _both_in_her_care(s: State, use: Use, patients: tuple[int, int]) -> bool:
    return set(patients) <= set(figures_with(this)(s, use))


card(
    "Adrazar",
    static(
        sway(1, lambda face: face.kind == "faction", itself),
        en="+1 direct influence toward any faction.",
        fr="+1 en influence directe envers toute faction.",
    ),
)
card("Anborn", _toward(2, "Men of Lebennin", "the Men of Lebennin", "les Hommes de Lebennin"))
card("Annalena")
card("Aragorn II", _toward(2, "Rangers of the North", "the Rangers of the North", "les Rôdeurs du Nord"), _missed())
card("Arwen", _toward(7, "Aragorn II", "Aragorn II", "Aragorn II"))
card("Balin", _orc_bane(2), _toward_dwarves(1))
card("Beorn", _toward(2, "Beornings", "the Beornings", "les Beornides"))
card("Beretar", _toward(2, "Rangers of the North", "the Rangers of the North", "les Rôdeurs du Nord"))
card("Bergil")
card("Bofur", _orc_bane(1), _tactless())
card("Boromir II", _toward(2, "Men of Anórien", "the Men of Anórien", "les Hommes de l’Anórien"))
card("Brand", _toward(2, "Men of Dale", "the Men of Dale", "les Hommes du val"))
card("Celeborn", _toward(5, "Galadriel", "Galadriel", "Galadriel"))
card("Dori", _orc_bane(1), _tactless())
card("Elladan", _orc_bane(1))
card("Elrohir", _orc_bane(1))
card(
    "Elrond",
    static(
        boost("hand-size", 1, its_player, given(some(this, at(called("Rivendell"))))),
        en="While he is at Rivendell, your hand holds 1 more card.",
        fr="Tant qu’il est à Fondcombe, votre main compte 1 carte de plus.",
    ),
    _missed(),
)
card("Erkenbrand", _toward(2, "Riders of Rohan", "the Riders of Rohan", "les Cavaliers de Rohan"))
card("Faramir", _toward(2, "Rangers of Ithilien", "the Rangers of Ithilien", "les Rôdeurs de l’Ithilien"))
card(
    "Fatty Bolger",
    _hobbit(),
    action(
        "strike",
        when=strike_cancellable,
        actors=among(this, is_(the_characters)),
        taps_actor=True,
        targets=among(struck, race("Hobbit"), not_(itself)),
        do=cancel_the_strike,
        en="Tap him to cancel a strike on another Hobbit of his company.",
        fr="Engagez-le pour annuler un coup visant un autre Hobbit de sa compagnie.",
    ),
)
card("Fíli", _orc_bane(1), _tactless())
card("Forlong", _tactless())
card("Gildor Inglorion", _orc_bane(2))
card(
    "Gimli",
    _toward(2, "Iron Hill Dwarves", "the Iron Hill Dwarves", "les Nains des Monts du Fer"),
    _orc_bane(2),
    static(
        sway(1, lambda face: face.race == "Elf", itself),
        en="+1 direct influence toward Elves and their factions.",
        fr="+1 en influence directe envers les Elfes et leurs factions.",
    ),
)
card(
    "Glóin",
    _toward(2, "Blue Mountain Dwarves", "the Blue Mountain Dwarves", "les Nains des Montagnes Bleues"),
    _orc_bane(1),
    _toward_dwarves(1),
)
card(
    "Glorfindel II",
    static(
        sway(1, lambda face: face.race == "Elf" and face.is_character, itself),
        en="+1 direct influence toward Elf characters.",
        fr="+1 en influence directe envers les personnages Elfes.",
    ),
)
card("Halbarad", _toward(2, "Hillmen", "the Hillmen", "les Hommes des Collines"))
card("Haldir", _tactless())
card("Háma", _tactless())
card("Imrahil", _toward(2, "Knights of Dol Amroth", "the Knights of Dol Amroth", "les Chevaliers de Dol Amroth"))
card(
    "Ioreth",
    static(
        rule("shares-healing", _both_in_her_care),
        en="Whatever heals one of her company heals them all.",
        fr="Ce qui soigne un membre de sa compagnie les soigne tous.",
    ),
)
card("Kíli", _orc_bane(1), _tactless())
card("Legolas", _toward(2, "Wood-elves", "the Wood-elves", "les Elfes Sylvestres"))
card("Óin", _orc_bane(1))
card("Orophin", _tactless())
card(
    "Peath",
    _toward(4, "Dunlendings", "the Dunlendings", "les Dunéens"),
    static(
        boost("prowess", 5, itself, is_(the_characters), facing(foes("Nazgûl", "Ringwraith"))),
        alter(
            "strike-body", lambda s, use, target, body: (body + 1) // 2, itself, facing(foes("Nazgûl", "Ringwraith"))
        ),
        en="Facing a Nazgûl or a Ringwraith, she has +5 prowess, and its body is halved, rounding up.",
        fr="Face à un Nazgûl ou à un Spectre, elle a +5 en prouesse, et l’endurance de celui-ci est réduite de "
        "moitié, arrondie au-dessus.",
    ),
)
card("Sam Gamgee", _hobbit())
card("Théoden", _toward(2, "Riders of Rohan", "the Riders of Rohan", "les Cavaliers de Rohan"))
card(
    "Thorin II",
    _toward(2, "Blue Mountain Dwarves", "the Blue Mountain Dwarves", "les Nains des Montagnes Bleues"),
    _orc_bane(3),
    _toward_dwarves(2),
)
card("Thranduil", _toward(2, "Wood-elves", "the Wood-elves", "les Elfes Sylvestres"))
