"""Shadow and Flame."""
