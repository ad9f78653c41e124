"""A layout and a card become a Face: a list of drawing steps."""
