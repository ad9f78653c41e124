# yaml-language-server: $schema=../../../schemas/layout.schema.json
# The wood that the flat board's trail runs through.
format: 1

elements:
  ground:
    fill: pale-green
    art: art/patterns/forest.svg
    tile: 38
    color: "#C2DBB4"
    ink_saver: hide
  upper: {box: {top: 0, height: 0}, shape: line, stroke: pine, stroke_width: 2}
  lower: {box: {bottom: 0, height: 0}, shape: line, stroke: pine, stroke_width: 2}
