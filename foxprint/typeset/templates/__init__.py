"""The `{{ fields }}` of layouts and rule sheets."""
