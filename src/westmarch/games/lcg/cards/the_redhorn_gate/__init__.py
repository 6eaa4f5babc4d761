"""The Redhorn Gate."""
