"""Changing a deck and asking about it."""
