from westmarch.games.lcg.vocabulary import (
    BEARER,
    PINNED,
    SPHERES,
    CardsOf,
    allies,
    attach_to,
    attachments,
    becomes,
    exists,
    later,
    whenever,
)

card = CardsOf("the-dread-realm")

_thains = attachments.named("Sword-thain")
_DISOWNED = ~exists(PINNED.bearing(_thains.other_than(_thains.blank)))

card(
    "Sword-thain",
    attach_to(
        allies.unique.of_sphere(*SPHERES),
        en="Goes on a unique ally who has a sphere.",
        fr="Se joue sur un allié unique qui a une sphère.",
    ),
    whenever(
        exists(BEARER.of_type("Ally")),
        do=becomes(BEARER, "Hero").and_so(later(_DISOWNED, becomes(PINNED, "Ally"), within="game", to=BEARER)),
        en="Its bearer is a hero, and no longer an ally.",
        fr="Son porteur est un héros, et non plus un allié.",
    ),
)
