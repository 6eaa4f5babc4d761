## Prompts

knizia-ask-interrupt =
    { $harm ->
        [corruption] { $seat } is about to take { $amount } corruption.
        [sauron] Sauron is about to advance { $amount }.
        [discard] { $seat } must discard { $amount } from hand.
        [toll] { $seat } must pay or be eliminated.
        [roll-and-discard] { $seat } lacks the token, so must roll and discard.
       *[none] { $moment ->
            [before-tile] A tile is about to be turned.
            [tile-turned] The tile is about to take effect.
            [event] The event is about to happen.
            [turn] The active player is about to act.
            [turn-end] The turn is about to end.
            [before-roll] { $seat } is about to roll.
           *[before-paying] A cost is about to fall due.
        }
    } { $peril ->
        [yes] A hobbit is in mortal danger. Step in?
       *[no] Step in?
    }
    .pass = Continue
knizia-ask-gift = Gandalf has been called. Which of his cards is used?
    .waiting = One of Gandalf’s cards is being chosen.
knizia-ask-target = { $card }: for whom, or where?
knizia-ask-move =
    { $played ->
        [0] Play a card, or else draw 2 cards or step back.
       *[other] Play a second card?
    }
    .pass = End the turn
    .waiting = Cards may now be played on the tracks.
knizia-ask-track = Which marker advances { $amount }?
knizia-ask-offer =
    { $who ->
        [group] The group pays together: { $amount } still to find. What do you offer?
        [helper] Call on Gandalf's Guidance for the active player?
        [forced] Choose what to discard: { $amount } to go.
       *[you] Will you pay? Still to find: { $amount }.
    }
    .pass = Offer nothing
    .done = Confirm
    .waiting = A cost is being paid: { $amount } still to find.
knizia-ask-volunteer =
    { $peril ->
        [yes] Take { $amount } corruption for the others? It would eliminate you.
       *[no] Take { $amount } corruption for the others?
    }
    .pass = Not me
    .waiting = Somebody may take { $amount } corruption for the others.
knizia-ask-rest = Pay { $amount } shields, to draw 2 cards or step back 1?
    .pass = Keep my shields
    .waiting = A hobbit may pay { $amount } shields, to draw 2 cards or step back 1.
knizia-ask-prepare = Roll the die, to share out 4 more cards?
    .pass = Set out at once
    .waiting = The bearer may roll, to share out 4 more cards.
knizia-ask-who-gets = Who gets this card: { $card }?
knizia-ask-council = Pass a card to { $other_seat }.
    .waiting = A card is being passed to { $other_seat }.
knizia-ask-give = Give a card to another hobbit.
    .waiting = A card is being given to another hobbit.
knizia-ask-stack = Which tile goes in place { $position } from the top?
knizia-ask-shelob = Roll twice, or let Sauron advance 2?
    .pass = Let Sauron advance
    .waiting = The active player must roll twice, or let Sauron advance 2.

## The log: the journey

knizia-character = { $seat } is { $hobbit }.
knizia-place = { $place }
knizia-turn = { $seat } takes a turn.
knizia-tile =
    { $seat } turns a tile: { $tile ->
        [tile-fighting] Fighting
        [tile-friendship] Friendship
        [tile-hiding] Hiding
        [tile-travelling] Travelling
        [tile-sundial-cards] a sundial, unless the group pays 3 cards
        [tile-sundial-items] a sundial, unless the group pays a card, a life token and a shield
        [tile-ring-bearer] the bearer takes 1 corruption
        [tile-sauron] someone takes 2 corruption, or Sauron advances 1
       *[tile-sundial] a sundial, which brings the next event
    }.
knizia-event = Event: { $event }
knizia-advances =
    { $seat } advances { $track ->
        [fighting] Fighting
        [friendship] Friendship
        [hiding] Hiding
       *[travelling] Travelling
    } by { $amount }.
knizia-board-ends = The board is over: { $place }.
    .ruling = Lawson’s rules, End of a board
knizia-lacks-tokens =
    { $amount ->
        [one] { $seat } is short of { $amount } life token.
       *[other] { $seat } is short of { $amount } life tokens.
    }
    .ruling = Lawson’s rules, Life tokens
knizia-new-bearer = { $seat } now bears the Ring.
    .ruling = Lawson’s rules, Ring-bearer
knizia-mount-doom = At Mount Doom, { $seat } tries to destroy the Ring.
    .ruling = Lawson’s rules, Mount Doom
knizia-victory = The Ring is destroyed! Score: { $score }.
knizia-defeat-bearer = The Ring-bearer has fallen, and Sauron has the Ring. Score: { $score }.
knizia-defeat-all = The last hobbit falls at Mount Doom. Score: { $score }.
knizia-defeat-ring = The bearer claims the Ring, and all is lost. Score: { $score }.

## The log: cards, tokens and shields

knizia-draws =
    { $amount ->
        [one] { $seat } draws { $amount } card.
       *[other] { $seat } draws { $amount } cards.
    }
knizia-dealt = { $seat } is dealt { $amount } feature cards.
knizia-reshuffled = The discarded Hobbit cards are shuffled into a new deck.
knizia-revealed = A card is revealed: { $card }.
knizia-receives = { $seat } receives { $card }.
knizia-passes = { $seat } passes a card to { $other_seat }.
knizia-forfeited = { $card } can no longer be won.
knizia-plays = { $seat } plays { $card }.
knizia-discards = { $seat } discards { $card }.
knizia-calls-gandalf = { $seat } pays 5 shields, and Gandalf brings { $card }.
    .ruling = Lawson’s rules, Gandalf
knizia-foresees = { $seat } looks at the next tiles, and rearranges them.
knizia-gains-token =
    { $seat } gains a { $token ->
        [heart] Heart
        [sun] Sun
       *[ring] Ring
    } token.
knizia-gives-up-token =
    { $seat } pays a { $token ->
        [heart] Heart
        [sun] Sun
       *[ring] Ring
    } token.
knizia-gains-shield = { $seat } gains a shield.
knizia-gains-big-shield = { $seat } turns over a large shield, worth { $amount }.
knizia-gives-up-shields =
    { $amount ->
        [one] { $seat } pays { $amount } shield.
       *[other] { $seat } pays { $amount } shields.
    }
knizia-unpaid = The cost goes unpaid, and nothing is spent.
knizia-unpaid-by = { $seat } does not pay.

## The log: the die and the corruption line

knizia-ring = { $seat } puts on the Ring.
    .ruling = Lawson’s rules, The Ring
knizia-rolls =
    { $seat } rolls: { $face ->
        [corruption-1] 1 corruption
        [corruption-2] 2 corruption
        [corruption-3] 3 corruption
        [discard-2] discard 2 cards
        [sauron] the Eye of Sauron
       *[blank] a blank
    }.
knizia-endures = A roll costs { $seat } no more than { $amount }.
    .ruling = Lawson’s rules, Sam
knizia-corrupted = { $seat } takes { $amount } corruption, and stands on { $position }.
knizia-healed = { $seat } steps back { $amount }, to { $position }.
knizia-sauron-advances = Sauron advances { $amount }, to { $position }.
knizia-eliminated =
    { $why ->
        [cards] { $seat } has too few cards to discard, and is eliminated.
        [toll] { $seat } has not paid, and is eliminated.
       *[sauron] { $seat } meets Sauron, and is eliminated.
    }
    .ruling = Lawson’s rules, Elimination

## Where a player may ask the table to stop

knizia-stop =
    { $moment ->
        [before-tile] Before a tile is turned
        [tile-turned] Before a tile takes effect
        [event] Before an event
        [before-paying] Before a cost falls due
        [turn] Before the active player acts
        [turn-end] At the end of a turn
        [before-roll] Before a roll
        [rolled] Before a roll takes effect
       *[missing-tokens] When life tokens are missing
    }

## In the record of games

knizia-particulars = { $players } hobbits, Sauron on { $sauron }
