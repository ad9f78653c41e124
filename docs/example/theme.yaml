# yaml-language-server: $schema=../../schemas/layout.schema.json
# What the three layouts share.
format: 1
drawn_for: poker
area: safe

colors:
  deep: {rgb: "#12384F", cmyk: [92, 58, 28, 52]}
  sea: "#17607A"
  foam: "#D5EEEA"
  coral: "#B8402A"
  shore: "#F3DFB8"
fonts:
  display: fonts/Marcellus-Regular.ttf # by Astigmatic, under the licence in fonts/OFL.txt
icons:
  shell: art/shell.svg
  wave: art/wave.svg
  pearl: art/pearl.png
styles:
  title: {font: display, size: 19, align: center, max_lines: 1}
  rule: {size: 11.5, align: center, ligatures: true, hyphenate: true}
