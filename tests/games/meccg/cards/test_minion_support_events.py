import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.rules import force
from westmarch.games.meccg.vocabulary import event, gates_of_morning

KING = "The Witch-king"
CALL = "Sudden Call"
JOIN = "Join With That Power"
SKIES = "Skies of Fire"
VOICES = "Voices of Malice"
DAZZLE = invent("Dazzle", "hazard", "short-event", event("hazard", when=gates_of_morning, en="None.", fr="Rien."))
BASK = invent("Bask", "resource", "short-event", event("movement", when=gates_of_morning, en="None.", fr="Rien."))


def wooing(*characters, hand):
    return table(Party(*characters, at="Nûrniag Camp"), phase="site", hand=["Nûrniags", *hand]).enter().play("Nûrniags")


def storing(*companions, hand):
    party = Party("Dôgrib + High Helm", *companions, at="Dol Guldur")
    return table(party, phase="organization", hand=hand).do("store", "High Helm")


def help_given(t):
    return sum(amount for _, amount in t.state.checks[-1].bonuses)


def test_crooked_promptings():
    card = "Crooked Promptings"
    assert help_given(wooing("Dôgrib", "Layos", hand=[card]).play(card)) == 3
    assert help_given(storing("Layos", hand=[card]).play(card)) == 2
    assert not wooing("Dôgrib", hand=[card]).can_play(card)


def test_gifts_as_given_of_old_are_for_factions():
    card = "Gifts as Given of Old"
    assert help_given(wooing("Dôgrib", hand=[card]).play(card)) == 3
    t = table(Party("Layos", at="Mount Gram"), rivals=[Party("Dôgrib", at="Mount Gram")], phase="site", hand=[card])
    assert not t.enter().do("influence", on="Dôgrib").can_play(card)


@pytest.mark.parametrize("check", [wooing, storing])
def test_join_with_that_power_counts_the_others_once(check):
    t = check("Layos", "Ostisen", "Jerrek", hand=[JOIN] * 2).play(JOIN)
    assert (help_given(t), t.can_play(JOIN)) == (len(t.company("Layos").members) - 1, False)
    assert not check("Ostisen", "Jerrek", hand=[JOIN]).can_play(JOIN)


def test_above_the_abyss_is_for_use_against_a_wizard():
    card = "Above the Abyss"
    parties = Party("Dôgrib:tapped", at="Moria"), Party(f"{KING}:tapped", at="Dol Guldur")
    t = table(*parties, phase="organization", hand=[card])
    assert not t.can_play(card, on=KING)
    assert t.play(card)["Dôgrib"].status == "untapped"
    assert not table(*parties, phase="organization", hand=[card], their_minion=True).can_play(card)
    assert not table(parties[0], phase="organization", hand=[card]).can_play(card)


@pytest.mark.ruling("meccg-card-237")
def test_sneakin_holds_though_the_company_grows():
    party = Party("Ostisen", "Dôgrib", at="Dol Guldur")
    t = table(party, phase="organization", hand=["Sneakin'", "Jerrek"], hazards=["Wolves"], sites=["Moria"])
    t.play("Sneakin'").do("recruit", "Jerrek", on=t.company("Ostisen").id).do("move", "Moria").until("movement")
    assert (t["Ostisen"].status, len(t.company("Ostisen").members), t.can_play("Wolves")) == ("tapped", 3, False)
    t = table(Party("Ostisen", "Dôgrib", "Jerrek", at="Dol Guldur"), phase="organization", hand=["Sneakin'"])
    assert not t.can_play("Sneakin'")


def test_piercing_all_shadows_keeps_a_company_on_its_way():
    card = "Piercing All Shadows"
    t = table(Party("Odoacer", "Dôgrib", at="Carn Dûm"), phase="organization", hand=[card] * 2)
    assert not t.can_play(card, on="Dôgrib")
    t.play(card)
    assert (t.stat("corruption", "Odoacer"), t.can_play(card)) == (3, False)
    t = table(
        Party(f"Odoacer + {card}", at="Carn Dûm", to="Bree"), hazards=["Snowstorm"], their_in_play=["Doors of Night"]
    )
    t.use(card).roll(9).play("Snowstorm").until("gate")
    assert t.company("Odoacer").site == t["Bree"].id


@pytest.mark.ruling("meccg-card-276")
def test_voices_of_malice_come_from_another_company():
    parties = Party("Dôgrib + Foolish Words", at="Mount Gram"), Party("Layos", at="Dol Guldur")
    t = table(*parties, phase="site", hand=[VOICES], their_in_play=["Doors of Night"]).choose("Dôgrib").enter()
    assert not t.can_play(VOICES, on="Doors of Night")
    t.play(VOICES, by="Layos", on="Foolish Words")
    assert (t.where("Foolish Words"), t["Layos"].status, t.state.checks[-1].modifier) == ("discard", "tapped", -2)


def test_weigh_all_things_fetches_even_a_ringwraith():
    card = "Weigh All Things to a Nicety"
    t = table(Party("Layos", at="Dol Guldur"), hand=[card], sideboard=[KING, "Wolves"]).play(card)
    assert not t.offered("pick", "Wolves")
    assert t.pick(KING).where(KING) == "deck"


def focusing(*characters, **piles):
    party = Party(*characters, at="Dol Guldur")
    return table(party, phase="organization", hand=["Focus Palantír"], sites=["Moria"], **piles)


def test_focus_palantir_lasts_until_the_company_moves():
    t = focusing("Layos", "Dôgrib + Palantír of Orthanc").play("Focus Palantír")
    assert force.holds(t.state, "uses-palantir", t["Palantír of Orthanc"].id)
    assert t.do("move", "Moria").until("movement").where("Focus Palantír") == "discard"
    assert not focusing("Dôgrib + Palantír of Orthanc").can_play("Focus Palantír")


def test_focus_palantir_is_not_stored_with_the_stone():
    t = focusing("Layos + Palantír of Orthanc").play("Focus Palantír").do("store", "Palantír of Orthanc").roll(12)
    assert (t.pile("stored"), t.where("Focus Palantír")) == (["Palantír of Orthanc"], "discard")


def test_skies_of_fire_are_gates_of_morning_to_hazards_only():
    t = table(
        Party("Layos", at="Dol Guldur"), hand=[SKIES, SKIES, BASK], hazards=[DAZZLE], their_in_play=["Doors of Night"]
    )
    assert not t.can_play(DAZZLE)
    t.play(SKIES)
    assert t.where("Doors of Night") == "discard"
    assert [t.can_play(card) for card in (DAZZLE, BASK, SKIES)] == [True, False, False]


@pytest.mark.parametrize(("card", "may"), [("Tokens to Show", True), ("Safe from the Shadow", False)])
def test_only_tokens_to_show_let_minions_store_late(card, may):
    t = table(Party("Layos + High Helm", at="Dol Guldur"), phase="end-of-turn", their_in_play=[card])
    assert bool(t.until("end-of-turn").offered("store", "High Helm")) == may


def test_tokens_to_show_are_single_and_go_with_a_deck():
    card = "Tokens to Show"
    piles = {"deck": ["Wolves"], "exact_decks": True, "their_deck": ["Wolves"] * 9}
    assert table(Party("Layos", at="Dol Guldur", to="Moria"), in_play=[card], **piles).where(card) != "play"
    assert not table(Party("Layos", at="Dol Guldur"), hand=[card], in_play=[card]).can_play(card)


def test_sudden_call_gives_the_opponent_a_last_turn():
    assert not table(Party("Layos", at="Dol Guldur"), hand=[CALL], exhaustions=1).can_play(CALL, mode=0)
    t = table(Party("Layos", at="Dol Guldur"), hand=[CALL] * 2, exhaustions=2).play(CALL, mode=0)
    assert (t.state.caller, t.can_play(CALL, mode=0)) == (0, False)


def test_sudden_call_as_a_hazard_gives_its_player_the_last_turn():
    t = table(Party("Layos", at="Dol Guldur"), hazards=[CALL], exhaustions=2).play(CALL, mode=1)
    assert (t.state.caller, t.company("Layos").hazards) == (0, 1)
    assert t.logged("calls-audience") == [{"seat": 1, "other_seat": 1}]
    assert not table(Party("Layos", at="Dol Guldur"), hazards=[CALL], their_exhaustions=2).can_play(CALL, mode=1)
    assert not table(Party("Beretar"), hazards=[CALL], exhaustions=2, their_minion=True).can_play(CALL, mode=1)


@pytest.mark.ruling("meccg-card-246")
def test_sudden_call_is_shuffled_back_but_not_while_drawing():
    t = table(Party("Layos", at="Dol Guldur", to="Moria"), hand=[CALL], route="ask")
    t.take(t.options()[0])
    assert (t.prompt, t.can_play(CALL)) == ("draw", False)
    assert t.until("movement").play(CALL, mode=2).where(CALL) == "deck"
    t = table(Party("Beretar"), phase="organization", their_hand=[CALL], their_minion=True)
    assert t.play(CALL, mode=2).where(CALL) == "deck"
