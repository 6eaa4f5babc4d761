"""Positions in which the right choice is plain."""

from tests.kit.lcg import PLAYER_ATTACKS, card, seat, table
from westmarch.games.lcg import bot


def play(t, until):
    """The bot takes every seat until that phase begins, or the game ends."""
    game = t.game
    while game.decision is not None and t.state.phase != until:
        game.choose(bot.choose(game.table(game.decision.seat), game.decision))
    return t


def test_it_plays_its_income_first_and_spends_that_too():
    t = play(table(heroes=["Aragorn"], resources=2, hand=["Guard of the Citadel", "Steward of Gondor"]), "quest")
    assert {"Guard of the Citadel"} <= set(t.zone("play"))
    assert t.zone("attached") == ["Steward of Gondor"]


def test_it_quests_with_the_quester_and_keeps_the_defender_back():
    t = table(heroes=["Éowyn", "Denethor"], engaged=["King Spider"], staging=["Forest Gate"], at="quest")
    play(t, "travel")
    assert t["Éowyn"].exhausted
    assert not t["Denethor"].exhausted


def test_it_discards_a_card_for_the_last_point_of_progress():
    t = table(heroes=["Éowyn"], hand=["Faramir"], quest=card("Beorn's Path", progress=5), at="quest")
    assert play(t, "travel").result.winners == (0,)


def test_it_cancels_a_treachery_that_would_kill_a_hero():
    t = table(
        heroes=[card("Éowyn", damage=2, exhausted=True)],
        resources=1,
        hand=["A Test of Will"],
        encounter=["The Necromancer's Reach"],
        at="quest",
    )
    assert play(t, "travel")["Éowyn"].damage == 2


def test_it_travels_to_the_location_with_the_most_threat():
    t = table(staging=["Old Forest Road", "Gladden Fields"], at="travel")
    assert play(t, "encounter").zone("active") == ["Gladden Fields"]


def test_it_engages_what_it_can_kill_and_leaves_the_troll():
    t = table(heroes=["Denethor", "Legolas"], staging=["Hill Troll", "Dol Guldur Orcs"], at="encounter")
    assert play(t, "combat").zone("engaged") == ["Dol Guldur Orcs"]


def test_a_cheap_ally_takes_a_blow_that_would_kill_a_hero():
    t = table(heroes=["Théodred"], allies=["Faramir", "Snowbourn Scout"], engaged=["Ungoliant's Spawn"], at="combat")
    assert play(t, "refresh").zone("play") == ["Théodred", "Faramir"]


def test_it_shares_its_attackers_so_as_to_kill_two_enemies():
    t = table(heroes=["Legolas", "Gimli", "Thalin"], engaged=["Dol Guldur Orcs", "King Spider"], at=PLAYER_ATTACKS)
    assert play(t, "refresh").zone("engaged") == []


def test_a_sentinel_saves_another_players_hero():
    t = table(seat(heroes=[card("Éowyn", exhausted=True)], engaged=["King Spider"]), seat(["Aragorn"]), at="combat")
    play(t, "refresh")
    assert (t["Éowyn"].damage, t["Aragorn"].damage) == (0, 1)


def test_it_claims_the_objective_that_the_stage_needs_for_a_hero_who_does_not_fight():
    t = table(heroes=["Gimli", "Éowyn"], quest="The Necromancer's Tower", staging=["Gandalf's Map"])
    heroes = play(t, "quest").game.table(0).players[0].heroes
    assert [len(hero.attachments) for hero in heroes] == [0, 1]


def test_a_miner_leaves_the_players_own_condition_alone():
    t = table(heroes=["Éowyn", "Beravor"], resources=2, hand=["Unexpected Courage", "Miner of the Iron Hills"])
    play(t, "quest")
    assert "Miner of the Iron Hills" in t.zone("play")
    assert t.zone("attached") == ["Unexpected Courage"]


def test_it_discards_the_second_copy_of_a_unique_card_first():
    hand = ["Faramir", "Guard of the Citadel", "Faramir"]
    t = table(heroes=["Éowyn", card("Théodred", exhausted=True)], hand=hand, staging=["The Brown Lands"], at="quest")
    held = play(t, "travel").game.table(0).players[0].hand
    assert len({view.code for view in held}) == 2


def test_it_keeps_a_resource_to_sneak_gandalf_in():
    t = table(heroes=["Aragorn"], resources=1, hand=["Snowbourn Scout", "Sneak Attack", "Gandalf"])
    assert "Snowbourn Scout" not in play(t, "quest").zone("play")


def test_a_hero_on_her_last_hit_point_stays_home_from_an_easy_quest():
    t = table(heroes=[card("Éowyn", damage=2), "Glorfindel"], at="quest")
    assert not play(t, "travel")["Éowyn"].exhausted


def test_theodred_keeps_his_resource_for_the_ally_that_it_buys_next_round():
    t = table(heroes=["Théodred", "Éowyn"], hand=["Guard of the Citadel", "Northern Tracker"], at="quest")
    t["Éowyn"].resources = 1
    assert play(t, "travel")["Théodred"].resources == 1


def test_beravor_quests_when_she_could_not_draw():
    t = table(heroes=["Beravor"], active="Enchanted Stream", deck=["Faramir"] * 3, at="quest")
    assert play(t, "travel")["Beravor"].exhausted


def test_a_defender_with_unexpected_courage_meets_two_attacks_while_the_quester_quests():
    beravor = card("Beravor", attachments=["Unexpected Courage"])
    t = table(heroes=["Éowyn", beravor], engaged=["Forest Spider", "Forest Spider"], at="quest")
    play(t, "travel")
    assert t["Éowyn"].exhausted
    assert not t["Unexpected Courage"].exhausted


def test_a_defender_counts_on_the_cards_that_she_can_discard_for_defence():
    beravor = card("Beravor", damage=3, attachments=["Protector of Lórien"])
    t = table(heroes=[beravor], allies=["Gléowine"], hand=["Beorn"] * 3, engaged=["King Spider"], at="combat")
    assert play(t, "refresh").zone("play") == ["Beravor", "Gléowine"]


def test_one_protector_of_lorien_is_enough_for_one_hand():
    beravor = card("Beravor", attachments=["Protector of Lórien"])
    t = table(heroes=[beravor, "Éowyn"], resources=1, hand=["Protector of Lórien"])
    assert play(t, "quest").zone("attached") == ["Protector of Lórien"]


def test_it_saves_for_an_ally_rather_than_lower_a_low_threat():
    hand = ["The Galadhrim's Greeting", "Northern Tracker"]
    t = table(heroes=["Éowyn"], resources=3, threat=28, hand=hand, engaged=["Forest Spider"])
    assert play(t, "quest")["Éowyn"].resources == 3


def test_it_saves_for_a_first_ally_rather_than_buy_a_trinket():
    hand = ["Protector of Lórien", "Erebor Hammersmith"]
    t = table(heroes=["Beravor"], resources=1, hand=hand, engaged=["Forest Spider", "King Spider"])
    assert play(t, "quest").zone("attached") == []


def test_gandalf_kills_an_engaged_enemy_rather_than_lower_a_low_threat():
    hand = ["Gandalf", "Beorn", "Grim Resolve", "Grim Resolve"]
    t = table(heroes=["Théodred", "Éowyn", "Beravor"], resources=3, threat=28, hand=hand, engaged=["King Spider"])
    assert play(t, "quest").zone("engaged") == []
