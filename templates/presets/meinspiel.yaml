# yaml-language-server: $schema=../../schemas/preset.schema.json
format: 1
name: MeinSpiel
source: MeinSpiel's requirements for print data.

sizes:
  - {size: skat, with_bleed: 65x97 mm, product: cards in skat format from your own print data}
  - {size: 62x100, with_bleed: 68x106 mm, product: cards from your own print data}
bleed: 3 mm
safe: 4 mm
smallest_type: 6
smallest_reversed_type: 7
thinnest_line: 0.5

pdf:
  standard: PDF/X-4
  pages: two-files
  ink_limit: 300
