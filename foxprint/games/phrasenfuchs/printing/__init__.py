"""What the layouts, rule sheets, boxes and the quiz see of this game."""
