"""Where Middle-earth CCG's catalogue departs from the reference data, or fills a gap in it."""

from westmarch.games.meccg.catalogue.terms import Race

# The reference gives each of these cards of The Lidless Eye the French title of the other.
SWAPPED_FRENCH_TITLES = (
    ("Orc-draughts", "Orc-liquor"),
    ("The Least of Gold Rings", "Trifling Ring"),
    ("An Untimely Whisper", "Catch an Elusive Scent"),
    ("Crooked Promptings", "Wisdom to Wield"),
    ("Arthadan Rangers", "The Border-watch"),
    ("Barrow-wight", "Beorning Toll"),
    ("Orc-raiders", "Orc-warband"),
    ("Covetous Thoughts", "Greed"),
    ("Dimrill Dale", "Gladden Fields"),
)

# Titles that the reference cuts short or misspells.
FRENCH_TITLES = {
    "Alert the Folk": "Alerter le peuple",
    "Blazon of the Eye": "Emblème de l'Œil",
    "Dragon's Hunger": "Appétit de dragon",
    "From the Pits of Angband": "Issus des fosses d'Angband",
    "Half an Eye Open": "Un œil à moitié ouvert",
    "Healing Herbs": "Herbes médicinales",
    "Hidden Knife": "Poignard caché",
    "I'll Be At Your Heels": "Je serai sur vos talons",
    "Knowledge of the Enemy": "Connaissance de l'ennemi",
    "Lordly Presence": "Prestance seigneuriale",
    "Many Turns and Doublings": "Maints tours et détours",
    "Northern Rhovanion": "Rhovanion Septentrional",
    "Orcs of the Red Eye": "Orques de l'Œil Rouge",
    "Persuasive Words": "Parole de persuasion",
    "Secret News": "Nouvelles secrètes",
    "Staff Asunder": "Bâton brisé",
    "The Lidless Eye": "L'Œil de flammes",
    "The Pale Sword": "L'Épée Blême",
    "The Roving Eye": "L'Œil vagabond",
    "Three Golden Hairs": "Trois cheveux d'or",
    "Velocity of Haste": "Vélocité dans la hâte",
    "Wizard's Staff": "Bâton de sorcier",
}

# No French edition of this set is known, so the reference's titles for it are presumably its players'.
UNOFFICIAL_FRENCH_SET = "LE"

# Model-made translations, for the playable cards to which the reference gives no French title.
TRANSLATED_TITLES = {
    "Above the Abyss": "Au-dessus de l'abîme",
    "Alone and Unadvised": "Seul et sans conseil",
    "Asdriags": "Asdriags",
    "Blasting Fire": "Feu explosif",
    "Bow of the Galadhrim": "Arc des Galadhrim",
    "Bûrat": "Bûrat",
    "Corsairs of Rhûn": "Corsaires de Rhûn",
    "Crept Along Cleverly": "Habilement faufilés",
    "Full of Froth and Rage": "Écumant de rage",
    "Glamour of Surpassing Excellance": "Charme d'une excellence sans pareille",
    "Great Bats": "Grandes chauves-souris",
    "Great Lord of Goblin-gate": "Grand seigneur de la Porte des Gobelins",
    "Haradrim": "Haradrim",
    "Helm of Fear": "Heaume d'effroi",
    "Hold Rebuilt and Repaired": "Fort rebâti et réparé",
    "Ill-favoured Fellow": "Individu patibulaire",
    "Join With That Power": "Se joindre à cette puissance",
    "Lugdush": "Lugdush",
    "Mîonid": "Mîonid",
    "Noble Steed": "Noble coursier",
    "Orders from Lugbúrz": "Ordres de Lugbúrz",
    "Perchen": "Perchen",
    "Piercing All Shadows": "Perçant toutes les ombres",
    "Power Built by Waiting": "Puissance née de l'attente",
    "Promptings of Wisdom": "Inspirations de la sagesse",
    "Records Unread": "Archives jamais lues",
    "Regiment of Black Crows": "Régiment de corbeaux noirs",
    "Safe from the Shadow": "À l'abri de l'Ombre",
    "Secret Book": "Livre secret",
    "Sly Southerner": "Sournois du Sud",
    "Stout Men of Gondor": "Vaillants hommes du Gondor",
    "Summons from Long Sleep": "Tiré d'un long sommeil",
    "The Tormented Earth": "La terre tourmentée",
    "Tokens to Show": "Des gages à montrer",
    "Tûma": "Tûma",
    "Vile Fumes": "Vapeurs immondes",
    "Wain-easterlings": "Orientaux des chariots",
    "Well-preserved": "Bien conservé",
    "Wûluag": "Wûluag",
}

# Model-made translations.
FRENCH_DECK_NAMES = {
    "Stewards of Gondor": "Les Intendants du Gondor",
    "Release of Prisoners": "La libération des prisonniers",
    "Dwarven Quest": "La quête des Nains",
    "Bargain Between Friends": "Un marché entre amis",
    "Return of the King": "Le retour du Roi",
    "Spies and Traitors": "Espions et traîtres",
    "Marauding Brood of Uglies": "Une horde d'affreux en maraude",
    "Stealthy Tribe": "La tribu furtive",
    "Morgul Rallying Cry": "Le cri de ralliement de Morgul",
    "Seducing Nations of Men": "Séduire les nations des Hommes",
}

# A race has one name, so that an effect on Orcs reaches a character, a creature and an automatic-attack alike.
RACES: dict[str, Race] = {
    "Animals": "Animal",
    "Bears": "Bear",
    "Dúnedain": "Dúnadan",
    "Dwarves": "Dwarf",
    "Elves": "Elf",
    "Giants": "Giant",
    "Hobbits": "Hobbit",
    "Men": "Man",
    "Orcs": "Orc",
    "Pûkel-creatures": "Pûkel-creature",
    "Pûkel-man": "Pûkel-creature",
    "Pûkel-men": "Pûkel-creature",
    "Spiders": "Spider",
    "Trolls": "Troll",
    "Wizards": "Wizard",
    "Wolves": "Wolf",
}

# Factions that another's standard modifications name by a title that no card has.
FACTION_TITLES = {
    "Morgul Orcs": "Morgul-orcs",
    "Orcs of Red Eye": "Orcs of the Red Eye",
    "Stone-trolls": "Stone Trolls",
    "Wargs of Forochel": "Wargs of the Forochel",
}
