"""`compose`: makes cards of bare phrases."""
