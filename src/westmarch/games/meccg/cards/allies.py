"""Allies."""

from collections.abc import Callable

from westmarch.games.meccg.rules import companies
from westmarch.games.meccg.rules.chain import cancel_link
from westmarch.games.meccg.rules.companies import are_together, bearer_of
from westmarch.games.meccg.rules.faces import ABILITIES, Ability, Selector, changing, face_of
from westmarch.games.meccg.rules.sites import site_type
from westmarch.games.meccg.state import State, Use
from westmarch.games.meccg.vocabulary import (
    Paragraph,
    action,
    all_of,
    among,
    automatic,
    boost,
    both,
    called,
    cancel_the_attack,
    cancel_the_strike,
    cancellable,
    card,
    cards_with,
    cause,
    company_of,
    discard,
    either,
    everything,
    facing,
    fact,
    given,
    is_,
    its_bearer,
    itself,
    keyed_to,
    keyed_to_site,
    named,
    not_,
    of_type,
    rule,
    smaller_than,
    some,
    static,
    strays_from,
    strike_cancellable,
    struck,
    target,
    the_company,
    the_figures,
    this,
)

_in_the_fight = among(this, is_(the_figures))


def _threats_to_bearer(harm: Callable[[Ability], Selector | None]) -> Selector:
    """The cards whose declared effects would do that harm to this ally's character."""

    def select(s: State, use: Use) -> list[int]:
        threats = [(link.use, harm(ABILITIES[link.use.ability])) for link in s.chain if not link.cancelled]
        return [other.card for other, victims in threats if victims and bearer_of(s, use.card) in victims(s, other)]

    return select


def _ent() -> Paragraph:
    return static(
        rule("no-strike", itself, facing(either(automatic, keyed_to_site))),
        en="Automatic-attacks, and creatures keyed to his site, cannot strike him.",
        fr="Les attaques automatiques, et les créatures associées à son site, ne peuvent le frapper.",
    )


def _at_wellinghall() -> Paragraph:
    return fact(where=called("Wellinghall"), en="Played at Wellinghall.", fr="Se joue à la Salle du Jaillissement.")


_cancel_the_threat = changing(lambda s, use: cancel_link(s, use.target, cause(use)))

card(
    "Goldberry",
    fact(where=called("Old Forest"), en="Played at the Old Forest.", fr="Se joue à la Vieille Forêt."),
    static(rule("no-strike", itself), en="She cannot be struck.", fr="Elle ne peut être frappée."),
    action(
        "movement",
        actors=this,
        taps_actor=True,
        targets=_threats_to_bearer(lambda threat: threat.sends_back),
        do=_cancel_the_threat,
        retort=lambda s, declared: True,
        en="Tap her to cancel an effect that would send her company back to its site of origin.",
        fr="Engagez-la pour annuler un effet qui renverrait sa compagnie à son site d’origine.",
    ),
    action(
        "cancel",
        when=cancellable(keyed_to("wilderness")),
        actors=_in_the_fight,
        taps_actor=True,
        do=cancel_the_attack,
        en="Tap her to cancel an attack on her company that is keyed to Wilderness.",
        fr="Engagez-la pour annuler une attaque contre sa compagnie associée à une terre sauvage.",
    ),
)


def _of_his_side(s: State, use: Use, ring: int) -> bool:
    return face_of(s, ring).is_minion == face_of(s, use.card).is_minion


def _near_gollum(s: State, use: Use, ring: int) -> bool:
    own, other = companies.company_of(s, use.card), companies.company_of(s, ring)
    return own is not None and other is not None and are_together(s, own, other) and site_type(s, own.site) != "haven"


def gollums_ways() -> tuple[Paragraph, ...]:
    """On whichever side he is."""
    return (
        fact(
            where=called("Goblin-gate", "Moria"),
            en="Played at Goblin-gate or Moria.",
            fr="Se joue à la Porte des Gobelins ou à la Moria.",
        ),
        action(
            "cancel",
            when=all_of(cancellable(keyed_to("wilderness", "shadow-land")), some(the_company, smaller_than(3))),
            actors=_in_the_fight,
            taps_actor=True,
            do=cancel_the_attack,
            en="In a company of size 2 or less, tap him to cancel an attack on it keyed to Wilderness or Shadow-land.",
            fr="Dans une compagnie de taille 2 ou moins, engagez-le pour annuler une attaque contre elle associée à "
            "une terre sauvage ou ténébreuse.",
        ),
        action(
            "any",
            actors=this,
            taps_actor=True,
            targets=among(everything, named("The One Ring"), _of_his_side, _near_gollum),
            do=discard(both(target, this)),
            en="At the same site as his side’s version of The One Ring, unless it is a haven, you may tap him to "
            "discard them both.",
            fr="Au même site que l’Anneau Unique dans la version de son camp, hors d’un havre, vous pouvez l’engager "
            "pour les défausser tous deux.",
        ),
    )


card("Gollum", *gollums_ways())


def _hound_unstruck(s: State, use: Use) -> bool:
    return s.attack is not None and all(strike.target != use.card for strike in s.attack.strikes)


card(
    "Noble Hound",
    fact(
        where=of_type("border-hold"),
        at_tapped_sites=True,
        en="Played at a Border-hold, even a tapped one.",
        fr="Se joue à un fort frontalier, même engagé.",
    ),
    static(
        rule("screened", its_bearer, given(_hound_unstruck)),
        rule("as-untapped", itself),
        en="His master gets no strike until he has one. Tapped or wounded, he may still be given one by you.",
        fr="Son maître ne reçoit aucun coup tant qu’il n’en a pas un. Engagé ou blessé, il peut encore en recevoir "
        "un de vous.",
    ),
    action(
        "any",
        targets=_threats_to_bearer(lambda threat: threat.imprisons),
        discards_card=True,
        do=_cancel_the_threat,
        retort=lambda s, declared: True,
        en="Discard him to cancel an effect that would make his master a prisoner.",
        fr="Défaussez-le pour annuler un effet qui ferait de son maître un prisonnier.",
    ),
)

_HORSE_LANDS = ("Rohan", "Southern Rhovanion", "Khand", "Dorwinion", "Horse Plains", "Harondor")


def _all_mounted(s: State, use: Use, company: int) -> bool:
    """True for the company's first steed alone, so that the bonus counts once."""
    steeds = among(cards_with(this), named("Noble Steed"))(s, use)
    mounts = among(cards_with(this), named("Noble Steed", "Bill the Pony", "Shadowfax"))(s, use)
    return steeds[0] == use.card and {s.pieces[mount].host for mount in mounts} == set(s.companies[company].members)


card(
    "Noble Steed",
    fact(
        where=lambda site, now: now != "haven" and site.site.region in _HORSE_LANDS,
        at_tapped_sites=True,
        en="Played at any site but a Haven, even tapped, in Rohan, Southern Rhovanion, Khand, Dorwinion, Horse "
        "Plains or Harondor.",
        fr="Se joue à tout site autre qu’un Havre, même engagé, du Rohan, du Rhovanion Méridional, du Khand, du "
        "Dorwinion, des Plaines des Chevaux ou du Harondor.",
    ),
    static(
        boost("regions", 2, is_(company_of(this)), _all_mounted),
        en="A company whose every character has a mount may cross 2 more regions.",
        fr="Une compagnie dont chaque personnage a une monture peut traverser 2 régions de plus.",
    ),
    action(
        "strike",
        when=all_of(strike_cancellable, some(struck, either(itself, its_bearer), not_(facing(automatic)))),
        actors=this,
        taps_actor=True,
        do=cancel_the_strike,
        en="Tap it to cancel a strike on it or its rider, unless from an automatic-attack.",
        fr="Engagez-le pour annuler un coup qui le vise ou vise son cavalier, sauf d’une attaque automatique.",
    ),
)

card("Quickbeam", _at_wellinghall(), _ent())

_ENT_LANDS = (
    "Fangorn",
    "Rohan",
    "Gap of Isen",
    "Wold & Foothills",
    "Enedhwaith",
    "Old Pûkel-land",
    "Brown Lands",
    "Anduin Vales",
    "Redhorn Gate",
)


card(
    "Treebeard",
    _at_wellinghall(),
    _ent(),
    static(
        strays_from(*_ENT_LANDS),
        en="He is discarded if his company moves to a site outside Fangorn, Rohan, Gap of Isen, Wold & Foothills, "
        "Enedhwaith, Old Pûkel-land, Brown Lands, Anduin Vales and Redhorn Gate.",
        fr="Il est défaussé si sa compagnie se rend à un site hors de Fangorn, du Rohan, de la Trouée de l’Isen, du "
        "Plateau, de l’Enedhwaith, du Pays des Vieux Biscornus, des Terres Brunes, de la Vallée de l’Anduin et de "
        "la Porte de Rubicorne.",
    ),
)
