# foxprint's messages in German. en.yaml explains the gaps.
# A message that is not among `texts` is shown in English, below what `rules` says of its rule.

digits: {'.': ',', ',': '.'}

texts:
  # Underlines
  '{category_} needs {n} underlined word, found {n2}': 'hier gehört ein Wort unterstrichen, nicht {n2}'
  '{category_} needs {n} underlined words, found {n2}': 'hier gehören {n} Wörter unterstrichen, nicht {n2}'
  '{category_} needs no underlines, found {n}': auf dieser Art Karte wird nichts unterstrichen
  '{category_} needs 1 underlined word, found 0': noch ist kein Wort unterstrichen
  '{category_} needs 2 underlined words, found 0': noch ist kein Wort unterstrichen
  '{category_} needs 2 underlined words, found 1': ein zweites Wort muss unterstrichen werden
  mark a word like _this_:
  mark two words like _this_:
  mark another word like _this_:
  'mark a word with single underscores, like _this_; `__` prints an underscore': lösch die Unterstriche und klick das Wort an
  'take the `_` marks off {count}': klick ein unterstrichenes Wort an, dann verschwindet die Linie
  an underline mark `_` has no partner: ein Unterstrich `_` steht allein
  'put `_` on both sides of the word, like _this_; write `__` for a plain underscore': lösch das `_` und klick das Wort an, um es zu unterstreichen
  this underline holds no word: diese Unterstreichung enthält kein Wort
  'only `{part}` of `{word}` is underlined': 'von `{word}` ist nur `{part}` unterstrichen'
  'mark the whole word: {word}': unterstreich das ganze Wort
  'one underline holds {n} words: `{words}`': 'eine Unterstreichung umfasst {n} Wörter: `{words}`'
  'mark each word by itself, like {word}': unterstreich jedes Wort für sich
  'the underline of `{word}` takes in a space or punctuation': 'mit `{word}` ist ein Leer- oder Satzzeichen unterstrichen'
  'mark the word alone: {word}': unterstreich nur das Wort

  # The fox
  'try `{text}`':
  underline another word: unterstreich ein anderes Wort
  'the fox phrase has no form of `{fox}`': 'hier fehlt eine Form von `{fox}`'
  'the stolen word `{word}` is still there': 'das gestohlene Wort `{word}` steht noch da'
  '`{word}` gives away the stolen word `{stolen}`': '`{word}` verrät das gestohlene Wort `{stolen}`'
  'only `{word}` is stolen, but the fox takes more words': 'gestohlen ist nur `{word}`, aber der Fuchs ersetzt mehr Wörter'
  'a word is missing beside the stolen `{word}`': 'neben dem gestohlenen `{word}` fehlt ein Wort'
  'the fox stands in the place of `{taken}`, but `{word}` is underlined': 'der Fuchs steht für `{taken}`, unterstrichen ist aber `{word}`'
  '`{word}` is missing from the fox phrase': '`{word}` fehlt in der Fuchs-Phrase'
  '`{word}` is not in the true phrase': '`{word}` steht nicht in der richtigen Phrase'
  '`{old}` became `{new}`, but it is not the stolen word': 'aus `{old}` wurde `{new}`, obwohl es nicht das gestohlene Wort ist'
  '`{one}` is a noun, but `{other}` is none': '`{one}` ist ein Nomen, `{other}` aber nicht'
  'the words of `{words}` don''t agree in case, gender and number': 'in `{words}` passen Fall, Geschlecht und Zahl nicht zusammen'
  '`{fox}` doesn''t have the form of `{word}`': '`{fox}` hat nicht die Form von `{word}`'
  '`{old}` is {was_} here, but `{new}` is {now_}': '`{old}` steht hier im {was_}, `{new}` aber im {now_}'
  '`{word}` can''t refer to `{fox}`': '`{word}` kann sich nicht auf `{fox}` beziehen'
  '`{wrong}` must be `{right}`': 'statt `{wrong}` heißt es `{right}`'
  'only one of `{word}` and `{fox}` has `’s`': 'nur eins von `{word}` und `{fox}` hat ein `’s`'

  # Repeats and clues
  '`{text}` is on {card_} already': '`{text}` steht schon auf {card_}'
  replace one of the two: ersetz eine der beiden
  '`{text}` is on {card_} of the base deck {deck} too': '`{text}` steht auch auf {card_} im Grundspiel {deck}'
  replace it, unless the two decks are never played together: ersetz sie, außer die beiden Decks werden nie zusammen gespielt
  '`{text}` is much like `{other}` on {card_}': '`{text}` ist fast dasselbe wie `{other}` auf {card_}'
  'replace one; if they are different idioms, add `ignore: [similar-phrase]` to the card': ersetz eine, außer es sind verschiedene Redewendungen
  'the clue `{clue}` also leads to `{text}` on {card_}': 'der Hinweis `{clue}` führt auch zu `{text}` auf {card_}'
  steal another word in one of the two: lass in einer der beiden ein anderes Wort stehlen
  translate it another way in one of the two: übersetz eine der beiden anders
  underline another word in one of the two: unterstreich in einer der beiden ein anderes Wort
  '`{word}` is a mere function word, and no clue': '`{word}` ist nur ein Funktionswort und taugt nicht als Hinweis'
  underline a noun, a verb or an adjective: unterstreich ein Nomen, ein Verb oder ein Adjektiv
  '{card_} has the theme `{theme}` already': 'das Thema `{theme}` steht schon auf {card_}'
  give one of the two a theme of its own: gib einer der beiden ein eigenes Thema
  'the clue `{word}` only repeats the theme `{theme}`': 'der Hinweis `{word}` wiederholt nur das Thema `{theme}`'
  '`{text}` is nearly a known phrase, but {departure_}': '`{text}` ist fast eine bekannte Redewendung, aber {departure_}'
  'the usual wording is `{usual}`; if yours is meant, add `ignore: [garbled-phrase]` to the card': 'üblich ist `{usual}`'
  'the clue `{clue}` also fits {others_}': 'der Hinweis `{clue}` passt auch zu {others_}'
  '{verb} another word, or add `ignore: [second-answer]` to the card': unterstreich ein anderes Wort
  'the English is still {language_}': 'das Englisch ist noch {language_}'
  translate it word for word: übersetz es Wort für Wort
  'the English keeps the phrase''s {words}': 'das Englisch verrät {words} aus der Phrase'
  put another word in the place of each: ersetz jedes dieser Wörter durch ein anderes
  '`{text}` may not suit a family game: {reason_}': '`{text}` passt vielleicht nicht in ein Familienspiel: {reason_}'
  'replace it, or add `ignore: [unfit-phrase]` to the card': ersetz sie, außer sie passt in eure Runde
  'the phrases look {found_}, but the cards and rule sheets take them for {own_}': 'die Phrasen sehen nach {found_} aus, aber Karten und Regeln gehen von {own_} aus'
  'write `phrase_language: {code}` into {rest}': ändere die Sprache der Phrasen in den Einstellungen
  'foxprint knows the {language} fox''s forms, so `fox_words` is not used': foxprint kennt den Fuchs in dieser Sprache und braucht keine Wörter dafür
  'remove it, or give the phrases'' `phrase_language`': entferne sie oder ändere die Sprache der Phrasen
  'foxprint doesn''t know the word for fox in `{code}`, so it can''t check fox phrases': 'foxprint weiß nicht, was Fuchs auf `{code}` heißt, und kann die Fuchs-Phrasen nicht prüfen'
  'list its forms, like {example}': nenn seine Formen in den Einstellungen, etwa renard, renards

  # Cards and counts
  'a card needs exactly 3 phrases, found {n}': 'eine Karte braucht genau 3 Phrasen, nicht {n}'
  'add phrases until it has three, each on a line that starts with `- `': ergänze Phrasen, bis es drei sind
  move the spare ones to another card: setz die übrigen auf eine andere Karte
  a stolen-word phrase needs `fox`: hier fehlt die Phrase mit dem Fuchs
  a language-school phrase needs `english`: hier fehlt, was Mr. Foxy sagt
  an other-words card needs a `theme`: dieser Karte fehlt das Thema
  'add a line like `{line}`': füll das Feld aus
  'write `- text: …` with a line like `{line}` under it': füll das Feld aus
  'only {category} have {key}, so this would not print': auf dieser Art Karte wird das nicht gedruckt
  'remove it, or move the card to the {category_} file': 'entferne es oder verschieb die Karte zu {category_}'
  '{category_} needs {count_}, found {n}': '{category_} braucht {count_}, hat aber {n}'
  'add {count_}, or change `cards_per_category`': 'ergänze {count_} oder ändere die Karten je Kategorie in den Einstellungen'
  'remove {count_}, or change `cards_per_category`': 'entferne {count_} oder ändere die Karten je Kategorie in den Einstellungen'
  'each category needs {count_}, found none for {categories_}': 'jede Kategorie braucht {count_}, aber es gibt keine für {categories_}'
  'add their files under cards/, or remove `cards_per_category`': ergänze sie oder leere die Karten je Kategorie in den Einstellungen
  'the id `{id}` is taken': 'die Kennung `{id}` ist vergeben'
  'two cards have the id `{id}`': 'zwei Karten haben die Kennung `{id}`'
  give this card an id of its own: gib dieser Karte eine eigene
  give this one another: gib dieser eine andere
  the deck has no cards: das Deck hat noch keine Karten
  'put a card file into its cards/ folder, or use `foxprint add` or `foxprint import`': leg eine Karte an oder füg eine Liste ein

  # Type and pictures
  '`{sign}` is a character garbled by a wrong encoding': '`{sign}` ist ein Zeichen, das eine falsche Kodierung entstellt hat'
  'write `{text}`': 'schreib `{text}`'
  type the character again: tipp das Zeichen neu
  this text has straight quotes: dieser Text hat gerade Anführungszeichen
  this text has a straight apostrophe or quote: dieser Text hat einen geraden Apostroph
  write ’ for an apostrophe: schreib ’ als Apostroph
  write your language’s own: schreib die deiner Sprache
  'write {opening}…{closing}': 'schreib {opening}…{closing}'
  '{n} spaces stand after `{word}`': 'nach `{word}` stehen {n} Leerzeichen'
  leave one: lass nur eins stehen
  'the `{sign}` after `{word}` is out of place': 'das `{sign}` nach `{word}` steht falsch'
  'the `{sign}` at the start is out of place': 'das `{sign}` am Anfang steht falsch'
  remove what is too much: entferne, was zu viel ist
  '`{text}` would print just like that': '`{text}` würde genau so gedruckt'
  'this text is too long for its place on the card, even at the smallest size, {n} pt': dieser Text ist zu lang für die Karte
  '`{word}` is too wide for its place on the card, even at the smallest size, {n} pt': '`{word}` ist zu breit für die Karte'
  'shorten it by about {n} {characters}, or print on a larger card': 'kürz ihn um etwa {n} Zeichen oder nimm größere Karten'
  give it a higher box in the layout, or print on a larger card: nimm größere Karten
  'use a shorter word, split it with a hyphen, or give its text `hyphenate: true` in the layout': nimm ein kürzeres Wort oder trenn es mit einem Bindestrich
  the game's own layout doesn't fit on a card of this size: das Spiel passt nicht auf Karten dieser Größe
  choose a larger size: wähl eine größere
  'the font {font} lacks {sign}': 'der Schrift {font} fehlt {sign}'
  'remove or replace that character, or add a font that has it to `fallback_fonts` in deck.yaml': entferne oder ersetze dieses Zeichen
  '`{name}` prints at {n} dpi, and so will look blurred': '`{name}` wird mit {n} dpi gedruckt und sieht dann unscharf aus'
  '`{name}` prints at {n} dpi on the box, and so will look blurred': '`{name}` wird auf der Schachtel mit {n} dpi gedruckt und sieht dann unscharf aus'
  'use at least {n} × {n2} pixels for {n3} dpi, or print it smaller': 'nimm ein Bild mit mindestens {n} × {n2} Pixeln'
  'use a picture at least {n} pixels wide': 'nimm ein Bild, das mindestens {n} Pixel breit ist'

  # Values
  '{name} is empty': dieses Feld ist leer
  fill it in: füll es aus
  'fill it in, like this: {example}': füll es aus
  '{name} must be a whole number, not {value}': hier gehört eine ganze Zahl hin
  '{name} must be a number, not {value}': hier gehört eine Zahl hin
  '{name} must be at least {n}': 'der Wert muss mindestens {n} sein'
  '{name} must be at most {n}': 'der Wert darf höchstens {n} sein'
  '{name} may have at most {n} characters': 'hier passen höchstens {n} Zeichen'
  change it to a value within that bound:
  'write it like this: {example}': 'zum Beispiel {example}'
  'did you mean `{word}`?': 'meintest du `{word}`?'
  'unknown key `{key}`': '`{key}` ist kein bekannter Schlüssel'
  remove it: entferne es

  # A phrase deck's settings and referee
  'a card has 3 tasks and needs a chip for each, found {n} {chips}': 'eine Karte hat 3 Aufgaben und braucht für jede einen Chip, es sind aber {n}'
  'give three values, like [1, 1, 2]': nenn drei Werte, etwa 1, 1, 2
  '`{range}` runs backwards': '`{range}` zählt rückwärts'
  'write {n}-{n2}': 'schreib {n}-{n2}'
  '{count} can''t play: it takes a Question Fox and a guesser': allein geht es nicht, denn es braucht einen Fragefuchs und jemanden, der rät
  'start at {n} or more, like 3-8': 'fang bei {n} oder mehr an, etwa 3-8'
  'up to {n} can play, but the box has {count_}': 'bis zu {n} können mitspielen, aber die Schachtel hat {count_}'
  'set `figures` to {n}, or lower `players`': 'nimm {n} Figuren oder weniger Spieler'
  'the track has {n} {category_} {spaces}, but no card is of that category': 'die Laufstrecke hat Felder für {category_}, aber es gibt keine solche Karte'
  'add {category_} cards, or take the category off the track': 'ergänze Karten für {category_} oder nimm diese Felder von der Laufstrecke'
  the deck has no cards to play: das Deck hat noch keine Karten
  'add some with `foxprint add`': leg eine Karte an oder füg eine Liste ein
  '{category_} has {count_}, but no space on the track': '{category_} hat {count_}, aber kein Feld auf der Laufstrecke'
  'add `{category}` to the track': gib der Kategorie ein Feld
  'FINISH is out of reach: no chip moves a figure': das Ziel ist unerreichbar, denn kein Chip bewegt eine Figur
  give the chips values: gib den Chips Werte
  'FINISH, on space {n}, is out of reach: {cards_} can move a figure {spaces_} at most': 'das Ziel auf Feld {n} ist unerreichbar: mit {cards_} kommt eine Figur höchstens {spaces_} weit'
  'add at least {n} more {cards}, or shorten the track{how}': 'ergänze Karten, mindestens {n}, oder kürz die Laufstrecke'
  'the {category_} pile of {n} lacks {count_}: it runs out in {n2} % of simulated games with {n3} players': '{category_} braucht noch {count_}: zu {n3} geht der Stapel in {n2} % der Partien aus'
  'add {count_}, or give the category fewer spaces': 'ergänze {count_} oder gib der Kategorie weniger Felder'
  There are cards to play: Es gibt Karten zum Spielen
  'There is one chip for each task ({values})': 'Jede Aufgabe hat einen Chip ({values})'
  Every game has a Question Fox and a guesser: Jede Partie hat einen Fragefuchs und jemanden, der rät
  'There are figures for {players} players': 'Es gibt Figuren für {players} Spieler'
  Each colour on the track has cards: Jede Farbe der Laufstrecke hat Karten
  Each category has a space: Jede Kategorie hat ein Feld
  'FINISH, on space {n}, can be reached': 'Das Ziel auf Feld {n} ist erreichbar'
  'No pile is likely to run out with {players} players': 'Bei {players} Spielern geht wohl kein Stapel aus'

  # A forest deck's settings and referee
  'no row of the table scores {tricks_}': 'keine Zeile der Tabelle wertet {tricks_}'
  'add a row, or widen one: a hand of {n} needs every number from 0 to {n2}': 'ergänze oder erweitere eine Zeile: jede Zahl von 0 bis {n2} braucht eine'
  'two rows of the table score {tricks_}': 'zwei Zeilen der Tabelle werten {tricks_}'
  narrow one of them: grenz eine davon ein
  '`{range}` runs backwards, so this row never counts': '`{range}` zählt rückwärts, also gilt diese Zeile nie'
  'the row for {tricks_} is out of reach: a round has {round_}': 'die Zeile für {tricks_} ist unerreichbar: eine Runde hat {round_}'
  'write a table that fits `hand`': entferne die Zeile oder teil mehr Karten aus
  'the row for {tricks_} runs past the {n} tricks of a round': 'die Zeile für {tricks_} geht über die {n} Stiche einer Runde hinaus'
  'end it at {n}': 'lass sie bei {n} enden'
  'two hands of {n}{rest} take {n2} cards, but the deck has {n3}': 'zum Austeilen von {n} Karten je Hand braucht es {n2} Karten, das Deck hat aber {n3}'
  add a suit or ranks: ergänze eine Farbe oder Werte
  'add a suit or ranks, or set `hand` to {n} or less': 'ergänze eine Farbe oder Werte, oder teil höchstens {n} Karten aus'
  'no round can score, so the game never ends: no row gives points and there is no Treasure': keine Runde bringt Punkte, also endet das Spiel nie
  give points for some number of tricks: vergib für irgendeine Zahl von Stichen Punkte
  'the {ability} ability of rank {n} has no text': 'die Fähigkeit von Wert {n} hat keinen Text'
  'add `text: …` that says what the card does': schreib, was die Karte tut
  'rank {n} changes its ability, but would still print {whose}': 'Wert {n} hat eine andere Fähigkeit, würde aber noch den alten Text drucken'
  'add `name: …` and `text: …`': gib ihm einen eigenen Namen und Text
  'add `name: ""` and `text: ""`': leere seinen Namen und seinen Text
  'rank {n} has a new text, but its `{code}` version is still the base''s': 'Wert {n} hat einen neuen Text, aber auf `{code}` noch den alten'
  'add `{code}: …`, or give one text for all languages': stell die Sprache der Anleitung um und ändere ihn auch dort
  'the suits `{one}` and `{other}` have the same {what}, `{value}`': 'die Farben `{one}` und `{other}` sind sich zu ähnlich'
  'give `{suit}` its own `{key}`': 'gib `{suit}` einen eigenen Farbton und ein eigenes Zeichen'
  'a round ends 0–0 if the tricks split {splits}': eine Runde kann 0:0 enden
  give points to one side of each such split: gib bei jeder Verteilung der Stiche einer Seite Punkte
  '{games} in the first round: the row for {tricks_} gives {n}, and the target is {n2}': 'oft endet das Spiel in der ersten Runde: {tricks_} bringen {n} Punkte, und das Ziel liegt bei {n2}'
  'raise `target`, or give fewer points in the table': erhöh das Ziel oder vergib weniger Punkte
  'the tokens can''t show a score of {score}, below the target of {n}': 'die Marker können den Stand {score} nicht anzeigen'
  add tokens of small values: ergänze Marker mit kleinen Werten
  'add tokens: they are worth {n}, and two scores of {n2} take {n3}': 'ergänze Marker: sie sind {n} wert, gebraucht werden {n3}'
  'the referee doesn''t play the text of rank {n}: it counts as a plain card': 'der Schiedsrichter spielt den Text von Wert {n} nicht: für ihn ist es eine einfache Karte'
  'if the text describes one of the six abilities, name it in `ability`; else try it at the table': beschreibt der Text eine der sechs Fähigkeiten, dann wähl sie; sonst probier ihn am Tisch aus
  'No suit comes twice ({n} in all)': 'Keine der {n} Farben kommt doppelt vor'
  'No rank comes twice ({n} in all)': 'Keiner der {n} Werte kommt doppelt vor'
  'Every number of tricks from 0 to {n} has a row': 'Jede Zahl von Stichen von 0 bis {n} hat eine Zeile'
  No number of tricks has two rows: Keine Zahl von Stichen hat zwei Zeilen
  Every row can be reached: Jede Zeile ist erreichbar
  No row runs past the size of a hand: Keine Zeile geht über die Handkarten hinaus
  'The {n} cards cover {purpose} ({n2})': 'Die {n} Karten reichen zum Austeilen ({n2})'
  A round can score: Eine Runde kann Punkte bringen
  No round can end 0–0: Keine Runde kann 0:0 enden
  Most games last more than one round: Die meisten Partien dauern länger als eine Runde
  'The tokens can show any two scores below {n}': 'Die Marker können jeden Stand unter {n} anzeigen'
  Every card's text is an ability that the referee plays: Jeder Kartentext ist eine Fähigkeit, die der Schiedsrichter spielt

  # Lists
  the list has no phrase: die Liste enthält keine Phrase
  write one phrase on each line, and save the file: schreib in jede Zeile eine Phrase
  '`{text}` is too long for a phrase': '`{text}` ist zu lang für eine Phrase'
  give each phrase a line of its own, with a dash before its meaning: gib jeder Phrase eine eigene Zeile, mit einem Strich vor ihrer Bedeutung
  'no card has {phrases} yet: a card holds 3, and foxprint knows no phrase to fill it': 'noch auf keiner Karte: {phrases}. Auf eine Karte gehören 3 Phrasen'
  'add {count_} to the list, and compose it again': 'ergänze {count_} in der Liste'
  'Listed twice, and taken once: {which_}.': 'Doppelt in der Liste und einmal übernommen: {which_}.'
  'In the deck already: {which_}.': 'Schon im Deck: {which_}.'
  'In the deck already or in its base: {which_}.': 'Schon im Deck oder im Grundspiel: {which_}.'
  'Added from the phrasebook, to fill a card: {which_}.': 'Aus dem Phrasenbuch ergänzt, damit jede Karte voll wird: {which_}.'
  'Without a meaning: {which_}.': 'Ohne Bedeutung: {which_}.'
  this is a document, and compose reads plain text and spreadsheets: das ist ein Dokument und keine Tabelle
  copy the list from it, with its numbers and headings, and save that as a .txt file: kopier die Liste daraus und füg sie hier ein
  '`{text}` can''t be played as {categories_}': '`{text}` lässt sich nicht als {categories_} spielen'
  'add `--category painting` or `--category tongue-twister`, which take any phrase{rest}': wähl unter „Mehr“ auch Malen oder Zungenbrecher, die zu jeder Phrase passen
  'The deck''s `rules.track` has no space for {categories_}: add some.': 'Die Laufstrecke hat kein Feld für {categories_}. Ergänze eins in den Einstellungen.'
  is the fox's grammar right?: stimmt die Grammatik beim Fuchs?
  'Taken for a title, heading or note, not for a phrase: {which}.': 'Als Titel, Überschrift oder Notiz gelesen, nicht als Phrase: {which}.'
  'With {count_} the game is short.': 'Mit {count_} ist das Spiel kurz.'
  'With {count_} the game is short: `foxprint suggest` names more phrases.': 'Mit {count_} ist das Spiel kurz. Der Knopf „Vorschlag“ auf jeder Karte nennt mehr Phrasen.'
  'The track gets {count_}, so that the cards last until FINISH.': 'Die Laufstrecke bekommt {count_}, damit die Karten bis zum Ziel reichen.'
  'The track gets {count_}, so that the cards last until FINISH. Print the rules and the board again.': 'Die Laufstrecke bekommt {count_}, damit die Karten bis zum Ziel reichen. Druck Regeln und Spielplan neu.'
  'The cards may run out before FINISH: they last for about {count_}.': 'Die Karten können vor dem Ziel ausgehen: sie reichen für etwa {count_}.'
  'The meanings stay off the cards, since one is too long for them {rest}': Die Bedeutungen kommen nicht auf die Karten, weil eine zu lang ist. Kürz sie und schalte sie dann in den Einstellungen ein.
  'The sheet `{name}` is left out; --sheet names the ones to read.': 'Das Blatt `{name}` wird ausgelassen.'
  '{columns}. --column says otherwise, like --column meaning=C.': '{columns}.'
  'The sheet lacks {count_} of the deck: {ids}. {rest}': 'Nicht in der Tabelle, aber weiter im Deck: {ids}.'
  'Set `title:` and `language:` in {rest}':
  'the list looks {found_}, but the phrases of {deck} are {own_}: name a new deck for it, {rest}': 'die Liste sieht nach {found_} aus, die Phrasen dieses Decks sind aber auf {own_}: leg ein neues Deck dafür an'
  is the fox right, and is there only one answer?: stimmt der Fuchs, und gibt es nur eine Antwort?
  do your players know it well enough for two words?: kennt deine Runde sie gut genug für zwei Wörter?
  the two words nearly give it away: die zwei Wörter verraten fast alles
  do the theme and the word lead to it?: führen Thema und Wort zu ihr?
  can it be drawn?: lässt sie sich zeichnen?
  is it long enough to be recognised?: ist sie lang genug, um erkannt zu werden?
  can it be read aloud as it stands?: lässt sie sich so vorlesen?
  'it is much like `{text}`': 'sie ist fast dasselbe wie `{text}`'
  'it can''t be played as {category_}': 'sie lässt sich nicht als {category_} spielen'
  'its underlines were changed, since {rest}': ihre Unterstreichungen wurden der Kategorie angepasst

  # Printing
  '{deck}: {small} is too small for {files}, so print {them} on {paper}. For other paper, {rest}': '{small} ist zu klein für {files}. Druck das auf {paper}.'
  '{n} worksheets, and {pages_} of answers': '{n} Arbeitsblätter und {pages_} mit Lösungen'
  'Print {file} one-sided. The answers start on page {n}.': 'Druck die Arbeitsblätter einseitig. Die Lösungen beginnen auf Seite {n}.'
  This is only a draft. For the finished cards and all other files, build without --draft.: Das ist nur ein Entwurf. Jede fehlerhafte Karte ist darin markiert.
  '{deck}: the draft marks {count}: {ids}': 'Fehlerhaft: {ids}'
  'a card of {size} doesn''t fit on {paper} with {rest}': 'eine Karte von {size} passt nicht auf dieses Papier: wähl ein größeres oder weniger Abstand und Beschnitt'
  '--back-offset moves the backs of {deck} {n} mm off the paper: {rest}': 'die Rückseiten rutschen {n} mm über das Papier hinaus'
  '{deck}: of components.pdf, print {sheets_} one-sided on card.': 'Druck von Schachtel, Plan und Figuren {sheets_} einseitig auf Karton.'
  '{deck}: of components.pdf, print {sheets_} one-sided on card, and {test_} on both sides of one sheet {rest}': 'Druck von Schachtel, Plan und Figuren {sheets_} einseitig auf Karton. Ob dein Drucker Vorder- und Rückseite genau trifft, zeigen {test_}, beidseitig auf ein Blatt gedruckt.'
  '{deck}: of components.pdf, print pages 1–2 on both sides of one sheet {rest}': 'Ob dein Drucker Vorder- und Rückseite genau trifft, zeigt components.pdf, beidseitig auf ein Blatt gedruckt.'
  '{deck}: --back-offset moves the backs into the margin, to {n} mm {rest}': 'Die Rückseiten rücken bis auf {n} mm an den Papierrand. Prüf, ob dein Drucker so weit reicht.'
  'Print the cards on {paper} at actual size (100 %, not “fit to page”), {sides_}.': 'Druck die Karten auf {paper} in Originalgröße (100 %, nicht „an Seite anpassen“), {sides_}.'
  '{count_} of {n} × {n2} mm on {sheets_}': '{count_} zu {n} × {n2} mm auf {sheets_}'
  '{n} page': '{n} Seite'
  '{n} pages': '{n} Seiten'
  '{n} pages, {standard}': '{n} Seiten, {standard}'
  '{n} page, {standard}': '{n} Seite, {standard}'
  '{n} pages, for paper of {n2} mm': '{n} Seiten, für Papier von {n2} mm'
  '{n} phrases on {pages_}': '{n} Phrasen auf {pages_}'
  '{what} for {shop}, and how to use the files': 'Was bei {shop} zu bestellen ist, und welche Datei wohin gehört (auf Englisch)'
  'Make sure that {shop} sells a deck of {n} cards. foxprint''s preset knows only of {known_}.': 'Prüf, ob {shop} ein Deck mit {n} Karten verkauft. foxprint kennt nur {known_}.'
  All files passed preflight.: Alle Dateien haben die Druckprüfung bestanden.
  '{file} holds {n} sets, one after the other. Print other files as often as you need them.': 'Die Karten liegen {n}-mal nacheinander in der Datei. Druck die anderen Dateien so oft, wie du sie brauchst.'
  'No longer in the deck: {ids}': 'Nicht mehr im Deck: {ids}'
  '{deck}: no card to print, since none has changed.': Keine Karte hat sich geändert.
  '{deck} still has {count}, printed with your own. To be rid of {rest}':
  '{path} is from an earlier build: don''t print it again.':
  '{deck}: no rule sheet to print, since deck.yaml names no `rule_sheet`.': Dieses Deck hat keine Anleitung.
  '{deck}: no glossary to print, since it has no phrase with a `meaning`.': Es gibt kein Glossar, weil keine Phrase eine Bedeutung hat.
  '{deck}: its layouts have no `ink_saver` version, so the cards are in full colour.': Diese Karten haben keine Fassung, die Tinte spart, und werden ganz farbig gedruckt.
  'The deck is {size}, but foxprint''s preset has no such size for {shop}, so these are laid out for {other}. Choose another with --size: {rest}': 'foxprint kennt bei {shop} keine Karten zu {size}, darum sind diese für {other} gesetzt.'
  'The deck is {size}, but foxprint''s preset has no such size for {shop}, so these are laid out for {other}.': 'foxprint kennt bei {shop} keine Karten zu {size}, darum sind diese für {other} gesetzt.'
  'Left out: {count_} of {n} × {n2} mm from {files}, since foxprint''s preset has no such size for {shop}. Print them at home.': 'Weggelassen: {count_} zu {n} × {n2} mm, weil foxprint diese Größe bei {shop} nicht kennt. Druck sie zu Hause.'

  # Steps to undo
  change the settings: Einstellungen ändern
  'change {ids}': '{ids} ändern'
  'add {ids}': '{ids} hinzufügen'
  'remove {ids}': '{ids} löschen'
  'move {ids}': '{ids} verschieben'
  'swap in {ids}': 'in {ids} tauschen'
  compose list.txt: Liste übernehmen
  'import {name}': '{name} übernehmen'
  'compose {name}': '{name} übernehmen'

  # The studio's own refusals
  this has to be mended first: das muss erst behoben werden
  give the deck a title: gib dem Deck einen Titel
  choose some cards first: wähl erst ein paar Karten aus
  print the deck again: erzeug die Dateien noch einmal
  finish both cards first, then swap: mach erst beide Karten fertig und tausch dann
  a file of this deck can't be read just now, and this card may be in it: eine Datei dieses Decks lässt sich gerade nicht lesen, und diese Karte steht vielleicht darin
  this card is no longer in the deck: diese Karte ist nicht mehr im Deck
  this deck is no longer in the studio's folder: dieses Deck liegt nicht mehr im Ordner des Studios
  this field is gone, since the deck was changed meanwhile: dieses Feld gibt es nicht mehr, weil das Deck inzwischen geändert wurde
  'this deck came with foxprint, which never changes it: extend it instead': dieses Deck gehört zu foxprint und wird nie geändert. Leg eine Erweiterung an
  'this is larger than the limit of {n} MB': 'das ist größer als die erlaubten {n} MB'
  '`{name}` has too many pixels: save it smaller': '`{name}` hat zu viele Pixel. Speichere es kleiner'
  '`{name}` is no picture that foxprint prints: save it as JPEG, PNG or SVG': '`{name}` ist kein Bild, das foxprint drucken kann. Speichere es als JPEG, PNG oder SVG'

parts:
  page 1: Seite 1
  'pages {n}–{n2}': 'die Seiten {n}–{n2}'
  stolen-word: „Wort gestohlen“
  two-words: „Zwei Wörter“
  other-words: „Mit anderen Worten“
  language-school: „Sprachschule“
  painting: „Malen nach Phrasen“
  tongue-twister: „Zungenbrecher“
  this card: dieser Karte
  another card: einer anderen Karte
  'card {id}': 'Karte {id}'
  '{n} card': '{n} Karte'
  '{n} cards': '{n} Karten'
  '{n} back': '{n} Rückseite'
  '{n} backs': '{n} Rückseiten'
  '{n} phrase': '{n} Phrase'
  '{n} phrases': '{n} Phrasen'
  '{n} sheet': '{n} Bogen'
  '{n} sheets': '{n} Bögen'
  '{n} space': '{n} Feld'
  '{n} spaces': '{n} Felder'
  '{n} figure': '{n} Figur'
  '{n} figures': '{n} Figuren'
  '{n} trick': '{n} Stich'
  '{range} tricks': '{range} Stiche'
  '`{typed}` stands for `{usual}`': '`{typed}` steht für `{usual}`'
  '`{one}` and `{other}` have changed places': '`{one}` und `{other}` sind vertauscht'
  '`{one}` and {others_}': '`{one}` und {others_}'
  more: weiteren
  '{one_} or {other_}': '{one_} oder {other_}'
  nominative: Nominativ
  accusative: Akkusativ
  dative: Dativ
  genitive: Genitiv
  singular: Singular
  plural: Plural
  German: Deutsch
  English: Englisch
  'like `{code}`': '`{code}`'
  it is crude: sie ist derb
  it is sexual: sie ist anzüglich
  it demeans a group of people: sie wertet eine Gruppe von Menschen ab
  it is about suicide: sie handelt von Suizid
  it comes from Nazi speech: sie stammt aus der Sprache der Nazis
  many hear Nazi crimes in it: viele denken dabei an die Verbrechen der Nazis
  two-sided, flipped on the long edge: beidseitig, über die lange Kante gewendet
  two-sided, flipped on the short edge: beidseitig, über die kurze Kante gewendet
  one-sided. Then put the stack back in, turned over like a book's page, and print the backs: einseitig. Leg den Stapel dann wie eine umgeblätterte Buchseite wieder ein und druck die Rückseiten
  one-sided. Fold each sheet on its dashed line, glue it, then cut: einseitig. Falte jeden Bogen an der gestrichelten Linie, kleb ihn zusammen und schneide dann
  one-sided: einseitig

rules:
  bad-asset: diese Datei lässt sich nicht drucken
  cut-by-comment: ein `#` schneidet diesen Text ab
  duplicate-key: ein Schlüssel steht doppelt in der Datei
  empty-file: die Datei ist leer
  encoding: die Kodierung der Datei stimmt nicht
  extends: das Grundspiel lässt sich nicht laden
  invalid-value: dieser Wert passt nicht
  limit: das geht über die Grenzen von foxprint
  missing-file: diese Datei gibt es nicht
  missing-key: hier fehlt eine Angabe
  missing-translation: hier fehlt eine Übersetzung
  phrase-count: auf eine Karte gehören genau 3 Phrasen
  unknown-key: diesen Schlüssel kennt foxprint nicht
  unread-file: diese Datei wird nicht gelesen
  unreadable: das Deck lässt sich nicht lesen
  unused-field: diese Angabe wird nicht gebraucht
  yaml-syntax: die Datei ist kein gültiges YAML
