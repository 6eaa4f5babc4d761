import pytest

from tests.kit.meccg import Party, code_of, invent, table
from westmarch.games.meccg.catalogue import regions
from westmarch.games.meccg.rules.faces import ABILITIES, FACES
from westmarch.games.meccg.state import Use
from westmarch.games.meccg.vocabulary import alter, fact, static

BAIRANAX, EARCARAXE, ITANGAST, SCORBA = "Bairanax Ahunt", "Eärcaraxë Ahunt", "Itangast Ahunt", "Scorba Ahunt"
ASLEEP = invent("Scorba Asleep", "hazard", "permanent-event", fact(lair="Zarak Dûm", en="Scorba.", fr="Scorba."))
FLOOD = invent(
    "The Drowning of Gundabad",
    "hazard",
    "permanent-event",
    static(
        alter("region-type", lambda s, use, place, now: "coastal-sea" if place == "Gundabad" else now),
        en="Gundabad is a sea.",
        fr="Gundabad est une mer.",
    ),
)
NARROWS = ["Wold & Foothills", "Anduin Vales", "Grey Mountain Narrows"]
SEAS = "Andrast Coast, Bay of Belfalas, Eriadoran Coast"


def slay(t):
    """Beorn alone takes every strike."""
    return t.until("attack").fight("Beorn", rolls=[12, 12])


def hunting_grounds(t, dragon):
    """The regions in which its passive condition is met."""
    company, card = t.company("Beorn"), t[dragon].id
    hunt = ABILITIES[FACES[code_of(dragon)].parts[0].key]
    found = []
    for region in regions().values():
        company.path = ((region.name, region.type),)
        found += [region.name] if hunt.sensed(t.state, Use(hunt.key, card, 1), company.id) else []
    return ", ".join(sorted(found))


@pytest.mark.parametrize(
    ("dragon", "origin", "to", "attack", "chooser", "points"),
    [
        (BAIRANAX, "Lórien", "Beorn's House", (3, 12, 6), 1, 3),
        (EARCARAXE, "Edhellond", "The Stones", (3, 15, 6), 1, 4),
        (ITANGAST, "Lórien", "Dale", (4, 16, 7), 0, 6),
        (SCORBA, "Rivendell", "Mount Gram", (4, 10, 7), 1, 3),
    ],
)
def test_a_dragon_attacks_as_soon_as_it_is_played_and_is_worth_points(dragon, origin, to, attack, chooser, points):
    t = table(Party("Beorn", "Elrond", "Glorfindel II", "Thranduil", "Dori", at=origin, to=to), hazards=[dragon])
    t.play(dragon)
    assert (t.attack, t.until("assign").seat) == (attack, chooser)
    t.luck = 12
    t.fight("Beorn", "Elrond", "Glorfindel II", "Thranduil")
    assert (t.pile("kills"), t.logged("kill")[0]["amount"]) == ([dragon], points)


@pytest.mark.parametrize(
    ("dragon", "by_day", "by_night"),
    [
        (
            BAIRANAX,
            "Anduin Vales, Grey Mountain Narrows, Gundabad, Withered Heath",
            "Angmar, Iron Hills, Northern Rhovanion, Southern Rhovanion",
        ),
        (EARCARAXE, f"Andrast, {SEAS}", "Anfalas, Elven Shores, Enedhwaith, Mouths of the Anduin, Old Pûkel-land"),
        (
            ITANGAST,
            "Grey Mountain Narrows, Iron Hills, Northern Rhovanion, Withered Heath",
            "Dorwinion, Heart of Mirkwood, Southern Rhovanion, Woodland Realm",
        ),
        (SCORBA, "Angmar, Forochel, Gundabad", "Arthedain, Númeriador, Rhudaur"),
    ],
)
def test_each_dragon_has_its_lands_and_more_with_doors_of_night(dragon, by_day, by_night):
    party = Party("Beorn", at="Lórien", to="Edoras")
    assert hunting_grounds(table(party, their_in_play=[dragon]), dragon) == by_day
    everywhere = ", ".join(sorted(f"{by_day}, {by_night}".split(", ")))
    assert hunting_grounds(table(party, their_in_play=[dragon, "Doors of Night"]), dragon) == everywhere


def test_doors_of_night_played_during_the_journey_brings_the_dragon():
    t = table(Party("Beorn", to="Bree"), their_in_play=[SCORBA], hazards=["Doors of Night"])
    assert t.logged("attacks") == []
    assert t.play("Doors of Night").attack == (4, 10, 7)


def test_ending_the_night_in_response_keeps_it_away():
    t = table(Party("Beorn", to="Bree"), their_in_play=[SCORBA, "Doors of Night"], hand=["Twilight"])
    assert t.play("Twilight").until("gate").logged("attacks") == []


def test_by_night_earcaraxe_finds_a_sea_that_the_site_card_does_not_name():
    party = Party("Beorn", at="Southron Oasis", to="Edhellond")
    assert table(party, their_in_play=[EARCARAXE]).until("gate").logged("attacks") == []
    assert table(party, their_in_play=[EARCARAXE, "Doors of Night"]).resolve().attack == (3, 15, 6)


def test_a_company_that_stays_in_its_lands_is_left_alone():
    assert table(Party("Beorn", at="Lossadan Camp"), their_in_play=[SCORBA]).until("gate").logged("attacks") == []


@pytest.mark.ruling("meccg-rule-270")
def test_a_dragon_attacks_each_company_once_however_many_of_its_lands_are_crossed():
    t = table(
        Party("Beorn", at="Beorn's House", to="Iron Hill Dwarf-hold"),
        Party("Gimli", at="Eagles' Eyrie", to="Iron Hill Dwarf-hold"),
        route=["Anduin Vales", "Grey Mountain Narrows", "Withered Heath", "Iron Hills"],
        their_in_play=[BAIRANAX, "Doors of Night"],
        hand=["Escape", "Escape"],
    )
    t.choose("Beorn").resolve().play("Escape").until("movement-end")
    assert len(t.logged("attacks")) == 1
    t.until("attack").play("Escape").until("gate")
    assert (len(t.logged("attacks")), t.where(BAIRANAX)) == (2, "play")


@pytest.mark.ruling("meccg-rule-271")
def test_four_dragons_each_attack_once_in_the_order_that_the_company_chooses():
    t = table(
        Party("Beorn", "Gimli", "Háma", "Dori", at="Mount Gundabad", to="Ovir Hollow"),
        route=["Gundabad", *NARROWS[1:]],
        their_in_play=[BAIRANAX, EARCARAXE, ITANGAST, SCORBA, FLOOD, "Doors of Night"],
        hand=["Escape"] * 4,
    )
    assert (t.prompt, t.seat) == ("order", 0)
    order = [SCORBA, ITANGAST, BAIRANAX, EARCARAXE]
    for dragon in order[:3]:
        t.choose(dragon)
    for _ in order:
        t.play("Escape")
    assert [line["card"] for line in t.until("gate").logged("attacks")] == [code_of(name) for name in order]


@pytest.mark.ruling("meccg-rule-272")
def test_a_dragon_ahunt_is_played_despite_stealth_and_its_attack_is_a_creatures():
    t = table(Party("Aragorn II", to="Mount Gram"), phase="organization", hand=["Stealth"], hazards=[SCORBA])
    t.until("organization-end").play("Stealth").until("movement").play(SCORBA)
    assert (t.state.attack.foe.kind, t.state.attack.foe.race, t.attack) == ("creature", "Dragon", (4, 10, 7))


def test_a_dragon_that_is_beaten_but_survives_its_body_check_stays():
    t = table(Party("Beorn", to="Mount Gram"), their_in_play=[SCORBA]).resolve().fight(rolls=[12, 7])
    assert (t.where(SCORBA), t.pile("kills")) == ("play", [])


def test_a_dragon_attacks_its_owner_too_who_gains_nothing_by_its_death():
    t = slay(table(Party("Beorn", to="Mount Gram"), in_play=[SCORBA]))
    assert (t.pile("kills"), t.pile("removed")) == ([], [SCORBA])


@pytest.mark.ruling("meccg-rule-226", "meccg-rule-349")
def test_a_slain_dragons_lair_loses_its_attack_at_once_and_its_hoard_when_the_turn_ends():
    hand = ["Magical Harp", "Glamdring"]
    t = slay(table(Party("Beorn + Cram", to="Zarak Dûm"), their_in_play=[SCORBA], hand=hand)).enter().use("Cram")
    assert (t.moment, [name for name in hand if t.can_play(name)]) == ("site", hand)
    t.enter()
    assert (t.moment, [name for name in hand if t.can_play(name)]) == ("site", ["Glamdring"])


@pytest.mark.ruling("meccg-rule-226")
def test_the_lairs_of_other_dragons_keep_their_attacks():
    t = slay(table(Party("Beorn", at="Lórien", to="Gondmaeglom"), route=NARROWS, their_in_play=[BAIRANAX]))
    assert (t.pile("kills"), t.enter().attack) == ([BAIRANAX], (1, 14, None))


@pytest.mark.ruling("meccg-rule-225")
def test_a_slain_dragons_other_manifestations_leave_the_game_and_none_is_played_again():
    t = slay(table(Party("Beorn", to="Mount Gram"), their_in_play=[SCORBA, ASLEEP], hazards=[SCORBA, ASLEEP, ITANGAST]))
    assert (t.pile("removed", 1), [t.can_play(name) for name in (SCORBA, ASLEEP, ITANGAST)]) == (
        [ASLEEP],
        [False, False, True],
    )


@pytest.mark.ruling("meccg-rule-225", "meccg-rule-349")
def test_defeating_the_automatic_attack_of_a_lair_slays_no_manifestation():
    t = table(Party("Beorn", at="Zarak Dûm"), phase="site", their_in_play=[ASLEEP], hand=["Magical Harp"])
    t.enter().fight(rolls=[12])
    assert (t.where(ASLEEP), t.enter().attack) == ("play", (1, 11, None))
    assert t.until("strike").do("stay-untapped").roll(12).can_play("Magical Harp")


def test_a_hoard_item_needs_a_hoard():
    t = table(Party("Beorn", at="Moria"), phase="site", hand=["Dark Quarrels", "Magical Harp", "Glamdring"])
    t.enter().play("Dark Quarrels")
    assert (t.can_play("Magical Harp"), t.can_play("Glamdring")) == (False, True)


def test_a_dragon_ahunt_is_unique():
    assert not table(Party("Beorn", to="Bree"), in_play=[SCORBA], hazards=[SCORBA]).can_play(SCORBA)
