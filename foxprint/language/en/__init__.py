"""As much English grammar as the checks need."""
