import pytest

from tests.games.lcg.cards.players.extras import (
    ARMOURED,
    CAVE,
    DWARF,
    ELF,
    HALF_BLOOD,
    HILL,
    HOBBIT,
    KNOLL,
    PAGE,
    PATRON,
    RIDER,
    RUNT,
    bearing,
    fighting,
    holding,
    stats,
)
from tests.games.lcg.cards.scenes import BRUTE, shadowed
from tests.kit.lcg import FILLER, PLAYER_ATTACKS, card, seat, table


@pytest.mark.parametrize(
    ("name", "bearer", "refused", "gain"),
    [
        ("Dúnedain Mark", DWARF, PAGE, (0, 1, 0, 0)),
        ("Dúnedain Warning", DWARF, PAGE, (0, 0, 1, 0)),
        ("Dúnedain Quest", DWARF, PAGE, (1, 0, 0, 0)),
        ("Dwarrowdelf Axe", DWARF, HOBBIT, (0, 1, 0, 0)),
        ("Boots from Erebor", HOBBIT, ELF, (0, 0, 0, 1)),
        ("Ring Mail", HOBBIT, ELF, (0, 0, 1, 1)),
        ("Hardy Leadership", DWARF, HOBBIT, (0, 0, 0, 1)),
    ],
)
def test_an_attachment_goes_only_where_it_may_and_gives_its_bonus(name, bearer, refused, gain):
    t = holding(name, heroes=[DWARF, HOBBIT, ELF], allies=[PAGE]).play(name)
    assert refused not in t.offers or t.prompt != "host"
    if t.prompt == "host":
        t.choose(bearer)
    assert t[name].host == bearer
    assert (*stats(t[bearer]), t[bearer].hit_points) == tuple(map(sum, zip((2, 2, 1, 5), gain, strict=True)))


@pytest.mark.parametrize(
    ("name", "hosts"),
    [
        ("A Burning Brand", {PATRON, ELF}),
        ("Born Aloft", {PAGE}),
        ("Fast Hitch", {HOBBIT}),
        ("Good Meal", {HOBBIT}),
        ("Support of the Eagles", {PATRON, RIDER}),
        ("Narvi's Belt", {DWARF}),
        ("Legacy of Durin", {DWARF}),
        ("Ever My Heart Rises", {DWARF}),
        ("Rivendell Blade", {ELF}),
        ("Rivendell Bow", {ELF}),
        ("Light of Valinor", {ELF}),
        ("Asfaloth", {ELF}),
        ("Song of Eärendil", {PATRON, HOBBIT}),
        ("Love of Tales", {PATRON, ELF}),
        ("Healing Herbs", {PATRON, ELF}),
        ("Ancient Mathom", {HILL}),
        ("Path of Need", {HILL}),
    ],
)
def test_where_an_attachment_may_go(name, hosts):
    t = holding(name, heroes=[DWARF, HOBBIT, ELF, RIDER], allies=[PAGE], staging=[HILL]).play(name)
    assert (t.offers if t.prompt == "host" else {t[name].host}) == hosts


@pytest.mark.ruling("lcg-errata-36")
@pytest.mark.parametrize(
    "name", ["Boots from Erebor", "Keeping Count", "Rivendell Bow", "Love of Tales", "Expert Treasure-hunter"]
)
def test_one_copy_to_a_character(name):
    assert table(heroes=[HALF_BLOOD], resources=3, hand=[name]).can_use(name)
    assert not table(heroes=[bearing(HALF_BLOOD, name)], resources=3, hand=[name]).can_use(name)


@pytest.mark.parametrize(
    "name", ["Dúnedain Mark", "Dúnedain Warning", "Dúnedain Quest", "Dúnedain Cache", "Dúnedain Signal"]
)
def test_a_signal_moves_to_another_hero_for_its_bearers_resource(name):
    t = table(heroes=[bearing(DWARF, name, resources=1), ELF]).use(name)
    assert (t[name].host, t[DWARF].resources, t.can_use(name)) == (ELF, 0, False)


@pytest.mark.parametrize(
    ("name", "sphere"),
    [
        ("Song of Kings", "Leadership"),
        ("Song of Wisdom", "Lore"),
        ("Song of Travel", "Spirit"),
        ("Song of Battle", "Tactics"),
        ("Sword that was Broken", "Leadership"),
        ("Vilya", "Spirit"),
    ],
)
def test_an_icon_is_lent_to_the_bearer_alone(name, sphere):
    plain = RIDER if sphere != "Tactics" else ELF
    t = table(heroes=[bearing(plain, name), plain])
    assert [hero.has_sphere(sphere) for hero in t.all(plain)] == [True, False]


def test_dunedain_cache_and_signal_reach_another_players_enemy():
    t = table(
        seat(heroes=[DWARF], engaged=[BRUTE]),
        seat(heroes=[bearing(ELF, "Dúnedain Signal"), bearing(RIDER, "Dúnedain Cache")]),
        at="combat",
    )
    assert t.defend(None).offers == {ELF}
    t.choose(ELF).attack(BRUTE, using=[DWARF])
    assert t.offers == {RIDER}


def test_born_aloft_takes_its_ally_back_to_hand():
    t = holding(allies=[bearing(PAGE, "Born Aloft")]).use("Born Aloft")
    assert (t.you.hand, t.you.discard) == ([PAGE], ["Born Aloft"])


def test_nor_am_i_a_stranger_gives_the_rohan_trait():
    t = table(heroes=[bearing(DWARF, "Nor am I a Stranger"), ELF])
    assert (t[DWARF].has_trait("Rohan"), t[ELF].has_trait("Rohan")) == (True, False)


@pytest.mark.parametrize(("defender", "offered"), [(ELF, True), (DWARF, False)])
def test_a_burning_brand_cancels_a_shadow_against_its_bearer(defender, offered):
    t = shadowed(["Dol Guldur Orcs"], defender=defender, heroes=[bearing(ELF, "A Burning Brand"), DWARF])
    assert t.can_use("A Burning Brand") == offered
    if offered:
        t.use("A Burning Brand").to("enemy-attack-resolved")
        assert (t[ELF].damage, t["A Burning Brand"].exhausted) == (1, True)


def test_ancient_mathom_rewards_the_first_player_when_its_location_is_explored():
    t = table(
        seat(heroes=[DWARF]), seat(heroes=[ELF]), active=bearing(KNOLL, "Ancient Mathom"), at="quest", first_player=1
    )
    t.commit(ELF, seat=1).commit(seat=0).proceed().use("Ancient Mathom")
    assert [len(side.hand) for side in t.players] == [0, 3]


def test_song_of_mocking_takes_every_wound_of_the_chosen_hero_for_the_phase():
    t = table(heroes=[bearing(DWARF, "Song of Mocking"), ELF], engaged=[BRUTE, RUNT], at="combat").use(
        "Song of Mocking"
    )
    t.proceed().choose(BRUTE).defend(ELF).defend(None).proceed().choose(ELF)
    assert (t[DWARF].damage, t[ELF].damage) == (2, 0)


def test_fast_hitch_readies_its_bearer():
    t = table(heroes=[bearing(HOBBIT, "Fast Hitch", exhausted=True)]).use("Fast Hitch")
    assert (t[HOBBIT].exhausted, t["Fast Hitch"].exhausted) == (False, True)


@pytest.mark.parametrize(("mode", "expected"), [("Its attack", (2, 5, 1)), ("Its defense", (2, 2, 2))])
def test_support_of_the_eagles_lends_one_number(mode, expected):
    t = table(heroes=[bearing(RIDER, "Support of the Eagles")], allies=["Landroval", PAGE]).use(
        "Support of the Eagles", mode
    )
    assert stats(t[RIDER]) == expected
    assert stats(t.to("commit")[RIDER]) == (2, 2, 1)


@pytest.mark.ruling("lcg-errata-19")
def test_narvis_belt_gives_one_of_the_four_icons_for_the_phase():
    t = table(heroes=[bearing(DWARF, "Narvi's Belt")]).use("Narvi's Belt")
    assert len(t.options()) == 4
    assert t.choose("Lore")[DWARF].has_sphere("Lore")
    assert not t.to("commit")[DWARF].has_sphere("Lore")


@pytest.mark.ruling("lcg-qa-47")
def test_a_kill_by_the_dwarrowdelf_axe_is_not_the_attackers():
    t = fighting(card(BRUTE, damage=5), "Foe-hammer", heroes=[bearing(DWARF, "Dwarrowdelf Axe")])
    t.attack(BRUTE, using=[DWARF]).use("Dwarrowdelf Axe")
    assert (t[BRUTE].place, t.can_use("Foe-hammer")) == ("discard", False)


def test_keeping_count_tallies_kills_and_helps_whoever_trails():
    t = fighting(RUNT, heroes=[bearing(DWARF, "Keeping Count"), bearing(ELF, "Keeping Count")]).attack(
        RUNT, using=[DWARF]
    )
    assert (t[DWARF].attack, t[ELF].attack) == (2, 3)


def test_good_meal_cheapens_one_event_of_its_heros_sphere():
    t = table(
        heroes=[bearing(HOBBIT, "Good Meal", resources=3), card(ELF, resources=1)],
        hand=["The Galadhrim's Greeting"] * 2 + ["Lórien's Wealth"],
        threat=20,
    ).use("Good Meal")
    assert not t.can_use("Lórien's Wealth")
    t.play("The Galadhrim's Greeting").take(t.options()[0])
    assert (t[HOBBIT].resources, t.can_use("The Galadhrim's Greeting")) == (2, False)


def test_rivendell_blade_pierces_armour_for_the_phase():
    t = fighting(ARMOURED, heroes=[bearing(ELF, "Rivendell Blade")]).attack(ARMOURED, using=[ELF])
    assert (t[ARMOURED].damage, t[ARMOURED].defense, t.to("refreshed")[ARMOURED].defense) == (2, 0, 2)


def test_song_of_earendil_draws_and_takes_on_anothers_threat():
    t = table(
        seat(heroes=[HOBBIT], resources=1, hand=["Song of Eärendil"], threat=10), seat(heroes=["Boromir"], threat=10)
    )
    t.play("Song of Eärendil").use("Song of Eärendil")
    t.commit(seat=0).commit("Boromir", seat=1).use("Boromir").use("Song of Eärendil")
    assert (len(t.you.hand), [side.threat for side in t.players]) == (1, [11, 10])


@pytest.mark.parametrize(("hero", "willpower"), [("Aragorn", 2), (DWARF, 1)])
def test_the_sword_that_was_broken_rallies_only_in_aragorns_hand(hero, willpower):
    t = table(seat(heroes=[bearing(hero, "Sword that was Broken")], allies=[PAGE]), seat(heroes=[ELF]))
    assert (t[PAGE].willpower, t[ELF].willpower) == (willpower, 2)


@pytest.mark.parametrize(("archer", "damage"), [("Legolas", 4), (ELF, 2)])
def test_rivendell_bow_gives_range_or_strengthens_it(archer, damage):
    t = table(seat(heroes=[bearing(archer, "Rivendell Bow")]), seat(heroes=[DWARF], engaged=[BRUTE]), at=PLAYER_ATTACKS)
    assert t.attack(BRUTE, using=[archer], seat=0)[BRUTE].damage == damage


def test_legacy_of_durin_draws_for_a_dwarf_played():
    t = holding("Veteran Axehand", PAGE, heroes=[bearing(DWARF, "Legacy of Durin")])
    assert not t.play(PAGE).can_use("Legacy of Durin")
    assert t.play("Veteran Axehand").use("Legacy of Durin").you.hand == [FILLER]


@pytest.mark.parametrize(("threat", "left"), [(20, 3), (21, 0)])
def test_resourceful_is_cheap_in_secrecy_and_pays_each_round(threat, left):
    t = table(heroes=[DWARF], resources=4, hand=["Resourceful"], threat=threat).play("Resourceful")
    assert (t[DWARF].resources, t.to("resources-collected")[DWARF].resources) == (left, left + 2)


@pytest.mark.parametrize(("place", "offered"), [(CAVE, True), (HILL, False)])
def test_ever_my_heart_rises_underground(place, offered):
    t = table(
        heroes=[bearing(DWARF, "Ever My Heart Rises", exhausted=True)], staging=[place], at="travel", threat=9
    ).travel(place)
    assert t.can_use("Ever My Heart Rises") == offered
    if offered:
        assert (t.use("Ever My Heart Rises").you.threat, t[DWARF].exhausted) == (8, False)


@pytest.mark.ruling("lcg-errata-28")
def test_love_of_tales_exhausts_for_its_resource():
    t = holding("Song of Kings", "Song of Battle", heroes=[bearing(ELF, "Love of Tales")])
    t.play("Song of Kings", PATRON).use("Love of Tales")
    assert t[ELF].resources == 1
    assert not t.play("Song of Battle", PATRON, PATRON).can_use("Love of Tales")


def test_path_of_need_keeps_heroes_ready_while_its_location_is_active():
    t = table(heroes=[DWARF], allies=[PAGE], active=bearing(HILL, "Path of Need"), engaged=[BRUTE], at="quest")
    t.commit(DWARF, PAGE).defend(DWARF).to("attack").choose(BRUTE)
    assert (t[DWARF].exhausted, t[PAGE].exhausted) == (False, True)
    assert table(heroes=[DWARF], staging=[bearing(HILL, "Path of Need")], at="quest").commit(DWARF)[DWARF].exhausted


@pytest.mark.ruling("lcg-qa-72")
def test_light_of_valinor_spares_a_ready_hero_and_does_nothing_for_an_exhausted_one():
    t = table(
        heroes=[bearing("Glorfindel (04101)", "Light of Valinor"), bearing(ELF, "Light of Valinor", exhausted=True)],
        at="quest",
        threat=5,
    )
    assert t.to("commit").offers == {"Glorfindel"}
    assert (t.pick("Glorfindel")["Glorfindel"].exhausted, t.you.threat) == (False, 5)


def test_healing_herbs_heal_in_full():
    t = table(heroes=[bearing(ELF, "Healing Herbs"), card(DWARF, damage=4)]).use("Healing Herbs")
    assert (t[DWARF].damage, t[ELF].exhausted, t.you.discard) == (0, True, ["Healing Herbs"])


@pytest.mark.parametrize(("rider", "progress"), [(ELF, 1), ("Glorfindel", 2)])
def test_asfaloth_is_faster_under_glorfindel(rider, progress):
    assert table(heroes=[bearing(rider, "Asfaloth")], staging=[HILL]).use("Asfaloth")[HILL].progress == progress


def test_miruvor_gives_two_different_things():
    t = table(heroes=[bearing(DWARF, "Miruvor", exhausted=True)]).use("Miruvor", "Ready the hero")
    assert len(t.options()) == 3
    assert (t.choose("Draw it next").you.deck[0], t[DWARF].exhausted) == ("Miruvor", False)
    t = table(heroes=[bearing(DWARF, "Miruvor")]).use("Miruvor", "1 resource", "+1 willpower")
    assert (t[DWARF].resources, t[DWARF].willpower, t.you.discard) == (1, 3, ["Miruvor"])


@pytest.mark.ruling("lcg-qa-41")
@pytest.mark.parametrize(
    ("top", "choices", "place"),
    [
        ("Veteran Axehand", ["Play it"], "play"),
        ("Veteran Axehand", ["Put it into play"], "play"),
        ("Citadel Plate", ["Put it into play"], "attached"),
        ("Campfire Tales", ["Play it"], "discard"),
        ("Hasty Stroke", [], "deck"),
    ],
)
def test_vilya_needs_no_hero_of_the_cards_sphere(top, choices, place):
    t = table(heroes=[bearing("Elrond", "Vilya")], deck=[top]).use("Vilya", *choices)
    assert (t[top].place, t["Elrond"].exhausted, t.you.deck[0]) == (place, True, FILLER)
