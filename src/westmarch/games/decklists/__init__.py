"""What the card games' deck readers share.

A file's text becomes a `Listing` of entries (`typed`, `octgn`, or a game's own parser); `resolving` turns each entry
into a card or a problem; `reader` has the deck judged. A game takes part through a `Dialect`. Only `dialect`, `limits`
and `sources` are cheap to import, so a game imports the others when it first reads a file.
"""
