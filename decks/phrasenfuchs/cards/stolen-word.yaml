# yaml-language-server: $schema=../../../schemas/phrase-cards.schema.json
category: stolen-word
cards:
  - id: sw-01
    phrases:
      - text: Etwas an die große _Glocke_ hängen
        fox: Etwas an den großen Fuchs hängen
        meaning: Eine Sache überall herumerzählen.
      - text: Wer _rastet_, der rostet
        fox: Wer fuchst, der rostet
        meaning: Ohne Übung verliert man seine Fähigkeiten.
      - text: Das Ei des _Kolumbus_
        fox: Das Ei des Fuchses
        meaning: Eine verblüffend einfache Lösung.
  - id: sw-02
    phrases:
      - text: Ins _Fettnäpfchen_ treten
        fox: Ins Füchslein treten
        meaning: Aus Versehen etwas Peinliches sagen oder tun.
      - text: Sich auf seinen _Lorbeeren_ ausruhen
        fox: Sich auf seinen Füchsen ausruhen
        meaning: Sich nach einem Erfolg nicht mehr anstrengen.
      - text: Den _Bogen_ überspannen
        fox: Den Fuchs überspannen
        meaning: Es zu weit treiben.
  - id: sw-03
    phrases:
      - text: Jemandem die _kalte_ Schulter zeigen
        fox: Jemandem die fuchsige Schulter zeigen
        meaning: Jemanden abweisend behandeln.
      - text: Alles über einen _Kamm_ scheren
        fox: Alles über einen Fuchs scheren
        meaning: Unterschiede nicht beachten.
      - text: Kein _Wässerchen_ trüben können
        fox: Kein Füchslein trüben können
        meaning: Völlig harmlos wirken.
  - id: sw-04
    phrases:
      - text: Die _Würfel_ sind gefallen
        fox: Die Füchse sind gefallen
        meaning: Die Entscheidung steht endgültig fest.
      - text: Jemanden im eigenen _Saft_ schmoren lassen
        fox: Jemanden im eigenen Fuchs schmoren lassen
        meaning: Jemandem in selbst verschuldeter Lage nicht helfen.
      - text: Das ist des _Pudels_ Kern
        fox: Das ist des Fuchses Kern
        meaning: Das also steckt dahinter.
  - id: sw-05
    phrases:
      - text: Was sich liebt, das _neckt_ sich
        fox: Was sich liebt, das fuchst sich
        meaning: Kleine Sticheleien verraten Zuneigung.
      - text: Das _Tanzbein_ schwingen
        fox: Das Fuchsbein schwingen
        meaning: Sich ausgelassen zur Musik bewegen.
      - text: Etwas im _Keim_ ersticken
        fox: Etwas im Fuchs ersticken
        meaning: Eine Sache stoppen, bevor sie groß wird.
  - id: sw-06
    phrases:
      - text: Etwas auf die lange _Bank_ schieben
        fox: Etwas auf den langen Fuchs schieben
        meaning: Unangenehmes immer wieder vertagen.
      - text: Wie von der _Tarantel_ gestochen
        fox: Wie von der Füchsin gestochen
        meaning: Ganz plötzlich und in wilder Hast.
      - text: Mit harten _Bandagen_ kämpfen
        fox: Mit harten Füchsen kämpfen
        meaning: Den Gegner kein bisschen schonen.
  - id: sw-07
    phrases:
      - text: Die Seele _baumeln_ lassen
        fox: Die Seele fuchsen lassen
        meaning: Sich rundum entspannen.
      - text: Der lange Arm des _Gesetzes_
        fox: Der lange Arm des Fuchses
        meaning: Polizei und Gerichte, denen man schwer entkommt.
      - text: Die _Suppe_ auslöffeln
        fox: Den Fuchs auslöffeln
        meaning: Die Folgen eines Fehlers tragen.
  - id: sw-08
    phrases:
      - text: Das _Rad_ neu erfinden
        fox: Den Fuchs neu erfinden
        meaning: Mühsam entwickeln, was es längst gibt.
      - text: Jemanden mit _Samthandschuhen_ anfassen
        fox: Jemanden mit Füchsen anfassen
        meaning: Jemanden übertrieben schonen.
      - text: Papier ist _geduldig_
        fox: Papier ist fuchsig
        meaning: Schreiben kann man vieles, wahr ist es deshalb nicht.
  - id: sw-09
    phrases:
      - text: Sich ins _Fäustchen_ lachen
        fox: Sich ins Füchslein lachen
        meaning: Heimlich schadenfroh sein.
      - text: Mit den _Wölfen_ heulen
        fox: Mit den Füchsen heulen
        meaning: Sich aus Bequemlichkeit der Mehrheit anschließen.
      - text: Ohne _Fleiß_ kein Preis
        fox: Ohne Fuchs kein Preis
        meaning: Erfolg gibt es nur mit Anstrengung.
  - id: sw-10
    phrases:
      - text: _Irren_ ist menschlich
        fox: Fuchsen ist menschlich
        meaning: Jeder macht einmal einen Fehler.
      - text: Kein gutes _Haar_ an jemandem lassen
        fox: Keinen guten Fuchs an jemandem lassen
        meaning: Nur Schlechtes über jemanden sagen.
      - text: Das ist nicht der _Weisheit_ letzter Schluss
        fox: Das ist nicht des Fuchses letzter Schluss
        meaning: Es muss eine bessere Lösung geben.
  - id: sw-11
    phrases:
      - text: Etwas durch die _rosarote_ Brille sehen
        fox: Etwas durch die fuchsige Brille sehen
        meaning: Nur die schönen Seiten wahrnehmen.
      - text: Aus allen _Nähten_ platzen
        fox: Aus allen Füchsen platzen
        meaning: Viel zu voll sein.
      - text: Jemanden ins Bockshorn _jagen_
        fox: Jemanden ins Bockshorn fuchsen
        meaning: Jemanden einschüchtern.
  - id: sw-12
    phrases:
      - text: Der _Klügere_ gibt nach
        fox: Der Fuchs gibt nach
        meaning: Wer vernünftig ist, beendet einen sinnlosen Streit.
      - text: Auf die _Tränendrüse_ drücken
        fox: Auf die Fuchsdrüse drücken
        meaning: Mit Absicht Mitleid erregen.
      - text: Seine _Felle_ davonschwimmen sehen
        fox: Seine Füchse davonschwimmen sehen
        meaning: Merken, dass sich die eigenen Hoffnungen zerschlagen.
  - id: sw-13
    phrases:
      - text: Wer nicht _wagt_, der nicht gewinnt
        fox: Wer nicht fuchst, der nicht gewinnt
        meaning: Ohne Risiko gibt es keinen Erfolg.
      - text: Jemandem ein _Dorn_ im Auge sein
        fox: Jemandem ein Fuchs im Auge sein
        meaning: Jemanden dauernd stören.
      - text: Die Büchse der _Pandora_ öffnen
        fox: Die Büchse der Füchsin öffnen
        meaning: Ein Unheil auslösen, das nicht mehr zu stoppen ist.
  - id: sw-14
    phrases:
      - text: Die _Ärmel_ hochkrempeln
        fox: Die Füchse hochkrempeln
        meaning: Tatkräftig an die Arbeit gehen.
      - text: Jemanden auf die _Folter_ spannen
        fox: Jemanden auf den Fuchs spannen
        meaning: Einen Neugierigen lange warten lassen.
      - text: Etwas für _bare_ Münze nehmen
        fox: Etwas für fuchsige Münze nehmen
        meaning: Etwas arglos glauben.
  - id: sw-15
    phrases:
      - text: Im wahrsten Sinne des _Wortes_
        fox: Im wahrsten Sinne des Fuchses
        meaning: Genau so, wie es gesagt ist.
      - text: Aus den _Augen_, aus dem Sinn
        fox: Aus den Füchsen, aus dem Sinn
        meaning: Wer fort ist, wird schnell vergessen.
      - text: Noch in den _Kinderschuhen_ stecken
        fox: Noch in den Fuchsschuhen stecken
        meaning: Erst am Anfang der Entwicklung stehen.
  - id: sw-16
    phrases:
      - text: Wie _Sand_ am Meer
        fox: Wie Fuchs am Meer
        meaning: In riesiger Menge.
      - text: _Aufgeschoben_ ist nicht aufgehoben
        fox: Gefuchst ist nicht aufgehoben
        meaning: Was jetzt ausfällt, wird später nachgeholt.
      - text: Das _Zünglein_ an der Waage sein
        fox: Das Füchslein an der Waage sein
        meaning: Bei knappem Stand den Ausschlag geben.
  - id: sw-17
    phrases:
      - text: Zwischen den _Zeilen_ lesen
        fox: Zwischen den Füchsen lesen
        meaning: Auch das verstehen, was nur angedeutet ist.
      - text: Sich etwas unter den _Nagel_ reißen
        fox: Sich etwas unter den Fuchs reißen
        meaning: Sich etwas dreist aneignen.
      - text: Ein _zweischneidiges_ Schwert
        fox: Ein fuchsiges Schwert
        meaning: Etwas, das ebenso schaden wie nützen kann.
  - id: sw-18
    phrases:
      - text: Jemandem reißt der _Geduldsfaden_
        fox: Jemandem reißt der Fuchs
        meaning: Man kann sich nicht länger beherrschen.
      - text: Der _Appetit_ kommt beim Essen
        fox: Der Fuchs kommt beim Essen
        meaning: Die Lust stellt sich ein, wenn man erst anfängt.
      - text: Die Kehrseite der _Medaille_
        fox: Die Kehrseite des Fuchses
        meaning: Der Nachteil einer guten Sache.
  - id: sw-19
    phrases:
      - text: _Gegensätze_ ziehen sich an
        fox: Füchse ziehen sich an
        meaning: Sehr verschiedene Menschen finden oft zueinander.
      - text: Wie gewonnen, so _zerronnen_
        fox: Wie gewonnen, so gefuchst
        meaning: Leicht Erworbenes ist schnell wieder weg.
      - text: Den Schalk im _Nacken_ haben
        fox: Den Schalk im Fuchs haben
        meaning: Immer zu Streichen aufgelegt sein.
  - id: sw-20
    phrases:
      - text: Ein _Herz_ und eine Seele sein
        fox: Ein Fuchs und eine Seele sein
        meaning: Unzertrennlich und immer einig sein.
      - text: Auf die _schiefe_ Bahn geraten
        fox: Auf die fuchsige Bahn geraten
        meaning: Nach und nach kriminell werden.
      - text: Jemandem die Hammelbeine _langziehen_
        fox: Jemandem die Hammelbeine fuchsen
        meaning: Jemanden scharf zurechtweisen.
  - id: sw-21
    phrases:
      - text: Wenn alle _Stricke_ reißen
        fox: Wenn alle Füchse reißen
        meaning: Im äußersten Notfall.
      - text: Selbst ist die _Frau_
        fox: Selbst ist die Füchsin
        meaning: Sie packt es an, statt auf Hilfe zu warten.
      - text: Zwischen Tür und _Angel_
        fox: Zwischen Tür und Fuchs
        meaning: In aller Eile und nebenbei.
  - id: sw-22
    phrases:
      - text: Wer schön sein will, muss _leiden_
        fox: Wer schön sein will, muss fuchsen
        meaning: Gutes Aussehen verlangt Opfer.
      - text: Das Blatt hat sich _gewendet_
        fox: Das Blatt hat sich gefuchst
        meaning: Die Lage ist jetzt eine ganz andere.
      - text: Die Quadratur des _Kreises_
        fox: Die Quadratur des Fuchses
        meaning: Eine unlösbare Aufgabe.
  - id: sw-23
    phrases:
      - text: Vom _Tellerwäscher_ zum Millionär
        fox: Vom Fuchs zum Millionär
        meaning: Aus ärmlichen Anfängen zu großem Reichtum.
      - text: Die _Zähne_ zusammenbeißen
        fox: Die Füchse zusammenbeißen
        meaning: Tapfer durchhalten.
      - text: Da ist guter _Rat_ teuer
        fox: Da ist guter Fuchs teuer
        meaning: Niemand weiß, was jetzt zu tun ist.
  - id: sw-24
    phrases:
      - text: Einen kühlen _Kopf_ bewahren
        fox: Einen kühlen Fuchs bewahren
        meaning: Auch in der Aufregung besonnen bleiben.
      - text: Sich von jemandem eine _Scheibe_ abschneiden
        fox: Sich von jemandem einen Fuchs abschneiden
        meaning: Sich jemanden zum Vorbild nehmen.
      - text: Jemandem ein _Schnippchen_ schlagen
        fox: Jemandem ein Füchslein schlagen
        meaning: Jemanden überlisten.
  - id: sw-25
    phrases:
      - text: Aller _Anfang_ ist schwer
        fox: Aller Fuchs ist schwer
        meaning: Die ersten Schritte kosten die meiste Mühe.
      - text: Ohne mit der Wimper zu _zucken_
        fox: Ohne mit der Wimper zu fuchsen
        meaning: Kaltblütig und ohne Zögern.
      - text: Jemanden unter seine _Fittiche_ nehmen
        fox: Jemanden unter seine Füchse nehmen
        meaning: Jemanden beschützen und fördern.
  - id: sw-26
    phrases:
      - text: Nerven wie _Drahtseile_ haben
        fox: Nerven wie Füchse haben
        meaning: Sich durch nichts aus der Ruhe bringen lassen.
      - text: Ein _Schelm_, wer Böses dabei denkt
        fox: Ein Fuchs, wer Böses dabei denkt
        meaning: Das sieht harmlos aus, ist aber wohl kein Zufall.
      - text: Nach allen Regeln der _Kunst_
        fox: Nach allen Regeln des Fuchses
        meaning: Gründlich und gekonnt.
  - id: sw-27
    phrases:
      - text: Not macht _erfinderisch_
        fox: Not macht fuchsig
        meaning: Wem etwas fehlt, dem fällt etwas ein.
      - text: Offene _Türen_ einrennen
        fox: Offene Füchse einrennen
        meaning: Für etwas werben, dem längst alle zustimmen.
      - text: Jedem _Tierchen_ sein Pläsierchen
        fox: Jedem Füchslein sein Pläsierchen
        meaning: Jeder soll seine kleinen Vorlieben haben dürfen.
  - id: sw-28
    phrases:
      - text: Der _Weg_ ist das Ziel
        fox: Der Fuchs ist das Ziel
        meaning: Das Tun selbst zählt mehr als das Ergebnis.
      - text: Nicht _kleckern_, sondern klotzen
        fox: Nicht fuchsen, sondern klotzen
        meaning: Eine Sache gleich im großen Stil angehen.
      - text: Jemandem das _Wasser_ abgraben
        fox: Jemandem den Fuchs abgraben
        meaning: Einem Rivalen die Grundlage für sein Geschäft nehmen.
  - id: sw-29
    phrases:
      - text: Das _Tüpfelchen_ auf dem i
        fox: Das Füchslein auf dem i
        meaning: Die Kleinigkeit, die etwas vollkommen macht.
      - text: Jemandem etwas in die _Schuhe_ schieben
        fox: Jemandem etwas in die Füchse schieben
        meaning: Einen Unschuldigen verantwortlich machen.
      - text: _Dreck_ am Stecken haben
        fox: Fuchs am Stecken haben
        meaning: Heimlich etwas Unrechtes getan haben.
  - id: sw-30
    phrases:
      - text: Etwas auf die leichte _Schulter_ nehmen
        fox: Etwas auf den leichten Fuchs nehmen
        meaning: Eine Sache unterschätzen.
      - text: _Ehrlich_ währt am längsten
        fox: Fuchsig währt am längsten
        meaning: Auf Dauer fährt man mit der Wahrheit am besten.
      - text: Die Gunst der _Stunde_ nutzen
        fox: Die Gunst des Fuchses nutzen
        meaning: Im richtigen Augenblick zugreifen.
  - id: sw-31
    phrases:
      - text: Leichter _gesagt_ als getan
        fox: Leichter gefuchst als getan
        meaning: Das klingt einfacher, als es ist.
      - text: Sich die _Hörner_ abstoßen
        fox: Sich die Füchse abstoßen
        meaning: Sich austoben und dabei reifer werden.
      - text: Vor der eigenen _Tür_ kehren
        fox: Vor dem eigenen Fuchs kehren
        meaning: Sich erst um die eigenen Fehler kümmern.
  - id: sw-32
    phrases:
      - text: Eine Hand _wäscht_ die andere
        fox: Eine Hand fuchst die andere
        meaning: Wer einen Gefallen tut, darf einen erwarten.
      - text: Sich ins eigene Fleisch _schneiden_
        fox: Sich ins eigene Fleisch fuchsen
        meaning: Sich selbst schaden.
      - text: Da scheiden sich die _Geister_
        fox: Da scheiden sich die Füchse
        meaning: Darüber gehen die Meinungen auseinander.
  - id: sw-33
    phrases:
      - text: Sich am _Riemen_ reißen
        fox: Sich am Fuchs reißen
        meaning: Sich zusammennehmen und mehr anstrengen.
      - text: Wie ein _geölter_ Blitz
        fox: Wie ein fuchsiger Blitz
        meaning: Mit rasender Geschwindigkeit.
      - text: Im Eifer des _Gefechts_
        fox: Im Eifer des Fuchses
        meaning: In der Aufregung und ohne Absicht.
  - id: sw-34
    phrases:
      - text: Andere Länder, andere _Sitten_
        fox: Andere Länder, andere Füchse
        meaning: Anderswo gelten andere Gewohnheiten.
      - text: Sich ins gemachte _Nest_ setzen
        fox: Sich in den gemachten Fuchs setzen
        meaning: Von der Vorarbeit anderer profitieren.
      - text: Auf Krawall _gebürstet_ sein
        fox: Auf Krawall gefuchst sein
        meaning: Streit suchen.
  - id: sw-35
    phrases:
      - text: Die Katze lässt das _Mausen_ nicht
        fox: Die Katze lässt das Fuchsen nicht
        meaning: Alte Gewohnheiten legt man nicht ab.
      - text: Jemandem etwas auf dem _Silbertablett_ servieren
        fox: Jemandem etwas auf dem Fuchs servieren
        meaning: Es jemandem denkbar leicht machen.
      - text: Zu etwas kommen wie die _Jungfrau_ zum Kind
        fox: Zu etwas kommen wie die Füchsin zum Kind
        meaning: Ganz ohne eigenes Zutun an etwas geraten.
  - id: sw-36
    phrases:
      - text: Wer _sucht_, der findet
        fox: Wer fuchst, der findet
        meaning: Beharrliches Nachforschen wird belohnt.
      - text: Eine bittere _Pille_ schlucken
        fox: Einen bitteren Fuchs schlucken
        meaning: Etwas Unangenehmes hinnehmen.
      - text: Mit den Hufen _scharren_
        fox: Mit den Hufen fuchsen
        meaning: Ungeduldig auf den Start warten.
  - id: sw-37
    phrases:
      - text: Jemanden auf _frischer_ Tat ertappen
        fox: Jemanden auf fuchsiger Tat ertappen
        meaning: Jemanden erwischen, während er Verbotenes tut.
      - text: Dem Ganzen die _Krone_ aufsetzen
        fox: Dem Ganzen den Fuchs aufsetzen
        meaning: Alles Bisherige an Frechheit noch überbieten.
      - text: Mit heißer _Nadel_ gestrickt
        fox: Mit heißem Fuchs gestrickt
        meaning: In großer Eile und darum schlampig gemacht.
  - id: sw-38
    phrases:
      - text: Weder _Fisch_ noch Fleisch
        fox: Weder Fuchs noch Fleisch
        meaning: Nicht eindeutig das eine oder das andere.
      - text: Dein letztes _Stündlein_ hat geschlagen
        fox: Dein letztes Füchslein hat geschlagen
        meaning: Jetzt ist es aus mit dir.
      - text: Über die _Stränge_ schlagen
        fox: Über die Füchse schlagen
        meaning: Im Übermut zu weit gehen.
  - id: sw-39
    phrases:
      - text: Was lange _währt_, wird endlich gut
        fox: Was lange fuchst, wird endlich gut
        meaning: Das Warten hat sich am Ende gelohnt.
      - text: Wie aus dem _Ei_ gepellt
        fox: Wie aus dem Fuchs gepellt
        meaning: Tadellos gekleidet und gepflegt.
      - text: Die Ironie des _Schicksals_
        fox: Die Ironie des Fuchses
        meaning: Ein Zufall, der wie Spott wirkt.
  - id: sw-40
    phrases:
      - text: Wenn man vom _Teufel_ spricht
        fox: Wenn man vom Fuchs spricht
        meaning: Da kommt gerade der, von dem die Rede war.
      - text: Ein Schlag unter die _Gürtellinie_
        fox: Ein Schlag unter den Fuchs
        meaning: Ein unfairer, verletzender Angriff.
      - text: Die _Pferde_ scheu machen
        fox: Die Füchse scheu machen
        meaning: Unnötig Unruhe verbreiten.
  - id: sw-41
    phrases:
      - text: Kommt _Zeit_, kommt Rat
        fox: Kommt Fuchs, kommt Rat
        meaning: Mit etwas Geduld findet sich eine Lösung.
      - text: Sich den _Mund_ fusselig reden
        fox: Sich den Fuchs fusselig reden
        meaning: Lange und vergeblich auf jemanden einreden.
      - text: Zur _Salzsäule_ erstarren
        fox: Zum Fuchs erstarren
        meaning: Sich vor Schreck nicht mehr rühren können.
  - id: sw-42
    phrases:
      - text: Auf der gleichen _Wellenlänge_ sein
        fox: Auf der gleichen Fuchslänge sein
        meaning: Ähnlich denken und fühlen.
      - text: Dagegen ist kein _Kraut_ gewachsen
        fox: Dagegen ist kein Fuchs gewachsen
        meaning: Da hilft kein Mittel.
      - text: Auf _Messers_ Schneide stehen
        fox: Auf Fuchses Schneide stehen
        meaning: So oder so ausgehen können.
  - id: sw-43
    phrases:
      - text: Die _Nerven_ liegen blank
        fox: Die Füchse liegen blank
        meaning: Alle sind aufs Äußerste gereizt.
      - text: Sich nicht mit _Ruhm_ bekleckern
        fox: Sich nicht mit Fuchs bekleckern
        meaning: Eine schwache Leistung zeigen.
      - text: Das ist gehupft wie _gesprungen_
        fox: Das ist gehupft wie gefuchst
        meaning: Beides läuft auf dasselbe hinaus.
  - id: sw-44
    phrases:
      - text: Wie aus der _Pistole_ geschossen
        fox: Wie aus der Füchsin geschossen
        meaning: Sofort und ohne nachzudenken.
      - text: Auf taube _Ohren_ stoßen
        fox: Auf taube Füchse stoßen
        meaning: Mit einem Anliegen kein Gehör finden.
      - text: Die _Werbetrommel_ rühren
        fox: Die Fuchstrommel rühren
        meaning: Kräftig Reklame machen.
  - id: sw-45
    phrases:
      - text: Das läuft wie am _Schnürchen_
        fox: Das läuft wie am Füchslein
        meaning: Alles klappt reibungslos.
      - text: Früh übt sich, was ein _Meister_ werden will
        fox: Früh übt sich, was ein Fuchs werden will
        meaning: Großes Können beginnt in der Kindheit.
      - text: Das Maß aller _Dinge_
        fox: Das Maß aller Füchse
        meaning: Das Vorbild, an dem alles gemessen wird.
  - id: sw-46
    phrases:
      - text: Wie vom _Erdboden_ verschluckt
        fox: Wie vom Fuchs verschluckt
        meaning: Spurlos verschwunden.
      - text: Schwere _Geschütze_ auffahren
        fox: Schwere Füchse auffahren
        meaning: Im Streit zu den schärfsten Mitteln greifen.
      - text: Ohne Netz und _doppelten_ Boden
        fox: Ohne Netz und fuchsigen Boden
        meaning: Ganz ohne Absicherung.
  - id: sw-47
    phrases:
      - text: _Eigenlob_ stinkt
        fox: Fuchs stinkt
        meaning: Wer sich selbst rühmt, macht sich unbeliebt.
      - text: Nur noch ein _Schatten_ seiner selbst sein
        fox: Nur noch ein Fuchs seiner selbst sein
        meaning: Die frühere Kraft ganz verloren haben.
      - text: Alter _Wein_ in neuen Schläuchen
        fox: Alter Fuchs in neuen Schläuchen
        meaning: Längst Bekanntes, das als Neuheit verkauft wird.
  - id: sw-48
    phrases:
      - text: _Gras_ über etwas wachsen lassen
        fox: Fuchs über etwas wachsen lassen
        meaning: Warten, bis eine unangenehme Sache vergessen ist.
      - text: Sich wie ein _Lauffeuer_ verbreiten
        fox: Sich wie ein Fuchs verbreiten
        meaning: In kürzester Zeit überall bekannt werden.
      - text: Des einen Freud, des anderen _Leid_
        fox: Des einen Freud, des anderen Fuchs
        meaning: Was einem nützt, schadet oft einem anderen.
  - id: sw-49
    phrases:
      - text: Viel _Lärm_ um nichts
        fox: Viel Fuchs um nichts
        meaning: Großes Aufheben ohne jeden Grund.
      - text: Jemanden _ausnehmen_ wie eine Weihnachtsgans
        fox: Jemanden fuchsen wie eine Weihnachtsgans
        meaning: Jemanden schamlos um sein Geld bringen.
      - text: Aus dem _Vollen_ schöpfen
        fox: Aus dem Fuchs schöpfen
        meaning: Von allem reichlich zur Verfügung haben.
  - id: sw-50
    phrases:
      - text: Jemandem in Fleisch und _Blut_ übergehen
        fox: Jemandem in Fleisch und Fuchs übergehen
        meaning: Zur festen Gewohnheit werden.
      - text: An den _Haaren_ herbeigezogen
        fox: An den Füchsen herbeigezogen
        meaning: Weit hergeholt und unglaubwürdig.
      - text: _Schmutzige_ Wäsche waschen
        fox: Fuchsige Wäsche waschen
        meaning: Privaten Streit vor anderen ausbreiten.
