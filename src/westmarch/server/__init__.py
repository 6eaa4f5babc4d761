"""Tables, their sockets and their store. Knows no game by name."""
