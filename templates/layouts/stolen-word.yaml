# yaml-language-server: $schema=../../schemas/layout.schema.json
format: 1
extends: phrase-front.yaml
elements:
  tasks:
    elements:
      task:
        stack:
          - {text: "{{ phrase.fox }}", style: clue}
          - {text: "→ {{ phrase.word }}", style: answer, weight: extrabold, color: "{{ look.color }}"}
          - {text: "{{ phrase.text }}", style: answer, size: 8, space_before: 0.1}
          - {text: "{{ phrase.meaning }}", when: phrase.shows_meaning, style: meaning}
