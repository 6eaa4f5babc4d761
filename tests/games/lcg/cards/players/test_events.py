import pytest

from tests.games.lcg.cards.players.extras import (
    ARMOURED,
    CAVE,
    DWARF,
    ELF,
    HILL,
    HOBBIT,
    PAGE,
    PATRON,
    RIDER,
    RUNT,
    WARY,
    attacked,
    fighting,
    holding,
    stats,
)
from tests.games.lcg.cards.scenes import BRUTE, staging
from tests.kit.lcg import CALM, FILLER, card, seat, table


def test_campfire_tales_and_second_breakfast_serve_everyone():
    t = table(
        seat(
            heroes=[DWARF],
            resources=2,
            hand=["Campfire Tales", "Second Breakfast"],
            discard=["Dwarven Axe", "Citadel Plate", PAGE],
        ),
        seat(heroes=[ELF], discard=["Forest Snare"]),
    )
    t.play("Campfire Tales").play("Second Breakfast")
    assert [side.hand for side in t.players] == [[FILLER, "Citadel Plate"], [FILLER, "Forest Snare"]]


def test_the_eagles_are_coming_from_the_top_five_cards():
    t = holding(
        "The Eagles Are Coming!", deck=["Landroval", PAGE, PAGE, PAGE, "Winged Guardian", "Vassal of the Windlord"]
    ).play("The Eagles Are Coming!")
    assert t.offers == {"Landroval", "Winged Guardian"}
    assert t.choose("Landroval", "Winged Guardian").you.hand == ["Landroval", "Winged Guardian"]


def test_a_search_is_offered_whatever_the_deck_holds():
    assert holding("Mustering the Rohirrim").can_use("Mustering the Rohirrim")


def test_mustering_the_rohirrim_sees_ten_cards_deep():
    t = holding("Mustering the Rohirrim", deck=[*[PAGE] * 9, "Éomund", "Elfhelm"]).play("Mustering the Rohirrim")
    assert t.you.hand == ["Éomund"]


def test_striders_path_travels_without_paying():
    t = staging(["Great Forest Web"], heroes=[ELF], resources=1, hand=["Strider's Path"], active=HILL).play(
        "Strider's Path"
    )
    assert (t.zone("active"), t.staging, t[ELF].exhausted) == (["Great Forest Web"], [HILL], False)


def test_parting_gifts_come_from_a_leadership_hero():
    t = table(heroes=[DWARF, ELF], resources=3, hand=["Parting Gifts"]).play("Parting Gifts", 2)
    assert (t[DWARF].resources, t[ELF].resources) == (1, 5)


def test_to_the_eyrie_takes_an_eagle():
    t = attacked(BRUTE, "To the Eyrie", allies=[PAGE, "Landroval"]).defend(PAGE).proceed().play("To the Eyrie")
    assert (t.you.hand, t["Landroval"].exhausted) == ([PAGE], True)


def test_infighting_moves_damage():
    t = holding("Infighting", staging=[card(BRUTE, damage=3), RUNT]).play("Infighting", 1)
    assert (t[BRUTE].damage, t[RUNT].place) == (2, "discard")


def test_rear_guard_helps_questing_heroes():
    t = holding("Rear Guard", heroes=[ELF], allies=[PAGE, "Veteran Axehand"])
    assert not t.can_use("Rear Guard")
    t.commit(PATRON).play("Rear Guard")
    assert (t[PATRON].willpower, t[ELF].willpower, t[PAGE].place) == (3, 2, "discard")


@pytest.mark.parametrize(("players", "revealed"), [(1, 1), (3, 2)])
def test_gildors_counsel_spares_one_reveal_but_never_the_last(players, revealed):
    t = table(
        seat(heroes=[ELF], resources=3, hand=["Gildor's Counsel"] * 2),
        *[seat(heroes=[DWARF])] * (players - 1),
        at="quest",
    )
    t.play("Gildor's Counsel")
    assert len(t.to("staged").logged("revealed")) == revealed
    assert not holding("Gildor's Counsel", at="quest").to("committed").can_use("Gildor's Counsel")


def test_we_do_not_sleep_and_astonishing_speed_are_for_rohan():
    t = (
        holding("We Do Not Sleep", "Astonishing Speed", heroes=[RIDER], at="quest")
        .play("We Do Not Sleep")
        .play("Astonishing Speed")
        .commit(PATRON, RIDER)
    )
    assert (t[RIDER].exhausted, t[PATRON].exhausted, t.willpower) == (False, True, 6)


def test_dawn_takes_a_shadow_card_from_each_player_before_any_attack():
    t = table(
        seat(heroes=[DWARF], resources=4, hand=["Dawn Take You All"] * 2, engaged=[BRUTE, RUNT]),
        seat(heroes=[ELF], engaged=[ARMOURED]),
        at="combat",
    ).play("Dawn Take You All")
    t.take(t.options()[0]).take(t.options()[0])
    assert (len(t[BRUTE].shadows + t[RUNT].shadows), t[ARMOURED].shadows) == (1, [])
    assert not t.proceed().choose(BRUTE).can_use("Dawn Take You All")


@pytest.mark.parametrize(("choice", "place", "left"), [("Pay 1 to keep it", "hand", 8), ("pass", "discard", 9)])
def test_rumour_from_the_earth(choice, place, left):
    t = holding("Rumour from the Earth", encounter=[HILL]).play("Rumour from the Earth", choice)
    assert (t[HILL].is_known_to(0), t["Rumour from the Earth"].place, t[PATRON].resources) == (True, place, left)


def test_shadow_of_the_past_brings_back_the_last_discard():
    assert (
        holding("Shadow of the Past", encounter_discard=[CAVE, HILL]).play("Shadow of the Past").encounter.deck[0]
        == HILL
    )


def test_durins_song_lasts_the_round_and_khazad_the_phase():
    t = holding("Durin's Song", "Khazâd! Khazâd!", heroes=[DWARF]).play("Durin's Song").play("Khazâd! Khazâd!")
    assert (stats(t[DWARF]), stats(t.to("commit")[DWARF]), stats(t.to("planning")[DWARF])) == (
        (4, 7, 3),
        (4, 4, 3),
        (2, 2, 1),
    )


def test_ever_onward_spares_one_player_a_failed_quest():
    t = staging([CAVE], seat(heroes=[DWARF], resources=3, hand=["Ever Onward"]), seat(heroes=[ELF])).proceed()
    t.decline().play("Ever Onward")
    assert [side.threat for side in t.players] == [4, 1]


@pytest.mark.parametrize(("active", "willpower", "progress"), [(HILL, 3, 2), (CAVE, 4, 4)])
def test_dwarves_do_better_underground(active, willpower, progress):
    t = (
        holding("Untroubled by Darkness", "Ancestral Knowledge", heroes=[DWARF], active=active)
        .play("Untroubled by Darkness")
        .play("Ancestral Knowledge")
    )
    assert (t[DWARF].willpower, t[PATRON].willpower, t[active].progress, t[DWARF].exhausted) == (
        willpower,
        2,
        progress,
        True,
    )


@pytest.mark.parametrize(("top", "drawn", "damage"), [("Faramir", 2, 2), (PAGE, 0, 0)])
def test_taking_initiative_needs_a_dear_card(top, drawn, damage):
    t = holding("Taking Initiative", allies=[PAGE], deck=[top], staging=[BRUTE]).play("Taking Initiative")
    assert (len(t.you.hand), t[BRUTE].damage) == (drawn, damage)


def test_timely_aid_brings_an_ally_for_one_resource_in_secrecy():
    t = holding("Timely Aid", deck=["Feint", "Beorn"]).play("Timely Aid")
    assert (t["Beorn"].place, t[PATRON].resources, len(t.you.deck)) == ("play", 8, 13)


@pytest.mark.parametrize(("threat", "damage"), [(29, 5), (30, 2)])
def test_unseen_strike_needs_an_enemy_that_has_not_noticed_you(threat, damage):
    t = fighting(WARY, "Unseen Strike", threat=threat).play("Unseen Strike")
    assert (t[PATRON].attack, t.attack(WARY, using=[PATRON])[WARY].damage) == (2, damage)


@pytest.mark.parametrize(
    ("thanks", "expected"),
    [("Ready a hero", (False, 0, 9)), ("Draw a card", (True, 1, 9)), ("Shed 2 threat", (True, 0, 7))],
)
def test_renewed_friendship_thanks_the_giver(thanks, expected):
    t = table(
        seat(heroes=[card(DWARF, exhausted=True)], resources=1, hand=["Dúnedain Mark"], threat=9),
        seat(heroes=[HOBBIT], hand=["Renewed Friendship"]),
    )
    t.play("Dúnedain Mark", HOBBIT).play("Renewed Friendship", thanks)
    assert (t[DWARF].exhausted, len(t.you.hand), t.you.threat) == expected


def test_needful_to_know_sheds_the_next_cards_threat():
    assert holding("Needful to Know", encounter=[CAVE], threat=10).play("Needful to Know").you.threat == 8


def test_lure_of_moria_readies_dwarves():
    t = holding("Lure of Moria", heroes=[card(DWARF, exhausted=True), card(ELF, exhausted=True)]).play("Lure of Moria")
    assert (t[DWARF].exhausted, t[ELF].exhausted) == (False, True)


def test_hail_of_stones_deals_one_a_character():
    t = holding("Hail of Stones", heroes=[ELF, DWARF], staging=[BRUTE], engaged=[ARMOURED]).play(
        "Hail of Stones", 2, ELF, DWARF
    )
    assert (t[BRUTE].damage, t[PATRON].exhausted) == (2, False)


@pytest.mark.ruling("lcg-errata-23")
def test_out_of_the_wild_joins_its_card_in_the_victory_display():
    t = holding("Out of the Wild", encounter=["Hill Troll", "Gandalf's Map", RUNT]).play("Out of the Wild")
    assert t.offers == {RUNT, CALM}
    t.choose(RUNT)
    assert (t[RUNT].place, t["Out of the Wild"].place, len(t.logged("encounter-deck-shuffled"))) == (
        "victory",
        "victory",
        1,
    )


def test_the_end_comes_and_grave_cairn_answer_a_death():
    t = (
        attacked("Hill Troll", "The End Comes", "Grave Cairn", allies=["Veteran Axehand"], encounter_discard=[HILL])
        .defend("Veteran Axehand")
        .proceed()
    )
    t.play("The End Comes").play("Grave Cairn")
    assert (t.encounter.discard, t[PATRON].attack) == ([], 4)


def test_elronds_counsel_needs_a_unique_noldor_and_helps_another():
    assert not holding("Elrond's Counsel", threat=9).can_use("Elrond's Counsel")
    t = holding("Elrond's Counsel", allies=["Gildor Inglorion"], threat=9).play("Elrond's Counsel")
    assert (t.you.threat, t[PATRON].willpower) == (6, 3)


def test_a_short_cut_trades_a_location_for_another_card():
    t = staging([HILL], heroes=[card(ELF, resources=1), HOBBIT], hand=["Short Cut"]).play("Short Cut")
    assert (t[HOBBIT].exhausted, len(t.logged("revealed")), t.logged("sent")[0]["pile"]) == (True, 2, "shuffled-in")


def test_fresh_tracks_wound_an_enemy_and_keep_it_off_for_the_round():
    t = (
        staging([WARY], heroes=[DWARF], resources=1, hand=["Fresh Tracks"], threat=35)
        .play("Fresh Tracks")
        .to("engagement-checks-made")
    )
    assert (t[WARY].damage, t[WARY].place) == (1, "staging")
    assert t.to("planning").to("engagement-checks-made")[WARY].place == "engaged"


@pytest.mark.ruling("lcg-errata-27")
def test_out_of_sight_stops_your_own_enemies():
    t = table(
        seat(heroes=[HOBBIT], resources=2, hand=["Out of Sight"], engaged=[BRUTE, RUNT]),
        seat(heroes=[ELF], engaged=[ARMOURED]),
        at="combat",
    ).play("Out of Sight")
    assert t.to("defender").seat == 1


def test_word_of_command_takes_an_istari():
    assert not holding("Word of Command").can_use("Word of Command")
    assert holding("Word of Command", allies=["Gandalf"], deck=[*[FILLER] * 11, "Feint"]).play(
        "Word of Command", "Feint"
    ).you.hand == ["Feint"]


@pytest.mark.parametrize(("party", "damage"), [([DWARF], 4), ([DWARF, PATRON], 6), ([PATRON], 2)])
def test_heavy_stroke_repeats_a_dwarfs_damage(party, damage):
    t = fighting(BRUTE, "Heavy Stroke", "Heavy Stroke", heroes=[DWARF]).attack(BRUTE, using=party)
    if DWARF in party:
        t.play("Heavy Stroke")
    assert (t[BRUTE].damage, t.can_use("Heavy Stroke")) == (damage, False)


def test_daerons_runes():
    assert holding("Daeron's Runes", deck=[PAGE, "Feint"]).play("Daeron's Runes", PAGE).you.hand == ["Feint"]


@pytest.mark.ruling("lcg-errata-29", "lcg-qa-40")
def test_we_are_not_idle_counts_dwarf_heroes_exhausted_and_bombur_as_one():
    t = table(
        heroes=[card(DWARF, exhausted=True), "Bombur (132005)"], allies=["Veteran Axehand"], hand=["We Are Not Idle"]
    ).play("We Are Not Idle")
    assert [option.detail for option in t.options()] == [0, 1]
    t.choose(1, DWARF)
    assert (t[DWARF].resources, t.you.hand) == (1, [FILLER])


def test_hands_upon_the_bow_shoots_into_the_staging_area():
    t = (
        holding("Hands Upon the Bow", allies=["Horseback Archer"], staging=[BRUTE], engaged=[ARMOURED])
        .play("Hands Upon the Bow")
        .to("player-attack-resolved")
    )
    assert (t[BRUTE].damage, t["Horseback Archer"].attack, t["Horseback Archer"].exhausted) == (3, 2, True)


@pytest.mark.ruling("lcg-errata-30")
@pytest.mark.parametrize(("threat", "after"), [(10, 30), (35, 35)])
def test_a_elbereth_banishes_a_common_enemy_that_attacked_you(threat, after):
    t = (
        attacked(WARY, "A Elbereth! Gilthoniel!", threat=threat)
        .defend(PATRON)
        .proceed()
        .play("A Elbereth! Gilthoniel!")
    )
    assert (t.encounter.deck[-1], t.you.threat) == (WARY, after)
    assert attacked("Morris", "A Elbereth! Gilthoniel!").defend(PATRON).to("enemy-attack-resolved").prompt == "action"


def test_peace_and_thought_takes_two_heroes_at_refresh():
    t = holding("Peace, and Thought", heroes=[ELF])
    assert not t.can_use("Peace, and Thought")
    assert (len(t.to("refreshed").play("Peace, and Thought", ELF).you.hand), t[PATRON].exhausted) == (5, True)
    assert not holding("Peace, and Thought", at="refresh").can_use("Peace, and Thought")


def test_risk_some_light_buries_one_card_and_orders_two():
    t = holding("Risk Some Light", encounter=[HILL, RUNT, CAVE]).play("Risk Some Light", RUNT, CAVE)
    assert (t.encounter.deck[:3], t.encounter.deck[-1]) == ([CAVE, HILL, CALM], RUNT)
