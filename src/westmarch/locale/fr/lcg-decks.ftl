## Trouver et lire un fichier de deck

lcg-deck-not-found = Aucun deck ni fichier ne s’appelle « { $deck } » ; les decks prêts à jouer sont : { $known }.
lcg-deck-unreadable =
    { $cause ->
        [folder] « { $file } » est un dossier, pas un fichier de deck.
        [denied] Vous n’avez pas le droit de lire « { $file } ».
       *[other] Le système n’a pas pu ouvrir « { $file } ».
    }
lcg-deck-file-empty = Le fichier « { $file } » est vide.
lcg-deck-file-too-large = Le fichier « { $file } » dépasse { $most } ko : il est trop gros pour être un deck.
lcg-deck-not-octgn = Le fichier « { $file } » n’est pas un deck OCTGN (.o8d).
lcg-deck-broken-xml = Le fichier « { $file } » est endommagé : son XML est invalide à la ligne { $line }.
lcg-deck-xml-entities = Le fichier « { $file } » déclare des entités XML, ce qui est interdit dans un deck.
lcg-deck-other-game = Le fichier « { $file } » est un deck OCTGN d’un autre jeu.
lcg-deck-file-without-cards = Le fichier « { $file } » ne contient aucune carte Joueur.
lcg-deck-card-outside-section = Le fichier « { $file } » cite « { $card } » en dehors de toute section.
lcg-deck-unknown-id = Le fichier « { $file } » cite « { $card } » avec l’identifiant « { $id } », qui n’est celui d’aucune carte officielle.
lcg-deck-bad-count = Le fichier « { $file } » donne à « { $card } » la quantité « { $count } » ; il faut un nombre entier de 1 à 99.

## Ce qui empêche de jouer un deck

lcg-deck-unknown-code = Le deck « { $deck } » cite « { $card } » avec le code « { $code } », qui n’est celui d’aucune carte officielle.
lcg-deck-bad-entry = Le deck « { $deck } » cite « { $card } » { $count } fois dans « { $section } » ; il en faut au moins 1, dans heroes, deck ou sideboard.
lcg-deck-unplayable-cards =
    { $count ->
        [one] Le deck « { $deck } » contient une carte qui n’est pas encore jouable : { $cards }.
       *[other] Le deck « { $deck } » contient { $count } cartes qui ne sont pas encore jouables : { $cards }.
    }
lcg-deck-absurd-size =
    { $count ->
        [0] Le deck « { $deck } » n’a aucune carte en plus de ses héros ; il en faut de 1 à { $most } pour jouer.
       *[other] Le deck « { $deck } » a { $count } cartes en plus de ses héros ; il en faut de 1 à { $most } pour jouer.
    }
lcg-deck-not-heroes = Le deck « { $deck } » compte parmi ses héros ce qui n’en est pas un : { $cards }.
lcg-deck-not-deck-cards = Le deck « { $deck } » contient ce qui ne peut pas être mélangé dans un deck de joueur : { $cards }.
lcg-deck-hero-count =
    { $count ->
        [0] Le deck « { $deck } » n’a aucun héros ; il en faut de 1 à { $most }.
       *[other] Le deck « { $deck } » a { $count } héros ; il peut en avoir { $most } au plus.
    }
lcg-deck-hero-twice = Le deck « { $deck } » contient plusieurs fois le héros unique { $card }.

## Ce qu’un tournoi refuserait

lcg-deck-too-small = Un deck de tournoi doit compter au moins { $least } cartes, et « { $deck } » en a { $count }.
lcg-deck-too-many-copies = Le deck « { $deck } » contient { $count } exemplaires de { $card } ; un tournoi en autorise { $most }.
