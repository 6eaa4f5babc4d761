"""Hazard short-events."""

from math import prod

from msgspec.structs import replace

from westmarch.games.meccg.rules import stats
from westmarch.games.meccg.rules.alignment import answers_to
from westmarch.games.meccg.rules.checks import body_check, chance_of
from westmarch.games.meccg.rules.combat import fight, isolate, strike_without_attack
from westmarch.games.meccg.rules.companies import bearer_of, companies_of, company_of, items_of, new_site
from westmarch.games.meccg.rules.dice import chance_above, roll
from westmarch.games.meccg.rules.faces import ABILITIES, FACES, Face, Play, apply, changing, face_of
from westmarch.games.meccg.rules.foes import attack_prowess, strike_count
from westmarch.games.meccg.rules.force import dispel, part_of, steps_of
from westmarch.games.meccg.rules.grouping import break_away, found_company, send_back
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.rules.places import discard_from_play
from westmarch.games.meccg.rules.sites import automatic_attacks
from westmarch.games.meccg.rules.strikes import bequeath
from westmarch.games.meccg.state import Check, Company, Foe, Lasting, State, Use
from westmarch.games.meccg.vocabulary import (
    Paragraph,
    ability,
    alter,
    among,
    any_in,
    automatic_attack_tags,
    avatar,
    boost,
    card,
    cards_in,
    cause,
    crossing,
    discard,
    doors_of_night,
    either,
    event,
    everything,
    fact,
    is_,
    its_target,
    kind,
    mine,
    moving,
    negate_the_target,
    not_,
    of_type,
    passive,
    repeated,
    return_the_target,
    rolls_above,
    rule,
    selected,
    shuffle_back,
    site_is,
    skilled,
    some,
    summons,
    tap,
    target,
    the_characters,
    the_company,
    the_figures,
    the_site,
    unleash,
    unless,
)
from westmarch.kernel.secrets import show_all

_spare_hazards = cards_in(["sideboard", "discard"], lambda face: face.is_hazard)

card(
    "An Unexpected Outpost",
    event(
        "hazard",
        offered_if=any_in(_spare_hazards),
        do=shuffle_back(_spare_hazards, 1, lambda s, use: 1 + doors_of_night(s, use)),
        en="Shuffle into your deck a hazard from your discard pile or your sideboard; up to two with Doors of Night.",
        fr="Mélangez dans votre pioche un péril de votre défausse ou de votre réserve ; jusqu’à deux avec les Portes "
        "de la Nuit.",
    ),
)


def _loyalty_holds(s: State, use: Use, least: int) -> bool:
    victim = 1 - use.seat
    return rolls_above(s, use, victim, stats.unused_general_influence(s, victim), least - 1)


def _chance_of_disloyalty(s: State, use: Use, least: int) -> float:
    return 1 - chance_above(least - 1 - stats.unused_general_influence(s, 1 - use.seat))


def _call_home(g: Play, use: Use) -> None:
    if not apply(g, use, lambda s, u: _loyalty_holds(s, u, 10)):
        bequeath(g, use.target, 1)
        apply(g, use, return_the_target)


def _bears_the_ring(s: State, use: Use, character: int) -> bool:
    return any(face_of(s, card).name == "The One Ring" for card in items_of(s, character))


card(
    "Call of Home",
    event(
        "hazard",
        targets=among(the_characters, not_(avatar), not_(_bears_the_ring)),
        do=_call_home,
        odds=lambda s, use: _chance_of_disloyalty(s, use, 10),
        en="On a character, no Wizard, Ringwraith or bearer of the Ring. His player rolls and adds his unused general "
        "influence: under 10, the character goes back to hand, and may leave one item to a companion.",
        fr="Sur un personnage, ni Sorcier, ni Spectre, ni porteur de l’Anneau. Son joueur lance les dés et ajoute son "
        "influence générale libre : sous 10, le personnage retourne en main, et peut laisser un objet à un "
        "compagnon.",
    ),
)


def _disperse(s: State, use: Use) -> None:
    if not _loyalty_holds(s, use, 11):
        discard_from_play(s, use.target, cause(use))


card(
    "Muster Disperses",
    event(
        "hazard",
        targets=among(everything, kind("faction"), not_(mine)),
        do=changing(_disperse),
        odds=lambda s, use: _chance_of_disloyalty(s, use, 11),
        en="On a faction. Its player rolls and adds his unused general influence: under 11, it is discarded.",
        fr="Sur une faction. Son joueur lance les dés et ajoute son influence générale libre : sous 11, elle est "
        "défaussée.",
    ),
)


def _with_the_incited(s: State, use: Use, site: int, attacks: tuple[Foe, ...]) -> tuple[Foe, ...]:
    """Being exact, the copy is repeated by whatever repeats its original."""
    return repeated(attacks, use, lambda foe: f"{foe.tag}+".startswith(f"{use.choice}+"))


def _incite(*types: str, en: str, fr: str) -> Paragraph:
    return event(
        "hazard",
        targets=among(the_site, site_is(of_type(*types), "hazards")),
        choices=automatic_attack_tags,
        single="target",
        before_entry=True,
        gives=(alter("automatic-attacks", _with_the_incited, its_target, rank=2),),
        lasts="turn",
        en=f"This turn, an automatic-attack at {en} is followed by an exact copy. Only one to a site.",
        fr=f"Ce tour-ci, une attaque automatique {fr} est suivie d’une copie exacte. Un seul exemplaire par site.",
    )


card(
    "Incite Defenders",
    _incite("border-hold", "free-hold", en="a Border-hold or a Free-hold", fr="d’un fort frontalier ou libre"),
)
card("Incite Denizens", _incite("ruins-and-lairs", en="Ruins & Lairs", fr="de ruines et antres"))

card(
    "Lost in Free-domains",
    event(
        "hazard",
        targets=among(the_company, crossing("free-domain")),
        gives=(rule("no-entry", its_target),),
        lasts="turn",
        en="A company that crosses a Free-domain does nothing in its site phase.",
        fr="Une compagnie qui traverse un domaine libre ne fait rien à sa phase de site.",
    ),
)


def _has_come(company: Company, site: int) -> bool:
    return company.moved and new_site(company) == site


def _is_travelled_to(s: State, use: Use, site: int) -> bool:
    return any(_has_come(company, site) or company.destination == site for company in companies_of(s, s.active))


def _on_the_bank(use: Use, company: Company) -> list[str]:
    """A note for each character, so that it outlasts the loss of a companion and the joining of companies."""
    return [f"river:{use.card}:{member}" for member in company.members]


def _hold_up(s: State, use: Use, companies: list[Company]) -> None:
    s.notes += tuple([note for c in companies if _has_come(c, use.target) for note in _on_the_bank(use, c)])


def _must_ford(s: State, use: Use, number: int) -> bool:
    company = s.companies[number]
    return new_site(company) == use.target and any(note in s.notes for note in _on_the_bank(use, company))


def _ford(s: State, use: Use) -> None:
    across = _on_the_bank(use, s.companies[s.company])
    s.notes = tuple([note for note in s.notes if note not in across])


card(
    "River",
    event(
        "hazard",
        targets=among(the_site, _is_travelled_to),
        do=changing(lambda s, use: _hold_up(s, use, companies_of(s, s.active))),
        lasts="turn",
        gives=(
            rule("no-entry", _must_ford),
            ability(
                ("movement", "gate"),
                changing(_ford),
                when=some(the_company, _must_ford),
                actors=among(the_figures, skilled("ranger")),
                taps_actor=True,
                immediate=True,
                for_victim=True,
            ),
            passive("moved", is_(the_company), at_once=lambda s, use: _hold_up(s, use, [s.companies[s.company]])),
        ),
        en="On a site. Each company that moves there this turn must tap a ranger, or do nothing in the site phase.",
        fr="Sur un site. Toute compagnie qui s’y rend ce tour-ci doit engager un rôdeur, ou ne rien faire à la "
        "phase de site.",
    ),
)


def _needs_a_scout(s: State, declared: Use) -> bool:
    played = ABILITIES[declared.ability]
    return played.verb == "play" and played.skill == "scout"


def _scouting(s: State, use: Use) -> list[int]:
    return [link.use.card for link in s.chain if not link.cancelled and _needs_a_scout(s, link.use)]


def _scouts_effects(s: State, company: int) -> list[Lasting]:
    """Those played on the company, and those that go with one of its scouts."""
    lasting = [e for e in s.lasting if e.use.target == company or company_of(s, e.use.actor) is s.companies[company]]
    return [e for e in lasting if any(play.skill == "scout" for play in FACES[part_of(e.use).code].plays)]


def _scouts_cards(s: State, use: Use) -> list[str]:
    return list(dict.fromkeys([part_of(effect.use).code for effect in _scouts_effects(s, use.target)]))


def _see_through(s: State, use: Use) -> None:
    """Of several copies, only one."""
    effects = [effect for effect in _scouts_effects(s, use.target) if part_of(effect.use).code == use.choice]
    if effects:
        log(s, "cancels", cause(use), card=use.choice)
        dispel(s, lambda effect: effect in effects and effect.use.card == effects[0].use.card)


card(
    "Searching Eye",
    event(
        ("hazard", "hazard-attack", "hazard-strike"),
        targets=_scouting,
        on_guard=_needs_a_scout,
        retort=_needs_a_scout,
        do=negate_the_target,
        en="Cancel a card that needs a scout as it is played, from on guard too.",
        fr="Annulez une carte qui demande un éclaireur au moment où elle est jouée, en sentinelle aussi.",
    ),
    event(
        "hazard",
        targets=the_company,
        choices=_scouts_cards,
        do=changing(_see_through),
        en="Or end the lasting effect of such a card.",
        fr="Ou mettez fin à l’effet durable d’une telle carte.",
    ),
)


def _flee(s: State, use: Use) -> None:
    company = s.companies[s.company]
    if rolls_above(s, use, company.seat, stats.mind(s, use.target), 11):
        return
    if len(company.members) > 1:
        company = found_company(s, company.seat, company.site)
        company.done = True
        break_away(s, use.target, company)
    send_back(s, company, cause(use))


card(
    "Seized by Terror",
    event(
        "hazard",
        when=some(the_company, crossing("shadow-land", "dark-domain")),
        targets=among(the_characters, not_(avatar)),
        sends_back=target,
        do=changing(_flee),
        odds=lambda s, use: 1 - chance_above(11 - stats.mind(s, use.target)),
        en="On a character, neither Wizard nor Ringwraith, who crosses a Shadow-land or a Dark-domain. He rolls and "
        "adds his mind: under 12, he goes back alone to the site of origin.",
        fr="Sur un personnage, ni Sorcier ni Spectre, qui traverse une terre ténébreuse ou un domaine noir. Il lance "
        "les dés et ajoute son esprit : sous 12, il retourne seul au site d’origine.",
    ),
)


def _in_the_field(s: State, original: Foe) -> Foe:
    """The copy keeps the modifications that only an automatic-attack would get."""
    copy = replace(original, kind="event")
    return replace(
        copy,
        strikes=copy.strikes + strike_count(s, original) - strike_count(s, copy),
        prowess=copy.prowess + attack_prowess(s, original) - attack_prowess(s, copy),
    )


def _garrison(s: State, use: Use) -> tuple[Foe, ...]:
    company = s.companies[use.target]
    attacks = [foe for foe in automatic_attacks(s, new_site(company)) if answers_to(s, company, foe.against)]
    return tuple([_in_the_field(s, replace(foe, company=use.target)) for foe in attacks if foe.race])


def _sally(g: Play, use: Use) -> None:
    for foe in isolate(g, apply(g, use, _garrison)):
        fight(g, foe)


card(
    "Tidings of Bold Spies",
    event(
        "hazard",
        targets=among(the_company, moving),
        only_if=lambda s, use: bool(_garrison(s, use)),
        fights=True,
        do=_sally,
        en="A moving company at once faces a copy of each automatic-attack of its new site. The copies are not "
        "automatic-attacks.",
        fr="Une compagnie en déplacement affronte aussitôt une copie de chaque attaque automatique de son nouveau "
        "site. Ces copies ne sont pas automatiques.",
    ),
)


def _tribes(s: State, use: Use) -> list[str]:
    races = {race for face in FACES.values() if face.kind == "creature" for race in face.facts.races}
    return [f"race:{race}" for race in sorted(races - {"Nazgûl", "Undead", "Dragon"})]


def _is_of_the_tribe(s: State, use: Use, play: tuple[Face, int]) -> bool:
    face, company = play
    return company == use.target and face.kind == "creature" and use.choice.removeprefix("race:") in face.facts.races


card(
    "Two or Three Tribes Present",
    event(
        "hazard",
        targets=among(the_company, either(crossing("wilderness", times=2), crossing("shadow-land", "dark-domain"))),
        choices=_tribes,
        gives=(rule("free-hazard", _is_of_the_tribe),),
        lasts="turn",
        en="On a company crossing two Wildernesses, a Shadow-land or a Dark-domain. Name a race, but not Nazgûl, "
        "Undead or Dragons: this turn, its creatures take nothing from the company’s hazard limit.",
        fr="Sur une compagnie traversant deux terres sauvages, une terre ténébreuse ou un domaine noir. Nommez une "
        "race, hors Nazgûl, Morts-vivants et Dragons : ce tour-ci, ses créatures ne comptent pas dans la limite "
        "de périls de la compagnie.",
    ),
)


def _chance_of_exposing_one(s: State, use: Use) -> float:
    checks = [Check("body", character, cause(use), -1) for character in the_characters(s, use)]
    return 1 - prod([1 - chance_of(s, check) for check in checks])


def _expose(g: Play, use: Use) -> None:
    for character in selected(g, use, the_characters):
        if body_check(g, Check("body", character, cause(use), -1)) > 0:
            tap(target)(g, replace(use, target=character))


card(
    "Veils Flung Away",
    event(
        "hazard",
        counts=0,
        when=unless(doors_of_night),
        targets=among(the_company, crossing("wilderness", "border-land", "free-domain")),
        do=_expose,
        odds=_chance_of_exposing_one,
        en="Without Doors of Night, on a company crossing a Wilderness, a Border-land or a Free-domain. Each "
        "character makes a body check at -1, and taps if he fails. It takes nothing from the hazard limit.",
        fr="Sans les Portes de la Nuit, sur une compagnie traversant une terre sauvage, frontalière ou un domaine "
        "libre. Chaque personnage fait un test d’endurance à -1, et s’engage s’il échoue. Ne compte pas dans la "
        "limite de périls.",
    ),
    fact(
        unhorses=False,
        en="An Orc or a Troll is discarded on the results that his card gives. The checks do nothing else.",
        fr="Un Orque ou un Troll est défaussé sur les résultats que donne sa carte. Ces tests n’ont pas d’autre effet.",
    ),
)

_PASSES = ("Angmar", "Grey Mountain Narrows", "Gundabad", "High Pass", "Imlad Morgul", "Redhorn Gate")


def _crosses_a_pass(s: State, use: Use, number: int) -> bool:
    company = s.companies[number]
    goal = face_of(s, new_site(company)).site.region
    return company.by_regions and any(region in _PASSES and region != goal for region, _ in company.path)


def _avalanche(g: Play, use: Use) -> None:
    stones = Foe(cause(use), "event", "Mountain", 1, 8, each=True, uncancellable=True, relentless=True)
    strike_without_attack(g, stones)


card(
    "Cruel Caradhras",
    event(
        "hazard",
        targets=among(the_company, moving, _crosses_a_pass),
        fights=True,
        gives=(boost("body-check", 1),),
        lasts="attack",
        do=_avalanche,
        en="On a company that moves by regions through Angmar, Grey Mountain Narrows, Gundabad, High Pass, Imlad "
        "Morgul or Redhorn Gate, and does not stop there. Each character faces a strike of prowess 8, which is no "
        "attack and cannot be cancelled. Its body checks are at +1.",
        fr="Sur une compagnie qui, en se déplaçant par régions, traverse sans s’y arrêter : Angmar, Goulet des "
        "Montagnes Grises, Gundabad, Haut Col, Imlad Morgul ou Porte de Rubicorne. Chaque personnage affronte un coup "
        "de prouesse 8, qui n’est pas une attaque et ne peut être annulé. Ses tests d’endurance sont à +1.",
    ),
)

_buried = cards_in(["discard"], lambda face: face.kind == "creature" and "Undead" in face.facts.races)
_raising = summons(_buried, -1)
_raising["pay"] = lambda s, use: show_all(s, use.target)

card(
    "Exhalation of Decay",
    event(
        "hazard",
        do=unleash,
        **_raising,
        en="An Undead creature from your discard pile attacks at once, keyed as usual, with -1 prowess. It takes "
        "nothing more from the hazard limit.",
        fr="Une créature Mort-vivant de votre défausse attaque aussitôt, associée normalement, avec -1 en prouesse. "
        "Elle ne compte pas en plus dans la limite de périls.",
    ),
)


def _restraint(s: State, use: Use) -> int:
    """What the roll and the ally's mind must exceed."""
    direct = max(0, stats.free_influence(s, bearer_of(s, use.target)))
    return stats.unused_general_influence(s, 1 - use.seat) + direct + 5


def _breaks_loose(s: State, use: Use) -> bool:
    return rolls_above(s, use, use.seat, stats.mind(s, use.target), _restraint(s, use))


def _normal_prowess(s: State, ally: int) -> int | None:
    """Its own text may give it, as for a creature that has been made an ally."""
    printed = face_of(s, ally).facts.prowess
    if printed is None:
        return None
    return printed + sum([amount for code, amount in steps_of(s, "prowess", ally, printed) if code == s.codes[ally]])


def _lunge(s: State, use: Use) -> Foe | None:
    prowess = _normal_prowess(s, use.target)
    if prowess is None:
        return None
    dice = roll(s, use.seat)
    prowess += dice["total"]
    log(s, "rolls-prowess", cause(use), card=s.codes[use.target], result=prowess, **dice)
    master = bearer_of(s, use.target)
    return Foe(cause(use), "event", "Ally", 1, prowess, detainment=True, detains="hero", lone=True, victim=master)


def _turn_on_the_master(g: Play, use: Use) -> None:
    if apply(g, use, _breaks_loose):
        foe = apply(g, use, _lunge)
        if foe is None or fight(g, foe)[0] != "defeated":
            discard(target)(g, use)


card(
    "Stay Her Appetite",
    event(
        "hazard",
        targets=among(the_figures, kind("ally")),
        fights=True,
        do=_turn_on_the_master,
        odds=lambda s, use: chance_above(_restraint(s, use) - stats.mind(s, use.target)),
        en="On an ally. Roll and add its mind: above 5 plus its player’s unused general influence and its master’s "
        "unused direct influence, it attacks its master with one strike, of its normal prowess plus a roll "
        "(detainment against a hero). Unless that attack is defeated, it is discarded.",
        fr="Sur un allié. Lancez les dés et ajoutez son esprit : au-delà de 5 plus l’influence générale libre de son "
        "joueur et l’influence directe libre de son maître, il porte à celui-ci un coup, de sa prouesse normale plus "
        "un jet (détention contre un héros). Si cette attaque n’est pas vaincue, il est défaussé.",
    ),
)
