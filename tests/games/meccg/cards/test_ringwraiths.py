import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.rules import alignment, stats
from westmarch.games.meccg.vocabulary import alter, its_bearer, manifestation_of, static

ADUNAPHEL, DWAR, HOARMURATH, INDUR = [f"{name} the Ringwraith" for name in ("Adûnaphel", "Dwar", "Hoarmûrath", "Indûr")]
KING = "The Witch-king"
HEX = invent("Spent Hex", "resource", "short-event", alignment="minion", keywords=("Magic",))
DWARS_SHADE = invent("Shade of Waw", "hazard", "permanent-event", manifestation_of("Dwar of Waw"), unique=True)
MODES = {
    mode: invent(
        f"Guise of a {mode}",
        "resource",
        "permanent-event",
        static(alter("mode", lambda s, use, wraith, old, mode=mode: mode, its_bearer), en="A mode.", fr="Un mode."),
        alignment="minion",
    )
    for mode in ("heralded-lord", "fell-rider", "black-rider")
}


def court(*wraiths, at="Minas Morgul"):
    return Party(wraiths[0], *[f"{follower} > {wraiths[0]}" for follower in wraiths[1:]], at=at)


def ambushed(home, key="wilderness", **rest):
    travellers = Party("Gorbag", at="Dol Guldur", to="Dimrill Dale")
    t = table(travellers, home, hazards=["Orc-lieutenant"], **rest).choose("Gorbag")
    return t.play("Orc-lieutenant", choice=key)


@pytest.mark.ruling("meccg-rule-278")
@pytest.mark.parametrize(
    ("wraith", "influence", "prowess", "heralded", "riding"),
    [(ADUNAPHEL, 4, 8, 6, 6), (DWAR, 5, 9, 2, 8), (HOARMURATH, 3, 8, 4, 10), (INDUR, 5, 9, 4, 6), (KING, 3, 9, 6, 10)],
)
def test_a_mode_brings_what_the_ringwraith_says_of_it_and_nothing_else(wraith, influence, prowess, heralded, riding):
    found = {}
    for mode, guise in MODES.items():
        t = table(court(f"{wraith} + {guise}"), phase="organization")
        found[mode] = (t.stat("direct_influence", wraith), t.stat("prowess", wraith))
    assert found == {
        "heralded-lord": (heralded, prowess),
        "fell-rider": (influence, riding),
        "black-rider": (influence, prowess),
    }


@pytest.mark.ruling("meccg-rule-319")
def test_each_has_his_magic_even_as_a_follower():
    t = table(court(KING, ADUNAPHEL, DWAR), rivals=[court(INDUR, HOARMURATH)], phase="organization")
    assert [alignment.magic_of(t.state, t[name].id) for name in (KING, ADUNAPHEL, DWAR, INDUR, HOARMURATH)] == [
        ("spirit-magic", "shadow-magic"),
        ("spirit-magic",),
        ("sorcery",),
        ("sorcery", "spirit-magic"),
        ("sorcery",),
    ]


def test_adunaphel_cancels_a_creatures_attack_on_another_company():
    t = ambushed(court(ADUNAPHEL)).use(ADUNAPHEL)
    assert (t.state.attack, t.where("Orc-lieutenant"), t[ADUNAPHEL].status) == (None, "discard", "tapped")


@pytest.mark.parametrize(
    ("home", "key"),
    [
        (court(ADUNAPHEL), "ruins-and-lairs"),
        (court(ADUNAPHEL, at="Barad-dûr"), "wilderness"),
        (court(KING, ADUNAPHEL), "wilderness"),
    ],
)
def test_adunaphel_cancels_nothing_keyed_to_a_site_nor_from_abroad_nor_as_a_follower(home, key):
    assert not ambushed(home, key).can_use(ADUNAPHEL)


def test_adunaphel_cancels_no_automatic_attack():
    t = table(Party("Gorbag", at="Bandit Lair"), court(ADUNAPHEL), phase="site").choose("Gorbag").enter()
    assert (t.moment, t.can_use(ADUNAPHEL)) == ("attack", False)


def test_dwar_strengthens_the_characters_of_one_company_for_the_turn():
    t = table(court(DWAR), Party("Gorbag + War-wolf", at="Moria"), phase="organization").use(DWAR, on="Gorbag")
    numbers = [(t.stat("prowess", name), t.stat("body", name)) for name in ("Gorbag", "War-wolf", DWAR)]
    assert (numbers, t[DWAR].status) == ([(7, 10), (2, 7), (9, 10)], "tapped")
    assert t.until("end-of-turn").until("untap").stat("prowess", "Gorbag") == 6


def test_at_a_strike_dwar_helps_only_the_company_that_faces_it():
    t = ambushed(court(DWAR)).until("strike")
    assert not t.can_use(DWAR, on=DWAR)
    assert t.use(DWAR, on="Gorbag").roll(7).logged("strike")[0]["result"] == 14


@pytest.mark.parametrize("home", [court(DWAR, at="Barad-dûr"), court(KING, DWAR)])
def test_dwar_helps_nobody_from_abroad_nor_as_a_follower(home):
    assert not table(home, phase="organization").can_use(DWAR)


@pytest.mark.parametrize(
    ("home", "size"), [(court(HOARMURATH), 9), (court(HOARMURATH, at="Barad-dûr"), 8), (court(KING, HOARMURATH), 8)]
)
def test_hoarmurath_adds_a_card_to_his_own_players_hand_at_a_darkhaven(home, size):
    s = table(home, phase="organization").state
    assert (stats.hand_size(s, 0), stats.hand_size(s, 1)) == (size, 8)


def test_indur_takes_back_a_magic_card_as_the_end_of_turn_phase_opens():
    t = table(court(INDUR, at="Barad-dûr"), phase="end-of-turn", discard=[HEX, "War-wolf"]).use(INDUR)
    assert not t.offered("pick", "War-wolf")
    assert (t.pick(HEX).pile("hand"), t[INDUR].status) == ([HEX], "tapped")


def test_indur_takes_back_nothing_later_nor_as_a_follower():
    assert not table(court(INDUR), phase="end-of-turn", discard=[HEX]).until("end-of-turn").can_use(INDUR)
    assert not table(court(KING, INDUR), phase="end-of-turn", discard=[HEX]).can_use(INDUR)


def test_the_witch_king_takes_two_followers_for_no_influence_one_a_turn():
    t = table(court(KING), phase="organization", hand=[DWAR, INDUR]).do("recruit", DWAR, on=KING)
    assert (t[DWAR].leader, t.stat("free_influence", KING), t.offered("recruit")) == (t[KING].id, 3, [])
    assert table(court(KING, DWAR), phase="organization", hand=[INDUR]).offered("recruit", INDUR)
    assert not table(court(KING, DWAR, ADUNAPHEL), phase="organization", hand=[INDUR]).offered("recruit")
    assert not table(court(DWAR), phase="organization", hand=[KING]).offered("recruit")


def test_a_ringwraith_ousts_his_nazgul_and_keeps_it_out():
    t = table(Party("Gorbag", at="Minas Morgul"), phase="organization", hand=[DWAR], their_in_play=[DWARS_SHADE])
    assert t.do("recruit", DWAR).where(DWARS_SHADE) == "discard"
    assert not table(court(DWAR), hazards=[DWARS_SHADE]).can_play(DWARS_SHADE)
    assert table(court(INDUR), hazards=[DWARS_SHADE]).can_play(DWARS_SHADE)


@pytest.mark.ruling("meccg-rule-308")
def test_peath_has_her_bonuses_against_a_ringwraith():
    t = table(Party("Peath", at="Bree"), rivals=[court(DWAR, at="Bree")], phase="site")
    t.enter().until("clash").choose(DWAR).until("striking")
    assert t.stat("prowess", "Peath") == 9
    t.until("strike").roll(12, 2, 6)
    assert t.where(DWAR) == "kills"
