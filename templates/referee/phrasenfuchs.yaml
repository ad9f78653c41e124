# The verdict of a simulation: for each topic, a sentence for each finding.
length:
  measured:
    en: A game of {players} players takes about {minutes} minutes, and {cards} of the cards.
    de: Mit {players} Personen dauert eine Partie etwa {minutes} Minuten und braucht {cards} der Karten.
finish:
  reached:
    en: A figure reaches FINISH in {reached} % of games.
    de: In {reached} % der Partien kommt eine Figur ins Ziel.
  missed:
    en: "The cards run out before FINISH in {share} % of games: add cards, or shorten the track."
    de: In {share} % der Partien gehen die Karten vor dem Ziel aus. Mehr Karten oder eine kürzere Strecke helfen.
fairness:
  even:
    en: "It is fair: no seat has an edge that a player would feel."
    de: "Das Spiel ist fair: Kein Platz hat einen spürbaren Vorteil."
  above:
    en: It favours seat {seat} of {players}, which wins {share} % of games instead of {even} %.
    de: Platz {seat} von {players} ist im Vorteil und gewinnt {share} % der Partien statt {even} %.
  below:
    en: It is hard on seat {seat} of {players}, which wins {share} % of games instead of {even} %.
    de: Platz {seat} von {players} ist im Nachteil und gewinnt {share} % der Partien statt {even} %.
  unclear:
    en: These games are too few to tell whether it is fair.
    de: Ob das Spiel fair ist, lässt sich aus so wenigen Partien nicht sagen.
skill:
  above:
    en: "Skill pays: one who calls first twice as often as the others wins {share} % of games instead of {even} %."
    de: "Können zahlt sich aus: Wer doppelt so oft zuerst ruft wie die anderen, gewinnt {share} % statt {even} % der Partien."
  even:
    en: "Skill doesn't pay: one who calls first twice as often as the others wins only {share} % of games."
    de: "Können zahlt sich nicht aus: Wer doppelt so oft zuerst ruft wie die anderen, gewinnt nur {share} % der Partien."
  unclear:
    en: These games are too few to tell whether skill pays.
    de: Ob Können sich auszahlt, lässt sich aus so wenigen Partien nicht sagen.
tension:
  measured:
    en: "{close} % of games finish close, at most one space apart, and {comebacks} % are won from behind at half-time."
    de: "{close} % der Partien enden knapp, mit höchstens einem Feld Abstand. {comebacks} % gewinnt, wer zur Halbzeit zurücklag."
