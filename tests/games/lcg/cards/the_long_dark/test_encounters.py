import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import CALM, FILLER, PLAYER_ATTACKS, card, invent, seat, table
from westmarch.games.lcg.vocabulary import ATTACKING_ENEMY, NEXT_PLAYER, attack_you, each, engage, has_attacked, later
from westmarch.games.lcg.vocabulary import shadow as shadow_effect

PIT, EASTWARD = "Journey in the Black Pit", "Continuing Eastward"
MINE, FORGE, CAVERNS, PASSAGE = "Abandoned Mine", "Dwarven Forge", "Silent Caverns", "Twisting Passage"
SNEAK, WARLORD, ADDER, SPIDER = "Goblin Sneak", "Goblin Warlord", "Rock Adder", "Cave Spider"
GUARD, ROAD = "Guard of the Citadel", "Old Forest Road"
WAYLAID = invent(
    "Waylaid",
    "Treachery",
    shadow_effect(
        later(
            has_attacked(ATTACKING_ENEMY),
            each(NEXT_PLAYER, engage(ATTACKING_ENEMY).and_so(attack_you(ATTACKING_ENEMY))),
            within="attack",
        ),
        en="It goes on to attack the next player.",
        fr="Il attaque ensuite le joueur suivant.",
    ),
)
"""Has the shadow effect of the FAQ's example."""


@pytest.mark.parametrize(("players", "staged"), [(1, 1), (2, 1), (4, 3)])
def test_the_first_stage_finds_locations_and_shuffles_the_rest_back(players, staged):
    seats = [seat([hero]) for hero in ("Aragorn", "Gimli", "Legolas", "Éowyn")[:players]]
    t = table(*seats, at="setup", quest=PIT, encounter=[SPIDER, "Foul Air", *[FORGE] * 4])
    assert (t.staging, t.staging_threat, t.encounter.discard, t.logged("revealed")) == (
        [FORGE] * staged,
        3 * staged,
        [],
        [],
    )


@pytest.mark.parametrize("quest", [PIT, EASTWARD])
@pytest.mark.parametrize(("questing", "lost"), [([], True), (["Éowyn"], False)])
def test_only_a_failed_quest_leaves_you_lost(quest, questing, lost):
    t = staging([], seat(["Éowyn", "Gimli"]), questing=questing, quest=quest, staging=[CAVERNS]).to("quest-resolved")
    assert (t["Gimli"].exhausted, t[CAVERNS].threat) == (lost, 2 if quest == PIT else 1)


def test_a_locate_test_goes_on_card_for_card_until_a_pass():
    t = table(at="setup", quest=EASTWARD, hand=[FILLER] * 3, staging=[CAVERNS], encounter=[SNEAK, MINE, BRUTE])
    t.choose(FILLER, FILLER)
    assert (t.you.discard, t.encounter.discard) == ([FILLER] * 2, [SNEAK, MINE])
    assert (t.staging, t["Aragorn"].exhausted) == ([CAVERNS], False)


def test_failing_eastward_reveals_a_card_a_player_and_then_leaves_you_lost():
    first = seat(["Gimli"], hand=[FILLER] * 2)
    t = table(seat(hand=[GUARD]), first, first_player=1, at="setup", quest=EASTWARD, encounter=[SNEAK, BRUTE, CAVERNS])
    assert (t.prompt, t.seat, t.offers) == ("locate", 1, {FILLER})
    t.choose(FILLER).decline()
    assert (t.staging, t["Aragorn"].exhausted, t["Gimli"].exhausted) == ([BRUTE, CAVERNS], True, True)


def test_the_greaves_go_to_any_hero():
    t = staging(["Durin's Greaves"], seat(allies=[GUARD]), seat(["Gimli"]))
    assert (t.seat, t.offers) == (0, {"Aragorn", "Gimli"})
    assert (t.choose("Gimli")["Gimli"].defense, t["Durin's Greaves"].controller, t.staging) == (3, 1, [])


def lost(*others, **side):
    """By the Warlord's shadow effect, which is not in play itself."""
    return shadowed([WARLORD], *others, defender="Aragorn", **side)


def test_the_mine_returns_the_top_two_goblins():
    t = lost(allies=[GUARD], position={"active": MINE, "encounter_discard": [WARLORD, SNEAK, SNEAK, ADDER]})
    assert (t.staging, t.encounter.discard, t[GUARD].place) == ([SNEAK, SNEAK], [WARLORD, ADDER], "play")


def test_the_forge_costs_each_player_a_card():
    t = lost(seat(["Gimli"], hand=[FILLER]), hand=[GUARD, FILLER], position={"staging": [FORGE]}).choose(GUARD)
    assert [player.hand for player in t.players] == [[FILLER], []]


def test_the_warlord_in_play_costs_each_player_an_ally():
    t = lost(seat(["Gimli"], allies=["Beorn"]), allies=[GUARD, "Faramir"], position={"staging": [WARLORD]})
    assert t.offers == {GUARD, "Faramir"}
    assert [player.discard for player in t.choose(GUARD).players] == [[GUARD], ["Beorn"]]


@pytest.mark.parametrize(("top", "passed"), [(MINE, True), (SNEAK, False)])
def test_twisting_passage_takes_progress_only_after_a_locate_test(top, passed):
    side = seat(["Éowyn", "Aragorn", "Gimli"], hand=[FILLER])
    t = staging([CALM, top], side, questing=["Éowyn"], active=card(PASSAGE, progress=3), staging=[CAVERNS])
    t.to("locate").choose(FILLER)
    assert (t[PASSAGE].place, t.quest.progress) == (("discard", 1) if passed else ("active", 0))
    assert (t[PASSAGE].progress, t["Gimli"].exhausted) == ((0, False) if passed else (3, True))


@pytest.mark.parametrize(("allies", "surges"), [([], True), ([GUARD], False)])
def test_fatigue_surges_if_anyone_is_left_with_nobody_ready(allies, surges):
    t = staging(["Fatigue"], seat(allies=["Beorn"]), seat(["Gimli"], allies=allies))
    t.choose("Beorn", *allies)
    assert (t["Beorn"].exhausted, t["Aragorn"].exhausted, bool(t.logged("surge"))) == (True, False, surges)


def test_fatigues_shadow_tires_the_defending_player_alone():
    t = shadowed(["Fatigue"], seat(["Gimli"]), defender="Aragorn", allies=[GUARD])
    assert (t[GUARD].exhausted, t["Gimli"].exhausted) == (True, False)


def test_foul_air_wounds_every_character_unless_the_test_is_passed():
    t = staging(["Foul Air"], seat(allies=["Beorn"]), seat(["Gimli"]), staging=[CAVERNS])
    assert [(t[name].damage, t[name].exhausted) for name in ("Aragorn", "Beorn", "Gimli")] == [(2, True)] * 3
    t = staging(["Foul Air", MINE], hand=[FILLER], staging=[CAVERNS]).choose(FILLER)
    assert (t["Aragorn"].damage, t["Aragorn"].exhausted) == (0, False)


def test_vast_and_intricate_undoes_all_progress_unless_the_test_is_passed():
    position = {"quest": card(EASTWARD, progress=9), "active": card(ROAD, progress=1)}
    t = staging(["Vast and Intricate"], seat(), seat(["Gimli"]), staging=[card(CAVERNS, progress=2)], **position)
    assert (t.quest.progress, t[ROAD].progress, t[CAVERNS].progress) == (0, 0, 0)
    assert ([player.threat for player in t.players], t["Gimli"].exhausted) == ([8, 8], True)
    t = staging(["Vast and Intricate", MINE], hand=[FILLER], **position).choose(FILLER)
    assert (t.quest.progress, t.you.threat) == (9, 1)


def test_gathering_ground_takes_the_worst_staged_location_and_makes_enemies_surge():
    staged = [card(PASSAGE, progress=3), FORGE, CAVERNS]
    t = staging(["Gathering Ground", BRUTE, ROAD], seat(), seat(["Gimli"]), staging=staged, active=PASSAGE)
    assert (t["Gathering Ground"].host, t["Gathering Ground"].has_trait("Condition")) == (FORGE, True)
    assert (t.staging[3:], len(t.logged("surge"))) == ([BRUTE, ROAD], 1)
    assert staging(["Gathering Ground"]).encounter.discard == ["Gathering Ground"]


def test_the_spider_draws_a_card_and_takes_four():
    t = staging([SPIDER], seat(hand=[FILLER] * 4, deck=[GUARD]), seat(["Gimli"], hand=[FILLER]))
    t.choose(*[FILLER] * 4)
    assert [player.hand for player in t.players] == [[GUARD], [FILLER]]
    assert staging([SPIDER], hand=[FILLER], padded=False).you.hand == [FILLER]


def test_the_spider_takes_a_card_from_the_player_whom_it_engages():
    t = table(seat(hand=[FILLER]), seat(["Gimli"], hand=[FILLER]), staging=[SPIDER], at="encounter").engage(SPIDER, 1)
    assert [player.hand for player in t.players] == [[FILLER], []]


@pytest.mark.ruling("lcg-faq-1.46")
@pytest.mark.parametrize(("players", "deck", "ends"), [(3, [CALM], 0), (3, [], 2), (3, [CALM] * 2, 1), (1, [CALM], 0)])
def test_each_treachery_sends_the_sneak_to_the_player_on_the_left(players, deck, ends):
    seats = [seat([hero]) for hero in ("Aragorn", "Gimli", "Legolas")[:players]]
    t = table(*seats, staging=[SNEAK], encounter=[*deck, ROAD], at="encounter").engage(SNEAK, players - 1)
    assert (t[SNEAK].engaged_with, t.encounter.discard) == (ends, deck if players == 1 else [*deck, ROAD])


@pytest.mark.ruling("lcg-faq-1.46")
def test_a_lone_player_is_not_the_next_player():
    t = shadowed([WAYLAID], defender=None).to("combat-over")
    assert (len(t.logged("enemy-attacks")), t["Aragorn"].damage) == (1, 2)
    t = shadowed([WAYLAID], seat(["Gimli"]), defender=None).defend(None).decline().to("combat-over")
    assert (t[BRUTE].engaged_with, t["Aragorn"].damage, t["Gimli"].damage) == (1, 2, 2)


def test_the_sneak_steps_out_of_the_shadows():
    t = shadowed([SNEAK], defender="Aragorn")
    assert (t.staging, t[BRUTE].shadows) == ([SNEAK], [])


@pytest.mark.parametrize(("defender", "bitten"), [("Beorn", False), (GUARD, True), (None, True)])
def test_the_adder_can_be_attacked_only_in_a_round_in_which_it_dealt_damage(defender, bitten):
    t = table(allies=["Beorn", GUARD], engaged=[ADDER], at="combat").defend(defender).proceed()
    assert (t.prompt == "attack") == bitten


def test_the_adders_bite_is_forgotten_by_the_next_round():
    t = table(allies=["Beorn"], engaged=[ADDER], at="combat").defend(None).to("planning")
    assert t.defend("Beorn").proceed().prompt == "commit"
    assert table(engaged=[ADDER], at=PLAYER_ATTACKS).proceed().prompt == "commit"


def test_the_adders_shadow_takes_a_character_only_if_undefended():
    assert shadowed([ADDER], defender=None, allies=[GUARD]).choose(GUARD).you.discard == [GUARD]
    assert shadowed([ADDER], defender="Aragorn", allies=[GUARD]).moment == "shadow-resolved"
