import pytest

from tests.kit.lcg import card, invent, seat, table
from westmarch.games.lcg.vocabulary import action, constant, draw, heroes, one, rule, spend

HAGGLER = invent("Haggler", "Ally", constant(rule("cost", -3), en="Cards cost 3 less.", fr="Coût −3."), hit_points=1)
TOLL = invent(
    "Toll-keeper",
    "Ally",
    action(cost=spend(1, of=one(heroes.yours)), do=draw(1), en="Pay 1: draw.", fr="Payez 1 : piochez."),
    sphere="Lore",
    hit_points=1,
)


@pytest.mark.ruling("lcg-rb-17", "lcg-rb-20", "lcg-rb-21")
def test_the_rulebooks_example_of_payment():
    t = table(
        heroes=[card("Glóin", resources=3), "Éowyn", "Eleanor"],
        resources=2,
        hand=["Guard of the Citadel", "Northern Tracker"],
    )
    t.play("Guard of the Citadel")
    assert [t[hero].resources for hero in ("Glóin", "Éowyn", "Eleanor")] == [1, 2, 2]
    t.play("Northern Tracker")
    assert [t[hero].resources for hero in ("Glóin", "Éowyn", "Eleanor")] == [1, 0, 0]
    for ally in ("Guard of the Citadel", "Northern Tracker"):
        assert (t[ally].place, t[ally].exhausted) == ("play", False)


@pytest.mark.ruling("lcg-rb-17")
def test_only_resources_of_the_cards_sphere_pay_for_it():
    t = table(heroes=[card("Glóin", resources=1), card("Gimli", resources=5)], hand=["Guard of the Citadel"])
    assert not t.can_use("Guard of the Citadel")


@pytest.mark.ruling("lcg-rb-17")
def test_the_player_splits_a_cost_among_matching_heroes_even_exhausted_ones():
    t = table(heroes=[card("Glóin", exhausted=True), "Théodred", "Gimli"], resources=2, hand=["Guard of the Citadel"])
    t.play("Guard of the Citadel")
    assert t.offers == {"Glóin", "Théodred"}
    t.choose("Glóin", "Théodred")
    assert [t[hero].resources for hero in ("Glóin", "Théodred", "Gimli")] == [1, 1, 2]


@pytest.mark.ruling("lcg-rb-17")
@pytest.mark.parametrize(("hero", "playable"), [("Gimli", True), ("Éowyn", False)])
def test_a_card_that_costs_nothing_still_needs_a_hero_of_its_sphere(hero, playable):
    assert table(heroes=[hero], hand=["Stand Together"]).can_use("Stand Together") == playable


@pytest.mark.ruling("lcg-rb-17", "lcg-rb-68")
def test_allies_and_attachments_are_played_only_in_planning():
    t = table(resources=5, hand=["Faramir", "Steward of Gondor"], at="resource")
    while t.state.round == 1:
        assert t.can_use("Faramir") == t.can_use("Steward of Gondor") == (t.state.phase == "planning")
        t.decline()


@pytest.mark.ruling("lcg-rb-17", "lcg-rb-68")
def test_players_plan_in_turn_while_the_others_may_only_take_actions():
    t = table(
        seat(["Aragorn"], hand=["Faramir"], resources=4),
        seat(["Beravor"], hand=["Gléowine"], resources=2),
    )
    assert (t.prompt, t.offers) == ("plan", {"Faramir"})
    assert (t.decline().seat, t.offers) == (1, {"Beravor"})
    assert (t.decline().seat, t.offers) == (1, {"Beravor", "Gléowine"})
    assert (t.decline().seat, t.offers) == (0, set())


@pytest.mark.ruling("lcg-rb-18")
def test_a_neutral_card_is_paid_from_any_mix_of_spheres():
    t = table(heroes=[card("Aragorn", resources=1), "Gimli", "Éowyn"], resources=2, hand=["Gandalf"])
    t.play("Gandalf")
    assert t["Gandalf"].place == "play"
    assert [t[hero].resources for hero in ("Aragorn", "Gimli", "Éowyn")] == [0, 0, 0]


@pytest.mark.ruling("lcg-rb-19")
def test_an_ability_of_a_card_in_play_needs_no_matching_resource():
    t = table(heroes=["Gimli"], resources=1, allies=[TOLL]).use(TOLL)
    assert (t["Gimli"].resources, len(t.you.hand)) == (0, 1)
    assert not t.can_use(TOLL)


@pytest.mark.ruling("lcg-rb-57")
def test_another_players_resources_pay_for_nothing():
    t = table(seat(["Aragorn"], [TOLL], hand=["Faramir"]), seat(["Glóin"], resources=9))
    assert t.offers == set()


@pytest.mark.ruling("lcg-rb-57")
def test_a_cost_is_paid_with_ones_own_cards_only():
    t = table(seat(["Gimli"], engaged=["Wargs"], hand=["Rain of Arrows"], resources=1), seat(["Legolas"]))
    assert not t.can_use("Rain of Arrows")


@pytest.mark.ruling("lcg-faq-1.43")
def test_a_cost_never_falls_below_zero():
    t = table(allies=[HAGGLER], resources=1, hand=["Guard of the Citadel"]).play("Guard of the Citadel")
    assert t["Aragorn"].resources == 1


@pytest.mark.ruling("lcg-rb-05")
def test_a_unique_card_in_play_keeps_out_every_players_copy():
    t = table(
        seat(["Glóin"], hand=["Faramir", "Steward of Gondor"], resources=9),
        seat([card("Aragorn", attachments=["Steward of Gondor"])], [card("Faramir", exhausted=True)]),
    )
    assert t.offers == set()


@pytest.mark.ruling("lcg-rb-05")
def test_no_effect_puts_a_second_copy_of_a_unique_card_into_play():
    t = table(
        heroes=["Aragorn", "Eleanor"],
        resources=5,
        allies=["Faramir"],
        hand=["Faramir", "Sneak Attack", "Stand and Fight"],
        discard=["Faramir"],
    )
    assert not t.can_use("Sneak Attack")
    assert not t.can_use("Stand and Fight")


@pytest.mark.ruling("lcg-rb-05")
def test_a_discarded_unique_card_or_a_common_one_keeps_nothing_out():
    t = table(
        resources=6, allies=["Guard of the Citadel"], hand=["Faramir", "Guard of the Citadel"], discard=["Faramir"]
    )
    t.play("Faramir").play("Guard of the Citadel")
    assert t.you.characters == ["Aragorn", "Guard of the Citadel", "Faramir", "Guard of the Citadel"]


@pytest.mark.ruling("lcg-rb-09", "lcg-rb-14")
def test_an_event_has_its_effect_and_goes_to_its_owners_discard_pile():
    t = table(
        seat(["Aragorn"], hand=["Ever Vigilant"], resources=1),
        seat(["Gimli"], [card("Beorn", exhausted=True)]),
    )
    t.play("Ever Vigilant")
    assert not t["Beorn"].exhausted
    assert [player.discard for player in t.players] == [["Ever Vigilant"], []]
