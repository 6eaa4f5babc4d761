"""Reiner Knizia's Lord of the Rings board game."""

from westmarch.games.knizia import events, powers

__all__ = ["events", "powers"]  # importing them declares them
