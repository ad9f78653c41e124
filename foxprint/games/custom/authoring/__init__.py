"""Custom cards from rows, and back."""
