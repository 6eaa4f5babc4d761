## La préparation

knizia-ui-title = Le Seigneur des Anneaux : le jeu de plateau
knizia-ui-pitch = Le jeu de Reiner Knizia : deux à cinq hobbits portent ensemble l’Anneau jusqu’à la Montagne du Destin, avant que Sauron ne les rejoigne.
knizia-ui-difficulty = Difficulté
knizia-ui-difficulty-name =
    { $start ->
        [10] Expert
        [12] Confirmé
       *[15] Débutant
    }
knizia-ui-difficulty-help = Sauron part de la case { $start }.
knizia-ui-hands = Mains
knizia-ui-hands-name =
    { $hands ->
        [open] Visibles
       *[closed] Cachées
    }
knizia-ui-hands-help =
    { $hands ->
        [open] Tout le monde voit toutes les cartes. Le plus simple autour d’un seul écran.
       *[closed] L’écran ne montre que la main de celui qui décide.
    }
knizia-ui-seats-help = Les hobbits sont tirés au sort. Un joueur sans nom prend celui de son hobbit.

## Le plateau

knizia-ui-journey = Le voyage
knizia-ui-mount-doom = La Montagne du Destin
knizia-ui-mount-doom-help = Les hobbits lancent le dé tour à tour. Le premier qui y survit détruit l’Anneau.
knizia-ui-corruption = Ligne de corruption
knizia-ui-stands-on = { $name }, case { $position }
knizia-ui-turn-of = joueur actif : { $name }
knizia-ui-track = { $name } : { $position } sur { $length }
knizia-ui-main-track = principale
knizia-ui-main-track-help = Atteignez son terme pour quitter ce plateau.
knizia-ui-symbol =
    { $symbol ->
        [fighting] Combat
        [friendship] Amitié
        [hiding] Se cacher
        [travelling] Voyager
       *[wild] Joker
    }
knizia-ui-reward =
    { $reward ->
        [big-shield] Un grand bouclier, valant de 1 à 3
        [heart] Un jeton Cœur
        [sun] Un jeton Soleil
        [ring] Un jeton Anneau
        [die] Lancer le dé
        [heal] Reculer de 1
       *[shield] Un bouclier
    }
knizia-ui-events = Événements
knizia-ui-events-ahead = À venir : { $place }
knizia-ui-tiles = Tuiles face cachée : { $count }
knizia-ui-percent = { $percent } %
knizia-ui-sundial-odds = Un cadran solaire précède la prochaine tuile d’activité { $percent } fois sur 100.
knizia-ui-fatal-roll = Son jet est fatal { $count } fois sur 6
knizia-ui-why-not =
    { $why ->
        [same-colour] Vous avez déjà joué une carte de cette couleur à ce tour.
        [wrong-moment] Ce n’est pas le moment de s’en servir.
        [no-target] Ce serait sans effet pour l’instant.
        [no-help] Elle ne compte pas pour ce qui reste dû.
        [few-shields] Il faut 5 boucliers pour appeler Gandalf.
        [call-first] Appelez d’abord Gandalf.
        [waiting] Quelqu’un d’autre est en train de décider.
        [offered] Vous l’avez déjà proposée.
       *[not-your-move] Elle se joue à votre tour, une fois les tuiles résolues.
    }
knizia-ui-turned-tiles = Tuiles retournées
knizia-ui-foreseen = Prochaines tuiles
knizia-ui-tile =
    { $tile ->
        [tile-fighting] Combat avance de 1.
        [tile-friendship] Amitié avance de 1.
        [tile-hiding] Se cacher avance de 1.
        [tile-travelling] Voyager avance de 1.
        [tile-sundial-cards] Le groupe paie 3 cartes, sinon l’événement suivant survient.
        [tile-sundial-items] Le groupe paie une carte, un jeton Vie et un bouclier, sinon l’événement suivant survient.
        [tile-ring-bearer] Le porteur prend 1 de corruption.
        [tile-sauron] Quelqu’un prend 2 de corruption, sinon Sauron avance de 1.
       *[tile-sundial] L’événement suivant survient.
    }
knizia-ui-die = Le dé n’a pas encore été lancé.
knizia-ui-features = Cartes encore à gagner
knizia-ui-to-win = À gagner
knizia-ui-gandalf = Appeler Gandalf : payez { $price } boucliers, et utilisez une de ses cartes.
knizia-ui-used = Déjà utilisée.
knizia-ui-before-tile = Elle s’utilise juste avant de retourner une tuile. Pour être consulté à ce moment, appuyez sur la main à côté du dé.
knizia-ui-stop-before-tiles = Pour la Fiole ou Prévoyance : s’arrêter avant chaque tuile

## Les hobbits et leurs cartes

knizia-ui-bearer = Porteur de l’Anneau
knizia-ui-eliminated = Éliminé
knizia-ui-ring-used = Déjà porté sur ce plateau.
knizia-ui-look = Voir la main de { $name }
knizia-ui-hand = Main
knizia-ui-revealed = Cartes révélées
knizia-ui-deck = Pioche Hobbit
knizia-ui-discard = Défausse
knizia-ui-pile = { $name } : { $count }
knizia-ui-throw-away = La défausser, sans effet
knizia-ui-card =
    { $colour ->
        [grey] { $name }, grise
        [yellow] { $name }, jaune
       *[white] { $name }, blanche
    }
knizia-ui-card-help =
    { $colour ->
        [yellow] Une carte jaune s’utilise au tour de n’importe qui, et ne compte pas parmi les deux cartes du tour.
       *[other] À votre tour, vous pouvez jouer une carte blanche et une grise.
    }
knizia-ui-symbol-help =
    { $symbol ->
        [wild] Joker : avance de { $count } le marqueur de votre choix, ou paie n’importe quel symbole.
       *[other] { $name } : avance ce marqueur de { $count }, ou paie ce symbole.
    }
knizia-ui-token-help = À la fin d’un plateau, chaque sorte de jeton Vie qui vous manque coûte 1 de corruption.
knizia-ui-shield-help = Les boucliers appellent Gandalf, paient certains événements et s’ajoutent au score d’une victoire.
knizia-ui-die-faces = Ses six faces ont autant de chances :
knizia-ui-die-face =
    { $face ->
        [corruption-1] 1 de corruption
        [corruption-2] 2 de corruption
        [corruption-3] 3 de corruption
        [discard-2] Défausser 2 cartes
        [sauron] Sauron avance de 1
       *[blank] Rien
    }
knizia-ui-unknown-card = Une carte face cachée
knizia-ui-mark =
    { $mark ->
        [wild] Joker dans la main de ce hobbit.
       *[discard] Aucune ligne ne lui est ouverte : elle ne peut qu’être jetée à la défausse.
    }
knizia-ui-token =
    { $token ->
        [heart] jeton Cœur
        [sun] jeton Soleil
       *[ring] jeton Anneau
    }
knizia-ui-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
knizia-ui-shields =
    { $count ->
        [one] { $count } bouclier
       *[other] { $count } boucliers
    }
knizia-ui-any-tokens =
    { $count ->
        [one] { $count } jeton Vie
       *[other] { $count } jetons Vie
    }
knizia-ui-or-shields = ou { $count } boucliers

## Les choix et les coûts

knizia-ui-option =
    { $verb ->
        [draw] Piocher 2 cartes
        [heal] Reculer de 1
        [roll] Lancer le dé
        [volunteer] Je me dévoue
        [gandalf] Appeler Gandalf
        [the-ring] Passer l’Anneau
       *[pass] Continuer
    }
knizia-ui-cost = Coût
knizia-ui-bill = Le groupe paie
knizia-ui-owed =
    { $count ->
        [0] Le compte y est
       *[other] Reste dû : { $count }
    }
knizia-ui-bill-help = Rien n’est dépensé si tout n’est pas payé.

## Le score

knizia-ui-score = Score
knizia-ui-score-won = { $track } pour avoir atteint la Montagne du Destin, et { $shields } pour les boucliers restants.
knizia-ui-score-lost = Le dernier nombre atteint sur une ligne principale.

## What a hint says to do

knizia-ui-deed = { $deed ->
    [play] Jouer { $what } sur la piste { $aim }
    [play-alone] Jeter { $what }
    [use] Utiliser { $what } pour { $aim }
    [use-alone] Utiliser { $what }
    [give] Donner { $what } à { $aim }
    [track] Avancer sur la piste { $aim }
    [hobbit] Choisir { $aim }
    [gift] Demander à Gandalf : { $what }
    [stack] Placer ensuite cette tuile : { $what }
   *[other] Céder { $what }
}
knizia-ui-deed-card = { $name } ({ $colour ->
    [grey] grise
   *[white] blanche
})
