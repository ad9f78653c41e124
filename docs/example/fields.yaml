# A JSON Schema for each card's fields.
required: [name, text]
additionalProperties: false
properties:
  name: {type: string, maxLength: 16, examples: [Scallop]}
  points: {type: integer, minimum: 0, maximum: 5}
  text: {type: string}
  flavour: {type: string}
  pearl: {type: boolean}
