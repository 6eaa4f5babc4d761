"""Where the Card Game's catalogue departs from the reference data, or fills a gap in it."""

from westmarch.locale import Text

ENGLISH_TITLES = {
    "Chieftan Ufthak": "Chieftain Ufthak",
    "Standard The Siege of Annúminas": "The Siege of Annúminas",
    "Epic The Siege of Annúminas": "The Siege of Annúminas",
    "Vile Afflication": "Vile Affliction",
    "Watter-logged Halls": "Water-logged Halls",
}

FRENCH_TITLES = {
    "Dúnhere": "Dúnhere",
    "Faramir": "Faramir",
    "Gléowine": "Gléowine",
    "The Dunland Trap": "Piégé au Pays de Dun",
    "The Fate of Wilderland": "Le Destin des Terres Sauvages",
    "The Necromancer's Reach": "À la Merci du Nécromancien",
    "Valiant Sacrifice": "Sacrifice Héroïque",
}

# Model-made translations. A trait that is the same in both languages needs no entry.
FRENCH_TRAITS = {
    "Ally": "Allié",
    "Armour": "Armure",
    "Bridge": "Pont",
    "Craftsman": "Artisan",
    "Dark": "Obscurité",
    "Dead Marshes": "Marais des Morts",
    "Disaster": "Désastre",
    "Dungeon": "Donjon",
    "Escape": "Fuite",
    "Flame": "Flamme",
    "Forest": "Forêt",
    "Goblin": "Gobelin",
    "Gossip": "Ragot",
    "Hazard": "Danger",
    "Insect": "Insecte",
    "Light": "Lumière",
    "Minstrel": "Ménestrel",
    "Nameless": "Sans Nom",
    "Ring": "Anneau",
    "Shadow": "Ombre",
    "Spider": "Araignée",
    "Steward": "Intendant",
    "Stronghold": "Forteresse",
    "Summoner": "Invocateur",
    "Swamp": "Marécage",
    "Tantrum": "Colère",
    "Tentacle": "Tentacule",
    "Tools": "Outils",
    "Underwater": "Sous-marin",
    "Wasteland": "Désolation",
    "Wilderlands": "Terres Sauvages",
}

# For these products, the reference gives the copies in the box as the limit of a card that prints none.
LIMITS_FROM_QUANTITY = (
    "defenders-of-gondor",
    "dwarves-of-durin",
    "elves-of-lorien",
    "riders-of-rohan",
    "two-player-limited-edition-starter",
)

# The publisher's ratings, as the scenario list of github.com/randalhsu/LotR-LCG gives them.
DIFFICULTIES = {
    "Into the Pit": 5,
    "The Seventh Level": 3,
    "Flight from Moria": 7,
    "The Redhorn Gate": 6,
    "Road to Rivendell": 4,
    "The Watcher in the Water": 5,
    "The Long Dark": 7,
    "Foundations of Stone": 6,
}

SIGNS = {"MaxValue": "-"}

VARIANTS = {"campaign": Text("Campaign", "Campagne"), "epic": Text("Epic", "Épique")}
