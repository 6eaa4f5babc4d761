## La fenêtre

correction-ui-open = Corriger la partie à la main
correction-ui-open-help = Pour une carte que nous avons mal comprise, ou une règle maison.
correction-ui-title = Corriger la partie
correction-ui-terms = Une correction est notée au journal et signalée dans l’historique. Les joueurs à distance doivent l’accepter.
correction-ui-search = Chercher une carte ou un joueur
correction-ui-things = Que corriger
correction-ui-ways = Comment le corriger
correction-ui-choose = Choisissez ce qu’il faut corriger.
correction-ui-no-match = Rien de ce nom ne peut être corrigé pour l’instant.
correction-ui-amount = Combien
correction-ui-confirm = Corriger
correction-ui-corrected = Cette partie a été corrigée à la main.

## Refus

correction-unknown = La table ne propose pas cette correction pour l’instant.
correction-bad-total = Ce nombre doit rester entre { $least } et { $most }.
correction-bad-amount = Cette correction ne peut pas porter sur une quantité de { $amount } : elle va de { $least } à { $most }.
correction-later-lcg = Une résolution est en cours. Toutes les corrections seront possibles à la prochaine fenêtre d’action, ou au moment de partir en quête, de voyager, d’engager, de défendre ou d’attaquer.
correction-later-knizia = Une résolution est en cours. Toutes les corrections seront possibles dès qu’un joueur sera invité à jouer des cartes sur un plateau de scénario.
correction-later-meccg = Une résolution est en cours. Toutes les corrections seront possibles à la prochaine fenêtre hors de toute attaque, de tout jet et de toute chaîne d’effets.

## Le menu

correction-group =
    { $place ->
        [players] Joueurs
        [decks] Decks
        [quest] Quête et zone de cheminement
        [encounter-deck] Vues dans le deck de rencontre
        [encounter-discard] Défausse de rencontre
        [discard] Défausse
        [victory] Pile de victoire
        [removed] Retirées de la partie
       *[table] La table
    }
correction-group-of =
    { $seat } : { $place ->
        [hand] main
        [deck] vues dans le deck
        [discard] défausse
        [sideboard] réserve
        [kills] ennemis vaincus
        [stored] cartes stockées
        [removed] hors jeu
       *[play] en jeu
    }
correction-name-card = { $card }
correction-name-seat = { $seat }
correction-name-sauron = Sauron
correction-name-company = Compagnie ({ $card })
correction-name-track =
    { $what ->
        [fighting] Combat
        [friendship] Amitié
        [hiding] Se cacher
       *[travelling] Voyager
    }
correction-name-deck =
    { $deck ->
        [encounter] Deck de rencontre
        [hobbit] Pioche Hobbit
       *[player] Deck ({ $other_seat })
    }
correction-raise = Augmenter { correction-quantity } (actuellement { $value })
correction-lower = Diminuer { correction-quantity } (actuellement { $value })
correction-do-move = Mettre la carte { correction-to }
correction-do-draw = Piocher des cartes
correction-do-shuffle = Mélanger
correction-do-mill = Défausser des cartes du dessus
correction-do-look = Regarder les cartes du dessus, pour les déplacer ensuite
correction-do-reveal = Révéler et résoudre la carte du dessus
correction-do-exhaust = Incliner
correction-do-ready = Redresser
correction-do-untap = Mettre en position désengagée
correction-do-tap = Mettre en position engagée
correction-do-wound = Mettre en position blessée
correction-do-next-stage = Passer à l’étape suivante : { $card }
correction-do-previous-stage = Revenir à l’étape précédente : { $card }
correction-do-relocate = La placer sur le site { $site }
correction-do-bearer = Lui confier l’Anneau

## Ce que les autres acceptent, et que dit ensuite le journal

correction-by = Correction par { $seat } :
correction-count-card = { correction-by } pour { $card }, { correction-quantity } passe de { $before } à { $after }.
correction-count-seat = { correction-by } pour { $other_seat }, { correction-quantity } passe de { $before } à { $after }.
correction-count-table = { correction-by } { correction-quantity } passe de { $before } à { $after }.
correction-did-move = { correction-by } la carte { $card }, prise { correction-from }, est mise { correction-to }.
correction-did-move-hidden = { correction-by } une carte cachée, prise { correction-from }, est mise { correction-to }.
correction-did-draw = { correction-by } { $other_seat } pioche { correction-cards }.
correction-did-shuffle = { correction-by } on mélange { correction-deck }.
correction-did-mill = { correction-by } on défausse { correction-cards } sur { correction-deck }.
correction-did-look = { correction-by } { $seat } regarde { correction-cards } sur { correction-deck }.
correction-did-reveal = { correction-by } on révèle la première carte du deck de rencontre.
correction-did-exhaust = { correction-by } la carte { $card } est inclinée.
correction-did-ready = { correction-by } la carte { $card } est redressée.
correction-did-untap = { correction-by } la carte { $card } passe en position désengagée.
correction-did-tap = { correction-by } la carte { $card } passe en position engagée.
correction-did-wound = { correction-by } la carte { $card } passe en position blessée.
correction-did-next-stage = { correction-by } la quête passe à l’étape { $card }.
correction-did-previous-stage = { correction-by } la quête revient à l’étape { $card }.
correction-did-relocate = { correction-by } la compagnie où se trouve { $card } est placée sur le site { $site }.
correction-did-bearer = { correction-by } { $other_seat } porte désormais l’Anneau.

## Leurs morceaux

correction-cards =
    { $amount ->
        [one] 1 carte
       *[other] { $amount } cartes
    }
correction-deck =
    { $deck ->
        [encounter] le deck de rencontre
        [hobbit] la pioche Hobbit
       *[player] le deck que joue { $other_seat }
    }
correction-quantity =
    { $what ->
        [threat] la menace
        [progress] la progression
        [resources] le nombre de ressources
        [corruption] la corruption
        [shields] le nombre de boucliers
        [heart] le nombre de jetons Cœur
        [sun] le nombre de jetons Soleil
        [ring] le nombre de jetons Anneau
        [sauron] la position de Sauron
        [fighting] le marqueur Combat
        [friendship] le marqueur Amitié
        [hiding] le marqueur Se cacher
        [travelling] le marqueur Voyager
        [hazard-limit] la limite de périls
       *[damage] le nombre de dégâts
    }
correction-from =
    { $from ->
        [hand] dans la main
        [deck] dans le deck
        [discard] dans la défausse
        [sideboard] dans la réserve
        [victory] dans la pile de victoire
        [removed] hors jeu
        [kills] parmi les ennemis vaincus
        [stored] parmi les cartes stockées
       *[play] sur la table
    }
correction-to =
    { $to ->
        [hand] dans la main de son propriétaire
        [hand-of] dans la main que tient { $other_seat }
        [deck-top] sur le deck
        [deck-bottom] sous le deck
        [shuffled-in] dans le deck, mélangé
        [discard] dans la défausse
        [sideboard] dans la réserve
        [victory] dans la pile de victoire
        [removed] hors jeu
        [kills] parmi les ennemis vaincus par { $other_seat }
        [staging] dans la zone de cheminement
        [active] en lieu actif
        [engaged] au combat avec { $other_seat }
        [attached] sur { $host }
        [company] dans la compagnie où se trouve { $host }
       *[play] en jeu
    }
