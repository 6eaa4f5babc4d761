from westmarch.games.lcg.vocabulary import (
    BEARER,
    ONCE_A_PHASE,
    THIS,
    YOU,
    CardsOf,
    Effect,
    add_resources,
    any_card,
    attach_to,
    commits_to_quest,
    enemies,
    engages,
    exhaust,
    heroes,
    is_revealed,
    later,
    naming,
    ready,
    response,
)

card = CardsOf("the-nin-in-eilph")

_ENCOUNTER_TYPES = {"Enemy": "Ennemi", "Location": "Lieu", "Treachery": "Traîtrise"}


def _watch_for(kind: str) -> Effect:
    return later(is_revealed(any_card.of_type(kind)), exhaust(THIS).and_so(ready(BEARER)), within="phase")


card(
    "Mablung",
    response(
        after=engages(enemies).involving(YOU),
        limit=ONCE_A_PHASE,
        do=add_resources(1, to=THIS),
        en="Once a phase, he gains 1 resource when an enemy engages you.",
        fr="Une fois par phase, il gagne 1 ressource quand un ennemi vous engage.",
    ),
)

card(
    "Wingfoot",
    attach_to(
        heroes.with_trait("Ranger"),
        en="Goes on a Ranger hero.",
        fr="Se joue sur un héros Rôdeur.",
    ),
    response(
        after=commits_to_quest(BEARER),
        do=naming(_ENCOUNTER_TYPES, _watch_for),
        en="As the hero quests, guess a type: if one is revealed this phase, this card exhausts and the hero readies.",
        fr="Quand le héros part en quête, annoncez un type : s’il en est révélé un pendant la phase, cette "
        "carte s’incline et le héros se redresse.",
    ),
)
