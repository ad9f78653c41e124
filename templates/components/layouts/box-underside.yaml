# yaml-language-server: $schema=../../../schemas/layout.schema.json
# The underside of the game's box.
format: 1
drawn_for: 160x220

elements:
  frame: {box: 7, radius: 6, stroke: "{{ look.color }}", stroke_width: 2}
  picture: {box: {top: 12%, width: 62, aspect: 1}, art: "{{ look.picture }}", ink_saver: {box: {top: 20%, width: 40, aspect: 1}}}
  words:
    box: {left: 20, right: 20, top: 43%, bottom: 27%}
    align: center
    stack:
      - {text: "{{ title }}", size: 34, min_size: 9, weight: black, leading: 1, color: pine}
      - {text: "{{ blurb }}", size: 15, min_size: 7, leading: 1.25, space_before: 5}
  sprig: {box: {middle: 77%, width: 60, height: 8}, art: art/ornaments/sprig.svg, color: ochre}
  details:
    box: {left: 20, right: 20, top: 81%, bottom: 8%}
    align: center
    stack:
      - {text: "{{ contents }}", size: 14, min_size: 7, weight: bold}
      - {text: "{{ facts }}", size: 12, min_size: 7}
      - {text: "{{ imprint }}", size: 10, min_size: 6, color: grey}
