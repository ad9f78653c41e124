"""Typing and checking values by JSON Schemas."""
