# yaml-language-server: $schema=../../schemas/layout.schema.json
format: 1
extends: phrase-front.yaml
elements:
  tasks:
    elements:
      task:
        stack:
          - {text: "{{ phrase.english }}", style: clue}
          - {text: "→ {{ phrase.text }}", style: answer, size: 9, weight: medium, color: "{{ look.color }}"}
          - {text: "{{ phrase.meaning }}", when: phrase.shows_meaning, style: meaning}
