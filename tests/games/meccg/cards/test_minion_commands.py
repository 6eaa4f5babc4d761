import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.rules import alignment, force, stats
from westmarch.games.meccg.rules.composition import may_set_out
from westmarch.games.meccg.rules.places import put_into_play
from westmarch.games.meccg.vocabulary import boost, gives_mode, named, static

KING = "The Witch-king"
DWAR = "Dwar the Ringwraith"
CALL = "Awaiting the Call"
BADE = "Bade to Rule"
WORD = "By the Ringwraith's Word"
RIDER = "Fell Rider"
REPORT = "I'll Report You"
ORDERS = "Orders from Lugbúrz"
TROLL = "Lieutenant of Morgul"
AMBITION = invent(
    "Sudden Ambition",
    "resource",
    "permanent-event",
    static(boost("mind", 5, named("Lagduf")), en="+5 mind.", fr="+5 en esprit."),
    alignment="minion",
)
STEED = invent(
    "Sable Steed",
    "resource",
    "ally",
    gives_mode("black-rider", en="Mode.", fr="Mode."),
    alignment="minion",
    prowess=0,
    body=8,
)
PENNANT = invent(
    "Lordly Pennant",
    "resource",
    "permanent-event",
    gives_mode("heralded-lord", en="Mode.", fr="Mode."),
    alignment="minion",
)
BLUSTER = invent("Idle Bluster", "resource", "permanent-event", alignment="minion", keywords=("Command",))
REN = invent(
    "Ren the Ringwraith",
    "character",
    alignment="minion",
    races=("Ringwraith",),
    avatar=True,
    unique=True,
    prowess=8,
    body=10,
)


def organizing(*characters, at="Dol Guldur", events=(), others=(), **piles):
    return table(Party(*characters, at=at, events=events), *others, phase="organization", **piles)


def spare_influence(t):
    return stats.general_influence_left(t.state, 0)


def test_awaiting_the_call_halves_the_cost_of_control():
    t = organizing("Layos", "The Mouth", at="Bree", hand=[CALL] * 2)
    assert not t.can_play(CALL, on="The Mouth")
    t.play(CALL)
    assert (spare_influence(t), t.stat("mind", "Layos"), t.can_play(CALL)) == (9, 5, False)
    assert not organizing("Layos", hand=[CALL]).can_play(CALL)


@pytest.mark.parametrize(("holder", "card"), [("Layos", CALL), (KING, BADE)])
def test_a_sitting_order_goes_when_he_moves(holder, card):
    assert table(Party(f"{holder} + {card}", at="Dol Guldur", to="Minas Morgul")).where(card) == "discard"
    assert table(Party(f"{holder} + {card}", at="Dol Guldur")).where(card) == "play"


def test_bade_to_rule_trades_direct_for_general_influence():
    t = organizing(KING, hand=[BADE] * 2)
    assert not t.can_play(BADE, mode=1)
    t.play(BADE)
    assert (spare_influence(t), t.stat("direct_influence", KING), t.can_play(BADE)) == (25, 1, False)
    assert spare_influence(t.use(BADE)) == 20
    assert not organizing(KING, at="Moria", hand=[BADE]).can_play(BADE)


def test_bade_to_rule_waits_for_the_ringwraith():
    t = organizing("Layos", at="Minas Morgul", hand=[BADE, KING]).play(BADE)
    assert (spare_influence(t), t.can_use(BADE)) == (20, False)
    t.do("recruit", KING)
    assert (t[BADE].host, t.stat("direct_influence", KING)) == (t[KING].id, 1)


@pytest.mark.ruling("meccg-card-026")
def test_bade_to_rule_is_for_a_ringwraith_player_only():
    assert not organizing("Beretar", at="Rivendell", hand=[BADE]).can_play(BADE)


def test_the_ringwraiths_word_makes_a_leader():
    elsewhere = [Party(KING, at="Dol Guldur"), Party("Layos", at="Minas Morgul")]
    t = organizing("Radbug", "Lagduf", others=elsewhere, hand=[WORD] * 2)
    assert [t.can_play(WORD, on=name) for name in (KING, "Layos", "Lagduf")] == [False] * 3
    assert not t.offered("follow", "Lagduf", on="Radbug")
    t.play(WORD, on="Radbug")
    assert alignment.is_leader(t.state, t["Radbug"].id)
    assert t.offered("follow", "Lagduf", on="Radbug")
    assert not t.can_play(WORD)


def test_the_ringwraiths_word_goes_before_a_greater_mind():
    t = organizing(f"Radbug + {WORD}", hand=["Gorbag"])
    assert t.do("recruit", "Gorbag", on=t.company("Radbug").id).where(WORD) == "discard"


@pytest.mark.parametrize("creature", ["Hobgoblins", "Giant Spiders"])
def test_no_body_check_discards_the_bearer_of_the_word(creature):
    t = table(Party(f"Lagduf + {WORD}", at="Dol Guldur", to="Moria"), hazards=[creature])
    t.play(creature, choice="wilderness").fight("Lagduf", rolls=[2, 8])
    assert t["Lagduf"].status == "wounded"


@pytest.mark.ruling("meccg-card-092")
def test_fell_rider_opens_the_roads_of_the_site_cards_only():
    t = organizing(DWAR, hand=[RIDER] * 2, sites=["Moria", "Minas Tirith", "Goblin-gate"])
    assert not t.offered("move", "Moria")
    t.play(RIDER)
    assert (t.stat("prowess", DWAR), t.stat("direct_influence", DWAR)) == (10, 2)
    assert alignment.is_overt(t.state, t.company(DWAR))
    assert (bool(t.offered("move", "Moria")), bool(t.offered("move", "Goblin-gate"))) == (True, False)
    assert not t.can_play(RIDER)
    assert not t.can_use(RIDER)
    assert not organizing(DWAR, at="Moria", hand=[RIDER]).can_play(RIDER)


def test_fell_rider_suffers_no_ally_and_no_follower():
    t = organizing(f"{KING} + War-wolf", f"{DWAR} > {KING}", hand=[RIDER, "Indûr the Ringwraith"])
    assert not t.can_play(RIDER, on=DWAR)
    t.play(RIDER)
    assert (t.where("War-wolf"), t.where(DWAR)) == ("discard", "discard")
    assert not t.offered("recruit", "Indûr the Ringwraith")
    assert not organizing(f"{KING} + {RIDER}", others=[Party("Layos + War-wolf", at="Dol Guldur")]).offered("join")
    for rider, welcome in ((f"{KING} + {RIDER}", False), (KING, True)):
        t = table(Party(rider, at="Mount Gram"), phase="site", hand=["Great Bats"]).enter()
        assert t.can_play("Great Bats") == welcome


def test_a_fell_rider_reaches_a_darkhaven_where_allies_are_and_keeps_apart():
    t = table(Party(f"{KING} + {RIDER}", at="Moria", to="Dol Guldur"), Party("Layos + War-wolf", at="Dol Guldur"))
    t.until("gate")
    assert t.company(KING).site == t.company("Layos").site
    assert t.company(KING) is not t.company("Layos")


def test_fell_rider_is_given_up_at_a_darkhaven():
    assert organizing(f"{KING} + {RIDER}").use(RIDER).where(RIDER) == "discard"
    assert not organizing(f"{KING} + {RIDER}", at="Moria").can_use(RIDER)


@pytest.mark.ruling("meccg-rule-277")
def test_a_new_mode_discards_the_old():
    t = organizing(f"{KING} + {PENNANT}", hand=[RIDER, PENNANT]).play(RIDER)
    assert (t.pile("discard"), alignment.mode_of(t.state, t[KING].id)) == ([PENNANT], "fell-rider")
    put_into_play(t.state, t.state.players[0].hand[0], t[KING].id)
    assert (t.where(RIDER), alignment.mode_of(t.state, t[KING].id)) == ("discard", "heralded-lord")


@pytest.mark.ruling("meccg-rule-279")
def test_a_ringwraith_who_loses_his_mount_goes_on():
    t = table(Party(f"{KING} + {STEED}", at="Dol Guldur", to="Moria"), hazards=["Orc-lieutenant"])
    t.play("Orc-lieutenant", choice="wilderness").fight(STEED, rolls=[2, 12])
    assert alignment.mode_of(t.state, t[KING].id) == ""
    assert t.until("gate").company(KING).site == t["Moria"].id


def test_ill_report_you_drives_a_company():
    t = organizing(TROLL, "Gorbag", "Lagduf", hand=[REPORT] * 3)
    assert not t.can_play(REPORT, on="Lagduf")
    t.play(REPORT, on=TROLL).play(REPORT, on="Gorbag")
    assert [t.stat("direct_influence", name) for name in (TROLL, "Gorbag")] == [0, 0]
    assert (t.stat("prowess", "Lagduf"), t.can_play(REPORT)) == (7, False)


def test_ill_report_you_returns_other_commands_and_itself():
    t = organizing(f"Gorbag + {BLUSTER}", hand=[REPORT]).play(REPORT)
    assert t.where(BLUSTER) == "hand"
    assert t.use(REPORT).where(REPORT) == "hand"
    assert not t.play(REPORT).can_use(REPORT)


def test_orders_from_lugburz_excuse_a_troll_leader():
    t = organizing(TROLL, "Gorbag", f"Orc Brawler > {TROLL}", "Lagduf", hand=[ORDERS] * 2)
    assert not may_set_out(t.state, t.company(TROLL))
    t.play(ORDERS)
    assert may_set_out(t.state, t.company(TROLL))
    assert not t.can_play(ORDERS)
    bonuses = [force.fold(t.state, "corruption-check", t[name].id, 0) for name in ("Orc Brawler", "Lagduf")]
    assert bonuses == [1, 0]
    assert t.do("split", "Lagduf").where(ORDERS) == "play"
    assert ORDERS in t.do("split", "Gorbag").pile("discard")
    t = organizing("Shagrat", "Gorbag", events=[ORDERS])
    assert not may_set_out(t.state, t.company("Gorbag"))


def test_ren_takes_no_orders_from_lugburz():
    t = organizing("Gorbag", events=[ORDERS], hand=[REN, ORDERS]).do("recruit", REN)
    assert (t.pile("discard"), t.can_play(ORDERS)) == ([ORDERS], False)


def test_the_ringwraiths_word_goes_when_a_card_raises_a_companions_mind():
    t = organizing(f"Radbug + {WORD}", "Lagduf", hand=[AMBITION])
    assert t.play(AMBITION).where(WORD) == "discard"
