"""Loads, typesets and lints a deck."""
