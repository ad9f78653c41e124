# What the rule sheets picture and quote: in each category the first three phrases of one theme that are not
# on the deck's cards. `drawn` says what the drawing shows, `mumbled` how the phrase starts to sound, and
# `gloss` what the theme means.
stolen-word:
  - {text: Die _Katze_ im Sack kaufen, fox: Den Fuchs im Sack kaufen}
  - {text: _Eulen_ nach Athen tragen, fox: Füchse nach Athen tragen}
  - {text: _Übung_ macht den Meister, fox: Fuchs macht den Meister}
  - {text: Den _Braten_ riechen, fox: Den Fuchs riechen}
  - {text: Den _Spieß_ umdrehen, fox: Den Fuchs umdrehen}
  - {text: Aus den _Latschen_ kippen, fox: Aus den Füchsen kippen}
  - {text: Die _Kurve_ kriegen, fox: Den Fuchs kriegen}
  - {text: Mit dem _Strom_ schwimmen, fox: Mit dem Fuchs schwimmen}
  - {text: Aus dem _Ruder_ laufen, fox: Aus dem Fuchs laufen}
  - {text: Die _Sache_ hat einen Haken, fox: Der Fuchs hat einen Haken}
two-words:
  - {text: _Perlen_ vor die _Säue_ werfen}
  - {text: Aus einer _Mücke_ einen _Elefanten_ machen}
  - {text: Den _Kopf_ in den _Sand_ stecken}
  - {text: Einen _Kloß_ im _Hals_ haben}
  - {text: Nicht alle _Latten_ am _Zaun_ haben}
  - {text: Die _Karten_ auf den _Tisch_ legen}
  - {text: Nicht die hellste _Kerze_ auf der _Torte_ sein}
  - {text: Jemanden ins _kalte_ _Wasser_ werfen}
  - {text: Etwas aus dem _Ärmel_ _schütteln_}
  - {text: Noch _grün_ hinter den _Ohren_ sein}
other-words:
  - {theme: Einmischung, gloss: meddling, text: Seinen _Senf_ dazugeben}
  - {theme: Einmischung, gloss: meddling, text: Seine _Nase_ in alles stecken}
  - {theme: Einmischung, gloss: meddling, text: Jemandem in die _Quere_ kommen}
  - {theme: Einmischung, gloss: meddling, text: Jemandem ins _Handwerk_ pfuschen}
  - {theme: Einmischung, gloss: meddling, text: Jemandem in die _Parade_ fahren}
  - {theme: Verrücktheit, gloss: madness, text: Eine _Meise_ haben}
  - {theme: Verrücktheit, gloss: madness, text: Ein _Rad_ abhaben}
  - {theme: Verrücktheit, gloss: madness, text: Einen _Knall_ haben}
  - {theme: Verrücktheit, gloss: madness, text: Nicht ganz _dicht_ sein}
  - {theme: Verrücktheit, gloss: madness, text: Einen an der _Waffel_ haben}
  - {theme: Misserfolg, gloss: failure, text: Etwas in den _Sand_ setzen}
  - {theme: Misserfolg, gloss: failure, text: Den _Kürzeren_ ziehen}
  - {theme: Misserfolg, gloss: failure, text: Auf die _Nase_ fallen}
  - {theme: Misserfolg, gloss: failure, text: Nach _hinten_ losgehen}
language-school:
  - {text: Nur Bahnhof verstehen, english: I only understand train station}
  - {text: Jemandem auf den Keks gehen, english: You go me on the cookie}
  - {text: Da steppt der Bär, english: There tap-dances the bear}
  - {text: Den Faden verlieren, english: I have lost the thread}
  - {text: Fix und fertig sein, english: I am fixed and ready}
  - {text: Jemandem auf den Wecker gehen, english: You go me on the alarm clock}
  - {text: Die Luft ist rein, english: The air is pure}
  - {text: Ganz Ohr sein, english: I am totally ear}
  - {text: Den Geist aufgeben, english: My car gives up the ghost}
  - {text: Alles im grünen Bereich, english: Everything in the green area}
painting:
  - text: Tomaten auf den Augen haben
    drawn: {de: ein Gesicht mit Tomaten statt Augen, en: a face with two tomatoes for eyes}
  - text: Ein Brett vor dem Kopf haben
    drawn: {de: ein Gesicht hinter einem Brett, en: a face behind a plank}
  - text: Auf dem Schlauch stehen
    drawn: {de: zwei Füße auf einem Gartenschlauch, en: two feet on a garden hose}
  - text: In den sauren Apfel beißen
    drawn: {de: einen Apfel und einen verzogenen Mund, en: an apple and a puckered mouth}
  - text: Auf Holz klopfen
    drawn: {de: eine Faust über einem Baumstumpf, en: a fist above a tree stump}
  - text: Das Eis brechen
    drawn: {de: einen Hammer über einer Eisscholle, en: a hammer above an ice floe}
  - text: Gegen eine Wand reden
    drawn: {de: einen offenen Mund vor einer Mauer, en: an open mouth facing a wall}
  - text: Große Augen machen
    drawn: {de: ein Gesicht mit riesigen Augen, en: a face with huge eyes}
  - text: Den Löffel abgeben
    drawn: {de: einen Löffel zwischen zwei Händen, en: a spoon passed from hand to hand}
  - text: Um die Ecke denken
    drawn: {de: eine Denkblase hinter einer Hausecke, en: a thought bubble round a corner}
tongue-twister:
  - {text: Viele Köche verderben den Brei, mumbled: Hiele Höche}
  - {text: Probieren geht über Studieren, mumbled: Hohieren heht}
  - {text: Die Kirche im Dorf lassen, mumbled: Hie Hirche}
  - {text: Von nichts kommt nichts, mumbled: Hon hichs hommt}
  - {text: Durch dick und dünn gehen, mumbled: Hurch hick}
  - {text: Wissen ist Macht, mumbled: Hissen iss}
  - {text: Man lernt nie aus, mumbled: Han hernt hie}
  - {text: Morgen ist auch noch ein Tag, mumbled: Horgen iss auch}
  - {text: Dabei sein ist alles, mumbled: Hahei hein}
  - {text: Davon geht die Welt nicht unter, mumbled: Hahon heht}
