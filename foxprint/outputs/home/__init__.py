"""Cards on sheets of paper, for printing at home."""
