"""The hero sites above ground. Most have nothing but their facts."""

from westmarch.games.meccg.catalogue import all_cards
from westmarch.games.meccg.rules import status
from westmarch.games.meccg.rules.companies import new_site
from westmarch.games.meccg.rules.creatures import is_site_key, printed_keys
from westmarch.games.meccg.rules.faces import Face, face_of
from westmarch.games.meccg.state import Company, State, Use
from westmarch.games.meccg.terms import THIS_SITE
from westmarch.games.meccg.vocabulary import (
    Paragraph,
    action,
    all_of,
    alter,
    among,
    at,
    barter,
    called,
    card,
    define,
    entered_here,
    fact,
    hides_a_palantir,
    hides_the_scroll,
    its_actor,
    itself,
    never_picked_clean,
    not_,
    rule,
    skilled,
    some,
    static,
    target,
    the_figures,
    this,
    untap,
    untappable,
    untapped,
    watched,
)


def _both_here(s: State, use: Use, pair: tuple[int, int]) -> bool:
    return all(at(called(face_of(s, use.card).name))(s, use, figure) for figure in pair)


def _healing() -> Paragraph:
    return static(
        rule("shares-healing", _both_here),
        en="Whatever heals someone here heals everyone here.",
        fr="Ce qui soigne quelqu’un ici soigne tous ceux qui y sont.",
    )


def _is_here(s: State, use: Use, play: tuple[Face, Company]) -> bool:
    return new_site(play[1]) == use.card


def _is_a_man(s: State, use: Use, play: tuple[Face, Company]) -> bool:
    return "Man" in play[0].facts.races


def _key_by_name(s: State, use: Use, play: tuple[Face, Company], keys: list[str]) -> list[str]:
    return list(dict.fromkeys([*keys, THIS_SITE]))


def _keep_site_keys(s: State, use: Use, play: tuple[Face, Company], keys: list[str]) -> list[str]:
    return list(dict.fromkeys([*keys, *filter(is_site_key, printed_keys(s, *play))]))


def _tap_the_scout(s: State, use: Use) -> None:
    status.tap(s, use.target)


card("Barad-dûr", watched())
card(
    "Buhr Widu",
    static(
        rule("no-site-discard", itself),
        en="Even tapped, it goes back to your location deck.",
        fr="Même engagé, il retourne dans votre paquet de sites.",
    ),
)
card(
    "Framsburg",
    fact(
        en="It has a hoard. Your opponent may play as its automatic-attack a creature that keys to Ruins & Lairs, a "
        "Shadow-hold, one Wilderness or a Shadow-land; it gives no points.",
        fr="Il a un trésor. Votre adversaire peut jouer comme attaque automatique une créature associable à des "
        "ruines, un fort ténébreux, une seule terre sauvage ou une terre ténébreuse ; elle ne rapporte aucun "
        "point.",
    ),
)
card(
    "Geann a-Lisch",
    static(
        alter("creature-keys", _key_by_name, _is_here, _is_a_man, rank=0),
        en="Every Man creature can be keyed to it.",
        fr="Toute créature Homme peut y être associée.",
    ),
)
card(
    "Hermit's Hill",
    barter(
        "major-item",
        en="In the site phase, discard two minor items of the company: this turn one major item, even from a hoard, "
        "can be played here.",
        fr="À la phase de site, défaussez deux objets mineurs de la compagnie : ce tour-ci, un seul objet majeur, "
        "même de trésor, peut être joué ici.",
    ),
)
card("Lossadan Cairn", hides_a_palantir())
card(
    "Mount Doom",
    watched(),
    static(
        alter("creature-keys", _keep_site_keys, _is_here, rank=2),
        en="No card prevents a creature from being keyed to it.",
        fr="Aucune carte n’empêche d’y associer une créature.",
    ),
)
card("Old Forest", _healing())
card("Rhosgobel", _healing())
card("Tharbad", never_picked_clean())
card(
    "The Worthy Hills",
    action(
        "site",
        when=all_of(entered_here, some(this, untappable)),
        actors=among(the_figures, skilled("sage")),
        taps_actor=True,
        targets=among(the_figures, skilled("scout"), not_(its_actor)),
        offered_if=some(target, untapped),
        pay=_tap_the_scout,
        do=untap(this),
        en="In the site phase, tap a sage and a scout to untap it.",
        fr="À la phase de site, engagez un sage et un éclaireur pour le désengager.",
    ),
)
card("Tolfalas", hides_the_scroll())

for _facts in all_cards().values():
    if _facts.site is not None and _facts.alignment == "hero" and not _facts.site.under_deeps and not _facts.has_text:
        define(_facts)
