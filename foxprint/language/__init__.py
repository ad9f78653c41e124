"""All that foxprint knows of one language."""
