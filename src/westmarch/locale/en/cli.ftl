## Refusals

cli-usage = { $reason }; see “westmarch --help”.
cli-not-one-of = { $name } takes one of { $known }, not “{ $value }”.
cli-bad-number = { $name } takes a whole number from { $least } to { $most }, not “{ $value }”.
cli-game-first = The game must be named before “{ $flag }”.
cli-stray-argument = “{ $value }” is neither a flag nor the value of one.
lab-bot-count = Name one bot for all the seats or one for each, not { $bots } bots for { $seats ->
        [one] 1 seat
       *[other] { $seats } seats
    }.

## westmarch list

cli-list-id = Id
cli-list-name = Name
cli-list-playable = Playable
cli-yes = yes
cli-no = no

## westmarch simulate

cli-playing = Playing
cli-failed-game = The game with seed { $seed } ended in an error: { $reason }
cli-games-played = Games played by bots: { $games } (seed { $seed }; errors: { $errors })
cli-win-rate = Win rate of the first seat: { $rate }% (95% interval: { $low }% to { $high }%)
cli-wins = Wins by seat: { $wins }
cli-effort = Decisions: { $decisions } in { $seconds } s of processor time

## westmarch export, westmarch import

cli-no-games = There are no games in { $folder }; name the server’s folder with --data-dir.
cli-unknown-table = No game’s id, or more than one, begins with “{ $table }”; “westmarch export” lists them.
cli-table-finished = finished
cli-table-unfinished = unfinished
cli-file-exists = { $file } already exists; name another file, or add --force to replace it.
cli-cannot-write = { $file } cannot be written: { $reason }.
cli-cannot-read = { $file } cannot be read: { $reason }.
cli-exported = “{ $title }” is in { $file }, whole: whoever has the file can see every hidden card.
cli-imported = “{ $title }” is now on Westmarch’s home page, as table { $table }.

## westmarch deck

cli-deck-heading = { $deck } ({ $game })
cli-deck-problem = Line { $line }: { $problem }
cli-deck-correction = { $file }, line { $line }: { $problem }
cli-deck-candidates = Candidates: { $cards }.
cli-deck-how-to-pick = To say which card a line names, and have it remembered, add for instance: --pick { $example }
cli-deck-verdict = Legal in a tournament: { $legal }. Playable here: { $playable }.
cli-deck-exported = “{ $deck }” is in { $file }.
cli-deck-same-name = Several saved decks are called “{ $name }”; give one of their ids: { $ids }.
cli-deck-no-memory = Going on without your saved decks and remembered titles. { $reason }
cli-pick-ask = Which card? Its number, 0 if the line names none, or Enter to skip:
cli-pick-form = --pick takes a line’s number, “=” and a card’s id, not “{ $value }”.
cli-pick-nothing = --pick: no title is in doubt at “{ $place }”.
cli-pick-several = --pick: several titles are in doubt at “{ $place }”; put one of these in its place: { $known }.
cli-pick-bad-card = --pick: “{ $card }” is not the id of a card that line { $line } may name.
cli-pick-not-remembered = No choice is remembered for “{ $title }”.
cli-pick-no-card = (no card)
cli-picks-none = No choice of a title is remembered.

## The version

cli-pure = westmarch { $version } (pure Python)
cli-compiled = westmarch { $version } (compiled)
cli-no-compiler = The compiled build was asked for, but no C compiler was found. Install one, with Python’s headers, and install Westmarch again.
cli-compiling-failed = The compiled build was asked for, but the compilation failed. To see why, install again with pip’s --verbose.
