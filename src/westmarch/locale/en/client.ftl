## Everywhere in the browser

ui-close = Close
ui-cancel = Cancel
ui-continue = Continue
ui-home = Home
ui-language = Language
ui-unreachable = The server does not answer. Check that Westmarch is still running.

## The home page

ui-tagline = A table and a referee for the games of Middle-earth
ui-fan-project = An unofficial fan project. Icons by the artists of Game-icons.net (CC BY 3.0).
ui-new-game = New game
ui-more = Besides playing
ui-to-records = Records
ui-to-images = Card images
ui-unfinished = Games in progress
ui-finished = Finished games
ui-resume = Resume
ui-review = Review
ui-turn = turn { $turn }
ui-delete-game = Delete the game
ui-delete-game-warning = “{ $title }” will be gone for good.
ui-delete = Delete
ui-keep = Keep it

## Setting up

ui-players = Players
ui-seat-number = Seat { $number }
ui-player-number = Player { $number }
ui-bot-number = Bot { $number }
ui-name = Name
ui-played-by = Played by
ui-person = At this screen
ui-bot = Bot
ui-add-seat = Add a player
ui-remove-seat = Remove this player
ui-deck = Deck
ui-edit-deck = Edit this deck
ui-not-legal = Not tournament legal
ui-seed = Seed
ui-seed-random = random
ui-seed-help = A whole number. The same seed deals the same cards.
ui-start = Start the game

## The table

ui-connecting = Laying the table…
ui-reconnecting = The connection has dropped. Trying again; your game is saved.
ui-tools = Table tools
ui-decision = Decision
ui-log = Log
ui-undo = Undo
ui-usable = { $thing }. Can be chosen
ui-choose-glowing = Choose something that glows
ui-which-use = Which one?
ui-back-to = Back to { $name }
ui-step-in = Interrupt earlier
ui-step-in-as = { $name }: interrupt earlier
ui-step-in-help = The table passed at these moments, the latest first. Choose one to go back to.
ui-step-in-earlier = To act just before something is revealed, have the table stop at every window from now on.
ui-spotlight = Just revealed
ui-show-result = Show the result
ui-victory = Victory
ui-defeat = Defeat
ui-tie = A tie
ui-wins = { $name } wins
ui-curtain = Pass the screen to { $name }
ui-curtain-help = The hands stay hidden until then.
ui-curtain-lift = I am { $name }
ui-see-table = See the table

## The table's settings

ui-settings = Settings and keys
ui-hold = Stop at every window
ui-hold-help = Otherwise the table passes for you wherever nothing that you hold is timely.
ui-undo-past-reveals = Undo past reveals
ui-undo-past-reveals-help = Lets undo take back a choice after which a hidden card was seen.
ui-undid-reveal = An undo went back past a reveal in this game.
ui-keys = Keys
ui-key-space = Space
ui-key-space-help = Press the gold button
ui-key-arrows = Left, Right
ui-key-arrows-help = Move among the things that can be chosen
ui-key-enter = Enter
ui-key-enter-help = Choose the one in focus
ui-key-escape = Esc
ui-key-escape-help = Back out of what is not yet confirmed
ui-key-undo = Z
