"""Drawing steps to PDF, and PDF to pixels."""

MANIFEST_KEY = "FoxprintManifest"  # a stream in a card PDF's catalog
