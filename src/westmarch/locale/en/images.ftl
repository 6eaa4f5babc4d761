## The page

images-ui-title = Card images
images-ui-about = Westmarch ships no artwork and downloads none. If you have images of your own cards, they can be shown on the table. They stay on this computer, and your guests do not see them.
images-ui-pack = Import OCTGN packs (.o8c)
images-ui-folder = Import a folder
images-ui-files = Import images
images-ui-naming = Each image is a PNG, JPEG or WebP file of up to 20 MB, named by its OCTGN id or its card code, such as 01001.jpg or TW-001.png. A pack may be up to 2 GB.
images-ui-progress = Importing file { $number } of { $count }…
images-ui-report = Last import
images-ui-recognised = { $game }: { $count ->
        [one] 1 image recognised
       *[other] { $count } images recognised
    }
images-ui-none-recognised = No image was recognised.
images-ui-unknown-card = Not named by a card’s OCTGN id or code: { $count }
images-ui-not-an-image = Not a whole PNG, JPEG or WebP image: { $count }
images-ui-too-large = Larger than 20 MB or 25 megapixels: { $count }
images-ui-unreadable = Damaged, encrypted or unusually compressed in its pack: { $count }
images-ui-count = { $count ->
        [0] No images
        [one] 1 image
       *[other] { $count } images
    }
images-ui-more = Show more
images-ui-remove = Remove the image of { $card }
images-ui-remove-all = Remove them all
images-ui-remove-warning = The images for “{ $game }” will be removed from Westmarch. Your own files are not touched.
images-ui-keep = Keep them

## Refusals

images-unknown = There is no such image.
images-not-a-pack = “{ $file }” is not an OCTGN image pack or a zip file, or it is cut short.
images-too-large = A pack may be at most { $megabytes } MB; unpack it and import its folder instead.
images-unpacks-too-large = A pack may unpack to at most { $megabytes } MB, so nothing was taken from this one.
images-too-many-entries = A pack may hold at most { $most } files, so nothing was taken from this one.
images-disk-failed = The images cannot be read or written ({ $reason }); those already imported are kept.
