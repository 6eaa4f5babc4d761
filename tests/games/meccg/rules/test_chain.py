"""Windows, the chain of effects, targets, and active and passive conditions."""

import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.rules.faces import ABILITIES
from westmarch.games.meccg.vocabulary import (
    action,
    among,
    corruption_checks,
    declared,
    discard,
    event,
    everything,
    named,
    negate_the_target,
    passive,
    rule,
    static,
    tap,
    target,
    the_characters,
    this,
    untapped,
)
from westmarch.kernel.records import NOTHING, PASS

WORDS = {"en": "For a test.", "fr": "Pour un test."}


def _as_a_short_event(paragraph):
    paragraph.parts[0].verb = "play"
    return paragraph


def _is_sage_only(s, use, card):
    return any(link.use.card == card and ABILITIES[link.use.ability].skill == "sage" for link in s.chain)


TENTH_RIDER = invent(
    "The Tenth Rider",
    "hazard",
    "permanent-event",
    _as_a_short_event(action("hazard", targets=among(the_characters, untapped), do=tap(target), **WORDS)),
)
MUDDLED_LORE = invent(
    "Muddled Lore",
    "hazard",
    "short-event",
    event("opponent-site", targets=among(declared, _is_sage_only), do=negate_the_target, **WORDS),
)
BEORN_CALLED_AWAY = invent(
    "Beorn Called Away",
    "hazard",
    "short-event",
    event("hazard", targets=among(the_characters, named("Beorn", "Annalena")), do=discard(target), **WORDS),
)
TURNCOAT = invent(
    "Turncoat in the Camp",
    "hazard",
    "permanent-event",
    static(passive("corruption-failed", do=(tap(among(everything, named("Gimli"))), discard(this))), **WORDS),
)
GNAWING_DOUBT = invent(
    "Gnawing Doubt",
    "hazard",
    "short-event",
    event("hazard", targets=among(the_characters, named("Beorn")), do=corruption_checks(target, -5), **WORDS),
)
HEADWIND = invent(
    "Endless Headwind",
    "hazard",
    "permanent-event",
    static(passive("moving", sends_back=the_characters, do=(tap(the_characters), discard(this))), **WORDS),
)
OPEN_MARKET = invent("Open Market", "resource", "permanent-event", static(rule("item-playable"), **WORDS))


def chain(t):
    return t.names([link.use.card for link in t.state.chain])


def on_the_road(*characters, **position):
    return table(Party(*characters, to="Moria"), **position)


# Windows and chains.


def test_the_resource_player_has_priority_and_the_other_player_answers_first():
    t = on_the_road("Beorn", hand=["Gates of Morning"], hazards=["Wake of War"])
    assert (t.moment, t.seat) == ("movement", 0)
    t.play("Gates of Morning", hold=True)
    assert (t.responding, t.seat) == (True, 1)
    t.take(PASS)
    assert (t.responding, t.seat) == (True, 0)
    t.take(PASS)
    assert (t.responding, t.seat, t.where("Gates of Morning")) == (False, 0, "play")
    t.play("Wake of War", hold=True)
    assert (t.responding, t.seat) == (True, 0)


@pytest.mark.parametrize(
    ("first", "second"), [("Gates of Morning", "Doors of Night"), ("Doors of Night", "Gates of Morning")]
)
def test_the_first_card_declared_resolves_last(first, second):
    t = on_the_road("Beorn", hand=["Gates of Morning"], hazards=["Doors of Night"])
    t.play(first, hold=True).play(second)
    assert (t.where(first), t.where(second)) == ("play", "discard")


def test_a_creature_is_not_played_in_response():
    t = on_the_road("Beorn", hand=["Gates of Morning"], hazards=["Wargs"])
    assert t.can_play("Wargs")
    assert not t.play("Gates of Morning", hold=True).can_play("Wargs")


@pytest.mark.parametrize("phase", ["untap", "organization", "long-event", "end-of-turn"])
def test_hazards_wait_for_the_movement_phase(phase):
    t = table(Party("Beorn"), phase=phase, hazards=["Wake of War"]).until(phase)
    assert not t.can_play("Wake of War")


@pytest.mark.ruling("meccg-rule-122")
def test_a_resource_in_play_is_tapped_only_in_its_players_turn():
    scholar = Party("Annalena + Book of Mazarbul", "Beorn:tapped + Cram", at="Lórien")
    t = table(Party("Gimli"), rivals=[scholar], phase="organization")
    assert not t.can_use("Book of Mazarbul")
    assert not t.until("movement").can_use("Cram")
    assert t.until("organization").can_use("Book of Mazarbul")


@pytest.mark.parametrize(
    ("card", "position"),
    [
        ("Full of Froth and Rage", {"hazards": ["Lesser Spiders", "Full of Froth and Rage"]}),
        ("Marvels Told", {"hazards": ["Lesser Spiders"], "their_in_play": ["Full of Froth and Rage"]}),
    ],
)
def test_nothing_changes_an_attacks_prowess_once_its_strikes_are_assigned(card, position):
    t = on_the_road("Annalena", hand=["Marvels Told"], **position)
    assert t.play("Lesser Spiders").can_play(card)
    assert not t.until("between-strikes").can_play(card)


@pytest.mark.ruling("meccg-rule-234")
def test_a_short_event_is_discarded_as_it_resolves_and_can_be_cancelled_until_then():
    t = on_the_road("Beorn", in_play=["Gates of Morning"], hazards=["Twilight"], hand=["Twilight"])
    t.until("movement", seat=1).play("Twilight", on="Gates of Morning", hold=True)
    assert (t.where("Twilight"), t.pile("discard", 1)) == ("declared", [])
    t.play("Twilight", on="Twilight")
    assert (t.where("Gates of Morning"), t.pile("discard"), t.pile("discard", 1)) == (
        "play",
        ["Twilight"],
        ["Twilight"],
    )


@pytest.mark.ruling("meccg-rule-269")
@pytest.mark.parametrize("card", ["Twilight", "And Forth He Hastened", "Marvels Told", "Wizard Uncloaked"])
def test_a_card_with_nothing_to_act_on_is_not_offered(card):
    assert not table(Party("Gandalf", "Beorn"), hand=[card]).can_play(card)


@pytest.mark.ruling("meccg-rule-269")
def test_a_roll_is_effect_enough_even_if_it_cannot_fail():
    t = on_the_road("Sam Gamgee + Glamdring", hazards=["Dragon-sickness"])
    t.play("Dragon-sickness").roll(2)
    assert [(line["result"], line["against"]) for line in t.logged("corruption-check")] == [(4, 1)]


@pytest.mark.ruling("meccg-rule-280")
def test_a_permanent_event_that_turns_into_a_short_event_does_so_when_declared():
    t = on_the_road("Beorn", "Annalena", their_in_play=[TENTH_RIDER], hand=["Marvels Told"])
    assert t.can_play("Marvels Told", on=TENTH_RIDER)
    t.use(TENTH_RIDER, on="Beorn", hold=True)
    assert (t.where(TENTH_RIDER), t.company("Beorn").hazards) == ("declared", 1)
    assert not t.can_play("Marvels Told")
    t.resolve()
    assert (t.where(TENTH_RIDER), t["Beorn"].status) == ("discard", "tapped")


@pytest.mark.ruling("meccg-rule-330")
def test_the_hazard_limit_is_checked_at_declaration_and_again_at_resolution():
    t = on_the_road(
        "Beretar",
        in_play=["Gates of Morning"],
        hand=["Many Turns and Doublings"],
        hazards=["Wake of War", "Minions Stir", "Rank upon Rank"],
    )
    t.play("Wake of War").play("Minions Stir", hold=True)
    assert not t.can_play("Rank upon Rank")
    t.play("Many Turns and Doublings")
    assert (t.where("Wake of War"), t.where("Minions Stir")) == ("play", "discard")


@pytest.mark.ruling("meccg-rule-330")
def test_a_card_that_fails_to_go_on_guard_returns_to_hand_even_if_it_is_known():
    t = on_the_road(
        "Beretar", in_play=["Gates of Morning"], hand=["Many Turns and Doublings"], hazards=["Wargs", "Wake of War"]
    )
    t.state.seen[t.state.players[1].hand[0]] = 0b11
    t.play("Wake of War").do("guard", "Wargs", hold=True).play("Many Turns and Doublings")
    assert t.where("Wargs") == "hand"


@pytest.mark.ruling("meccg-rule-331")
def test_the_actions_of_one_card_resolve_in_order_with_nothing_between():
    t = on_the_road(
        "Annalena + Lure of Nature", hand=["Marvels Told", "Gates of Morning"], hazards=["Lure of Expedience"]
    )
    t.play("Marvels Told", on="Lure of Nature")
    assert (t.moment, t.where("Lure of Nature"), t.where("Marvels Told")) == ("corruption-check", "discard", "declared")
    assert not t.can_play("Gates of Morning")
    assert not t.can_play("Lure of Expedience")
    t.roll(3)
    assert [(line["result"], line["against"]) for line in t.logged("corruption-check")] == [(1, 0)]


@pytest.mark.ruling("meccg-rule-333", "meccg-rule-195")
def test_an_alternative_is_chosen_at_declaration_and_the_other_cannot_be_fallen_back_on():
    t = on_the_road("Beorn", in_play=["Gates of Morning"], hand=["Dark Quarrels"], hazards=["Orc-warband", "Twilight"])
    t.play("Orc-warband").play("Dark Quarrels", mode=1, hold=True).play("Twilight", on="Gates of Morning")
    assert (t.state.attack.cancelled, t.attack[0], t.where("Dark Quarrels")) == (False, 5, "discard")


# Targets.


@pytest.mark.ruling("meccg-rule-181", "meccg-rule-182", "meccg-rule-184")
def test_a_card_played_on_someone_has_a_target_and_one_that_affects_a_whole_kind_has_none():
    t = on_the_road("Beorn", "Legolas", "Beretar", hazards=["Lure of Nature", "Wake of War", "Wargs"])
    aims = {name: [o.targets[1] for o in t.offered("play", name)] for name in ("Lure of Nature", "Wake of War")}
    assert aims == {"Lure of Nature": list(t.company("Beorn").members), "Wake of War": [NOTHING]}
    t.play("Wake of War").play("Wargs")
    assert t.attack == (3, 10, None)


@pytest.mark.ruling("meccg-rule-183", "meccg-rule-196")
def test_a_declared_card_is_no_target_until_it_resolves():
    t = on_the_road("Annalena", hand=["Marvels Told"], hazards=["Wake of War"])
    assert not t.play("Wake of War", hold=True).can_play("Marvels Told")
    assert t.resolve().can_play("Marvels Told", on="Wake of War")


@pytest.mark.ruling("meccg-rule-183")
def test_a_declared_creature_has_no_attack_to_cancel_yet():
    t = on_the_road("Beorn", hand=["Dark Quarrels"], hazards=["Orc-warband"])
    assert not t.play("Orc-warband", hold=True).can_play("Dark Quarrels")
    assert t.resolve().can_play("Dark Quarrels")


@pytest.mark.ruling("meccg-rule-183", "meccg-rule-196")
def test_the_roll_of_a_card_that_has_not_finished_resolving_can_be_helped():
    t = on_the_road("Beorn + Orcrist", "Gimli", hand=["A Friend or Three"], hazards=["Dragon-sickness"])
    t.play("Dragon-sickness")
    assert t.where("Dragon-sickness") == "declared"
    t.play("A Friend or Three").roll(2)
    assert t.logged("corruption-check")[0]["result"] == 3


@pytest.mark.ruling("meccg-rule-185")
def test_a_card_on_guard_is_no_target():
    t = on_the_road("Annalena", hand=["Twilight", "Marvels Told"], hazards=["Doors of Night"])
    assert not t.do("guard", "Doors of Night", hold=True).can_play("Twilight")
    t.resolve()
    assert not t.can_play("Twilight")
    assert not t.can_play("Marvels Told")


@pytest.mark.ruling("meccg-rule-185", "meccg-rule-187")
def test_only_a_face_up_site_of_a_company_is_a_target():
    t = table(
        Party("Beorn", to="Barrow-downs"),
        Party("Gimli", to="Ettenmoors"),
        sites=["Weathertop"],
        used_sites=["Isengard"],
        hazards=["Choking Shadows", "River"],
    ).choose("Beorn")
    for card in ("Choking Shadows", "River"):
        sites = set(t.names([option.targets[1] for option in t.offered("play", card)]))
        assert {"Barrow-downs"} <= sites <= {"Barrow-downs", "Rivendell"}


@pytest.mark.ruling("meccg-rule-186")
def test_a_resource_does_not_target_the_opponents_characters_or_resources():
    rivals = [Party("Gimli:tapped + Precious Gold Ring")]
    t = table(Party("Gandalf", "Beorn:tapped"), rivals=rivals, hand=["And Forth He Hastened"])
    assert t.can_play("And Forth He Hastened", on="Beorn")
    assert not t.can_play("And Forth He Hastened", on="Gimli")
    assert not t.can_use("Gandalf")


# Active conditions.


@pytest.mark.ruling("meccg-rule-192", "meccg-rule-198")
@pytest.mark.parametrize(
    ("position", "allowed"),
    [({}, False), ({"in_play": ["Gates of Morning"]}, True), ({"their_in_play": ["Gates of Morning"]}, True)],
)
def test_a_condition_must_be_met_and_the_opponents_resource_may_meet_it(position, allowed):
    t = on_the_road("Beretar", hand=["Many Turns and Doublings"], **position)
    assert t.can_play("Many Turns and Doublings") == allowed


@pytest.mark.ruling("meccg-rule-193")
def test_whoever_taps_for_an_action_is_untapped_before_and_taps_as_it_is_declared():
    t = on_the_road("Annalena", "Gandalf:tapped", hand=["Marvels Told"], their_in_play=["Wake of War"])
    assert not t.can_play("Marvels Told", by="Gandalf")
    t.play("Marvels Told", by="Annalena", hold=True)
    assert (t["Annalena"].status, chain(t), t.where("Wake of War")) == ("tapped", ["Marvels Told"], "play")


@pytest.mark.ruling("meccg-rule-193")
@pytest.mark.parametrize(("verb", "answer"), [("use", "Cram"), ("play", BEORN_CALLED_AWAY)])
def test_an_action_is_cancelled_unless_whoever_tapped_for_it_is_still_there_and_tapped(verb, answer):
    t = on_the_road(
        "Annalena + Cram", "Gimli", hand=["Marvels Told"], their_in_play=["Wake of War"], hazards=[BEORN_CALLED_AWAY]
    )
    t.play("Marvels Told", hold=True).do(verb, answer)
    assert (t.where("Wake of War"), t.where("Marvels Told"), t.state.checks) == ("play", "discard", ())


@pytest.mark.ruling("meccg-rule-194")
def test_a_card_discarded_for_an_action_goes_as_it_is_declared():
    t = on_the_road("Beorn:tapped + Cram").use("Cram", hold=True)
    assert (t.where("Cram"), t["Beorn"].status, len(t.state.chain)) == ("discard", "tapped", 1)
    assert t.resolve()["Beorn"].status == "untapped"


@pytest.mark.ruling("meccg-rule-195", "meccg-rule-196")
def test_an_action_whose_target_has_gone_does_nothing_and_its_card_is_discarded():
    t = on_the_road("Beorn", "Gimli", hazards=["Lure of Nature", BEORN_CALLED_AWAY])
    t.play("Lure of Nature", on="Beorn", hold=True).play(BEORN_CALLED_AWAY)
    assert (t.where("Lure of Nature"), len(t.logged("fizzles"))) == ("discard", 1)


@pytest.mark.ruling("meccg-rule-197")
def test_an_alternative_does_not_need_the_conditions_of_the_first_use():
    t = on_the_road("Beorn", in_play=["Gates of Morning"], hand=["Dark Quarrels"], hazards=["Lesser Spiders"])
    t.play("Lesser Spiders")
    assert not t.can_play("Dark Quarrels", mode=0)
    assert t.play("Dark Quarrels", mode=1).attack[0] == 2


@pytest.mark.ruling("meccg-rule-310")
@pytest.mark.parametrize(
    ("card", "sage_only"),
    [("Marvels Told", True), ("Align Palantír", True), ("The White Tree", True), ("Gates of Morning", False)],
)
def test_any_card_that_a_sage_must_play_is_sage_only(card, sage_only):
    company = Party("Annalena + Palantír of Orthanc + Sapling of the White Tree", at="Minas Tirith")
    t = table(company, phase="site", hand=[card], hazards=[MUDDLED_LORE], their_in_play=["Wake of War"])
    assert t.enter().play(card, hold=True).can_play(MUDDLED_LORE) == sage_only


@pytest.mark.ruling("meccg-rule-285")
def test_what_is_normally_found_at_a_site_is_what_its_card_says():
    company = Party("Sam Gamgee", "Beorn", at="Bree")
    t = table(company, phase="site", in_play=[OPEN_MARKET], hand=["Glamdring", "Thorough Search"]).enter()
    assert t.can_play("Glamdring")
    assert not t.can_play("Thorough Search")


# Tapping.


@pytest.mark.ruling("meccg-rule-230")
def test_a_character_taps_without_his_items():
    t = table(Party("Annalena + Book of Mazarbul + Lure of Nature"), phase="organization", dice=[2])
    t.use("Lure of Nature", choice="tapping")
    assert (t["Annalena"].status, t["Book of Mazarbul"].status) == ("tapped", "untapped")
    assert t.can_use("Book of Mazarbul")


@pytest.mark.ruling("meccg-rule-231")
@pytest.mark.parametrize("status", ["untapped", "tapped"])
def test_a_spell_does_not_tap_the_wizard(status):
    t = on_the_road(f"Gandalf:{status}", hand=["Vanishment"], hazards=["Wargs"])
    t.play("Wargs").play("Vanishment").roll(7)
    assert (t["Gandalf"].status, t.where("Wargs")) == (status, "discard")


@pytest.mark.ruling("meccg-rule-284")
def test_nothing_untaps_a_character_who_may_not_untap():
    company = Party("Gandalf:tapped", "Sam Gamgee:tapped + Rescue Prisoners + Cram", at="Moria")
    t = table(company, phase="untap", hand=["And Forth He Hastened", "Halfling Strength"]).until("organization")
    assert (t["Gandalf"].status, t["Sam Gamgee"].status) == ("untapped", "tapped")
    assert not t.can_use("Cram", mode=0)
    assert not t.can_play("And Forth He Hastened")
    assert not t.can_play("Halfling Strength")


@pytest.mark.ruling("meccg-rule-284")
def test_healing_leaves_tapped_a_character_who_may_not_untap():
    t = table(
        Party("Sam Gamgee:wounded + Rescue Prisoners", at="Moria"), phase="organization", hand=["Halfling Strength"]
    )
    assert t.play("Halfling Strength")["Sam Gamgee"].status == "tapped"


# Passive conditions.


def gaining_an_item(*characters, **position):
    """Stops as the chain that follows the item's is open to responses."""
    t = table(Party(*characters, "Gimli", at="Bree"), phase="site", in_play=[OPEN_MARKET], **position)
    t.enter().play("Cram", by="Gimli", hold=True)
    while t.where("Cram") == "declared":
        t.take(PASS)
    return t


@pytest.mark.ruling("meccg-rule-199", "meccg-rule-200")
def test_a_passive_condition_opens_the_chain_after_the_one_that_met_it():
    t = gaining_an_item("Beorn + Lure of Expedience", hand=["Cram"])
    assert (t.responding, chain(t), t.state.checks) == (True, ["Lure of Expedience"], ())
    assert t.resolve().moment == "corruption-check"


@pytest.mark.ruling("meccg-rule-200")
@pytest.mark.parametrize("answered", [False, True])
def test_a_passive_condition_must_still_hold_when_its_action_resolves(answered):
    t = table(Party("Beorn", to="Bree"), their_in_play=["Doors of Night", "Scorba Ahunt"], hand=["Twilight"])
    assert chain(t) == ["Scorba Ahunt"]
    if answered:
        t.play("Twilight", hold=True)
    assert (t.resolve().state.attack is None) == answered


@pytest.mark.ruling("meccg-rule-201")
@pytest.mark.parametrize(("first", "second"), [("Beorn", "Legolas"), ("Legolas", "Beorn")])
def test_the_player_whose_turn_it_is_orders_passive_conditions_before_anyone_responds(first, second):
    t = gaining_an_item("Beorn + Lure of Expedience", "Legolas + Lure of Expedience", hand=["Cram"])
    assert (t.prompt, t.seat) == ("order", 0)
    t.do("choose", t[first].attached[0], hold=True)
    assert (t.responding, len(t.state.chain)) == (True, 2)
    t.resolve().roll(9).roll(9)
    assert [line["character"] for line in t.logged("corruption-check")] == [t[first].code, t[second].code]


@pytest.mark.ruling("meccg-rule-202")
def test_a_passive_action_is_cancelled_if_its_card_has_left_play():
    t = gaining_an_item("Beorn + Lure of Expedience", "Annalena", hand=["Cram", "Marvels Told"])
    t.play("Marvels Told").roll(9)
    assert ([line["character"] for line in t.logged("corruption-check")], t.moment) == ([t["Annalena"].code], "site")


def test_a_passive_action_that_would_send_back_a_protected_company_is_cancelled_and_does_not_recur():
    t = on_the_road("Beretar + Promptings of Wisdom", "Beorn", their_in_play=[HEADWIND])
    t.use("Promptings of Wisdom").roll(9)
    assert (t["Beorn"].status, t.where(HEADWIND), t.moment, t.state.chain) == ("untapped", "play", "movement", ())


@pytest.mark.ruling("meccg-rule-203")
def test_a_passive_discard_starts_no_chain():
    t = table(Party("Beorn + Alone and Unadvised", "Gimli", "Háma"), Party("Bofur"), phase="organization")
    t.do("join", hold=True)
    assert (t.where("Alone and Unadvised"), t.state.chain, t.state.pending) == ("discard", (), ())


@pytest.mark.ruling("meccg-rule-204")
def test_a_failed_check_has_its_effect_at_once_and_what_it_triggers_comes_in_the_next_chain():
    t = on_the_road("Beorn + Glamdring", "Gimli", hazards=[GNAWING_DOUBT], their_in_play=[TURNCOAT])
    t.play(GNAWING_DOUBT).dice(6)
    while t.moment == "corruption-check":
        t.take(PASS)
    assert (sorted(t.pile("discard")), t.where(GNAWING_DOUBT)) == (["Beorn", "Glamdring"], "discard")
    assert (chain(t), t["Gimli"].status) == ([TURNCOAT], "untapped")
    assert t.resolve()["Gimli"].status == "tapped"


@pytest.mark.ruling("meccg-rule-204")
def test_what_a_check_after_an_automatic_attack_triggers_comes_before_any_play_at_the_site():
    t = table(Party("Haldir + Cram", "Gimli", at="Barrow-downs"), phase="site", their_in_play=[TURNCOAT])
    t.enter().until("assign").pick("Haldir").dice(2, 2, 2).until("site")
    assert (t.where("Haldir"), t["Gimli"].status) == ("discard", "tapped")
