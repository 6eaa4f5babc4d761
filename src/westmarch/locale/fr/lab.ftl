## The deck lab: refusals

lab-out-of-range =
    { $what ->
        [seed] La graine
        [index] L’indice de la partie
        [deck] L’indice du deck
        [settings] Le nombre de scénarios ou d’adversaires
        [iterations] Le nombre d’itérations
        [candidates] Le nombre d’échanges à essayer
       *[games] Le nombre de parties
    } doit aller de { $least } à { $most }, et non valoir { $value }.
lab-reserved-option = Le laboratoire règle lui-même l’option « { $option } » : nommez les decks et les scénarios à leur place.
lab-no-opponents = Ce jeu est coopératif : un deck s’essaie contre des scénarios, avec des partenaires au besoin, et non contre des decks adverses.
lab-only-opponents = Dans ce jeu, un deck s’essaie contre des decks adverses, sans scénario ni partenaire.
lab-one-question = Une expérience compare deux decks ou cherche des échanges, pas les deux.
lab-unknown-product = Aucun produit n’a l’identifiant « { $product } » ; voici ceux qui existent : { $known }.
lab-not-a-report = « { $path } » n’est pas un rapport produit par westmarch lab avec --json : { $reason }.
lab-no-folder = Le rapport ne peut pas être écrit dans « { $path } » : son dossier n’existe pas ou est protégé.
lab-deck-first = Nommez les decks avant « { $flag } ».
lab-same-file = --csv et --html désignent le même fichier.

## Reports

lab-caveat =
    { $bot ->
        [random] Ces chiffres viennent du jeu d’un robot, qui choisit au hasard. Ils disent peu de ce qu’une personne ferait du deck.
        [heuristic] Ces chiffres viennent du jeu d’un robot, qui suit des règles simples. Une personne peut faire mieux ou moins bien, surtout avec les cartes qui demandent un plan.
       *[search] Ces chiffres viennent du jeu d’un robot, qui essaie ses choix en imaginant les cartes cachées. Une personne peut faire mieux ou moins bien.
    }
lab-caveat-own = Ces chiffres viennent du jeu de votre propre robot, { $bot }.
lab-overall = Toutes les parties
lab-against-from-seat = { $deck }, depuis la place { $seat }
lab-played-means = Jouée : parmi les parties où la carte a été en main, celles où un exemplaire a été joué ou mis en jeu.
lab-stuck-means = Bloquée : parmi les parties où la carte a été en main, celles où un exemplaire y est resté { $count } { $turns } de suite.
lab-early-means = Tôt : en main pendant les { $count } premiers { $turns }. Les parties déjà finies à ce moment ne comptent d’aucun côté.
lab-no-difference = Ces parties ne montrent pas qu’un des decks gagne plus souvent.
lab-better =
    Le { $place ->
        [1] premier
       *[2] second
    } deck, { $deck }, gagne plus souvent entre les mains du robot.
lab-swap = Remplacer { $copies } × { $remove } par { $add }
lab-no-swap = Le deck inchangé
lab-swaps-cancelled = La recherche a été annulée avant qu’un échange soit confirmé.
lab-swaps-none-possible = Aucun échange n’a été essayé : aucune de vos cartes jouables ne convient à ce deck.
lab-swaps-none-confirmed = Aucun échange n’a été confirmé sur de nouvelles graines (essais : { $screened }). Un petit gain demande plus de parties pour se voir.
lab-swaps-confirmed = Échanges confirmés sur de nouvelles graines : { $confirmed } sur { $screened }. Chacun a été mesuré seul : leurs gains ne s’additionnent pas.
lab-swaps-forfeit = { $verdict } Une fois modifié, le deck n’est légal que sans son { $card } de réserve.

## Each game's own words

lab-lcg-score = Seule une victoire a un score, et le plus bas est le meilleur.
lab-lcg-turn = Tour
lab-lcg-turns = tours
lab-lcg-lost-threat = Menace montée à 50
lab-lcg-lost-heroes = Plus aucun héros
lab-meccg-score = Les points de rassemblement du deck au Conseil Libre ; le plus haut est le meilleur.
lab-meccg-turn = Tour
lab-meccg-turns = tours
lab-meccg-lost-ring = L’adversaire a détruit l’Anneau Unique
lab-meccg-lost-characters = Battu aux points, sans plus aucun personnage
lab-meccg-lost-wizard = Battu aux points, le Sorcier éliminé
lab-meccg-lost-points = Battu aux points au Conseil Libre

## Tables and CSV

lab-column-measure = Mesure
lab-column-deck = Deck
lab-column-against = Contre
lab-column-item = Objet
lab-column-count = Nombre
lab-column-of = Sur
lab-column-value = Valeur
lab-column-low = Borne basse (95 %)
lab-column-high = Borne haute (95 %)
lab-column-card = Carte
lab-column-win-rate = Victoires (intervalle à 95 %)
lab-column-median = { $turn } (médiane)
lab-column-range = Étendue
lab-column-points = Points (intervalle à 95 %)
lab-column-only-first = Seul le premier gagne
lab-column-only-second = Seul le second gagne
lab-measure-note = Note
lab-measure-games = Parties
lab-measure-seed = Graine
lab-measure-wins = Victoires
lab-measure-losses = Défaites
lab-measure-ties = Égalités
lab-measure-errors = Erreurs
lab-measure-mean-score = Score moyen
lab-measure-score = Parties à ce score
lab-measure-win-turn = Victoires à ce tour
lab-measure-cause = Cause des défaites
lab-measure-loss-turn = Défaites à ce tour
lab-measure-played = Jouée
lab-measure-stuck = Bloquée
lab-measure-early = Victoires si tôt
lab-measure-late = Victoires sinon
lab-measure-failure = Partie en erreur
lab-measure-difference = Second deck moins premier
lab-measure-swap = Échange confirmé

## The command line

lab-cli-percent = { $value } %
lab-cli-interval = { $value } ({ $low } à { $high })
lab-cli-played = Parties jouées : { $done } (graine { $seed })
lab-cli-cancelled = Annulé après { $done } parties sur { $total } ; voici les résultats obtenus.
lab-cli-scores = Scores : de { $least } à { $most }, médiane { $median }.
lab-cli-opened = La partie est maintenant parmi vos tables ({ $table }). Lancez westmarch pour la voir.
lab-cli-failure = La partie de graine { $seed } ({ $deck } ; { $against }) a fini en erreur, et n’est pas une défaite : { $reason }
