"""Foundations of Stone."""
