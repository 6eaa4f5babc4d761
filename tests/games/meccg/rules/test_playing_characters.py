import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.rules import stats
from westmarch.games.meccg.rules.faces import face_of
from westmarch.games.meccg.terms import FIRST_COMPANY
from westmarch.games.meccg.vocabulary import boost, its_bearer, its_player, static
from westmarch.kernel.records import NOTHING

HOARSENESS = invent(
    "Hoarseness", "hazard", "permanent-event", static(boost("direct-influence", -3, its_bearer), en="-3.", fr="-3.")
)
DISREPUTE = invent(
    "Disrepute", "resource", "permanent-event", static(boost("general-influence", -9, its_player), en="-9.", fr="-9.")
)


def organizing(*parties, **rest):
    return table(*parties, phase="organization", **rest)


def places(t, name):
    """A leader, a site for a new company, or `with` the first character of a company."""
    targets = [option.targets[1] for option in t.offered("recruit", name)]
    return {
        "with " + t.names(t.state.companies[place].members)[0] if place >= FIRST_COMPANY else t.names([place])[0]
        for place in targets
    }


def recruit_freely(t, name):
    return t.take(next(option for option in t.offered("recruit", name) if option.targets[1] >= FIRST_COMPANY))


@pytest.mark.ruling("meccg-rule-020")
def test_a_character_appears_at_home_or_at_a_haven_even_with_no_company_there():
    t = organizing(Party("Beorn"), Party("Gimli", at="Bree"), hand=["Háma"], sites=["Edoras", "Lórien", "Moria"])
    assert places(t, "Háma") == {"Beorn", "with Beorn", "Rivendell", "Edoras", "Lórien"}
    t.do("recruit", "Háma", on="Edoras")
    assert (t.company("Háma").site, t["Háma"].status) == (t["Edoras"].id, "untapped")


def test_a_home_site_in_the_discard_pile_is_of_no_use():
    assert places(organizing(hand=["Háma"], used_sites=["Edoras"]), "Háma") == set()


@pytest.mark.ruling("meccg-rule-020")
def test_with_the_wizard_in_play_general_influence_reaches_only_to_his_site():
    t = organizing(Party("Gandalf"), Party("Théoden", at="Edoras"), hand=["Háma"], sites=["Lórien"])
    assert places(t, "Háma") == {"Gandalf", "with Gandalf", "Rivendell", "Théoden"}
    assert places(organizing(Party("Gandalf", at="Bree"), hand=["Háma"], sites=["Edoras"]), "Háma") == set()


@pytest.mark.ruling("meccg-rule-021", "meccg-rule-246")
@pytest.mark.parametrize("hobbit", ["Sam Gamgee", "Fatty Bolger"])
def test_a_hobbit_comes_into_play_only_at_bag_end(hobbit):
    t = organizing(Party("Elrond"), hand=[hobbit], sites=["Bag End", "Lórien"])
    assert places(t, hobbit) == {"Bag End"}


@pytest.mark.parametrize(
    ("wizard", "homes"),
    [
        ("Alatar", {"Edhellond"}),
        ("Gandalf", {"Edhellond", "Grey Havens", "Lórien"}),
        ("Pallando", {"Grey Havens"}),
        ("Radagast", {"Rhosgobel"}),
        ("Saruman", {"Isengard"}),
    ],
)
def test_a_wizard_appears_at_home_or_at_rivendell_and_follows_nobody(wizard, homes):
    sites = ["Edhellond", "Grey Havens", "Lórien", "Rhosgobel", "Isengard"]
    assert places(organizing(Party("Elrond"), hand=[wizard], sites=sites), wizard) == {
        "with Elrond",
        "Rivendell",
        *homes,
    }


def test_a_player_has_one_wizard_and_never_his_opponents():
    assert not organizing(Party("Gandalf"), hand=["Saruman"]).offered("recruit")
    t = organizing(Party("Beorn"), rivals=[Party("Gandalf")], hand=["Saruman", "Gandalf"])
    assert (bool(t.offered("recruit", "Saruman")), t.offered("recruit", "Gandalf")) == (True, [])


@pytest.mark.parametrize("first", [("recruit", "Háma"), ("dismiss", "Dori")])
def test_one_character_a_turn_is_played_or_discarded(first):
    t = organizing(Party("Beorn", "Dori"), hand=["Háma", "Bofur"]).do(*first)
    assert (t.offered("recruit"), t.offered("dismiss")) == ([], [])


def test_a_character_is_discarded_only_at_a_haven_or_at_home_and_a_wizard_never():
    t = organizing(Party("Gandalf", "Dori"), Party("Háma", "Gimli", at="Edoras"))
    assert t.names([option.card for option in t.offered("dismiss")]) == ["Dori", "Háma"]


@pytest.mark.ruling("meccg-rule-216", "meccg-rule-218")
def test_a_discarded_character_takes_all_but_his_followers_and_his_effects_end():
    t = organizing(Party("Elrond + Cram + Noble Hound + Foolish Words", "Elladan > Elrond + Glamdring"))
    assert stats.hand_size(t.state, 0) == 9
    t.do("dismiss", "Elrond")
    assert (sorted(t.pile("discard")), t.pile("discard", 1)) == (["Cram", "Elrond", "Noble Hound"], ["Foolish Words"])
    assert (t.where("Elladan"), t.where("Glamdring"), stats.hand_size(t.state, 0)) == ("play", "play", 8)


@pytest.mark.ruling("meccg-rule-217", "meccg-rule-228")
@pytest.mark.parametrize(
    ("pile", "playable"), [("discard", True), ("their_discard", True), ("removed", False), ("their_removed", False)]
)
def test_anyone_may_play_a_discarded_character_and_nobody_an_eliminated_one(pile, playable):
    assert bool(organizing(Party("Beorn"), hand=["Háma"], **{pile: ["Háma"]}).offered("recruit")) == playable


@pytest.mark.ruling("meccg-rule-019")
def test_a_character_played_beyond_general_influence_goes_back_to_hand():
    t = recruit_freely(organizing(Party("Elrond", "Thranduil"), hand=["Háma"]), "Háma")
    assert t.where("Háma") == "play"
    assert (t.until("long-event").pile("hand"), t.pile("discard")) == (["Háma"], [])


@pytest.mark.ruling("meccg-rule-019")
def test_he_stays_if_room_is_made_before_the_phase_ends():
    t = recruit_freely(organizing(Party("Elrond", "Gimli", "Elladan"), hand=["Kíli"]), "Kíli")
    assert t.do("follow", "Elladan", on="Elrond").until("long-event").where("Kíli") == "play"


@pytest.mark.ruling("meccg-rule-019")
def test_even_a_new_follower_goes_back_while_general_influence_is_exceeded():
    t = organizing(Party("Elrond", "Thranduil", "Gimli"), hand=["Háma"]).do("recruit", "Háma", on="Elrond")
    assert t.until("overflow").where("Háma") == "hand"


def test_the_player_chooses_whom_to_discard_until_general_influence_suffices():
    t = organizing(Party("Gandalf", "Elrond", "Thranduil", "Gimli", "Dori", "Háma > Gimli")).until("overflow")
    assert t.names([option.card for option in t.options()]) == ["Elrond", "Thranduil", "Gimli", "Dori"]
    t.choose("Dori").choose("Thranduil")
    assert (t.moment, t.pile("discard")) == ("organization-end", ["Dori", "Thranduil"])


def test_a_follower_needs_enough_free_direct_influence_of_a_leader_who_follows_nobody():
    t = organizing(Party("Elrond", "Erkenbrand > Elrond", "Théoden", "Halbarad", "Dori > Halbarad", "Háma"))
    assert [t.names([o.card, o.targets[1]]) for o in t.offered("follow")] == [["Dori", "Théoden"], ["Háma", "Théoden"]]


@pytest.mark.parametrize(("other", "freed"), [("Gimli", True), ("Beorn", False)])
def test_a_follower_passes_under_general_influence_only_if_there_is_enough(other, freed):
    assert bool(organizing(Party("Elrond", "Elladan > Elrond", other)).offered("release")) == freed


@pytest.mark.ruling("meccg-rule-013", "meccg-rule-247")
def test_influence_toward_a_faction_or_a_race_serves_for_nothing_else():
    t = organizing(Party("Glóin", "Kíli", "Haldir", "Háma", "Balin"))
    assert t.names([option.card for option in t.offered("follow", on="Glóin")]) == ["Kíli", "Háma"]


@pytest.mark.ruling("meccg-rule-014")
def test_influence_toward_a_race_counts_once_for_all_followers():
    t = organizing(Party("Thorin II", "Kíli > Thorin II", "Fíli", "Dori"))
    assert t.names([option.card for option in t.offered("follow", on="Thorin II")]) == ["Dori"]


@pytest.mark.ruling("meccg-rule-247")
def test_followers_draw_first_on_the_restricted_influence_that_is_least_useful():
    t = table(Party("Glorfindel II + Elf-stone", "Orophin > Glorfindel II"), in_play=["Wood-elves"])
    assert stats.free_influence(t.state, t["Glorfindel II"].id, face_of(t.state, t["Wood-elves"].id)) == 3


@pytest.mark.ruling("meccg-rule-248")
@pytest.mark.parametrize(("leader", "followers"), [("Thorin II", ["Dori", "Fíli"]), ("Balin", [])])
def test_a_penalty_takes_unrestricted_influence_first_and_then_the_restricted_that_he_can_spare(leader, followers):
    t = organizing(Party(f"{leader} + {HOARSENESS}", "Dori", "Fíli", "Kíli", "Forlong"))
    assert t.names([option.card for option in t.offered("follow", on=leader)]) == followers


@pytest.mark.ruling("meccg-rule-248")
def test_a_follower_held_by_restricted_influence_outlasts_a_penalty():
    t = organizing(Party(f"Thorin II + {HOARSENESS}", "Fíli > Thorin II"))
    assert t.until("long-event")["Fíli"].leader == t["Thorin II"].id


@pytest.mark.ruling("meccg-rule-249")
def test_a_follower_is_kept_on_too_little_influence_until_the_next_organization_phase():
    t = table(Party(f"Elrond + {HOARSENESS}", "Háma > Elrond", "Dori > Elrond"), phase="end-of-turn")
    t.until("untap", 0).until("organization")
    assert (t["Háma"].leader, t["Dori"].leader) == (t["Elrond"].id, t["Elrond"].id)
    t.until("let-go").choose("Háma").until("long-event")
    assert (t["Háma"].leader, t["Háma"].adrift, t["Dori"].leader) == (NOTHING, False, t["Elrond"].id)


@pytest.mark.ruling("meccg-rule-250")
def test_a_character_who_loses_his_leader_weighs_on_general_influence_only_from_the_next_organization_phase():
    t = table(Party("Elrond", "Elladan > Elrond", "Gimli"), hazards=["Call of Home"], dice=[2])
    t.play("Call of Home", on="Elrond").until("end-of-turn")
    assert stats.general_influence_left(t.state, 0) == 14
    assert stats.general_influence_left(t.until("untap", 0).until("long-event").state, 0) == 10


def test_a_character_adrift_is_the_first_to_be_discarded():
    t = organizing(Party("Halbarad", "Elrond", "Thranduil", "Dori > Halbarad", "Forlong")).do("dismiss", "Halbarad")
    assert not t.offered("release", "Dori")
    assert t.until("long-event").pile("discard") == ["Halbarad", "Dori"]


@pytest.mark.ruling("meccg-rule-251")
@pytest.mark.parametrize(("roll", "fate"), [(10, "discard"), (11, "play")])
def test_general_influence_changes_at_once_and_what_is_unused_stops_at_zero(roll, fate):
    t = table(Party("Elrond", "Gimli"), hand=[DISREPUTE], in_play=["Beornings"], hazards=["Muster Disperses"])
    assert stats.unused_general_influence(t.state, 0) == 4
    t.play(DISREPUTE).dice(roll).play("Muster Disperses")
    assert (t.where("Beornings"), t.where("Gimli")) == (fate, "play")


@pytest.mark.ruling("meccg-rule-289")
def test_a_player_with_no_character_plays_on():
    t = organizing(hand=["Háma"], sites=["Lórien"]).until("end-of-turn", 0).until("untap", 0).until("organization")
    assert (t.result, t.do("recruit", "Háma", on="Lórien").where("Háma")) == (None, "play")
