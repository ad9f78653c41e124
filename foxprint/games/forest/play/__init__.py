"""This game's engine, and what the referee gets of it."""
