## Refus

lcg-unknown-scenario = Aucun scénario ne s’appelle « { $scenario } » ; les scénarios jouables sont : { $known }.
lcg-unplayable-scenario = Le scénario { $scenario } n’est pas encore jouable.
lcg-campaign-start = La campagne commence par { $first }, et non par { $scenario }.
lcg-player-count = Le jeu de cartes demande de 1 à { $most } decks, un par joueur, et non { $count }.
lcg-hero-at-two-seats = { $hero } est unique, et ne peut pas être le héros de deux joueurs.

## Questions

lcg-ask-mulligan = Garder cette main, ou faire l’unique mulligan permis ?
    .waiting = La main de départ est à l’étude.
lcg-ask-plan = Jouez des alliés et des attachements, ou utilisez une action.
    .waiting = Des alliés et des attachements se jouent.
    .pass = Terminer l’organisation
lcg-ask-action =
    { $moment ->
        [resources-collected] Les ressources sont collectées.
        [planning] Un autre joueur s’organise.
        [before-committing] La quête va commencer.
        [committed] Les cartes Rencontre vont être révélées.
        [staged] La quête va être résolue.
        [quest-resolved] La quête est résolue.
        [travelled] Le voyage est terminé.
        [optional-engagements-made] Les tests d’engagement vont suivre.
        [engagement-checks-made] Le combat va suivre.
        [shadows-dealt] Les ennemis vont attaquer.
        [enemy-chosen] Un défenseur va être déclaré.
        [defender-declared] La carte Ombre va être retournée.
        [shadow-resolved] L’ennemi va infliger ses dégâts.
        [enemy-attack-resolved] L’attaque ennemie est terminée.
        [attackers-declared] Les attaquants sont déclarés.
        [attack-totalled] L’attaque va porter.
        [player-attack-resolved] L’attaque est terminée.
        [combat-over] Le combat est fini, et les cartes vont se redresser.
        [test-committed] Les personnages sont engagés dans le test de fuite.
       *[refreshed] Le tour va se terminer.
    } Utiliser une action ?
    .pass = Continuer
lcg-ask-response =
    { $event ->
        [when-revealed-triggered] Carte révélée : { $card }. Annuler son effet ?
        [shadow-triggered] Effet Ombre déclenché : { $card }. L’annuler ?
        [committed] Des personnages ont rejoint la quête. Répondre ?
        [entered-play] { $card } entre en jeu. Répondre ?
        [played] Carte jouée : { $card }. Répondre ?
        [left-play] { $card } quitte le jeu. Répondre ?
        [destroyed] { $card } succombe. Répondre ?
        [explored] Lieu exploré : { $card }. Répondre ?
        [damaged] { $card } a subi des dégâts. Répondre ?
        [travelled] Lieu atteint : { $card }. Répondre ?
        [defender-declared] { $card } défend. Répondre ?
        [shadow-dealt] { $card } reçoit une carte Ombre. Répondre ?
        [attack-destroyed] L’attaque a détruit l’ennemi. Répondre ?
        [progress-placed] { $card } reçoit de la progression. Répondre ?
        [would-be-damaged] { $card } va subir des dégâts ({ $amount }). Répondre ?
        [would-raise-threat] La menace va monter de { $amount }. Répondre ?
        [threat-raised] La menace a monté de { $amount }. Répondre ?
        [turned-up] On retourne { $card }. L’annuler ?
        [revealing] On retourne { $card }. Répondre ?
        [revealed] On a révélé { $card }. Répondre ?
        [entered-staging] { $card } arrive dans la zone de cheminement. Répondre ?
        [engaged] { $card } engage le combat. Répondre ?
        [exhausted] { $card } s’incline. Répondre ?
        [readied] { $card } se redresse. Répondre ?
        [healed] { $card } reçoit des soins. Répondre ?
        [control-changed] { $card } change de mains. Répondre ?
        [attacker-declared] Les attaquants sont déclarés. Répondre ?
        [character-attacked] L’attaque est finie. Répondre ?
        [enemy-attacked] { $card } a attaqué. Répondre ?
        [quest-succeeded] La quête est un succès. Répondre ?
        [phase-begins] La phase commence. Répondre ?
       *[other] Utiliser une réponse ?
    }
    .pass = Ne pas répondre
lcg-ask-order = Plusieurs effets sont simultanés. Lequel résoudre d’abord ?
    .ruling = FAQ 1.02
lcg-ask-pay = { $card } : reste { $amount } à payer. Quel héros paie la prochaine ressource ?
    .waiting = Paiement en cours : { $card }.
lcg-ask-x = { $source } : combien vaut X ?
lcg-ask-host = Sur quelle carte attacher { $card } ?
lcg-ask-restricted = { $card } ne peut avoir que deux attachements Restreints. Défaussez-en un.
lcg-ask-commit = Qui part en quête ?
    .waiting = Le choix des personnages pour la quête est en cours.
    .done = Partir en quête
lcg-ask-travel = Voyager vers un lieu ?
    .waiting = Le premier joueur décide du voyage.
    .pass = Rester ici
lcg-ask-engage = Engager un ennemi volontairement ?
    .waiting = Un ennemi peut être engagé volontairement.
    .pass = N’engager personne
lcg-ask-engagement-tie = Ces ennemis ont le même coût d’engagement. Lequel engage { $seat } d’abord ?
lcg-ask-next-attacker = Quel ennemi attaque maintenant ?
lcg-ask-defender = Attaque de : { $enemy }. Qui défend ?
    .waiting = Attaque de : { $enemy }. Le choix du défenseur est en cours.
    .pass = Aucun défenseur
lcg-ask-defenders = Attaque de : { $enemy }. Qui défend ? Vous pouvez en choisir plusieurs.
    .done = Confirmer
lcg-ask-sentinel = { $seat } n’a pas de défenseur contre { $enemy }. Intervenir avec une Sentinelle ?
    .pass = Aucun défenseur
lcg-ask-wounded =
    { $amount ->
        [one] Qui subit le dégât ?
       *[other] Qui subit les { $amount } dégâts ?
    }
lcg-ask-attack = Attaquer un ennemi ?
    .waiting = Un ennemi peut maintenant être attaqué.
    .pass = Ne plus attaquer
lcg-ask-attackers = Qui attaque { $enemy } ?
    .waiting = Une attaque se prépare contre : { $enemy }.
    .done = Attaquer
lcg-ask-ranged = Participer à distance à l’attaque contre { $enemy } ?
    .done = Confirmer
lcg-ask-card =
    { $source } : { $purpose ->
        [damage] qui subit les dégâts ?
        [heal] qui soigner ?
        [exhaust] qui incliner ?
        [ready] qui redresser ?
        [discard] quelle carte défausser ?
        [resources] qui reçoit les ressources ?
        [progress] quel lieu reçoit la progression ?
        [strengthen] qui reçoit le bonus ?
        [hinder] quelle carte viser ?
        [engage] quel ennemi engager ?
        [attach] à qui l’attacher ?
        [put-into-play] qui entre en jeu ?
        [take] quelle carte va en main ?
        [send-away] quelle carte quitte le jeu ?
        [stage] quelle carte va en zone de cheminement ?
        [uncommit] qui quitte la quête ?
        [attack] qui attaque ?
        [target] quel ennemi attaquer ?
        [put-back] replacez les cartes, en commençant par celle du dessus.
        [bury] placer cette carte sous le deck ?
       *[other] choisissez une carte.
    }
    .pass = La laisser
lcg-ask-player = { $source } : quel joueur ?
lcg-ask-mode = { $source } : faites votre choix.
lcg-ask-may = { $source } : le voulez-vous ?
    .pass = Non
lcg-ask-active-location = Progression à placer : { $amount }. Quel lieu actif reçoit le prochain marqueur ?
lcg-ask-ready-cost = Dépenser { $amount } ressources pour redresser { $card } ?
    .pass = Ne pas payer

## Le journal : le déroulement

lcg-scenario = Début du scénario { $scenario }.
lcg-starting-threat = { $seat } débute à { $threat } de menace.
lcg-mulligan = { $seat } fait un mulligan.
    .ruling = Règles p. 10
lcg-round = Tour { $round }
lcg-phase =
    { $phase ->
        [resource] Phase de ressource
        [planning] Phase d’organisation
        [quest] Phase de quête
        [travel] Phase de voyage
        [encounter] Phase de rencontre
        [combat] Phase de combat
       *[refresh] Phase de restauration
    }
lcg-resources-collected = Chaque héros reçoit une ressource.
lcg-all-readied = Les cartes inclinées se redressent.
lcg-first-player = { $seat } devient premier joueur.
lcg-first-player-replaced = { $seat } reprend le rôle de premier joueur.
    .ruling = FAQ 1.30
lcg-stage = Nouvelle étape : { $card }.
lcg-stage-defeated = Étape accomplie : { $card }. La progression en trop est perdue.
    .ruling = Règles p. 22
lcg-eliminated =
    { $why ->
        [threat] { $seat } atteint la menace limite et quitte la partie.
       *[heroes] { $seat } n’a plus de héros et quitte la partie.
    }
    .ruling = Règles p. 22
lcg-scenario-won = Scénario réussi : { $scenario }, avec un score de { $score }.
lcg-victory = Victoire, avec un score de { $score }.
lcg-defeat = Défaite : tous les joueurs sont éliminés.
lcg-doomed-player = { $seat } quitte la partie.
lcg-defeat-charge = Défaite : vous avez perdu l’être que vous deviez protéger.
lcg-defeat-uncured = Défaite : les blessures étaient trop profondes.
lcg-defeat-escaped = Défaite : votre captif s’est échappé.
lcg-defeat-prisoner = Défaite : le joueur du prisonnier est éliminé.
    .ruling = FAQ

## Le journal : les cartes

lcg-plays = { $seat } joue { $card }.
lcg-uses = { $seat } utilise { $card }.
lcg-names = { $seat } choisit { $card }.
lcg-enters = { $seat } met en jeu { $card }.
    .ruling = FAQ 1.16
lcg-attached = { $host } reçoit l’attachement { $card }.
lcg-attached-to-deck = Le deck de { $seat } reçoit l’attachement { $card }.
lcg-control = { $seat } prend le contrôle de { $card }.
lcg-draws =
    { $amount ->
        [one] { $seat } pioche une carte.
       *[other] { $seat } pioche { $amount } cartes.
    }
lcg-cannot-draw =
    { $why ->
        [ban] Un effet empêche { $seat } de piocher.
       *[empty] { $seat } n’a plus de carte à piocher.
    }
lcg-looked = Vous voyez : { $card }.
lcg-deck-shuffled = Le deck de { $seat } est mélangé.
    .ruling = FAQ 1.21
lcg-encounter-deck-shuffled = Le deck de rencontre est mélangé.
    .ruling = FAQ 1.21
lcg-encounter-deck-reset = La défausse de rencontre est mélangée et devient le nouveau deck.
    .ruling = Règles p. 25
lcg-recycled = { $seat } mélange sa défausse dans son deck.
lcg-sent =
    La carte { $card } { $pile ->
        [hand] va dans la main de son propriétaire.
        [deck-top] va au-dessus de son deck.
        [deck-bottom] va sous son deck.
        [shuffled-in] retourne dans son deck, qui est mélangé.
        [victory] va dans la pile de victoire.
        [removed] quitte la partie.
       *[discard] va dans la défausse.
    }
lcg-sent-unseen =
    Une carte { $pile ->
        [hand] va dans la main de son propriétaire.
        [deck-top] va au-dessus de son deck.
        [deck-bottom] va sous son deck.
        [shuffled-in] retourne dans son deck, qui est mélangé.
        [victory] va dans la pile de victoire.
        [removed] quitte la partie.
       *[discard] va dans la défausse.
    }
lcg-set-aside = La carte { $card } est mise de côté.
lcg-imprisoned = L’ennemi capture { $card }.
lcg-rescued = { $card } retrouve la liberté, avec { $amount } dégât.
lcg-cancelled = L’effet de la carte { $card } est annulé.
    .ruling = FAQ 1.53
lcg-modified =
    { $card } : { $amount } en { $stat ->
        [willpower] volonté
        [attack] attaque
        [defense] défense
        [hit_points] points de vie
        [quest_points] en points de quête
        [engagement] en coût d’engagement
       *[threat] menace
    } { $until ->
        [attack] jusqu’à la fin de l’attaque.
       *[phase] jusqu’à la fin de la phase.
        [round] jusqu’à la fin du tour.
        [game] jusqu’à la fin de la partie.
    }
    .ruling = FAQ 1.55
lcg-affected =
    { $card } subit l’effet { $until ->
        [attack] jusqu’à la fin de l’attaque.
       *[phase] jusqu’à la fin de la phase.
        [round] jusqu’à la fin du tour.
        [game] jusqu’à la fin de la partie.
    }
    .ruling = FAQ 1.55
lcg-lasting =
    L’effet dure { $until ->
        [attack] jusqu’à la fin de l’attaque.
       *[phase] jusqu’à la fin de la phase.
        [round] jusqu’à la fin du tour.
        [game] jusqu’à la fin de la partie.
    }
    .ruling = FAQ 1.55

## Le journal : marqueurs et menace

lcg-spent =
    { $amount ->
        [one] { $card } dépense { $amount } ressource.
       *[other] { $card } dépense { $amount } ressources.
    }
lcg-resources =
    { $amount ->
        [one] { $card } gagne { $amount } ressource.
       *[other] { $card } gagne { $amount } ressources.
    }
lcg-damaged =
    { $amount ->
        [one] { $card } : { $amount } dégât subi.
       *[other] { $card } : { $amount } dégâts subis.
    }
lcg-healed =
    { $amount ->
        [one] { $card } : { $amount } dégât soigné.
       *[other] { $card } : { $amount } dégâts soignés.
    }
lcg-progress =
    { $amount ->
        [one] { $card } : { $amount } progression en plus.
       *[other] { $card } : { $amount } progressions en plus.
    }
lcg-progress-removed =
    { $amount ->
        [one] { $card } : { $amount } progression en moins.
       *[other] { $card } : { $amount } progressions en moins.
    }
    .ruling = FAQ 1.05
lcg-exhausted = { $card } s’incline.
lcg-readied = { $card } se redresse.
lcg-destroyed = Carte détruite : { $card }.
lcg-explored = Lieu exploré : { $card }.
    .ruling = FAQ 1.18
lcg-threat-raised = La menace de { $seat } monte de { $amount } et passe à { $threat }.
lcg-threat-lowered = La menace de { $seat } baisse de { $amount } et passe à { $threat }.

## Le journal : la quête

lcg-commits = { $seat } engage { $card } dans la quête.
lcg-uncommitted = { $card } quitte la quête.
lcg-revealed = Carte révélée : { $card }.
lcg-doomed = { $card } : mot-clé Maudit.
    .ruling = FAQ 1.01
lcg-surge = { $card } : Renfort, une carte de plus est révélée.
    .ruling = FAQ 1.01
lcg-guards = { $objective } passe sous la garde de : { $card }.
    .ruling = FAQ 1.17
lcg-unguarded = { $card } n’a plus de gardien.
    .ruling = FAQ 1.17
lcg-staged = La carte { $card } entre dans la zone de cheminement.
lcg-quest-succeeded = Succès de quête : { $willpower } de volonté contre { $threat } de menace.
lcg-quest-failed = Échec de quête : { $willpower } de volonté contre { $threat } de menace.
lcg-quest-tied = Égalité : { $willpower } de volonté contre { $threat } de menace.
lcg-travels = Les joueurs voyagent vers : { $card }.

## Le journal : le combat

lcg-engaged = { $seat } affronte désormais : { $enemy }.
lcg-shadow-dealt = Une carte Ombre pour : { $enemy }.
lcg-enemy-attacks = { $seat } subit l’attaque de : { $enemy }.
lcg-defends = { $card } défend contre { $enemy }.
lcg-attacks = { $card } attaque { $enemy }.
lcg-shadow-turned = { $enemy } : la carte Ombre est { $card }.
lcg-shadow-blank = { $enemy } : la carte Ombre est { $card }, sans effet Ombre.
lcg-clash =
    { $amount ->
        [one] { $attack } d’attaque contre { $defense } de défense : { $amount } dégât.
       *[other] { $attack } d’attaque contre { $defense } de défense : { $amount } dégâts.
    }
lcg-undefended =
    { $amount ->
        [one] L’attaque est sans défense : un héros subit { $amount } dégât.
       *[other] L’attaque est sans défense : un héros subit { $amount } dégâts.
    }
    .ruling = Règles p. 18

## In the record of games

lcg-particulars =
    { $title }{ $mode ->
        [basic] , de base
        [easy] , facile
        [campaign] , cauchemar
        [expert] , expert
       *[standard] {""}
    }

## The log: changes that effects alter or refuse

lcg-unharmed = { $card } ne subit aucun dégât.
lcg-progress-refused = { $card } ne reçoit aucune progression.
lcg-prevented =
    { $what ->
       *[would-be-damaged] Dégâts annulés : { $amount }.
        [would-be-healed] Les soins sont réduits de { $amount }.
        [would-receive-progress] Progression perdue : { $amount }.
        [would-raise-threat] Menace évitée : { $amount }.
    }
lcg-damage-placed = Dégâts placés sur { $card } : { $amount }.
lcg-damage-removed = Dégâts retirés de { $card } : { $amount }.
lcg-resources-lost =
    { $card } perd { $amount ->
        [one] { $amount } ressource.
       *[other] { $amount } ressources.
    }
lcg-card-cancelled = On fait comme si l’on n’avait jamais révélé { $card }.
    .ruling = FAQ 1.54
lcg-suspended = { $card } compte comme hors jeu.
lcg-resumed = { $card } compte de nouveau comme en jeu.
lcg-retyped =
    { $card } est désormais { $type ->
        [Hero] un héros.
       *[Ally] un allié.
    }
lcg-attack-on-character = Sans défense, ses dégâts iront à { $card }.
    .ruling = FAQ 1.41
lcg-made-active = { $card } devient le lieu actif.
lcg-ambush = Embuscade : { $card } fait aussitôt ses tests d’engagement.
lcg-shown = On montre { $card } à tous.
lcg-counts-as-undefended = L’attaque compte comme étant sans défense.

## Escape tests, locate tests, the quest deck and separate staging areas

lcg-ask-escape =
    { $source } : test de fuite contre { $amount ->
        [one] { $amount } carte
       *[other] { $amount } cartes
    }. Qui y apporte { $stat ->
        [attack] son attaque
       *[willpower] sa volonté
    } ?
    .waiting = On choisit des personnages pour un test de fuite.
    .done = Engager
lcg-escape-dealt = On tire { $card } pour le test : Fuite { $amount }.
lcg-escape-passed = Le test de fuite est réussi, { $strength } contre { $escape }.
lcg-escape-failed = Le test de fuite échoue, { $strength } contre { $escape }.
lcg-ask-locate = { $source } : test d’orientation. Défausser une carte pour essayer la première carte de rencontre ?
    .waiting = Un test d’orientation est en cours.
    .pass = Renoncer
lcg-locate-passed = { $card } porte la mention Succès : le test d’orientation est réussi.
lcg-locate-missed = { $card } ne porte pas la mention Succès.
lcg-locate-failed = Le test d’orientation échoue.
lcg-stage-withdrawn =
    { $card } { $pile ->
        [victory] rejoint la pile de victoire.
        [shuffled-in] retourne dans le deck de quête, qui est mélangé.
       *[bottom] passe sous le deck de quête.
    }
lcg-own-staging-area = { $seat } continue de son côté : { $card }.
lcg-party-plays = On passe à la zone de cheminement de { $seat }.
lcg-staging-area-abandoned = Il ne reste personne dans cette zone de cheminement, dont les cartes sont défaussées.
lcg-ask-join = Quel joueur rejoignez-vous ?
lcg-joins = { $seat } rejoint { $other_seat }.
