## Trouver un deck

meccg-deck-not-found = Aucun deck ne s’appelle « { $deck } » ; les Challenge Decks sont : { $known }.
meccg-deck-no-files = Ce jeu ne lit aucun fichier de deck, et « { $file } » ne peut donc pas servir ; les Challenge Decks sont : { $known }.

## Ce qui empêche de jouer un deck

meccg-deck-unknown-id = Le deck « { $deck } » cite « { $card } » avec l’identifiant « { $id } », qui n’est celui d’aucune carte officielle.
meccg-deck-bad-entry = Le deck « { $deck } » cite « { $card } » { $count } fois dans « { $section } » ; il en faut au moins 1, dans pool, deck, sideboard ou sites.
meccg-deck-unplayable-cards =
    { $count ->
        [one] Le deck « { $deck } » contient une carte qui n’est pas encore jouable : { $cards }.
       *[other] Le deck « { $deck } » contient { $count } cartes qui ne sont pas encore jouables : { $cards }.
    }
meccg-deck-not-published = Seuls les Challenge Decks sont jouables, et « { $deck } » diffère du plus proche, { $nearest }, par : { $cards }.

## Ce qu’un tournoi refuserait

meccg-deck-alignment = Le deck « { $deck } » contient ce qu’un joueur Sorcier ne peut pas utiliser : { $cards }.
meccg-deck-too-many-copies = Le deck « { $deck } » contient en tout { $count } exemplaires de { $card } ; il peut en avoir { $most }.
meccg-deck-agent-mind = Les agents de « { $deck } » totalisent { $count } en esprit ; la limite est de { $most }.
meccg-deck-pool-strays = Les cartes de départ de « { $deck } » comprennent ce qui ne peut pas commencer la partie : { $cards }.
meccg-deck-pool-characters = Les cartes de départ de « { $deck } » comptent { $count } personnages ; la limite est de { $most }.
meccg-deck-pool-items = Les cartes de départ de « { $deck } » comptent { $count } objets mineurs ; la limite est de { $most }.
meccg-deck-resources = Un paquet de jeu doit compter de { $least } à { $most } ressources, et « { $deck } » en a { $count }.
meccg-deck-uneven = Un paquet de jeu doit compter autant de ressources que de périls, et « { $deck } » en a { $resources } contre { $hazards }.
meccg-deck-few-creatures = Un paquet de jeu doit compter au moins { $least } créatures, et « { $deck } » en a { $count } ; les agents, les Dragons en chasse ou au gîte, les événements d’Engeance et les créatures qui sont aussi des événements comptent pour moitié.
meccg-deck-too-many-characters = Le paquet de jeu de « { $deck } » compte { $count } personnages en plus de ses Sorciers ; il peut en avoir { $most }.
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
