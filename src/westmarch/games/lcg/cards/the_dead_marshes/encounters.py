from westmarch.games.lcg.cards.common import REVEAL_ONE_EACH, fetch
from westmarch.games.lcg.vocabulary import (
    END_OF_ROUND,
    PLAYER_COUNT,
    THIS,
    WIN,
    Amount,
    CardsOf,
    Effect,
    add_resources,
    any_may,
    constant,
    count,
    each,
    each_player,
    end_of,
    escape_test,
    exhaust,
    exists,
    forced,
    heroes,
    if_,
    is_travelled_to,
    locations,
    objectives,
    one,
    players,
    raise_threat,
    remove_damage,
    resources_on,
    return_to_stage,
    rule,
    setup,
    shuffle_into_deck,
    stage_is_defeated,
    when_revealed,
    whenever,
)

card = CardsOf("the-dead-marshes")

_gollum = objectives.named("Gollum")
_CAPTURE = escape_test(resources_on(_gollum), passed=WIN, failed=return_to_stage(1))


def _he_gains_ground(amount: Amount = 1) -> Effect:
    return add_resources(amount, to=_gollum)


card(
    "Into the Marshes",
    setup(
        [fetch("Gollum"), REVEAL_ONE_EACH],
        en="Gollum is staged, and one encounter card is revealed for each player.",
        fr="Gollum est en zone de cheminement, et l’on révèle une carte Rencontre par joueur.",
    ),
)

card(
    "The Capture",
    forced(
        after=stage_is_defeated(THIS),
        do=if_(exists(_gollum), each(one(players), _CAPTURE), otherwise=return_to_stage(1)),
        en="When this stage ends, one player makes an escape test of one card a token on Gollum. Pass it to "
        "win; if not, or if he is gone, go back to stage 1.",
        fr="À la fin de cette étape, un joueur fait un test de fuite d’une carte par marqueur sur Gollum. "
        "Réussi, c’est la victoire ; sinon, ou s’il a disparu, revenez à l’étape 1.",
    ),
)

card(
    "Gollum",
    whenever(
        resources_on(THIS) >= 8,
        do=shuffle_into_deck(THIS),
        en="With 8 tokens, he vanishes into the encounter deck.",
        fr="À 8 marqueurs, il disparaît dans le deck de rencontre.",
    ),
    forced(
        when=end_of("quest"),
        do=escape_test(PLAYER_COUNT, by=players, failed=_he_gains_ground(2)),
        en="After each quest, all share an escape test of one card a player. If it fails, he gains 2 tokens.",
        fr="Après chaque quête, tous font ensemble un test de fuite d’une carte par joueur. S’il échoue, il "
        "gagne 2 marqueurs.",
    ),
)

card(
    "A Wisp of Pale Sheen",
    when_revealed(
        if_(
            exists(_gollum),
            any_may(
                players,
                exhaust(one(heroes.yours.of_sphere("Lore"))),
                en="Exhaust a Lore hero",
                fr="Incliner un héros Connaissance",
            )
            .and_so(_he_gains_ground())
            .otherwise(_he_gains_ground(2)),
        ),
        en="Gollum gains 2 tokens; only 1 if someone exhausts a Lore hero.",
        fr="Gollum gagne 2 marqueurs ; 1 seul si quelqu’un incline un héros Connaissance.",
    ),
)

card(
    "Nightfall",
    when_revealed(
        escape_test(2, failed=[_he_gains_ground(), raise_threat(2, of=players)]),
        en="First player's escape test, 2 cards. If it fails, Gollum gains a token and everyone 2 threat.",
        fr="Test de fuite du premier joueur, 2 cartes. S’il échoue, Gollum gagne un marqueur et chacun 2 de menace.",
    ),
)

card(
    "Through the Mist",
    when_revealed(
        escape_test(2, counting="attack", failed=[_he_gains_ground(), raise_threat(1, of=players)]),
        en="First player's escape test by attack, 2 cards. If it fails, Gollum gains a token and everyone 1 threat.",
        fr="Test de fuite du premier joueur, à l’attaque, 2 cartes. S’il échoue, Gollum gagne un marqueur et "
        "chacun 1 de menace.",
    ),
)

card(
    "The Lights of the Dead",
    when_revealed(
        each_player(escape_test(2, failed=[_he_gains_ground(), raise_threat(1)])),
        en="An escape test for each player, 2 cards. Whoever fails gives Gollum a token and gains 1 threat.",
        fr="Un test de fuite par joueur, 2 cartes. Qui échoue donne un marqueur à Gollum et prend 1 de menace.",
    ),
)

card(
    "Giant Marsh Worm",
    forced(
        when=END_OF_ROUND,
        do=remove_damage(2, of=THIS),
        en="It sheds 2 damage as each round ends.",
        fr="Il perd 2 dégâts à la fin de chaque tour.",
    ),
)

card(
    "Impassable Bog",
    when_revealed(
        _he_gains_ground(count(locations.staged)),
        en="Gollum gains a token for each location already staged.",
        fr="Gollum gagne un marqueur par lieu déjà en zone de cheminement.",
    ),
)

card(
    "The Heart of the Marshes",
    constant(
        rule("escape", +1),
        while_in="active",
        en="While active, every card dealt in an escape test counts 1 more.",
        fr="Tant qu’il est actif, toute carte tirée pour un test de fuite compte 1 de plus.",
    ),
)

card(
    "Fens and Mires",
    forced(
        after=is_travelled_to(THIS),
        do=_he_gains_ground(),
        en="On arrival, Gollum gains a token.",
        fr="À l’arrivée, Gollum gagne un marqueur.",
    ),
)
