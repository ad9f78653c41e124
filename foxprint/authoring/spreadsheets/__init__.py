"""Spreadsheet files to rows and back."""
