"""The studio: a deck in the browser, to look at, to edit and to print."""
