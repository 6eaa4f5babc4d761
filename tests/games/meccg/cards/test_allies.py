import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.rules.faces import changing
from westmarch.games.meccg.rules.grouping import send_back
from westmarch.games.meccg.vocabulary import cause, discard, event, target, the_characters

ALLIES = ["Goldberry", "Gollum", "Noble Hound", "Noble Steed", "Quickbeam", "Treebeard"]
WASHED_OUT = invent(
    "Washed-out Road",
    "hazard",
    "short-event",
    event(
        "hazard",
        sends_back=the_characters,
        do=changing(lambda s, use: send_back(s, s.companies[s.company], cause(use))),
        en="The company goes back.",
        fr="La compagnie repart.",
    ),
)
SNARE = invent(
    "Gaoler's Snare",
    "hazard",
    "short-event",
    event("hazard", targets=the_characters, imprisons=target, do=discard(target), en="A prisoner.", fr="Un captif."),
)


def attacked(creature, *characters, at="Lórien", to="Moria", key=None, **piles):
    return table(Party(*characters, at=at, to=to), hazards=[creature], **piles).play(creature, choice=key)


def cards_offered(t, verb):
    return t.names([option.card for option in t.options() if option.verb == verb])


def struck(t):
    return t.names([strike.target for strike in t.state.attack.strikes])


@pytest.mark.parametrize(
    ("site", "allies"),
    [
        ("Old Forest", ["Goldberry", "Noble Hound"]),
        ("Old Forest:tapped", ["Noble Hound"]),
        ("Moria", ["Gollum"]),
        ("Goblin-gate", ["Gollum"]),
        ("Moria:tapped", []),
        ("Wellinghall", ["Quickbeam", "Treebeard"]),
        ("Edoras:tapped", ["Noble Steed"]),
        ("Buhr Widu", ["Noble Steed"]),
        *[(site, ["Noble Hound", "Noble Steed"]) for site in ("Variag Camp", "Shrel-Kain", "Easterling Camp")],
        ("Southron Oasis", ["Noble Hound", "Noble Steed"]),
        ("Lórien", []),
    ],
)
def test_each_ally_is_found_at_its_own_sites(site, allies):
    t = table(Party("Aragorn II", "Gimli", at=site), phase="site", hand=[*ALLIES, "Concealment"]).enter()
    if t.state.attack:
        t.play("Concealment")
    t.until("site")
    assert [ally for ally in ALLIES if t.can_play(ally, by="Gimli")] == allies


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("Gollum", (2, 9, 4, 2)),
        ("Noble Hound", (3, 6, 1, 1)),
        ("Noble Steed", (0, 8, 1, 1)),
        ("Quickbeam", (6, 9, 3, 2)),
        ("Treebeard", (8, 9, 3, 2)),
        ("Goldberry", (0, 0, 2, 1)),
    ],
)
def test_an_ally_has_its_printed_numbers_and_points(name, numbers):
    t = table(Party(f"Beorn + {name}"))
    points = t.view().players[0].score.points["ally"]
    assert (*[t.stat(stat, name) for stat in ("prowess", "body", "mind")], points) == numbers


@pytest.mark.ruling("meccg-card-028")
@pytest.mark.parametrize("creature", ["Wargs", "Cave-drake", "Watcher in the Water"])
def test_nobody_can_give_goldberry_a_strike(creature):
    assert struck(attacked(creature, "Beorn + Goldberry").until("strike")) == ["Beorn"]


@pytest.mark.ruling("meccg-card-028")
def test_goldberry_cancels_a_declared_effect_that_would_send_her_company_back():
    t = table(Party("Beorn + Goldberry", at="Lórien", to="Moria"), hazards=[WASHED_OUT, "River"])
    assert not t.can_use("Goldberry")
    assert not t.play("River", hold=True).can_use("Goldberry")
    t.resolve().play(WASHED_OUT, hold=True).use("Goldberry")
    assert (t.company("Beorn").sent_back, t["Goldberry"].status, t.where(WASHED_OUT)) == (False, "tapped", "discard")


@pytest.mark.parametrize(("victim", "saved"), [("Háma", True), ("Dori", False)])
def test_goldberry_keeps_only_her_own_master_from_fleeing(victim, saved):
    t = table(Party("Háma + Goldberry", "Dori", at="Lórien", to="Bandit Lair"), hazards=["Seized by Terror"])
    assert t.play("Seized by Terror", on=victim, hold=True).can_use("Goldberry") == saved


@pytest.mark.parametrize(
    ("party", "key", "cancels"),
    [
        (["Beorn + Goldberry", "Gimli", "Háma"], "wilderness", True),
        (["Beorn + Goldberry"], "shadow-land", False),
        (["Beorn + Goldberry:tapped"], "wilderness", False),
        (["Beorn + Gollum + Noble Hound", "Gimli"], "wilderness", True),
        (["Beorn + Gollum", "Sam Gamgee", "Fatty Bolger"], "shadow-land", True),
        (["Beorn + Gollum", "Gimli", "Sam Gamgee"], "wilderness", False),
        (["Beorn + Gollum"], "ruins-and-lairs", False),
    ],
)
def test_a_guide_taps_to_cancel_an_attack_in_lands_that_it_knows(party, key, cancels):
    guide = party[0].split(" + ")[1].removesuffix(":tapped")
    t = attacked("Lesser Spiders", *party, to="Bandit Lair", key=key)
    assert t.can_use(guide) == cancels
    if cancels:
        assert (t.use(guide).where("Lesser Spiders"), t[guide].status) == ("discard", "tapped")


@pytest.mark.ruling("meccg-card-106")
@pytest.mark.parametrize(
    ("site", "other", "may"), [("Moria", "Moria", True), ("Lórien", "Lórien", False), ("Moria", "Bree", False)]
)
def test_gollum_may_choose_to_vanish_with_the_one_ring(site, other, may):
    t = table(Party("Beorn + Gollum", at=site), rivals=[Party("Gimli + The One Ring", at=other)], phase="organization")
    assert (t.where("The One Ring"), t.can_use("Gollum")) == ("play", may)
    if may:
        assert (t.use("Gollum").pile("discard"), t.pile("discard", 1)) == (["Gollum"], ["The One Ring"])


def test_neither_player_can_strike_the_master_before_his_hound():
    t = attacked("Wargs", "Beorn + Noble Hound", "Gimli").until("assign")
    assert cards_offered(t, "pick") == ["Gimli", "Noble Hound"]
    assert (cards_offered(t.pick(), "pick"), t.seat) == (["Gimli", "Noble Hound"], 1)
    assert cards_offered(t.do("pick", "Noble Hound"), "pick") == ["Beorn", "Gimli"]


@pytest.mark.ruling("meccg-card-163")
@pytest.mark.parametrize("status", ["tapped", "wounded"])
def test_a_weary_hound_still_takes_a_strike_from_its_own_player(status):
    t = attacked("Wargs", f"Beorn + Noble Hound:{status}", "Gimli").until("assign")
    assert (t.seat, cards_offered(t, "pick")) == (0, ["Gimli", "Noble Hound"])


@pytest.mark.ruling("meccg-card-162")
def test_a_master_is_safe_while_his_hound_cannot_be_struck():
    t = attacked("Assassin", "Beorn + Noble Hound", "Gimli", to="Dunharrow").use("Assassin", by="Noble Hound")
    assert struck(t.until("strike")) == ["Gimli"]


@pytest.mark.ruling("meccg-card-162")
def test_a_strike_for_each_falls_on_hound_and_master():
    t = attacked("Watcher in the Water", "Beorn + Noble Hound").until("strike-order")
    assert struck(t) == ["Beorn", "Noble Hound"]


@pytest.mark.ruling("meccg-card-162")
def test_a_hound_does_not_take_the_strike_of_a_lucky_search():
    t = table(Party("Aragorn II + Noble Hound", at="Mount Doom"), phase="site", hand=["Lucky Search"], deck=["Cram"])
    assert struck(t.enter().play("Lucky Search").until("strike")) == ["Aragorn II"]


def test_a_hound_gives_itself_up_to_keep_only_its_master_from_prison():
    t = table(Party("Beorn + Noble Hound:tapped", "Gimli"), hazards=[SNARE] * 2)
    assert not t.play(SNARE, on="Gimli", hold=True).can_use("Noble Hound")
    t.resolve().play(SNARE, on="Beorn", hold=True).use("Noble Hound")
    assert (t.where("Beorn"), t.pile("discard")) == ("play", ["Gimli", "Noble Hound"])


@pytest.mark.parametrize(
    ("party", "within_reach"),
    [
        (["Beorn + Noble Steed", "Gimli + Noble Steed"], ["Isengard", "Dunharrow"]),
        (["Beorn + Noble Steed + Noble Steed", "Gimli"], []),
    ],
)
def test_a_company_that_is_all_mounted_goes_two_regions_further(party, within_reach):
    sites = ["Isengard", "Dunharrow", "Minas Tirith"]
    t = table(Party(*party, at="Grey Havens"), phase="organization", sites=sites)
    assert cards_offered(t, "move") == within_reach


@pytest.mark.parametrize(("victim", "cancels"), [("Beorn", True), ("Noble Steed", True), ("Gimli", False)])
def test_a_steed_cancels_a_strike_on_itself_or_its_rider(victim, cancels):
    t = attacked("Cave Worm", "Beorn + Noble Steed", "Gimli").until("assign").pick(victim).until("strike")
    assert t.can_use("Noble Steed") == cancels
    if cancels:
        t.use("Noble Steed")
        assert (t["Noble Steed"].status, t["Beorn"].status, t.where("Cave Worm")) == ("tapped", "untapped", "discard")


def test_a_steed_is_no_help_against_an_automatic_attack():
    t = table(Party("Beorn + Noble Steed", at="Ettenmoors"), phase="site").enter().until("assign").pick("Beorn")
    assert not t.until("strike").can_use("Noble Steed")


@pytest.mark.parametrize("ent", ["Quickbeam", "Treebeard"])
def test_an_ent_is_struck_only_on_the_road(ent):
    assert struck(attacked("Orc-warband", f"Beorn + {ent}", key="wilderness").until("strike-order")) == ["Beorn", ent]
    assert struck(attacked("Orc-warband", f"Beorn + {ent}", key="shadow-hold").until("strike")) == ["Beorn"]
    assert struck(attacked("Watcher in the Water", f"Beorn + {ent}", key="this-site").until("strike")) == ["Beorn"]
    assert struck(table(Party(f"Beorn + {ent}", at="Moria"), phase="site").enter().until("strike")) == ["Beorn"]


@pytest.mark.ruling("meccg-card-263")
@pytest.mark.parametrize(
    ("site", "fate"),
    [
        *[(site, "play") for site in ("Wellinghall", "Edoras", "Isengard", "Hermit's Hill", "Ruined Signal Tower")],
        *[(site, "play") for site in ("Wose Passage-hold", "Bandit Lair", "Beorn's House", "Moria")],
        ("Minas Tirith", "discard"),
        ("Rivendell", "discard"),
    ],
)
def test_treebeard_leaves_a_company_that_strays_from_his_lands(site, fate):
    t = table(Party("Beorn + Treebeard + Quickbeam", at="Lórien", to=site))
    assert (t.company("Beorn").moved, t.where("Treebeard"), t.where("Quickbeam")) == (True, fate, "play")
