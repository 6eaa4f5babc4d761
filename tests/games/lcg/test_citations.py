"""Where a ruling decides what happens, the log names it."""

import pytest

from tests.kit.lcg import PLAYER_ATTACKS, card, invent, seat, table
from westmarch.games.lcg.vocabulary import forced, is_travelled_to, locations, raise_threat, response
from westmarch.locale import bundle


def on_arrival(name, kind):
    ability = kind(after=is_travelled_to(locations), do=raise_threat(1), en="+1 threat.", fr="+1 de menace.")
    return invent(name, "Ally", ability, hit_points=1)


ALARM, ECHO = on_arrival("Cited Alarm", forced), on_arrival("Cited Echo", response)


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
