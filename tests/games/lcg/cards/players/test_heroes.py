import pytest

from tests.games.lcg.cards.players.extras import (
    ARMOURED,
    DWARF,
    ELF,
    PAGE,
    PATRON,
    RUNT,
    bearing,
    fighting,
    stats,
)
from tests.games.lcg.cards.scenes import BRUTE
from tests.kit.lcg import PLAYER_ATTACKS, card, seat, table
from tests.kit.lcg.props import code_of


def test_bilbo_helps_whoever_is_first_player_to_draw():
    t = table(seat(heroes=["Bilbo Baggins"]), seat(heroes=[ELF]), at="resource", first_player=1)
    assert [len(side.hand) for side in t.players] == [1, 2]


def test_frodo_turns_one_wound_a_phase_into_threat():
    t = table(heroes=["Frodo Baggins", DWARF], engaged=["Hill Troll", RUNT], at="combat", threat=10)
    t.proceed().choose("Hill Troll").defend("Frodo Baggins").proceed().use("Frodo Baggins")
    assert (t["Frodo Baggins"].damage, t.you.threat) == (0, 14)
    assert t.defend(None).proceed().choose("Frodo Baggins")["Frodo Baggins"].damage == 1


def test_imrahil_readies_once_a_round_when_a_character_leaves():
    t = table(heroes=[card("Prince Imrahil", exhausted=True)], allies=["Beorning Beekeeper"] * 2, staging=[BRUTE])
    assert not t.use("Beorning Beekeeper").use("Prince Imrahil")["Prince Imrahil"].exhausted
    assert not t.commit("Prince Imrahil").use("Beorning Beekeeper").can_use("Prince Imrahil")


@pytest.mark.ruling("lcg-qa-20")
@pytest.mark.parametrize("declares", [True, False])
def test_brand_readies_a_character_whether_he_declares_the_attack_or_joins_it(declares):
    t = table(
        seat(heroes=[DWARF, card(ELF, exhausted=True)], engaged=[card(BRUTE, damage=6)]),
        seat(heroes=["Brand son of Bain"]),
        at=PLAYER_ATTACKS,
    )
    if declares:
        t.attack(BRUTE, using=["Brand son of Bain"], seat=1).use("Brand son of Bain")
    else:
        t.attack(BRUTE, using=[DWARF]).pick("Brand son of Bain").proceed().use("Brand son of Bain", ELF)
    assert not t[ELF].exhausted


def test_brand_does_nothing_for_his_own_players_enemy():
    t = fighting(RUNT, heroes=["Brand son of Bain"]).attack(RUNT, using=["Brand son of Bain", PATRON])
    assert not t.can_use("Brand son of Bain")


@pytest.mark.ruling("lcg-errata-18")
def test_boromir_readies_once_a_phase():
    t = table(heroes=[card("Boromir", exhausted=True)], at="quest", threat=9).use("Boromir").commit("Boromir")
    assert (t.you.threat, t["Boromir"].exhausted, t.can_use("Boromir")) == (10, True, False)
    assert t.to("travelled").can_use("Boromir")


def test_boromir_falls_to_wound_one_players_enemies():
    t = table(seat(heroes=["Boromir", DWARF], engaged=[ARMOURED]), seat(heroes=[ELF], engaged=[BRUTE, RUNT])).use(
        "Boromir", 1
    )
    assert (t[ARMOURED].damage, t[BRUTE].damage, t[RUNT].place, t["Boromir"].place) == (0, 2, "discard", "discard")


def test_dain_strengthens_every_dwarf_while_he_is_ready():
    t = table(seat(heroes=["Dáin Ironfoot", ELF]), seat(heroes=[DWARF]), at="quest")
    assert (stats(t[DWARF]), stats(t[ELF])) == ((3, 3, 1), (2, 2, 1))
    assert stats(t.commit("Dáin Ironfoot")[DWARF]) == (2, 2, 1)


@pytest.mark.parametrize(("enemy", "threat"), [(RUNT, 8), (card(BRUTE, damage=8), 10)])
def test_dwalin_sheds_threat_for_an_orc(enemy, threat):
    t = fighting(enemy, heroes=["Dwalin"], threat=10).attack(getattr(enemy, "name", enemy), using=["Dwalin"])
    assert (t.use("Dwalin") if t.can_use("Dwalin") else t).you.threat == threat


def test_anyone_may_pay_bifur_once_a_round():
    t = table(seat(heroes=["Bifur"]), seat(heroes=[ELF], resources=2)).use("Bifur", seat=1)
    assert (t["Bifur"].resources, t[ELF].resources, t.can_use("Bifur")) == (1, 1, False)


def test_the_sons_of_elrond_strengthen_each_other_and_ready_for_a_resource():
    t = table(heroes=["Elrohir", "Elladan"], resources=1, engaged=[BRUTE], at="combat")
    assert (t["Elrohir"].defense, t["Elladan"].attack) == (3, 3)
    t.defend("Elrohir").use("Elrohir").declare_attack(BRUTE, using=["Elladan"]).use("Elladan")
    assert [(hero.exhausted, hero.resources) for hero in (t["Elrohir"], t["Elladan"])] == [(False, 0)] * 2
    assert (table(heroes=["Elrohir"])["Elrohir"].defense, table(heroes=["Elladan"])["Elladan"].attack) == (1, 1)


def test_aragorn_of_lore_goes_back_to_his_starting_threat_once_at_refresh():
    t = table(heroes=["Aragorn (04053)"], threat=40)
    t.state.players[0].starting_threat = 12
    assert not t.can_use("Aragorn")
    assert t.to("refreshed").use("Aragorn").you.threat == 12
    assert not t.to("planning").to("refreshed").can_use("Aragorn")


@pytest.mark.ruling("lcg-errata-24")
def test_hama_trades_a_card_for_a_tactics_event_three_times_for_the_whole_group():
    t = table(heroes=["Háma"], engaged=[ARMOURED], discard=["Feint", "Hasty Stroke"], hand=[PAGE], at=PLAYER_ATTACKS)
    t.declare_attack(ARMOURED, using=["Háma"]).use("Háma", PAGE)
    assert t.you.hand == ["Feint"]
    for uses in (2, 3):
        t = table(seat(heroes=[DWARF]), seat(heroes=["Háma"], engaged=[ARMOURED], discard=["Feint"]), at=PLAYER_ATTACKS)
        t.state.notes += (("game", f"{code_of('Háma')}:0"),) * uses
        assert t.declare_attack(ARMOURED, using=["Háma"], seat=1).can_use("Háma") == (uses < 3)


def test_glorfindel_of_spirit_costs_threat_to_exhaust_for_the_quest():
    assert table(heroes=["Glorfindel (04101)"], at="quest", threat=5).commit("Glorfindel").you.threat == 6


def test_elrond_pays_for_any_ally_and_deepens_other_cards_healing():
    t = table(
        heroes=[bearing("Elrond", "Self Preservation", resources=4, damage=3)],
        hand=["Veteran Axehand", "Blade of Gondolin", "Escort from Edoras"],
    )
    assert not t.can_use("Blade of Gondolin")
    assert t.play("Veteran Axehand")["Elrond"].resources == 2
    t.use("Self Preservation").use("Elrond")
    assert (t["Elrond"].damage, t.prompt) == (0, "plan")
