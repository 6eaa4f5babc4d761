## Démarrage

server-listening = Westmarch est à l’adresse { $url } et garde ses parties dans { $folder } (Ctrl+C l’arrête).
server-open-to-others = Attention : quiconque peut joindre cette adresse peut voir, jouer et supprimer toutes les parties.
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
server-game-fault = Un défaut de Westmarch a interrompu l’opération et rien n’a changé ; les détails sont dans le terminal du serveur.

## Decks et nouvelles tables

server-decks-are-ids = Les decks doivent être donnés sous la forme d’une liste d’identifiants.
server-unknown-deck = Aucun deck préconstruit ou importé ne s’appelle « { $deck } ».
server-not-uploaded = Aucun deck importé ne s’appelle « { $deck } ».
server-unplayable-deck = { $problem }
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
