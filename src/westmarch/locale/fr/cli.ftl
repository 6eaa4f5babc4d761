## Refus

cli-usage = Cette commande est incorrecte ({ $reason }) ; voir « westmarch --help ».
cli-not-one-of = { $name } attend une valeur parmi { $known }, et non « { $value } ».
cli-bad-number = { $name } attend un nombre entier de { $least } à { $most }, et non « { $value } ».
cli-game-first = Le jeu doit être nommé avant « { $flag } ».
cli-stray-argument = « { $value } » n’est ni une option ni la valeur d’une option.
lab-bot-count = Indiquez un seul robot pour toutes les places ou un par place, et non { $bots } robots pour { $seats ->
        [one] 1 place
       *[other] { $seats } places
    }.

## westmarch list

cli-list-id = Identifiant
cli-list-name = Nom
cli-list-playable = Jouable
cli-yes = oui
cli-no = non

## westmarch simulate

cli-playing = Parties en cours
cli-failed-game = La partie de graine { $seed } s’est terminée par une erreur : { $reason }
cli-games-played = Parties jouées par des robots : { $games } (graine { $seed } ; erreurs : { $errors })
cli-win-rate = Taux de victoire de la première place : { $rate } % (intervalle à 95 % : de { $low } % à { $high } %)
cli-wins = Victoires par place : { $wins }
cli-effort = Décisions : { $decisions } en { $seconds } s de processeur

## westmarch export, westmarch import

cli-no-games = Il n’y a aucune partie dans { $folder } ; indiquez le dossier du serveur avec --data-dir.
cli-unknown-table = Aucun identifiant de partie ne commence par « { $table } », ou bien plusieurs ; « westmarch export » en donne la liste.
cli-table-finished = terminée
cli-table-unfinished = en cours
cli-file-exists = { $file } existe déjà ; nommez un autre fichier, ou ajoutez --force pour le remplacer.
cli-cannot-write = Impossible d’écrire { $file } : { $reason }.
cli-cannot-read = Impossible de lire { $file } : { $reason }.
cli-exported = « { $title } » est dans { $file }, en entier : qui a ce fichier peut voir toutes les cartes cachées.
cli-imported = « { $title } » est maintenant sur la page d’accueil de Westmarch, à la table { $table }.
