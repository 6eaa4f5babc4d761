"""The Thing in the Depths."""
