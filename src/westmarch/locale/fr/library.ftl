## Les cartes et les pages de règles

library-ui-title = Cartes et règles
library-ui-search = Chercher dans les cartes et les règles
library-ui-hint = Un nom en français ou en anglais, un numéro de carte, une section, une référence…
library-ui-game = Jeu
library-ui-all-games = Les trois jeux
library-ui-topic = { $topic ->
    [cards] Cartes
   *[rules] Règles
}
library-ui-results = Résultats
library-ui-loading = Ouverture de la bibliothèque…
library-ui-retry = Réessayer
library-ui-nothing = Aucune carte ni aucune règle ne correspond à « { $query } ».
library-ui-code = Code
library-ui-no-french = Aucun titre français connu
library-ui-unplayable = Pas encore jouable
library-ui-unplayable-help = Cette carte figure au catalogue, mais l’arbitre ne sait pas encore la jouer. Un deck qui la contient est refusé.
library-ui-reminder = Le texte est notre rappel de ce que fait la carte, et non le texte imprimé.
library-ui-look-up = Lire cette règle

## Les caractéristiques d’une carte qui n’est pas encore jouable

lcg-fact = { $fact ->
    [type] Type
    [sphere] Sphère
    [stage] Étape
    [cost] Coût
    [threat_cost] Coût de menace
    [engagement] Coût d’engagement
    [threat] Menace
    [willpower] Volonté
    [attack] Attaque
    [defense] Défense
    [hit_points] Points de vie
    [quest_points] Points de quête
    [victory] Points de victoire
    [traits] Traits
   *[product] Produit
}
lcg-fact-type = { $type ->
    [Objective-Hero] Héros-objectif
    [Objective-Ally] Allié-objectif
    [Ship-Objective] Navire-objectif
    [Ship-Enemy] Navire ennemi
    [Encounter-Side-Quest] Quête annexe de rencontre
    [Player-Side-Quest] Quête annexe de joueur
    [Rules] Règles
    [Nightmare] Cauchemar
    [Contract] Contrat
    [Treasure] Trésor
    [Campaign] Campagne
   *[other] { lcg-ui-type }
}
lcg-fact-sphere = { $sphere ->
    [Leadership] Commandement
    [Tactics] Tactique
    [Spirit] Énergie
    [Lore] Connaissance
    [Baggins] Sacquet
    [Fellowship] Communauté
   *[Neutral] Neutre
}
meccg-fact = { $fact ->
    [type] Type
    [alignment] Alignement
    [marshalling_points] Points de rassemblement
    [stage_points] Points de progression
    [mind] Esprit
    [direct_influence] Influence directe
    [general_influence] Influence générale
    [strikes] Coups
    [prowess] Prouesse
    [body] Endurance
    [corruption] Corruption
    [traits] Traits
   *[product] Extension
}
meccg-fact-type = { $type ->
    [site] Site
    [region] Région
    [character] Personnage
    [hazard] Péril
   *[resource] Ressource
}
meccg-fact-alignment = { $alignment ->
    [hero] Héros
    [minion] Séide
    [fallen-wizard] Sorcier déchu
    [balrog] Balrog
    [stage] Progression
    [dual] Héros ou séide
   *[neutral] Neutre
}
meccg-fact-set = { $set ->
    [TD] Les Dragons
    [DM] Sombres Séides
    [LE] L’Œil de Sauron
    [AS] Contre l’Ombre
    [WH] La Main Blanche
    [BA] Le Balrog
   *[TW] Les Sorciers
}
meccg-fact-trait = { $trait ->
    [Bear] Ours
    [Eagle] Aigle
    [Fallen-wizard] Sorcier déchu
    [Ringwraith] Spectre de l’Anneau
    [Spawn] Engeance
    [Dark-enchantment] Enchantement ténébreux
    [Demon-fana] Fána de démon
    [Lost-Knowledge] Savoir perdu
    [Mind-Ring] Anneau mental
    [Shapeshifter] Métamorphe
    [Spirit-Ring] Anneau spirituel
    [Stolen-Knowledge] Savoir volé
   *[other] { $trait }
}
