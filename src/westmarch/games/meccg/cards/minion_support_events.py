"""Minion events that help a check or a journey, remove hazards, recover cards or end the game."""

from westmarch.games.meccg.rules import companies, scoring
from westmarch.games.meccg.rules.drawing import shuffle_into_deck
from westmarch.games.meccg.rules.faces import Face, changing
from westmarch.games.meccg.state import Company, State, Use
from westmarch.games.meccg.vocabulary import (
    Paragraph,
    actor,
    all_of,
    alter,
    among,
    anyone,
    cards_with,
    cause,
    characters_with,
    checked,
    company_of,
    concerned,
    discarding,
    dispelling,
    event,
    fact,
    figures_with,
    help_the_check,
    host,
    is_,
    keyword,
    minion_card,
    my_characters,
    my_figures,
    my_wizard,
    not_,
    one_at_a_time,
    own_side,
    passive,
    ringwraith,
    rule,
    skilled,
    smaller_than,
    some,
    static,
    stay_in_play,
    target,
    this,
    untap,
    untappable,
    wooing_a_faction,
)

minion_card(
    "Above the Abyss",
    event(
        ("any", "strike"),
        when=all_of(some(my_wizard, ringwraith), lambda s, use: not s.players[1 - use.seat].minion),
        targets=among(my_characters, not_(ringwraith), untappable, concerned),
        do=untap(target),
        en="Against a Wizard player, with your Ringwraith in play: untap a character who is no Ringwraith.",
        fr="Contre un joueur Sorcier, votre Spectre étant en jeu : désengagez un personnage autre qu’un Spectre.",
    ),
)

minion_card(
    "Gifts as Given of Old",
    event(
        "influence-check",
        when=wooing_a_faction,
        targets=checked,
        do=help_the_check(3),
        en="Give +3 to an influence attempt on a faction.",
        fr="Donnez +3 à une tentative d’influence sur une faction.",
    ),
)


def _companions(s: State, use: Use) -> int:
    return len(characters_with(checked)(s, use)) - 1


def _would_add_to_the_check(s: State, use: Use) -> bool:
    return _companions(s, use) > 0 and all(helper != cause(use) for helper, _ in s.checks[-1].bonuses)


minion_card(
    "Join With That Power",
    event(
        ("influence-check", "corruption-check"),
        when=_would_add_to_the_check,
        actors=anyone(among(figures_with(checked), skilled("diplomat"))),
        skill="diplomat",
        single="game",
        do=help_the_check(_companions),
        en="In a diplomat’s company, a character’s influence or corruption check gets +1 for each other character "
        "there. Only one copy to a check.",
        fr="Dans la compagnie d’un diplomate, le test d’influence ou de corruption d’un personnage reçoit +1 par "
        "autre personnage présent. Un seul exemplaire par test.",
    ),
)


def _against_the_scouts_company(s: State, use: Use, play: tuple[Face, Company]) -> bool:
    return play[1] is (companies.company_of(s, use.actor) or s.companies.get(use.target))


minion_card(
    "Sneakin'",
    event(
        ("organization", "organization-end"),
        actors=my_figures,
        skill="scout",
        taps_actor=True,
        targets=among(company_of(actor), smaller_than(3)),
        gives=(alter("creature-keys", lambda s, use, play, keys: [], _against_the_scouts_company, rank=2),),
        lasts="turn",
        en="In your organization phase, tap a scout in a company of size 2 or less: no creature may be played on his "
        "company this turn.",
        fr="À votre phase d’organisation, engagez un éclaireur d’une compagnie de taille 2 ou moins : aucune "
        "créature ne peut être jouée contre sa compagnie ce tour-ci.",
    ),
)

minion_card(
    "Focus Palantír",
    event(
        "any",
        actors=my_figures,
        skill="sage",
        targets=among(cards_with(actor), keyword("Palantír"), own_side),
        do=stay_in_play,
        en="Play on a Palantír in a sage’s company.",
        fr="Se joue sur un Palantír de la compagnie d’un sage.",
    ),
    static(
        rule("uses-palantir", is_(host)),
        passive("moved", is_(company_of(this)), at_once=discarding(this)),
        en="Its bearer can use that Palantír. Discard this if his company moves.",
        fr="Son porteur peut utiliser ce Palantír. Défaussez ceci si sa compagnie se déplace.",
    ),
    Paragraph(None, sets=lambda face: setattr(face, "stored_along", False)),
)

minion_card(
    "Skies of Fire",
    fact(
        arrives=dispelling(hazards=True),
        en="As it enters play, hazard environments are discarded, and their effects end.",
        fr="À son entrée en jeu, les environnements de péril sont défaussés et leurs effets cessent.",
    ),
    static(
        rule("seen-by-hazards", lambda s, use, title: title == "Gates of Morning"),
        en="For hazards, it counts as Gates of Morning.",
        fr="Pour les périls, il compte comme les Portes du Matin.",
    ),
    one_at_a_time(),
)

minion_card(
    "Tokens to Show",
    static(
        rule("stores-late", lambda s, use, seat: s.players[seat].minion),
        passive("deck-exhausted", at_once=discarding(this)),
        en="Minions may also store cards in their end-of-turn phase. Discard this when either deck runs out.",
        fr="Les séides peuvent aussi mettre en réserve à leur phase de fin de tour. Défaussez ceci quand une pioche "
        "s’épuise.",
    ),
    one_at_a_time(),
)


def _sauron_may_call(s: State, use: Use) -> bool:
    """Whoever plays the card, it is the player whose turn it is who must be a Ringwraith player, and ready."""
    return s.players[s.active].minion and scoring.is_open_to_call(s)


def _may_be_put_off(s: State, use: Use) -> bool:
    """Between two Wizard players it waits for its holder's turn, rather than open every window of the other's."""
    return use.seat == s.active or any(player.minion for player in s.players)


_call = changing(lambda s, use: scoring.call(s, use.seat))

minion_card(
    "Sudden Call",
    event(
        "any",
        when=_sauron_may_call,
        do=_call,
        timely=("end-of-turn",),
        en="In your turn, if you have what it takes to end the game, call the Audience with Sauron: your opponent has "
        "one last turn.",
        fr="À votre tour, si vous avez de quoi clore la partie, convoquez l’Audience de Sauron : votre adversaire a "
        "un dernier tour.",
    ),
    event(
        "hazard",
        when=_sauron_may_call,
        do=_call,
        en="Or as a hazard, even in a Wizard’s deck, against a Ringwraith player who has what it takes: you have one "
        "last turn.",
        fr="Ou comme péril, même dans un deck de Sorcier, contre un joueur Spectre qui a de quoi la clore : vous avez "
        "un dernier tour.",
    ),
    event(
        "always",
        when=_may_be_put_off,
        immediate=True,
        do=lambda g, use: shuffle_into_deck(g, use.seat, (use.card,), cause(use)),
        en="Or, at any time, show it and shuffle it into your deck.",
        fr="Ou, à tout moment, montrez-le et mélangez-le dans votre pioche.",
    ),
)
