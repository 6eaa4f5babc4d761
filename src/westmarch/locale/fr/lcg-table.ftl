## La préparation

lcg-ui-title = Le Seigneur des Anneaux : le jeu de cartes
lcg-ui-pitch = Menez trois héros à travers les périls des Terres Sauvages, en solo ou avec jusqu’à trois compagnons.
lcg-ui-scenario = Scénario
lcg-ui-scenario-help = { $scenario ->
    [passage-through-mirkwood] Araignées et sentiers. Idéal pour débuter.
    [journey-along-the-anduin] Un troll, un radeau, une embuscade. Une vraie épreuve.
    [escape-from-dol-guldur] Un héros commence captif. Cruel en solo.
    [the-hunt-for-gollum] Trouvez sa trace, et ne la perdez pas.
    [conflict-at-the-carrock] Prenez des forces, puis affrontez quatre trolls.
    [a-journey-to-rhosgobel] Un aigle mourant, et des herbes à trouver vite.
    [the-hills-of-emyn-muil] Explorez les collines pour 20 points de victoire.
    [the-dead-marshes] Gardez du monde pour les tests de fuite.
    [return-to-mirkwood] Un captif à garder, une menace qui s’envole.
    [into-the-pit] La Moria, à la lueur d’une torche.
    [the-seventh-level] Un vieux livre, et des gobelins sans fin.
    [flight-from-moria] Cherchez une issue, au hasard.
    [the-redhorn-gate] Escortez Arwen dans la tempête.
    [road-to-rivendell] Une longue route, semée d’embuscades.
    [the-watcher-in-the-water] Tuez la bête, ou percez l’énigme.
    [the-long-dark] Le chemin se paie en cartes.
    [foundations-of-stone] Les flots vous séparent dans l’abîme.
    [shadow-and-flame] Un Balrog qu’aucune lame ne peut tuer.
   *[other] { "" }
}
lcg-ui-cycle = Cycle
lcg-ui-difficulty = Difficulté { $difficulty }
lcg-ui-best-score = Record { $score }
lcg-ui-best-score-help = Dans ce mode, à ce nombre de joueurs, sans correction ni révélation annulée. Le plus bas est le meilleur.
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
    [expert] Les trois du jeu de base, avec les mêmes decks.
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
    [Objective-Ally] Objectif-allié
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
    [escape] Fuite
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
    [lost] Perdus :
   *[action] Action :
}
lcg-ui-keyword = { $keyword ->
    [doomed] Maudit { $number }
    [ambush] Embuscade
    [battle] Bataille
    [siege] Siège
    [regenerate] Régénération { $number }
    [secrecy] Secret { $number }
    [guarded] Protégé
    [ranged] À distance
    [restricted] Restreint
    [sentinel] Sentinelle
    [surge] Renfort
   *[other] { $name }
}
lcg-ui-keyword-help = { $keyword ->
    [doomed] À sa révélation, la menace de chacun monte de { $number }.
    [ambush] En entrant en jeu, il engage le premier joueur, dans l’ordre du tour, dont la menace atteint son coût d’engagement.
    [battle] Les personnages comptent leur attaque pour la quête, et non leur volonté.
    [siege] Les personnages comptent leur défense pour la quête, et non leur volonté.
    [indestructible] Les dégâts ne le détruisent jamais, quel qu’en soit le nombre.
    [regenerate] Il guérit de { $number } dégâts à chaque phase de restauration.
    [secrecy] Jouée de la main, elle coûte { $number } de moins tant que votre menace ne dépasse pas 20.
    [guarded] À sa révélation, la carte Rencontre suivante vient le garder ; il faut s’en défaire pour le revendiquer.
    [ranged] Peut attaquer un ennemi engagé avec un autre joueur.
    [restricted] Un personnage porte au plus deux attachements restreints.
    [sentinel] Peut défendre contre une attaque qui vise un autre joueur.
    [surge] À sa révélation, une carte Rencontre de plus est révélée à sa suite.
   *[other] { "" }
}
lcg-ui-mark = { $mark ->
    [dark] Obscurité
    [escape] Fuite { $escape }
    [pass] Succès
   *[immune] Immunité
}
lcg-ui-mark-help = { $mark ->
    [dark] Une source de lumière aide à l’explorer, et certaines cartes en deviennent pires.
    [escape] Ce qu’elle ajoute contre vous quand on la tire pour un test de fuite.
    [pass] Retournée pour un test d’orientation, elle le fait réussir.
   *[immune] Les effets contre lesquels elle est immunisée ne peuvent ni la choisir ni la modifier.
}
lcg-ui-lost-help = Cet effet n’agit que lorsqu’une carte vous laisse Perdus.
lcg-ui-blank = Texte effacé
lcg-ui-price = Coûte { $cost } pour l’instant
lcg-ui-really = C’est en réalité { $card }.
lcg-ui-counts-as-engaged = Compte comme engagé
lcg-ui-unknown-shadow = Carte ombre sur { $enemy }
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
    [looming] Engagé
    [testing] Au test
    [targeted] Cible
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
lcg-ui-looming = { $cards } { $count ->
    [one] compte comme engagé
   *[other] comptent comme engagés
}
lcg-ui-apart = Dans une autre zone de cheminement : { $stage }, progression { $progress }, menace { $threat }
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
lcg-ui-odds-threat = { $of ->
    [escape] Fuite { $threat }
   *[quest] +{ $threat } de menace
}
lcg-ui-odds-outcome = { $of ->
    [escape] { $sign ->
        [2] réussi
       *[other] raté
    }
   *[quest] { $sign ->
        [0] +{ $amount } au compteur
        [1] égalité
       *[2] { $amount } de progression
    }
}
lcg-ui-odds-help = D’après les cartes Rencontre non encore vues, et celles que vous connaissez. { $of ->
    [escape] Une égalité fait échouer le test.
   *[quest] La menace, Renfort et Embuscade comptent, pas les effets de révélation.
}
lcg-ui-trial = Test de fuite
lcg-ui-stake-cards = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
lcg-ui-stake-strength = en jeu
lcg-ui-stake-locate = à la prochaine carte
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
lcg-ui-victory-display = Pile de victoire, valant { $points }
lcg-ui-victory-short = Victoire { $points }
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

## What a hint says to do

lcg-ui-deed = { $deed ->
    [play] Jouer { $cards }
    [use] Utiliser { $cards }
    [pay] Payer avec { $cards }
    [resolve] Résoudre d’abord { $cards }
    [host] L’attacher à { $cards }
    [restricted] Défausser { $cards }
    [locate] Défausser { $cards }
    [commit] Envoyer { $cards } en quête
    [escape] Faire passer le test à { $cards }
    [travel] Voyager vers { $cards }
    [engage] Engager { $cards }
    [engagement-tie] Engager { $cards }
    [next-attacker] Laisser { $cards } attaquer d’abord
    [defender] Défendre avec { $cards }
    [defenders] Défendre avec { $cards }
    [sentinel] Défendre avec { $cards }
    [wounded] Infliger les dégâts à { $cards }
    [attack] Attaquer { $cards }
    [attackers] Attaquer avec { $cards }
    [ranged] Attaquer avec { $cards }
    [number] Fixer X à { $cards }
   *[other] Choisir { $cards }
}
