"""Brings decks and records before the referee."""
