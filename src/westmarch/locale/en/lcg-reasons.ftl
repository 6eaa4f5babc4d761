## The log: rulings that applied

lcg-order-of-effects = Passive effects come first, then forced effects, then responses.
    .ruling = FAQ 1.37
lcg-simultaneous = Several effects happen at once, so { $seat } orders them.
    .ruling = FAQ 1.02
lcg-then = The first part has resolved, so what follows “then” does too.
    .ruling = FAQ 1.15
lcg-then-skipped = The first part did not resolve, so what follows “then” is skipped.
    .ruling = FAQ 1.15
lcg-revealed-in-setup = Its When Revealed effect applies even during setup.
    .ruling = FAQ 1.19
lcg-lasting-from-setup =
    Begun during setup, it lasts to the end of the first { $until ->
        [round] round
       *[phase] resource phase
    }.
    .ruling = FAQ 1.19
lcg-success-before-progress = What the quest’s success triggers comes before any progress is placed.
    .ruling = FAQ 1.24
lcg-progress-diverted = The active location takes this progress first.
    .ruling = FAQ 1.00
lcg-attack-out-of-combat = Outside combat, an attack follows the same four steps.
    .ruling = FAQ 1.28
lcg-attack-unengaged = This enemy is not engaged, but can be defended against.
    .ruling = FAQ 1.33
lcg-extra-attack = { $enemy } trades its shadow cards for a new one.
    .ruling = FAQ 1.42
lcg-one-defender-hurt = A single defender takes it all.
    .ruling = FAQ 1.04
lcg-still-defending-player = Its effect is aimed at { $seat }, whoever defends.
    .ruling = FAQ 1.52
lcg-uncontrolled = No player controls { $card }.
    .ruling = FAQ 1.06
lcg-claimed = { $seat } now controls the objective { $card }.
    .ruling = FAQ 1.07
lcg-attachment-control = { $seat } controls its bearer, and so { $card }.
    .ruling = FAQ 1.38
lcg-stays-in-attack = { $card } stays in the attack.
    .ruling = FAQ 1.32
lcg-not-revealed = { $card } was not revealed, so its When Revealed effect does not act.
    .ruling = FAQ 1.22
lcg-to-victory-display = { $card } goes to the victory display.
    .ruling = FAQ 1.29
lcg-gone-unresolved = { $card } is gone before its keywords and effects can act.
    .ruling = FAQ

## Why a card cannot be used

lcg-why-not-a-choice = It is not a valid choice here.
lcg-why-no-hero = You have no { $sphere ->
        [Leadership] Leadership
        [Tactics] Tactics
        [Spirit] Spirit
       *[Lore] Lore
    } hero to pay for it.
lcg-why-not-planning = Allies and attachments are played in your planning turn.
lcg-why-too-dear = It costs { $cost }, and the heroes who can pay for it have { $purse }.
lcg-why-forbidden = An effect in play forbids it.
    .ruling = FAQ 1.14
lcg-why-banned = { $source } forbids it.
    .ruling = FAQ 1.14
lcg-why-blank = { $source } blanks its text.
lcg-why-elsewhere = It is at another staging area.
lcg-why-wrong-moment = Its action belongs to another moment of the round.
lcg-why-must-quest = It must quest, and will join by itself.
lcg-why-heroes-first = You cannot commit more allies than heroes: pick a hero first.
lcg-why-unique = It is unique, and already on the table.
lcg-why-no-host = Nothing on the table can bear it.
lcg-why-too-few-pools = It must be paid for by { $amount } different heroes.
lcg-why-out-of-play = It is out of play.
lcg-why-not-yours = { $seat } controls it.
lcg-why-not-triggered = It is a response: you will be asked when its moment comes.
lcg-why-wrong-phase = It works only in the { $phase ->
        [resource] resource
        [planning] planning
        [quest] quest
        [travel] travel
        [encounter] encounter
        [combat] combat
       *[refresh] refresh
    } phase.
lcg-why-no-window = Its action must wait for an action window.
lcg-why-used-up = Its limit for { $period ->
        [attack] this attack
        [phase] this phase
        [game] this game
       *[round] this round
    } is reached.
    .ruling = FAQ 1.51
lcg-why-no-answer = Its response does not apply here, cannot be paid for, or has been used on this already.
    .ruling = FAQ 1.08
lcg-why-exhausted = It is exhausted.
lcg-why-lacking =
    { $lack ->
        [condition] Its condition is not met.
        [target] It has no valid target.
        [cost] The cost in its text cannot be paid.
       *[effect] It has nothing to act on just now.
    }
lcg-why-underway = The active location must be explored first.
lcg-why-travel-cost = Its travel cost cannot be paid.
lcg-why-must-travel = Another location must be travelled to.
lcg-why-not-travel = The players travel in the travel phase.
lcg-why-cannot-pay = Its resources cannot pay for this.
lcg-why-no-resources = This hero has no resource left.
lcg-why-committed = It is on the quest already.
lcg-why-attacked-already = You have attacked it once this round.
    .ruling = FAQ 1.11
lcg-why-out-of-reach = None of your ready characters can reach it.
lcg-why-enemy-first = Choose the enemy first, then its attackers.
lcg-why-no-sentinel = Only a Sentinel that is free to defend can step in for another player.
lcg-why-cannot-join = It cannot reach this enemy, or is not allowed to join in.

## Stop settings

lcg-stop =
    { $moment ->
        [resources-collected] After resources
        [planning] While others plan
        [before-committing] Before committing
        [committed] Before the reveal
        [staged] After the reveal
        [quest-resolved] After the quest
        [travelled] After travel
        [optional-engagements-made] Before engagement checks
        [engagement-checks-made] After engagement checks
        [shadows-dealt] Before enemies attack
        [enemy-chosen] Before a defender
        [defender-declared] Before a shadow card
        [shadow-resolved] After a shadow card
        [enemy-attack-resolved] After an enemy’s attack
        [attackers-declared] After attackers are declared
        [attack-totalled] Before an attack lands
        [player-attack-resolved] After a player’s attack
        [combat-over] At the end of combat
        [test-committed] During an escape test
       *[refreshed] At the end of the round
    }
