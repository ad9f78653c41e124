"""The rules for a forest deck."""
