import pytest

from tests.kit.meccg import FILLER, Party, invent, table
from westmarch.games.meccg.rules import stats
from westmarch.games.meccg.vocabulary import corruption_checks, host, passive, static
from westmarch.kernel.records import DONE, PASS


def nagging(name, happening):
    checks = passive(happening, lambda s, use, subject: s.active != use.seat, do=corruption_checks(host))
    return invent(name, "hazard", "permanent-event", static(checks, en="A check.", fr="Un test."))


MORNING_DOUBT = nagging("Morning Doubt", "untap-ends")
EVENING_DOUBT = nagging("Evening Doubt", "turn-ends")
WRAITH = invent("Errand Wraith", "hazard", "permanent-event", races=("Nazgûl",))
FAIR_SEASON = invent("Fair Season", "resource", "long-event")
FOUL_SEASON = invent("Foul Season", "hazard", "long-event")
SPARES = ["Cram", "Muster", "Háma", "Glamdring", "Orcrist", "Narsil", "Wargs", "Brigands"]


def pickable(t):
    return t.names([option.card for option in t.offered("pick")])


def hand_sizes(t):
    return [len(player.hand) for player in t.state.players]


@pytest.mark.ruling("meccg-rule-290")
def test_the_tapped_untap_and_the_wounded_are_healed_to_tapped_only_at_a_haven():
    t = table(
        Party("Beorn:tapped + Book of Mazarbul:tapped", "Gimli:wounded + Noble Hound:wounded"),
        Party("Háma:wounded", "Dori:tapped", at="Bree:tapped"),
        rivals=[Party("Elrond:tapped", "Óin:wounded")],
        phase="untap",
    )
    statuses = {
        "untapped": ["Beorn", "Book of Mazarbul", "Dori"],
        "tapped": ["Gimli", "Noble Hound", "Bree", "Elrond"],
        "wounded": ["Háma", "Óin"],
    }
    assert {status: [n for n in names if t[n].status == status] for status, names in statuses.items()} == statuses


@pytest.mark.ruling("meccg-rule-006")
def test_a_check_at_the_end_of_the_untap_phase_finds_all_untapped_and_its_helpers_stay_tapped():
    t = table(Party(f"Beorn:tapped + {MORNING_DOUBT}", "Gimli:tapped"), phase="untap").until("corruption-check")
    assert t["Beorn"].status == "untapped"
    t.dice(7).do("support-check", "Gimli").until("end-of-turn")
    assert t["Gimli"].status == "tapped"


@pytest.mark.ruling("meccg-rule-007")
def test_other_things_may_be_done_in_the_untap_phase():
    t = table(Party("Gimli:wounded + Cram"), phase="untap", hand=["Gates of Morning", "Háma"])
    t.use("Cram").play("Gates of Morning")
    assert (t.state.phase, t["Gimli"].status, t.where("Gates of Morning")) == ("untap", "untapped", "play")
    assert not t.offered("recruit")


def test_a_resource_long_event_is_played_only_in_its_phase_and_lasts_until_the_next_one_opens():
    t = table(Party("Beorn"), phase="organization", hand=[FAIR_SEASON])
    assert not t.can_play(FAIR_SEASON)
    t.until("long-event").play(FAIR_SEASON).until("untap", 0).until("organization-end")
    assert t.where(FAIR_SEASON) == "play"
    assert t.until("long-event").where(FAIR_SEASON) == "discard"


def test_a_hazard_long_event_is_discarded_as_its_victims_long_event_phase_ends():
    t = table(Party("Beorn"), phase="long-event", their_in_play=[FOUL_SEASON, FAIR_SEASON], in_play=[FOUL_SEASON])
    assert t.pile("discard", 1) == []
    t.until("movement")
    assert (t.pile("discard"), t.pile("discard", 1)) == ([], [FOUL_SEASON])


@pytest.mark.ruling("meccg-rule-352")
def test_at_the_end_of_the_turn_each_may_discard_one_card_and_then_draws_to_eight():
    t = table(Party("Beorn"), phase="end-of-turn", hand=["Cram", "Muster"], hazards=["Wargs"])
    t.until("may-discard", 0).do("discard", "Cram")
    assert (t.prompt, t.seat) == ("may-discard", 1)
    t.do("discard", "Wargs").until("untap")
    assert (t.pile("discard"), t.pile("discard", 1), hand_sizes(t)) == (["Cram"], ["Wargs"], [8, 8])


def test_a_player_may_act_between_discarding_and_drawing():
    t = table(Party("Beorn"), phase="end-of-turn", hand=["Cram", "Gates of Morning"])
    t.until("may-discard", 0).do("discard", "Cram").decline().play("Gates of Morning")
    assert hand_sizes(t) == [1, 1]
    assert hand_sizes(t.until("untap")) == [8, 8]


@pytest.mark.ruling("meccg-rule-110")
def test_a_card_drawn_at_the_end_of_the_turn_may_still_be_played():
    t = table(Party("Beorn"), phase="end-of-turn", deck=["Gates of Morning"]).until("may-discard", 1).decline()
    t.play("Gates of Morning")
    assert (t.state.phase, hand_sizes(t.until("untap"))) == ("end-of-turn", [7, 8])


@pytest.mark.ruling("meccg-rule-109")
@pytest.mark.parametrize("first", [0, 1])
def test_end_of_turn_effects_come_last_in_the_order_of_the_player_whose_turn_it_is(first):
    t = table(Party(f"Beorn + {EVENING_DOUBT}", f"Gimli + {EVENING_DOUBT}"), phase="end-of-turn", luck=7)
    t.until("order", 0)
    assert hand_sizes(t) == [8, 8]
    chosen = t.options()[first]
    t.take(chosen).until("untap")
    checked = [line["character"] for line in t.logged("corruption-check")]
    assert (len(checked), checked[0]) == (2, t.state.codes[t.state.pieces[chosen.card].host])


@pytest.mark.ruling("meccg-rule-215", "meccg-rule-321")
def test_a_hand_is_discarded_down_to_its_size_one_card_at_a_time():
    t = table(Party("Elrond"), phase="end-of-turn", hand=["Cram", "Muster", *[FILLER] * 8])
    t.until("discard").do("discard", "Cram")
    assert (t.pile("discard"), t.prompt, PASS in t.options()) == (["Cram"], "discard", False)
    assert hand_sizes(t.do("discard", "Muster").until("untap")) == [9, 8]


@pytest.mark.ruling("meccg-rule-321", "meccg-rule-322")
def test_increases_of_the_hand_add_up_and_are_drawn_at_the_next_reset():
    t = table(Party("Elrond", "Pallando"))
    assert (stats.hand_size(t.state, 0), hand_sizes(t)) == (10, [1, 1])
    assert hand_sizes(t.until("gate")) == [10, 8]


def running_out(deck, **piles):
    return table(Party("Beorn"), phase="end-of-turn", exact_decks=True, deck=deck, their_deck=[FILLER] * 9, **piles)


@pytest.mark.ruling("meccg-rule-233")
@pytest.mark.parametrize(("cards", "exhaustions", "sites"), [(7, 1, ["Bree"]), (8, 0, [])])
def test_a_deck_is_exhausted_as_its_last_card_is_drawn_and_spent_sites_come_back(cards, exhaustions, sites):
    t = running_out([FILLER] * cards, discard=["Cram"], used_sites=["Bree"]).until("untap")
    assert (t.state.players[0].exhaustions, t.pile("sites")) == (exhaustions, sites)
    assert t.where("Cram") == ("deck" if exhaustions else "discard")


def test_drawing_goes_on_from_the_new_deck():
    t = running_out([FILLER] * 5, discard=["Cram"] * 4).until("untap")
    assert (t.pile("hand"), t.pile("deck")) == (["Cram"] * 2, ["Cram"] * 2)


@pytest.mark.ruling("meccg-rule-232")
def test_an_event_discarded_by_the_exhaustion_is_shuffled_into_the_new_deck():
    t = running_out([FILLER] * 7, discard=["Cram"], in_play=["Safe from the Shadow"]).until("untap")
    assert sorted(t.pile("deck")) == ["Cram", "Safe from the Shadow"]


def test_up_to_five_cards_of_any_kind_are_exchanged_with_the_sideboard():
    t = running_out([FILLER] * 7, discard=["Dodge"] * 6, sideboard=SPARES).until("pick")
    for name in SPARES[2:7]:
        t.do("pick", name)
    assert t.options() == [DONE]
    t.take(DONE).do("pick", "Dodge")
    assert DONE not in t.options()
    t.pick(*["Dodge"] * 4)
    assert sorted(t.pile("deck")) == ["Dodge", "Glamdring", "Háma", "Narsil", "Orcrist", "Wargs"]
    assert t.pile("sideboard") == ["Cram", "Muster", "Brigands", *["Dodge"] * 5]


def test_with_no_deck_and_no_discards_the_next_discard_is_the_deck():
    t = running_out([], hand=["Cram"]).until("may-discard", 0).do("discard", "Cram")
    assert (t.pile("deck"), t.pile("discard")) == (["Cram"], [])


def test_a_wizard_taps_to_put_up_to_five_resources_or_characters_in_the_discard_pile():
    t = table(Party("Gandalf"), phase="organization", sideboard=SPARES).do("sideboard", choice="discard")
    assert pickable(t) == SPARES[:6]
    for name in SPARES[:5]:
        t.do("pick", name)
    assert t.options() == [DONE]
    assert (t.take(DONE).pile("discard"), t["Gandalf"].status, t.offered("sideboard")) == (SPARES[:5], "tapped", [])


def test_a_wizard_taps_to_shuffle_one_into_a_deck_of_at_least_five():
    def with_deck(cards):
        return table(Party("Gandalf"), phase="organization", sideboard=SPARES, exact_decks=True, deck=[FILLER] * cards)

    assert not with_deck(4).offered("sideboard", choice="deck")
    t = with_deck(5).do("sideboard", choice="deck").do("pick", "Háma")
    assert t.options() == [DONE]
    assert t.take(DONE).pile("deck") == ["Háma"]


@pytest.mark.ruling("meccg-rule-301")
@pytest.mark.parametrize(("way", "fetched"), [("deck", ["Wargs"]), ("discard", ["Wargs", "Brigands"])])
def test_hazards_are_fetched_against_a_wizard_at_the_price_of_half_the_limit_for_a_turn(way, fetched):
    five = Party("Gandalf", "Dori", "Háma", "Bofur", "Fíli")
    t = table(five, Party("Beorn", at="Bree"), phase="untap", their_sideboard=SPARES)
    t.until("sideboard", 1).do("sideboard", choice=way)
    assert pickable(t) == ["Wargs", "Brigands"]
    assert t.pick(*fetched).pile(way, 1) == fetched
    assert t.until("movement").hazard_limit == 3
    assert t.until("gate").company("Beorn").base_limit == 1
    assert t.until("untap", 0).until("movement").hazard_limit == 5


@pytest.mark.ruling("meccg-rule-301")
def test_no_hazard_is_fetched_while_the_opponent_has_no_wizard_in_play():
    t = table(Party("Beorn"), rivals=[Party("Gandalf")], phase="untap", their_sideboard=SPARES)
    assert t.close_window().moment == "organization"


@pytest.mark.ruling("meccg-rule-302")
def test_a_nazgul_that_fetches_hazards_is_discarded_at_once_and_counts_against_the_limit():
    t = table(Party("Beorn"), their_in_play=[WRAITH], their_sideboard=SPARES).do("sideboard", WRAITH, choice="discard")
    assert (t.where(WRAITH), t.state.chain, pickable(t)) == ("discard", (), ["Wargs", "Brigands"])
    t.pick("Wargs")
    assert (t.pile("discard", 1), t.company("Beorn").hazards, t.hazard_limit) == ([WRAITH, "Wargs"], 1, 2)
