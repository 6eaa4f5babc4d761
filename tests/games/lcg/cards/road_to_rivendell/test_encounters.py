import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import CALM, card, invent, seat, table
from westmarch.games.lcg.vocabulary import THIS, attack_you, when_revealed

GATE, ROAD, COUNTRY, HILLS, BEAR = "Goblin Gate", "Ruined Road", "Pathless Country", "Barren Hills", "Wild Bear"
RAIDERS, TASKMASTER, NIGHT, SENTRY = "Orc Raiders", "Goblin Taskmaster", "Followed by Night", "Sleeping Sentry"
GUARD, SCOUT = "Guard of the Citadel", "Goblin Scout"
POUNCER = invent(
    "Pouncing Beast",
    "Enemy",
    when_revealed(attack_you(THIS), en="It attacks.", fr="Il attaque."),
    attack=3,
    hit_points=3,
    threat=2,
    engagement=50,
)


def finishing(stage, progress, encounter=(), **position):
    quest = card(stage, progress=progress)
    return staging(
        [CALM, *encounter], heroes=["Éowyn"], allies=["Gandalf"], questing=["Éowyn", "Gandalf"], quest=quest, **position
    ).to("quest-resolved")


@pytest.mark.parametrize(
    ("threats", "first", "prey"), [((21, 30), 0, 0), ((20, 21), 0, 1), ((30, 30), 1, 1), ((20, 20), 0, None)]
)
def test_ambush_checks_each_player_in_turn_against_that_enemy_alone(threats, first, prey):
    seats = seat(threat=threats[0]), seat(["Gimli"], threat=threats[1])
    t = staging([RAIDERS], *seats, staging=["Goblin Spearman"], first_player=first)
    assert (t[RAIDERS].engaged_with, t["Goblin Spearman"].place) == (prey, "staging")


@pytest.mark.parametrize(("where", "place"), [({"active": HILLS}, "staging"), ({"staging": [HILLS]}, "engaged")])
def test_the_active_hills_foil_an_ambush(where, place):
    assert staging([RAIDERS], threat=30, **where)[RAIDERS].place == place


@pytest.mark.parametrize(("deck", "pile"), [([GATE], []), ([], [GATE])])
def test_the_outpost_makes_the_gate_active(deck, pile):
    t = finishing("Along the Misty Mountains", 19, deck, encounter_discard=pile)
    assert (t.quest.name, t.zone("active")) == ("Orc Outpost", [GATE])


def test_the_outpost_leaves_a_gate_that_was_already_staged():
    assert finishing("Along the Misty Mountains", 19, staging=[GATE]).staging == [GATE]


def test_approaching_rivendell_reveals_a_card_a_player():
    t = finishing("Orc Outpost", 6, [BRUTE, BRUTE])
    assert (t.quest.name, t.staging) == ("Approaching Rivendell", [BRUTE])


@pytest.mark.parametrize(("stage", "heals"), [("Orc Outpost", True), ("Approaching Rivendell", False)])
def test_nobody_heals_on_the_approach(stage, heals):
    assert table(heroes=[card("Glorfindel", damage=1)], resources=1, quest=stage).can_use("Glorfindel") == heals


@pytest.mark.parametrize(("choice", "progress", "exhausted"), [("2 progress", 2, True), ("Ready a hero", 0, False)])
def test_the_ruined_road(choice, progress, exhausted):
    seats = [seat([card(hero, exhausted=True)]) for hero in ("Aragorn", "Gimli")]
    t = table(*seats, staging=[ROAD], at="travel").travel(ROAD).use(ROAD, choice)
    assert (t[ROAD].progress, t["Aragorn"].exhausted, t["Gimli"].exhausted) == (progress, exhausted, True)


@pytest.mark.parametrize("shadow", [ROAD, HILLS, NIGHT, "Crebain"])
def test_these_shadows_send_the_enemy_back_after_its_attack(shadow):
    t = shadowed([shadow], defender=None)
    assert t.staging == []
    assert (t.to("enemy-attack-resolved").staging, t["Aragorn"].damage) == ([BRUTE], 2)


def test_at_the_gate_only_the_rounds_first_enemy_ambushes_and_attacks():
    t = staging([SCOUT, CALM, "Goblin Spearman"], seat(threat=20), seat(["Gimli"], threat=40), active=GATE)
    t.defend(None).decline().to("staged")
    assert (t[SCOUT].engaged_with, t["Gimli"].damage, t.staging) == (1, 1, ["Goblin Spearman"])


@pytest.mark.parametrize(("questing", "attacks"), [([], 1), (["Éowyn", "Gandalf"], 0)])
def test_that_enemy_attacks_on_engaging_later_only_if_the_gate_is_still_active(questing, attacks):
    t = staging([BRUTE], heroes=["Éowyn"], allies=["Gandalf"], questing=questing, active=GATE).engage(BRUTE)
    assert len(t.logged("enemy-attacks")) == attacks


def test_the_pathless_country_gives_back_one_progress_each_time():
    t = staging([], heroes=["Éowyn"], questing=["Éowyn"], active=COUNTRY).to("quest-resolved")
    assert t[COUNTRY].progress == 3
    t = staging([], heroes=["Éowyn"], questing=["Éowyn"], active=card(COUNTRY, progress=1)).to("quest-resolved")
    assert t[COUNTRY].place == "discard"


def test_the_countrys_shadow_hurts_every_ally():
    t = shadowed([COUNTRY], seat(["Gimli"], allies=["Beorn"]), defender="Aragorn", allies=[GUARD])
    assert [t[name].damage for name in (GUARD, "Beorn", "Aragorn")] == [1, 1, 0]


@pytest.mark.parametrize("questing", [["Éowyn"], []])
def test_the_sentry_hurts_the_exhausted_and_only_then_exhausts_the_rest(questing):
    t = staging([SENTRY], seat(["Éowyn"]), seat(["Gimli"]), questing=questing)
    assert (t["Éowyn"].damage, t["Gimli"].damage, t["Gimli"].exhausted) == (len(questing), 0, bool(questing))


def test_the_sentrys_shadow_discards_the_attacked_players_exhausted_characters():
    other = seat([card("Gimli", exhausted=True)])
    t = shadowed([SENTRY], other, defender=GUARD, heroes=["Aragorn", card("Éowyn", exhausted=True)], allies=[GUARD])
    assert [player.characters for player in t.players] == [["Aragorn"], ["Gimli"]]


def test_the_night_may_wound_the_allies_and_surge():
    t = staging([NIGHT, SCOUT], allies=[GUARD], engaged=[BRUTE]).choose("Wound the allies")
    assert (t[GUARD].damage, t["Aragorn"].damage, t.staging) == (1, 0, [SCOUT])


def test_the_night_may_set_the_engaged_enemies_on_their_players_in_any_order():
    seats = seat(engaged=[BRUTE, SCOUT]), seat(["Gimli"], engaged=[BRUTE])
    t = staging([NIGHT], *seats, staging=[BEAR]).choose("The enemies attack", SCOUT)
    assert t.state.attacks[-1].enemy == t[SCOUT].id
    t.defend(None).defend(None).defend(None).decline().to("staged")
    assert (t["Aragorn"].damage, t["Gimli"].damage) == (3, 2)


def test_an_enemy_slain_in_the_night_before_its_turn_does_not_attack():
    t = staging([NIGHT], engaged=[BRUTE, SCOUT], heroes=["Legolas", "Gimli"], hand=["Quick Strike"], resources=1)
    t.choose("The enemies attack", BRUTE).play("Quick Strike", "Gimli")
    while t.prompt not in ("action", "defender"):
        t.take(next((o for o in t.options() if o.card == t[SCOUT].id), t.options()[0]))
    t.defend(None).proceed().choose("Gimli").to("staged")
    assert (t[SCOUT].place, len(t.logged("enemy-attacks"))) == ("discard", 1)


def test_the_orc_ambush_sets_staged_orcs_on_the_first_player():
    t = staging(
        ["Orc Ambush"], seat(), seat(["Gimli"]), staging=[SCOUT, BRUTE], encounter_discard=[RAIDERS], first_player=1
    )
    assert (t.players[1].engaged, t.staging, len(t.logged("revealed"))) == ([SCOUT], [BRUTE], 3)


def test_with_none_staged_the_discarded_orcs_return_and_may_ambush():
    t = staging(["Orc Ambush"], threat=21, encounter_discard=[SCOUT, RAIDERS, BRUTE])
    assert (t.staging, t.you.engaged) == ([SCOUT], [RAIDERS])


def test_the_taskmaster_hurts_a_character_of_the_player_he_engages():
    t = staging([TASKMASTER], seat(), seat(["Gimli"], allies=["Beorn"], threat=27))
    assert (t.seat, t.offers) == (1, {"Gimli", "Beorn"})
    assert t.choose("Beorn")["Beorn"].damage == 2


@pytest.mark.parametrize(
    ("held", "choices", "kept"),
    [
        (
            ["Dwarven Axe", "Citadel Plate", "Steward of Gondor"],
            ["Dwarven Axe", "Citadel Plate"],
            ["Steward of Gondor"],
        ),
        (["Dwarven Axe"], [], []),
    ],
)
def test_the_raiders_take_two_attachments(held, choices, kept):
    t = staging([RAIDERS], heroes=[card("Gimli", attachments=held)], threat=21).choose(*choices)
    assert t["Gimli"].attachments == kept


def test_staged_crebain_let_nothing_be_cancelled():
    assert staging(["Crebain", SENTRY], heroes=["Eleanor"]).moment == "staged"
    assert staging([SENTRY], heroes=["Eleanor"], engaged=["Crebain"]).offers == {"Eleanor"}
    t = shadowed(
        [COUNTRY],
        defender="Éowyn",
        heroes=["Éowyn"],
        hand=["Hasty Stroke"],
        resources=1,
        position={"staging": ["Crebain"]},
    )
    assert t.moment == "shadow-resolved"


@pytest.mark.ruling("lcg-faq-1.28")
def test_an_attack_outside_combat_has_a_shadow_card_and_a_window_after_each_step():
    t = staging([BEAR, "Burning Low"], threat=34)
    assert (t.moment, t.state.phase, t[BEAR].shadows) == ("enemy-chosen", "quest", ["Burning Low"])
    assert t.defend("Aragorn").moment == "defender-declared"
    assert t.close_window().moment == "shadow-resolved"
    assert t.close_window().moment == "enemy-attack-resolved"
    assert (t["Aragorn"].damage, t[BEAR].shadows, t.encounter.discard) == (2, [], ["Burning Low"])
    assert t.to("shadows-dealt").to("enemy-attack-resolved")["Aragorn"].damage == 4


@pytest.mark.ruling("lcg-qa-59")
def test_an_enemy_that_attacks_as_it_is_revealed_is_neither_staged_nor_engaged():
    t = staging([POUNCER]).to("defender")
    assert (t.staging, t.you.engaged, t.staging_threat) == ([], [], 0)
    t.defend("Aragorn").to("staged")
    assert (t.staging, t.you.engaged, t["Aragorn"].damage) == ([POUNCER], [], 1)
