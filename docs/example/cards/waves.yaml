# yaml-language-server: $schema=../../../schemas/custom-cards.schema.json
category: waves
cards:
  - id: wave
    count: 6
    layout: wave.yaml
    fields:
      name: Wave
      text: Your turn **ends**. The finds that you turned up are *washed away*.
