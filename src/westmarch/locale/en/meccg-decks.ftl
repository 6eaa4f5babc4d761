## What stops a deck from being played

meccg-deck-unknown-id = The deck “{ $deck }” lists “{ $card }” with the id “{ $id }”, which no official card has.
meccg-deck-bad-entry = The deck “{ $deck }” lists “{ $card }” { $count } times in “{ $section }”; expected 1 or more, in pool, deck, sideboard or sites.
meccg-deck-unplayable-cards =
    { $count ->
        [one] The deck “{ $deck }” holds a card that is not playable yet: { $cards }.
       *[other] The deck “{ $deck }” holds { $count } cards that are not playable yet: { $cards }.
    }
meccg-deck-more-unplayable-cards = Not playable yet in “{ $deck }” either: { $cards }.
meccg-deck-unplayable-kind =
    Only a Wizard’s or a Ringwraith’s deck can be played so far, and “{ $deck }” is for { $kind ->
       *[fallen-wizard] a Fallen-wizard
        [balrog] the Balrog
    }.
meccg-deck-no-starting-character = The deck “{ $deck }” has no character to start with; list some under the heading “Pool”.
meccg-deck-no-starting-haven = The sites of “{ $deck }” lack Rivendell, where its company starts; add it, or list no site to have them all.
meccg-deck-no-starting-darkhaven = The sites of “{ $deck }” lack the Darkhavens Minas Morgul and Dol Guldur, where its companies start; add one, or list no site to have them all.
meccg-deck-too-small = The play deck of “{ $deck }” has { $count } cards; a game needs at least { $least }.
meccg-deck-too-large = The deck “{ $deck }” has { $count } cards in all; a game takes at most { $most }.

## What a tournament would refuse

meccg-deck-alignment =
    The deck “{ $deck }” holds what a { $kind ->
       *[wizard] Wizard
        [ringwraith] Ringwraith
        [fallen-wizard] Fallen-wizard
        [balrog] Balrog
    } player may not use: { $cards }.
meccg-deck-barred =
    The deck “{ $deck }” holds what the rules forbid by name to { $kind ->
       *[fallen-wizard] a Fallen-wizard
        [balrog] the Balrog
    }: { $cards }.
meccg-deck-specific = The deck “{ $deck }” holds what is specific to a Fallen-wizard that it lacks: { $cards }.
meccg-deck-no-fallen-wizard = The deck “{ $deck }” has a Fallen-wizard’s cards, and no Fallen-wizard.
meccg-deck-stage-points = A Fallen-wizard starts with at least { $least } stage points, and the pool of “{ $deck }” gives { $count }.
meccg-deck-stage-cards = A Fallen-wizard starts with at most { $most } stage cards, not all unique, and the pool of “{ $deck }” has: { $cards }.
meccg-deck-balrog-folk = The Balrog takes only Orcs and Trolls of mind 8 or less, and Orc, Troll, Wolf, Animal or Dragon factions; “{ $deck }” holds: { $cards }.
meccg-deck-balrog-sites = The deck “{ $deck }” needs the Balrog’s own version of: { $cards }.
meccg-deck-too-many-avatars = The play deck of “{ $deck }” has { $count } avatars; it may have { $most }, and not all different: { $cards }.
meccg-deck-repeated-avatars = Only one avatar may be repeated in the play deck and sideboard, and “{ $deck }” repeats: { $cards }.
meccg-deck-large-sideboards = The sideboard of “{ $deck }” has { $count } cards; it may have { $most }, and { $more } more against a Fallen-wizard.
meccg-deck-too-many-copies = The deck “{ $deck }” has { $count } copies of { $card } in all; it may have { $most }.
meccg-deck-agent-mind = The agents of “{ $deck }” have a total mind of { $count }; the limit is { $most }.
meccg-deck-pool-strays = The pool of “{ $deck }” holds what cannot start the game: { $cards }.
meccg-deck-pool-characters = The pool of “{ $deck }” has { $count } characters; it may have { $most }.
meccg-deck-pool-items = The pool of “{ $deck }” has { $count } minor items; it may have { $most }.
meccg-deck-resources = A play deck needs from { $least } to { $most } resources, and “{ $deck }” has { $count }.
meccg-deck-uneven = A play deck needs as many resources as hazards, and “{ $deck }” has { $resources } against { $hazards }.
meccg-deck-few-creatures = A play deck needs at least { $least } creatures, and “{ $deck }” has { $count }; agents, Dragons ahunt or at home, Spawn events and creatures that are also events count for half.
meccg-deck-too-many-characters = The play deck of “{ $deck }” has { $count } characters besides its { $kind ->
       *[wizard] Wizards
        [fallen-wizard] Fallen-wizards
        [ringwraith] Ringwraiths
        [balrog] Balrogs
    }; it may have { $most }.
meccg-deck-too-many-wizards = The play deck and sideboard of “{ $deck }” have { $count } Wizards between them; they may have { $most }.
meccg-deck-large-sideboard =
    The sideboard of “{ $deck }” has { $count } cards; a { $length ->
        [starter] starter
       *[short] short
        [long] long
        [campaign] campaign
    } game allows { $most }.
meccg-deck-stray-places = The deck “{ $deck }” has sites or regions in its play deck or sideboard: { $cards }.
meccg-deck-not-sites = The location deck of “{ $deck }” holds what is not a site: { $cards }.

## Files

meccg-deck-version =
    { $card } ({ $alignment ->
       *[hero] hero
        [minion] minion
        [fallen-wizard] Fallen-wizard
        [balrog] Balrog
    }, { $id })
meccg-deck-no-such-export = A Middle-earth CCG deck is exported as o8d or text, not as “{ $format }”.
