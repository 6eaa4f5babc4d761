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

cli-no-games = Il n’y a aucune partie dans { $folder } ; indiquez le dossier du serveur avec --data-dir.
cli-unknown-table = Aucun identifiant de partie ne commence par « { $table } », ou bien plusieurs ; « westmarch export » en donne la liste.
cli-table-finished = terminée
cli-table-unfinished = en cours
cli-file-exists = { $file } existe déjà ; nommez un autre fichier, ou ajoutez --force pour le remplacer.
cli-cannot-write = Impossible d’écrire { $file } : { $reason }.
cli-cannot-read = Impossible de lire { $file } : { $reason }.
cli-exported = « { $title } » est dans { $file }, en entier : qui a ce fichier peut voir toutes les cartes cachées.
cli-imported = « { $title } » est maintenant sur la page d’accueil de Westmarch, à la table { $table }.

## westmarch deck

cli-deck-heading = { $deck } ({ $game })
cli-deck-problem = Ligne { $line } : { $problem }
cli-deck-correction = { $file }, ligne { $line } : { $problem }
cli-deck-candidates = Cartes possibles : { $cards }.
cli-deck-how-to-pick = Pour dire quelle carte une ligne désigne, et que ce soit retenu, ajoutez par exemple : --pick { $example }
cli-deck-verdict = Légal en tournoi : { $legal }. Jouable ici : { $playable }.
cli-deck-exported = « { $deck } » est dans { $file }.
cli-deck-same-name = Plusieurs decks enregistrés s’appellent « { $name } » ; donnez l’un de leurs identifiants : { $ids }.
cli-deck-no-memory = Vos decks enregistrés et vos titres retenus sont ignorés. { $reason }
cli-pick-ask = Quelle carte ? Son numéro, 0 si la ligne n’en désigne aucune, ou Entrée pour passer :
cli-pick-form = --pick attend un numéro de ligne, « = » et l’identifiant d’une carte, et non « { $value } ».
cli-pick-nothing = --pick : aucun titre n’est douteux à « { $place } ».
cli-pick-several = --pick : plusieurs titres sont douteux à « { $place } » ; mettez l’un de ceux-ci à la place : { $known }.
cli-pick-bad-card = --pick : « { $card } » n’est pas l’identifiant d’une carte que la ligne { $line } peut désigner.
cli-pick-not-remembered = Aucun choix n’est retenu pour « { $title } ».
cli-pick-no-card = (aucune carte)
cli-picks-none = Aucun choix de titre n’est retenu.

## La version

cli-pure = westmarch { $version } (Python pur)
cli-compiled = westmarch { $version } (compilé)
cli-no-compiler = La version compilée était demandée, mais aucun compilateur C n’a été trouvé. Installez-en un, avec les en-têtes de Python, puis réinstallez Westmarch.
cli-compiling-failed = La version compilée était demandée, mais la compilation a échoué. Pour en voir la cause, réinstallez avec l’option --verbose de pip.
