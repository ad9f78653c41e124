# yaml-language-server: $schema=../../schemas/preset.schema.json
format: 1
name: The Game Crafter
source: Other people's templates for The Game Crafter. They give no safe area, so it is taken to be as wide as the bleed.
second_hand: true

sizes:
  - {size: poker, with_bleed: 825x1125 px, product: a poker deck}
  - {size: bridge, with_bleed: 750x1125 px, product: a bridge deck}
  - {size: tarot, with_bleed: 900x1500 px, product: a tarot deck}
  - {size: mini, with_bleed: 600x825 px, product: a mini deck}
bleed: 0.125 in
safe: 0.125 in

images:
  dpi: 300
