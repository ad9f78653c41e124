# yaml-language-server: $schema=../../schemas/preset.schema.json
format: 1
name: MakePlayingCards
source: Other people's templates for MakePlayingCards.
second_hand: true

sizes:
  - {size: poker, with_bleed: 822x1122 px, product: custom cards in poker size}
  - {size: bridge, with_bleed: 747x1122 px, product: custom cards in bridge size}
  - {size: tarot, with_bleed: 897x1497 px, product: custom cards in tarot size}
  - {size: mini, with_bleed: 597x822 px, product: custom cards in mini size}
bleed: 36 px
safe: 36 px

images:
  dpi: 300
