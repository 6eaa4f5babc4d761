## Le journal : les décisions appliquées

lcg-order-of-effects = Les effets permanents passent d’abord, puis les effets Forcés, puis les Réponses.
    .ruling = FAQ 1.37
lcg-simultaneous = Plusieurs effets sont simultanés : { $seat } en fixe l’ordre.
    .ruling = FAQ 1.02
lcg-then = La première partie est résolue, donc ce qui suit « ensuite » l’est aussi.
    .ruling = FAQ 1.15
lcg-then-skipped = La première partie n’a pas été résolue, donc ce qui suit « ensuite » est ignoré.
    .ruling = FAQ 1.15
lcg-revealed-in-setup = Son effet « Une fois révélée » s’applique même pendant la mise en place.
    .ruling = FAQ 1.19
lcg-lasting-from-setup =
    Né pendant la mise en place, cet effet prend fin avec { $until ->
        [round] le premier tour
       *[phase] la première phase de ressource
    }.
    .ruling = FAQ 1.19
lcg-success-before-progress = Ce que déclenche le succès de la quête passe avant toute progression.
    .ruling = FAQ 1.24
lcg-progress-diverted = Le lieu actif reçoit d’abord cette progression.
    .ruling = FAQ 1.00
lcg-attack-out-of-combat = Hors du combat, une attaque suit les quatre mêmes étapes.
    .ruling = FAQ 1.28
lcg-attack-unengaged = Cet ennemi n’est pas engagé, mais on peut s’en défendre.
    .ruling = FAQ 1.33
lcg-extra-attack = { $enemy } échange ses cartes Ombre contre une nouvelle.
    .ruling = FAQ 1.42
lcg-one-defender-hurt = Un seul défenseur subit tout.
    .ruling = FAQ 1.04
lcg-still-defending-player = Son effet vise { $seat }, quel que soit le défenseur.
    .ruling = FAQ 1.52
lcg-uncontrolled = Aucun joueur ne contrôle { $card }.
    .ruling = FAQ 1.06
lcg-claimed = { $seat } contrôle désormais l’objectif { $card }.
    .ruling = FAQ 1.07
lcg-attachment-control = { $seat } contrôle son porteur, et donc { $card }.
    .ruling = FAQ 1.38
lcg-stays-in-attack = { $card } reste dans l’attaque.
    .ruling = FAQ 1.32
lcg-not-revealed = La carte { $card } n’est pas révélée : son effet « Une fois révélée » n’agit pas.
    .ruling = FAQ 1.22
lcg-to-victory-display = { $card } rejoint la pile de victoire.
    .ruling = FAQ 1.29
lcg-gone-unresolved = { $card } disparaît avant que ses mots-clés et ses effets n’agissent.
    .ruling = FAQ

## Pourquoi une carte ne peut pas servir

lcg-why-not-a-choice = Ce n’est pas un choix valide ici.
lcg-why-no-hero = Vous n’avez aucun héros de la sphère { $sphere ->
        [Leadership] Commandement
        [Tactics] Tactique
        [Spirit] Énergie
       *[Lore] Connaissance
    } pour la payer.
lcg-why-not-planning = Alliés et attachements se jouent pendant votre organisation.
lcg-why-too-dear = Elle coûte { $cost }, et les héros qui peuvent la payer ont { $purse }.
lcg-why-forbidden = Un effet en jeu l’interdit.
    .ruling = FAQ 1.14
lcg-why-banned = { $source } l’interdit.
    .ruling = FAQ 1.14
lcg-why-blank = { $source } efface son texte.
lcg-why-elsewhere = Elle se trouve dans une autre zone de cheminement.
lcg-why-wrong-moment = Son action se joue à un autre moment du tour.
lcg-why-must-quest = Ce personnage doit partir en quête, et s’y joindra de lui-même.
lcg-why-heroes-first = Pas plus d’alliés que de héros en quête : choisissez d’abord un héros.
lcg-why-unique = Elle est unique, et déjà sur la table.
lcg-why-no-host = Rien sur la table ne peut la porter.
lcg-why-too-few-pools = Elle doit être payée par { $amount } héros différents.
lcg-why-out-of-play = Elle est hors jeu.
lcg-why-not-yours = C’est { $seat } qui la contrôle.
lcg-why-not-triggered = C’est une réponse : elle vous sera proposée le moment venu.
lcg-why-wrong-phase = Elle ne sert que pendant la phase { $phase ->
        [resource] de ressource
        [planning] d’organisation
        [quest] de quête
        [travel] de voyage
        [encounter] de rencontre
        [combat] de combat
       *[refresh] de restauration
    }.
lcg-why-no-window = Son action doit attendre une fenêtre d’action.
lcg-why-used-up = Sa limite pour { $period ->
        [attack] cette attaque
        [phase] cette phase
        [game] cette partie
       *[round] ce tour
    } est atteinte.
    .ruling = FAQ 1.51
lcg-why-no-answer = Sa réponse ne s’applique pas ici, ne peut pas être payée, ou a déjà servi pour cela.
    .ruling = FAQ 1.08
lcg-why-exhausted = Elle est inclinée.
lcg-why-lacking =
    { $lack ->
        [condition] Sa condition n’est pas remplie.
        [target] Elle n’a aucune cible valide.
        [cost] Le coût indiqué dans son texte ne peut pas être payé.
       *[effect] Elle n’a rien sur quoi agir pour l’instant.
    }
lcg-why-underway = Il faut d’abord explorer le lieu actif.
lcg-why-travel-cost = Son coût de trajet ne peut pas être payé.
lcg-why-must-travel = Un autre lieu impose d’y voyager.
lcg-why-not-travel = On voyage pendant la phase de voyage.
lcg-why-cannot-pay = Ses ressources ne peuvent pas payer cela.
lcg-why-no-resources = Ce héros n’a plus de ressource.
lcg-why-committed = Elle est déjà en quête.
lcg-why-attacked-already = Vous l’avez déjà attaqué ce tour-ci.
    .ruling = FAQ 1.11
lcg-why-out-of-reach = Aucun de vos personnages redressés ne peut l’atteindre.
lcg-why-enemy-first = Choisissez d’abord l’ennemi, puis ses attaquants.
lcg-why-no-sentinel = Seule une Sentinelle libre de défendre peut intervenir pour un autre joueur.
lcg-why-cannot-join = Elle ne peut pas atteindre cet ennemi, ou se joindre à l’attaque.

## Les arrêts

lcg-stop =
    { $moment ->
        [resources-collected] Après les ressources
        [planning] Quand un autre s’organise
        [before-committing] Avant de partir en quête
        [committed] Avant la révélation
        [staged] Après la révélation
        [quest-resolved] Après la quête
        [travelled] Après le voyage
        [optional-engagements-made] Avant les tests d’engagement
        [engagement-checks-made] Après les tests d’engagement
        [shadows-dealt] Avant les attaques ennemies
        [enemy-chosen] Avant le défenseur
        [defender-declared] Avant la carte Ombre
        [shadow-resolved] Après la carte Ombre
        [enemy-attack-resolved] Après une attaque ennemie
        [attackers-declared] Après le choix des attaquants
        [attack-totalled] Avant qu’une attaque porte
        [player-attack-resolved] Après l’attaque d’un joueur
        [combat-over] À la fin du combat
        [test-committed] Pendant un test de fuite
       *[refreshed] À la fin du tour
    }
