## Démarrage

server-listening = Westmarch est à l’adresse { $url } et garde ses parties dans { $folder } (Ctrl+C l’arrête).
server-open-to-others = D’autres peuvent joindre ce serveur. Vos parties, decks et archives demandent ce lien, à garder pour vous : { $url }
server-client-not-built = La table du navigateur n’a pas été construite : lancez « make install » dans le dossier du projet, ou installez Westmarch avec pip.
server-port-busy = Le port { $port } est déjà pris, peut-être par Westmarch lui-même ; choisissez-en un autre avec « westmarch serve --port ».
server-cannot-listen = Westmarch ne peut pas écouter sur { $address } : { $reason }.
server-bad-data-dir = Impossible de garder les parties dans { $folder } ({ $reason }) ; choisissez un autre dossier avec « westmarch serve --data-dir ».
server-newer-store = Les parties de { $folder } ont été sauvegardées par une version plus récente de Westmarch, nécessaire pour les ouvrir.

## Requêtes

server-foreign-page = Westmarch ne répond qu’à sa propre page, ouverte à l’adresse affichée à son démarrage.
server-unknown-route = Le serveur n’a rien pour { $route }.
server-bad-message = Le serveur ne peut pas lire ce message : { $reason }.
server-too-large = Cet envoi dépasse la limite de { $kilobytes } ko.
server-store-failed = Impossible de lire ou d’écrire les sauvegardes ({ $reason }) : rien n’a changé.
server-game-fault = Une erreur de Westmarch a interrompu ceci : la table en est restée à sa dernière décision.

## Decks et nouvelles tables

server-decks-are-ids = Les decks doivent être donnés sous la forme d’une liste d’identifiants.
server-unknown-deck = Aucun deck préconstruit ou enregistré ne s’appelle « { $deck } ».
server-not-uploaded = Aucun deck enregistré ne s’appelle « { $deck } ».
server-unplayable-deck = { $problem }
server-unnamed-deck = Deck sans nom
server-too-many-decks = La bibliothèque garde au plus { $most } decks par jeu ; supprimez-en d’abord.
server-too-many-picks = Au plus { $most } choix de titres sont retenus ; oubliez-en d’abord.
server-too-many-copies = Un deck ne peut pas compter plus de { $most } exemplaires de { $card }.
server-unknown-card = Aucune carte n’a l’identifiant « { $card } ».
server-unknown-section = Un deck n’a pas de section « { $section } » ; il a { $known }.
server-unknown-product = Aucun produit n’a l’identifiant « { $product } ».
server-unknown-format = Les decks de ce jeu ne s’exportent pas en « { $format } » ; les formats sont { $known }.
server-guest-link = Seul l’hôte peut faire consulter un lien ; collez la liste elle-même, ou choisissez son fichier.
server-seat-count = Le nombre de joueurs ({ $given }) diffère du nombre de places de cette partie ({ $seats }).
server-nobody-seated = Au moins une place doit être tenue par une personne.

## À table

server-unknown-table = Cette table n’existe pas, ou a été supprimée.
server-changed-elsewhere = Un autre Westmarch en cours d’exécution a modifié cette table ; fermez ses autres onglets et rechargez la page.
server-not-your-seat = Seule une place tenue par une personne à cette table peut être affichée.
server-cannot-unpick = Cette sélection ne peut pas être retirée seule.
server-window-closed = Il est trop tard pour intervenir à ce moment-là.
server-nothing-to-undo = Il n’y a aucun choix à annuler.
server-undo-past-reveal = Quelque chose a été révélé depuis le dernier choix, et cette table ne permet pas de revenir dessus.

## Online

server-bad-public-url = « { $url } » n’est pas une adresse comme https://jeux.example.org, sans chemin.
server-unannounced-proxy = Cette requête est passée par un mandataire : lancez Westmarch avec « --public-url » pour le permettre.
server-host-only = Seul l’hôte peut faire ceci, depuis le lien affiché au lancement de Westmarch.
server-wrong-secret = Ce n’est pas le secret de l’hôte.
server-too-fast = Trop de messages sont arrivés trop vite ; patientez un instant.
server-too-many-tables = Le serveur garde au plus { $most } tables ; supprimez-en d’abord.
server-table-full = Trop de navigateurs sont déjà à cette table.
server-open-seat = Seule la place d’une personne à une table en ligne peut rester libre.
server-seed-online = Une table en ligne ne prend pas de graine, car qui la connaîtrait connaîtrait toutes les pioches.
server-not-online = Cette table n’est pas en ligne.
server-gathering = Cette table attend encore ses joueurs.
server-seat-taken = Cette place n’est pas libre.
server-seat-moved = Cette place a été transférée sur un autre appareil.
server-not-seated = Il faut une place à cette table pour faire ceci.
server-not-your-decision = Cette décision revient à un autre joueur.
server-undo-after-the-end = Une partie en ligne terminée ne peut plus être reprise.
server-no-rematch = Une revanche suit une partie terminée et préparée ici, une seule fois.
server-proposal-pending = Une autre proposition attend encore une réponse.
server-no-proposal = Il n’y a aucune proposition à laquelle répondre.
server-no-fault = Il n’y a aucune erreur à signaler à cette table.
result-conceded = { $seat } a abandonné.
server-no-hints = Les indices sont désactivés à cette table.
server-hint-failed = Le robot n’a pas pu trouver d’indice ici. La partie n’en est pas affectée.
