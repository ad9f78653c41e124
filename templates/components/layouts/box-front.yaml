# yaml-language-server: $schema=../../../schemas/layout.schema.json
# A tuck box's front, and the middle of the game box's lid.
format: 1
drawn_for: 65x91

elements:
  ground:
    fill: "{{ look.color }}"
    art: "{{ look.pattern }}"
    tile: 19
    color: "{{ look.accent }}"
    ink_saver: hide
  picture:
    when: look.picture != "none" and not photo
    box: {middle: 36%, width: 48, aspect: 1}
    shape: ellipse
    fill: "{{ look.disc }}"
    stroke: gold
    stroke_width: 2
    padding: "{{ 0 if look.disc == 'none' else 1.4 }}"
    art: "{{ look.picture }}"
    ink_saver: {box: {middle: 36%, width: 34, aspect: 1}, fill: none}
  photo:
    when: photo
    box: {middle: 34.5%, width: "{{ photo.width }}", aspect: "{{ photo.aspect }}"}
    radius: 3
    fill: white
    stroke: gold
    stroke_width: 2
    art: "{{ photo.art }}"
    fit: cover
    ink_saver: {box: {middle: 34.5%, width: "{{ photo.width * 0.7 }}", aspect: "{{ photo.aspect }}"}}
  plate:
    box: {left: 5, right: 5, middle: "{{ 50 if look.picture == 'none' and not photo else 80 }}%", height: 24}
    radius: 3
    fill: cream
    stroke: gold
    stroke_width: 1.5
    ink_saver: {fill: none, stroke: "{{ look.color }}"}
    elements:
      names:
        box: {left: 2, right: 2, top: "{{ 1.5 if look.icon == 'none' else 4.5 }}", bottom: 1.5}
        align: center
        color: pine
        stack:
          - {text: "{{ title }}", size: "{{ 14 if subtitle else 20 }}", min_size: 6, weight: black, leading: 1}
          - {text: "{{ subtitle or facts }}", size: 7.5, min_size: 6, weight: medium, space_before: 0.8}
  badge:
    when: look.icon != "none"
    box: {middle: 80% - 14, width: 13, aspect: 1}
    shape: ellipse
    fill: "{{ look.color }}"
    stroke: cream
    stroke_width: 2
    padding: 2.4
    art: "{{ look.icon }}"
