"""Scripts for developing Westmarch. None is shipped."""
