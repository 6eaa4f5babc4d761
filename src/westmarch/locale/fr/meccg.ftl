## Refusals and results

meccg-player-count = Le JCC des Terres du Milieu demande deux decks, un par joueur, et non { $count }.
meccg-result-council = Le Conseil Libre s’est réuni.
meccg-result-audience = Sauron a entendu ses serviteurs.
meccg-result-sauron = L’Anneau Unique est parvenu à la Tour Sombre.
meccg-result-ring = L’Anneau Unique est détruit.

## Prompts

meccg-ask-act =
    { $responding ->
        [yes] Répondre ?
       *[no] { $moment ->
            [untap] Phase de désengagement.
            [organization] Organisation : jouez un personnage, puis choisissez où va chaque compagnie.
            [organization-end] La phase d’organisation s’achève.
            [long-event] Phase d’événements prolongés.
            [movement] Des périls peuvent être joués contre la compagnie.
            [movement-end] Les périls sont passés. Autre chose ?
            [gate] La compagnie entre-t-elle dans le site ?
            [site] Au site : jouez un objet, un allié ou une faction.
            [end-of-turn-start] La phase de fin de tour s’ouvre.
            [end-of-turn] Le tour s’achève.
            [attack] Une attaque. L’annuler ou l’affaiblir avant l’attribution des coups ?
            [between-strikes] Le prochain coup va tomber.
            [strike-hazard] Un coup va être affronté.
            [striking] Votre personnage va frapper.
            [strike] Affrontez le coup.
            [corruption-check] Un test de corruption. L’aider ?
            [influence-check] Un test d’influence va être lancé.
            [body-check] Un test d’endurance va être lancé.
            [guard-entry] La compagnie entre. Révéler une sentinelle ?
           *[guard-reply] Révéler une sentinelle en réponse ?
        }
    }
    .pass =
        { $responding ->
            [yes] Laisser faire
           *[no] { $moment ->
                [organization] Finir l’organisation
                [gate] Rester dehors
                [site] En avoir fini ici
                [striking] Frapper
                [strike] Lancer les dés
                [corruption-check] Lancer les dés
                [influence-check] Lancer les dés
                [attack] L’affronter
               *[other] Continuer
            }
        }
    .waiting =
        { $responding ->
            [yes] Une réponse peut être jouée.
           *[no] { $moment ->
                [organization] Les compagnies s’organisent.
                [movement] Des périls peuvent être joués contre la compagnie.
                [gate] La compagnie se tient devant le site.
                [site] La compagnie est sur son site.
                [attack] Une attaque va être affrontée.
                [strike] Un coup va être résolu.
                [corruption-check] Un test de corruption va avoir lieu.
                [influence-check] Un test d’influence va avoir lieu.
                [guard-entry] Une sentinelle peut être révélée.
                [guard-reply] Une sentinelle peut être révélée.
               *[other] Des cartes peuvent être jouées avant de poursuivre.
            }
        }
meccg-ask-company =
    { $phase ->
        [movement] Quelle compagnie se déplace ensuite ?
       *[other] Quelle compagnie a ensuite sa phase de site ?
    }
meccg-ask-strike-order = Qui affronte son coup ensuite ?
meccg-ask-strike-first = Quelle créature attaque d’abord ?
meccg-ask-check-order = Qui fait ensuite son test de corruption ?
meccg-ask-let-go = Un chef n’a pas assez d’influence pour tous ses suivants. Lequel le quitte ?
meccg-ask-precedence = Quel effet s’applique d’abord ?
meccg-ask-overflow = Votre influence générale est dépassée. Qui s’en va ?
    .waiting = L’influence générale est dépassée : quelqu’un doit partir.
meccg-ask-send-back = Réunies, les deux compagnies seraient trop grandes. Laquelle rebrousse chemin ?
meccg-ask-clash = Attaquer la compagnie adverse présente sur ce site ?
    .pass = La laisser en paix
meccg-ask-pair =
    { $stage ->
        [untapped] Lequel de vos personnages désengagés affronte quel attaquant ? Coups restants : { $amount }.
        [attacker] Lequel de vos personnages désengagés frappe quel défenseur ? Coups restants : { $amount }.
       *[rest] Qui affronte les derniers attaquants ? Coups restants : { $amount }.
    }
    .pass = Laisser le reste
meccg-ask-trophy = Qui prend { $card } comme trophée ?
    .pass = Personne
meccg-ask-choose = { $card } : choisissez une carte.
    .pass = Aucune
    .waiting = { $card } : un choix est en cours.
meccg-ask-order = Quel effet se résout ensuite ?
meccg-ask-must-move = Les compagnies issues d’une division doivent toutes partir, sauf une. Vers où ?
meccg-ask-merge = Réunir les compagnies de ce Havre ?
    .pass = Les laisser séparées
meccg-ask-draft = { $mind ->
        [0] Votre compagnie de départ est complète.
       *[other] Choisissez un personnage de départ, face cachée. Encore { $amount } au plus, pour { $mind } en esprit.
    }
    .pass = S’en tenir là
    .waiting = Un personnage de départ est choisi.
meccg-ask-second-company = Vous pouvez commencer avec deux compagnies. Choisissez un personnage pour la seconde.
    .pass = Garder ces compagnies
    .waiting = Les compagnies de départ se forment.
meccg-ask-starting-site = Choisissez le Havre noir où commence la compagnie menée par { $character }.
    .waiting = Un site de départ est choisi.
meccg-ask-starting-item = Choisissez un objet de départ, puis son porteur.
    .pass = Pas d’autre objet
    .waiting = Les objets de départ sont répartis.
meccg-ask-starting-follower = Choisissez un personnage qui commence comme suivant, puis celui qu’il suit.
    .pass = Pas d’autre suivant
    .waiting = La compagnie de départ s’organise.
meccg-ask-spare-character = Choisissez un personnage à mélanger à votre paquet de jeu. Les autres quittent la partie.
    .pass = Écarter les autres
    .waiting = Des personnages peuvent rejoindre le paquet de jeu.
meccg-ask-place = { $card } : le jouer, et où ?
    .pass = Ne pas le jouer
    .waiting = { $card } peut entrer en jeu.
meccg-ask-route = Choisissez l’itinéraire vers { $site }.
    .waiting = L’itinéraire vers { $site } est en train d’être choisi.
meccg-ask-draw = Vous pouvez encore piocher { $amount }.
    .pass = S’arrêter
    .waiting = Des cartes sont piochées pour le déplacement.
meccg-ask-discard = Votre main est trop grande : défaussez { $amount }.
    .waiting = Une main trop grande est ramenée à sa taille.
meccg-ask-may-discard = Vous pouvez défausser une carte avant de compléter votre main.
    .pass = Tout garder
    .waiting = Une carte peut être défaussée avant de compléter les mains.
meccg-ask-assign =
    { $side ->
        [own] Qui prend un coup ? Il en reste { $amount } ; votre adversaire attribue les autres.
       *[other] Attribuez les coups : il en reste { $amount }.
    }
    .done = Confirmer
    .waiting = Les coups sont attribués : encore { $amount }.
meccg-ask-pick = { $card } : choisissez jusqu’à { $amount }.
    .done = Confirmer
    .waiting = { $card } : des cartes sont choisies.
meccg-ask-excess = Combien de coups en excès, à -1 chacun, contre { $character } ?
meccg-ask-roll = Quel jet garder pour { $character } ?
meccg-ask-give = { $character } s’en va. Donner un objet à un compagnon ?
    .pass = Défausser le reste
meccg-ask-play-item = { $card } : quel objet, et pour qui ?
meccg-ask-sideboard = Puiser des périls dans votre réserve ? Les limites de périls seraient réduites de moitié ce tour-ci.
    .pass = Non
    .waiting = Des périls peuvent être pris dans la réserve.
meccg-ask-attack = Une seule attaque demeure. Laquelle ?
meccg-ask-command = Placer { $card } sous les ordres de { $character } ? Le site reste désengagé, mais la faction est perdue s’il se déplace ou quitte le jeu.
    .pass = Non, engager le site
    .waiting = { $character } peut prendre { $card } sous ses ordres.
meccg-ask-accept = { $card } : usez-vous de cette possibilité ?
    .pass = Non
    .waiting = { $card } : son option peut être utilisée.
meccg-ask-call = Convoquer le Conseil Libre ? Votre adversaire aurait un dernier tour.
    .pass = Continuer
    .waiting = Le Conseil Libre peut être convoqué.

## Why a card cannot be played

meccg-why-unique = Elle est unique, et un exemplaire est déjà en jeu ou perdu pour de bon.
meccg-why-character-time = Les personnages se jouent à votre phase d’organisation.
meccg-why-clash = Quand deux compagnies s’affrontent, on ne joue que ce qui touche au combat.
meccg-why-clash-hazard = Aucun péril ne se joue quand deux compagnies s’affrontent.
meccg-why-own-turn = Les périls se jouent pendant les déplacements adverses.
meccg-why-other-turn = Les ressources se jouent à votre propre tour.
meccg-why-must-open = Elle ne se joue pas en réponse.
meccg-why-idle = Cet objet est porté, mais pas utilisé.
meccg-why-tapped = Cette carte doit être désengagée.
meccg-why-other-turn-use = Cette carte s’utilise pendant votre tour.
meccg-why-limit = La limite de périls est atteinte.
meccg-why-duplicate = Un exemplaire est déjà en vigueur.
meccg-why-key = Elle ne peut être associée ni à cet itinéraire ni à ce site.
meccg-why-skill = Personne ayant le talent requis ne peut la jouer maintenant.
meccg-why-conditions = Elle n’a pas de cible, ou ses conditions ne sont pas remplies.
meccg-why-one-wizard = Vous avez déjà révélé votre Sorcier.
meccg-why-one-character = On ne joue ou défausse qu’un personnage par tour.
meccg-why-organized = Les changements de compagnie se font d’un seul tenant, et vous avez fait autre chose depuis.
meccg-why-wizard-away = Votre Sorcier est ailleurs, et personne ici n’a l’influence directe voulue.
meccg-why-home = Il lui faut son site natal, ou un Havre qui lui soit ouvert.
meccg-why-dark-home = Il lui faut son site natal, ou un Havre noir qui lui soit ouvert.
meccg-why-one-ringwraith = Vous avez déjà révélé votre Spectre.
meccg-why-wraith-follower = Pour suivre votre Spectre, il doit le trouver dans un Havre noir ou à son propre site natal, avec une place de suivant.
meccg-why-ringwraith-away = Votre Spectre est ailleurs, et personne ici n’a l’influence directe voulue.
meccg-why-ill-matched = La compagnie présente ne peut l’accueillir : elle est pleine, ou ils ne s’entendraient pas.
meccg-why-unusable-other-side = C’est un objet de l’autre camp, sans effet pour son porteur.
meccg-why-unusable-ringwraith = Un Spectre porte les objets, mais ne les utilise pas.
meccg-why-site = Elle ne se joue pas à ce site.
meccg-why-nobody-untapped = Il faut un personnage désengagé.
meccg-why-site-tapped = Le site est engagé.
meccg-why-ring = Elle ne se joue que lorsqu’un anneau d’or est testé.
meccg-why-barred = Un effet empêche de jouer cette créature contre la compagnie.
meccg-why-in-attack = Elle ne se joue pas pendant une attaque.
meccg-why-one-skill = Une seule carte demandant un talent se joue contre un coup.
meccg-why-strikes-assigned = Elle modifierait une attaque dont les coups sont déjà attribués.
meccg-why-time-any = Seul ce qui touche à l’action en cours peut être joué maintenant.
meccg-why-time-always = Seul ce qui touche à l’action en cours peut être joué maintenant.
meccg-why-time-organization = Elle se joue à votre phase d’organisation.
meccg-why-time-organization-end = Elle se joue à la fin de votre phase d’organisation.
meccg-why-time-long-event = Elle se joue à votre phase d’événements prolongés.
meccg-why-time-movement = Elle se joue pendant un déplacement.
meccg-why-time-gate = Elle se joue avant d’entrer dans un site.
meccg-why-time-site = Elle se joue à la phase de site, une fois la compagnie entrée.
meccg-why-time-end-of-turn-start = Elle se joue à l’ouverture de la phase de fin de tour.
meccg-why-time-end-of-turn = Elle se joue à la phase de fin de tour.
meccg-why-time-cancel = Elle se joue contre une attaque, avant l’attribution des coups.
meccg-why-time-attack = Elle se joue avant l’attribution des coups, contre une attaque non automatique.
meccg-why-time-automatic-attack = Elle se joue contre une attaque automatique.
meccg-why-time-strike = Elle se joue contre un coup.
meccg-why-time-corruption-check = Elle se joue sur un test de corruption.
meccg-why-time-influence-check = Elle se joue sur un test d’influence.
meccg-why-time-body-check = Elle se joue sur un test d’endurance.
meccg-why-time-hazard = Elle se joue quand une compagnie affronte les périls.
meccg-why-time-hazard-attack = Elle se joue sur une attaque de la phase de déplacement.
meccg-why-time-hazard-strike = Elle se joue sur un coup de la phase de déplacement.
meccg-why-time-hazard-check = Elle se joue sur un test de la phase de déplacement.
meccg-why-time-opponent-site = Elle se joue à la phase de site adverse.

## The log

meccg-rolls = { $seat } obtient { $first } + { $second } = { $total } pour commencer.
meccg-turn = Tour { $turn } : { $seat }
meccg-draws =
    { $seat } pioche { $amount ->
        [one] une carte
       *[other] { $amount } cartes
    }.
meccg-discards = { $seat } défausse une carte.
meccg-discards-openly = { $seat } défausse { $card }, face visible.
meccg-exhausts = { $seat } épuise sa pioche (passage { $amount }) et reprend ses sites défaussés.
meccg-exchanges =
    { $seat } échange { $amount ->
        [one] une carte
       *[other] { $amount } cartes
    } avec sa réserve.
meccg-sideboards =
    { $seat } passe { $amount ->
        [one] une carte
       *[other] { $amount } cartes
    } de sa réserve à sa { $way ->
        [deck] pioche
       *[discard] défausse
    }.
meccg-limits-halved = Les limites de périls sont réduites de moitié ce tour-ci.
meccg-shuffles-in =
    { $seat } mélange { $amount ->
        [one] une carte
       *[other] { $amount } cartes
    } dans sa pioche.
meccg-you-shuffle-in = Vous choisissez { $card }.
meccg-peers = { $seat } regarde le dessus de la pioche de { $other_seat }, et mélange ces cartes.
meccg-peers-at-own = { $seat } regarde le dessus de sa pioche, et mélange ces cartes.
meccg-you-glimpse = Vous voyez { $card }.
meccg-shielded = Le coup porte, mais { $character } ne subit aucune blessure.
meccg-shows = { $seat } révèle { $card }.
meccg-plays = { $seat } joue { $card }.
meccg-plays-on = { $seat } joue { $card } sur { $target }.
meccg-plays-with = { $seat } joue { $card } avec { $character }.
meccg-plays-against = { $seat } joue { $card } sur la compagnie de { $character }.
meccg-uses = { $seat } utilise { $card }.
meccg-uses-on = { $seat } utilise { $card } sur { $target }.
meccg-uses-with = { $seat } utilise { $card } avec { $character }.
meccg-uses-against = { $seat } utilise { $card } sur la compagnie de { $character }.
meccg-fizzles = { $card } : ses conditions ne sont plus remplies, il n’en résulte rien.
meccg-cancels = Annulation : { $card }.
meccg-guards = { $seat } place une carte en sentinelle contre la compagnie de { $character }.
meccg-discarded = { $card } va à la défausse.
meccg-kept = { $card } reste en jeu.
meccg-eliminated = { $card } quitte la partie pour de bon.
meccg-returned = { $card } retourne en main.
meccg-forced-to-tap = { $card } doit s’engager.
meccg-rolls-prowess = { $card } obtient { $first } + { $second }, soit une prouesse de { $result }.
meccg-untaps = { $card } se désengage.
meccg-wounded = { $card } reçoit une blessure.
meccg-healed = { $card } guérit.
meccg-grounded = La compagnie menée par { $character } perd sa phase de site.
meccg-drafts = { $seat } commence avec { $card }.
meccg-starts-at = La compagnie menée par { $character } a pour site de départ { $site }.
meccg-draft-duplicate = Les deux joueurs ont choisi { $card } : aucun ne commence avec ce personnage.
meccg-recruits = { $seat } met { $card } en jeu : { $site }.
meccg-follows = { $card } suit désormais { $character }.
meccg-released = { $card } passe sous influence générale.
meccg-splits = { $card } se sépare de la compagnie de { $character }.
meccg-regroups = { $card } rejoint la compagnie de { $character }.
meccg-joins = Les compagnies de { $character } et de { $other } se réunissent.
meccg-receives = { $character } reçoit { $card }.
meccg-wields = { $character } utilise désormais { $card }.
meccg-stores = { $character } met { $card } en réserve : { $site }.
meccg-sets-out = La compagnie de { $character } pose un nouveau site face cachée.
meccg-you-head-for = Il s’agit de : { $site }.
meccg-heads-for = La compagnie de { $character } prend pour destination : { $site }.
meccg-moves = La compagnie de { $character } voyage : { $origin } → { $site }.
meccg-route =
    Elle traverse { $amount ->
        [one] une région
       *[other] { $amount } régions
    }{ $way ->
        [starter] , par l’itinéraire de la carte de site
       *[regions] {""}
    }.
meccg-too-far = { $site } est désormais hors de portée de la compagnie de { $character }.
meccg-stays = La compagnie de { $character } reste sur place : { $site }.
meccg-sent-back = La compagnie de { $character } rebrousse chemin : { $site }.
meccg-enters = La compagnie de { $character } entre : { $site }.
meccg-attacks =
    { $card } ({ $race }) attaque la compagnie de { $character } : { $strikes ->
        [0] un coup chacun
        [one] 1 coup
       *[other] { $strikes } coups
    } à { $prowess }.
meccg-defends-home = { $character } est ici chez soi, et s’engage.
meccg-attack-cancelled = L’attaque est annulée : { $card }.
meccg-attack-defeated = L’attaque est vaincue : { $card }.
meccg-kill = { $seat } remporte { $card }, qui vaut { $amount }.
meccg-supports = { $card } s’engage pour soutenir { $character }.
meccg-stays-untapped = { $character } prend -3 pour ne pas s’engager.
meccg-rolls-once = { $character } obtient { $total }.
meccg-rolls-twice = { $character } obtient { $first }, puis { $second }.
meccg-strike = { $character } obtient { $first } + { $second } : { $result } contre un coup de { $against }.
meccg-strike-defeated = { $character } triomphe du coup.
meccg-strike-survived = { $character } repousse le coup, sans le vaincre.
meccg-strike-ineffectual = Le coup visant { $character } reste sans effet.
meccg-strike-cancelled = Le coup visant { $character } est annulé.
meccg-strike-detained = { $character } perd du temps, et s’engage.
meccg-body-check = Test d’endurance pour { $character } : { $first } + { $second } donne { $result }, contre { $against }.
meccg-corruption-check = Test de corruption pour { $character } : { $first } + { $second } donne { $result }, contre { $against } en corruption.
meccg-clashes = La compagnie de { $character } attaque celle de { $target }.
meccg-faces = { $character } affronte { $card }.
meccg-duels = { $character } obtient { $first } + { $second } : { $result } avec sa prouesse.
meccg-takes-trophy = { $character } prend { $card } comme trophée.
meccg-loses-trophy = { $character } perd un trophée : { $card }.
meccg-shaken = { $character } réussit le test de justesse, et s’engage.
meccg-withstands = { $character } réussit le test.
meccg-influence-check = Test d’influence de { $character } : { $first } + { $second } donne { $result }, qui doit dépasser { $against }.
meccg-resists = { $seat } résiste avec { $first } + { $second } = { $total }.
meccg-tries = { $seat } obtient { $first } + { $second } : { $result }, qui doit dépasser { $against }.
meccg-persuades = { $character } tente de détourner { $card }.
meccg-commands = { $character } prend { $card } sous ses ordres.
meccg-wins-over = { $character } rallie { $card }.
meccg-unmoved = { $card } : la tentative échoue.
meccg-ring-test = { $card } est testé : { $first } + { $second } donne { $result }.
meccg-proves = { $card } se révèle être { $target }.
meccg-calls = { $seat } convoque le Conseil Libre. { $other_seat } a un dernier tour.
meccg-calls-audience = { $seat } convoque l’Audience avec Sauron. { $other_seat } a un dernier tour.
meccg-audience = L’Audience avec Sauron commence.
meccg-council = Le Conseil Libre se réunit.
meccg-scores = { $seat } marque { $amount } : personnages { $character }, objets { $item }, factions { $faction }, alliés { $ally }, victoires { $kill }, divers { $misc }, moins { $deductions }.

## In the record of games

meccg-particulars =
    { $length ->
        [starter] Partie d’initiation
        [long] Partie longue
        [campaign] Partie de campagne
       *[short] Partie courte
    }

## Où un joueur peut demander à la table de s’arrêter

meccg-stop =
    { $point ->
        [at-untap] À la phase de désengagement
        [at-organization] À la phase d’organisation
        [at-long-event] À la phase d’événements prolongés
        [at-movement] Quand une compagnie se déplace
        [at-attack] À chaque attaque et à chaque coup
        [at-check] Avant chaque test
        [at-site] À la phase de site
        [at-end-of-turn] À la fin du tour
        [at-chain] Dès que mon adversaire déclare quelque chose
       *[at-draw] Avant de piocher pour un déplacement
    }
