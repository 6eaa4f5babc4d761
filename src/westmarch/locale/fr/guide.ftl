## La première partie guidée

guide-ui-name = Guide
guide-ui-next = Suite
guide-ui-understood = Compris
guide-ui-rules = Règles { $section }
guide-ui-dismiss = Arrêter le guide
guide-ui-dismiss-help = Les réglages de la table permettent de le relancer.
guide-ui-switch = Me guider pendant cette partie
guide-ui-switch-help = Explique chaque étape la première fois qu’elle se présente. G range une note, et L ouvre les cartes et les règles.

## Le jeu de cartes

guide-ui-lcg-setup = Couvrez de progression chaque étape de la quête avant que votre menace atteigne 50 ou que vos héros tombent. D’abord, votre main : gardez-la si elle a un ou deux alliés coûtant 3 ou moins. Vous pouvez la refaire une fois.
    .title = Votre quête
guide-ui-lcg-resource = Chaque tour s’ouvre par une ressource pour chaque héros et une carte pour vous. Les ressources se conservent : vous pouvez économiser pour une carte chère.
    .title = Phase de ressource
guide-ui-lcg-planning = C’est le moment de jouer alliés et attachements. Cliquez sur une carte qui brille : les héros de sa couleur en paient le coût avec leurs ressources. Le bouton doré passe à la suite.
    .title = Phase d’organisation
guide-ui-lcg-commit = Choisissez qui part en quête, puis confirmez. Leur volonté doit dépasser la menace de la zone de cheminement, après une nouvelle carte Rencontre par joueur. Ils s’inclinent : gardez quelqu’un pour combattre.
    .title = Phase de quête
guide-ui-lcg-resolution = La volonté qui dépasse la menace devient de la progression : d’abord sur le lieu actif, puis sur la quête. S’il en manque, votre menace monte de la différence.
    .title = L’issue de la quête
guide-ui-lcg-travel = Vous pouvez cliquer sur un lieu pour vous y rendre. Sa menace ne compte plus, mais il absorbe votre progression jusqu’à être exploré. C’est souvent sage ; vérifiez d’abord son coût de trajet.
    .title = Phase de voyage
guide-ui-lcg-encounter = Vous pouvez engager un ennemi de votre choix. Puis tout ennemi dont le coût d’engagement, sur son écu noir, ne dépasse pas votre menace vient de lui-même. Engagé, il n’ajoute plus sa menace, mais il attaque.
    .title = Phase de rencontre
guide-ui-lcg-defend = Les ennemis frappent d’abord. Cliquez sur un personnage redressé pour défendre : il s’incline, et subit l’attaque moins sa défense. Sans défenseur, un héros subit tout. La carte Ombre peut aggraver les choses.
    .title = Combat : se défendre
guide-ui-lcg-shadow = Chaque attaquant retourne une carte une fois le défenseur choisi. Seul son effet Ombre compte, et beaucoup n’en ont pas. Les attaques sans défense en pâtissent souvent le plus.
    .title = Les cartes Ombre
guide-ui-lcg-attack = À vous de frapper, une fois par ennemi. Choisissez-le, puis des personnages redressés : leur attaque totale, moins sa défense, donne les dégâts. Ceux-ci restent d’un tour à l’autre.
    .title = Combat : attaquer
guide-ui-lcg-refresh = Le tour est fini : toutes les cartes se redressent, et votre menace a monté de 1. Ce compteur est votre horloge : plus il monte, plus les ennemis viennent, et à 50 vous êtes éliminé.
    .title = Phase de restauration
guide-ui-lcg-response = Une de vos cartes peut répondre à ce qui vient d’arriver. C’est facultatif, et possible maintenant seulement : cliquez sur la carte qui brille, ou déclinez.
    .title = Une réponse
guide-ui-lcg-action = Entre deux étapes, vous pouvez jouer des événements et utiliser des actions. La table ne s’arrête que si l’une des vôtres semble utile. Cliquez sur une carte qui brille, ou continuez.
    .title = Une fenêtre d’action
guide-ui-lcg-stage = Une étape est achevée, et la progression en trop est perdue. Lisez la suivante : elle peut amener des ennemis ou changer une règle. Achevez la dernière pour gagner.
    .title = Une nouvelle étape

## Le jeu de plateau

guide-ui-knizia-goal = Vous gagnez ou perdez ensemble. Sur cette ligne, la corruption pousse les hobbits à droite tandis que Sauron vient vers eux. Qui le rencontre est éliminé ; si c’est le Porteur, tout est perdu.
    .title = Portez l’Anneau au Mordor
guide-ui-knizia-haven = Le voyage compte trois refuges et quatre plateaux. Un refuge, ce sont trois courtes étapes : il vous donne des cartes, puis réclame un petit prix. Ces cartes doivent durer : ménagez-les.
    .title = Un refuge
guide-ui-knizia-pay = Cliquez sur ce qui brille pour l’offrir, ou refusez et subissez la pénalité. Une étoile remplace n’importe quel symbole. Rien n’est dépensé si le prix n’est pas atteint.
    .title = Un prix à payer
guide-ui-knizia-move = Jouez jusqu’à deux cartes, une blanche et une grise : chacune avance la borne de son symbole, et vous prenez ce qu’elle traverse. Sinon, piochez 2 cartes ou reculez de 1. La ligne principale mène à la sortie ; les autres portent le Cœur, le Soleil et l’Anneau qu’il vous faut.
    .title = Votre tour
guide-ui-knizia-tiles = Chaque tour commence par des tuiles, retournées jusqu’à en trouver une d’activité, qui avance sa borne. Les autres font mal, et un cadran solaire amène le prochain de ces événements. Chaque tour passé ici se paie.
    .title = Les tuiles
guide-ui-knizia-event = Les événements viennent dans cet ordre, et empirent. Lisez la suite : beaucoup vous épargnent si une ligne est assez avancée, ou si vous avez gardé les bonnes cartes. Le sixième clôt le plateau.
    .title = Un événement
guide-ui-knizia-die = Une seule face est sans danger. Les autres donnent 1, 2 ou 3 de corruption, coûtent deux cartes, ou rapprochent Sauron d’un pas. Il ne recule jamais.
    .title = Le dé
guide-ui-knizia-step-in = Les cartes jaunes, Gandalf et l’Anneau servent pendant le tour de n’importe qui. La table s’arrête car l’un d’eux pourrait aider. Cliquez dessus, ou continuez pour le garder.
    .title = Intervenir
guide-ui-knizia-ring = Une fois par plateau, le Porteur peut le passer : il lance le dé, le subit, puis avance une borne de 4 cases au plus, en les ignorant toutes. De quoi sauter des cases dangereuses, ou s’enfuir.
    .title = L’Anneau
guide-ui-knizia-gandalf = Cinq boucliers achètent l’une des cinq cartes de Gandalf, chacune valable une fois par partie. Les boucliers s’ajoutent aussi au score d’une victoire, mais il faut d’abord gagner.
    .title = Appeler Gandalf
guide-ui-knizia-board-end = Chaque hobbit prend 1 de corruption par sorte de jeton Vie qui lui manque. Qui a le plus de jetons Anneau devient le Porteur : mieux vaut qu’il soit loin de Sauron.
    .title = La fin d’un plateau
guide-ui-knizia-mordor = Le dernier plateau : sa ligne principale est Voyager, et son sixième événement fait perdre la partie. Au bout de la ligne, un hobbit doit survivre à un jet de dé pour détruire l’Anneau.
    .title = Le Mordor

## Les Sorciers

guide-ui-meccg-goal = À votre tour, gagnez des sites pour y jouer objets, alliés et factions, qui valent des points de rassemblement. Au tour adverse, jouez des périls. Le meilleur score au Conseil Libre l’emporte.
    .title = Ralliez les Peuples Libres
guide-ui-meccg-untap = Votre tour a commencé par le désengagement de vos cartes. Un blessé ne guérit que dans un Havre, et reste alors engagé pour le tour.
    .title = Phase de désengagement
guide-ui-meccg-organize = Vous pouvez jouer un personnage par tour, votre Sorcier avant tout. Leur esprit doit tenir dans vos 20 d’influence générale, ou dans l’influence directe d’un chef. Vous pouvez aussi remanier vos compagnies, transférer des objets ou les mettre en réserve.
    .title = Phase d’organisation
guide-ui-meccg-destination = Pointez un objet, un allié ou une faction de votre main : la carte éclaire les sites où le jouer. Cliquez sur un site à quatre régions au plus pour y envoyer une compagnie.
    .title = Choisissez votre destination
guide-ui-meccg-long-events = Elle vient entre l’organisation et les déplacements, et ne s’arrête que si vous avez un événement prolongé à jouer. Il dure un tour de chaque joueur, et vaut pour les deux.
    .title = Phase des événements prolongés
guide-ui-meccg-movement = Chaque compagnie révèle son nouveau site et prend un itinéraire ; les deux joueurs piochent. L’adversaire peut alors jouer autant de périls que sa taille, et deux au moins. Les régions libres et frontalières sont les plus sûres.
    .title = Phase de déplacement
guide-ui-meccg-hazards = À vous d’être le danger. Les périls jouables brillent, dans la limite de périls ; une créature doit correspondre à l’itinéraire ou au site. Attention : entièrement vaincue, elle rapporte des points à l’adversaire.
    .title = Jouer des périls
guide-ui-meccg-site = Une compagnie peut entrer dans son site, et affronter ce qui le garde. Un personnage désengagé s’engage alors pour jouer un objet, un allié ou une faction convenant au site. Sans rien à jouer, restez dehors.
    .title = Phase de site
guide-ui-meccg-end = Chaque joueur peut défausser une carte, puis revient à huit. Les cartes tournent vite : lâchez ce qui ne servira pas d’ici un tour ou deux.
    .title = Fin du tour
guide-ui-meccg-attack = Elle a un nombre de coups et une prouesse. Le défenseur peut d’abord l’annuler par une carte, puis attribue un coup chacun à des personnages désengagés. L’attaquant répartit le reste.
    .title = Une attaque
guide-ui-meccg-strike = Deux dés plus la prouesse du personnage doivent dépasser celle du coup ; en dessous, il est blessé. Il s’engage ensuite, sauf s’il combat à -3. Tâchez de garder quelqu’un de désengagé pour le site.
    .title = Un coup
guide-ui-meccg-body = Après une blessure, l’adversaire lance deux dés. Au-delà de son endurance, le personnage est éliminé. Sinon, il reste blessé jusqu’à sa guérison.
    .title = Un test d’endurance
guide-ui-meccg-corruption = Deux dés doivent dépasser les points de corruption du personnage, qui viennent des objets et des périls. Sinon, il est perdu. Chaque compagnon désengagé peut s’engager pour +1.
    .title = Un test de corruption
guide-ui-meccg-influence = Deux dés plus l’influence directe libre du personnage doivent dépasser le nombre demandé. Une faction qui n’est pas convaincue est défaussée : envoyez votre meilleur émissaire.
    .title = Un test d’influence
guide-ui-meccg-chain = Une carte attend ici tant que les joueurs peuvent y répondre. Quand les deux passent, la dernière déclarée se résout la première.
    .title = La chaîne d’effets
guide-ui-meccg-call = Vous pouvez mettre fin à la partie, mais l’adversaire aura un dernier tour. Convoquez si vous menez nettement au décompte du Conseil, et que vos personnages sont peu corrompus.
    .title = Convoquer le Conseil
guide-ui-meccg-council = Chaque personnage fait un dernier test de corruption. Puis personnages, objets, factions et alliés comptent double si l’adversaire n’en a pas, et aucune catégorie ne peut dépasser la moitié du score.
    .title = Le Conseil Libre
