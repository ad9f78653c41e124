"""The live page of a deck."""
