"""The Ringwraiths. One who follows another keeps his skills and his magic, but not his own power."""

from westmarch.games.meccg.rules.ringwraiths import is_follower_wraith
from westmarch.games.meccg.state import State, Use
from westmarch.games.meccg.vocabulary import (
    Paragraph,
    action,
    among,
    at,
    boost,
    by_a_creature,
    can_use,
    cancel_the_attack,
    cancellable,
    characters_with,
    concerned,
    given,
    in_mode,
    is_,
    its_player,
    itself,
    keyed_to_site,
    manifestation_of,
    minion_card,
    my_companies,
    not_,
    of_type,
    recalls_at_nightfall,
    some,
    static,
    target,
    this,
)


def _reigns(s: State, use: Use, subject: object) -> bool:
    return not is_follower_wraith(s, use.card)


_enthroned = among(this, _reigns, at(of_type("haven")))


def _modes(*, heralded: int, riding: int) -> Paragraph:
    return static(
        boost("direct-influence", heralded, itself, in_mode("heralded-lord"), _reigns),
        boost("prowess", riding, itself, in_mode("fell-rider"), _reigns),
        en=f"As a Heralded Lord, {heralded:+} direct influence. As a Fell Rider, {riding:+} prowess.",
        fr=f"En mode Seigneur proclamé, {heralded:+} en influence directe. En mode Aile Noire, {riding:+} en prouesse.",
    )


minion_card(
    "Adûnaphel the Ringwraith",
    manifestation_of("Adûnaphel"),
    can_use("spirit-magic"),
    _modes(heralded=2, riding=-2),
    action(
        "cancel",
        when=cancellable(by_a_creature, not_(keyed_to_site)),
        actors=_enthroned,
        taps_actor=True,
        from_afar=True,
        do=cancel_the_attack,
        en="If she is your Ringwraith and at a Darkhaven, tap her to cancel a creature’s attack on any company of "
        "yours, unless it is keyed to a site.",
        fr="Si elle est votre Spectre et se trouve à un Havre noir, engagez-la pour annuler l’attaque d’une créature "
        "contre n’importe laquelle de vos compagnies, sauf si elle est associée à un site.",
    ),
)

_in_the_chosen_company = is_(characters_with(target))

minion_card(
    "Dwar the Ringwraith",
    manifestation_of("Dwar of Waw"),
    can_use("sorcery"),
    _modes(heralded=-3, riding=-1),
    action(
        ("any", "strike", "body-check"),
        actors=_enthroned,
        taps_actor=True,
        targets=my_companies,
        only_if=lambda s, use: any(concerned(s, use, member) for member in s.companies[use.target].members),
        from_afar=True,
        gives=(boost("prowess", 1, _in_the_chosen_company), boost("body", 1, _in_the_chosen_company)),
        lasts="turn",
        en="If he is your Ringwraith and at a Darkhaven, tap him: this turn, the characters of one of your companies "
        "have +1 prowess and +1 body.",
        fr="S’il est votre Spectre et se trouve à un Havre noir, engagez-le : ce tour-ci, les personnages d’une de vos "
        "compagnies ont +1 en prouesse et +1 en endurance.",
    ),
)

minion_card(
    "Hoarmûrath the Ringwraith",
    manifestation_of("Hoarmûrath of Dír"),
    can_use("sorcery"),
    _modes(heralded=1, riding=2),
    static(
        boost("hand-size", 1, its_player, given(some(_enthroned))),
        en="While he is your Ringwraith and at a Darkhaven, your hand holds 1 more card.",
        fr="Tant qu’il est votre Spectre et se trouve à un Havre noir, votre main compte 1 carte de plus.",
    ),
)

minion_card(
    "Indûr the Ringwraith",
    manifestation_of("Indûr Dawndeath"),
    can_use("sorcery", "spirit-magic"),
    _modes(heralded=-1, riding=-3),
    recalls_at_nightfall(
        "Magic",
        _reigns,
        en="If he is your Ringwraith, tap him as your end-of-turn phase opens to take a Magic card from your discard "
        "pile into your hand.",
        fr="S’il est votre Spectre, engagez-le à l’ouverture de votre phase de fin de tour pour reprendre en main une "
        "carte de Magie de votre défausse.",
    ),
)

minion_card(
    "The Witch-king",
    manifestation_of("Witch-king of Angmar"),
    can_use("spirit-magic", "shadow-magic"),
    _modes(heralded=3, riding=1),
    static(
        boost("ringwraith-followers", 2, itself, _reigns),
        en="If he is your Ringwraith, two other Ringwraiths may follow him, and cost no influence. Each is your "
        "character for a turn.",
        fr="S’il est votre Spectre, deux autres Spectres peuvent le suivre, sans coûter d’influence. Chacun compte "
        "comme le personnage que vous jouez dans un tour.",
    ),
)
