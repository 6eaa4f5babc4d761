"""The Nîn-in-Eilph."""
