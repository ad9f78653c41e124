# What English phrases add to phrasenfuchs.yaml.
language: en
categories:
  other-words:
    title: {de: Mit anderen Worten, en: In Other Words}
  language-school:
    reminder: {de: "Vorlesen: Wie sagt man das einfach?", en: "Read aloud: what is it in plain English?"}
