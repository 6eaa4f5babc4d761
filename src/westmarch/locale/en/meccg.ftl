## Refusals and results

meccg-player-count = Middle-earth CCG takes two decks, one for each player, not { $count }.
meccg-result-council = The Free Council has met.
meccg-result-audience = Sauron has heard his servants.
meccg-result-sauron = The One Ring has come to the Dark Tower.
meccg-result-ring = The One Ring is destroyed.

## Prompts

meccg-ask-act =
    { $responding ->
        [yes] Respond?
       *[no] { $moment ->
            [untap] Untap phase.
            [organization] Organize: play a character, then choose where each company goes.
            [organization-end] The organization phase is ending.
            [long-event] Long-event phase.
            [movement] Hazards may be played on the company.
            [movement-end] The hazards are over. Anything more?
            [gate] Does the company enter the site?
            [site] At the site: play an item, an ally or a faction.
            [end-of-turn-start] The end-of-turn phase opens.
            [end-of-turn] The turn is ending.
            [attack] An attack. Cancel or weaken it before its strikes are assigned?
            [between-strikes] The next strike is about to fall.
            [strike-hazard] A strike is about to be faced.
            [striking] Your character is about to strike.
            [strike] Face the strike.
            [corruption-check] A corruption check. Help it?
            [influence-check] An influence check is about to be rolled.
            [body-check] A body check is about to be rolled.
            [guard-entry] The company enters. Reveal a card on guard?
           *[guard-reply] Reveal a card on guard in reply?
        }
    }
    .pass =
        { $responding ->
            [yes] Let it resolve
           *[no] { $moment ->
                [organization] Done organizing
                [gate] Stay outside
                [site] Done here
                [striking] Strike
                [strike] Roll
                [corruption-check] Roll
                [influence-check] Roll
                [attack] Face it
               *[other] Continue
            }
        }
    .waiting =
        { $responding ->
            [yes] A response may be played.
           *[no] { $moment ->
                [organization] The companies are being organized.
                [movement] Hazards may be played on the company.
                [gate] The company stands before the site.
                [site] The company is at its site.
                [attack] An attack is about to be faced.
                [strike] A strike is about to be rolled.
                [corruption-check] A corruption check is about to be rolled.
                [influence-check] An influence check is about to be rolled.
                [guard-entry] A card on guard may be turned up.
                [guard-reply] A card on guard may be turned up.
               *[other] Cards may be played before the game goes on.
            }
        }
meccg-ask-company =
    { $phase ->
        [movement] Which company moves next?
       *[other] Which company has its site phase next?
    }
meccg-ask-strike-order = Who faces his strike next?
meccg-ask-strike-first = Which creature attacks first?
meccg-ask-check-order = Who makes his corruption check next?
meccg-ask-let-go = A leader lacks the influence for all his followers. Which one leaves him?
meccg-ask-precedence = Which effect applies first?
meccg-ask-overflow = Your general influence is exceeded. Who goes?
    .waiting = General influence is exceeded, and someone must go.
meccg-ask-send-back = The two companies would be too large together. Which one goes back?
meccg-ask-clash = Attack your opponent’s company at this site?
    .pass = Leave it be
meccg-ask-pair =
    { $stage ->
        [untapped] Which of your untapped characters faces which attacker? Strikes left: { $amount }.
        [attacker] Which of your untapped characters strikes which defender? Strikes left: { $amount }.
       *[rest] Who faces the remaining attackers? Strikes left: { $amount }.
    }
    .pass = Leave the rest
meccg-ask-trophy = Who takes { $card } as a trophy?
    .pass = Nobody
meccg-ask-choose = { $card }: choose a card.
    .pass = None
    .waiting = { $card }: a choice is being made.
meccg-ask-order = Which effect resolves next?
meccg-ask-must-move = All but one of the companies that split must move. Where to?
meccg-ask-merge = Join the companies at this Haven?
    .pass = Keep them apart
meccg-ask-draft = { $mind ->
        [0] Your starting company is complete.
       *[other] Choose a starting character, face down. Room for { $amount } more, with { $mind } mind in all.
    }
    .pass = Start with these
    .waiting = A starting character is being chosen.
meccg-ask-second-company = You may start with two companies. Choose a character for the second.
    .pass = Keep these companies
    .waiting = The starting companies are being formed.
meccg-ask-starting-site = Choose the Darkhaven where the company of { $character } starts.
    .waiting = A starting site is being chosen.
meccg-ask-starting-item = Choose a starting item, then its bearer.
    .pass = No more items
    .waiting = Starting items are being given out.
meccg-ask-starting-follower = Choose a character to start as a follower, then his leader.
    .pass = No more followers
    .waiting = The starting company is being arranged.
meccg-ask-spare-character = Choose a character to shuffle into your play deck. Those left out leave the game.
    .pass = Leave the rest out
    .waiting = Spare characters may be shuffled in.
meccg-ask-place = { $card }: play it, and where?
    .pass = Do not play it
    .waiting = { $card } may be played.
meccg-ask-route = Choose the route to { $site }.
    .waiting = The route to { $site } is being chosen.
meccg-ask-draw = You may draw { $amount } more.
    .pass = Stop drawing
    .waiting = Cards are being drawn for the move.
meccg-ask-discard = Your hand is too large: discard { $amount }.
    .waiting = A hand is too large, and is being cut down.
meccg-ask-may-discard = You may discard one card before refilling your hand.
    .pass = Keep them all
    .waiting = One card may be discarded before hands are refilled.
meccg-ask-assign =
    { $side ->
        [own] Who takes a strike? { $amount } left; your opponent assigns the rest.
       *[other] Assign the strikes: { $amount } left.
    }
    .done = Confirm
    .waiting = The strikes are being assigned: { $amount } left.
meccg-ask-pick = { $card }: choose up to { $amount }.
    .done = Confirm
    .waiting = { $card }: cards are being chosen.
meccg-ask-excess = How many excess strikes, at -1 each, against { $character }?
meccg-ask-roll = Which roll does { $character } use?
meccg-ask-give = { $character } is leaving. Give an item to a companion?
    .pass = Discard the rest
meccg-ask-play-item = { $card }: which item, and for whom?
meccg-ask-sideboard = Fetch hazards from your sideboard? Hazard limits would be halved this turn.
    .pass = No
    .waiting = Hazards may be fetched from the sideboard.
meccg-ask-attack = Only one attack remains. Which?
meccg-ask-command = Put { $card } under the command of { $character }? The site stays untapped, but the faction is lost if he moves or leaves play.
    .pass = No, tap the site
    .waiting = { $character } may take command of { $card }.
meccg-ask-accept = { $card }: do you use its option?
    .pass = No
    .waiting = { $card }: its option may be used.
meccg-ask-call = Call the Free Council? Your opponent would have one last turn.
    .pass = Play on
    .waiting = The Free Council may be called.

## Why a card cannot be played

meccg-why-unique = It is unique, and one is already in play or gone for good.
meccg-why-character-time = Characters are played in your organization phase.
meccg-why-clash = While two companies fight, only what bears on the fight is played.
meccg-why-clash-hazard = No hazard is played while two companies fight.
meccg-why-own-turn = Hazards are played while your opponent’s companies move.
meccg-why-other-turn = Resources are played in your own turn.
meccg-why-must-open = It cannot be played in response.
meccg-why-idle = It is borne, but not in use.
meccg-why-tapped = It must be untapped.
meccg-why-other-turn-use = It is used in your own turn.
meccg-why-limit = The hazard limit has been reached.
meccg-why-duplicate = A copy is already in force.
meccg-why-key = It cannot be keyed to this path or this site.
meccg-why-skill = Nobody with the skill that it needs can play it now.
meccg-why-conditions = It has no target, or its conditions are not met.
meccg-why-one-wizard = You have already revealed your Wizard.
meccg-why-one-character = You play or discard one character a turn.
meccg-why-organized = Changes to companies are made all together, and you have since done something else.
meccg-why-wizard-away = Your Wizard is elsewhere, and nobody here has the direct influence.
meccg-why-home = He needs his home site, or a Haven that is open to him.
meccg-why-dark-home = He needs his home site, or a Darkhaven that is open to him.
meccg-why-one-ringwraith = You have already revealed your Ringwraith.
meccg-why-wraith-follower = To follow your Ringwraith, he needs him at a Darkhaven or at his own home site, with room for a follower.
meccg-why-ringwraith-away = Your Ringwraith is elsewhere, and nobody here has the direct influence.
meccg-why-ill-matched = The company at his site cannot take him in: it is full, or they would not get along.
meccg-why-unusable-other-side = It is an item of the other side, and does nothing for its bearer.
meccg-why-unusable-ringwraith = A Ringwraith bears items, but does not use them.
meccg-why-site = It cannot be played at this site.
meccg-why-nobody-untapped = It needs an untapped character.
meccg-why-site-tapped = The site is tapped.
meccg-why-ring = It is played only when a gold ring is tested.
meccg-why-barred = An effect keeps this creature from the company.
meccg-why-in-attack = It cannot be played during an attack.
meccg-why-one-skill = Only one card that needs a skill is played against a strike.
meccg-why-strikes-assigned = It would change an attack whose strikes are already assigned.
meccg-why-time-any = Only what bears on the matter in hand can be played now.
meccg-why-time-always = Only what bears on the matter in hand can be played now.
meccg-why-time-organization = It is played in your organization phase.
meccg-why-time-organization-end = It is played as your organization phase ends.
meccg-why-time-long-event = It is played in your long-event phase.
meccg-why-time-movement = It is played while a company moves.
meccg-why-time-gate = It is played before a site is entered.
meccg-why-time-site = It is played in the site phase, once the company has entered.
meccg-why-time-end-of-turn-start = It is played as the end-of-turn phase opens.
meccg-why-time-end-of-turn = It is played in the end-of-turn phase.
meccg-why-time-cancel = It is played against an attack, before the strikes are assigned.
meccg-why-time-attack = It is played before the strikes are assigned, against an attack that is not automatic.
meccg-why-time-automatic-attack = It is played against an automatic-attack.
meccg-why-time-strike = It is played against a strike.
meccg-why-time-corruption-check = It is played on a corruption check.
meccg-why-time-influence-check = It is played on an influence check.
meccg-why-time-body-check = It is played on a body check.
meccg-why-time-hazard = It is played while a company faces hazards.
meccg-why-time-hazard-attack = It is played on an attack in the movement phase.
meccg-why-time-hazard-strike = It is played on a strike in the movement phase.
meccg-why-time-hazard-check = It is played on a check in the movement phase.
meccg-why-time-opponent-site = It is played in your opponent’s site phase.

## The log

meccg-rolls = { $seat } rolls { $first } + { $second } = { $total } to go first.
meccg-turn = Turn { $turn }: { $seat }
meccg-draws =
    { $seat } draws { $amount ->
        [one] a card
       *[other] { $amount } cards
    }.
meccg-discards = { $seat } discards a card.
meccg-discards-openly = { $seat } discards { $card }, face up.
meccg-exhausts = { $seat } exhausts the play deck (time { $amount }), and takes back the discarded sites.
meccg-exchanges =
    { $seat } exchanges { $amount ->
        [one] a card
       *[other] { $amount } cards
    } with the sideboard.
meccg-sideboards =
    { $seat } takes { $amount ->
        [one] a card
       *[other] { $amount } cards
    } from the sideboard to the { $way ->
        [deck] play deck
       *[discard] discard pile
    }.
meccg-limits-halved = Hazard limits are halved this turn.
meccg-shuffles-in =
    { $seat } shuffles { $amount ->
        [one] a card
       *[other] { $amount } cards
    } into the play deck.
meccg-you-shuffle-in = You choose { $card }.
meccg-peers = { $seat } looks at the top of the deck of { $other_seat }, and shuffles those cards.
meccg-peers-at-own = { $seat } looks at the top of their own deck, and shuffles those cards.
meccg-you-glimpse = You see { $card }.
meccg-shielded = The strike succeeds, but { $character } is not wounded.
meccg-shows = { $seat } reveals { $card }.
meccg-plays = { $seat } plays { $card }.
meccg-plays-on = { $seat } plays { $card } on { $target }.
meccg-plays-with = { $seat } plays { $card } with { $character }.
meccg-plays-against = { $seat } plays { $card } on the company of { $character }.
meccg-uses = { $seat } uses { $card }.
meccg-uses-on = { $seat } uses { $card } on { $target }.
meccg-uses-with = { $seat } uses { $card } with { $character }.
meccg-uses-against = { $seat } uses { $card } on the company of { $character }.
meccg-fizzles = { $card }: its conditions no longer hold, so nothing comes of it.
meccg-cancels = Cancelled: { $card }.
meccg-guards = { $seat } places a card on guard against the company of { $character }.
meccg-discarded = { $card } is discarded.
meccg-kept = { $card } stays in play.
meccg-eliminated = { $card } is eliminated.
meccg-returned = { $card } goes back to hand.
meccg-forced-to-tap = { $card } is tapped.
meccg-rolls-prowess = { $card } rolls { $first } + { $second }, for a prowess of { $result }.
meccg-untaps = { $card } untaps.
meccg-wounded = { $card } is wounded.
meccg-healed = { $card } is healed.
meccg-grounded = The company of { $character } loses its site phase.
meccg-drafts = { $seat } starts with { $card }.
meccg-starts-at = The company of { $character } starts at { $site }.
meccg-draft-duplicate = Both players chose { $card }, so neither starts with that character.
meccg-recruits = { $seat } brings { $card } into play at { $site }.
meccg-follows = { $card } now follows { $character }.
meccg-released = { $card } passes under general influence.
meccg-splits = { $card } parts from the company of { $character }.
meccg-regroups = { $card } joins the company of { $character }.
meccg-joins = The companies of { $character } and { $other } become one.
meccg-receives = { $character } now has { $card }.
meccg-wields = { $character } takes up { $card }.
meccg-stores = { $character } stores { $card } at { $site }.
meccg-sets-out = The company of { $character } lays a new site face down.
meccg-you-head-for = Only you know that it is { $site }.
meccg-heads-for = The company of { $character } heads for { $site }.
meccg-moves = The company of { $character } travels from { $origin } to { $site }.
meccg-route =
    It crosses { $amount ->
        [one] one region
       *[other] { $amount } regions
    }{ $way ->
        [starter] , by the path on the site card
       *[regions] {""}
    }.
meccg-too-far = { $site } is now out of reach for the company of { $character }.
meccg-stays = The company of { $character } stays at { $site }.
meccg-sent-back = The company of { $character } goes back to { $site }.
meccg-enters = The company of { $character } enters { $site }.
meccg-attacks =
    { $card } ({ $race }) attacks the company of { $character }: { $strikes ->
        [0] a strike each
        [one] 1 strike
       *[other] { $strikes } strikes
    } at { $prowess }.
meccg-defends-home = { $character } is at home here, and taps.
meccg-attack-cancelled = The attack of { $card } is cancelled.
meccg-attack-defeated = The attack of { $card } is defeated.
meccg-kill = { $seat } takes { $card }, worth { $amount }.
meccg-supports = { $card } taps to support { $character }.
meccg-stays-untapped = { $character } takes -3 to stay untapped.
meccg-rolls-once = { $character } rolls { $total }.
meccg-rolls-twice = { $character } rolls { $first }, then { $second }.
meccg-strike = { $character } rolls { $first } + { $second }: { $result } against a strike of { $against }.
meccg-strike-defeated = { $character } defeats the strike.
meccg-strike-survived = { $character } fends off the strike, without defeating it.
meccg-strike-ineffectual = The strike on { $character } is ineffectual.
meccg-strike-cancelled = The strike on { $character } is cancelled.
meccg-strike-detained = { $character } is held up, and taps.
meccg-body-check = Body check for { $character }: { $first } + { $second } makes { $result }, against a body of { $against }.
meccg-corruption-check = Corruption check for { $character }: { $first } + { $second } makes { $result }, against { $against } corruption.
meccg-clashes = The company of { $character } attacks that of { $target }.
meccg-faces = { $character } faces { $card }.
meccg-duels = { $character } rolls { $first } + { $second }: { $result } with prowess.
meccg-takes-trophy = { $character } takes { $card } as a trophy.
meccg-loses-trophy = { $character } loses a trophy: { $card }.
meccg-shaken = { $character } only just passes the check, and taps.
meccg-withstands = { $character } passes the check.
meccg-influence-check = Influence check by { $character }: { $first } + { $second } makes { $result }, which must exceed { $against }.
meccg-resists = { $seat } resists with { $first } + { $second } = { $total }.
meccg-tries = { $seat } rolls { $first } + { $second }: { $result }, which must exceed { $against }.
meccg-persuades = { $character } tries to win away { $card }.
meccg-commands = { $character } takes command of { $card }.
meccg-wins-over = { $character } wins over { $card }.
meccg-unmoved = { $card }: the attempt fails.
meccg-ring-test = { $card } is tested: { $first } + { $second } makes { $result }.
meccg-proves = { $card } proves to be { $target }.
meccg-calls = { $seat } calls the Free Council. { $other_seat } has one last turn.
meccg-calls-audience = { $seat } calls the Audience with Sauron. { $other_seat } has one last turn.
meccg-audience = The Audience with Sauron begins.
meccg-council = The Free Council meets.
meccg-scores = { $seat } scores { $amount }: characters { $character }, items { $item }, factions { $faction }, allies { $ally }, kills { $kill }, other { $misc }, less { $deductions }.

## In the record of games

meccg-particulars =
    { $length ->
        [starter] Starter game
        [long] Long game
        [campaign] Campaign game
       *[short] Short game
    }

## Where a player may ask the table to stop

meccg-stop =
    { $point ->
        [at-untap] In the untap phase
        [at-organization] In the organization phase
        [at-long-event] In the long-event phase
        [at-movement] While a company moves
        [at-attack] At each attack and strike
        [at-check] Before each check
        [at-site] In the site phase
        [at-end-of-turn] At the end of the turn
        [at-chain] Whenever my opponent declares something
       *[at-draw] Before drawing for a move
    }
