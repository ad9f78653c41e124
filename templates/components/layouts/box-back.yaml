# yaml-language-server: $schema=../../../schemas/layout.schema.json
# A tuck box's back: what the game is, and what is inside.
format: 1
drawn_for: 65x91

styles:
  cell: {size: 7.5, min_size: 6, align: center, max_lines: 1}

elements:
  ground:
    fill: "{{ look.color }}"
    art: "{{ look.pattern }}"
    tile: 19
    color: "{{ look.accent }}"
    ink_saver: hide
  plate:
    box: {left: 4, right: 4, top: 9, bottom: 9}
    radius: 3
    fill: cream
    stroke: gold
    stroke_width: 1.5
    padding: 2.5
    ink_saver: {fill: none, stroke: "{{ look.color }}"}
    elements:
      icon:
        when: look.icon != "none"
        box: {top: 2, width: 13, aspect: 1}
        art: "{{ look.icon }}"
        color: pine
      words:
        box: {top: "{{ 0 if look.icon == 'none' else 16 }}", bottom: "{{ 30 if table else 18 }}"}
        align: center
        stack:
          - {text: "{{ title }}", size: "{{ 13 if blurb else 24 }}", min_size: 6, weight: black, leading: 1, color: pine}
          - {text: "{{ subtitle }}", when: not blurb, size: 11, min_size: 6, weight: medium, color: pine}
          - {text: "{{ blurb }}", size: 9, min_size: 6, space_before: 2}
      table:
        box: {left: -1, right: -1, bottom: 19, height: 9}
        each: table
        direction: right
        elements:
          head: {box: {bottom: 50%}, fill: sand, text: "{{ item.head }}", style: cell, ink_saver: {fill: none}}
          cell: {box: {top: 50%}, fill: white, text: "{{ item.cell }}", style: cell, weight: bold}
      sprig: {box: {bottom: 13.5, width: 28, height: 4}, art: art/ornaments/sprig.svg, color: ochre}
      details:
        box: {bottom: 0, height: 13}
        align: center
        stack:
          - {text: "{{ contents }}", size: 9, min_size: 6, weight: bold}
          - {text: "{{ facts }}", size: 7.5, min_size: 6, space_before: 0.4}
          - {text: "{{ imprint }}", size: 6.5, min_size: 6, space_before: 0.4, color: grey}
