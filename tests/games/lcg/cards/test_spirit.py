import pytest

from tests.kit.lcg import CALM, FILLER, PLAYER_ATTACKS, card, invent, seat, table
from westmarch.games.lcg.vocabulary import raise_threat, when_revealed

GREETING = "The Galadhrim's Greeting"
DIRE_NEWS = invent(
    "Eleanor's Dire News",
    "Treachery",
    when_revealed(raise_threat(10), en="+10 threat.", fr="+10 de menace."),
    keywords=("Doomed 2", "Surge"),
)


def test_eowyn_gains_willpower_for_the_phase_from_a_discarded_card():
    t = table(heroes=["Éowyn"], hand=["Beorn", "Faramir"], at="quest")
    t.commit("Éowyn").to("staged").use("Éowyn", "Beorn").to("travelled")
    assert (t.quest.progress, t["Éowyn"].willpower, t.you.discard) == (5, 4, ["Beorn"])


@pytest.mark.ruling("lcg-faq-1.10")
def test_eowyn_takes_one_card_from_each_player_each_round():
    t = table(seat(heroes=["Éowyn"], hand=[FILLER] * 2), seat(hand=[FILLER] * 2), at="quest")
    t.use("Éowyn", seat=0).use("Éowyn", seat=1)
    assert (t["Éowyn"].willpower, t.you.discard, t.players[1].discard) == (6, [FILLER], [FILLER])
    assert not t.to("refreshed").can_use("Éowyn")
    t.to("resources-collected")
    assert t.can_use("Éowyn", seat=0)
    assert t.can_use("Éowyn", seat=1)


def test_eowyn_needs_a_card_to_discard():
    assert not table(heroes=["Éowyn"]).can_use("Éowyn")


def test_eleanor_exhausts_to_cancel_a_treachery_and_replace_it():
    t = table(heroes=["Eleanor", "Gimli"], encounter=["The Necromancer's Reach", "Forest Gate"], at="quest")
    t.commit("Gimli").proceed().use("Eleanor")
    assert (t["Eleanor"].exhausted, t["Eleanor"].damage, t["Gimli"].damage) == (True, 0, 0)
    assert (t.encounter.discard, t.staging) == (["The Necromancer's Reach"], ["Forest Gate"])


@pytest.mark.ruling("lcg-errata-02")
def test_eleanors_replacement_resolves_its_keywords_and_its_when_revealed_effect():
    t = table(
        heroes=["Eleanor", "Gimli"], encounter=["Caught in a Web", "Endless Caverns", "Dol Guldur Orcs"], at="quest"
    )
    t.commit("Gimli").proceed().use("Eleanor")
    assert (t.you.threat, t.staging) == (2, ["Endless Caverns", "Dol Guldur Orcs"])
    assert (t["Gimli"].damage, t["Caught in a Web"].place) == (2, "discard")


@pytest.mark.ruling("lcg-qa-22")
def test_eleanor_leaves_doomed_and_surge_which_act_before_the_replacement():
    t = table(heroes=["Eleanor"], encounter=[DIRE_NEWS, "Forest Gate", "Wargs"], threat=1, at="quest")
    t.to("response").use("Eleanor")
    assert (t.you.threat, t.staging) == (3, ["Forest Gate", "Wargs"])
    steps = [entry.id for entry in t.state.log if entry.id in ("lcg-revealed", "lcg-doomed", "lcg-surge")]
    assert steps == ["lcg-revealed", "lcg-doomed", "lcg-surge", "lcg-revealed", "lcg-revealed"]


def test_eleanor_cancels_a_surge_that_the_effect_itself_would_grant():
    t = table(heroes=["Eleanor"], encounter=["Driven by Shadow", "Forest Gate", "Wargs"], at="quest")
    t.to("response").use("Eleanor")
    assert t.staging == ["Forest Gate"]


def test_eleanor_cannot_cancel_an_enemy():
    t = table(heroes=["Eleanor", "Gimli"], encounter=["Dol Guldur Orcs"], at="quest")
    t.commit("Gimli").to("staged")
    assert t["Gimli"].damage == 2


def test_eleanor_cannot_cancel_while_exhausted():
    t = table(heroes=["Eleanor"], encounter=["The Necromancer's Reach"], at="quest")
    t.commit("Eleanor").to("staged")
    assert t["Eleanor"].damage == 1


def test_eleanor_cannot_replace_a_treachery_that_is_already_cancelled():
    t = table(heroes=["Eleanor"], hand=["A Test of Will"], resources=1, encounter=["Caught in a Web"], at="quest")
    t.to("response").play("A Test of Will")
    assert (t.moment, t["Eleanor"].exhausted) == ("staged", False)


def test_dunhere_attacks_the_staging_area_alone_with_one_more_attack():
    t = table(heroes=["Dúnhere", "Legolas"], staging=["Marsh Adder"], at=PLAYER_ATTACKS)
    t.attack("Marsh Adder", using=["Dúnhere"])
    assert (t["Marsh Adder"].damage, t["Marsh Adder"].place, t["Legolas"].exhausted) == (2, "staging", False)
    assert t["Dúnhere"].attack == 2


def test_dunhere_gets_no_help_from_another_players_archer():
    t = table(seat(heroes=["Dúnhere"]), seat(heroes=["Legolas"]), staging=["Marsh Adder"], at=PLAYER_ATTACKS)
    t.attack("Marsh Adder", using=["Dúnhere"]).to("combat-over")
    assert (t["Marsh Adder"].damage, t["Legolas"].exhausted) == (2, False)


def test_dunhere_has_no_bonus_against_an_engaged_enemy():
    t = table(heroes=["Dúnhere"], engaged=["Marsh Adder"], staging=["Wargs"], at=PLAYER_ATTACKS)
    t.attack("Marsh Adder", using=["Dúnhere"])
    assert t["Marsh Adder"].damage == 1


def test_wandering_took_changes_hands_with_three_threat():
    t = table(seat(allies=["Wandering Took"], threat=20), seat(heroes=["Gimli"]), seat(heroes=["Éowyn"], threat=20))
    assert not t.can_use("Wandering Took", seat=1)
    t.use("Wandering Took", 2)
    assert (t["Wandering Took"].controller, [player.threat for player in t.players]) == (2, [17, 1, 23])


@pytest.mark.ruling("lcg-errata-07", "lcg-faq-1.51")
def test_wandering_took_wanders_once_a_round_whoever_controls_him():
    t = table(seat(allies=["Wandering Took"], threat=20), seat(heroes=["Gimli"], threat=20))
    t.use("Wandering Took")
    assert not t.can_use("Wandering Took")
    assert not t.to("refreshed").can_use("Wandering Took")
    t.to("resources-collected").use("Wandering Took", seat=1)
    assert t["Wandering Took"].controller == 0


@pytest.mark.ruling("lcg-faq-1.51")
def test_each_wandering_took_has_a_limit_of_his_own():
    t = table(seat(allies=["Wandering Took"] * 2, threat=20), seat(heroes=["Gimli"]))
    t.use("Wandering Took").use("Wandering Took", seat=0)
    assert (t.you.characters, t.you.threat) == (["Aragorn"], 14)


def test_wandering_took_travels_as_he_is_with_his_attachments():
    took = card("Wandering Took", damage=1, exhausted=True, attachments=["Self Preservation"])
    t = table(seat(allies=[took], threat=20), seat(heroes=["Gimli"]))
    t.use("Wandering Took")
    assert (t["Wandering Took"].damage, t["Wandering Took"].exhausted, t["Self Preservation"].controller) == (
        1,
        True,
        1,
    )


def test_wandering_took_needs_another_player():
    assert not table(allies=["Wandering Took"], threat=20).can_use("Wandering Took")


@pytest.mark.ruling("lcg-qa-86")
def test_wandering_took_needs_three_threat_to_give_up():
    t = table(seat(allies=["Wandering Took"], threat=2), seat(heroes=["Gimli"]))
    assert not t.can_use("Wandering Took")


def test_wandering_took_goes_to_his_owners_discard_pile_if_he_eliminates_his_host():
    t = table(seat(allies=["Wandering Took"], threat=20), seat(heroes=["Gimli"], threat=47))
    t.use("Wandering Took")
    assert (t.players[1].eliminated, t.you.discard, t.you.threat) == (True, ["Wandering Took"], 17)


@pytest.mark.ruling("lcg-qa-23")
@pytest.mark.parametrize("moment", ["defender-declared", "shadow-resolved"])
def test_wandering_took_keeps_defending_the_same_player_after_changing_hands(moment):
    t = table(
        seat(allies=["Wandering Took"], engaged=["Dol Guldur Orcs"], threat=20),
        seat(heroes=["Gimli"], threat=20),
        encounter=["Ungoliant's Spawn"],
        at="combat",
    )
    t.defend("Wandering Took").to(moment).use("Wandering Took").to("enemy-attack-resolved")
    assert (t["Wandering Took"].damage, t["Wandering Took"].controller, t["Aragorn"].damage) == (1, 1, 0)
    assert [player.threat for player in t.players] == [20 - 3 + 4, 20 + 3]


def test_lorien_guide_puts_progress_on_the_active_location():
    t = table(allies=["Lórien Guide"], active="Forest Gate", staging=["Old Forest Road"], at="quest")
    t.commit("Lórien Guide").use("Lórien Guide")
    assert (t["Forest Gate"].progress, t["Old Forest Road"].progress) == (1, 0)


def test_lorien_guide_does_nothing_without_an_active_location():
    t = table(allies=["Lórien Guide"], staging=["Old Forest Road"], at="quest")
    t.commit("Lórien Guide")
    assert not t.can_use("Lórien Guide")


def test_northern_tracker_puts_progress_on_each_staged_location():
    staging = ["Old Forest Road", "The East Bight", "The Brown Lands", "Wargs"]
    t = table(allies=["Northern Tracker"], active="Forest Gate", staging=staging, at="quest")
    t.commit("Northern Tracker").use("Northern Tracker")
    assert [t[name].progress for name in ("Old Forest Road", "The East Bight", "Forest Gate", "Wargs")] == [1, 1, 0, 0]
    assert t.encounter.discard == ["The Brown Lands"]


@pytest.mark.parametrize("scout", ["Lórien Guide", "Northern Tracker"])
def test_a_scout_who_stays_home_places_no_progress(scout):
    t = table(allies=[scout], active="Forest Gate", staging=["Old Forest Road"], at="quest")
    t.commit("Aragorn")
    assert not t.can_use(scout)


def test_the_galadhrims_greeting_lowers_one_players_threat_by_six():
    t = table(seat(heroes=["Dúnhere"], hand=[GREETING], resources=3, threat=30), seat(threat=30))
    t.play(GREETING, "One player: −6 threat", 1)
    assert ([player.threat for player in t.players], t["Dúnhere"].resources) == ([30, 24], 0)


@pytest.mark.ruling("lcg-qa-86")
def test_the_galadhrims_greeting_lowers_everyones_threat_by_two_but_not_below_zero():
    t = table(seat(heroes=["Dúnhere"], hand=[GREETING], resources=3, threat=30), seat(threat=1))
    t.play(GREETING, "Everyone: −2 threat")
    assert [player.threat for player in t.players] == [28, 0]


def test_the_galadhrims_greeting_does_not_bring_back_an_eliminated_player():
    t = table(seat(heroes=["Dúnhere"], hand=[GREETING], resources=3, threat=30), seat(threat=49), at="refresh")
    t.play(GREETING, "Everyone: −2 threat")
    assert ([player.threat for player in t.players], t.players[1].eliminated) == ([29, 50], True)


def test_strength_of_will_exhausts_your_spirit_character_for_two_progress():
    t = table(
        seat(heroes=["Éowyn"]),
        seat(heroes=["Dúnhere", "Gimli"], allies=["Lórien Guide"], hand=["Strength of Will"]),
        staging=["Banks of the Anduin"],
        at="travel",
    )
    t.travel("Banks of the Anduin").play("Strength of Will")
    assert t.offers == {"Dúnhere", "Lórien Guide"}
    t.choose("Lórien Guide")
    assert (t["Banks of the Anduin"].progress, t["Lórien Guide"].exhausted) == (2, True)


def test_strength_of_will_spills_nothing_onto_the_quest():
    t = table(
        heroes=["Dúnhere"], hand=["Strength of Will"], staging=[card("Enchanted Stream", progress=1)], at="travel"
    )
    t.travel("Enchanted Stream").play("Strength of Will")
    assert (t["Enchanted Stream"].place, t.quest.progress) == ("discard", 0)


def test_strength_of_will_needs_a_ready_spirit_character():
    heroes = [card("Dúnhere", exhausted=True), "Gimli"]
    t = table(heroes=heroes, hand=["Strength of Will"], staging=["Enchanted Stream"], at="travel")
    t.travel("Enchanted Stream")
    assert not t.can_use("Strength of Will")


def test_strength_of_will_is_not_offered_for_a_location_that_is_already_explored():
    t = table(heroes=["Dúnhere"], hand=["Strength of Will"], staging=["The Brown Lands"], at="travel")
    t.travel("The Brown Lands")
    assert not t.can_use("Strength of Will")


def test_hasty_stroke_cancels_a_shadow_effect_against_any_player():
    t = table(
        seat(engaged=["King Spider"]),
        seat(heroes=["Dúnhere"], hand=["Hasty Stroke"] * 2, resources=2),
        encounter=["Dol Guldur Orcs"],
        at="combat",
    )
    t.defend("Aragorn").proceed().play("Hasty Stroke").to("enemy-attack-resolved")
    assert (t["Aragorn"].damage, t["Dúnhere"].resources) == (1, 1)


def test_hasty_stroke_cancels_only_one_of_two_shadow_effects():
    t = table(
        heroes=["Aragorn", card("Dúnhere", resources=1)],
        hand=["Hasty Stroke"],
        engaged=["Dol Guldur Beastmaster"],
        encounter=["Ungoliant's Spawn", "Dol Guldur Orcs"],
        at="combat",
    )
    t.defend("Aragorn").proceed().play("Hasty Stroke").to("enemy-attack-resolved")
    assert (t.you.threat, t["Aragorn"].damage) == (1, 2)


def test_hasty_stroke_answers_neither_a_revealed_card_nor_a_blank_shadow():
    t = table(
        heroes=["Dúnhere"],
        hand=["Hasty Stroke"],
        resources=1,
        engaged=["Black Forest Bats"],
        encounter=["Ungoliant's Spawn", "Forest Gate"],
        at="quest",
    )
    t.defend("Dúnhere").to("combat-over")
    assert t.you.hand == ["Hasty Stroke"]


@pytest.mark.ruling("lcg-errata-08")
def test_will_of_the_west_recycles_the_chosen_discard_pile_and_leaves_the_game():
    t = table(
        seat(heroes=["Dúnhere"], hand=["Will of the West"], resources=1, discard=["Beorn"]),
        seat(discard=["Faramir", "Feint"], deck=["Gandalf"], padded=False),
    )
    t.play("Will of the West", 1)
    assert (sorted(t.players[1].deck), t.players[1].discard) == (["Faramir", "Feint", "Gandalf"], [])
    assert (t.you.discard, t["Will of the West"].place) == (["Beorn"], "removed")
    assert not t["Faramir"].is_known_to(1)


@pytest.mark.ruling("lcg-errata-08")
def test_will_of_the_west_recycles_neither_itself_nor_a_hero():
    t = table(heroes=["Dúnhere"], hand=["Will of the West"], resources=1, discard=["Gimli", "Beorn"], padded=False)
    t.play("Will of the West")
    assert (t.you.deck, t.you.discard, t["Will of the West"].place) == (["Beorn"], ["Gimli"], "removed")


@pytest.mark.parametrize(
    ("revealed", "place"), [("The Necromancer's Reach", "discard"), ("Dol Guldur Orcs", "staging")]
)
def test_a_test_of_will_cancels_the_effect_and_does_not_replace_the_card(revealed, place):
    t = table(heroes=["Dúnhere"], hand=["A Test of Will"], resources=1, encounter=[revealed, "Wargs"], at="quest")
    t.commit("Dúnhere").proceed().play("A Test of Will")
    assert (t["Dúnhere"].damage, t["Dúnhere"].resources) == (0, 0)
    assert (t[revealed].place, t["Wargs"].place) == (place, "deck")


def test_a_test_of_will_leaves_keywords_alone():
    t = table(heroes=["Dúnhere"], hand=["A Test of Will"], resources=1, encounter=[DIRE_NEWS, "Wargs"], at="quest")
    t.to("response").play("A Test of Will")
    assert (t.you.threat, t.staging) == (3, ["Wargs"])


def test_a_test_of_will_cannot_cancel_a_quest_card():
    t = table(
        heroes=["Éowyn"],
        hand=["A Test of Will"],
        resources=1,
        quest=card("Anduin Passage", progress=15),
        encounter=[CALM, CALM, "Wargs", "Hill Troll"],
        at="quest",
    )
    t.commit("Éowyn").to("quest-resolved")
    assert (t.quest.name, t.staging) == ("Ambush on the Shore", ["Wargs", "Hill Troll"])


def test_stand_and_fight_borrows_an_affordable_ally_at_its_printed_cost():
    t = table(
        seat(heroes=["Dúnhere"], hand=["Stand and Fight"], resources=5, discard=["Snowbourn Scout", "Feint", "Gimli"]),
        seat(discard=["Faramir", "Beorn"]),
    )
    t.play("Stand and Fight")
    assert t.offers == {"Snowbourn Scout", "Faramir"}
    t.choose("Faramir")
    assert (t["Faramir"].controller, t["Dúnhere"].resources) == (0, 1)


def test_stand_and_fight_is_paid_in_spirit_whatever_the_allys_sphere():
    t = table(heroes=["Dúnhere", card("Aragorn", resources=4)], hand=["Stand and Fight"], discard=["Faramir"])
    assert not t.can_use("Stand and Fight")


@pytest.mark.ruling("lcg-errata-09")
def test_stand_and_fight_cannot_bring_back_a_neutral_ally():
    t = table(heroes=["Dúnhere"], hand=["Stand and Fight"], resources=5, discard=["Gandalf"])
    assert not t.can_use("Stand and Fight")


def test_stand_and_fight_cannot_double_a_unique_ally():
    t = table(heroes=["Dúnhere"], allies=["Faramir"], hand=["Stand and Fight"], resources=4, discard=["Faramir"])
    assert not t.can_use("Stand and Fight")


def test_a_borrowed_beorn_is_shuffled_into_his_owners_deck():
    t = table(seat(heroes=["Dúnhere"], hand=["Stand and Fight"], resources=6), seat(discard=["Beorn"]), at="combat")
    t.play("Stand and Fight").use("Beorn").to("refreshed")
    assert ("Beorn" in t.players[1].deck, "Beorn" in t.you.deck) == (True, False)


@pytest.mark.ruling("lcg-faq-1.16")
def test_stand_and_fight_gets_round_the_limit_of_one_ally_played_a_round():
    t = table(
        heroes=["Dúnhere"],
        hand=["Wandering Took", "Lórien Guide", "Stand and Fight"],
        discard=["Veteran Axehand"],
        resources=9,
        quest="Through the Caverns",
    )
    t.play("Wandering Took")
    assert not t.can_use("Lórien Guide")
    t.play("Stand and Fight")
    assert t["Veteran Axehand"].place == "play"


@pytest.mark.ruling("lcg-faq-1.16")
def test_stand_and_fight_does_not_use_up_the_one_ally_played_a_round():
    t = table(
        heroes=["Dúnhere"],
        hand=["Wandering Took", "Stand and Fight"],
        discard=["Veteran Axehand"],
        resources=4,
        quest="Through the Caverns",
    )
    t.play("Stand and Fight")
    assert t.can_use("Wandering Took")


@pytest.mark.ruling("lcg-qa-29")
def test_a_light_in_the_dark_sends_back_any_players_enemy_before_it_attacks():
    t = table(
        seat(heroes=["Dúnhere"], hand=["A Light in the Dark"], resources=2),
        seat(engaged=[card("Hill Troll", damage=3)]),
        staging=["Wargs"],
        at="combat",
    )
    t.play("A Light in the Dark").to("refreshed")
    assert (t["Hill Troll"].place, t["Hill Troll"].damage, t["Hill Troll"].shadows) == ("staging", 3, [])
    assert t["Aragorn"].damage == 0


@pytest.mark.ruling("lcg-qa-29")
@pytest.mark.parametrize("moment", ["enemy-chosen", "defender-declared"])
def test_a_light_in_the_dark_does_not_end_an_attack_under_way(moment):
    t = table(
        heroes=["Dúnhere"],
        hand=["A Light in the Dark"],
        resources=2,
        engaged=["King Spider"],
        encounter=["Dol Guldur Orcs"],
        at="combat",
    )
    if moment == "enemy-chosen":
        t.to(moment).play("A Light in the Dark").defend("Dúnhere")
    else:
        t.defend("Dúnhere").play("A Light in the Dark")
    t.to("enemy-attack-resolved")
    assert (t["King Spider"].place, t["Dúnhere"].damage) == ("staging", 3 + 1 - 1)


def test_dwarven_tomb_returns_a_spirit_card_that_is_no_hero_from_your_own_discard_pile():
    t = table(
        seat(
            heroes=["Dúnhere"],
            hand=["Dwarven Tomb"],
            resources=1,
            discard=["Hasty Stroke", "Lórien Guide", "Feint", "Éowyn", "Gandalf"],
        ),
        seat(discard=["A Test of Will"]),
    )
    t.play("Dwarven Tomb")
    assert t.offers == {"Hasty Stroke", "Lórien Guide"}
    t.choose("Hasty Stroke")
    assert t.you.hand == ["Hasty Stroke"]


def test_dwarven_tomb_cannot_return_itself():
    assert not table(heroes=["Dúnhere"], hand=["Dwarven Tomb"], resources=1).can_use("Dwarven Tomb")


def test_fortune_or_fate_returns_a_fallen_hero_to_its_owner_as_new():
    gimli = card("Gimli", damage=4, resources=3, attachments=["Dwarven Axe"])
    t = table(
        seat(heroes=[gimli, "Thalin"], engaged=["King Spider"], discard=["Beorn"]),
        seat(heroes=["Dúnhere"], hand=["Fortune or Fate"], resources=5),
        at="combat",
    )
    assert not t.can_use("Fortune or Fate")
    t.defend("Gimli").to("enemy-attack-resolved").play("Fortune or Fate")
    gimli = t["Gimli"]
    assert (gimli.controller, gimli.damage, gimli.resources, gimli.exhausted, gimli.attachments) == (0, 0, 0, False, [])
    assert (t.you.threat, t["Dúnhere"].resources) == (1, 0)


def test_fortune_or_fate_cannot_save_an_eliminated_player():
    t = table(seat(heroes=["Dúnhere"], hand=["Fortune or Fate"], resources=5), seat(threat=49), at="refresh")
    assert t.players[1].eliminated
    assert not t.can_use("Fortune or Fate")


def test_the_favor_of_the_lady_gives_a_hero_one_willpower():
    t = table(heroes=[card("Dúnhere", resources=2), "Gimli"], allies=["Beorn"], hand=["The Favor of the Lady"])
    t.play("The Favor of the Lady")
    assert t.offers == {"Dúnhere", "Gimli"}
    t.choose("Gimli")
    assert (t["Gimli"].willpower, t["Dúnhere"].willpower) == (3, 1)


def test_power_in_the_earth_lowers_the_threat_of_one_location():
    t = table(
        heroes=["Dúnhere"],
        hand=["Power in the Earth"],
        resources=1,
        active="Forest Gate",
        staging=["The Brown Lands", "Wargs"],
    )
    t.play("Power in the Earth")
    assert t.offers == {"Forest Gate", "The Brown Lands"}
    t.choose("The Brown Lands")
    assert t.staging_threat == 4 + 2


def test_power_in_the_earth_goes_to_its_owners_discard_pile_with_the_location():
    t = table(staging=[card("The Brown Lands", attachments=["Power in the Earth"])], at="travel")
    t.travel("The Brown Lands")
    assert (t.you.discard, t.encounter.discard) == (["Power in the Earth"], ["The Brown Lands"])


def test_unexpected_courage_exhausts_to_ready_its_hero_who_stays_on_the_quest():
    t = table(heroes=[card("Dúnhere", resources=2), "Gimli"], allies=["Beorn"], hand=["Unexpected Courage"])
    t.play("Unexpected Courage")
    assert t.offers == {"Dúnhere", "Gimli"}
    t.choose("Gimli").commit("Gimli", "Dúnhere").use("Unexpected Courage")
    assert (t["Gimli"].exhausted, t["Dúnhere"].exhausted, t.willpower) == (False, True, 3)
    assert t["Unexpected Courage"].exhausted


def test_unexpected_courage_does_nothing_while_it_is_exhausted():
    t = table(heroes=[card("Gimli", exhausted=True, attachments=[card("Unexpected Courage", exhausted=True)])])
    assert not t.can_use("Unexpected Courage")
