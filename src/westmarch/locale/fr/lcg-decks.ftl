## Liens et exports

lcg-deck-not-ringsdb = « { $link } » n’est pas un lien vers un deck de ringsdb.com, le seul site d’où des decks sont téléchargés.
lcg-deck-link-failed =
    { $cause ->
        [missing] Ce deck n’existe pas sur RingsDB : { $link }.
        [private] RingsDB ne partage pas ce deck ; son auteur peut l’autoriser dans ses réglages, ou l’exporter : { $link }.
        [timeout] RingsDB n’a pas répondu à temps pour { $link }.
        [unreachable] RingsDB est injoignable pour { $link } ; vérifiez la connexion.
        [empty] RingsDB a envoyé une réponse vide pour { $link }.
        [large] RingsDB a envoyé une réponse trop grosse pour un deck, pour { $link }.
        [elsewhere] RingsDB a redirigé { $link } vers un autre site, ou en boucle ; la redirection n’a pas été suivie.
        [strange] RingsDB a envoyé autre chose qu’un deck pour { $link }.
       *[status] RingsDB a répondu par l’erreur { $status } pour { $link }.
    }
lcg-deck-bad-json = « { $file } » est du JSON, mais pas un deck RingsDB, dont « heroes », « slots » et « sideslots » associent des quantités à des codes.
lcg-deck-no-format = Un deck ne peut pas être exporté en « { $format } » ; les formats sont : o8d, text, ringsdb.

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
lcg-deck-contracts = Le deck « { $deck } » ne peut avoir qu’un contrat, et il a : { $cards }.
lcg-deck-contract-bans = Le contrat de « { $deck } » interdit ces cartes dans son deck : { $cards }.
lcg-deck-contract-hero-spheres = Le contrat de « { $deck } » exige des héros de sphères toutes différentes.
lcg-deck-contract-spheres = Le contrat de « { $deck } » exige exactement { $size } cartes, dont exactement { $each } de chacune des quatre sphères.

## Ce qu’un tournoi refuserait

lcg-deck-too-small = Un deck de tournoi doit compter au moins { $least } cartes, et « { $deck } » en a { $count }.
lcg-deck-too-many-copies = Le deck « { $deck } » contient { $count } exemplaires de { $card } ; un tournoi en autorise { $most }.
