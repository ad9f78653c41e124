# yaml-language-server: $schema=.schemas/layout.schema.json
# The back of every card. Its colour runs past the cut, so a printer's drift doesn't show.
format: 1
drawn_for: poker
area: safe

elements:
  ground: {area: card, fill: pine, ink_saver: {fill: none}}
  emblem:
    box: {top: 20, width: 22, height: 22}
    art: art/star.svg
  title:
    box: {left: 7, right: 7, top: 45, height: 20}
    text: "{{ deck.title }}"
    size: 20
    min_size: 7
    weight: extrabold
    color: cream
    align: center
    valign: top
    ink_saver: {color: pine}
