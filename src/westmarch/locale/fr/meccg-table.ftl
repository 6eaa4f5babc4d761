## Le salon

meccg-ui-title = Le Seigneur des Anneaux : Les Sorciers
meccg-ui-pitch = Sorciers et Spectres rivalisent pour rallier la Terre du Milieu. Menez vos compagnies sur la carte, et tendez des embuscades à celles de l’autre.
meccg-ui-length = Durée
meccg-ui-length-name = { $length ->
    [starter] Découverte
    [long] Longue
    [campaign] Campagne
   *[short] Courte
}
meccg-ui-length-help = { $length ->
    [starter] Une pioche. Le Conseil peut être convoqué à 20 points.
    [long] Trois pioches. 30 points, la vôtre épuisée deux fois.
    [campaign] Quatre pioches. 40 points, la vôtre épuisée trois fois.
   *[short] Deux pioches. 25 points, la vôtre épuisée une fois.
}
meccg-ui-rules = Règles
meccg-ui-rules-name = { $rules ->
    [current] Règles actuelles
   *[other] Règles de 1998
}
meccg-ui-rules-help = { $rules ->
    [current] Celles du Conseil d’Elrond, partout où elles diffèrent.
   *[other] Le jeu tel qu’on l’arbitrait en décembre 1998.
}
meccg-ui-deck-summary = { $deck ->
    [challenge-a] Challenge Deck A, mené par Saroumane
    [challenge-b] Challenge Deck B, mené par Alatar
    [challenge-c] Challenge Deck C, mené par Pallando
    [challenge-d] Challenge Deck D, mené par Radagast
    [challenge-e] Challenge Deck E, mené par Gandalf
    [challenge-f] Challenge Deck F : des séides, menés par Adûnaphel
    [challenge-g] Challenge Deck G : des séides, menés par Dwar
    [challenge-h] Challenge Deck H : des séides, menés par Hoarmûrath
    [challenge-i] Challenge Deck I : des séides, menés par le Roi-Sorcier
   *[challenge-j] Challenge Deck J : des séides, menés par Indûr
}
meccg-ui-primer = Un tour en bref
meccg-ui-primer-step = { $step ->
    [company] Recrutez un personnage, et choisissez un site pour chaque compagnie. Pointez une carte en main pour voir où la jouer.
    [strikes] En chemin, votre adversaire joue des périls associés aux terres traversées. À son tour, vous en faites autant.
    [item] Sur le site, affrontez ses gardiens, puis engagez un personnage pour gagner un objet, un allié ou une faction.
   *[points] Tout cela vaut des points de rassemblement. Qui en a le plus au Conseil Libre l’emporte.
}

## Le tour

meccg-ui-turn = Tour { $turn }
meccg-ui-turn-of = Au tour de { $name }
meccg-ui-setting-up = Les compagnies de départ
meccg-ui-phase = { $phase ->
    [draft] Mise en place
    [untap] Désengagement
    [organization] Organisation
    [long-event] Év. prolongés
    [movement] Déplacements
    [site] Site
    [council] Le Conseil Libre
    [audience] L’Audience avec Sauron
   *[end-of-turn] Fin du tour
}

## Les cartes

meccg-ui-unknown-card = Une carte cachée
meccg-ui-kind = { $kind ->
    [short-event] Événement court
    [long-event] Événement prolongé
    [permanent-event] Événement permanent
    [creature] Créature
    [agent] Agent
    [faction] Faction
    [ally] Allié
    [minor-item] Objet mineur
    [major-item] Objet majeur
    [greater-item] Objet suprême
    [gold-ring-item] Anneau d’or
    [special-item] Objet spécial
    [character] Personnage
    [hazard] Péril
   *[resource] Ressource
}
meccg-ui-stat = { $stat ->
    [prowess] Prouesse
    [body] Endurance
    [mind] Esprit
    [influence] Influence directe
    [free] Influence directe libre
    [corruption] Corruption
    [strikes] Coups
   *[points] Points de rassemblement
}
meccg-ui-meaning = Le sens d’un mot sur une carte
    .short-event = Il fait effet, puis il est défaussé.
    .long-event = Il reste en jeu environ un tour de chaque joueur, et peut toucher les deux.
    .permanent-event = Il reste en jeu jusqu’à ce qu’un effet le défausse.
    .creature = Elle attaque une compagnie dont le trajet ou le site porte l’un de ses signes.
    .faction = À son site, engagez un personnage pour la rallier par un test d’influence.
    .ally = Il voyage et combat aux côtés du personnage engagé pour le jouer.
    .minor-item = Engagez un personnage et un site qui le permet ; ou jouez-le juste après une ressource qui a engagé le site.
    .major-item = Engagez un personnage et un site qui permet les objets majeurs.
    .greater-item = Engagez un personnage et un site qui permet les objets supérieurs.
    .gold-ring-item = Une fois testé, il peut se révéler être un anneau spécial de votre main.
    .special-item = Son texte dit comment il entre en jeu.
    .weapon = Un personnage n’utilise qu’une arme à la fois.
    .armor = Un personnage n’utilise qu’une armure à la fois.
    .shield = Un personnage n’utilise qu’un bouclier à la fois.
    .corruption = Un personnage ne peut recevoir qu’une telle carte par tour.
    .environment = Des cartes comme Crépuscule peuvent l’annuler ou le défausser.
    .hoard-item = Il ne se joue qu’à un site qui contient un trésor.
    .palantir = Seul un porteur capable d’utiliser un Palantír profite de son effet.
    .spell = La magie d’un Sorcier.
    .haven = Les blessés y guérissent, et l’on peut y mettre des objets en réserve.
    .darkhaven = Le Havre des séides. Les blessés y guérissent, on y met des objets en réserve, et tous peuvent y faire compagnie.
    .helmet = Un personnage n’utilise qu’un casque à la fois.
    .leader = Hors d’un Havre noir, une compagnie n’en a qu’un. Certaines factions peuvent être placées sous ses ordres.
    .half-orc = Sa compagnie reste discrète si elle n’a que des Hommes et des Semi-orques. Il ne prend pas de trophée.
    .ringwraith = Il ne fait pas de test de corruption et n’utilise pas d’objet. Un 7 ou un 8 aux dés d’un test d’endurance le renvoie en main.
    .magic = Elle se joue par un personnage qui pratique cette sorte de magie.
    .unique = Un seul exemplaire peut être en jeu, pour les deux joueurs.
    .tapped = La carte doit se désengager avant de s’engager à nouveau. Un personnage engagé a −1 face à un coup.
    .tapped-site = La plupart des ressources ne peuvent plus s’y jouer.
    .wounded = −2 face à un coup, et +1 aux tests d’endurance. Il guérit à un Havre.
meccg-ui-unique = Unique
meccg-ui-answer-first = Répondez d’abord à la question de la barre.
meccg-ui-not-asked = Votre adversaire est en train de décider.
meccg-ui-hands-hidden = Vous regardez la partie. Les deux mains restent cachées.
meccg-ui-base = Base
meccg-ui-each = chacun
meccg-ui-status = { $status ->
    [wounded] Blessé
   *[tapped] Engagé
}
meccg-ui-follows = Suit { $leader }
meccg-ui-adrift = A perdu son chef
meccg-ui-idle = Porté, mais pas utilisé
meccg-ui-unusable = { $why ->
    [ringwraith] Inutilisable par un Spectre
   *[other-side] De l’autre camp : inutilisable, et vaut la moitié de ses points
}
meccg-ui-mode = Mode : { $mode }
meccg-ui-trophy = Trophée de { $bearer }
meccg-ui-under-leader = Sous les ordres de { $leader }
meccg-ui-minion = Séide
meccg-ui-home = Site natal :
meccg-ui-any-site = tout site ({ $where })
meccg-ui-check-modifier = { $by } aux tests de corruption.
meccg-ui-faction-check = Test d’influence supérieur à { $above }.
meccg-ui-playable = Jouables :
meccg-ui-playable-kind = { $kind ->
    [information] informations
    [minor] objets mineurs
    [major] objets majeurs
    [greater] objets suprêmes
    [hoard] objets de trésor
   *[gold-ring] anneaux d’or
}
meccg-ui-guarded-by = Attaque automatique :
meccg-ui-guarded-now = Attaque automatique actuelle : { $attack }
meccg-ui-only-against = { $bearing ->
    [overt] Seulement contre une compagnie à découvert.
    [covert] Seulement contre une compagnie discrète.
   *[hero] Seulement contre les héros.
}
meccg-ui-detains = { $bearing ->
    [overt] Détention contre une compagnie à découvert.
    [covert] Détention contre une compagnie discrète.
    [hero] Détention contre les héros.
   *[all] Détention.
}
meccg-ui-passes-by = Cette compagnie ne l’affronte pas
meccg-ui-wound-eliminates = Les blessés sont éliminés.
meccg-ui-attack = { $strikes ->
    [each] { $race }, un coup chacun de prouesse { $prowess }
    [one] { $race }, 1 coup de prouesse { $prowess }
   *[other] { $race }, { $strikes } coups de prouesse { $prowess }
}
meccg-ui-attacker-chooses = L’attaquant choisit les défenseurs
meccg-ui-uncancellable = Elle ne peut pas être annulée.
meccg-ui-wound-check = Les blessés font un test de corruption à { $by }.
meccg-ui-creature-from-hand = une créature de la main adverse, associée à :
meccg-ui-path-from = Depuis { $haven } :
meccg-ui-draws = Vous piochez { $own }, votre adversaire { $other }.
meccg-ui-playable-at = { $count ->
    [0] Aucun de vos sites ne lui convient pour l’instant.
   *[other] Jouable à : { $sites }
}
meccg-ui-playable-here = Depuis votre main : { $cards }
meccg-ui-until = { $until ->
    [strike] Pour ce coup
    [attack] Pour cette attaque
    [movement] Pour ce déplacement
    [next-untap] Jusqu’à la prochaine phase de désengagement
   *[turn] Jusqu’à la fin du tour
}

## Joueurs et compagnies

meccg-ui-pile = { $pile ->
    [hand] Main
    [discard] Défausse
    [sideboard] Réserve
    [sites] Paquet de lieux
    [used] Sites défaussés
    [won] Gains et pertes
    [kills] Ennemis vaincus
    [stored] Mis en réserve
    [removed] Hors jeu
   *[deck] Pioche
}
meccg-ui-pile-of = { $pile } ({ $name })
meccg-ui-cards = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
meccg-ui-hand-size = Elle est ramenée à { $size }.
meccg-ui-exhaustions = Épuisements : { $count }. La partie s’achève quand les deux pioches en sont à { $end }.
meccg-ui-general-influence = Influence générale libre
meccg-ui-general-influence-help = Elle doit couvrir l’esprit de chaque personnage qui ne suit personne.
meccg-ui-saurons-favour = Un joueur Spectre en a 5 de plus, qui ne servent qu’à résister aux tentatives d’influence.
meccg-ui-company = Compagnie { $number } ({ $leader })
meccg-ui-company-help = { $reach ->
    [0] Taille { $size }. Elle ne suit que les trajets imprimés sur les cartes de site.
   *[other] Taille { $size }. Elle peut traverser jusqu’à { $reach } régions.
}
meccg-ui-bearing = { $bearing ->
    [overt] À découvert
   *[covert] Discrète
}
meccg-ui-bearing-help = { $bearing ->
    [overt] Un Orque, un Troll, une Aile Noire ou un allié monstrueux la trahit. Les gardes des Peuples Libres la combattent pour de bon.
   *[covert] Elle passe pour de simples voyageurs. Bien des gardes ne font que la retenir, ou la laissent passer.
}
meccg-ui-hindrance = { $hindrance ->
    [too-large] Elle est trop grande pour partir : 7 au plus.
    [ill-matched] Ses membres ne peuvent partir ensemble. Un Spectre ne voyage qu’avec des Spectres, les Orques et les Trolls jamais avec des Elfes, des Nains, des Dúnedain ou des Hobbits, ni un chef avec un autre.
    [no-mode] Sans mode, un Spectre ne se rend qu’à un Havre noir, et jamais par la mer.
    [from-darkhaven] Un Spectre ne se rend qu’à un site dont la carte donne le trajet depuis ce Havre noir, et jamais par la mer.
   *[to-darkhaven] D’ici, un Spectre ne se rend qu’au Havre noir le plus proche de ce site.
}
meccg-ui-secret-site = Un site encore face cachée
meccg-ui-on-guard = Sentinelle
meccg-ui-place-guard = Placer une carte en sentinelle
meccg-ui-guard-help = Toute carte peut être placée en sentinelle face cachée, même pour bluffer. Un péril qui convient peut être révélé sur le site.
meccg-ui-offered = Cartes au choix

## Les points

meccg-ui-category = { $category ->
    [character] Personnages
    [item] Objets
    [faction] Factions
    [ally] Alliés
    [kill] Victoires
   *[misc] Divers
}
meccg-ui-total-of = Total / { $points }
meccg-ui-called = Dernier tour
meccg-ui-call-help = Le Conseil peut être convoqué à { $points } points, une fois votre pioche épuisée autant de fois que la durée l’exige.
meccg-ui-sudden-call-help = Il faut une carte au joueur Spectre pour demander l’Audience avec Sauron : à { $points } points, une fois la pioche épuisée autant de fois que la durée l’exige.
meccg-ui-at-council = { $ending ->
    [audience] À l’Audience
   *[council] Au Conseil
}
meccg-ui-deductions = Déductions
meccg-ui-council-help = Personnages, objets, factions ou alliés comptent double si l’adversaire n’en a pas, et aucune catégorie ne donne plus de la moitié du total. Un Sorcier ou un Spectre perdu coûte 5, et une carte unique révélée de la main adverse, 1.

## La carte

meccg-ui-map = Carte de la Terre du Milieu
meccg-ui-large-map = Grande carte
meccg-ui-lit-for = Sites pour { $card }
meccg-ui-key-barrier = Infranchissable
meccg-ui-key-pass = Régions voisines malgré tout
meccg-ui-key-passage = Passage réservé aux séides
meccg-ui-routes = Itinéraires
meccg-ui-routes-help = Choisissez ici, ou cliquez sur ses régions. Les périls dépendent de ce que vous traversez.
meccg-ui-starter-route = L’itinéraire imprimé sur la carte de site

## Attaques, jets et chaîne d’effets

meccg-ui-hazard-limit = limite de périls
meccg-ui-chain = Chaîne d’effets
meccg-ui-link-chance = Chances que cela réussisse : { $chance }
meccg-ui-attack-kind = { $kind ->
    [automatic] Attaque automatique
    [company] Combat entre compagnies
   *[other] Attaque
}
meccg-ui-keyed = Associée à : { $key }
meccg-ui-detainment = Engage au lieu de blesser
meccg-ui-excess = { $count ->
    [one] { $count } coup en excès
   *[other] { $count } coups en excès
}
meccg-ui-against = contre { $prowess }
meccg-ui-against-strike = Prouesse face au coup
meccg-ui-hit = touché { $chance }
meccg-ui-detained = engagé { $chance }
meccg-ui-to-win = victoire
meccg-ui-to-be-wounded = touché
meccg-ui-to-be-detained = engagé
meccg-ui-to-parry = parade
meccg-ui-detainment-odds = Pare le coup : { $win }. Est engagé, sans blessure : { $wound }.
meccg-ui-clash = { $attacker } attaque { $defender }
meccg-ui-attack-company = Attaquer { $company }
meccg-ui-versus = contre
meccg-ui-strike-odds = Vainc le coup : { $win }. Est touché : { $wound }.
meccg-ui-outcome = { $outcome ->
    [defeated] Gagné
    [survived] Paré
    [ineffectual] Égalité
    [wounded] Blessure
    [detained] Retenu
   *[cancelled] Annulation
}
meccg-ui-check = { $kind ->
    [corruption] Test de corruption
    [body] Test d’endurance
   *[influence] Test d’influence
}
meccg-ui-to-roll = aux dés
meccg-ui-to-beat = à battre
meccg-ui-chance = { $kind ->
    [body] élimination
   *[other] réussite
}
meccg-ui-fate = { $fate ->
    [eliminated] élimination
    [tapped] mais s’engage
    [returned] retour en main
   *[discarded] défausse
}
meccg-ui-if-wounded = S’il est blessé :
meccg-ui-dice = Dés : { $first } et { $second }
meccg-ui-last-roll = Dernier jet
meccg-ui-news = Ce qui vient de se passer

## Les choix

meccg-ui-option = { $verb ->
    [play] Jouer { $card }
    [reveal] Révéler { $card }
    [recruit] Recruter { $card } : { $target }
    [dismiss] Défausser { $card }
    [discard] Défausser { $card }
    [release] Ne plus suivre
    [split] Former une compagnie
    [follow] { $card } suit { $target }
    [regroup] { $card } rejoint { $target }
    [join] { $card } rejoint { $target }
    [move] { $target } part pour { $card }
    [transfer] Donner { $card } à { $target }
    [give] Donner { $card } à { $target }
    [store] Mettre { $card } en réserve
    [wield] Utiliser { $card }
    [face] { $card } affronte { $target }
    [influence] { $card } influence { $target }
    [guard] Placer { $card } en sentinelle
    [support] { $card } s’engage pour aider
    [support-check] { $card } s’engage pour aider
    [defend-home] { $card } s’engage pour défendre son site natal
    [stay-untapped] Rester désengagé à −3
    [enter] Entrer dans le site
    [draw] Piocher une carte
    [draw-all] Tout piocher
    [accept] Oui
    [pass] Passer
    [done] Confirmer
   *[other] { $card }
}
meccg-ui-ability = { $card } : { $text }
meccg-ui-revealing = { $what }, en révélant la même carte de la main
meccg-ui-site-in-play = { $what }, l’exemplaire en jeu
meccg-ui-sideboard-to = { $pile ->
    [deck] De la réserve à la pioche
   *[discard] De la réserve à la défausse
}
meccg-ui-tag = { $verb ->
    [support] Aider +1
    [support-check] Aider +1
    [defend-home] Défendre
    [discard] Défausser
    [reveal] Révéler
    [follow] Suivre
    [regroup] Rejoindre
    [join] Rejoindre
    [transfer] Donner
    [give] Donner
    [influence] Influencer
    [face] Affronter
   *[use] Utiliser
}

## What a hint says to do

meccg-ui-deed = { $deed ->
    [route] Passer par { $what }
    [discard] Défausser { $what }
    [release] { $what } cesse de suivre
    [split] { $what } forme une nouvelle compagnie
    [sideboard] Engager { $what } pour puiser dans la réserve, vers { $pile ->
        [deck] la pioche
       *[discard] la défausse
    }
    [draft] Prendre { $what }
    [assign] Assigner les coups à { $what }
    [spare-character] Mélanger { $what } dans votre pioche
   *[other] Choisir { $what }
}
