# yaml-language-server: $schema=../../../schemas/layout.schema.json
# What shows between the spaces on the lid.
format: 1

elements:
  ground: {fill: sand, ink_saver: hide}
