"""A checked deck to the files that a build writes."""
