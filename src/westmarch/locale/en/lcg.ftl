## Refusals

lcg-unknown-scenario = There is no scenario called “{ $scenario }”; the playable ones are: { $known }.
lcg-unplayable-scenario = The scenario { $scenario } is not playable yet.
lcg-campaign-start = The campaign starts with { $first }, not with { $scenario }.
lcg-player-count = The Card Game takes 1 to { $most } decks, one a player, not { $count }.
lcg-hero-at-two-seats = { $hero } is unique, so cannot be a hero at two seats.

## Prompts

lcg-ask-mulligan = Keep this hand, or take the one mulligan allowed?
    .waiting = The opening hand is being weighed.
lcg-ask-plan = Play allies and attachments, or use an action.
    .waiting = Allies and attachments are being played.
    .pass = Done planning
lcg-ask-action =
    { $moment ->
        [resources-collected] Resources are in.
        [planning] Another player is planning.
        [before-committing] The quest is about to begin.
        [committed] Encounter cards are about to be revealed.
        [staged] The quest is about to be resolved.
        [quest-resolved] The quest is resolved.
        [travelled] Travel is over.
        [optional-engagements-made] Engagement checks come next.
        [engagement-checks-made] Combat comes next.
        [shadows-dealt] The enemies are about to attack.
        [enemy-chosen] A defender is about to be declared.
        [defender-declared] The shadow card is about to be turned.
        [shadow-resolved] The enemy is about to deal its damage.
        [enemy-attack-resolved] The enemy's attack is over.
        [attackers-declared] The attackers are declared.
        [attack-totalled] The attack is about to land.
        [player-attack-resolved] The attack is over.
        [combat-over] Combat is over, and cards are about to ready.
        [test-committed] Characters are committed to the escape test.
       *[refreshed] The round is about to end.
    } Use an action?
    .pass = Continue
lcg-ask-response =
    { $event ->
        [when-revealed-triggered] { $card } is revealed. Cancel its effect?
        [shadow-triggered] The shadow effect of { $card } triggers. Cancel it?
        [committed] Characters have joined the quest. Respond?
        [entered-play] { $card } has entered play. Respond?
        [played] { $card } has been played. Respond?
        [left-play] { $card } has left play. Respond?
        [destroyed] { $card } is destroyed. Respond?
        [explored] { $card } is explored. Respond?
        [damaged] { $card } has taken damage. Respond?
        [travelled] The players have reached { $card }. Respond?
        [defender-declared] { $card } defends. Respond?
        [shadow-dealt] { $card } has been dealt a shadow card. Respond?
        [attack-destroyed] The attack has destroyed the enemy. Respond?
        [progress-placed] { $card } has received progress. Respond?
        [would-be-damaged] { $card } is about to take { $amount } damage. Respond?
        [would-raise-threat] Threat is about to rise by { $amount }. Respond?
        [threat-raised] Threat has risen by { $amount }. Respond?
        [turned-up] { $card } is turned up. Cancel it?
        [revealing] { $card } is turned up. Respond?
        [revealed] { $card } has been revealed. Respond?
        [entered-staging] { $card } has entered the staging area. Respond?
        [engaged] { $card } has engaged. Respond?
        [exhausted] { $card } has exhausted. Respond?
        [readied] { $card } has readied. Respond?
        [healed] { $card } has been healed. Respond?
        [control-changed] { $card } has changed hands. Respond?
        [attacker-declared] The attackers are declared. Respond?
        [character-attacked] The attack is over. Respond?
        [enemy-attacked] { $card } has attacked. Respond?
        [quest-succeeded] The quest has succeeded. Respond?
        [phase-begins] The phase begins. Respond?
       *[other] Use a response?
    }
    .pass = No response
lcg-ask-order = Several effects happen at once. Which comes first?
    .ruling = FAQ 1.02
lcg-ask-pay = { $card }: { $amount } left to pay. Which hero pays the next resource?
    .waiting = { $card } is being paid for.
lcg-ask-x = { $source }: how much is X?
lcg-ask-host = Where does { $card } go?
lcg-ask-restricted = { $card } may have only two Restricted attachments. Discard one.
lcg-ask-commit = Who goes on the quest?
    .waiting = Characters are being chosen for the quest.
    .done = Commit
lcg-ask-travel = Travel to a location?
    .waiting = The first player chooses whether to travel.
    .pass = Stay here
lcg-ask-engage = Engage an enemy by choice?
    .waiting = An enemy may be engaged by choice.
    .pass = Engage none
lcg-ask-engagement-tie = These enemies have the same engagement cost. Which engages { $seat } first?
lcg-ask-next-attacker = Which enemy attacks next?
lcg-ask-defender = { $enemy } attacks. Who defends?
    .waiting = { $enemy } attacks. A defender is being chosen.
    .pass = No defender
lcg-ask-defenders = { $enemy } attacks. Who defends? You may pick several.
    .done = Confirm
lcg-ask-sentinel = { $seat } has no defender against { $enemy }. Step in with a Sentinel?
    .pass = No defender
lcg-ask-wounded = Who takes the { $amount } damage?
lcg-ask-attack = Attack an enemy?
    .waiting = An enemy may now be attacked.
    .pass = No more attacks
lcg-ask-attackers = Who attacks { $enemy }?
    .waiting = An attack on { $enemy } is being prepared.
    .done = Attack
lcg-ask-ranged = Join the attack on { $enemy } with Ranged characters?
    .done = Confirm
lcg-ask-card =
    { $source }: { $purpose ->
        [damage] who takes the damage?
        [heal] who is healed?
        [exhaust] who exhausts?
        [ready] who readies?
        [discard] which card is discarded?
        [resources] who gains the resources?
        [progress] which location gets the progress?
        [strengthen] who gets the bonus?
        [hinder] which card is affected?
        [engage] which enemy is engaged?
        [attach] who is it attached to?
        [put-into-play] who enters play?
        [take] which card goes to hand?
        [send-away] which card leaves play?
        [stage] which card goes to the staging area?
        [uncommit] who leaves the quest?
        [attack] who attacks?
        [target] which enemy is attacked?
        [put-back] put the cards back, from the top down.
        [bury] put this card under the deck?
       *[other] choose a card.
    }
    .pass = Leave it
lcg-ask-player = { $source }: which player?
lcg-ask-mode = { $source }: choose one.
lcg-ask-may = { $source }: will you?
    .pass = No
lcg-ask-active-location = { $amount } progress to place. Which active location gets the next token?
lcg-ask-ready-cost = Spend { $amount } resources to ready { $card }?
    .pass = Don't pay

## The log: the course of the game

lcg-scenario = { $scenario } begins.
lcg-starting-threat = { $seat } starts at { $threat } threat.
lcg-mulligan = { $seat } takes a mulligan.
    .ruling = Rulebook p. 10
lcg-round = Round { $round }
lcg-phase =
    { $phase ->
        [resource] Resource phase
        [planning] Planning phase
        [quest] Quest phase
        [travel] Travel phase
        [encounter] Encounter phase
        [combat] Combat phase
       *[refresh] Refresh phase
    }
lcg-resources-collected = Each hero collects a resource.
lcg-all-readied = Exhausted cards ready.
lcg-first-player = { $seat } is now first player.
lcg-first-player-replaced = { $seat } takes over as first player.
    .ruling = FAQ 1.30
lcg-stage = New stage: { $card }.
lcg-stage-defeated = The stage { $card } is complete. Surplus progress is lost.
    .ruling = Rulebook p. 22
lcg-eliminated =
    { $why ->
        [threat] { $seat } reaches the threat limit and is eliminated.
       *[heroes] { $seat } has no hero left and is eliminated.
    }
    .ruling = Rulebook p. 22
lcg-scenario-won = { $scenario } is won, with a score of { $score }.
lcg-victory = Victory, with a score of { $score }.
lcg-defeat = Defeat: every player is eliminated.
lcg-defeat-prisoner = Defeat: the prisoner's player is eliminated.
    .ruling = FAQ
lcg-doomed-player = { $seat } is put out of the game.
lcg-defeat-charge = Defeat: the one whom you had to protect is lost.
lcg-defeat-uncured = Defeat: the wounds were too deep to cure.
lcg-defeat-escaped = Defeat: your captive has escaped.

## The log: cards

lcg-plays = { $seat } plays { $card }.
lcg-uses = { $seat } uses { $card }.
lcg-names = { $seat } chooses { $card }.
lcg-enters = { $seat } puts { $card } into play.
    .ruling = FAQ 1.16
lcg-attached = { $card } is attached to { $host }.
lcg-attached-to-deck = { $card } is attached to the deck of { $seat }.
lcg-control = { $seat } takes control of { $card }.
lcg-draws =
    { $amount ->
        [one] { $seat } draws a card.
       *[other] { $seat } draws { $amount } cards.
    }
lcg-cannot-draw =
    { $why ->
        [ban] An effect stops { $seat } from drawing.
       *[empty] { $seat } has no card left to draw.
    }
lcg-looked = You see { $card }.
lcg-deck-shuffled = The deck of { $seat } is shuffled.
    .ruling = FAQ 1.21
lcg-encounter-deck-shuffled = The encounter deck is shuffled.
    .ruling = FAQ 1.21
lcg-encounter-deck-reset = The encounter discard pile is shuffled to make a new deck.
    .ruling = Rulebook p. 25
lcg-recycled = { $seat } shuffles their discard pile into their deck.
lcg-sent =
    { $card } { $pile ->
        [hand] goes to its owner's hand.
        [deck-top] goes on top of its deck.
        [deck-bottom] goes under its deck.
        [shuffled-in] is shuffled into its deck.
        [victory] goes to the victory display.
        [removed] is removed from the game.
       *[discard] is discarded.
    }
lcg-sent-unseen =
    A card { $pile ->
        [hand] goes to its owner's hand.
        [deck-top] goes on top of its deck.
        [deck-bottom] goes under its deck.
        [shuffled-in] is shuffled into its deck.
        [victory] goes to the victory display.
        [removed] is removed from the game.
       *[discard] is discarded.
    }
lcg-set-aside = { $card } is set aside.
lcg-imprisoned = { $card } is taken prisoner.
lcg-rescued = { $card } is rescued, with { $amount } damage.
lcg-cancelled = The effect of { $card } is cancelled.
    .ruling = FAQ 1.53
lcg-modified =
    { $card } gets { $amount } { $stat ->
        [willpower] willpower
        [attack] attack
        [defense] defense
        [hit_points] hit points
        [quest_points] quest points
        [engagement] engagement cost
       *[threat] threat
    } { $until ->
        [attack] until the end of the attack.
       *[phase] until the end of the phase.
        [round] until the end of the round.
        [game] for the rest of the game.
    }
    .ruling = FAQ 1.55
lcg-affected =
    { $card } is affected { $until ->
        [attack] until the end of the attack.
       *[phase] until the end of the phase.
        [round] until the end of the round.
        [game] for the rest of the game.
    }
    .ruling = FAQ 1.55
lcg-lasting =
    The effect lasts { $until ->
        [attack] until the end of the attack.
       *[phase] until the end of the phase.
        [round] until the end of the round.
        [game] for the rest of the game.
    }
    .ruling = FAQ 1.55

## The log: tokens and threat

lcg-spent =
    { $amount ->
        [one] { $card } spends { $amount } resource.
       *[other] { $card } spends { $amount } resources.
    }
lcg-resources =
    { $amount ->
        [one] { $card } gains { $amount } resource.
       *[other] { $card } gains { $amount } resources.
    }
lcg-damaged = { $card } takes { $amount } damage.
lcg-healed = { $card } is healed of { $amount } damage.
lcg-progress = { $card } gets { $amount } progress.
lcg-progress-removed = { $card } loses { $amount } progress.
    .ruling = FAQ 1.05
lcg-exhausted = { $card } exhausts.
lcg-readied = { $card } readies.
lcg-destroyed = { $card } is destroyed.
lcg-explored = { $card } is explored.
    .ruling = FAQ 1.18
lcg-threat-raised = The threat of { $seat } rises by { $amount }, to { $threat }.
lcg-threat-lowered = The threat of { $seat } falls by { $amount }, to { $threat }.

## The log: the quest

lcg-commits = { $seat } commits { $card } to the quest.
lcg-uncommitted = { $card } leaves the quest.
lcg-revealed = { $card } is revealed.
lcg-doomed = { $card } has Doomed.
    .ruling = FAQ 1.01
lcg-surge = { $card } surges: one more card is revealed.
    .ruling = FAQ 1.01
lcg-guards = { $card } guards { $objective }.
    .ruling = FAQ 1.17
lcg-unguarded = { $card } has lost its guard.
    .ruling = FAQ 1.17
lcg-staged = { $card } enters the staging area.
lcg-quest-succeeded = The quest succeeds: { $willpower } willpower against { $threat } threat.
lcg-quest-failed = The quest fails: { $willpower } willpower against { $threat } threat.
lcg-quest-tied = The quest is tied: { $willpower } willpower against { $threat } threat.
lcg-travels = The players travel to { $card }.

## The log: combat

lcg-engaged = { $enemy } engages { $seat }.
lcg-shadow-dealt = { $enemy } is dealt a shadow card.
lcg-enemy-attacks = { $enemy } attacks { $seat }.
lcg-defends = { $card } defends against { $enemy }.
lcg-attacks = { $card } attacks { $enemy }.
lcg-shadow-turned = The shadow card of { $enemy } is { $card }.
lcg-shadow-blank = The shadow card of { $enemy } is { $card }, which has no shadow effect.
lcg-clash = { $attack } attack against { $defense } defense: { $amount } damage.
lcg-undefended = The attack is undefended: a hero takes all { $amount } damage.
    .ruling = Rulebook p. 18

## In the record of games

lcg-particulars =
    { $title }{ $mode ->
        [basic] , basic
        [easy] , easy
        [campaign] , nightmare
        [expert] , expert
       *[standard] {""}
    }

## The log: changes that effects alter or refuse

lcg-unharmed = { $card } takes no damage.
lcg-progress-refused = { $card } takes no progress.
lcg-prevented =
    { $what ->
       *[would-be-damaged] { $amount } damage is cancelled.
        [would-be-healed] The healing is cut by { $amount }.
        [would-receive-progress] { $amount } progress is lost.
        [would-raise-threat] { $amount } threat is avoided.
    }
lcg-damage-placed = { $amount } damage is placed on { $card }.
lcg-damage-removed = { $amount } damage is taken off { $card }.
lcg-resources-lost =
    { $card } loses { $amount ->
        [one] 1 resource.
       *[other] { $amount } resources.
    }
lcg-card-cancelled = { $card } counts as never revealed.
    .ruling = FAQ 1.54
lcg-suspended = { $card } counts as out of play.
lcg-resumed = { $card } counts as in play again.
lcg-retyped =
    { $card } is now { $type ->
        [Hero] a hero.
       *[Ally] an ally.
    }
lcg-attack-on-character = Undefended, its damage goes to { $card }.
    .ruling = FAQ 1.41
lcg-made-active = { $card } becomes the active location.
lcg-ambush = Ambush: { $card } makes engagement checks at once.
lcg-shown = { $card } is shown to everyone.
lcg-counts-as-undefended = The attack counts as undefended.

## Escape tests, locate tests, the quest deck and separate staging areas

lcg-ask-escape =
    { $source }: escape test against { $amount ->
        [one] 1 card
       *[other] { $amount } cards
    }. Who lends their { $stat ->
        [attack] attack
       *[willpower] willpower
    }?
    .waiting = Characters are being chosen for an escape test.
    .done = Commit
lcg-escape-dealt = { $card } is dealt for the test: Escape { $amount }.
lcg-escape-passed = The escape test is passed, { $strength } against { $escape }.
lcg-escape-failed = The escape test is failed, { $strength } against { $escape }.
lcg-ask-locate = { $source }: locate test. Discard a card to try the top encounter card?
    .waiting = A locate test is being made.
    .pass = Give up
lcg-locate-passed = { $card } shows PASS: the locate test is passed.
lcg-locate-missed = { $card } does not show PASS.
lcg-locate-failed = The locate test is failed.
lcg-stage-withdrawn =
    { $card } { $pile ->
        [victory] goes to the victory display.
        [shuffled-in] is shuffled into the quest deck.
       *[bottom] goes under the quest deck.
    }
lcg-own-staging-area = { $seat } goes on alone, at { $card }.
lcg-party-plays = Play moves to the staging area of { $seat }.
lcg-staging-area-abandoned = Nobody is left at this staging area, and its cards are discarded.
lcg-ask-join = Which player do you join?
lcg-joins = { $seat } joins { $other_seat }.
