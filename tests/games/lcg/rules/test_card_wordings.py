import pytest

from tests.games.lcg.cards.players.extras import (
    CAVE,
    DWARF,
    ELF,
    HILL,
    HOBBIT,
    PAGE,
    PATRON,
    holding,
)
from tests.games.lcg.cards.scenes import shadowed, staging
from tests.kit.lcg import card, invent, seat, table
from westmarch.games.lcg.vocabulary import (
    ATTACKING_ENEMY,
    THIS,
    action,
    alternative,
    attack_character,
    discard,
    exhaust,
    gets,
    heroes,
    locations,
    make_active,
    must_either,
    one,
    raise_threat,
    shadow,
    until,
    when_revealed,
    your_hand,
)

WORDS = {"en": "As the ruling's example.", "fr": "Comme l’exemple de la règle."}
SECOND_ROAD = invent("Second Road", "Event", action(do=make_active(one(locations.staged)), **WORDS), cost=0)
HUNTER = invent(
    "Hunter of Hobbits",
    "Enemy",
    when_revealed(attack_character(THIS, heroes.with_trait("Hobbit")), **WORDS),
    attack=3,
    hit_points=3,
    engagement=50,
)
CUT_OFF = invent(
    "Cut Off From Help",
    "Treachery",
    shadow(
        discard(one(your_hand.of_type("Ally"))).otherwise(until("attack", gets(ATTACKING_ENEMY, attack=+3))), **WORDS
    ),
)
LURE = invent(
    "Lure of Rest",
    "Treachery",
    when_revealed(
        must_either(
            alternative(exhaust(one(heroes.yours)), en="Exhaust", fr="Incliner"),
            alternative(raise_threat(3), en="Threat", fr="Menace"),
        ),
        **WORDS,
    ),
)


@pytest.mark.ruling("lcg-faq-1.34")
def test_two_active_locations_share_progress_as_the_players_wish():
    t = holding(SECOND_ROAD, active=HILL, staging=[CAVE], allies=["Lórien Guide"]).play(SECOND_ROAD)
    assert t.zone("active") == [HILL, CAVE]
    t.commit(PATRON, "Lórien Guide").use("Lórien Guide", CAVE)
    assert (t[HILL].progress, t[CAVE].progress) == (0, 1)
    t.proceed().choose(HILL, HILL, CAVE)
    assert (t[HILL].progress, t[CAVE].progress, t.quest.progress) == (2, 2, 0)


@pytest.mark.ruling("lcg-faq-1.34")
def test_the_first_player_says_which_is_the_active_location():
    t = table(
        seat(heroes=[card(PATRON, resources=1), DWARF], hand=[SECOND_ROAD, "Ancestral Knowledge"]),
        seat(heroes=[ELF]),
        active=HILL,
        staging=[CAVE],
        first_player=1,
        at="quest",
    )
    t.play(SECOND_ROAD).play("Ancestral Knowledge")
    assert (t.seat, t.offers) == (1, {HILL, CAVE})


@pytest.mark.ruling("lcg-faq-1.41")
@pytest.mark.parametrize(("defender", "victim"), [(None, HOBBIT), (DWARF, DWARF)])
def test_an_attack_on_a_character_may_be_defended_and_otherwise_wounds_that_character(defender, victim):
    t = staging([HUNTER], heroes=[HOBBIT, DWARF, ELF], questing=[HOBBIT]).to("defender")
    assert HOBBIT not in t.offers
    t.defend(defender).to("enemy-attack-resolved")
    assert [hero for hero in (HOBBIT, DWARF, ELF) if t[hero].damage] == [victim]


@pytest.mark.ruling("lcg-faq-1.44")
@pytest.mark.parametrize(("hand", "damage"), [([PAGE], 1), ([], 4)])
def test_must_x_or_y_leaves_no_choice(hand, damage):
    t = shadowed([CUT_OFF], defender=DWARF, heroes=[DWARF], hand=hand).to("enemy-attack-resolved")
    assert (t.you.hand, t[DWARF].damage) == ([], damage)


@pytest.mark.ruling("lcg-faq-1.44")
def test_must_either_x_or_y_leaves_a_choice_among_what_can_be_done():
    assert staging([LURE], heroes=[DWARF], threat=9).choose("Threat").you.threat == 12
    assert staging([LURE], heroes=[DWARF], threat=9).choose("Exhaust")[DWARF].exhausted
    assert staging([LURE], heroes=[DWARF], threat=9, questing=[DWARF]).you.threat == 12
