# Why the bot hints at a choice. Most compare it with the next best, as both fared when played ahead.

hint-only-choice = Il n’y a rien d’autre à faire ici.
hint-close = À l’essai, les meilleurs choix se valent à peu près. Celui-ci est le coup habituel.
hint-rule-of-thumb = C’est le coup habituel ici. Regarder un peu plus loin ne tranche pas la question.
hint-wins = À l’essai, ce choix gagne la partie plus tôt ou plus souvent que le meilleur des autres.
hint-survives = À l’essai, ce choix perd la partie moins souvent que le meilleur des autres.

hint-lcg-heroes = Ce choix protège mieux les héros que le meilleur des autres.
hint-lcg-threat = Ce choix garde la menace plus basse que le meilleur des autres.
hint-lcg-forces = Ce choix vous laisse plus de forces en jeu que le meilleur des autres.
hint-lcg-means = Ce choix vous laisse plus de cartes et de ressources pour la suite que le meilleur des autres.
hint-lcg-enemies = Ce choix vous prépare un combat plus facile au prochain tour que le meilleur des autres.
hint-lcg-staging = Ce choix laisse moins de danger dans la zone de cheminement que le meilleur des autres.
hint-lcg-quest = Ce choix fait plus avancer la quête que le meilleur des autres.

hint-knizia-road = Ce choix vous rapproche plus de la fin du plateau que le meilleur des autres.
hint-knizia-events = Ce choix pare mieux les événements à venir que le meilleur des autres.
hint-knizia-safety = Ce choix tient les hobbits plus loin de Sauron que le meilleur des autres.
hint-knizia-bearer = Ce choix protège mieux le Porteur de l’Anneau, ici ou au prochain plateau, que le meilleur des autres.
hint-knizia-tokens = Ce choix laisse moins de jetons Vie manquants que le meilleur des autres.
hint-knizia-cards = Ce choix laisse de meilleures cartes en main que le meilleur des autres.
hint-knizia-shields = Ce choix laisse plus de boucliers, pour les tributs et pour Gandalf, que le meilleur des autres.
hint-knizia-powers = Ce choix garde l’Anneau, une carte jaune ou l’aide de Gandalf pour un plus grand besoin.

hint-meccg-points = C’est le meilleur choix pour l’écart aux points de rassemblement.
hint-meccg-doubling = C’est le meilleur choix pour les points qui comptent double à la fin.
hint-meccg-strength = Ce choix laisse vos compagnies plus fortes, face à celles de l’adversaire.
hint-meccg-wounds = C’est le meilleur choix pour les blessures, les vôtres contre celles de l’adversaire.
hint-meccg-corruption = Ce choix vous laisse moins à craindre de la corruption, face à l’adversaire.
hint-meccg-prospects = Ce choix vous place mieux pour jouer vos ressources aux prochains tours.
