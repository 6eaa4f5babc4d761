"""Middle-earth CCG."""
