## Créer une table en ligne

online-ui-guest = Invité en ligne
online-ui-guest-help = Choisira son nom en ouvrant votre lien.
online-ui-guest-deck-help = Choisira son nom et son deck en ouvrant votre lien.
online-ui-online-table = Table en ligne
online-ui-online-help = Vous recevrez un lien qui permet à vos amis de prendre place ou de regarder. Personne ne choisit ni ne voit la graine.
online-ui-invite = Inviter les joueurs
online-ui-beat = Pause avant de passer
online-ui-beat-help = La pause cache à votre adversaire si vous aviez quelque chose à jouer.
online-ui-beat-is =
    { $seconds ->
        [0] À cette table, on passe sans pause.
       *[other] À cette table, passer prend au moins { $seconds } s, qu’il y ait ou non quelque chose à jouer.
    }
online-ui-seconds =
    { $seconds ->
        [0] Aucune
       *[other] { $seconds } s
    }

## Se réunir

online-ui-invitation = Lien d’invitation
online-ui-invitation-help = Il permet de prendre une place libre ou de regarder. Vous pouvez fermer cette page et revenir plus tard.
online-ui-watch-help = Pour seulement regarder, restez ici : la table s’ouvrira au début de la partie.
online-ui-spectate-help = Il permet de regarder, en ne voyant que ce qui est public.
online-ui-closed-server = Pour l’instant, seul cet ordinateur atteint le serveur. Pour l’ouvrir à vos amis, lancez-le avec « westmarch serve --host 0.0.0.0 ».
online-ui-copy = Copier
online-ui-copied = Copié
online-ui-open-seat = Place libre
online-ui-you = vous
online-ui-waiting-for-guests =
    { $count ->
        [one] La partie commence dès que la dernière place est prise.
       *[other] La partie commence dès que les { $count } places libres sont prises.
    }
online-ui-your-name = Votre nom
online-ui-your-seat = Votre place
online-ui-your-deck = Votre deck
online-ui-deck-file-help = Il ne sert qu’à cette table, et ne rejoint pas les decks de l’hôte.
online-ui-take-seat = Prendre place
online-ui-bad-link = Ce lien n’ouvre aucune table. Il a pu être tronqué ou remplacé, ou la partie supprimée. Redemandez-le.
online-ui-shut-out = Si cette table est en ligne, ouvrez le lien qu’on vous a envoyé, ou le dernier lien de votre place.
online-ui-two-seats = Quelle place ?
online-ui-two-seats-help = Ce navigateur joue déjà { $held } à cette table, et le lien est celui de { $brought }. Il ne peut garder qu’une des deux clés.
online-ui-play-as = Jouer { $name }

## L’accueil

online-ui-online = en ligne
online-ui-gathering = en attente des invités
online-ui-your-tables = Vos tables
online-ui-no-tables = Aucune pour l’instant. Demandez un lien d’invitation à l’hôte.
online-ui-watch = Regarder
online-ui-i-am-host = Je suis l’hôte
online-ui-host-secret = Le secret de l’hôte
online-ui-host-secret-help = Collez le secret, ou le lien entier, que le serveur a affiché à son lancement.

## À la table

online-ui-your-turn = À vous
online-ui-awaited = On attend { $name }
online-ui-awaited-away = On attend { $name }, hors ligne
online-ui-passing = Vous passez…
online-ui-spectating = Spectateur
online-ui-corrected = Corrigée
online-ui-corrected-help = Cette partie a été corrigée à la main. Le journal dit comment.
online-ui-chat = Discussion
online-ui-chat-unread = Discussion, { $count } à lire
online-ui-presence = À la table
online-ui-remarks = Messages
online-ui-away = { $name } (hors ligne)
online-ui-spectators =
    { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }
online-ui-say = Écrire un message
online-ui-send = Envoyer

## L’accord des autres

online-ui-proposal = Proposition
online-ui-proposes =
    { $kind ->
        [undo] { $name } demande à annuler un choix.
        [correction] { $name } propose une correction.
        [concede] { $name } propose d’abandonner la partie.
       *[rematch] { $name } propose une revanche.
    }
online-ui-you-propose =
    { $kind ->
        [undo] Vous demandez à annuler un choix.
        [correction] Vous proposez une correction.
        [concede] Vous proposez d’abandonner la partie.
       *[rematch] Vous proposez une revanche.
    }
online-ui-awaiting-consent = On attend l’accord de { $names }.
online-ui-accept = Accepter
online-ui-refuse = Refuser
online-ui-withdraw = Retirer
online-ui-declined = La proposition n’a pas été retenue.
online-ui-concede-game = Abandonner la partie
online-ui-concede = Abandonner
online-ui-play-on = Continuer à jouer
online-ui-concede-rival = La partie s’arrête aussitôt, et { $name } la perd.
online-ui-concede-partners = La partie s’achève sur une défaite pour tous, dès que les autres joueurs sont d’accord.
online-ui-concede-alone = La partie s’arrête aussitôt, sur une défaite.
online-ui-rematch = Revanche
online-ui-to-rematch = Aller à la revanche

## Une erreur

online-ui-fault = Erreur
online-ui-fault-text = Westmarch a fait une erreur, et est revenu à la dernière décision.
online-ui-fault-help = Rien n’est perdu. Essayez un autre choix ou une correction, et merci de nous envoyer le rapport.
online-ui-save-report = Enregistrer le rapport

## Les réglages

online-ui-settled = Choisi à la création de la table. Annuler demande de toute façon l’accord des autres.
online-ui-sound = Sonner à mon tour
online-ui-sound-help = Après une attente, ou quand vous êtes dans une autre fenêtre.
online-ui-notification = Me notifier à mon tour
online-ui-notification-help = Quand vous êtes dans une autre fenêtre. Le navigateur doit l’autoriser.
online-ui-notification-unavailable = Le navigateur ne le permet qu’en HTTPS.
online-ui-move-seat = Déplacer ma place sur un autre appareil
online-ui-seat-link = Le lien de votre place
online-ui-seat-link-help = Ouvrez-le sur l’autre appareil. Gardez-le secret : il permet de voir votre main et de jouer pour vous.
online-ui-replace-key = Remplacer la clé
online-ui-replace-key-help = L’ancien lien cesse de fonctionner, et tout autre appareil perd la place.
online-ui-key-replaced = La clé est remplacée. Seuls ce navigateur et le nouveau lien détiennent votre place.
