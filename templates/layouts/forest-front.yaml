# yaml-language-server: $schema=../../schemas/layout.schema.json
format: 1
drawn_for: poker
area: safe

elements:
  ground: {area: bleed, fill: cream, ink_saver: hide}
  border:
    box: 0.4
    radius: 2.5
    fill: "{{ look.tint }}"
    stroke: "{{ look.color }}"
    stroke_width: 1
    ink_saver: {fill: none}
  pips:
    box: {left: 11.5, right: 11.5, top: 24%, bottom: 24%}
    each: look.pips
    as: pip
    elements:
      pip:
        box: {center: "{{ pip.x }}%", middle: "{{ pip.y }}%", width: "{{ pip.size }}%", aspect: 1}
        art: "{{ look.emblem }}"
        color: "{{ look.color }}"
  picture:
    when: look.art
    box: {left: 4, right: 4, top: 12.5, bottom: 37%, aspect: 1}
    art: "{{ look.art }}"
  # Both upper corners carry the index, so a fan spread either way shows it.
  index:
    box: &left {left: 1.4, top: 1.6, width: 9.6, height: 15.6}
    elements: &index
      rank:
        box: {top: 0, height: 9}
        text: "{{ rank }}"
        size: 24
        min_size: 8
        weight: extrabold
        color: "{{ look.color }}"
        align: center
        tracking: -0.03
      emblem:
        box: {bottom: 0, height: 6.6, aspect: 1}
        art: "{{ look.emblem }}"
        color: "{{ look.color }}"
  right_index:
    box: {right: 1.4, top: 1.6, width: 9.6, height: 15.6}
    elements: *index
  lower_indexes:
    when: not look.art
    rotate: 180
    elements:
      left: {box: *left, elements: *index}
      right:
        box: {right: 1.4, top: 1.6, width: 9.6, height: 15.6}
        elements: *index
  suit:
    box: {left: 11.5, right: 11.5, top: 3.5, height: 5.5}
    text: "{{ suit }}"
    size: 9
    min_size: 6
    weight: extrabold
    uppercase: true
    tracking: 0.08
    color: "{{ look.color }}"
    align: center
  ability:
    when: text
    box: {left: 2.4, right: 2.4, top: 63% + 5, bottom: 2.4}
    radius: 1.6
    fill: white
    ink_saver: {fill: none}
    elements:
      words:
        box: {left: 1.6, right: 1.6, top: 4.6, bottom: 1}
        text: "{{ text }}"
        size: 9.5
        min_size: 6
        weight: medium
        align: center
  name:
    when: name
    box: {width: 40, top: 63% + 1.3, height: 7.6}
    radius: 3.8
    padding: 1
    fill: "{{ look.color }}"
    text: "{{ name }}"
    size: 13.5
    min_size: 7
    weight: extrabold
    align: center
    ink_saver: {fill: none, color: "{{ look.color }}"}
