"""The Watcher in the Water."""
