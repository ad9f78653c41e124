"""Boxes, boards and small pieces, as nets on pages to cut out."""
