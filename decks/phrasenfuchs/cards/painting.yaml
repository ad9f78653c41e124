# yaml-language-server: $schema=../../../schemas/phrase-cards.schema.json
category: painting
cards:
  - id: pa-01
    phrases:
      - text: Schmetterlinge im Bauch haben
        meaning: Frisch verliebt und ganz kribbelig sein.
      - text: Mit Kanonen auf Spatzen schießen
        meaning: Für eine Kleinigkeit viel zu harte Mittel einsetzen.
      - text: Etwas an den Nagel hängen
        meaning: Einen Beruf oder ein Hobby aufgeben.
  - id: pa-02
    phrases:
      - text: Einen Frosch im Hals haben
        meaning: Heiser sein und sich räuspern müssen.
      - text: Das Geld zum Fenster hinauswerfen
        meaning: Viel für Unnützes ausgeben.
      - text: Über seinen Schatten springen
        meaning: Sich zu etwas überwinden, das einem nicht liegt.
  - id: pa-03
    phrases:
      - text: Luftschlösser bauen
        meaning: Von Plänen träumen, die sich nie verwirklichen lassen.
      - text: Die Kuh vom Eis holen
        meaning: Eine heikle Lage entschärfen.
      - text: Aus dem Rahmen fallen
        meaning: Ganz anders sein als üblich.
  - id: pa-04
    phrases:
      - text: Jemandem geht ein Licht auf
        meaning: Man versteht plötzlich den Zusammenhang.
      - text: Den Stier bei den Hörnern packen
        meaning: Ein Problem mutig und direkt angehen.
      - text: Da beißt sich die Katze in den Schwanz
        meaning: Ursache und Folge drehen sich im Kreis.
  - id: pa-05
    phrases:
      - text: Den Nagel auf den Kopf treffen
        meaning: Genau das Richtige sagen.
      - text: Ein Wolf im Schafspelz
        meaning: Ein gefährlicher Mensch, der harmlos tut.
      - text: Jemanden durch den Kakao ziehen
        meaning: Sich über jemanden lustig machen.
  - id: pa-06
    phrases:
      - text: Zwei Fliegen mit einer Klappe schlagen
        meaning: Mit einer Tat gleich zwei Ziele erreichen.
      - text: Jemandem das Herz brechen
        meaning: Jemandem großen Liebeskummer bereiten.
      - text: Hinter dem Mond leben
        meaning: Von neuen Entwicklungen nichts mitbekommen.
  - id: pa-07
    phrases:
      - text: Öl ins Feuer gießen
        meaning: Einen Streit noch anheizen.
      - text: Die Wände haben Ohren
        meaning: Hier könnte jemand lauschen.
      - text: Jemanden um den kleinen Finger wickeln
        meaning: Mit Charme alles von jemandem bekommen.
  - id: pa-08
    phrases:
      - text: Haare auf den Zähnen haben
        meaning: Im Wortgefecht schroff und kaum zu schlagen sein.
      - text: Der frühe Vogel fängt den Wurm
        meaning: Wer zeitig anfängt, hat die besten Chancen.
      - text: Sand im Getriebe
        meaning: Eine Störung, die den Ablauf bremst.
  - id: pa-09
    phrases:
      - text: Die Katze aus dem Sack lassen
        meaning: Eine lange gehütete Neuigkeit verraten.
      - text: Zwischen zwei Stühlen sitzen
        meaning: Es keiner von zwei Seiten recht machen können.
      - text: Ein Sturm im Wasserglas
        meaning: Große Aufregung um eine Nichtigkeit.
  - id: pa-10
    phrases:
      - text: Den Teufel an die Wand malen
        meaning: Gleich vom Schlimmsten reden.
      - text: Im selben Boot sitzen
        meaning: Gemeinsam in einer schwierigen Lage sein.
      - text: Jemandem Löcher in den Bauch fragen
        meaning: Unermüdlich immer mehr wissen wollen.
  - id: pa-11
    phrases:
      - text: Mit dem Kopf durch die Wand wollen
        meaning: Seinen Willen stur gegen jedes Hindernis durchsetzen wollen.
      - text: Die Spitze des Eisbergs
        meaning: Der kleine sichtbare Teil eines großen Problems.
      - text: Etwas durch die Blume sagen
        meaning: Kritik nur freundlich andeuten.
  - id: pa-12
    phrases:
      - text: Etwas unter den Teppich kehren
        meaning: Unangenehmes vertuschen.
      - text: Ich glaub, mein Schwein pfeift!
        meaning: Das ist ja unerhört.
      - text: Der Zahn der Zeit
        meaning: Der Verfall, den die Jahre mit sich bringen.
  - id: pa-13
    phrases:
      - text: Das schwarze Schaf sein
        meaning: In der Familie als Außenseiter gelten.
      - text: Zwei linke Hände haben
        meaning: Handwerklich ungeschickt sein.
      - text: Das Gras wachsen hören
        meaning: Schon aus winzigen Anzeichen Schlüsse ziehen.
  - id: pa-14
    phrases:
      - text: Das fünfte Rad am Wagen sein
        meaning: In einer Gruppe überflüssig sein.
      - text: Jemandem die Daumen drücken
        meaning: Jemandem Erfolg wünschen.
      - text: Das Kind mit dem Bade ausschütten
        meaning: Im Übereifer mit dem Schlechten auch das Gute verwerfen.
  - id: pa-15
    phrases:
      - text: Ein Haar in der Suppe finden
        meaning: Auch an einer guten Sache etwas auszusetzen haben.
      - text: Nach den Sternen greifen
        meaning: Sich fast unerreichbare Ziele setzen.
      - text: Jemanden in eine Schublade stecken
        meaning: Jemanden vorschnell einordnen.
  - id: pa-16
    phrases:
      - text: Etwas unter die Lupe nehmen
        meaning: Eine Sache ganz genau prüfen.
      - text: Einen grünen Daumen haben
        meaning: Gut mit Pflanzen umgehen können.
      - text: Der Zug ist abgefahren
        meaning: Die Gelegenheit ist verpasst.
  - id: pa-17
    phrases:
      - text: Jemandem einen Korb geben
        meaning: Eine Einladung oder einen Antrag ablehnen.
      - text: Wie ein Elefant im Porzellanladen
        meaning: Plump und ohne jedes Taktgefühl.
      - text: Auf großem Fuß leben
        meaning: Sich viel Luxus leisten.
  - id: pa-18
    phrases:
      - text: An jemandes Stuhl sägen
        meaning: Heimlich versuchen, einen anderen aus dem Amt zu drängen.
      - text: Die Prinzessin auf der Erbse
        meaning: Ein überempfindlicher Mensch.
      - text: Die Ohren spitzen
        meaning: Sehr aufmerksam zuhören.
  - id: pa-19
    phrases:
      - text: Mit der Tür ins Haus fallen
        meaning: Ein Anliegen ohne jede Einleitung vorbringen.
      - text: Zeit ist Geld
        meaning: Wer trödelt, dem entgeht Gewinn.
      - text: Sich mit fremden Federn schmücken
        meaning: Die Leistung anderer als eigene ausgeben.
  - id: pa-20
    phrases:
      - text: Die Nadel im Heuhaufen suchen
        meaning: Nach etwas forschen, das kaum zu finden ist.
      - text: Lügen haben kurze Beine
        meaning: Mit der Unwahrheit kommt man nicht weit.
      - text: Unter einer Decke stecken
        meaning: Heimlich gemeinsame Sache machen.
  - id: pa-21
    phrases:
      - text: Wer im Glashaus sitzt, soll nicht mit Steinen werfen
        meaning: Man soll anderen nicht vorhalten, was man selbst tut.
      - text: Ins Schwarze treffen
        meaning: Vollkommen richtigliegen.
      - text: Da fress ich einen Besen!
        meaning: Das halte ich für ausgeschlossen.
  - id: pa-22
    phrases:
      - text: Den Ast absägen, auf dem man sitzt
        meaning: Sich selbst die Grundlage nehmen.
      - text: Im Geld schwimmen
        meaning: Sehr reich sein.
      - text: Ein Auge auf jemanden werfen
        meaning: Gefallen an jemandem finden.
  - id: pa-23
    phrases:
      - text: Jemandem fällt ein Stein vom Herzen
        meaning: Man ist sehr erleichtert.
      - text: Gegen Windmühlen kämpfen
        meaning: Sich vergeblich gegen etwas auflehnen.
      - text: Den Stecker ziehen
        meaning: Ein Vorhaben kurzerhand beenden.
  - id: pa-24
    phrases:
      - text: Aus allen Wolken fallen
        meaning: Von einer Nachricht völlig überrascht werden.
      - text: Da ist der Wurm drin
        meaning: Bei dieser Sache geht ständig etwas schief.
      - text: Jemanden in die Wüste schicken
        meaning: Jemanden entlassen oder fortjagen.
  - id: pa-25
    phrases:
      - text: Jemanden auf den Arm nehmen
        meaning: Jemanden zum Spaß anflunkern.
      - text: Licht am Ende des Tunnels sehen
        meaning: Nach schwerer Zeit wieder hoffen können.
      - text: Ein Tropfen auf den heißen Stein
        meaning: Viel zu wenig, um etwas zu bewirken.
  - id: pa-26
    phrases:
      - text: Jemanden auf die Schippe nehmen
        meaning: Seinen Scherz mit jemandem treiben.
      - text: Es ist fünf vor zwölf
        meaning: Zum Handeln bleibt kaum noch Zeit.
      - text: Liebe geht durch den Magen
        meaning: Mit gutem Essen gewinnt man Herzen.
  - id: pa-27
    phrases:
      - text: Jemanden im Regen stehen lassen
        meaning: Jemandem in der Not nicht helfen.
      - text: Einen Vogel haben
        meaning: Ein bisschen spinnen.
      - text: Ein Gedächtnis wie ein Sieb haben
        meaning: Sehr vergesslich sein.
  - id: pa-28
    phrases:
      - text: Jemandem auf der Nase herumtanzen
        meaning: Die Gutmütigkeit eines anderen frech ausnutzen.
      - text: Da liegt der Hund begraben
        meaning: Das ist der wahre Grund des Problems.
      - text: Der Fels in der Brandung
        meaning: Ein Mensch, der auch im Trubel Halt gibt.
  - id: pa-29
    phrases:
      - text: An einem Strang ziehen
        meaning: Gemeinsam dasselbe Ziel verfolgen.
      - text: Jemandem einen Floh ins Ohr setzen
        meaning: Einen Wunsch wecken, der keine Ruhe mehr lässt.
      - text: Sich die Haare raufen
        meaning: Vor Ärger oder Verzweiflung außer sich sein.
  - id: pa-30
    phrases:
      - text: Gegen den Strom schwimmen
        meaning: Sich der Mehrheit nicht anpassen.
      - text: Jemandem stehen die Haare zu Berge
        meaning: Man ist entsetzt.
      - text: Alles unter einen Hut bringen
        meaning: Verschiedene Pflichten und Wünsche miteinander vereinbaren.
  - id: pa-31
    phrases:
      - text: Die Beine in die Hand nehmen
        meaning: So schnell laufen, wie man kann.
      - text: Jeder Topf findet seinen Deckel
        meaning: Für jeden gibt es den passenden Partner.
      - text: In ein Wespennest stechen
        meaning: Mit einem heiklen Thema große Aufregung auslösen.
  - id: pa-32
    phrases:
      - text: Ein Auge zudrücken
        meaning: Einen Fehler durchgehen lassen.
      - text: Wer anderen eine Grube gräbt, fällt selbst hinein
        meaning: Böse Pläne treffen oft den, der sie schmiedet.
      - text: Wie Pilze aus dem Boden schießen
        meaning: In kurzer Zeit überall entstehen.
  - id: pa-33
    phrases:
      - text: Die Zeit totschlagen
        meaning: Sich irgendwie beschäftigen, bis das Warten vorbei ist.
      - text: Jemandem die Würmer aus der Nase ziehen
        meaning: Jede Auskunft mühsam erfragen müssen.
      - text: Im goldenen Käfig sitzen
        meaning: Reich, aber nicht frei sein.
  - id: pa-34
    phrases:
      - text: Sich den Kopf zerbrechen
        meaning: Angestrengt nach einer Lösung suchen.
      - text: Es schüttet wie aus Eimern
        meaning: Es regnet sehr stark.
      - text: Sich an jeden Strohhalm klammern
        meaning: Auf die kleinste Chance hoffen.
  - id: pa-35
    phrases:
      - text: Den Vogel abschießen
        meaning: Alle anderen übertreffen, oft mit einer Dummheit.
      - text: Jemandem sind die Hände gebunden
        meaning: Man darf nicht so handeln, wie man möchte.
      - text: Der Tropfen, der das Fass zum Überlaufen bringt
        meaning: Die eine Kleinigkeit, mit der es endgültig zu viel wird.
  - id: pa-36
    phrases:
      - text: Sein Herz auf der Zunge tragen
        meaning: Offen aussprechen, was man fühlt.
      - text: Jemandem Steine in den Weg legen
        meaning: Jemandem ein Vorhaben absichtlich erschweren.
      - text: Schlafende Hunde wecken
        meaning: Unnötig auf etwas aufmerksam machen, das Ärger bringt.
  - id: pa-37
    phrases:
      - text: Liebe macht blind
        meaning: Verliebte übersehen die Fehler des anderen.
      - text: Jemandem ein Klotz am Bein sein
        meaning: Jemanden belasten und aufhalten.
      - text: Über den Tellerrand schauen
        meaning: Sich für mehr als den eigenen Bereich interessieren.
  - id: pa-38
    phrases:
      - text: Für jemanden die Hand ins Feuer legen
        meaning: Voller Vertrauen für jemanden bürgen.
      - text: Äpfel mit Birnen vergleichen
        meaning: Dinge aneinander messen, die nicht zusammenpassen.
      - text: Aus der Reihe tanzen
        meaning: Sich nicht an das halten, was alle tun.
  - id: pa-39
    phrases:
      - text: Ins kalte Wasser springen
        meaning: Eine neue Aufgabe ohne Vorbereitung wagen.
      - text: Lange Finger machen
        meaning: Etwas stehlen.
      - text: Jemandem fällt die Decke auf den Kopf
        meaning: Man hält es zu Hause vor Langeweile nicht mehr aus.
  - id: pa-40
    phrases:
      - text: Auf dem hohen Ross sitzen
        meaning: Sich für etwas Besseres halten.
      - text: Jemandem aus der Hand fressen
        meaning: Alles tun, was ein anderer möchte.
      - text: Etwas über Bord werfen
        meaning: Pläne oder Grundsätze aufgeben.
  - id: pa-41
    phrases:
      - text: Hummeln im Hintern haben
        meaning: Nicht still sitzen können.
      - text: Am seidenen Faden hängen
        meaning: In größter Gefahr sein.
      - text: Über das Ziel hinausschießen
        meaning: Im Eifer zu weit gehen.
  - id: pa-42
    phrases:
      - text: Etwas aus dem Hut zaubern
        meaning: Überraschend eine Lösung vorlegen.
      - text: Wie ein begossener Pudel
        meaning: Kleinlaut und beschämt.
      - text: In jemandes Fußstapfen treten
        meaning: Dem Weg eines Vorbilds folgen.
  - id: pa-43
    phrases:
      - text: Einen Fuß in der Tür haben
        meaning: Sich einen ersten Zugang gesichert haben.
      - text: Jemanden auf den Mond schießen können
        meaning: Jemanden vor Ärger weit weg wünschen.
      - text: Salz in die Wunde streuen
        meaning: Einen Kummer durch Bemerkungen verschlimmern.
  - id: pa-44
    phrases:
      - text: Jemandem den roten Teppich ausrollen
        meaning: Einen Gast mit allen Ehren empfangen.
      - text: Den Kopf verlieren
        meaning: In Panik geraten und unüberlegt handeln.
      - text: Mehrere Eisen im Feuer haben
        meaning: Sich verschiedene Möglichkeiten offenhalten.
  - id: pa-45
    phrases:
      - text: Sich auf dünnem Eis bewegen
        meaning: Etwas Riskantes tun oder behaupten.
      - text: Mit einem lachenden und einem weinenden Auge
        meaning: Froh und traurig zugleich.
      - text: Unter dem Pantoffel stehen
        meaning: Daheim nichts zu sagen haben.
  - id: pa-46
    phrases:
      - text: Den Stein ins Rollen bringen
        meaning: Eine Entwicklung anstoßen.
      - text: Sich an die eigene Nase fassen
        meaning: Den Fehler zuerst bei sich selbst suchen.
      - text: Zuckerbrot und Peitsche
        meaning: Belohnung und Strafe im Wechsel.
  - id: pa-47
    phrases:
      - text: Jemandem ein Bein stellen
        meaning: Jemandem hinterlistig schaden.
      - text: Eine harte Nuss zu knacken haben
        meaning: Vor einer schwierigen Aufgabe stehen.
      - text: Die Ohren hängen lassen
        meaning: Mutlos und niedergeschlagen sein.
  - id: pa-48
    phrases:
      - text: Bäume ausreißen können
        meaning: Sich voller Kraft fühlen.
      - text: Sich weit aus dem Fenster lehnen
        meaning: Eine gewagte Aussage machen.
      - text: An jemandes Lippen hängen
        meaning: Gebannt zuhören.
  - id: pa-49
    phrases:
      - text: An die Decke gehen
        meaning: Einen Wutanfall bekommen.
      - text: Jemandem die Haare vom Kopf fressen
        meaning: Auf Kosten eines anderen sehr viel essen.
      - text: Berge versetzen
        meaning: Schaffen, was unmöglich scheint.
  - id: pa-50
    phrases:
      - text: Jemanden an der Nase herumführen
        meaning: Jemanden immer wieder täuschen.
      - text: Hahn im Korb sein
        meaning: Als einziger Mann unter Frauen im Mittelpunkt stehen.
      - text: Bis an die Zähne bewaffnet sein
        meaning: Sehr viele Waffen bei sich tragen.
