"""The changes that the page can make to a deck."""
