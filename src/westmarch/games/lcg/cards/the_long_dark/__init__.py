"""The Long Dark."""
