# What a forest deck gets unless its deck.yaml says otherwise, beside the bundled deck's suits, ranks and rules.
layout: layouts/forest-front.yaml
abilities_layout: layouts/forest-abilities.yaml
scoring_layout: layouts/forest-scoring.yaml
back: layouts/forest-back.yaml
labels:
  abilities: {en: Abilities, de: Fähigkeiten}
  scoring: {en: Scoring, de: Wertung}
  tricks: {en: Tricks, de: Stiche}
  points: {en: Points, de: Punkte}
  bonus: {en: +1 point for each one won, de: je 1 Punkt in eigenen Stichen}
  target: {en: Points that end the game, de: Punkte bis zum Spielende}
