## Finding and reading a deck file

lcg-deck-not-found = There is no deck or file called “{ $deck }”; the ready-made decks are: { $known }.
lcg-deck-unreadable =
    { $cause ->
        [folder] “{ $file }” is a folder, not a deck file.
        [denied] You do not have permission to read “{ $file }”.
       *[other] The system could not open “{ $file }”.
    }
lcg-deck-file-empty = The file “{ $file }” is empty.
lcg-deck-file-too-large = The file “{ $file }” is over { $most } kB, too large to be a deck.
lcg-deck-not-octgn = The file “{ $file }” is not an OCTGN deck (.o8d).
lcg-deck-broken-xml = The file “{ $file }” is damaged: its XML breaks at line { $line }.
lcg-deck-xml-entities = The file “{ $file }” declares XML entities, which a deck may not do.
lcg-deck-other-game = The file “{ $file }” is an OCTGN deck for another game.
lcg-deck-file-without-cards = The file “{ $file }” lists no player cards.
lcg-deck-card-outside-section = The file “{ $file }” lists “{ $card }” outside any section.
lcg-deck-unknown-id = The file “{ $file }” lists “{ $card }” with the id “{ $id }”, which no official card has.
lcg-deck-bad-count = The file “{ $file }” gives “{ $card }” the quantity “{ $count }”; expected a whole number from 1 to 99.

## What stops a deck from being played

lcg-deck-unknown-code = The deck “{ $deck }” lists “{ $card }” with the code “{ $code }”, which no official card has.
lcg-deck-bad-entry = The deck “{ $deck }” lists “{ $card }” { $count } times in “{ $section }”; expected 1 or more, in heroes, deck or sideboard.
lcg-deck-unplayable-cards =
    { $count ->
        [one] The deck “{ $deck }” holds a card that is not playable yet: { $cards }.
       *[other] The deck “{ $deck }” holds { $count } cards that are not playable yet: { $cards }.
    }
lcg-deck-absurd-size = The deck “{ $deck }” has { $count } cards besides its heroes; a game needs from 1 to { $most }.
lcg-deck-not-heroes = The deck “{ $deck }” lists among its heroes what is not a hero: { $cards }.
lcg-deck-not-deck-cards = The deck “{ $deck }” holds what cannot be shuffled into a player’s deck: { $cards }.
lcg-deck-hero-count =
    { $count ->
        [0] The deck “{ $deck }” has no hero; it needs from 1 to { $most }.
       *[other] The deck “{ $deck }” has { $count } heroes; it may have at most { $most }.
    }
lcg-deck-hero-twice = The deck “{ $deck }” has the unique hero { $card } more than once.

## What a tournament would refuse

lcg-deck-too-small = A tournament deck needs at least { $least } cards, and “{ $deck }” has { $count }.
lcg-deck-too-many-copies = The deck “{ $deck }” has { $count } copies of { $card }; a tournament allows { $most }.
