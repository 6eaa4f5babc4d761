## The lobby

meccg-ui-title = Middle-earth CCG: The Wizards
meccg-ui-pitch = Wizards and Ringwraiths race to rally Middle-earth. Lead your companies across the map, and lay ambushes for your rival’s.
meccg-ui-length = Length
meccg-ui-length-name = { $length ->
    [starter] Starter
    [long] Long
    [campaign] Campaign
   *[short] Short
}
meccg-ui-length-help = { $length ->
    [starter] One deck. The Council can be called at 20 points.
    [long] Three decks. 30 points once yours has run out twice.
    [campaign] Four decks. 40 points once yours has run out three times.
   *[short] Two decks. 25 points once yours has run out.
}
meccg-ui-rules = Rules
meccg-ui-rules-name = { $rules ->
    [current] Current rules
   *[other] 1998 rules
}
meccg-ui-rules-help = { $rules ->
    [current] The Council of Elrond’s present rules, wherever they differ.
   *[other] The game as it was ruled in December 1998.
}
meccg-ui-deck-summary = { $deck ->
    [challenge-a] Challenge Deck A, led by Saruman
    [challenge-b] Challenge Deck B, led by Alatar
    [challenge-c] Challenge Deck C, led by Pallando
    [challenge-d] Challenge Deck D, led by Radagast
    [challenge-e] Challenge Deck E, led by Gandalf
    [challenge-f] Challenge Deck F: minions, led by Adûnaphel
    [challenge-g] Challenge Deck G: minions, led by Dwar
    [challenge-h] Challenge Deck H: minions, led by Hoarmûrath
    [challenge-i] Challenge Deck I: minions, led by the Witch-king
   *[challenge-j] Challenge Deck J: minions, led by Indûr
}
meccg-ui-primer = A turn in brief
meccg-ui-primer-step = { $step ->
    [company] Bring in a character, and choose a site for each company. Point at a card in hand to see where it can be played.
    [strikes] On the road, your opponent plays hazards that match the lands you cross. On their turn, you do the same.
    [item] At the site, face whatever guards it, then tap a character to win an item, an ally or a faction.
   *[points] All of it is worth marshalling points. Whoever has the most at the Free Council wins.
}

## The turn

meccg-ui-turn = Turn { $turn }
meccg-ui-turn-of = { $name }’s turn
meccg-ui-setting-up = The starting companies
meccg-ui-phase = { $phase ->
    [draft] Set-up
    [untap] Untap
    [organization] Organization
    [long-event] Long-events
    [movement] Movement
    [site] Site
    [council] The Free Council
    [audience] The Audience with Sauron
   *[end-of-turn] End of turn
}

## Cards

meccg-ui-unknown-card = A hidden card
meccg-ui-kind = { $kind ->
    [short-event] Short-event
    [long-event] Long-event
    [permanent-event] Permanent-event
    [creature] Creature
    [agent] Agent
    [faction] Faction
    [ally] Ally
    [minor-item] Minor item
    [major-item] Major item
    [greater-item] Greater item
    [gold-ring-item] Gold ring
    [special-item] Special item
    [character] Character
    [hazard] Hazard
   *[resource] Resource
}
meccg-ui-stat = { $stat ->
    [prowess] Prowess
    [body] Body
    [mind] Mind
    [influence] Direct influence
    [free] Unused direct influence
    [corruption] Corruption
    [strikes] Strikes
   *[points] Marshalling points
}
meccg-ui-meaning = What a word on a card means
    .short-event = It takes effect, then is discarded.
    .long-event = It stays in play for about a turn of each player, and can affect both.
    .permanent-event = It stays in play until something discards it.
    .creature = It attacks a company whose path or site matches one of its signs.
    .faction = At its site, tap a character to win it over with an influence check.
    .ally = It travels and fights beside the character who tapped to play it.
    .minor-item = Tap a character and a site that allows it; or play it just after a resource that tapped the site.
    .major-item = Tap a character and a site that allows major items.
    .greater-item = Tap a character and a site that allows greater items.
    .gold-ring-item = Once tested, it may prove to be a special ring from your hand.
    .special-item = Its text says how it comes into play.
    .weapon = A character uses one weapon at a time.
    .armor = A character uses one armour at a time.
    .shield = A character uses one shield at a time.
    .corruption = A character can be given only one such card a turn.
    .environment = Cards such as Twilight can cancel or discard it.
    .hoard-item = It is played only at a site that has a hoard.
    .palantir = Only a bearer who is able to use a Palantír gets its effect.
    .spell = A Wizard’s magic.
    .haven = The wounded heal here, and items can be stored.
    .darkhaven = A minion’s Haven. The wounded heal here, items can be stored, and anyone may share a company.
    .helmet = A character uses one helmet at a time.
    .leader = Away from a Darkhaven, a company has only one. Some factions can be placed under him.
    .half-orc = He leaves a company covert if it has only Men and Half-orcs, and takes no trophies.
    .ringwraith = He makes no corruption check and uses no item. A body check of 7 or 8 on the dice returns him to your hand.
    .magic = It is played by a character who can use its kind of magic.
    .unique = Only one can be in play, among both players.
    .tapped = It cannot tap again until it untaps. A tapped character has −1 against a strike.
    .tapped-site = Most resources can no longer be played here.
    .wounded = −2 against a strike, and +1 to body checks. He heals at a Haven.
meccg-ui-unique = Unique
meccg-ui-answer-first = Answer the question in the bar first.
meccg-ui-not-asked = Your opponent is deciding.
meccg-ui-hands-hidden = You are watching. Both hands stay hidden.
meccg-ui-base = Base
meccg-ui-each = each
meccg-ui-status = { $status ->
    [wounded] Wounded
   *[tapped] Tapped
}
meccg-ui-follows = Follows { $leader }
meccg-ui-adrift = Has lost his leader
meccg-ui-idle = Borne, but not in use
meccg-ui-unusable = { $why ->
    [ringwraith] No use to a Ringwraith
   *[other-side] Of the other side: no use, and half its points
}
meccg-ui-mode = Mode: { $mode }
meccg-ui-trophy = A trophy of { $bearer }
meccg-ui-under-leader = Under the command of { $leader }
meccg-ui-minion = Minion
meccg-ui-home = Home:
meccg-ui-any-site = any site ({ $where })
meccg-ui-check-modifier = { $by } to corruption checks.
meccg-ui-faction-check = Influence check above { $above }.
meccg-ui-playable = Playable:
meccg-ui-playable-kind = { $kind ->
    [information] information
    [minor] minor items
    [major] major items
    [greater] greater items
    [hoard] hoard items
   *[gold-ring] gold rings
}
meccg-ui-guarded-by = Automatic-attack:
meccg-ui-guarded-now = Automatic-attack as it stands: { $attack }
meccg-ui-only-against = { $bearing ->
    [overt] Only against an overt company.
    [covert] Only against a covert company.
   *[hero] Only against heroes.
}
meccg-ui-detains = { $bearing ->
    [overt] Detainment against an overt company.
    [covert] Detainment against a covert company.
    [hero] Detainment against heroes.
   *[all] Detainment.
}
meccg-ui-passes-by = This company does not face it
meccg-ui-wound-eliminates = The wounded are eliminated.
meccg-ui-attack = { $strikes ->
    [each] { $race }, a strike each at { $prowess } prowess
    [one] { $race }, 1 strike at { $prowess } prowess
   *[other] { $race }, { $strikes } strikes at { $prowess } prowess
}
meccg-ui-attacker-chooses = The attacker chooses the defenders
meccg-ui-uncancellable = It cannot be cancelled.
meccg-ui-wound-check = The wounded make a corruption check at { $by }.
meccg-ui-creature-from-hand = a creature from the opponent’s hand, keyed to:
meccg-ui-path-from = From { $haven }:
meccg-ui-draws = You draw { $own }, your opponent { $other }.
meccg-ui-playable-at = { $count ->
    [0] None of your sites will do for it now.
   *[other] Playable at: { $sites }
}
meccg-ui-playable-here = From your hand: { $cards }
meccg-ui-until = { $until ->
    [strike] For this strike
    [attack] For this attack
    [movement] For this movement
    [next-untap] Until the next untap phase
   *[turn] Until the end of the turn
}

## Players and companies

meccg-ui-pile = { $pile ->
    [hand] Hand
    [discard] Discard pile
    [sideboard] Sideboard
    [sites] Location deck
    [used] Discarded sites
    [won] Won and lost
    [kills] Foes defeated
    [stored] Stored
    [removed] Out of the game
   *[deck] Play deck
}
meccg-ui-pile-of = { $pile } ({ $name })
meccg-ui-cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
meccg-ui-hand-size = It is brought back to { $size }.
meccg-ui-exhaustions = Times run out: { $count }. The game ends when both decks reach { $end }.
meccg-ui-general-influence = Unused general influence
meccg-ui-general-influence-help = It must cover the mind of each character who follows nobody.
meccg-ui-saurons-favour = A Ringwraith player has 5 more, which only resist influence attempts.
meccg-ui-company = Company { $number } ({ $leader })
meccg-ui-company-help = { $reach ->
    [0] Size { $size }. It takes only the paths printed on the site cards.
   *[other] Size { $size }. It may cross up to { $reach } regions.
}
meccg-ui-bearing = { $bearing ->
    [overt] Overt
   *[covert] Covert
}
meccg-ui-bearing-help = { $bearing ->
    [overt] An Orc, a Troll, a Fell Rider or a monstrous ally gives it away. The Free Peoples’ guards fight it in earnest.
   *[covert] It passes for harmless travellers. Many guards only detain it, or let it by.
}
meccg-ui-hindrance = { $hindrance ->
    [too-large] It is too large to set out: 7 at most.
    [ill-matched] It cannot set out together. A Ringwraith travels only with Ringwraiths, Orcs and Trolls not with Elves, Dwarves, Dúnedain or Hobbits, and a leader not with another.
    [no-mode] Without a mode, a Ringwraith moves only to a Darkhaven, and never by sea.
    [from-darkhaven] A Ringwraith moves only to a site whose card gives a path from this Darkhaven, and never by sea.
   *[to-darkhaven] From here, a Ringwraith moves only to this site’s nearest Darkhaven.
}
meccg-ui-secret-site = A site still face down
meccg-ui-on-guard = On guard
meccg-ui-place-guard = Place a card on guard
meccg-ui-guard-help = Any card may lie face down on guard, even as a bluff. A fitting hazard can be turned up at the site.
meccg-ui-offered = Cards to choose from

## Points

meccg-ui-category = { $category ->
    [character] Characters
    [item] Items
    [faction] Factions
    [ally] Allies
    [kill] Kills
   *[misc] Other
}
meccg-ui-total-of = Total / { $points }
meccg-ui-called = Last turn
meccg-ui-call-help = The Council can be called at { $points } points, once your deck has run out as often as the game’s length asks.
meccg-ui-sudden-call-help = A Ringwraith player needs a card to call the Audience with Sauron: at { $points } points, once the deck has run out as often as the game’s length asks.
meccg-ui-at-council = { $ending ->
    [audience] At the Audience
   *[council] At the Council
}
meccg-ui-deductions = Deductions
meccg-ui-council-help = Characters, items, factions or allies count double if the opponent has none, and no category gives over half the total. A lost Wizard or Ringwraith costs 5, and a unique card matched from the other hand 1.

## The map

meccg-ui-map = Map of Middle-earth
meccg-ui-large-map = Large map
meccg-ui-lit-for = Sites for { $card }
meccg-ui-key-barrier = No way across
meccg-ui-key-pass = Neighbours all the same
meccg-ui-key-passage = A way for minions only
meccg-ui-routes = Routes
meccg-ui-routes-help = Choose one here, or click its regions on the map. Hazards are keyed to what you cross.
meccg-ui-starter-route = The path printed on the site card

## Attacks, checks and the chain

meccg-ui-hazard-limit = hazard limit
meccg-ui-chain = Chain of effects
meccg-ui-link-chance = Chance that it works: { $chance }
meccg-ui-attack-kind = { $kind ->
    [automatic] Automatic-attack
    [company] Company against company
   *[other] Attack
}
meccg-ui-keyed = Keyed to { $key }
meccg-ui-detainment = Taps instead of wounding
meccg-ui-excess = { $count ->
    [one] { $count } excess strike
   *[other] { $count } excess strikes
}
meccg-ui-against = against { $prowess }
meccg-ui-against-strike = Prowess against the strike
meccg-ui-hit = hit { $chance }
meccg-ui-detained = tapped { $chance }
meccg-ui-to-win = wins
meccg-ui-to-be-wounded = is hit
meccg-ui-to-be-detained = is tapped
meccg-ui-to-parry = parries
meccg-ui-detainment-odds = Parries the strike: { $win }. Is tapped, with no wound: { $wound }.
meccg-ui-clash = { $attacker } attacks { $defender }
meccg-ui-attack-company = Attack { $company }
meccg-ui-versus = against
meccg-ui-strike-odds = Beats the strike: { $win }. Is hit: { $wound }.
meccg-ui-outcome = { $outcome ->
    [defeated] Won
    [survived] Parried
    [ineffectual] Tie
    [wounded] Wound
    [detained] Held
   *[cancelled] Cancelled
}
meccg-ui-check = { $kind ->
    [corruption] Corruption check
    [body] Body check
   *[influence] Influence check
}
meccg-ui-to-roll = to the dice
meccg-ui-to-beat = to beat
meccg-ui-chance = { $kind ->
    [body] is slain
   *[other] succeeds
}
meccg-ui-fate = { $fate ->
    [eliminated] is slain
    [tapped] but taps
    [returned] back to hand
   *[discarded] is discarded
}
meccg-ui-if-wounded = If wounded:
meccg-ui-dice = Dice: { $first } and { $second }
meccg-ui-last-roll = Last roll
meccg-ui-news = What has just happened

## Options

meccg-ui-option = { $verb ->
    [play] Play { $card }
    [reveal] Turn up { $card }
    [recruit] Bring in { $card }: { $target }
    [dismiss] Discard { $card }
    [discard] Discard { $card }
    [release] Stop following
    [split] Start a new company
    [follow] { $card } follows { $target }
    [regroup] { $card } joins { $target }
    [join] { $card } joins { $target }
    [move] { $target } goes to { $card }
    [transfer] Give { $card } to { $target }
    [give] Give { $card } to { $target }
    [store] Store { $card }
    [wield] Put { $card } to use
    [face] { $card } faces { $target }
    [influence] { $card } sways { $target }
    [guard] Place { $card } on guard
    [support] { $card } taps to help
    [support-check] { $card } taps to help
    [defend-home] { $card } taps to defend his home
    [stay-untapped] Stay untapped at −3
    [enter] Enter the site
    [draw] Draw one
    [draw-all] Draw all
    [accept] Yes
    [pass] Pass
    [done] Confirm
   *[other] { $card }
}
meccg-ui-ability = { $card }: { $text }
meccg-ui-revealing = { $what }, showing the same card from hand
meccg-ui-site-in-play = { $what }, the copy in play
meccg-ui-sideboard-to = { $pile ->
    [deck] Sideboard to deck
   *[discard] Sideboard to discard pile
}
meccg-ui-tag = { $verb ->
    [support] Help +1
    [support-check] Help +1
    [defend-home] Defend
    [discard] Discard
    [reveal] Turn up
    [follow] Follow
    [regroup] Join
    [join] Join
    [transfer] Give
    [give] Give
    [influence] Sway
    [face] Face
   *[use] Use
}

## What a hint says to do

meccg-ui-deed = { $deed ->
    [route] Go by { $what }
    [discard] Discard { $what }
    [release] { $what } stops following
    [split] { $what } starts a new company
    [sideboard] Tap { $what } to fetch from the sideboard, to { $pile ->
        [deck] the deck
       *[discard] the discard pile
    }
    [draft] Draft { $what }
    [assign] Give strikes to { $what }
    [spare-character] Shuffle { $what } into your deck
   *[other] Choose { $what }
}
