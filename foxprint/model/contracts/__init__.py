"""What a game supplies to the stages, and the values that pass between them."""
