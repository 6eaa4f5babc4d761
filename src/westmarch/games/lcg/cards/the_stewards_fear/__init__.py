"""The Steward's Fear."""
