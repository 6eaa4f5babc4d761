import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import CALM, FILLER, PLAYER_ATTACKS, card, invent, seat, table

LEADER, GATE, HALL, BRIDGE = "Patrol Leader", "East-gate", "First Hall", "Bridge of Khazad-dûm"
STAIRS, MINES, PATROL = "Stairs of Náin", "Entering the Mines", "Goblin Patrol"
HEWER = invent("Goblin Hewer", "Ally", attack=5, hit_points=9)


def leaving_the_mines(*seats, **position):
    return staging(
        [CALM, CALM, *position.pop("deck")],
        *seats,
        questing=["Éowyn"],
        quest=card(MINES, progress=6),
        victory=[BRIDGE],
        **position,
    ).proceed()


@pytest.mark.parametrize(("top", "damage"), [(BRUTE, 0), (STAIRS, 2)])
def test_a_discarded_enemy_spares_the_patrol_leader(top, damage):
    t = table(allies=[HEWER], engaged=[LEADER], encounter=[CALM, top], at=PLAYER_ATTACKS).attack(LEADER, using=[HEWER])
    assert (t[LEADER].damage, t.encounter.discard) == (damage, [top])


def test_a_blow_that_deals_the_patrol_leader_nothing_discards_nothing():
    assert table(engaged=[LEADER], at=PLAYER_ATTACKS).attack(LEADER, using=["Aragorn"]).encounter.discard == []


def test_the_patrol_leaders_shadow_cancels_all_damage():
    t = shadowed([LEADER], defender="Aragorn", allies=[HEWER]).attack(BRUTE, using=[HEWER])
    assert t[BRUTE].damage == 0


def test_signs_of_conflict():
    t = staging(["Signs of Conflict", BRUTE])
    assert (t.you.threat, t.staging) == (3, [BRUTE])
    t = shadowed(["Signs of Conflict"], seat(["Gimli"]), defender="Aragorn")
    assert [player.threat for player in t.players] == [3, 1]


def test_nobody_engages_at_the_east_gate():
    t = table(active=GATE, staging=["Goblin Swordsman"], threat=30, at="encounter").proceed()
    assert (t.prompt, t.staging) == ("commit", ["Goblin Swordsman"])


def test_only_questing_puts_progress_on_the_east_gate():
    t = table(heroes=["Legolas"], active=GATE, engaged=["Goblin Scout"], at=PLAYER_ATTACKS)
    t.attack("Goblin Scout", using=["Legolas"]).use("Legolas")
    assert (t[GATE].progress, t.quest.progress) == (0, 0)


@pytest.mark.parametrize(("explored", "next_one"), [(card(GATE, progress=3), HALL), (HALL, BRIDGE)])
def test_each_location_leads_to_the_next(explored, next_one):
    t = staging([], heroes=["Éowyn"], questing=["Éowyn"], active=explored, aside=[HALL, BRIDGE][next_one == BRIDGE :])
    assert t.to("quest-resolved").staging == [next_one]


def test_the_first_hall_costs_everyone_three_threat():
    t = table(seat(), seat(["Gimli"]), staging=[HALL], at="travel").travel(HALL)
    assert [player.threat for player in t.players] == [4, 4]


@pytest.mark.parametrize(("where", "playable"), [({"active": BRIDGE}, False), ({"staging": [BRIDGE]}, True)])
def test_no_card_is_played_on_the_bridge(where, playable):
    hand = ["Guard of the Citadel", "Steward of Gondor", "Sneak Attack"]
    t = table(hand=hand, resources=2, **where)
    assert {t.can_use(name) for name in hand} == {playable}


def test_the_stairs_cost_the_first_player_a_ready_character():
    assert table(staging=[STAIRS], at="travel").travel(STAIRS)["Aragorn"].exhausted
    t = table(seat([card("Aragorn", exhausted=True)]), seat(["Gimli"]), staging=[STAIRS, HALL], at="travel")
    assert t.to("travel").offers == {HALL}


def test_the_stairs_shadow_exhausts_a_character_of_the_attacked_player():
    t = shadowed([STAIRS], seat(["Gimli"]), defender="Aragorn", allies=["Beorn"])
    assert (t["Beorn"].exhausted, t["Gimli"].exhausted) == (True, False)


def test_the_mines_are_not_left_without_the_bridge():
    t = staging([], heroes=["Éowyn"], questing=["Éowyn"], quest=card(MINES, progress=6)).to("quest-resolved")
    assert t.quest.name == MINES


@pytest.mark.parametrize(
    ("choices", "staged"), [([BRUTE], [BRUTE, LEADER]), ([LEADER, "Goblin Scout"], [LEADER, "Goblin Scout"])]
)
def test_the_patrol_has_an_enemy_a_player_and_one_is_its_leader(choices, staged):
    t = leaving_the_mines(
        seat(["Éowyn"]), seat(["Gimli"]), deck=[LEADER, BRUTE, STAIRS], encounter_discard=["Goblin Scout"]
    )
    assert t.offers == {LEADER, BRUTE, "Goblin Scout"}
    assert (t.choose(*choices).staging, t.quest.name, t.moment) == (staged, PATROL, "quest-resolved")


def test_the_patrol_discards_revealed_enemies_but_not_shadows():
    t = staging(["Goblin Scout", "Goblin Swordsman"], quest=PATROL, engaged=[BRUTE])
    assert (t.staging, t.encounter.discard) == ([], ["Goblin Scout"])
    assert t.defend("Aragorn").to("shadow-resolved").staging == ["Goblin Swordsman"]


def test_the_patrol_ends_with_its_last_enemy():
    t = table(quest=PATROL, engaged=["Goblin Scout"], at=PLAYER_ATTACKS)
    assert t.quest.name == PATROL
    assert t.attack("Goblin Scout", using=["Aragorn"]).quest.name == "A Way Up"


def test_the_way_up_gives_a_card_but_no_resources():
    t = table(quest="A Way Up", at="resource").to("planning")
    assert (t["Aragorn"].resources, t.you.hand) == (0, [FILLER])
