## Making an online table

online-ui-guest = Online guest
online-ui-guest-help = Will choose a name on opening your link.
online-ui-guest-deck-help = Will choose a name and a deck on opening your link.
online-ui-online-table = Online table
online-ui-online-help = You will get a link with which friends take a seat, or watch. Nobody chooses or sees the seed.
online-ui-invite = Invite the guests
online-ui-beat = Pause before a pass
online-ui-beat-help = The pause hides from your opponent whether you had something to play.
online-ui-beat-is =
    { $seconds ->
        [0] At this table, passes are made without a pause.
       *[other] At this table, a pass takes at least { $seconds } s, whether or not there was something to play.
    }
online-ui-seconds =
    { $seconds ->
        [0] None
       *[other] { $seconds } s
    }

## Gathering

online-ui-invitation = Invitation link
online-ui-invitation-help = Whoever has it can take an open seat, or watch. You can close this page and come back later.
online-ui-watch-help = If you only wish to watch, stay here: the table will open when the game starts.
online-ui-spectate-help = Whoever has it can watch, and sees only what is public.
online-ui-closed-server = For now, only this computer can reach the server. To let friends in, start it with “westmarch serve --host 0.0.0.0”.
online-ui-copy = Copy
online-ui-copied = Copied
online-ui-open-seat = Open seat
online-ui-you = you
online-ui-waiting-for-guests =
    { $count ->
        [one] The game starts when the last seat is taken.
       *[other] The game starts when the { $count } open seats are taken.
    }
online-ui-your-name = Your name
online-ui-your-seat = Your seat
online-ui-your-deck = Your deck
online-ui-deck-file-help = It goes to this table alone, and not among the host’s decks.
online-ui-take-seat = Take the seat
online-ui-bad-link = This link opens no table. It may have been cut short or replaced, or the game deleted. Ask for it again.
online-ui-shut-out = If this is an online table, open the link that you were sent, or your seat’s latest link.
online-ui-two-seats = Which seat?
online-ui-two-seats-help = This browser already plays { $held } at this table, and the link is that of { $brought }. It can keep only one of the two keys.
online-ui-play-as = Play as { $name }

## The home page

online-ui-online = online
online-ui-gathering = waiting for guests
online-ui-your-tables = Your tables
online-ui-no-tables = None yet. Ask the host for an invitation link.
online-ui-watch = Watch
online-ui-i-am-host = I am the host
online-ui-host-secret = The host’s secret
online-ui-host-secret-help = Paste the secret, or the whole link, that the server printed when it started.

## At the table

online-ui-your-turn = Your turn
online-ui-awaited = Waiting for { $name }
online-ui-awaited-away = Waiting for { $name }, who is away
online-ui-passing = Passing…
online-ui-spectating = Watching
online-ui-corrected = Corrected
online-ui-corrected-help = This game was corrected by hand. The log says how.
online-ui-chat = Chat
online-ui-chat-unread = Chat, { $count } unread
online-ui-presence = At the table
online-ui-remarks = Messages
online-ui-away = { $name } (away)
online-ui-spectators = { $count } watching
online-ui-say = Say something
online-ui-send = Send

## Consent

online-ui-proposal = Proposal
online-ui-proposes =
    { $kind ->
        [undo] { $name } asks to take back a choice.
        [correction] { $name } proposes a correction.
        [concede] { $name } proposes to give up the game.
       *[rematch] { $name } proposes a rematch.
    }
online-ui-you-propose =
    { $kind ->
        [undo] You ask to take back a choice.
        [correction] You propose a correction.
        [concede] You propose to give up the game.
       *[rematch] You propose a rematch.
    }
online-ui-awaiting-consent = Waiting for { $names } to agree.
online-ui-accept = Accept
online-ui-refuse = Refuse
online-ui-withdraw = Withdraw
online-ui-declined = The proposal was not taken up.
online-ui-concede-game = Concede the game
online-ui-concede = Concede
online-ui-play-on = Play on
online-ui-concede-rival = The game ends at once, and { $name } loses it.
online-ui-concede-partners = The game ends in a defeat for all, once the other players agree.
online-ui-concede-alone = The game ends at once, in a defeat.
online-ui-rematch = Rematch
online-ui-to-rematch = Go to the rematch

## A fault

online-ui-fault = Fault
online-ui-fault-text = Westmarch made an error, and went back to the last decision.
online-ui-fault-help = Nothing is lost. Try another choice or a correction, and please send us the report.
online-ui-save-report = Save the report

## Settings

online-ui-settled = Chosen when the table was made. An undo needs the others’ consent in any case.
online-ui-sound = Chime on my turn
online-ui-sound-help = After a wait, or when you are in another window.
online-ui-notification = Notify me on my turn
online-ui-notification-help = When you are in another window. The browser must allow it.
online-ui-notification-unavailable = The browser allows this only over HTTPS.
online-ui-move-seat = Move my seat to another device
online-ui-seat-link = Your seat’s link
online-ui-seat-link-help = Open it on the other device. Keep it secret: whoever has it sees your hand and plays for you.
online-ui-replace-key = Replace the key
online-ui-replace-key-help = The old link stops working, and every other device loses the seat.
online-ui-key-replaced = The key is replaced. Only this browser and the new link hold your seat.
