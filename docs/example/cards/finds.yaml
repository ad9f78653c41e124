# yaml-language-server: $schema=../../../schemas/custom-cards.schema.json
category: finds
cards:
  - id: scallop
    count: 8
    fields:
      name: Scallop
      points: 1
      text: Each **pair** of Scallops scores 1{shell} more.
      flavour: The other half can’t be far.
  - id: sea-glass
    count: 5
    fields:
      name: Sea Glass
      points: 1
      text: Whoever alone has the **most** scores 4{shell} more.
      flavour: Forty years ago, it was litter.
  - id: starfish
    count: 4
    fields:
      name: Starfish
      points: 2
      text: A {wave} does *not* wash it away. **Keep it** even then.
      flavour: Five arms, and all hold tight.
  - id: crab
    count: 3
    fields:
      name: Shore Crab
      points: 0
      text: When you keep it, **pinch** one find from another player.
      flavour: Finders keepers, says who?
  - id: oyster
    fields:
      name: Oyster
      points: 5
      pearl: true
      text: To earn its {pearl} you **must** turn up *one more* card.
      flavour: Just a little farther out.
