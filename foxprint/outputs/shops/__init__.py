"""Builds for print shops and virtual tables. A home build imports none of this."""
