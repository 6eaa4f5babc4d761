"""The set-up of decks that list no starting companies."""

import random

import pytest

import westmarch
from tests.kit.invariants import assert_has_words, assert_keeps_its_secrets, assert_survives_a_save
from tests.kit.meccg.decks import code, own_deck
from westmarch.games.meccg import catalogue
from westmarch.games.meccg.catalogue import all_cards
from westmarch.games.meccg.rules.faces import FACES
from westmarch.kernel.records import PASS

SMALL = ["Dori", "Forlong", "Halbarad", "Háma", "Bergil", "Fíli"]


class Draft:
    def __init__(self, first, second="challenge-d", rules="1998"):
        decks = [own_deck("a", pool=deck) if isinstance(deck, list) else deck for deck in (first, second)]
        self.game = westmarch.new_game("meccg", decks=decks, rules=rules, seed=1)

    @property
    def state(self):
        return self.game.run.state

    def names(self, cards):
        return [FACES[self.state.codes[card]].name for card in cards if card >= 0]

    def offered(self, prompt):
        assert self.game.decision.prompt.id == "meccg-ask-" + prompt
        return set(self.names(option.card for option in self.game.decision.options))

    def take(self, *choices):
        """Each is a title, a title and its target's, or None to pass."""
        for choice in choices:
            wanted = [choice] if isinstance(choice, str) else list(choice or ())
            options = self.game.decision.options
            self.game.choose(next(o for o in options if self.names([o.card, *o.targets[1:2]]) == wanted))
        return self

    def pass_until(self, prompt):
        while self.game.decision.prompt.id != "meccg-ask-" + prompt:
            self.game.choose(PASS)
        return self

    def company(self, seat):
        (company,) = [company for company in self.game.table(seat).companies if company.seat == seat]
        assert FACES[company.site.card.code].name == "Rivendell"
        return {FACES[member.code].name: member for member in company.characters}


def test_five_characters_at_most_and_one_at_least():
    d = Draft(SMALL, "challenge-b")
    assert PASS not in d.game.decision.options
    assert d.take(*SMALL[:5]).offered("draft") == set()
    assert list(d.company(0)) == SMALL[:5]


def test_twenty_mind_at_most_whatever_the_items():
    d = Draft(["Elrond", "Glorfindel II", "Háma", "Arwen", "Elf-stone"])
    assert d.offered("draft") == {"Elrond", "Glorfindel II", "Háma", "Arwen"}
    assert d.take("Elrond", "Glorfindel II").offered("draft") == {"Háma"}


def test_two_items_followers_and_then_eight_cards():
    d = Draft(["Elrond", "Elladan", "Cram", "Cram", "Horn of Anor"]).take("Elrond", "Elladan", None)
    d.take(("Cram", "Elladan"), ("Horn of Anor", "Elrond"))
    assert d.offered("starting-follower") == {"Elladan"}
    assert not d.state.players[0].hand
    d.take(("Elladan", "Elrond"), None)
    company = d.company(0)
    assert company["Elladan"].leader == company["Elrond"].id
    assert [card.code for card in company["Elladan"].attached] == [code("Cram")]
    assert [len(player.hand) for player in d.state.players] == [8, 8]
    assert (d.game.table(0).players[0].free_influence, d.state.turn) == (10, 1)


@pytest.mark.ruling("meccg-rule-001")
def test_a_duplicate_starts_for_neither_and_does_not_count_against_the_ten():
    nine = own_deck("a", pool=["Elrond", "Dori", "Gimli", "Legolas"], more=["Bofur", "Beorn", "Óin", "Kíli"])
    d = Draft(nine, ["Elrond", "Háma"]).take("Elrond", "Elrond")
    assert not d.state.companies
    assert d.offered("draft") == {"Dori", "Gimli", "Legolas"}
    assert d.take("Dori").offered("draft") == {"Háma"}
    d.take("Háma").pass_until("spare-character")
    fork = d.game.clone()
    assert d.take("Elrond").offered("spare-character") == {"Gimli", "Legolas"}
    assert d.take("Gimli").offered("spare-character") == set()
    d.game = fork
    assert d.take("Gimli").offered("spare-character") == {"Elrond"}
    d.take("Elrond", None)
    assert {"Elrond", "Gimli"} <= set(d.names(d.state.players[0].deck))
    assert (d.names(d.state.players[0].pool), d.state.players[0].removed) == (["Legolas"], ())


def test_under_the_current_rules_a_duplicate_counts_against_the_ten():
    nine = own_deck("a", pool=["Elrond", "Dori", "Gimli"], more=["Bofur", "Beorn", "Óin", "Kíli"])
    d = Draft(nine, "challenge-b", rules="current").take("Dori").pass_until("spare-character")
    fork = d.game.clone()
    assert d.take("Elrond").offered("spare-character") == set()
    d.game = fork
    assert d.take("Gimli").offered("spare-character") == set()


def test_a_challenge_deck_keeps_its_company():
    d = Draft(["Elrond", "Dori"], "challenge-b")
    assert d.offered("draft") == {"Dori"}
    assert "Elrond" in d.company(1)
    assert d.take("Dori").pass_until("spare-character").offered("spare-character") == {"Elrond"}


def test_a_player_whose_every_character_is_a_duplicate_starts_with_none():
    d = Draft(["Elrond"], "challenge-b").pass_until("act")
    assert [company.seat for company in d.state.companies.values()] == [1]


def test_a_deck_without_sites_has_one_of_each_that_can_be_played():
    sites = Draft(own_deck("a", sites=False)).game.table(0).players[0].sites
    real = [card for card in catalogue.all_cards().values() if card.site and card.alignment == "hero"]
    assert sorted(site.code for site in sites) == sorted(card.id for card in real if card.id in FACES)


def test_neither_a_face_down_character_nor_the_list_can_be_told():
    def seen_by_the_second(first, choice):
        game = Draft(first, SMALL).take(choice).game
        return game.view(1), westmarch.dumps(game.resample(1, 7))

    one = own_deck("a", pool=["Elrond", "Gimli"], more=["Bofur"])
    other = own_deck("a", pool=["Beorn", "Arwen"], more=["Muster"])
    assert seen_by_the_second(one, "Elrond") == seen_by_the_second(one, "Gimli") == seen_by_the_second(other, "Arwen")


def test_the_bot_makes_the_most_of_twenty_mind():
    d = Draft(["Elrond", "Aragorn II", "Dori", "Háma", "Gimli", "Elladan", "Beretar", "Cram"])
    while not d.state.turn:
        d.game.choose(d.game.rules.heuristic(d.game.table(0), d.game.decision))
    company = d.company(0).values()
    assert len(company) >= 4
    assert sum(member.stats.mind for member in company) >= 18
    assert (sum(len(member.attached) for member in company), d.state.players[0].pool) == (1, ())


@pytest.mark.parametrize("seed", range(3))
def test_every_moment_of_the_draft_survives_a_save_and_a_resampling(seed):
    pool = [*SMALL[:3], "Elrond", "Cram", "Cram"]
    game, rng = Draft(pool, pool).game, random.Random(seed)
    while not game.run.state.turn:
        assert_has_words(game.decision.prompt)
        for seat in (0, 1):
            twin = assert_survives_a_save(assert_keeps_its_secrets(game, seat, seed))
            while not twin.run.state.turn:
                twin.choose(rng.choice(twin.decision.options))
            assert all(
                FACES[twin.run.state.codes[m]].is_character
                for c in twin.run.state.companies.values()
                for m in c.members
            )
        game = assert_survives_a_save(game)
        game.choose(rng.choice(game.decision.options))


ORCS = ["Orc Brawler", "Orc Brawler", "Orc Veteran", "Orc Tracker", "Muzgash", "Lagduf", "Grishnákh"]


def minions(pool, letter="j", **deck):
    return Draft(own_deck(letter, pool=pool, **deck))


def stations(d):
    return [(*d.names([c.site]), d.names(c.members)) for c in d.state.companies.values() if c.seat == 0]


def test_a_ringwraith_player_drafts_six_and_none_who_may_not_start():
    d = minions([*ORCS, "Bûrat"])
    assert d.offered("draft") == set(ORCS)
    assert d.take(*ORCS[:6]).offered("draft") == set()
    assert d.take(None, None, "Dol Guldur").pass_until("spare-character").offered("spare-character") == {
        "Grishnákh",
        "Bûrat",
    }


def test_two_companies_at_most_each_at_minas_morgul_or_dol_guldur():
    d = minions(ORCS, "h").take("Muzgash", "Lagduf", "Grishnákh", None).take("Lagduf", "Muzgash")
    assert d.offered("starting-site") == {"Minas Morgul", "Dol Guldur"}
    assert d.take("Minas Morgul").offered("starting-site") == {"Minas Morgul", "Dol Guldur"}
    assert stations(d.take("Dol Guldur")) == [("Minas Morgul", ["Grishnákh"]), ("Dol Guldur", ["Lagduf", "Muzgash"])]


def test_a_darkhaven_that_is_not_in_the_location_deck_is_no_starting_site():
    assert minions(ORCS, "f").take("Muzgash", None).offered("starting-site") == {"Dol Guldur"}


def test_orders_from_lugburz_take_the_place_of_a_minor_item():
    pool = ["Muzgash", "Orders from Lugbúrz", "Orders from Lugbúrz", "Strange Rations", "Blazon of the Eye"]
    d = minions(pool).take("Muzgash", None, "Dol Guldur")
    (company,) = [company for company in d.state.companies.values() if company.seat == 0]
    (orders,) = [o for o in d.game.decision.options if d.names([o.card]) == ["Orders from Lugbúrz"]]
    d.game.choose(orders)
    assert d.names(d.state.companies[company.id].attached) == ["Orders from Lugbúrz"]
    assert d.offered("starting-item") == {"Strange Rations", "Blazon of the Eye"}
    assert d.take(("Strange Rations", "Muzgash")).offered("spare-character") == set()


def test_a_ringwraith_deck_without_sites_has_one_of_each_minion_site():
    sites = minions(ORCS, sites=False).game.table(0).players[0].sites
    assert sorted(site.code for site in sites) == sorted(
        code for code, face in FACES.items() if face.facts.site and face.is_minion and code in all_cards()
    )


def test_a_minion_draft_survives_a_save_and_is_resampled_with_minions():
    game, rng = minions([*ORCS[2:], "Orders from Lugbúrz", "Strange Rations"]).game, random.Random(2)
    while not game.run.state.turn:
        assert_has_words(game.decision.prompt)
        twin = assert_survives_a_save(assert_keeps_its_secrets(game, 1, 1))
        while not twin.run.state.turn:
            twin.choose(twin.rules.heuristic(twin.table(twin.decision.seat), twin.decision))
        s = twin.run.state
        mine = [FACES[code] for card, code in enumerate(s.codes) if s.pools[card] < 2]
        assert all(face.is_minion for face in mine if face.facts.site or face.is_character)
        game.choose(rng.choice(game.decision.options))
