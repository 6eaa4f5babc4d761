import pytest

from tests.kit.meccg import Party, table
from westmarch.games.meccg import stakes

READY = "Ready to His Will"
MERCY = "Not Slay Needlessly"
BATS = "Swarm of Bats"


def attacked(creature, *characters, key="wilderness", to="Moria", events=(), **piles):
    t = table(Party(*characters, at="Dol Guldur", to=to, events=events), hazards=[creature], **piles)
    return t.play(creature, choice=key)


def struck(character, card):
    return attacked("Orc-lieutenant", character, hand=[card]).until("strike")


def test_a_nice_place_to_hide_taps_a_scout():
    t = attacked("Wolves", "Ostisen", "Dôgrib", hand=["A Nice Place to Hide"])
    assert not t.can_play("A Nice Place to Hide", by="Dôgrib")
    t.play("A Nice Place to Hide")
    assert (t.state.attack, t["Ostisen"].status) == (None, "tapped")


def test_bold_thrust_trades_body_for_prowess():
    t = struck("Dôgrib", "Bold Thrust").play("Bold Thrust")
    assert (t.view().attack.strikes[0].prowess.value, t.stat("body", "Dôgrib")) == (7, 6)
    assert not struck("Ostisen", "Bold Thrust").can_play("Bold Thrust")


def test_diversion_wounds_someone_unwounded():
    t = attacked("Wolves", "Ostisen:wounded", "Dôgrib", hand=["Diversion"])
    assert not t.can_play("Diversion", on="Ostisen")
    t.play("Diversion")
    assert (t.state.attack, t["Dôgrib"].status) == (None, "wounded")


def test_crept_along_cleverly_needs_a_ranger_and_a_beast():
    card = "Crept Along Cleverly"
    t = attacked("Wolves", "Odoacer", hand=[card]).play(card)
    assert (t.state.attack, t["Odoacer"].status) == (None, "untapped")
    assert not attacked("Wolves", "Dôgrib", hand=[card]).can_play(card)
    assert not attacked("Brigands", "Odoacer", hand=[card]).can_play(card)


def test_not_slay_needlessly_cancels_for_a_covert_company():
    t = attacked("Brigands", "Dôgrib", hand=[MERCY])
    assert not t.can_play(MERCY, mode=1)
    assert t.play(MERCY).state.attack is None
    assert not attacked("Wolves", "Dôgrib", hand=[MERCY]).can_play(MERCY)


def test_not_slay_needlessly_weakens_an_attack_on_an_overt_company_once():
    t = attacked("Brigands", "Lagduf", hand=[MERCY] * 2)
    assert not t.can_play(MERCY, mode=0)
    assert t.play(MERCY).attack == (2, 6, None)
    assert not t.can_play(MERCY)


def test_orc_quarrels():
    card = "Orc Quarrels"
    assert attacked("Brigands", "Lagduf", hand=[card]).play(card).state.attack is None
    assert not attacked("Wolves", "Lagduf", hand=[card], their_in_play=["Gates of Morning"]).can_play(card)
    assert attacked("Wolves", "Lagduf", hand=[card], in_play=["Skies of Fire"]).play(card).attack == (2, 8, None)


def test_ruse_lets_a_covert_diplomat_cancel():
    t = attacked("Wolves", "Layos", hand=["Ruse"]).play("Ruse", mode=0)
    assert (t.state.attack, t["Layos"].status) == (None, "tapped")
    assert not attacked("Wolves", "Layos", "Lagduf", hand=["Ruse"]).can_play("Ruse")


@pytest.mark.ruling("meccg-card-221")
def test_an_attack_on_a_lone_scout_with_ruse_is_faced_and_does_nothing():
    t = attacked("Wolves", "Ostisen", hand=["Ruse"]).play("Ruse", mode=1).fight()
    assert (t["Ostisen"].status, t.where("Wolves"), len(t.company("Ostisen").faced)) == ("untapped", "discard", 1)
    assert not any(line.id == "meccg-attack-cancelled" for line in t.state.log)


@pytest.mark.parametrize("rolls", [(2, 3), (3, 2)])
def test_swift_strokes_offers_both_rolls_and_the_better_first(rolls):
    t = struck("Dôgrib", "Swift Strokes").play("Swift Strokes")
    assert stakes.strike_odds(t.state, t.state.attack.strikes[0]) == pytest.approx((1 - 1 / 36**2, 0))
    assert [option.detail for option in t.roll(*rolls).options()] == [3, 2]
    assert t.take(t.options()[0]).where("Orc-lieutenant") not in ("play", "discard")
    assert not struck("Ostisen", "Swift Strokes").can_play("Swift Strokes")


def test_swift_strokes_may_use_the_lower_roll_and_asks_nothing_of_equal_ones():
    t = struck("Dôgrib", "Swift Strokes").play("Swift Strokes").roll(12, 2)
    assert t.take(t.options()[1]).where("Orc-lieutenant") == "discard"
    assert struck("Dôgrib", "Swift Strokes").play("Swift Strokes").roll(2, 2).where("Orc-lieutenant") == "discard"


def test_under_his_blow_keeps_him_untapped():
    card = "Under His Blow"
    assert struck("Dôgrib", card).play(card).roll(4)["Dôgrib"].status == "untapped"
    assert not struck("Dôgrib:tapped", card).can_play(card)


def test_ready_to_his_will_cancels_every_attack_and_makes_an_ally():
    t = attacked("Assassin", "Dôgrib", key="border-hold", to="Raider-hold", hand=[READY]).play(READY)
    assert (t.state.attack, t["Dôgrib"].status, t[READY].host) == (None, "tapped", t["Dôgrib"].id)
    assert t["Assassin"].host == t[READY].id
    assert [t.stat(stat, READY) for stat in ("prowess", "body", "mind")] == [4, 8, 1]
    points = t.view().players[0].score.points
    assert (points["ally"], points["misc"], points["kill"]) == (1, 0, 0)


def test_ready_to_his_will_is_not_for_many_strikes_nor_an_automatic_attack():
    assert not attacked("Brigands", "Dôgrib", hand=[READY]).can_play(READY)
    assert not table(Party("Dôgrib", at="Buhr Widu"), phase="site", hand=[READY]).enter().can_play(READY)
    assert not attacked("Orc-lieutenant", "The Witch-king + Fell Rider", hand=[READY]).can_play(READY)


@pytest.mark.ruling("meccg-card-201")
def test_ready_to_his_will_forestalls_added_strikes():
    t = attacked(
        "Assassin", "Dôgrib", key="border-hold", to="Raider-hold", hand=[READY], their_in_play=["Rank upon Rank"]
    )
    assert t.attack[0] == 2
    assert t.play(READY).where(READY) == "play"


def test_the_creature_is_eliminated_as_an_ally_would_be():
    party = Party("Dôgrib", at="Dol Guldur", to="Moria")
    t = table(party, hand=[READY], hazards=["Orc-lieutenant", "Little Snuffler"])
    t.play("Orc-lieutenant", choice="wilderness").play(READY)
    t.play("Little Snuffler", choice="wilderness").fight(READY, rolls=[2, 9])
    assert (t.pile("removed"), t.pile("removed", 1)) == ([READY], ["Orc-lieutenant"])


def organizing(*characters, at="Dol Guldur", events=()):
    return table(Party(*characters, at=at, events=events), phase="organization", hand=[BATS] * 2)


def test_swarm_of_bats_needs_two_orcs_in_a_dark_place():
    assert not organizing("Lagduf", "Dôgrib").can_play(BATS)
    assert not organizing("Lagduf", "Muzgash", at="Bree").can_play(BATS)
    assert not organizing("Sly Southerner", "Ill-favoured Fellow").can_play(BATS)
    t = organizing("Lagduf", "Muzgash", at="Moria").play(BATS)
    assert (t.where(BATS), t.can_play(BATS)) == ("play", False)


def test_swarm_of_bats_weakens_attacks():
    assert attacked("Little Snuffler", "Lagduf", "Muzgash", events=[BATS]).attack == (1, 4, 9)


@pytest.mark.parametrize("verb", ["split", "dismiss"])
def test_swarm_of_bats_goes_when_anyone_leaves(verb):
    assert BATS in organizing("Lagduf", "Muzgash", "Dôgrib", events=[BATS]).do(verb, "Dôgrib").pile("discard")


@pytest.mark.ruling("meccg-card-248")
def test_swarm_of_bats_does_not_help_a_company_that_attacks():
    orcs = Party("Lagduf", "Muzgash", at="Mount Gram", events=[BATS])
    t = table(orcs, rivals=[Party("Beretar", at="Mount Gram")], phase="site").enter().until("clash").choose("Beretar")
    assert t.attack[1] == 0
    heroes = table(
        Party("Beretar", at="Dimrill Dale"), rivals=[Party("Lagduf", at="Dimrill Dale", events=[BATS])], phase="site"
    )
    assert heroes.enter().fight("Beretar", rolls=[12]).until("clash").choose("Lagduf").attack[1] == -1
