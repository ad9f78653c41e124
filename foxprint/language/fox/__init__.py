"""What fox phrases have in common in all languages."""
