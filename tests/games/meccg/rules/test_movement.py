import pytest

from tests.kit.meccg import FILLER, Party, code_of, invent, table
from westmarch.games.meccg import catalogue
from westmarch.games.meccg.rules import sites
from westmarch.games.meccg.rules.companies import site_at
from westmarch.games.meccg.rules.faces import FACES, changing
from westmarch.games.meccg.rules.geography import site_path, starter_path
from westmarch.games.meccg.rules.places import lift
from westmarch.games.meccg.vocabulary import (
    action,
    alter,
    among,
    at,
    called,
    event,
    moving,
    my_characters,
    my_companies,
    static,
    tap,
    target,
    the_characters,
)
from westmarch.kernel.records import NOTHING

W, B, F, S, D, C = "wilderness", "border-land", "free-domain", "shadow-land", "dark-domain", "coastal-sea"
WORDS = {"en": "For a test.", "fr": "Pour un test."}
FOUR_DWARVES = ("Bofur", "Dori", "Fíli", "Kíli")
FOUR_MEN = ("Háma", "Forlong", "Bergil", "Anborn")


def _turning(name, hook, old, new):
    change = alter(hook, lambda s, use, subject, now: new if now == old else now)
    return invent(name, "hazard", "permanent-event", static(change, **WORDS), keywords=("Environment",))


def _probe(name, targets):
    return invent(name, "resource", "short-event", event("any", targets=targets, **WORDS))


def _march_again(s, use):
    company, site = s.companies[use.target], s.players[use.seat].sites[0]
    lift(s, site)
    company.destination, company.done, company.en_route = site, False, False


DUSK = _turning("Dusk on the Wilds", "region-type", W, S)
MIDNIGHT = _turning("Midnight on the Marches", "region-type", S, D)
DECAY = _turning("Decay of the Borders", "site-type", "border-hold", "ruins-and-lairs")
HAUNTING = _turning("Haunting of the Ruins", "site-type", "ruins-and-lairs", "shadow-hold")
AT_AN_INN = _probe("A Bed for the Night", among(my_characters, at(called("Rivendell", "Bree"))))
ON_THE_ROAD = _probe("A Walking Song", among(my_companies, moving))
SECOND_MARCH = invent(
    "A Second March", "resource", "short-event", event("any", targets=my_companies, do=changing(_march_again), **WORDS)
)
TOLL = invent(
    "Toll on the Road",
    "hazard",
    "permanent-event",
    action("hazard", taps_card=True, targets=the_characters, do=tap(target), **WORDS),
)


def path(t, name):
    return sites.region_types(t.state, t.company(name).path)


def routes(t):
    return [(option.detail, option.targets) for option in t.options()]


def drawn(t, seat):
    return sum(line["amount"] for line in t.logged("draws") if line["seat"] == seat)


def keys(t, creature):
    return {option.targets[2] for option in t.offered("play", creature)}


def where_is(t, name):
    return t.names([t.company(name).site])[0]


@pytest.mark.ruling("meccg-rule-025", "meccg-rule-028", "meccg-rule-033")
def test_a_company_is_at_no_site_from_the_revealing_of_its_new_site_to_the_site_phase():
    t = table(Party("Beorn", to="Bree"), Party("Gimli", to="Cameth Brin"), hand=[AT_AN_INN, ON_THE_ROAD])
    t.choose("Beorn")
    assert [t.can_play(AT_AN_INN, on=name) for name in ("Beorn", "Gimli")] == [False, True]
    assert [t.can_play(ON_THE_ROAD, on=name) for name in ("Beorn", "Gimli")] == [True, False]
    t.until("movement-end").decline()
    assert not t.can_play(AT_AN_INN)
    assert [t.can_play(ON_THE_ROAD, on=name) for name in ("Beorn", "Gimli")] == [False, True]
    t.enter()
    assert t.can_play(AT_AN_INN, on="Beorn")


@pytest.mark.ruling("meccg-rule-025", "meccg-rule-028", "meccg-rule-051")
def test_a_company_that_stays_draws_nothing_and_faces_only_events_and_creatures_keyed_to_its_site():
    hazards = ["Wargs", "Slayer", "Foolish Words"]
    t = table(Party("Beorn", at="Bree"), hand=[AT_AN_INN, ON_THE_ROAD], hazards=hazards)
    assert (t.can_play(AT_AN_INN), t.can_play(ON_THE_ROAD), t.logged("draws")) == (True, False, [])
    assert (keys(t, "Wargs"), keys(t, "Slayer"), t.can_play("Foolish Words")) == (set(), {"border-hold"}, True)


@pytest.mark.ruling("meccg-rule-033")
@pytest.mark.parametrize(
    ("origin", "pile"), [("Weathertop", "sites"), ("Weathertop:tapped", "used_sites"), ("Rivendell:tapped", "sites")]
)
def test_the_site_of_origin_goes_and_hands_are_reset_as_the_last_things_in_the_phase(origin, pile):
    t = table(Party("Beorn", at=origin, to="Bree"), hazards=[FILLER] * 8).until("movement-end")
    name = origin.partition(":")[0]
    assert (t.where(name), [len(player.hand) for player in t.state.players]) == ("play", [2, 10])
    t.decline()
    assert (t.prompt, t.seat) == ("discard", 1)
    t.until("gate")
    assert (t.where(name), [len(player.hand) for player in t.state.players]) == (pile, [8, 8])


def test_a_site_that_another_company_is_bound_for_stays_in_play_as_it_is():
    t = table(Party("Beorn", at="Weathertop:tapped", to="Bree"), Party("Gimli", to="Weathertop"))
    t.choose("Beorn").until("gate")
    assert (where_is(t, "Gimli"), t["Weathertop"].status) == ("Weathertop", "tapped")


@pytest.mark.ruling("meccg-rule-026", "meccg-rule-027")
@pytest.mark.parametrize(("first", "becomes"), [(DUSK, D), (MIDNIGHT, S)])
def test_the_hazard_player_orders_environments_once_for_the_turn_and_each_applies_once(first, becomes):
    t = table(Party("Beorn", to="Bree"), Party("Gimli", to="Cameth Brin"), their_in_play=[DUSK, MIDNIGHT])
    assert (t.prompt, t.seat) == ("precedence", 1)
    t.choose(first).choose("Beorn")
    assert path(t, "Beorn") == [becomes, becomes]
    t.until("gate")
    assert (path(t, "Beorn"), path(t, "Gimli")) == ([becomes, becomes], [becomes])


@pytest.mark.ruling("meccg-rule-026")
@pytest.mark.parametrize(("first", "key"), [(DECAY, "shadow-hold"), (HAUNTING, "ruins-and-lairs")])
def test_he_orders_changes_of_site_type_too_although_nobody_moves(first, key):
    t = table(Party("Beorn", at="Bree"), their_in_play=[DECAY, HAUNTING], hazards=["Chill Douser"])
    assert keys(t.choose(first), "Chill Douser") == {key}


@pytest.mark.ruling("meccg-rule-026", "meccg-rule-027")
def test_an_environment_played_later_applies_after_the_others_which_do_not_apply_again():
    t = table(Party("Beorn", to="Bree"), their_in_play=[MIDNIGHT], hazards=[DUSK]).play(DUSK)
    assert path(t, "Beorn") == [S, S]


@pytest.mark.ruling("meccg-rule-029", "meccg-rule-351")
def test_companies_at_one_site_that_is_no_haven_must_join_once_all_have_moved():
    t = table(Party("Beorn", to="Bree"), Party("Gimli", at="Bree"), Party("Háma", to="Cameth Brin"))
    t.choose("Beorn").until("company").choose("Gimli").until("movement-end").decline()
    assert t.company("Beorn") is not t.company("Gimli")
    t.until("gate")
    assert t.company("Beorn") is t.company("Gimli") is not t.company("Háma")


@pytest.mark.ruling("meccg-rule-029", "meccg-rule-351")
@pytest.mark.parametrize("journey", [{"at": "Bree", "to": "Rivendell"}, {}])
@pytest.mark.parametrize("joins", [True, False])
def test_companies_at_one_haven_may_join(journey, joins):
    t = table(Party("Beorn"), Party("Gimli", **journey)).until("merge")
    (t.do("join") if joins else t.decline()).until("gate")
    assert (t.company("Beorn") is t.company("Gimli")) == joins


@pytest.mark.ruling("meccg-rule-030")
@pytest.mark.parametrize(
    ("loser", "site", "status"), [("Bofur", "Rivendell", "untapped"), ("Háma", "Weathertop", "tapped")]
)
def test_the_hazard_player_sends_back_one_of_two_companies_too_large_to_join(loser, site, status):
    t = table(Party(*FOUR_DWARVES, to="Bree"), Party(*FOUR_MEN, at="Weathertop:tapped", to="Bree")).until("send-back")
    assert t.seat == 1
    t.choose(loser).until("gate")
    assert (where_is(t, loser), t[site].status, len(t.state.companies)) == (site, status, 2)


@pytest.mark.ruling("meccg-rule-030")
def test_a_company_is_crowded_out_by_a_character_who_was_sent_back_after_it_arrived():
    t = table(
        Party(*FOUR_DWARVES, *FOUR_MEN[:3], to="Bree"),
        Party("Anborn", at="Bree", to="Mount Gram"),
        hazards=["Seized by Terror"],
    )
    t.choose("Bofur").until("movement-end").decline().dice(2).play("Seized by Terror").until("gate")
    assert (where_is(t, "Anborn"), where_is(t, "Bofur")) == ("Bree", "Rivendell")


@pytest.mark.ruling("meccg-rule-030")
def test_a_haven_holds_companies_of_any_size():
    t = table(Party(*FOUR_DWARVES), Party(*FOUR_MEN, at="Bree", to="Rivendell")).until("merge").do("join")
    assert len(t.company("Háma").members) == 8


@pytest.mark.ruling("meccg-rule-031")
@pytest.mark.parametrize("order", [1, -1])
def test_what_affected_one_company_affects_both_once_they_join(order):
    parties = [Party("Beorn", at="Goblin-gate", events=["Nothing to Eat or Drink"]), Party("Gimli", to="Goblin-gate")]
    t = table(*parties[::order])
    assert t.stat("prowess", "Gimli") == 5
    assert t.until("gate").stat("prowess", "Gimli") == 4


@pytest.mark.ruling("meccg-rule-031")
@pytest.mark.parametrize("order", [1, -1])
def test_so_does_a_lasting_effect(order):
    parties = [Party("Beorn", to="Bag End"), Party("Gimli", at="Bag End")]
    t = table(*parties[::order], hazards=["Lost in Free-domains"]).choose("Beorn").play("Lost in Free-domains")
    t.until("movement-end").decline().until("movement-end").decline()
    assert t.company("Gimli") is t.company("Beorn")
    assert (t.state.phase, t.offered("enter")) == ("end-of-turn", [])


@pytest.mark.ruling("meccg-rule-032")
def test_each_player_draws_one_card_and_may_go_on_to_the_number_on_the_site():
    t = table(Party("Beorn", at="Lórien", to="Dol Guldur"), route="ask").do("route", choice="starter")
    assert (t.prompt, t.seat, drawn(t, 0)) == ("draw", 0, 1)
    t.do("draw")
    assert (t.prompt, t.seat) == ("draw", 1)
    t.do("draw").do("draw").decline()
    assert (t.moment, drawn(t, 0), drawn(t, 1)) == ("movement", 2, 3)


@pytest.mark.parametrize(
    ("party", "cards"),
    [
        (Party("Beorn", at="Dol Guldur", to="Lórien"), [2, 4]),
        (Party("Beorn", at="Dol Guldur", to="Amon Hen"), [1, 1]),
        (Party("Haldir", at="Lórien", to="Moria"), [2, 3]),
        (Party("Gandalf", at="Lórien", to="Moria"), [2, 3]),
        (Party("Háma", "Bofur + Gollum", at="Lórien", to="Moria"), [0, 3]),
    ],
)
def test_draws_go_by_the_origin_toward_a_haven_and_need_a_wizard_or_a_mind_of_three(party, cards):
    t = table(party, route="ask")
    while t.prompt in ("route", "draw"):
        t.take(t.options()[0])
    assert [drawn(t, 0), drawn(t, 1)] == cards


@pytest.mark.ruling("meccg-rule-050")
def test_region_movement_needs_no_haven_and_reaches_four_regions():
    t = table(Party("Beorn", at="Bree"), phase="organization", sites=["Bree", "Old Forest", "Moria", "Amon Hen"])
    assert t.names(option.card for option in t.offered("move")) == ["Old Forest", "Moria"]


def test_starter_movement_goes_only_between_a_site_and_its_nearest_haven_and_never_to_gorgoroth():
    far = ["Iron Hill Dwarf-hold", "Edhellond", "Grey Havens", "Mount Doom", "Variag Camp"]
    t = table(Party("Beorn", at="Lórien"), phase="organization", sites=far)
    assert t.names(option.card for option in t.offered("move")) == far[:2]


def test_a_company_bound_for_gorgoroth_does_not_pass_through_imlad_morgul_without_stopping():
    passing = table(Party("Beorn", at="Henneth Annûn"), phase="organization", sites=["Mount Doom", "Cirith Ungol"])
    assert passing.offered("move", "Cirith Ungol")
    t = table(Party("Beorn", at="Cirith Ungol", to="Mount Doom"))
    assert [place for place, _ in t.company("Beorn").path] == ["Imlad Morgul", "Gorgoroth"]
    assert not passing.offered("move", "Mount Doom")


@pytest.mark.ruling("meccg-rule-052")
def test_lebennin_and_ithilien_are_not_adjacent():
    offered = routes(table(Party("Beorn", at="Pelargir", to="Henneth Annûn"), route="ask"))
    assert ("regions", ("Lebennin", "Anórien", "Ithilien")) in offered
    assert min(len(regions) for _, regions in offered) == 3


@pytest.mark.ruling("meccg-rule-054")
def test_no_region_is_twice_in_a_path():
    offered = routes(table(Party("Beorn", at="Bree", to="Old Forest"), route="ask"))
    assert len(offered) > 2
    assert all(len(set(regions)) == len(regions) <= 4 for _, regions in offered)
    t = table(Party("Beorn", at="Bree", to="Weathertop"), route="ask")
    assert t.company("Beorn").path == (("Arthedain", W),)


def test_a_journey_that_has_become_too_long_is_called_off():
    t = table(Party("Beorn", at="Bree", to="Amon Hen"), hazards=["Slayer"])
    assert (t.where("Amon Hen"), t.logged("draws"), keys(t, "Slayer")) == ("sites", [], {"border-hold"})


@pytest.mark.ruling("meccg-rule-053")
def test_a_resource_of_the_organization_phase_serves_in_each_of_two_journeys():
    t = table(
        Party("Aragorn II", to="Bree"),
        Party("Gimli", at="Lórien"),
        phase="organization",
        hand=["Stealth", SECOND_MARCH],
        sites=["Old Forest"],
        hazards=["Wargs", "Foolish Words"],
    )
    t.until("organization-end").play("Stealth").until("company").choose("Aragorn II")
    assert not t.can_play("Wargs")
    t.do("guard", FILLER).play("Foolish Words").until("movement-end").decline()
    t.play(SECOND_MARCH, on="Aragorn II").until("movement-end").decline()
    assert (t.company("Aragorn II").id, path(t, "Aragorn II")) == (t.state.company, [W, W])
    assert (t.can_play("Wargs"), bool(t.offered("guard"))) == (False, True)


@pytest.mark.parametrize(
    ("members", "limit"),
    [
        (["Beorn"], 2),
        (["Beorn + Gollum", "Gimli", "Háma"], 3),
        (["Beorn", "Gimli", "Sam Gamgee"], 3),
        (["Beorn", "Gimli", "Sam Gamgee", "Fatty Bolger"], 3),
    ],
)
def test_the_hazard_limit_is_the_companys_size_and_at_least_two(members, limit):
    assert table(Party(*members, to="Bree")).hazard_limit == limit


@pytest.mark.parametrize(("size", "limit"), [(1, 1), (3, 2), (4, 2)])
def test_the_hazard_limit_is_halved_rounding_up_after_hazards_come_from_the_sideboard(size, limit):
    t = table(Party("Gandalf", *FOUR_DWARVES[: size - 1]), phase="untap", their_sideboard=["Wargs"])
    t.until("sideboard").do("sideboard", choice="discard").pick("Wargs")
    assert t.until("movement").hazard_limit == limit


@pytest.mark.ruling("meccg-rule-055")
def test_the_hazard_limit_stays_when_a_character_leaves():
    t = table(Party("Elrond", "Thranduil", "Dori", to="Bree"), hazards=["Call of Home", "Doors of Night", "Wargs"])
    t.dice(2).play("Call of Home", on="Dori").play("Doors of Night")
    assert (t.where("Dori"), t.hazard_limit, t.can_play("Wargs")) == ("hand", 3, True)


@pytest.mark.ruling("meccg-rule-056")
def test_playing_a_permanent_event_counts_against_the_limit_and_so_does_using_it():
    t = table(Party("Beorn", to="Bree"), hazards=[TOLL, "Wargs"]).play(TOLL)
    assert t.can_play("Wargs")
    t.use(TOLL)
    assert (t["Beorn"].status, t.can_play("Wargs")) == ("tapped", False)


@pytest.mark.ruling("meccg-rule-056")
def test_at_the_limit_a_permanent_event_is_used_only_if_it_says_so():
    t = table(Party("Beorn"), hazards=[TOLL, "Power Built by Waiting"]).play(TOLL).play("Power Built by Waiting")
    assert (t.can_use(TOLL), t.can_use("Power Built by Waiting")) == (False, True)


@pytest.mark.ruling("meccg-rule-057")
def test_hazards_are_played_only_on_the_moving_company_and_its_new_site_but_may_affect_others():
    t = table(
        Party("Beorn", at="Ettenmoors", to="Weathertop"),
        Party("Gimli", to="Bree"),
        hazards=["Foolish Words", "Incite Denizens", "Wake of War", "Wargs"],
    ).choose("Beorn")
    aimed = [option.targets[1] for name in ("Foolish Words", "Incite Denizens") for option in t.offered("play", name)]
    assert t.names(aimed) == ["Beorn", "Weathertop"]
    assert not t.can_play("Wargs", on="Gimli")
    t.play("Wake of War").until("movement-end").decline().play("Wargs", on="Gimli")
    assert t.attack == (3, 10, None)


@pytest.mark.ruling("meccg-rule-058")
@pytest.mark.parametrize(("to", "found"), [("Lórien", {W}), ("Bree", set())])
def test_the_regions_that_a_creature_needs_do_not_have_to_follow_one_another(to, found):
    assert keys(table(Party("Beorn", to=to), hazards=["Rain-drake"]), "Rain-drake") == found


@pytest.mark.ruling("meccg-rule-059")
@pytest.mark.parametrize(("creature", "attacks", "place"), [("Orc-watch", 0, "discard"), ("Wargs", 1, "play")])
def test_a_creature_that_loses_its_key_is_discarded_unless_it_has_another(creature, attacks, place):
    t = table(Party("Beorn", to="Bree"), their_in_play=[DUSK], hazards=[creature], hand=["Twilight"])
    t.play(creature, choice=S, hold=True).play("Twilight")
    assert (len(t.logged("attacks")), t.where(creature)) == (attacks, place)


@pytest.mark.ruling("meccg-rule-060")
def test_the_hazard_player_may_resume_if_a_resource_is_played_after_he_is_done():
    t = table(Party("Beorn", to="Bree"), hand=[ON_THE_ROAD], hazards=["Wargs"]).until("movement-end")
    assert not t.can_play("Wargs")
    assert t.play(ON_THE_ROAD).can_play("Wargs")


@pytest.mark.ruling("meccg-rule-061")
@pytest.mark.parametrize(
    ("journey", "route", "found"),
    [
        ({"at": "Lórien", "to": "Minas Tirith"}, None, {"region:Anórien", "this-site"}),
        ({"at": "Edoras", "to": "Lórien"}, None, {"region:Rohan"}),
        ({"at": "Lórien", "to": "Isengard"}, None, set()),
        ({"at": "Lórien", "to": "Isengard"}, ["Wold & Foothills", "Rohan", "Gap of Isen"], {"region:Rohan"}),
    ],
)
def test_starter_movement_names_only_its_first_and_last_regions(journey, route, found):
    t = table(Party("Beorn", **journey), route=route, hazards=["Stout Men of Gondor"])
    assert keys(t, "Stout Men of Gondor") == found


@pytest.mark.ruling("meccg-rule-064")
def test_a_company_sent_back_loses_its_path_and_the_rest_of_the_phase_but_not_its_site_phase():
    t = table(
        Party("Beorn + Lure of Nature", at="Ettenmoors", to="Mount Gram"), hazards=["Seized by Terror", "Orc-watch"]
    )
    t.dice(2).play("Seized by Terror")
    assert (t.moment, path(t, "Beorn"), t.where("Mount Gram")) == ("gate", [], "sites")
    assert (site_at(t.company("Beorn")), t.company("Beorn").destination) == (t["Ettenmoors"].id, NOTHING)
    assert (t.logged("corruption-check"), t.enter().attack) == ([], (1, 9, None))


@pytest.mark.ruling("meccg-rule-064")
def test_a_hazard_beneath_the_one_that_sends_back_has_no_effect():
    t = table(Party("Beorn", to="Mount Gram"), hazards=["Seized by Terror", "Orc-watch"], dice=[2])
    t.play("Orc-watch", hold=True).play("Seized by Terror")
    assert (t.logged("attacks"), t.where("Orc-watch")) == ([], "discard")


@pytest.mark.ruling("meccg-rule-065")
def test_nobody_is_sent_back_during_an_attack():
    t = table(Party("Beorn", to="Mount Gram"), hazards=["Seized by Terror", "Barrow-wight"]).play("Barrow-wight")
    assert not t.can_play("Seized by Terror")
    t.until("between-strikes")
    assert not t.can_play("Seized by Terror")
    assert t.fight(rolls=[12]).can_play("Seized by Terror")


@pytest.mark.ruling("meccg-rule-252")
@pytest.mark.parametrize(
    ("origin", "to", "route", "types"),
    [
        ("Rivendell", "Lórien", None, [W, W, B, W]),
        ("Edhellond", "Grey Havens", None, [W, C, C, C, C, F]),
        ("Lórien", "Dol Guldur", None, [W, B, D]),
        ("Dol Guldur", "Lórien", None, [D, B, W]),
        ("Lórien", "Dol Guldur", ["Wold & Foothills", "Brown Lands", "Southern Mirkwood"], [W, S, D]),
    ],
)
def test_a_path_is_that_of_the_haven_of_the_other_site_or_of_the_regions_chosen(origin, to, route, types):
    assert path(table(Party("Beorn", at=origin, to=to), route=route), "Beorn") == types


def test_both_ends_of_every_printed_path_agree_with_the_map():
    real = [face for face in FACES.values() if face.kind == "site" and not face.code.startswith("test/")]
    havens = [face.code for face in real if face.is_haven]
    printed = [starter_path(haven, face.code) for haven in havens for face in real]
    ends = {end for way in printed if way for end in (way[0], way[-1])}
    assert len(ends) > 40
    assert {(name, kind) for name, kind in ends if catalogue.regions()[name].type != kind} == set()


@pytest.mark.ruling("meccg-rule-253")
@pytest.mark.parametrize(
    ("origin", "to", "found"), [("Rivendell", "Ettenmoors", {"ruins-and-lairs"}), ("Ettenmoors", "Rivendell", set())]
)
def test_the_new_site_is_part_of_the_journey_and_the_old_one_is_not(origin, to, found):
    assert keys(table(Party("Beorn", at=origin, to=to), hazards=["Chill Douser"]), "Chill Douser") == found


@pytest.mark.ruling("meccg-rule-254", "meccg-rule-255")
def test_a_sites_own_path_is_the_printed_one_and_an_event_changes_it_and_the_companys():
    t = table(Party("Beorn", at="Bree", to="Weathertop"), their_in_play=["Doors of Night"], hazards=["Choking Shadows"])
    printed = site_path(code_of("Weathertop"))
    assert {option.targets[2] for option in t.offered("play", "Choking Shadows", mode=1)} == {"Rhudaur", "Arthedain"}
    t.play("Choking Shadows", choice="Arthedain")
    assert (path(t, "Beorn"), sites.region_types(t.state, printed)) == ([S], [W, S])
