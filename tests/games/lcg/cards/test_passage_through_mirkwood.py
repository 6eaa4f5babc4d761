import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import CALM, FILLER, PLAYER_ATTACKS, card, invent, seat, table
from westmarch.games.lcg.vocabulary import encounter_discard_pile, one, reveal, when_revealed

SPAWN = "Ungoliant's Spawn"
THE_PATH = "Don't Leave the Path"

OLD_FOE = invent(
    "An Old Foe Returns",
    "Treachery",
    when_revealed(reveal(one(encounter_discard_pile.of_type("Enemy"))), en="Reveal a foe.", fr="Révélez un ennemi."),
)


def test_forest_spider_is_stronger_for_the_round_in_which_it_engages():
    t = table(staging=["Forest Spider"], threat=25, at="encounter")
    assert t["Forest Spider"].attack == 2
    assert t.defend("Aragorn").to("refreshed")["Forest Spider"].attack == 3
    assert t.to("planning")["Forest Spider"].attack == 2


@pytest.mark.parametrize("defender", ["Aragorn", None])
def test_forest_spiders_shadow_discards_one_attachment_that_the_defending_player_controls(defender):
    heroes = [card("Aragorn", attachments=["Dwarven Axe"]), card("Gimli", attachments=["Citadel Plate"])]
    other = seat([card("Legolas", attachments=["Blade of Gondolin"])])
    t = shadowed(["Forest Spider"], other, defender=defender, heroes=heroes)
    assert t.offers == {"Dwarven Axe", "Citadel Plate"}
    assert t.choose("Citadel Plate").zone("attached") == ["Dwarven Axe", "Blade of Gondolin"]


@pytest.mark.parametrize(("defender", "threat"), [("Aragorn", 20), (None, 23)])
def test_east_bight_patrols_shadow_adds_one_attack_and_threat_if_undefended(defender, threat):
    t = shadowed(["East Bight Patrol"], defender=defender, threat=20)
    assert (t[BRUTE].attack, t.you.threat) == (3, threat)


def test_the_bats_have_each_player_remove_any_one_character_from_the_quest():
    seats = seat(["Éowyn", "Aragorn"]), seat(["Gimli", "Glorfindel"])
    t = staging(["Black Forest Bats"], *seats, questing=["Éowyn", "Gimli", "Glorfindel"])
    assert (t.seat, t.offers) == (0, {"Éowyn", "Gimli", "Glorfindel"})
    t.choose("Gimli")
    assert (t.seat, t.offers) == (1, {"Éowyn", "Glorfindel"})
    t.choose("Glorfindel")
    assert (t.willpower, t["Gimli"].exhausted, t["Glorfindel"].exhausted) == (4, True, True)


def test_old_forest_road_readies_a_character_of_the_first_players():
    tired = [card(name, exhausted=True) for name in ("Aragorn", "Gimli", "Beorn")]
    t = table(seat(tired[:1]), seat(tired[1:2], tired[2:]), staging=["Old Forest Road"], first_player=1, at="travel")
    t.travel("Old Forest Road").use("Old Forest Road", seat=1)
    assert t.offers == {"Gimli", "Beorn"}
    t.choose("Beorn")
    assert (t["Beorn"].exhausted, t["Gimli"].exhausted, t.moment) == (False, True, "travelled")


def test_forest_gate_lets_the_first_player_alone_draw_two_cards():
    t = table(seat(), seat(["Gimli"]), staging=["Forest Gate"], first_player=1, at="travel").travel("Forest Gate")
    assert not t.can_use("Forest Gate", seat=0)
    assert [player.hand for player in t.use("Forest Gate").players] == [[], [FILLER] * 2]


def test_forest_gates_cards_may_be_declined():
    assert table(staging=["Forest Gate"], at="travel").travel("Forest Gate").decline().you.hand == []


def test_flies_and_spiders_stages_one_spider_and_one_road():
    t = table(quest="Flies and Spiders", encounter=["Old Forest Road", "Forest Spider"] * 2, at="setup")
    assert t.staging == ["Forest Spider", "Old Forest Road"]
    assert t.logged("encounter-deck-shuffled")


@pytest.mark.parametrize(("progress", "stage"), [(3, "Flies and Spiders"), (4, "A Fork in the Road")])
def test_flies_and_spiders_takes_eight_progress(progress, stage):
    t = staging([], heroes=["Éowyn"], questing=["Éowyn"], quest=card("Flies and Spiders", progress=progress))
    assert t.to("quest-resolved").quest.name == stage


def past_the_fork(seed, *seats, questing=("Éowyn",), **position):
    seats = seats or [seat(["Éowyn"])]
    return staging([], *seats, questing=questing, quest="A Fork in the Road", seed=seed, **position).close_window()


def on_the_path(*seats, **position):
    tables = (past_the_fork(seed, *seats, **position) for seed in range(20))
    return next(t for t in tables if t.quest.name == THE_PATH)


def test_the_fork_leads_to_either_last_stage_at_random_and_drops_the_other():
    tables = [past_the_fork(seed) for seed in range(8)]
    assert {t.quest.name for t in tables} == {THE_PATH, "Beorn's Path"}
    assert all(t.state.quest_deck == () for t in tables)


def test_dont_leave_the_path_has_each_player_fetch_a_spider_from_the_deck_or_the_discard_pile():
    seats = seat(["Éowyn"]), seat(["Gimli"])
    position = {"encounter": [CALM, CALM, SPAWN, "Wargs", "King Spider"], "encounter_discard": ["Forest Spider"]}
    tables = (table(*seats, quest="A Fork in the Road", at="quest", seed=seed, **position) for seed in range(20))
    t = next(t for t in tables if t.commit("Éowyn").to("staged").close_window().quest.name == THE_PATH)
    assert (t.seat, t.offers) == (0, {SPAWN, "King Spider", "Forest Spider"})
    t.choose("Forest Spider")
    assert (t.seat, t.offers) == (1, {SPAWN, "King Spider"})
    assert t.choose(SPAWN).staging == ["Forest Spider", SPAWN]


@pytest.mark.ruling("lcg-faq-1.22")
def test_a_king_spider_fetched_by_the_path_is_not_revealed():
    t = on_the_path(seat(["Éowyn", "Thalin", "Gimli"]), questing=["Éowyn", "Thalin"], encounter_discard=["King Spider"])
    assert (t.staging, t["Gimli"].exhausted, t["King Spider"].damage) == (["King Spider"], False, 0)


@pytest.mark.ruling("lcg-qa-71")
def test_thalin_wounds_an_enemy_revealed_from_the_discard_pile():
    t = staging([OLD_FOE], heroes=["Thalin"], questing=["Thalin"], encounter_discard=["Wargs"])
    assert (t.staging, t["Wargs"].damage) == (["Wargs"], 1)


def test_progress_does_not_win_dont_leave_the_path():
    t = staging([], heroes=["Éowyn"], questing=["Éowyn"], quest=THE_PATH).to("travelled")
    assert (t.result, t.quest.progress) == (None, 4)


@pytest.mark.parametrize(
    ("quest", "enemy", "won"),
    [(THE_PATH, SPAWN, True), (THE_PATH, "Hill Troll", False), ("A Fork in the Road", SPAWN, False)],
)
def test_only_destroying_the_spawn_on_dont_leave_the_path_wins(quest, enemy, won):
    t = table(quest=quest, heroes=["Glorfindel"], allies=["Beorn"], engaged=[card(enemy, damage=8)], at=PLAYER_ATTACKS)
    t.attack(enemy, using=["Glorfindel", "Beorn"])
    assert (t.you.engaged, t.result is not None) == ([], won)


@pytest.mark.ruling("lcg-qa-17")
def test_progress_piles_up_on_beorns_path_until_the_spawn_is_gone():
    t = staging(
        [],
        heroes=["Éowyn", "Aragorn"],
        allies=["Beorn"],
        engaged=[card(SPAWN, damage=8)],
        questing=["Éowyn"],
        quest=card("Beorn's Path", progress=10),
    )
    assert (t.to("travelled").quest.progress, t.result) == (14, None)
    assert t.defend("Beorn").attack(SPAWN, using=["Aragorn"]).result.winners == (0,)


@pytest.mark.parametrize(("progress", "won"), [(5, False), (6, True)])
def test_ten_progress_wins_beorns_path(progress, won):
    t = staging([], heroes=["Éowyn"], questing=["Éowyn"], quest=card("Beorn's Path", progress=progress))
    assert (t.close_window().result is not None) == won
