## Questions

knizia-ask-interrupt =
    { $harm ->
        [corruption] { $seat } va prendre { $amount } de corruption.
        [sauron] Sauron va avancer de { $amount }.
        [discard] { $seat } doit se défausser (cartes : { $amount }).
        [toll] { $seat } doit payer ou quitter la partie.
        [roll-and-discard] { $seat } n’a pas le jeton, et va lancer le dé puis se défausser.
       *[none] { $moment ->
            [before-tile] Une tuile va être retournée.
            [tile-turned] La tuile va faire effet.
            [event] L’événement va survenir.
            [turn] Le joueur actif va agir.
            [turn-end] Le tour va se terminer.
            [before-roll] { $seat } va lancer le dé.
           *[before-paying] Un coût va être demandé.
        }
    } { $peril ->
        [yes] Un hobbit est en danger de mort. Intervenir ?
       *[no] Intervenir ?
    }
    .pass = Continuer
knizia-ask-gift = Gandalf a été appelé. Laquelle de ses cartes utiliser ?
    .waiting = Une carte de Gandalf est en train d’être choisie.
knizia-ask-target = { $card } : pour qui, ou sur quelle ligne ?
knizia-ask-move =
    { $played ->
        [0] Jouez une carte, ou bien piochez 2 cartes ou reculez.
       *[other] Jouer une seconde carte ?
    }
    .pass = Finir le tour
    .waiting = Des cartes peuvent être jouées sur les pistes.
knizia-ask-track = Quelle borne avance de { $amount } ?
knizia-ask-offer =
    { $who ->
        [group] Le groupe paie ensemble : il manque encore { $amount }. Que proposez-vous ?
        [helper] Appeler l’Aide de Gandalf pour le joueur actif ?
        [forced] Choisissez quoi défausser : encore { $amount }.
       *[you] Voulez-vous payer ? Il manque encore { $amount }.
    }
    .pass = Ne rien donner
    .done = Confirmer
    .waiting = Un coût est en cours de paiement : encore { $amount }.
knizia-ask-volunteer =
    { $peril ->
        [yes] Prendre { $amount } de corruption pour les autres ? Cela vous éliminerait.
       *[no] Prendre { $amount } de corruption pour les autres ?
    }
    .pass = Pas moi
    .waiting = Quelqu’un peut prendre { $amount } de corruption pour les autres.
knizia-ask-rest = Payer { $amount } boucliers, pour piocher 2 cartes ou reculer de 1 ?
    .pass = Garder mes boucliers
    .waiting = Un hobbit peut payer { $amount } boucliers pour piocher 2 cartes ou reculer de 1.
knizia-ask-prepare = Lancer le dé, pour répartir 4 cartes de plus ?
    .pass = Partir sans attendre
    .waiting = Le porteur peut lancer le dé pour répartir 4 cartes de plus.
knizia-ask-who-gets = Qui reçoit cette carte : { $card } ?
knizia-ask-council = Choisissez la carte que reçoit { $other_seat }.
    .waiting = Une carte va être passée à { $other_seat }.
knizia-ask-give = Donnez une carte à un autre hobbit.
    .waiting = Une carte va être donnée à un autre hobbit.
knizia-ask-stack = Quelle tuile va en position { $position } depuis le dessus ?
knizia-ask-shelob = Lancer deux fois le dé, ou laisser Sauron avancer de 2 ?
    .pass = Laisser Sauron avancer
    .waiting = Le joueur actif doit lancer deux fois le dé, ou laisser Sauron avancer de 2.

## Le journal : le voyage

knizia-character = { $seat } incarne { $hobbit }.
knizia-place = { $place }
knizia-turn = { $seat } joue son tour.
knizia-tile =
    { $seat } retourne une tuile : { $tile ->
        [tile-fighting] Combat
        [tile-friendship] Amitié
        [tile-hiding] Se cacher
        [tile-travelling] Voyager
        [tile-sundial-cards] un cadran solaire, sauf si le groupe paie 3 cartes
        [tile-sundial-items] un cadran solaire, sauf si le groupe paie une carte, un jeton Vie et un bouclier
        [tile-ring-bearer] le porteur prend 1 de corruption
        [tile-sauron] quelqu’un prend 2 de corruption, sinon Sauron avance de 1
       *[tile-sundial] un cadran solaire, qui amène l’événement suivant
    }.
knizia-event = Événement : { $event }
knizia-advances =
    { $seat } avance de { $amount } sur { $track ->
        [fighting] Combat
        [friendship] Amitié
        [hiding] Se cacher
       *[travelling] Voyager
    }.
knizia-board-ends = Plateau terminé : { $place }.
    .ruling = Règles de Lawson, Fin d’un scénario
knizia-lacks-tokens =
    { $amount ->
        [one] { $seat } manque de { $amount } jeton Vie.
       *[other] { $seat } manque de { $amount } jetons Vie.
    }
    .ruling = Règles de Lawson, Jetons Vie
knizia-new-bearer = { $seat } porte désormais l’Anneau.
    .ruling = Règles de Lawson, Porteur de l’Anneau
knizia-mount-doom = À la Montagne du Destin, { $seat } tente de détruire l’Anneau.
    .ruling = Règles de Lawson, Montagne du Destin
knizia-victory = L’Anneau est détruit ! Score : { $score }.
knizia-defeat-bearer = Le porteur est tombé, et Sauron tient l’Anneau. Score : { $score }.
knizia-defeat-all = Le dernier hobbit tombe à la Montagne du Destin. Score : { $score }.
knizia-defeat-ring = Le porteur revendique l’Anneau, et tout est perdu. Score : { $score }.

## Le journal : cartes, jetons et boucliers

knizia-draws =
    { $amount ->
        [one] { $seat } pioche { $amount } carte.
       *[other] { $seat } pioche { $amount } cartes.
    }
knizia-dealt = { $seat } reçoit { $amount } cartes Action.
knizia-reshuffled = Les cartes Hobbit défaussées sont mélangées en une nouvelle pioche.
knizia-revealed = Carte révélée : { $card }.
knizia-receives = { $seat } reçoit la carte { $card }.
knizia-passes = { $seat } passe une carte, que reçoit { $other_seat }.
knizia-forfeited = La carte { $card } ne peut plus être gagnée.
knizia-plays = { $seat } joue la carte { $card }.
knizia-discards = { $seat } défausse la carte { $card }.
knizia-calls-gandalf = { $seat } paie 5 boucliers, et Gandalf apporte : { $card }.
    .ruling = Règles de Lawson, Gandalf
knizia-foresees = { $seat } regarde les prochaines tuiles, et choisit leur ordre.
knizia-gains-token =
    { $seat } gagne un jeton { $token ->
        [heart] Cœur
        [sun] Soleil
       *[ring] Anneau
    }.
knizia-gives-up-token =
    { $seat } paie un jeton { $token ->
        [heart] Cœur
        [sun] Soleil
       *[ring] Anneau
    }.
knizia-gains-shield = { $seat } gagne un bouclier.
knizia-gains-big-shield = { $seat } retourne un grand bouclier, qui vaut { $amount }.
knizia-gives-up-shields =
    { $amount ->
        [one] { $seat } paie { $amount } bouclier.
       *[other] { $seat } paie { $amount } boucliers.
    }
knizia-unpaid = Le coût n’est pas payé, et rien n’est dépensé.
knizia-unpaid-by = { $seat } ne paie pas.

## Le journal : le dé et la ligne de corruption

knizia-ring = { $seat } met l’Anneau.
    .ruling = Règles de Lawson, L’Anneau
knizia-rolls =
    { $seat } lance le dé : { $face ->
        [corruption-1] 1 de corruption
        [corruption-2] 2 de corruption
        [corruption-3] 3 de corruption
        [discard-2] défausser 2 cartes
        [sauron] l’Œil de Sauron
       *[blank] face vide
    }.
knizia-endures = Un lancer ne coûte pas plus de { $amount } à { $seat }.
    .ruling = Règles de Lawson, Sam
knizia-corrupted = { $seat } prend { $amount } de corruption, et passe sur la case { $position }.
knizia-healed = { $seat } recule de { $amount }, sur la case { $position }.
knizia-sauron-advances = Sauron avance de { $amount }, sur la case { $position }.
knizia-eliminated =
    { $why ->
        [cards] { $seat } n’a pas assez de cartes à défausser, et quitte la partie.
        [toll] { $seat } n’a pas payé, et quitte la partie.
       *[sauron] { $seat } rencontre Sauron, et quitte la partie.
    }
    .ruling = Règles de Lawson, Élimination

## In the record of games

knizia-particulars = { $players } hobbits, Sauron sur { $sauron }

## Où un joueur peut demander à la table de s’arrêter

knizia-stop =
    { $moment ->
        [before-tile] Avant de retourner une tuile
        [tile-turned] Avant l’effet d’une tuile
        [event] Avant un événement
        [before-paying] Avant de payer un coût
        [turn] Avant que le joueur actif n’agisse
        [turn-end] À la fin d’un tour
        [before-roll] Avant un lancer de dé
        [rolled] Avant l’effet du dé
       *[missing-tokens] Quand il manque des jetons de vie
    }
