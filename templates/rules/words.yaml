# The words around the rule sheets and the glossary. Other languages get the English ones.
de:
  rules: Spielregeln
  unofficial: Inoffizielle Fan-Ausgabe
  glossary: Glossar
  glossary_tagline: "Glossar: alle Phrasen von A bis Z, mit Bedeutung und Karte"
en:
  rules: Rules
  unofficial: An unofficial, fan-made edition
  glossary: Glossary
  glossary_tagline: "Glossary: every phrase from A to Z, with its meaning and its card"
