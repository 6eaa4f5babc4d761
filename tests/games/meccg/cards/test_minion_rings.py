import pytest

from tests.kit.meccg import Party, invent, table
from tests.kit.meccg.places import playable, within
from westmarch.games.meccg.vocabulary import found_by_test

LEAST, GLEAMING, MINOR = "The Least of Gold Rings", "Gleaming Gold Ring", "Minor Ring"
THELOR, THRAR = "Dwarven Ring of Thélor's Tribe", "Dwarven Ring of Thrár's Tribe"
ONE, SPIRIT, MAGIC = [
    invent(f"A Dark {keyword}", "resource", "special-item", found_by_test(), alignment="minion", keywords=(keyword,))
    for keyword in ("The One Ring", "Spirit Ring", "Magic Ring")
]
DWARF = invent(
    "A Fallen Dwarf", "character", alignment="minion", races=("Dwarf",), mind=4, direct_influence=1, prowess=4, body=7
)


def assayed(ring, result, borne="", **more):
    """By a sage at Mount Doom, where the test is at -3."""
    t = table(Party(f"Hador + {ring}{borne}", at="Mount Doom"), phase="organization", dice=[result + 3], **more)
    return t.use("Mount Doom")


def shown(t):
    return t.names(option.card for option in t.options() if option.verb == "choose")


@pytest.mark.parametrize(
    ("ring", "result", "rings"),
    [
        (LEAST, 0, []),
        (LEAST, 1, [MAGIC]),
        (LEAST, 7, [MAGIC]),
        (LEAST, 8, []),
        (LEAST, 9, []),
        (LEAST, 10, [THELOR]),
        (LEAST, 11, [THELOR]),
        (LEAST, 12, [THELOR, ONE]),
        (GLEAMING, 6, [MAGIC]),
        (GLEAMING, 7, []),
        (GLEAMING, 8, []),
        (GLEAMING, 9, [THELOR]),
        (GLEAMING, 10, [THELOR, SPIRIT]),
        (GLEAMING, 12, [THELOR, SPIRIT]),
    ],
)
def test_each_gold_ring_has_its_own_table(ring, result, rings):
    t = assayed(ring, result, hand=[MINOR, MAGIC, THELOR, SPIRIT, ONE, "Lesser Ring"])
    assert shown(t) == [MINOR, *rings]


@pytest.mark.parametrize(("site", "found"), [("Dale", [LEAST, GLEAMING]), ("Moria", [LEAST]), ("Easterling Camp", [])])
def test_where_rings_are_played(site, found):
    assert playable(within("Asternak", at=site, hand=[LEAST, GLEAMING, MINOR, THELOR, THRAR])) == found


@pytest.mark.parametrize("ring", [LEAST, GLEAMING])
def test_a_gold_ring_tempts_its_bearer_at_the_end_of_his_own_untap_phase(ring):
    own, rival = Party(f"Asternak + {ring}", "Hador", at="Dale"), Party(f"Gorbag + {ring}", at="Moria")
    t = table(own, rivals=[rival], phase="untap", luck=12).until("organization")
    assert [(line["character"], line["against"]) for line in t.logged("corruption-check")] == [("LE-010", 4)]


@pytest.mark.parametrize("pile", ["deck", "discard"])
def test_the_gleaming_ring_may_prove_to_be_a_lesser_ring_from_a_pile(pile):
    t = assayed(GLEAMING, 9, **{pile: [THELOR, MINOR]}).decline().do("accept")
    assert shown(t) == [MINOR]
    t.choose(MINOR)
    assert (t[MINOR].host, t.where(GLEAMING)) == (t["Hador"].id, "discard")
    assert not any(t.state.seen[card] for card in t.state.players[0].deck)


def test_the_search_may_be_declined_and_no_other_ring_allows_it():
    for t in (assayed(GLEAMING, 9, deck=[MINOR]).decline().decline(), assayed(LEAST, 9, deck=[MINOR]).decline()):
        assert (t.moment, t.pile("deck"), len(t.pile("discard"))) == ("organization", [MINOR], 1)


def test_a_minor_ring_gives_influence_and_a_character_gets_only_one():
    t = assayed(LEAST, 9, f" + {MINOR}", hand=[MINOR])
    assert (t.stat("direct_influence", "Hador"), shown(t)) == (3, [])


@pytest.mark.ruling("meccg-card-012", "meccg-card-079", "meccg-card-080")
@pytest.mark.parametrize("ring", [THELOR, THRAR])
@pytest.mark.parametrize(("bearer", "numbers"), [("Eradan", [6, 9, 3, 3]), (DWARF, [8, 8, 8, 5])])
def test_a_dwarven_ring_does_more_for_a_dwarf(ring, bearer, numbers):
    t = table(Party(f"{bearer} + {ring}", at="Dale"), phase="organization")
    assert [t.stat(stat, bearer) for stat in ("prowess", "body", "direct_influence", "corruption")] == numbers
    assert t.can_use(ring) == (bearer == DWARF)


@pytest.mark.parametrize("ring", [THELOR, THRAR])
def test_a_dwarf_taps_to_fetch_two_minor_items(ring):
    deck, discard = ["Strange Rations", "High Helm", "Cram"], ["Blazon of the Eye", "Secret Book"]
    t = table(Party(f"{DWARF} + {ring}", at="Dale"), phase="organization", deck=deck, discard=discard).use(ring)
    assert t.names(option.card for option in t.options()) == ["Strange Rations", *discard]
    t.pick("Strange Rations", "Secret Book").roll(4)
    assert (t.pile("hand"), t[DWARF].status) == (["Strange Rations", "Secret Book"], "tapped")
    assert t.logged("corruption-check")[0]["result"] == 6
    assert not any(t.state.seen[card] for card in t.state.players[0].deck)


def test_a_hero_dwarf_has_only_the_burden_of_a_minion_ring():
    t = table(Party(f"Gimli + {THELOR}"), phase="organization")
    assert (t.stat("prowess", "Gimli"), t.stat("corruption", "Gimli"), t.can_use(THELOR)) == (5, 5, False)
