"""Corruption checks, and the rules of corruption cards."""

import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.vocabulary import (
    among,
    characters_with,
    corruption_checks,
    corrupts,
    event,
    its_bearer,
    named,
    removal,
    rule,
    static,
    target,
    the_characters,
    the_figures,
    this,
    untap,
    untappable,
)

WORDS = {"en": "For a test.", "fr": "Pour un test."}

WHISPER = invent(
    "Whisper in the Dark",
    "hazard",
    "short-event",
    event("hazard", targets=the_figures, do=corruption_checks(target, -3), **WORDS),
)
STEADFAST = invent("Steadfast Oath", "resource", "permanent-event", static(rule("no-discard", its_bearer), **WORDS))
SHARED_BURDEN = invent(
    "Shared Burden",
    "hazard",
    "permanent-event",
    corrupts(named("Beorn"), **WORDS),
    removal(6, by=characters_with(this)),
    corruption=1,
)
SECOND_WIND = invent(
    "Second Wind for Gimli",
    "resource",
    "short-event",
    event("corruption-check", targets=among(the_characters, named("Gimli"), untappable), do=untap(target), **WORDS),
)


def checking(*characters, **position):
    """The first character is about to make a check at -3."""
    t = table(Party(*characters), hazards=[WHISPER], **position)
    return t.play(WHISPER, on=characters[0].split(" + ")[0])


def results(t):
    return [(line["result"], line["against"]) for line in t.logged("corruption-check")]


@pytest.mark.ruling("meccg-rule-204")
@pytest.mark.parametrize(
    ("character", "total", "fate"),
    [
        ("Beorn", 7, "play"),
        ("Beorn", 6, "discard"),
        ("Beorn", 5, "discard"),
        ("Beorn", 4, "removed"),
        ("Saruman", 7, "play"),
        ("Saruman", 6, "removed"),
        ("Saruman", 4, "removed"),
    ],
)
def test_a_check_is_passed_above_the_points_and_eliminates_two_below_them(character, total, fate):
    t = checking(f"{character} + Orcrist + Cram", f"Háma > {character}").roll(total)
    assert results(t) == [(total - 3, 3)]
    assert (t.where(character), t.where("Háma")) == (fate, "play")
    assert t.where("Orcrist") == ("play" if fate == "play" else "discard")


def test_a_followers_points_are_not_his_leaders():
    assert table(Party("Beorn + Cram", "Háma > Beorn + Orcrist")).stat("corruption", "Beorn") == 1


@pytest.mark.parametrize(("character", "result"), [("Beorn", 4), ("Háma", 3), ("Gandalf", 5), ("Sam Gamgee", 7)])
def test_a_characters_own_modifier_counts(character, result):
    assert results(checking(character).roll(7)) == [(result, 0)]


@pytest.mark.ruling("meccg-rule-205")
def test_a_character_without_corruption_points_makes_the_check_and_can_fail_it():
    t = checking("Beorn", "Gimli").roll(3)
    assert (results(t), t.where("Beorn")) == ([(0, 0)], "discard")


def test_an_ally_makes_no_check():
    t = table(Party("Beorn + Gollum"), hazards=[WHISPER]).play(WHISPER, on="Gollum")
    assert (t.moment, results(t)) == ("movement", [])


@pytest.mark.ruling("meccg-rule-208")
def test_each_untapped_companion_may_tap_for_a_bonus():
    t = checking("Beorn + Gollum", "Gimli", "Legolas", "Háma:tapped", "Bofur:wounded")
    assert t.names([option.card for option in t.offered("support-check")]) == ["Gimli", "Legolas"]
    t.do("support-check", "Gimli").do("support-check", "Legolas").roll(2)
    assert (results(t), t["Gimli"].status, t["Beorn"].status) == ([(1, 0)], "tapped", "untapped")


@pytest.mark.ruling("meccg-rule-208")
def test_support_resolves_with_the_check_so_it_lapses_if_the_companion_is_untapped_first():
    t = checking("Beorn", "Gimli", hand=[SECOND_WIND])
    t.do("support-check", "Gimli").play(SECOND_WIND).roll(7)
    assert results(t) == [(4, 0)]


@pytest.mark.ruling("meccg-rule-208")
def test_a_companion_who_taps_twice_supports_once():
    t = checking("Beorn", "Gimli", hand=[SECOND_WIND])
    t.do("support-check", "Gimli").play(SECOND_WIND).do("support-check", "Gimli").roll(7)
    assert results(t) == [(5, 0)]


def test_another_company_gives_no_support():
    t = table(Party("Beorn + Cram"), Party("Gimli"), phase="organization").do("store", "Cram")
    assert t.moment == "corruption-check"
    assert not t.offered("support-check")


@pytest.mark.ruling("meccg-rule-209")
@pytest.mark.parametrize("character", ["Beorn", "Saruman"])
@pytest.mark.parametrize(
    ("total", "fate", "item"), [(4, "play", "stored"), (3, "play", "stored"), (2, "removed", "discard")]
)
def test_a_character_who_cannot_be_discarded_passes_a_check_that_would_discard_him(character, total, fate, item):
    t = table(Party(f"{character} + Orcrist + Lure of Nature + {STEADFAST}", "Gimli"), phase="organization")
    t.do("store", "Orcrist").roll(total)
    assert (t.where(character), t.where("Orcrist"), t.result) == (fate, item, None)


def afflicted(character="Beorn"):
    return table(Party(f"{character} + Lure of Nature + Cram"), phase="organization")


@pytest.mark.ruling("meccg-rule-206")
@pytest.mark.parametrize("status", ["untapped", "tapped", "wounded"])
@pytest.mark.parametrize(("total", "place"), [(7, "play"), (8, "discard")])
def test_a_corruption_card_may_be_rolled_off_without_tapping_at_minus_three(status, total, place):
    t = afflicted(f"Beorn:{status}")
    assert t.can_use("Lure of Nature", choice="tapping") == (status == "untapped")
    t.dice(total).use("Lure of Nature", choice="without-tapping")
    assert (t.where("Lure of Nature"), t["Beorn"].status) == (place, status)


@pytest.mark.ruling("meccg-rule-206")
def test_an_attempt_without_tapping_is_the_last_of_the_turn():
    t = afflicted().dice(2).use("Lure of Nature", choice="without-tapping")
    assert not t.can_use("Lure of Nature")
    t.until("end-of-turn").until("organization").until("end-of-turn").until("organization")
    assert t.can_use("Lure of Nature", choice="without-tapping")


@pytest.mark.ruling("meccg-rule-207")
def test_after_a_tapping_attempt_only_another_tapping_one_may_follow():
    t = afflicted().dice(2).use("Lure of Nature", choice="tapping")
    assert not t.can_use("Lure of Nature")
    t.use("Cram", mode=0)
    assert [option.targets[2] for option in t.offered("use", "Lure of Nature")] == ["tapping"]


@pytest.mark.ruling("meccg-rule-193")
def test_a_tapping_attempt_is_cancelled_if_he_is_untapped_in_response():
    t = afflicted().use("Lure of Nature", choice="tapping", hold=True).use("Cram", mode=0)
    assert (t.logged("tries"), t.where("Lure of Nature")) == ([], "play")


def test_a_corruption_card_is_rolled_off_only_in_its_victims_organization_phase():
    t = afflicted()
    assert not t.until("movement").can_use("Lure of Nature")
    assert not t.until("organization").can_use("Lure of Nature")


@pytest.mark.ruling("meccg-rule-210")
def test_a_companion_who_may_remove_a_card_may_also_try_without_tapping():
    t = table(Party(f"Beorn + {SHARED_BURDEN}", "Gimli"), phase="organization", dice=[10])
    t.use(SHARED_BURDEN, by="Gimli", choice="without-tapping")
    assert (t.logged("tries")[0]["result"], t["Gimli"].status, t.where(SHARED_BURDEN)) == (7, "untapped", "discard")


@pytest.mark.ruling("meccg-rule-211")
def test_a_corruption_card_must_start_a_chain_but_one_that_only_forces_a_check_need_not():
    t = table(Party("Beorn + Orcrist"), hand=["Gates of Morning"], hazards=["Lure of Nature", "Dragon-sickness"])
    t.play("Gates of Morning", hold=True)
    assert (t.can_play("Lure of Nature"), t.can_play("Dragon-sickness")) == (False, True)
    assert t.resolve().can_play("Lure of Nature")


def test_a_character_gets_one_corruption_card_a_turn():
    t = table(Party("Beorn", "Legolas"), hazards=["Lure of Nature", "Lure of Expedience"])
    t.play("Lure of Nature", on="Beorn")
    assert (t.can_play("Lure of Expedience", on="Beorn"), t.can_play("Lure of Expedience", on="Legolas")) == (
        False,
        True,
    )
