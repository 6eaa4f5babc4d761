## The library of decks

builder-decks = Decks
builder-to-lab = Deck lab
builder-yours = Your decks
builder-ready-made = Ready-made
builder-new = New deck
builder-play = Play
builder-lab = Lab
builder-more = More for { $deck }
builder-copy = Make a copy
builder-rename = Rename
builder-name = Name of the deck
builder-export = Export
builder-export-as =
    { $format ->
        [o8d] Export for OCTGN (.o8d)
        [ringsdb] Export as RingsDB JSON
       *[text] Export as text
    }
builder-deleted = “{ $deck }” was deleted.
builder-restore = Bring it back
builder-verdict =
    { $playable ->
        [true]
            { $legal ->
                [true] Legal
               *[false] Playable, not tournament legal
            }
       *[false]
            { $legal ->
                [true] Legal, not playable yet
               *[false] Cannot be played as it is
            }
    }
builder-remembered = Remembered titles ({ $count })
builder-remembered-pick = “{ $text }”: { $card }
builder-forget = Forget

## Bringing a list

builder-bring = Bring a deck
builder-list = Deck list
builder-list-hint = Paste a list in English or French, or drop a file here.
builder-list-or-link-hint = Paste a list in English or French, or a RingsDB link, or drop a file here.
builder-formats = OCTGN, RingsDB, GCCG, NetMECCG, or any typed list.
builder-load = Load a file
builder-paste = Paste a list
builder-pasted = Pasted deck
builder-read = Read the list
builder-lines = Lines of the list
builder-cards-read =
    { $count ->
        [one] 1 card read.
       *[other] { $count } cards read.
    }
builder-doubts =
    { $count ->
        [one] 1 line to mend.
       *[other] { $count } lines to mend.
    }
builder-problem-kind =
    { $kind ->
        [corrected] Corrected.
        [unknown] Unknown.
        [ambiguous] Which one?
        [misread] Not understood.
        [unplayable] Not playable.
       *[illegal] Not legal.
    }
builder-change = Change
builder-another-card = Another card
builder-not-a-card = Not a card
builder-settled = Remembered: { $card }
builder-edit-text = Edit the text
builder-save = Save the deck
builder-save-without =
    { $count ->
        [one] Save without this line
       *[other] Save without these { $count } lines
    }
builder-use = Use this deck

## Finding cards

builder-title = Deck builder
builder-cards = Cards
builder-search = Search the cards
builder-search-hint = A title in English or French
builder-search-keys = Title, trait or text; Enter adds a copy
builder-found =
    { $count ->
        [0] No card
        [one] 1 card
       *[other] { $count } cards
    }
builder-show-hidden =
    { $count ->
        [one] Show the card that the filters hide
       *[other] Show the { $count } cards that the filters hide
    }
builder-clear = Clear the filters
builder-kind = Type
builder-trait = Trait
builder-product = Product
builder-playable-only = Playable
builder-owned-only = Owned
builder-owned = Products you own
builder-all = All
builder-none = None
builder-keep-products = Save
builder-target = Where cards go
builder-usual-place = Add to: usual place
builder-add-to = Add to: { $section }
builder-copies = Copies of { $card }

## The deck being built

builder-untitled = Untitled deck
builder-state =
    { $state ->
        [new] Saved as you go.
        [saving] Saving…
        [ready-made] Ready-made: an edit makes your own copy.
        [forked-ready-made] Saved as your own copy.
        [forked-changed] Changed elsewhere, so saved as a separate deck.
       *[saved] Saved.
    }
builder-not-saved = Not saved yet, but kept in this browser.
builder-undo = Undo
builder-empty = Choose how many copies of a card you want, and it comes here.
builder-fewer = One fewer { $card }
builder-one-more = One more { $card }
builder-move = Move { $card }
builder-move-to = Move a copy to: { $section }
builder-not-owned = not owned
builder-legality = Legality
builder-at-fault = What is wrong with { $card }
builder-balance = Curve and balance
builder-curve = { $cost } · mean { $mean }
builder-bar = { $count } at { $cost }
builder-hand = Sample hand
builder-draw = Draw a card
builder-deal = New hand
