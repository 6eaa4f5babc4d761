## The guided first game

guide-ui-name = Guide
guide-ui-next = Next
guide-ui-understood = Got it
guide-ui-rules = Rules { $section }
guide-ui-dismiss = Stop the guide
guide-ui-dismiss-help = The table's settings turn it on again.
guide-ui-switch = Guide me through this game
guide-ui-switch-help = Explains each step the first time that it comes. G puts a note away, and L opens the cards and rules.

## The Card Game

guide-ui-lcg-setup = Fill every quest stage with progress before your threat reaches 50 or your heroes fall. First, your hand: keep it if it has an ally or two costing 3 or less. You may redraw it once.
    .title = Your quest
guide-ui-lcg-resource = Each round opens with one resource for each hero and one card for you. Unspent resources stay, so you can save for a costly card.
    .title = Resource phase
guide-ui-lcg-planning = Allies and attachments are played now. Click a card that glows: heroes of its colour pay the cost in its corner with their resources. The gold button moves on.
    .title = Planning phase
guide-ui-lcg-commit = Pick who quests, then confirm. Their willpower must beat the threat in the staging area, after one new encounter card for each player. Questers exhaust, so keep somebody back to fight.
    .title = Quest phase
guide-ui-lcg-resolution = Willpower above the threat becomes progress: first on the active location, then on the quest. If you fall short, your threat rises by the difference.
    .title = The quest's outcome
guide-ui-lcg-travel = You may click one location to go there. It stops adding its threat, but takes your progress until it is explored. Going is usually wise; check first for a travel cost.
    .title = Travel phase
guide-ui-lcg-encounter = You may take on one enemy by choice. Then every enemy whose engagement cost, on its black shield, is no more than your threat comes to you anyway. Engaged enemies add no threat, but they attack.
    .title = Encounter phase
guide-ui-lcg-defend = Enemies strike first. Click a ready character to defend: it exhausts, and takes the attack less its defense. With no defender, a hero takes it all. The shadow card may make it worse.
    .title = Combat: defending
guide-ui-lcg-shadow = Each attacker turns up a card once you have chosen its defender. Only that card's shadow effect counts, and many have none. Undefended attacks often suffer most.
    .title = Shadow cards
guide-ui-lcg-attack = Your turn to strike, once at each enemy. Choose it, then ready characters: their attack together, less its defense, is the damage. Damage stays from round to round.
    .title = Combat: attacking
guide-ui-lcg-refresh = The round has ended: every card is ready again, and your threat rose by 1. This dial is your clock. The higher it stands, the more enemies come, and at 50 you are out.
    .title = Refresh phase
guide-ui-lcg-response = Something has just happened that one of your cards can answer. It is optional, and only possible now: click the card that glows, or decline.
    .title = A response
guide-ui-lcg-action = Between steps you may play events and use actions. The table stops only when one of yours looks useful. Click a card that glows, or go on.
    .title = An action window
guide-ui-lcg-stage = A stage is complete, and surplus progress is lost. Read the next: it may bring enemies or change a rule. Finish the last one to win.
    .title = A new stage

## The board game

guide-ui-knizia-goal = You win or lose together. On this line, corruption pushes the hobbits right while Sauron comes left. A hobbit who meets him is out; if it is the Ring-bearer, all is lost.
    .title = Carry the Ring to Mordor
guide-ui-knizia-haven = The journey has three havens and four boards. A haven is three short steps: it gives you cards, then asks a small price. Those cards must last, so spend them with care.
    .title = A haven
guide-ui-knizia-pay = Click what glows to offer it, or refuse and take the penalty. A star stands for any symbol. Nothing is spent unless the whole price is met.
    .title = A price to pay
guide-ui-knizia-move = Play up to two cards, one white and one grey: each moves the marker of its symbol, and you take what it passes. Or else draw 2 cards, or step back 1. The main track is the way out; the others hold the Heart, Sun and Ring that you need.
    .title = Your turn
guide-ui-knizia-tiles = Every turn starts with tiles, turned until one shows an activity, which moves that marker. The others hurt, and a sundial brings the next of these events. So each turn spent here has its price.
    .title = The tiles
guide-ui-knizia-event = Events come in this order, and get worse. Read ahead: many spare you if a track is far enough along, or if you have kept the right cards. The sixth ends the board.
    .title = An event
guide-ui-knizia-die = Only one face is harmless. The others give 1, 2 or 3 corruption, cost two cards, or bring Sauron a step nearer. He never goes back.
    .title = The die
guide-ui-knizia-step-in = Yellow cards, Gandalf and the Ring can be used in anyone's turn. The table has stopped because one of yours could help now. Click it, or go on and keep it.
    .title = Stepping in
guide-ui-knizia-ring = Once on each board, the bearer may put it on: roll the die, suffer it, then move one marker up to 4 spaces, ignoring them all. Use it to skip dangerous spaces, or to escape.
    .title = The Ring
guide-ui-knizia-gandalf = Five shields buy one of Gandalf's five cards, each good once in a game. Shields also add to a winning score, but winning comes first.
    .title = Calling Gandalf
guide-ui-knizia-board-end = Each hobbit takes 1 corruption for each kind of life token that they lack. Whoever has most Ring tokens bears the Ring next, so let that be someone far from Sauron.
    .title = The end of a board
guide-ui-knizia-mordor = The last board: its main track is Travelling, and its sixth event loses the game. At the end of the track, one hobbit must survive a roll to destroy the Ring.
    .title = Mordor

## Middle-earth CCG

guide-ui-meccg-goal = In your turn, travel to sites and play items, allies and factions for marshalling points. In your opponent's, play hazards against them. The higher score at the Free Council wins.
    .title = Rally the Free Peoples
guide-ui-meccg-untap = Your turn began by untapping your cards. A wounded character heals only at a Haven, and is then tapped for the turn.
    .title = Untap phase
guide-ui-meccg-organize = You may play one character a turn, above all your Wizard. Their minds must fit within your 20 general influence, or a leader's direct influence. You may also regroup, and hand over or store items.
    .title = Organization phase
guide-ui-meccg-destination = Point at an item, an ally or a faction in your hand, and the map lights the sites where it can be played. Click a site within four regions to send a company there.
    .title = Choose where to go
guide-ui-meccg-long-events = It comes between organizing and moving, and stops only if you have a long-event to play. One lasts for a turn of each player, and affects both.
    .title = Long-event phase
guide-ui-meccg-movement = Each company reveals its new site and takes a route; both players draw. Your opponent may then play hazards, as many as the company's size and at least two. Free and border regions are the safest.
    .title = Movement phase
guide-ui-meccg-hazards = Now you are the danger. Hazards that fit glow, up to the hazard limit; a creature must match the route or the site. Beware: one that is wholly defeated gives your opponent points.
    .title = Playing hazards
guide-ui-meccg-site = A company may enter its site, and face whatever guards it. Then an untapped character taps to play one item, ally or faction that suits the site. With nothing to play, stay outside.
    .title = Site phase
guide-ui-meccg-end = Each player may discard one card, then goes back to eight. Cards come quickly, so let go of what will not serve in the next turn or two.
    .title = End of the turn
guide-ui-meccg-attack = It has a number of strikes, and a prowess. The defender may first cancel it with a card, then gives one strike each to untapped characters. The attacker assigns the rest.
    .title = An attack
guide-ui-meccg-strike = Two dice plus the character's prowess must beat the strike's; less is a wound. He then taps, unless he fights at -3. Try to keep someone untapped for the site.
    .title = A strike
guide-ui-meccg-body = After a wound, the opponent rolls two dice. More than the character's body eliminates him. Otherwise he stays wounded until he is healed.
    .title = A body check
guide-ui-meccg-corruption = Two dice must exceed the character's corruption points, which come from items and hazards. If not, he is lost. Each untapped companion may tap for +1.
    .title = A corruption check
guide-ui-meccg-influence = Two dice plus the character's unused direct influence must exceed the number asked. A faction that is not convinced is discarded, so send your best envoy.
    .title = An influence check
guide-ui-meccg-chain = A card waits here while both players may answer it. When both pass, the last one declared resolves first.
    .title = The chain of effects
guide-ui-meccg-call = You may end the game, but your opponent gets one last turn. Call if you lead clearly by the Council's count, and your characters are not heavy with corruption.
    .title = Calling the Council
guide-ui-meccg-council = Every character makes a last corruption check. Then characters, items, factions and allies each count double if the opponent has none, and no category may exceed half of a score.
    .title = The Free Council
