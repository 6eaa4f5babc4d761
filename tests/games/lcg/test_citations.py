"""Where a ruling decides what happens, the log names it."""

import pytest

from tests.kit.lcg import PLAYER_ATTACKS, card, invent, seat, table
from westmarch.games.lcg.vocabulary import (
    QUEST_SUCCEEDS,
    discard,
    forced,
    is_travelled_to,
    locations,
    one,
    raise_threat,
    response,
    your_hand,
)
from westmarch.locale import bundle


def on_arrival(name, kind):
    ability = kind(after=is_travelled_to(locations), do=raise_threat(1), en="+1 threat.", fr="+1 de menace.")
    return invent(name, "Ally", ability, hit_points=1)


ALARM, ECHO = on_arrival("Cited Alarm", forced), on_arrival("Cited Echo", response)
HERALD = invent(
    "Cited Herald", "Ally", forced(after=QUEST_SUCCEEDS, do=raise_threat(1), en="+1.", fr="+1."), hit_points=1
)
IDLE_THREAT = [raise_threat(1), discard(one(your_hand)).then(raise_threat(5))]
IDLER = invent(
    "Cited Idler", "Ally", forced(after=is_travelled_to(locations), do=IDLE_THREAT, en="+1.", fr="+1."), hit_points=1
)
RIVER = "To the River..."


def cited(t):
    messages = [bundle("en").get_message(entry.id) for entry in t.state.log]
    return {bundle("en").format_pattern(m.attributes["ruling"])[0] for m in messages if "ruling" in m.attributes}


def test_an_effects_progress_on_the_active_location_cites_the_golden_rule():
    t = table(heroes=["Legolas"], engaged=["Dol Guldur Orcs"], active="Old Forest Road", at=PLAYER_ATTACKS)
    assert "FAQ 1.00" not in cited(t.attack("Dol Guldur Orcs", using=["Legolas"]))
    assert "FAQ 1.00" in cited(t.use("Legolas"))


@pytest.mark.parametrize(("allies", "cites"), [([ALARM], False), ([ALARM, ECHO], True)])
def test_a_forced_effect_ahead_of_a_response_cites_the_order_of_effects(allies, cites):
    t = table(allies=allies, staging=["Gladden Fields"], at="travel").travel("Gladden Fields")
    assert ("FAQ 1.37" in cited(t)) == cites


def test_an_attachment_on_a_partners_hero_cites_who_controls_it():
    t = table(seat(hand=["Steward of Gondor"], resources=2), seat(["Gimli"]))
    assert "FAQ 1.38" in cited(t.play("Steward of Gondor", "Gimli"))


def test_a_shadow_effect_against_a_sentinel_cites_who_the_defending_player_is():
    t = table(seat(["Gimli"], engaged=["Forest Spider"]), seat(), encounter=["Dol Guldur Orcs"], at="combat")
    assert "FAQ 1.52" in cited(t.defend(None).choose("Aragorn").to("shadow-resolved"))


def test_an_enemy_with_victory_points_cites_the_victory_display():
    t = table(heroes=["Gimli"], engaged=[card("Hummerhorns", damage=2)], at=PLAYER_ATTACKS)
    assert "FAQ 1.29" in cited(t.attack("Hummerhorns", using=["Gimli"]))


def test_what_follows_then_cites_the_ruling_on_that_word():
    t = table(quest=RIVER, encounter=["Pursued by Shadow", "Wargs"], heroes=["Eleanor"], at="setup")
    assert "FAQ 1.15" not in cited(t)
    assert "FAQ 1.15" in cited(t.use("Eleanor"))
    assert (len(t.logged("then")), t.staging) == (1, ["Wargs"])


def test_the_log_says_when_what_follows_then_is_skipped():
    t = table(allies=[IDLER], staging=["Gladden Fields"], threat=20, at="travel").travel("Gladden Fields")
    assert "FAQ 1.15" in cited(t)
    assert (len(t.logged("then-skipped")), t.you.threat) == (1, 21)


@pytest.mark.parametrize(("revealed", "effects", "lasting"), [("Wargs", 0, 0), ("Treacherous Fog", 1, 1)])
def test_effects_during_setup_cite_that_they_apply_and_how_long_they_last(revealed, effects, lasting):
    t = table(quest=RIVER, encounter=[revealed], at="setup")
    assert (len(t.logged("revealed-in-setup")), len(t.logged("lasting-from-setup"))) == (effects, lasting)
    assert ("FAQ 1.19" in cited(t)) == bool(effects)


def test_the_same_card_revealed_later_does_not_cite_setup():
    t = table(encounter=["Treacherous Fog"], at="quest").commit("Aragorn").to("staged")
    assert t.logged("lasting")
    assert "FAQ 1.19" not in cited(t)


@pytest.mark.parametrize(("allies", "cites"), [([], False), ([HERALD], True)])
def test_an_effect_of_questing_successfully_cites_that_it_comes_before_the_progress(allies, cites):
    t = table(allies=allies, encounter=["Old Forest Road"], at="quest").commit("Aragorn").to("quest-resolved")
    assert (t.quest.progress, "FAQ 1.24" in cited(t)) == (1, cites)
