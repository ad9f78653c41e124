"""Saving changes to a deck: in turns, whole even after a kill, and so that they can be taken back."""
