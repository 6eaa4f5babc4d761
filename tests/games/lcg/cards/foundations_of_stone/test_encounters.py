import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.correcting import correct
from tests.kit.lcg import CALM, FILLER, PLAYER_ATTACKS, card, seat, table

EDGE, DEPTHS = "The Water's Edge", "Out of the Depths"
THING, ELDER, BATS, SWALLOWED = "Nameless Thing", "Elder Nameless Thing", "Moria Bats", "Swallowed card"
AXE, HELM, TREASURY, LODE = "Durin's Axe", "Durin's Helm", "Drowned Treasury", "Mithril Lode"
ALONE, DARK, GUARD = "Lost and Alone", "Deep Deep Dark", "Guard of the Citadel"


def test_the_waters_edge_costs_2_cards_to_each_player_who_commits():
    t = staging([], seat(allies=[GUARD]), seat(["Gimli"]), questing=["Aragorn", GUARD], quest=EDGE)
    assert [len(player.discard) for player in t.players] == [2, 0]


def test_washed_away_sweeps_the_table_and_makes_a_new_deck():
    gear = ["Steward of Gondor", "Cave Torch", "Caught in a Web"]
    t = table(
        heroes=[card("Aragorn", attachments=gear), card("Gimli", attachments=["Citadel Plate", "Dwarven Axe"])],
        allies=[GUARD],
        engaged=["Forest Spider"],
        staging=["Goblin Tunnels"],
        active="Old Forest Road",
        aside=[LODE, *[CALM] * 30],
        encounter=["Hill Troll"],
        encounter_discard=["Wargs", "Forest Gate"],
        victory=["Hummerhorns"],
        quest=card(EDGE, progress=11),
        at="travel",
    )
    correct(t, "progress", card=t.quest.id, amount=1)
    assert (t["Aragorn"].attachments, t[GUARD].place) == (["Steward of Gondor"], "play")
    assert {"Citadel Plate", "Dwarven Axe"} <= set(t.you.discard)
    gone = ("Cave Torch", "Goblin Tunnels", "Old Forest Road", "Forest Gate", "Hill Troll")
    assert {t[name].place for name in gone} == {"removed"}
    kept = ("Forest Spider", "Wargs", "Caught in a Web", LODE)
    assert not {t[name].place for name in kept} & {"removed", "aside", "engaged"}
    assert (t["Hummerhorns"].place, len(t.state.quest_deck)) == ("victory", 1)


@pytest.mark.parametrize(
    ("stage", "revealed", "hand", "resources"),
    [
        ("Sheltered Rocks", 2, 2, 3),
        ("The Endless Caves", 0, 2, 1),
        ("The Shivering Bank", 2, 1, 3),
        ("Old One Lair", 4, 2, 3),
    ],
)
def test_each_way_below_the_mines_has_its_price(stage, revealed, hand, resources):
    """The first round's card and resource are in the figures."""
    t = table(quest=stage, at="setup", hand=[FILLER], resources=2, encounter=[BRUTE] * 5)
    assert (len(t.staging), len(t.you.hand), t["Aragorn"].resources) == (revealed, hand, resources)


@pytest.mark.parametrize(
    ("stage", "needed"),
    [("Sheltered Rocks", 11), ("The Endless Caves", 17), ("The Shivering Bank", 7), ("Old One Lair", 5)],
)
def test_a_lone_player_leaves_a_full_stage_as_travel_begins(stage, needed):
    assert table(quest=card(stage, progress=needed - 1), at="travel").quest.name == stage
    t = table(quest=card(stage, progress=needed), at="quest", encounter=[CALM, BRUTE])
    assert t.to("quest-resolved").quest.name == stage
    assert (t.close_window().quest.name, t.staging) == (DEPTHS, [BRUTE])


def test_out_of_the_depths_allows_each_player_an_ally_for_each_hero():
    t = table(seat(["Gimli"]), seat(["Éowyn", "Legolas"], allies=[GUARD, "Beorn"]), quest=DEPTHS, at="quest")
    assert t.commit("Gimli").offers == {"Éowyn", "Legolas"}
    assert t.choose("Éowyn").offers == {"Legolas", GUARD, "Beorn"}
    assert t.choose(GUARD).offers == {"Legolas"}
    assert t.choose("Legolas").offers == {"Beorn"}


@pytest.mark.parametrize(
    ("relic", "hero", "stats"),
    [
        (AXE, "Gimli", (3, 5, 2, 5)),
        (AXE, "Aragorn", (2, 6, 2, 5)),
        (HELM, "Gimli", (2, 2, 3, 7)),
        (HELM, "Aragorn", (2, 3, 3, 5)),
    ],
)
def test_a_hero_exhausts_to_claim_a_relic_which_favours_dwarves(relic, hero, stats):
    t = staging([relic], seat([hero, card("Éowyn", exhausted=True)], allies=[GUARD]))
    bearer = t.use(relic)[hero]
    assert (bearer.willpower, bearer.attack, bearer.defense, bearer.hit_points) == stats
    assert (bearer.exhausted, len(t.logged("surge")), t.can_use(relic)) == (True, 1, False)


def test_the_treasury_drowns_a_character_of_each_player_only_while_active():
    t = table(seat(allies=[GUARD]), seat(["Gimli"], allies=["Beorn"]), active=TREASURY, at="quest")
    t.to("quest-resolved").close_window().choose(GUARD, "Beorn")
    assert [player.discard for player in t.players] == [[GUARD], ["Beorn"]]
    assert table(staging=[TREASURY], at="quest").to("travel").you.discard == []


def test_the_explored_treasury_gives_each_player_cards_or_an_objective_or_nothing():
    t = staging([], seat(["Éowyn"]), seat(["Gimli"]), seat(), questing=["Éowyn"], active=TREASURY, staging=[AXE])
    t.close_window().choose("Take a share", "Draw 2 cards", "Take a share", "Claim an objective").decline()
    assert [len(player.hand) for player in t.players] == [2, 0, 0]
    assert (t[AXE].host, t["Gimli"].exhausted) == ("Gimli", False)


@pytest.mark.ruling("lcg-faq-1.27")
def test_the_lode_turns_willpower_into_progress_once_a_refresh():
    t = table(heroes=["Éowyn", "Gimli"], active=LODE, at="combat")
    assert not t.can_use(LODE)
    t.to("refreshed").use(LODE, "Éowyn")
    assert (t.quest.progress, t[LODE].progress, t["Éowyn"].exhausted, t.can_use(LODE)) == (4, 0, True, False)
    assert not table(staging=[LODE], at="refresh").can_use(LODE)


def test_deep_deep_dark_feeds_each_nameless_enemy_from_the_first_players_deck():
    other = seat(["Gimli"], engaged=[ELDER])
    t = staging([DARK], seat(deck=[GUARD, "Beorn"]), other, staging=[THING, BRUTE])
    assert sorted([t[THING].attack, t[ELDER].attack]) == [2, 6]
    assert (t[BRUTE].attachments, t.you.threat, len(t.logged("surge"))) == ([], 2, 1)


@pytest.mark.parametrize("name", [DARK, ALONE])
@pytest.mark.parametrize(("enemy", "left"), [(THING, 0), (BRUTE, 2)])
def test_a_shadow_takes_your_hand_against_the_nameless_only(name, enemy, left):
    assert len(shadowed([name], defender="Aragorn", by=enemy, hand=[FILLER] * 2).you.hand) == left


def test_each_player_loses_a_hero_of_their_choice():
    t = staging([ALONE], seat(["Aragorn", "Éowyn"], allies=[GUARD]), seat(["Gimli", "Legolas"]))
    assert (t.seat, t.offers) == (0, {"Aragorn", "Éowyn"})
    assert (t.choose("Éowyn").seat, t.choose("Gimli")["Gimli"].place, t["Éowyn"].place) == (1, "deck", "deck")


@pytest.mark.ruling("lcg-qa-36")
def test_a_lost_last_hero_is_not_dead_and_returns_when_drawn():
    t = staging([ALONE], heroes=[card("Aragorn", damage=2, attachments=["Steward of Gondor"])], padded=False)
    assert (t.result, t.you.deck, t.you.discard) == (None, ["Aragorn"], ["Steward of Gondor"])
    t.to("resources-collected")
    assert (t.you.characters, t.you.hand, t["Aragorn"].damage) == (["Aragorn"], [], 0)


@pytest.mark.ruling("lcg-qa-36")
def test_a_lost_hero_returns_when_a_card_draws_it():
    t = staging([ALONE], allies=["Gléowine"], padded=False).use("Gléowine")
    assert (t["Aragorn"].place, t.state.phase) == ("play", "quest")


@pytest.mark.ruling("lcg-qa-36")
def test_a_swallowed_hero_has_no_cost_and_dies_only_in_the_discard_pile():
    t = staging([ALONE], allies=["Beorn", "Gandalf"], deck=[GUARD], padded=False, staging=[THING])
    t.engage(THING)
    assert (t[THING].attachments, t[THING].attack, t.result) == ([SWALLOWED] * 2, 2, None)
    t.defend(None).attack(THING, using=["Beorn", "Gandalf"])
    assert (t["Aragorn"].place, t.result.winners) == ("discard", ())


@pytest.mark.parametrize(("name", "fasting", "fed"), [(THING, 3, 8), (ELDER, 4, 13)])
def test_a_nameless_thing_is_worth_what_it_swallows(name, fasting, fed):
    t = table(seat(), seat(["Gimli"], deck=[GUARD, "Beorn", "Gandalf", "Faramir"]), staging=[name], at="encounter")
    assert (t[name].attack, t[name].hit_points) == (fasting, fasting)
    t.engage(name, seat=1)
    assert (t[name].attack, t[name].hit_points, len(t.you.deck)) == (fed, fed, 12)


def test_a_thing_that_swallows_nothing_of_worth_dies():
    assert table(staging=[THING], at="encounter").engage(THING)[THING].place == "victory"


@pytest.mark.ruling("lcg-qa-58")
def test_a_swallowed_card_has_its_cost_and_no_title_or_text():
    side = seat(allies=[GUARD], deck=["Citadel Plate", "Faramir"], hand=["Faramir"], resources=4)
    t = table(side, staging=[THING], at="encounter").engage(THING)
    assert (t[THING].hit_points, t[THING].attachments, t.can_use(SWALLOWED)) == (8, [SWALLOWED] * 2, False)
    assert t.defend(GUARD).to("planning").can_use("Faramir")


def test_only_ranged_characters_fight_the_bats():
    t = table(heroes=["Gimli", "Legolas"], engaged=[BATS], at="combat")
    assert t.to("defender").offers == {"Legolas"}
    assert table(heroes=["Gimli"], engaged=[BATS], at=PLAYER_ATTACKS).proceed().prompt == "commit"
    t = table(heroes=["Gimli", "Legolas"], engaged=[BATS], at=PLAYER_ATTACKS).attack(BATS, using=["Legolas"])
    assert (t[BATS].place, t["Gimli"].exhausted) == ("discard", False)


def test_the_bats_grow_with_their_players_other_enemies():
    t = table(seat(engaged=[BATS, BRUTE, BRUTE]), seat(["Gimli"], engaged=[BRUTE]), staging=[BATS])
    assert [bats.attack for bats in t.all(BATS)] == [3, 1]
