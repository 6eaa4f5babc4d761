import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.catalogue import all_cards
from westmarch.games.meccg.rules.faces import FACES
from westmarch.games.meccg.vocabulary import alter, event, static, the_site, untap

WORDS = {"en": "For a test.", "fr": "Pour un test."}
STONE = invent("A Lost Seeing-stone", "resource", "greater-item", keywords=("Palantír",))
UNTAPPING = invent("A Second Look Around", "resource", "short-event", event("site", do=untap(the_site), **WORDS))
RUIN = invent(
    "Ruin of the Mountain",
    "hazard",
    "permanent-event",
    static(alter("site-type", lambda s, use, asked, now: "ruins-and-lairs" if now == "shadow-hold" else now), **WORDS),
)


def inside(*characters, at, **position):
    """The first characters take the strikes."""
    t = table(Party(*characters, at=at), phase="site", luck=12, **position).enter()
    while t.state.attack is not None:
        t.fight(*[written.split(" + ")[0] for written in characters])
    return t


def keys(t, creature):
    return {option.targets[2] for option in t.offered("play", creature)}


def test_every_hero_site_above_ground_is_playable_and_none_below():
    sites = [facts for facts in all_cards().values() if facts.site is not None and facts.alignment == "hero"]
    assert len(sites) == 97
    assert [facts.name for facts in sites if (facts.id in FACES) == facts.site.under_deeps] == []


@pytest.mark.parametrize(
    ("site", "checks"),
    [
        *[(site, 1) for site in ("Amon Hen", "Barrow-downs", "Dead Marshes", "Gladden Fields", "Haudh-in-Gwanûr")],
        *[(site, 1) for site in ("Himring", "Isles of the Dead that Live", "Lossadan Cairn", "Minas Morgul")],
        ("Tolfalas", 1),
        ("Ettenmoors", 0),
    ],
)
def test_a_character_wounded_by_the_undead_of_a_site_makes_a_corruption_check(site, checks):
    t = table(Party("Bergil", at=site), phase="site", luck=2).enter().until("site")
    assert (t["Bergil"].status, len(t.logged("corruption-check"))) == ("wounded", checks)


def test_one_who_is_not_wounded_makes_none():
    assert inside("Beorn", at="Barrow-downs").logged("corruption-check") == []


@pytest.mark.parametrize(("site", "strikes"), [("Gobel Mírlond", 4), ("Raider-hold", 4), ("The Worthy Hills", 5)])
def test_a_detaining_site_taps_where_it_would_wound(site, strikes):
    company = ("Bergil", "Dori", "Fíli", "Anborn", "Forlong")
    t = table(Party(*company, at=site), phase="site", luck=2).enter().fight(*company)
    assert [t[name].status for name in company] == ["tapped"] * strikes + ["untapped"] * (5 - strikes)
    assert t.logged("body-check") == []


@pytest.mark.parametrize(
    ("origin", "to", "limit"),
    [
        ("Cirith Ungol", "Barad-dûr", 4),
        ("Cirith Ungol", "Mount Doom", 4),
        ("Barad-dûr", "Mount Doom", 4),
        ("Barad-dûr", None, 2),
        ("Mount Doom", None, 2),
        ("Mount Doom", "Cirith Ungol", 2),
    ],
)
def test_moving_to_barad_dur_or_mount_doom_raises_the_hazard_limit_by_two(origin, to, limit):
    assert table(Party("Beorn", at=origin, to=to)).hazard_limit == limit


def test_the_opponents_mount_doom_adds_nothing():
    t = table(Party("Beorn", at="Cirith Ungol", to="Mount Doom"), rivals=[Party("Gimli", at="Mount Doom")])
    assert t.hazard_limit == 4


@pytest.mark.ruling("meccg-card-153")
@pytest.mark.parametrize(
    ("to", "in_play", "watch", "drake"),
    [
        ("Mount Doom", [], {"shadow-hold"}, set()),
        ("Mount Doom", [RUIN], set(), {"ruins-and-lairs"}),
        ("Barad-dûr", [], set(), set()),
    ],
)
def test_creatures_are_keyed_to_the_present_type_of_mount_doom_despite_stealth(to, in_play, watch, drake):
    t = table(
        Party("Aragorn II", at="Cirith Ungol", to=to),
        phase="organization",
        hand=["Stealth"],
        hazards=["Orc-watch", "Cave-drake"],
        their_in_play=in_play,
    )
    t.until("organization-end").play("Stealth").until("movement")
    assert (keys(t, "Orc-watch"), keys(t, "Cave-drake")) == (watch, drake)


def test_buhr_widu_goes_back_to_the_location_deck_although_tapped():
    assert table(Party("Beorn", at="Buhr Widu:tapped", to="Lórien")).until("gate").where("Buhr Widu") == "sites"


def test_the_opponent_may_supply_the_attack_of_framsburg_with_a_creature_of_the_right_keys():
    fit = ["Wargs", "Cave-drake", "Pûkel-men", "Marsh-drake"]
    hazards = [*fit, "Giant Spiders", "Slayer", "Cave Worm", "Doors of Night"]
    t = table(Party("Beorn", at="Framsburg"), phase="site", hazards=hazards, hand=["Cram"]).enter()
    assert (t.seat, [name for name in hazards if t.offered("choose", name)]) == (1, fit)
    assert t.decline().can_play("Cram")


def test_that_creature_is_an_automatic_attack_and_is_discarded_when_defeated():
    hand = ["Not at Home"]
    t = table(Party("Beorn", at="Framsburg"), phase="site", hazards=["Cave-drake"], hand=hand).enter()
    t.choose("Cave-drake")
    assert (t.attack, t.state.attack.foe.kind, t.can_play("Not at Home")) == ((2, 10, None), "automatic", True)
    t.fight(rolls=[12])
    assert (len(t.logged("attack-defeated")), t.pile("discard", 1), t.pile("kills")) == (1, ["Cave-drake"], [])


@pytest.mark.ruling("meccg-rule-082")
def test_stealth_does_not_stop_it():
    t = table(Party("Aragorn II", at="Framsburg"), phase="organization", hand=["Stealth"], hazards=["Wargs"])
    assert t.until("organization-end").play("Stealth").enter().choose("Wargs").attack == (2, 9, None)


@pytest.mark.parametrize(("site", "hoard"), [("Framsburg", True), ("Rhosgobel", False)])
def test_framsburg_has_a_hoard(site, hoard):
    t = table(Party("Beorn", at=site + ":tapped"), phase="site", hand=["Bounty of the Hoard", "Cram"]).enter()
    assert (t.decline() if t.prompt == "choose" else t).can_play("Bounty of the Hoard") == hoard


@pytest.mark.parametrize(
    ("journey", "found"),
    [
        ({"at": "Geann a-Lisch"}, {"this-site"}),
        ({"at": "Edhellond", "to": "Geann a-Lisch"}, {"this-site"}),
        ({"at": "Geann a-Lisch", "to": "Edhellond"}, set()),
    ],
)
def test_any_man_is_keyed_to_geann_a_lisch(journey, found):
    t = table(Party("Beorn", **journey), hazards=["Ambusher", "Orc-watch"])
    assert (keys(t, "Ambusher"), keys(t, "Orc-watch")) == (found, set())


def test_but_not_against_stealth():
    t = table(Party("Aragorn II", at="Geann a-Lisch"), phase="organization", hand=["Stealth"], hazards=["Ambusher"])
    assert not t.until("organization-end").play("Stealth").until("movement").can_play("Ambusher")


def at_hermits_hill(*hand, site="Hermit's Hill", items=("Cram", "Elf-stone")):
    t = table(Party(" + ".join(["Beorn", *items]), "Gimli", at=site), phase="site", hand=["Dark Quarrels", *hand])
    return t.enter().play("Dark Quarrels")


def test_two_minor_items_buy_a_major_one_at_hermits_hill_even_from_a_hoard():
    hand = ["Glamdring", "Magical Harp", "Narsil"]
    t = at_hermits_hill(*hand)
    assert not any(t.can_play(name) for name in hand)
    t.use("Hermit's Hill")
    assert ([name for name in hand if t.can_play(name)], t.where("Cram")) == (hand[:2], "discard")
    t.play("Magical Harp")
    assert (t.where("Magical Harp"), t.where("Elf-stone"), t["Hermit's Hill"].status) == ("play", "discard", "tapped")


def test_they_buy_only_one_although_the_site_is_untapped_again():
    t = at_hermits_hill("Glamdring", "Magical Harp", UNTAPPING).use("Hermit's Hill").play("Magical Harp")
    assert not t.play(UNTAPPING).can_play("Glamdring")
    assert t["Hermit's Hill"].status == "untapped"


@pytest.mark.parametrize("items", [("Cram",), ("Cram", "Glamdring")])
def test_hermits_hill_asks_for_two_items_that_are_both_minor(items):
    assert not at_hermits_hill(items=items).can_use("Hermit's Hill")


@pytest.mark.ruling("meccg-card-051")
def test_hermits_hill_must_be_untapped_for_the_major_item():
    assert not at_hermits_hill(site="Hermit's Hill:tapped").can_use("Hermit's Hill")
    t = at_hermits_hill("Glamdring", "Horn of Anor").use("Hermit's Hill").play("Horn of Anor")
    assert not t.can_play("Glamdring")


@pytest.mark.ruling("meccg-card-259")
@pytest.mark.parametrize(("site", "greater"), [("Tolfalas", "Scroll of Isildur"), ("Lossadan Cairn", STONE)])
def test_tolfalas_and_lossadan_cairn_each_admit_one_sort_of_greater_item(site, greater):
    hand = ["Cram", "Glamdring", "Scroll of Isildur", STONE, "Narsil", "Palantír of Orthanc", "Precious Gold Ring"]
    t = inside("Beorn", "Gimli", "Háma", "Dori", at=site, hand=hand)
    assert [name for name in hand if t.can_play(name)] == ["Cram", "Glamdring", greater]


@pytest.mark.ruling("meccg-rule-353", "meccg-card-212", "meccg-card-271")
@pytest.mark.parametrize(
    ("site", "status"), [("Old Forest", "untapped"), ("Rhosgobel", "untapped"), ("Bree", "wounded")]
)
def test_a_healing_effect_reaches_everyone_at_old_forest_or_rhosgobel(site, status):
    t = table(
        Party("Sam Gamgee:wounded", "Beorn:wounded", "Dori:tapped", at=site),
        Party("Gimli:wounded", at="Edoras"),
        rivals=[Party("Háma:wounded", at=site)],
        phase="organization",
        hand=["Halfling Strength"],
    ).play("Halfling Strength")
    statuses = [t[name].status for name in ("Sam Gamgee", "Beorn", "Háma", "Dori", "Gimli")]
    assert statuses == ["untapped", status, status, "tapped", "wounded"]


def test_tharbad_takes_its_own_kinds_of_item_although_tapped():
    t = table(Party("Beorn", at="Tharbad:tapped"), phase="site", hand=["Dark Quarrels", "Cram", "Glamdring"])
    t.enter().play("Dark Quarrels")
    assert not t.can_play("Glamdring")
    assert t.play("Cram")["Cram"].host == t["Beorn"].id


def at_the_worthy_hills(*characters, site="The Worthy Hills:tapped"):
    t = table(Party(*characters, at=site), phase="site", hand=["Dark Quarrels"]).enter()
    assert not t.can_use("The Worthy Hills")
    return t.play("Dark Quarrels")


def test_a_sage_and_a_scout_tap_to_untap_the_worthy_hills():
    t = at_the_worthy_hills("Balin", "Bergil").use("The Worthy Hills")
    assert [t[name].status for name in ("Balin", "Bergil", "The Worthy Hills")] == ["tapped", "tapped", "untapped"]


@pytest.mark.parametrize("party", [("Arwen", "Beorn"), ("Balin", "Bergil:tapped"), ("Balin:tapped", "Bergil")])
def test_they_are_two_characters_and_both_untapped(party):
    assert not at_the_worthy_hills(*party).can_use("The Worthy Hills")


def test_nobody_taps_for_the_worthy_hills_while_it_is_untapped():
    assert not at_the_worthy_hills("Balin", "Bergil", site="The Worthy Hills").can_use("The Worthy Hills")


@pytest.mark.ruling("meccg-rule-311")
def test_a_sage_and_a_scout_elsewhere_cannot_untap_the_worthy_hills():
    parties = Party("Balin", "Bergil", at="Bree"), Party("Beorn", at="The Worthy Hills:tapped")
    t = table(*parties, phase="site", hand=["Dark Quarrels"]).choose("Balin").enter()
    assert not t.can_use("The Worthy Hills")
    assert not t.enter().play("Dark Quarrels").can_use("The Worthy Hills")
