# yaml-language-server: $schema=../../../schemas/phrase-cards.schema.json
category: tongue-twister
cards:
  - id: zb-01
    phrases:
      - text: Pleiten, Pech und Pannen
        meaning: Ein Missgeschick folgt auf das andere.
      - text: Jemandem auf die Sprünge helfen
        meaning: Mit einem Hinweis weiterhelfen.
      - text: Päpstlicher sein als der Papst
        meaning: Regeln strenger auslegen als nötig.
  - id: zb-02
    phrases:
      - text: Auf dem Teppich bleiben
        meaning: Vernünftig sein und nicht übertreiben.
      - text: Was man nicht im Kopf hat, muss man in den Beinen haben
        meaning: Wer etwas vergisst, muss zweimal laufen.
      - text: Keinen Pfifferling wert sein
        meaning: Überhaupt nichts taugen.
  - id: zb-03
    phrases:
      - text: Die Puppen tanzen lassen
        meaning: Ausgelassen feiern.
      - text: Wer A sagt, muss auch B sagen
        meaning: Was man anfängt, muss man auch fortsetzen.
      - text: Auf fruchtbaren Boden fallen
        meaning: Gut aufgenommen werden und Wirkung zeigen.
  - id: zb-04
    phrases:
      - text: Auf Biegen und Brechen
        meaning: Um jeden Preis.
      - text: Morgen, morgen, nur nicht heute, sagen alle faulen Leute
        meaning: Wer bequem ist, schiebt alles auf.
      - text: Jemandem ins Handwerk pfuschen
        meaning: Sich ungefragt in fremde Arbeit einmischen.
  - id: zb-05
    phrases:
      - text: Vorfreude ist die schönste Freude
        meaning: Das Warten auf etwas Schönes ist oft das Beste daran.
      - text: Seine Pappenheimer kennen
        meaning: Genau wissen, was von seinen Leuten zu erwarten ist.
      - text: Etwas aus dem Boden stampfen
        meaning: Etwas in kürzester Zeit aus dem Nichts schaffen.
  - id: zb-06
    phrases:
      - text: Jemanden mit ins Boot holen
        meaning: Einen Menschen an einem Vorhaben beteiligen.
      - text: Schimpfen wie ein Rohrspatz
        meaning: Laut und aufgebracht zetern.
      - text: Auf Gedeih und Verderb
        meaning: Ganz gleich, ob es gut oder schlecht ausgeht.
  - id: zb-07
    phrases:
      - text: Wer die Wahl hat, hat die Qual
        meaning: Viele Möglichkeiten machen die Entscheidung schwer.
      - text: Jemandem aus der Patsche helfen
        meaning: Einen Menschen aus einer Notlage befreien.
      - text: Die Probe aufs Exempel machen
        meaning: Eine Behauptung in der Praxis testen.
  - id: zb-08
    phrases:
      - text: Feuer und Flamme sein
        meaning: Hellauf begeistert sein.
      - text: Wie man sich bettet, so liegt man
        meaning: Wie es einem ergeht, hängt vom eigenen Handeln ab.
      - text: Von Pontius zu Pilatus laufen
        meaning: Erfolglos von einer Stelle zur nächsten gehen.
  - id: zb-09
    phrases:
      - text: Pech im Spiel, Glück in der Liebe
        meaning: So tröstet man einen Verlierer.
      - text: Etwas über den Haufen werfen
        meaning: Einen Plan völlig umstoßen.
      - text: In die Bresche springen
        meaning: In der Not für einen anderen eintreten.
  - id: zb-10
    phrases:
      - text: Keinen blassen Schimmer haben
        meaning: Nicht das Geringste wissen.
      - text: Pack schlägt sich, Pack verträgt sich
        meaning: Grobe Leute geraten schnell in Streit und versöhnen sich ebenso schnell.
      - text: Jemandem den Laufpass geben
        meaning: Eine Beziehung beenden.
  - id: zb-11
    phrases:
      - text: Mit dem Feuer spielen
        meaning: Leichtsinnig eine Gefahr herausfordern.
      - text: Ein Wink mit dem Zaunpfahl
        meaning: Ein überdeutlicher Hinweis.
      - text: Jemandem auf die Pelle rücken
        meaning: Einem Menschen unangenehm nahe kommen.
  - id: zb-12
    phrases:
      - text: Bis über beide Ohren verliebt sein
        meaning: Nur noch an den einen Menschen denken.
      - text: Etwas auf Vordermann bringen
        meaning: Etwas wieder in guten Zustand versetzen.
      - text: In Bausch und Bogen
        meaning: Im Ganzen und ohne Blick auf Einzelheiten.
  - id: zb-13
    phrases:
      - text: Zusammenhalten wie Pech und Schwefel
        meaning: Sich durch nichts auseinanderbringen lassen.
      - text: Etwas auf die Beine stellen
        meaning: Etwas Beachtliches organisieren.
      - text: Jemandem Paroli bieten
        meaning: Einem Gegner wirksam Widerstand leisten.
  - id: zb-14
    phrases:
      - text: Wer’s glaubt, wird selig
        meaning: Das halte ich für ein Märchen.
      - text: Jemanden auf dem falschen Fuß erwischen
        meaning: Einen Menschen unvorbereitet treffen.
      - text: Sein Pulver verschossen haben
        meaning: Keine Mittel oder Argumente mehr besitzen.
  - id: zb-15
    phrases:
      - text: Bei Geld hört die Freundschaft auf
        meaning: Wenn es ums Bezahlen geht, denkt jeder an sich.
      - text: Jemanden in Watte packen
        meaning: Einen Menschen übermäßig behüten.
      - text: Auf verlorenem Posten stehen
        meaning: Einen aussichtslosen Kampf führen.
  - id: zb-16
    phrases:
      - text: Einschlagen wie eine Bombe
        meaning: Schlagartig großes Aufsehen erregen.
      - text: Etwas unter Dach und Fach bringen
        meaning: Eine Sache erfolgreich abschließen.
      - text: Jemanden am Schlafittchen packen
        meaning: Einen Menschen festhalten, um ihn zu tadeln.
  - id: zb-17
    phrases:
      - text: Jemanden zur Weißglut bringen
        meaning: Einen Menschen rasend machen.
      - text: Von der Bildfläche verschwinden
        meaning: Plötzlich nicht mehr zu sehen sein.
      - text: Einbildung ist auch eine Bildung
        meaning: So verspottet man einen, der sich überschätzt.
  - id: zb-18
    phrases:
      - text: Jemanden für dumm verkaufen
        meaning: Glauben, man könne einem Menschen alles weismachen.
      - text: Auf gepackten Koffern sitzen
        meaning: Jederzeit zur Abreise bereit sein.
      - text: Jemanden mit seinen eigenen Waffen schlagen
        meaning: Einen Gegner mit dessen Mitteln besiegen.
  - id: zb-19
    phrases:
      - text: Nicht wissen, wo einem der Kopf steht
        meaning: Vor lauter Arbeit den Überblick verlieren.
      - text: Etwas über die Bühne bringen
        meaning: Ein Vorhaben ohne Zwischenfall durchführen.
      - text: Auf den Busch klopfen
        meaning: Durch geschicktes Fragen etwas herausfinden wollen.
  - id: zb-20
    phrases:
      - text: Jemanden mit offenen Armen empfangen
        meaning: Einen Menschen herzlich aufnehmen.
      - text: Die Wahl zwischen Pest und Cholera haben
        meaning: Sich für eines von zwei Übeln entscheiden müssen.
      - text: Auf den Putz hauen
        meaning: Wild feiern oder laut angeben.
  - id: zb-21
    phrases:
      - text: Keiner Fliege etwas zuleide tun können
        meaning: Durch und durch friedlich sein.
      - text: Jemandem den Kopf waschen
        meaning: Einem Menschen gründlich die Meinung sagen.
      - text: Etwas Revue passieren lassen
        meaning: Vergangenes in Gedanken noch einmal durchgehen.
  - id: zb-22
    phrases:
      - text: Sich den Bauch vollschlagen
        meaning: Sehr viel essen.
      - text: Jemandem ein X für ein U vormachen
        meaning: Einen Menschen plump täuschen.
      - text: Auf dem Präsentierteller sitzen
        meaning: Allen Blicken ausgesetzt sein.
  - id: zb-23
    phrases:
      - text: Mit beiden Beinen im Leben stehen
        meaning: Den Alltag tüchtig und nüchtern meistern.
      - text: Jemandem die Suppe versalzen
        meaning: Einem Menschen die Freude an etwas nehmen.
      - text: Über seine Verhältnisse leben
        meaning: Mehr ausgeben, als man sich leisten kann.
  - id: zb-24
    phrases:
      - text: Jemandem die Pistole auf die Brust setzen
        meaning: Einen Menschen zu einer Entscheidung zwingen.
      - text: Zusammenfallen wie ein Kartenhaus
        meaning: Sich auf einen Schlag als haltlos erweisen.
      - text: Von der Wiege bis zur Bahre
        meaning: Das ganze Leben lang.
  - id: zb-25
    phrases:
      - text: Alles in einen Topf werfen
        meaning: Verschiedenes behandeln, als wäre es gleich.
      - text: Jemanden auf dem Laufenden halten
        meaning: Einem Menschen stets das Neueste berichten.
      - text: Allein auf weiter Flur
        meaning: Ganz ohne Begleiter oder Mitstreiter.
  - id: zb-26
    phrases:
      - text: Mit der Faust auf den Tisch hauen
        meaning: Sich energisch Gehör verschaffen.
      - text: Bis in die Puppen aufbleiben
        meaning: Sehr spät schlafen gehen.
      - text: Kein unbeschriebenes Blatt sein
        meaning: Schon eine Vorgeschichte haben.
  - id: zb-27
    phrases:
      - text: Jemandem unter die Arme greifen
        meaning: Einen Menschen unterstützen.
      - text: Vom Hundertsten ins Tausendste kommen
        meaning: Immer weiter vom Thema abschweifen.
      - text: Auf die Barrikaden gehen
        meaning: Empört Widerstand leisten.
  - id: zb-28
    phrases:
      - text: Mit allem Drum und Dran
        meaning: Samt allem, was dazugehört.
      - text: Jemanden den Wölfen zum Fraß vorwerfen
        meaning: Einen Menschen schutzlos seinen Gegnern ausliefern.
      - text: Etwas auf die Spitze treiben
        meaning: Mit einer Sache bis zum Äußersten gehen.
  - id: zb-29
    phrases:
      - text: Komme, was wolle
        meaning: Ganz gleich, was geschieht.
      - text: Auf den fahrenden Zug aufspringen
        meaning: Sich einer Sache anschließen, die schon Erfolg hat.
      - text: Jemandem etwas aufs Butterbrot schmieren
        meaning: Einem Menschen etwas immer wieder vorhalten.
  - id: zb-30
    phrases:
      - text: Sich fühlen wie ein Fisch im Wasser
        meaning: Ganz in seinem Element sein.
      - text: Jemanden aus der Bahn werfen
        meaning: Das Leben eines Menschen durcheinanderbringen.
      - text: Etwas auf dem Kerbholz haben
        meaning: Etwas Verbotenes getan haben.
  - id: zb-31
    phrases:
      - text: Etwas zu Papier bringen
        meaning: Seine Gedanken aufschreiben.
      - text: Für jemanden eine Lanze brechen
        meaning: Sich offen für einen Menschen einsetzen.
      - text: Jemandem schwer im Magen liegen
        meaning: Einen Menschen sehr bedrücken.
  - id: zb-32
    phrases:
      - text: Den Mund zu voll nehmen
        meaning: Mehr versprechen, als man halten kann.
      - text: Jemanden auf die Probe stellen
        meaning: Prüfen, ob auf einen Menschen Verlass ist.
      - text: Vorbeugen ist besser als Heilen
        meaning: Einen Schaden verhütet man leichter, als man ihn behebt.
  - id: zb-33
    phrases:
      - text: Weniger ist manchmal mehr
        meaning: Zurückhaltung wirkt oft besser als Überfluss.
      - text: Jemandem auf die Finger klopfen
        meaning: Einen Menschen warnend zurechtweisen.
      - text: Das sind für mich böhmische Dörfer
        meaning: Davon verstehe ich nichts.
  - id: zb-34
    phrases:
      - text: In Saus und Braus leben
        meaning: Verschwenderisch genießen.
      - text: Jemandem über den Kopf wachsen
        meaning: Nicht mehr zu bewältigen sein.
      - text: Operation gelungen, Patient tot
        meaning: Alles lief nach Plan, und doch ist das Ziel verfehlt.
  - id: zb-35
    phrases:
      - text: Schreien wie am Spieß
        meaning: Ohrenbetäubend laut brüllen.
      - text: Mit jemandem auf Kriegsfuß stehen
        meaning: Dauernd Streit mit einem Menschen haben.
      - text: Jemanden beim Wort nehmen
        meaning: Auf einem Versprechen bestehen.
  - id: zb-36
    phrases:
      - text: Unverhofft kommt oft
        meaning: Vieles geschieht, wenn man nicht damit rechnet.
      - text: Mit einem Bein im Grab stehen
        meaning: Dem Tod nahe sein.
      - text: Alle Trümpfe in der Hand haben
        meaning: Jeden Vorteil auf seiner Seite wissen.
  - id: zb-37
    phrases:
      - text: Die Finger im Spiel haben
        meaning: Heimlich an etwas beteiligt sein.
      - text: Mit zweierlei Maß messen
        meaning: Gleiche Fälle ungleich beurteilen.
      - text: Wie ein Phönix aus der Asche
        meaning: Nach dem Niedergang in neuem Glanz erstanden.
  - id: zb-38
    phrases:
      - text: Jammern auf hohem Niveau
        meaning: Klagen, obwohl es einem gut geht.
      - text: Durch Mark und Bein gehen
        meaning: Unerträglich schrill und durchdringend sein.
      - text: Sich etwas auf die Fahnen schreiben
        meaning: Sich offen zu einem Ziel bekennen.
  - id: zb-39
    phrases:
      - text: Nur Bares ist Wahres
        meaning: Verlass ist allein auf Scheine und Münzen.
      - text: Etwas auf seine Kappe nehmen
        meaning: Die Verantwortung für etwas tragen.
      - text: Jemandem ins Wort fallen
        meaning: Einen Menschen beim Reden unterbrechen.
  - id: zb-40
    phrases:
      - text: Bei Wind und Wetter
        meaning: Auch wenn es draußen noch so ungemütlich ist.
      - text: Jemandem etwas mit gleicher Münze heimzahlen
        meaning: Sich auf dieselbe Art rächen.
      - text: Flausen im Kopf haben
        meaning: Lauter unsinnige Einfälle haben.
  - id: zb-41
    phrases:
      - text: Ohne Wenn und Aber
        meaning: Ganz ohne Einwände oder Bedingungen.
      - text: Sich keinen Reim auf etwas machen können
        meaning: Keine Erklärung für etwas finden.
      - text: Viel Staub aufwirbeln
        meaning: Für große öffentliche Aufregung sorgen.
  - id: zb-42
    phrases:
      - text: Immer am Ball bleiben
        meaning: Eine Sache beharrlich weiterverfolgen.
      - text: Außer Spesen nichts gewesen
        meaning: Der Aufwand hat nur Kosten gebracht.
      - text: Etwas mit der Muttermilch aufsaugen
        meaning: Etwas von klein auf lernen.
  - id: zb-43
    phrases:
      - text: Mitgefangen, mitgehangen
        meaning: Wer dabei war, trägt auch die Folgen.
      - text: Auf dem Boden der Tatsachen bleiben
        meaning: Sich an die Wirklichkeit halten.
      - text: Wieder auf dem Damm sein
        meaning: Eine Krankheit überstanden haben.
  - id: zb-44
    phrases:
      - text: Man lebt nur einmal
        meaning: Man soll sich etwas gönnen, solange es geht.
      - text: Das steht auf einem anderen Blatt
        meaning: Das ist eine ganz andere Frage.
      - text: Sich in Wohlgefallen auflösen
        meaning: Ohne weiteren Ärger von selbst verschwinden.
  - id: zb-45
    phrases:
      - text: Besser spät als nie
        meaning: Hauptsache, es geschieht überhaupt noch.
      - text: Sich den Mund verbrennen
        meaning: Sich mit unbedachten Worten schaden.
      - text: Die Bombe platzen lassen
        meaning: Eine aufsehenerregende Neuigkeit verkünden.
  - id: zb-46
    phrases:
      - text: Aufs falsche Pferd setzen
        meaning: Sich für die Seite entscheiden, die dann verliert.
      - text: Jemandem etwas an den Kopf werfen
        meaning: Einem Menschen etwas Kränkendes sagen.
      - text: Jemandem in die Parade fahren
        meaning: Das Vorhaben eines Menschen schroff durchkreuzen.
  - id: zb-47
    phrases:
      - text: Etwas auf den Punkt bringen
        meaning: Das Wesentliche knapp ausdrücken.
      - text: Dumm wie Bohnenstroh
        meaning: Überaus begriffsstutzig.
      - text: Mit wehenden Fahnen untergehen
        meaning: Verlieren, aber bis zuletzt stolz kämpfen.
  - id: zb-48
    phrases:
      - text: Ein Machtwort sprechen
        meaning: Einen Streit kraft seiner Stellung entscheiden.
      - text: Frisch gewagt ist halb gewonnen
        meaning: Ein mutiger Anfang ist schon der halbe Erfolg.
      - text: Mit etwas hinter dem Berg halten
        meaning: Etwas Wichtiges verschweigen.
  - id: zb-49
    phrases:
      - text: Stumm wie ein Fisch sein
        meaning: Kein einziges Wort sagen.
      - text: Mit Sack und Pack
        meaning: Mit allem, was man besitzt.
      - text: Ein Bad in der Menge nehmen
        meaning: Sich als Berühmtheit unter die Leute mischen.
  - id: zb-50
    phrases:
      - text: Wie vom Blitz getroffen
        meaning: Starr vor Schreck.
      - text: Die Flucht nach vorn antreten
        meaning: In bedrängter Lage selbst in die Offensive gehen.
      - text: Mit Leib und Seele dabei sein
        meaning: Sich einer Sache ganz hingeben.
