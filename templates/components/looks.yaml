# The colours, patterns and shapes that the layouts in layouts/ get as `look`.
covers:
  mascot: {color: pine, accent: fern, pattern: art/patterns/paws.svg, picture: art/fox/mascot.svg, disc: cream, icon: none}
  forest: {color: pine, accent: fern, pattern: art/patterns/forest.svg, picture: art/forest/fox.svg, disc: none, icon: none}
  plain: {color: pine, accent: fern, pattern: none, picture: none, disc: none, icon: none}

road: {color: sand}
start: {color: white, line: bark, icon: art/fox/head.svg}
finish: {color: cream, line: bark, icon: art/ornaments/flag.svg}

chip: {color: gold}
chip_back: {color: pine, accent: fern}

# `ink` draws the pattern on `color`; `line` draws it on white when ink is saved.
figures:
  - {color: red, ink: white, line: red, pattern: stripes, outline: pawn}
  - {color: blue, ink: white, line: blue, pattern: dots, outline: tower}
  - {color: yellow, ink: bark, line: ochre, pattern: zigzag, outline: cone}
  - {color: green, ink: white, line: green, pattern: checks, outline: vase}
  - {color: plum, ink: white, line: plum, pattern: stars, outline: fir}
  - {color: turquoise, ink: night, line: lake, pattern: waves, outline: bell}
  - {color: bark, ink: sand, line: bark, pattern: bars, outline: gem}
  - {color: orange, ink: bark, line: fox, pattern: lattice, outline: steps}

# A figure's right edge from the ridge down: per cent of its height, and of its width there.
outlines:
  pawn: [[0, 46], [5, 72], [12, 91], [22, 100], [32, 94], [40, 78], [47, 58], [60, 66], [88, 100]]
  tower: [[0, 100]]
  cone: [[0, 34], [20, 92]]
  vase: [[0, 100], [36, 100], [66, 62]]
  fir: [[0, 50], [12, 84], [42, 100], [43, 62], [70, 100], [71, 68]]
  bell: [[0, 36], [4, 60], [10, 77], [20, 86], [70, 86], [88, 92]]
  gem: [[0, 56], [13, 100], [32, 100], [48, 66], [66, 100], [82, 72]]
  steps: [[0, 86], [46, 86], [46, 64], [58, 64], [58, 100]]

# From the lowest value up. With no corners a token is round.
tokens:
  - {color: moss, emblem: art/suits/leaf.svg, corners: 0}
  - {color: sky, emblem: art/suits/acorn.svg, corners: 6}
  - {color: gold, emblem: art/suits/star.svg, corners: 8}
  - {color: lilac, emblem: art/suits/moon.svg, corners: 4}
  - {color: blush, emblem: art/suits/bell.svg, corners: 10}
