## La page

images-ui-title = Images des cartes
images-ui-about = Westmarch ne fournit ni ne télécharge aucune illustration. Si vous avez des images de vos propres cartes, la table peut les montrer. Elles restent sur cet ordinateur, et vos invités ne les voient pas.
images-ui-pack = Importer des packs OCTGN (.o8c)
images-ui-folder = Importer un dossier
images-ui-files = Importer des images
images-ui-naming = Chaque image est un fichier PNG, JPEG ou WebP de 20 Mo au plus, nommé d’après son identifiant OCTGN ou le code de sa carte, comme 01001.jpg ou TW-001.png. Un pack peut atteindre 2 Go.
images-ui-progress = Import du fichier { $number } sur { $count }…
images-ui-report = Dernier import
images-ui-recognised = { $game } : { $count ->
        [one] 1 image reconnue
       *[other] { $count } images reconnues
    }
images-ui-none-recognised = Aucune image n’a été reconnue.
images-ui-unknown-card = Nom qui n’est ni l’identifiant OCTGN ni le code d’une carte : { $count }
images-ui-not-an-image = Pas une image PNG, JPEG ou WebP entière : { $count }
images-ui-too-large = Plus de 20 Mo ou de 25 mégapixels : { $count }
images-ui-unreadable = Fichier endommagé, chiffré ou compressé de façon inhabituelle dans son pack : { $count }
images-ui-count = { $count ->
        [0] Aucune image
        [one] 1 image
       *[other] { $count } images
    }
images-ui-more = En voir plus
images-ui-remove = Retirer l’image de { $card }
images-ui-remove-all = Tout retirer
images-ui-remove-warning = Les images de « { $game } » seront retirées de Westmarch. Vos propres fichiers restent intacts.
images-ui-keep = Les garder

## Refus

images-unknown = Cette image n’existe pas.
images-not-a-pack = « { $file } » n’est ni un pack d’images OCTGN ni un fichier zip, ou bien il est incomplet.
images-too-large = Un pack ne peut dépasser { $megabytes } Mo ; décompressez-le et importez plutôt son dossier.
images-unpacks-too-large = Une fois décompressé, un pack ne peut dépasser { $megabytes } Mo ; rien n’a été pris dans celui-ci.
images-too-many-entries = Un pack ne peut contenir plus de { $most } fichiers ; rien n’a été pris dans celui-ci.
images-disk-failed = Impossible de lire ou d’écrire les images ({ $reason }) ; celles déjà importées sont conservées.
