# yaml-language-server: $schema=../../schemas/preset.schema.json
format: 1
name: DriveThruCards
source: DriveThruCards' requirements for print files.

sizes:
  - {size: poker, with_bleed: 2.75x3.75 in, product: US poker cards}
bleed: 0.125 in
safe: 0.125 in

pdf:
  standard: PDF/X-1a:2003
  pages: back-first
  ink_limit: 240
