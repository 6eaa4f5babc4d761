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
    attacked,
    fighting,
    holding,
    stats,
)
from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import FILLER, card, invent, seat, table
from tests.kit.lcg.props import code_of
from westmarch.games.lcg.rules.force import cannot
from westmarch.games.lcg.vocabulary import (
    allies,
    attach_to,
)

YOKE = invent(
    "Plain Yoke",
    "Attachment",
    attach_to(allies, en="On an ally.", fr="Sur un allié."),
    cost=0,
    keywords=("Restricted",),
)


@pytest.mark.parametrize(
    "name",
    [
        "Winged Guardian",
        "Landroval",
        "Descendant of Thorondor",
        "Vassal of the Windlord",
        "Eagles of the Misty Mountains",
    ],
)
def test_an_eagle_bears_nothing_restricted(name):
    t = holding(YOKE, "Self Preservation", allies=[name])
    assert (t.can_use(YOKE), t.can_use("Self Preservation")) == (False, True)


@pytest.mark.parametrize(("choice", "place", "left"), [("Pay 1", "play", 8), ("Discard it", "discard", 9)])
def test_the_winged_guardian_must_be_paid_once_it_has_defended(choice, place, left):
    t = attacked(allies=["Winged Guardian"]).defend("Winged Guardian").proceed().choose(choice)
    assert (t["Winged Guardian"].place, t[PATRON].resources) == (place, left)


@pytest.mark.parametrize("enemy", [BRUTE, RUNT])
def test_the_vassal_leaves_after_its_attack_whether_or_not_it_kills(enemy):
    t = fighting(enemy, allies=["Vassal of the Windlord"]).attack(enemy, using=["Vassal of the Windlord"])
    assert t.you.discard == ["Vassal of the Windlord"]


def test_the_horse_breaker_leaves_to_ready_a_hero_and_eomund_to_ready_rohan():
    t = holding(
        "Ride to Ruin",
        heroes=[card(RIDER, exhausted=True), card(ELF, exhausted=True), card(DWARF, exhausted=True)],
        allies=["Westfold Horse-breaker", "Éomund"],
        staging=[HILL],
    )
    t.use("Westfold Horse-breaker", ELF).play("Ride to Ruin").use("Éomund")
    assert [t[hero].exhausted for hero in (RIDER, ELF, DWARF)] == [False, False, True]
    assert t[HILL].progress == 3


def test_the_minstrel_finds_a_song_only_when_played():
    t = holding("Rivendell Minstrel", deck=[PAGE, "Song of Kings"]).play("Rivendell Minstrel").use("Rivendell Minstrel")
    assert t.you.hand == ["Song of Kings"]
    assert not holding("Rivendell Minstrel", "Sneak Attack").play("Sneak Attack").can_use("Rivendell Minstrel")


def test_the_beekeeper_stings_only_the_staging_area():
    t = holding(allies=["Beorning Beekeeper"], staging=[BRUTE, RUNT], engaged=[ARMOURED]).use("Beorning Beekeeper")
    assert (t[BRUTE].damage, t[RUNT].place, t[ARMOURED].damage) == (1, "discard", 0)


def test_the_map_maker_buys_willpower_with_lore():
    t = (
        table(heroes=[ELF, DWARF], resources=2, allies=["Longbeard Map-Maker"])
        .use("Longbeard Map-Maker")
        .use("Longbeard Map-Maker")
    )
    assert (t["Longbeard Map-Maker"].willpower, t.can_use("Longbeard Map-Maker")) == (3, False)


@pytest.mark.ruling("lcg-qa-38")
def test_landroval_saves_one_hero_a_game_for_each_player():
    def fall(spent_by):
        t = table(
            seat(heroes=[DWARF, card(ELF, damage=4)], engaged=[BRUTE]),
            seat(heroes=[RIDER], allies=["Landroval"]),
            at="combat",
        )
        t.state.notes += (("game", f"{code_of('Landroval')}:1 by {spent_by}"),)
        return t.defend(ELF).proceed()

    assert not fall(spent_by=1).can_use("Landroval")
    t = fall(spent_by=0).use("Landroval")
    assert (t[ELF].place, t[ELF].damage, t[ELF].controller, t.players[1].hand) == ("play", 1, 0, ["Landroval"])


def test_the_escort_quests_for_four_and_then_leaves():
    t = holding(allies=["Escort from Edoras"] * 2, at="quest").commit("Escort from Edoras")
    assert t.willpower == 4
    assert (t.to("quest-resolved").you.discard, t["Escort from Edoras"].willpower) == (["Escort from Edoras"], 2)


@pytest.mark.ruling("lcg-qa-26")
def test_radagast_pays_for_creatures_with_no_hero_of_their_sphere():
    t = table(
        heroes=[card(ELF, resources=5)],
        allies=[card("Radagast", resources=1)],
        hand=["Vassal of the Windlord", "Winged Guardian", PAGE],
    )
    assert (t.can_use("Winged Guardian"), t.can_use(PAGE)) == (False, False)
    assert t.play("Vassal of the Windlord")["Radagast"].resources == 0
    t = table(heroes=[card(RIDER, resources=1)], allies=[card("Radagast", resources=1)], hand=["Winged Guardian"])
    assert t.play("Winged Guardian").to("resources-collected")["Radagast"].resources == 1


def test_radagast_heals_a_creature_from_his_pool():
    t = table(heroes=[card(ELF, damage=1)], allies=[card("Radagast", resources=2), card("Landroval", damage=3)]).use(
        "Radagast", 2
    )
    assert (t["Landroval"].damage, t["Radagast"].resources) == (1, 0)


def test_the_keen_eyed_took_shows_then_discards_every_top_card():
    t = table(
        seat(heroes=[DWARF], resources=2, hand=["Keen-eyed Took"], deck=[PAGE]), seat(heroes=[ELF], deck=["Feint"])
    )
    assert t.play("Keen-eyed Took").use("Keen-eyed Took")["Feint"].is_known_to(0)
    t.use("Keen-eyed Took")
    assert ([side.discard for side in t.players], t.you.hand) == ([[PAGE], ["Feint"]], ["Keen-eyed Took"])


def test_the_descendant_strikes_coming_and_going():
    t = holding("Descendant of Thorondor", "Meneldor's Flight", staging=[BRUTE], allies=[PAGE])
    t.play("Descendant of Thorondor").use("Descendant of Thorondor").play("Meneldor's Flight").use(
        "Descendant of Thorondor"
    )
    assert (t[BRUTE].damage, t.you.hand) == (4, ["Descendant of Thorondor"])


def test_the_riddermarks_finest_must_be_ready_to_explore():
    assert (
        holding(allies=["The Riddermark's Finest"], staging=[HILL]).use("The Riddermark's Finest")[HILL].progress == 2
    )
    assert not holding(allies=[card("The Riddermark's Finest", exhausted=True)], staging=[HILL]).can_use(
        "The Riddermark's Finest"
    )


def test_gildor_trades_a_card_and_orders_the_three():
    t = holding(PAGE, allies=["Gildor Inglorion"], deck=["Feint", "Gandalf", "Faramir", "Beorn"])
    t.use("Gildor Inglorion", "Gandalf", "Faramir", PAGE)
    assert (t.you.hand, t.you.deck[:4]) == (["Gandalf"], ["Faramir", PAGE, "Feint", "Beorn"])


def test_the_dunedain_watcher_leaves_to_cancel_a_shadow():
    t = shadowed(["Dol Guldur Orcs"], defender=DWARF, heroes=[DWARF], allies=["Dúnedain Watcher"]).use(
        "Dúnedain Watcher"
    )
    assert (t.to("enemy-attack-resolved")[DWARF].damage, t.you.discard) == (1, ["Dúnedain Watcher"])


def test_elfhelm_answers_a_failed_quest_and_encounter_cards_but_not_the_refresh():
    t = staging(["Endless Caverns"], heroes=[DWARF], allies=["Elfhelm"], threat=10).use("Elfhelm")
    assert t.you.threat == 10
    assert t.proceed().use("Elfhelm").you.threat == 10
    assert t.to("refreshed").you.threat == 11
    assert staging(["Endless Caverns"], heroes=[DWARF], allies=[card("Elfhelm", exhausted=True)]).prompt != "response"


def test_the_silvan_tracker_heals_silvans_who_ready_at_refresh():
    t = table(
        heroes=[card(hero, damage=2, exhausted=True) for hero in (ELF, DWARF)], allies=["Silvan Tracker"], at="refresh"
    ).use("Silvan Tracker")
    assert (t[ELF].damage, t[DWARF].damage, t.moment) == (1, 2, "refreshed")


def test_the_eagles_of_the_misty_mountains_grow_on_their_departed_kin():
    t = (
        fighting(allies=["Eagles of the Misty Mountains", "Vassal of the Windlord"])
        .attack(BRUTE, using=["Vassal of the Windlord"])
        .use("Eagles of the Misty Mountains")
    )
    assert (stats(t["Eagles of the Misty Mountains"]), t.you.discard) == ((2, 3, 3), [])


@pytest.mark.ruling("lcg-faq-1.26")
@pytest.mark.parametrize(("active", "staged"), [(HILL, [CAVE]), (HILL, []), (None, [CAVE])])
def test_the_west_road_traveller_needs_two_locations_to_switch(active, staged):
    t = holding("West Road Traveller", active=active, staging=staged).play("West Road Traveller")
    assert t.can_use("West Road Traveller") == bool(active and staged)
    if active and staged:
        assert (t.use("West Road Traveller").zone("active"), t.staging) == ([CAVE], [HILL])


@pytest.mark.parametrize(("party", "damage"), [([], 2), ([PAGE], 1)])
def test_the_mirkwood_runner_ignores_defense_alone(party, damage):
    assert (
        fighting(ARMOURED, allies=["Mirkwood Runner", PAGE])
        .attack(ARMOURED, using=["Mirkwood Runner", *party])[ARMOURED]
        .damage
        == damage
    )


def test_the_veteran_of_nanduhirion_arrives_wounded():
    assert holding("Veteran of Nanduhirion").play("Veteran of Nanduhirion")["Veteran of Nanduhirion"].damage == 1


@pytest.mark.ruling("lcg-errata-20")
@pytest.mark.parametrize(("number", "gain"), [(5, 2), (1, 0)])
def test_the_zigil_miner_earns_one_resource_a_matching_card(number, gain):
    t = table(heroes=[DWARF], allies=["Zigil Miner"], deck=["Gandalf", "Gandalf"]).use("Zigil Miner", number)
    assert (t[DWARF].resources, t.you.discard) == (gain, ["Gandalf"] * 2)


def test_the_record_keeper_readies_a_dwarf_and_never_fights():
    t = attacked(heroes=[card(DWARF, exhausted=True), card(ELF, exhausted=True)], allies=["Erebor Record Keeper"])
    assert t.to("defender").offers == {PATRON}
    t.decline().use("Erebor Record Keeper")
    assert (t[DWARF].exhausted, t[ELF].exhausted, t[PATRON].resources) == (False, True, 8)


def test_the_record_keeper_is_no_attacker():
    t = attacked(heroes=[card(DWARF, exhausted=True)], allies=["Erebor Record Keeper"])
    assert cannot(t.state, "attack", t["Erebor Record Keeper"].id)


@pytest.mark.parametrize(("staged", "place"), [([], "hand"), ([CAVE], "play")])
def test_bofur_joins_the_quest_from_hand_and_goes_back_if_it_succeeds(staged, place):
    t = holding("Bofur", at="quest", staging=staged).to("staged").use("Bofur")
    assert (t.willpower, t["Bofur"].exhausted, t[PATRON].resources) == (2, True, 8)
    assert t.to("quest-resolved")["Bofur"].place == place


def test_the_ravenhill_scout_moves_up_to_two_progress():
    t = holding(allies=["Ravenhill Scout"], staging=[card(HILL, progress=3), CAVE]).use("Ravenhill Scout", 2)
    assert (t[HILL].progress, t[CAVE].progress) == (1, 2)


def test_the_rider_of_the_mark_rides_off_with_a_shadow_card_once_a_round():
    t = table(
        seat(heroes=[HOBBIT], resources=2, allies=["Rider of the Mark"]),
        seat(heroes=[HOBBIT], resources=2, engaged=[BRUTE]),
        at="combat",
    )
    t.use("Rider of the Mark").use("Rider of the Mark")
    assert (t["Rider of the Mark"].controller, t[BRUTE].shadows, t.can_use("Rider of the Mark")) == (1, [], False)


@pytest.mark.parametrize(("location", "threat"), [(HILL, 1), (CAVE, 0)])
def test_bombur_quietens_a_location(location, threat):
    assert holding(allies=["Bombur"], staging=[location]).use("Bombur").staging_threat == threat


@pytest.mark.parametrize(("choice", "discarded"), [("Discard a card", PAGE), ("Discard this ally", None)])
def test_the_elves_who_stay_ready_cost_a_card_each_time(choice, discarded):
    t = attacked(RUNT, PAGE, allies=["Watcher of the Bruinen"]).defend("Watcher of the Bruinen")
    assert not t["Watcher of the Bruinen"].exhausted
    assert t.proceed().choose(choice).you.discard == [discarded or "Watcher of the Bruinen"]
    t = fighting(BRUTE, PAGE, allies=["Trollshaw Scout"]).attack(BRUTE, using=["Trollshaw Scout"])
    assert not t["Trollshaw Scout"].exhausted
    assert t.choose(choice).you.discard == [discarded or "Trollshaw Scout"]


def test_arwen_makes_a_sentinel_when_she_exhausts():
    t = table(seat(heroes=[DWARF], allies=["Arwen Undómiel (04058)"]), seat(heroes=[ELF], engaged=[BRUTE]), at="quest")
    t.commit("Arwen Undómiel").use("Arwen Undómiel", DWARF)
    assert (t[DWARF].defense, t.defend(None).offers) == (2, {DWARF})


def test_erestor_trades_a_card_once_a_round():
    t = holding(PAGE, allies=["Erestor"]).use("Erestor")
    assert (t.you.hand, t.you.discard, t.can_use("Erestor")) == ([FILLER], [PAGE], False)


@pytest.mark.ruling("lcg-errata-26")
@pytest.mark.parametrize(("kin", "attack"), [(0, 1), (2, 3), (6, 5)])
def test_the_battle_master_counts_dwarf_allies_and_no_hero(kin, attack):
    assert (
        table(heroes=[DWARF], allies=["Erebor Battle Master", *["Veteran Axehand"] * kin])[
            "Erebor Battle Master"
        ].attack
        == attack
    )


def test_the_warden_heals_two_characters_and_may_be_paid_to_ready():
    t = holding(heroes=[card(DWARF, damage=2), card(ELF, damage=2)], allies=["Warden of Healing"]).use(
        "Warden of Healing", DWARF
    )
    assert t.offers == {ELF}
    t.choose(ELF, "Pay 2 to ready him")
    assert (t[DWARF].damage, t[ELF].damage, t["Warden of Healing"].exhausted, t[PATRON].resources) == (1, 1, False, 7)


@pytest.mark.parametrize(("top", "progress", "willpower"), [(HILL, 1, 2), (BRUTE, 0, 1)])
def test_the_longbeard_elder_hopes_for_a_location(top, progress, willpower):
    t = (
        holding(allies=["Longbeard Elder"], encounter=[top], at="quest")
        .commit("Longbeard Elder")
        .use("Longbeard Elder")
    )
    assert (t.quest.progress, t.willpower, t.encounter.deck[0]) == (progress, willpower, top)


def test_the_stargazer_lets_another_player_order_their_deck():
    t = table(
        seat(heroes=[HOBBIT], allies=["Imladris Stargazer"]), seat(heroes=[ELF], deck=[PAGE, "Feint"], padded=False)
    ).use("Imladris Stargazer", 1)
    assert t.seat == 1
    assert (t.choose("Feint").players[1].deck, t["Feint"].is_known_to(0)) == (["Feint", PAGE], False)


def test_the_master_of_the_forge_sees_five_cards_deep():
    t = holding(allies=["Master of the Forge"], deck=[*[PAGE] * 4, "Citadel Plate", "Dwarven Axe"]).use(
        "Master of the Forge"
    )
    assert t.you.hand == ["Citadel Plate"]
