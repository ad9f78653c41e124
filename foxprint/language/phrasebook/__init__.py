"""Known idioms and proverbs, and how a typed phrase stands to them."""
