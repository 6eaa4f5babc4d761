## The dialog

correction-ui-open = Correct the game by hand
correction-ui-open-help = For a card that we got wrong, or a house rule.
correction-ui-title = Correct the game
correction-ui-terms = A correction is logged, and marks the game’s record. Players at other browsers must accept it.
correction-ui-search = Find a card or a player
correction-ui-things = What to correct
correction-ui-ways = How to correct it
correction-ui-choose = Choose what to correct.
correction-ui-no-match = Nothing by that name can be corrected now.
correction-ui-amount = How many
correction-ui-confirm = Correct
correction-ui-corrected = This game has been corrected by hand.

## Refusals

correction-unknown = That correction is not one that the table offers now.
correction-bad-total = That number must stay between { $least } and { $most }.
correction-bad-amount = That correction cannot be made with an amount of { $amount }: it takes from { $least } to { $most }.
correction-later-lcg = Something is still resolving. Every correction can be made at the next action window, or when asked to commit, travel, engage, defend or attack.
correction-later-knizia = Something is still resolving. Every correction can be made when a player is next asked to play cards on a scenario board.
correction-later-meccg = Something is still resolving. Every correction can be made at the next window outside any attack, check or chain of effects.

## The menu

correction-group =
    { $place ->
        [players] Players
        [decks] Decks
        [quest] Quest and staging area
        [encounter-deck] Seen in the encounter deck
        [encounter-discard] Encounter discard pile
        [discard] Discard pile
        [victory] Victory display
        [removed] Removed from the game
       *[table] The table
    }
correction-group-of =
    { $seat }: { $place ->
        [hand] hand
        [deck] seen in the deck
        [discard] discard pile
        [sideboard] sideboard
        [kills] defeated foes
        [stored] stored
        [removed] out of play
       *[play] in play
    }
correction-name-card = { $card }
correction-name-seat = { $seat }
correction-name-sauron = Sauron
correction-name-company = { $card }’s company
correction-name-track =
    { $what ->
        [fighting] Fighting
        [friendship] Friendship
        [hiding] Hiding
       *[travelling] Travelling
    }
correction-name-deck =
    { $deck ->
        [encounter] Encounter deck
        [hobbit] Hobbit deck
       *[player] { $other_seat }’s deck
    }
correction-raise = Raise { correction-quantity } (now { $value })
correction-lower = Lower { correction-quantity } (now { $value })
correction-do-move = Move it { correction-to }
correction-do-draw = Draw cards
correction-do-shuffle = Shuffle
correction-do-mill = Discard cards from the top
correction-do-look = Look at the top cards, to move them afterwards
correction-do-reveal = Reveal and resolve the top card
correction-do-exhaust = Exhaust
correction-do-ready = Ready
correction-do-untap = Make untapped
correction-do-tap = Make tapped
correction-do-wound = Make wounded
correction-do-next-stage = Go on to the next stage: { $card }
correction-do-previous-stage = Go back to the previous stage: { $card }
correction-do-relocate = Put it at { $site }
correction-do-bearer = Make Ring-bearer

## What the others accept, and the log then says

correction-by = Correction by { $seat }:
correction-count-card = { correction-by } for { $card }, { correction-quantity } goes from { $before } to { $after }.
correction-count-seat = { correction-by } for { $other_seat }, { correction-quantity } goes from { $before } to { $after }.
correction-count-table = { correction-by } { correction-quantity } goes from { $before } to { $after }.
correction-did-move = { correction-by } { $card } moves { correction-from } { correction-to }.
correction-did-move-hidden = { correction-by } a hidden card moves { correction-from } { correction-to }.
correction-did-draw = { correction-by } { $other_seat } draws { correction-cards }.
correction-did-shuffle = { correction-by } { correction-deck } is shuffled.
correction-did-mill = { correction-by } { $seat } discards { correction-cards } from the top of { correction-deck }.
correction-did-look = { correction-by } { $seat } looks at { correction-cards } on top of { correction-deck }.
correction-did-reveal = { correction-by } the top card of { correction-deck } is revealed.
correction-did-exhaust = { correction-by } { $card } is now exhausted.
correction-did-ready = { correction-by } { $card } is now ready.
correction-did-untap = { correction-by } { $card } is now untapped.
correction-did-tap = { correction-by } { $card } is now tapped.
correction-did-wound = { correction-by } { $card } is now wounded.
correction-did-next-stage = { correction-by } the quest goes on to the stage { $card }.
correction-did-previous-stage = { correction-by } the quest goes back to the stage { $card }.
correction-did-relocate = { correction-by } { $card }’s company is now at { $site }.
correction-did-bearer = { correction-by } { $other_seat } now bears the Ring.

## Parts of those

correction-cards =
    { $amount ->
        [one] 1 card
       *[other] { $amount } cards
    }
correction-deck =
    { $deck ->
        [encounter] the encounter deck
        [hobbit] the Hobbit deck
       *[player] { $other_seat }’s deck
    }
correction-quantity =
    { $what ->
        [threat] the threat
        [progress] the progress
        [resources] the number of resources
        [corruption] the corruption
        [shields] the number of shields
        [heart] the number of Heart tokens
        [sun] the number of Sun tokens
        [ring] the number of Ring tokens
        [sauron] Sauron’s position
        [fighting] the Fighting marker
        [friendship] the Friendship marker
        [hiding] the Hiding marker
        [travelling] the Travelling marker
        [hazard-limit] the hazard limit
       *[damage] the damage
    }
correction-from =
    { $from ->
        [hand] from the hand
        [deck] from the deck
        [discard] from the discard pile
        [sideboard] from the sideboard
        [victory] from the victory display
        [removed] from out of the game
        [kills] from the defeated foes
        [stored] from the stored cards
       *[play] from its place in play
    }
correction-to =
    { $to ->
        [hand] to its owner’s hand
        [hand-of] to { $other_seat }’s hand
        [deck-top] to the top of the deck
        [deck-bottom] to the bottom of the deck
        [shuffled-in] into the deck, shuffled
        [discard] to the discard pile
        [sideboard] to the sideboard
        [victory] to the victory display
        [removed] out of the game
        [kills] to { $other_seat }’s defeated foes
        [staging] to the staging area
        [active] to the active location’s place
        [engaged] to engage { $other_seat }
        [attached] onto { $host }
        [company] into { $host }’s company
       *[play] into play
    }
