"""Road to Rivendell."""
