"""The Core Set: a file a sphere, and a file an encounter set."""
