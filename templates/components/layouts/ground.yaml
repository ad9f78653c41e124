# yaml-language-server: $schema=../../../schemas/layout.schema.json
# A plain flap in its piece's colour.
format: 1

elements:
  ground: {fill: "{{ look.color }}", ink_saver: hide}
