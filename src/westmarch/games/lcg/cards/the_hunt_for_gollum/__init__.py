"""The Hunt for Gollum."""
