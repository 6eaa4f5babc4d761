import pytest

from tests.kit.lcg import FILLER, card, invent, seat, table
from westmarch.games.lcg.vocabulary import Limit, action, draw

DAUGHTER = "Daughter of the Nimrodel"
MINER = "Miner of the Iron Hills"
PROTECTOR = "Protector of Lórien"
LOREMASTER = invent(
    "Loremaster of One Tale",
    "Ally",
    action(do=draw(1), limit=Limit(1, "game"), en="Once a game: draw a card.", fr="Une fois par partie : piochez."),
    hit_points=1,
)


def test_denethor_alone_sees_the_next_encounter_card_and_may_leave_it():
    t = table(seat(heroes=["Denethor"]), seat(), encounter=["Hill Troll", "Wargs"])
    t.use("Denethor").decline()
    assert (t.encounter.deck[0], t["Denethor"].exhausted) == ("Hill Troll", True)
    assert (t["Hill Troll"].is_known_to(0), t["Hill Troll"].is_known_to(1)) == (True, False)
    assert not t.can_use("Denethor")


def test_denethor_may_bury_the_card_without_seeing_the_next():
    t = table(seat(heroes=["Denethor"]), seat(), encounter=["Hill Troll", "Wargs"])
    t.use("Denethor", "Hill Troll")
    assert (t.encounter.deck[0], t.encounter.deck[-1]) == ("Wargs", "Hill Troll")
    assert (t["Wargs"].is_known_to(0), t["Hill Troll"].is_known_to(1)) == (False, False)


@pytest.mark.parametrize("seer", ["Denethor", "Henamarth Riversong"])
def test_there_is_nothing_to_see_in_an_empty_encounter_deck(seer):
    assert not table(heroes=["Denethor"], allies=["Henamarth Riversong"], pad_encounter=False).can_use(seer)


def test_glorfindel_pays_to_heal_one_damage_on_any_character_once_a_round():
    t = table(
        seat(heroes=[card("Glorfindel", damage=1, exhausted=True)], resources=2),
        seat(allies=[card("Beorn", damage=3)], engaged=[card("Wargs", damage=1, attachments=["Forest Snare"])]),
    )
    t.use("Glorfindel")
    assert t.offers == {"Glorfindel", "Beorn"}
    t.choose("Beorn")
    assert (t["Beorn"].damage, t["Glorfindel"].resources) == (2, 1)
    assert not t.to("refreshed").can_use("Glorfindel")
    assert t.to("resources-collected").can_use("Glorfindel")


def test_glorfindel_cannot_pay_from_another_pool():
    assert not table(heroes=["Glorfindel", card("Beravor", damage=1, resources=3)]).can_use("Glorfindel")


def test_beravor_exhausts_for_any_player_to_draw_two_cards():
    t = table(seat(heroes=["Beravor"]), seat())
    t.use("Beravor", 1)
    assert (t.you.hand, t.players[1].hand, t["Beravor"].exhausted) == ([], [FILLER] * 2, True)


@pytest.mark.ruling("lcg-errata-03")
def test_beravor_draws_once_a_round_even_if_she_is_readied():
    t = table(heroes=[card("Beravor", attachments=["Unexpected Courage"])])
    t.use("Beravor").use("Unexpected Courage")
    assert not t.can_use("Beravor")
    assert not t.to("refreshed").can_use("Beravor")
    assert t.to("resources-collected").can_use("Beravor")


@pytest.mark.parametrize(("words", "left"), [("Heal 2 damage", 1), ("Heal 1 damage", 2)])
def test_daughter_of_the_nimrodel_heals_any_hero_of_as_much_as_you_like_up_to_two(words, left):
    t = table(
        seat(heroes=[card("Aragorn", damage=1)], allies=[DAUGHTER, card("Beorn", damage=2)]),
        seat(heroes=[card("Gimli", damage=3), "Thalin"]),
    )
    t.use(DAUGHTER)
    assert t.offers == {"Aragorn", "Gimli"}
    t.choose("Gimli", words)
    assert (t["Gimli"].damage, t["Aragorn"].damage, t[DAUGHTER].exhausted) == (left, 1, True)
    assert not t.can_use(DAUGHTER)


def test_daughter_of_the_nimrodel_heals_a_single_damage_without_asking():
    t = table(heroes=[card("Aragorn", damage=1)], allies=[DAUGHTER])
    t.use(DAUGHTER)
    assert (t["Aragorn"].damage, t.prompt) == (0, "plan")


def test_erebor_hammersmith_returns_the_topmost_attachment_of_any_discard_pile_to_its_owner():
    t = table(
        seat(heroes=["Beravor"], hand=["Erebor Hammersmith"], resources=2, discard=["Forest Snare"]),
        seat(discard=["Citadel Plate", "Dwarven Axe", "Feint"]),
    )
    t.play("Erebor Hammersmith").use("Erebor Hammersmith", 1)
    assert (t.you.hand, t.players[1].hand) == ([], ["Dwarven Axe"])
    assert t.players[1].discard == ["Citadel Plate", "Feint"]


@pytest.mark.ruling("lcg-faq-1.16")
def test_erebor_hammersmith_does_nothing_when_he_is_only_put_into_play():
    t = table(hand=["Sneak Attack", "Erebor Hammersmith"], resources=1, discard=["Dwarven Axe"])
    t.play("Sneak Attack")
    assert (t["Erebor Hammersmith"].place, t.prompt, t.you.hand) == ("play", "plan", [])


def test_henamarth_riversong_exhausts_to_see_the_next_encounter_card():
    t = table(seat(allies=["Henamarth Riversong"]), seat(heroes=["Gimli"]), encounter=["Hill Troll", "Wargs"])
    t.use("Henamarth Riversong")
    assert (t["Hill Troll"].is_known_to(0), t["Hill Troll"].is_known_to(1)) == (True, False)
    assert (t.encounter.deck[0], t["Wargs"].is_known_to(0), t.prompt) == ("Hill Troll", False, "plan")
    assert not t.can_use("Henamarth Riversong")


def test_miner_of_the_iron_hills_discards_any_condition_attachment():
    t = table(
        seat(heroes=["Beravor"], hand=[MINER], resources=2),
        seat(heroes=[card("Gimli", attachments=["Caught in a Web", "Unexpected Courage", "Dwarven Axe"])]),
        staging=[card("Forest Gate", attachments=["Power in the Earth"])],
    )
    t.play(MINER).use(MINER)
    assert t.offers == {"Caught in a Web", "Unexpected Courage", "Power in the Earth"}
    t.choose("Caught in a Web")
    assert (t.encounter.discard, t["Gimli"].attachments) == (["Caught in a Web"], ["Unexpected Courage", "Dwarven Axe"])


def test_miner_of_the_iron_hills_breaks_iron_shackles_even_when_put_into_play():
    t = table(hand=["Sneak Attack", MINER], resources=1, encounter=["Iron Shackles"], at="quest")
    t.to("staged").play("Sneak Attack").use(MINER)
    assert t.encounter.discard == ["Iron Shackles"]


def test_gleowine_exhausts_for_any_player_to_draw_a_card():
    t = table(seat(allies=["Gléowine"]), seat(heroes=["Gimli"]))
    t.use("Gléowine", 1)
    assert (t.you.hand, t.players[1].hand) == ([], [FILLER])
    assert not t.can_use("Gléowine")


@pytest.mark.ruling("lcg-faq-1.10")
def test_gleowine_has_no_limit_but_his_cost():
    t = table(allies=["Gléowine"], hand=["Ever Vigilant"], resources=1)
    t.use("Gléowine").play("Ever Vigilant").use("Gléowine")
    assert t.you.hand == [FILLER] * 2


@pytest.mark.ruling("lcg-faq-1.51")
def test_a_limit_of_once_a_game_binds_the_player_and_not_the_card():
    t = table(seat(allies=[LOREMASTER] * 2), seat(heroes=["Gimli"], allies=[LOREMASTER]))
    t.use(LOREMASTER, seat=0)
    assert not t.can_use(LOREMASTER, seat=0)
    t.to("resources-collected")
    assert not t.can_use(LOREMASTER, seat=0)
    assert t.can_use(LOREMASTER, seat=1)


def test_lore_of_imladris_heals_one_character_fully():
    t = table(
        seat(heroes=[card("Beravor", damage=1)], hand=["Lore of Imladris"], resources=2),
        seat(allies=[card("Beorn", damage=5)]),
    )
    t.play("Lore of Imladris", "Beorn")
    assert (t["Beorn"].damage, t["Beravor"].damage, t["Beravor"].resources) == (0, 1, 0)


def test_loriens_wealth_lets_any_player_draw_three_cards():
    t = table(seat(heroes=["Beravor"], hand=["Lórien's Wealth"], resources=3), seat())
    t.play("Lórien's Wealth", 1)
    assert (t.you.hand, t.players[1].hand, t["Beravor"].resources) == ([], [FILLER] * 3, 0)


def test_loriens_wealth_draws_what_is_left_of_a_short_deck():
    t = table(heroes=["Beravor"], hand=["Lórien's Wealth"], resources=3, deck=["Beorn"], padded=False)
    t.play("Lórien's Wealth")
    assert t.you.hand == ["Beorn"]


@pytest.mark.parametrize(
    ("event", "targets", "ignored"),
    [
        ("Radagast's Cunning", {"Marsh Adder", "Wargs"}, "Marsh Adder"),
        ("Secret Paths", {"Gladden Fields", "Enchanted Stream"}, "Gladden Fields"),
    ],
)
def test_cunning_and_secret_paths_ignore_the_threat_of_one_staged_card_in_the_quest_phase(event, targets, ignored):
    t = table(
        heroes=["Beravor"],
        hand=[event] * 2,
        resources=2,
        engaged=["Hill Troll"],
        active="Forest Gate",
        staging=["Marsh Adder", "Wargs", "Gladden Fields", "Enchanted Stream"],
    )
    assert not t.can_use(event)
    t.to("staged").play(event)
    assert t.offers == targets
    t.choose(ignored).to("travelled")
    assert (t.you.threat, t.staging_threat) == (1 + 7, 10)
    assert not t.can_use(event)


def test_secret_paths_ignores_added_threat_too():
    t = table(
        heroes=["Beravor"],
        hand=["Secret Paths"],
        resources=1,
        staging=["Forest Gate"],
        encounter=["Treacherous Fog"],
        at="quest",
    )
    t.play("Secret Paths").to("staged")
    assert t.staging_threat == 0


def test_gandalfs_search_takes_one_of_x_cards_and_orders_the_rest():
    t = table(heroes=["Beravor"], hand=["Gandalf's Search"], resources=4, deck=["Beorn", "Feint", "Faramir", "Gandalf"])
    t.play("Gandalf's Search", 3)
    assert t.offers == {"Beorn", "Feint", "Faramir"}
    t.choose("Feint", "Faramir")
    assert (t.you.hand, t.you.deck[:3], t["Beravor"].resources) == (["Feint"], ["Faramir", "Beorn", "Gandalf"], 1)
    assert (t["Beorn"].is_known_to(0), t["Gandalf"].is_known_to(0)) == (True, False)


def test_gandalfs_search_of_another_deck_fills_its_owners_hand():
    t = table(seat(heroes=["Beravor"], hand=["Gandalf's Search"], resources=2), seat(deck=["Beorn", "Feint"]))
    t.play("Gandalf's Search", 1, 2)
    assert t.seat == 0
    t.choose("Feint")
    assert (t.you.hand, t.players[1].hand, t.players[1].deck[0]) == ([], ["Feint"], "Beorn")
    assert (t["Feint"].is_known_to(1), t["Beorn"].is_known_to(1)) == (True, False)


def test_gandalfs_search_is_not_drawing():
    t = table(heroes=["Beravor"], hand=["Gandalf's Search"], resources=1, deck=["Beorn"], active="Enchanted Stream")
    assert not t.can_use("Beravor")
    t.play("Gandalf's Search")
    assert t.you.hand == ["Beorn"]


def test_gandalfs_search_needs_a_resource():
    assert not table(heroes=["Beravor"], hand=["Gandalf's Search"]).can_use("Gandalf's Search")


def test_beorns_hospitality_heals_all_of_one_players_heroes_and_no_ally():
    t = table(
        seat(heroes=[card("Beravor", damage=1)], hand=["Beorn's Hospitality"], resources=5),
        seat(heroes=[card("Gimli", damage=4), card("Thalin", damage=3)], allies=[card("Beorn", damage=2)]),
    )
    t.play("Beorn's Hospitality", 1)
    assert [t[name].damage for name in ("Gimli", "Thalin", "Beorn", "Beravor")] == [0, 0, 2, 1]


def test_forest_snare_goes_on_an_engaged_enemy_that_allows_attachments():
    t = table(
        seat(heroes=["Beravor"], hand=["Forest Snare"], resources=3, engaged=["Wargs", "Nazgûl of Dol Guldur"]),
        seat(engaged=["Hill Troll"]),
        staging=["King Spider"],
    )
    t.play("Forest Snare")
    assert t.offers == {"Wargs", "Hill Troll"}


def test_forest_snare_keeps_an_enemy_from_attacking_round_after_round():
    t = table(heroes=["Beravor"], hand=["Forest Snare"], resources=3, engaged=["Hill Troll"])
    t.play("Forest Snare").to("refreshed").to("combat-over")
    assert (t["Beravor"].damage, t["Hill Troll"].engaged_with) == (0, 0)


def test_forest_snare_stays_on_an_enemy_that_returns_to_the_staging_area():
    troll = card("Hill Troll", attachments=["Forest Snare"])
    t = table(heroes=["Dúnhere"], hand=["A Light in the Dark"], resources=2, engaged=[troll])
    t.play("A Light in the Dark").engage("Hill Troll").to("combat-over")
    assert (t["Hill Troll"].attachments, t["Dúnhere"].damage) == (["Forest Snare"], 0)


@pytest.mark.ruling("lcg-errata-10")
@pytest.mark.parametrize(("boon", "stats"), [("+1 willpower", (3, 2)), ("+1 defense", (2, 3))])
def test_protector_of_lorien_turns_a_card_into_willpower_or_defense_for_the_phase(boon, stats):
    t = table(heroes=["Beravor"], hand=[PROTECTOR, FILLER], resources=1)
    t.play(PROTECTOR).use(PROTECTOR, boon)
    assert ((t["Beravor"].willpower, t["Beravor"].defense), t.you.discard) == (stats, [FILLER])
    t.to("before-committing")
    assert (t["Beravor"].willpower, t["Beravor"].defense) == (2, 2)


@pytest.mark.ruling("lcg-errata-10", "lcg-faq-1.10")
def test_protector_of_lorien_serves_three_times_a_phase_while_cards_last():
    t = table(heroes=[card("Beravor", attachments=[PROTECTOR])], hand=[FILLER] * 4)
    t.use(PROTECTOR, "+1 willpower").use(PROTECTOR, "+1 defense").use(PROTECTOR, "+1 willpower")
    assert not t.can_use(PROTECTOR)
    t.to("before-committing").use(PROTECTOR, "+1 willpower")
    assert not t.can_use(PROTECTOR)


@pytest.mark.ruling("lcg-errata-10", "lcg-faq-1.51")
def test_two_protectors_of_lorien_give_up_to_six():
    t = table(heroes=[card("Beravor", attachments=[PROTECTOR] * 2)], hand=[FILLER] * 7)
    for _ in range(6):
        t.use(PROTECTOR, "+1 willpower")
    assert t["Beravor"].willpower == 2 + 6
    assert not t.can_use(PROTECTOR)


def test_dark_knowledge_costs_its_hero_one_willpower_down_to_zero():
    t = table(
        heroes=[card("Denethor", attachments=["Dark Knowledge"] * 2), card("Gimli", attachments=["Dark Knowledge"])]
    )
    assert (t["Denethor"].willpower, t["Gimli"].willpower) == (0, 1)


def test_dark_knowledge_exhausts_to_show_you_one_shadow_card_of_your_choice():
    t = table(
        seat(heroes=[card("Beravor", attachments=["Dark Knowledge"])], engaged=["Hill Troll", "Dol Guldur Orcs"]),
        seat(),
        encounter=["Wargs", "Despair"],
        at="combat",
    )
    t.decline().use("Dark Knowledge")
    assert (t["Despair"].is_known_to(0), t["Despair"].is_known_to(1), t["Wargs"].is_known_to(0)) == (True, False, False)
    assert (t["Dark Knowledge"].exhausted, t["Beravor"].exhausted) == (True, False)


def test_dark_knowledge_does_not_see_another_players_shadow_cards():
    t = table(seat(heroes=[card("Beravor", attachments=["Dark Knowledge"])]), seat(engaged=["Wargs"]), at="combat")
    assert t.moment == "shadows-dealt"
    assert not t.can_use("Dark Knowledge")


def test_dark_knowledge_can_wait_for_a_shadow_card_dealt_during_an_attack():
    t = table(
        heroes=[card("Beravor", attachments=["Dark Knowledge"])],
        engaged=["Dol Guldur Beastmaster"],
        encounter=["Wargs", "Despair"],
        at="combat",
    )
    t.decline().proceed().use("Dark Knowledge")
    assert (t["Despair"].is_known_to(0), t["Wargs"].is_known_to(0)) == (True, False)


@pytest.mark.parametrize("name", [PROTECTOR, "Dark Knowledge"])
def test_protector_and_dark_knowledge_go_only_on_heroes(name):
    t = table(heroes=[card("Beravor", resources=1), "Gimli"], allies=["Beorn"], hand=[name])
    t.play(name)
    assert t.offers == {"Beravor", "Gimli"}


def test_self_preservation_exhausts_to_heal_its_character_of_two_damage():
    t = table(
        heroes=[card("Beravor", damage=1)], allies=[card("Beorn", damage=3)], hand=["Self Preservation"], resources=3
    )
    t.play("Self Preservation")
    assert t.offers == {"Beravor", "Beorn"}
    t.choose("Beorn").use("Self Preservation")
    assert (t["Beorn"].damage, t["Beorn"].exhausted, t["Beravor"].damage) == (1, False, 1)
    assert not t.can_use("Self Preservation")
