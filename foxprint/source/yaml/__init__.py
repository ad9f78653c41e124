"""YAML text to located nodes, and changes to it."""
