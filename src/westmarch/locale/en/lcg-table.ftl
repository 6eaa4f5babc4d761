## Setting up

lcg-ui-title = The Lord of the Rings: The Card Game
lcg-ui-pitch = Lead three heroes through the perils of Wilderland, alone or with up to three companions.
lcg-ui-scenario = Scenario
lcg-ui-scenario-help = { $scenario ->
    [passage-through-mirkwood] Spiders and forest paths. The place to begin.
    [journey-along-the-anduin] A troll, a raft and an ambush. A real test.
    [escape-from-dol-guldur] One hero starts in chains. Cruel to a lone player.
    [the-hunt-for-gollum] Find his traces, and keep hold of them.
    [conflict-at-the-carrock] Gather your strength, then face four trolls.
    [a-journey-to-rhosgobel] A dying eagle, and a race for herbs.
    [the-hills-of-emyn-muil] Explore the hills for 20 victory points.
    [the-dead-marshes] Keep characters ready for the escape tests.
    [return-to-mirkwood] A captive to guard, and soaring threat.
    [into-the-pit] Enter Moria by torchlight.
    [the-seventh-level] An old book, and goblins without end.
    [flight-from-moria] Seek an exit in a shuffled quest deck.
    [the-redhorn-gate] Escort Arwen through the blizzard.
    [road-to-rivendell] A long road, thick with ambushes.
    [the-watcher-in-the-water] Slay the beast, or solve the riddle.
    [the-long-dark] Spend your hand to find the way.
    [foundations-of-stone] A flood parts you in the deeps.
    [shadow-and-flame] A Balrog that no blade can kill.
   *[other] { "" }
}
lcg-ui-cycle = Cycle
lcg-ui-difficulty = Difficulty { $difficulty }
lcg-ui-best-score = Best score { $score }
lcg-ui-best-score-help = In this mode, with this many players, without a correction or an undone reveal. Lower is better.
lcg-ui-mode = Mode
lcg-ui-mode-name = { $mode ->
    [easy] Easy
    [basic] Basic
    [expert] Expert
    [campaign] Nightmare
   *[standard] Standard
}
lcg-ui-mode-help = { $mode ->
    [easy] Fewer hard cards, and an extra resource for each hero.
    [basic] No shadow cards, for learning.
    [expert] The Core Set’s three in a row, with one set of decks.
    [campaign] All three, and threat, wounds and discards carry over.
   *[standard] One scenario, by the full rules.
}
lcg-ui-deck-summary = { $heroes } · { $count ->
    [one] 1 card
   *[other] { $count } cards
}

## Cards

lcg-ui-type = { $type ->
    [Hero] Hero
    [Ally] Ally
    [Attachment] Attachment
    [Event] Event
    [Enemy] Enemy
    [Location] Location
    [Treachery] Treachery
    [Objective] Objective
    [Objective-Ally] Objective ally
    [Quest] Quest
   *[other] { $type }
}
lcg-ui-sphere = { $sphere ->
    [leadership] Leadership
    [tactics] Tactics
    [spirit] Spirit
    [lore] Lore
   *[neutral] Neutral
}
lcg-ui-stat = { $stat ->
    [willpower] Willpower
    [attack] Attack
    [defense] Defense
    [hit_points] Hit points
    [threat] Threat
    [escape] Escape
    [quest_points] Quest points
   *[engagement] Engagement cost
}
lcg-ui-ability = { $kind ->
    [forced] Forced:
    [response] Response:
    [when-revealed] When revealed:
    [shadow] Shadow:
    [travel] Travel:
    [setup] Setup:
    [lost] Lost:
   *[action] Action:
}
lcg-ui-keyword = { $keyword ->
    [doomed] Doomed { $number }
   *[other] { $name }
}
lcg-ui-keyword-help = { $keyword ->
    [doomed] On its reveal, everyone’s threat goes up by { $number }.
    [ambush] As it enters play, it engages the first player in turn order whose threat reaches its engagement cost.
    [battle] Characters quest with their attack, not their willpower.
    [siege] Characters quest with their defense, not their willpower.
    [indestructible] Damage never destroys it, however much it has.
    [regenerate] It heals { $number } damage in each refresh phase.
    [secrecy] It costs { $number } less to play from your hand while your threat is 20 or lower.
    [guarded] On its reveal, the next encounter card is put on it, and must be dealt with before it can be claimed.
    [ranged] May attack an enemy that is engaged with another player.
    [restricted] A character can bear two restricted attachments at most.
    [sentinel] May defend against an attack made on another player.
    [surge] On its reveal, one more encounter card is revealed after it.
   *[other] { "" }
}
lcg-ui-mark = { $mark ->
    [dark] Dark
    [escape] Escape { $escape }
    [pass] PASS
   *[immune] Immune
}
lcg-ui-mark-help = { $mark ->
    [dark] A source of light can help to explore it, and some cards grow worse for it.
    [escape] What it adds against you when it is dealt for an escape test.
    [pass] Turned up for a locate test, it passes the test.
   *[immune] The effects that it is immune to cannot choose it or change it.
}
lcg-ui-lost-help = This acts only when a card triggers the Lost effects in play.
lcg-ui-blank = Blank text
lcg-ui-price = Costs { $cost } for now
lcg-ui-really = It is really { $card }.
lcg-ui-counts-as-engaged = Counts as engaged
lcg-ui-unknown-shadow = Shadow card of { $enemy }
lcg-ui-engagement-help = Engagement cost { $cost }: it comes for a player whose threat is { $cost } or more.
lcg-ui-victory = Victory { $points }.
lcg-ui-cost = cost { $cost }
lcg-ui-stage = Stage { $stage }
lcg-ui-stage-help = Place { $points } progress here to complete this stage.
lcg-ui-printed = Printed
lcg-ui-bears = Attached: { $cards }
lcg-ui-pays-for = Pays for: { $spheres }
lcg-ui-unknown-card = Face-down card
lcg-ui-face-down = Face down
lcg-ui-exhausted = Exhausted
lcg-ui-committed = On the quest
lcg-ui-will-attack = Yet to attack
lcg-ui-will-engage = Will engage, even if nobody chooses it
lcg-ui-damage = { $count } damage
lcg-ui-progress = { $count } progress
lcg-ui-resources = { $count ->
    [one] 1 resource
   *[other] { $count } resources
}
lcg-ui-role = { $role ->
    [questing] Questing
    [attacking] Attacking
    [defending] Defending
    [coming] Will engage
    [looming] Engaged
    [testing] In the test
    [targeted] Target
   *[waiting] To attack
}

## The table

lcg-ui-round = Round { $round }
lcg-ui-phase = { $phase ->
    [resource] Resource
    [planning] Planning
    [quest] Quest
    [travel] Travel
    [encounter] Encounter
    [combat] Combat
    [refresh] Refresh
   *[setup] Setup
}
lcg-ui-active = Active location
lcg-ui-staging = Staging area
lcg-ui-engaged = Engaged enemies
lcg-ui-none-engaged = No enemy engaged
lcg-ui-looming = { $cards } { $count ->
    [one] counts
   *[other] count
} as engaged
lcg-ui-apart = At another staging area: { $stage }, progress { $progress }, threat { $threat }
lcg-ui-shadows = Shadow cards
lcg-ui-resolving = Resolving
lcg-ui-heroes = Heroes
lcg-ui-allies = Allies
lcg-ui-hand = Hand
lcg-ui-hand-size = Cards in hand: { $count }
lcg-ui-offered = Cards to choose from
lcg-ui-first-player = First player
lcg-ui-eliminated = Eliminated
lcg-ui-threat-help = Threat. A player is eliminated at { $limit }.
lcg-ui-visit = Look at { $name }’s cards
lcg-ui-deciding = Deciding
lcg-ui-unusable = Cannot be used now
lcg-ui-other-decides = { $name } is deciding.

## The stakes

lcg-ui-blow-taken = If chosen, it takes { $count } damage as things stand{ $lethal ->
    [true] , and is destroyed.
   *[false] , and survives.
}
lcg-ui-blow-dealt = All your ready characters can deal it { $count } damage at most{ $lethal ->
    [true] , enough to destroy it.
   *[false] , too little to destroy it.
}
lcg-ui-odds-title = { $count ->
    [one] 1 card is yet to be revealed
   *[other] { $count } cards are yet to be revealed
}
lcg-ui-odds-threat = { $of ->
    [escape] Escape { $threat }
   *[quest] +{ $threat } threat
}
lcg-ui-odds-outcome = { $of ->
    [escape] { $sign ->
        [2] passed
       *[other] failed
    }
   *[quest] { $sign ->
        [0] +{ $amount } on the dial
        [1] a tie
       *[2] { $amount } progress
    }
}
lcg-ui-odds-help = From the encounter cards not yet seen, and any that you know. { $of ->
    [escape] A tie fails the test.
   *[quest] Threat, Surge and Ambush count; When Revealed effects do not.
}
lcg-ui-trial = Escape test
lcg-ui-stake-cards = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
lcg-ui-stake-strength = committed
lcg-ui-stake-locate = with the next card
lcg-ui-stake-odds = to succeed
lcg-ui-stake-lethal = destroys
lcg-ui-stake-damage = damage
lcg-ui-stake-progress = progress
lcg-ui-stake-threat = on the dial

## Piles

lcg-ui-pile = { $name }: { $count }
lcg-ui-deck = Deck
lcg-ui-discard = Discard
lcg-ui-deck-of = { $name }’s deck
lcg-ui-discard-of = { $name }’s discard pile
lcg-ui-encounter-deck = Encounter deck
lcg-ui-encounter-discard = Encounter discard pile
lcg-ui-victory-display = Victory display, worth { $points }
lcg-ui-victory-short = Victory { $points }
lcg-ui-set-aside = Set aside
lcg-ui-removed = Removed from the game
lcg-ui-removed-short = Removed
lcg-ui-known-top = The cards that you know, from the top down.

## Buttons

lcg-ui-pay-evenly = Pay evenly
lcg-ui-pay-evenly-help = Each resource comes from the hero who has the most.
lcg-ui-pick-all = Everyone
lcg-ui-option = { $verb ->
    [keep] Keep this hand
    [mulligan] Take a mulligan
    [done] Done
   *[pass] Pass
}
lcg-ui-option-card = { $verb ->
    [play] Play { $card }
    [pay] Pay with { $card }
   *[other] { $card }
}
lcg-ui-option-ability = { $card }: { $text }

## The score

lcg-ui-score-threat = Final threat
lcg-ui-score-dead = Threat cost of fallen heroes
lcg-ui-score-damage = Damage on heroes
lcg-ui-score-victory = Victory points
lcg-ui-score-rulebook = Rulebook score
lcg-ui-score-rounds = 10 for each completed round
lcg-ui-score-faq = FAQ score
lcg-ui-score-sum = Total
lcg-ui-score-help = Lower is better.

## What a hint says to do

lcg-ui-deed = { $deed ->
    [play] Play { $cards }
    [use] Use { $cards }
    [pay] Pay with { $cards }
    [resolve] Resolve { $cards } first
    [host] Attach it to { $cards }
    [restricted] Discard { $cards }
    [locate] Discard { $cards }
    [commit] Send { $cards } on the quest
    [escape] Commit { $cards } to the test
    [travel] Travel to { $cards }
    [engage] Engage { $cards }
    [engagement-tie] Engage { $cards }
    [next-attacker] Let { $cards } attack next
    [defender] Defend with { $cards }
    [defenders] Defend with { $cards }
    [sentinel] Defend with { $cards }
    [wounded] Give the damage to { $cards }
    [attack] Attack { $cards }
    [attackers] Attack with { $cards }
    [ranged] Attack with { $cards }
    [number] Make X equal { $cards }
   *[other] Choose { $cards }
}
