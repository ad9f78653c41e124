# yaml-language-server: $schema=../../schemas/layout.schema.json
# The pattern runs into the bleed and has no frame, so a printer's drift doesn't show.
format: 1
extends: theme.yaml

elements:
  water: {area: card, fill: deep, art: art/ripples.svg, tile: 14, color: sea, ink_saver: {fill: none, color: foam}}
  disc:
    box: {width: 44, aspect: 1}
    shape: ellipse
    fill: cream
    elements:
      ring: {box: 1.6, shape: ellipse, stroke: coral, stroke_width: 0.8}
      shell: {box: {top: 8, width: 14, aspect: 1}, art: art/shell.svg, color: coral}
      title: {box: {left: 5, right: 5, top: 23, height: 10}, text: "{{ deck.title }}", style: title, size: 21, color: deep}
