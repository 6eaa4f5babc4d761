## Ce que propose l’atelier de decks

collection-measure = { $measure ->
    [mind] Esprit
   *[cost] Coût
}
lcg-collection-section = { $section ->
    [heroes] Héros
    [sideboard] Réserve
   *[deck] Deck
}
lcg-collection-group = { $group ->
    [mirkwood] Les Ombres de la Forêt Noire
    [dwarrowdelf] Le Royaume de Cavenain
    [shadow] Face à l’Ombre
    [ring-maker] Le Créateur d’Anneaux
    [angmar] Le Réveil d’Angmar
    [dream-chaser] Chasse-Rêve
    [haradrim] Les Haradrim
    [ered-mithrin] Ered Mithrin
    [mordor] La Vengeance du Mordor
    [standalone] Produits indépendants
    [hobbit] Saga du Hobbit
    [saga] Saga du Seigneur des Anneaux
    [revised] Édition révisée
   *[core] Jeu de base
}
meccg-collection-section = { $section ->
    [pool] Cartes de départ
    [sideboard] Réserve
    [sites] Sites
   *[deck] Pioche
}
meccg-collection-group = { $set ->
    [TW] Les Sorciers et leurs extensions
    [TD] Les Sorciers et leurs extensions
    [DM] Les Sorciers et leurs extensions
   *[LE] L’Œil de Sauron et la suite
}
