"""Fitting each game's evaluation to games that the heuristic bot plays by itself."""
