"""The Voice of Isengard."""
