## Starting

server-listening = Westmarch is at { $url } and keeps its games in { $folder } (Ctrl+C stops it).
server-open-to-others = Others can reach this server. Your own games, decks and records need this link, which is for you alone: { $url }
server-client-not-built = The browser table has not been built: run “make install” in the project’s folder, or install Westmarch with pip.
server-port-busy = Port { $port } is in use, perhaps by Westmarch itself; choose another with “westmarch serve --port”.
server-cannot-listen = Westmarch cannot listen on { $address }: { $reason }.
server-bad-data-dir = Games cannot be kept in { $folder } ({ $reason }); choose another folder with “westmarch serve --data-dir”.
server-newer-store = The games in { $folder } were saved by a newer Westmarch, which is needed to open them.

## Requests

server-foreign-page = Westmarch answers only its own page, opened at the address that it printed when it started.
server-unknown-route = The server has nothing at { $route }.
server-bad-message = The server cannot read this message: { $reason }.
server-too-large = This is larger than the limit of { $kilobytes } kB.
server-store-failed = The saved games cannot be read or written ({ $reason }), so nothing has changed.
server-game-fault = A fault in Westmarch stopped this, so the table is still at its last decision.

## Decks and new tables

server-decks-are-ids = The decks must be given as a list of deck ids.
server-unknown-deck = There is no ready-made or saved deck called “{ $deck }”.
server-not-uploaded = There is no saved deck called “{ $deck }”.
server-unplayable-deck = { $problem }
server-unnamed-deck = Unnamed deck
server-too-many-decks = The library keeps at most { $most } decks for each game; delete some first.
server-too-many-picks = At most { $most } choices of titles are remembered; forget some first.
server-too-many-copies = A deck cannot list more than { $most } copies of { $card }.
server-unknown-card = No card has the id “{ $card }”.
server-unknown-section = A deck has no section “{ $section }”; it has { $known }.
server-unknown-product = No product has the id “{ $product }”.
server-unknown-format = This game’s decks cannot be exported as “{ $format }”; the formats are { $known }.
server-guest-link = Only the host can have a link fetched; paste the list itself, or choose its file.
server-seat-count = The number of players ({ $given }) differs from the number of seats in this game ({ $seats }).
server-nobody-seated = At least one seat must be played by a person.

## At a table

server-unknown-table = This table does not exist, or has been deleted.
server-changed-elsewhere = Another running Westmarch has changed this table; close its other tabs and reload the page.
server-not-your-seat = Only a seat that a person plays at this table can be shown.
server-cannot-unpick = That pick cannot be taken back by itself.
server-window-closed = It is too late to step in at that moment.
server-nothing-to-undo = There is no choice to undo.
server-undo-past-reveal = Something has been revealed since the last choice, and this table does not allow undoing that.

## Online

server-bad-public-url = “{ $url }” is not an address such as https://games.example.org, with no path.
server-unannounced-proxy = This request came through a proxy: start Westmarch with “--public-url” to allow that.
server-host-only = Only the host can do this, from the link that Westmarch printed when it started.
server-wrong-secret = That is not the host’s secret.
server-too-fast = Too many messages have come too quickly; wait a moment.
server-too-many-tables = The server keeps at most { $most } tables; delete some first.
server-table-full = Too many browsers are already at this table.
server-open-seat = Only a person’s seat at an online table can be left open.
server-seed-online = An online table takes no seed, since whoever knew it would know every deck.
server-not-online = This is not an online table.
server-gathering = This table is still waiting for its players.
server-seat-taken = That seat is not open.
server-seat-moved = This seat has been moved to another device.
server-not-seated = Only someone with a seat at this table can do this.
server-not-your-decision = This decision is another player’s.
server-undo-after-the-end = An online game cannot be taken back once it has ended.
server-no-rematch = A rematch follows a finished game that was set up here, and only once.
server-proposal-pending = Another proposal is still waiting for an answer.
server-no-proposal = There is no proposal to answer.
server-no-fault = There is no fault to report at this table.
result-conceded = { $seat } has conceded.
server-no-hints = Hints are turned off at this table.
server-hint-failed = The bot could not work out a hint here. The game is unaffected.
