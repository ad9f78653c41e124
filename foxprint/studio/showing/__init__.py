"""A deck as the page shows it, kept up to date."""
