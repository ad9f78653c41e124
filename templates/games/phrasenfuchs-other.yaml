# What phrases in a language other than German or English add to phrasenfuchs.yaml.
language: en
categories:
  other-words:
    title: {de: Mit anderen Worten, en: In Other Words}
  language-school:
    reminder: {de: "Vorlesen: Wie heißt das im Original?", en: "Read aloud: what is the real phrase?"}
