# yaml-language-server: $schema=../../schemas/layout.schema.json
# For a custom deck that has no layout yet: the first field is the title, and the others follow it.
format: 1
drawn_for: poker
area: safe

elements:
  border: {box: 0.4, radius: 2.5, stroke: pine, stroke_width: 1}
  fields:
    box: {left: 3, right: 3, top: 3, bottom: 6}
    align: center
    min_size: 6
    stack:
      - {each: all_fields, when: loop.first, text: "{{ item.value }}", size: 16, weight: extrabold, color: pine}
      - {each: all_fields, when: not loop.first, text: "**{{ item.name }}:** {{ item.value }}", space_before: 2.5}
  id:
    box: {left: 3, right: 3, bottom: 1.5, height: 4}
    text: "{{ id }}"
    size: 6.5
    min_size: 6
    align: center
