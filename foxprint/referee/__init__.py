"""What any engine gets: checking, simulation, statistics and replay."""
