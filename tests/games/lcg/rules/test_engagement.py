import pytest

from tests.kit.lcg import FILLER, card, invent, seat, table
from tests.kit.lcg.props import code_of
from westmarch.games.lcg.vocabulary import (
    YOU,
    action,
    add_to_staging_area,
    draw,
    encounter_discard_pile,
    enemies,
    engage,
    engages,
    enters_staging_area,
    forced,
    raise_threat,
    topmost,
    when_revealed,
)

LOOKOUT = invent(
    "Nervous Lookout",
    "Ally",
    forced(after=engages(enemies).involving(YOU), do=draw(1), en="On engaging, draw.", fr="En engageant, piochez."),
    hit_points=1,
)
POUNCE = invent(
    "Sudden Pounce",
    "Treachery",
    when_revealed(engage(topmost(encounter_discard_pile)), en="A discard engages you.", fr="Une défausse vous engage."),
)
GATE_WARDEN = invent(
    "Warden of the Road",
    "Ally",
    forced(after=enters_staging_area(enemies), do=raise_threat(1), en="+1 threat.", fr="+1 de menace."),
    hit_points=1,
)
RETURN = invent(
    "Back from the Ditch",
    "Event",
    action(do=add_to_staging_area(topmost(encounter_discard_pile)), en="Stage a discard.", fr="Replacez une défausse."),
    cost=0,
)


@pytest.mark.ruling("lcg-rb-27")
def test_a_player_may_engage_one_enemy_whatever_its_engagement_cost():
    t = table(staging=["Marsh Adder", "Hill Troll", "Forest Gate"], threat=1, at="encounter")
    assert t.offers == {"Marsh Adder", "Hill Troll"}
    t.engage("Marsh Adder")
    assert (t.you.engaged, t.moment) == (["Marsh Adder"], "optional-engagements-made")


@pytest.mark.ruling("lcg-rb-27", "lcg-qa-10")
def test_each_player_has_one_chance_to_engage_from_the_first_player_on():
    t = table(
        seat(["Gimli"]),
        seat(["Glóin"]),
        seat(["Thalin"]),
        staging=["Wargs", "Hill Troll"],
        first_player=2,
        at="encounter",
    )
    assert t.seat == 2
    assert t.decline().seat == 0
    assert (t.choose("Wargs").seat, t.offers) == (1, {"Hill Troll"})
    assert t.decline().moment == "optional-engagements-made"


@pytest.mark.ruling("lcg-rb-28", "lcg-rb-29")
def test_the_rulebooks_example_of_engagement_checks():
    t = table(
        seat(["Gimli"], threat=24),
        seat(["Glóin"], threat=35),
        staging=["King Spider", "Forest Spider", "Ungoliant's Spawn", "Hummerhorns"],
        at="encounter",
    ).to("engagement-checks-made")
    order = [(line["seat"], line["enemy"]) for line in t.logged("engaged")]
    spiders = [code_of(name) for name in ("King Spider", "Ungoliant's Spawn", "Forest Spider")]
    assert order == list(zip((0, 1, 1), spiders, strict=True))
    assert t.staging == ["Hummerhorns"]
    assert (t["Gimli"].damage, t["Glóin"].damage) == (0, 0)


@pytest.mark.ruling("lcg-rb-28")
@pytest.mark.parametrize(("threat", "engaged"), [(29, []), (30, ["Hill Troll"])])
def test_an_enemy_engages_a_threat_that_equals_its_cost(threat, engaged):
    t = table(threat=threat, staging=["Hill Troll"], at="encounter")
    assert t.to("engagement-checks-made").you.engaged == engaged


@pytest.mark.ruling("lcg-rb-28")
def test_checks_alternate_between_the_players():
    t = table(
        seat(["Gimli"], threat=45),
        seat(["Glóin"], threat=45),
        staging=["Wargs", "Hill Troll", "Marsh Adder"],
        first_player=1,
        at="encounter",
    ).to("engagement-checks-made")
    assert [set(player.engaged) for player in t.players] == [{"Hill Troll"}, {"Marsh Adder", "Wargs"}]


@pytest.mark.ruling("lcg-rb-28", "lcg-faq-1.49")
@pytest.mark.parametrize("how", ["by choice", "by a check", "by an effect"])
def test_every_way_of_engaging_triggers_the_same_effects(how):
    t = table(allies=[LOOKOUT], hand=["Son of Arnor"], resources=3, threat=25, staging=["Forest Spider"])
    if how == "by choice":
        t.engage("Forest Spider")
    elif how == "by an effect":
        t.play("Son of Arnor").use("Son of Arnor")
    assert t.to("order").offers == {LOOKOUT, "Forest Spider"}
    t.choose(LOOKOUT)
    assert (t["Forest Spider"].attack, t.you.hand.count(FILLER)) == (3, 1)


@pytest.mark.ruling("lcg-qa-68")
def test_an_enemy_that_enters_play_engaged_has_engaged():
    t = table(encounter=[POUNCE], encounter_discard=["Forest Spider"], at="quest").to("staged")
    assert (t.you.engaged, t["Forest Spider"].attack) == (["Forest Spider"], 3)


@pytest.mark.ruling("lcg-faq-1.20", "lcg-rb-35")
def test_an_enemy_stays_engaged_and_wounded_from_round_to_round():
    t = table(engaged=[card("Black Forest Bats", damage=1)], at="refresh").to("engagement-checks-made")
    assert (t.you.engaged, t["Black Forest Bats"].damage) == (["Black Forest Bats"], 1)


@pytest.mark.ruling("lcg-faq-1.35")
def test_a_card_enters_the_staging_area_wherever_it_comes_from():
    t = table(
        heroes=["Dúnhere"],
        allies=[GATE_WARDEN],
        resources=2,
        hand=["A Light in the Dark", RETURN],
        engaged=["Wargs"],
        encounter=["Marsh Adder"],
        encounter_discard=["Hill Troll"],
        threat=10,
    )
    assert t.play("A Light in the Dark").you.threat == 11
    assert t.play(RETURN).you.threat == 12
    assert t.to("staged").you.threat == 13
