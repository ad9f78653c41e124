"""A layout's elements, placed and drawn."""
