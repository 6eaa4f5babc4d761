"""Return to Mirkwood."""
