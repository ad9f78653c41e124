# yaml-language-server: $schema=../../../schemas/phrase-cards.schema.json
category: other-words
cards:
  - id: ow-01
    theme: Wut
    phrases:
      - text: Jemanden auf die _Palme_ bringen
        meaning: Einen Menschen so reizen, dass er wütend wird.
      - text: Jemandem platzt der _Kragen_
        meaning: Der angestaute Ärger bricht auf einmal heraus.
      - text: _Gift_ und Galle spucken
        meaning: Außer sich sein und gehässig schimpfen.
  - id: ow-02
    theme: Hunde
    phrases:
      - text: Da wird der Hund in der _Pfanne_ verrückt!
        meaning: Das ist kaum zu fassen.
      - text: Bekannt wie ein _bunter_ Hund
        meaning: So auffällig, dass einen jeder im Ort kennt.
      - text: Den _Letzten_ beißen die Hunde
        meaning: Wer am Schluss kommt, trägt den Nachteil.
  - id: ow-03
    theme: Angst
    phrases:
      - text: Zittern wie _Espenlaub_
        meaning: Vor Furcht oder Kälte am ganzen Körper beben.
      - text: Kalte _Füße_ bekommen
        meaning: Kurz vor einem Vorhaben den Mut verlieren.
      - text: Jemandem _rutscht_ das Herz in die Hose
        meaning: Man bekommt plötzlich große Angst.
  - id: ow-04
    theme: Verliebt
    phrases:
      - text: Auf _Wolke_ sieben schweben
        meaning: Vor Glück alles um sich herum vergessen.
      - text: Liebe auf den ersten _Blick_
        meaning: Es funkt gleich bei der ersten Begegnung.
      - text: Jemandem den Kopf _verdrehen_
        meaning: Einen Menschen in sich verliebt machen.
  - id: ow-05
    theme: Farben
    phrases:
      - text: Eine weiße _Weste_ haben
        meaning: Sich nichts vorzuwerfen haben.
      - text: Sein blaues _Wunder_ erleben
        meaning: Böse überrascht werden.
      - text: Jemanden über den grünen _Klee_ loben
        meaning: Mehr von einem Menschen schwärmen, als er verdient.
  - id: ow-06
    theme: Reichtum
    phrases:
      - text: Geld wie _Heu_ haben
        meaning: Mehr besitzen, als man ausgeben kann.
      - text: Leben wie die _Made_ im Speck
        meaning: Ohne eigene Mühe alles im Überfluss haben.
      - text: Sich eine goldene _Nase_ verdienen
        meaning: Mit einem Geschäft sehr viel Gewinn machen.
  - id: ow-07
    theme: Schwindeln
    phrases:
      - text: Jemandem einen _Bären_ aufbinden
        meaning: Eine erfundene Geschichte als wahr verkaufen.
      - text: Lügen, dass sich die _Balken_ biegen
        meaning: Maßlos die Unwahrheit erzählen.
      - text: Sich etwas aus den _Fingern_ saugen
        meaning: Etwas frei erfinden.
  - id: ow-08
    theme: Katzen
    phrases:
      - text: Nachts sind alle Katzen _grau_
        meaning: Im Dunkeln fallen Unterschiede nicht auf.
      - text: Ist die Katze aus dem _Haus_, tanzen die Mäuse auf dem Tisch
        meaning: Ohne Aufsicht macht jeder, was er will.
      - text: Da beißt sich die Katze in den _Schwanz_
        meaning: Ursache und Folge drehen sich im Kreis.
  - id: ow-09
    theme: Armut
    phrases:
      - text: Arm wie eine _Kirchenmaus_
        meaning: Ganz ohne Geld und Besitz.
      - text: Am Hungertuch _nagen_
        meaning: Kaum genug zum Leben haben.
      - text: Von der _Hand_ in den Mund leben
        meaning: Alles Verdiente sofort für das Nötigste brauchen.
  - id: ow-10
    theme: Schlaf
    phrases:
      - text: Schlafen wie ein _Murmeltier_
        meaning: Sehr tief und lange schlafen.
      - text: Kein _Auge_ zutun
        meaning: Die ganze Nacht wach liegen.
      - text: An der Matratze _horchen_
        meaning: Im Bett liegen und schlummern.
  - id: ow-11
    theme: Musik
    phrases:
      - text: Mit Pauken und _Trompeten_
        meaning: Mit großem Aufsehen oder, beim Scheitern, ganz und gar.
      - text: Die _erste_ Geige spielen
        meaning: In einer Gruppe am meisten zu sagen haben.
      - text: Andere Saiten _aufziehen_
        meaning: Von nun an strenger sein.
  - id: ow-12
    theme: Ein bisschen verrückt
    phrases:
      - text: Eine _Schraube_ locker haben
        meaning: Sich ziemlich sonderbar aufführen.
      - text: Nicht alle Tassen im _Schrank_ haben
        meaning: Nicht recht bei Verstand sein.
      - text: Einen _Sprung_ in der Schüssel haben
        meaning: Auf völlig abwegige Ideen kommen.
  - id: ow-13
    theme: Aufgeben
    phrases:
      - text: Das _Handtuch_ werfen
        meaning: Sich geschlagen geben.
      - text: Die Flinte ins _Korn_ werfen
        meaning: Zu früh den Mut verlieren.
      - text: Die Segel _streichen_
        meaning: Den Widerstand beenden und sich zurückziehen.
  - id: ow-14
    theme: Früchte
    phrases:
      - text: Der Apfel fällt nicht weit vom _Stamm_
        meaning: Kinder geraten oft nach ihren Eltern.
      - text: Sich die Rosinen _herauspicken_
        meaning: Nur das Beste für sich nehmen.
      - text: Mit jemandem ist nicht gut _Kirschen_ essen
        meaning: Mit diesem Menschen bekommt man leicht Ärger.
  - id: ow-15
    theme: Flucht
    phrases:
      - text: Sich aus dem _Staub_ machen
        meaning: Schnell und unbemerkt verschwinden.
      - text: Über alle _Berge_ sein
        meaning: Längst weit weg und nicht mehr einzuholen sein.
      - text: Die Kurve _kratzen_
        meaning: Eilig abhauen.
  - id: ow-16
    theme: Sparen
    phrases:
      - text: Den _Gürtel_ enger schnallen
        meaning: Mit weniger auskommen als bisher.
      - text: Etwas auf die hohe _Kante_ legen
        meaning: Geld für später aufheben.
      - text: Jeden Cent zweimal _umdrehen_
        meaning: Jede Ausgabe genau überlegen.
  - id: ow-17
    theme: Wetter
    phrases:
      - text: Vom Regen in die _Traufe_ kommen
        meaning: Ein Übel gegen ein noch größeres tauschen.
      - text: Die _Ruhe_ vor dem Sturm
        meaning: Die gespannte Stille, bevor es losgeht.
      - text: Schnee von _gestern_
        meaning: Etwas, das längst niemanden mehr interessiert.
  - id: ow-18
    theme: Faulheit
    phrases:
      - text: Auf der faulen _Haut_ liegen
        meaning: Den Tag mit Nichtstun verbringen.
      - text: Keinen Finger _krumm_ machen
        meaning: Kein bisschen mithelfen.
      - text: Eine ruhige _Kugel_ schieben
        meaning: Sich bei der Arbeit kaum anstrengen.
  - id: ow-19
    theme: Streit
    phrases:
      - text: Mit jemandem ein _Hühnchen_ zu rupfen haben
        meaning: Einen Menschen noch zur Rede stellen wollen.
      - text: Einen Streit vom _Zaun_ brechen
        meaning: Ohne echten Grund Krach anfangen.
      - text: Der Haussegen hängt _schief_
        meaning: Daheim herrscht schlechte Stimmung.
  - id: ow-20
    theme: Pferde
    phrases:
      - text: Mit jemandem Pferde _stehlen_ können
        meaning: Einen Menschen haben, der jedes Abenteuer mitmacht.
      - text: Das Pferd von _hinten_ aufzäumen
        meaning: Eine Sache in der verkehrten Reihenfolge angehen.
      - text: _Fest_ im Sattel sitzen
        meaning: Seine Stellung sicher haben.
  - id: ow-21
    theme: Versöhnung
    phrases:
      - text: Das Kriegsbeil _begraben_
        meaning: Einen langen Streit beenden.
      - text: Die Wogen _glätten_
        meaning: Aufgebrachte Gemüter beruhigen.
      - text: _Schwamm_ drüber!
        meaning: Reden wir nicht mehr davon.
  - id: ow-22
    theme: Glück
    phrases:
      - text: _Scherben_ bringen Glück
        meaning: So tröstet man, wenn etwas zerbrochen ist.
      - text: Jeder ist seines Glückes _Schmied_
        meaning: Man hat sein Leben selbst in der Hand.
      - text: Das große _Los_ ziehen
        meaning: Es besonders gut treffen.
  - id: ow-23
    theme: Seefahrt
    phrases:
      - text: Die _Ratten_ verlassen das sinkende Schiff
        meaning: Droht das Scheitern, gehen die Treulosen zuerst.
      - text: Auf dem falschen _Dampfer_ sein
        meaning: Von einer irrigen Annahme ausgehen.
      - text: Jemandem den Wind aus den Segeln _nehmen_
        meaning: Die Argumente des Gegners vorab entkräften.
  - id: ow-24
    theme: Misserfolg
    phrases:
      - text: _Schiffbruch_ erleiden
        meaning: Mit einem Vorhaben scheitern.
      - text: Den _Bach_ runtergehen
        meaning: Nach und nach zugrunde gehen.
      - text: Auf keinen grünen _Zweig_ kommen
        meaning: Es trotz aller Mühe zu nichts bringen.
  - id: ow-25
    theme: Staunen
    phrases:
      - text: Jemandem bleibt die _Spucke_ weg
        meaning: Man ist vor Überraschung sprachlos.
      - text: Von den _Socken_ sein
        meaning: Völlig verblüfft sein.
      - text: Da brat mir einer einen _Storch_!
        meaning: Das hätte ich nie für möglich gehalten.
  - id: ow-26
    theme: Der Teufel
    phrases:
      - text: Der Teufel steckt im _Detail_
        meaning: Gerade die Kleinigkeiten machen Schwierigkeiten.
      - text: In der Not frisst der Teufel _Fliegen_
        meaning: Fehlt Besseres, nimmt man, was da ist.
      - text: Etwas fürchten wie der Teufel das _Weihwasser_
        meaning: Einer Sache um jeden Preis ausweichen.
  - id: ow-27
    theme: Eile
    phrases:
      - text: Es ist höchste _Eisenbahn_
        meaning: Die Zeit wird sehr knapp.
      - text: Einen _Zahn_ zulegen
        meaning: Schneller werden.
      - text: Auf die _Tube_ drücken
        meaning: Kräftig Tempo machen.
  - id: ow-28
    theme: Geduld
    phrases:
      - text: Abwarten und _Tee_ trinken
        meaning: Gelassen bleiben und sehen, was kommt.
      - text: _Rom_ wurde auch nicht an einem Tag erbaut
        meaning: Große Vorhaben dauern nun einmal.
      - text: Gut _Ding_ will Weile haben
        meaning: Was gelingen soll, braucht seine Zeit.
  - id: ow-29
    theme: Vögel
    phrases:
      - text: Eine Schwalbe macht noch keinen _Sommer_
        meaning: Ein einzelnes gutes Zeichen beweist noch nichts.
      - text: Das pfeifen die Spatzen von den _Dächern_
        meaning: Das weiß längst jeder.
      - text: Eine Krähe _hackt_ der anderen kein Auge aus
        meaning: Leute vom selben Schlag decken einander.
  - id: ow-30
    theme: Kein Wort sagen
    phrases:
      - text: Reden ist _Silber_, Schweigen ist Gold
        meaning: Oft ist es klüger, nichts zu sagen.
      - text: Schweigen wie ein _Grab_
        meaning: Ein Geheimnis sicher für sich behalten.
      - text: Sich auf die Zunge _beißen_
        meaning: Eine Bemerkung gerade noch zurückhalten.
  - id: ow-31
    theme: Feiern
    phrases:
      - text: Die _Korken_ knallen lassen
        meaning: Einen Anlass groß begehen, gern mit Sekt.
      - text: Die _Sau_ rauslassen
        meaning: Sich ohne Hemmungen austoben.
      - text: Die Nacht zum _Tag_ machen
        meaning: Bis zum Morgen aufbleiben und sich vergnügen.
  - id: ow-32
    theme: Zahlen
    phrases:
      - text: Ein Buch mit sieben _Siegeln_
        meaning: Etwas, das man überhaupt nicht versteht.
      - text: Aller guten _Dinge_ sind drei
        meaning: Ein dritter Versuch gehört noch dazu.
      - text: Fünf _gerade_ sein lassen
        meaning: Es einmal nicht so genau nehmen.
  - id: ow-33
    theme: Betrug
    phrases:
      - text: Jemanden über den _Tisch_ ziehen
        meaning: Einen Menschen beim Verhandeln übervorteilen.
      - text: Jemanden übers _Ohr_ hauen
        meaning: Einen Menschen um sein Geld bringen.
      - text: Jemanden hinters _Licht_ führen
        meaning: Einen Menschen mit Absicht täuschen.
  - id: ow-34
    theme: Plappermäuler
    phrases:
      - text: Reden wie ein _Wasserfall_
        meaning: Schnell und sehr viel sprechen.
      - text: Ohne _Punkt_ und Komma reden
        meaning: Beim Sprechen keine Pause machen.
      - text: Jemandem ein Ohr _abkauen_
        meaning: Endlos auf einen Menschen einreden.
  - id: ow-35
    theme: Kleidung
    phrases:
      - text: Kleider machen _Leute_
        meaning: Wer gut angezogen ist, gilt mehr.
      - text: Das ist _Jacke_ wie Hose
        meaning: Das macht keinen Unterschied.
      - text: Jemandem auf den Schlips _treten_
        meaning: Einen Menschen kränken.
  - id: ow-36
    theme: Sterben
    phrases:
      - text: Ins _Gras_ beißen
        meaning: Ums Leben kommen.
      - text: Sich die _Radieschen_ von unten ansehen
        meaning: Tot und begraben sein.
      - text: Das Zeitliche _segnen_
        meaning: Sterben oder für immer kaputtgehen.
  - id: ow-37
    theme: Tränen
    phrases:
      - text: _Rotz_ und Wasser heulen
        meaning: Hemmungslos weinen.
      - text: Heulen wie ein _Schlosshund_
        meaning: Laut und lange schluchzen.
      - text: Nah am Wasser _gebaut_ sein
        meaning: Schon bei kleinen Anlässen weinen.
  - id: ow-38
    theme: Auf dem Hühnerhof
    phrases:
      - text: Hahn im _Korb_ sein
        meaning: Als einziger Mann unter Frauen im Mittelpunkt stehen.
      - text: Mit den Hühnern _aufstehen_
        meaning: Den Tag sehr früh beginnen.
      - text: Da _lachen_ ja die Hühner!
        meaning: Das kann niemand ernst nehmen.
  - id: ow-39
    theme: Ausschimpfen
    phrases:
      - text: Jemanden zur _Schnecke_ machen
        meaning: Einen Menschen so anfahren, dass er ganz klein wird.
      - text: Jemandem den _Marsch_ blasen
        meaning: Einen Menschen lautstark zur Ordnung rufen.
      - text: Jemandem die Leviten _lesen_
        meaning: Einem Menschen streng seine Fehler vorhalten.
  - id: ow-40
    theme: Endlich begriffen
    phrases:
      - text: Der _Groschen_ ist gefallen
        meaning: Jetzt ist die Sache verstanden.
      - text: Jemandem fällt es wie _Schuppen_ von den Augen
        meaning: Man erkennt auf einmal die Wahrheit.
      - text: Der _Knoten_ ist geplatzt
        meaning: Nach langer Mühe geht es plötzlich ganz leicht.
  - id: ow-41
    theme: Kartenspiel
    phrases:
      - text: Jemandem den Schwarzen _Peter_ zuschieben
        meaning: Die Schuld auf einen anderen abwälzen.
      - text: Mit _offenen_ Karten spielen
        meaning: Seine Absichten nicht verbergen.
      - text: Alles auf eine Karte _setzen_
        meaning: Für eine einzige Chance alles riskieren.
  - id: ow-42
    theme: In Schwierigkeiten
    phrases:
      - text: In der _Tinte_ sitzen
        meaning: In einer misslichen Lage sein.
      - text: In Teufels _Küche_ kommen
        meaning: Sich gewaltigen Ärger einhandeln.
      - text: Mit dem _Rücken_ zur Wand stehen
        meaning: Keinen Ausweg mehr haben.
  - id: ow-43
    theme: Wer ist hier der Chef?
    phrases:
      - text: Die _Hosen_ anhaben
        meaning: Zu Hause bestimmen, was gemacht wird.
      - text: Am längeren _Hebel_ sitzen
        meaning: Mehr Macht haben als die Gegenseite.
      - text: Nach jemandes _Pfeife_ tanzen
        meaning: Alles tun, was ein anderer verlangt.
  - id: ow-44
    theme: Beim Bäcker
    phrases:
      - text: Weggehen wie _warme_ Semmeln
        meaning: Sich sehr schnell verkaufen.
      - text: _Kleine_ Brötchen backen
        meaning: Seine Ansprüche zurückschrauben.
      - text: Ein _Stück_ vom Kuchen abbekommen
        meaning: Am Gewinn beteiligt werden.
  - id: ow-45
    theme: Geheimnisse
    phrases:
      - text: Aus dem _Nähkästchen_ plaudern
        meaning: Erzählen, was sonst nur Eingeweihte wissen.
      - text: Eine Leiche im _Keller_ haben
        meaning: Eine alte Schuld verbergen.
      - text: Etwas im _Schilde_ führen
        meaning: Heimlich etwas planen.
  - id: ow-46
    theme: Appetit
    phrases:
      - text: Hunger ist der beste _Koch_
        meaning: Mit leerem Magen schmeckt alles.
      - text: Jemandem läuft das _Wasser_ im Mund zusammen
        meaning: Man bekommt große Lust auf ein Essen.
      - text: Die Augen sind _größer_ als der Magen
        meaning: Man nimmt sich mehr, als man essen kann.
  - id: ow-47
    theme: Familie
    phrases:
      - text: An Mutters _Rockzipfel_ hängen
        meaning: Unselbstständig sein und sich nicht von zu Hause lösen.
      - text: Mit Kind und _Kegel_
        meaning: Mit allen, die zum Haushalt gehören.
      - text: Blut ist _dicker_ als Wasser
        meaning: Im Zweifel hält man zur Verwandtschaft.
  - id: ow-48
    theme: Beschwipst
    phrases:
      - text: Einen über den _Durst_ trinken
        meaning: Mehr Alkohol trinken, als einem guttut.
      - text: Zu _tief_ ins Glas schauen
        meaning: Sich betrinken.
      - text: Einen in der _Krone_ haben
        meaning: Angetrunken sein.
  - id: ow-49
    theme: Werkzeug
    phrases:
      - text: Wo gehobelt wird, fallen _Späne_
        meaning: Wo man zupackt, geht auch etwas kaputt.
      - text: Die Axt im Haus erspart den _Zimmermann_
        meaning: Wer sich selbst helfen kann, braucht keinen Fachmann.
      - text: Jemanden in die _Zange_ nehmen
        meaning: Einen Menschen von allen Seiten unter Druck setzen.
  - id: ow-50
    theme: Biblisches
    phrases:
      - text: Nach mir die _Sintflut_
        meaning: Was später geschieht, ist mir egal.
      - text: Seine Hände in _Unschuld_ waschen
        meaning: Jede Verantwortung von sich weisen.
      - text: Bei Adam und Eva _anfangen_
        meaning: Beim Erzählen viel zu weit ausholen.
