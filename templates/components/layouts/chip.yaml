# yaml-language-server: $schema=../../../schemas/layout.schema.json
# A chip's front, with 2 mm to spare all round. All values have the same colours, so their cut edges match.
format: 1

elements:
  disc:
    box: 5.2
    shape: ellipse
    fill: cream
    stroke: rust
    stroke_width: 1.2
    ink_saver: {fill: none}
  value: {box: {top: 7, height: 14}, text: "{{ value }}", size: 36, weight: black, align: center, color: rust}
  sprig: {box: {top: 20.6, width: 13, height: 3}, art: art/ornaments/sprig.svg, color: rust}
