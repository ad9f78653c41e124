# yaml-language-server: $schema=.schemas/layout.schema.json
# The front of every card. Lengths are in mm and type sizes in points; {{ name }} prints a card's field.
format: 1
drawn_for: poker # on another size it all scales
area: safe # boxes are measured from the line that a crooked cut does not reach

colors:
  main: pine # a palette name, or a hex value in quotes like "#1C4636"
icons:
  star: art/star.svg # a text shows it for {star}

elements: # drawn in this order, each over those before it
  frame: {box: 0.4, radius: 3, fill: cream, stroke: main, stroke_width: 1, ink_saver: {fill: none}}
  name:
    box: {left: 4, right: 15, top: 3, height: 10}
    text: "{{ name }}"
    size: 16
    min_size: 9 # a long name shrinks down to this; past that, lint reports it
    weight: extrabold
    color: main
  cost:
    when: cost is defined # only on the cards that have this field
    box: {right: 3.5, top: 3, width: 10, height: 10}
    shape: ellipse
    fill: gold
    text: "{{ cost }}"
    size: 16
    weight: extrabold
    align: center
  picture:
    when: picture is defined
    box: {left: 3.5, right: 3.5, top: 14, height: 38}
    art: "{{ picture }}"
  rules:
    box: {left: 5, right: 5, top: 54, bottom: 6}
    align: center
    stack: # paragraphs below one another
      - {when: text is defined, text: "{{ text }}", size: 11.5}
      - {when: flavor is defined, text: "{{ flavor }}", size: 9, italic: true, color: grey, space_before: 2.5}
  id:
    box: {left: 4, right: 4, bottom: 1.5, height: 4}
    text: "{{ id }}"
    size: 6.5
    color: grey
    align: center
