import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import CALM, card, invent, seat, table
from westmarch.games.lcg.vocabulary import (
    CHOSEN,
    THIS,
    action,
    allies,
    attach,
    blanks,
    cannot,
    constant,
    one,
    until,
    when_revealed,
)

FLIERS = ["Mirkwood Flock", "Black Forest Bats (02071)"]
WORDS = {"en": "Test.", "fr": "Test."}
BURR = invent("Clinging Burr", "Treachery", when_revealed(attach(THIS, to=one(allies)), **WORDS))
BAREBACK = invent("Bareback Rider", "Ally", constant(cannot(THIS, "have-attachments"), **WORDS), hit_points=3)
HUSH = invent(
    "Brief Hush", "Event", action(choose=allies, do=until("phase", blanks(CHOSEN)), **WORDS), cost=0, sphere="Neutral"
)


def wilyador(damage=2):
    return card("Wilyador", damage=damage)


def with_wilyador(*seats, damage=2, staging=(), at="resource", **position):
    """He lands in the staging area, and the first thing announced gives him to the first player."""
    return table(*seats, staging=[wilyador(damage), *staging], at=at, **position)


def test_wilyador_follows_the_first_player_token_and_bleeds_each_round():
    t = with_wilyador(seat(), seat(["Gimli"]), at="combat")
    assert (t["Wilyador"].controller, t["Wilyador"].type) == (0, "Ally")
    assert (t.to("refreshed")["Wilyador"].controller, t["Wilyador"].damage) == (1, 2)
    assert t.close_window()["Wilyador"].damage == 4


def test_the_players_attach_nothing_to_wilyador():
    t = with_wilyador(heroes=["Denethor"], allies=["Faramir"], resources=3, hand=["Self Preservation"], at="planning")
    assert t.play("Self Preservation").offers == {"Denethor", "Faramir"}


@pytest.mark.ruling("lcg-qa-60")
def test_an_encounter_card_can_attach_itself_to_wilyador():
    t = with_wilyador(encounter=[BURR], at="quest").to("staged")
    assert t["Wilyador"].attachments == [BURR]


@pytest.mark.ruling("lcg-faq-1.56")
def test_a_card_that_cannot_have_attachments_bears_one_only_while_its_text_is_blank():
    t = table(heroes=["Denethor"], allies=[BAREBACK], resources=6, hand=[HUSH, *["Self Preservation"] * 2])
    t.play("Self Preservation")
    assert t["Denethor"].attachments == ["Self Preservation"]
    t.play(HUSH).play("Self Preservation", BAREBACK)
    assert t[BAREBACK].attachments == ["Self Preservation"]
    t.close_window()
    assert (t[BAREBACK].attachments, t.you.discard) == ([], [HUSH, "Self Preservation"])


@pytest.mark.parametrize(("quest", "place"), [("The Wounded Eagle", "discard"), ("Radagast's Request", "removed")])
def test_an_effect_heals_wilyador_by_5_at_most_and_at_stage_2_is_lost_for_good(quest, place):
    t = with_wilyador(damage=9, heroes=["Denethor"], resources=3, hand=["Lore of Imladris"], quest=quest)
    t.play("Lore of Imladris")
    assert (t["Wilyador"].damage, t["Lore of Imladris"].place) == (4, place)


@pytest.mark.parametrize(("patient", "place"), [("Gimli", "play"), ("Wilyador", "removed")])
def test_radagasts_request_removes_even_a_hero_but_only_for_healing_wilyador(patient, place):
    t = with_wilyador(heroes=["Glorfindel", card("Gimli", damage=2)], quest="Radagast's Request")
    t.use("Glorfindel", patient)
    assert (t[patient].damage, t["Glorfindel"].place) == (1, place)


def test_radagasts_request_trades_a_wound_a_player_for_a_choice_of_three():
    deck = ["Wargs", "Forest Grove", "Exhaustion"]
    t = with_wilyador(seat(), seat(["Gimli"]), quest="Radagast's Request", encounter=deck, at="quest")
    assert not t.can_use("Radagast's Request", seat=1)
    t.use("Radagast's Request", "Forest Grove")
    assert (t["Wilyador"].damage, t.staging, t.encounter.discard) == (4, ["Forest Grove"], ["Wargs", "Exhaustion"])


@pytest.mark.ruling("lcg-qa-19")
@pytest.mark.parametrize(("damage", "healed", "winners"), [(10, [5, 5], (0,)), (11, [5, 5], ()), (7, [5, 2], (0,))])
def test_each_claimed_athelas_heals_5_on_its_own(damage, healed, winners):
    hero, quest = card("Éowyn", attachments=["Athelas"] * 2), card("Radagast's Request", progress=11)
    t = with_wilyador(damage=damage, heroes=[hero], staging=["Athelas"], quest=quest, at="quest").decline()
    t.commit("Éowyn").to("staged").close_window()
    assert ([line["amount"] for line in t.logged("healed")], t.result.winners) == (healed, winners)


def test_athelas_is_claimed_by_exhausting_a_hero_once_unguarded():
    assert not table(staging=[card("Wargs", guards="Athelas")]).can_use("Athelas")
    t = table(seat([card("Aragorn", exhausted=True)]), seat(["Gimli"]), staging=["Athelas"])
    assert not t.can_use("Athelas", seat=0)
    t.use("Athelas", seat=1)
    assert (t["Athelas"].host, t["Gimli"].exhausted) == ("Gimli", True)


def test_athelas_is_guarded():
    assert staging(["Athelas", "Wargs"])["Athelas"].host == "Wargs"


def test_rhosgobel_stops_wilyadors_healing_until_it_is_travelled_to():
    sides = seat(["Glorfindel"], resources=1), seat(["Gimli"])
    t = with_wilyador(*sides, staging=["Rhosgobel"], quest="Radagast's Request", at="quest").decline()
    assert (t.staging_threat, t.can_use("Glorfindel")) == (2, False)
    assert t.travel("Rhosgobel").can_use("Glorfindel")


def test_rhosgobel_is_closed_during_stage_1():
    assert table(staging=["Rhosgobel", "Forest Grove"], quest="The Wounded Eagle", at="travel").offers == {
        "Forest Grove"
    }


@pytest.mark.parametrize("pile", [[], ["Athelas"]])
def test_forest_grove_yields_one_unguarded_athelas(pile):
    t = staging([CALM, "Athelas"], heroes=["Éowyn"], questing=["Éowyn"], active="Forest Grove", encounter_discard=pile)
    t.close_window().use("Forest Grove")
    assert (t.staging, t["Athelas"].host) == (["Athelas"], None)


def wounds(t):
    return [t[name].damage for name in ("Théodred", "Glorfindel", "Gimli")]


COMPANY = [card("Théodred", exhausted=True), card("Glorfindel", damage=1), card("Gimli", attachments=["Athelas"])]


@pytest.mark.parametrize(
    ("name", "damage"), [("Exhaustion", [2, 1, 0]), ("Swarming Insects", [1, 2, 0]), ("Festering Wounds", [0, 3, 0])]
)
def test_each_treachery_wounds_its_own_victims(name, damage):
    assert wounds(staging([name], seat(), seat(COMPANY))) == damage


@pytest.mark.parametrize(
    ("name", "defender", "damage"),
    [
        ("Exhaustion", "Aragorn", [1, 1, 0]),
        ("Swarming Insects", "Aragorn", [0, 4, 0]),
        ("Festering Wounds", "Aragorn", [0, 2, 0]),
        ("Festering Wounds", None, [0, 3, 0]),
    ],
)
def test_their_shadows_reach_every_players_characters(name, defender, damage):
    assert wounds(shadowed([name], seat(COMPANY), defender=defender)) == damage


def test_swarming_insects_shadow_spares_a_tie():
    t = shadowed(["Swarming Insects"], seat(COMPANY), defender="Aragorn", heroes=[card("Aragorn", damage=1)])
    assert (wounds(t), t["Aragorn"].damage) == ([0, 1, 0], 1)


@pytest.mark.parametrize("flier", FLIERS)
def test_only_eagles_and_archers_fight_a_flier(flier):
    t = with_wilyador(heroes=["Aragorn", "Legolas"], engaged=[flier], at="combat")
    assert t.to("defender").offers == {"Legolas", "Wilyador"}
    t.choose("Wilyador").declare_attack(flier.partition(" (")[0], using=["Legolas"])
    assert not t["Aragorn"].exhausted


@pytest.mark.parametrize("flier", FLIERS)
@pytest.mark.parametrize(("defender", "damage"), [("Gimli", 2), (None, 4)])
def test_a_fliers_shadow_turns_any_players_undefended_attack_on_wilyador(flier, defender, damage):
    t = with_wilyador(seat(["Éowyn"]), seat(["Gimli"], engaged=[BRUTE]), encounter=[flier], at="combat")
    t.defend(defender).to("enemy-attack-resolved")
    assert (t["Wilyador"].damage, t["Gimli"].damage) == (damage, 0)
