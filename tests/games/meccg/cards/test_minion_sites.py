import pytest

from tests.kit.meccg import Party, invent, table
from tests.kit.meccg.places import playable, within
from westmarch.games.meccg.catalogue import all_cards
from westmarch.games.meccg.rules import sites
from westmarch.games.meccg.rules.clashes import quarries
from westmarch.games.meccg.rules.faces import FACES
from westmarch.games.meccg.rules.geography import site_path
from westmarch.games.meccg.rules.ringwraiths import may_travel
from westmarch.games.meccg.vocabulary import (
    also_keyed,
    alter,
    at_sites,
    attacks,
    event,
    fact,
    in_regions,
    static,
    the_site,
    untap,
)

WORDS = {"en": "For a test.", "fr": "Pour un test."}
WRAITH, RING, PASTE, BLAZON = (
    "Adûnaphel the Ringwraith",
    "The Least of Gold Rings",
    "Foul-smelling Paste",
    "Blazon of the Eye",
)
ELVEN_HAVENS = ["Edhellond", "Grey Havens", "Lórien", "Rivendell"]


def prowler(name, race, *more):
    anywhere = also_keyed(at_sites(lambda site, now: True), in_regions("Redhorn Gate"), **WORDS)
    return invent(name, "hazard", "creature", anywhere, *more, races=(race,), strikes=1, prowess=9)


PROWLER, RIDER = prowler("A Prowler", "Orc"), prowler("A Nameless Rider", "Nazgûl")
DOOM = prowler("A Certain Doom", "Orc", attacks(uncancellable=True, **WORDS))
STONE = invent("A Dark Seeing-stone", "resource", "greater-item", alignment="minion", keywords=("Palantír",))
BANNER = invent("A Torn Banner", "resource", "major-item", alignment="minion")
SPY = invent("A Spy in Bree", "character", alignment="minion", races=("Man",), keywords=("Agent",), mind=2)
NATIVE = invent(
    "A Native", "character", alignment="minion", races=("Man",), mind=2, home_sites=("Carn Dûm", "Geann a-Lisch")
)
RELIC = invent(
    "A Wose Relic", "resource", "special-item", fact(where=lambda site, now: True, **WORDS), alignment="minion"
)
AGAIN = invent(
    "Another Look", "resource", "short-event", event("site", do=untap(the_site), **WORDS), alignment="minion"
)
STEED = invent(
    "A Black Steed",
    "resource",
    "permanent-event",
    static(alter("mode", lambda s, use, wraith, mode: "black-rider"), **WORDS),
    alignment="minion",
)


def test_every_minion_site_above_ground_is_playable_and_none_below():
    found = [facts for facts in all_cards().values() if facts.site is not None and facts.alignment == "minion"]
    assert sum(not facts.site.under_deeps for facts in found) == 87
    assert [facts.name for facts in found if (facts.id in FACES) == facts.site.under_deeps] == []


# Automatic-attacks.


def faced(*characters, at):
    """The race of each attack, and whether it was detainment."""
    t = table(Party(*characters, at=at), phase="site", luck=12).enter()
    while t.state.attack is not None:
        t.fight(*characters)
    return [(foe.race, foe.detainment) for foe in t.company(characters[0]).faced]


@pytest.mark.ruling("meccg-rule-219")
@pytest.mark.parametrize(
    ("character", "site", "attacks"),
    [
        ("Asternak", "Dol Amroth", [("Man", True)]),
        ("Gorbag", "Dol Amroth", [("Man", False), ("Dúnadan", False)]),
        ("Asternak", "Mount Gundabad", [("Orc", False)]),
        ("Gorbag", "Mount Gundabad", [("Orc", True)]),
        ("Gorbag", "Sarn Goriwing", [("Orc", False)]),
    ],
)
def test_a_site_says_whom_it_attacks_and_whom_it_detains(character, site, attacks):
    assert faced(character, at=site) == attacks


@pytest.mark.ruling("meccg-rule-081")
@pytest.mark.parametrize(("body_check", "races"), [(12, ["Man"]), (2, ["Man", "Dúnadan"])])
def test_a_company_that_loses_its_orc_to_the_first_attack_is_covert_for_the_second(body_check, races):
    t = table(Party("Lagduf", "Asternak", at="Dol Amroth"), phase="site", luck=12).enter()
    t.fight("Lagduf", "Asternak", rolls=[2, body_check, 12])
    if t.state.attack is not None:
        t.fight("Lagduf", "Asternak")
    assert [foe.race for foe in t.company("Asternak").faced] == races


@pytest.mark.parametrize(("roll", "fate"), [(2, "removed"), (12, "play")])
def test_the_spider_of_shelobs_lair_eliminates_whom_it_wounds(roll, fate):
    t = table(Party("Asternak", "Luitprand", "Gorbag", at="Shelob's Lair"), phase="site").enter()
    t.fight("Asternak", "Luitprand", rolls=[2, 2, 12])
    assert (t["Asternak"].status, t.state.attack.foe.uncancellable) == ("wounded", True)
    t.fight("Gorbag", rolls=[roll])
    assert (t.where("Gorbag"), len(t.logged("body-check"))) == (fate, 1)


def test_the_undead_of_a_minion_site_corrupt_whom_they_wound():
    t = table(Party("Luitprand", at="Barrow-downs"), phase="site", dice=[2, 2, 12]).enter().until("site")
    assert [line["result"] for line in t.logged("corruption-check")] == [10]


def test_the_eagles_choose_their_victims():
    t = table(Party("Asternak", "Luitprand", "Hador", at="Eagles' Eyrie"), phase="site").enter().until("assign")
    assert t.seat == 1


@pytest.mark.parametrize(("wizard", "count"), [("Radagast", 0), ("Gandalf", 2)])
def test_rhosgobel_is_unguarded_while_radagast_is_in_play(wizard, count):
    t = table(Party("Asternak", at="Rhosgobel"), rivals=[Party(wizard)], phase="site")
    assert len(sites.automatic_attacks(t.state, t["Rhosgobel"].id)) == count


# Darkhavens.


@pytest.mark.parametrize(
    ("haven", "creature", "cancelled"),
    [
        *[(haven, PROWLER, True) for haven in ("Dol Guldur", "Minas Morgul", "Carn Dûm")],
        ("Geann a-Lisch", PROWLER, False),
        ("Dol Guldur", DOOM, False),
    ],
)
def test_three_darkhavens_cancel_the_attacks_on_a_company_there(haven, creature, cancelled):
    t = table(Party("Asternak", at=haven), hazards=[creature]).play(creature)
    assert (t.state.attack is None, len(t.logged("attack-cancelled"))) == (cancelled, cancelled)


@pytest.mark.ruling("meccg-rule-213", "meccg-rule-214")
def test_an_attack_keyed_to_the_darkhaven_that_a_company_is_bound_for_stands_as_detainment():
    t = table(Party("Asternak", at="Moria", to="Dol Guldur"), hazards=[PROWLER]).play(PROWLER, choice="this-site")
    assert (t.state.attack.cancelled, t.state.attack.foe.detainment) == (False, True)


@pytest.mark.ruling("meccg-rule-213")
def test_a_darkhaven_does_not_shelter_a_company_that_has_left_it():
    t = table(Party("Asternak", at="Dol Guldur", to="Moria"), hazards=[PROWLER]).play(PROWLER)
    assert not t.state.attack.cancelled


def test_a_darkhaven_cancels_the_attack_of_a_company_of_heroes():
    rivals = [Party("Asternak", at="Dol Guldur")]
    t = within("Beorn", at="Dol Guldur", rivals=rivals).until("clash")
    t.take(t.options()[0])
    assert (t.state.attack, len(t.logged("attack-cancelled"))) == (None, 1)


@pytest.mark.parametrize(
    ("haven", "recruits"),
    [
        ("Dol Guldur", ["Lagduf", "Lieutenant of Morgul", "Luitprand"]),
        ("Carn Dûm", ["Lagduf", "Lieutenant of Morgul"]),
        ("Geann a-Lisch", []),
    ],
)
def test_who_comes_into_play_at_a_darkhaven(haven, recruits):
    hand = ["Lagduf", "Lieutenant of Morgul", "Luitprand"]
    t = table(Party("Asternak", at=haven), phase="organization", hand=hand)
    assert [name for name in hand if t.offered("recruit", name)] == recruits


@pytest.mark.parametrize("haven", ["Carn Dûm", "Geann a-Lisch"])
def test_a_native_comes_into_play_at_either_lesser_darkhaven(haven):
    assert table(Party("Asternak", at=haven), phase="organization", hand=[NATIVE]).offered("recruit", NATIVE)


@pytest.mark.parametrize("haven", ["Dol Guldur", "Minas Morgul", "Carn Dûm"])
def test_a_ring_stored_at_a_darkhaven_is_tested_at_minus_two(haven):
    t = table(Party(f"Asternak + {RING}", at=haven), phase="organization", luck=9).do("store", RING).until("choose")
    assert [line["result"] for line in t.logged("ring-test")] == [7]


def test_nothing_is_stored_at_geann_a_lisch():
    assert not table(Party(f"Asternak + {RING}", at="Geann a-Lisch"), phase="organization").offered("store")


@pytest.mark.parametrize(("haven", "is_ruin"), [("Geann a-Lisch", True), ("Carn Dûm", False)])
def test_creatures_take_geann_a_lisch_for_ruins(haven, is_ruin):
    assert table(Party("Asternak", at=haven), hazards=["Cave-drake"]).can_play("Cave-drake") == is_ruin


@pytest.mark.parametrize(("site", "checks"), [("Geann a-Lisch", 0), ("Barad-dûr", 1), ("Cirith Ungol", 0)])
def test_where_the_lure_of_a_darkhaven_is_felt(site, checks):
    t = table(Party("Asternak + Lure of the Senses", at=site), phase="untap", luck=12).until("organization")
    assert len(t.logged("corruption-check")) == checks


def test_the_site_path_of_geann_a_lisch_is_from_carn_dum():
    assert [kind for _, kind in site_path("LE-374")] == ["shadow-land", *["wilderness"] * 4]
    assert site_path("LE-359") == ()


@pytest.mark.parametrize(
    ("site", "status"), [("Barad-dûr", "tapped"), ("Geann a-Lisch", "tapped"), ("Cirith Ungol", "wounded")]
)
def test_barad_dur_heals_like_a_darkhaven(site, status):
    assert table(Party("Asternak:wounded", at=site), phase="untap")["Asternak"].status == status


def test_barad_dur_is_no_darkhaven_after_the_untap_phase():
    t = table(Party(f"Asternak + {PASTE}", at="Barad-dûr"), phase="organization", hand=["Luitprand"])
    assert (t.offered("store"), t.offered("recruit")) == ([], [])


def test_a_ring_at_barad_dur_is_tested_at_minus_three_although_nobody_enters():
    t = table(Party(f"Asternak + {RING}", at="Barad-dûr"), phase="site", dice=[9]).until("choose")
    assert [line["result"] for line in t.logged("ring-test")] == [6]


def test_the_texts_of_two_sites_need_no_ordering():
    t = table(Party("Asternak", at="Barad-dûr"), rivals=[Party("Gorbag", at="Geann a-Lisch")])
    assert t.moment == "movement"


# Going there.


@pytest.mark.parametrize(
    ("haven", "origin"),
    list(zip(ELVEN_HAVENS, ["Geann a-Lisch", "Carn Dûm", "Dol Guldur", "Carn Dûm"], strict=True)),
)
def test_an_elven_haven_is_watched_and_barred_to_ringwraiths(haven, origin):
    assert table(Party("Asternak", at=origin, to=haven)).hazard_limit == 4
    assert table(Party("Asternak", at=haven)).hazard_limit == 2
    t = table(Party(WRAITH, at=origin), Party("Asternak", at=origin), in_play=[STEED], phase="organization")
    code = next(face.code for face in FACES.values() if face.name == haven and face.is_minion)
    assert [may_travel(t.state, t.company(name), code) for name in (WRAITH, "Asternak")] == [False, True]


@pytest.mark.parametrize("site", [*ELVEN_HAVENS, "Bree"])
def test_minions_attack_no_company_at_an_elven_haven(site):
    t = table(Party("Asternak", at=site), rivals=[Party("Beorn", at=site)], phase="site")
    assert bool(quarries(t.state, t.company("Asternak"))) == (site == "Bree")


@pytest.mark.parametrize("character", ["Gorbag", "Asternak"])
@pytest.mark.parametrize(
    ("island", "origin", "rower"),
    [
        ("Himring", "Geann a-Lisch", "Gorbag"),
        ("Isle of the Ulond", "Geann a-Lisch", "Gorbag"),
        ("Tolfalas", "Minas Morgul", "Gorbag"),
        ("Isles of the Dead that Live", "Geann a-Lisch", "Asternak"),
    ],
)
def test_an_island_taps_a_character_of_one_sort_of_company(island, origin, rower, character):
    t = table(Party(character, at=origin, to=island)).resolve()
    assert t[character].status == ("tapped" if character == rower else "untapped")


def test_the_player_chooses_whom_the_island_taps_and_a_company_that_stays_taps_nobody():
    t = table(Party("Gorbag", "Lagduf", "Orc Brawler:tapped", at="Geann a-Lisch", to="Himring")).until("choose", 0)
    assert len(t.options()) == 2
    t.choose("Lagduf")
    assert (t["Gorbag"].status, t["Lagduf"].status) == ("untapped", "tapped")
    assert table(Party("Gorbag", at="Himring")).resolve()["Gorbag"].status == "untapped"


@pytest.mark.parametrize(
    ("site", "creature", "detains"),
    [
        *[(site, PROWLER, False) for site in ("Dead Marshes", "Goblin-gate", "Moria", "Shelob's Lair")],
        ("Moria", RIDER, True),
        ("Mount Gram", PROWLER, True),
    ],
)
def test_four_shadow_holds_do_not_hold_back_their_creatures(site, creature, detains):
    t = table(Party("Asternak", at=site), hazards=[creature]).play(creature)
    assert t.state.attack.foe.detainment == detains


def test_a_creature_keyed_to_the_road_to_moria_still_detains():
    hazards = ["Orc-lieutenant"]
    t = table(Party("Asternak", at="Dol Guldur", to="Moria"), hazards=hazards).play(*hazards, choice="dark-domain")
    assert t.state.attack.foe.detainment


# What is played there.


@pytest.mark.parametrize(
    ("site", "found"),
    [
        *[
            (site, ["High Helm", "Glamdring"])
            for site in ("Cameth Brin", "Dunnish Clan-hold", "Gobel Mírlond", "Raider-hold", "Shrel-Kain")
        ],
        ("Bag End", ["High Helm", BANNER, "Glamdring", "Narsil"]),
        ("Lossadan Cairn", ["High Helm", BANNER, "Glamdring", STONE]),
        ("Tolfalas", ["High Helm", BANNER, "Glamdring", "Scroll of Isildur"]),
    ],
)
def test_some_sites_admit_only_some_items_of_a_kind(site, found):
    hand = ["High Helm", BANNER, "Glamdring", "Black Mace", "Narsil", STONE, "Scroll of Isildur"]
    assert playable(within("Asternak", at=site, hand=hand)) == found


def test_the_first_minor_item_of_a_turn_leaves_framsburg_untapped():
    t = within("Asternak", "Hador", at="Framsburg", hand=[PASTE, BLAZON]).play(PASTE)
    assert (t["Framsburg"].status, t.can_play(BLAZON, choice="extra-item")) == ("untapped", False)
    assert t.play(BLAZON)["Framsburg"].status == "tapped"
    assert sites.has_hoard(t.state, FACES["AS-146"])


@pytest.mark.parametrize(("site", "found"), [("Tharbad", [PASTE]), ("Bree", [])])
def test_items_are_played_at_tharbad_although_it_is_tapped(site, found):
    assert playable(within("Asternak", at=f"{site}:tapped", hand=[PASTE, "High Helm"])) == found


@pytest.mark.ruling("meccg-card-252")
def test_the_worthy_hills_never_tap_and_so_give_no_extra_minor_item():
    t = within("Asternak", "Hador", at="The Worthy Hills", hand=[RELIC, PASTE]).play(RELIC)
    assert (t.where(RELIC), t["The Worthy Hills"].status, t.can_play(PASTE)) == ("play", "untapped", False)


def test_two_minor_items_buy_one_gold_ring_at_hermits_hill_whatever_its_text():
    hand = ["Gleaming Gold Ring", RING, "High Helm", AGAIN]
    t = within(f"Asternak + {PASTE} + {BLAZON}", "Hador", at="Hermit's Hill", hand=hand)
    assert playable(t) == [AGAIN]
    assert playable(t.use("Hermit's Hill")) == ["Gleaming Gold Ring", RING, AGAIN]
    assert (playable(t.play("Gleaming Gold Ring").play(AGAIN)), t.where(PASTE)) == ([], "discard")


@pytest.mark.parametrize("buyer", [f"Gorbag + {PASTE} + {BLAZON}", f"Asternak + {PASTE} + High Helm"])
def test_the_hermit_wants_two_minor_items_from_a_covert_company(buyer):
    assert not within(buyer, at="Hermit's Hill").can_use("Hermit's Hill")


@pytest.mark.parametrize(("site", "places"), [("Bree", 1), ("Dale", 0)])
def test_an_agent_comes_into_play_at_bree_only_as_a_follower(site, places):
    t = table(Party("Asternak", at=site), phase="organization", hand=[SPY, "Luitprand"])
    assert len(t.offered("recruit")) == len(t.offered("recruit", SPY, on="Asternak")) == places


def test_a_sage_at_mount_doom_taps_to_test_a_ring_at_minus_three():
    far = Party("Layos + Gleaming Gold Ring", at="Dale")
    t = table(Party("Hador", f"Asternak + {RING}", at="Mount Doom"), far, phase="organization", dice=[9])
    assert len(t.offered("use", "Mount Doom")) == 1
    t.use("Mount Doom", by="Hador", on=RING)
    assert (t["Hador"].status, t.logged("ring-test")[0]["result"]) == ("tapped", 6)


def raised(**more):
    discard = ["Gorbag", "Lieutenant of Morgul", "Asternak", "Lagduf"]
    rivals = [Party("Lagduf", at="Carn Dûm")]
    t = table(Party(WRAITH, at="Urlurtsu Nurn"), rivals=rivals, phase="organization", discard=discard, **more)
    t.use("Urlurtsu Nurn")
    assert t.names(option.card for option in t.options()) == discard[:2]
    return t.pick("Gorbag")


def test_a_ringwraith_raises_an_orc_at_urlurtsu_nurn_as_another_company():
    t = raised()
    assert (t[WRAITH].status, t.company("Gorbag").site) == ("tapped", t["Urlurtsu Nurn"].id)
    assert t.company("Gorbag") is not t.company(WRAITH)


@pytest.mark.parametrize(
    ("orc", "wraith", "fate"),
    [
        ("Minas Morgul", None, "play"),
        ("Cirith Ungol", "Minas Morgul", "play"),
        (None, "Minas Morgul", "discard"),
        (None, None, "discard"),
    ],
)
def test_he_must_go_where_the_ringwraith_does_not(orc, wraith, fate):
    t = raised(sites=["Minas Morgul", "Cirith Ungol"])
    for name, site in (("Gorbag", orc), (WRAITH, wraith)):
        if site:
            t.do("move", site, on=name)
    assert t.until("gate").where("Gorbag") == fate


def test_only_a_ringwraith_who_is_there_raises_anyone():
    parties = Party("Asternak", at="Urlurtsu Nurn"), Party(WRAITH, at="Minas Morgul")
    assert not table(*parties, phase="organization", discard=["Gorbag"]).can_use("Urlurtsu Nurn")
