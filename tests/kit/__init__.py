"""Tools for writing tests: positions in a line, and strict play through the options offered."""
