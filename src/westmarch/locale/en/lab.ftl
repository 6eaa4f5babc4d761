## The deck lab: refusals

lab-out-of-range =
    { $what ->
        [seed] The seed
        [index] The game's index
        [deck] The deck's index
        [settings] The number of scenarios or opponents
        [candidates] The number of swaps to try
        [iterations] The number of iterations
       *[games] The number of games
    } must be from { $least } to { $most }, not { $value }.
lab-reserved-option = The lab sets the option “{ $option }” itself: name the decks and scenarios in their own places.
lab-no-opponents = This game is cooperative: a deck is tried against scenarios, with partners if you like, not against opposing decks.
lab-only-opponents = In this game a deck is tried against opposing decks, with no scenario or partner.
lab-one-question = One experiment compares two decks or looks for swaps, not both.
lab-unknown-product = No product has the id “{ $product }”; these do: { $known }.
lab-not-a-report = “{ $path }” is not a report printed by westmarch lab with --json: { $reason }.
lab-no-folder = The report cannot be written to “{ $path }”: its folder does not exist or cannot be written to.
lab-deck-first = Name the decks before “{ $flag }”.
lab-same-file = --csv and --html name the same file.

## Reports

lab-caveat =
    { $bot ->
        [random] These figures are a bot's play, and this bot chooses at random. They say little of what a person would do with the deck.
        [heuristic] These figures are a bot's play, by rules of thumb. A person may do better or worse, above all with cards that need a plan.
       *[search] These figures are a bot's play, which tries its choices out on guesses at the hidden cards. A person may do better or worse.
    }
lab-caveat-own = These figures are the play of your own bot, { $bot }.
lab-overall = All games
lab-against-from-seat = { $deck }, from seat { $seat }
lab-played-means = Played: of the games in which the card was in hand, those in which a copy was played or put into play.
lab-stuck-means = Stuck: of the games in which the card was in hand, those in which a copy stayed there for { $count } { $turns } in a row.
lab-early-means = Early: in hand within the first { $count } { $turns }. Games that ended by then count on neither side.
lab-no-difference = These games do not show that either deck wins more often.
lab-better =
    The { $place ->
        [1] first
       *[2] second
    } deck, { $deck }, wins more often in the bot's hands.
lab-swap = Replace { $copies } × { $remove } with { $add }
lab-no-swap = The deck unchanged
lab-swaps-cancelled = The search was cancelled before any swap was confirmed.
lab-swaps-none-possible = No swap was tried: no playable card that you own fits this deck.
lab-swaps-none-confirmed = No swap was confirmed on fresh seeds ({ $screened } tried). A small gain needs more games to show.
lab-swaps-confirmed = Swaps confirmed on fresh seeds: { $confirmed } of { $screened } tried. Each was measured alone, so their gains do not add up.
lab-swaps-forfeit = { $verdict } Once changed, the deck is legal only without its spare { $card }.

## Each game's own words

lab-lcg-score = Only a victory has a score, and lower is better.
lab-lcg-turn = Round
lab-lcg-turns = rounds
lab-lcg-lost-threat = Threat reached 50
lab-lcg-lost-heroes = No hero left
lab-meccg-score = The deck's marshalling points at the Free Council; higher is better.
lab-meccg-turn = Turn
lab-meccg-turns = turns
lab-meccg-lost-ring = The opponent destroyed the One Ring
lab-meccg-lost-characters = Outscored, with no character left
lab-meccg-lost-wizard = Outscored, with the Wizard eliminated
lab-meccg-lost-points = Outscored at the Free Council

## Tables and CSV

lab-column-measure = Measure
lab-column-deck = Deck
lab-column-against = Against
lab-column-item = Item
lab-column-count = Count
lab-column-of = Out of
lab-column-value = Value
lab-column-low = Low (95%)
lab-column-high = High (95%)
lab-column-card = Card
lab-column-win-rate = Win rate (95% interval)
lab-column-median = { $turn } (median)
lab-column-range = Range
lab-column-points = Points (95% interval)
lab-column-only-first = Only the first won
lab-column-only-second = Only the second won
lab-measure-note = Note
lab-measure-games = Games
lab-measure-seed = Seed
lab-measure-wins = Wins
lab-measure-losses = Losses
lab-measure-ties = Ties
lab-measure-errors = Errors
lab-measure-mean-score = Mean score
lab-measure-score = Games with this score
lab-measure-win-turn = Wins on this turn
lab-measure-cause = How it lost
lab-measure-loss-turn = Losses on this turn
lab-measure-played = Played
lab-measure-stuck = Stuck
lab-measure-early = Wins if early
lab-measure-late = Wins otherwise
lab-measure-failure = Failed game
lab-measure-difference = Second deck less first
lab-measure-swap = Confirmed swap

## The command line

lab-cli-percent = { $value }%
lab-cli-interval = { $value } ({ $low } to { $high })
lab-cli-played = Games played: { $done } (seed { $seed })
lab-cli-cancelled = Cancelled after { $done } of { $total } games; these are the results so far.
lab-cli-scores = Scores: from { $least } to { $most }, median { $median }.
lab-cli-opened = The game is now among your tables ({ $table }). Run westmarch to see it.
lab-cli-failure = The game with seed { $seed } ({ $deck }; { $against }) ended in an error, and is no loss: { $reason }
