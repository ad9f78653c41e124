# Every word on the components. {name} is a gap for a value; KEY_one is the text for a count of 1.
components: {en: Components, de: Spielmaterial}
page:
  en: "Page {number} of {of} · {paper} · {sides}, at actual size (100 %)"
  de: "Seite {number} von {of} · {paper} · {sides}, in tatsächlicher Größe (100 %)"
one_sided: {en: print one-sided on card, de: einseitig auf Karton drucken}
two_sided: {en: print two-sided, de: beidseitig drucken}
legend_cut: {en: cut, de: schneiden}
legend_fold: {en: score and fold back, de: "rillen, nach hinten falten"}
legend_glue: {en: glue, de: kleben}
glue: {en: glue, de: kleben}

figures: {en: "{count} figures", de: "{count} Spielfiguren"}
figures_one: {en: 1 figure, de: 1 Spielfigur}
figures_note:
  en: Cut out, fold into a tent, and glue the coloured base under the hatched tab.
  de: Ausschneiden, zum Zelt falten und den farbigen Boden unter die schraffierte Lasche kleben.
chips: {en: "{count} point chips", de: "{count} Punktechips"}
chips_one: {en: 1 point chip, de: 1 Punktechip}
chips_note:
  en: Cut out the whole block. Fold back and glue the inner layer, then the numbers over it. When dry, cut out the chips.
  de: Den ganzen Block ausschneiden. Erst die Einlage, dann die Zahlen nach hinten falten und festkleben. Trocknen lassen, Chips ausschneiden.
inside: {en: "Inner layer: no number shows through", de: "Einlage: So scheint keine Zahl durch"}
tokens: {en: "{count} score tokens", de: "{count} Punktemarker"}
tokens_one: {en: 1 score token, de: 1 Punktemarker}
tokens_note:
  en: Cut out each strip, fold it and glue its halves back to back. When dry, cut out the tokens.
  de: Jeden Streifen ausschneiden, falten und die Hälften Rücken an Rücken kleben. Trocknen lassen, Marker ausschneiden.

start: {en: START, de: START}
finish: {en: FINISH, de: ZIEL}
part: {en: "Part {number} of {of}", de: "Teil {number} von {of}"}
board: {en: Score track as a flat board, de: Punkteleiste als Spielplan}
board_note_one:
  en: Ready to play as it is. It stands in for the track on the box’s lid.
  de: Sofort spielbereit. Er ersetzt die Punkteleiste auf dem Schachteldeckel.
board_note:
  en: Lay the {count} parts in a row. From one part’s last space, figures go on to the next part’s first.
  de: Die {count} Teile aneinanderlegen. Vom letzten Feld eines Teils geht es auf dem ersten des nächsten weiter.
lid: {en: "Game box: lid with the score track", de: "Spielschachtel: Deckel mit Punkteleiste"}
lid_note:
  en: Cut out, fold the four sides down, and glue each tab inside the side next to it.
  de: Ausschneiden, die vier Seiten nach unten falten und jede Lasche innen an die Nachbarseite kleben.
base: {en: "Game box: base", de: "Spielschachtel: Unterteil"}
base_note_one:
  en: Cut out, fold up with the print outside, and glue each tab inside the wall next to it.
  de: Ausschneiden, mit dem Druck nach außen falten und jede Lasche innen an die Nachbarwand kleben.
base_note:
  en: Glue the walls into a ring, long and short in turn, print outside. Glue the floor’s tabs inside it, with the floor’s print facing down.
  de: Die Wände zum Ring kleben, lang und kurz im Wechsel, Druck nach außen. Den Boden mit dem Druck nach unten einkleben.

tuck: {en: "{count} tuck boxes", de: "{count} Kartenschachteln"}
tuck_one: {en: Tuck box, de: Kartenschachtel}
tuck_repeated: {en: "Tuck box: print this page {count} times", de: "Kartenschachtel: diese Seite {count}-mal drucken"}
tuck_note:
  en: Cut out and fold. Glue the long tab inside the far side. Fold in the small flaps and glue the bottom shut; the lid just tucks in.
  de: Ausschneiden und falten. Die lange Lasche innen ankleben. Kleine Klappen einschlagen, den Boden zukleben; der Deckel wird nur eingesteckt.
cards: {en: "{count} cards", de: "{count} Karten"}
cards_one: {en: 1 card, de: 1 Karte}
cards_at_most: {en: "Up to {count} cards", de: "Bis zu {count} Karten"}
cards_at_most_one: {en: 1 card, de: 1 Karte}
pieces: {en: "{count} tokens", de: "{count} Plättchen"}
pieces_one: {en: 1 token, de: 1 Plättchen}
pieces_at_most: {en: "Up to {count} tokens", de: "Bis zu {count} Plättchen"}
box_number: {en: "box {number} of {of}", de: "Schachtel {number} von {of}"}
players: {en: "{players} players", de: "{players} Personen"}
age: {en: "ages {age} and up", de: "ab {age} Jahren"}
unofficial: {en: "An unofficial, fan-made edition", de: Inoffizielle Fan-Ausgabe}
phrase_blurb_de:
  en: "Stolen, drawn, mumbled or badly translated: who spots the German saying first? Every right call wins a chip, and it is {finish} steps to the finish."
  de: "Gestohlen, gemalt, genuschelt oder schräg übersetzt: Wer erkennt die Redewendung zuerst? Jeder Treffer bringt einen Chip, und bis ins Ziel sind es {finish} Schritte."
phrase_blurb_en:
  en: "Stolen, drawn, mumbled or dressed in long words: who spots the saying first? Every right call wins a chip, and it is {finish} steps to the finish."
  de: "Gestohlen, gemalt, genuschelt oder hochtrabend umschrieben: Wer erkennt die englische Redewendung zuerst? Jeder Treffer bringt einen Chip, und bis ins Ziel sind es {finish} Schritte."
phrase_blurb_other:
  en: "Stolen, drawn, mumbled or badly translated: who spots the saying first? Every right call wins a chip, and it is {finish} steps to the finish."
  de: "Gestohlen, gemalt, genuschelt oder schräg übersetzt: Wer erkennt die Redewendung zuerst? Jeder Treffer bringt einen Chip, und bis ins Ziel sind es {finish} Schritte."
forest_blurb:
  en: "A duel of tricks in a fairy-tale wood, where taking the most is not always wise. The game ends once someone has {target} points."
  de: "Ein Stichduell im Märchenwald, bei dem sich Gier nicht immer lohnt. Das Spiel endet, sobald jemand {target} Punkte hat."
tricks: {en: Tricks, de: Stiche}
points: {en: Points, de: Punkte}

top: {en: TOP, de: OBEN}
calibration: {en: "Calibration: do the backs meet the fronts?", de: "Kalibrierung: Passen Vorder- und Rückseite aufeinander?"}
calibration_steps:
  en: |-
    Most printers shift the second side a little. This sheet measures how far, before you print the cards.
    **1.** {printing}
    **2.** Use the cards’ paper and tray, at actual size: the ruler at the foot of this page must measure 50 mm.
    **3.** Is the paper too thick to let light through? Then push a pin through the middle of the small cross.
    **4.** Turn the sheet over and read on there.
  de: |-
    Die meisten Drucker versetzen die zweite Seite etwas. Miss den Versatz, bevor du Karten druckst.
    **1.** {printing}
    **2.** Nimm Papier und Fach wie für die Karten. Bei tatsächlicher Größe misst das Lineal unten 50 mm.
    **3.** Lässt das Papier kein Licht durch? Dann stich mit einer Nadel durch die Mitte des kleinen Kreuzes.
    **4.** Dreh das Blatt um und lies dort weiter.
calibration_long-edge:
  en: Print only pages {front} and {back}, **two-sided, flipped on the long edge**.
  de: Drucke nur die Seiten {front} und {back}, **beidseitig, an der langen Kante gewendet**.
calibration_short-edge:
  en: Print only pages {front} and {back}, **two-sided, flipped on the short edge**.
  de: Drucke nur die Seiten {front} und {back}, **beidseitig, an der kurzen Kante gewendet**.
calibration_separate:
  en: Print only page {front}. **Put the sheet back in** as described below, and print page {back} on its back.
  de: Drucke nur Seite {front}. **Leg das Blatt wieder ein**, wie unten beschrieben, und drucke Seite {back} auf die Rückseite.
no_duplex: {en: If your printer has no duplex, de: Wenn dein Drucker nicht beidseitig druckt}
no_duplex_steps:
  en: |-
    Build with **--backs separate**. Pencil a dot on the top sheet in the tray, near the edge that goes in first.
    Print page {front}, and look where the dot is.
    **Which side up?** If the dot is on the printed side, put the sheet back print down. If not, print up.
    **Which edge first?** If the dot is at the arrow’s end, the arrow goes in first. If not, it goes in last.
    Print page {back}: both arrows must point to the same edge. Put the stack of cards back just so, without sorting it.
    **Which order?** If the sheet that was printed last now lies on top in the tray, build with **--reverse-backs** as well.
  de: |-
    Erzeuge das PDF mit **--backs separate**. Mal einen Punkt auf das oberste Blatt im Fach, an die Kante, die zuerst einläuft.
    Drucke Seite {front} und sieh nach, wo der Punkt ist.
    **Welche Seite nach oben?** Ist der Punkt auf der bedruckten Seite, leg das Blatt mit dem Druck nach unten ein, sonst nach oben.
    **Welche Kante voran?** Liegt der Punkt an der Kante mit dem Pfeil, läuft der Pfeil zuerst ein, sonst zuletzt.
    Drucke Seite {back}: Beide Pfeile müssen zur selben Kante zeigen. Leg den Kartenstapel genauso ein, ohne ihn umzusortieren.
    **Welche Reihenfolge?** Liegt das zuletzt gedruckte Blatt jetzt oben im Fach, gib zusätzlich **--reverse-backs** an.
calibration_back: {en: "Calibration: read on this side", de: "Kalibrierung: auf dieser Seite ablesen"}
edges_same: {en: the same edge, de: zur selben Kante}
edges_opposite: {en: opposite edges, de: zu entgegengesetzten Kanten}
calibration_reading:
  en: |-
    The two sides’ arrows must point to **{edges}**. If they don’t, the sheet was flipped the wrong way.
    **5.** Hold the sheet up to a lamp, this side towards you and this arrow up. Two long lines show through.
    **6.** On each ladder, find the rung that lies on the line, and note its number.
    With a pin’s hole, read X and Y from the grid of millimetres instead.
    This sheet was made with --back-offset {offset}. If the middle rungs lie on the lines, that is right already.
  de: |-
    Die Pfeile beider Seiten müssen **{edges}** zeigen. Sonst wurde das Blatt falsch gewendet.
    **5.** Halte das Blatt vor eine Lampe, diese Seite zu dir, diesen Pfeil nach oben. Zwei lange Linien scheinen durch.
    **6.** Such auf jeder Treppe den Strich, der auf der Linie liegt, und notiere seine Zahl.
    Bei einem Nadelloch liest du X und Y stattdessen am Millimetergitter ab.
    Dieses Blatt entstand mit --back-offset {offset}. Liegen die mittleren Striche auf den Linien, stimmt das schon.
result: {en: Your printer’s offset, de: Der Versatz deines Druckers}
result_steps:
  en: |-
    **7.** Build again with the two numbers just as you read them, minus signs included:
    **foxprint build --back-offset X,Y**
    For X = -1.5 and Y = 0.5 that is --back-offset -1.5,0.5
    The numbers hold for this printer, tray and way of flipping.
  de: |-
    **7.** Erzeuge das PDF neu, mit den beiden Zahlen genau wie abgelesen, samt Minuszeichen und Dezimalpunkt:
    **foxprint build --back-offset X,Y**
    Für X = -1.5 und Y = 0.5 also --back-offset -1.5,0.5
    Die Zahlen gelten für diesen Drucker, dieses Fach und diese Art zu wenden.
