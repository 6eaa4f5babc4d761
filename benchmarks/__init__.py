"""Measurements and long runs, which are no part of the tests."""
