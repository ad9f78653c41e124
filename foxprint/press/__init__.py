"""Faces to files."""
