"""Reads a bare list of phrases as people have it: pasted, typed, or in a sheet with any headings."""
