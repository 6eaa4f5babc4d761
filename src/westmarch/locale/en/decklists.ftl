## A file that cannot be read

decklist-not-found = There is no deck or file called “{ $deck }”; the ready-made decks are: { $known }.
decklist-unreadable =
    { $cause ->
        [folder] “{ $file }” is a folder, not a deck file.
        [denied] You do not have permission to read “{ $file }”.
       *[other] The system could not open “{ $file }”.
    }
decklist-empty = “{ $file }” is empty.
decklist-too-large = “{ $file }” is over { $most } kB, too large to be a deck.
decklist-too-many-lines = “{ $file }” has over { $most } entries, too many to be a deck.
decklist-too-deep = “{ $file }” nests more than { $most } levels deep, which no deck does.
decklist-not-a-deck = “{ $file }” is not a deck list: it names no known card, and is in no known format.
decklist-broken-xml = “{ $file }” is damaged: its XML breaks at line { $line }.
decklist-broken-json = “{ $file }” is damaged: its JSON breaks at line { $line }.
decklist-xml-entities = “{ $file }” declares XML entities, which a deck may not do.
decklist-other-game = “{ $file }” is a deck for another game.
decklist-without-cards = “{ $file }” lists no player cards.
decklist-one-rule-set = This game has only one set of rules for decks; leave out --rules.
decklist-refused = “{ $file }”, line { $line }: { $problem }

## A line in doubt

decklist-corrected = “{ $text }” was read as { $card }.
decklist-unknown-title = No card is known as “{ $text }”.
decklist-unknown-id = The list gives “{ $card }” with the id “{ $id }”, which no official card has.
decklist-ambiguous = “{ $text }” may be any of these cards: { $cards }.
decklist-remark = “{ $text }” was read as a remark, and adds no card.
decklist-taken-as-name = “{ $text }” was read as the deck’s name, and adds no card.
decklist-no-copies = “{ $text }” has a count of 0, and was left out.
decklist-bad-count = The list gives “{ $card }” the quantity “{ $count }”; expected a whole number from 1 to 99.
decklist-two-counts = “{ $text }” gives two different counts; keep one.
decklist-two-cards = “{ $text }” seems to list several cards; put each on a line of its own.
decklist-long-line = This line has over { $most } characters, and was not read; put each card on a line of its own.
decklist-outside-section = The file lists “{ $card }” outside any section.
decklist-wrong-total = This heading counts { $said }, but its lines add up to { $found }; the lines were followed.
