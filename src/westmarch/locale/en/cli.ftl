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
