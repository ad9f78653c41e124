# The cards that the rule sheets picture. None of these phrases is in the bundled deck.
- category: stolen-word
  cards:
    - id: sw-00
      phrases:
        - {text: Die _Katze_ im Sack kaufen, fox: Den Fuchs im Sack kaufen}
        - {text: _Eulen_ nach Athen tragen, fox: Füchse nach Athen tragen}
        - {text: _Übung_ macht den Meister, fox: Fuchs macht den Meister}
- category: two-words
  cards:
    - id: tw-00
      phrases:
        - _Perlen_ vor die _Säue_ werfen
        - Aus einer _Mücke_ einen _Elefanten_ machen
        - Den _Kopf_ in den _Sand_ stecken
- category: other-words
  cards:
    - id: ow-00
      theme: Einmischung
      phrases:
        - Seinen _Senf_ dazugeben
        - Seine _Nase_ in alles stecken
        - Jemandem in die _Quere_ kommen
- category: language-school
  cards:
    - id: ls-00
      phrases:
        - {text: Nur Bahnhof verstehen, english: I only understand train station}
        - {text: Jemandem auf den Keks gehen, english: You go me on the cookie}
        - {text: Da steppt der Bär, english: There tap-dances the bear}
- category: painting
  cards:
    - id: pa-00
      phrases:
        - Tomaten auf den Augen haben
        - Ein Brett vor dem Kopf haben
        - Auf dem Schlauch stehen
- category: tongue-twister
  cards:
    - id: zb-00
      phrases:
        - Viele Köche verderben den Brei
        - Probieren geht über Studieren
        - Die Kirche im Dorf lassen
