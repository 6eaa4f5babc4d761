import pytest

from tests.kit.meccg import FILLER, Party, invent, table
from westmarch.games.meccg.rules import scoring, sites

DENETHOR = invent("Denethor II", "character", unique=True, races=("Dúnadan",), mind=5, prowess=3, body=6)
RESCUE, WINDLORD = "Rescue Prisoners", "The Windlord Found Me"
TREE, SAPLING = "The White Tree", "Sapling of the White Tree"


def entered(site, *characters, **more):
    """A further companion, Thorin, has cancelled the automatic-attack if there is one."""
    t = table(Party(*characters, "Thorin II + Torque of Hues", at=site), phase="site", **more).enter()
    return (t.use("Torque of Hues").roll(12) if t.state.attack else t).until("site")


def organizing(*characters, at="Rivendell", **more):
    return table(Party(*characters, at=at), phase="organization", **more)


def misc_points(t):
    return scoring.points(t.state, 0)["misc"]


@pytest.mark.parametrize(
    ("name", "site", "playable"),
    [
        (RESCUE, "Moria:tapped", True),
        (RESCUE, "Carn Dûm:tapped", True),
        (RESCUE, "Moria", False),
        (RESCUE, "Isengard:tapped", False),
        (WINDLORD, "Isengard", True),
        (WINDLORD, "Moria", True),
        (WINDLORD, "Carn Dûm", True),
        (WINDLORD, "Moria:tapped", False),
        (WINDLORD, "Barrow-downs", False),
        ("Rebuild the Town", "Barrow-downs", True),
        ("Rebuild the Town", "Barrow-downs:tapped", True),
        ("Rebuild the Town", "Zarak Dûm", False),
        ("Rebuild the Town", "Moria", False),
        ("Lucky Search", "Carn Dûm", True),
        ("Lucky Search", "Isengard", False),
        ("Bounty of the Hoard", "Zarak Dûm:tapped", True),
        ("Bounty of the Hoard", "Zarak Dûm", False),
        ("Bounty of the Hoard", "Moria:tapped", False),
    ],
)
def test_a_mission_is_played_only_at_its_own_sites(name, site, playable):
    assert entered(site, "Aragorn II", hand=[name, "Glamdring"]).can_play(name) is playable


@pytest.mark.ruling("meccg-card-203")
@pytest.mark.parametrize(
    ("name", "site"),
    [
        ("Rebuild the Town", "Barrow-downs"),
        (RESCUE, "Moria:tapped"),
        (WINDLORD, "Moria"),
        ("Lucky Search", "Moria"),
        ("Thorough Search", "Moria"),
        ("Bounty of the Hoard", "Zarak Dûm:tapped"),
    ],
)
def test_a_mission_waits_until_the_site_is_entered(name, site):
    t = organizing("Aragorn II", "Beorn", at=site, hand=[name, "Glamdring"])
    assert not t.can_play(name)
    assert not t.until("gate").can_play(name)


def rescued():
    t = entered("Moria:tapped", "Beorn", "Glorfindel II", "Háma", hand=[RESCUE, RESCUE]).play(RESCUE)
    assert (t.attack, t.state.attack.foe.race) == ((2, 7, None), "Spider")
    return t.fight("Beorn", "Glorfindel II", rolls=[7, 7])


@pytest.mark.ruling("meccg-card-228")
def test_prisoners_are_taken_in_charge_by_an_untapped_character_and_score_nothing_yet():
    t = rescued()
    assert not t.offered("choose", "Beorn")
    t.choose("Háma")
    assert (t[RESCUE].host, t["Háma"].status) == (t["Háma"].id, "tapped")
    assert (misc_points(t), t.pile("kills")) == (0, [])


def test_prisoners_are_rescued_once_at_a_site():
    assert not rescued().choose("Háma").can_play(RESCUE)
    assert entered("Carn Dûm:tapped", f"Háma + {RESCUE}", hand=[RESCUE]).can_play(RESCUE)


def test_prisoners_may_be_left_behind():
    t = rescued().decline()
    assert (t.pile("discard"), t["Háma"].status) == ([RESCUE], "untapped")


@pytest.mark.ruling("meccg-card-251")
@pytest.mark.parametrize(("name", "site"), [(RESCUE, "Moria:tapped"), (WINDLORD, "Moria")])
def test_a_rescue_is_discarded_when_nobody_is_left_untapped(name, site):
    t = entered(site, "Beorn", hand=[name]).play(name).fight(rolls=[12, 12])
    assert (t.where(name), misc_points(t), t["Moria"].status) == ("discard", 0, "tapped")


@pytest.mark.parametrize("name", [RESCUE, WINDLORD])
def test_a_rescuer_stays_tapped_until_the_card_is_stored(name):
    t = table(Party(f"Háma:tapped + {name}", "Gandalf:tapped"), phase="untap", hand=["And Forth He Hastened"])
    assert (t["Háma"].status, t["Gandalf"].status) == ("tapped", "untapped")
    assert not t.until("organization").can_play("And Forth He Hastened")
    assert not t.offered("transfer")
    assert t.do("store", name).play("And Forth He Hastened")["Háma"].status == "untapped"


@pytest.mark.ruling("meccg-card-228")
@pytest.mark.parametrize("site", ["Rivendell", "Bree", "Edoras"])
def test_prisoners_are_worth_2_points_once_stored_without_a_check(site):
    t = organizing(f"Háma + {RESCUE}", at=site).do("store", RESCUE)
    assert (t.where(RESCUE), misc_points(t), t.moment) == ("stored", 2, "organization")


@pytest.mark.parametrize(("name", "site"), [(RESCUE, "Barrow-downs"), (RESCUE, "Moria"), (WINDLORD, "Edoras")])
def test_a_rescue_is_not_stored_elsewhere(name, site):
    assert not organizing(f"Háma + {name}", at=site).offered("store")


def found_by_the_windlord():
    t = entered("Isengard", "Beorn", "Glorfindel II", "Elrond", "Aragorn II", "Háma", "Dori", hand=[WINDLORD, "Cram"])
    t.play(WINDLORD)
    assert (t.attack, t.state.attack.foe.race, t["Isengard"].status) == ((4, 9, None), "Orc", "tapped")
    return t.fight("Beorn", "Glorfindel II", "Elrond", "Aragorn II", rolls=[12] * 4)


@pytest.mark.ruling("meccg-card-251")
def test_the_windlord_needs_a_character_to_tap_for_it():
    t = found_by_the_windlord().choose("Háma")
    assert (t[WINDLORD].host, t["Háma"].status, misc_points(t)) == (t["Háma"].id, "tapped", 3)
    assert not t.can_play("Cram")
    t = found_by_the_windlord().decline()
    assert (t.where(WINDLORD), misc_points(t)) == ("discard", 0)


def test_each_player_has_one_windlord_at_most():
    assert not entered("Moria", f"Háma + {WINDLORD}", hand=[WINDLORD]).can_play(WINDLORD)
    assert entered("Moria", "Háma", hand=[WINDLORD], rivals=[Party(f"Dori + {WINDLORD}")]).can_play(WINDLORD)


def windlord_stored(*others, **piles):
    return organizing(f"Háma + {WINDLORD}", *others, at="Lórien", **piles).do("store", WINDLORD)


@pytest.mark.parametrize("pile", ["deck", "discard"])
def test_storing_the_windlord_brings_a_wizard_to_any_haven_besides_the_turns_character(pile):
    t = windlord_stored(hand=["Dori"], **{pile: ["Radagast"]}).do("accept").do("recruit", "Radagast", on="Háma")
    assert (t.company("Radagast") is t.company("Háma"), misc_points(t)) == (True, 3)
    assert t.do("recruit", "Dori").where("Dori") == "play"


@pytest.mark.ruling("meccg-card-229")
def test_the_windlord_brings_back_the_wizard_who_was_discarded_and_no_other():
    t = organizing(f"Háma + {WINDLORD}", discard=["Gandalf"], deck=["Saruman"], in_play=["Forewarned Is Forearmed"])
    t.state.players[0].avatar = t.state.codes[t.state.players[0].discard[0]]
    t.do("store", WINDLORD).do("accept")
    assert not t.offered("recruit", "Saruman")
    assert t.do("recruit", "Gandalf").where("Gandalf") == "play"


def test_the_windlord_brings_no_second_wizard_nor_one_after_an_elimination():
    assert windlord_stored("Gandalf", deck=["Saruman"]).moment == "organization"
    assert windlord_stored(removed=["Gandalf"], deck=["Saruman"]).moment == "organization"


def test_the_windlord_does_not_bring_the_opponents_wizard_or_one_from_hand():
    t = windlord_stored(deck=["Gandalf"], hand=["Saruman"], rivals=[Party("Gandalf")]).do("accept")
    assert (t.prompt, t.offered("recruit")) == ("place", [])


def test_the_windlord_does_not_crowd_a_full_company_that_is_setting_out():
    party = Party(f"Háma + {WINDLORD}", "Dori", "Bofur", "Forlong", "Ioreth", "Bergil", "Anborn", to="Moria")
    t = table(party, phase="organization", deck=["Gandalf"]).do("store", WINDLORD).do("accept")
    assert not t.offered("recruit", on="Háma")
    assert t.do("recruit", "Gandalf").company("Gandalf") is not t.company("Háma")


def test_the_king_returns_with_3_points_and_3_influence_for_as_long_as_he_is_in_play():
    t = organizing("Aragorn II + Orcrist", "Háma", at="Minas Tirith", hand=["Return of the King"] * 2)
    assert not t.can_play("Return of the King", on="Háma")
    t.play("Return of the King")
    assert (t.stat("direct_influence", "Aragorn II"), misc_points(t), t["Aragorn II"].status) == (6, 3, "untapped")
    assert not t.can_play("Return of the King")
    t.do("transfer", "Orcrist").roll(2)
    assert (t.pile("discard").count("Return of the King"), misc_points(t)) == (1, 0)


@pytest.mark.parametrize(("site", "rival"), [("Edoras", "Dori"), ("Minas Tirith", DENETHOR)])
def test_the_king_returns_only_to_minas_tirith_and_not_while_denethor_is_in_play(site, rival):
    t = organizing("Aragorn II", at=site, hand=["Return of the King"], rivals=[Party(rival)])
    assert not t.can_play("Return of the King")


@pytest.mark.ruling("meccg-card-018")
def test_the_white_tree_grows_from_a_sapling_which_is_discarded():
    t = organizing("Ioreth", f"Háma + {SAPLING}", at="Minas Tirith", hand=[TREE]).play(TREE)
    assert (t.where(SAPLING), misc_points(t), t["Ioreth"].status) == ("discard", 5, "untapped")


def test_the_white_tree_grows_from_a_sapling_stored_in_the_city():
    t = organizing("Ioreth", f"Háma + {SAPLING}", at="Minas Tirith", hand=[TREE]).do("store", SAPLING).roll(12)
    t.play(TREE)
    assert (t.where(SAPLING), misc_points(t), scoring.points(t.state, 0)["item"]) == ("discard", 5, 0)


@pytest.mark.ruling("meccg-card-018")
@pytest.mark.parametrize(
    ("city", "abroad", "more"),
    [
        (f"Háma + {SAPLING}", "Ioreth", {}),
        ("Ioreth", f"Háma + {SAPLING}", {}),
        ("Ioreth", "Háma", {"stored": [SAPLING]}),
        ("Ioreth", "Háma", {"rivals": [Party(f"Dori + {SAPLING}", at="Minas Tirith")]}),
        (f"Ioreth + {SAPLING}", "Háma", {"their_in_play": [TREE]}),
    ],
)
def test_the_one_white_tree_needs_a_sage_and_the_players_own_sapling_in_the_city(city, abroad, more):
    t = table(Party(city, at="Minas Tirith"), Party(abroad), phase="organization", hand=[TREE], **more)
    assert not t.can_play(TREE)


@pytest.mark.parametrize(("in_play", "status", "attacked"), [([TREE], "tapped", False), ([], "wounded", True)])
def test_the_white_tree_makes_the_city_a_haven_for_healing_and_hazards(in_play, status, attacked):
    t = table(Party("Háma:wounded", at="Minas Tirith"), phase="untap", in_play=in_play, hazards=["Assassin"])
    assert (t["Háma"].status, t.until("movement").can_play("Assassin")) == (status, attacked)


@pytest.mark.ruling("meccg-card-018")
def test_the_white_tree_makes_the_city_a_haven_for_nothing_else():
    t = organizing("Háma + Orcrist", at="Minas Tirith:tapped", in_play=[TREE], hand=["Dori"], sites=["Edoras"])
    assert (t.offered("store"), t.offered("recruit", on="Háma")) == ([], [])
    assert t.do("move", "Edoras").until("gate").where("Minas Tirith") == "used_sites"


@pytest.mark.ruling("meccg-card-018")
def test_the_white_tree_does_not_shelter_the_city_from_hazards_already_in_play():
    party = Party("Háma", at="Minas Tirith", events=["Nothing to Eat or Drink"])
    t = table(party, phase="untap", in_play=[TREE]).until("long-event")
    assert t.where("Nothing to Eat or Drink") == "play"


def test_a_rebuilt_town_is_a_border_hold_with_no_attack_until_its_site_leaves_play():
    t = entered("Barrow-downs", "Háma", hand=["Rebuild the Town", "Noble Hound"], sites=["Bree"])
    assert not t.can_play("Noble Hound")
    t.play("Rebuild the Town")
    assert (t.can_play("Noble Hound"), t["Barrow-downs"].status) == (True, "untapped")
    assert sites.automatic_attacks(t.state, t["Barrow-downs"].id) == ()
    t.until("untap", 1).until("organization", 0).do("move", "Bree").until("gate")
    assert (t.where("Barrow-downs"), t.where("Rebuild the Town")) == ("sites", "discard")


def test_a_town_is_rebuilt_on_one_site_card_only():
    t = entered("Barrow-downs", "Háma", hand=["Rebuild the Town"], rivals=[Party("Dori", at="Barrow-downs")])
    theirs = t.play("Rebuild the Town").company("Dori").site
    assert (sites.site_type(t.state, theirs), len(sites.automatic_attacks(t.state, theirs))) == ("ruins-and-lairs", 1)


def on_offer(t):
    return set(t.names([option.card for option in t.offered("give")]))


LOOT = ["Cram", "Glamdring", "Magical Harp", "Orcrist", "Beautiful Gold Ring", "Book of Mazarbul", SAPLING]


def test_the_bounty_of_a_hoard_is_one_minor_or_major_item_for_a_character_who_taps():
    t = entered("Irerock:tapped", "Háma", "Dori", hand=["Bounty of the Hoard", *LOOT]).play("Bounty of the Hoard")
    assert on_offer(t) == {"Cram", "Glamdring", "Magical Harp", SAPLING}
    assert not t.offered("give", on="Thorin II")
    t.do("give", "Magical Harp", on="Háma")
    assert (t["Magical Harp"].host, t["Háma"].status, t.can_play("Cram")) == (t["Háma"].id, "tapped", False)


@pytest.mark.parametrize("search", ["Bounty of the Hoard", "Thorough Search"])
@pytest.mark.parametrize(
    ("finder", "held"),
    [("Háma", "Orcrist"), ("Háma + Glamdring", "Glamdring"), ("Háma:tapped", "Cram")],
)
def test_a_search_is_not_offered_with_nothing_to_play_or_nobody_to_play_it(search, finder, held):
    scout = "Anborn" if search == "Thorough Search" else "Anborn:tapped"
    assert not entered("Irerock:tapped", scout, finder, hand=[search, held]).can_play(search)


@pytest.mark.ruling("meccg-card-204")
@pytest.mark.parametrize(
    ("site", "found"),
    [
        ("Moria:tapped", {"Cram", "Glamdring", "Beautiful Gold Ring"}),
        ("Irerock", {"Cram", "Glamdring", "Magical Harp", "Beautiful Gold Ring", SAPLING}),
        ("Amon Hen", {"Cram"}),
    ],
)
def test_a_thorough_search_finds_a_minor_major_or_gold_ring_item_of_the_site(site, found):
    assert on_offer(entered(site, "Anborn", "Háma", hand=["Thorough Search", *LOOT]).play("Thorough Search")) == found


@pytest.mark.ruling("meccg-card-204")
def test_a_thorough_search_ignores_what_an_effect_has_made_playable():
    t = entered("Hermit's Hill", "Anborn + Cram + Star-glass", "Háma", hand=["Thorough Search", "Glamdring"])
    t.use("Hermit's Hill")
    assert (t.can_play("Glamdring"), t.can_play("Thorough Search")) == (True, False)


def test_a_thorough_search_taps_the_scout_and_the_finder_but_not_the_site():
    t = entered("Moria", "Anborn", "Háma", "Dori", hand=["Thorough Search", "Glamdring", "Orcrist"])
    assert not t.can_play("Thorough Search", by="Háma")
    assert not t.play("Thorough Search", by="Anborn").offered("give", on="Anborn")
    t.do("give", "Glamdring", on="Háma")
    assert [t[name].status for name in ("Anborn", "Háma", "Moria")] == ["tapped", "tapped", "untapped"]
    assert t.can_play("Orcrist", by="Dori")


def test_a_scout_ally_may_search_for_others_but_takes_no_item_himself():
    t = entered("Moria", "Háma + Gollum", hand=["Thorough Search", "Lucky Search", "Glamdring"])
    assert (t.can_play("Thorough Search", by="Gollum"), t.can_play("Lucky Search")) == (True, False)


def searching(*deck, scout="Aragorn II", site="Moria", **more):
    return entered(site, scout, "Háma", hand=["Lucky Search", "Cram"], deck=deck, **more).play("Lucky Search")


@pytest.mark.ruling("meccg-card-265")
@pytest.mark.parametrize("site", ["Moria", "Moria:tapped"])
def test_a_lucky_scout_is_tapped_and_bears_the_item_as_he_faces_3_plus_the_cards_turned(site):
    t = searching("Wargs", "Book of Mazarbul", "Glamdring", "Orcrist", site=site)
    assert (t.attack, t["Aragorn II"].status, t["Glamdring"].host) == ((1, 6, None), "tapped", t["Aragorn II"].id)
    t.fight(rolls=[2])
    assert [(line["result"], line["against"]) for line in t.logged("strike")] == [(9, 6)]
    assert sorted(t.pile("deck")) == ["Book of Mazarbul", "Orcrist", "Wargs"]
    assert (t.where("Glamdring"), t.pile("discard")) == ("play", ["Lucky Search"])
    assert t["Moria"].status == (site.partition(":")[2] or "untapped")
    assert not t.can_play("Cram", choice="extra-item")


@pytest.mark.ruling("meccg-card-265")
def test_a_lucky_search_passes_over_a_unique_item_in_play_and_may_find_a_hoard_item():
    t = searching("Glamdring", "Magical Harp", rivals=[Party("Dori + Glamdring")])
    assert (t.attack, t.where("Magical Harp"), t.pile("deck")) == ((1, 5, None), "play", ["Glamdring"])


@pytest.mark.ruling("meccg-card-265")
def test_a_wounded_scout_loses_what_he_found():
    t = searching(FILLER, "Magical Harp", scout="Anborn + Star-glass").fight(rolls=[2, 2])
    assert (t["Anborn"].status, t.where("Magical Harp"), t.where("Star-glass")) == ("wounded", "discard", "play")


@pytest.mark.ruling("meccg-card-265")
def test_a_fruitless_search_turns_the_whole_deck_without_exhausting_it():
    t = searching("Wargs", "Muster", "Beorn", exact_decks=True)
    assert t.attack == (1, 6, None)
    t.fight(rolls=[12])
    assert (sorted(t.pile("deck")), t.state.players[0].exhaustions) == (["Beorn", "Muster", "Wargs"], 0)


@pytest.mark.ruling("meccg-card-265")
def test_no_hound_faces_the_strike_of_a_lucky_search():
    t = searching("Glamdring", scout="Aragorn II + Noble Hound").until("strike")
    assert [strike.target for strike in t.state.attack.strikes] == [t["Aragorn II"].id]


def test_nothing_cancels_the_attack_or_the_strike_of_a_lucky_search():
    t = entered("Moria", "Aragorn II + Noble Steed", "Anborn", hand=["Lucky Search", "Concealment"], deck=["Cram"])
    assert not t.play("Lucky Search", by="Aragorn II").can_play("Concealment")
    assert not t.until("strike").can_use("Noble Steed")


@pytest.mark.ruling("meccg-rule-273")
@pytest.mark.parametrize(("search", "site"), [("Thorough Search", "Moria"), ("Bounty of the Hoard", "Irerock:tapped")])
def test_a_search_plays_no_minion_item(search, site):
    assert not entered(site, "Anborn", "Háma", hand=[search, "High Helm"]).can_play(search)
    assert on_offer(entered(site, "Anborn", "Háma", hand=[search, "High Helm", "Cram"]).play(search)) == {"Cram"}


@pytest.mark.ruling("meccg-rule-273")
def test_a_lucky_search_passes_over_a_minion_item():
    t = searching("High Helm", "Glamdring")
    assert (t.attack, t.where("High Helm"), t.where("Glamdring")) == ((1, 5, None), "deck", "play")
