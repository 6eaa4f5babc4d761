## Partout dans le navigateur

ui-close = Fermer
ui-cancel = Revenir
ui-continue = Continuer
ui-home = Accueil
ui-language = Langue
ui-unreachable = Le serveur ne répond pas. Vérifiez que Westmarch est toujours lancé.

## L’accueil

ui-tagline = Une table et un arbitre pour les jeux de la Terre du Milieu
ui-fan-project = Un projet de fans, non officiel. Icônes des artistes de Game-icons.net (CC BY 3.0).
ui-new-game = Nouvelle partie
ui-more = Autour du jeu
ui-to-records = Palmarès
ui-to-images = Images des cartes
ui-unfinished = Parties en cours
ui-finished = Parties terminées
ui-resume = Reprendre
ui-review = Revoir
ui-turn = tour { $turn }
ui-delete-game = Supprimer la partie
ui-delete-game-warning = « { $title } » sera définitivement perdue.
ui-delete = Supprimer
ui-keep = La garder

## La préparation

ui-players = Joueurs
ui-seat-number = Place { $number }
ui-player-number = Joueur { $number }
ui-bot-number = Robot { $number }
ui-name = Nom
ui-played-by = Joué par
ui-person = À cet écran
ui-bot = Robot
ui-add-seat = Ajouter un joueur
ui-remove-seat = Retirer ce joueur
ui-deck = Deck
ui-edit-deck = Modifier ce deck
ui-not-legal = Non valide en tournoi
ui-seed = Graine
ui-seed-random = au hasard
ui-seed-help = Un nombre entier. La même graine distribue les mêmes cartes.
ui-start = Commencer la partie

## La table

ui-connecting = La table se dresse…
ui-reconnecting = La connexion est coupée. Nouvel essai en cours ; votre partie est enregistrée.
ui-tools = Outils de la table
ui-decision = Décision
ui-log = Journal
ui-undo = Annuler le dernier choix
ui-usable = { $thing }. Choix possible
ui-choose-glowing = Choisissez ce qui brille
ui-which-use = Que choisir ?
ui-back-to = Revenir à { $name }
ui-step-in = Intervenir plus tôt
ui-step-in-as = { $name } : intervenir plus tôt
ui-step-in-help = La table a passé à ces moments, le plus récent d’abord. Choisissez celui où revenir.
ui-step-in-earlier = Pour agir juste avant une révélation, demandez à la table de s’arrêter désormais à chaque fenêtre.
ui-spotlight = Ce qui vient d’être révélé
ui-show-result = Voir le résultat
ui-victory = Victoire
ui-defeat = Défaite
ui-tie = Égalité
ui-wins = { $name } l’emporte
ui-curtain = Passez l’écran à { $name }
ui-curtain-help = Les mains restent cachées d’ici là.
ui-curtain-lift = Je suis { $name }
ui-see-table = Voir la table

## Les réglages de la table

ui-settings = Réglages et touches
ui-hold = S’arrêter à chaque fenêtre
ui-hold-help = Sinon, la table passe pour vous quand rien de ce que vous avez n’est opportun.
ui-undo-past-reveals = Annuler au-delà d’une révélation
ui-undo-past-reveals-help = Permet d’annuler un choix après lequel une carte cachée a été vue.
ui-undid-reveal = Dans cette partie, une annulation est revenue avant une révélation.
ui-keys = Touches
ui-key-space = Espace
ui-key-space-help = Appuyer sur le bouton doré
ui-key-arrows = Gauche, Droite
ui-key-arrows-help = Parcourir les choix possibles
ui-key-enter = Entrée
ui-key-enter-help = Prendre le choix en surbrillance
ui-key-escape = Échap
ui-key-escape-help = Revenir sur ce qui n’est pas confirmé
ui-key-undo = Z
