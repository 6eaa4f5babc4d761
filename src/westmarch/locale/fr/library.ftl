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
