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

## The facts of a card that is not playable yet

lcg-fact = { $fact ->
    [type] Type
    [sphere] Sphere
    [stage] Stage
    [cost] Cost
    [threat_cost] Threat cost
    [engagement] Engagement cost
    [threat] Threat
    [willpower] Willpower
    [attack] Attack
    [defense] Defense
    [hit_points] Hit points
    [quest_points] Quest points
    [victory] Victory points
    [traits] Traits
   *[product] Product
}
lcg-fact-type = { $type ->
    [Objective-Hero] Objective Hero
    [Objective-Ally] Objective Ally
    [Ship-Objective] Ship Objective
    [Ship-Enemy] Ship Enemy
    [Encounter-Side-Quest] Encounter Side Quest
    [Player-Side-Quest] Player Side Quest
    [Rules] Rules
    [Nightmare] Nightmare
    [Contract] Contract
    [Treasure] Treasure
    [Campaign] Campaign
   *[other] { lcg-ui-type }
}
lcg-fact-sphere = { $sphere ->
    [Leadership] Leadership
    [Tactics] Tactics
    [Spirit] Spirit
    [Lore] Lore
    [Baggins] Baggins
    [Fellowship] Fellowship
   *[Neutral] Neutral
}
meccg-fact = { $fact ->
    [type] Type
    [alignment] Alignment
    [marshalling_points] Marshalling points
    [stage_points] Stage points
    [mind] Mind
    [direct_influence] Direct influence
    [general_influence] General influence
    [strikes] Strikes
    [prowess] Prowess
    [body] Body
    [corruption] Corruption
    [traits] Traits
   *[product] Set
}
meccg-fact-type = { $type ->
    [site] Site
    [region] Region
    [character] Character
    [hazard] Hazard
   *[resource] Resource
}
meccg-fact-alignment = { $alignment ->
    [hero] Hero
    [minion] Minion
    [fallen-wizard] Fallen-wizard
    [balrog] Balrog
    [stage] Stage
    [dual] Hero or minion
   *[neutral] Neutral
}
meccg-fact-set = { $set ->
    [TD] The Dragons
    [DM] Dark Minions
    [LE] The Lidless Eye
    [AS] Against the Shadow
    [WH] The White Hand
    [BA] The Balrog
   *[TW] The Wizards
}
meccg-fact-trait = { $trait ->
    [Bear] Bear
    [Eagle] Eagle
    [Fallen-wizard] Fallen-wizard
    [Ringwraith] Ringwraith
    [Spawn] Spawn
    [Dark-enchantment] Dark enchantment
    [Demon-fana] Demon fána
    [Lost-Knowledge] Lost Knowledge
    [Mind-Ring] Mind Ring
    [Shapeshifter] Shapeshifter
    [Spirit-Ring] Spirit Ring
    [Stolen-Knowledge] Stolen Knowledge
   *[other] { $trait }
}
