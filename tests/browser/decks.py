"""A deck of our own, as OCTGN would save it or as a player would type it."""

from westmarch.games.lcg import catalogue

HEROES = {"Aragorn": 1, "Théodred": 1, "Éowyn": 1}
CARDS = {
    "Guard of the Citadel": 3,
    "Faramir": 3,
    "Snowbourn Scout": 3,
    "Silverlode Archer": 3,
    "Longbeard Orc Slayer": 2,
    "Northern Tracker": 2,
    "Wandering Took": 2,
    "Gandalf": 3,
    "Steward of Gondor": 3,
    "Celebrían's Stone": 1,
    "Unexpected Courage": 2,
    "A Test of Will": 2,
    "Sneak Attack": 2,
}


def typed_list():
    return "\n".join(["Heroes", *HEROES, "Deck", *(f"{count}x {title}" for title, count in CARDS.items())])


def write_deck(path):
    ids = {card.name: card.octgn_ids[0] for card in catalogue.product(catalogue.CORE_SET)}

    def section(name, counts):
        cards = "".join(f'<card qty="{count}" id="{ids[title]}">{title}</card>' for title, count in counts.items())
        return f'<section name="{name}">{cards}</section>'

    game = "a21af4e8-be4b-4cda-a6b6-534f9717391f"
    path.write_text(f'<deck game="{game}">{section("Hero", HEROES)}{section("Ally", CARDS)}</deck>', encoding="utf-8")
    return path
