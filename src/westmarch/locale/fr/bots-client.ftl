## The bots, in the browser

ui-bot-name =
    { $bot ->
        [search-quick] Robot rapide
        [search] Robot fort
        [search-deep] Robot très fort
        [random] Robot aléatoire
       *[heuristic] Robot simple
    }
ui-bot-help =
    { $bot ->
        [search-quick] Anticipe un peu, et répond presque aussitôt.
        [search] Explore de nombreuses suites possibles avant chaque vrai choix, ce qui prend un instant.
        [search-deep] Cherche le plus loin, et peut réfléchir 2 secondes à un choix.
        [random] Choisit au hasard. Pour faire des essais.
       *[heuristic] Suit des règles simples, sans anticiper, et répond aussitôt.
    }
ui-bot-beat-help = La pause vous cache si le robot avait quelque chose à jouer.
ui-thinking = { $name } réfléchit…
lab-ui-pilot = Joué par
lab-ui-slow-pilot = Une partie dure alors de nombreuses secondes : commencez par un petit nombre.
lab-ui-replaying = Le robot rejoue cette partie…

## Hints

ui-hint = Indice
ui-hint-help = Que ferait le robot ?
ui-hint-is = Indice :
ui-hint-thinking = Le robot étudie votre position…
ui-hint-follow = Jouer ce coup
ui-hint-dismiss = Ranger l’indice
ui-hint-suggested = Suggéré par l’indice
ui-hint-confirm = Confirmer votre sélection
ui-hint-pick-nothing = Ne rien choisir, et confirmer
ui-hint-chance =
    { $side ->
        [under] Moins de
        [over] Plus de
       *[about] Environ
    } { $percent } % de chances de gagner
ui-hints = Autoriser les indices
ui-hints-help = Le robot vous conseille d’après ce que vous voyez. Les résultats notent qu’un indice a été reçu.
ui-hints-settled = Choisi pour tous à la création de la table. Seul le joueur qui demande un indice le voit.
ui-hinted = Des indices ont été reçus dans cette partie.
ui-key-hint = H, P
ui-key-hint-help = Demander un indice ; le jouer
records-ui-hinted = Indices reçus
