"""The Treachery of Rhudaur."""
