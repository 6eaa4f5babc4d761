import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.rules import scoring
from westmarch.games.meccg.rules.faces import FACES

CURSE = invent("Numberless Curse", "hazard", "permanent-event")
HASTE, STRENGTH, MARVELS = "And Forth He Hastened", "Halfling Strength", "Marvels Told"
GLAMOUR, UNCLOAKED, LAUGHTER = "Glamour of Surpassing Excellance", "Wizard Uncloaked", "Wizard's Laughter"
ALIGN, PALANTIR = "Align Palantír", "Palantír of Orthanc"
FOREWARNED, SAFE = "Forewarned Is Forearmed", "Safe from the Shadow"


def organizing(*characters, at="Rivendell", **more):
    return table(Party(*characters, at=at), phase="organization", **more)


def tempted(character, *others, elsewhere=(), **more):
    """He is about to make a corruption check, to store an item."""
    parties = [Party(f"{character} + Cram", *others), *[Party(other) for other in elsewhere]]
    return table(*parties, phase="organization", **more).do("store", "Cram")


def pleading(envoy, *others, **more):
    """He is about to make an influence check on a faction. A Dúnadan has +1 to it; Háma and Dori have -1."""
    t = table(Party(envoy, *others, at="Lond Galen"), phase="site", hand=["Men of Anfalas", *more.pop("hand")], **more)
    return t.enter().play("Men of Anfalas", by=envoy.partition(" + ")[0])


def struck(character, *others, **more):
    t = table(Party(character, *others, at="Moria"), hazards=["Barrow-wight"], **more).until("movement")
    t.play("Barrow-wight")
    return t.until("assign", 1).pick(character.partition(":")[0]).until("strike") if others else t.until("strike")


def results(t, kind="corruption"):
    return [line["result"] for line in t.logged(f"{kind}-check")]


def test_friends_add_1_for_each_character_of_the_company_to_a_corruption_check():
    t = tempted("Beorn + Noble Hound", "Sam Gamgee", "Fatty Bolger", elsewhere=["Háma"], hand=["A Friend or Three"])
    assert results(t.play("A Friend or Three").roll(5)) == [8]


def test_friends_add_as_much_to_an_influence_check():
    t = pleading("Háma", "Dori", hand=["A Friend or Three"]).play("A Friend or Three").roll(8)
    assert (results(t, "influence"), t.where("Men of Anfalas")) == ([9], "play")


@pytest.mark.parametrize("name", ["A Friend or Three", "Muster", "New Friendship", STRENGTH, LAUGHTER])
def test_help_for_a_check_is_not_played_without_one(name):
    assert not organizing("Gandalf", "Sam Gamgee", hand=[name]).can_play(name)


def test_haste_untaps_a_tapped_character_in_the_wizards_company():
    parties = Party("Gandalf:tapped + Noble Hound:tapped", "Háma:tapped", "Dori:wounded", "Beorn"), Party("Óin:tapped")
    t = table(*parties, phase="organization", hand=[HASTE])
    assert t.names([option.targets[1] for option in t.offered("play", HASTE)]) == ["Gandalf", "Háma"]
    assert (t.play(HASTE, on="Háma")["Háma"].status, t["Gandalf"].status) == ("untapped", "tapped")


def test_haste_needs_the_players_own_wizard():
    assert not organizing("Háma:tapped", hand=[HASTE], rivals=[Party("Gandalf:tapped")]).can_play(HASTE)


@pytest.mark.parametrize(
    ("name", "victim", "other", "result"),
    [(HASTE, "Háma", "Gandalf", 16), (STRENGTH, "Sam Gamgee", "Fatty Bolger", 13)],
)
def test_during_a_strike_only_the_one_who_faces_it_is_untapped(name, victim, other, result):
    t = struck(f"{victim}:tapped", f"{other}:tapped", hand=[name])
    assert not t.can_play(name, on=other)
    assert t.play(name).roll(12).logged("strike")[0]["result"] == result


def test_halfling_strength_untaps_a_hobbit_and_nobody_else():
    t = organizing("Sam Gamgee:tapped", "Háma:tapped", "Dori:wounded", hand=[STRENGTH])
    assert len(t.offered("play", STRENGTH)) == 1
    assert t.play(STRENGTH)["Sam Gamgee"].status == "untapped"


def test_halfling_strength_heals_and_untaps_a_hobbit_only_in_the_organization_phase():
    t = organizing("Sam Gamgee:wounded", "Háma:wounded", at="Bree", hand=[STRENGTH] * 2).play(STRENGTH)
    assert (t["Sam Gamgee"].status, t["Háma"].status) == ("untapped", "wounded")
    assert not table(Party("Sam Gamgee:wounded"), phase="long-event", hand=[STRENGTH]).can_play(STRENGTH)


@pytest.mark.ruling("meccg-card-096")
def test_halfling_strength_heals_the_whole_company_where_healing_is_shared():
    parties = Party("Sam Gamgee:wounded", "Háma:wounded", "Dori:wounded", "Ioreth:tapped"), Party("Óin:wounded")
    t = table(*parties, phase="organization", hand=[STRENGTH]).play(STRENGTH)
    statuses = [t[name].status for name in ("Sam Gamgee", "Háma", "Dori", "Ioreth", "Óin")]
    assert statuses == ["untapped", "untapped", "untapped", "tapped", "wounded"]


def test_halfling_strength_adds_4_to_a_hobbits_corruption_check():
    assert results(tempted("Fatty Bolger", hand=[STRENGTH]).play(STRENGTH).roll(2)) == [7]
    assert not tempted("Beorn", "Fatty Bolger", hand=[STRENGTH]).can_play(STRENGTH)


@pytest.mark.ruling("meccg-card-198")
@pytest.mark.parametrize(("envoy", "result"), [("Dori", 4), ("Háma", 5), ("Háma + Narsil", 7), ("Beorn", 9)])
def test_muster_adds_a_warriors_prowess_up_to_5(envoy, result):
    assert results(pleading(envoy, hand=["Muster"]).play("Muster").roll(2), "influence") == [result]


@pytest.mark.ruling("meccg-card-198")
def test_muster_needs_the_envoy_himself_to_be_a_warrior():
    assert not pleading("Peath", "Beorn", hand=["Muster"]).can_play("Muster")


def persuading(target, **more):
    """Beorn, at Lond Galen, tries to win over a card of an opponent who has no general influence to spare."""
    rivals = [Party("Elrond + Noble Hound + Cram", "Glorfindel II", "Háma", at="Lond Galen"), Party("Gandalf")]
    t = table(Party("Beorn", at="Lond Galen"), rivals=rivals, phase="site", their_in_play=["Men of Anfalas"], **more)
    return t.enter().do("influence", "Beorn", on=target)


@pytest.mark.ruling("meccg-card-198")
def test_muster_helps_against_the_opponents_faction_but_not_his_character():
    t = persuading("Men of Anfalas", hand=["Muster"]).play("Muster").roll(2, 4)
    assert (results(t, "influence"), t.where("Men of Anfalas")) == ([9], "discard")
    assert not persuading("Háma", hand=["Muster"]).can_play("Muster")


def test_a_diplomat_befriends_for_3_on_influence_and_2_on_corruption_without_tapping():
    t = pleading("Háma", "Peath", hand=["New Friendship"]).play("New Friendship").roll(2)
    assert (results(t, "influence"), t["Peath"].status) == ([4], "untapped")
    assert results(tempted("Beorn", "Peath:tapped", hand=["New Friendship"]).play("New Friendship").roll(2)) == [4]
    assert results(tempted("Peath", hand=["New Friendship"]).play("New Friendship").roll(2)) == [4]


def test_new_friendship_needs_a_diplomat_in_the_same_company():
    assert not tempted("Beorn", elsewhere=["Peath"], hand=["New Friendship"]).can_play("New Friendship")
    assert not pleading("Háma", hand=["New Friendship"]).can_play("New Friendship")


@pytest.mark.parametrize("dispelled", ["Wake of War", "Rank upon Rank", "Foolish Words"])
def test_a_sage_taps_to_tell_marvels_and_checks_at_minus_2(dispelled):
    t = organizing("Balin", "Háma + Foolish Words", hand=[MARVELS], their_in_play=["Wake of War", "Rank upon Rank"])
    t.play(MARVELS, on=dispelled).roll(7)
    assert (t.pile("discard", 1), t["Balin"].status, results(t)) == ([dispelled], "tapped", [5])


def test_marvels_spare_environments_and_resources():
    t = organizing("Balin", hand=[MARVELS], their_in_play=["Doors of Night", SAFE], in_play=[FOREWARNED])
    assert not t.can_play(MARVELS)


def test_marvels_need_an_untapped_sage():
    assert not organizing("Balin:tapped", "Háma", hand=[MARVELS], their_in_play=["Wake of War"]).can_play(MARVELS)


def test_an_ally_tells_marvels_without_a_check():
    t = organizing("Háma + Treebeard", hand=[MARVELS], their_in_play=["Wake of War"]).play(MARVELS, by="Treebeard")
    assert (t.where("Wake of War"), t.moment, t["Treebeard"].status) == ("discard", "organization", "tapped")


@pytest.mark.ruling("meccg-card-007")
def test_marvels_cannot_touch_a_hazard_that_has_not_resolved():
    t = table(Party("Balin"), hand=[MARVELS], hazards=["Wake of War"]).until("movement").play("Wake of War", hold=True)
    assert not t.can_play(MARVELS)
    assert t.resolve().can_play(MARVELS)


@pytest.mark.ruling("meccg-card-007")
def test_marvels_are_told_for_another_company():
    t = table(Party("Háma + Foolish Words"), Party("Balin", at="Bree"), hand=[MARVELS]).choose("Háma")
    assert t.until("movement").play(MARVELS).roll(7).where("Foolish Words") == "discard"


@pytest.mark.ruling("meccg-card-007")
def test_marvels_are_told_in_the_site_phase_by_a_sage_who_has_not_entered_his_own_site():
    t = table(Party("Háma + Foolish Words"), Party("Balin", at="Moria"), phase="site", hand=[MARVELS]).choose("Háma")
    assert not t.until("gate").can_play(MARVELS)
    assert t.enter().play(MARVELS, by="Balin").roll(7).where("Foolish Words") == "discard"


@pytest.mark.parametrize("cure", [MARVELS, UNCLOAKED, GLAMOUR])
def test_a_corruption_card_is_lifted_before_a_check_of_the_council(cure):
    party = Party("Beorn + Lure of Nature", "Pallando", at="Bree")
    t = table(party, phase="end-of-turn", exhaustions=2, their_exhaustions=2, hand=[cure], luck=12)
    beorn = t["Beorn"].code
    t.until("check-order").choose("Beorn").play(cure)
    while t.result is None:
        t.decline()
    assert [line["against"] for line in t.logged("corruption-check") if line["character"] == beorn] == [0]


@pytest.mark.parametrize("cure", [MARVELS, UNCLOAKED, GLAMOUR])
def test_no_hazard_that_leaves_a_corruption_check_unchanged_is_lifted_in_its_window(cure):
    party = Party("Beorn + Foolish Words + Cram", "Háma + Lure of Nature", "Pallando", at="Bree")
    t = table(party, phase="organization", hand=[cure])
    assert t.can_play(cure)
    assert not t.do("transfer", "Cram").can_play(cure)


@pytest.mark.parametrize(("name", "number"), [("Lure of Nature", 4), ("Foolish Words", 7), ("Lure of Expedience", 5)])
@pytest.mark.parametrize(("margin", "place"), [(0, "play"), (1, "discard")])
def test_glamour_lifts_a_hazard_on_a_roll_above_its_own_number(name, number, margin, place):
    t = organizing(f"Beorn:tapped + {name}", at="Bree", hand=[GLAMOUR], dice=[number + margin]).play(GLAMOUR)
    assert (t.where(name), t.rolls) == (place, [])


def test_glamour_rolls_for_each_hazard_and_against_8_where_no_number_is_printed():
    t = organizing(f"Beorn + {CURSE}", f"Háma + {CURSE}", at="Edoras", hand=[GLAMOUR], dice=[8, 9]).play(GLAMOUR)
    assert (t.names(t["Beorn"].attached), t.names(t["Háma"].attached)) == ([CURSE], [])


@pytest.mark.parametrize(
    ("written", "site"), [("Beorn + Foolish Words", "Rivendell"), ("Beorn + Foolish Words", "Moria"), ("Beorn", "Bree")]
)
def test_glamour_needs_a_friendly_hold_and_a_hazard_on_a_character(written, site):
    party = Party(written, at=site, events=["Nothing to Eat or Drink"] if site == "Bree" else [])
    assert not table(party, phase="organization", hand=[GLAMOUR]).can_play(GLAMOUR)


def test_a_wizard_uncloaked_returns_the_hazards_on_his_companions_and_checks_at_minus_2():
    own = Party("Pallando + Foolish Words", "Beorn + Lure of Nature", at="Bree", events=["Nothing to Eat or Drink"])
    t = table(own, Party("Háma + Rebel-talk"), phase="organization", hand=[UNCLOAKED]).play(UNCLOAKED).roll(7)
    assert (t.pile("hand", 1), results(t), t["Pallando"].status) == (
        ["Foolish Words", "Lure of Nature"],
        [5],
        "untapped",
    )


def test_a_wizard_is_not_uncloaked_for_nothing():
    t = table(Party("Pallando"), Party("Beorn + Foolish Words"), phase="organization", hand=[UNCLOAKED])
    assert not t.can_play(UNCLOAKED)


@pytest.mark.ruling("meccg-card-281")
@pytest.mark.parametrize("target", ["Háma", "Men of Anfalas", "Noble Hound", "Cram"])
def test_a_wizard_anywhere_laughs_off_an_influence_check_in_the_opponents_site_phase(target):
    t = persuading(target, hand=["Cram"], their_hand=[LAUGHTER], dice=[7]).play(LAUGHTER).until("site")
    assert (t.where(target), results(t, "influence"), results(t)) == ("play", [], [6])
    assert (t["Beorn"].status, t["Gandalf"].status) == ("tapped", "untapped")


@pytest.mark.ruling("meccg-card-281")
def test_laughter_does_not_stop_a_faction_from_being_played():
    assert not pleading("Háma", hand=[], rivals=[Party("Gandalf")], their_hand=[LAUGHTER]).can_play(LAUGHTER)
    assert not pleading("Gandalf", hand=[LAUGHTER]).can_play(LAUGHTER)


def test_laughter_needs_a_wizard():
    t = table(Party("Beorn"), rivals=[Party("Háma")], phase="site", their_hand=[LAUGHTER])
    assert not t.enter().do("influence", "Beorn").can_play(LAUGHTER)


@pytest.mark.parametrize("chosen", ["Cram", "Beorn", "Muster", "Dori"])
def test_smoke_rings_shuffle_in_one_resource_or_character(chosen):
    t = organizing(
        "Háma", hand=["Smoke Rings"], discard=["Cram", "Beorn", "Wargs"], sideboard=["Muster", "Dori", "River"]
    )
    t.play("Smoke Rings")
    assert sorted(t.names([option.card for option in t.options()])) == ["Beorn", "Cram", "Dori", "Muster"]
    assert (t.pick(chosen).pile("deck"), t.where("Smoke Rings")) == ([chosen], "discard")


def test_smoke_rings_are_not_blown_for_nothing():
    assert not organizing("Háma", hand=["Smoke Rings"], discard=["Wargs"], used_sites=["Moria"]).can_play("Smoke Rings")


def elrond(t):
    return [t.stat(stat, "Elrond") for stat in ("prowess", "body", "direct_influence")]


@pytest.mark.ruling("meccg-card-275")
def test_vilya_strengthens_elrond_once_a_turn_and_he_checks_at_minus_3():
    t = organizing("Elrond", at="Lórien", hand=["Vilya"] * 2, discard=["Cram"]).play("Vilya").roll(7)
    assert (elrond(t), results(t), t["Elrond"].status) == ([11, 11, 10], [4], "untapped")
    assert not t.until("end-of-turn").can_play("Vilya")
    assert elrond(t.until("untap", 1)) == [7, 9, 4]
    assert t.until("untap", 0).can_play("Vilya")


@pytest.mark.ruling("meccg-card-275")
def test_vilya_is_for_the_players_own_elrond():
    assert not organizing("Gandalf", hand=["Vilya"], rivals=[Party("Elrond")]).can_play("Vilya")


@pytest.mark.ruling("meccg-card-275")
def test_at_rivendell_vilya_recovers_three_resources():
    t = organizing("Elrond", hand=["Vilya"], discard=["Cram", "Muster", "Orcrist", "Dodge", "Beorn", "Wargs"])
    t.play("Vilya").do("accept")
    assert sorted(t.names([option.card for option in t.options()])) == ["Cram", "Dodge", "Muster", "Orcrist"]
    t.pick("Cram", "Muster", "Orcrist").roll(7)
    assert sorted(t.pile("deck")) == ["Cram", "Muster", "Orcrist"]


@pytest.mark.ruling("meccg-card-275")
@pytest.mark.parametrize(("cards", "prompt"), [(4, "act"), (5, "accept")])
def test_vilya_recovers_nothing_into_a_deck_of_under_five_cards(cards, prompt):
    t = organizing("Elrond", hand=["Vilya"], deck=["Dodge"] * cards, discard=["Cram"], exact_decks=True)
    assert t.play("Vilya").prompt == prompt


def test_vilya_is_played_against_a_strike_or_before_a_body_check():
    assert struck("Elrond", hand=["Vilya"]).play("Vilya").roll(12).roll(2).logged("strike")[0]["result"] == 13
    t = struck("Elrond", hand=["Vilya"]).roll(2).until("body-check").play("Vilya").roll(12, 11)
    assert t["Elrond"].status == "wounded"


def aligned(**more):
    return organizing(f"Háma + {PALANTIR}", "Balin", hand=[ALIGN] * 2, **more).play(ALIGN)


def test_an_aligned_palantir_serves_any_bearer_for_2_points_and_2_corruption():
    t = aligned(discard=["Cram"])
    assert (t[ALIGN].host, t.can_use(PALANTIR), t["Balin"].status) == (t[PALANTIR].id, True, "untapped")
    assert (scoring.points(t.state, 0)["misc"], t.stat("corruption", "Háma")) == (2, 4)


def test_a_palantir_is_aligned_only_by_a_sage_of_its_company():
    t = table(Party(f"Háma + {PALANTIR}"), Party("Balin + Orcrist"), phase="organization", hand=[ALIGN])
    assert not t.can_play(ALIGN)


@pytest.mark.parametrize(("side", "allowed"), [("hero", True), ("minion", False)])
def test_only_a_hero_palantir_is_aligned(side, allowed):
    code = next(code for code, face in FACES.items() if (face.name, face.facts.alignment) == (PALANTIR, side))
    assert organizing(f"Háma + {code}", "Balin", hand=[ALIGN]).can_play(ALIGN) == allowed


@pytest.mark.ruling("meccg-card-055")
def test_a_palantir_is_aligned_once_and_is_stored_with_its_alignment():
    t = aligned()
    assert not t.can_play(ALIGN)
    t.do("store", PALANTIR).roll(12)
    assert (sorted(t.pile("stored")), scoring.points(t.state, 0)["misc"]) == ([ALIGN, PALANTIR], 2)


def test_an_alignment_follows_the_palantir_and_is_lost_only_when_its_company_moves():
    t = aligned().do("transfer", PALANTIR).roll(12).until("gate")
    assert (t.where(ALIGN), t.stat("corruption", "Balin")) == ("play", 4)
    assert aligned(sites=["Bree"]).do("move", "Bree").until("movement").pile("discard") == [ALIGN]


FOUR = ("Beorn + Noble Hound", "Sam Gamgee + Cram", "Fatty Bolger")


@pytest.mark.ruling("meccg-card-052")
@pytest.mark.parametrize(("copies", "prowess", "result"), [(1, [8, 4, 4], 6), (2, [9, 5, 4], 7)])
def test_each_fellowship_gives_its_company_1_prowess_and_1_on_corruption_checks(copies, prowess, result):
    t = table(Party(*FOUR), Party("Háma"), phase="organization", hand=["Fellowship"] * copies)
    for _ in range(copies):
        t.play("Fellowship")
    assert [t.stat("prowess", name) for name in ("Beorn", "Noble Hound", "Háma")] == prowess
    assert results(t.do("store", "Cram").roll(2)) == [result]


@pytest.mark.parametrize(
    ("members", "site", "phase"),
    [(FOUR[:2], "Rivendell", "organization"), (FOUR, "Edoras", "organization"), (FOUR, "Rivendell", "long-event")],
)
def test_a_fellowship_is_of_four_at_a_haven_in_the_organization_phase(members, site, phase):
    assert not table(Party(*members, at=site), phase=phase, hand=["Fellowship"]).can_play("Fellowship")


@pytest.mark.parametrize(
    ("verb", "name", "aim", "place"),
    [
        ("recruit", "Dori", {"on": "Beorn"}, "discard"),
        ("dismiss", "Sam Gamgee", {}, "discard"),
        ("split", "Sam Gamgee", {}, "discard"),
        ("join", "Háma", {}, "discard"),
        ("dismiss", "Háma", {}, "play"),
    ],
)
def test_a_fellowship_ends_when_a_character_joins_or_leaves(verb, name, aim, place):
    t = table(Party(*FOUR, events=["Fellowship"]), Party("Háma"), phase="organization", hand=["Dori"])
    assert t.do(verb, name, **aim).where("Fellowship") == place


def test_a_fellowship_ends_when_an_ally_joins_or_falls():
    t = table(Party(*FOUR, at="Bree", events=["Fellowship"]), phase="site", hand=["Noble Hound"])
    assert t.enter().play("Noble Hound").where("Fellowship") == "discard"
    t = table(Party(*FOUR, at="Barrow-downs", events=["Fellowship"]), phase="site")
    assert t.enter().fight("Noble Hound", rolls=[2, 12]).where("Fellowship") == "discard"


@pytest.mark.parametrize(("tag", "attack"), [("0", (3, 7, None)), ("1", (2, 8, None))])
@pytest.mark.parametrize("owner", ["in_play", "their_in_play"])
def test_the_forewarned_face_the_one_automatic_attack_that_the_hazard_player_chooses(tag, attack, owner):
    t = table(Party("Háma", at="Dol Guldur"), phase="site", **{owner: [FOREWARNED]}).enter()
    assert (t.prompt, t.seat) == ("attack", 1)
    assert t.do("attack", choice=tag).attack == attack
    assert (t.fight(rolls=[2, 2]).moment, t.where(FOREWARNED)) == ("site", "play")


def test_the_forewarned_face_one_attack_of_a_creature_and_the_warning_is_spent_if_they_defeat_it():
    t = table(Party("Beorn", at="Bree"), hazards=["Assassin"], in_play=[FOREWARNED]).until("movement").play("Assassin")
    t = t.do("attack") if t.prompt == "attack" else t
    assert (t.fight(rolls=[12]).state.attack, t.where(FOREWARNED), t.pile("kills")) == (None, "discard", ["Assassin"])


def test_the_warning_outlasts_an_attack_that_was_alone_anyway():
    t = table(Party("Beorn", at="Barrow-downs"), phase="site", in_play=[FOREWARNED]).enter().fight(rolls=[12])
    assert t.where(FOREWARNED) == "play"


@pytest.mark.parametrize(("site", "attacks"), [("Zarak Dûm", 2), ("Barrow-downs", 1)])
def test_the_warning_does_not_thin_a_dragons_lair(site, attacks):
    t = table(Party("Beorn", at=site), hazards=["Incite Denizens"], in_play=[FOREWARNED], luck=12)
    t.until("movement").play("Incite Denizens").enter()
    t = t.do("attack") if t.prompt == "attack" else t
    assert len(t.until("site").logged("attacks")) == attacks


@pytest.mark.parametrize("name", [FOREWARNED, SAFE])
def test_a_lasting_precaution_is_not_duplicated_by_either_player(name):
    assert not organizing("Háma", hand=[name] * 2).play(name).can_play(name)
    assert not organizing("Háma", hand=[name], their_in_play=[name]).can_play(name)


@pytest.mark.parametrize("owner", ["in_play", "their_in_play"])
def test_safe_from_the_shadow_lets_items_and_events_be_stored_at_the_end_of_the_turn(owner):
    t = table(Party("Beorn + Orcrist + Rescue Prisoners"), phase="end-of-turn", **{owner: [SAFE]}).until("end-of-turn")
    t.do("store", "Orcrist").roll(12).do("store", "Rescue Prisoners")
    assert t.pile("stored") == ["Orcrist", "Rescue Prisoners"]


@pytest.mark.parametrize(("site", "in_play"), [("Rivendell", []), ("Bree", [SAFE])])
def test_late_storing_needs_both_the_event_and_the_usual_site(site, in_play):
    t = table(Party("Beorn + Orcrist", at=site), phase="end-of-turn", in_play=in_play).until("end-of-turn")
    assert not t.offered("store")


@pytest.mark.parametrize("short", ["deck", "their_deck"])
def test_safe_from_the_shadow_ends_when_either_deck_runs_out(short):
    decks = {"deck": ["Dodge"] * 9, "their_deck": ["Dodge"] * 9, short: ["Dodge"] * 7}
    t = table(Party("Beorn"), phase="end-of-turn", in_play=[SAFE], exact_decks=True, **decks).until("untap")
    assert t.where(SAFE) in ("deck", "discard")
