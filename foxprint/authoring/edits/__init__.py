"""Judging and saving changes to a deck."""
