"""The rulebook, a file a phase or topic. It names no card."""
