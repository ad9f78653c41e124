# yaml-language-server: $schema=../../schemas/layout.schema.json
# For both sides of a token whose deck has no layout yet.
format: 1
drawn_for: 30x30
area: safe

elements:
  border: {box: 0.3, radius: 2.5, stroke: pine, stroke_width: 1}
  fields:
    box: 1.3
    align: center
    size: 9
    min_size: 6
    stack:
      - {each: all_fields, when: loop.first, text: "{{ item.value }}", size: 14, weight: extrabold, color: pine}
      - {each: all_fields, when: not loop.first, text: "{{ item.value }}", space_before: 0.5}
