import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.catalogue.places import Site, SiteKind
from westmarch.games.meccg.state import Foe
from westmarch.games.meccg.vocabulary import alter, called, fact, itself, rule, static

WORDS = {"en": "For a test.", "fr": "Pour un test."}


def _add_wolves(s, use, site, attacks):
    return (*attacks, Foe(s.codes[site], "automatic", "Wolf", 1, 4, site=site, tag="wolves"))


WOLVES = invent(
    "Wolves at the Door", "hazard", "permanent-event", static(alter("automatic-attacks", _add_wolves), **WORDS)
)
SQUATTER = invent(
    "A Dweller in Ruins", "character", races=("Man",), mind=1, prowess=1, body=7, direct_influence=0,
    home_sites=(SiteKind(type="ruins-and-lairs"),),
)  # fmt: skip
WELL = invent(
    "The Bottomless Well",
    "site",
    None,
    static(rule("no-site-tap", itself), **WORDS),
    site=Site(type="ruins-and-lairs", region="Cardolan", position=(0, 0), draw=1, opponent_draw=1, playable=("major",)),
)
HOARD_COIN = invent("A Coin of the Hoard", "resource", "minor-item", keywords=("Hoard item",))
BREE_PIPE = invent("A Pipe from Bree", "resource", "minor-item", fact(where=called("Bree"), **WORDS))


def inside(*characters, at, **position):
    """The company has beaten off the automatic-attacks, and a further character who took no part is untapped."""
    t = table(Party(*characters, at=at), phase="site", luck=12, **position).enter()
    while t.state.attack is not None:
        t.fight(*[written.split(" + ")[0] for written in characters])
    return t


@pytest.mark.ruling("meccg-rule-066", "meccg-rule-070", "meccg-rule-077")
def test_a_company_announces_that_it_enters_then_fights_and_only_then_plays():
    t = table(Party("Beorn", "Gimli + Cram", at="Ettenmoors"), phase="site", hand=["Elf-stone", "Gates of Morning"])
    assert [option.verb for option in t.options()] == ["enter", "pass"]
    t.enter()
    assert (t.attack, t.can_play("Elf-stone")) == ((1, 9, None), False)
    t.fight("Beorn", rolls=[12])
    assert (t.can_play("Elf-stone", by="Beorn"), t.can_play("Gates of Morning")) == (False, True)
    t.play("Elf-stone", by="Gimli")
    assert (t["Elf-stone"].host, t["Gimli"].status, t["Ettenmoors"].status) == (t["Gimli"].id, "tapped", "tapped")


@pytest.mark.ruling("meccg-rule-066")
def test_a_company_that_does_not_enter_does_nothing():
    t = table(Party("Beorn", at="Ettenmoors"), phase="site", hand=["Elf-stone"]).decline()
    assert (t.state.phase, t.logged("attacks")) == ("end-of-turn", [])


@pytest.mark.ruling("meccg-rule-066")
def test_an_automatic_attack_defeated_in_one_turn_is_faced_again_in_the_next():
    t = inside("Beorn", at="Ettenmoors")
    assert len(t.logged("attack-defeated")) == 1
    assert t.enter().attack == (1, 9, None)


@pytest.mark.ruling("meccg-rule-066")
def test_another_company_acts_only_if_it_has_entered_its_own_site():
    t = table(Party("Beorn", at="Bree"), Party("Gimli:tapped + Cram"), Party("Háma", at="Edoras"), phase="site")
    t.choose("Beorn").enter()
    assert not t.can_use("Cram")
    t.until("company").choose("Gimli").enter().until("gate").enter()
    assert (t.state.company, t.can_use("Cram")) == (t.company("Háma").id, True)


@pytest.mark.ruling("meccg-rule-067")
@pytest.mark.parametrize("phase", ["organization", "movement", "end-of-turn"])
def test_only_items_allies_and_factions_wait_for_the_site_phase(phase):
    hand = ["Gates of Morning", "Cram", "Noble Hound", "Rangers of the North"]
    t = table(Party("Beorn", at="Bree"), Party("Gimli", at="Rhosgobel"), phase=phase, hand=hand)
    t.until(phase)
    assert [name for name in hand if t.can_play(name)] == ["Gates of Morning"]


@pytest.mark.ruling("meccg-rule-077")
@pytest.mark.parametrize(
    ("site", "playable"),
    [
        ("Ettenmoors", ["Cram"]),
        ("Ettenmoors:tapped", []),
        ("Barrow-downs", ["Cram", "Glamdring"]),
        ("Gladden Fields", ["Precious Gold Ring"]),
        ("The Stones", ["Cram", "Glamdring", "Narsil"]),
        ("Old Forest", ["Goldberry", "Noble Hound"]),
        ("Bree", ["Noble Hound", "Rangers of the North"]),
        ("Bree:tapped", ["Noble Hound"]),
    ],
)
def test_the_site_says_which_items_are_played_there_and_other_cards_name_their_sites(site, playable):
    hand = ["Cram", "Glamdring", "Narsil", "Precious Gold Ring", "Goldberry", "Noble Hound", "Rangers of the North"]
    t = inside("Beorn", "Gimli", "Háma", at=site, hand=hand)
    assert [name for name in hand if t.can_play(name)] == playable


def test_neither_an_ally_nor_a_tapped_or_wounded_character_plays_a_card_at_a_site():
    t = inside("Beorn:tapped + Gollum", "Gimli:wounded", at="Bree", hand=["Noble Hound"])
    assert not t.can_play("Noble Hound")


def test_an_ally_taps_the_site_and_needs_no_influence():
    t = inside("Dori", at="Old Forest", hand=["Goldberry"]).play("Goldberry")
    assert (t["Goldberry"].host, t["Old Forest"].status, t.logged("influence-check")) == (t["Dori"].id, "tapped", [])


def test_a_unique_card_that_the_opponent_has_in_play_is_not_played():
    t = inside("Dori", at="Old Forest", hand=["Goldberry"], rivals=[Party("Beorn + Goldberry")])
    assert not t.can_play("Goldberry")


@pytest.mark.ruling("meccg-rule-068", "meccg-rule-311")
def test_a_site_that_is_untapped_again_takes_another_item():
    t = inside("Beorn", "Gimli + Thrór's Map", "Háma", at="Zarak Dûm", hand=["Glamdring", "Durin's Axe"])
    t.play("Glamdring", by="Háma")
    assert not t.can_play("Durin's Axe")
    t.use("Thrór's Map").play("Durin's Axe")
    assert (t["Durin's Axe"].host, len(t.logged("attacks"))) == (t["Gimli"].id, 1)


@pytest.mark.ruling("meccg-rule-311")
def test_nobody_untaps_a_site_from_elsewhere():
    t = table(Party("Gimli + Thrór's Map", at="Bree"), Party("Beorn", at="Zarak Dûm:tapped"), phase="site")
    t.choose("Gimli").enter()
    assert not t.can_use("Thrór's Map")
    t.enter().fight(rolls=[12])
    assert (t.moment, t.can_use("Thrór's Map")) == ("site", False)


@pytest.mark.ruling("meccg-rule-069", "meccg-rule-287")
@pytest.mark.parametrize(
    ("site", "first"), [("Old Forest", "Goldberry"), ("Bree", "Rangers of the North"), ("Rhosgobel", "Horn of Anor")]
)
def test_one_minor_item_may_follow_an_ally_a_faction_or_an_item_whatever_the_site_lists(site, first):
    t = inside("Beorn", "Gimli", "Háma", at=site, hand=[first, "Cram", "Elf-stone", "Glamdring"])
    t.play(first, by="Beorn").until("site")
    assert (t.can_play("Cram", by="Beorn"), t.can_play("Glamdring")) == (False, False)
    t.play("Cram", by="Gimli")
    assert (t["Cram"].host, t["Gimli"].status, t.can_play("Elf-stone")) == (t["Gimli"].id, "tapped", False)


@pytest.mark.ruling("meccg-rule-287")
def test_the_extra_minor_item_must_be_the_very_next_play():
    t = inside("Beorn", "Gimli", at="Old Forest", hand=["Goldberry", "Cram", "Gates of Morning"]).play("Goldberry")
    assert t.can_play("Cram")
    assert not t.play("Gates of Morning").can_play("Cram")


@pytest.mark.ruling("meccg-rule-287")
@pytest.mark.parametrize(
    ("site", "first", "extras"),
    [("Old Forest", "Goldberry", []), ("Bree", "Noble Hound", [BREE_PIPE]), ("Zarak Dûm", "Cram", [HOARD_COIN])],
)
def test_the_extra_minor_item_keeps_to_its_own_text(site, first, extras):
    t = inside("Beorn", "Gimli", "Háma", at=site, hand=[first, HOARD_COIN, BREE_PIPE]).play(first)
    assert [name for name in (HOARD_COIN, BREE_PIPE) if t.can_play(name)] == extras


@pytest.mark.ruling("meccg-rule-069")
def test_no_minor_item_follows_an_ally_played_at_a_site_already_tapped():
    t = inside("Beorn", "Gimli", at="Bree:tapped", hand=["Noble Hound", "Cram"]).play("Noble Hound")
    assert not t.can_play("Cram")


@pytest.mark.ruling("meccg-card-252")
def test_no_minor_item_follows_at_a_site_that_never_taps():
    t = inside("Beorn", "Gimli", at=WELL, hand=["Glamdring", "Durin's Axe", "Cram"]).play("Glamdring")
    assert (t[WELL].status, t.can_play("Durin's Axe"), t.can_play("Cram")) == ("untapped", True, False)


@pytest.mark.ruling("meccg-rule-235", "meccg-rule-287")
@pytest.mark.parametrize(("roll", "place", "site"), [(7, "discard", "untapped"), (8, "play", "tapped")])
def test_a_faction_taps_the_site_only_if_it_is_won(roll, place, site):
    t = inside("Beorn", "Gimli", at="Bree", hand=["Rangers of the North", "Cram"])
    t.play("Rangers of the North", by="Beorn")
    assert t["Bree"].status == "untapped"
    t.roll(roll)
    assert (t.where("Rangers of the North"), t["Bree"].status, t["Beorn"].status) == (place, site, "tapped")
    assert t.can_play("Cram") == (place == "play")


@pytest.mark.ruling("meccg-rule-078")
def test_to_cancel_an_automatic_attack_is_to_have_faced_it():
    t = table(Party("Beorn", at="Moria"), phase="site", hand=["Dark Quarrels", "Narsil"]).enter().play("Dark Quarrels")
    assert (t.logged("strike"), t.can_play("Narsil")) == ([], True)


@pytest.mark.ruling("meccg-rule-079")
def test_an_automatic_attack_takes_no_hazard_limit_ignores_a_ban_on_creatures_and_gives_no_points():
    t = table(Party("Aragorn II", to="Ettenmoors"), phase="organization", hand=["Stealth"])
    t.until("organization-end").play("Stealth").enter().fight(rolls=[12])
    assert (len(t.logged("attack-defeated")), t.pile("kills"), t.company("Aragorn II").hazards) == (1, [], 0)


@pytest.mark.ruling("meccg-rule-080")
def test_automatic_attacks_come_in_the_printed_order_and_added_ones_after():
    t = inside("Beorn", at="Dol Guldur", their_in_play=[WOLVES])
    assert [line["race"] for line in t.logged("attacks")] == ["race:Orc", "race:Troll", "race:Wolf"]


def test_the_site_phase_of_a_company_ends_with_its_last_character():
    t = table(Party("Dori", at="Dol Guldur"), phase="site").enter().fight(rolls=[2, 12])
    assert (len(t.logged("attacks")), t.state.phase, t.where("Dol Guldur")) == (1, "end-of-turn", "sites")


@pytest.mark.ruling("meccg-rule-083")
def test_a_tapped_company_enters_at_minus_one_and_may_then_untap_someone():
    t = table(Party("Beorn:tapped + Cram", at="Barrow-downs"), phase="site", hand=["Glamdring"])
    t.enter().fight(rolls=[5])
    assert (t.logged("strike")[0]["result"], t.can_play("Glamdring")) == (11, False)
    assert t.use("Cram").play("Glamdring")["Glamdring"].host == t["Beorn"].id


@pytest.mark.ruling("meccg-rule-084")
@pytest.mark.parametrize("local", ["Saruman", SQUATTER])
def test_a_character_taps_to_cancel_an_automatic_attack_at_his_home(local):
    t = table(Party(local, "Beorn", at="Isengard"), phase="site").enter()
    assert not t.offered("defend-home", "Beorn")
    t.do("defend-home", local)
    assert (t.moment, t[local].status, t.logged("strike")) == ("site", "tapped", [])


@pytest.mark.ruling("meccg-rule-084")
def test_he_must_be_untapped():
    assert not table(Party("Saruman:tapped", at="Isengard"), phase="site").enter().offered("defend-home")


@pytest.mark.ruling("meccg-rule-085")
def test_against_an_automatic_attack_only_cancelling_and_strike_resources_are_played():
    hand = ["The Old Thrush", "Dark Quarrels", "Gates of Morning", "Escape", "Risky Blow", "Dodge"]
    t = table(Party("Beorn", "Gimli", at="Irerock"), phase="site", hand=hand).enter()
    assert [name for name in hand if t.can_play(name)] == ["Escape"]
    t.until("assign").pick("Beorn").until("strike")
    assert [name for name in hand if t.can_play(name)] == ["Risky Blow", "Dodge"]
