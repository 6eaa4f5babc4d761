import pytest

from tests.kit.lcg import card, invent, seat, table
from tests.kit.lcg.props import code_of
from westmarch.games.lcg.vocabulary import (
    END_OF_ROUND,
    action,
    add_to_hand,
    allies,
    characters,
    damage_on,
    discard,
    forced,
    gets,
    heroes,
    is_discarded,
    is_travelled_to,
    locations,
    lower_threat,
    one,
    passive,
    put_into_play,
    raise_threat,
    response,
    search_your_deck,
    top_of_deck,
    until,
    when_revealed,
    your_hand,
)


def words(text):
    return {"en": text, "fr": text}


def bell(name, ability, **timing):
    """An ally that raises its player's threat when a location is travelled to."""
    return invent(name, "Ally", ability(**timing, do=raise_threat(1), **words("+1 threat.")), hit_points=1)


ARRIVAL = is_travelled_to(locations)
BELLS = [
    bell("Passive Bell, When", passive, when=ARRIVAL),
    bell("Passive Bell, After", passive, after=ARRIVAL),
    bell("Forced Bell, When", forced, when=ARRIVAL),
    bell("Forced Bell, After", forced, after=ARRIVAL),
    bell("Optional Bell, When", response, when=ARRIVAL),
    bell("Optional Bell, After", response, after=ARRIVAL),
]
LATECOMER = bell("Latecomer", forced, when=END_OF_ROUND)
HERALD = invent(
    "Herald of Dusk",
    "Ally",
    forced(when=END_OF_ROUND, do=put_into_play(your_hand.named(LATECOMER)), **words("The latecomer enters play.")),
    hit_points=1,
)
BARTER = invent(
    "Hard Barter",
    "Treachery",
    when_revealed(discard(one(allies)).then(lower_threat(5)), **words("Discard an ally. Then, −5 threat.")),
)
MOURNER = invent(
    "Keeper of Castoffs",
    "Ally",
    forced(after=is_discarded(allies), do=raise_threat(1), **words("+1 threat when an ally is discarded.")),
    hit_points=1,
)
SUMMONS = invent(
    "Summons of the Deep",
    "Event",
    action(do=search_your_deck(add_to_hand(one(top_of_deck(5).of_type("Ally")))), **words("Search for an ally.")),
    cost=0,
)
MIASMA = invent(
    "Clinging Miasma",
    "Treachery",
    when_revealed(until("round", gets(characters.exhausted, attack=-1)), **words("Exhausted: −1 attack this round.")),
)
MIMICRY = invent(
    "Borrowed Fury",
    "Event",
    action(do=until("phase", gets(heroes, willpower=damage_on(heroes))), **words("+1 willpower for each damage.")),
    cost=0,
)


@pytest.mark.ruling("lcg-rb-02")
def test_a_cards_text_overrides_the_rules():
    t = table(quest="Anduin Passage", threat=40, encounter=["Wargs", "Hill Troll"], at="quest")
    assert t.to("engagement-checks-made").staging == ["Wargs", "Hill Troll"]


@pytest.mark.ruling("lcg-rb-06", "lcg-faq-1.13", "lcg-rb-59")
def test_characters_are_the_heroes_and_allies_in_play_and_never_enemies():
    t = table(
        seat(["Gimli"], engaged=["Wargs"], hand=["Blade Mastery", "Beorn"], discard=["Legolas"], resources=1),
        seat(["Glóin"], ["Faramir"]),
    )
    assert t.play("Blade Mastery").offers == {"Gimli", "Glóin", "Faramir"}


@pytest.mark.ruling("lcg-rb-59")
def test_staged_and_engaged_enemies_are_in_play_and_those_in_piles_are_not():
    t = table(
        resources=5,
        hand=["Gandalf"],
        engaged=["Wargs"],
        staging=["Marsh Adder"],
        encounter=["King Spider"],
        encounter_discard=["Forest Spider"],
        victory=["Hill Troll"],
    )
    assert t.play("Gandalf").use("Gandalf", "4 damage to an enemy").offers == {"Wargs", "Marsh Adder"}


@pytest.mark.ruling("lcg-rb-42", "lcg-faq-1.36")
def test_a_constant_effect_holds_untriggered_while_its_condition_does():
    t = table(heroes=["Glorfindel"], allies=["Gléowine"], staging=["Enchanted Stream"])
    assert t.offers == {"Gléowine"}
    assert not t.travel("Enchanted Stream").can_use("Gléowine")
    assert t.to("resources-collected").you.hand == []
    assert t.commit("Glorfindel").to("quest-resolved").can_use("Gléowine")


@pytest.mark.ruling("lcg-faq-1.36")
def test_an_action_does_nothing_until_it_is_triggered():
    t = table(heroes=[card("Gimli", damage=2)], allies=["Beorn"])
    assert (t.offers, t["Gimli"].attack, t["Beorn"].attack) == ({"Beorn"}, 4, 3)
    assert t.use("Beorn")["Beorn"].attack == 8


@pytest.mark.ruling("lcg-rb-43")
def test_an_action_is_offered_in_every_window_unless_it_names_a_phase():
    t = table(
        heroes=[card("Glorfindel", damage=1)],
        resources=1,
        hand=["Radagast's Cunning"],
        staging=["Hill Troll"],
        at="resource",
    )
    while t.state.round == 1:
        if t.moment:
            assert t.can_use("Glorfindel")
            assert t.can_use("Radagast's Cunning") == (t.state.phase == "quest")
        t.decline()
    assert t["Glorfindel"].damage == 1


@pytest.mark.ruling("lcg-rb-43", "lcg-rb-59")
def test_a_characters_action_is_its_controllers_and_only_in_play():
    t = table(seat(["Gimli"], hand=["Gléowine"], discard=["Beorn"]), seat(["Beravor"]))
    assert t.offers == set()
    assert t.can_use("Beravor", seat=1)


@pytest.mark.ruling("lcg-rb-44")
def test_a_response_is_optional_and_offered_only_right_after_its_trigger():
    t = table(resources=3, hand=["Son of Arnor", "Son of Arnor"], staging=["Wargs"]).play("Son of Arnor")
    assert (t.prompt, [option.verb for option in t.game.decision.options]) == ("response", ["use", "pass"])
    assert (t.decline().staging, t.offers) == (["Wargs"], set())


@pytest.mark.ruling("lcg-rb-44")
def test_an_events_response_is_played_from_the_hand_at_its_trigger():
    t = table(heroes=["Gimli"], resources=2, hand=["Swift Strike"], engaged=["Hill Troll"], at="combat")
    assert not t.can_use("Swift Strike")
    assert t.defend("Gimli").play("Swift Strike")["Hill Troll"].damage == 2


@pytest.mark.ruling("lcg-rb-45")
def test_a_forced_effect_happens_unasked():
    t = table(engaged=["Marsh Adder"], threat=20, at="combat").defend("Aragorn").to("combat-over")
    assert t.you.threat == 21


@pytest.mark.ruling("lcg-faq-1.37")
def test_passive_then_forced_then_optional_effects_each_when_before_after():
    t = table(allies=BELLS[::-1], staging=["Gladden Fields"], at="travel").travel("Gladden Fields")
    for optional in BELLS[4:]:
        assert t.offers == {optional}
        t.use(optional)
    assert [line.cause for line in t.state.log if line.id == "lcg-threat-raised"] == [code_of(name) for name in BELLS]


@pytest.mark.ruling("lcg-faq-1.37")
def test_a_cancellation_comes_ahead_of_the_effect_that_it_cancels():
    t = table(heroes=["Dúnhere"], resources=1, hand=["A Test of Will"], encounter=["Eyes of the Forest"], at="quest")
    assert t.to("response").offers == {"A Test of Will"}
    assert t.decline().you.discard == ["A Test of Will"]


@pytest.mark.ruling("lcg-faq-1.58")
def test_a_forced_effect_that_enters_play_after_its_trigger_waits_for_the_next():
    t = table(allies=[HERALD], hand=[LATECOMER], threat=10, at="refresh").to("planning")
    assert (t[LATECOMER].place, t.you.threat) == ("play", 11)
    assert t.to("refreshed").to("planning").you.threat == 13


@pytest.mark.ruling("lcg-faq-1.14")
def test_no_effect_overrides_a_cannot():
    t = table(
        heroes=["Beravor"], resources=5, hand=["Lórien's Wealth", "Gandalf"], active="Enchanted Stream", threat=10
    )
    assert t.offers == {"Gandalf"}
    t.play("Gandalf").use("Gandalf")
    assert (t.you.hand, t.you.threat) == (["Lórien's Wealth"], 5)


@pytest.mark.ruling("lcg-faq-1.15")
@pytest.mark.parametrize(("company", "threat"), [(["Faramir"], 15), ([], 20)])
def test_what_follows_then_happens_only_if_the_first_effect_did(company, threat):
    assert table(allies=company, threat=20, encounter=[BARTER], at="quest").to("staged").you.threat == threat


@pytest.mark.ruling("lcg-faq-1.21")
def test_a_deck_is_shuffled_after_a_search():
    rest = ["Feint", "Quick Strike", "Swift Strike", "Dwarven Axe", "Citadel Plate", "Blade Mastery", "Horn of Gondor"]
    t = table(hand=[SUMMONS], deck=["Beorn", *rest], padded=False).play(SUMMONS)
    assert (t.you.hand, sorted(t.you.deck)) == (["Beorn"], sorted(rest))
    assert t.you.deck != rest
    assert not any(t[name].is_known_to(0) for name in rest)


@pytest.mark.ruling("lcg-faq-1.21")
def test_a_discard_pile_keeps_its_order_after_a_search():
    t = table(
        heroes=["Eleanor"], resources=1, hand=["Dwarven Tomb"], discard=["Feint", "Beorn", "Hasty Stroke", "Faramir"]
    )
    assert t.play("Dwarven Tomb").you.discard == ["Feint", "Beorn", "Faramir", "Dwarven Tomb"]


@pytest.mark.ruling("lcg-faq-1.31")
def test_a_card_that_names_itself_means_that_copy_alone():
    t = table(engaged=["Forest Spider"], staging=["Forest Spider"], at="encounter").engage("Forest Spider")
    assert [spider.attack for spider in t.all("Forest Spider")] == [2, 3]


@pytest.mark.ruling("lcg-faq-1.48")
def test_a_destroyed_character_is_not_discarded():
    t = table(allies=[MOURNER, "Snowbourn Scout"], engaged=["King Spider"], at="combat")
    t.defend("Snowbourn Scout").to("combat-over")
    assert (t.you.discard, t.you.threat) == (["Snowbourn Scout"], 1)


@pytest.mark.ruling("lcg-faq-1.48")
def test_a_discarded_character_is_not_destroyed():
    t = table(
        heroes=[card("Gimli", attachments=["Horn of Gondor"])], allies=[MOURNER, "Gandalf"], threat=10, at="refresh"
    )
    t.to("resources-collected")
    assert (t.you.discard, t.you.threat, t["Gimli"].resources) == (["Gandalf"], 12, 1)


@pytest.mark.ruling("lcg-rb-56")
def test_lasting_effects_add_up_and_end_with_their_phase():
    t = table(heroes=["Gimli"], resources=2, hand=["Blade Mastery"] * 2).play("Blade Mastery").play("Blade Mastery")
    assert t["Gimli"].attack == 4
    assert t.to("before-committing")["Gimli"].attack == 2


@pytest.mark.ruling("lcg-rb-56", "lcg-faq-1.43")
def test_a_value_stops_at_zero_but_the_whole_sum_is_worked_out_anew():
    t = table(
        heroes=[card("Eleanor", attachments=["Dark Knowledge"] * 2)], resources=4, hand=["The Favor of the Lady"] * 2
    )
    assert t["Eleanor"].willpower == 0
    assert t.play("The Favor of the Lady")["Eleanor"].willpower == 0
    assert t.play("The Favor of the Lady")["Eleanor"].willpower == 1


@pytest.mark.ruling("lcg-faq-1.55")
def test_a_player_cards_lasting_effect_misses_cards_that_come_later():
    t = (
        table(allies=["Faramir"], resources=2, hand=["Guard of the Citadel"])
        .use("Faramir")
        .play("Guard of the Citadel")
    )
    assert (t["Aragorn"].willpower, t["Guard of the Citadel"].willpower) == (3, 1)


@pytest.mark.ruling("lcg-faq-1.55")
def test_a_player_cards_lasting_effect_keeps_its_amount():
    t = table(heroes=[card("Glorfindel", damage=2)], resources=1, hand=[MIMICRY]).play(MIMICRY).use("Glorfindel")
    assert (t["Glorfindel"].damage, t["Glorfindel"].willpower) == (1, 5)


@pytest.mark.ruling("lcg-faq-1.55")
def test_an_encounter_cards_lasting_effect_follows_the_table():
    t = table(heroes=[card("Gimli", attachments=["Unexpected Courage"]), "Beravor"], encounter=[MIASMA], at="quest")
    t.commit("Gimli").to("staged")
    assert (t["Gimli"].attack, t["Beravor"].attack) == (1, 2)
    t.use("Unexpected Courage").use("Beravor")
    assert (t["Gimli"].attack, t["Beravor"].attack) == (2, 1)
