from functools import cache

import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg import catalogue
from westmarch.games.meccg.rules.faces import FACES

BERT, TOM, WILLIAM = '"Bert" (Bûrat)', '"Tom" (Tûma)', '"William" (Wûluag)'
ENT = "Ent in Search of the Entwives"
MINION = invent("Hireling of the Eye", "character", alignment="minion", races=("Man",), mind=3, prowess=5, body=8)

# Race, strikes, prowess, body, and symbols: regions in lower case, sites in upper.
CREATURES = {
    BERT: ("Troll", 1, 12, None, "w s S"),
    TOM: ("Troll", 1, 13, None, "ww"),
    WILLIAM: ("Troll", 1, 11, None, "w s d S D"),
    "Abductor": ("Man", 1, 10, None, "b B"),
    "Ambusher": ("Man", 2, 10, None, "f b"),
    "Assassin": ("Man", 1, 11, None, "B F"),
    "Barrow-wight": ("Undead", 1, 12, None, "s d S D"),
    "Brigands": ("Man", 2, 8, None, "b w"),
    "Cave Worm": ("Drake", 1, 16, None, ""),
    "Cave-drake": ("Dragon", 2, 10, None, "ww R"),
    "Chill Douser": ("Undead", 3, 8, None, "R S"),
    "Corpse-candle": ("Undead", 1, 7, None, "w s d S D"),
    "Corsairs of Umbar": ("Man", 5, 9, None, "c"),
    ENT: ("Awakened Plant", 1, 14, 8, "ww b f s"),
    "Ghosts": ("Undead", 3, 9, None, "s d S D"),
    "Giant Spiders": ("Spider", 2, 10, None, "ww"),
    "Hobgoblins": ("Orc", 2, 10, None, "ww"),
    "Horse-lords": ("Man", 1, 10, 6, ""),
    "Lawless Men": ("Man", 2, 9, None, "b w s"),
    "Lesser Spiders": ("Spider", 4, 7, None, "w s R"),
    "Little Snuffler": ("Orc", 1, 5, 10, "w s d R S D"),
    "Marsh-drake": ("Drake", 2, 11, None, "c s"),
    "Neeker-breekers": ("Animal", 1, 7, None, "b w s d R"),
    "Orc-guard": ("Orc", 5, 8, None, "s d S D"),
    "Orc-lieutenant": ("Orc", 1, 7, None, "w s d R S D"),
    "Orc-warband": ("Orc", 5, 4, None, "w s d R S D"),
    "Orc-watch": ("Orc", 3, 9, None, "s d S D"),
    "Pûkel-men": ("Pûkel-creature", 2, 11, None, "S D"),
    "Rain-drake": ("Drake", 1, 15, None, "c www"),
    "Sellswords Between Charters": ("Man", 2, 11, None, "B S"),
    "Slayer": ("Slayer", 1, 11, None, "b B"),
    "Stirring Bones": ("Undead", 2, 9, None, "ww s d R S"),
    "Stout Men of Gondor": ("Man", 6, 7, None, ""),
    "Wargs": ("Wolf", 2, 9, None, "b w s"),
    "Watcher in the Water": ("Animal", 1, 8, None, "ww c"),
}
SYMBOLS = {
    "f": "free-domain",
    "b": "border-land",
    "w": "wilderness",
    "s": "shadow-land",
    "d": "dark-domain",
    "c": "coastal-sea",
    "F": "free-hold",
    "B": "border-hold",
    "R": "ruins-and-lairs",
    "S": "shadow-hold",
    "D": "dark-hold",
}
JOURNEYS = {
    ("Lórien", "Dunharrow"): "wbB",
    ("Lórien", "Moria"): "wwS",
    ("Lórien", "Dol Guldur"): "wbdD",
    ("Lórien", "Dead Marshes"): "wssS",
    ("Lórien", "Minas Tirith"): "wbfF",
    ("Rivendell", "Ruined Signal Tower"): "wwwR",
    ("Grey Havens", "Himring"): "fcR",
}

SEAS = {"Andrast Coast", "Bay of Belfalas", "Elven Shores", "Eriadoran Coast", "Mouths of the Anduin"}
SHORES = {"Andrast", "Anfalas", "Belfalas", "Cardolan", "Enedhwaith", "Harondor", "Lebennin", "Lindon"}
MOUNTAINS = {"Redhorn Gate", "High Pass", "Gap of Isen", "Angmar", "Gundabad", "Grey Mountain Narrows"}
GONDOR = {"Andrast", "Anfalas", "Lamedon", "Belfalas", "Lebennin", "Anórien"}
NAMED_REGIONS = {
    "Cave Worm": {*MOUNTAINS, "Withered Heath", "Númeriador", "Iron Hills"},
    "Corsairs of Umbar": {*SEAS, *SHORES, "Old Pûkel-land"},
    "Giant Spiders": {"Heart of Mirkwood", "Southern Mirkwood", "Western Mirkwood", "Woodland Realm"},
    "Horse-lords": {"Rohan", "Wold & Foothills", "Gap of Isen", "Anórien"},
    "Stout Men of Gondor": {*GONDOR, "Rohan", "Old Pûkel-land", "Old Pûkel Gap"},
}
NAMED_SITES = {
    "Corsairs of Umbar": "Barrow-downs, Geann a-Lisch, Haudh-in-Gwanûr, Himring, Isle of the Ulond, "
    "Isles of the Dead that Live, Ruined Signal Tower, Tharbad, The Stones, The Worthy Hills, Tolfalas",
    "Giant Spiders": "Dol Guldur, Sarn Goriwing",
    "Horse-lords": "Amon Hen, Drúadan Forest, Dunharrow, Edoras, Geann a-Lisch, Glittering Caves, Hermit's Hill, "
    "Isengard, Minas Tirith",
    "Pûkel-men": "Amon Hen, Geann a-Lisch, Glittering Caves, Isengard, Ruined Signal Tower, Stone-circle, The Stones",
    "Stout Men of Gondor": "Amon Hen, Dol Amroth, Drúadan Forest, Dunharrow, Edhellond, Edoras, Geann a-Lisch, "
    "Lond Galen, Minas Tirith, Pelargir, Stone-circle, The Stones, Vale of Erech, Wose Passage-hold",
    "Watcher in the Water": "Moria",
}


def attacked(creature, *characters, at="Lórien", to="Moria", key=None, hazards=(), **piles):
    t = table(Party(*characters, at=at, to=to), hazards=[creature, *hazards], **piles)
    return t.play(creature, choice=key)


def keys_offered(t):
    keys = {}
    for option in t.offered("play"):
        keys.setdefault(t.names([option.card])[0], set()).add(option.targets[2])
    return keys


def victims(t):
    return [FACES[line["character"]].name for line in t.logged("strike")]


@cache
def survey():
    """The keys of the creatures that name places, on the way to each site and across the one sea that has none."""
    hazards = list({**NAMED_REGIONS, **NAMED_SITES})
    found = []
    for facts in catalogue.all_cards().values():
        if facts.id in FACES and facts.site is not None and facts.alignment == "hero":
            route = ["Anfalas", "Bay of Belfalas", "Mouths of the Anduin"] if facts.name == "Tolfalas" else None
            origin = facts.site.nearest_haven or ("Lórien" if facts.name == "Rivendell" else "Rivendell")
            if facts.site.region == "Gorgoroth":
                origin = "Minas Morgul"
            elif facts.name == "Edhellond":
                origin = "Lórien"
            t = table(Party("Gimli", at=origin, to=facts.name), hazards=hazards, route=route)
            found.append((facts.name, keys_offered(t)))
    return found


# Numbers and keying.


@pytest.mark.ruling("meccg-card-193")
@pytest.mark.parametrize("name", CREATURES)
def test_a_creature_attacks_with_its_printed_numbers(name):
    at, to = next(journey for journey in JOURNEYS if name in keys_on(journey))
    t = attacked(name, "Gimli", at=at, to=to)
    assert (t.state.attack.foe.race, *t.attack) == CREATURES[name][:4]


@cache
def keys_on(journey):
    return keys_offered(table(Party("Gimli", at=journey[0], to=journey[1]), hazards=list(CREATURES)))


@pytest.mark.parametrize("journey", JOURNEYS)
def test_a_creature_is_keyed_by_its_symbols(journey):
    for name, (*_, symbols) in CREATURES.items():
        expected = {SYMBOLS[run[0]] for run in symbols.split() if JOURNEYS[journey].count(run[0]) >= len(run)}
        assert (name, keys_on(journey).get(name, set()) & set(SYMBOLS.values())) == (name, expected)


@pytest.mark.parametrize("name", NAMED_REGIONS)
def test_a_creature_is_keyed_to_the_regions_that_it_names(name):
    keys = {key for _, offered in survey() for key in offered.get(name, ()) if key.startswith("region:")}
    assert keys == {f"region:{region}" for region in NAMED_REGIONS[name]}


@pytest.mark.ruling("meccg-card-056")
@pytest.mark.parametrize("name", NAMED_SITES)
def test_a_creature_is_keyed_to_the_sites_that_it_describes(name):
    sites = sorted(site for site, offered in survey() if "this-site" in offered.get(name, ()))
    assert ", ".join(sites) == NAMED_SITES[name]


@pytest.mark.ruling("meccg-card-056")
@pytest.mark.parametrize(("site", "keyed"), [("Himring", True), ("Barrow-downs", False)])
def test_corsairs_reach_a_border_hold_only_in_a_sea(site, keyed):
    t = table(Party("Gimli", at=site), phase="site", hand=["Rebuild the Town"], hazards=["Corsairs of Umbar"])
    t.enter().fight(rolls=[12]).until("site").play("Rebuild the Town").until("end-of-turn").until("movement")
    assert t.can_play("Corsairs of Umbar") == keyed


def test_a_named_region_does_not_reach_a_company_that_stays():
    assert keys_offered(table(Party("Gimli", at="Moria"), hazards=["Cave Worm", "Wargs", "Ghosts"])) == {
        "Ghosts": {"shadow-hold"}
    }


@pytest.mark.parametrize(
    ("site", "keyed"), [("Barrow-downs", True), ("Himring", True), ("Ettenmoors", False), ("Moria", False)]
)
def test_a_rain_drake_haunts_remote_ruins(site, keyed):
    assert table(Party("Gimli", at=site), hazards=["Rain-drake"]).can_play("Rain-drake") == keyed


def test_the_ent_keeps_out_of_shadow_lands_by_night():
    t = table(Party("Gimli", at="Lórien", to="Bandit Lair"), hazards=[ENT], their_in_play=["Doors of Night"])
    assert not t.can_play(ENT)


def test_horse_lords_spare_a_company_with_a_native_of_edoras():
    assert not table(Party("Gimli", "Háma", at="Dunharrow"), hazards=["Horse-lords"]).can_play("Horse-lords")


def test_sons_of_kings_attack_only_minions():
    journey = {"at": "Lórien", "to": "Minas Tirith"}
    assert not table(Party("Gimli", **journey), hazards=["Sons of Kings"]).can_play("Sons of Kings")
    t = table(Party(MINION, **journey), hazards=["Sons of Kings"])
    assert keys_offered(t) == {"Sons of Kings": {"free-domain", "border-land", "free-hold"}}
    assert t.play("Sons of Kings").attack == (3, 10, None)
    assert (t.fight(rolls=[12]).pile("kills"), t.pile("removed", 1)) == (["Sons of Kings"], [])


# How they strike.


@pytest.mark.ruling("meccg-card-057")
@pytest.mark.parametrize(
    ("name", "to", "chosen"),
    [
        ("Ambusher", "Dunharrow", ["Háma", "Dori"]),
        ("Cave-drake", "Moria", ["Háma", "Dori"]),
        ("Little Snuffler", "Moria", ["Dori"]),
    ],
)
def test_the_attacker_chooses_every_defender(name, to, chosen):
    t = attacked(name, "Gimli", "Háma", "Dori", to=to).until("assign")
    for character in chosen:
        assert t.seat == 1
        t.do("pick", character)
    assert t.names([strike.target for strike in t.state.attack.strikes]) == chosen


@pytest.mark.parametrize("name", ["Horse-lords", "Neeker-breekers", "Watcher in the Water"])
def test_each_character_and_ally_faces_a_strike(name):
    t = attacked(name, "Gimli + Gollum", "Beorn:tapped", luck=12).fight()
    assert victims(t) == ["Gimli", "Beorn", "Gollum"]


@pytest.mark.parametrize("name", [ENT, "Horse-lords", "Stout Men of Gondor"])
def test_it_only_detains_heroes(name):
    t = attacked(name, "Dori", to="Dunharrow").fight(rolls=[2])
    assert (t["Dori"].status, t.where(name)) == ("tapped", "discard")


@pytest.mark.parametrize(("name", "prowess"), [("Orc-lieutenant", 11), ("Orc-warband", 7)])
@pytest.mark.parametrize("first", ["Hobgoblins", "Wargs"])
def test_orcs_are_bolder_after_other_orcs(name, prowess, first):
    t = attacked(first, "Beorn", hazards=[name]).fight(rolls=[12]).play(name)
    assert t.attack[1] == (prowess if first == "Hobgoblins" else CREATURES[name][2])


@pytest.mark.parametrize(("name", "result"), [("Barrow-wight", 5), ("Ghosts", 6)])
def test_the_wounded_make_a_corruption_check_after_the_attack(name, result):
    t = attacked(name, "Legolas").fight(rolls=[2, 2]).roll(7)
    assert [line["result"] for line in t.logged("corruption-check")] == [result]
    assert attacked(name, "Legolas").fight(rolls=[12]).moment == "movement"


def test_a_corpse_candle_tries_everyone_before_it_strikes():
    t = attacked("Corpse-candle", "Legolas + Cram", "Beorn").until("check-order").choose("Legolas").roll(2).roll(3)
    assert ([line["result"] for line in t.logged("corruption-check")], t.prompt) == ([2, 3], "assign")


def test_a_cancelled_corpse_candle_tries_nobody():
    t = attacked("Corpse-candle", "Aragorn II", hand=["Concealment"]).play("Concealment")
    assert (t.moment, t.logged("corruption-check")) == ("movement", [])


def test_a_corpse_candle_that_leaves_nobody_to_strike_is_not_defeated():
    t = attacked("Corpse-candle", "Legolas + Orcrist").fight(rolls=[2])
    assert (t.where("Legolas"), t.where("Corpse-candle")) == ("discard", "discard")


@pytest.mark.ruling("meccg-card-039")
def test_chill_dousers_strengthen_later_undead_but_not_themselves():
    t = attacked("Chill Douser", "Beorn", at="Rivendell", to="Barrow-downs", hazards=["Chill Douser"], luck=12)
    assert t.attack == (3, 8, None)
    assert t.fight().play("Chill Douser").attack == (4, 9, None)
    assert t.fight().enter().attack == (3, 10, None)


def test_a_chill_douser_strengthens_nothing_if_cancelled_nor_other_races():
    t = attacked("Chill Douser", "Aragorn II", hand=["Concealment"], hazards=["Ghosts"]).play("Concealment")
    assert t.play("Ghosts").attack == (3, 9, None)
    assert attacked("Chill Douser", "Beorn", hazards=["Wargs"]).fight(rolls=[12]).play("Wargs").attack == (2, 9, None)


def test_a_chill_douser_leaves_other_companies_alone():
    t = table(Party("Beorn", at="Moria"), Party("Gimli", at="Goblin-gate"), hazards=["Chill Douser", "Ghosts"])
    t.choose("Beorn").play("Chill Douser").fight(rolls=[12])
    while t.state.company == t.company("Beorn").id:
        t.decline()
    assert t.until("movement").play("Ghosts").attack == (3, 9, None)


@pytest.mark.ruling("meccg-card-200")
def test_an_abductor_discards_whom_he_wounds_without_a_body_check():
    t = attacked("Abductor", "Háma + Cram", "Beorn", to="Dunharrow").fight("Háma", rolls=[2])
    assert (sorted(t.pile("discard")), t.pile("removed")) == (["Cram", "Háma"], [])


@pytest.mark.ruling("meccg-card-200")
def test_an_abductor_only_wounds_an_avatar():
    assert attacked("Abductor", "Gandalf", to="Dunharrow").fight(rolls=[2, 2])["Gandalf"].status == "wounded"


def test_the_wound_of_an_abductor_is_felt_although_its_victim_is_gone():
    t = attacked("Abductor", "Háma", "Beorn", to="Dunharrow", hazards=["Despair of the Heart"])
    t.play("Despair of the Heart", on="Beorn").fight("Háma", rolls=[2, 7])
    assert (t.where("Háma"), [line["result"] for line in t.logged("corruption-check")]) == ("discard", [7])


def test_brigands_take_an_item_of_the_defenders_choice_for_each_wound():
    t = attacked("Brigands", "Háma", "Dori", "Beorn + Cram + Orcrist + Star-glass").until("assign").pick("Háma", "Dori")
    t.until("strike-order").choose("Háma").until("strike").roll(2)
    assert (t.seat, t.names([option.card for option in t.options()])) == (0, ["Cram", "Orcrist", "Star-glass"])
    t.dice(2).choose("Cram").until("strike").roll(2).dice(2).choose("Star-glass").until("movement")
    assert t.pile("discard") == ["Cram", "Star-glass"]


def test_brigands_take_nothing_from_the_empty_handed_or_the_unhurt():
    assert attacked("Brigands", "Háma").fight(rolls=[2, 2])["Háma"].status == "wounded"
    assert attacked("Brigands", "Háma + Cram").fight(rolls=[5]).where("Cram") == "play"


@pytest.mark.parametrize(
    ("first", "second", "to", "key", "robbed"),
    [
        (TOM, BERT, "Moria", "wilderness", True),
        (WILLIAM, TOM, "Moria", "wilderness", True),
        (BERT, WILLIAM, "Moria", "shadow-hold", True),
        (BERT, WILLIAM, None, "shadow-hold", False),
        ("Cave Worm", TOM, "Moria", "wilderness", False),
    ],
)
def test_a_second_troll_on_the_same_path_robs_whom_he_wounds(first, second, to, key, robbed):
    party = ("Legolas + Cram + Black Arrow + Book of Mazarbul", "Beorn + Star-glass")
    t = attacked(first, *party, at="Lórien" if to else "Moria", to=to, hazards=[second])
    t.fight("Beorn", rolls=[2, 2])
    t.play(second, choice=key).fight("Legolas", rolls=[2, 2])
    assert t.pile("discard") == (["Cram", "Black Arrow"] if robbed else [])


@pytest.mark.parametrize(
    ("character", "roll", "fate"),
    [("Háma", 7, "play"), ("Háma", 8, "discard"), ("Háma", 9, "removed"), ("Gandalf", 9, "play")],
)
def test_giant_spiders_carry_off_one_whose_body_check_equals_his_body(character, roll, fate):
    assert attacked("Giant Spiders", character).fight(rolls=[2, roll]).where(character) == fate


@pytest.mark.parametrize(("party", "body"), [(["Gimli", "Beorn:tapped"], 8), (["Beorn", "Aragorn II"], 6)])
def test_rangers_lower_the_body_of_a_little_snuffler(party, body):
    assert attacked("Little Snuffler", *party).attack == (1, 5, body)


@pytest.mark.parametrize(("body_roll", "may_hide"), [(8, False), (9, True)])
def test_a_little_snuffler_that_lives_foils_the_scouts(body_roll, may_hide):
    t = attacked("Little Snuffler", "Beorn + Gollum", "Bergil", hand=["Concealment"], hazards=["Wargs"])
    assert t.fight("Beorn", rolls=[7, body_roll]).play("Wargs").can_play("Concealment") == may_hide


def test_a_cancelled_little_snuffler_is_not_defeated():
    t = attacked("Little Snuffler", "Bergil", hand=["Concealment", "Dark Quarrels"], hazards=["Wargs"])
    assert not t.play("Dark Quarrels").play("Wargs").can_play("Concealment")


@pytest.mark.ruling("meccg-card-161")
def test_neeker_breekers_spare_wizards_and_tap_those_of_little_mind():
    t = attacked("Neeker-breekers", "Gandalf", "Háma + Orcrist", "Gimli:tapped").fight(rolls=[2, 7])
    assert (victims(t), [line["result"] for line in t.logged("strike")]) == (["Háma", "Gimli"], [4, 12])
    assert (t["Háma"].status, t["Gandalf"].status, t.where("Neeker-breekers")) == ("tapped", "untapped", "discard")


def test_neeker_breekers_can_be_defeated():
    assert attacked("Neeker-breekers", "Gimli").fight(rolls=[2]).pile("kills") == ["Neeker-breekers"]


# Several attacks on one character.


def hunted(killer, *characters, **piles):
    return attacked(killer, *characters, to="Dunharrow", **piles)


@pytest.mark.ruling("meccg-card-021", "meccg-card-149")
@pytest.mark.parametrize(("killer", "times"), [("Assassin", 3), ("Slayer", 2)])
def test_every_attack_falls_on_the_one_whom_the_attacker_chose(killer, times):
    t = hunted(killer, "Beorn", "Gimli", luck=12).until("assign")
    assert t.seat == 1
    t.pick("Gimli").until("movement")
    assert (victims(t), t.view().players[0].score.points["kill"]) == (["Gimli"] * times, 2)


@pytest.mark.ruling("meccg-card-021")
def test_a_further_strike_of_an_assassin_is_excess():
    t = hunted("Assassin", "Beorn", "Gimli", their_in_play=["Rank upon Rank"]).fight("Gimli", rolls=[8])
    assert [(line["result"], line["against"]) for line in t.logged("strike")] == [(12, 12)]


@pytest.mark.ruling("meccg-card-021")
def test_others_may_foil_an_assassin_after_his_first_attack():
    t = hunted("Assassin", "Beorn", "Gimli", "Háma").until("assign").pick("Beorn")
    t.until("strike").do("stay-untapped", "Beorn").roll(12)
    assert not t.can_use("Assassin", by="Beorn")
    t.use("Assassin", by="Gimli").use("Assassin", by="Háma")
    assert (victims(t), t.where("Assassin")) == (["Beorn"], "discard")


def test_an_assassin_is_foiled_only_twice_and_never_by_his_victim():
    t = hunted("Assassin", "Beorn", "Gimli", "Háma", "Dori").use("Assassin", by="Gimli").use("Assassin", by="Háma")
    assert not t.can_use("Assassin")
    assert t.names([option.card for option in t.until("assign").options()]) == ["Beorn", "Dori"]
    assert not hunted("Assassin", "Beorn").can_use("Assassin")


def test_an_assassin_stops_when_his_victim_is_dead():
    t = hunted("Assassin", "Beorn", "Háma").fight("Háma", rolls=[2, 12])
    assert (len(t.logged("attacks")), t.where("Assassin"), t.moment) == (1, "discard", "movement")


@pytest.mark.ruling("meccg-card-149")
def test_even_his_victim_may_tap_against_a_slayer_but_only_one_attack_is_foiled():
    t = hunted("Slayer", "Beorn", "Gimli").use("Slayer", by="Beorn")
    assert not t.can_use("Slayer")
    t.fight("Beorn", rolls=[12])
    assert (victims(t), t.where("Slayer")) == (["Beorn"], "discard")


def test_a_card_cancels_only_one_attack_of_several():
    t = hunted("Assassin", "Beorn", hand=["Dark Quarrels"], luck=12).play("Dark Quarrels").until("movement")
    assert (victims(t), t.where("Assassin")) == (["Beorn", "Beorn"], "discard")
