# Why the bot hints at a choice. Most compare it with the next best, as both fared when played ahead.

hint-only-choice = There is nothing else to do here.
hint-close = Played ahead, the best choices come out about the same. This one is the usual play.
hint-rule-of-thumb = This is the usual play here. Looking a little ahead does not settle the question.
hint-wins = Played ahead, it wins the game sooner or more often than the next best choice.
hint-survives = Played ahead, it loses the game less often than the next best choice.

hint-lcg-heroes = It keeps the heroes safer than the next best choice.
hint-lcg-threat = It keeps threat lower than the next best choice.
hint-lcg-forces = It leaves you stronger forces in play than the next best choice.
hint-lcg-means = It leaves you more cards and resources for later than the next best choice.
hint-lcg-enemies = It leaves you an easier fight next round than the next best choice.
hint-lcg-staging = It leaves less danger in the staging area than the next best choice.
hint-lcg-quest = It takes the quest further than the next best choice.

hint-knizia-road = It brings the end of this board nearer than the next best choice.
hint-knizia-events = It does more to head off the coming events than the next best choice.
hint-knizia-safety = It keeps the hobbits further from Sauron than the next best choice.
hint-knizia-bearer = It protects the Ring-bearer, now or on the next board, better than the next best choice.
hint-knizia-tokens = It leaves fewer life tokens missing than the next best choice.
hint-knizia-cards = It leaves better cards in hand than the next best choice.
hint-knizia-shields = It leaves more shields, for tolls and for Gandalf, than the next best choice.
hint-knizia-powers = It keeps the Ring, a yellow card or Gandalf’s help for a greater need.

hint-meccg-points = It does most for your lead in marshalling points.
hint-meccg-doubling = It does most for the points that count double at the end.
hint-meccg-strength = It leaves your companies stronger, next to your opponent’s.
hint-meccg-wounds = It does best in wounds, yours against your opponent’s.
hint-meccg-corruption = It leaves you less to fear from corruption, next to your opponent.
hint-meccg-prospects = It leaves you better placed to play your resources in the turns to come.
