## Le palmarès

records-ui-title = Palmarès
records-ui-empty = Aucune partie terminée pour l’instant. Chacune sera comptée ici dès sa fin.
records-ui-unmarked = Sans corrections, révélations annulées ni indices
records-ui-games-csv = Parties en CSV
records-ui-rates-csv = Taux de victoire en CSV
records-ui-rates = Taux de victoire et scores
records-ui-by-scenario = Par scénario
records-ui-by-deck = Par deck
records-ui-by-both = Par scénario et deck
records-ui-scenario = Scénario
records-ui-deck = Deck
records-ui-played = Jouées
records-ui-won = Gagnées
records-ui-win-rate = Taux de victoire
records-ui-mean-score = Score moyen
records-ui-lowest-score = Min.
records-ui-highest-score = Max.
records-ui-score = Score { $score }
records-ui-corrected = Corrigée à la main
records-ui-undid-reveal = Révélation annulée
records-ui-step-through = Revoir pas à pas
records-ui-earlier = Voir les parties plus anciennes

## Les tableurs

records-column-number = Numéro
records-column-ended = Fin (UTC)
records-column-game = Jeu
records-column-scenario = Scénario
records-column-seat = Place
records-column-name = Nom
records-column-bot = Robot
records-column-deck = Deck
records-column-outcome = Issue
records-column-score = Score
records-column-turns = Tours
records-column-corrected = Corrigée
records-column-undid-reveal = Révélation annulée
records-column-hinted = Indices reçus
records-column-played = Jouées
records-column-won = Gagnées
records-column-win-rate = Taux de victoire
records-column-mean = Score moyen
records-column-lowest = Score le plus bas
records-column-highest = Score le plus haut
records-outcome = { $outcome ->
        [win] victoire
        [tie] égalité
       *[loss] défaite
    }

## Revoir une partie

records-ui-replay = Partie revue pas à pas
records-ui-position = Étape { $number } sur { $count }
records-ui-first = Première étape
records-ui-previous = Étape précédente
records-ui-next = Suivante
records-ui-last = Dernière étape
records-ui-result = Résultat
records-ui-seen-by = Place montrée
records-not-finished = Une partie ne peut être revue pas à pas qu’une fois terminée.
records-no-position = Cette partie n’a pas d’étape { $number }.

## Les parties en fichiers

records-ui-export = Exporter cette partie
records-ui-export-whole = Le fichier contient toute la partie, étape par étape, avec toutes ses cartes. Il ne contient ni clé ni discussion.
records-ui-export-dealt-again = La partie n’étant pas terminée, le fichier ne contient que ce que vous voyez : les cartes cachées sont redistribuées au hasard, et la copie se déroulera donc autrement.
records-ui-import = Importer une partie
records-ui-importing = Vérification du fichier…
records-not-started = Cette table attend encore ses joueurs : il n’y a pas de partie à exporter.
records-spectator = Seuls ceux qui jouent à cette table peuvent exporter sa partie.
records-not-a-game = Ceci n’est pas une partie exportée de Westmarch ; le nom d’un tel fichier finit par .westmarch.
records-newer-file = Ce fichier est en version { $version }, qui demande un Westmarch plus récent.
records-damaged = Le fichier de cette partie est endommagé ({ $reason }) ; rien n’a été importé.
records-cut-short = Le fichier de cette partie est endommagé ou incomplet, et rien n’a été importé ; copiez-le ou exportez-le de nouveau.
records-bad-position = L’étape { $number } de cette partie est illisible ; rien n’a été importé. { $cause }
records-misfit = L’étape { $number } de cette partie ne s’accorde pas avec ses places ou ses autres étapes ; rien n’a été importé.
records-too-large = Le fichier d’une partie ne peut dépasser { $megabytes } Mo.
records-unpacks-too-large = Une fois décompressé, le fichier d’une partie ne peut dépasser { $megabytes } Mo.
records-position-too-large = Une étape d’une partie ne peut dépasser { $megabytes } Mo.
records-too-many-positions = Le fichier d’une partie ne peut contenir plus de { $most } étapes.
records-too-deep = Le fichier d’une partie ne peut imbriquer ses données sur plus de { $most } niveaux.
records-moved-on = La partie a avancé pendant son export ; recommencez.
