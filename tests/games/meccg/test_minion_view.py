"""What the table shows of a Ringwraith player."""

import pytest

from tests.games.meccg.test_reasons import organizing, why
from tests.games.meccg.test_stakes import in_36, odds, share, sites_for
from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.catalogue.places import Keying
from westmarch.games.meccg.definition import DEFINITION
from westmarch.games.meccg.rules import scoring
from westmarch.games.meccg.vocabulary import corruption_checks, event, target, the_characters
from westmarch.locale import Text

DWAR, INDUR, KING = "Dwar the Ringwraith", "Indûr the Ringwraith", "The Witch-king"
WILD = Keying(region_types=(("wilderness", 1), ("shadow-land", 1), ("dark-domain", 1)))
HUNTER = invent(
    "Lone Hunter", "hazard", "creature", races=("Elf",), keying=WILD, strikes=1, prowess=13, marshalling_points=4
)
QUALM = invent(
    "Sudden Qualm",
    "hazard",
    "short-event",
    event("hazard", targets=the_characters, do=corruption_checks(target), en="For a test.", fr="Pour un test."),
)
PLUNDER = invent("Rich Plunder", "resource", "minor-item", alignment="minion", corruption=6)


def company(*characters, at="Dol Guldur", **party):
    return organizing(Party(*characters, at=at, **party)).view().companies[0]


def hunted(character, at="Dol Guldur", to="Moria", key="wilderness", **position):
    return table(Party(character, at=at, to=to), hazards=[HUNTER], **position).play(HUNTER, choice=key)


@pytest.mark.parametrize(
    ("characters", "at", "bearing"),
    [
        (["Beorn"], "Rivendell", "hero"),
        (["Asternak", "Sly Southerner"], "Dol Guldur", "covert"),
        (["Asternak", "Lagduf"], "Dol Guldur", "overt"),
    ],
)
def test_a_company_shows_its_bearing(characters, at, bearing):
    assert company(*characters, at=at).bearing == bearing


def test_a_ringwraith_shows_his_mode_and_a_leader_his_rank():
    riding = company(f"{DWAR} + Fell Rider")
    assert (riding.characters[0].stats.mode, riding.bearing) == ("fell-rider", "overt")
    assert company(DWAR).characters[0].stats.mode == ""
    assert [orc.stats.is_leader for orc in company("Gorbag", "Lagduf").characters] == [True, False]


@pytest.mark.parametrize(
    ("characters", "place", "hindrance"),
    [
        (["Gorbag", "Lagduf"], {}, None),
        (["Gorbag", "Shagrat"], {}, "ill-matched"),
        (["Lagduf", "Eradan"], {}, "ill-matched"),
        ([DWAR, "Lagduf"], {}, "ill-matched"),
        (["Orc Veteran"] * 8, {}, "too-large"),
        ([DWAR], {}, "no-mode"),
        ([f"{DWAR} + Fell Rider"], {}, "from-darkhaven"),
        ([DWAR], {"at": "Moria"}, "to-darkhaven"),
    ],
)
def test_a_company_says_what_holds_it_back(characters, place, hindrance):
    assert company(*characters, **place).hindrance == hindrance


@pytest.mark.parametrize(
    ("bearer", "unusable"),
    [(f"Asternak + {PLUNDER}", None), ("Asternak + Orcrist", "other-side"), (f"{DWAR} + {PLUNDER}", "ringwraith")],
)
def test_an_item_says_why_it_is_of_no_use(bearer, unusable):
    assert company(bearer).characters[0].attached[0].unusable == unusable


def test_a_trophy_lies_with_its_taker_and_is_in_his_sums():
    t = hunted("Lagduf").fight(rolls=[12]).choose("Lagduf")
    (orc,) = t.view(1).companies[0].characters
    assert t.names([trophy.id for trophy in orc.trophies]) == [HUNTER]
    assert (orc.stats.prowess.parts, orc.stats.influence.parts) == ((("trophies", 2),), (("trophies", 2),))
    assert (orc.stats.prowess.value, orc.stats.free_influence) == (t.stat("prowess", "Lagduf"), 2)


def test_a_sites_attacks_are_shown_as_the_company_would_meet_them():
    def met(character):
        return [(foe.detainment, foe.passes_by) for foe in company(character, at="Minas Tirith").site.attacks]

    assert met("Asternak") == [(True, False), (False, True)]
    assert met("Lagduf") == [(False, False), (False, False)]


@pytest.mark.parametrize(
    ("character", "fate", "pile"), [("Lagduf", "discarded", "discard"), (DWAR, "returned", "hand")]
)
def test_the_odds_of_a_body_check_are_those_of_rolling_it(character, fate, pile):
    def struck():
        return hunted(character, at="Minas Morgul", to="Dol Guldur", key="shadow-land").until("strike")

    ends = {total: struck().roll(2, total).where(character) for total in range(2, 13)}
    assert struck().view().attack.strikes[0].if_wounded == {
        "eliminated": share(lambda total: ends[total] == "removed"),
        fate: share(lambda total: ends[total] == pile),
    }


def test_a_detainment_strike_threatens_no_body_check():
    attack = hunted("Lagduf", key="dark-domain").until("strike").view().attack
    assert (attack.foe.detainment, attack.strikes[0].if_wounded) == (True, {})


def test_a_minions_corruption_check_counts_a_narrow_miss_as_a_pass():
    t = table(Party(f"Asternak + {PLUNDER}", "Hador", at="Moria"), hazards=[QUALM]).play(QUALM, on="Asternak")
    check = t.until("corruption-check", 0).view().check
    assert (check.chance, check.fates) == (in_36(30), {"tapped": in_36(9)})
    assert odds(t, "support-check", "Hador") == in_36(33)


def test_a_ringwraith_stores_an_item_without_a_roll():
    assert odds(organizing(Party(f"{DWAR} + {PLUNDER}", at="Dol Guldur")), "store", PLUNDER) is None
    assert odds(organizing(Party(f"Hador + {PLUNDER}", at="Dol Guldur")), "store", PLUNDER) == in_36(30)


@pytest.mark.parametrize(
    ("parties", "card", "reason"),
    [
        ([Party(DWAR, at="Dol Guldur")], INDUR, "one-ringwraith"),
        ([Party(KING, at="Moria")], INDUR, "wraith-follower"),
        ([Party(KING, at="Dol Guldur")], INDUR, None),
        ([Party(DWAR, at="Moria"), Party("Lagduf", at="Dol Guldur")], "Hador", "ringwraith-away"),
        ([Party(DWAR, at="Moria")], "Hador", "dark-home"),
        ([Party(DWAR, at="Moria"), Party("Gorbag", at="Cirith Ungol")], "Shagrat", "ill-matched"),
    ],
)
def test_a_minion_in_hand_says_why_he_cannot_come(parties, card, reason):
    assert why(organizing(*parties, hand=[card]), card) == reason


def test_a_card_lights_only_its_own_players_sites():
    rivals = [Party("Beorn", at="Moria")]
    t = organizing(Party("Lagduf", at="Dol Guldur"), rivals=rivals, hand=["Orcs of Moria"], sites=["Moria", "Bree"])
    view = t.view()
    assert sites_for(t, "Orcs of Moria") == ["Moria"]
    assert view.companies[1].site.card.code not in sum(view.playable_at.values(), ())


def test_the_ending_is_an_audience_among_ringwraiths_or_once_one_has_called_it():
    def against(rival, at):
        return organizing(Party("Lagduf", at="Dol Guldur"), rivals=[Party(rival, at=at)])

    assert against("Hador", "Minas Morgul").view().ending == "audience"
    mixed = against("Beorn", "Rivendell")
    assert ([player.minion for player in mixed.view().players], mixed.view().ending) == ([True, False], "council")
    scoring.call(mixed.state)
    assert mixed.view(1).ending == "audience"


def test_the_log_and_the_result_name_the_audience():
    rivals = [Party(INDUR, at="Minas Morgul")]
    t = table(Party(DWAR, at="Dol Guldur"), rivals=rivals, phase="end-of-turn", exhaustions=2, their_exhaustions=2)
    while t.game.result is None:
        t.decline()
    assert (t.game.result.reason.id, len(t.logged("audience")), t.logged("council")) == ("meccg-result-audience", 1, [])


@pytest.mark.parametrize("rules", ["1998", "current"])
def test_the_table_names_its_rule_set(rules):
    assert organizing(Party("Beorn"), rules=rules).view().rules == rules


def test_the_map_has_the_minions_passage_and_a_darkhaven_its_name():
    faces = DEFINITION.glossary().faces
    passages = {key: face.minion_passages for key, face in faces.items() if face.minion_passages}
    assert passages == {"region:Dagorlad": ("Udûn",), "region:Udûn": ("Dagorlad",)}
    kind = DEFINITION.printed_facts(company("Lagduf").site.card.code)["type"]
    assert isinstance(kind, Text)
    assert "Darkhaven" in kind.en
