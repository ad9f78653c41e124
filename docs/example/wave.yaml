# yaml-language-server: $schema=../../schemas/layout.schema.json
format: 1
extends: theme.yaml

elements:
  picture: {area: card, fill: "#A9DAD8", art: art/breaker.svg, fit: cover, ink_saver: hide}
  name: {box: {top: 0.5, height: 11.5}, text: "{{ name }}", style: title, size: 28, color: deep}
  words:
    box: {left: 1, right: 1, bottom: 0, height: 13}
    text: "{{ text }}"
    style: rule
    color: white
    ink_saver: {color: deep}
