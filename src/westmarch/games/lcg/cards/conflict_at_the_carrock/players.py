from westmarch.games.lcg.cards.common import ON_A_CHARACTER, ON_A_HERO, gives_icon, passed_on
from westmarch.games.lcg.vocabulary import (
    BEARER,
    CANCEL,
    CHOSEN,
    DEFENDERS,
    ONCE_A_PHASE,
    PREVENT,
    SHADOW_EFFECT_TRIGGERS,
    THAT_MUCH,
    THIS,
    CardsOf,
    X,
    action,
    add_to_hand,
    allies,
    attach_to,
    characters,
    constant,
    damage,
    discard,
    each_player,
    enemies,
    exhaust,
    exists,
    gains_trait,
    gets,
    leaves_play,
    pay,
    raise_threat,
    ready,
    response,
    return_to_hand,
    topmost,
    until,
    with_x,
    would_be_damaged,
    your_discard_pile,
)

card = CardsOf("conflict-at-the-carrock")


card(
    "Frodo Baggins",
    response(
        when=would_be_damaged(THIS),
        limit=ONCE_A_PHASE,
        do=with_x(THAT_MUCH, [PREVENT, raise_threat(X)]),
        en="Once a phase, take his damage as threat instead.",
        fr="Une fois par phase, prenez ses dégâts en menace à la place.",
    ),
)

card(
    "Dúnedain Warning",
    ON_A_HERO,
    constant(
        gets(BEARER, defense=+1),
        en="+1 defense.",
        fr="+1 en défense.",
    ),
    passed_on(),
)

card(
    "Second Breakfast",
    action(
        do=each_player(add_to_hand(topmost(your_discard_pile.of_type("Attachment")))),
        en="Everyone takes back their last discarded attachment.",
        fr="Chacun reprend son dernier attachement défaussé.",
    ),
)

card(
    "Beorning Beekeeper",
    action(
        cost=discard(THIS),
        do=damage(1, to=enemies.staged),
        timely=("staged",),
        en="Discard him: every enemy in the staging area takes 1 damage.",
        fr="Défaussez-le : tout ennemi en zone de cheminement subit 1 dégât.",
    ),
)

card(
    "Born Aloft",
    attach_to(
        allies,
        en="Goes on an ally.",
        fr="Se joue sur un allié.",
    ),
    action(
        choose=BEARER,
        cost=discard(THIS),
        do=return_to_hand(CHOSEN),
        timely=("combat-over",),
        en="Discard it: the ally goes back to hand.",
        fr="Défaussez-le : l’allié retourne en main.",
    ),
)

card(
    "Éomund",
    response(
        after=leaves_play(THIS),
        do=ready(characters.with_trait("Rohan")),
        en="When he leaves play, all of Rohan readies.",
        fr="Quand il quitte le jeu, tout le Rohan se redresse.",
    ),
)

card(
    "Nor am I a Stranger",
    ON_A_CHARACTER,
    constant(
        gains_trait(BEARER, "Rohan"),
        en="The character is of Rohan.",
        fr="Le personnage est du Rohan.",
    ),
)

card(
    "Longbeard Map-Maker",
    action(
        cost=pay(1, "Lore"),
        do=until("phase", gets(THIS, willpower=+1)),
        timely=("staged",),
        en="Pay 1 Lore resource: +1 willpower this phase.",
        fr="Payez 1 ressource Connaissance : +1 en volonté pour la phase.",
    ),
)

card(
    "A Burning Brand",
    attach_to(
        characters.of_sphere("Lore"),
        en="Goes on a Lore character.",
        fr="Se joue sur un personnage Connaissance.",
    ),
    response(
        when=SHADOW_EFFECT_TRIGGERS,
        if_=exists(BEARER.among(DEFENDERS)),
        cost=exhaust(THIS),
        do=CANCEL,
        en="While its bearer defends, exhaust it: a shadow effect is cancelled.",
        fr="Quand son porteur défend, inclinez-le : un effet Ombre est annulé.",
    ),
)

card("Song of Wisdom", ON_A_HERO, gives_icon("Lore"))
