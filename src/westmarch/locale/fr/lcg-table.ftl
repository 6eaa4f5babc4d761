## La préparation

lcg-ui-title = Le Seigneur des Anneaux : le jeu de cartes
lcg-ui-pitch = Menez trois héros à travers les périls des Terres Sauvages, en solo ou avec jusqu’à trois compagnons.
lcg-ui-scenario = Scénario
lcg-ui-scenario-help = { $scenario ->
    [passage-through-mirkwood] Araignées et sentiers. Idéal pour débuter.
    [journey-along-the-anduin] Un troll, un radeau, une embuscade. Une vraie épreuve.
    [escape-from-dol-guldur] Un héros commence captif. Cruel en solo.
   *[other] { "" }
}
lcg-ui-mode = Mode
lcg-ui-mode-name = { $mode ->
    [easy] Facile
    [basic] Initiation
    [expert] Expert
    [campaign] Cauchemar
   *[standard] Normal
}
lcg-ui-mode-help = { $mode ->
    [easy] Moins de cartes dures, et une ressource de plus par héros.
    [basic] Sans cartes ombre, pour apprendre.
    [expert] Les trois scénarios à la suite, avec les mêmes decks.
    [campaign] Les trois, en gardant menace, blessures et défausses.
   *[standard] Un scénario, avec toutes les règles.
}
lcg-ui-deck-summary = { $heroes } · { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}

## Les cartes

lcg-ui-type = { $type ->
    [Hero] Héros
    [Ally] Allié
    [Attachment] Attachement
    [Event] Événement
    [Enemy] Ennemi
    [Location] Lieu
    [Treachery] Traîtrise
    [Objective] Objectif
    [Quest] Quête
   *[other] { $type }
}
lcg-ui-sphere = { $sphere ->
    [leadership] Commandement
    [tactics] Tactique
    [spirit] Énergie
    [lore] Connaissance
   *[neutral] Neutre
}
lcg-ui-stat = { $stat ->
    [willpower] Volonté
    [attack] Attaque
    [defense] Défense
    [hit_points] Points de vie
    [threat] Menace
    [quest_points] Points de quête
   *[engagement] Coût d’engagement
}
lcg-ui-ability = { $kind ->
    [forced] Forcé :
    [response] Réponse :
    [when-revealed] Une fois révélée :
    [shadow] Ombre :
    [travel] Trajet :
    [setup] Mise en place :
   *[action] Action :
}
lcg-ui-keyword = { $keyword ->
    [doomed] Maudit { $number }
    [guarded] Protégé
    [ranged] À distance
    [restricted] Restreint
    [sentinel] Sentinelle
    [surge] Renfort
   *[other] { $name }
}
lcg-ui-keyword-help = { $keyword ->
    [doomed] À sa révélation, la menace de chacun monte de { $number }.
    [guarded] À sa révélation, la carte Rencontre suivante vient le garder ; il faut s’en défaire pour le revendiquer.
    [ranged] Peut attaquer un ennemi engagé avec un autre joueur.
    [restricted] Un personnage porte au plus deux attachements restreints.
    [sentinel] Peut défendre contre une attaque qui vise un autre joueur.
    [surge] À sa révélation, une carte Rencontre de plus est révélée à sa suite.
   *[other] { "" }
}
lcg-ui-engagement-help = Coût d’engagement { $cost } : il fond sur un joueur dont la menace atteint { $cost }.
lcg-ui-victory = Victoire { $points }.
lcg-ui-cost = coût { $cost }
lcg-ui-stage = Étape { $stage }
lcg-ui-stage-help = Placez ici { $points } marqueurs de progression pour achever cette étape.
lcg-ui-printed = Valeur imprimée
lcg-ui-bears = Porte : { $cards }
lcg-ui-pays-for = Paie pour : { $spheres }
lcg-ui-unknown-card = Carte face cachée
lcg-ui-face-down = Face cachée
lcg-ui-exhausted = Incliné
lcg-ui-committed = En quête
lcg-ui-will-attack = Va attaquer
lcg-ui-will-engage = Va engager, même si personne ne le choisit
lcg-ui-damage = { $count ->
    [one] { $count } dégât
   *[other] { $count } dégâts
}
lcg-ui-progress = { $count } de progression
lcg-ui-resources = { $count ->
    [one] { $count } ressource
   *[other] { $count } ressources
}
lcg-ui-role = { $role ->
    [questing] En quête
    [attacking] Attaque
    [defending] Défend
    [coming] Va engager
   *[waiting] Va attaquer
}

## La table

lcg-ui-round = Tour { $round }
lcg-ui-phase = { $phase ->
    [resource] Ressource
    [planning] Organisation
    [quest] Quête
    [travel] Voyage
    [encounter] Rencontre
    [combat] Combat
    [refresh] Restauration
   *[setup] Mise en place
}
lcg-ui-active = Lieu actif
lcg-ui-staging = Zone de cheminement
lcg-ui-engaged = Ennemis engagés
lcg-ui-none-engaged = Aucun ennemi engagé
lcg-ui-shadows = Cartes ombre
lcg-ui-resolving = En cours
lcg-ui-heroes = Héros
lcg-ui-allies = Alliés
lcg-ui-hand = Main
lcg-ui-hand-size = Cartes en main : { $count }
lcg-ui-offered = Cartes à choisir
lcg-ui-first-player = Premier joueur
lcg-ui-eliminated = Éliminé
lcg-ui-threat-help = Menace. Un joueur est éliminé à { $limit }.
lcg-ui-visit = Voir les cartes de { $name }
lcg-ui-deciding = Doit décider
lcg-ui-unusable = Inutilisable pour l’instant
lcg-ui-other-decides = C’est à { $name } de décider.

## Les enjeux

lcg-ui-blow-taken = En l’état, ce personnage subirait { lcg-ui-damage }{ $lethal ->
    [true] , et serait détruit.
   *[false] , et survivrait.
}
lcg-ui-blow-dealt = Vos personnages redressés peuvent lui infliger au plus { lcg-ui-damage }{ $lethal ->
    [true] , assez pour le détruire.
   *[false] , trop peu pour le détruire.
}
lcg-ui-odds-title = { $count ->
    [one] Il reste { $count } carte à révéler
   *[other] Il reste { $count } cartes à révéler
}
lcg-ui-odds-threat = +{ $threat } de menace
lcg-ui-odds-outcome = { $sign ->
    [0] +{ $amount } au compteur
    [1] égalité
   *[2] { $amount } de progression
}
lcg-ui-odds-help = D’après les cartes Rencontre non encore vues, et celles que vous connaissez. La menace imprimée et Renfort comptent, pas les effets.
lcg-ui-stake-odds = de réussite
lcg-ui-stake-lethal = détruit
lcg-ui-stake-damage = dégâts
lcg-ui-stake-progress = progression
lcg-ui-stake-threat = au compteur

## Les piles

lcg-ui-pile = { $name } : { $count }
lcg-ui-deck = Deck
lcg-ui-discard = Défausse
lcg-ui-deck-of = Deck de { $name }
lcg-ui-discard-of = Défausse de { $name }
lcg-ui-encounter-deck = Deck de rencontre
lcg-ui-encounter-discard = Défausse de rencontre
lcg-ui-victory-display = Pile de victoire
lcg-ui-victory-short = Victoire
lcg-ui-set-aside = De côté
lcg-ui-removed = Retirées de la partie
lcg-ui-removed-short = Retirées
lcg-ui-known-top = Les cartes que vous connaissez, en partant du dessus.

## Les boutons

lcg-ui-pay-evenly = Répartir
lcg-ui-pay-evenly-help = Chaque ressource vient du héros qui en a le plus.
lcg-ui-pick-all = Tous
lcg-ui-option = { $verb ->
    [keep] Garder cette main
    [mulligan] Faire un mulligan
    [done] Terminé
   *[pass] Passer
}
lcg-ui-option-card = { $verb ->
    [play] Jouer { $card }
    [pay] Payer avec { $card }
   *[other] { $card }
}
lcg-ui-option-ability = { $card } : { $text }

## Le score

lcg-ui-score-threat = Menace finale
lcg-ui-score-dead = Coût de menace des héros tombés
lcg-ui-score-damage = Dégâts sur les héros
lcg-ui-score-victory = Points de victoire
lcg-ui-score-rulebook = Score selon la règle
lcg-ui-score-rounds = 10 par tour achevé
lcg-ui-score-faq = Score selon la FAQ
lcg-ui-score-sum = Total
lcg-ui-score-help = Le plus bas est le meilleur.
