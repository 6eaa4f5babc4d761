import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import CALM, card, seat, table

SIGNS = "Signs of Gollum"


def tracker(name="Aragorn", **more):
    return card(name, attachments=[SIGNS], **more)


@pytest.mark.ruling("lcg-faq-1.24")
def test_the_hunt_begins_reveals_one_of_three_before_the_last_progress_is_placed():
    deck = [CALM, "Wargs", "The East Bank", "Flooding"]
    t = staging(deck, heroes=["Éowyn"], questing=["Éowyn"], quest=card("The Hunt Begins", progress=7)).close_window()
    assert (t.offers, t.quest.progress) == ({"Wargs", "The East Bank", "Flooding"}, 7)
    t.choose("The East Bank")
    assert (t.staging, t.encounter.discard) == (["The East Bank"], [CALM, "Wargs", "Flooding"])
    assert t.quest.name == "A New Terror Abroad"


def test_the_hunt_begins_reveals_nothing_more_after_a_tie():
    assert staging([CALM, "Wargs"], quest="The Hunt Begins").to("quest-resolved").encounter.deck[0] == "Wargs"


def test_a_new_terror_has_the_first_player_reveal_one_of_two_before_anyone_commits():
    deck = ["Wargs", "The East Bank", "Flooding"]
    t = table(seat(), seat(["Gimli"]), first_player=1, quest="A New Terror Abroad", encounter=deck, at="quest")
    assert (t.seat, t.offers) == (1, {"Wargs", "The East Bank"})
    t.choose("Wargs")
    assert (t.staging, t.encounter.discard, t.moment) == (["Wargs"], ["The East Bank"], "before-committing")


def test_a_new_terror_is_not_escaped_by_emptying_the_deck_in_combat():
    pile = ["Wargs", "The East Bank"]
    t = table(quest="A New Terror Abroad", encounter_discard=pile, pad_encounter=False, at="quest")
    assert t.offers == set(pile)


def test_only_players_with_a_clue_quest_on_the_trail():
    t = table(seat([tracker()], allies=["Faramir"]), seat(["Gimli"]), quest="On the Trail", at="quest")
    assert t.to("commit").offers == {"Aragorn", "Faramir"}
    assert t.decline().moment == "committed"


def test_losing_the_last_clue_goes_back_to_a_bare_stage_2():
    t = staging(["False Lead"], heroes=[tracker()], quest=card("On the Trail", progress=5))
    assert (t.quest.name, t.quest.progress, t[SIGNS].place) == ("A New Terror Abroad", 0, "deck")


def test_signs_are_guarded_and_cannot_be_claimed_meanwhile():
    t = staging([SIGNS, "The Eaves of Mirkwood"], heroes=["Éowyn"], questing=["Éowyn"]).close_window()
    assert (t[SIGNS].host, t.moment, t.quest.progress) == ("The Eaves of Mirkwood", "quest-resolved", 2)


def test_signs_go_to_any_questing_hero_after_a_success():
    sides = seat(["Éowyn", "Eleanor"], allies=["Faramir"]), seat(["Gimli"])
    t = staging([CALM], *sides, staging=[SIGNS], questing=["Éowyn", "Faramir", "Gimli"]).close_window().use(SIGNS)
    assert t.offers == {"Éowyn", "Gimli"}
    t.choose("Gimli")
    assert (t[SIGNS].host, t[SIGNS].has_trait("Condition")) == ("Gimli", True)


def test_signs_are_not_claimed_without_a_success():
    t = staging(["Wargs"], heroes=["Gimli"], staging=[SIGNS], questing=["Gimli"]).close_window()
    assert (t.moment, t[SIGNS].place, t[SIGNS].has_trait("Condition")) == ("quest-resolved", "staging", False)


@pytest.mark.parametrize("damage", [0, 4], ids=["wounded", "destroyed"])
def test_signs_return_to_the_top_of_the_deck_when_their_bearer_is_hit(damage):
    t = shadowed([CALM], defender=None, heroes=[tracker(damage=damage), tracker("Gimli")])
    t.close_window().choose("Aragorn")
    assert (t.encounter.deck[:2], t["Gimli"].attachments) == ([SIGNS, CALM], [SIGNS])


def test_the_old_ford_counts_everyones_allies():
    t = table(seat(allies=["Faramir", "Beorn"]), seat(["Gimli"], allies=["Gandalf"]), staging=["The Old Ford"])
    assert t.staging_threat == 3


def test_the_old_fords_shadow_discards_all_allies_cheaper_than_the_riverland_count():
    position = {"staging": ["The East Bank", "The Eaves of Mirkwood"], "active": "River Ninglor"}
    other = seat(["Gimli"], allies=["Henamarth Riversong", "Gléowine"])
    t = shadowed(["The Old Ford"], other, defender="Aragorn", allies=["Snowbourn Scout"], position=position)
    assert [player.characters for player in t.players] == [["Aragorn"], ["Gimli", "Gléowine"]]


@pytest.mark.parametrize("active", [True, False])
def test_the_eaves_forbid_cancelling_only_while_active(active):
    place = {"active": "The Eaves of Mirkwood"} if active else {"staging": ["The Eaves of Mirkwood"]}
    t = staging(["Old Wives' Tales"], heroes=["Éowyn"], resources=1, hand=["A Test of Will"], **place)
    assert t.can_use("A Test of Will") != active
    t = shadowed(
        ["River Ninglor"],
        defender="Gimli",
        heroes=["Gimli", "Éowyn"],
        resources=1,
        hand=["Hasty Stroke"],
        position=place,
    )
    assert t.can_use("Hasty Stroke") != active


def test_the_active_ninglor_washes_progress_off_itself_and_the_quest():
    river = card("River Ninglor", progress=2)
    t = table(active=river, staging=[river], quest=card("The Hunt Begins", progress=3), at="refresh").to("planning")
    assert ([copy.progress for copy in t.all("River Ninglor")], t.quest.progress) == ([1, 2], 2)


@pytest.mark.parametrize(("defender", "left"), [("Aragorn", 2), (None, 1)])
def test_ninglors_shadow_takes_progress_from_the_quest(defender, left):
    t = shadowed(["River Ninglor"], defender=defender, position={"quest": card("The Hunt Begins", progress=3)})
    assert t.quest.progress == left


@pytest.mark.parametrize(
    ("place", "playable"),
    [
        ({"active": "The East Bank"}, {"Steward of Gondor", "For Gondor!"}),
        ({"active": "The West Bank"}, {"Guard of the Citadel"}),
        ({"staging": ["The East Bank", "The West Bank"]}, {"Guard of the Citadel", "Steward of Gondor", "For Gondor!"}),
    ],
)
def test_each_bank_taxes_its_own_card_types_while_active(place, playable):
    assert (
        table(resources=2, hand=["Guard of the Citadel", "Steward of Gondor", "For Gondor!"], **place).offers
        == playable
    )


@pytest.mark.parametrize(
    ("shadow", "hero", "place", "attack"),
    [
        ("The East Bank", "Aragorn", "staging", 2),
        ("The East Bank", tracker(), "engaged", 2),
        ("The West Bank", "Aragorn", "engaged", 4),
        ("The West Bank", tracker(), "engaged", 2),
    ],
)
def test_the_banks_shadows_spare_only_a_player_with_a_clue_of_their_own(shadow, hero, place, attack):
    t = shadowed([shadow], seat([tracker("Éowyn")]), defender="Aragorn", heroes=[hero])
    assert (t[BRUTE].place, t[BRUTE].attack) == ("engaged", attack)
    t.close_window()
    assert (t[BRUTE].place, t[BRUTE].attack) == (place, 2)


def test_scavengers_gain_the_discarded_costs_for_the_phase():
    t = staging(["Goblintown Scavengers"], seat(deck=["Faramir", "Beorn"]), seat(["Gimli"], deck=["Gandalf"]))
    assert (t.staging_threat, [player.discard for player in t.players]) == (10, [["Faramir"], ["Gandalf"]])
    assert t.to("travelled").staging_threat == 1


def test_hunters_count_every_clue_in_play_claimed_or_not():
    staged = ["Hunters from Mordor", SIGNS, card("Wargs", guards=SIGNS)]
    hunters = table(heroes=[tracker()], staging=staged, encounter_discard=[SIGNS])["Hunters from Mordor"]
    assert (hunters.attack, hunters.threat, hunters.defense) == (8, 8, 2)


@pytest.mark.parametrize(("defender", "damage"), [("Aragorn", 1), (None, 3)])
def test_hunters_shadow_wounds_every_hero_with_a_clue(defender, damage):
    t = shadowed(["Hunters from Mordor"], seat([tracker("Gimli")]), defender=defender)
    assert (t["Gimli"].damage, t["Aragorn"].damage, t[SIGNS].place) == (damage, 0, "deck")


def test_false_lead_loses_the_clue_that_the_first_player_chooses():
    t = staging(["False Lead"], heroes=[tracker()], staging=[card("Wargs", guards=SIGNS)])
    t.choose(next(copy for copy in t.all(SIGNS) if copy.host == "Wargs"))
    assert (t["Wargs"].attachments, t["Aragorn"].attachments, t.encounter.deck.count(SIGNS)) == ([], [SIGNS], 1)
    assert not t.logged("surge")


def test_false_lead_surges_with_no_clue_in_play():
    assert staging(["False Lead", "Wargs"]).staging == ["Wargs"]


@pytest.mark.parametrize("revealed", [True, False])
def test_flooding_clears_riverland_and_its_keywords_act_only_when_revealed(revealed):
    place = {"active": card("River Ninglor", progress=3), "staging": [card("The Eaves of Mirkwood", progress=1)]}
    deck = ["Flooding", "Wargs"]
    t = staging(deck, **place) if revealed else shadowed(deck, defender="Aragorn", position=place)
    assert (t["River Ninglor"].progress, t["The Eaves of Mirkwood"].progress) == (0, 1)
    assert (t.you.threat, "Wargs" in t.staging) == (1 + revealed, revealed)


def test_old_wives_tales_exhaust_only_the_heroes_who_had_nothing():
    t = staging(["Old Wives' Tales"], seat([card("Aragorn", resources=1), "Gimli"]), seat(["Éowyn"], resources=3))
    heroes = [t[name] for name in ("Aragorn", "Gimli", "Éowyn")]
    assert [(hero.resources, hero.exhausted) for hero in heroes] == [(0, False), (0, True), (2, False)]
