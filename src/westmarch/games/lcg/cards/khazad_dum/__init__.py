"""Khazad-dûm."""
