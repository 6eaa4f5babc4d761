## The server's refusals

server-unknown-batch = Cette série n’existe pas. Elle a peut-être été supprimée.
server-batch-file = Le fichier de la série n’a pas pu être lu ou écrit : { $reason }
server-batch-size = Une série compte de 1 à { $most } parties par deck. La ligne de commande en accepte davantage.
server-too-many-waiting = { $most } séries attendent déjà. Annulez-en une, ou laissez-en une se terminer.
server-too-many-batches = Le laboratoire garde au plus { $most } séries. Supprimez-en une d’abord.
server-no-report = Cette série n’a aucun résultat à télécharger.
server-not-in-batch = Cette série n’a aucune partie de ce numéro.

## The form

lab-ui-title = Laboratoire de decks
lab-ui-pitch = Un robot joue votre deck de nombreuses fois, et montre combien il gagne, comment il perd et quelles cartes restent en main.
lab-ui-aim = Ce qu’il faut étudier
lab-ui-aim-rate = Ce qu’il vaut
lab-ui-aim-compare = Comparer à un second deck
lab-ui-aim-swaps = Suggérer des échanges
lab-ui-aim-help = { $aim ->
    [compare] Les deux decks jouent les mêmes graines, pour que l’écart doive moins au hasard.
    [swaps] Des cartes des produits que vous possédez sont essayées dans le deck, et les meilleurs échanges sont confirmés sur de nouvelles graines. Cela joue bien plus de parties.
   *[rate] Avec 200 parties, le taux de victoire est connu à environ 7 points près ; avec 1 000, à environ 3.
}
lab-ui-second = Second deck
lab-ui-partner = Partenaire
lab-ui-solo = Aucun : en solo
lab-ui-scenarios = Scénarios
lab-ui-opponents = Adversaires
lab-ui-all = Tout cocher
lab-ui-none = Tout décocher
lab-ui-ticked = { $count ->
    [0] Cochez-en au moins un.
    [one] 1 coché.
   *[other] { $count } cochés. Les parties sont réparties entre eux.
}
lab-ui-games = Parties
lab-ui-simulate = Simuler
lab-ui-limits = Jusqu’à { $most } parties par deck. Les séries passent une à une, cèdent le pas à vos tables et continuent si vous quittez cette page.

## Batches

lab-ui-batches = Séries
lab-ui-open = Ouvrir
lab-ui-back = Retour au laboratoire
lab-ui-delete = Supprimer la série
lab-ui-delete-warning = Le rapport sur « { $title } » sera perdu pour de bon.
lab-ui-two-decks = { $first } ou { $second }
lab-ui-rate-won = { $rate } de victoires
lab-ui-state = { $state ->
    [waiting] En attente de son tour
    [running] En cours : { $done } sur { $total } parties
    [cancelled] Annulée à { $done } sur { $total } parties
    [interrupted] Arrêtée avec le serveur, à { $done } sur { $total } parties
    [failed] Arrêtée par une panne à { $done } sur { $total } parties ; le journal du serveur en donne la cause
   *[finished] Terminée : { $done } { $done ->
        [one] partie
       *[other] parties
    }
}
lab-ui-cancel = Annuler
lab-ui-download = Télécharger en { $kind }

## The report

lab-ui-range = { $low } à { $high }
lab-ui-as-table = Le graphique en tableau
lab-ui-figures-of = Chiffres de
lab-ui-win-rate = Taux de victoire
lab-ui-headline = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
} sur { $games }. Le vrai taux du robot va probablement de { $interval }.
lab-ui-rates-plot = Graphique des taux de victoire et de leurs intervalles. Le tableau qui suit donne les chiffres.
lab-ui-against = Contre
lab-ui-won = Gagnées
lab-ui-lost = Perdues
lab-ui-tied = Nulles
lab-ui-errors = Erreurs
lab-ui-interval = Intervalle à 95 %
lab-ui-mean-score = Score moyen
lab-ui-endings-of = Défaites et scores de
lab-ui-losses = Comment et quand les parties sont perdues
lab-ui-losses-plot = Parties perdues, selon le moment de leur fin et leur cause
lab-ui-cause = Cause
lab-ui-share = Part
lab-ui-mean-of = { $what } (moy.)
lab-ui-no-loss = Aucune partie n’a été perdue.
lab-ui-score = Score
lab-ui-scores-plot = Parties, selon leur score
lab-ui-mean-is = La moyenne est de { $mean }.
lab-ui-no-score = Aucune partie n’a de score.
lab-ui-cards = Cartes
lab-ui-card = Carte
lab-ui-copies = Exemplaires
lab-ui-held = Parties en main
lab-ui-played = Jouée
lab-ui-stuck = Bloquée en main
lab-ui-won-if-early = Victoires si piochée tôt
lab-ui-won-otherwise = Victoires sinon
lab-ui-error-count = { $count ->
    [one] { $count } partie finie sur une erreur
   *[other] { $count } parties finies sur une erreur
}
lab-ui-errors-help = Ce sont des défauts du programme, non des défaites. Elles ne comptent dans aucun taux.
lab-ui-examples = Parties à revoir
lab-ui-game = Partie { $number }
lab-ui-game-number = N’importe quelle partie, de 1 à { $most }
lab-ui-seed = graine { $seed }
lab-ui-outcome = { $outcome ->
    [won] Gagnée
    [tied] Nulle
   *[lost] Perdue
}
lab-ui-more = En voir plus
lab-ui-watch = Regarder le robot
lab-ui-play = Jouer cette donne

## Two decks

lab-ui-difference = L’écart
lab-ui-deck-wins = Le deck { $place }, { $deck }, gagne { $rate } des parties.
lab-ui-difference-help = Le taux de victoire du deck 2 moins celui du deck 1, en points de pourcentage, sur les mêmes graines. Si l’intervalle contient 0, l’écart peut tenir au hasard.
lab-ui-difference-plot = Graphique des écarts et de leurs intervalles. Le tableau qui suit donne les chiffres.
lab-ui-pairs = Graines
lab-ui-only-first = Seul le deck 1 gagne
lab-ui-only-second = Seul le deck 2 gagne
lab-ui-points = Écart

## Swaps

lab-ui-swaps = Échanges
lab-ui-swaps-pending = Aucun échange n’est montré avant que la recherche soit finie et que de nouvelles graines l’aient confirmé.
lab-ui-swap = Remplacer { $copies } × { $remove } par { $add }
lab-ui-gain = { $gain } points de taux de victoire ({ $interval }), sur { $pairs } nouvelles graines
lab-ui-save-copy = Enregistrer une copie
lab-ui-saved = Copie enregistrée.
lab-ui-open-copy = Ouvrir la copie
