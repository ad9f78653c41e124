"""Frozen values that all stages share."""
