## The record of finished games

records-ui-title = Records
records-ui-empty = No finished game yet. Each one that ends will be counted here.
records-ui-unmarked = Leave out corrections, undone reveals and hints
records-ui-games-csv = Games as CSV
records-ui-rates-csv = Win rates as CSV
records-ui-rates = Win rates and scores
records-ui-by-scenario = By scenario
records-ui-by-deck = By deck
records-ui-by-both = By scenario and deck
records-ui-scenario = Scenario
records-ui-deck = Deck
records-ui-played = Played
records-ui-won = Won
records-ui-win-rate = Win rate
records-ui-mean-score = Mean score
records-ui-lowest-score = Lowest
records-ui-highest-score = Highest
records-ui-score = Score { $score }
records-ui-corrected = Corrected by hand
records-ui-undid-reveal = Reveal undone
records-ui-step-through = Step through
records-ui-earlier = Show earlier games

## Spreadsheets

records-column-number = Number
records-column-ended = Ended (UTC)
records-column-game = Game
records-column-scenario = Scenario
records-column-seat = Seat
records-column-name = Name
records-column-bot = Bot
records-column-deck = Deck
records-column-outcome = Outcome
records-column-score = Score
records-column-turns = Turns
records-column-corrected = Corrected
records-column-undid-reveal = Reveal undone
records-column-hinted = Hints taken
records-column-played = Played
records-column-won = Won
records-column-win-rate = Win rate
records-column-mean = Mean score
records-column-lowest = Lowest score
records-column-highest = Highest score
records-outcome = { $outcome ->
        [win] win
        [tie] tie
       *[loss] loss
    }

## Stepping through a game

records-ui-replay = Replay
records-ui-position = Step { $number } of { $count }
records-ui-first = First step
records-ui-previous = Previous step
records-ui-next = Next
records-ui-last = Last step
records-ui-result = Result
records-ui-seen-by = Seat shown
records-not-finished = A game can be stepped through only once it is over.
records-no-position = This game has no step { $number }.

## Games as files

records-ui-export = Export this game
records-ui-export-whole = The file holds the whole game, step by step, with every card. It holds no key and no chat.
records-ui-export-dealt-again = As the game is not over, the file holds only what you can see now: the hidden cards are dealt again at random, so the copy will play differently.
records-ui-import = Import a game
records-ui-importing = Checking the file…
records-not-started = This table still waits for its players, so there is no game to export.
records-spectator = Only those who play at this table can export its game.
records-not-a-game = This is not a game exported from Westmarch; such a file’s name ends in .westmarch.
records-newer-file = This file has version { $version }, which needs a newer Westmarch.
records-damaged = This game’s file is damaged ({ $reason }), so nothing was imported.
records-cut-short = This game’s file is damaged or cut short, so nothing was imported; copy or export it again.
records-bad-position = Step { $number } of this game cannot be read, so nothing was imported. { $cause }
records-misfit = Step { $number } of this game does not fit its seats or its other steps, so nothing was imported.
records-too-large = A game’s file may be at most { $megabytes } MB.
records-unpacks-too-large = A game’s file may unpack to at most { $megabytes } MB.
records-position-too-large = One step of a game may take at most { $megabytes } MB.
records-too-many-positions = A game’s file may hold at most { $most } steps.
records-too-deep = A game’s file may nest its data at most { $most } levels deep.
records-moved-on = The game moved on while it was being exported; try again.
