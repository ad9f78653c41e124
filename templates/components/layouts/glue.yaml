# yaml-language-server: $schema=../../../schemas/layout.schema.json
# A tab that takes glue. Its lengths are the same on a tab of any size.
format: 1

elements:
  hatching: {art: art/patterns/hatching.svg, tile: 8, color: stone}
  name:
    when: text
    box: {width: 10, height: 3.2}
    radius: 1
    fill: white
    text: "{{ text }}"
    size: 7
    min_size: 6
    align: center
    color: grey
