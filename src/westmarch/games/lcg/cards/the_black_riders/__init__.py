"""The Black Riders."""
