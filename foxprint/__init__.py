"""Compiles validated YAML into print-ready cards and rule sheets."""

__version__ = "1.0.0"
