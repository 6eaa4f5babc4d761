import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import CALM, card, invent, seat, table
from tests.kit.lcg.looking import names
from tests.kit.lcg.props import code_of
from westmarch.games.lcg.rules.places import put

FEAR, FOE, DEVILRY, TOOLS, DREAD = (
    "The Nameless Fear",
    "A Foe Beyond",
    "New Devilry",
    "Abandoned Tools",
    "Shadow of Fear",
)
PRESENCE, SIDE_A, TURN, COUNCIL = "A Presence in the Dark", "Search for an Exit", "A Wrong Turn", "Hasty Council"
BLOCKED, ESCAPE, NARROW, UP, DOWN = (
    "Blocked by Shadow",
    "Escape from Darkness",
    "Narrow Paths",
    "Heading Up",
    "Heading Down",
)
RUNNER = invent("Runner in the Dark", "Ally", willpower=12, hit_points=9)
DIGGER = card("Gimli", attachments=[TOOLS])


def fleeing(stages, *seats, encounter=(), **position):
    """At the first planning phase, with these stages first, and these cards on top of the encounter deck."""
    t = table(*seats, at="setup", quest=PRESENCE, staging=[FEAR], encounter_discard=encounter, **position)
    s = t.state
    for card_id in reversed(s.encounter.discard[: len(encounter)]):
        put(s, card_id, "deck-top")
    pile, first = (s.quest, *s.quest_deck), [code_of(name) for name in stages]
    for card_id, code in zip(pile, first + [s.codes[c] for c in pile if s.codes[c] not in first], strict=True):
        s.codes[card_id] = code
    return t


def staged(t):
    return t.to("committed").close_window()


def quest_deck(t):
    return names(t.state, t.state.quest_deck)


def test_a_stage_is_turned_over_only_as_staging_begins():
    t = fleeing([TURN], encounter=[BRUTE] * 3).to("committed")
    assert t.quest.name == SIDE_A
    assert (staged(t).quest.name, t.staging) == (TURN, [FEAR, BRUTE, BRUTE])


def test_a_face_down_stage_takes_no_progress_and_is_not_bypassed():
    t = fleeing([UP], heroes=["Legolas"], allies=[RUNNER], engaged=["Goblin Scout"])
    t.commit(RUNNER).defend(None).attack("Goblin Scout", using=["Legolas"]).use("Legolas").to("planning")
    assert (t.quest.name, t.quest.progress, t[FEAR].threat) == (SIDE_A, 0, 3)


@pytest.mark.parametrize("stage", [TURN, BLOCKED, ESCAPE, NARROW, UP, DOWN])
def test_a_stage_may_be_bypassed_as_combat_ends(stage):
    t = table(quest=card(stage, progress=int(stage != TURN)), at="combat").proceed()
    assert (t.prompt, t.offers, t.state.phase) == ("response", {stage}, "combat")
    assert t.decline().to("planning").quest.name == stage


@pytest.mark.parametrize("stage", [BLOCKED, ESCAPE])
def test_even_a_way_out_can_be_bypassed(stage):
    t = table(quest=card(stage, progress=1), at="combat").proceed().use(stage)
    assert (t.quest.name, t.quest.progress) == (SIDE_A, 0)


def test_a_bypassed_stage_loses_its_progress_and_goes_under_the_deck():
    t = fleeing([UP, DOWN], heroes=["Éowyn"]).commit("Éowyn").proceed()
    assert t.quest.progress == 2
    t.use(UP)
    assert (t.quest.name, t.quest.progress, quest_deck(t)[-1], t[FEAR].threat) == (SIDE_A, 0, UP, 2)
    assert staged(t).quest.name == DOWN


@pytest.mark.parametrize(("first", "second"), [(UP, DOWN), (DOWN, UP)])
def test_heading_one_way_undoes_the_other(first, second):
    t = fleeing([first, second], allies=[RUNNER]).commit(RUNNER).to("planning")
    assert t[first].place == "victory"
    assert t.to("quest-resolved")[first].place == "victory"
    assert (t.to("travelled")[first].place, t[FEAR].threat) == ("quest_deck", 2)


@pytest.mark.parametrize(("second", "out"), [(BRUTE, False), (CALM, True)])
def test_running_past_the_shadow_eliminates_whoever_discards_a_treachery(second, out):
    t = staged(fleeing([BLOCKED], seat(), seat(["Gimli"]), encounter=["Upper Hall", second])).choose("Run for it")
    assert ([player.eliminated for player in t.players], t.quest.name, t.staging) == ([False, out], BLOCKED, [FEAR])


def test_turning_from_the_shadow_reveals_the_next_stage():
    t = staged(fleeing([BLOCKED, UP])).choose("Find another way")
    assert (t.quest.name, quest_deck(t)[-1]) == (UP, BLOCKED)


def test_the_council_picks_one_of_two_stages_and_counts_for_victory_points():
    t = fleeing([COUNCIL, UP, TURN, DOWN], encounter=[FOE])
    put(t.state, t[FOE].id, "discard")
    assert (staged(t).offers, t[FOE].place) == ({UP, TURN}, "deck")
    t.choose(TURN)
    assert (t.quest.name, quest_deck(t)[0], quest_deck(t)[-1], t[FEAR].threat) == (TURN, DOWN, UP, 4)
    assert len(t.logged("revealed")) == 3  # the set-up's, A Wrong Turn's and the staging step's


def test_on_narrow_paths_one_quester_a_player_counts():
    t = (
        fleeing([NARROW], seat(["Éowyn", "Legolas"]), seat(["Gimli"]))
        .commit("Éowyn", "Legolas")
        .commit("Gimli", seat=1)
    )
    assert staged(t).offers == {"Éowyn", "Legolas"}
    assert t.choose("Legolas").willpower == 3


@pytest.mark.parametrize(
    ("progress", "quester", "found"), [(0, "Gimli", True), (0, "Éowyn", True), (1, "Legolas", False)]
)
def test_the_first_progress_on_narrow_paths_finds_the_tools(progress, quester, found):
    t = table(heroes=[quester], quest=card(NARROW, progress=progress), encounter_discard=[TOOLS], at="quest")
    assert t.commit(quester).proceed().staging == [TOOLS] * found


def test_only_the_tools_dig_the_way_out_and_only_at_refresh():
    t = table(heroes=[DIGGER, "Éowyn"], quest=ESCAPE, at="quest").commit("Éowyn").to("quest-resolved")
    assert (t.quest.progress, t.can_use(ESCAPE)) == (0, False)
    t.proceed().decline().to("refreshed").use(ESCAPE)
    assert (t.quest.progress, t["Gimli"].exhausted, t.can_use(ESCAPE)) == (1, True, False)


@pytest.mark.ruling("lcg-qa-37")
def test_the_tools_progress_goes_to_the_active_location_first():
    t = table(heroes=[DIGGER], quest=ESCAPE, active="Upper Hall", at="refresh").to("refreshed").use(ESCAPE)
    assert (t["Upper Hall"].progress, t.quest.progress) == (1, 0)


def test_the_tools_are_claimed_only_when_unguarded_and_come_back():
    t = staging([TOOLS, BRUTE])
    assert (t[TOOLS].host, t.can_use(TOOLS)) == (BRUTE, False)
    t = table(staging=[TOOLS]).use(TOOLS)
    assert (t[TOOLS].host, t["Aragorn"].exhausted) == ("Aragorn", True)
    assert staging(["Sudden Pitfall"], heroes=[DIGGER, "Éowyn"], questing=["Gimli"]).staging == [TOOLS]


def test_the_fear_grows_with_victory_points_and_is_never_fought():
    t = table(heroes=["Dúnhere"], staging=[FEAR], victory=[PRESENCE, "Great Cave-troll"], threat=48, at="encounter")
    assert (t[FEAR].threat, t[FEAR].attack, t[FEAR].defense) == (5, 5, 5)
    assert (t.proceed().prompt, t.staging) == ("commit", [FEAR])


def test_new_devilry_shuffles_the_stage_away():
    t = staged(fleeing([UP], encounter=[DEVILRY, BRUTE]))
    assert (t.quest.name, len(quest_deck(t)), t.staging) == (SIDE_A, 6, [FEAR])
    assert not any(t.state.seen[stage] for stage in (t.state.quest, *t.state.quest_deck))


def test_new_devilry_surges_at_the_first_stage():
    t = staging([DEVILRY, BRUTE], quest=PRESENCE)
    assert (t.quest.name, t.staging) == (PRESENCE, [BRUTE])


@pytest.mark.parametrize(
    ("shadow", "defender", "threat", "damage"),
    [(DEVILRY, None, 3, 0), (DEVILRY, "Aragorn", 1, 0), (FOE, "Aragorn", 1, 2), (FOE, None, 1, 0)],
)
def test_the_shadows_that_the_fear_casts(shadow, defender, threat, damage):
    t = shadowed([shadow], defender=defender, position={"staging": [FEAR], "victory": [PRESENCE]})
    assert (t.you.threat, t["Aragorn"].damage) == (threat, damage)


def test_a_foe_beyond_strikes_a_hero_of_the_last_player_and_cannot_be_cancelled():
    seats = seat(["Eleanor"]), seat(["Gimli", "Legolas"], allies=["Beorn"])
    t = staging([FOE], *seats, staging=[FEAR], victory=[PRESENCE])
    assert (t.seat, t.offers) == (1, {"Gimli", "Legolas"})
    assert t.choose("Gimli")["Gimli"].damage == 2


def test_shadow_of_fear_goes_on_a_hero_that_has_none_and_blanks_it():
    t = staging([DREAD], seat([card("Aragorn", attachments=[DREAD]), card("Gimli", damage=2)]), seat(["Legolas"]))
    assert (t["Gimli"].attachments, t["Gimli"].attack, t[DREAD].has_trait("Condition")) == ([DREAD], 2, True)


def test_a_hero_in_the_shadow_of_fear_neither_readies_nor_exhausts():
    heroes = [card("Aragorn", attachments=[DREAD], exhausted=True), card("Gimli", attachments=[DREAD]), "Éowyn"]
    assert table(heroes=heroes, at="refresh").to("commit").offers == {"Éowyn"}


def test_the_hero_itself_pays_to_be_rid_of_shadow_of_fear():
    assert not table(heroes=[card("Aragorn", attachments=[DREAD], resources=2), "Gimli"], resources=3).can_use(DREAD)
    t = table(seat(), seat([card("Gimli", attachments=[DREAD])], resources=3), at="quest")
    assert not t.can_use(DREAD, seat=0)
    assert (t.use(DREAD)[DREAD].place, t["Gimli"].resources) == ("discard", 0)
