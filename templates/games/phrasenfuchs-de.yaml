# What German phrases add to phrasenfuchs.yaml.
phrase_language: de
language: de
categories:
  other-words:
    title: {de: Mit anderen Worten, en: With Other Words}
  language-school:
    reminder: {de: "Vorlesen: Wie heißt das auf Deutsch?", en: "Read aloud: what is it in German?"}
