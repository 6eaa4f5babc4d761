## The bots, in the browser

ui-bot-name =
    { $bot ->
        [search-quick] Quick bot
        [search] Strong bot
        [search-deep] Strongest bot
        [random] Random bot
       *[heuristic] Simple bot
    }
ui-bot-help =
    { $bot ->
        [search-quick] Looks a little way ahead, and answers almost at once.
        [search] Plays out many possible futures before each real choice, which takes a moment.
        [search-deep] Looks the hardest, and may think for 2 seconds over a choice.
        [random] Chooses at random. For trying things out.
       *[heuristic] Follows rules of thumb, without looking ahead, and answers at once.
    }
ui-bot-beat-help = The pause hides from you whether the bot had something to play.
ui-thinking = { $name } is thinking…
lab-ui-pilot = Played by
lab-ui-slow-pilot = A game then takes many seconds, so start with few.
lab-ui-replaying = The bot is playing this game again…

## Hints

ui-hint = Hint
ui-hint-help = What would the bot do?
ui-hint-is = Hint:
ui-hint-thinking = The bot is thinking about your position…
ui-hint-follow = Play this
ui-hint-dismiss = Put the hint away
ui-hint-suggested = Suggested by the hint
ui-hint-confirm = Confirm what you have picked
ui-hint-pick-nothing = Pick nothing, and confirm
ui-hint-chance =
    { $side ->
        [under] Under
        [over] Over
       *[about] About
    } { $percent }% chance of winning
ui-hints = Allow hints
ui-hints-help = The bot advises you from what you can see. The record notes that a hint was taken.
ui-hints-settled = Chosen for everyone when the table was made. A hint is shown only to the player who asks.
ui-hinted = Hints were taken in this game.
ui-key-hint = H, P
ui-key-hint-help = Ask for a hint; play it
records-ui-hinted = Hints taken
