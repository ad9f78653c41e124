"""Fonts, and text measured and broken into lines."""
