## Links and exports

lcg-deck-not-ringsdb = “{ $link }” is not a link to a deck on ringsdb.com, the only site from which decks are fetched.
lcg-deck-link-failed =
    { $cause ->
        [missing] RingsDB has no such deck: { $link }.
        [private] RingsDB does not share this deck; its owner can allow that in their settings, or export it: { $link }.
        [timeout] RingsDB did not answer in time for { $link }.
        [unreachable] RingsDB could not be reached for { $link }; check the connection.
        [empty] RingsDB sent an empty reply for { $link }.
        [large] RingsDB sent a reply too large to be a deck for { $link }.
        [elsewhere] RingsDB redirected { $link } to another site, or in a loop; it was not followed.
        [strange] RingsDB sent something other than a deck for { $link }.
       *[status] RingsDB answered with error { $status } for { $link }.
    }
lcg-deck-bad-json = “{ $file }” is JSON, but not one RingsDB deck, whose “heroes”, “slots” and “sideslots” map codes to counts.
lcg-deck-no-format = A deck cannot be exported as “{ $format }”; the formats are: o8d, text, ringsdb.

## What stops a deck from being played

lcg-deck-unknown-code = The deck “{ $deck }” lists “{ $card }” with the code “{ $code }”, which no official card has.
lcg-deck-bad-entry = The deck “{ $deck }” lists “{ $card }” { $count } times in “{ $section }”; expected 1 or more, in heroes, deck or sideboard.
lcg-deck-unplayable-cards =
    { $count ->
        [one] The deck “{ $deck }” holds a card that is not playable yet: { $cards }.
       *[other] The deck “{ $deck }” holds { $count } cards that are not playable yet: { $cards }.
    }
lcg-deck-absurd-size = The deck “{ $deck }” has { $count } cards besides its heroes; a game needs from 1 to { $most }.
lcg-deck-not-heroes = The deck “{ $deck }” lists among its heroes what is not a hero: { $cards }.
lcg-deck-not-deck-cards = The deck “{ $deck }” holds what cannot be shuffled into a player’s deck: { $cards }.
lcg-deck-hero-count =
    { $count ->
        [0] The deck “{ $deck }” has no hero; it needs from 1 to { $most }.
       *[other] The deck “{ $deck }” has { $count } heroes; it may have at most { $most }.
    }
lcg-deck-hero-twice = The deck “{ $deck }” has the unique hero { $card } more than once.
lcg-deck-contracts = The deck “{ $deck }” may have only one contract, and has: { $cards }.
lcg-deck-contract-bans = The contract of “{ $deck }” forbids these cards in its deck: { $cards }.
lcg-deck-contract-hero-spheres = The contract of “{ $deck }” needs each hero to be of a different sphere.
lcg-deck-contract-spheres = The contract of “{ $deck }” needs exactly { $size } cards, with exactly { $each } of each of the four spheres.

## What a tournament would refuse

lcg-deck-too-small = A tournament deck needs at least { $least } cards, and “{ $deck }” has { $count }.
lcg-deck-too-many-copies = The deck “{ $deck }” has { $count } copies of { $card }; a tournament allows { $most }.
