"""Batches of games played by bots, and their statistics."""
