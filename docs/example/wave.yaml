# yaml-language-server: $schema=../../schemas/layout.schema.json
format: 1
extends: theme.yaml

elements:
  sky: {area: card, fill: "linear-gradient(#5FB4C6, #BFE5E0 35%, #FCE7BC 58%)", ink_saver: hide}
  sunlight: {area: card, fill: "radial-gradient(circle closest-side at 20% 32%, #FFF6D6 45%, transparent)", ink_saver: hide}
  picture:
    area: card
    art: art/breaker.svg
    fit: cover
    ink_saver: {box: {width: 30, aspect: 1}, art: art/wave.svg, fit: contain, color: sea}
  name:
    box: {top: 0.5, height: 13}
    text: "{{ name }}"
    style: title
    size: 30
    text_stroke: 1.3 deep
    text_shadow: 0 0.5 1 deep / 50%
    ink_saver: {text_stroke: none, text_shadow: none, color: deep}
  words:
    box: {left: 1, right: 1, bottom: 0, height: 13}
    text: "{{ text }}"
    style: rule
    ink_saver: {color: deep}
