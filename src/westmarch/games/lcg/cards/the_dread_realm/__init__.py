"""The Dread Realm."""
