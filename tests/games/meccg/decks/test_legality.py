import pytest

from westmarch.games.meccg.catalogue import all_cards
from westmarch.games.meccg.decks import check_deck, review_deck
from westmarch.games.meccg.decks.admission import is_barred
from westmarch.games.protocol import Deck, DeckCard
from westmarch.locale import Text

CARDS = list(all_cards().values())


def matching(**facts):
    return [c.id for c in CARDS if not c.same_as and all(getattr(c, fact) == value for fact, value in facts.items())]


def thrice(ids):
    return [card_id for card_id in ids for _ in range(3)]


RESOURCES = thrice(matching(set="TW", type="resource", subtypes=("short-event",), unique=False))
EVENTS = thrice(matching(set="TW", type="hazard", subtypes=("long-event",), unique=False))
CREATURES = thrice(matching(set="TW", subtypes=("creature",), unique=False))
CHARACTERS = matching(set="TW", type="character", avatar=False)


def entry(card, section):
    """A card is given by its id, or by the title of its first printing."""
    facts = all_cards().get(card) or next(other for other in CARDS if other.name == card)
    return DeckCard(facts.id, facts.name, 1, section)


def breaches(*, resources=30, hazards=30, creatures=12, length="short", rules="1998", **added):
    """Of a play deck with these numbers of plain cards, once others are added to the sections."""
    plain = [*RESOURCES[:resources], *CREATURES[:creatures], *EVENTS[: hazards - creatures]]
    entries = [entry(card, section) for section, cards in [("deck", plain), *added.items()] for card in cards]
    deck = Deck(Text("Mine", "Le mien"), tuple(entries))
    rest = [
        problem.message for problem in review_deck(deck, lambda card: True, length, rules) if problem.kind == "illegal"
    ]
    assert check_deck(deck, lambda card: True, length, rules).legal == (not rest)
    assert all("Le mien" in problem.fr for problem in rest)
    return [problem.en for problem in rest]


def breach(**deck):
    (only,) = breaches(**deck)
    return only


def test_a_play_deck_has_30_to_50_resources():
    assert breaches(resources=30, hazards=30) == breaches(resources=50, hazards=50, creatures=30) == []
    assert breach(resources=29, hazards=29) == "A play deck needs from 30 to 50 resources, and “Mine” has 29."
    assert "has 51" in breach(resources=51, hazards=51, creatures=30)


def test_a_play_deck_has_as_many_hazards_as_resources():
    assert "30 against 31" in breach(hazards=31)
    assert "30 against 29" in breach(hazards=29)


@pytest.mark.parametrize("card", ["Twilight", "LE-342", "Tookish Blood", "Great Secrets Buried There"])
def test_a_hazard_that_is_playable_as_a_resource_counts_as_either(card):
    assert breaches(resources=27, deck=[card] * 3) == []
    assert breaches(hazards=27, deck=[card] * 3) == []
    assert breaches(resources=29, hazards=28, deck=[card] * 3) == []
    assert "31 against 30" in breach(deck=[card])
    assert "30 against 32" in breach(resources=29, hazards=32, deck=[card])


def test_a_play_deck_has_12_creatures_whatever_its_sideboard_holds():
    assert breaches(creatures=12) == []
    assert "at least 12 creatures, and “Mine” has 11" in breach(creatures=11, sideboard=["Slayer"])


@pytest.mark.parametrize(
    "half", ["Bill Ferny", "My Precious", "Smaug Ahunt", "Smaug at Home", "Akhôrahil", "Spawn of Ungoliant"]
)
def test_some_hazards_are_half_a_creature_rounded_down(half):
    assert "has 11" in breach(creatures=11, hazards=29, deck=[half])
    assert breaches(creatures=11, hazards=28, deck=[half, "Scatha Ahunt"]) == []


def test_a_resource_is_no_part_of_a_creature():
    assert "has 11" in breach(creatures=11, resources=28, deck=["Not at Home"] * 2)


@pytest.mark.ruling("meccg-rule-001")
def test_the_pool_does_not_count_against_the_ten_characters_of_the_play_deck():
    pool = CHARACTERS[20:30]
    assert breaches(deck=[*CHARACTERS[:10], "Gandalf"], pool=pool, sideboard=CHARACTERS[10:12]) == []
    assert "11 characters besides its Wizards" in breach(deck=CHARACTERS[:11], pool=pool)


@pytest.mark.ruling("meccg-rule-291")
def test_three_copies_of_a_character_that_is_not_unique():
    # No hero character is common, so only a minion reaches this rule.
    alignment = "The deck “Mine” holds what a Wizard player may not use: Orc Tracker."
    too_many = "The deck “Mine” has 4 copies of Orc Tracker in all; it may have 3."
    assert breaches(deck=["Orc Tracker"] * 3) == [alignment]
    assert breaches(deck=["Orc Tracker"] * 4) == [alignment, too_many]


def test_copies_are_counted_over_every_section_and_printing():
    assert breaches(pool=["Cram"] * 2, sideboard=["Cram"]) == []
    assert "4 copies of Cram" in breach(pool=["Cram"] * 2, sideboard=["Cram"] * 2)
    assert "4 copies of Twilight" in breach(sideboard=["TW-360", "LE-342"] * 2)


@pytest.mark.ruling("meccg-rule-276")
def test_one_copy_of_a_unique_card_in_either_alignment():
    assert breaches(pool=["Frodo"], sideboard=["The One Ring"]) == []
    assert "2 copies of Frodo in all; it may have 1" in breach(pool=["Frodo"], deck=["Frodo"])
    assert "2 copies of The One Ring" in breach(sideboard=matching(name="The One Ring"))


@pytest.mark.ruling("meccg-rule-314")
@pytest.mark.parametrize(
    "wizards", [["Gandalf", "Gandalf", "Saruman"], ["Gandalf", "Saruman", "Alatar"], ["Gandalf"] * 3], ids=str
)
def test_a_play_deck_may_have_any_three_wizards(wizards):
    assert breaches(deck=wizards) == []
    assert "4 Wizards" in breach(deck=[*wizards, "Gandalf"])


@pytest.mark.ruling("meccg-rule-304")
def test_wizards_in_the_sideboard_count_towards_the_three():
    assert breaches(deck=["Gandalf"], sideboard=["Saruman", "Alatar"]) == []
    assert "4 Wizards" in breach(deck=["Gandalf"] * 2, sideboard=["Saruman", "Alatar"])


def test_under_the_current_rules_wizards_are_limited_as_ringwraiths_are():
    today = {"rules": "current"}
    assert "not all different" in breach(deck=["Gandalf", "Saruman", "Alatar"], **today)
    assert breaches(deck=["Gandalf"] * 3, sideboard=["Saruman", "Alatar"], **today) == []
    assert "may be repeated" in breach(deck=["Gandalf"] * 2, sideboard=["Saruman"] * 2, **today)


@pytest.mark.ruling("meccg-rule-146")
def test_a_faction_or_a_site_has_the_alignment_of_its_version():
    assert of_a_minion(sideboard=["LE-071"], sites=["LE-391"]) == []
    assert of_a_minion(sideboard=matching(name="Easterlings", alignment="hero"), sites=["TW-406"])[0].count("(TW-") == 2


@pytest.mark.ruling("meccg-rule-300")
@pytest.mark.parametrize(("length", "most"), [("starter", 30), ("short", 30), ("long", 35), ("campaign", 40)])
def test_the_sideboard_grows_with_the_length_of_the_game(length, most):
    assert breaches(sideboard=RESOURCES[-most:], length=length) == []
    assert breach(sideboard=RESOURCES[-most - 1 :], length=length) == (
        f"The sideboard of “Mine” has {most + 1} cards; a {length} game allows {most}."
    )


def test_agents_have_36_mind_at_most():
    thirty_three = ["Golodhros", "Baduila", "Elerína", "The Grimburgoth"]
    assert breaches(sideboard=[*thirty_three, "Bill Ferny"]) == []
    assert "total mind of 37" in breach(sideboard=[*thirty_three, "My Precious"])


def test_a_location_deck_has_one_of_each_site_and_any_number_of_havens():
    assert breaches(sites=["Moria", "The Wind-deeps", *["Rivendell"] * 5]) == []
    assert "2 copies of Moria" in breach(sites=["Moria"] * 2)


def test_sites_go_in_the_location_deck_and_nothing_else_does():
    assert "not a site: Rohan, Cram" in breach(sites=["Rohan", "Cram"])
    assert "play deck or sideboard: Moria (TW-406), Rohan" in breach(deck=["Moria"], sideboard=["Rohan"])


def test_a_pool_has_ten_characters_and_two_minor_items():
    assert breaches(pool=[*CHARACTERS[:10], "Cram", "Rumours of Rings"]) == []
    assert "has 11 characters" in breach(pool=CHARACTERS[:11])
    assert "has 3 minor items" in breach(pool=["Cram", "Cram", "Rumours of Rings"])


@pytest.mark.parametrize(
    "card", ["Gandalf", "Bill Ferny", "Sting", "Adamant Helmet", "Hauberk of Bright Mail", "Lost Tome", "Deadly Dart"]
)
def test_what_cannot_start_the_game(card):
    assert breaches(sideboard=[card]) == []
    assert f"cannot start the game: {card}" in breach(pool=[card])


def test_a_wizard_may_use_minion_items_agents_and_cards_of_both_alignments():
    assert breaches(resources=28, hazards=28, deck=["Whip", "Wild Hounds", "Bill Ferny", "Sudden Call"]) == []


@pytest.mark.parametrize(
    "card", ["The Witch-king", "Gorbag", "Black Horse", "Bad Company", "Whip of Many Thongs", "LE-391", "BA-090"]
)
def test_a_wizard_may_use_nothing_else_of_another_alignment(card):
    section = "sites" if card in all_cards() else "sideboard"
    assert "a Wizard player may not use" in breach(**{section: [card]})


@pytest.mark.parametrize(
    ("avatar", "allowed", "refused", "player"),
    [
        ("The Witch-king", ["Gorbag", "Black Horse", "Sting", "Bill Ferny"], ["Muster", "Beorn"], "Ringwraith"),
        ("WH-002", ["Gorbag", "Beorn", "Muster", "Bad Company"], ["The Witch-king"], "Fallen-wizard"),
        ("BA-001", ["Gorbag", "Whip of Many Thongs", "Bill Ferny"], ["Sting", "Bad Company"], "Balrog"),
    ],
)
def test_the_avatar_tells_which_alignments_a_player_may_use(avatar, allowed, refused, player):
    (only,) = [each for each in breaches(deck=[avatar], sideboard=[*allowed, *refused], resources=0) if "use" in each]
    assert only.endswith(f"a {player} player may not use: {', '.join(refused)}.")


def of_a_minion(avatar="The Witch-king", deck=(), **added):
    resources = thrice(matching(set="LE", alignment="minion", subtypes=("short-event",), unique=False))
    suited = [card for card in resources if not is_barred(all_cards()[card], "balrog")]
    return breaches(resources=0, deck=[avatar, *suited[:30], *deck], **added)


def test_a_ringwraith_s_agents_are_characters_and_the_balrog_s_are_hazards():
    assert of_a_minion(deck=["Bill Ferny"]) == []
    assert "30 against 31" in of_a_minion("BA-001", deck=["Bill Ferny"])[0]


@pytest.mark.ruling("meccg-rule-306")
def test_a_sideboard_has_any_number_of_ringwraiths_if_only_one_is_repeated():
    nine = matching(races=("Ringwraith",), avatar=True)
    assert of_a_minion(sideboard=nine) == []
    assert of_a_minion(nine[0], sideboard=[*nine, nine[1]])[0].startswith("Only one avatar may be repeated")


@pytest.mark.ruling("meccg-rule-274")
def test_a_play_deck_has_no_three_different_ringwraiths():
    assert of_a_minion(deck=["LE-001"] * 2) == of_a_minion(deck=["The Witch-king"] * 2) == []
    assert "not all different" in of_a_minion(deck=["LE-001", "LE-002"])[0]


@pytest.mark.parametrize(
    ("added", "cause"),
    [
        ({"sideboard": ["Black Rider", "Dwar Unleashed"]}, "by name to the Balrog: Black Rider, Dwar Unleashed."),
        ({"sideboard": ["Asternak", "Lieutenant of Morgul"]}, "holds: Asternak, Lieutenant of Morgul."),
        ({"sideboard": ["LE-071", "Orcs of Moria"]}, "holds: Easterlings (LE-071)."),
        ({"sites": ["LE-391", "BA-090", "BA-090"]}, "own version of: Moria (LE-391)."),
    ],
)
def test_what_the_balrog_may_not_bring(added, cause):
    (only,) = of_a_minion("BA-001", **added)
    assert only.endswith(cause)


def of_the_fallen(pool=("Wizard's Myrmidon",) * 3, deck=("WH-002",), **added):
    twice = [card for card in dict.fromkeys(RESOURCES) if not is_barred(all_cards()[card], "fallen-wizard")][:15] * 2
    return breaches(resources=0, deck=[*deck, *twice], pool=pool, **added)


@pytest.mark.parametrize(
    ("added", "cause"),
    [
        ({"sideboard": ["Cram"] * 3}, "3 copies of Cram in all; it may have 2"),
        ({"sideboard": ["Old Road"]}, "by name to a Fallen-wizard: Old Road"),
        ({"sideboard": ["Gandalf's Friend", "Glove of Radagast"]}, "that it lacks: Glove of Radagast."),
        ({"sites": ["TW-406", "LE-391", "WH-120", "WH-120", "Rivendell", "Rivendell"]}, "2 copies of Rivendell"),
        ({"pool": ["Wizard's Myrmidon"] * 2}, "at least 3 stage points, and the pool of “Mine” gives 2"),
        ({"pool": ["Wizard's Myrmidon", "Thrall of the Voice"] * 2}, "at most 3 stage cards"),
        ({"deck": [], "sideboard": ["Bad Company", "Half-orcs"]}, "and no Fallen-wizard"),
    ],
)
def test_what_a_fallen_wizard_may_not_bring(added, cause):
    assert of_the_fallen() == []
    (only,) = of_the_fallen(**added)
    assert cause in only


def test_ten_more_cards_may_be_kept_against_a_fallen_wizard():
    assert breaches(sideboard=[*RESOURCES[-39:], "Inner Rot"]) == []
    assert "41 cards; it may have 30, and 10 more" in breach(sideboard=[*RESOURCES[-40:], "Inner Rot"])


def test_a_problem_names_its_cards_and_its_section():
    deck = Deck(Text("Mine", "Le mien"), (entry("Sting", "pool"), entry("Beorn", "pool")))
    problem = review_deck(deck, lambda card: True)[0]
    assert (problem.kind, problem.cards, problem.section) == ("illegal", ("TW-157",), "pool")
