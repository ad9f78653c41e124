# yaml-language-server: $schema=../../schemas/layout.schema.json
format: 1
extends: theme.yaml

elements:
  beach:
    area: card
    box: {top: 0, height: 53}
    art: art/sand.jpg
    fit: cover
    object_position: top
    flip: "{{ 'horizontal' if points is even else 'none' }}" # two beaches from one photo
    ink_saver: hide
  paper:
    area: card
    box: {top: 44}
    fill: linear-gradient(transparent, cream 9, cream 60%, shore)
    ink_saver: hide
  glow:
    when: pearl
    box: {top: 0, width: 56, aspect: 1}
    fill: radial-gradient(closest-side, white 45%, transparent)
    ink_saver: hide
  find:
    box: {top: 7.5, width: 38, aspect: 1}
    art: "art/{{ id }}.svg"
    elements:
      pearl: {when: pearl, box: {top: 46%, width: 28%, aspect: 1}, art: art/pearl.png}
  points:
    area: card
    box: {left: 0, top: 0, width: 17.5, height: 12.5}
    radius: 0 0 5 0
    padding: 4.1 2 1.4 4.1
    fill: cream
    box_shadow: 0.2 0.4 1.2 deep / 55%
    text: "{{ points }}{shell}"
    size: 16
    weight: extrabold
    features: lnum
    color: coral
    align: center
    ink_saver: {fill: none, box_shadow: none}
  lower:
    box: {left: 2, right: 2, top: 46.5, bottom: 0.5}
    flex_direction: column
    elements:
      name:
        box: {left: 2, right: 2, height: 10}
        shape: polygon
        points: [[0, 50], [7, 0], [93, 0], [100, 50], [93, 100], [7, 100]]
        fill: linear-gradient(sea, deep)
        box_shadow: 0 0.5 1 deep / 45%
        text: "{{ name }}"
        style: title
        ink_saver: {fill: white, stroke: deep, box_shadow: none}
      rare:
        when: pearl
        box: {width: auto}
        padding: 0.3 2.5 0.6
        radius: 0 0 2 2
        fill: coral
        text: ★ rare find ★
        size: 8.5
        weight: bold
        features: smcp
        tracking: 0.08
      words:
        flex: 1
        flex_direction: column
        justify_content: center
        padding: 1 0 0
        gap: 2
        elements:
          rule: {text: "{{ text }}", style: rule, color: deep}
          line: {when: flavour, box: {width: 0.4in}, shape: line, stroke: coral, stroke_width: 0.6}
          flavour: {when: flavour, text: "{{ flavour }}", size: 9, italic: true, color: sea, align: center}
