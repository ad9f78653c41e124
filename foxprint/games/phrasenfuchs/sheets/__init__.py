"""Phrase cards as rows, one for each phrase."""
