## Finding a deck

meccg-deck-not-found = There is no deck called “{ $deck }”; the Challenge Decks are: { $known }.
meccg-deck-no-files = Middle-earth CCG reads no deck files, so “{ $file }” cannot be used; the Challenge Decks are: { $known }.

## What stops a deck from being played

meccg-deck-unknown-id = The deck “{ $deck }” lists “{ $card }” with the id “{ $id }”, which no official card has.
meccg-deck-bad-entry = The deck “{ $deck }” lists “{ $card }” { $count } times in “{ $section }”; expected 1 or more, in pool, deck, sideboard or sites.
meccg-deck-unplayable-cards =
    { $count ->
        [one] The deck “{ $deck }” holds a card that is not playable yet: { $cards }.
       *[other] The deck “{ $deck }” holds { $count } cards that are not playable yet: { $cards }.
    }
meccg-deck-not-published = Only the Challenge Decks can be played, and “{ $deck }” differs from the nearest, { $nearest }, by: { $cards }.

## What a tournament would refuse

meccg-deck-alignment = The deck “{ $deck }” holds what a Wizard player may not use: { $cards }.
meccg-deck-too-many-copies = The deck “{ $deck }” has { $count } copies of { $card } in all; it may have { $most }.
meccg-deck-agent-mind = The agents of “{ $deck }” have a total mind of { $count }; the limit is { $most }.
meccg-deck-pool-strays = The pool of “{ $deck }” holds what cannot start the game: { $cards }.
meccg-deck-pool-characters = The pool of “{ $deck }” has { $count } characters; it may have { $most }.
meccg-deck-pool-items = The pool of “{ $deck }” has { $count } minor items; it may have { $most }.
meccg-deck-resources = A play deck needs from { $least } to { $most } resources, and “{ $deck }” has { $count }.
meccg-deck-uneven = A play deck needs as many resources as hazards, and “{ $deck }” has { $resources } against { $hazards }.
meccg-deck-few-creatures = A play deck needs at least { $least } creatures, and “{ $deck }” has { $count }; agents, Dragons ahunt or at home, Spawn events and creatures that are also events count for half.
meccg-deck-too-many-characters = The play deck of “{ $deck }” has { $count } characters besides its Wizards; it may have { $most }.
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
