# yaml-language-server: $schema=../../../schemas/phrase-cards.schema.json
category: tongue-twister
cards:
  - id: zb-01
    phrases:
      - text: Pleiten, Pech und Pannen
        meaning: Ein Missgeschick folgt auf das andere.
      - text: Hilf mir mal auf die Sprünge!
        meaning: Gib mir einen Hinweis.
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
      - text: Pfusch mir nicht ins Handwerk!
        meaning: Misch dich nicht in meine Arbeit ein.
  - id: zb-05
    phrases:
      - text: Vorfreude ist die schönste Freude
        meaning: Das Warten auf etwas Schönes ist oft das Beste daran.
      - text: Seine Pappenheimer kennen
        meaning: Genau wissen, was von seinen Leuten zu erwarten ist.
      - text: Der Apfel fällt nicht weit vom Stamm
        meaning: Kinder geraten oft nach ihren Eltern.
  - id: zb-06
    phrases:
      - text: Da wird der Hund in der Pfanne verrückt!
        meaning: Das ist kaum zu fassen.
      - text: Schimpfen wie ein Rohrspatz
        meaning: Laut und aufgebracht zetern.
      - text: Auf Gedeih und Verderb
        meaning: Ganz gleich, ob es gut oder schlecht ausgeht.
  - id: zb-07
    phrases:
      - text: Wer die Wahl hat, hat die Qual
        meaning: Viele Möglichkeiten machen die Entscheidung schwer.
      - text: Mit Pauken und Trompeten
        meaning: "Mit großem Aufwand; bei einem Misserfolg: ganz und gar."
      - text: Sein blaues Wunder erleben
        meaning: Böse überrascht werden.
  - id: zb-08
    phrases:
      - text: Feuer und Flamme sein
        meaning: Hellauf begeistert sein.
      - text: Wie man sich bettet, so liegt man
        meaning: Wie es einem ergeht, hängt vom eigenen Handeln ab.
      - text: Vom Regen in die Traufe kommen
        meaning: Ein Übel gegen ein noch größeres tauschen.
  - id: zb-09
    phrases:
      - text: Pech im Spiel, Glück in der Liebe
        meaning: So tröstet man einen Verlierer.
      - text: Eine Schwalbe macht noch keinen Sommer
        meaning: Ein einzelnes gutes Zeichen beweist noch nichts.
      - text: Das Pferd von hinten aufzäumen
        meaning: Eine Sache in der verkehrten Reihenfolge angehen.
  - id: zb-10
    phrases:
      - text: Von Tuten und Blasen keine Ahnung haben
        meaning: Von einer Sache gar nichts verstehen.
      - text: Pack schlägt sich, Pack verträgt sich
        meaning: Grobe Leute geraten schnell in Streit und versöhnen sich ebenso schnell.
      - text: Kleine Brötchen backen
        meaning: Seine Ansprüche zurückschrauben.
  - id: zb-11
    phrases:
      - text: Kleider machen Leute
        meaning: Wer gut angezogen ist, gilt mehr.
      - text: Ein Wink mit dem Zaunpfahl
        meaning: Ein überdeutlicher Hinweis.
      - text: Wo gehobelt wird, fallen Späne
        meaning: Wo man zupackt, geht auch etwas kaputt.
  - id: zb-12
    phrases:
      - text: Bis über beide Ohren verliebt sein
        meaning: Nur noch an die eine Person denken.
      - text: Da ist Hopfen und Malz verloren
        meaning: Hier ist jede weitere Mühe umsonst.
      - text: Der Krug geht so lange zum Brunnen, bis er bricht
        meaning: Unrecht oder Leichtsinn geht nicht ewig gut.
  - id: zb-13
    phrases:
      - text: Aller guten Dinge sind drei
        meaning: Ein dritter Versuch gehört noch dazu.
      - text: In der Not frisst der Teufel Fliegen
        meaning: Fehlt Besseres, nimmt man, was da ist.
      - text: Die Spreu vom Weizen trennen
        meaning: Das Brauchbare vom Wertlosen scheiden.
  - id: zb-14
    phrases:
      - text: Wer’s glaubt, wird selig
        meaning: Das halte ich für ein Märchen.
      - text: Du hast mich auf dem falschen Fuß erwischt
        meaning: Darauf war ich nicht vorbereitet.
      - text: Sein Pulver verschossen haben
        meaning: Keine Mittel oder Argumente mehr besitzen.
  - id: zb-15
    phrases:
      - text: Bei Geld hört die Freundschaft auf
        meaning: Wenn es ums Bezahlen geht, denkt jeder an sich.
      - text: Schlafen wie ein Murmeltier
        meaning: Sehr tief und lange schlafen.
      - text: Auf verlorenem Posten stehen
        meaning: Einen aussichtslosen Kampf führen.
  - id: zb-16
    phrases:
      - text: Ist die Katze aus dem Haus, tanzen die Mäuse auf dem Tisch
        meaning: Ohne Aufsicht macht jeder, was er will.
      - text: Alles ist unter Dach und Fach
        meaning: Die Sache ist erfolgreich abgeschlossen.
      - text: Mühsam ernährt sich das Eichhörnchen
        meaning: Es geht nur in winzigen Schritten voran.
  - id: zb-17
    phrases:
      - text: Du bringst mich noch zur Weißglut!
        meaning: Du machst mich rasend.
      - text: Von der Bildfläche verschwinden
        meaning: Plötzlich nicht mehr zu sehen sein.
      - text: Einbildung ist auch eine Bildung
        meaning: So verspottet man einen, der sich überschätzt.
  - id: zb-18
    phrases:
      - text: Willst du mich für dumm verkaufen?
        meaning: Glaubst du, du könntest mir alles weismachen?
      - text: Auf gepackten Koffern sitzen
        meaning: Jederzeit zur Abreise bereit sein.
      - text: Das Übel an der Wurzel packen
        meaning: Die Ursache eines Problems beseitigen.
  - id: zb-19
    phrases:
      - text: Nicht wissen, wo einem der Kopf steht
        meaning: Vor lauter Arbeit den Überblick verlieren.
      - text: Die Ratten verlassen das sinkende Schiff
        meaning: Droht das Scheitern, gehen die Treulosen zuerst.
      - text: Mit den Hühnern aufstehen
        meaning: Den Tag sehr früh beginnen.
  - id: zb-20
    phrases:
      - text: Mit offenen Armen empfangen werden
        meaning: Herzlich aufgenommen werden.
      - text: Die Wahl zwischen Pest und Cholera haben
        meaning: Sich für eines von zwei Übeln entscheiden müssen.
      - text: Eine weiße Weste haben
        meaning: Sich nichts vorzuwerfen haben.
  - id: zb-21
    phrases:
      - text: Keiner Fliege etwas zuleide tun können
        meaning: Durch und durch friedlich sein.
      - text: Den Letzten beißen die Hunde
        meaning: Wer am Schluss kommt, trägt den Nachteil.
      - text: Der Teufel steckt im Detail
        meaning: Gerade die Kleinigkeiten machen Schwierigkeiten.
  - id: zb-22
    phrases:
      - text: Sich den Bauch vollschlagen
        meaning: Sehr viel essen.
      - text: Lass dir kein X für ein U vormachen!
        meaning: Lass dich nicht täuschen.
      - text: Auf dem Präsentierteller sitzen
        meaning: Allen Blicken ausgesetzt sein.
  - id: zb-23
    phrases:
      - text: Mit beiden Beinen im Leben stehen
        meaning: Den Alltag tüchtig und nüchtern meistern.
      - text: Arm wie eine Kirchenmaus
        meaning: Ganz ohne Geld und Besitz.
      - text: Der Prophet gilt nichts im eigenen Land
        meaning: Wer etwas kann, wird daheim am wenigsten geschätzt.
  - id: zb-24
    phrases:
      - text: Nachts sind alle Katzen grau
        meaning: Im Dunkeln fallen Unterschiede nicht auf.
      - text: Zusammenfallen wie ein Kartenhaus
        meaning: Sich auf einen Schlag als haltlos erweisen.
      - text: Von der Wiege bis zur Bahre
        meaning: Das ganze Leben lang.
  - id: zb-25
    phrases:
      - text: Alles in einen Topf werfen
        meaning: Verschiedenes behandeln, als wäre es gleich.
      - text: Sich die Rosinen herauspicken
        meaning: Nur das Beste für sich nehmen.
      - text: Allein auf weiter Flur
        meaning: Ganz ohne Begleiter oder Mitstreiter.
  - id: zb-26
    phrases:
      - text: Ende gut, alles gut
        meaning: Geht es glücklich aus, ist die Mühe vergessen.
      - text: Bis in die Puppen aufbleiben
        meaning: Sehr spät schlafen gehen.
      - text: Kein unbeschriebenes Blatt sein
        meaning: Schon eine Vorgeschichte haben.
  - id: zb-27
    phrases:
      - text: Da lachen ja die Hühner!
        meaning: Das kann niemand ernst nehmen.
      - text: Vom Hundertsten ins Tausendste kommen
        meaning: Immer weiter vom Thema abschweifen.
      - text: Auf die Barrikaden gehen
        meaning: Empört Widerstand leisten.
  - id: zb-28
    phrases:
      - text: Mit allem Drum und Dran
        meaning: Samt allem, was dazugehört.
      - text: Eine Krähe hackt der anderen kein Auge aus
        meaning: Leute vom selben Schlag decken einander.
      - text: Treib es nicht auf die Spitze!
        meaning: Geh nicht bis zum Äußersten.
  - id: zb-29
    phrases:
      - text: Ein gutes Gewissen ist ein sanftes Ruhekissen
        meaning: Wer nichts Unrechtes getan hat, schläft gut.
      - text: Auf den fahrenden Zug aufspringen
        meaning: Sich einer Sache anschließen, die schon Erfolg hat.
      - text: Schmier mir das nicht aufs Butterbrot!
        meaning: Halt mir das nicht immer wieder vor.
  - id: zb-30
    phrases:
      - text: Sich fühlen wie ein Fisch im Wasser
        meaning: Ganz in seinem Element sein.
      - text: Mit dem ist nicht gut Kirschen essen
        meaning: Mit diesem Menschen bekommt man leicht Ärger.
      - text: Die Axt im Haus erspart den Zimmermann
        meaning: Wer sich selbst helfen kann, braucht keinen Fachmann.
  - id: zb-31
    phrases:
      - text: Wie du mir, so ich dir
        meaning: Ich behandle dich so, wie du mich behandelst.
      - text: Bei Adam und Eva anfangen
        meaning: Beim Erzählen viel zu weit ausholen.
      - text: Das liegt mir schwer im Magen
        meaning: Das bedrückt mich sehr.
  - id: zb-32
    phrases:
      - text: Die Ruhe vor dem Sturm
        meaning: Die gespannte Stille, bevor es losgeht.
      - text: Müßiggang ist aller Laster Anfang
        meaning: Wer nichts zu tun hat, kommt auf dumme Gedanken.
      - text: Vorbeugen ist besser als Heilen
        meaning: Einen Schaden verhütet man leichter, als man ihn behebt.
  - id: zb-33
    phrases:
      - text: Weniger ist manchmal mehr
        meaning: Zurückhaltung wirkt oft besser als Überfluss.
      - text: Ein Stück vom Kuchen abbekommen
        meaning: Am Gewinn beteiligt werden.
      - text: Das sind für mich böhmische Dörfer
        meaning: Davon verstehe ich nichts.
  - id: zb-34
    phrases:
      - text: In Saus und Braus leben
        meaning: Verschwenderisch genießen.
      - text: Die Arbeit wächst mir über den Kopf
        meaning: Ich kann meine Aufgaben nicht mehr bewältigen.
      - text: Operation gelungen, Patient tot
        meaning: Alles lief nach Plan, und doch ist das Ziel verfehlt.
  - id: zb-35
    phrases:
      - text: Lachen ist die beste Medizin
        meaning: Fröhlichkeit hilft gegen viele Leiden.
      - text: Mit jemandem auf Kriegsfuß stehen
        meaning: Dauernd Streit mit jemandem haben.
      - text: Fünf gerade sein lassen
        meaning: Es einmal nicht so genau nehmen.
  - id: zb-36
    phrases:
      - text: Erstens kommt es anders, und zweitens als man denkt
        meaning: Die Dinge laufen selten wie geplant.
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
      - text: Die erste Geige spielen
        meaning: In einer Gruppe am meisten zu sagen haben.
      - text: Fall mir nicht immer ins Wort!
        meaning: Unterbrich mich nicht dauernd.
  - id: zb-40
    phrases:
      - text: Es gibt kein schlechtes Wetter, nur falsche Kleidung
        meaning: Richtig angezogen kann man immer nach draußen.
      - text: Sein Fähnchen nach dem Wind hängen
        meaning: Seine Meinung danach richten, was gerade nützt.
      - text: Flausen im Kopf haben
        meaning: Lauter unsinnige Einfälle haben.
  - id: zb-41
    phrases:
      - text: Ohne Wenn und Aber
        meaning: Ganz ohne Einwände oder Bedingungen.
      - text: Sich keinen Reim auf etwas machen können
        meaning: Keine Erklärung für etwas finden.
      - text: Eine Menge Staub aufwirbeln
        meaning: Für große öffentliche Aufregung sorgen.
  - id: zb-42
    phrases:
      - text: Immer am Ball bleiben
        meaning: Eine Sache beharrlich weiterverfolgen.
      - text: Außer Spesen nichts gewesen
        meaning: Der Aufwand hat nur Kosten gebracht.
      - text: Wer einmal lügt, dem glaubt man nicht
        meaning: Verlorenes Vertrauen kommt schwer zurück.
  - id: zb-43
    phrases:
      - text: Mitgefangen, mitgehangen
        meaning: Wer dabei war, trägt auch die Folgen.
      - text: Man ist so alt, wie man sich fühlt
        meaning: Die Einstellung zählt mehr als die Zahl der Jahre.
      - text: Wieder auf dem Damm sein
        meaning: Eine Krankheit überstanden haben.
  - id: zb-44
    phrases:
      - text: Jeder hat sein Päckchen zu tragen
        meaning: Niemand ist ohne Sorgen.
      - text: Das steht auf einem anderen Blatt
        meaning: Das ist eine ganz andere Frage.
      - text: Sich in Wohlgefallen auflösen
        meaning: Ohne weiteren Ärger von selbst verschwinden.
  - id: zb-45
    phrases:
      - text: Über Geschmack lässt sich nicht streiten
        meaning: Was gefällt, entscheidet jeder für sich.
      - text: Sich den Mund verbrennen
        meaning: Sich mit unbedachten Worten schaden.
      - text: Die Bombe platzen lassen
        meaning: Eine aufsehenerregende Neuigkeit verkünden.
  - id: zb-46
    phrases:
      - text: Wer nicht will, der hat schon
        meaning: Wer ein Angebot ablehnt, bekommt eben nichts.
      - text: Man sieht sich immer zweimal im Leben
        meaning: Wie man andere behandelt, fällt später auf einen zurück.
      - text: Fürchten wie der Teufel das Weihwasser
        meaning: Einer Sache um jeden Preis ausweichen.
  - id: zb-47
    phrases:
      - text: Der Mensch ist ein Gewohnheitstier
        meaning: Man bleibt gern bei dem, was man kennt.
      - text: Das Beste kommt zum Schluss
        meaning: Der Höhepunkt steht noch bevor.
      - text: Mit wehenden Fahnen untergehen
        meaning: Verlieren, aber bis zuletzt stolz kämpfen.
  - id: zb-48
    phrases:
      - text: Mit Mann und Maus untergehen
        meaning: Sinken, ohne dass jemand gerettet wird.
      - text: Mit Geduld und Spucke fängt man eine Mucke
        meaning: Wer beharrlich bleibt, kommt ans Ziel.
      - text: Mit etwas hinter dem Berg halten
        meaning: Etwas Wichtiges verschweigen.
  - id: zb-49
    phrases:
      - text: Heulen wie ein Schlosshund
        meaning: Laut und lange schluchzen.
      - text: Vier Augen sehen mehr als zwei
        meaning: Gemeinsam übersieht man weniger.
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
