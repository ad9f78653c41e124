"""SVG as a browser draws it: as vectors where that is exact, and otherwise as pixels."""
