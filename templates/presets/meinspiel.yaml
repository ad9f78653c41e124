# yaml-language-server: $schema=../../schemas/preset.schema.json
format: 1
name: MeinSpiel
source: MeinSpiel's requirements for print data.

sizes:
  - {size: skat, with_bleed: 65x97 mm, product: cards in skat format from your own print data}
  - {size: 62x100, with_bleed: 68x106 mm, product: cards from your own print data}
  - {size: 63x88, on_request: true, second_hand: true, product: cards in poker format from your own print data}
  - {size: 70x120, on_request: true, second_hand: true, product: cards in tarot format from your own print data}
# Its guide names 33. The 55 is second-hand, and it may sell other decks.
deck_sizes: [33, 55]
bleed: 3 mm
safe: 4 mm
smallest_type: 6
smallest_reversed_type: 7
thinnest_line: 0.5

pdf:
  standard: PDF/X-4
  pages: two-files
  ink_limit: 300
