"""The Drúadan Forest."""
