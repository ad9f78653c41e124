# The verdict of a simulation: for each topic, a sentence for each finding.
length:
  several:
    en: A game lasts about {rounds} rounds, or {minutes} minutes.
    de: Eine Partie dauert etwa {rounds} Runden oder {minutes} Minuten.
  mostly-one:
    en: Most games end in their first round, after about {minutes} minutes.
    de: Die meisten Partien enden in der ersten Runde, nach etwa {minutes} Minuten.
  one:
    en: Every game ends in its first round, after about {minutes} minutes, so one deal decides it.
    de: Jede Partie endet in der ersten Runde, nach etwa {minutes} Minuten. Ein einziges Blatt entscheidet.
fairness:
  even:
    en: "It is fair: whoever leads first wins {share} % of games."
    de: "Das Spiel ist fair: Wer zuerst ausspielt, gewinnt {share} % der Partien."
  above:
    en: It favours whoever leads first, who wins {share} % of games.
    de: Wer zuerst ausspielt, ist im Vorteil und gewinnt {share} % der Partien.
  below:
    en: "It favours whoever deals first: the first leader wins only {share} % of games."
    de: Wer zuerst ausspielt, ist im Nachteil und gewinnt nur {share} % der Partien.
  unclear:
    en: These games are too few to tell whether it is fair.
    de: Ob das Spiel fair ist, lässt sich aus so wenigen Partien nicht sagen.
skill:
  above:
    en: "Skill pays: the bot beats random play in {share} % of games."
    de: "Können zahlt sich aus: Der Bot schlägt zufälliges Spiel in {share} % der Partien."
  slightly:
    en: "Skill pays a little: the bot beats random play in only {share} % of games."
    de: "Können zahlt sich kaum aus: Der Bot schlägt zufälliges Spiel nur in {share} % der Partien."
  even:
    en: "Skill doesn't pay: the bot beats random play in only {share} % of games."
    de: "Können zahlt sich nicht aus: Der Bot schlägt zufälliges Spiel nur in {share} % der Partien."
  unclear:
    en: These games are too few to tell whether skill pays.
    de: Ob Können sich auszahlt, lässt sich aus so wenigen Partien nicht sagen.
tension:
  measured:
    en: "{close} % of games finish close, at most {margin} apart, and {comebacks} % are won from behind at half-time."
    de: "{close} % der Partien enden knapp, mit höchstens {margin} Abstand. {comebacks} % gewinnt, wer zur Halbzeit zurücklag."
  no-comebacks:
    en: "{close} % of games finish close, at most {margin} apart. A single round allows no comeback."
    de: "{close} % der Partien enden knapp, mit höchstens {margin} Abstand. In einer einzigen Runde holt niemand auf."
plans:
  neither:
    en: "No one plan wins: against the bot, always grabbing tricks wins {grabbing} %, and always ducking {ducking} %."
    de: "Kein fester Plan gewinnt: Wer jeden Stich will, schlägt den Bot zu {grabbing} %, wer keinen will, zu {ducking} %."
  grabbing:
    en: "Always grabbing tricks is all it takes: it wins {grabbing} % against the bot, and always ducking {ducking} %."
    de: "Es genügt, jeden Stich zu wollen: Das schlägt den Bot zu {grabbing} %, stetes Ausweichen zu {ducking} %."
  ducking:
    en: "Always ducking is all it takes: it wins {ducking} % against the bot, and always grabbing tricks {grabbing} %."
    de: "Es genügt, jedem Stich auszuweichen: Das schlägt den Bot zu {ducking} %, stetes Zugreifen zu {grabbing} %."
  both:
    en: "The plan hardly matters: against the bot, always grabbing tricks wins {grabbing} %, and always ducking {ducking} %."
    de: "Der Plan ist fast gleich: Wer jeden Stich will, schlägt den Bot zu {grabbing} %, wer keinen will, zu {ducking} %."
  unclear:
    en: These games are too few to tell whether always grabbing or always ducking wins.
    de: Ob ein fester Plan gewinnt, lässt sich aus so wenigen Partien nicht sagen.
