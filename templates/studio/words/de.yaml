# The studio's words in German, by the keys of en.yaml.

# Around every screen
screens: Bereiche
skip: Zum Inhalt springen
all-decks: Alle Decks
tab-cards: Karten
tab-settings: Einstellungen
tab-print: Drucken
undo: Rückgängig
redo: Wiederholen
did-undo: 'Rückgängig gemacht: {step}'
did-redo: 'Wiederholt: {step}'
n-cards: '{n} Karte|{n} Karten'
n-errors: '{n} Fehler'
n-warnings: '{n} Hinweis|{n} Hinweise'
n-more: … und {n} weitere
no-problems: Alles in Ordnung
problems: Probleme
deck-problems: '{n} Meldung zum ganzen Deck|{n} Meldungen zum ganzen Deck'
status-saved: Gespeichert
status-busy: Speichert …
status-draft: Entwurf gesichert
status-conflict: Bitte wählen
status-waiting: Im Browser gesichert
status-failed: Nicht gespeichert
studio-stopped: Das Studio wurde beendet. Was du tippst, bleibt in diesem Browser. Starte `foxprint studio` neu, dann geht es hier weiter.
preview-stopped: Die Vorschau wurde beendet. Starte `foxprint preview` neu, dann geht es hier weiter.
no-secret: Öffne das Studio unter der ganzen Adresse, die `foxprint studio` zeigt. Sie ist bei jedem Start neu.
offline-short: Das Studio wurde beendet. Starte es neu.
failed: Das hat nicht geklappt
too-large: '`{name}` ist größer als {n} MB. Speichere die Datei kleiner.'
close: Schließen
cancel: Abbrechen

# Start
welcome: Von der Liste zum Spiel auf dem Tisch
welcome-note: Füg deine Redewendungen ein oder zieh eine Tabelle hierher. Du siehst sofort die Karten und bekommst ein PDF zum Ausschneiden.
your-decks: Deine Decks
start-new: Oder Karte für Karte
bundled-decks: Fertige Spiele
bundled-note: Sie gehören zu foxprint. Schau sie an, druck sie aus oder ergänze eigene Karten.
kind-phrases: Phrasen-Deck
kind-phrases-note: Ein Ratespiel mit deinen Redewendungen, Karte für Karte.
kind-phrases-example: Redewendungen der 7b
kind-expansion: Erweiterung
kind-expansion-note: Mehr Karten für ein Spiel, das du schon hast.
kind-expansion-example: Omas Sprüche
kind-variant: Wald-Variante
kind-variant-note: The Fox in the Forest mit deinen Farben, Texten und Punkten.
kind-variant-example: Herbstwald
kind-custom: Eigenes Spiel
kind-custom-note: Beliebige Karten mit Name, Bild und Text.
kind-custom-example: Hafenhändler
base-deck: Sie erweitert
create: Anlegen
extend: Eigene Karten ergänzen
make-variant: Variante anlegen
extend-deck: Auf {title} aufbauen

# A list
add-list: Liste einfügen
list-title: Karten aus einer Liste
list-label: Deine Liste
list-hint: In jede Zeile eine Phrase. Nach einem Strich kann ihre Bedeutung folgen.
list-hint-table: Füg eine Tabelle ein, deren erste Zeile die Felder nennt, oder wähl eine Datei.
list-example: "Die Katze im Sack kaufen – etwas ungeprüft kaufen\nNur Bahnhof verstehen\nTomaten auf den Augen haben\n…"
list-show: Karten zeigen
choose-sheet: Tabelle wählen
list-drop-file: Diese Datei weglegen
list-any-language: An der Liste erkennen
list-kinds: Diese Kartenarten anlegen
list-usual-title: Meine Redewendungen
list-waits: Hier erscheinen die Karten, während du tippst.
list-reading: Die Karten entstehen …
list-faulty: Erst die Liste verbessern
list-nothing-new: Nichts Neues
list-line: Zu Zeile {n}
list-row: Zeile {n}
list-changes: ändert {card}
list-own-game: Jede Zeile ist eine Karte meines eigenen Spiels
n-new-cards: '{n} neue Karte|{n} neue Karten'
n-changed-cards: '{n} geänderte Karte|{n} geänderte Karten'
list-make: Deck anlegen
list-add: Karten übernehmen
list-taken: Die Karte ist im Deck.|{n} Karten sind im Deck.
print-now: Jetzt drucken

# The grid
loading: Die Karten werden geladen …
search: Suchen
all-categories: Alle Kategorien
no-category: Keine Kategorie
view: Ansicht
view-fronts: Vorn
view-backs: Hinten
view-both: Beides
view-quiz: Quiz
lines: Schnittlinien
trim-key: hier wird geschnitten
safe-key: Text bleibt innerhalb
zoom: Kartengröße
only-troubled: Zu prüfen
no-match: Keine Karte passt.
show-all: Alle Karten zeigen
no-cards: Dieses Deck hat keine Karten.
no-cards-yet: Noch keine Karten. Der Fuchs wartet auf deine erste.
new-card: Neue Karte
new-card-keys: Noch eine Karte dieser Kategorie (Strg+Enter)
change-cards: Karten ändern
examples: '{n} Karte ist ein Beispiel. Ändere oder entferne sie.|{n} Karten sind Beispiele. Ändere oder entferne sie.'
remove-examples: Beispiel entfernen|Beispiele entfernen
no-id: ohne Kennung
last-good: letzter Stand
unfinished: unfertig
back-of: Rückseite von {card}
side-waits: Erscheint, sobald die Fehler behoben sind.
side-failed: Diese Seite lässt sich nicht zeichnen.
choose-card: '{card} auswählen'
chosen-cards: Ausgewählte Karten
n-chosen: '{n} ausgewählt'
choose-all: Alle auswählen
choose-none: Auswahl aufheben
duplicate: Duplizieren
duplicated: '{n} Kopien angelegt.'
delete: Löschen
removed: Karte gelöscht.|{n} Karten gelöscht.
delete-unfinished: Eine Karte ist unfertig. Was du darauf getippt hast, lässt sich nicht zurückholen.|{n} Karten sind unfertig. Was du darauf getippt hast, lässt sich nicht zurückholen.
move: Verschieben
move-cards: Karte verschieben|{n} Karten verschieben
moved: Karte verschoben.|{n} Karten verschoben.
moved-unfinished: Einer Karte fehlt noch etwas für `{category}`. Sie zieht um, sobald sie fertig ist.|{n} Karten fehlt noch etwas für `{category}`. Sie ziehen um, sobald sie fertig sind.
place: Stelle
at-the-end: Ans Ende
before-card: Vor {card}
which-category: Was für eine Karte?
about-stolen-word: Ein Fuchs ersetzt ein Wort, und die anderen erraten es.
about-two-words: Zwei unterstrichene Wörter sind der einzige Hinweis.
about-other-words: Drei Phrasen haben ein Thema. Das Thema und ein Wort sind der Hinweis.
about-language-school: Die Phrase wird in Mr. Foxys schrägem Englisch vorgelesen.
about-painting: Die Phrase wird gezeichnet, ohne ein Wort.
about-tongue-twister: Die Phrase wird mit offenem Mund und gedrückten Wangen gesprochen.
about-fields: 'Im Text geht **fett**, *kursiv* und _unterstrichen_. Ein Bild kannst du einfach auf diese Seite ziehen.'

# A card
all-cards: Alle Karten
previous: Vorige Karte
next: Nächste Karte
front: Vorderseite
back: Rückseite
card-gone: Diese Karte ist weg
card-gone-help: Sie wurde gelöscht, oder ihre Kennung hat sich geändert.
change-in-settings: In den Einstellungen ändern
group-phrase: Phrase {title}
group-more: Mehr
field-text: Phrase
field-fox: Mit Fuchs
example-fox: Kommt, sobald ein Wort unterstrichen ist
field-english: Mr. Foxy sagt
field-meaning: Bedeutung
example-meaning: Freiwillig, fürs Glossar
field-theme: Thema
example-theme: Was die drei Phrasen verbindet
field-count: Anzahl
field-id: Kennung
field-category: Kategorie
field-ignore: Prüfungen, die diese Karte auslässt
underline: Wörter zum Unterstreichen
underline-these: Klick das Wort an, das unterstrichen wird.|Klick die {n} Wörter an, die unterstrichen werden.
underline-more: Klick noch eins an.
completions: Aus der Sammlung
taken: 'Schon vergeben: steht auf {card}'
suggest: Vorschlag
suggestions: Bekannte Phrasen, die dem Deck fehlen
suggest-about: Zu einem Wort, etwa Katze
none-found: Nichts gefunden.
swap: Tauschen
swap-with: Tauschen gegen
swapped: Mit {card} getauscht.
remedy-use: Nimm
remedy-remove: Entfernen
remedy-ignore: Auf dieser Karte in Ordnung
conflict: Das wurde auch woanders geändert. Was soll bleiben?
keep-mine: Meins behalten
take-theirs: Das andere nehmen
nothing: (nichts)
n-missing: Ein Feld ist noch leer.|{n} Felder sind noch leer.
kept-new: Diese Karte ist als Entwurf gesichert. Ins Deck kommt sie, sobald sie fertig ist.
kept-changes: Deine Änderungen sind als Entwurf gesichert. Bis sie stimmen, wird der letzte gute Stand gedruckt.
discard: Änderungen verwerfen
discard-help: Der letzte gute Stand kommt zurück, und dein Entwurf geht verloren.
choose-picture: Bild wählen
drop-on-card: Zieh das Bild auf die Karte, zu der es gehört.
drop-picture: Bild hierher ziehen
no-json: Das ist kein gültiges JSON und wird nicht gespeichert.
other: Andere …
other-value: 'Andere: {label}'

# Settings
effects: Was die Einstellungen ergeben
group-deck: Das Deck
group-phrases: Die Phrasen
group-play: Das Spiel
group-suit: Farbe {title}
group-new-suit: Noch eine Farbe
group-rank: Wert {title}
group-new-rank: 'Noch ein Wert: {title}'
field-title: Titel
field-language: Sprache der Anleitung
field-phrase_language: Sprache der Phrasen
example-phrase_language: Ein Kürzel wie fr
field-fox_words: Die Wörter für Fuchs
example-fox_words: renard, renards
field-short_name: Kurzname auf den Karten
field-cards_per_category: Karten je Kategorie
field-size: Kartengröße
example-size: In mm, etwa 63x88
size-poker: Poker
size-bridge: Bridge
size-skat: Skat
size-tarot: Tarot
size-mini: Mini
field-cover: Titelfoto
hint-cover: Für die Schachtel und den Kopf der Anleitung.
cover-shown: Die erste Seite der Anleitung mit diesem Foto
field-meanings: Bedeutungen auf die Karten drucken
field-spaces: Felder der Laufstrecke
field-players: Mitspielende
field-figures: Spielfiguren
field-chips: Werte der Chips
field-track: Laufstrecke
hint-track: Ein Klick auf ein Feld wechselt seine Kategorie.
space: 'Feld {n}: {category}'
spaces: Felder
usual-track: Zurück zur üblichen Strecke
field-hand: Handkarten
field-target: Punkte bis zum Spielende
field-scoring: Wertung
field-tokens: Punktemarker
column-tricks: Stiche
column-points: Punkte
column-name: Name
column-value: Wert
column-count: Anzahl
in-row: '{column}, Zeile {n}'
add-row: Zeile hinzufügen
remove-row: Zeile {n} entfernen
field-name: Name
field-color: Farbton
own-color: Anderer Farbton
color-ochre: Ocker
color-berry: Beere
color-night: Nachtblau
color-green: Grün
color-rust: Rost
color-plum: Pflaume
field-emblem: Symbol
emblem-bell: Glocke
emblem-key: Schlüssel
emblem-moon: Mond
emblem-leaf: Blatt
emblem-acorn: Eichel
emblem-star: Stern
field-omit: Weglassen
field-ability: Fähigkeit
field-ability-text: Text
field-picture: Bild
ability-none: Keine
ability-swan: 'Schwan: spielt trotzdem aus'
ability-fox: 'Fuchs: tauscht das Dekret'
ability-woodcutter: 'Holzfäller: zieht eine Karte'
ability-treasure: 'Schatz: bringt einen Punkt'
ability-witch: 'Hexe: zählt als Trumpf'
ability-monarch: 'Monarch: erzwingt die 1 oder die höchste'
referee: Der Schiedsrichter
referee-waits: Der Schiedsrichter wartet, bis sich das Deck lesen lässt.
bots-play: Bots spielen gerade dein Spiel …
bots-played: Gemessen in {n} Partien zwischen Bots.
points-hold: '{n} Prüfung bestanden|{n} Prüfungen bestanden'
point-check: Stimmt
point-skipped: Nicht geprüft

# Print
print-where: Wo
at-home: Zu Hause
at-home-note: Bögen zum Ausschneiden
at-shop: In der Druckerei
at-shop-note: Dateien zum Hochladen
print-target: Druckerei
print-deckSize: Karten im bestellten Deck
print-deckSize-note: 'Diese Druckerei verkauft ganze Decks, etwa mit {sizes} Karten. Weiße Karten füllen eins auf, und mehr Karten ergeben mehrere.'
print-which: Welche Karten
which-all: Alle Karten
which-all-note: Das ganze Deck
which-chosen: Ausgewählte
which-chosen-note: Unter Karten ankreuzen
which-changed: Seit dem letzten Druck geändert
which-changed-note: Noch nichts gedruckt
which-proof: Ein Probebogen
which-proof-note: Um den Drucker zu testen
print-withBase: Mit den Karten des Grundspiels
print-parts: Was
part-cards: Karten
part-rules: Spielregeln
part-components: Schachtel, Plan und Figuren
part-glossary: Glossar
part-worksheets: Arbeitsblätter
print-how: Wie
print-paper: Papier
paper-a3: A3
paper-a4: A4
paper-a5: A5
paper-letter: US Letter
paper-a6: A6
paper-legal: US Legal
paper-tabloid: Tabloid
print-sets: Kartensätze
print-fine: Feineinstellung
print-gap: Abstand der Karten (mm)
print-bleed: Beschnitt (mm)
print-right: Rückseiten nach rechts (mm)
print-down: Rückseiten nach unten (mm)
print-backs: Rückseiten
backs-long-edge: Beidseitig, über die lange Kante
backs-short-edge: Beidseitig, über die kurze Kante
backs-separate: Ich wende die Bögen selbst
backs-fold: Falten und kleben
backs-none: Keine Rückseiten
print-marks: Schnittmarken
marks-outside: Am Rand
marks-corners: An jeder Ecke
marks-lines: Ganze Linien
marks-none: Keine
print-inkSaver: Tinte sparen
export: Export
export-workbook: Als Tabelle herunterladen
on-n-sheets: auf {n} Bogen|auf {n} Bögen
nothing-to-print: Keine Karte zu drucken
no-cards-chosen: Ohne die Karten
first-sheet: Der erste Bogen
errors-first: Behebe zuerst diesen Fehler.|Behebe zuerst diese {n} Fehler.
open-card: '{card} öffnen'
drafts-left-out: Eine Karte ist unfertig. Ihr Entwurf wird nicht gedruckt.|{n} Karten sind unfertig. Ihre Entwürfe werden nicht gedruckt.
settings-left-out: Eine Änderung der Einstellungen ist unfertig und wird nicht gedruckt.
finish: Fertig machen
examples-print: Eine Beispielkarte wird mitgedruckt.|{n} Beispielkarten werden mitgedruckt.
make-draft: Trotzdem als Entwurf drucken
how-to-order: So bestellst du (auf Englisch)
make-files: Dateien erstellen
printing: Die Dateien entstehen …
files-ready: Fertig zum Drucken
open: Öffnen
download: Speichern
download-all: Alle {n} Dateien speichern
files-lie: Die Dateien liegen auch in {folder}
file-cards: Karten
file-fronts: Vorderseiten
file-backs: Rückseiten
file-rules: Spielregeln
file-components: Schachtel, Plan und Figuren
file-glossary: Glossar
file-worksheets: Arbeitsblätter
