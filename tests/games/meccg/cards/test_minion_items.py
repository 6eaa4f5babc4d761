import pytest

from tests.kit.meccg import Party, invent, table
from tests.kit.meccg.clashes import clash, duel
from tests.kit.meccg.places import playable, within
from westmarch.games.meccg.catalogue.facts import Faction
from westmarch.games.meccg.rules import scoring, sites, stats
from westmarch.games.meccg.rules.faces import FACES
from westmarch.games.meccg.vocabulary import (
    also_keyed,
    at_sites,
    company_of,
    discarding,
    innate,
    is_,
    passive,
    rule,
    static,
    this,
)

WORDS = {"en": "For a test.", "fr": "Pour un test."}
WRAITH, RING = "Adûnaphel the Ringwraith", "The Least of Gold Rings"
SHIELD, HELM, FIRE, FUMES = "Sable Shield", "Helm of Fear", "Blasting Fire", "Vile Fumes"
ELF, ORC = [
    invent(
        f"A Lone {race}",
        "hazard",
        "creature",
        also_keyed(at_sites(lambda site, now: True), **WORDS),
        races=(race,),
        strikes=1,
        prowess=12,
    )
    for race in ("Elf", "Orc")
]
SEER = invent("A Seer’s Art", "resource", "permanent-event", static(rule("uses-palantir"), **WORDS), alignment="minion")
TOWNSFOLK = invent(
    "Some Townsfolk",
    "resource",
    "faction",
    alignment="minion",
    races=("Dwarf",),
    faction=Faction(sites=("Ettenmoors",), check_above=9),
)
ANVIL = invent(
    "A Heavy Anvil",
    "resource",
    "major-item",
    static(innate(passive("moved", is_(company_of(this)), at_once=discarding(this))), **WORDS),
)


def attacked(*characters, by=ORC, at="Dale", **more):
    return table(Party(*characters, at=at), hazards=[by], **more).play(by)


def organizing(*characters, at="Dale", **more):
    return table(Party(*characters, at=at), phase="organization", **more)


def influence(t, character, toward):
    face = next(face for face in FACES.values() if face.name == toward)
    return stats.free_influence(t.state, t[character].id, face)


@pytest.mark.parametrize(
    ("bearer", "by", "prowess"), [("Asternak", ORC, 8), ("Asternak", ELF, 9), ("The Mouth", ELF, 10), ("Layos", ELF, 3)]
)
def test_the_black_mace_serves_a_warrior_and_best_against_elves(bearer, by, prowess):
    assert attacked(f"{bearer} + Black Mace", by=by).stat("prowess", bearer) == prowess


def test_the_black_mace_gives_no_more_than_ten():
    assert organizing("Lieutenant of Morgul + Black Mace").stat("prowess", "Lieutenant of Morgul") == 10


@pytest.mark.parametrize(
    ("bearer", "more", "numbers"),
    [("Asternak", "", [6, 8, 4]), ("Ostisen", "", [3, 9, 2]), ("Asternak", " + Black Mace", [8, 8, 4])],
)
def test_the_high_helm_comes_after_a_weapon(bearer, more, numbers):
    t = organizing(f"{bearer} + High Helm{more}")
    assert [t.stat(stat, bearer) for stat in ("prowess", "body", "direct_influence")] == numbers


@pytest.mark.parametrize(("roll", "place"), [(6, "play"), (7, "discard")])
def test_the_sable_shield_takes_a_wound_and_may_break(roll, place):
    t = attacked(f"Asternak + {SHIELD}").fight(rolls=[2, roll])
    assert (t["Asternak"].status, t.where(SHIELD), t.where(ORC)) == ("tapped", place, "discard")
    assert t.logged("tries")[0]["seat"] == 1


def test_the_sable_shield_covers_nobody_else():
    t = attacked(f"Asternak + {SHIELD}", "Hador").fight("Hador", rolls=[2, 2])
    assert (t["Hador"].status, t.logged("tries")) == ("wounded", [])


@pytest.mark.ruling("meccg-card-222")
def test_behind_the_sable_shield_one_stays_untapped_and_detainment_does_not_break_it():
    t = attacked(f"Asternak + {SHIELD}").until("strike").do("stay-untapped").roll(2, 2)
    assert t["Asternak"].status == "untapped"
    t = attacked(f"Asternak + {SHIELD}", at="Mount Gram").fight(rolls=[2])
    assert (t["Asternak"].status, t.where(SHIELD), t.logged("tries")) == ("tapped", "play", [])


def test_the_sable_shield_serves_between_companies():
    t = duel(clash([f"Asternak + {SHIELD}"], ["Beorn"]), 2, 12, 7)
    assert (t["Asternak"].status, t.where(SHIELD)) == ("tapped", "discard")


@pytest.mark.parametrize("status", ["untapped", "tapped"])
def test_the_helm_of_fear_is_played_at_barad_dur_and_does_not_tap_it(status):
    t = within(WRAITH, at=f"Barad-dûr:{status}", hand=[HELM]).play(HELM)
    assert (t[HELM].host, t[WRAITH].status, t["Barad-dûr"].status) == (t[WRAITH].id, "tapped", status)


@pytest.mark.parametrize(("character", "site"), [("Asternak", "Barad-dûr"), (WRAITH, "Cirith Ungol")])
def test_it_is_played_on_nobody_else_and_nowhere_else(character, site):
    assert not within(character, at=site, hand=[HELM]).can_play(HELM)


def test_the_helm_of_fear_taps_to_cancel_an_attack_but_not_that_of_heroes():
    t = attacked(f"{WRAITH} + {HELM}").use(HELM)
    assert (t.state.attack, t[HELM].status, t[WRAITH].status) == (None, "tapped", "untapped")
    assert not attacked(f"{WRAITH} + {HELM}:tapped").can_use(HELM)
    assert not clash(["Beorn"], [f"{WRAITH} + {HELM}"]).can_use(HELM)


@pytest.mark.ruling("meccg-card-120")
@pytest.mark.parametrize(("bearer", "serves"), [(WRAITH, True), ("Asternak", False)])
def test_the_helm_of_fear_does_nothing_for_anyone_but_a_ringwraith(bearer, serves):
    t = attacked(f"{bearer} + {HELM}")
    assert t.can_use(HELM) == serves
    assert t.fight(rolls=[2, 5]).logged("body-check")[0]["result"] == 5 - serves


def test_the_blazon_sways_factions_and_a_character_gets_only_one():
    t = within("Asternak + Blazon of the Eye", "Hador", at="Bree", hand=["Blazon of the Eye"])
    assert [influence(t, "Asternak", card) for card in (TOWNSFOLK, "Luitprand")] == [4, 2]
    assert [t.can_play("Blazon of the Eye", by=name) for name in ("Asternak", "Hador")] == [False, True]


def test_the_paste_heals_and_untaps_someone_of_its_company():
    own, far = Party("Asternak + Foul-smelling Paste", "Hador:wounded", "Layos:tapped", at="Dale"), "Gorbag:wounded"
    t = table(own, Party(far, at="Moria"), phase="organization")
    assert len(t.offered("use", "Foul-smelling Paste")) == 1
    t.use("Foul-smelling Paste")
    assert (t["Hador"].status, t.where("Foul-smelling Paste")) == ("untapped", "discard")


def test_strange_rations_untap_their_bearer_or_lengthen_a_journey():
    t = organizing("Asternak:tapped + Strange Rations").use("Strange Rations", mode=0)
    assert (t["Asternak"].status, t.where("Strange Rations")) == ("untapped", "discard")
    t = organizing("Asternak + Strange Rations")
    assert not t.can_use("Strange Rations", mode=0)
    assert sites.reach(t.use("Strange Rations", mode=1).state, t.company("Asternak")) == 5
    assert not table(Party("Asternak + Strange Rations", at="Dale")).can_use("Strange Rations")


@pytest.mark.parametrize(
    ("item", "mode", "site", "other"),
    [
        ("Thrór's Map", 0, "Gold Hill", "Ettenmoors"),
        ("Records Unread", 1, "Moria", "Edoras"),
        ("Secret Book", 1, "Edoras", "Dale"),
    ],
)
def test_three_items_untap_a_site(item, mode, site, other):
    t = organizing(f"Asternak + {item}", at=f"{site}:tapped").use(item, mode=mode)
    assert (t[site].status, t.where(item)) == ("untapped", "discard")
    assert not organizing(f"Asternak + {item}", at=f"{other}:tapped").can_use(item, mode=mode)


@pytest.mark.parametrize(("item", "found"), [("Records Unread", ["Moria"]), ("Secret Book", ["Ettenmoors"])])
def test_two_books_make_information_playable_for_a_turn(item, found):
    def informed():
        return [site for site in ("Moria", "Ettenmoors") if sites.has_information(t.state, t[site].id)]

    t = table(Party(f"Asternak + {item}", at="Moria"), Party("Hador", at="Ettenmoors"), phase="organization")
    assert informed() == []
    t.use(item, mode=2)
    assert (informed(), t.where(item)) == (found, "discard")
    t.until("untap")
    assert informed() == []


@pytest.mark.parametrize("book", ["Records Unread", "Secret Book"])
def test_a_company_has_one_copy_of_a_book_which_may_still_change_hands(book):
    assert not within(f"Asternak + {book}", "Hador", at="Bree", hand=[book]).can_play(book)
    assert within("Hador", at="Bree", hand=[book]).can_play(book)
    own, other = Party(f"Asternak + {book}", "Hador", at="Carn Dûm"), Party(f"Gorbag + {book}", at="Carn Dûm")
    t = table(own, other, phase="organization")
    assert t.names(option.targets[1] for option in t.offered("transfer", by="Asternak")) == ["Hador"]
    assert not FACES[t[book].code].may_start


@pytest.mark.parametrize(
    ("site", "found"),
    [
        ("Bag End", ["Red Book of Westmarch"]),
        ("Minas Tirith", ["Palantír of Minas Tirith"]),
        ("Isengard", ["Palantír of Orthanc"]),
        ("Isengard:tapped", []),
        *[(site, [FIRE, FUMES]) for site in ("Moria", "Cirith Ungol:tapped", "Iron Hill Dwarf-hold:tapped")],
        ("Dale", []),
    ],
)
def test_where_special_items_are_played(site, found):
    hand = ["Red Book of Westmarch", "Palantír of Minas Tirith", "Palantír of Orthanc", FIRE, FUMES]
    assert playable(within("Asternak", at=site, hand=hand)) == found


@pytest.mark.parametrize(("item", "usual"), [("Red Book of Westmarch", 2), ("Scroll of Isildur", 3)])
def test_two_writings_are_worth_five_at_barad_dur(item, usual):
    for site, points in (("Barad-dûr", 5), ("Minas Morgul", usual)):
        t = organizing(f"Asternak + {item}", at=site).do("store", item).roll(12)
        assert scoring.points(t.state, 0)["item"] == points
    assert not organizing(f"Asternak + {item}", at="Cirith Ungol").offered("store")


@pytest.mark.ruling("meccg-rule-273")
@pytest.mark.parametrize(
    ("scroll", "ring", "bonus"), [("LE-144", RING, 1), ("LE-144", "Precious Gold Ring", 0), ("TW-154", RING, 0)]
)
def test_the_scroll_helps_the_test_of_a_ring_of_its_own_side(scroll, ring, bonus):
    t = organizing(f"Hador + {ring}", f"Asternak + {scroll}", at="Mount Doom", dice=[9]).use("Mount Doom")
    assert t.logged("ring-test")[0]["result"] == 6 + bonus


def test_the_arkenstone_sways_dwarves_and_raises_their_minds():
    t = organizing("Asternak + The Arkenstone", rivals=[Party("Gimli", "Beorn")])
    assert [influence(t, "Asternak", card) for card in (TOWNSFOLK, "Gimli", "Beorn")] == [7, 7, 2]
    assert (t.stat("mind", "Gimli"), t.stat("mind", "Beorn"), t.can_use("The Arkenstone")) == (7, 7, False)


@pytest.mark.ruling("meccg-card-250")
def test_the_arkenstone_discards_a_dwarf_at_its_site_but_not_his_follower():
    t = organizing("Asternak + The Arkenstone", at="Bree", rivals=[Party("Gimli + Cram", "Bergil > Gimli", at="Bree")])
    assert len(t.offered("use", "The Arkenstone")) == 1
    t.use("The Arkenstone")
    assert (sorted(t.pile("discard", 1)), t.where("Bergil")) == (["Cram", "Gimli"], "play")
    assert t.where("The Arkenstone") == "discard"


def test_the_stone_of_minas_tirith_shows_and_shuffles_the_top_of_both_decks():
    own = ["High Helm", "Black Mace", "Gorbag", "Lagduf", "Hador", "Layos"]
    theirs = ["Cram", "Narsil", "Gimli", "Beorn", "Bergil", "Glamdring"]
    t = organizing("Asternak + Palantír of Minas Tirith", in_play=[SEER], deck=own, their_deck=theirs)
    t.use("Palantír of Minas Tirith").roll(12)
    glimpses = [entry for entry in t.state.log if entry.only_for == 0]
    assert [FACES[entry.args["card"]].name for entry in glimpses] == own[:5] + theirs[:5]
    for seat, deck in enumerate((own, theirs)):
        assert (sorted(t.pile("deck", seat)[:5]), t.pile("deck", seat)[5]) == (sorted(deck[:5]), deck[5])
        assert t.pile("deck", seat) != deck
    assert [trace.seat for trace in t.state.traces] == [0, 0]
    assert (t["Palantír of Minas Tirith"].status, len(t.logged("corruption-check"))) == ("tapped", 1)


def test_the_stone_of_orthanc_shuffles_a_discard_into_a_deck_of_five():
    stone = "Palantír of Orthanc"
    t = organizing(f"Asternak + {stone}", in_play=[SEER], discard=["Gorbag", "Hador"]).use(stone).pick("Hador").roll(12)
    assert (t.pile("deck"), t[stone].status) == (["Hador"], "tapped")
    short = {"deck": ["Cram"] * 4, "exact_decks": True}
    assert not organizing(f"Asternak + {stone}", in_play=[SEER], discard=["Gorbag"], **short).can_use(stone)


@pytest.mark.parametrize("stone", ["Palantír of Orthanc", "Palantír of Minas Tirith"])
def test_a_stone_is_no_use_to_someone_who_cannot_use_one(stone):
    assert not organizing(f"Asternak + {stone}", discard=["Gorbag"]).can_use(stone)


def test_blasting_fire_cancels_all_of_a_sites_attacks_and_cows_its_factions():
    t = table(Party(f"Asternak + {FIRE}", at="Ettenmoors"), phase="site", hand=[TOWNSFOLK]).enter().use(FIRE)
    assert (t.moment, len(t.logged("attack-cancelled")), t.where(FIRE)) == ("site", 2, "discard")
    assert t.play(TOWNSFOLK).roll(6).logged("influence-check")[0]["result"] == 10


def test_blasting_fire_stops_neither_a_creature_nor_what_cannot_be_cancelled():
    assert not attacked(f"Asternak + {FIRE}").can_use(FIRE)
    t = table(Party(f"Asternak + {FIRE}", at="Shelob's Lair"), phase="site").enter().use(FIRE)
    assert (t.state.attack.foe.race, t.state.attack.cancelled) == ("Spider", False)


def poisoned():
    parties = Party(f"Asternak + {FUMES}", at="Mount Gram"), Party("Hador", at="Dale")
    t = table(*parties, rivals=[Party("Beorn", "Gimli", at="Mount Gram")], phase="site", sites=["Carn Dûm"], luck=12)
    return t.choose("Asternak").enter().use(FUMES)


def test_vile_fumes_turn_every_version_of_a_site_to_ruins_full_of_gas():
    t = poisoned()
    places = [t.company(name).site for name in ("Asternak", "Beorn", "Hador")]
    assert [sites.site_type(t.state, site) for site in places] == ["ruins-and-lairs", "ruins-and-lairs", "border-hold"]
    [gas] = sites.automatic_attacks(t.state, places[1])
    assert (gas.race, gas.each, gas.strikes, gas.prowess, gas.uncancellable) == ("Gas", True, 1, 7, True)
    assert (t.stat("corruption", "Asternak"), scoring.points(t.state, 0)["item"], t.can_use(FUMES)) == (0, 0, False)


def test_the_gas_is_faced_and_clears_when_the_site_leaves_play():
    t = poisoned().until("clash").decline().until("gate", 1).do("enter").fight()
    assert [foe.race for foe in t.company("Beorn").faced] == ["Gas"]
    t.until("clash").decline().until("organization", 0).do("move", "Carn Dûm", on="Asternak").until("gate")
    assert (t.where(FUMES), sites.site_type(t.state, t.company("Beorn").site)) == ("discard", "shadow-hold")


def test_vile_fumes_need_a_border_hold_or_a_shadow_hold_and_the_site_phase():
    usable = [within(f"Asternak + {FUMES}", at=site).can_use(FUMES) for site in ("Dale", "Edoras", "Cirith Ungol")]
    assert usable == [True, False, False]
    t = organizing(f"Asternak + {FUMES}")
    assert (t.can_use(FUMES), scoring.points(t.state, 0)["item"]) == (False, 1)


# Items that cannot be used.


@pytest.mark.parametrize(("bearer", "item"), [("Beorn", RING), (WRAITH, RING)])
def test_the_passive_condition_of_an_unusable_item_is_not_met(bearer, item):
    t = table(Party(f"{bearer} + {item}", at="Bree"), phase="untap").until("organization")
    assert (t.logged("corruption-check"), t.stat("corruption", bearer)) == ([], 4)


@pytest.mark.parametrize("bearer", ["Beorn", WRAITH])
def test_an_unusable_item_modifies_nobody(bearer):
    t = organizing(f"{bearer} + The Arkenstone", at="Bree", rivals=[Party("Gimli", at="Bree")])
    assert (t.stat("mind", "Gimli"), t.can_use("The Arkenstone"), t.stat("corruption", bearer)) == (6, False, 3)


def test_the_one_ring_of_the_heroes_burdens_only_the_minion_who_bears_it():
    t = organizing("Asternak + The One Ring", "Hador")
    assert [t.stat("corruption", name) for name in ("Asternak", "Hador")] == [6, 0]
    assert t.stat("prowess", "Asternak") == 5


def test_an_item_wakes_when_a_ringwraith_hands_it_on_and_sleeps_when_he_takes_it():
    parties = f"{WRAITH} + The Arkenstone", "Asternak + High Helm"
    t = organizing(*parties, at="Minas Morgul", rivals=[Party("Gimli")])
    t.do("transfer", "The Arkenstone").do("transfer", "High Helm").roll(12)
    assert (t.stat("mind", "Gimli"), t.stat("direct_influence", WRAITH)) == (7, 4)


def test_a_restriction_on_movement_binds_an_unusable_item():
    assert table(Party(f"Asternak + {ANVIL}", at="Dol Guldur", to="Moria")).where(ANVIL) == "discard"


def test_durins_axe_keeps_its_points_and_its_burden_while_a_dwarf_uses_another_weapon():
    t = organizing("Gimli + Durin's Axe + Narsil", at="Bree")
    assert (t.stat("prowess", "Gimli"), t.stat("corruption", "Gimli"), scoring.points(t.state, 0)["item"]) == (6, 5, 7)


@pytest.mark.parametrize(
    ("bearer", "site"),
    [("Beorn + Red Book of Westmarch", "Barad-dûr"), ("Asternak + Book of Mazarbul", "Iron Hill Dwarf-hold")],
)
def test_an_item_of_the_other_side_is_not_stored_where_only_its_text_allows(bearer, site):
    assert not organizing(bearer, at=site).offered("store")
