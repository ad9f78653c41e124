"""German fox phrases: proposing one, and judging one."""
