from tests.games.lcg.scenarios.mirkwood_openings import (
    CHAMPION,
    WAYFARER,
    each_opening,
    opening,
    quest,
)
from tests.kit.lcg import invent, table

TROLLS = ["Louis", "Morris", "Stuart", "Rupert"]
SHIELD = invent("Tireless Shield", "Ally", defense=9, hit_points=30)


@each_opening
def test_it_opens_on_the_carrock_with_the_trolls_and_the_spare_sacks_aside(shared, mode, players):
    t, listed = opening(shared, "conflict-at-the-carrock", "Q01.5", mode, players)
    assert (t.quest.name, t.quest.quest_points, t.staging) == ("Grimbeorn's Quest", 7, ["The Carrock"])
    # The reference lists the four sacks with the staging area, for the players to deal out.
    assert sorted(t.zone("aside")) == sorted([*TROLLS, *["Sacked!"] * (4 - players)])
    assert t.encounter.deck.count("Sacked!") == listed["encounter_deck"]["02048"] + players
    assert len(t.encounter.deck) == listed["encounter_deck"].total() + players


def test_it_is_won_past_the_carrock_and_over_all_four_trolls():
    t = table(
        quest="Grimbeorn's Quest",
        heroes=["Éowyn"],
        allies=[WAYFARER, CHAMPION, SHIELD],
        encounter=["The Carrock", *TROLLS],
        at="setup",
    )
    assert quest(t).quest.name == "Against the Trolls"
    for troll in TROLLS:
        assert t.result is None
        t.engage(troll).defend(SHIELD).attack(troll, using=[CHAMPION])
    assert t.result is None
    assert quest(t).result.winners == (0,)
