# yaml-language-server: $schema=../../../schemas/layout.schema.json
# The layer between a chip's sides, which keeps its value from showing through. So it never saves ink.
format: 1

elements:
  ground: {fill: bark}
  name:
    box: 2
    text: "{{ text }}"
    size: 9
    min_size: 6
    align: center
