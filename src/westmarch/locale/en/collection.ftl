## What the deck builder offers

collection-measure = { $measure ->
    [mind] Mind
   *[cost] Cost
}
lcg-collection-section = { $section ->
    [heroes] Heroes
    [sideboard] Sideboard
   *[deck] Deck
}
lcg-collection-group = { $group ->
    [mirkwood] Shadows of Mirkwood
    [dwarrowdelf] Dwarrowdelf
    [shadow] Against the Shadow
    [ring-maker] The Ring-maker
    [angmar] Angmar Awakened
    [dream-chaser] Dream-chaser
    [haradrim] Haradrim
    [ered-mithrin] Ered Mithrin
    [mordor] Vengeance of Mordor
    [standalone] Standalone products
    [hobbit] The Hobbit saga
    [saga] The Lord of the Rings saga
    [revised] Revised edition
   *[core] Core Set
}
meccg-collection-section = { $section ->
    [pool] Starting cards
    [sideboard] Sideboard
    [sites] Sites
   *[deck] Play deck
}
meccg-collection-group = { $set ->
    [TW] The Wizards and its expansions
    [TD] The Wizards and its expansions
    [DM] The Wizards and its expansions
   *[LE] The Lidless Eye and later sets
}
