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
  ground: {area: card, fill: cream, ink_saver: {fill: none}} # runs past the cut: a frame would show any drift
  name:
    box: {left: 2, right: 14, top: 1.5, height: 10}
    text: "{{ name }}"
    size: 16
    min_size: 9 # a long name shrinks down to this; past that, lint reports it
    weight: extrabold
    color: main
  cost:
    when: cost is defined # only on the cards that have this field
    box: {right: 2, top: 1.5, width: 10, height: 10}
    shape: ellipse
    fill: gold
    text: "{{ cost }}"
    size: 16
    weight: extrabold
    align: center
  picture:
    when: picture is defined
    box: {left: 2, right: 2, top: 14.5, height: 37}
    art: "{{ picture }}"
  rules:
    box: {left: 3, right: 3, top: 54, bottom: 3}
    align: center
    stack: # paragraphs below one another
      - {when: text is defined, text: "{{ text }}", size: 11.5}
      - {when: flavor is defined, text: "{{ flavor }}", size: 9, italic: true, color: grey, space_before: 2.5}

# To find a card's entry after a playtest, print its id: remove the `# ` before the next line.
#   id: {box: {right: 2, left: 2, bottom: 0, height: 3}, text: "{{ id }}", size: 6.5, color: grey, align: right}
