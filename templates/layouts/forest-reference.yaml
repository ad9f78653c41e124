# yaml-language-server: $schema=../../schemas/layout.schema.json
# What the two reference cards share.
format: 1
drawn_for: poker
area: safe

elements:
  ground: {area: bleed, fill: cream, ink_saver: hide}
  band:
    box: {top: 0, height: 8}
    bleed: [left, top, right]
    fill: pine
    ink_saver: {fill: none}
    elements:
      title: {box: {bottom: 1.5}, size: 14, min_size: 8, weight: extrabold, align: center}
