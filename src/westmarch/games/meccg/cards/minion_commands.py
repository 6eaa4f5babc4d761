"""Minion events that say who rules, who leads, and how a Ringwraith rides."""

from typing import Any

from westmarch.games.meccg.rules import stats
from westmarch.games.meccg.rules.alignment import FELL_RIDER
from westmarch.games.meccg.rules.companies import are_together
from westmarch.games.meccg.rules.faces import FACES, Ability, face_of
from westmarch.games.meccg.rules.places import attach
from westmarch.games.meccg.state import State, Use
from westmarch.games.meccg.vocabulary import (
    action,
    alter,
    among,
    at,
    avatar,
    bearer,
    boost,
    borne_by,
    cause,
    characters_with,
    company_of,
    discard,
    discarding,
    either,
    event,
    figures_with,
    given,
    gives_mode,
    is_,
    its_bearer,
    its_player,
    keyword,
    kind,
    leader,
    minion_card,
    my_characters,
    my_companies,
    my_wizard,
    not_,
    of_type,
    passive,
    return_to_hand,
    ringwraith,
    rule,
    some,
    static,
    stay_in_play,
    target,
    this,
    unless,
)
from westmarch.kernel.records import NOTHING

_darkhaven = of_type("haven")
_enthroned = among(my_wizard, ringwraith, at(_darkhaven))
"""The player's own Ringwraith, at a Darkhaven."""


def _discarded_on_moving() -> Ability:
    return passive("moved", is_(company_of(this)), at_once=discarding(this))


minion_card(
    "Awaiting the Call",
    event(
        "organization",
        targets=among(
            my_characters, not_(avatar), not_(at(_darkhaven)), lambda s, use, character: stats.mind(s, character) <= 6
        ),
        single="target",
        do=stay_in_play,
        en="In your organization phase, play on a character of mind 6 or less who is not at a Darkhaven. Only one "
        "copy to a character.",
        fr="À votre phase d’organisation, se joue sur un personnage d’esprit 6 ou moins, hors d’un Havre noir. Un "
        "seul exemplaire par personnage.",
    ),
    static(
        alter("control-cost", lambda s, use, character, cost: cost // 2, its_bearer),
        _discarded_on_moving(),
        en="Controlling him takes half his mind, rounded down. Discard this when he moves.",
        fr="Le contrôler demande la moitié de son esprit, arrondie en dessous. Défaussez ceci quand il se déplace.",
    ),
)


def _is_unclaimed(s: State, use: Use) -> bool:
    return s.pieces[use.card].host == NOTHING


def _go_to_the_ringwraith(s: State, use: Use) -> None:
    for wraith in my_wizard(s, use):
        attach(s, s.pieces[use.card], wraith)


minion_card(
    "Bade to Rule",
    event(
        "organization",
        targets=_enthroned,
        single="player",
        do=stay_in_play,
        en="In your organization phase, play on your Ringwraith at a Darkhaven. Only one copy to a player.",
        fr="À votre phase d’organisation, se joue sur votre Spectre à un Havre noir. Un seul exemplaire par joueur.",
    ),
    event(
        "any",
        when=lambda s, use: s.players[use.seat].minion and not my_wizard(s, use),
        single="player",
        do=stay_in_play,
        en="Or play it while your Ringwraith is not in play. It goes to him when he arrives.",
        fr="Ou jouez-le tant que votre Spectre n’est pas en jeu. Il le reçoit à son arrivée.",
    ),
    static(
        boost("general-influence", 5, its_player),
        boost("direct-influence", -2, its_bearer),
        passive("company-changes", given(_is_unclaimed), at_once=_go_to_the_ringwraith),
        _discarded_on_moving(),
        en="You have +5 general influence, and he has -2 direct influence. Discard this if he moves.",
        fr="Vous avez +5 en influence générale, et lui -2 en influence directe. Défaussez ceci s’il se déplace.",
    ),
    action(
        "organization",
        when=some(bearer),
        discards_card=True,
        en="Once he has it, you may discard it in your organization phase.",
        fr="Une fois qu’il l’a, vous pouvez le défausser à votre phase d’organisation.",
    ),
)


def _attends_the_ringwraith(s: State, use: Use, character: int) -> bool:
    company = s.companies[s.pieces[character].company]
    courts = [s.companies[s.pieces[wraith].company] for wraith in _enthroned(s, use) if wraith != character]
    return any(are_together(s, company, court) for court in courts)


def _is_outranked(s: State, use: Use, character: int) -> bool:
    company = s.companies.get(s.pieces[character].company)
    return company is not None and any(stats.mind(s, other) > stats.mind(s, character) for other in company.members)


def _over_his_company(s: State, use: Use, character: int, shares: tuple[Any, ...]) -> tuple[Any, ...]:
    """Outside the site phase, influence serves only toward someone who is in the company or is entering it."""
    companions = [s.codes[member] for member in characters_with(this)(s, use)]
    return (*shares, (4, lambda face: face.code in companions or (face.is_character and s.phase != "site")))


minion_card(
    "By the Ringwraith's Word",
    event(
        "organization",
        targets=among(my_characters, _attends_the_ringwraith, not_(_is_outranked)),
        single="player",
        do=stay_in_play,
        en="In your organization phase, play on another character at your Ringwraith’s Darkhaven. Only one copy to a "
        "player.",
        fr="À votre phase d’organisation, se joue sur un autre personnage au Havre noir de votre Spectre. Un seul "
        "exemplaire par joueur.",
    ),
    static(
        rule("leader", its_bearer),
        alter("restricted-influence", _over_his_company, its_bearer),
        rule("no-body-discard", its_bearer),
        en="He is a leader, has +4 direct influence over his companions, and no body check discards him.",
        fr="Il est un chef, a +4 en influence directe sur ses compagnons, et aucun test d’endurance ne le défausse.",
    ),
    static(
        passive("company-changes", given(some(bearer, _is_outranked)), at_once=discarding(this)),
        passive("manifests", given(some(bearer, _is_outranked)), at_once=discarding(this)),
        en="Discard this as soon as a companion has a higher mind.",
        fr="Défaussez ceci dès qu’un compagnon a un esprit plus élevé.",
    ),
)

_retinue = among(figures_with(this), not_(its_bearer), either(kind("ally"), ringwraith))


def _note_the_mounting(s: State, use: Use) -> None:
    s.notes += (f"mounted:{use.target}",)


minion_card(
    "Fell Rider",
    event(
        "organization",
        targets=_enthroned,
        single="company",
        pay=_note_the_mounting,
        do=(stay_in_play, discard(_retinue)),
        en="In your organization phase, play on your Ringwraith at a Darkhaven. Only one copy to a company.",
        fr="À votre phase d’organisation, se joue sur votre Spectre à un Havre noir. Un seul exemplaire par compagnie.",
    ),
    gives_mode(
        FELL_RIDER,
        en="He is in Fell Rider mode, and in no other: he may leave the Darkhavens, and his company is overt.",
        fr="Il est en mode Aile Noire, et dans nul autre : il peut quitter les Havres noirs, et sa compagnie est à "
        "découvert.",
    ),
    static(
        boost("prowess", 2, its_bearer),
        boost("direct-influence", -3, its_bearer),
        rule("no-retinue", its_bearer),
        alter("ringwraith-followers", lambda s, use, wraith, places: 0, its_bearer, rank=2),
        en="He has +2 prowess and -3 direct influence. His company’s allies and Ringwraith followers are discarded, "
        "and none may join it.",
        fr="Il a +2 en prouesse et -3 en influence directe. Les alliés et les Spectres suivants de sa compagnie sont "
        "défaussés, et aucun ne peut la rejoindre.",
    ),
    action(
        "organization",
        when=some(bearer, at(_darkhaven), lambda s, use, wraith: f"mounted:{wraith}" not in s.notes),
        discards_card=True,
        en="In a later organization phase, at a Darkhaven, you may discard this.",
        fr="À une phase d’organisation ultérieure, à un Havre noir, vous pouvez défausser ceci.",
    ),
)


def _has_this_command(s: State, use: Use) -> bool:
    return any(s.codes[held] == cause(use) for held in s.pieces[use.target].attached)


def _recalled(s: State, use: Use) -> str:
    return f"recalled:{s.pieces[use.card].host}"


def _note_the_recall(s: State, use: Use) -> None:
    s.notes += (_recalled(s, use),)


# Swapping it for a copy, or taking it back from one leader again and again, would change nothing and never end.
minion_card(
    "I'll Report You",
    event(
        "organization",
        targets=among(my_characters, leader),
        offered_if=unless(_has_this_command),
        do=(return_to_hand(among(borne_by(target), keyword("Command"))), stay_in_play),
        en="In your organization phase, play on a leader. His other commands return to your hand.",
        fr="À votre phase d’organisation, se joue sur un chef. Ses autres ordres reviennent dans votre main.",
    ),
    static(
        alter("direct-influence", lambda s, use, chief, now: min(now, max(0, now - 2)), its_bearer, rank=2),
        boost("prowess", 1, is_(characters_with(this))),
        en="He has -2 direct influence, down to 0. The characters of his company have +1 prowess.",
        fr="Il a -2 en influence directe, jusqu’à 0. Les personnages de sa compagnie ont +1 en prouesse.",
    ),
    action(
        "organization",
        offered_if=lambda s, use: _recalled(s, use) not in s.notes,
        pay=_note_the_recall,
        do=return_to_hand(this),
        en="In your organization phase, you may take this back into your hand.",
        fr="À votre phase d’organisation, vous pouvez reprendre ceci en main.",
    ),
)


def _serves_ren(s: State, use: Use) -> bool:
    revealed = s.players[use.seat].avatar
    return bool(revealed) and FACES[revealed].name == "Ren the Ringwraith"


def _excuse_a_troll(s: State, use: Use, members: tuple[int, ...], leaders: tuple[int, ...]) -> tuple[int, ...]:
    trolls = [chief for chief in leaders if face_of(s, chief).race == "Troll"]
    is_ordered = any(member in members for member in characters_with(this)(s, use))
    return tuple([chief for chief in leaders if chief not in trolls[:1]]) if is_ordered else leaders


def _follows_a_troll_leader(s: State, use: Use, character: int) -> bool:
    chief = s.pieces[character].leader
    return chief != NOTHING and face_of(s, chief).race == "Troll" and leader(s, use, chief)


minion_card(
    "Orders from Lugbúrz",
    event(
        "any",
        when=unless(_serves_ren),
        targets=my_companies,
        single="target",
        do=stay_in_play,
        en="Play on a company, or start with it in place of a minor item. Only one copy to a company.",
        fr="Se joue sur une compagnie, ou au départ à la place d’un objet mineur. Un seul exemplaire par compagnie.",
    ),
    static(
        alter("leaders", _excuse_a_troll),
        boost("corruption-check", 1, is_(characters_with(this)), _follows_a_troll_leader),
        en="It may have a Troll leader besides another leader. There, the followers of a Troll leader have +1 to "
        "corruption checks.",
        fr="Elle peut avoir un chef Troll en plus d’un autre chef. Les suivants d’un chef Troll y ont +1 aux tests de "
        "corruption.",
    ),
    static(
        passive("leaves-company", is_(characters_with(this)), leader, at_once=discarding(this)),
        passive("company-changes", given(_serves_ren), at_once=discarding(this)),
        en="Discard this when a leader leaves the company, or if your Ringwraith is Ren.",
        fr="Défaussez ceci quand un chef quitte la compagnie, ou si votre Spectre est Ren.",
    ),
)
