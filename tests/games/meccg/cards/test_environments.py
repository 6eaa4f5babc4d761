import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.rules import sites
from westmarch.games.meccg.vocabulary import (
    boost,
    event,
    gates_of_morning,
    given,
    its_bearer,
    my_characters,
    static,
    stay_in_play,
)

WORDS = {"en": "For a test.", "fr": "Pour un test."}
GATES, DOORS, CROWN, SHADOWS = "Gates of Morning", "Doors of Night", "Crown of Flowers", "Choking Shadows"

FAIR_BREEZE = invent(
    "A Fair Breeze",
    "resource",
    "short-event",
    event("any", gives=(boost("prowess", 1),), lasts="turn", **WORDS),
    keywords=("Environment",),
)
SUNLIT_CLOAK = invent(
    "Sunlit Cloak",
    "resource",
    "permanent-event",
    event("any", when=gates_of_morning, targets=my_characters, weather=True, do=stay_in_play, **WORDS),
    static(boost("prowess", 1, its_bearer, given(gates_of_morning)), **WORDS),
)
MORNING_GLARE = invent(
    "Morning Glare", "hazard", "short-event", event("hazard", when=gates_of_morning, weather=True, **WORDS)
)


def to_the_downs(*characters, **position):
    return table(Party(*characters, to="Barrow-downs"), route=["Rhudaur", "Cardolan"], **position)


def automatic_attack(t):
    return t.enter().attack[:2]


# Gates of Morning and Doors of Night.


@pytest.mark.ruling("meccg-card-190")
def test_the_gates_discard_hazard_environments_and_end_their_effects():
    t = to_the_downs("Beorn", hand=[GATES, CROWN], hazards=[SHADOWS], their_in_play=[DOORS, "Wake of War"])
    t.play(CROWN).play(SHADOWS, mode=0).play(GATES)
    assert [t.where(card) for card in (DOORS, "Wake of War", CROWN)] == ["discard", "play", "play"]
    assert automatic_attack(t) == (1, 8)


@pytest.mark.ruling("meccg-card-190")
def test_the_gates_do_not_stop_later_hazard_environments():
    t = to_the_downs("Beorn", in_play=[GATES], hazards=[SHADOWS]).play(SHADOWS)
    assert automatic_attack(t) == (1, 10)


@pytest.mark.ruling("meccg-card-189", "meccg-card-058")
def test_the_doors_discard_resource_environments_and_end_their_effects_but_not_later_ones():
    t = table(Party("Beorn"), in_play=[GATES, CROWN, "Safe from the Shadow"], hand=[FAIR_BREEZE] * 2, hazards=[DOORS])
    t.play(FAIR_BREEZE).play(DOORS)
    assert (sorted(t.pile("discard")), t.stat("prowess", "Beorn")) == ([FAIR_BREEZE, CROWN, GATES], 7)
    assert (t.play(FAIR_BREEZE).stat("prowess", "Beorn"), t.where(DOORS)) == (8, "play")


@pytest.mark.parametrize("side", ["in_play", "their_in_play"])
@pytest.mark.parametrize("card", [GATES, DOORS])
def test_neither_is_duplicated_whoever_has_it(card, side):
    assert not table(Party("Beorn"), hand=[GATES], hazards=[DOORS], **{side: [card]}).can_play(card)


@pytest.mark.ruling("meccg-card-189", "meccg-card-190")
@pytest.mark.parametrize(("card", "weather"), [(GATES, [DOORS]), ("Twilight", [DOORS]), (DOORS, [])])
@pytest.mark.parametrize(("stirring", "allowed"), [([], True), (["Wake of War"], False)])
def test_the_weather_does_not_change_once_it_would_alter_assigned_strikes(card, weather, stirring, allowed):
    t = to_the_downs("Beorn", hand=[GATES, "Twilight"], hazards=[DOORS, "Wargs"], their_in_play=[*weather, *stirring])
    assert t.play("Wargs").can_play(card)
    assert t.until("between-strikes").can_play(card) == allowed


# Twilight.


def test_twilight_discards_any_environment_and_nothing_else():
    t = table(Party("Beorn"), hand=["Twilight"], their_in_play=[DOORS, CROWN, "Wake of War"])
    assert t.names([option.targets[1] for option in t.offered("play", "Twilight")]) == [DOORS, CROWN]
    assert t.play("Twilight", on=DOORS).pile("discard", 1) == [DOORS]


@pytest.mark.ruling("meccg-card-181")
def test_twilight_cancels_an_environment_before_it_does_anything():
    t = table(Party("Beorn"), hand=["Twilight"], in_play=[GATES], hazards=[DOORS])
    t.play(DOORS, hold=True).play("Twilight", on=DOORS)
    assert (t.where(DOORS), t.where(GATES)) == ("discard", "play")


@pytest.mark.ruling("meccg-card-181")
def test_twilight_takes_nothing_from_the_hazard_limit():
    t = table(Party("Beorn"), in_play=[GATES], hazards=["Wake of War", "Minions Stir", "Twilight"])
    t.play("Wake of War").play("Minions Stir").play("Twilight")
    assert (t.where(GATES), t.company("Beorn").hazards) == ("discard", 2)


@pytest.mark.ruling("meccg-card-181")
@pytest.mark.parametrize("side", ["hand", "hazards"])
@pytest.mark.parametrize("moment", ["untap", "organization", "long-event", "movement", "attack", "site", "end-of-turn"])
def test_twilight_is_played_in_any_phase_of_either_turn(moment, side):
    phase = "site" if moment == "attack" else moment
    company = Party("Beorn", at="Barrow-downs" if moment == "attack" else "Rivendell")
    t = table(company, phase=phase, in_play=[GATES], **{side: ["Twilight"]})
    if phase == "site":
        t.enter()
    assert t.until(moment).play("Twilight").where(GATES) == "discard"


@pytest.mark.ruling("meccg-card-181")
def test_twilight_is_no_resource_in_the_discard_pile():
    t = table(Party("Beorn"), hand=["Smoke Rings"], discard=["Twilight", "Cram"]).play("Smoke Rings")
    assert t.names([option.card for option in t.offered("pick")]) == ["Cram"]


def test_twilight_does_not_end_the_effect_of_a_short_event_that_has_resolved():
    assert not to_the_downs("Beorn", hand=["Twilight"], hazards=[SHADOWS]).play(SHADOWS).can_play("Twilight")


# Crown of Flowers.


def test_the_crown_lets_a_short_event_count_on_the_gates_and_goes_with_it():
    t = table(Party("Beretar"), hand=[CROWN, *["Many Turns and Doublings"] * 2], their_in_play=[DOORS])
    assert not t.can_play("Many Turns and Doublings")
    t.play(CROWN).play("Many Turns and Doublings", via=CROWN, hold=True)
    assert not t.can_play("Many Turns and Doublings")
    t.resolve()
    assert (t.hazard_limit, t.where(CROWN), t.where(DOORS)) == (1, "discard", "play")


def test_the_crown_serves_one_resource_for_as_long_as_it_stays():
    t = table(Party("Beorn", "Gimli"), in_play=[CROWN], hand=[SUNLIT_CLOAK] * 2).play(SUNLIT_CLOAK, on="Beorn")
    assert (t.stat("prowess", "Beorn"), t.where(CROWN)) == (8, "play")
    assert not t.can_play(SUNLIT_CLOAK)


@pytest.mark.ruling("meccg-card-058")
@pytest.mark.parametrize("hazard", [DOORS, "Twilight"])
def test_the_resource_goes_with_the_crown(hazard):
    t = table(Party("Beorn"), in_play=[CROWN], hand=[SUNLIT_CLOAK], hazards=[hazard]).play(SUNLIT_CLOAK).play(hazard)
    assert sorted(t.pile("discard")) == [CROWN, SUNLIT_CLOAK]


def test_the_crown_goes_with_the_resource():
    t = table(Party("Beorn", "Gimli"), phase="organization", in_play=[CROWN], hand=[SUNLIT_CLOAK])
    assert t.play(SUNLIT_CLOAK, on="Beorn").do("dismiss", "Beorn").where(CROWN) == "discard"


@pytest.mark.parametrize(("struck_down", "limit"), [(GATES, 1), (CROWN, 2)])
def test_the_crown_may_be_used_beside_the_real_gates_and_is_then_all_that_matters(struck_down, limit):
    t = table(Party("Beretar"), in_play=[CROWN, GATES], hand=["Many Turns and Doublings"], hazards=["Twilight"])
    t.play("Many Turns and Doublings", via=CROWN, hold=True).play("Twilight", on=struck_down)
    assert t.hazard_limit == limit


def test_the_crown_serves_neither_hazards_nor_the_opponent():
    t = table(Party("Beretar"), their_in_play=[CROWN], hand=["Many Turns and Doublings"], hazards=[MORNING_GLARE])
    assert not t.can_play(MORNING_GLARE)
    assert not t.can_play("Many Turns and Doublings")


# Choking Shadows.


@pytest.mark.parametrize(
    ("site", "weather", "modes"),
    [("Barrow-downs", [], [0]), ("Barrow-downs", [DOORS], [0, 1, 2]), ("Moria", [], []), ("Moria", [DOORS], [1])],
)
@pytest.mark.ruling("meccg-rule-197")
def test_choking_shadows_needs_a_ruin_or_the_doors(site, weather, modes):
    t = table(Party("Beorn", to=site), hazards=[SHADOWS], their_in_play=weather)
    assert [mode for mode in range(3) if t.can_play(SHADOWS, mode=mode)] == modes


def test_choking_shadows_strengthens_the_automatic_attack_and_no_creature():
    t = to_the_downs("Beorn", hazards=[SHADOWS, "Wargs"], luck=12).play(SHADOWS)
    assert t.play("Wargs").attack[1] == 9
    assert automatic_attack(t.fight()) == (1, 10)


def test_choking_shadows_is_revealed_on_guard_against_the_automatic_attack():
    t = table(Party("Beorn", at="Barrow-downs", on_guard=[SHADOWS]), phase="site")
    assert t.enter().do("reveal", SHADOWS).until("attack").attack[1] == 10


def test_choking_shadows_darkens_one_wilderness_for_the_turn():
    t = to_the_downs("Beorn", hazards=[SHADOWS, "Ghosts"], their_in_play=[DOORS])
    path = t.company("Beorn").path
    assert not t.can_play("Ghosts")
    assert t.play(SHADOWS, choice="Cardolan").can_play("Ghosts", choice="shadow-land")
    assert sites.region_types(t.state, path) == ["wilderness", "shadow-land"]
    assert sites.region_types(t.until("untap").state, path) == ["wilderness", "wilderness"]


def test_choking_shadows_makes_a_ruin_a_shadow_hold_for_the_turn():
    t = to_the_downs("Beorn", hazards=[SHADOWS, "Ghosts", "Chill Douser"], their_in_play=[DOORS]).play(SHADOWS, mode=2)
    assert t.can_play("Ghosts", choice="shadow-hold")
    assert not t.can_play("Chill Douser", choice="ruins-and-lairs")
    assert sites.site_type(t.until("untap").state, t["Barrow-downs"].id) == "ruins-and-lairs"
