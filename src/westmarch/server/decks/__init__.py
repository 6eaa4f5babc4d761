"""Reading, keeping and exporting players' decks."""
