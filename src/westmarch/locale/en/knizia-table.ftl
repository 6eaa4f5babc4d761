## Setting up

knizia-ui-title = The Lord of the Rings: The Board Game
knizia-ui-pitch = Reiner Knizia’s game: two to five hobbits bear the Ring to Mount Doom together, before Sauron reaches them.
knizia-ui-difficulty = Difficulty
knizia-ui-difficulty-name =
    { $start ->
        [10] Expert
        [12] Seasoned
       *[15] Beginner
    }
knizia-ui-difficulty-help = Sauron starts on { $start }.
knizia-ui-hands = Hands
knizia-ui-hands-name =
    { $hands ->
        [open] Open
       *[closed] Closed
    }
knizia-ui-hands-help =
    { $hands ->
        [open] Everyone sees every card. Easiest around one screen.
       *[closed] The screen shows only the hand of whoever is deciding.
    }
knizia-ui-seats-help = The hobbits are dealt at random. A player with no name goes by their hobbit’s.

## The board

knizia-ui-journey = The journey
knizia-ui-mount-doom = Mount Doom
knizia-ui-mount-doom-help = The hobbits roll in turn. The first to survive the roll destroys the Ring.
knizia-ui-corruption = Corruption line
knizia-ui-stands-on = { $name }, on { $position }
knizia-ui-turn-of = { $name }’s turn
knizia-ui-track = { $name }: { $position } of { $length }
knizia-ui-main-track = main track
knizia-ui-main-track-help = Reach its end to leave this board.
knizia-ui-symbol =
    { $symbol ->
        [fighting] Fighting
        [friendship] Friendship
        [hiding] Hiding
        [travelling] Travelling
       *[wild] Wild
    }
knizia-ui-reward =
    { $reward ->
        [big-shield] A large shield, worth 1 to 3
        [heart] A Heart token
        [sun] A Sun token
        [ring] A Ring token
        [die] Roll the die
        [heal] Step back 1
       *[shield] A shield
    }
knizia-ui-events = Events
knizia-ui-events-ahead = Ahead: { $place }
knizia-ui-tiles = Tiles face down: { $count }
knizia-ui-percent = { $percent }%
knizia-ui-sundial-odds = A sundial comes before the next activity tile { $percent } times in 100.
knizia-ui-fatal-roll = His roll is fatal { $count } in 6
knizia-ui-why-not =
    { $why ->
        [same-colour] You have already played a card of this colour this turn.
        [wrong-moment] This is not a moment at which it can be used.
        [no-target] It would do nothing just now.
        [no-help] It does not count towards what is still owed.
        [few-shields] You need 5 shields to call Gandalf.
        [call-first] Call Gandalf first.
        [waiting] Somebody else is deciding.
        [offered] You have already offered it.
       *[not-your-move] It is played on your own turn, once the tiles are done.
    }
knizia-ui-turned-tiles = Tiles turned
knizia-ui-foreseen = Next tiles
knizia-ui-tile =
    { $tile ->
        [tile-fighting] Fighting advances 1.
        [tile-friendship] Friendship advances 1.
        [tile-hiding] Hiding advances 1.
        [tile-travelling] Travelling advances 1.
        [tile-sundial-cards] The group pays 3 cards, or the next event happens.
        [tile-sundial-items] The group pays a card, a life token and a shield, or the next event happens.
        [tile-ring-bearer] The bearer takes 1 corruption.
        [tile-sauron] Someone takes 2 corruption, or Sauron advances 1.
       *[tile-sundial] The next event happens.
    }
knizia-ui-die = The die has not been rolled yet.
knizia-ui-features = Cards still to be won
knizia-ui-to-win = To be won
knizia-ui-gandalf = Call Gandalf: pay { $price } shields, and use one of his cards.
knizia-ui-used = Already used.
knizia-ui-before-tile = It is used just before a tile is turned. To be asked then, press the hand beside the die.
knizia-ui-stop-before-tiles = For the Phial or Foresight: stop before each tile

## The hobbits and their cards

knizia-ui-bearer = Ring-bearer
knizia-ui-eliminated = Eliminated
knizia-ui-ring-used = Already worn on this board.
knizia-ui-look = Look at { $name }’s hand
knizia-ui-hand = Hand
knizia-ui-revealed = Revealed cards
knizia-ui-deck = Hobbit deck
knizia-ui-discard = Discard pile
knizia-ui-pile = { $name }: { $count }
knizia-ui-throw-away = Throw it away, to no effect
knizia-ui-card =
    { $colour ->
        [grey] { $name }, grey
        [yellow] { $name }, yellow
       *[white] { $name }, white
    }
knizia-ui-card-help =
    { $colour ->
        [yellow] A yellow card can be used in anyone’s turn, and is not one of a turn’s two cards.
       *[other] In a turn, you may play one white card and one grey.
    }
knizia-ui-symbol-help =
    { $symbol ->
        [wild] Wild: it moves any one marker by { $count }, or pays for any symbol.
       *[other] { $name }: it moves that marker by { $count }, or pays for that symbol.
    }
knizia-ui-token-help = When a board ends, each kind of life token that you lack costs 1 corruption.
knizia-ui-shield-help = Shields call Gandalf, pay for some events, and add to a winning score.
knizia-ui-die-faces = Its six faces are equally likely:
knizia-ui-die-face =
    { $face ->
        [corruption-1] 1 corruption
        [corruption-2] 2 corruption
        [corruption-3] 3 corruption
        [discard-2] Discard 2 cards
        [sauron] Sauron advances 1
       *[blank] Nothing
    }
knizia-ui-unknown-card = A card face down
knizia-ui-mark =
    { $mark ->
        [wild] Wild in this hobbit’s hand.
       *[discard] No track is open for it, so it can only be thrown on the discard pile.
    }
knizia-ui-token =
    { $token ->
        [heart] Heart token
        [sun] Sun token
       *[ring] Ring token
    }
knizia-ui-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
knizia-ui-shields =
    { $count ->
        [one] { $count } shield
       *[other] { $count } shields
    }
knizia-ui-any-tokens =
    { $count ->
        [one] { $count } life token
       *[other] { $count } life tokens
    }
knizia-ui-or-shields = or { $count } shields

## Choices and costs

knizia-ui-option =
    { $verb ->
        [draw] Draw 2 cards
        [heal] Step back 1
        [roll] Roll the die
        [volunteer] I will
        [gandalf] Call Gandalf
        [the-ring] Put on the Ring
       *[pass] Continue
    }
knizia-ui-cost = Cost
knizia-ui-bill = The group pays
knizia-ui-owed =
    { $count ->
        [0] All found
       *[other] Still owed: { $count }
    }
knizia-ui-bill-help = Nothing is spent unless all of it is paid.

## The score

knizia-ui-score = Score
knizia-ui-score-won = { $track } for reaching Mount Doom, and { $shields } for the shields left.
knizia-ui-score-lost = The last number reached on a main track.

## What a hint says to do

knizia-ui-deed = { $deed ->
    [play] Play { $what } on the { $aim } track
    [play-alone] Throw away { $what }
    [use] Use { $what } for { $aim }
    [use-alone] Use { $what }
    [give] Give { $what } to { $aim }
    [track] Advance on the { $aim } track
    [hobbit] Choose { $aim }
    [gift] Ask Gandalf for { $what }
    [stack] Put this tile next: { $what }
   *[other] Give up { $what }
}
knizia-ui-deed-card = { $name } ({ $colour ->
    [grey] grey
   *[white] white
})
