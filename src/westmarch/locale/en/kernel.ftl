## Refusals

error-unknown-game = There is no game called “{ $game }”; the games are: { $known }.
error-unknown-option = The game { $game } has no option “{ $option }”; its options are: { $known }.
error-bad-option = “{ $value }” is not a valid value for { $option }; expected: { $expected }.
error-no-decks = The game { $game } is not played with decks of your own.
error-bad-seed = The seed must be a whole number, not “{ $value }”.
error-unknown-seat = There is no seat “{ $value }” in this game; its seats run from 0 to { $last }.
error-illegal-choice = { $choice } is not one of the options of the current decision.
error-game-over = The game is over, so there is nothing left to choose.
error-save-damaged = This is not a readable Westmarch save: { $reason }.
error-save-newer = This save has format { $format }, which needs a newer Westmarch.

## The log

resumed-from-checkpoint = The rules have changed since this game was saved, so it resumes from the start of the phase.
