"""The Blood of Gondor."""
