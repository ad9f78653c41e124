# yaml-language-server: $schema=../../../schemas/layout.schema.json
# One category in the key at the flat board's foot.
format: 1

elements:
  icon:
    box: {left: 0.2, width: 9, aspect: 1}
    shape: ellipse
    fill: "{{ look.color }}"
    padding: 1.6
    art: "{{ look.icon }}"
  name: {box: {left: 11, top: 0.5, bottom: 0.5}, text: "{{ title }}", size: 10, min_size: 6, weight: bold, leading: 1}
