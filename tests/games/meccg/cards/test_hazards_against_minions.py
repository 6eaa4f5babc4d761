"""What the hazards of the Wizards' decks do to a Ringwraith player."""

import pytest

from tests.kit.meccg import Party, code_of, table

MAN, ORC, WRAITH = "Asternak", "Gorbag", "Dwar the Ringwraith"
WILD = {"at": "Carn Dûm", "to": "Lossadan Cairn"}


def journey(*characters, at="Dol Guldur", to="Moria", **piles):
    return table(Party(*characters, at=at, to=to), **piles)


def with_trophy(t):
    t[ORC].trophies = t.state.players[0].kills
    return t


@pytest.mark.ruling("meccg-rule-223")
@pytest.mark.parametrize(("who", "detained"), [(MAN, True), (ORC, False)])
@pytest.mark.parametrize("name", ["Horse-lords", "Stout Men of Gondor", "Ent in Search of the Entwives"])
def test_the_free_peoples_detain_only_a_covert_company(name, who, detained):
    t = journey(who, at="Edoras", to="Dunharrow", hazards=[name]).play(name)
    assert t.state.attack.foe.detainment == detained


@pytest.mark.ruling("meccg-rule-223")
@pytest.mark.parametrize(("who", "detained"), [(MAN, True), ("Gimli", False)])
def test_a_shadow_land_detains_no_hero(who, detained):
    t = journey(who, to="Dead Marshes", hazards=["Ghouls"]).play("Ghouls", choice="shadow-land")
    assert t.state.attack.foe.detainment == detained


@pytest.mark.ruling("meccg-rule-222", "meccg-rule-224")
@pytest.mark.parametrize("name", ['"William" (Wûluag)', "Barrow-wight"])
def test_what_follows_from_a_wound_does_not_follow_from_detainment(name):
    bert = '"Bert" (Bûrat)'
    t = journey(f"{MAN} + Blazon of the Eye", to="Dead Marshes", hazards=[bert, name])
    t.play(bert, choice="shadow-land").fight(rolls=[2]).play(name, choice="shadow-land").fight(rolls=[2])
    assert (t[MAN].status, t.where("Blazon of the Eye"), t.logged("corruption-check")) == ("tapped", "play", [])


@pytest.mark.parametrize(
    "name",
    ["Alone and Unadvised", "Covetous Thoughts", "Despair of the Heart", "Lure of Expedience", "Lure of Nature",
     "Lure of the Senses", "Call of Home", "Rebel-talk"],
)  # fmt: skip
def test_a_ringwraith_is_beyond_temptation(name):
    t = journey(WRAITH, MAN, to=None, hazards=[name])
    assert (t.can_play(name, on=WRAITH), t.can_play(name, on=MAN)) == (False, True)


def test_nature_holds_no_lure_for_an_orc():
    assert not journey(ORC, hazards=["Lure of Nature"]).can_play("Lure of Nature")


@pytest.mark.ruling("meccg-rule-245")
@pytest.mark.parametrize(("site", "checks"), [("Dol Guldur", 1), ("Rivendell", 0)])
def test_a_minions_haven_is_a_darkhaven(site, checks):
    t = table(Party(f"{MAN} + Lure of the Senses", at=site), phase="untap", luck=7).until("organization")
    assert len(t.logged("corruption-check")) == checks


@pytest.mark.ruling("meccg-rule-212")
@pytest.mark.parametrize(("site", "where"), [("Rivendell", "discard"), ("Dol Guldur", "play")])
def test_a_heros_darkhaven_is_a_haven(site, where):
    t = table(Party("Gimli", at=site, events=["Nothing to Eat or Drink"]), phase="untap").until("organization")
    assert t.where("Nothing to Eat or Drink") == where


@pytest.mark.parametrize(("roll", "where"), [(10, "discard"), (12, "play")])
def test_veils_flung_away_discard_an_orc_on_his_number_alone(roll, where):
    t = journey(ORC, hazards=["Veils Flung Away"], dice=[roll]).play("Veils Flung Away").until("untap")
    assert (len(t.logged("body-check")), t.where(ORC)) == (1, where)


def test_veils_flung_away_do_not_unhorse_a_ringwraith():
    t = journey(WRAITH, to="Carn Dûm", hazards=["Veils Flung Away"], dice=[7]).play("Veils Flung Away").until("gate")
    assert t.where(WRAITH) == "play"


@pytest.mark.ruling("meccg-rule-335")
def test_a_dragon_ahunt_makes_a_trophy():
    t = journey(ORC, **WILD, hazards=["Scorba Ahunt"], luck=12).play("Scorba Ahunt").until("trophy").choose(ORC)
    assert t.names(t[ORC].trophies) == ["Scorba Ahunt"]


@pytest.mark.ruling("meccg-rule-336")
def test_brigands_may_be_bought_off_with_a_trophy():
    t = with_trophy(journey(f"{ORC} + Blazon of the Eye", hazards=["Brigands"], kills=["Wargs"], luck=2))
    t.play("Brigands").until("choose").choose("Wargs")
    assert (t[ORC].trophies, t.where("Wargs"), t.where("Blazon of the Eye")) == ((), "kills", "play")


@pytest.mark.ruling("meccg-rule-336")
def test_the_second_troll_takes_trophies_too():
    bert, william = '"Bert" (Bûrat)', '"William" (Wûluag)'
    t = with_trophy(journey(ORC, hazards=[bert, william], kills=["Wargs"], luck=2))
    t.play(bert, choice="wilderness").fight()
    assert t[ORC].trophies
    assert t.play(william, choice="wilderness").fight()[ORC].trophies == ()


def test_a_companions_trophy_is_coveted():
    party = Party(f"{MAN} + Covetous Thoughts", ORC, at="Dol Guldur")
    t = with_trophy(table(party, phase="end-of-turn", kills=["Wargs"], luck=12)).until("untap")
    assert len(t.logged("corruption-check")) == 1


def test_taking_a_trophy_is_gaining_an_item():
    t = journey(f"{ORC} + Lure of Expedience", hazards=["Wargs"], luck=12).play("Wargs", choice="wilderness")
    t.until("trophy").choose(ORC).until("gate")
    assert len(t.logged("corruption-check")) == 1


@pytest.mark.parametrize(("who", "attacks"), [(MAN, 1), (ORC, 2)])
def test_tidings_copy_only_the_attacks_that_the_company_would_face(who, attacks):
    t = journey(who, at="Minas Morgul", to="Minas Tirith", hazards=["Tidings of Bold Spies"], luck=12)
    t.play("Tidings of Bold Spies").until("gate")
    assert len(t.logged("attacks")) == attacks


def test_a_hungry_ally_fights_a_minion_in_earnest_and_stays_if_beaten():
    t = journey(f"{ORC} + Stinker", "Shagrat", "The Mouth", hazards=["Stay Her Appetite"], dice=[12, 2])
    assert not t.play("Stay Her Appetite").state.attack.foe.detainment
    assert t.fight(rolls=[12]).where("Stinker") == "play"


def test_a_creature_made_an_ally_turns_on_its_master_with_its_own_prowess():
    ready, hazards = "Ready to His Will", ["Assassin", "Stay Her Appetite"]
    t = journey(ORC, "Shagrat", "The Mouth", to="Raider-hold", hand=[ready], hazards=hazards, dice=[12, 5])
    t.play("Assassin", choice="border-hold").play(ready, by=ORC).play("Stay Her Appetite", on=ready)
    assert t.attack == (1, 11 - 7 + 5, None)


def test_searching_eye_sees_through_a_ruse_that_has_resolved():
    t = journey(ORC, "Lagduf", hand=["Ruse"], hazards=["Wargs", "Searching Eye"]).play("Wargs", choice="wilderness")
    assert t.play("Ruse", by=ORC).state.lasting
    assert not t.play("Searching Eye", choice=code_of("Ruse")).state.lasting


def test_searching_eye_follows_a_sneaking_scout_into_his_new_company():
    party = Party(ORC, "Lagduf", at="Dol Guldur")
    t = table(party, phase="organization", hand=["Sneakin'"], hazards=["Searching Eye", "Wargs"], sites=["Moria"])
    t.play("Sneakin'", by=ORC).do("split", ORC).do("move", "Moria", on=t.company(ORC).id)
    assert not t.until("company").choose(t.company(ORC).id).until("movement").can_play("Wargs")
    assert t.play("Searching Eye", choice=code_of("Sneakin'")).can_play("Wargs")
