"""The Dunland Trap."""
