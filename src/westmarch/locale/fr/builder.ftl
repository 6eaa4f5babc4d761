## The library of decks

builder-decks = Decks
builder-to-lab = Laboratoire
builder-yours = Vos decks
builder-ready-made = Préconstruits
builder-new = Nouveau deck
builder-play = Jouer
builder-lab = Labo
builder-more = Autres actions pour { $deck }
builder-copy = Faire une copie
builder-rename = Renommer
builder-name = Nom du deck
builder-export = Exporter
builder-export-as =
    { $format ->
        [o8d] Exporter pour OCTGN (.o8d)
        [ringsdb] Exporter en JSON RingsDB
       *[text] Exporter en texte
    }
builder-deleted = « { $deck } » a été supprimé.
builder-restore = Le rétablir
builder-verdict =
    { $playable ->
        [true]
            { $legal ->
                [true] Légal
               *[false] Jouable, mais pas en tournoi
            }
       *[false]
            { $legal ->
                [true] Légal, pas encore jouable
               *[false] Injouable en l’état
            }
    }
builder-remembered = Titres retenus ({ $count })
builder-remembered-pick = « { $text } » : { $card }
builder-forget = Oublier

## Bringing a list

builder-bring = Importer un deck
builder-list = Liste du deck
builder-list-hint = Collez une liste en français ou en anglais, ou déposez un fichier ici.
builder-list-or-link-hint = Collez une liste en français ou en anglais, ou un lien RingsDB, ou déposez un fichier ici.
builder-formats = OCTGN, RingsDB, GCCG, NetMECCG, ou toute liste saisie.
builder-load = Charger un fichier
builder-paste = Coller une liste
builder-pasted = Deck collé
builder-read = Lire la liste
builder-lines = Lignes de la liste
builder-cards-read =
    { $count ->
        [one] { $count } carte lue.
       *[other] { $count } cartes lues.
    }
builder-doubts =
    { $count ->
        [one] 1 ligne à corriger.
       *[other] { $count } lignes à corriger.
    }
builder-problem-kind =
    { $kind ->
        [corrected] Corrigé.
        [unknown] Inconnu.
        [ambiguous] Laquelle ?
        [misread] Incompris.
        [unplayable] Injouable.
       *[illegal] Non légal.
    }
builder-change = Changer
builder-another-card = Une autre carte
builder-not-a-card = Pas une carte
builder-settled = Retenu : { $card }
builder-edit-text = Modifier le texte
builder-save = Enregistrer le deck
builder-save-without =
    { $count ->
        [one] Enregistrer sans cette ligne
       *[other] Enregistrer sans ces { $count } lignes
    }
builder-use = Prendre ce deck

## Finding cards

builder-title = Construction de deck
builder-cards = Cartes
builder-search = Chercher une carte
builder-search-hint = Un titre en français ou en anglais
builder-search-keys = Titre, trait ou texte ; Entrée ajoute
builder-found =
    { $count ->
        [0] Aucune carte
        [one] 1 carte
       *[other] { $count } cartes
    }
builder-show-hidden =
    { $count ->
        [one] Montrer la carte que les filtres cachent
       *[other] Montrer les { $count } cartes que les filtres cachent
    }
builder-clear = Effacer les filtres
builder-kind = Type
builder-trait = Trait
builder-product = Produit
builder-playable-only = Jouables
builder-owned-only = Possédées
builder-owned = Produits possédés
builder-all = Tous
builder-none = Aucun
builder-keep-products = Enregistrer
builder-target = Où vont les cartes
builder-usual-place = Vers : place habituelle
builder-add-to = Vers : { $section }
builder-copies = Exemplaires de { $card }

## The deck being built

builder-untitled = Deck sans nom
builder-state =
    { $state ->
        [new] Enregistré au fur et à mesure.
        [saving] Enregistrement…
        [ready-made] Préconstruit : le modifier crée votre copie.
        [forked-ready-made] Votre copie est enregistrée.
        [forked-changed] Modifié ailleurs, donc enregistré à part.
       *[saved] Enregistré.
    }
builder-not-saved = Pas encore enregistré, mais gardé dans ce navigateur.
builder-undo = Annuler
builder-empty = Choisissez le nombre d’exemplaires d’une carte, et elle vient ici.
builder-fewer = Un exemplaire de moins : { $card }
builder-one-more = Un exemplaire de plus : { $card }
builder-move = Déplacer { $card }
builder-move-to = Déplacer un exemplaire vers : { $section }
builder-not-owned = non possédée
builder-legality = Légalité
builder-at-fault = Ce qui ne va pas avec { $card }
builder-balance = Courbe et équilibre
builder-curve = { $cost } · moyenne { $mean }
builder-bar = { $count } à { $cost }
builder-hand = Main d’essai
builder-draw = Piocher une carte
builder-deal = Nouvelle main
