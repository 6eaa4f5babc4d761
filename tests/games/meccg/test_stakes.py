from itertools import product

import pytest

from tests.kit.meccg import Party, table
from westmarch.games.meccg.rules.faces import FACES

THROWS = [first + second for first, second in product(range(1, 7), repeat=2)]


def odds(t, verb, name, **aim):
    option = t.offered(verb, name, **aim)[0]
    return t.view(t.seat).odds.get(t.game.decision.options.index(option))


def in_36(ways):
    return pytest.approx(ways / 36)


def share(succeeds):
    """Of the throws of two dice, by playing out each total."""
    good = {total for total in set(THROWS) if succeeds(total)}
    return in_36(sum(total in good for total in THROWS))


def sites_for(t, name):
    card = next(card for card in t.state.players[0].hand if t.names([card]) == [name])
    codes = t.view().playable_at.get(card)
    return None if codes is None else sorted(FACES[code].name for code in codes)


@pytest.mark.parametrize(("envoy", "ways"), [("Beretar", 26), ("Háma", 3), ("Gimli", 6), ("Gandalf", 36)])
def test_the_odds_of_a_faction_are_those_of_playing_it(envoy, ways):
    def at_bree():
        party = Party("Beretar", "Háma", "Gimli + Foolish Words + Horn of Anor", "Gandalf", at="Bree")
        return table(party, phase="site", hand=["Rangers of the North"]).enter()

    def wins(total):
        return at_bree().play("Rangers of the North", by=envoy).roll(total).where("Rangers of the North") == "play"

    t = at_bree()
    assert odds(t, "play", "Rangers of the North", by=envoy) == in_36(ways)
    assert t.play("Rangers of the North", by=envoy).view().check.chance == share(wins)


def test_the_odds_of_a_check_follow_what_is_played_on_it():
    t = table(Party("Beorn", at="Bree"), phase="site", hand=["Rangers of the North", "Muster"])
    assert t.enter().play("Rangers of the North").view().check.chance == in_36(15)
    assert t.play("Muster").view().check.chance == in_36(35)


@pytest.mark.parametrize(("hand", "lead"), [([], 4), (["Háma"], 6)])
def test_the_odds_of_winning_a_character_away_count_both_rolls(hand, lead):
    rivals = [Party("Háma", "Elrond", "Elladan", at="Bree")]
    t = table(Party("Gandalf", at="Bree"), rivals=rivals, phase="site", hand=hand).enter()
    wins = sum(mine + lead > theirs for mine, theirs in product(THROWS, repeat=2))
    assert odds(t, "influence", "Gandalf", on="Háma", via="Háma" if hand else None) == pytest.approx(wins / 36**2)


@pytest.mark.parametrize("verb", ["transfer", "store"])
def test_parting_with_an_item_has_the_odds_of_its_bearers_corruption_check(verb):
    def organizing():
        return table(Party("Háma + Orcrist + Cram", "Beorn"), phase="organization")

    assert odds(organizing(), verb, "Orcrist") == in_36(30)
    assert share(lambda total: organizing().do(verb, "Orcrist").roll(total).where("Háma") == "play") == 30 / 36


def test_supporting_a_corruption_check_shows_the_odds_that_it_gives():
    t = table(Party("Háma + Orcrist + Cram", "Beorn"), phase="organization").do("transfer", "Orcrist")
    assert (t.view().check.chance, odds(t, "support-check", "Beorn")) == (in_36(30), in_36(33))
    assert t.do("support-check", "Beorn").view().check.chance == in_36(33)


def test_an_option_without_a_roll_has_no_odds():
    t = table(Party("Beorn", at="Rhosgobel"), phase="site", hand=["Cram"]).enter()
    assert (t.can_play("Cram"), t.view().odds) == (True, {})


def test_each_player_sees_his_own_chance_in_assigning_a_strike():
    t = table(Party("Beorn", "Háma", "Gimli:tapped", "Bofur:wounded", to="Bree"), hazards=["Wargs"]).play("Wargs")
    t.until("assign")
    assert (odds(t, "pick", "Beorn"), odds(t, "pick", "Háma")) == (in_36(36), in_36(30))
    t.decline()
    assert (t.seat, odds(t, "pick", "Gimli"), odds(t, "pick", "Bofur")) == (1, in_36(6), in_36(15))


def test_the_odds_against_an_assassin_count_the_excess_strike_that_his_victim_must_take():
    t = table(Party("Beorn", "Gimli", at="Bree"), hazards=["Assassin"], their_in_play=["Rank upon Rank"])
    assert odds(t.play("Assassin").until("assign"), "pick", "Beorn") == in_36(10)
    assert t.pick("Beorn").until("strike").view().attack.strikes[0].wound == in_36(10)


def facing_a_wight():
    t = table(Party("Háma", "Gimli", at="Barrow-downs"), phase="site")
    return t.enter().until("assign").pick("Háma").until("strike")


def test_a_strike_shows_the_chances_of_beating_it_and_of_being_hit():
    def ends(outcome):
        def does(total):
            t = facing_a_wight()
            t.luck = 2
            return bool(t.roll(total).logged(outcome))

        return does

    strike = facing_a_wight().view().attack.strikes[0]
    assert (strike.win, strike.wound) == (in_36(30), in_36(3))
    assert (strike.win, strike.wound) == (share(ends("strike-defeated")), share(ends("wounded")))


def test_support_and_staying_untapped_show_the_chance_of_not_being_hit():
    t = facing_a_wight()
    assert (odds(t, "support", "Gimli"), odds(t, "stay-untapped", "Háma")) == (in_36(35), in_36(21))
    assert odds(t.do("stay-untapped", "Háma"), "support", "Gimli") == in_36(26)


@pytest.mark.parametrize(
    ("card", "sites"),
    [
        ("Cram", ["Barrow-downs", "Gold Hill", "Moria", "Tolfalas"]),
        ("Orcrist", ["Gold Hill", "Moria"]),
        ("Scroll of Isildur", ["Gold Hill", "Moria", "Tolfalas"]),
        ("Enruned Shield", ["Gold Hill"]),
        ("Book of Mazarbul", ["Moria"]),
        ("Rangers of the North", ["Bree"]),
        ("Beornings", []),
        ("Noble Hound", ["Bree"]),
        ("Lucky Search", ["Moria"]),
        ("Beretar", ["Bree", "Lórien", "Rivendell"]),
        ("Sam Gamgee", ["Bag End"]),
        ("Glamdring", []),
        ("Saruman", []),
        ("Lesser Ring", None),
        ("Dodge", None),
        ("Wargs", None),
    ],
)
def test_a_card_lists_those_of_the_players_sites_that_would_do(card, sites):
    deck = ["Bag End", "Bree", "Gold Hill", "Lórien", "Moria", "Tolfalas"]
    party = Party("Gandalf + Glamdring", to="Barrow-downs")
    t = table(
        party, phase="long-event", hand=[card], sites=deck, used_sites=["Beorn's House"], their_sites=["Carn Dûm"]
    )
    assert sites_for(t, card) == sites


def test_a_site_counts_as_what_the_cards_on_it_make_it():
    t = table(Party("Beorn", at="Weathertop"), phase="site", hand=["Rebuild the Town", "Noble Hound"])
    assert sites_for(t, "Noble Hound") == []
    t.enter().fight(rolls=[12]).play("Rebuild the Town")
    assert sites_for(t, "Noble Hound") == ["Weathertop"]


@pytest.mark.parametrize("way", ["tapping", "without-tapping"])
def test_the_odds_of_a_removal_are_those_of_its_roll(way):
    def lured():
        return table(Party("Beorn + Lure of Nature"), phase="organization")

    def freed(total):
        return lured().dice(total).do("use", "Lure of Nature", choice=way).where("Lure of Nature") != "play"

    assert odds(lured(), "use", "Lure of Nature", choice=way) == share(freed)


def test_the_odds_of_a_hazard_are_shown_to_its_player_and_then_in_the_chain():
    def moving():
        party = Party("Beorn", "Gimli", "Glóin", to="Moria")
        return table(party, hand=["Orcrist"], hazards=["Call of Home"]).until("movement", seat=1)

    def goes_home(total):
        return moving().dice(total).play("Call of Home", on="Gimli").where("Gimli") != "play"

    t = moving()
    chance = odds(t, "play", "Call of Home", on="Gimli")
    assert 0 < chance == share(goes_home)
    assert t.play("Call of Home", on="Gimli", hold=True).view(0).chain[-1].chance == chance
