# yaml-language-server: $schema=../../schemas/deck.schema.json
format: 1
game: forest
title: The Fox in the Forest
language: en
size: poker

suits:
  - {id: B, name: {en: Bells, de: Glocken}, color: ochre, art: art/suits/bell.svg}
  - {id: K, name: {en: Keys, de: Schlüssel}, color: berry, art: art/suits/key.svg}
  - {id: M, name: {en: Moons, de: Monde}, color: night, art: art/suits/moon.svg}

ranks:
  - rank: 1
    ability: swan
    name: {en: Swan, de: Schwan}
    text:
      en: Lose the trick with this card, and you still lead the next one.
      de: Verlierst du den Stich mit dieser Karte, spielst du trotzdem zum nächsten aus.
  - rank: 2
  - rank: 3
    ability: fox
    name: {en: Fox, de: Fuchs}
    text:
      en: As you play it, you may swap a hand card with the decree. The new trump counts at once.
      de: Du darfst sofort eine Handkarte gegen das Dekret tauschen. Der neue Trumpf gilt gleich.
  - rank: 4
  - rank: 5
    ability: woodcutter
    name: {en: Woodcutter, de: Holzfäller}
    text:
      en: As you play it, take the pile’s top card. Then put any hand card under the pile.
      de: Zieh sofort die oberste Karte vom Stapel. Leg dann eine beliebige Handkarte darunter.
  - rank: 6
  - rank: 7
    ability: treasure
    name: {en: Treasure, de: Schatz}
    text:
      en: Whoever takes this trick scores 1 point for each Treasure in it.
      de: Wer diesen Stich gewinnt, erhält 1 Punkt für jeden Schatz darin.
  - rank: 8
  - rank: 9
    ability: witch
    name: {en: Witch, de: Hexe}
    text:
      en: A lone Witch counts as a trump when the trick is decided.
      de: Eine einzelne Hexe zählt als Trumpf, wenn der Stich entschieden wird.
  - rank: 10
  - rank: 11
    ability: monarch
    name: {en: Monarch, de: Monarch}
    text:
      en: Lead it, and a rival who has this suit must play their 1 or their highest card of it.
      de: Spielst du ihn aus, muss dein Gegenüber mit der 1 oder seiner höchsten Karte bedienen.

rules:
  hand: 13
  target: 21
  tokens:
    - {value: 1, count: 8}
    - {value: 3, count: 4}
    - {value: 6, count: 5}
  scoring:
    - {tricks: 0-3, points: 6, name: {en: Humble, de: Bescheiden}}
    - {tricks: 4, points: 1, name: {en: Defeated, de: Besiegt}}
    - {tricks: 5, points: 2, name: {en: Defeated, de: Besiegt}}
    - {tricks: 6, points: 3, name: {en: Defeated, de: Besiegt}}
    - {tricks: 7-9, points: 6, name: {en: Victorious, de: Siegreich}}
    - {tricks: 10-13, points: 0, name: {en: Greedy, de: Gierig}}
