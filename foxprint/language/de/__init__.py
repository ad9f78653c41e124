"""As much German grammar as the checks need."""
