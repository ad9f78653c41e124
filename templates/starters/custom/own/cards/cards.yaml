# yaml-language-server: $schema=../.schemas/custom-cards.schema.json
# The fields are yours to name; front.yaml says where each one prints.
cards:
  - id: lucky-find
    count: 4 # how many copies to print; 1 if left out
    fields:
      name: Lucky Find
      cost: 1
      picture: art/forest/treasure.svg # comes with foxprint; put your own SVG, PNG or JPEG into art/
      text: Draw **two** cards, and keep one.
      flavor: Something glints under the roots.
  - id: night-watch
    count: 3
    fields:
      name: Night Watch
      cost: 2
      picture: art/forest/fox.svg
      text: Gain 1 {star} for each card that you _did not_ play this turn.
  - id: grand-feast
    count: 2
    fields:
      name: Grand Feast
      cost: 5
      picture: art/forest/glade.svg
      text: Gain 4 {star}. Every other player draws a card.
      flavor: Even the badger came.
