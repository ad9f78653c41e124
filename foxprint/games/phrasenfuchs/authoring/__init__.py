"""Phrase cards from rows and questions, and back."""
