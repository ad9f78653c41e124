# yaml-language-server: $schema=../../schemas/layout.schema.json
# The front of a phrase card. The categories with a clue extend it.
format: 1
drawn_for: poker
area: safe

styles:
  phrase: {size: 12.5, min_size: 7.5, weight: medium, underlined_weight: extrabold, leading: 1.14}
  clue: {size: 11.5, min_size: 7, weight: extrabold, leading: 1.05}
  answer: {size: 8.5, min_size: 6, leading: 1.12, space_before: 0.8}
  meaning: {size: 7.5, min_size: 6, italic: true, leading: 1.05, space_before: 0.7}
  small: {size: 6.5, min_size: 6, max_lines: 1}

elements:
  band:
    box: {top: 0, height: 11.5}
    bleed: [left, top, right]
    fill: "{{ look.color }}"
    ink_saver: {fill: none}
    elements:
      icon:
        box: {left: 0.5, top: 0.2, width: 9.6, aspect: 1}
        art: "{{ look.art }}"
        ink_saver: {shape: ellipse, fill: "{{ look.color }}", padding: 1.5}
      title:
        box: {left: 12.3, bottom: 1.5}
        text: "{{ category.title }}"
        size: 12
        min_size: 7.5
        weight: extrabold
        leading: 1
  strip:
    box: {top: 11.5, height: 5.2}
    bleed: [left, right]
    fill: "{{ look.tint }}"
    ink_saver: {fill: none}
    elements:
      reminder: {text: "{{ category.reminder }}", size: 8.5, min_size: 6, weight: medium, align: center, max_lines: 1}
  foot:
    box: {bottom: 0, height: 3.8}
    bleed: [left, right, bottom]
    fill: "{{ look.tint }}"
    ink_saver: {fill: none}
  numbers:
    box: &tasks {top: 17.2, bottom: 4.2}
    each: 3
    direction: down
    elements:
      divider:
        when: not loop.first
        box: {top: 0, height: 0, left: 0.5, right: 0.5}
        shape: line
        stroke: silver
      number:
        box: {left: 0.5, width: 5.6, aspect: 1}
        shape: ellipse
        fill: "{{ look.color }}"
        text: "{{ loop.index }}"
        size: 10.5
        min_size: 7.5
        weight: extrabold
        align: center
        ink_saver: {fill: none, stroke: "{{ look.color }}", stroke_width: 1.2}
  tasks:
    box: *tasks
    each: phrases
    as: phrase
    direction: down
    elements:
      task:
        box: {left: 8.2, right: 0.5, top: 1, bottom: 1}
        stack:
          - {text: "{{ phrase.text }}", style: phrase}
          - {text: "{{ phrase.meaning }}", when: phrase.shows_meaning, style: meaning}
  id:
    box: {left: 0.5, right: 0.5, bottom: 0, height: 3.6}
    text: "{{ deck.short_name }} {{ id }}"
    style: small
    align: right
