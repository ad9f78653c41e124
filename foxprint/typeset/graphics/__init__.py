"""Pictures and vector art."""
