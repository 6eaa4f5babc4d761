import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import CALM, PLAYER_ATTACKS, card, seat, table

DOORS, WATCHER, LAKE = "Doors of Durin", "The Watcher", "The Seething Lake"
GRASPING, THRASHING, STRIKING = "Grasping Tentacle", "Thrashing Tentacle", "Striking Tentacle"
GUARD, ROAD = "Guard of the Citadel", "Old Forest Road"
stirring_or_not = pytest.mark.parametrize(
    ("top", "stirs"), [("Stair Falls", True), (STRIKING, True), ("Wrapped!", False), (BRUTE, False)]
)


def test_the_first_stage_reveals_until_there_is_2_threat_a_player():
    deck = [WATCHER, DOORS, *[BRUTE] * 6, CALM]
    t = table(seat(), seat(["Gimli"]), at="setup", quest="To the West-door", encounter=deck, pad_encounter=False)
    assert (t.zone("aside"), t.staging) == ([WATCHER, DOORS], [BRUTE] * 4)


def test_the_lake_brings_the_watcher_the_doors_and_the_discarded_tentacles():
    pile = [GRASPING, "Wrapped!", "Stair Falls"]
    t = table(at="setup", quest=LAKE, aside=[WATCHER, DOORS], active=card(ROAD, progress=1), encounter_discard=pile)
    assert (set(t.staging), t.zone("active"), t[ROAD].progress) == ({WATCHER, ROAD}, [DOORS], 1)
    assert t.encounter.discard == ["Stair Falls"]
    assert {GRASPING, "Wrapped!"} <= set(t.encounter.deck)


def test_the_doors_pass_all_their_progress_to_a_quest_that_needs_3_victory_points():
    t = staging([], seat(["Éowyn", "Aragorn"]), questing=["Éowyn"], quest=card(LAKE, progress=2), active=DOORS)
    t.to("quest-resolved")
    assert (t.quest.progress, t[DOORS].progress, t.result) == (6, 0, None)


@pytest.mark.parametrize(("top", "opens"), [(GRASPING, True), ("Stair Falls", True), ("Wrapped!", False)])
def test_the_doors_open_to_an_initial_that_any_player_discarded(top, opens):
    other = seat(["Gimli"], hand=["Snowbourn Scout"])
    t = table(seat(hand=[GUARD, "Wandering Took"]), other, active=DOORS, encounter=[top])
    t.use(DOORS, GUARD).decline().choose("Snowbourn Scout")
    assert (t[DOORS].place, t.encounter.discard) == ("victory" if opens else "active", [top])
    assert (t.you.hand, t.players[1].hand) == (["Wandering Took"], [])
    assert not t.can_use(DOORS)


def test_the_doors_forget_the_initials_of_an_earlier_round():
    t = table(hand=[GUARD, "Wandering Took"], active=DOORS, encounter=[CALM, CALM, GRASPING])
    t.use(DOORS, GUARD).decline().to("resources-collected").use(DOORS, "Wandering Took").decline()
    assert (t[DOORS].place, t.encounter.discard[-1]) == ("active", GRASPING)


def test_stair_falls_takes_two_of_the_first_players_characters():
    t = table(allies=[GUARD, "Faramir"], staging=["Stair Falls"], at="travel").travel("Stair Falls", GUARD, "Aragorn")
    assert [t[name].exhausted for name in ("Aragorn", GUARD, "Faramir")] == [True, True, False]
    t = table(seat(), seat(["Gimli"]), staging=["Stair Falls", ROAD], at="travel")
    assert t.to("travel").offers == {ROAD}


@pytest.mark.parametrize("name", ["Stair Falls", "Perilous Swamp"])
def test_a_shadow_takes_progress_from_the_quest_and_not_the_location(name):
    position = {"quest": card("To the West-door", progress=3), "active": card(ROAD, progress=1)}
    t = shadowed([name], defender="Aragorn", position=position)
    assert (t.quest.progress, t[ROAD].progress) == (2, 1)


@pytest.mark.ruling("lcg-faq-1.27")
def test_the_swamp_takes_1_progress_a_round_and_lets_none_past():
    t = table(heroes=["Éowyn"], hand=["Snowbourn Scout"], active="Perilous Swamp", at="quest")
    t.commit("Éowyn").to("quest-resolved")
    assert (t["Perilous Swamp"].progress, t.quest.progress) == (1, 0)
    t.commit("Éowyn").to("quest-resolved")
    assert (t["Perilous Swamp"].place, t.quest.progress) == ("discard", 3)


def test_the_swamp_refuses_a_second_token_in_one_round():
    t = table(hand=["Snowbourn Scout"], resources=1, active="Perilous Swamp")
    t.play("Snowbourn Scout").use("Snowbourn Scout").commit("Aragorn").to("quest-resolved")
    assert (t["Perilous Swamp"].progress, t.quest.progress) == (1, 0)


@pytest.mark.ruling("lcg-faq-1.27")
def test_makeshift_passage_bypasses_itself():
    t = table(staging=["Makeshift Passage"], at="travel").travel("Makeshift Passage")
    assert (t.quest.progress, t["Makeshift Passage"].progress) == (2, 0)


@pytest.mark.parametrize(("top", "rises"), [(GRASPING, True), ("Wrapped!", False), (BRUTE, False)])
def test_stagnant_creek_wakes_only_a_tentacle_enemy(top, rises):
    t = staging(["Stagnant Creek", top], seat(), seat(["Gimli"]))
    assert (t[top].place, [p.threat for p in t.players]) == (("staging", [6, 6]) if rises else ("discard", [1, 1]))


def test_ill_purpose_sends_the_enemies_before_it_counts_the_threat():
    t = staging(["Ill Purpose"], seat(), seat(["Gimli"], threat=9), staging=[WATCHER, GRASPING, "Stair Falls"])
    assert (t.players[1].engaged, [p.threat for p in t.players]) == ([WATCHER, GRASPING], [3, 11])


def test_ill_purpose_raises_no_threat_if_nothing_engages():
    assert staging(["Ill Purpose"], staging=["Stair Falls"]).you.threat == 1


@pytest.mark.parametrize(("enemy", "attack"), [(BRUTE, 3), (GRASPING, 6)])
def test_ill_purposes_shadow_favours_a_tentacle(enemy, attack):
    assert shadowed(["Ill Purpose"], defender="Aragorn", by=enemy)[enemy].attack == attack


def test_disturbed_waters_is_doomed_5():
    assert staging(["Disturbed Waters"]).you.threat == 6


@pytest.mark.parametrize(("others", "offered"), [([GRASPING], {BRUTE}), ([], {BRUTE, WATCHER})])
def test_the_watcher_hides_behind_any_other_tentacle_enemy(others, offered):
    wrapped = card("Gimli", attachments=["Wrapped!"])
    t = table(seat(), seat([wrapped], engaged=others), staging=[WATCHER, BRUTE], at="encounter")
    assert t.to("engage").offers == offered


@pytest.mark.ruling("lcg-qa-30")
def test_son_of_arnor_engages_the_watcher_all_the_same():
    t = table(hand=["Son of Arnor"], resources=3, staging=[WATCHER, GRASPING])
    assert t.play("Son of Arnor").use("Son of Arnor", WATCHER).you.engaged == [WATCHER]


def test_the_watcher_strikes_each_player_from_the_staging_area_and_regenerates():
    t = table(seat(allies=[GUARD]), seat(["Gimli"]), staging=[card(WATCHER, damage=3)], at="combat").proceed()
    assert t.offers == {"Aragorn", GUARD}
    t.choose(GUARD).to("refreshed")
    assert (t[GUARD].place, t["Aragorn"].damage, t["Gimli"].damage, t[WATCHER].damage) == ("discard", 0, 3, 1)
    assert table(engaged=[WATCHER], at=PLAYER_ATTACKS).to("refreshed")["Aragorn"].damage == 0


@pytest.mark.ruling("lcg-errata-25")
@stirring_or_not
def test_a_grasping_tentacle_attaches_itself_and_not_the_discarded_card(top, stirs):
    t = table(engaged=[GRASPING], encounter=[CALM, top], at=PLAYER_ATTACKS).attack(GRASPING, using=["Aragorn"])
    assert (t["Aragorn"].attachments, t[top].place) == ([GRASPING] if stirs else [], "discard")
    assert (t.you.engaged, t[GRASPING].place) == ([], "attached" if stirs else "discard")


def test_a_grasped_character_neither_wounds_nor_parries():
    t = shadowed([], defender="Aragorn", heroes=[card("Aragorn", attachments=[GRASPING])]).to("combat-over")
    assert t["Aragorn"].damage == 2
    t = table(heroes=[card("Aragorn", attachments=[GRASPING])], engaged=[BRUTE], at=PLAYER_ATTACKS)
    assert t.attack(BRUTE, using=["Aragorn"])[BRUTE].damage == 0


@pytest.mark.parametrize(("tentacle", "offered"), [(GRASPING, set()), (THRASHING, {"Faramir"})])
def test_the_first_player_picks_a_tentacles_victim(tentacle, offered):
    attacker = seat(["Gimli"], allies=[GUARD, "Faramir"], engaged=[tentacle])
    t = table(seat(), attacker, encounter=[CALM, STRIKING], at=PLAYER_ATTACKS)
    t.attack(tentacle, using=["Gimli", GUARD])
    assert (t.seat, t.offers) == (0, {"Gimli", GUARD} | offered)


@stirring_or_not
def test_a_thrashing_tentacle_turns_the_blow_back_past_defense(top, stirs):
    t = table(engaged=[THRASHING], encounter=[CALM, top], at=PLAYER_ATTACKS).attack(THRASHING, using=["Aragorn"])
    assert (t["Aragorn"].damage, t[THRASHING].place) == ((3, "engaged") if stirs else (0, "discard"))
    assert t[THRASHING].damage == 0


@stirring_or_not
def test_a_striking_tentacle_slips_past_the_defender(top, stirs):
    t = table(allies=["Beorn"], engaged=[STRIKING], encounter=[CALM, top], at="combat")
    t.defend("Beorn").to("enemy-attack-resolved")
    assert (t["Aragorn"].damage, t["Beorn"].damage) == ((4, 0) if stirs else (0, 1))


def test_wrapped_takes_a_free_hero_of_the_first_players():
    first = seat([card("Aragorn", attachments=["Wrapped!"]), "Legolas"])
    t = staging(["Wrapped!", "Wrapped!"], first, seat(["Gimli"]))
    assert [t[hero].attachments for hero in ("Aragorn", "Legolas", "Gimli")] == [["Wrapped!"], ["Wrapped!"], []]
    assert t.encounter.discard == ["Wrapped!"]


def test_a_wrapped_hero_neither_exhausts_nor_readies_and_is_lost_with_the_round():
    wrapped = [card("Aragorn", attachments=["Wrapped!"]), card("Legolas", exhausted=True, attachments=["Wrapped!"])]
    t = table(heroes=[*wrapped, "Gimli"], at="quest")
    assert t.to("commit").offers == {"Gimli"}
    assert t.to("refreshed")["Legolas"].exhausted
    assert t.close_window().choose("Wrapped!").you.characters == ["Gimli"]


def test_a_hero_with_no_tentacle_cuts_wrapped_away_in_combat_only():
    held = seat([card("Aragorn", attachments=["Wrapped!"]), card("Legolas", attachments=[GRASPING])], allies=[GUARD])
    t = table(held, seat(["Gimli"]), at="encounter")
    assert not t.can_use("Wrapped!")
    assert not t.to("shadows-dealt").can_use("Wrapped!", seat=0)
    t.use("Wrapped!", seat=1)
    assert (t["Gimli"].exhausted, t["Aragorn"].attachments) == (True, [])


@pytest.mark.parametrize(("word", "top"), [("The Galadhrim's Greeting", THRASHING), ("Éomund", "Eyes of the Forest")])
def test_an_article_gives_the_initial_and_an_accent_does_not_change_it(word, top):
    assert table(hand=[word], active=DOORS, encounter=[top]).use(DOORS, word)[DOORS].place == "victory"
