"""Tells what changed in an exported workbook from what changed in the deck since."""
