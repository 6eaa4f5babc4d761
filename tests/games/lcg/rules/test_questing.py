import pytest

from tests.kit.lcg import CALM, FILLER, PLAYER_ATTACKS, card, invent, seat, table
from westmarch.games.lcg.vocabulary import (
    QUEST_SUCCEEDS,
    action,
    add_to_staging_area,
    forced,
    raise_threat,
    reveal_encounter_cards,
    top_encounter_card,
    when_revealed,
)

TOLL_ROAD = invent(
    "Road of Small Triumphs",
    "Quest",
    forced(after=QUEST_SUCCEEDS, do=raise_threat(2), en="Success costs 2 threat.", fr="Un succès coûte 2 de menace."),
    quest_points=1,
)
FLUSH = invent(
    "Flush Them Out",
    "Event",
    action(do=add_to_staging_area(top_encounter_card), en="Stage the top card.", fr="Sortez la première carte."),
    cost=0,
)
OUTRIDERS = invent(
    "Outriders' Horn", "Treachery", when_revealed(reveal_encounter_cards(2), en="Reveal 2.", fr="Révélez-en 2.")
)


@pytest.mark.ruling("lcg-rb-24", "lcg-rb-25")
@pytest.mark.parametrize(("helped", "progress"), [(False, 0), (True, 1)])
def test_the_rulebooks_example_of_a_quest(helped, progress):
    t = table(
        seat(["Éowyn"], hand=[FILLER]),
        seat(["Aragorn"], ["Guard of the Citadel"]),
        staging=["Gladden Fields"],
        encounter=["East Bight Patrol", "Hummerhorns"],
        at="quest",
    )
    t.commit("Éowyn").commit("Aragorn", "Guard of the Citadel").to("staged")
    assert (t.willpower, t.staging_threat) == (7, 7)
    if helped:
        t.use("Éowyn")
    t.to("quest-resolved")
    assert (t.quest.progress, [player.threat for player in t.players]) == (progress, [1, 1])


@pytest.mark.ruling("lcg-rb-21", "lcg-rb-22")
def test_a_player_commits_any_of_their_own_ready_characters_which_exhausts_them():
    t = table(seat(["Gimli", card("Legolas", exhausted=True)], ["Beorn", "Faramir"]), seat(["Éowyn"]), at="quest")
    assert t.to("commit").offers == {"Gimli", "Beorn", "Faramir"}
    t.commit("Gimli", "Beorn")
    assert [t[name].exhausted for name in ("Gimli", "Beorn", "Faramir")] == [True, True, False]
    assert (t.seat, t.offers) == (1, {"Éowyn"})


@pytest.mark.ruling("lcg-errata-17")
def test_an_ally_brought_in_before_committing_can_quest():
    t = table(resources=1, hand=["Sneak Attack", "Faramir"], at="quest").play("Sneak Attack")
    assert t.commit("Faramir").willpower == 2


@pytest.mark.ruling("lcg-rb-23")
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_staging_reveals_one_card_for_each_player(players):
    cards = ["Wargs", "Forest Gate", "Hill Troll", "Gladden Fields", "Marsh Adder"]
    seats = [seat([hero]) for hero in ("Gimli", "Legolas", "Glóin", "Dúnhere")[:players]]
    assert table(*seats, encounter=cards, at="quest").to("staged").staging == cards[:players]


@pytest.mark.ruling("lcg-rb-23")
def test_each_card_is_resolved_before_the_next_is_revealed():
    t = table(seat(["Gimli", "Legolas"]), seat(["Glóin"]), encounter=["Dol Guldur Orcs", "Wargs"], at="quest")
    t.commit("Gimli", "Legolas").to("card")
    assert t["Wargs"].place == "deck"
    assert t.choose("Gimli").staging == ["Dol Guldur Orcs", "Wargs"]


@pytest.mark.ruling("lcg-rb-04", "lcg-rb-14", "lcg-rb-45")
def test_a_treachery_acts_at_once_and_goes_to_the_encounter_discard_pile():
    t = table(encounter=["The Necromancer's Reach"], at="quest").commit("Aragorn").to("staged")
    assert (t["Aragorn"].damage, t.staging, t.encounter.discard) == (1, [], ["The Necromancer's Reach"])


@pytest.mark.ruling("lcg-faq-1.45")
def test_a_card_that_an_effect_reveals_follows_the_rules_of_staging():
    t = table(encounter=[OUTRIDERS, "The Necromancer's Reach", "Cavern Guardian"], at="quest")
    t.commit("Aragorn").to("staged")
    assert (t.staging, t["Aragorn"].damage, t.you.threat) == (["Cavern Guardian"], 1, 2)
    assert t["The Necromancer's Reach"].place == "discard"


@pytest.mark.ruling("lcg-rb-24", "lcg-qa-01")
def test_with_nobody_committed_every_player_takes_the_whole_threat():
    t = table(seat(["Gimli"], threat=20), seat(["Glóin"], threat=30), staging=["The Brown Lands"], at="quest")
    assert [player.threat for player in t.to("quest-resolved").players] == [25, 35]


@pytest.mark.ruling("lcg-rb-24")
def test_a_failed_quest_raises_threat_by_the_difference():
    t = table(staging=["The Brown Lands"], threat=20, at="quest").commit("Aragorn").to("quest-resolved")
    assert (t.you.threat, t.quest.progress) == (23, 0)


@pytest.mark.ruling("lcg-rb-24", "lcg-rb-26", "lcg-faq-1.20")
def test_engaged_enemies_and_the_active_location_add_no_threat():
    t = table(engaged=["Marsh Adder"], active="Gladden Fields", staging=["Old Forest Road"], at="quest")
    t.commit("Aragorn").to("quest-resolved")
    assert (t["Gladden Fields"].progress, t.quest.progress) == (1, 0)


@pytest.mark.ruling("lcg-rb-24")
def test_characters_stay_committed_until_the_phase_ends_and_exhausted_after():
    t = table(at="quest").commit("Aragorn")
    assert t.to("quest-resolved")["Aragorn"].committed
    t.to("travelled")
    assert (t["Aragorn"].committed, t["Aragorn"].exhausted) == (False, True)


@pytest.mark.ruling("lcg-faq-1.24")
def test_what_answers_a_success_comes_before_the_progress():
    t = table(quest=TOLL_ROAD, threat=20, at="quest").commit("Aragorn").proceed()
    assert (t.result.winners, t.you.threat) == ((0,), 22)


@pytest.mark.ruling("lcg-rb-03", "lcg-rb-39")
def test_a_defeated_stage_gives_way_at_once_and_changes_nothing_else():
    t = table(
        heroes=[card("Éowyn", damage=1, resources=2)],
        engaged=["Wargs"],
        quest=card("Flies and Spiders", progress=7),
        staging=["Old Forest Road"],
        at="quest",
    )
    t.commit("Éowyn").to("quest-resolved")
    assert (t.quest.name, t.quest.progress, t.state.round) == ("A Fork in the Road", 0, 1)
    assert (t.staging, t.you.engaged) == (["Old Forest Road"], ["Wargs"])
    assert (t["Éowyn"].exhausted, t["Éowyn"].damage, t["Éowyn"].resources) == (True, 1, 2)


@pytest.mark.ruling("lcg-rb-39")
def test_a_stage_can_be_defeated_outside_the_quest_phase_and_the_next_ones_text_is_followed():
    t = table(
        heroes=["Legolas"],
        engaged=["Dol Guldur Orcs"],
        quest=card("Anduin Passage", progress=15),
        encounter=[CALM, "Wargs", "Hill Troll"],
        at=PLAYER_ATTACKS,
    )
    t.attack("Dol Guldur Orcs", using=["Legolas"]).use("Legolas")
    assert (t.quest.name, t.staging) == ("Ambush on the Shore", ["Wargs", "Hill Troll"])
    assert t.moment == "player-attack-resolved"


@pytest.mark.ruling("lcg-rb-23", "lcg-rb-60")
def test_an_encounter_deck_that_runs_out_in_staging_is_made_anew_from_its_discards():
    t = table(
        seat(["Gimli"]),
        seat(["Glóin"]),
        encounter=["Wargs"],
        encounter_discard=["Hill Troll"],
        pad_encounter=False,
        at="quest",
    )
    assert (t.to("staged").staging, t.encounter.discard) == (["Wargs", "Hill Troll"], [])


@pytest.mark.ruling("lcg-qa-74")
def test_the_last_encounter_card_is_resolved_before_the_deck_is_made_anew():
    t = table(
        heroes=["Gimli", "Legolas"],
        encounter=["Caught in a Web"],
        encounter_discard=["Wargs"],
        pad_encounter=False,
        at="quest",
    )
    assert (t.to("card").encounter.deck, t.encounter.discard) == ([], ["Wargs"])
    assert (t.choose("Gimli").encounter.deck, t.encounter.discard) == (["Wargs"], [])


@pytest.mark.ruling("lcg-qa-74")
def test_a_last_card_that_needs_the_deck_has_it_made_anew_without_itself():
    t = table(encounter=["Massing at Night"], encounter_discard=["Wargs"], pad_encounter=False, at="quest")
    assert t.to("staged").staging == ["Wargs"]


@pytest.mark.ruling("lcg-rb-23", "lcg-rb-60")
def test_an_encounter_deck_that_an_effect_empties_in_the_quest_phase_is_made_anew():
    t = table(
        hand=[FLUSH], encounter=["Wargs", "Hill Troll"], encounter_discard=["Despair"], pad_encounter=False, at="quest"
    )
    t.to("staged").play(FLUSH)
    assert (t.encounter.deck, t.encounter.discard) == (["Despair"], [])
