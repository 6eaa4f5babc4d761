"""The differences between the two rule sets, from both sides. Decks, drafts and clashes test their own."""

import json
from dataclasses import fields
from pathlib import Path

import pytest

from tests.kit.meccg import Party, invent, table
from tests.kit.meccg.decks import own_deck
from westmarch import WestmarchError, games, new_game
from westmarch.cli import main
from westmarch.games.meccg.catalogue.places import SiteKind
from westmarch.games.meccg.rules.alignment import is_overt
from westmarch.games.meccg.rules.editions import EDITIONS, Edition
from westmarch.games.meccg.vocabulary import (
    action,
    alter,
    corruption_checks,
    host,
    passive,
    static,
    tap,
    target,
    the_characters,
)
from westmarch.games.meccg.words import WORDS

_WORDS = {"en": "For a test.", "fr": "Pour un test."}


def _toll(name, **terms):
    use = action("hazard", taps_card=True, targets=the_characters, do=tap(target), **terms, **_WORDS)
    return invent(name, "hazard", "permanent-event", use)


SILENT_TOLL, STATED_TOLL = _toll("Silent Toll"), _toll("Stated Toll", counts=1)
LATE_DOUBT = invent(
    "Late Doubt", "hazard", "permanent-event", static(passive("turn-ends", do=corruption_checks(host)), **_WORDS)
)
GLOAMING = invent(
    "Gloaming on the Wilds",
    "hazard",
    "permanent-event",
    static(alter("region-type", lambda s, use, place, kind: "shadow-land" if kind == "wilderness" else kind), **_WORDS),
    keywords=("Environment",),
)
VAGRANT = invent("Vagrant of the Ruins", "character", mind=1, home_sites=(SiteKind(type="ruins-and-lairs"),))
TAME_TROLL = invent("Tame Troll", "resource", "ally", alignment="minion", races=("Troll",), prowess=3, body=8)


def both(then, today):
    return pytest.mark.parametrize(("rules", "expected"), [("1998", then), ("current", today)])


@both([False, False], [True, False])
def test_using_a_permanent_event_that_says_nothing_of_the_limit(rules, expected):
    tolls = [SILENT_TOLL, STATED_TOLL]
    t = table(Party("Beorn"), hazards=tolls, rules=rules).play(SILENT_TOLL)
    assert t.can_use(SILENT_TOLL)
    t.play(STATED_TOLL)
    assert [t.can_use(toll) for toll in tolls] == expected


@both("play", "discard")
def test_a_creature_that_loses_its_declared_key_but_has_another(rules, expected):
    t = table(
        Party("Beorn", to="Bree"),
        their_in_play=[GLOAMING],
        hazards=["Wargs"],
        hand=["Twilight"],
        rules=rules,
    )
    t.play("Wargs", choice="shadow-land", hold=True).play("Twilight")
    assert t.where("Wargs") == expected


@both(True, False)
def test_the_site_phase_of_a_company_that_was_sent_back(rules, expected):
    t = table(Party("Beorn", at="Ettenmoors", to="Mount Gram"), hazards=["Seized by Terror"], rules=rules)
    t.dice(2).play("Seized by Terror")
    assert (bool(t.offered("enter")), not t.logged("grounded")) == (expected, expected)


@both(("Bree", 1), ("Rivendell", 2))
def test_three_companies_that_meet_and_are_too_many(rules, expected):
    t = table(
        Party("Bofur", "Dori", "Fíli", "Kíli", at="Bree"),
        Party("Háma", "Forlong", "Bergil", at="Weathertop", to="Bree"),
        Party("Anborn", to="Bree"),
        rules=rules,
    )
    t.until("send-back").choose("Háma")
    assert (*t.names([t.company("Anborn").site]), len(t.logged("sent-back"))) == expected
    assert not t.company("Háma").grounded


@both(["Saruman", VAGRANT], ["Saruman"])
def test_who_cancels_an_automatic_attack_at_home(rules, expected):
    t = table(Party("Saruman", VAGRANT, at="Isengard"), phase="site", rules=rules).enter()
    assert t.names(option.card for option in t.offered("defend-home")) == expected


@both("ruling:home", "ruling:home-today")
def test_the_log_cites_the_rules_that_are_played(rules, expected):
    t = table(Party("Saruman", at="Isengard"), phase="site", rules=rules).enter().do("defend-home")
    assert [entry.cause for entry in t.state.log if entry.id == "meccg-defends-home"] == [expected]


def test_every_difference_has_its_row_in_the_manual():
    manual = (Path(__file__).parents[4] / "docs" / "middle-earth-rule-sets.md").read_text(encoding="utf-8")
    rows = {line.split("`")[1] for line in manual.splitlines() if line.startswith("| `")}
    assert rows - EDITIONS.keys() - {"rules"} == {field.name for field in fields(Edition)} - {"citations"}


def test_every_ruling_of_1998_that_the_log_cites_has_a_current_rule():
    rulings = {term for term, (english, _) in WORDS.items() if "1998" in english}
    citations = EDITIONS["current"].citations
    assert citations.keys() == rulings
    assert all(WORDS[term][0].startswith("Council of Elrond") for term in citations.values())


@both(["Escape"], ["The Old Thrush", "Escape"])
def test_the_resources_that_may_be_played_against_an_automatic_attack(rules, expected):
    hand = ["The Old Thrush", "Gates of Morning", "Escape", "Risky Blow"]
    t = table(Party("Beorn", "Gimli", at="Irerock"), phase="site", hand=hand, rules=rules).enter()
    assert [name for name in hand if t.can_play(name)] == expected


@both("play", "declared")
def test_a_card_on_guard_that_is_revealed_in_reply(rules, expected):
    party = Party("Beorn", at="Rhosgobel", on_guard=["Lure of Expedience"])
    t = table(party, phase="site", hand=["Cram", "Gates of Morning"], rules=rules).enter().play("Cram")
    t.do("reveal", hold=True)
    assert (t.where("Lure of Expedience"), t.where("Cram")) == (expected, "declared")
    t.play("Gates of Morning").until("corruption-check").roll(12)
    assert [t.where(card) for card in ("Lure of Expedience", "Cram", "Gates of Morning")] == ["play"] * 3


@both(0, 1)
def test_a_detainment_attack_whose_strikes_all_fail(rules, expected):
    ent = "Ent in Search of the Entwives"
    t = table(Party("Beorn", at="Lórien", to="Moria"), hazards=[ent], rules=rules).play(ent).fight(rolls=[12])
    assert (len(t.logged("attack-defeated")), t.where(ent), t.logged("body-check")) == (expected, "discard", [])


def test_a_defeated_detainment_creature_is_a_trophy_worth_no_points():
    t = table(Party("Gorbag", at="Dol Guldur", to="Moria"), hazards=["Orc-lieutenant"], rules="current")
    t.play("Orc-lieutenant", choice="shadow-hold").dice(12).until("trophy").choose("Gorbag")
    assert (t.names(t["Gorbag"].trophies), t.where("Orc-lieutenant")) == (["Orc-lieutenant"], "removed")


@both(False, True)
def test_a_troll_ally_that_does_not_say_it_makes_its_company_overt(rules, expected):
    t = table(Party(f"Asternak + {TAME_TROLL}", at="Dol Guldur"), rules=rules)
    assert is_overt(t.state, t.company("Asternak")) == expected


def _at_the_very_end(rules):
    hand = ["Marvels Told", "Gates of Morning"]
    t = table(Party("Saruman", f"Beorn + {LATE_DOUBT}"), phase="end-of-turn", hand=hand, rules=rules, luck=12)
    while not (t.responding or t.state.checks):
        t.decline()
    return t


def test_in_1998_nobody_answers_an_end_of_turn_effect():
    t = _at_the_very_end("1998")
    assert (t.moment, t.can_play("Marvels Told")) == ("corruption-check", False)


def test_today_an_end_of_turn_effect_is_answered_only_by_what_targets_its_card():
    t = _at_the_very_end("current")
    assert not t.can_play("Gates of Morning")
    t.play("Marvels Told").until("untap")
    assert (t.where(LATE_DOUBT), t.names([t["Saruman"].id])) == ("discard", ["Saruman"])
    assert [line["character"] for line in t.logged("corruption-check")] == [t["Saruman"].code]


@both(0, -5)
def test_the_score_of_a_player_who_has_lost_his_wizard_and_has_nothing(rules, expected):
    t = table(phase="end-of-turn", removed=["Gandalf"], exhaustions=2, their_exhaustions=2, rules=rules)
    while t.result is None:
        t.decline()
    assert (t.result.scores, t.result.winners) == ((expected, 0), (1,) if expected else ())


def test_the_rule_set_is_an_option_of_a_new_game():
    assert new_game("meccg", rules="current", seed=1).run.state.rules == "current"
    with pytest.raises(WestmarchError, match="1998, current"):
        new_game("meccg", rules="2001")


def test_the_deck_checker_takes_the_rule_set(tmp_path, capsys):
    def problems(*flags):
        with pytest.raises(SystemExit):
            main(["deck", "check", str(file), "--json", "--data-dir", str(tmp_path), *flags])
        return [problem["message"] for problem in json.loads(capsys.readouterr().out)["problems"]]

    file = tmp_path / "mine.txt"
    file.write_bytes(games.deck_rules("meccg").export(own_deck("b", more=["Gandalf"]), "text"))
    assert ["4 Wizards" in problem for problem in problems("--lang", "en")] == [True]
    assert ["4 avatars" in problem for problem in problems("--lang", "en", "--rules", "current")] == [True]
    with pytest.raises(WestmarchError, match="only one set of rules"):
        games.deck_rules("lcg").under("current")
