# yaml-language-server: $schema=../../../schemas/phrase-cards.schema.json
category: two-words
cards:
  - id: tw-01
    phrases:
      - text: Den _Wald_ vor lauter _Bäumen_ nicht sehen
        meaning: Über den Einzelheiten das Offensichtliche übersehen.
      - text: Da _liegt_ der Hase im _Pfeffer_
        meaning: Genau das ist die Schwierigkeit.
      - text: Die _Hoffnung_ stirbt _zuletzt_
        meaning: Man glaubt bis zum Schluss an ein gutes Ende.
  - id: tw-02
    phrases:
      - text: Einem _geschenkten_ Gaul _schaut_ man nicht ins Maul
        meaning: An Geschenken mäkelt man nicht herum.
      - text: Den _Bock_ zum _Gärtner_ machen
        meaning: Ausgerechnet den Ungeeignetsten mit etwas betrauen.
      - text: Blut und _Wasser_ _schwitzen_
        meaning: Große Angst ausstehen.
  - id: tw-03
    phrases:
      - text: Kleinvieh _macht_ auch _Mist_
        meaning: Viele kleine Beträge ergeben eine große Summe.
      - text: Sein _Licht_ unter den _Scheffel_ stellen
        meaning: Sein Können aus Bescheidenheit verbergen.
      - text: Man soll den _Tag_ nicht vor dem Abend _loben_
        meaning: Freu dich erst, wenn alles gut ausgegangen ist.
  - id: tw-04
    phrases:
      - text: Wie die _Faust_ aufs _Auge_ passen
        meaning: Genau passen oder, im älteren Sinn, überhaupt nicht passen.
      - text: Alle _Hände_ voll zu _tun_ haben
        meaning: Sehr beschäftigt sein.
      - text: Der Zweck _heiligt_ die _Mittel_
        meaning: Für ein gutes Ziel soll auch Fragwürdiges erlaubt sein.
  - id: tw-05
    phrases:
      - text: Mit seinem _Latein_ am _Ende_ sein
        meaning: Nicht mehr weiterwissen.
      - text: Das _schlägt_ dem _Fass_ den Boden aus
        meaning: Das ist der Gipfel der Frechheit.
      - text: Morgenstund hat _Gold_ im _Mund_
        meaning: Früh am Tag schafft man am meisten.
  - id: tw-06
    phrases:
      - text: Jemandem einen _Strich_ durch die _Rechnung_ machen
        meaning: Die Pläne eines anderen durchkreuzen.
      - text: Mit dem linken _Fuß_ _zuerst_ aufgestanden sein
        meaning: Schon seit dem Morgen schlechte Laune haben.
      - text: Stille _Wasser_ sind _tief_
        meaning: In ruhigen Menschen steckt oft mehr, als man denkt.
  - id: tw-07
    phrases:
      - text: Da _beißt_ die Maus keinen _Faden_ ab
        meaning: Daran ist nichts zu ändern.
      - text: Etwas auf _Herz_ und Nieren _prüfen_
        meaning: Eine Sache gründlich testen.
      - text: Alle _Wege_ führen nach _Rom_
        meaning: Man kann auf viele Arten ans Ziel kommen.
  - id: tw-08
    phrases:
      - text: Kein _Blatt_ vor den _Mund_ nehmen
        meaning: Seine Meinung unverblümt sagen.
      - text: Das _Blaue_ vom Himmel _versprechen_
        meaning: Zusagen machen, die niemand halten kann.
      - text: Ein Unglück _kommt_ selten _allein_
        meaning: Auf ein Missgeschick folgt oft das nächste.
  - id: tw-09
    phrases:
      - text: Jemandem ist eine _Laus_ über die _Leber_ gelaufen
        meaning: Man hat ohne erkennbaren Grund schlechte Laune.
      - text: Das _Kind_ beim _Namen_ nennen
        meaning: Ein Problem offen ansprechen.
      - text: Geld _regiert_ die _Welt_
        meaning: Wer reich ist, hat die Macht.
  - id: tw-10
    phrases:
      - text: Jemandem Honig ums _Maul_ _schmieren_
        meaning: Schmeicheln, um etwas zu erreichen.
      - text: Für jemanden die Kastanien aus dem _Feuer_ _holen_
        meaning: Einem anderen eine heikle Aufgabe abnehmen.
      - text: Wer zuletzt _lacht_, lacht am _besten_
        meaning: Erst am Ende zeigt sich, wer gewonnen hat.
  - id: tw-11
    phrases:
      - text: _Vorsicht_ ist die _Mutter_ der Porzellankiste
        meaning: Wer achtgibt, vermeidet Schaden.
      - text: Jemandem das _Fell_ über die _Ohren_ ziehen
        meaning: Jemanden gründlich betrügen.
      - text: Es ist noch kein _Meister_ vom _Himmel_ gefallen
        meaning: Jeder muss eine Sache erst lernen.
  - id: tw-12
    phrases:
      - text: Wer zuerst _kommt_, mahlt _zuerst_
        meaning: Der Schnellste hat den Vortritt.
      - text: Sich nicht die _Butter_ vom Brot _nehmen_ lassen
        meaning: Seine Interessen selbstbewusst verteidigen.
      - text: Bei jemandem einen _Stein_ im _Brett_ haben
        meaning: Bei jemandem besonders beliebt sein.
  - id: tw-13
    phrases:
      - text: Die _Weisheit_ mit _Löffeln_ gefressen haben
        meaning: "Sich für besonders klug halten; verneint: nicht sehr klug sein."
      - text: So _sicher_ wie das Amen in der _Kirche_
        meaning: Ganz ohne jeden Zweifel.
      - text: Die _Zeit_ heilt alle _Wunden_
        meaning: Jeder Kummer lässt irgendwann nach.
  - id: tw-14
    phrases:
      - text: Was du _heute_ kannst _besorgen_, das verschiebe nicht auf morgen
        meaning: Aufgaben erledigt man am besten sofort.
      - text: Jemandem _Sand_ in die _Augen_ streuen
        meaning: Jemandem etwas vormachen.
      - text: Die _Rechnung_ ohne den _Wirt_ machen
        meaning: Planen, ohne an die entscheidende Person zu denken.
  - id: tw-15
    phrases:
      - text: Jemandem _steht_ das Wasser bis zum _Hals_
        meaning: Man steckt in größten Schwierigkeiten.
      - text: Seine _Schäfchen_ ins _Trockene_ bringen
        meaning: Den eigenen Gewinn rechtzeitig sichern.
      - text: Wer nicht _hören_ will, muss _fühlen_
        meaning: Wer Warnungen missachtet, trägt die Folgen.
  - id: tw-16
    phrases:
      - text: Jedes _Wort_ auf die _Goldwaage_ legen
        meaning: Alles Gesagte übergenau nehmen.
      - text: Man muss das Eisen _schmieden_, solange es _heiß_ ist
        meaning: Eine günstige Lage soll man sofort nutzen.
      - text: _Leben_ wie _Gott_ in Frankreich
        meaning: Es sich rundum gut gehen lassen.
  - id: tw-17
    phrases:
      - text: Schuster, _bleib_ bei deinen _Leisten_!
        meaning: Tu nur das, wovon du etwas verstehst.
      - text: Das _Herz_ am rechten _Fleck_ haben
        meaning: Ein guter, hilfsbereiter Mensch sein.
      - text: Vertrauen ist _gut_, Kontrolle ist _besser_
        meaning: Man prüft lieber selbst nach.
  - id: tw-18
    phrases:
      - text: Hochmut _kommt_ vor dem _Fall_
        meaning: Wer überheblich ist, scheitert bald.
      - text: Aus dem _gleichen_ _Holz_ geschnitzt sein
        meaning: Einander im Wesen sehr ähneln.
      - text: _Himmel_ und Hölle in _Bewegung_ setzen
        meaning: Für ein Ziel nichts unversucht lassen.
  - id: tw-19
    phrases:
      - text: Man muss die _Feste_ feiern, wie sie _fallen_
        meaning: Einen Anlass zur Freude soll man nicht auslassen.
      - text: Schönheit _liegt_ im _Auge_ des Betrachters
        meaning: Jedem gefällt etwas anderes.
      - text: Steter _Tropfen_ _höhlt_ den Stein
        meaning: Ausdauer führt nach und nach zum Ziel.
  - id: tw-20
    phrases:
      - text: Wer den _Schaden_ hat, braucht für den _Spott_ nicht zu sorgen
        meaning: Wer Pech hat, wird obendrein ausgelacht.
      - text: Das _Licht_ der _Welt_ erblicken
        meaning: Geboren werden.
      - text: Wasser _predigen_ und _Wein_ trinken
        meaning: Verzicht fordern und selbst nicht verzichten.
  - id: tw-21
    phrases:
      - text: _Gute_ Miene zum bösen _Spiel_ machen
        meaning: Sich seinen Ärger nicht anmerken lassen.
      - text: Dein _Wort_ in Gottes _Ohr_!
        meaning: Hoffentlich behältst du recht.
      - text: Den _Finger_ in die _Wunde_ legen
        meaning: Auf einen Missstand deutlich hinweisen.
  - id: tw-22
    phrases:
      - text: Nichts wird so _heiß_ gegessen, wie es _gekocht_ wird
        meaning: Meist kommt es weniger schlimm als angekündigt.
      - text: Sich _gleichen_ wie ein _Ei_ dem anderen
        meaning: Zum Verwechseln ähnlich sein.
      - text: Aus der _Not_ eine _Tugend_ machen
        meaning: Einer schlechten Lage etwas Gutes abgewinnen.
  - id: tw-23
    phrases:
      - text: Wo ein _Wille_ ist, ist auch ein _Weg_
        meaning: Wer etwas wirklich möchte, findet eine Lösung.
      - text: Die _Gelegenheit_ beim Schopf _packen_
        meaning: Eine Chance entschlossen nutzen.
      - text: Sich um _Kopf_ und Kragen _reden_
        meaning: Mit jedem Satz alles schlimmer machen.
  - id: tw-24
    phrases:
      - text: Den _Kopf_ aus der _Schlinge_ ziehen
        meaning: Einer Gefahr gerade noch geschickt entgehen.
      - text: _Gnade_ vor _Recht_ ergehen lassen
        meaning: Auf eine verdiente Strafe verzichten.
      - text: _Neue_ Besen _kehren_ gut
        meaning: Wer frisch im Amt ist, zeigt besonderen Eifer.
  - id: tw-25
    phrases:
      - text: Von allen _guten_ Geistern _verlassen_ sein
        meaning: Völlig unvernünftig handeln.
      - text: Der _Fisch_ stinkt vom _Kopf_ her
        meaning: Missstände beginnen bei der Führung.
      - text: Ein _Bild_ sagt mehr als tausend _Worte_
        meaning: Was man sieht, überzeugt mehr als jede Beschreibung.
  - id: tw-26
    phrases:
      - text: Sich in die _Höhle_ des _Löwen_ wagen
        meaning: Mutig zu jemandem gehen, den man fürchtet.
      - text: Gebranntes _Kind_ scheut das _Feuer_
        meaning: Schlechte Erfahrungen machen vorsichtig.
      - text: Der Ton _macht_ die _Musik_
        meaning: Es kommt darauf an, wie man etwas sagt.
  - id: tw-27
    phrases:
      - text: Angriff ist die _beste_ _Verteidigung_
        meaning: Wer dem Gegner zuvorkommt, ist im Vorteil.
      - text: Das _steht_ noch in den _Sternen_
        meaning: Das ist völlig ungewiss.
      - text: Den _Karren_ aus dem Dreck _ziehen_
        meaning: Eine verfahrene Sache wieder in Ordnung bringen.
  - id: tw-28
    phrases:
      - text: Die dümmsten _Bauern_ haben die dicksten _Kartoffeln_
        meaning: Mancher hat Erfolg, ohne ihn zu verdienen.
      - text: Dem _Tod_ von der Schippe _springen_
        meaning: Eine Lebensgefahr knapp überstehen.
      - text: In der Ruhe _liegt_ die _Kraft_
        meaning: Mit Gelassenheit erreicht man mehr.
  - id: tw-29
    phrases:
      - text: Es ist nicht alles _Gold_, was _glänzt_
        meaning: Der schöne Schein kann täuschen.
      - text: Die Bretter, die die _Welt_ _bedeuten_
        meaning: Gemeint ist die Theaterbühne.
      - text: Jemandem den _Boden_ unter den Füßen _wegziehen_
        meaning: Jemandem jeden Halt nehmen.
  - id: tw-30
    phrases:
      - text: Ordnung ist das _halbe_ _Leben_
        meaning: Wer aufräumt, hat es leichter.
      - text: Kindermund tut _Wahrheit_ _kund_
        meaning: Die Kleinen sprechen aus, was Große verschweigen.
      - text: Sich die _Beine_ in den _Bauch_ stehen
        meaning: Sehr lange im Stehen warten.
  - id: tw-31
    phrases:
      - text: _Klappe_ zu, _Affe_ tot
        meaning: Damit ist die Sache erledigt.
      - text: Sich die _Klinke_ in die _Hand_ geben
        meaning: In großer Zahl nacheinander zu Besuch kommen.
      - text: Wenn _zwei_ sich streiten, _freut_ sich der Dritte
        meaning: Vom Zank hat ein Unbeteiligter den Nutzen.
  - id: tw-32
    phrases:
      - text: Wie ein _Blitz_ aus heiterem _Himmel_
        meaning: Völlig ohne Vorwarnung.
      - text: Sich _benehmen_ wie die Axt im _Walde_
        meaning: Grob und rücksichtslos auftreten.
      - text: Wer zu _spät_ kommt, den bestraft das _Leben_
        meaning: Wer den richtigen Moment verpasst, hat das Nachsehen.
  - id: tw-33
    phrases:
      - text: _Dümmer_, als die _Polizei_ erlaubt
        meaning: Unglaublich einfältig.
      - text: Der _Wunsch_ ist der _Vater_ des Gedankens
        meaning: Man glaubt etwas nur, weil man es gern so hätte.
      - text: Jemandem die Sterne vom _Himmel_ _holen_
        meaning: Aus Liebe sogar Unmögliches tun.
  - id: tw-34
    phrases:
      - text: Es geschehen noch _Zeichen_ und _Wunder_
        meaning: Mit dieser guten Wendung hat keiner mehr gerechnet.
      - text: Handwerk hat _goldenen_ _Boden_
        meaning: Ein praktischer Beruf sichert ein gutes Auskommen.
      - text: Jemandem _läuft_ es eiskalt den _Rücken_ runter
        meaning: Man schaudert vor Schreck.
  - id: tw-35
    phrases:
      - text: Mehr _Glück_ als _Verstand_ haben
        meaning: Nur durch Zufall gut davonkommen.
      - text: Immer _langsam_ mit den jungen _Pferden_!
        meaning: Nur nichts überstürzen.
      - text: Jemandem Knüppel zwischen die _Beine_ _werfen_
        meaning: Jemanden mit Absicht behindern.
  - id: tw-36
    phrases:
      - text: Mein _Name_ ist _Hase_, ich weiß von nichts
        meaning: Mit dieser Sache will ich nichts zu tun haben.
      - text: Sich die _Nacht_ um die _Ohren_ schlagen
        meaning: Bis zum Morgen nicht ins Bett kommen.
      - text: Undank ist der _Welten_ _Lohn_
        meaning: Gute Taten werden selten gewürdigt.
  - id: tw-37
    phrases:
      - text: Zum _Lachen_ in den _Keller_ gehen
        meaning: Keinen Humor zeigen.
      - text: _Löcher_ in die _Luft_ starren
        meaning: Untätig vor sich hin schauen.
      - text: Der _Mensch_ lebt nicht vom _Brot_ allein
        meaning: Auch Geist und Seele brauchen Nahrung.
  - id: tw-38
    phrases:
      - text: _Alte_ Liebe _rostet_ nicht
        meaning: Frühere Zuneigung hält oft ein Leben lang.
      - text: Ein voller _Bauch_ _studiert_ nicht gern
        meaning: Nach dem Essen fällt das Denken schwer.
      - text: Wie man in den _Wald_ hineinruft, so _schallt_ es heraus
        meaning: Man wird so behandelt, wie man andere behandelt.
  - id: tw-39
    phrases:
      - text: Wenn der _Kuchen_ spricht, haben die Krümel _Pause_
        meaning: Die Kleinen sollen still sein, solange die Großen reden.
      - text: Was Hänschen nicht _lernt_, lernt _Hans_ nimmermehr
        meaning: Was man als Kind versäumt, holt man schwer nach.
      - text: Über _Gott_ und die Welt _reden_
        meaning: Sich über alles Mögliche unterhalten.
  - id: tw-40
    phrases:
      - text: Hunde, die _bellen_, _beißen_ nicht
        meaning: Wer laut droht, ist meist harmlos.
      - text: Andere Mütter haben auch _schöne_ _Töchter_
        meaning: Nach dem Liebeskummer findet sich jemand Neues.
      - text: Aus _Schaden_ wird man _klug_
        meaning: Fehler sind gute Lehrer.
  - id: tw-41
    phrases:
      - text: _Erst_ die _Arbeit_, dann das Vergnügen
        meaning: Die Pflicht geht dem Spaß vor.
      - text: Jemandem das _Geld_ aus der _Tasche_ ziehen
        meaning: Jemanden zu unnötigen Ausgaben verleiten.
      - text: Das _Kind_ ist in den _Brunnen_ gefallen
        meaning: Der Schaden ist schon geschehen.
  - id: tw-42
    phrases:
      - text: In der Kürze _liegt_ die _Würze_
        meaning: Knapp gesagt wirkt es am besten.
      - text: Geteiltes _Leid_ ist _halbes_ Leid
        meaning: Gemeinsam trägt man Kummer leichter.
      - text: Von _Luft_ und _Liebe_ leben
        meaning: Fast ohne Essen und Geld auskommen.
  - id: tw-43
    phrases:
      - text: Was der Bauer nicht _kennt_, _frisst_ er nicht
        meaning: Mancher lehnt alles Ungewohnte ab.
      - text: _Lieber_ ein Ende mit _Schrecken_ als ein Schrecken ohne Ende
        meaning: Ein harter Schluss ist besser als dauerndes Leiden.
      - text: Unwissenheit _schützt_ vor _Strafe_ nicht
        meaning: Regeln gelten auch für den, der sie nicht kennt.
  - id: tw-44
    phrases:
      - text: Lieber den Spatz in der _Hand_ als die Taube auf dem _Dach_
        meaning: Ein kleiner, sicherer Gewinn ist besser als ein großer, ungewisser.
      - text: Wo sich Fuchs und _Hase_ gute _Nacht_ sagen
        meaning: An einem sehr abgelegenen Ort.
      - text: _Alter_ _schützt_ vor Torheit nicht
        meaning: Auch mit vielen Jahren macht man Dummheiten.
  - id: tw-45
    phrases:
      - text: _Ausnahmen_ bestätigen die _Regel_
        meaning: Ein Sonderfall ändert nichts am Üblichen.
      - text: Wer den Pfennig nicht _ehrt_, ist des Talers nicht _wert_
        meaning: Auch kleine Beträge soll man schätzen.
      - text: Jemandem das _Wort_ im Mund _umdrehen_
        meaning: Eine Aussage absichtlich falsch auslegen.
  - id: tw-46
    phrases:
      - text: Was ich nicht _weiß_, macht mich nicht _heiß_
        meaning: Wovon man nichts erfährt, darüber regt man sich nicht auf.
      - text: _Kleine_ Geschenke erhalten die _Freundschaft_
        meaning: Aufmerksamkeiten tun jeder Beziehung gut.
      - text: Das _letzte_ Hemd hat keine _Taschen_
        meaning: Seinen Besitz nimmt niemand mit ins Grab.
  - id: tw-47
    phrases:
      - text: _Dastehen_ wie der Ochs vorm _Berg_
        meaning: Völlig ratlos sein.
      - text: Kleine Sünden bestraft der liebe _Gott_ _sofort_
        meaning: Das Missgeschick folgt der Frechheit auf dem Fuß.
      - text: Mit einem blauen _Auge_ _davonkommen_
        meaning: Nur geringen Schaden erleiden.
  - id: tw-48
    phrases:
      - text: Nicht auf _zwei_ Hochzeiten _tanzen_ können
        meaning: Nicht überall zugleich mitmachen können.
      - text: Keinen _Hund_ hinter dem _Ofen_ hervorlocken
        meaning: Bei niemandem Interesse wecken.
      - text: _Tief_ in die Tasche _greifen_
        meaning: Viel Geld ausgeben.
  - id: tw-49
    phrases:
      - text: _Geh_ doch dahin, wo der _Pfeffer_ wächst!
        meaning: Verschwinde und komm nicht wieder.
      - text: Sich _Asche_ aufs _Haupt_ streuen
        meaning: Einen Fehler reumütig zugeben.
      - text: Jemanden wie ein rohes _Ei_ _behandeln_
        meaning: Äußerst behutsam mit jemandem umgehen.
  - id: tw-50
    phrases:
      - text: _Wissen_, wo der _Schuh_ drückt
        meaning: Die Sorgen eines anderen kennen.
      - text: Wenn _Ostern_ und _Pfingsten_ auf einen Tag fallen
        meaning: Das wird niemals geschehen.
      - text: _Stein_ und Bein _schwören_
        meaning: Etwas mit größtem Nachdruck beteuern.
