import pytest

from tests.kit.meccg import Party, invent, table
from tests.kit.meccg.clashes import clash
from westmarch.games.meccg.rules import scoring, sites, stats

CUR = invent("Cur of Angmar", "resource", "ally", alignment="minion", mind=2, prowess=1, body=6)
OLD_CUR = invent("Old Cur of Angmar", "resource", "ally", alignment="minion", unique=True, mind=2, prowess=1, body=6)


def attacked(creature, *characters, at="Moria", **more):
    """By a creature keyed to the site where the company stays."""
    return table(Party(*characters, at=at), hazards=[creature], **more).until("movement").play(creature)


def waylaid(creature, *characters, **more):
    """On the two Wildernesses between Rivendell and Moria."""
    t = table(Party(*characters, to="Moria"), hazards=[creature], route=["Rhudaur", "Hollin", "Redhorn Gate"], **more)
    return t.until("movement").play(creature, choice="wilderness")


def entered(site, *characters, **more):
    t = table(Party(*characters, at=site), phase="site", luck=12, **more).enter()
    return (t.fight(characters[0].partition(" + ")[0]) if t.state.attack else t).until("site")


def organizing(*characters, at="Rivendell", **more):
    return table(Party(*characters, at=at), phase="organization", **more)


def item_points(t):
    return scoring.points(t.state, 0)["item"]


@pytest.mark.parametrize(
    ("bearer", "gear", "prowess", "body"),
    [
        ("Háma", "Durin's Axe", 6, 8),
        ("Glorfindel II", "Durin's Axe", 9, 9),
        ("Dori", "Durin's Axe", 7, 6),
        ("Gimli", "Durin's Axe", 9, 8),
        ("Háma", "Glamdring", 7, 8),
        ("Beorn", "Glamdring", 8, 9),
        ("Glorfindel II", "Narsil", 9, 9),
        ("Háma", "Orcrist", 7, 8),
        ("Beorn", "Orcrist", 9, 9),
        ("Háma", "Sword of Gondolin", 6, 8),
        ("Beorn", "Sword of Gondolin", 8, 9),
        ("Adrazar", "Sword of Gondolin", 3, 6),
        ("Háma", "Wormsbane", 6, 8),
        ("Glorfindel II", "Wormsbane", 9, 9),
        ("Dori", "Hauberk of Bright Mail", 3, 8),
        ("Háma", "Hauberk of Bright Mail", 4, 9),
        ("Adrazar", "Hauberk of Bright Mail", 3, 6),
        ("Adrazar", "Enruned Shield", 3, 9),
        ("Háma", "Enruned Shield", 4, 10),
        ("Adrazar", "Great-shield of Rohan", 3, 8),
        ("Háma", "Great-shield of Rohan", 4, 9),
        ("Adrazar", "Shield of Iron-bound Ash", 3, 7),
        ("Háma", "Shield of Iron-bound Ash", 4, 8),
        ("Beorn", "Shield of Iron-bound Ash", 7, 9),
    ],
)
def test_gear_raises_its_bearer_up_to_its_maximum_and_never_lowers_him(bearer, gear, prowess, body):
    t = organizing(f"{bearer} + {gear}", "Bergil")
    assert (t.stat("prowess", bearer), t.stat("body", bearer)) == (prowess, body)
    assert (t.stat("prowess", "Bergil"), t.stat("body", "Bergil")) == (1, 9)


@pytest.mark.parametrize(("shield", "body"), [("Shield of Iron-bound Ash", 9), ("Enruned Shield", 10)])
@pytest.mark.parametrize("order", [1, -1])
def test_armour_and_a_shield_add_up_the_same_whichever_came_first(shield, body, order):
    t = organizing(" + ".join(["Dori", *[shield, "Hauberk of Bright Mail"][::order]]))
    assert t.stat("body", "Dori") == body


@pytest.mark.parametrize(("bearer", "points", "corruption"), [("Gimli", 4, 3), ("Háma", 2, 2)])
def test_durins_axe_is_worth_more_and_weighs_more_with_a_dwarf(bearer, points, corruption):
    t = organizing(f"{bearer} + Durin's Axe")
    assert (item_points(t), t.stat("corruption", bearer)) == (points, corruption)


def test_durins_axe_keeps_its_points_when_put_aside_but_not_when_stored():
    t = organizing("Dori + Durin's Axe + Glamdring")
    assert (t.stat("prowess", "Dori"), item_points(t), t.stat("corruption", "Dori")) == (6, 6, 4)
    t.do("store", "Durin's Axe").roll(12)
    assert item_points(t) == 4


def test_narsil_gives_direct_influence_only_while_in_use():
    t = organizing("Beorn + Narsil + Glamdring")
    assert t.stat("direct_influence", "Beorn") == 2
    assert t.do("wield", "Narsil").stat("direct_influence", "Beorn") == 3


@pytest.mark.parametrize(
    ("creature", "bearer", "weapon", "prowess"),
    [
        ("Hobgoblins", "Beorn", "Glamdring", 9),
        ("Hobgoblins", "Háma", "Glamdring", 7),
        ("Wargs", "Beorn", "Glamdring", 8),
        ("Hobgoblins", "Beorn", "Orcrist", 10),
        ("Hobgoblins", "Háma", "Orcrist", 8),
        ("Wargs", "Háma", "Orcrist", 7),
        ("Cave-drake", "Glorfindel II", "Wormsbane", 12),
        ("Cave-drake", "Háma", "Wormsbane", 8),
        ("Wargs", "Háma", "Wormsbane", 6),
    ],
)
def test_a_weapon_bites_deeper_into_its_own_foes(creature, bearer, weapon, prowess):
    assert waylaid(creature, f"{bearer} + {weapon}").stat("prowess", bearer) == prowess


def test_wormsbane_serves_against_drakes_too():
    t = table(Party("Háma + Wormsbane", at="Grey Havens", to="Himring"), hazards=["Marsh-drake"])
    assert t.until("movement").play("Marsh-drake").stat("prowess", "Háma") == 8


def test_a_weapon_is_not_roused_by_orcs_that_attack_another_company():
    t = table(Party("Beorn", at="Moria"), rivals=[Party("Háma + Orcrist")], phase="site").enter()
    assert (t.attack, t.stat("prowess", "Háma")) == ((4, 7, None), 7)


def hunted_by_scorba(*characters):
    return table(Party(*characters, to="Carn Dûm"), their_in_play=["Scorba Ahunt"]).until("attack")


def test_wormsbane_takes_2_from_the_body_of_its_bearers_strike_alone():
    t = hunted_by_scorba("Beorn + Wormsbane", "Glorfindel II").fight("Beorn", "Glorfindel II", rolls=[12, 6, 12, 6])
    assert [line["against"] for line in t.logged("body-check")] == [5, 7]


def test_the_enruned_shield_makes_a_strike_ineffectual_without_a_roll():
    t = attacked("Barrow-wight", "Háma + Enruned Shield").until("strike").use("Enruned Shield")
    assert (t["Háma"].status, t["Enruned Shield"].status, t.pile("kills")) == ("tapped", "tapped", [])


def test_the_enruned_shield_does_nothing_to_a_strike_cancelled_in_the_meantime():
    t = attacked("Barrow-wight", "Háma + Enruned Shield + Noble Steed").until("assign").pick("Háma").until("strike")
    t.use("Enruned Shield", hold=True).use("Noble Steed")
    assert (t["Háma"].status, t.logged("strike-ineffectual")) == ("untapped", [])


@pytest.mark.parametrize(
    ("written", "shield"),
    [
        ("Adrazar + Enruned Shield", "Enruned Shield"),
        ("Háma + Enruned Shield:tapped", "Enruned Shield"),
        ("Háma + Enruned Shield + Great-shield of Rohan", "Enruned Shield"),
        ("Adrazar + Great-shield of Rohan", "Great-shield of Rohan"),
        ("Háma:tapped + Great-shield of Rohan", "Great-shield of Rohan"),
    ],
)
def test_a_great_shield_must_be_untapped_and_in_use_by_a_warrior_whom_it_can_help(written, shield):
    assert not attacked("Barrow-wight", written).until("strike").can_use(shield)


@pytest.mark.parametrize("shield", ["Enruned Shield", "Great-shield of Rohan", "Shield of Iron-bound Ash"])
def test_a_shield_does_not_cover_a_companion(shield):
    t = attacked("Barrow-wight", f"Háma + {shield}", "Beorn").until("assign").pick("Beorn").until("strike")
    assert not t.can_use(shield)


@pytest.mark.parametrize(("rolls", "status"), [([9], "untapped"), ([8], "untapped"), ([7, 2, 12], "wounded")])
def test_the_great_shield_keeps_a_warrior_untapped_at_full_prowess_unless_he_is_wounded(rolls, status):
    t = attacked("Barrow-wight", "Háma + Great-shield of Rohan").until("strike").use("Great-shield of Rohan")
    assert (t.fight(rolls=rolls)["Háma"].status, t["Great-shield of Rohan"].status) == (status, "tapped")


def test_the_shield_of_ash_gives_anyone_1_prowess_against_one_strike():
    t = attacked("Assassin", "Adrazar + Shield of Iron-bound Ash", at="Bree", luck=12)
    t.until("strike").use("Shield of Iron-bound Ash").roll(12).until("strike")
    assert not t.can_use("Shield of Iron-bound Ash")
    assert [line["result"] for line in t.roll(12).logged("strike")] == [16, 14]


@pytest.mark.parametrize(("archer", "place"), [("Háma", "play"), ("Boromir II", "discard"), ("Legolas", "discard")])
def test_the_black_arrow_weakens_an_attack_and_only_a_man_keeps_it(archer, place):
    t = attacked("Little Snuffler", f"{archer} + Black Arrow").use("Black Arrow")
    assert (t.attack, t.where("Black Arrow"), t[archer].status) == ((1, 4, 9), place, "untapped")
    assert not t.can_use("Black Arrow")


def test_the_black_arrow_lasts_for_one_attack():
    t = attacked("Slayer", "Háma + Black Arrow", at="Bree").use("Black Arrow")
    assert t.attack == (1, 10, None)
    assert t.fight(rolls=[12]).attack == (1, 11, None)


@pytest.mark.parametrize("bow", ["Black Arrow", "Bow of Dragon-horn"])
def test_only_a_warrior_of_the_company_shoots(bow):
    assert not waylaid("Wargs", f"Peath + {bow}", "Háma").can_use(bow)
    t = table(Party("Beorn", to="Moria"), Party(f"Háma + {bow}"), hazards=["Wargs"]).choose("Beorn")
    assert not t.until("movement").play("Wargs").can_use(bow)


def test_the_bow_of_dragon_horn_takes_a_strike_from_a_creature():
    t = waylaid("Lesser Spiders", "Háma + Bow of Dragon-horn").use("Bow of Dragon-horn")
    assert (t.attack, t["Bow of Dragon-horn"].status, t["Háma"].status) == ((3, 7, None), "tapped", "untapped")


def test_the_bow_of_dragon_horn_takes_a_strike_from_a_dragon_ahunt():
    assert hunted_by_scorba("Háma + Bow of Dragon-horn").use("Bow of Dragon-horn").attack == (3, 10, 7)


def test_the_bow_of_dragon_horn_spares_a_last_strike_and_whatever_belongs_to_a_site():
    archer = "Háma + Bow of Dragon-horn"
    assert not waylaid("Orc-lieutenant", archer).can_use("Bow of Dragon-horn")
    assert not attacked("Orc-watch", archer).can_use("Bow of Dragon-horn")
    assert not table(Party(archer, at="Moria"), phase="site").enter().can_use("Bow of Dragon-horn")


def skirmish(archer, *rolls):
    defenders = [f"Asternak + {CUR} + {OLD_CUR} + Noble Hound"]
    return clash([f"{archer} + Bow of the Galadhrim"], defenders, dice=rolls).until("pair")


@pytest.mark.parametrize(("roll", "place"), [(7, "play"), (8, "discard")])
def test_the_bow_of_the_galadhrim_shoots_at_each_minion_ally_that_is_not_unique(roll, place):
    t = skirmish("Legolas", roll)
    assert [t.where(ally) for ally in (CUR, OLD_CUR, "Noble Hound")] == [place, "play", "play"]


@pytest.mark.parametrize("archer", ["Arwen", "Háma"])
def test_the_bow_of_the_galadhrim_needs_an_elf_warrior(archer):
    assert skirmish(archer).logged("tries") == []


def test_the_bow_of_the_galadhrim_does_nothing_against_a_creature():
    t = waylaid("Wargs", "Legolas + Bow of the Galadhrim", rivals=[Party(f"Dori + {CUR}")]).until("strike")
    assert t.logged("tries") == []


def test_the_star_glass_cancels_undead_at_the_price_of_a_check():
    t = table(Party("Adrazar + Star-glass", at="Barrow-downs"), phase="site").enter().use("Star-glass").roll(7)
    assert (t.moment, t["Adrazar"].status, t["Star-glass"].status) == ("site", "tapped", "untapped")
    assert [(line["result"], line["against"]) for line in t.logged("corruption-check")] == [(7, 1)]


@pytest.mark.parametrize(("creature", "prowess"), [("Wargs", 7), ("Lesser Spiders", 5), ("Watcher in the Water", 6)])
def test_the_star_glass_dazzles_beasts_at_the_price_of_a_check(creature, prowess):
    t = waylaid(creature, "Adrazar + Star-glass")
    assert not t.can_use("Star-glass", mode=0)
    t.use("Star-glass").roll(7)
    assert (t.attack[1], t["Adrazar"].status) == (prowess, "tapped")


@pytest.mark.parametrize(
    ("creature", "written", "name"),
    [
        ("Hobgoblins", "Adrazar + Star-glass", "Star-glass"),
        ("Wargs", "Adrazar:tapped + Star-glass", "Star-glass"),
        ("Stirring Bones", "Adrazar:wounded + Star-glass", "Star-glass"),
        ("Wargs", "Adrazar:tapped + Torque of Hues", "Torque of Hues"),
        ("Wargs", "Adrazar + Torque of Hues:tapped", "Torque of Hues"),
    ],
)
def test_a_talisman_is_not_offered_against_the_wrong_foe_or_when_its_cost_cannot_be_paid(creature, written, name):
    assert not waylaid(creature, written).can_use(name)


def test_the_torque_taps_with_its_bearer_to_cancel_any_attack():
    t = waylaid("Wargs", "Adrazar + Torque of Hues").use("Torque of Hues").roll(7)
    assert (t.state.attack, t.where("Wargs")) == (None, "discard")
    assert (t["Adrazar"].status, t["Torque of Hues"].status) == ("tapped", "tapped")


def test_the_attack_stays_cancelled_when_the_torque_corrupts_its_bearer():
    t = waylaid("Wargs", "Adrazar + Torque of Hues", "Háma").use("Torque of Hues").roll(2)
    assert (t.state.attack, t.where("Adrazar"), t["Háma"].status) == (None, "discard", "untapped")


def test_cram_untaps_its_bearer_and_nobody_else():
    t = organizing("Háma:tapped + Cram", "Beorn:tapped").use("Cram", mode=0)
    assert (t["Háma"].status, t["Beorn"].status, t.where("Cram")) == ("untapped", "tapped", "discard")


def test_cram_untaps_a_bearer_who_faces_a_strike():
    t = attacked("Barrow-wight", "Háma:tapped + Cram").until("strike").use("Cram").roll(9)
    assert t.logged("strike")[0]["result"] == 13


@pytest.mark.parametrize("written", ["Háma + Cram", "Háma:wounded + Cram", "Háma:tapped + Cram + Rescue Prisoners"])
def test_cram_is_not_wasted_on_a_bearer_who_cannot_untap(written):
    assert not organizing(written).can_use("Cram", mode=0)


def test_cram_takes_a_company_one_region_further_for_one_turn():
    t = organizing("Háma + Cram", sites=["Minas Tirith", "Edoras", "Dale", "Iron Hill Dwarf-hold"])
    assert not t.offered("move", "Edoras")
    t.use("Cram", mode=1)
    assert t.offered("move", "Edoras")
    assert (t.where("Cram"), sites.reach(t.state, t.company("Háma"))) == ("discard", 5)
    assert sites.reach(t.until("untap").state, t.company("Háma")) == 4


def test_crams_region_goes_with_its_bearer_when_he_splits_off():
    t = organizing("Beorn", "Háma + Cram").use("Cram", mode=1).do("split", "Háma")
    assert [sites.reach(t.state, t.company(name)) for name in ("Beorn", "Háma")] == [4, 5]


def test_cram_adds_no_region_after_the_organization_phase():
    assert not table(Party("Háma + Cram"), phase="long-event").can_use("Cram")


@pytest.mark.parametrize(
    ("charm", "faction", "site", "result"),
    [
        ("Elf-stone", "Wood-elves", "Thranduil's Halls", 9),
        ("Elf-stone", "Men of Anórien", "Minas Tirith", 8),
        ("Horn of Anor", "Wood-elves", "Thranduil's Halls", 9),
        ("Horn of Anor", "Men of Anórien", "Minas Tirith", 10),
    ],
)
def test_a_charm_gives_2_influence_toward_the_factions_that_it_suits(charm, faction, site, result):
    t = entered(site, f"Anborn + {charm}", hand=[faction]).play(faction).roll(7)
    assert t.logged("influence-check")[0]["result"] == result


@pytest.mark.parametrize(
    ("charm", "follower", "follows"),
    [("Elf-stone", "Orophin", True), ("Elf-stone", "Háma", False), ("Horn of Anor", "Orophin", False)],
)
def test_only_the_elf_stone_controls_a_follower_and_only_an_elf(charm, follower, follows):
    assert bool(organizing(f"Anborn + {charm}", follower).offered("follow", follower, on="Anborn")) is follows


@pytest.mark.parametrize("charm", ["Elf-stone", "Horn of Anor"])
def test_nobody_is_given_a_second_copy_of_a_charm(charm):
    t = entered("Rhosgobel", f"Anborn + {charm}", "Háma", hand=[charm])
    assert (t.can_play(charm, by="Anborn"), t.can_play(charm, by="Háma")) == (False, True)
    assert not organizing(f"Anborn + {charm}", f"Háma + {charm}").offered("transfer")


@pytest.mark.parametrize(
    ("name", "site", "playable"),
    [
        ("Enruned Shield", "Irerock", True),
        ("Enruned Shield", "Mount Gundabad", False),
        ("Bow of Dragon-horn", "Zarak Dûm", True),
        ("Bow of Dragon-horn", "Barrow-downs", False),
        ("Magical Harp", "Zarak Dûm", True),
        ("Magical Harp", "Barrow-downs", False),
        ("Book of Mazarbul", "Moria", True),
        ("Book of Mazarbul", "Mount Gundabad", False),
        ("Palantír of Orthanc", "Isengard", True),
        ("Palantír of Orthanc", "Moria", False),
        ("Sapling of the White Tree", "Barrow-downs", True),
        ("Sapling of the White Tree", "Amon Hen", False),
        ("Sapling of the White Tree", "Moria", False),
        ("Sapling of the White Tree", "Carn Dûm", False),
    ],
)
def test_an_item_is_played_only_where_its_text_allows(name, site, playable):
    t = table(Party("Adrazar + Torque of Hues", "Háma", at=site), phase="site", hand=[name])
    assert t.enter().use("Torque of Hues").roll(12).until("site").can_play(name) is playable


def test_the_harp_keeps_a_companion_from_being_discarded_this_turn():
    t = organizing("Beorn + Magical Harp", "Háma + Orcrist").use("Magical Harp", on="Háma").roll(12)
    assert (t["Magical Harp"].status, t["Beorn"].status) == ("tapped", "untapped")
    assert not t.offered("dismiss", "Háma")
    t.do("store", "Orcrist").roll(3)
    assert (t.where("Háma"), t.where("Orcrist")) == ("play", "stored")
    assert t.until("untap").until("untap", 0).until("organization", 0).offered("dismiss", "Háma")


def test_the_harp_does_not_save_from_elimination():
    t = organizing("Beorn + Magical Harp", "Háma + Scroll of Isildur").use("Magical Harp", on="Háma").roll(12)
    assert t.do("store", "Scroll of Isildur").roll(2).where("Háma") == "removed"


def test_the_harp_is_not_heard_in_another_company():
    t = table(Party("Beorn + Magical Harp"), Party("Háma"), phase="organization")
    assert (t.can_use("Magical Harp", on="Beorn"), t.can_use("Magical Harp", on="Háma")) == (True, False)


def test_the_harp_foils_an_influence_attempt_in_the_opponents_site_phase():
    t = entered("Bree", "Gandalf", rivals=[Party("Elrond + Magical Harp", "Glorfindel II", "Háma", at="Bree")])
    t.do("influence", "Gandalf", on="Háma").use("Magical Harp", on="Háma").roll(12).roll(2, 12)
    assert (t.where("Háma"), len(t.logged("kept"))) == ("play", 1)


def test_the_harp_is_silent_in_the_opponents_other_phases():
    assert not table(Party("Háma"), rivals=[Party("Beorn + Magical Harp")]).until("movement").can_use("Magical Harp")


@pytest.mark.ruling("meccg-card-117")
def test_the_harp_is_played_at_the_free_council():
    party = Party("Beorn + Magical Harp", "Háma + Orcrist")
    t = table(party, phase="end-of-turn", exhaustions=2, their_exhaustions=2).until("check-order").choose("Háma")
    assert not t.can_use("Magical Harp", on="Beorn")
    t.use("Magical Harp", on="Háma").roll(12).roll(3).roll(12)
    assert (t.where("Háma"), t.result.winners) == ("play", (0,))


def test_thrors_map_untaps_a_dragons_lair_for_a_second_item():
    t = entered("Zarak Dûm", "Beorn + Thrór's Map", "Háma", "Dori", hand=["Glamdring", "Magical Harp"])
    assert not t.can_use("Thrór's Map")
    assert not t.play("Glamdring", by="Háma").can_play("Magical Harp")
    t.use("Thrór's Map").play("Magical Harp", by="Dori")
    assert (t.where("Thrór's Map"), t.where("Magical Harp")) == ("discard", "play")


def test_thrors_map_untaps_only_a_dragons_site_where_its_bearer_is():
    t = table(Party("Beorn + Thrór's Map", at="Moria:tapped"), Party("Háma", at="Irerock:tapped"), phase="organization")
    assert not t.can_use("Thrór's Map")


def test_thrors_map_is_not_read_in_another_companys_site_phase():
    t = table(Party("Beorn + Thrór's Map", at="Zarak Dûm:tapped"), Party("Háma"), phase="site").choose("Beorn")
    assert t.enter().fight(rolls=[12]).until("site").can_use("Thrór's Map")
    assert not t.enter().can_use("Thrór's Map")


@pytest.mark.ruling("meccg-card-043")
def test_thrors_map_is_useless_once_the_dragon_is_gone_from_its_lair():
    parties = Party("Háma + Thrór's Map", at="Zarak Dûm:tapped"), Party("Glorfindel II", to="Carn Dûm")
    t = table(*parties, their_in_play=["Scorba Ahunt"]).choose("Háma")
    assert t.until("movement").can_use("Thrór's Map")
    t.until("attack").fight(rolls=[12, 12])
    assert t.pile("kills") == ["Scorba Ahunt"]
    assert not t.until("end-of-turn").can_use("Thrór's Map")


@pytest.mark.parametrize(
    ("name", "site", "points"),
    [
        ("Book of Mazarbul", "Blue Mountain Dwarf-hold", 5),
        ("Book of Mazarbul", "Iron Hill Dwarf-hold", 5),
        ("Book of Mazarbul", "Rivendell", 1),
        ("Sapling of the White Tree", "Minas Tirith", 2),
        ("Sapling of the White Tree", "Rivendell", 1),
    ],
)
def test_a_relic_is_worth_more_when_stored_where_it_belongs(name, site, points):
    t = organizing(f"Beorn + {name}", at=site)
    assert item_points(t) == 1
    t.do("store", name).roll(12)
    assert (t.where(name), item_points(t)) == ("stored", points)


@pytest.mark.parametrize(
    ("name", "site"), [("Book of Mazarbul", "Minas Tirith"), ("Sapling of the White Tree", "Iron Hill Dwarf-hold")]
)
def test_a_relic_is_not_stored_at_any_other_free_hold(name, site):
    assert not organizing(f"Beorn + {name}", at=site).offered("store")


@pytest.mark.ruling("meccg-card-037")
def test_a_sage_taps_the_book_and_not_himself_for_a_larger_hand_until_his_next_turn():
    t = organizing("Balin + Book of Mazarbul").use("Book of Mazarbul")
    assert (t["Book of Mazarbul"].status, t["Balin"].status) == ("tapped", "untapped")
    t.until("untap", 1)
    assert [len(player.hand) for player in t.state.players] == [9, 8]
    assert stats.hand_size(t.until("end-of-turn").state, 0) == 9
    assert stats.hand_size(t.until("untap", 0).state, 0) == 8


@pytest.mark.ruling("meccg-card-037")
def test_the_book_is_read_only_by_a_sage_in_his_own_organization_phase():
    assert not organizing("Gimli + Book of Mazarbul", "Balin").can_use("Book of Mazarbul")
    assert not table(Party("Balin + Book of Mazarbul"), phase="long-event").can_use("Book of Mazarbul")
    t = organizing("Háma", rivals=[Party("Balin + Book of Mazarbul")])
    assert not t.can_use("Book of Mazarbul")


@pytest.mark.parametrize(("together", "result"), [(True, 9), (False, 7)])
def test_the_scroll_adds_2_to_a_ring_test_in_its_own_company(together, result):
    tester, reader = "Gandalf + Beautiful Gold Ring", "Háma + Scroll of Isildur"
    parties = [Party(tester, reader)] if together else [Party(tester), Party(reader)]
    t = table(*parties, phase="organization", dice=[7]).use("Gandalf")
    assert t.logged("ring-test")[0]["result"] == result


def gazing(**piles):
    return organizing("Saruman + Palantír of Orthanc", **piles).use("Saruman")


@pytest.mark.parametrize("lost", ["Wargs", "Orcrist", "Beorn"])
def test_the_palantir_shuffles_back_any_one_discard_at_the_price_of_a_check(lost):
    t = gazing(discard=[lost, "Cram"]).use("Palantír of Orthanc").pick(lost).roll(7)
    assert (t.pile("deck"), t.pile("discard"), t["Palantír of Orthanc"].status) == ([lost], ["Cram"], "tapped")
    assert [(line["result"], line["against"]) for line in t.logged("corruption-check")] == [(7, 2)]


def test_the_palantir_needs_a_bearer_who_can_use_it():
    assert not organizing("Gandalf + Palantír of Orthanc", discard=["Cram"]).can_use("Palantír of Orthanc")


@pytest.mark.parametrize(("cards", "usable"), [(4, False), (5, True)])
def test_the_palantir_needs_five_cards_in_the_deck(cards, usable):
    assert gazing(deck=["Cram"] * cards, discard=["Cram"], exact_decks=True).can_use("Palantír of Orthanc") is usable


@pytest.mark.ruling("meccg-card-175")
def test_the_palantir_does_not_recover_a_site():
    assert not gazing(used_sites=["Moria"]).can_use("Palantír of Orthanc")
    t = gazing(used_sites=["Moria"], discard=["Cram"]).use("Palantír of Orthanc")
    assert (bool(t.offered("pick", "Cram")), t.offered("pick", "Moria")) == (True, [])
