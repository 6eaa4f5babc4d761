## The server's refusals

server-unknown-batch = There is no such batch. It may have been deleted.
server-batch-file = The batch’s file could not be read or written: { $reason }
server-batch-size = A batch has from 1 to { $most } games for each deck. The command line takes more.
server-too-many-waiting = { $most } batches are already waiting. Cancel one, or let one finish.
server-too-many-batches = The lab keeps at most { $most } batches. Delete one first.
server-no-report = This batch has no results to download.
server-not-in-batch = This batch has no game of that number.

## The form

lab-ui-title = Deck lab
lab-ui-pitch = A bot plays your deck many times, and shows how often it wins, how it loses and which cards stay in hand.
lab-ui-aim = What to find out
lab-ui-aim-rate = How well it does
lab-ui-aim-compare = Compare with a second deck
lab-ui-aim-swaps = Suggest swaps
lab-ui-aim-help = { $aim ->
    [compare] Both decks play the same seeds, so that less of the difference is luck.
    [swaps] Cards from the products that you own are tried in the deck, and the best swaps are confirmed on fresh seeds. This plays many more games.
   *[rate] With 200 games the win rate is known to about 7 points either way; with 1,000, to about 3.
}
lab-ui-second = Second deck
lab-ui-partner = Partner
lab-ui-solo = None: solo
lab-ui-scenarios = Scenarios
lab-ui-opponents = Opponents
lab-ui-all = Tick all
lab-ui-none = Untick all
lab-ui-ticked = { $count ->
    [0] Tick at least one.
    [one] 1 ticked.
   *[other] { $count } ticked. The games are shared among them.
}
lab-ui-games = Games
lab-ui-simulate = Simulate
lab-ui-limits = Up to { $most } games a deck. Batches run one at a time, give way to your tables, and go on if you leave this page.

## Batches

lab-ui-batches = Batches
lab-ui-open = Open
lab-ui-back = Back to the lab
lab-ui-delete = Delete the batch
lab-ui-delete-warning = The report on “{ $title }” will be gone for good.
lab-ui-two-decks = { $first } or { $second }
lab-ui-rate-won = { $rate } won
lab-ui-state = { $state ->
    [waiting] Waiting for its turn
    [running] Playing: { $done } of { $total } games
    [cancelled] Cancelled after { $done } of { $total } games
    [interrupted] Stopped with the server, after { $done } of { $total } games
    [failed] Stopped by a fault after { $done } of { $total } games; the server’s log has the cause
   *[finished] Finished: { $done } { $done ->
        [one] game
       *[other] games
    }
}
lab-ui-cancel = Cancel
lab-ui-download = Download as { $kind }

## The report

lab-ui-range = { $low } to { $high }
lab-ui-as-table = The plot as a table
lab-ui-figures-of = Figures of
lab-ui-win-rate = Win rate
lab-ui-headline = { $wins } won out of { $games }. The bot’s true rate is likely to be from { $interval }.
lab-ui-rates-plot = Plot of the win rates and their intervals. The table below has the figures.
lab-ui-against = Against
lab-ui-won = Won
lab-ui-lost = Lost
lab-ui-tied = Tied
lab-ui-errors = Errors
lab-ui-interval = 95% interval
lab-ui-mean-score = Mean score
lab-ui-endings-of = Losses and scores of
lab-ui-losses = How and when games are lost
lab-ui-losses-plot = Lost games, by when they ended and by cause
lab-ui-cause = Cause
lab-ui-share = Share
lab-ui-mean-of = { $what } (mean)
lab-ui-no-loss = No game was lost.
lab-ui-score = Score
lab-ui-scores-plot = Games, by their score
lab-ui-mean-is = The mean is { $mean }.
lab-ui-no-score = No game has a score.
lab-ui-cards = Cards
lab-ui-card = Card
lab-ui-copies = Copies
lab-ui-held = Games held
lab-ui-played = Played
lab-ui-stuck = Stuck in hand
lab-ui-won-if-early = Won if drawn early
lab-ui-won-otherwise = Won otherwise
lab-ui-error-count = { $count ->
    [one] { $count } game ended in an error
   *[other] { $count } games ended in an error
}
lab-ui-errors-help = These are faults of the program, not losses. They are left out of every rate.
lab-ui-examples = Games to look at
lab-ui-game = Game { $number }
lab-ui-game-number = Any game, from 1 to { $most }
lab-ui-seed = seed { $seed }
lab-ui-outcome = { $outcome ->
    [won] Won
    [tied] Tied
   *[lost] Lost
}
lab-ui-more = Show more
lab-ui-watch = Watch the bot
lab-ui-play = Play this deal

## Two decks

lab-ui-difference = The difference
lab-ui-deck-wins = Deck { $place }, { $deck }, wins { $rate }.
lab-ui-difference-help = Deck 2’s win rate less deck 1’s, in percentage points, on the same seeds. If the interval includes 0, the difference may be luck.
lab-ui-difference-plot = Plot of the differences and their intervals. The table below has the figures.
lab-ui-pairs = Seeds
lab-ui-only-first = Only deck 1 won
lab-ui-only-second = Only deck 2 won
lab-ui-points = Difference

## Swaps

lab-ui-swaps = Swaps
lab-ui-swaps-pending = No swap is shown until the search has ended and fresh seeds have confirmed it.
lab-ui-swap = Replace { $copies } × { $remove } with { $add }
lab-ui-gain = { $gain } points of win rate ({ $interval }), on { $pairs } fresh seeds
lab-ui-save-copy = Save as a copy
lab-ui-saved = Saved.
lab-ui-open-copy = Open the copy
