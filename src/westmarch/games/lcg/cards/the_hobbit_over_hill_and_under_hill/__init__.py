"""The Hobbit: Over Hill and Under Hill."""
