"""The rulebook and the FAQ, a file a phase or topic. Nothing here names a card."""
