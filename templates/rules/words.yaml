# The words around the rule sheets, the glossary and the worksheets. Other languages get the English ones.
de:
  rules: Spielregeln
  unofficial: Inoffizielle Fan-Ausgabe
  glossary: Glossar
  glossary_tagline: "Glossar: alle Phrasen nach Stichwort, mit Bedeutung und Karte"
  worksheets: Arbeitsblätter
  worksheet: Arbeitsblatt
  answers: Lösungen
  task: Aufgabe
  name: "Name:"
  class: "Klasse:"
  date: "Datum:"
  fill: Welches Wort fehlt? Setze es ein.
  match: Was bedeutet das? Trage den passenden Buchstaben ein.
  join: Wie geht es weiter? Trage den passenden Buchstaben ein.
  write: Wähle eine Wendung aus. Schreibe auf, wann du sie sagen würdest.
en:
  rules: Rules
  unofficial: An unofficial, fan-made edition
  glossary: Glossary
  glossary_tagline: "Glossary: every phrase by its key word, with its meaning and its card"
  worksheets: Worksheets
  worksheet: Worksheet
  answers: Answer key
  task: Exercise
  name: "Name:"
  class: "Class:"
  date: "Date:"
  fill: Which word is missing? Fill it in.
  match: What does it mean? Write the letter in the box.
  join: How does it end? Write the letter in the box.
  write: Pick one of the phrases. Describe a time when you would say it.
