import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.catalogue.places import Site
from westmarch.games.meccg.vocabulary import (
    among,
    called,
    discard,
    event,
    fact,
    is_,
    itself,
    kind,
    my_characters,
    passive,
    rule,
    static,
    stay_in_play,
    taps_the_site,
    target,
    the_characters,
    the_figures,
    wound,
)

WORDS = {"en": "For a test.", "fr": "Pour un test."}
POACHERS = invent(
    "Poachers in Wait",
    "hazard",
    "short-event",
    event("hazard", targets=among(the_figures, kind("ally")), on_guard=taps_the_site, do=discard(target), **WORDS),
)
ENVY = invent(
    "Envy of the Envoy",
    "hazard",
    "permanent-event",
    event("hazard", on_guard=taps_the_site, do=stay_in_play, **WORDS),
    static(passive("influence-succeeds", is_(the_characters), do=wound(target)), **WORDS),
)
SPRING = invent(
    "The Unfailing Spring",
    "site",
    None,
    static(rule("no-site-tap", itself), **WORDS),
    site=Site(type="ruins-and-lairs", region="Cardolan", position=(0, 0), draw=1, opponent_draw=1, playable=("minor",)),
)
RAVEN = invent(
    "A Raven of Zarak Dûm", "resource", "ally", fact(where=called("Zarak Dûm"), at_tapped_sites=True, **WORDS), mind=1
)
LOOKOUT = invent(
    "A Lookout Posted",
    "resource",
    "short-event",
    event("any", actors=my_characters, skill="scout", **WORDS),
)


def guarded(*characters, at, by, **position):
    return table(Party(*characters, at=at, on_guard=by), phase="site", **position).enter()


def revealable(t):
    assert t.moment in ("guard-entry", "guard-reply")
    return sorted(set(t.names(option.card for option in t.options() if option.verb == "reveal")))


def test_any_card_goes_on_guard_unseen_once_in_a_phase_and_counts_as_a_hazard():
    t = table(Party("Beorn", to="Bree"), hazards=["Cram", "Wargs", "Doors of Night"]).do("guard", "Cram")
    [card] = t.company("Beorn").on_guard
    assert (t.state.seen[card], t.offered("guard")) == (2, [])
    assert not t.play("Doors of Night").can_play("Wargs")


def test_a_card_goes_on_guard_in_response_but_not_at_the_limit():
    t = table(Party("Beorn", to="Bree"), hazards=["Doors of Night", "Wake of War"]).play("Doors of Night", hold=True)
    assert t.offered("guard")
    assert not t.resolve().play("Wake of War").offered("guard")


def test_a_card_that_exceeds_the_limit_before_it_is_on_guard_goes_back_to_hand():
    t = table(
        Party("Beorn", to="Bree"),
        in_play=["Gates of Morning"],
        hand=["Many Turns and Doublings"],
        hazards=["Wake of War", "Wargs"],
    )
    t.play("Wake of War").do("guard", "Wargs", hold=True).play("Many Turns and Doublings")
    assert t.pile("hand", 1) == ["Wargs"]


def test_a_card_on_guard_goes_back_to_hand_with_the_site():
    t = table(Party("Beorn", to="Mount Gram"), hazards=["Orc-watch", "Seized by Terror"], dice=[2])
    t.do("guard", "Orc-watch").play("Seized by Terror")
    assert t.pile("hand", 1) == ["Orc-watch"]


@pytest.mark.ruling("meccg-rule-106")
def test_a_card_on_guard_is_out_of_the_hand_until_the_site_phases_end():
    t = table(Party("Beorn", to="Bree"), hazards=["Wargs"]).do("guard", "Wargs")
    assert not t.can_play("Wargs")
    t.until("gate")
    assert (len(t.state.players[1].hand), t.where("Wargs")) == (8, "on-guard")
    t.decline()
    assert (len(t.state.players[1].hand), t.where("Wargs")) == (9, "hand")


@pytest.mark.parametrize("card", ["Cram", "Cave-drake", "Lure of Expedience"])
def test_the_same_windows_open_whatever_is_on_guard(card):
    t = guarded("Beorn", "Gimli", at="Ettenmoors", by=[card], hand=["Elf-stone"])
    assert (t.moment, t.seat) == ("guard-entry", 1)
    t.decline().fight("Beorn", rolls=[12]).play("Elf-stone")
    assert (t.moment, t.seat) == ("guard-reply", 1)


@pytest.mark.ruling("meccg-rule-094", "meccg-rule-099", "meccg-rule-101")
@pytest.mark.parametrize(
    ("site", "in_play", "found"),
    [
        ("Ettenmoors", [], ["Cave-drake", "Choking Shadows", "Incite Denizens", "Minions Stir"]),
        ("Weathertop", [], ["Cave-drake", "Choking Shadows", "Incite Denizens", "Wake of War"]),
        ("Moria", [], ["Minions Stir", "Orc-watch"]),
        ("Moria", ["Minions Stir"], ["Doors of Night", "Orc-watch"]),
    ],
)
def test_on_entering_a_creature_keyed_to_the_site_or_what_alters_its_attack_is_revealed(site, in_play, found):
    cards = ["Cave-drake", "Orc-watch", "Wargs", "Minions Stir", "Wake of War", "Doors of Night", "Incite Denizens"]
    cards += ["Choking Shadows", "Lure of Expedience", "Foolish Words", "Tidings of Bold Spies", "Cram"]
    assert revealable(guarded("Beorn", at=site, by=cards, their_in_play=in_play)) == found


@pytest.mark.ruling("meccg-rule-099")
def test_a_card_in_a_hand_or_a_discard_pile_makes_no_revealing_legal():
    elsewhere = {"hazards": ["Minions Stir"], "their_discard": ["Minions Stir"]}
    assert revealable(guarded("Beorn", at="Moria", by=["Doors of Night"], **elsewhere)) == []


@pytest.mark.ruling("meccg-rule-099", "meccg-rule-107")
def test_a_card_just_revealed_is_in_play_and_makes_the_next_one_legal():
    t = guarded("Beorn", at="Moria", by=["Doors of Night", "Minions Stir"]).do("reveal", "Minions Stir")
    assert (t.where("Minions Stir"), t.names(t.company("Beorn").on_guard)) == ("play", ["Doors of Night"])
    assert t.do("reveal", "Doors of Night").attack == (6, 9, None)
    t.fight(rolls=[12]).until("end-of-turn")
    assert (t.where("Minions Stir"), t.pile("hand", 1)) == ("play", [])


@pytest.mark.ruling("meccg-rule-101")
def test_a_card_is_not_revealed_to_change_the_type_of_the_site():
    t = guarded(
        "Beorn", "Gimli", at="Ettenmoors", by=["Choking Shadows"], their_in_play=["Doors of Night"], hand=["Cram"]
    )
    assert t.offered("reveal") == t.offered("reveal", mode=0) != []
    assert revealable(t.decline().fight("Beorn", rolls=[12]).play("Cram")) == []


@pytest.mark.ruling("meccg-rule-094", "meccg-rule-095")
def test_no_creature_is_revealed_at_a_site_without_an_automatic_attack():
    t = guarded("Beorn", at="Bree", by=["Slayer"], hand=["Noble Hound"])
    assert t.moment == "site"
    assert revealable(t.play("Noble Hound")) == []


@pytest.mark.ruling("meccg-rule-094")
def test_nothing_is_revealed_against_a_company_that_stays_outside():
    t = table(Party("Beorn", at="Moria", on_guard=["Orc-watch"]), phase="site").decline()
    assert (t.state.phase, t.where("Orc-watch")) == ("end-of-turn", "hand")


@pytest.mark.ruling("meccg-rule-070", "meccg-rule-077", "meccg-rule-096")
def test_a_revealed_creature_attacks_after_the_automatic_attack_as_a_creature():
    t = guarded("Saruman", "Beorn", "Gandalf", at="Isengard", by=["Orc-lieutenant"], hand=["Cram"])
    t.do("reveal", "Orc-lieutenant")
    assert t.attack == (3, 7, None)
    t.do("defend-home")
    assert (t.attack, t.state.attack.foe.kind, t.can_play("Cram")) == ((1, 7, None), "creature", False)
    t.fight("Beorn", rolls=[12])
    assert (t.pile("kills"), t.can_play("Cram")) == (["Orc-lieutenant"], True)


@pytest.mark.ruling("meccg-rule-096")
def test_nobody_cancels_a_revealed_creature_by_being_at_home():
    t = guarded("Saruman", at="Isengard", by=["Orc-lieutenant"], hand=["Many Turns and Doublings"])
    t.do("reveal").play("Many Turns and Doublings")
    assert (t.attack, t["Saruman"].status, t.offered("defend-home")) == ((1, 7, None), "untapped", [])


def test_the_company_chooses_the_order_of_two_revealed_creatures():
    t = guarded("Beorn", at="Ettenmoors", by=["Cave-drake", "Lesser Spiders"]).do("reveal").do("reveal")
    t.fight(rolls=[12])
    assert (t.prompt, t.seat) == ("strike-first", 0)
    assert t.choose("Lesser Spiders").attack == (4, 7, None)
    assert t.fight(rolls=[12]).attack == (2, 10, None)


def test_a_revealed_creature_is_discarded_if_nobody_is_left_to_attack():
    t = guarded("Dori", at="Ettenmoors", by=["Cave-drake"]).do("reveal").fight(rolls=[2, 12])
    assert (t.where("Cave-drake"), t.state.phase) == ("discard", "end-of-turn")


@pytest.mark.ruling("meccg-rule-094", "meccg-rule-100", "meccg-rule-102")
def test_a_resource_that_taps_the_site_is_answered_only_by_what_affects_the_company_without_halting_it():
    legal = ["Despair of the Heart", "Dragon-sickness", "Foolish Words", "Lure of Expedience"]
    barred = ["Seized by Terror", "Call of Home", "River", "Lost in Free-domains", "Veils Flung Away"]
    barred += ["Muster Disperses", "Doors of Night", "Slayer", "Covetous Thoughts"]
    t = table(
        Party("Beorn + Glamdring", at="Lórien", to="Rhosgobel", on_guard=[*legal, *barred]),
        route=["Wold & Foothills", "Brown Lands", "Southern Mirkwood"],
        hand=["Cram"],
        in_play=["Beornings"],
    )
    assert revealable(t.enter().play("Cram")) == legal


@pytest.mark.ruling("meccg-rule-094")
@pytest.mark.parametrize(
    ("site", "resource"),
    [("Rhosgobel", "Gates of Morning"), ("Bree:tapped", "Noble Hound"), (SPRING, "Cram")],
)
def test_a_resource_that_will_not_tap_the_site_is_not_answered(site, resource):
    t = guarded("Beorn", at=site, by=["Lure of Expedience", "Foolish Words"], hand=[resource])
    assert revealable(t.play(resource)) == []


@pytest.mark.ruling("meccg-rule-094")
def test_the_extra_minor_item_is_not_answered():
    t = guarded("Beorn", "Gimli", at="Old Forest", by=["Lure of Expedience"], hand=["Goldberry", "Cram"])
    assert revealable(t.play("Goldberry").decline().resolve().play("Cram")) == []


@pytest.mark.ruling("meccg-rule-093", "meccg-rule-100", "meccg-rule-107")
def test_a_revealed_card_has_resolved_before_the_resource_and_nobody_responds_to_it():
    t = guarded("Beorn", at="Rhosgobel", by=["Lure of Expedience"], hand=["Cram"]).play("Cram")
    t.do("reveal", hold=True)
    assert (t["Lure of Expedience"].host, t.where("Cram")) == (t["Beorn"].id, "declared")
    t.until("corruption-check").roll(4)
    assert (t.logged("corruption-check")[0]["against"], t.where("Cram")) == (3, "play")


@pytest.mark.ruling("meccg-rule-093")
def test_a_resource_fails_and_leaves_the_site_untapped_if_the_revealed_card_takes_its_player():
    t = guarded("Beorn + Glamdring", "Gimli", at="Rhosgobel", by=["Dragon-sickness"], hand=["Cram"])
    t.play("Cram", by="Beorn").do("reveal").roll(2)
    assert (t.where("Beorn"), t.where("Cram"), t["Rhosgobel"].status) == ("discard", "discard", "untapped")


@pytest.mark.ruling("meccg-rule-100")
def test_a_corruption_card_is_revealed_only_on_someone_who_may_take_it():
    t = table(
        Party("Beorn", "Háma", "Gandalf", at="Rhosgobel"),
        hand=["Cram"],
        hazards=["Lure of Nature", "Lure of Expedience"],
    )
    t.play("Lure of Nature", on="Beorn").do("guard", "Lure of Expedience").enter().play("Cram")
    assert t.names(option.targets[1] for option in t.offered("reveal")) == ["Háma"]


@pytest.mark.ruling("meccg-rule-092", "meccg-rule-103")
def test_a_card_that_removes_an_ally_is_revealed_but_not_on_one_played_since_the_movement_phase():
    party = "Beorn + Gollum", "Gimli + Thrór's Map", "Háma"
    t = guarded(*party, at="Zarak Dûm:tapped", by=[POACHERS], hand=[RAVEN, "Cram"])
    t.decline().fight("Beorn", rolls=[12]).play(RAVEN, by="Gimli").until("site").use("Thrór's Map").until("site")
    t.play("Cram")
    assert (t.where(RAVEN), t.names(option.targets[1] for option in t.offered("reveal"))) == ("play", ["Gollum"])


@pytest.mark.ruling("meccg-rule-103")
def test_the_ally_is_then_discarded():
    t = guarded("Beorn + Gollum", at="Rhosgobel", by=[POACHERS], hand=["Cram"]).play("Cram").do("reveal")
    assert (t.where("Gollum"), t.where(POACHERS), t.where("Cram")) == ("discard", "discard", "play")


@pytest.mark.ruling("meccg-rule-092")
def test_an_item_found_at_the_site_does_not_make_its_bearer_a_target():
    hand = ["Glamdring", "Cram"]
    t = guarded("Beorn", "Gimli + Thrór's Map", "Háma", at="Zarak Dûm", by=["Dragon-sickness"], hand=hand)
    t.decline().fight("Beorn", rolls=[12]).play("Glamdring", by="Háma")
    assert revealable(t) == []
    t.until("site").use("Thrór's Map").until("site").play("Cram")
    assert revealable(t) == []


@pytest.mark.ruling("meccg-rule-097")
def test_a_ring_found_by_a_test_is_not_answered():
    t = guarded("Gandalf", "Beorn + Precious Gold Ring", at="Bree", by=["Lure of Expedience"], hand=["Lesser Ring"])
    assert revealable(t.dice(7).use("Gandalf")) == []
    t.until("choose").choose("Lesser Ring")
    assert (t.where("Lesser Ring"), t.moment, t.where("Lure of Expedience")) == ("play", "site", "on-guard")


@pytest.mark.ruling("meccg-rule-098")
@pytest.mark.parametrize(("card", "roll", "place", "status"), [
    ("Foolish Words", 11, "discard", "tapped"),
    ("Foolish Words", 12, "play", "tapped"),
    (ENVY, 7, "discard", "tapped"),
    (ENVY, 8, "play", "wounded"),
])  # fmt: skip
def test_an_attempt_on_a_faction_is_answered_by_what_alters_it_or_waits_for_its_success(card, roll, place, status):
    t = guarded("Beorn", at="Bree", by=[card], hand=["Rangers of the North"]).play("Rangers of the North")
    t.do("reveal").roll(roll)
    assert (t.where("Rangers of the North"), t["Beorn"].status) == (place, status)


@pytest.mark.ruling("meccg-rule-104")
def test_a_revealed_long_event_affects_the_next_company_too():
    t = table(Party("Beorn", at="Moria", on_guard=["Minions Stir"]), Party("Gimli", at="Ettenmoors"), phase="site")
    t.choose("Beorn").enter().do("reveal").fight(rolls=[12])
    assert t.enter().attack == (2, 10, None)


@pytest.mark.ruling("meccg-rule-105")
def test_two_companies_bound_for_one_site_bring_two_cards_on_guard():
    parties = Party("Beorn", to="Ettenmoors"), Party("Gimli", at="Bree", to="Ettenmoors")
    t = table(*parties, hazards=["Cave-drake", "Minions Stir"]).choose("Beorn").do("guard", "Cave-drake")
    t.until("movement-end").decline().do("guard", "Minions Stir").enter()
    assert revealable(t) == ["Cave-drake", "Minions Stir"]


@pytest.mark.ruling("meccg-rule-108")
def test_at_a_haven_a_card_on_guard_concerns_only_its_own_company():
    parties = Party("Beorn", at="Lórien", on_guard=["Foolish Words"]), Party("Gimli", at="Lórien")
    rivals = [Party("Háma", at="Lórien")]
    t = table(*parties, phase="site", rivals=rivals).choose("Beorn").enter().do("influence", "Beorn")
    assert t.names(option.targets[1] for option in t.offered("reveal")) == ["Beorn"]
    t = table(*parties, phase="site", rivals=rivals).choose("Gimli").enter().do("influence", "Gimli")
    assert t.moment == "influence-check"


@pytest.mark.ruling("meccg-rule-108")
@pytest.mark.parametrize(("scout", "found"), [("Arwen", ["Searching Eye"]), ("Bergil", [])])
def test_it_does_not_answer_what_a_character_of_the_other_company_does(scout, found):
    t = table(Party("Bergil"), Party("Arwen", on_guard=["Searching Eye"]), phase="site", hand=[LOOKOUT])
    t.choose("Bergil").enter().until("gate").enter().play(LOOKOUT, by=scout)
    assert revealable(t) == found
