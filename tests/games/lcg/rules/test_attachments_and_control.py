import pytest

from tests.kit.lcg import card, invent, seat, table
from westmarch.games.lcg.vocabulary import (
    CHOSEN,
    action,
    attach,
    attach_to,
    attachments,
    characters,
    discard,
    gains_trait,
    heroes,
    one,
    until,
    your_hand,
)

LIVERY = invent(
    "Tower Livery", "Attachment", attach_to(heroes.with_trait("Gondor"), en="On Gondor.", fr="Sur le Gondor."), cost=0
)
LEVY = invent(
    "Levy of a Day",
    "Event",
    action(
        do=until("phase", gains_trait(heroes.named("Gimli"), "Gondor")),
        en="Gimli is Gondor.",
        fr="Gimli est du Gondor.",
    ),
    cost=0,
)
ARMOURER = invent(
    "Hasty Armourer",
    "Ally",
    action(
        choose=your_hand.of_type("Attachment"),
        do=attach(CHOSEN, to=one(characters)),
        en="Put an attachment into play.",
        fr="Mettez un attachement en jeu.",
    ),
    hit_points=1,
)
UNBINDING = invent(
    "Unbinding", "Event", action(do=discard(one(attachments)), en="Discard one.", fr="Défaussez-en un."), cost=0
)


@pytest.mark.ruling("lcg-rb-08", "lcg-rb-21")
def test_an_attachment_enters_play_ready_on_a_card_that_it_then_modifies():
    t = table(heroes=[card("Gimli", exhausted=True)], resources=4, hand=["Citadel Plate"]).play("Citadel Plate")
    assert (t["Citadel Plate"].host, t["Citadel Plate"].exhausted, t["Gimli"].hit_points) == ("Gimli", False, 9)


@pytest.mark.ruling("lcg-rb-08", "lcg-rb-14", "lcg-rb-58")
def test_an_attachment_follows_its_host_out_of_play_to_its_owners_discard_pile():
    t = table(
        seat(["Gimli"], hand=["Dwarven Axe"], resources=2),
        seat(["Denethor", "Beravor"], engaged=["Hill Troll"]),
    )
    t.play("Dwarven Axe", "Denethor").defend("Denethor").to("enemy-attack-resolved")
    assert [player.discard for player in t.players] == [["Dwarven Axe"], ["Denethor"]]


@pytest.mark.ruling("lcg-faq-1.12")
def test_an_attachment_and_its_host_exhaust_and_ready_apart():
    t = table(heroes=[card("Gimli", attachments=["Unexpected Courage", "Steward of Gondor"])], at="quest")
    assert not t.use("Steward of Gondor")["Gimli"].exhausted
    assert not t.commit("Gimli")["Unexpected Courage"].exhausted
    t.use("Unexpected Courage")
    assert (t["Gimli"].exhausted, t["Steward of Gondor"].exhausted) == (False, True)


@pytest.mark.ruling("lcg-rb-58", "lcg-faq-1.38")
def test_an_attachment_on_another_players_character_is_that_players_to_use():
    t = table(seat(["Aragorn"], hand=["Steward of Gondor"], resources=2), seat(["Gimli"]))
    t.play("Steward of Gondor", "Gimli")
    assert [t.can_use("Steward of Gondor", seat=player) for player in (0, 1)] == [False, True]


@pytest.mark.ruling("lcg-faq-1.38")
def test_an_attachment_on_an_enemy_or_a_location_stays_its_players():
    t = table(
        seat(["Gimli"], engaged=["Wargs"]),
        seat(["Denethor", "Eleanor"], hand=["Forest Snare", "Power in the Earth"], resources=3),
        staging=["Forest Gate"],
    )
    t.to("plan", seat=1).play("Forest Snare").play("Power in the Earth")
    assert (t["Forest Snare"].controller, t["Power in the Earth"].controller) == (1, 1)


@pytest.mark.ruling("lcg-rb-58")
def test_an_ally_enters_play_for_its_player_and_changes_hands_with_its_attachments():
    t = table(
        seat(["Eleanor", "Denethor"], hand=["Wandering Took", "Self Preservation"], resources=3, threat=10),
        seat(["Gimli"], engaged=["Marsh Adder"]),
    )
    assert t.play("Wandering Took")["Wandering Took"].controller == 0
    t.play("Self Preservation", "Wandering Took").use("Wandering Took")
    assert (t["Wandering Took"].controller, t["Self Preservation"].controller) == (1, 1)
    t.defend("Wandering Took").to("enemy-attack-resolved")
    assert [set(player.discard) for player in t.players] == [{"Wandering Took", "Self Preservation"}, set()]


@pytest.mark.ruling("lcg-faq-1.23")
def test_an_attached_treachery_is_only_an_attachment_and_an_objective_is_both():
    t = table(hand=[UNBINDING], staging=["Gandalf's Map"], encounter=["Caught in a Web"], at="quest")
    t.use("Gandalf's Map").to("staged")
    assert (t["Caught in a Web"].type, t["Gandalf's Map"].type) == ("Attachment", "Objective")
    assert t.play(UNBINDING).offers == {"Caught in a Web", "Gandalf's Map"}


@pytest.mark.ruling("lcg-faq-1.23")
def test_where_an_attachment_may_go_is_checked_only_as_it_enters_play():
    t = table(heroes=["Gimli"], hand=[LIVERY, LEVY])
    assert not t.can_use(LIVERY)
    t.play(LEVY).play(LIVERY).to("before-committing")
    assert (t["Gimli"].has_trait("Gondor"), t["Gimli"].attachments) == (False, [LIVERY])


@pytest.mark.ruling("lcg-faq-1.23")
def test_an_effect_that_attaches_a_card_obeys_where_it_may_go():
    t = table(heroes=["Gimli", "Legolas"], allies=[ARMOURER], hand=["Citadel Plate"])
    assert t.use(ARMOURER).offers == {"Gimli", "Legolas"}


@pytest.mark.ruling("lcg-rb-05")
def test_an_effect_that_attaches_a_card_obeys_uniqueness():
    t = table(heroes=[card("Gimli", attachments=["Horn of Gondor"])], allies=[ARMOURER], hand=["Horn of Gondor"])
    assert not t.can_use(ARMOURER)
