"""Resource events that are played at a site, for points or for an item."""

from collections.abc import Callable
from typing import Final

from msgspec.structs import replace

from westmarch.games.meccg.rules import status
from westmarch.games.meccg.rules.asking import accepts, choose, decide_in_secret, rule_option, use_of
from westmarch.games.meccg.rules.combat import fight
from westmarch.games.meccg.rules.companies import companies_of, has_room
from westmarch.games.meccg.rules.conditions import is_taken
from westmarch.games.meccg.rules.faces import Effect, Face, Play, apply, changing, face_of
from westmarch.games.meccg.rules.items import may_bear
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.rules.places import discard_from_play, put_into_play, shuffle_in
from westmarch.games.meccg.rules.recruiting import bring_in, is_available
from westmarch.games.meccg.rules.scoring import eliminated
from westmarch.games.meccg.rules.sites import has_hoard, site_type, suits
from westmarch.games.meccg.rules.status import tap_site
from westmarch.games.meccg.state import Foe, State, Use
from westmarch.games.meccg.vocabulary import (
    Paragraph,
    alter,
    among,
    anyone,
    at,
    boost,
    both,
    called,
    card,
    cards_in,
    cause,
    discard,
    event,
    everything,
    fact,
    in_play,
    its_actor,
    its_bearer,
    mine,
    my_characters,
    my_figures,
    my_wizard,
    named,
    not_,
    of_type,
    own_side,
    plain_ruin,
    rule,
    selected,
    site_is,
    skilled,
    some,
    static,
    stay_in_play,
    target,
    the_characters,
    the_figures,
    the_site,
    unless,
    untapped,
)
from westmarch.kernel.records import NOTHING, PASS, Decision, Option
from westmarch.kernel.secrets import show, show_all

_SAPLING: Final = "Sapling of the White Tree"

_enemy_hold = of_type("shadow-hold", "dark-hold")
_minas_tirith = called("Minas Tirith")


def _rescue(attackers: str, strikes: int, prowess: int) -> Effect:
    """An attack, after which an untapped character may tap to take the card."""

    def take(s: State, use: Use) -> None:
        status.tap(s, use.actor)
        put_into_play(s, use.card, use.actor).played_at = s.codes[s.companies[s.company].site]
        log(s, "receives", character=s.codes[use.actor], card=cause(use))

    def run(g: Play, use: Use) -> None:
        fight(g, Foe(cause(use), "event", attackers, strikes, prowess))
        able = selected(g, use, among(the_characters, untapped))
        rescuer = choose(g, use.seat, "choose", cause(use), able, True).card
        if rescuer != NOTHING:
            apply(g, replace(use, actor=rescuer), take)

    return run


def _burden() -> Paragraph:
    return static(
        rule("no-untap", its_bearer),
        en="Whoever holds this cannot untap until it is stored.",
        fr="Qui la détient ne peut se désengager avant qu’elle soit mise en réserve.",
    )


def _not_yet_rescued(s: State, use: Use, site: int) -> bool:
    return not any(piece.code == cause(use) and piece.played_at == s.codes[site] for piece in s.pieces.values())


card(
    "Rescue Prisoners",
    event(
        "site",
        where=_enemy_hold,
        when=some(the_site, site_is(_enemy_hold), not_(untapped), _not_yet_rescued),
        fights=True,
        do=_rescue("Spider", 2, 7),
        en="At a tapped Shadow-hold or Dark-hold, face Spiders: 2 strikes at 7. Then tap a character to give him "
        "this, or discard it. Only one copy from a site.",
        fr="À un fort ténébreux ou noir engagé, affrontez des Araignées : 2 coups à 7. Puis engagez un personnage "
        "pour lui confier ceci, ou défaussez-le. Un seul exemplaire par site.",
    ),
    _burden(),
    fact(
        stored_at=of_type("haven", "border-hold", "free-hold"),
        stored_points=2,
        en="Worth 2 points once stored, at a Haven, a Border-hold or a Free-hold.",
        fr="Vaut 2 points une fois en réserve, à un Havre, un fort frontalier ou un fort libre.",
    ),
)


def _prison(site: Face, now: str) -> bool:
    return site.name == "Isengard" or _enemy_hold(site, now)


def _lacks_a_wizard(s: State, use: Use) -> bool:
    return not my_wizard(s, use) and not any(face_of(s, card).facts.avatar for card in eliminated(s, use.seat))


def _look_through_deck(s: State, use: Use) -> None:
    for hidden in s.players[use.seat].deck:
        show(s, hidden, use.seat)


def _which_wizard(s: State, use: Use) -> Decision:
    wizards = cards_in(["deck", "discard"], lambda face: face.facts.avatar and is_available(s, use.seat, face))(s, use)
    there = [company for company in companies_of(s, use.seat) if company.site == use.target]
    places = [*[company.id for company in there if has_room(s, company, 1)], use.target]
    options = [rule_option("recruit", wizard, target=place) for wizard in wizards for place in places]
    return decide_in_secret(s, use.seat, "place", [*options, PASS], card=s.codes[use.card])


def _fetch_the_wizard(g: Play, use: Use) -> None:
    source = apply(g, use, lambda s, u: s.codes[u.card])
    if not apply(g, use, _lacks_a_wizard) or accepts(g, use.seat, source) == PASS:
        return
    apply(g, use, _look_through_deck)
    choice = g.ask("meccg.which-wizard", _which_wizard, (use,))
    if choice != PASS:
        apply(g, use_of(choice, use.seat), lambda s, u: bring_in(s, u, source))
    apply(g, use, lambda s, u: shuffle_in(s, u.seat, ()))


card(
    "The Windlord Found Me",
    event(
        "site",
        where=_prison,
        when=some(the_site, site_is(_prison), untapped),
        fights=True,
        taps_site=True,
        single="player",
        do=(changing(lambda s, use: tap_site(s, s.companies[s.company].site)), _rescue("Orc", 4, 9)),
        en="Tap Isengard, a Shadow-hold or a Dark-hold, and face Orcs: 4 strikes at 9. Then tap a character to give "
        "him this, or discard it. Only one copy to a player.",
        fr="Engagez Isengard, un fort ténébreux ou un fort noir, et affrontez des Orques : 4 coups à 9. Puis engagez "
        "un personnage pour lui confier ceci, ou défaussez-le. Un seul exemplaire par joueur.",
    ),
    _burden(),
    fact(
        stored_at=of_type("haven"),
        when_stored=_fetch_the_wizard,
        en="Store it at a Haven. If you have no Wizard in play, you may then play one there from your deck or "
        "discard pile, besides the turn’s character.",
        fr="Se met en réserve à un Havre. Sans Sorcier en jeu, vous pouvez alors y en jouer un de votre pioche ou de "
        "votre défausse, en plus du personnage du tour.",
    ),
)

card(
    "Return of the King",
    event(
        "any",
        where=_minas_tirith,
        when=unless(in_play("Denethor II")),
        targets=among(my_characters, named("Aragorn II"), at(_minas_tirith)),
        do=stay_in_play,
        en="Play on Aragorn II at Minas Tirith, unless Denethor II is in play.",
        fr="Se joue sur Aragorn II à Minas Tirith, si Denethor II n’est pas en jeu.",
    ),
    static(
        boost("direct-influence", 3, its_bearer), en="He has +3 direct influence.", fr="Il a +3 en influence directe."
    ),
)


_saplings = both(
    among(everything, named(_SAPLING), mine, at(_minas_tirith)),
    cards_in(["enshrined"], lambda face: face.name == _SAPLING),
)


def _plant(s: State, use: Use) -> None:
    discard_from_play(s, use.target, cause(use))
    put_into_play(s, use.card)


def _is_the_white_city(s: State, use: Use, asked: tuple[int, str]) -> bool:
    site, purpose = asked
    return purpose in ("healing", "hazards") and face_of(s, site).name == "Minas Tirith" and own_side(s, use, site)


card(
    "The White Tree",
    event(
        "any",
        where=_minas_tirith,
        actors=anyone(among(my_figures, skilled("sage"), at(_minas_tirith))),
        skill="sage",
        targets=_saplings,
        do=changing(_plant),
        en="With a sage at Minas Tirith, discard your Sapling of the White Tree that is borne or stored there.",
        fr="Avec un sage à Minas Tirith, défaussez votre Plant de l’Arbre Blanc qui y est porté ou mis en réserve.",
    ),
    static(
        alter("site-type", lambda s, use, asked, now: "haven", _is_the_white_city),
        en="Minas Tirith counts as a Haven for healing and for the play of hazards.",
        fr="Minas Tirith compte comme un Havre pour les soins et pour le jeu des périls.",
    ),
)


def _is_rebuilt(s: State, use: Use, asked: tuple[int, str]) -> bool:
    site, _ = asked
    return its_bearer(s, use, site)


card(
    "Rebuild the Town",
    event(
        "site",
        where=plain_ruin,
        targets=among(the_site, site_is(plain_ruin)),
        do=stay_in_play,
        en="In the site phase, play on Ruins & Lairs that are no Dragon’s lair and not in the Under-deeps.",
        fr="À la phase de site, se joue sur des ruines et antres, hors antre de Dragon et hors Souterrains.",
    ),
    static(
        alter("site-type", lambda s, use, asked, now: "border-hold", _is_rebuilt, rank=0),
        alter("automatic-attacks", lambda s, use, site, attacks: (), its_bearer, rank=0),
        en="For as long as it stays in play, the site is a Border-hold with no automatic-attack.",
        fr="Tant qu’il reste en jeu, le site est un fort frontalier sans attaque automatique.",
    ),
)


def _finds(fits: Callable[[State, Face], bool]) -> Callable[[State, Use], list[Option]]:
    """Each item in hand that the event allows, for each untapped character other than its actor."""

    def options(s: State, use: Use) -> list[Option]:
        found = cards_in(["hand"], lambda face: face.is_item and fits(s, face) and not is_taken(s, face))(s, use)
        finders = among(the_characters, untapped, not_(its_actor))(s, use)
        return [
            rule_option("give", card, target=c)
            for card in found
            for c in finders
            if own_side(s, use, card) and may_bear(s, face_of(s, card), c)
        ]

    return options


def _play_an_item(finds: Callable[[State, Use], list[Option]]) -> Effect:
    def pose(s: State, use: Use) -> Decision:
        return decide_in_secret(s, use.seat, "play-item", finds(s, use), card=cause(use))

    def take(s: State, use: Use) -> None:
        status.tap(s, use.target)
        put_into_play(s, use.card, use.target)
        log(s, "receives", character=s.codes[use.target], card=s.codes[use.card])

    def run(g: Play, use: Use) -> None:
        if (choice := g.ask("meccg.which-item", pose, (use,))) != PASS:
            apply(g, use_of(choice, use.seat), take)

    return run


@_finds
def _treasures(s: State, face: Face) -> bool:
    """Whatever kinds the site lists, but the item's own text still binds."""
    site = s.companies[s.company].site
    welcome = face.where is None or face.where(face_of(s, site), site_type(s, site))
    return face.kind in ("minor-item", "major-item") and welcome


card(
    "Bounty of the Hoard",
    event(
        "site",
        where=lambda site, now: site.site.hoard,
        when=some(the_site, not_(untapped), lambda s, use, site: has_hoard(s, face_of(s, site))),
        offered_if=lambda s, use: bool(_treasures(s, use)),
        opens=True,
        do=_play_an_item(_treasures),
        en="At a tapped site with a hoard, tap a character to play a minor or major item.",
        fr="À un site engagé qui a un trésor, engagez un personnage pour jouer un objet mineur ou majeur.",
    ),
)


@_finds
def _overlooked(s: State, face: Face) -> bool:
    """Only what the site's card lists, and not what an effect has made playable there."""
    site = s.companies[s.company].site
    printed = face_of(s, site)
    listed = suits(face, printed, site_type(s, site), hoard=has_hoard(s, printed))
    return face.kind in ("minor-item", "major-item", "gold-ring-item") and listed


card(
    "Thorough Search",
    event(
        "site",
        actors=the_figures,
        skill="scout",
        taps_actor=True,
        offered_if=lambda s, use: bool(_overlooked(s, use)),
        opens=True,
        do=_play_an_item(_overlooked),
        en="In the site phase, tap a scout: another character taps to play a minor, major or gold ring item that the "
        "site lists. The site may be tapped, and this does not tap it.",
        fr="À la phase de site, engagez un éclaireur : un autre personnage s’engage pour jouer un objet mineur, "
        "majeur ou anneau d’or indiqué par le site. Le site peut être engagé, et ceci ne l’engage pas.",
    ),
)


def _rummage(s: State, use: Use) -> tuple[int, int]:
    """Returns the item found, if any, and how many cards were turned over."""
    found, turned = NOTHING, 0
    for top in s.players[use.seat].deck:
        show_all(s, top)
        turned += 1
        face = face_of(s, top)
        log(s, "shows", cause(use), seat=use.seat, card=face.code)
        is_findable = face.is_item and face.kind != "special-item" and own_side(s, use, top)
        if is_findable and not is_taken(s, face) and may_bear(s, face, use.actor):
            found = put_into_play(s, top, use.actor).id
            log(s, "receives", character=s.codes[use.actor], card=face.code)
            break
    shuffle_in(s, use.seat, ())
    return found, turned


def _search(g: Play, use: Use) -> None:
    found, turned = apply(g, use, _rummage)
    foe = Foe(cause(use), "event", "", 1, 3 + turned, uncancellable=True, relentless=True, lone=True, victim=use.actor)
    _, strikes = fight(g, foe)
    if any(strike.outcome == "wounded" for strike in strikes):
        discard(target)(g, replace(use, target=found))


card(
    "Lucky Search",
    event(
        "site",
        where=_enemy_hold,
        when=some(the_site, site_is(_enemy_hold)),
        actors=the_characters,
        skill="scout",
        taps_actor=True,
        fights=True,
        do=_search,
        en="At a Shadow-hold or a Dark-hold, tap a scout and turn up your deck until an item that is neither special "
        "nor a unique one in play: he takes it, and the rest is shuffled back. Item or not, he faces a strike of 3 "
        "plus the cards turned, which nothing cancels. If it wounds him, the item is discarded.",
        fr="À un fort ténébreux ou noir, engagez un éclaireur et retournez votre pioche jusqu’à un objet qui "
        "n’est ni spécial ni un unique déjà en jeu : il le prend, et le reste est remélangé. Objet ou non, il "
        "affronte un coup de 3 plus les cartes retournées, que rien n’annule. S’il est blessé, l’objet est défaussé.",
    ),
)
