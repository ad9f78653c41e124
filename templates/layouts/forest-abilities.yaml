# yaml-language-server: $schema=../../schemas/layout.schema.json
format: 1
extends: forest-reference.yaml

elements:
  band:
    elements:
      title: {text: "{{ labels.abilities }}"}
  abilities:
    box: {top: 9, left: 0.5, right: 0.5}
    stack:
      - each: abilities
        as: ability
        text: "**{{ ability.rank }} · {{ ability.name }}:** {{ ability.text }}"
        size: 10
        min_size: 6
        leading: 1.08
        space_before: 1.9
