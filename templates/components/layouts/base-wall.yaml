# yaml-language-server: $schema=../../../schemas/layout.schema.json
# A wall of the game box's base, which the lid partly covers.
format: 1

elements:
  ground:
    fill: "{{ look.color }}"
    art: "{{ look.pattern }}"
    tile: 19
    color: "{{ look.accent }}"
    ink_saver: {fill: none, color: silver}
