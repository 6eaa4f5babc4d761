"""The Dead Marshes."""
