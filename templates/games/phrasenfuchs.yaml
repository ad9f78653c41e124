# What a phrase deck gets unless its deck.yaml says otherwise. The phrases' language adds a file.
title: Der Phrasenfuchs
size: poker
back: layouts/phrase-back.yaml
rules:
  players: 3-8
  figures: 8
  chips: [1, 1, 2]
labels:
  theme: {de: Thema, en: Theme}
categories:
  stolen-word:
    title: {de: "Fuchs, du hast das Wort gestohlen", en: "Fox, You Have Stolen the Word"}
    reminder: {de: "Vorlesen: Welches Wort ist gestohlen?", en: "Read aloud: which word was stolen?"}
    color: green
    tint: pale-green
    art: art/icons/stolen-word.svg
    layout: layouts/stolen-word.yaml
  two-words:
    title: {de: Zwei Wörter für ein Halleluja, en: Two Words for a Hallelujah}
    reminder: {de: Nur die unterstrichenen Wörter vorlesen., en: Read out only the underlined words.}
    color: orange
    tint: pale-orange
    art: art/icons/two-words.svg
    layout: layouts/marked-words.yaml
  other-words:
    reminder: {de: Thema und unterstrichenes Wort nennen., en: Say the theme and the underlined word.}
    color: red
    tint: pale-red
    art: art/icons/other-words.svg
    layout: layouts/other-words.yaml
  language-school:
    title: {de: Mr. Foxys Sprachschule, en: Mr. Foxy’s Language School}
    color: blue
    tint: pale-blue
    art: art/icons/language-school.svg
    layout: layouts/language-school.yaml
  painting:
    title: {de: Malen nach Phrasen, en: Painting Phrases}
    reminder: {de: "Zeichnen, ohne Worte und Buchstaben.", en: "Draw it, without words or letters."}
    color: turquoise
    tint: pale-turquoise
    art: art/icons/painting.svg
    layout: layouts/phrase-front.yaml
  tongue-twister:
    title: {de: Zungenbrecher, en: Tongue Twister}
    reminder: {de: "Mund auf, Wangen drücken, vorlesen.", en: "Open mouth, squeeze cheeks, read."}
    color: yellow
    tint: pale-yellow
    art: art/icons/tongue-twister.svg
    layout: layouts/phrase-front.yaml
