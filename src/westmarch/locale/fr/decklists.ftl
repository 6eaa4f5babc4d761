## A file that cannot be read

decklist-not-found = Aucun deck ni fichier ne s’appelle « { $deck } » ; les decks tout prêts sont : { $known }.
decklist-unreadable =
    { $cause ->
        [folder] « { $file } » est un dossier, pas un fichier de deck.
        [denied] Vous n’avez pas le droit de lire « { $file } ».
       *[other] Le système n’a pas pu ouvrir « { $file } ».
    }
decklist-empty = « { $file } » est vide.
decklist-too-large = « { $file } » dépasse { $most } ko : c’est trop pour un deck.
decklist-too-many-lines = « { $file } » compte plus de { $most } entrées : c’est trop pour un deck.
decklist-too-deep = « { $file } » imbrique plus de { $most } niveaux, ce qu’aucun deck ne fait.
decklist-not-a-deck = « { $file } » n’est pas une liste de deck : on n’y trouve ni carte connue ni format connu.
decklist-broken-xml = « { $file } » est abîmé : son XML est incorrect à la ligne { $line }.
decklist-broken-json = « { $file } » est abîmé : son JSON est incorrect à la ligne { $line }.
decklist-xml-entities = « { $file } » déclare des entités XML, ce qui est interdit dans un deck.
decklist-other-game = « { $file } » est un deck d’un autre jeu.
decklist-without-cards = « { $file } » ne contient aucune carte Joueur.
decklist-one-rule-set = Ce jeu n’a qu’un seul ensemble de règles pour les decks ; omettez --rules.
decklist-refused = « { $file } », ligne { $line } : { $problem }

## A line in doubt

decklist-corrected = « { $text } » a été lu comme { $card }.
decklist-unknown-title = Aucune carte n’est connue sous le nom « { $text } ».
decklist-unknown-id = La liste donne « { $card } » avec l’identifiant « { $id } », qui n’est celui d’aucune carte officielle.
decklist-ambiguous = « { $text } » peut désigner plusieurs cartes : { $cards }.
decklist-remark = « { $text } » a été lu comme une remarque, et n’ajoute aucune carte.
decklist-taken-as-name = « { $text } » a été lu comme le nom du deck, et n’ajoute aucune carte.
decklist-no-copies = « { $text } » figure en 0 exemplaire, et a été laissé de côté.
decklist-bad-count = La liste donne à « { $card } » la quantité « { $count } » ; il faut un nombre entier de 1 à 99.
decklist-two-counts = « { $text } » donne deux quantités différentes ; n’en gardez qu’une.
decklist-two-cards = « { $text } » semble citer plusieurs cartes ; mettez une carte par ligne.
decklist-long-line = Cette ligne dépasse { $most } caractères et n’a pas été lue ; mettez une carte par ligne.
decklist-outside-section = Le fichier place « { $card } » hors de toute section.
decklist-wrong-total = Ce titre annonce { $said }, mais ses lignes totalisent { $found } ; les lignes font foi.
