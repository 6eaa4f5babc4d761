"""Tables, their sockets and their store. Knows no game by name."""

from westmarch.server.launch import serve

__all__ = ["serve"]
