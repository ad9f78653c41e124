"""Running rules, the rules for any deck, reports and fixes."""
