## Ce qui empêche de jouer un deck

meccg-deck-unknown-id = Le deck « { $deck } » cite « { $card } » avec l’identifiant « { $id } », qui n’est celui d’aucune carte officielle.
meccg-deck-bad-entry = Le deck « { $deck } » cite « { $card } » { $count } fois dans « { $section } » ; il en faut au moins 1, dans pool, deck, sideboard ou sites.
meccg-deck-unplayable-cards =
    { $count ->
        [one] Le deck « { $deck } » contient une carte qui n’est pas encore jouable : { $cards }.
       *[other] Le deck « { $deck } » contient { $count } cartes qui ne sont pas encore jouables : { $cards }.
    }
meccg-deck-more-unplayable-cards = Pas encore jouables non plus dans « { $deck } » : { $cards }.
meccg-deck-unplayable-kind =
    Seuls les decks de Sorcier et de Spectre sont jouables pour l’instant, et « { $deck } » est celui { $kind ->
       *[fallen-wizard] d’un Sorcier déchu
        [balrog] du Balrog
    }.
meccg-deck-no-starting-character = Le deck « { $deck } » n’a aucun personnage de départ ; citez-en sous le titre « Cartes de départ ».
meccg-deck-no-starting-haven = Il manque aux sites de « { $deck } » Fondcombe, où sa compagnie commence ; ajoutez ce site, ou n’en citez aucun pour les avoir tous.
meccg-deck-no-starting-darkhaven = Il manque aux sites de « { $deck } » les Havres noirs Minas Morgul et Dol Guldur, où ses compagnies commencent ; ajoutez-en un, ou ne citez aucun site pour les avoir tous.
meccg-deck-too-small = Le paquet de jeu de « { $deck } » compte { $count } cartes ; une partie en demande au moins { $least }.
meccg-deck-too-large = Le deck « { $deck } » compte en tout { $count } cartes ; une partie en accepte au plus { $most }.

## Ce qu’un tournoi refuserait

meccg-deck-alignment =
    Le deck « { $deck } » contient ce qu’un joueur { $kind ->
       *[wizard] Sorcier
        [ringwraith] Spectre
        [fallen-wizard] Sorcier déchu
        [balrog] Balrog
    } ne peut pas utiliser : { $cards }.
meccg-deck-barred =
    Le deck « { $deck } » contient ce que les règles interdisent nommément { $kind ->
       *[fallen-wizard] à un Sorcier déchu
        [balrog] au Balrog
    } : { $cards }.
meccg-deck-specific = Le deck « { $deck } » contient ce qui est propre à un Sorcier déchu qu’il n’a pas : { $cards }.
meccg-deck-no-fallen-wizard = Le deck « { $deck } » a les cartes d’un Sorcier déchu, mais aucun Sorcier déchu.
meccg-deck-stage-points = Un Sorcier déchu commence avec au moins { $least } points de stade, et les cartes de départ de « { $deck } » en donnent { $count }.
meccg-deck-stage-cards = Un Sorcier déchu commence avec au plus { $most } cartes de stade, qui ne sont pas toutes uniques, et « { $deck } » commence avec : { $cards }.
meccg-deck-balrog-folk = Le Balrog n’accepte que des Orques et des Trolls de 8 en esprit au plus, et des factions d’Orques, de Trolls, de Loups, d’Animaux ou de Dragons ; « { $deck } » contient : { $cards }.
meccg-deck-balrog-sites = Il faut au deck « { $deck } » la version propre au Balrog de : { $cards }.
meccg-deck-too-many-avatars = Le paquet de jeu de « { $deck } » compte { $count } avatars ; il peut en avoir { $most }, pas tous différents : { $cards }.
meccg-deck-repeated-avatars = Un seul avatar peut être répété dans le paquet de jeu et la réserve, et « { $deck } » répète : { $cards }.
meccg-deck-large-sideboards = La réserve de « { $deck } » compte { $count } cartes ; elle peut en avoir { $most }, et { $more } de plus contre un Sorcier déchu.
meccg-deck-too-many-copies = Le deck « { $deck } » contient en tout { $count } exemplaires de { $card } ; il peut en avoir { $most }.
meccg-deck-agent-mind = Les agents de « { $deck } » totalisent { $count } en esprit ; la limite est de { $most }.
meccg-deck-pool-strays = Les cartes de départ de « { $deck } » comprennent ce qui ne peut pas commencer la partie : { $cards }.
meccg-deck-pool-characters = Les cartes de départ de « { $deck } » comptent { $count } personnages ; la limite est de { $most }.
meccg-deck-pool-items = Les cartes de départ de « { $deck } » comptent { $count } objets mineurs ; la limite est de { $most }.
meccg-deck-resources = Un paquet de jeu doit compter de { $least } à { $most } ressources, et « { $deck } » en a { $count }.
meccg-deck-uneven = Un paquet de jeu doit compter autant de ressources que de périls, et « { $deck } » en a { $resources } contre { $hazards }.
meccg-deck-few-creatures = Un paquet de jeu doit compter au moins { $least } créatures, et « { $deck } » en a { $count } ; les agents, les Dragons en chasse ou au gîte, les événements d’Engeance et les créatures qui sont aussi des événements comptent pour moitié.
meccg-deck-too-many-characters = Le paquet de jeu de « { $deck } » compte { $count } personnages en plus de ses { $kind ->
       *[wizard] Sorciers
        [fallen-wizard] Sorciers déchus
        [ringwraith] Spectres
        [balrog] Balrogs
    } ; il peut en avoir { $most }.
meccg-deck-too-many-wizards = Le paquet de jeu et la réserve de « { $deck } » comptent à eux deux { $count } Sorciers ; la limite est de { $most }.
meccg-deck-large-sideboard =
    La réserve de « { $deck } » compte { $count } cartes ; une { $length ->
        [starter] partie d’initiation
       *[short] partie courte
        [long] partie longue
        [campaign] campagne
    } en autorise { $most }.
meccg-deck-stray-places = Le deck « { $deck } » a des sites ou des régions dans son paquet de jeu ou sa réserve : { $cards }.
meccg-deck-not-sites = Le paquet de lieux de « { $deck } » contient ce qui n’est pas un site : { $cards }.

## Fichiers

meccg-deck-version =
    { $card } ({ $alignment ->
       *[hero] héros
        [minion] séide
        [fallen-wizard] Sorcier déchu
        [balrog] Balrog
    }, { $id })
meccg-deck-no-such-export = Un deck de ce jeu s’exporte au format o8d ou text, et non « { $format } ».
