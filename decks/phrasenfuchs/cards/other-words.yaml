# yaml-language-server: $schema=../../../schemas/phrase-cards.schema.json
category: other-words
cards:
  - id: ow-01
    theme: Wut
    phrases:
      - text: Jemanden auf die _Palme_ bringen
        meaning: Jemanden so reizen, dass er wütend wird.
      - text: Jemandem platzt der _Kragen_
        meaning: Der angestaute Ärger bricht auf einmal heraus.
      - text: _Gift_ und Galle spucken
        meaning: Außer sich sein und gehässig schimpfen.
  - id: ow-02
    theme: Hilfe
    phrases:
      - text: Jemandem unter die _Arme_ greifen
        meaning: Jemanden unterstützen.
      - text: In die Bresche _springen_
        meaning: In der Not für einen anderen eintreten.
      - text: Für jemanden eine Lanze _brechen_
        meaning: Sich offen für jemanden einsetzen.
  - id: ow-03
    theme: Angst
    phrases:
      - text: _Zittern_ wie Espenlaub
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
        meaning: Jemanden in sich verliebt machen.
  - id: ow-05
    theme: Ahnungslos
    phrases:
      - text: Keinen _blassen_ Schimmer haben
        meaning: Nicht das Geringste wissen.
      - text: Im _Dunkeln_ tappen
        meaning: Noch keinen Anhaltspunkt haben.
      - text: Ein _Buch_ mit sieben Siegeln
        meaning: Etwas, das man überhaupt nicht versteht.
  - id: ow-06
    theme: Reichtum
    phrases:
      - text: Geld wie _Heu_ haben
        meaning: Mehr besitzen, als man ausgeben kann.
      - text: Leben wie die Made im _Speck_
        meaning: Ohne eigene Mühe alles im Überfluss haben.
      - text: Sich eine goldene _Nase_ verdienen
        meaning: Mit einem Geschäft sehr viel Gewinn machen.
  - id: ow-07
    theme: Schwindeln
    phrases:
      - text: Jemandem einen _Bären_ aufbinden
        meaning: Eine erfundene Geschichte als wahr verkaufen.
      - text: Lügen, dass sich die Balken _biegen_
        meaning: Maßlos die Unwahrheit erzählen.
      - text: Sich etwas aus den _Fingern_ saugen
        meaning: Etwas frei erfinden.
  - id: ow-08
    theme: Veraltet
    phrases:
      - text: _Schnee_ von gestern
        meaning: Etwas, das längst niemanden mehr interessiert.
      - text: Ein alter _Hut_ sein
        meaning: Längst bekannt sein.
      - text: Zum alten _Eisen_ gehören
        meaning: Wegen seiner Jahre nicht mehr gebraucht werden.
  - id: ow-09
    theme: Armut
    phrases:
      - text: Auf dem _Trockenen_ sitzen
        meaning: Kein Geld mehr haben.
      - text: Am Hungertuch _nagen_
        meaning: Kaum genug zum Leben haben.
      - text: Von der _Hand_ in den Mund leben
        meaning: Alles Verdiente sofort für das Nötigste brauchen.
  - id: ow-10
    theme: Schlaf
    phrases:
      - text: Schäfchen _zählen_
        meaning: Sich mit eintönigen Gedanken müde machen.
      - text: Kein Auge _zutun_
        meaning: Die ganze Nacht wach liegen.
      - text: An der Matratze _horchen_
        meaning: Im Bett liegen und schlummern.
  - id: ow-11
    theme: Durchgreifen
    phrases:
      - text: Mit der Faust auf den Tisch _hauen_
        meaning: Sich energisch Gehör verschaffen.
      - text: Jemanden an der kurzen _Leine_ halten
        meaning: Jemandem kaum Freiheiten lassen.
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
        meaning: Ziemlich verrückt sein.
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
    theme: Lästig
    phrases:
      - text: Jemandem auf den _Wecker_ gehen
        meaning: Jemanden sehr nerven.
      - text: Jemandem auf die Pelle _rücken_
        meaning: Jemandem unangenehm nahe kommen.
      - text: Jemandem zum Hals _heraushängen_
        meaning: Jemandem längst zu viel geworden sein.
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
    theme: Risiko
    phrases:
      - text: Mit dem _Feuer_ spielen
        meaning: Leichtsinnig eine Gefahr herausfordern.
      - text: Alles auf eine _Karte_ setzen
        meaning: Für eine einzige Chance alles riskieren.
      - text: Ein Tanz auf dem _Vulkan_
        meaning: Sorgloses Treiben trotz großer Gefahr.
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
        meaning: Jemanden noch zur Rede stellen wollen.
      - text: Einen Streit vom _Zaun_ brechen
        meaning: Ohne echten Grund Krach anfangen.
      - text: Der Haussegen hängt _schief_
        meaning: Daheim herrscht schlechte Stimmung.
  - id: ow-20
    theme: Freundschaft
    phrases:
      - text: Mit jemandem _Pferde_ stehlen können
        meaning: Jemanden haben, der jedes Abenteuer mitmacht.
      - text: Zusammenhalten wie _Pech_ und Schwefel
        meaning: Sich durch nichts auseinanderbringen lassen.
      - text: Mit jemandem durch _dick_ und dünn gehen
        meaning: Auch in schweren Zeiten zu jemandem halten.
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
      - text: Ein blindes _Huhn_ findet auch mal ein Korn
        meaning: Auch dem Ungeschicktesten gelingt einmal etwas.
      - text: Jeder ist seines Glückes _Schmied_
        meaning: Man hat sein Leben selbst in der Hand.
      - text: Das große _Los_ ziehen
        meaning: Es besonders gut treffen.
  - id: ow-23
    theme: Ausbremsen
    phrases:
      - text: Einer Sache einen _Riegel_ vorschieben
        meaning: Dafür sorgen, dass etwas nicht weitergeht.
      - text: Jemandem in die _Parade_ fahren
        meaning: Das Vorhaben eines anderen schroff durchkreuzen.
      - text: Jemandem den _Wind_ aus den Segeln nehmen
        meaning: Die Argumente des Gegners vorab entkräften.
  - id: ow-24
    theme: Misserfolg
    phrases:
      - text: Ein Schuss in den _Ofen_
        meaning: Ein völliger Fehlschlag.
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
    theme: Irrtum
    phrases:
      - text: Aufs falsche _Pferd_ setzen
        meaning: Sich für die Seite entscheiden, die dann verliert.
      - text: Auf dem falschen _Dampfer_ sein
        meaning: Von einer irrigen Annahme ausgehen.
      - text: _Schief_ gewickelt sein
        meaning: Sich gründlich täuschen.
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
    theme: Stadtgespräch
    phrases:
      - text: In aller _Munde_ sein
        meaning: Überall besprochen werden.
      - text: Das _pfeifen_ die Spatzen von den Dächern
        meaning: Das weiß längst jeder.
      - text: Bekannt wie ein bunter _Hund_
        meaning: So auffällig, dass einen jeder im Ort kennt.
  - id: ow-30
    theme: Kein Wort sagen
    phrases:
      - text: Reden ist Silber, Schweigen ist _Gold_
        meaning: Oft ist es klüger, nichts zu sagen.
      - text: Schweigen wie ein _Grab_
        meaning: Ein Geheimnis sicher für sich behalten.
      - text: Sich auf die Zunge _beißen_
        meaning: Eine Bemerkung gerade noch zurückhalten.
  - id: ow-31
    theme: Feiern
    phrases:
      - text: Die Korken _knallen_ lassen
        meaning: Einen Anlass groß begehen, gern mit Sekt.
      - text: Die _Sau_ rauslassen
        meaning: Sich ohne Hemmungen austoben.
      - text: Die Nacht zum _Tag_ machen
        meaning: Bis zum Morgen aufbleiben und sich vergnügen.
  - id: ow-32
    theme: Ganz egal
    phrases:
      - text: Das ist _Jacke_ wie Hose
        meaning: Das macht keinen Unterschied.
      - text: Das interessiert mich nicht die _Bohne_
        meaning: Das ist mir völlig gleichgültig.
      - text: Nach mir die _Sintflut_
        meaning: Was später geschieht, ist mir egal.
  - id: ow-33
    theme: Betrug
    phrases:
      - text: Jemanden über den _Tisch_ ziehen
        meaning: Jemanden beim Verhandeln übervorteilen.
      - text: Jemanden übers Ohr _hauen_
        meaning: Jemanden um sein Geld bringen.
      - text: Jemanden hinters _Licht_ führen
        meaning: Jemanden mit Absicht täuschen.
  - id: ow-34
    theme: Plappermäuler
    phrases:
      - text: Reden wie ein _Wasserfall_
        meaning: Schnell und sehr viel sprechen.
      - text: Ohne _Punkt_ und Komma reden
        meaning: Beim Sprechen keine Pause machen.
      - text: Jemandem ein Ohr _abkauen_
        meaning: Endlos auf jemanden einreden.
  - id: ow-35
    theme: Vergeltung
    phrases:
      - text: Auge um Auge, _Zahn_ um Zahn
        meaning: Ein Unrecht wird mit demselben Unrecht bestraft.
      - text: Jemandem etwas mit gleicher _Münze_ heimzahlen
        meaning: Sich auf dieselbe Art rächen.
      - text: Den Spieß _umdrehen_
        meaning: Den Angreifer mit seinen eigenen Mitteln angreifen.
  - id: ow-36
    theme: Sterben
    phrases:
      - text: Ins _Gras_ beißen
        meaning: Ums Leben kommen.
      - text: Sich die Radieschen von _unten_ ansehen
        meaning: Tot und begraben sein.
      - text: Das Zeitliche _segnen_
        meaning: Sterben oder für immer kaputtgehen.
  - id: ow-37
    theme: Tränen
    phrases:
      - text: Einen Kloß im _Hals_ haben
        meaning: Vor Rührung oder Kummer kaum sprechen können.
      - text: Nah am Wasser _gebaut_ sein
        meaning: Schon bei kleinen Anlässen weinen.
      - text: _Rotz_ und Wasser heulen
        meaning: Hemmungslos weinen.
  - id: ow-38
    theme: Prahlerei
    phrases:
      - text: Den Mund zu _voll_ nehmen
        meaning: Mehr versprechen, als man halten kann.
      - text: Auf den _Putz_ hauen
        meaning: Wild feiern oder laut angeben.
      - text: Sich in die _Brust_ werfen
        meaning: Sich stolz und wichtig geben.
  - id: ow-39
    theme: Ausschimpfen
    phrases:
      - text: Jemanden zur _Schnecke_ machen
        meaning: Jemanden so anfahren, dass er ganz klein wird.
      - text: Jemandem den _Marsch_ blasen
        meaning: Jemanden lautstark zur Ordnung rufen.
      - text: Jemandem die Leviten _lesen_
        meaning: Jemandem streng seine Fehler vorhalten.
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
    theme: Ehrlichkeit
    phrases:
      - text: Jemandem reinen Wein _einschenken_
        meaning: Jemandem die unangenehme Wahrheit sagen.
      - text: Mit offenen Karten _spielen_
        meaning: Seine Absichten nicht verbergen.
      - text: _Farbe_ bekennen
        meaning: Offen sagen, wofür man steht.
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
    theme: Erfolg
    phrases:
      - text: Weggehen wie _warme_ Semmeln
        meaning: Sich sehr schnell verkaufen.
      - text: Einschlagen wie eine _Bombe_
        meaning: Schlagartig großes Aufsehen erregen.
      - text: Die Nase _vorn_ haben
        meaning: Besser abschneiden als die anderen.
  - id: ow-45
    theme: Geheimnisse
    phrases:
      - text: Aus dem Nähkästchen _plaudern_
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
    theme: Druck machen
    phrases:
      - text: Jemandem die _Pistole_ auf die Brust setzen
        meaning: Jemanden zu einer Entscheidung zwingen.
      - text: Jemandem die _Hölle_ heißmachen
        meaning: Jemanden mit Drohungen heftig bedrängen.
      - text: Jemanden in die _Zange_ nehmen
        meaning: Jemanden von allen Seiten unter Druck setzen.
  - id: ow-50
    theme: Schuldfrage
    phrases:
      - text: Jemandem den Schwarzen _Peter_ zuschieben
        meaning: Die Schuld auf einen anderen abwälzen.
      - text: Seine _Hände_ in Unschuld waschen
        meaning: Jede Verantwortung von sich weisen.
      - text: Etwas auf seine _Kappe_ nehmen
        meaning: Die Verantwortung für etwas tragen.
