## The cards and the rules pages

library-ui-title = Cards and rules
library-ui-search = Search the cards and the rules
library-ui-hint = A name in English or French, a card's number, a section, a citation…
library-ui-game = Game
library-ui-all-games = All three games
library-ui-topic = { $topic ->
    [cards] Cards
   *[rules] Rules
}
library-ui-results = Results
library-ui-loading = Opening the library…
library-ui-retry = Try again
library-ui-nothing = No card and no rule matches “{ $query }”.
library-ui-code = Code
library-ui-no-french = No French title is known
library-ui-unplayable = Not playable yet
library-ui-unplayable-help = This card is in the catalogue, but the referee cannot play it yet. A deck that holds it is refused.
library-ui-reminder = The text is our own reminder of what the card does, not the printed wording.
library-ui-look-up = Read this rule
