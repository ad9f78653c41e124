# yaml-language-server: $schema=../../schemas/layout.schema.json
# The pattern runs into the bleed and has no frame, so a printer's drift doesn't show.
format: 1
extends: theme.yaml

elements:
  water: {area: card, fill: "radial-gradient(#2A8CA3 20%, sea 55%, deep)", ink_saver: hide}
  ripples: {area: card, art: art/ripples.svg, tile: 14, color: foam, opacity: 0.25, ink_saver: {opacity: 1}}
  disc:
    box: {width: 44, aspect: 1}
    shape: ellipse
    fill: radial-gradient(closest-side, cream 60%, shore)
    box_shadow: 0 0.6 2.5 deep / 80%
    ink_saver: {fill: white, box_shadow: none}
    elements:
      ring: {box: 1.6, shape: ellipse, stroke: coral, stroke_width: 0.8}
      shell: {box: {top: 8, width: 14, aspect: 1}, art: art/shell.svg, color: coral}
      title: {box: {left: 5, right: 5, top: 23, height: 10}, text: "{{ deck.title }}", style: title, size: 21, color: deep}
