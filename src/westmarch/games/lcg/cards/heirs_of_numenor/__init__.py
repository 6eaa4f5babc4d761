"""Heirs of Númenor."""
