## Refus

error-unknown-game = Aucun jeu ne s’appelle « { $game } » ; les jeux sont : { $known }.
error-unknown-option = Le jeu { $game } n’a pas d’option « { $option } » ; ses options sont : { $known }.
error-bad-option = « { $value } » n’est pas une valeur valide pour { $option } ; valeurs attendues : { $expected }.
error-no-decks = Le jeu { $game } ne se joue pas avec vos propres decks.
error-bad-seed = La graine doit être un nombre entier, et non « { $value } ».
error-unknown-seat = Il n’y a pas de place « { $value } » dans cette partie ; les places vont de 0 à { $last }.
error-illegal-choice = { $choice } ne fait pas partie des options de la décision en cours.
error-game-over = La partie est finie : il n’y a plus rien à choisir.
error-save-damaged = Ce n’est pas une sauvegarde Westmarch lisible : { $reason }.
error-save-newer = Cette sauvegarde est au format { $format }, qui demande une version plus récente de Westmarch.

## Le journal

resumed-from-checkpoint = Les règles ont changé depuis la sauvegarde : la partie reprend au début de la phase.
