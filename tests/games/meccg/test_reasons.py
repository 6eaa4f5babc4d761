from typing import get_args

import pytest

from tests.kit.invariants import assert_has_words
from tests.kit.meccg import Party, table
from westmarch.games.meccg.terms import Timing
from westmarch.kernel.records import Message


def why(t, name):
    """What the seat that must decide is told about a card in its hand."""
    card = next(card for card in t.state.players[t.seat].hand if t.names([card]) == [name])
    message = t.view(t.seat).why_not.get(card)
    if message is None:
        return None
    assert_has_words(message)
    return message.id.removeprefix("meccg-why-")


def journey(*characters, at="Rivendell", to="Barrow-downs", seat=1, **position):
    return table(Party(*characters, at=at, to=to), **position).until("movement", seat)


def organizing(*parties, **position):
    return table(*parties, phase="organization", **position).until("organization", 0)


def visit(*characters, at, **position):
    return table(Party(*characters, at=at), phase="site", **position).enter()


@pytest.mark.parametrize("timing", get_args(Timing))
def test_every_timing_has_its_words(timing):
    assert_has_words(Message(f"meccg-why-time-{timing}"))


def test_no_reason_is_given_for_a_card_on_offer_or_for_its_twin():
    t = journey("Beorn", hazards=["Wargs", "Wargs", "Ghosts"])
    assert t.names(t.view(1).why_not) == ["Ghosts"]


def test_no_reason_is_given_to_the_other_seat_or_outside_a_window():
    assert journey("Beorn", hand=["Cram"], hazards=["Ghosts"]).view(0).why_not == {}
    assert table(Party("Beorn"), phase="end-of-turn", hand=["Cram"]).until("may-discard").view(0).why_not == {}


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        ("Wargs", "own-turn"),
        ("Glamdring", "time-site"),
        ("Stealth", "time-organization-end"),
        ("Concealment", "time-cancel"),
        ("Dodge", "time-strike"),
        ("Wizard's Laughter", "time-opponent-site"),
        ("Lesser Ring", "ring"),
        ("Fellowship", "conditions"),
        ("Twilight", "conditions"),
        ("Beorn", "unique"),
        ("Orcrist", "unique"),
        ("Saruman", "one-wizard"),
        ("Sam Gamgee", "home"),
        ("Gimli", None),
    ],
)
def test_in_the_organization_phase(card, reason):
    assert why(organizing(Party("Gandalf", "Beorn"), hand=[card], their_stored=["Orcrist"]), card) == reason


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        ("Glamdring", "other-turn"),
        ("Wizard's Laughter", "time-opponent-site"),
        ("Gimli", "character-time"),
        ("Ghosts", "key"),
        ("Lost in Free-domains", "conditions"),
        ("An Unexpected Outpost", "conditions"),
        ("Minions Stir", "duplicate"),
        ("Foolish Words", "duplicate"),
    ],
)
def test_while_the_opponent_moves(card, reason):
    assert why(journey("Beorn + Foolish Words", hazards=[card], their_in_play=["Minions Stir"]), card) == reason


def test_one_character_is_played_in_a_turn():
    t = organizing(Party("Beorn"), hand=["Gimli", "Legolas"]).do("recruit", "Gimli")
    assert why(t, "Legolas") == "one-character"


def test_no_character_is_played_once_organizing_is_over():
    t = organizing(Party("Beorn", "Háma"), hand=["Gimli", "Gates of Morning"]).do("follow", "Háma")
    assert why(t.play("Gates of Morning"), "Gimli") == "organized"


def test_a_character_needs_his_wizard_or_a_leader():
    t = organizing(Party("Gandalf", at="Bree"), Party("Beorn"), hand=["Gimli"])
    assert why(t, "Gimli") == "wizard-away"


def test_a_character_waits_for_the_chain_to_resolve():
    t = organizing(Party("Beorn"), hand=["Gimli", "Gates of Morning"]).play("Gates of Morning", hold=True)
    while t.seat != 0:
        t.decline()
    assert (t.responding, why(t, "Gimli")) == (True, "time-any")


@pytest.mark.parametrize("card", ["Gimli", "Fellowship"])
def test_during_a_check_a_card_is_not_told_to_wait_for_the_phase_that_it_is_in(card):
    t = organizing(Party("Beorn + Cram", "Háma"), hand=[card]).do("transfer", "Cram")
    assert (t.moment, why(t, card)) == ("corruption-check", "time-any")


def test_an_item_waits_for_the_company_to_enter():
    assert why(visit("Beorn", at="Moria", hand=["Cram"]), "Cram") == "time-site"


def test_the_hazard_limit_is_not_blamed_for_a_creature_that_is_free_of_it():
    hazards = ["Two or Three Tribes Present", "River", "Orc-guard", "Wargs"]
    t = journey("Beorn", hazards=hazards).play(hazards[0], choice="race:Orc").play("River").until("movement", 1)
    assert (why(t, "Wargs"), why(t, "Orc-guard")) == ("limit", "key")


def test_a_creature_is_not_played_in_response():
    t = journey("Beorn", hand=["Gates of Morning"], hazards=["Wargs"], seat=0).play("Gates of Morning", hold=True)
    assert why(t, "Wargs") == "must-open"


@pytest.mark.parametrize("card", ["Brigands", "Seized by Terror"])
def test_neither_an_attack_nor_a_return_starts_during_an_attack(card):
    t = journey("Beorn", to="Mount Gram", hazards=["Wargs", card]).play("Wargs").until("attack", 1)
    assert why(t, card) == "in-attack"


def test_the_number_of_strikes_is_settled_once_they_are_assigned():
    t = journey("Beorn", "Gimli", hazards=["Wargs", "Wake of War"]).play("Wargs").until("between-strikes", 1)
    assert why(t, "Wake of War") == "strikes-assigned"


def test_stealth_is_not_taken_for_a_wrong_path():
    t = organizing(Party("Anborn", to="Bree"), hand=["Stealth"], hazards=["Wargs", "Ghosts"])
    t.until("organization-end").play("Stealth").until("movement", 1)
    assert (why(t, "Wargs"), why(t, "Ghosts")) == ("barred", "key")


@pytest.mark.parametrize(("character", "reason"), [("Beorn", "skill"), ("Anborn:tapped", "skill"), ("Anborn", None)])
def test_a_skill_is_lacking_or_tapped(character, reason):
    assert why(visit(character, at="Moria", hand=["Concealment"]), "Concealment") == reason


def test_one_skill_card_is_played_against_a_strike():
    t = visit("Beorn", at="Barrow-downs", hand=["Risky Blow"] * 2).until("strike").play("Risky Blow")
    assert why(t, "Risky Blow") == "one-skill"


@pytest.mark.parametrize(
    ("character", "site", "card", "reason"),
    [
        ("Beorn", "Rhosgobel", "Glamdring", "site"),
        ("Beorn", "Rhosgobel", "Beornings", "site"),
        ("Beorn", "Rhosgobel", "Noble Hound", "site"),
        ("Beorn", "Rhosgobel", "The One Ring", "ring"),
        ("Beorn", "Rhosgobel:tapped", "Cram", "site-tapped"),
        ("Beorn", "Beorn's House:tapped", "Beornings", "site-tapped"),
        ("Beorn:tapped", "Rhosgobel", "Cram", "nobody-untapped"),
        ("Beorn:tapped", "Bree:tapped", "Noble Hound", "nobody-untapped"),
        ("Beorn + Horn of Anor", "Rhosgobel", "Horn of Anor", "duplicate"),
        ("Beorn", "Rhosgobel", "Cram", None),
    ],
)
def test_at_a_site(character, site, card, reason):
    assert why(visit(character, at=site, hand=[card]), card) == reason


def test_the_site_is_not_blamed_for_an_extra_minor_item_that_nobody_can_take():
    t = visit("Beorn", at="Beorn's House", hand=["Beornings", "Cram"]).play("Beornings").roll(12)
    assert why(t, "Cram") == "nobody-untapped"


def why_in_play(t, name):
    message = t.view(t.seat).why_not.get(t[name].id)
    if message is not None:
        assert_has_words(message)
    return message and message.id.removeprefix("meccg-why-")


def test_a_card_in_play_says_why_its_action_is_not_offered():
    assert why_in_play(organizing(Party("Beorn + Lure of Nature")), "Lure of Nature") is None
    assert why_in_play(visit("Beorn + Lure of Nature", at="Bree"), "Lure of Nature") == "time-organization"
    assert why_in_play(organizing(Party("Beorn + Black Arrow")), "Black Arrow").startswith("time-")


def test_a_card_in_play_with_no_action_needs_no_reason():
    assert why_in_play(organizing(Party("Beorn + Glamdring")), "Glamdring") is None


def test_the_reasons_come_in_the_order_of_their_cards_so_a_reload_shows_the_same_view():
    t = table(Party("Beorn + Great-shield of Rohan + Cram"), phase="organization", hand=["Dodge", "Risky Blow"])
    t.state.players[0].hand = t.state.players[0].hand[::-1]
    cards = list(t.view().why_not)
    assert len(cards) > 2
    assert cards == sorted(cards)
