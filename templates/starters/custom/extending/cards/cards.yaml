# yaml-language-server: $schema=../.schemas/custom-cards.schema.json
# A copy of the base's first card, to show its fields: write your own over it.
@category@cards:
  - id: new-01
    count: 1 # how many copies to print
    fields: @fields@
