import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import CALM, card, invent, seat, table

ARWEN, PEAKS, STORM, COLD = "Arwen Undómiel (04014)", "The Mountains' Peaks", "Snowstorm", "Freezing Cold"
STAIR, CRAGS, WARG, GUARD = "The Dimrill Stair", "Rocky Crags", "Snow Warg", "Guard of the Citadel"
CLIMBER = invent("Tireless Climber", "Ally", willpower=20, hit_points=9)


def climbing(stage, *seats, **position):
    return staging([], *seats or [seat(allies=[CLIMBER])], questing=[CLIMBER], quest=stage, **position).to(
        "quest-resolved"
    )


def test_the_snowdrifts_bring_one_more_snowstorm_than_there_are_players():
    t = climbing("Up the Pass", seat(allies=[CLIMBER]), seat(["Gimli"]), aside=[STORM] * 5)
    assert (t.quest.name, t.encounter.deck.count(STORM), t.zone("aside")) == ("Snowdrifts", 3, [STORM] * 2)


@pytest.mark.ruling("lcg-qa-31")
@pytest.mark.parametrize("where", ["staging", "victory"])
def test_caradhras_follows_the_snowdrifts_even_from_the_victory_display(where):
    t = climbing("Snowdrifts", encounter_discard=[STORM, COLD], **{where: ["Caradhras"]})
    assert (t.quest.name, t.zone("active"), t.state.victory, t["Caradhras"].progress) == (PEAKS, ["Caradhras"], (), 0)
    assert (t[STORM].place, t[COLD].place) == ("deck", "discard")


def test_the_peaks_discard_whoever_has_no_willpower():
    t = climbing("Snowdrifts", seat(allies=[CLIMBER, "Gondorian Spearman", GUARD]))
    assert t.you.discard == ["Gondorian Spearman"]
    t = table(heroes=["Éowyn", "Legolas"], allies=[GUARD], quest=PEAKS, active="Caradhras", at="quest")
    assert t.commit("Éowyn", "Legolas").you.characters == ["Éowyn", GUARD]


@pytest.mark.parametrize(("victory", "won"), [(["Caradhras", STAIR], False), (["Caradhras", "Celebdil"], True)])
def test_the_peaks_take_five_victory_points(victory, won):
    t = staging([], allies=[CLIMBER], questing=[CLIMBER], quest=PEAKS, victory=victory).close_window()
    assert (t.result is not None) == won


def test_caradhras_is_not_travelled_to_and_chills_questers_only_when_active():
    t = staging([], heroes=["Éowyn"], questing=["Éowyn"], staging=["Caradhras", "Celebdil"])
    assert (t.willpower, t.to("travel").offers) == (4, {"Celebdil"})
    t = staging([], heroes=["Éowyn", "Gimli"], questing=["Éowyn"], active="Caradhras")
    assert (t.willpower, t["Gimli"].willpower) == (3, 2)


def test_on_fanuidhol_only_heroes_that_pay_count():
    heroes = ["Éowyn", "Gimli", card("Legolas", resources=0)]
    t = staging(
        [],
        heroes=heroes,
        allies=[GUARD],
        resources=2,
        questing=["Éowyn", "Gimli", "Legolas", GUARD],
        active="Fanuidhol",
    )
    assert t.proceed().offers == {"Éowyn", "Gimli"}
    t.choose("Éowyn").decline()
    assert (t["Fanuidhol"].progress, t["Éowyn"].resources, t["Gimli"].resources) == (5, 1, 2)


def test_celebdil_loses_progress_only_while_active():
    assert table(active=card("Celebdil", progress=3), at="refresh").to("planning")["Celebdil"].progress == 1
    assert table(staging=[card("Celebdil", progress=3)], at="refresh").to("planning")["Celebdil"].progress == 3


@pytest.mark.parametrize(("pile", "threat", "cold"), [([CRAGS], 19, "discard"), ([], 30, "attached")])
def test_the_stair_relieves_everyone_for_two_locations(pile, threat, cold):
    seats = seat(threat=30), seat([card("Gimli", attachments=[COLD])], threat=30)
    t = table(
        *seats, staging=[STAIR], victory=["Celebdil", "Cave-troll"], encounter_discard=[*pile, WARG], at="travel"
    ).travel(STAIR)
    assert ([player.threat for player in t.players], t[COLD].place) == ([threat] * 2, cold)
    assert [t[name].place for name in ("Celebdil", "Cave-troll", WARG)] == ["deck", "victory", "discard"]


def test_the_crags_hurt_a_character_of_each_player():
    t = table(seat(allies=["Beorn"]), seat(["Gimli"]), staging=[CRAGS], at="travel").travel(CRAGS, "Beorn")
    assert [t[name].damage for name in ("Aragorn", "Beorn", "Gimli")] == [0, 2, 2]


@pytest.mark.parametrize("shadow", [CRAGS, "Fallen Stones"])
def test_these_shadows_count_the_active_locations_progress(shadow):
    position = {"active": card("Celebdil", progress=3), "quest": card("Long Road", progress=1)}
    assert shadowed([shadow], defender="Aragorn", position=position)[BRUTE].attack == 5


def test_fell_voices_returns_the_top_two_snow_cards_in_the_first_players_order():
    t = staging(["Fell Voices"], encounter_discard=[WARG, STORM, COLD, CRAGS])
    assert t.offers == {STORM, COLD}
    assert (t.choose(COLD).encounter.deck[:3], t.moment) == ([COLD, STORM, CALM], "staged")


@pytest.mark.parametrize(("pile", "choices", "staged"), [([], [], BRUTE), ([STORM, WARG], [WARG], WARG)])
def test_fell_voices_surges_short_of_two_treacheries(pile, choices, staged):
    assert staging(["Fell Voices", BRUTE], encounter_discard=pile).choose(*choices).staging == [staged]


@pytest.mark.parametrize(("choice", "left", "enemies"), [("Lose all progress", 0, 0), ("Reveal 2 cards", 1, 2)])
def test_fallen_stones(choice, left, enemies):
    begun = {
        "quest": card("Long Road", progress=1),
        "active": card("Celebdil", progress=1),
        "staging": [card(CRAGS, progress=1)],
    }
    t = staging(["Fallen Stones", *[BRUTE] * 3], **begun).choose(choice)
    assert ({t.quest.progress, t["Celebdil"].progress, t[CRAGS].progress}, t.staging.count(BRUTE)) == ({left}, enemies)


def test_the_snowstorm_chills_questers_for_the_phase():
    t = staging([STORM], heroes=["Éowyn", "Gimli"], questing=["Éowyn"])
    assert (t.willpower, t["Gimli"].willpower) == (3, 2)
    assert t.to("travelled")["Éowyn"].willpower == 4


@pytest.mark.parametrize(("defender", "gone"), [("Aragorn", []), ("Legolas", ["Legolas"])])
def test_the_snowstorms_shadow_discards_a_defender_left_with_no_willpower(defender, gone):
    t = shadowed([STORM], defender=defender, heroes=["Aragorn", "Legolas"], allies=["Gondorian Spearman"])
    assert (t.you.discard, t["Aragorn"].willpower) == (gone, 2 if gone else 1)


def test_freezing_cold_keeps_a_hero_from_questing():
    t = staging([COLD], seat(["Éowyn", "Aragorn"]), seat(["Gimli"]))
    assert t.offers == {"Éowyn", "Aragorn"}
    assert (t.choose("Éowyn")["Éowyn"].willpower, t[COLD].has_trait("Condition")) == (2, True)
    assert t.to("commit", seat=0).offers == {"Aragorn"}


def test_a_second_freezing_cold_discards_the_hero():
    t = staging([COLD], heroes=[card("Éowyn", attachments=[COLD]), "Aragorn"]).choose("Éowyn")
    assert (t.you.discard, t.encounter.discard) == (["Éowyn"], [COLD, COLD])


def test_the_avalanche_sweeps_every_ready_character_into_the_quest():
    t = staging(
        ["Avalanche!"],
        seat(["Éowyn", card("Legolas", exhausted=True)]),
        seat(["Gimli", card("Beravor", attachments=[COLD])]),
    )
    assert [t[name].committed for name in ("Éowyn", "Legolas", "Gimli", "Beravor")] == [True, False, True, False]
    assert t["Beravor"].exhausted


def test_outside_the_quest_phase_the_avalanche_only_exhausts():
    heroes = [card("Aragorn", attachments=["Watchful Eyes"], exhausted=True), "Gimli"]
    t = table(heroes=heroes, encounter=["Avalanche!"], at="combat").to("refreshed")
    assert (len(t.logged("exhausted")), t.logged("commits")) == (1, [])


@pytest.mark.parametrize(("enemy", "attack"), [("Mountain Goblin", 4), ("Mountain Troll", 7)])
def test_these_enemies_count_the_staged_mountains(enemy, attack):
    assert table(engaged=[enemy], staging=[CRAGS, "Caradhras", STAIR], active="Celebdil")[enemy].attack == attack


@pytest.mark.ruling("lcg-errata-22")
def test_the_snow_warg_bites_its_defender_as_it_is_declared_and_no_ally_may_be():
    t = table(engaged=[WARG], allies=[GUARD], at="combat").to("defender")
    assert t.offers == {"Aragorn"}
    assert (t.defend("Aragorn")["Aragorn"].damage, t.moment) == (1, "defender-declared")


def test_the_snow_warg_leaves_other_attacks_alone():
    assert shadowed([CALM], defender=GUARD, allies=[GUARD], position={"staging": [WARG]})[GUARD].damage == 0
