"""Work on several cores. What comes out never depends on their number."""
