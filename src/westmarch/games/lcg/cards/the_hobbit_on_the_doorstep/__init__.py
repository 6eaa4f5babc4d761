"""The Hobbit: On the Doorstep."""
