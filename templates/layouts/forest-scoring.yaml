# yaml-language-server: $schema=../../schemas/layout.schema.json
format: 1
extends: forest-reference.yaml

styles:
  head: {size: 7.5, min_size: 6, weight: medium, uppercase: true, tracking: 0.05, max_lines: 1}
  number: {size: 13, min_size: 6, weight: extrabold, align: center}

elements:
  band:
    elements:
      title: {text: "{{ labels.scoring }}"}
  heads:
    box: {top: 9.8, height: 4.5}
    elements:
      tricks: {box: {left: 0, width: 28%}, text: "{{ labels.tricks }}", style: head, align: center}
      points: {box: {right: 0, width: 28%}, text: "{{ labels.points }}", style: head, align: center}
  rows:
    box: {top: 14.6, bottom: 14.5, left: 0.5, right: 0.5}
    each: rows
    as: row
    direction: down
    gap: 0.7
    radius: 1.2
    fill: white
    stroke: sand
    elements:
      tricks: {box: {left: 0, width: 27%}, text: "{{ row.tricks }}", style: number}
      name: {box: {left: 27%, right: 22%}, text: "{{ row.name }}", size: 10, min_size: 6, weight: medium, align: center}
      points: {box: {right: 5%, width: 17%}, text: "{{ row.points }}", style: number, color: rust}
  notes:
    box: {bottom: 0, height: 14}
    size: 9
    min_size: 6
    align: center
    stack:
      - {each: treasures, text: "**{{ item.name }} ({{ item.rank }}):** {{ labels.bonus }}"}
      - {text: "{{ labels.target }}: **{{ target }}**"}
