"""What people type in German where foxprint has an English name."""

NAMES = {
    # Colours
    "black": "schwarz",
    "white": "weiss",
    "grey": "grau",
    "red": "rot",
    "green": "grün",
    "blue": "blau",
    "yellow": "gelb",
    "brown": "braun",
    "turquoise": "türkis",
    # A sheet's headings
    "card": "karte",
    "cards": "karten",
    "card_id": "kartenid",
    "category": "kategorie",
    "title": "titel",
    "count": "anzahl kopien exemplare stückzahl",
    "amount": "menge stück",
    "size": "größe kartengröße maße",
    "theme": "thema",
    "text": "phrasen redewendung redewendungen redensart redensarten sprichwort",
    "fox": "fuchs fuchsphrase",
    "english": "englisch",
    "meaning": "bedeutung bedeutungen erklärung",
    # Small words
    "the": "der die dem den des",
    "a": "eine einem einen einer",
    "and": "und",
    "or": "oder",
    "of": "der von",
    "to": "im zum zur",
    "true": "wahr",
    "false": "falsch",
    "yes": "j ja",
}
