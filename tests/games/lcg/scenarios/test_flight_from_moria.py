import pytest

from tests.games.lcg.openings import finish_setup, new_table
from tests.games.lcg.scenarios.dwarrowdelf_openings import STRIDER, opening
from tests.kit.correcting import offered_verbs
from tests.kit.lcg import table
from westmarch.games.lcg.spectators import public_table

FOE, PRESENCE, TOOLS = "A Foe Beyond", "A Presence in the Dark", "Abandoned Tools"
BLOCKED, ESCAPE = "Blocked by Shadow", "Escape from Darkness"


@pytest.mark.parametrize(
    ("mode", "players", "kept", "removed"), [("standard", 1, 1, 3), ("standard", 3, 3, 1), ("easy", 2, 1, 0)]
)
def test_the_opening(shared, mode, players, kept, removed):
    t = opening(shared, "flight-from-moria", "Q02.3", mode, players)
    assert (t.quest.name, len(t.state.quest_deck), t[PRESENCE].place) == ("Search for an Exit", 6, "victory")
    assert (t["The Nameless Fear"].place, t["The Nameless Fear"].attack) == ("staging", 2)
    assert (len(t.all(FOE)), len(t.state.removed)) == (kept + removed, removed)


def hidden_stages(s):
    return [s.codes[stage] for stage in (s.quest, *s.quest_deck)]


def test_nothing_tells_one_face_down_stage_from_another():
    t = finish_setup(new_table("flight-from-moria"))
    game, stages = t.game, hidden_stages(t.state)
    seen = repr([game.view(0), public_table(t.state), t.state.log, list(game.rules.corrections.menu(game, 0))])
    assert not [code for code in stages if code in seen]
    assert not offered_verbs(t) & {"next-stage", "previous-stage"}
    others = [game.resample(0, seed) for seed in range(12)]
    assert {tuple(sorted(hidden_stages(other.run.state))) for other in others} == {tuple(sorted(stages))}
    assert len({hidden_stages(other.run.state)[0] for other in others}) > 3
    for other in others[:3]:
        assert other.view(0) == game.view(0)
        assert list(other.rules.corrections.menu(other, 0)) == list(game.rules.corrections.menu(game, 0))


def test_the_quest_deck_is_shuffled():
    assert len({hidden_stages(table(at="setup", quest=PRESENCE, seed=seed).state)[0] for seed in range(6)}) > 2


def search_for(t, wanted):
    """Bypasses every other stage, until that one is face up in the staging step."""
    while t.quest.name != wanted:
        if t.prompt == "response":
            t.choose(t.quest.name)
        elif t.prompt == "mode":
            t.choose("Find another way")
        elif t.prompt == "card":
            t.game.choose(t.options()[0]) if wanted not in t.offers else t.choose(wanted)
        else:
            t.game.choose(next(option for option in t.options() if option.verb in ("pass", "done")))
    return t


def test_the_way_past_the_shadow():
    t = table(
        allies=[STRIDER],
        at="setup",
        quest=PRESENCE,
        encounter=["The Nameless Fear", *["The Mountains' Roots"] * 30],
        pad_encounter=False,
    )
    search_for(t, BLOCKED).choose("Run for it").proceed()
    t.to("response").decline()
    assert t.commit(STRIDER).proceed().result.winners == (0,)


def test_the_way_out_with_the_tools():
    t = table(heroes=["Gimli"], at="setup", quest=PRESENCE, staging=[TOOLS]).use(TOOLS)
    search_for(t, ESCAPE)
    for dug in range(4):
        assert t.quest.progress == dug
        t.to("response").decline().to("refreshed").use(ESCAPE)
    assert t.result.winners == (0,)


def test_a_lone_player_who_runs_into_a_treachery_is_defeated():
    t = search_for(table(at="setup", quest=PRESENCE), BLOCKED).choose("Run for it")
    assert t.result.winners == ()
