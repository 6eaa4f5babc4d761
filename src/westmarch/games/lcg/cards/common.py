"""Paragraphs that many cards print. One that holds an effect or a modifier is built anew for each card."""

from typing import Final

from westmarch.games.lcg.terms import StatName, Zone
from westmarch.games.lcg.vocabulary import (
    ATTACKING_ENEMY,
    BEARER,
    CHOSEN,
    FIRST_PLAYER,
    PINNED,
    PLAYER_COUNT,
    THIS,
    Amount,
    Cards,
    Effect,
    Printed,
    Trigger,
    action,
    add_resources,
    add_to_staging_area,
    alternative,
    any_card,
    any_encounter_card,
    as_it_is_revealed,
    attach,
    attach_to,
    attachments,
    cannot,
    characters,
    constant,
    discard,
    either,
    encounter_deck,
    encounter_discard_pile,
    exhaust,
    exhausts,
    exists,
    forced,
    gains_sphere,
    gets,
    give_control,
    has_attacked,
    heroes,
    instead,
    later,
    leaves_play,
    locations,
    lose,
    must_either,
    one,
    passive,
    players,
    regardless,
    reminder,
    response,
    reveal_encounter_cards,
    search_encounter_deck,
    shadow,
    spend,
    topmost,
    until,
    when_revealed,
    whenever,
    would_be_discarded,
    x_is,
    your_hand,
)

ON_A_HERO = attach_to(heroes, en="Goes on a hero.", fr="Se joue sur un héros.")
ON_A_CHARACTER = attach_to(characters, en="Goes on a character.", fr="Se joue sur un personnage.")
ON_A_LOCATION = attach_to(locations, en="Goes on a location.", fr="Se joue sur un lieu.")
ON_A_DWARF = attach_to(characters.with_trait("Dwarf"), en="Goes on a Dwarf.", fr="Se joue sur un Nain.")
ON_A_DWARF_HERO = attach_to(heroes.with_trait("Dwarf"), en="Goes on a Dwarf hero.", fr="Se joue sur un héros Nain.")
ON_AN_ELF_HERO = attach_to(
    heroes.with_trait("Noldor", "Silvan"),
    en="Goes on a Noldor or Silvan hero.",
    fr="Se joue sur un héros Noldor ou Sylvain.",
)

SPHERES_FR: Final = {"Leadership": "Commandement", "Tactics": "Tactique", "Spirit": "Énergie", "Lore": "Connaissance"}
PLAYER_CARD_TYPES: Final = {"Ally": "Allié", "Attachment": "Attachement", "Event": "Événement"}

REVEAL_ONE_EACH: Final = reveal_encounter_cards(PLAYER_COUNT)


def on_a_hero_of(sphere: str) -> Printed:
    return attach_to(
        heroes.of_sphere(sphere),
        en=f"Goes on a {sphere} hero.",
        fr=f"Se joue sur un héros {SPHERES_FR[sphere]}.",
    )


def without(name: str, bearers: Cards) -> Cards:
    """For a limit of one copy on a character."""
    return bearers.other_than(bearers.bearing(attachments.named(name)))


def gives_icon(sphere: str) -> Printed:
    return constant(
        gains_sphere(BEARER, sphere),
        en=f"The hero also counts as {sphere}.",
        fr=f"Le héros compte aussi comme {SPHERES_FR[sphere]}.",
    )


def passed_on() -> Printed:
    return action(
        cost=spend(1, of=BEARER),
        do=attach(THIS, to=one(heroes)),
        en="Its bearer spends 1 resource: it moves to another hero.",
        fr="Son porteur dépense 1 ressource : il passe à un autre héros.",
    )


def no_restricted_attachments() -> Printed:
    return constant(
        cannot(THIS, "have-attachments", against=any_card.with_keyword("Restricted")),
        en="Bears nothing Restricted.",
        fr="Ne porte rien de Restreint.",
    )


def goes_or_you_discard(after: Trigger, *, en: str, fr: str) -> Printed:
    return forced(
        after=after,
        do=must_either(
            alternative(discard(one(your_hand)), en="Discard a card", fr="Défausser une carte"),
            alternative(discard(THIS), en="Discard this ally", fr="Défausser cet allié"),
        ),
        en=en,
        fr=fr,
    )


def one_card_each() -> Printed:
    return when_revealed(
        REVEAL_ONE_EACH,
        en="One encounter card is revealed for each player.",
        fr="On révèle une carte Rencontre par joueur.",
    )


def last_stage() -> Printed:
    return reminder(en="Finish this stage to win.", fr="Terminez cette étape pour gagner.")


def fetch(name: str) -> Effect:
    """One copy, to the staging area: from the discard pile if it is there."""
    found = add_to_staging_area(topmost((encounter_discard_pile | encounter_deck).named(name)))
    return regardless(search_encounter_deck(found))


def claimed_by_exhausting() -> Printed:
    return action(
        while_in="staging",
        any_player=True,
        choose=heroes.yours,
        cost=exhaust(CHOSEN),
        do=attach(THIS, to=CHOSEN),
        timely=("combat-over",),
        en="While nothing guards it, exhaust a hero of yours, who claims it.",
        fr="Tant que rien ne le protège, inclinez un de vos héros, qui le récupère.",
    )


def returns_to_staging() -> Printed:
    return instead(
        of=would_be_discarded(THIS.claimed),
        do=add_to_staging_area(THIS),
        en="If it comes off, it returns to the staging area.",
        fr="S’il est détaché, il retourne en zone de cheminement.",
    )


def follows_the_first_player() -> Printed:
    held = THIS.unclaimed | THIS.controlled_by(players.other_than(FIRST_PLAYER))
    return whenever(
        exists(held),
        do=give_control(THIS, to=FIRST_PLAYER),
        en="An ally of whoever is first player.",
        fr="Allié de qui est premier joueur.",
    )


def must_survive() -> Printed:
    return passive(
        when=leaves_play(THIS),
        do=lose("lcg-defeat-charge"),
        en="If this card leaves play, all lose.",
        fr="Si cette carte quitte le jeu, tous perdent.",
    )


def escorted_arwen() -> tuple[Printed, ...]:
    return (
        follows_the_first_player(),
        response(
            after=exhausts(THIS),
            do=add_resources(1, to=one(heroes)),
            en="When she exhausts, a hero gains 1 resource.",
            fr="Quand elle s’incline, un héros gagne 1 ressource.",
        ),
        must_survive(),
    )


def fought_only_by(fighters: Cards, *, en: str, fr: str) -> Printed:
    return constant(cannot(characters.other_than(fighters), "attack", "defend", against=THIS), en=en, fr=fr)


def x_is_the_player_count(*stats: StatName) -> Printed:
    return x_is(
        PLAYER_COUNT,
        *stats,
        en="X counts the players.",
        fr="X compte les joueurs.",
    )


def strike_harder(amount: Amount) -> Effect:
    return until("attack", gets(ATTACKING_ENEMY, attack=amount))


def retreat() -> Effect:
    return later(has_attacked(PINNED), add_to_staging_area(PINNED), within="attack", to=ATTACKING_ENEMY)


def shadow_of_retreat() -> Printed:
    return shadow(
        retreat(),
        en="After this attack, the enemy withdraws to the staging area.",
        fr="Après cette attaque, l’ennemi se replie en zone de cheminement.",
    )


def shadow_of_the_mountain() -> Printed:
    return shadow(
        strike_harder(either(2, if_=exists(locations.active.with_trait("Mountain")), otherwise=1)),
        en="+1 attack; +2 if a Mountain is active.",
        fr="+1 en attaque ; +2 si une Montagne est active.",
    )


def shadow_joins_staging() -> Printed:
    return shadow(
        add_to_staging_area(THIS),
        en="It goes to the staging area.",
        fr="Il va en zone de cheminement.",
    )


def nothing_is_cancelled(while_in: Zone, *, en: str, fr: str) -> Printed:
    return constant(cannot(any_encounter_card, "be-cancelled"), while_in=while_in, en=en, fr=fr)


def uncancellable() -> Printed:
    return as_it_is_revealed(
        cannot(THIS, "be-cancelled"),
        en="Its effect when revealed admits no cancelling.",
        fr="Son effet de révélation n’admet aucune annulation.",
    )
