import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.rules import stats
from westmarch.games.meccg.vocabulary import among, discard, event, everything, named, target

DWARVEN = invent("Ring of the Stonefoots", "resource", "special-item", keywords=("Dwarven Ring",))
WRAITH = invent("A Wraith Unnamed", "character", None, races=("Ringwraith",), prowess=8, body=9, mind=1)
BUTTERFINGERS = invent(
    "Butterfingers",
    "resource",
    "short-event",
    event(
        "corruption-check",
        targets=among(everything, named("The One Ring")),
        do=discard(target),
        en="For a test.",
        fr="Pour un test.",
    ),
)
LESSER, MAGIC, ONE = "Lesser Ring", "Magic Ring of Stealth", "The One Ring"


def rings_shown(gold_ring, total, *, borne="", **position):
    company = Party("Gandalf", f"Beorn + {gold_ring}{borne}")
    t = table(company, hand=[LESSER, MAGIC, DWARVEN, ONE, "Cram", "Beautiful Gold Ring"], dice=[total], **position)
    return t.names([option.card for option in t.use("Gandalf").offered("choose")])


def facing_a_strike(*characters, creature="Orc-lieutenant"):
    """The first of them faces it."""
    t = table(Party(*characters, to="Moria"), hazards=[creature]).play(creature)
    if len(characters) > 1:
        t.until("assign").pick(characters[0].split(" + ")[0])
    return t.until("strike")


def at_mount_doom(*characters, at="Mount Doom", **position):
    t = table(
        Party(*characters, at=at), phase="site", hand=["Cracks of Doom", "Gollum's Fate", BUTTERFINGERS], **position
    )
    return t.enter().until("site")


@pytest.mark.parametrize(
    ("gold_ring", "total", "rings"),
    [
        ("Beautiful Gold Ring", 7, [LESSER, MAGIC]),
        ("Beautiful Gold Ring", 8, [LESSER]),
        ("Beautiful Gold Ring", 9, [LESSER]),
        ("Beautiful Gold Ring", 10, [LESSER, DWARVEN]),
        ("Beautiful Gold Ring", 11, [LESSER, DWARVEN]),
        ("Beautiful Gold Ring", 12, [LESSER, DWARVEN, ONE]),
        ("Precious Gold Ring", 5, [LESSER, MAGIC]),
        ("Precious Gold Ring", 6, [LESSER]),
        ("Precious Gold Ring", 7, [LESSER]),
        ("Precious Gold Ring", 8, [LESSER, DWARVEN]),
        ("Precious Gold Ring", 9, [LESSER, DWARVEN]),
        ("Precious Gold Ring", 10, [LESSER, DWARVEN, ONE]),
    ],
)
def test_each_gold_ring_has_its_own_table(gold_ring, total, rings):
    assert rings_shown(gold_ring, total) == rings


def test_a_result_above_twelve_still_shows_the_one_ring():
    assert rings_shown("Beautiful Gold Ring", 12, borne=" + Scroll of Isildur") == [LESSER, DWARVEN, ONE]


def test_there_is_only_one_one_ring():
    assert rings_shown("Precious Gold Ring", 12, rivals=[Party(f"Gimli + {ONE}")]) == [LESSER, DWARVEN]


def test_a_character_gets_no_second_magic_ring_of_stealth():
    assert rings_shown("Precious Gold Ring", 2, borne=f" + {MAGIC} + {LESSER}") == [LESSER]


def test_a_gold_ring_is_played_at_a_site_and_a_special_ring_is_not():
    hand = ["Beautiful Gold Ring", "Precious Gold Ring", LESSER, MAGIC, ONE]
    t = table(Party("Beorn", "Gimli", "Legolas", "Háma", "Bofur", at="Moria"), phase="site", hand=hand, luck=12)
    t.enter().fight("Beorn", "Gimli", "Legolas", "Háma").until("site")
    assert [card for card in hand if t.can_play(card)] == ["Beautiful Gold Ring", "Precious Gold Ring"]


def test_a_lesser_ring_gives_its_bearer_influence():
    t = table(Party(f"Beorn + {LESSER}", "Gimli"))
    assert (t.stat("direct_influence", "Beorn"), t.stat("direct_influence", "Gimli")) == (4, 2)


def test_the_ring_of_stealth_makes_a_scout_but_cancels_nothing_for_him():
    t = facing_a_strike(f"Beorn + {MAGIC}", "Gimli")
    assert ["scout" in stats.skills(t.state, t[name].id) for name in ("Beorn", "Gimli")] == [True, False]
    assert not t.can_use(MAGIC)


def test_a_scout_taps_the_ring_of_stealth_to_cancel_his_strike():
    t = facing_a_strike(f"Sam Gamgee + {MAGIC}").use(MAGIC)
    assert (t[MAGIC].status, t["Sam Gamgee"].status, t.where("Orc-lieutenant")) == ("tapped", "untapped", "discard")


@pytest.mark.parametrize("company", [[f"Sam Gamgee + {MAGIC}:tapped"], ["Beorn", f"Sam Gamgee + {MAGIC}"]])
def test_the_ring_of_stealth_is_no_use_tapped_or_against_anothers_strike(company):
    assert not facing_a_strike(*company).can_use(MAGIC)


@pytest.mark.ruling("meccg-card-014", "meccg-rule-285")
@pytest.mark.parametrize(
    ("bearer", "events", "numbers"),
    [
        (f"Beorn + {ONE}", [], (12, 10, 7)),
        (f"Sam Gamgee + {ONE}", [], (2, 10, 5)),
        (f"Halbarad + {ONE}", [], (0, 10, 6)),
        (f"Sam Gamgee + Glamdring + {ONE}", [], (4, 10, 5)),
        (f"Beorn + {ONE} + Glamdring", [], (13, 10, 7)),
        (f"Sam Gamgee + {ONE}", ["Fellowship"], (3, 10, 5)),
    ],
)
def test_the_one_ring_at_most_doubles_the_printed_prowess_and_counts_after_a_weapon(bearer, events, numbers):
    t = table(Party(bearer, "Gimli", "Háma", "Bofur", events=events))
    name = bearer.split(" + ")[0]
    assert tuple(t.stat(stat, name) for stat in ("prowess", "body", "direct_influence")) == numbers


@pytest.mark.ruling("meccg-card-014")
@pytest.mark.parametrize(("bearer", "points"), [("Beorn", 1), (WRAITH, 0)])
def test_the_one_ring_corrupts_its_company_unless_a_ringwraith_bears_it(bearer, points):
    t = table(Party(f"{bearer} + {ONE}", "Gimli"), Party("Legolas"), phase="organization")
    assert [t.stat("corruption", name) for name in (bearer, "Gimli", "Legolas")] == [6 + points, points, 0]


@pytest.mark.ruling("meccg-card-014")
def test_the_one_ring_cancels_strike_after_strike_while_its_bearer_passes_his_checks():
    t = table(Party(f"Beorn + {ONE}", to="Moria"), hazards=["Orc-lieutenant"] * 2)
    for _ in range(2):
        t.play("Orc-lieutenant").until("strike").use(ONE).roll(10)
    assert [(line["result"], line["against"]) for line in t.logged("corruption-check")] == [(8, 7), (8, 7)]
    assert (len(t.logged("strike-cancelled")), t.logged("strike"), t["Beorn"].status) == (2, [], "untapped")


def test_a_bearer_who_fails_his_check_is_lost_with_the_one_ring():
    t = facing_a_strike(f"Beorn + {ONE}", "Gimli").use(ONE).roll(9)
    assert (t.where("Beorn"), t.where(ONE), t.pile("kills")) == ("discard", "discard", [])


def test_the_one_ring_is_not_declared_again_in_response_to_itself():
    assert not facing_a_strike(f"Beorn + {ONE}").use(ONE, hold=True).can_use(ONE)


def test_the_one_ring_hides_only_its_bearer_and_not_from_the_undead():
    assert not facing_a_strike("Gimli", f"Beorn + {ONE}").can_use(ONE)
    assert not facing_a_strike(f"Beorn + {ONE}", creature="Barrow-wight").can_use(ONE)


def test_the_one_ring_is_transferred_but_never_stored():
    t = table(Party(f"Beorn + {ONE}", "Gimli"), phase="organization")
    assert (len(t.offered("transfer", ONE)), t.offered("store", ONE)) == (1, [])


@pytest.mark.ruling("meccg-card-061")
def test_the_cracks_of_doom_win_the_game_if_the_bearer_passes_a_check():
    t = at_mount_doom(f"Sam Gamgee + {ONE}", "Beorn").play("Cracks of Doom").do("support-check", "Beorn").roll(8)
    assert (t.result.winners, t.result.reason.id) == ((0,), "meccg-result-ring")


@pytest.mark.ruling("meccg-card-061")
def test_a_failure_at_the_cracks_of_doom_is_an_ordinary_one():
    t = at_mount_doom(f"Sam Gamgee + {ONE}", "Beorn").play("Cracks of Doom").roll(8)
    assert (t.result, t.where("Sam Gamgee"), t.where(ONE)) == (None, "discard", "discard")


@pytest.mark.ruling("meccg-card-061")
def test_the_cracks_of_doom_do_nothing_if_he_no_longer_bears_the_ring():
    t = at_mount_doom(f"Sam Gamgee + {ONE}").play("Cracks of Doom").play(BUTTERFINGERS).roll(12)
    assert t.result is None


@pytest.mark.ruling("meccg-card-061")
@pytest.mark.parametrize("phase", ["organization", "movement", "end-of-turn"])
def test_the_ring_is_destroyed_only_in_the_site_phase(phase):
    company = Party(f"Sam Gamgee + {ONE} + Gollum", at="Mount Doom")
    t = table(company, phase=phase, hand=["Cracks of Doom", "Gollum's Fate"]).until(phase)
    assert not t.can_play("Cracks of Doom")
    assert not t.can_play("Gollum's Fate")


@pytest.mark.parametrize(("ring", "site"), [(ONE, "Bree"), ("Precious Gold Ring", "Mount Doom")])
def test_only_the_one_ring_is_destroyed_and_only_at_mount_doom(ring, site):
    t = at_mount_doom(f"Sam Gamgee + {ring} + Gollum", at=site)
    assert not t.can_play("Cracks of Doom")
    assert not t.can_play("Gollum's Fate")


def test_gollums_fate_wins_without_a_roll():
    t = at_mount_doom(f"Sam Gamgee + {ONE}", "Beorn + Gollum").play("Gollum's Fate", by="Gollum", on=ONE)
    assert (t.result.winners, t.result.reason.id) == ((0,), "meccg-result-ring")


@pytest.mark.ruling("meccg-card-072", "meccg-rule-186")
@pytest.mark.parametrize(("ours", "theirs"), [(ONE, "Gollum"), ("Gollum", ONE), (ONE, "Cram")])
def test_gollums_fate_targets_both_so_both_must_be_its_players(ours, theirs):
    t = at_mount_doom(f"Sam Gamgee + {ours}", rivals=[Party(f"Gimli + {theirs}", at="Mount Doom")])
    assert not t.can_play("Gollum's Fate")
