"""Reads finished files back and checks them against their preset."""
