# yaml-language-server: $schema=../../../schemas/phrase-cards.schema.json
category: language-school
cards:
  - id: ls-01
    phrases:
      - text: Das ist nicht das Gelbe vom Ei
        english: That is not the yellow from the egg
        meaning: Das könnte besser sein.
      - text: Jemandem einen Denkzettel verpassen
        english: I will you a think-paper miss!
        meaning: Jemandem eine Lehre erteilen, die er nicht vergisst.
      - text: Sich vom Acker machen
        english: Make you from the field!
        meaning: Sich davonstehlen.
  - id: ls-02
    phrases:
      - text: Das Leben ist kein Ponyhof
        english: The life is no pony farm
        meaning: Es läuft nicht immer so, wie man es gern hätte.
      - text: Darauf kannst du Gift nehmen
        english: Thereon can you poison take
        meaning: Das ist ganz sicher.
      - text: Etwas in vollen Zügen genießen
        english: I enjoy my holidays in full trains
        meaning: Eine schöne Sache ganz auskosten.
  - id: ls-03
    phrases:
      - text: Es geht um die Wurst
        english: It walks around the sausage
        meaning: Jetzt fällt die Entscheidung.
      - text: Es faustdick hinter den Ohren haben
        english: Grandma has it fist-thick behind the ears
        meaning: Viel gerissener sein, als man aussieht.
      - text: Das Ende der Fahnenstange
        english: The end of the flag stick
        meaning: Der Punkt, an dem nichts mehr geht.
  - id: ls-04
    phrases:
      - text: Da haben wir den Salat
        english: There have we the lettuce
        meaning: Nun ist das Befürchtete passiert.
      - text: Den inneren Schweinehund überwinden
        english: I must my inner pig-dog overwind
        meaning: Die eigene Trägheit besiegen.
      - text: Aus dem Schneider sein
        english: Now are we out of the tailor
        meaning: Das Schlimmste hinter sich haben.
  - id: ls-05
    phrases:
      - text: Die beleidigte Leberwurst spielen
        english: Play not the insulted liver sausage!
        meaning: Wegen einer Kleinigkeit schmollen.
      - text: Weg vom Fenster sein
        english: One mistake, and you are away from the window
        meaning: Keine Rolle mehr spielen.
      - text: Verflixt und zugenäht!
        english: Cursed and to-sewn!
        meaning: So flucht man, wenn etwas nicht klappen will.
  - id: ls-06
    phrases:
      - text: Auf dem Holzweg sein
        english: There are you on the woodway
        meaning: Sich gründlich irren.
      - text: Jemandem nicht das Wasser reichen können
        english: You can me not the water reach
        meaning: Längst nicht so gut sein wie ein anderer.
      - text: Mach mal halblang!
        english: Now make once half-long!
        meaning: Übertreib nicht so.
  - id: ls-07
    phrases:
      - text: Holla, die Waldfee!
        english: Hello, the forest fairy!
        meaning: So ruft man, wenn man beeindruckt ist.
      - text: Sich etwas hinter die Ohren schreiben
        english: Write you that behind the ears!
        meaning: Sich eine Mahnung gut merken.
      - text: Unter aller Kanone
        english: Under all big gun
        meaning: Das ist miserabel.
  - id: ls-08
    phrases:
      - text: Friede, Freude, Eierkuchen
        english: Peace, joy, egg cake
        meaning: Nach außen scheint alles in schönster Harmonie.
      - text: Mit allen Wassern gewaschen sein
        english: She is with all waters washed
        meaning: Jeden Trick kennen.
      - text: Das kannst du dir abschminken
        english: That can you yourself off-make-up
        meaning: Daraus wird nichts.
  - id: ls-09
    phrases:
      - text: Hätte, hätte, Fahrradkette
        english: Would have, would have, drive-wheel chain
        meaning: Verpassten Chancen nachzutrauern bringt nichts.
      - text: Die Nase voll haben
        english: I have the nose full!
        meaning: Einer Sache überdrüssig sein.
      - text: Jemandem das Handwerk legen
        english: The police lays him the handwork
        meaning: Dem üblen Treiben eines anderen ein Ende machen.
  - id: ls-10
    phrases:
      - text: Mein lieber Herr Gesangsverein!
        english: My dear Mister Singing Club!
        meaning: So ruft man erstaunt oder empört.
      - text: Auf dem Zahnfleisch gehen
        english: I walk already on the tooth meat
        meaning: Völlig erschöpft sein.
      - text: Nichts für ungut!
        english: Nothing for ungood!
        meaning: Nimm es mir nicht übel.
  - id: ls-11
    phrases:
      - text: Hals- und Beinbruch!
        english: Neck and leg crack!
        meaning: Viel Glück bei deinem Vorhaben.
      - text: Nicht von schlechten Eltern sein
        english: This cake is not from bad parents
        meaning: Ganz beachtlich sein.
      - text: Sich in Schale werfen
        english: For you throw I me in peel
        meaning: Sich festlich anziehen.
  - id: ls-12
    phrases:
      - text: Alles hat ein Ende, nur die Wurst hat zwei
        english: All has an end, only the sausage has two
        meaning: Nichts dauert ewig.
      - text: Dumm aus der Wäsche gucken
        english: There look you stupid out of the washing!
        meaning: Ein verdutztes Gesicht machen.
      - text: Auf den letzten Drücker
        english: On the last pusher
        meaning: Gerade noch rechtzeitig.
  - id: ls-13
    phrases:
      - text: Butter bei die Fische!
        english: Butter by the fishes!
        meaning: Komm endlich zur Sache.
      - text: Hinter schwedischen Gardinen sitzen
        english: My uncle sits behind Swedish curtains
        meaning: Im Gefängnis sein.
      - text: Sich einen Ast lachen
        english: I laugh me a branch
        meaning: Sich köstlich amüsieren.
  - id: ls-14
    phrases:
      - text: Nägel mit Köpfen machen
        english: Now make we nails with heads!
        meaning: Eine Sache entschlossen zu Ende bringen.
      - text: Es zieht wie Hechtsuppe
        english: It pulls how pike-fish soup
        meaning: Hier weht ein unangenehmer Luftzug.
      - text: Das kommt mir spanisch vor
        english: That comes me Spanish before
        meaning: Das finde ich verdächtig.
  - id: ls-15
    phrases:
      - text: Grinsen wie ein Honigkuchenpferd
        english: You grin how a honey cake horse
        meaning: Über das ganze Gesicht strahlen.
      - text: Eine lange Leitung haben
        english: You have but a long pipeline!
        meaning: Nur langsam begreifen.
      - text: Ab durch die Mitte!
        english: Off through the middle!
        meaning: Los, nichts wie weg.
  - id: ls-16
    phrases:
      - text: Fit wie ein Turnschuh
        english: I am fit how a gymnastics shoe
        meaning: In bester körperlicher Form.
      - text: Wir werden das Kind schon schaukeln
        english: We become the child already swing
        meaning: Das bekommen wir hin.
      - text: Das geht auf keine Kuhhaut
        english: That walks on no cow skin
        meaning: Das übersteigt jedes erträgliche Maß.
  - id: ls-17
    phrases:
      - text: Eine treulose Tomate sein
        english: You trueless tomato!
        meaning: Freunde versetzen oder sich nie melden.
      - text: Große Töne spucken
        english: Spit not so big sounds!
        meaning: Prahlen und sich wichtigmachen.
      - text: Klar wie Kloßbrühe
        english: That is clear how dumpling soup
        meaning: Das versteht sich von selbst.
  - id: ls-18
    phrases:
      - text: Einen an der Waffel haben
        english: You have well one on the waffle!
        meaning: Nicht ganz bei Trost sein.
      - text: Die Spendierhosen anhaben
        english: Dad has today the spending trousers on
        meaning: In großzügiger Laune sein.
      - text: Unkraut vergeht nicht
        english: Un-cabbage goes not away
        meaning: Einen zähen Menschen wirft so schnell nichts um.
  - id: ls-19
    phrases:
      - text: Das kommt nicht in die Tüte
        english: That comes not in the bag
        meaning: Das ist ausgeschlossen.
      - text: Sich freuen wie ein Schneekönig
        english: I joy me how a snow king
        meaning: Überglücklich sein.
      - text: Auf dem absteigenden Ast sein
        english: Our team is on the down-climbing branch
        meaning: Seine beste Zeit hinter sich haben.
  - id: ls-20
    phrases:
      - text: Das ist zum Mäusemelken
        english: That is to the mouse-milking
        meaning: Man könnte verzweifeln.
      - text: Unter vier Augen
        english: Under four eyes
        meaning: Zu zweit und ohne Zuhörer.
      - text: Dastehen wie bestellt und nicht abgeholt
        english: I stand there how ordered and not picked up
        meaning: Verloren herumstehen.
  - id: ls-21
    phrases:
      - text: Ach du grüne Neune!
        english: Oh you green nine!
        meaning: So ruft man bei einer bösen Überraschung.
      - text: Jemanden in die Pfanne hauen
        english: He has me in the pan hit
        meaning: Jemandem hinterhältig schaden.
      - text: Damit ist kein Blumentopf zu gewinnen
        english: Therewith is no flower pot to win
        meaning: Auf diese Weise erreicht man nichts.
  - id: ls-22
    phrases:
      - text: Jetzt schlägt’s dreizehn!
        english: Now beats it thirteen!
        meaning: Das geht nun wirklich zu weit.
      - text: Das ist kalter Kaffee
        english: That is yes cold coffee
        meaning: Das ist längst bekannt und uninteressant.
      - text: Sich von seiner Schokoladenseite zeigen
        english: Show you from your chocolate page!
        meaning: Den bestmöglichen Eindruck machen.
  - id: ls-23
    phrases:
      - text: Aus die Maus!
        english: Out the mouse!
        meaning: Es ist vorbei.
      - text: Das kannst du halten wie ein Dachdecker
        english: That can you hold how a roof-decker
        meaning: Mach es, wie du willst.
      - text: Auf Nummer sicher gehen
        english: I go rather on number sure
        meaning: Kein Risiko eingehen.
  - id: ls-24
    phrases:
      - text: Reif für die Insel sein
        english: I am ripe for the island
        meaning: Dringend Urlaub brauchen.
      - text: Ohne Moos nichts los
        english: Without moss nothing loose
        meaning: Wer kein Geld hat, kann wenig unternehmen.
      - text: Jemandem auf den Zahn fühlen
        english: I must him once on the tooth feel
        meaning: Jemanden mit Fragen prüfen.
  - id: ls-25
    phrases:
      - text: Das ist mir wurst
        english: That is me sausage
        meaning: Das kümmert mich nicht.
      - text: Aus dem letzten Loch pfeifen
        english: My car whistles out of the last hole
        meaning: Am Ende seiner Kräfte oder Mittel sein.
      - text: Gelegenheit macht Diebe
        english: Chance makes thieves
        meaning: Eine günstige Lage verführt zum Unrecht.
  - id: ls-26
    phrases:
      - text: Einen Clown gefrühstückt haben
        english: Have you a clown breakfasted?
        meaning: Ständig alberne Witze machen.
      - text: Noch grün hinter den Ohren sein
        english: You are still green behind the ears
        meaning: Jung und unerfahren sein.
      - text: Auf Teufel komm raus
        english: On devil come out
        meaning: Mit aller Gewalt.
  - id: ls-27
    phrases:
      - text: Quatsch mit Soße!
        english: Nonsense with sauce!
        meaning: Das ist völliger Unsinn.
      - text: Die Ohren steifhalten
        english: Hold the ears stiff!
        meaning: Den Mut nicht verlieren.
      - text: Das dicke Ende kommt noch
        english: The fat end comes still
        meaning: Das Schlimmste steht erst bevor.
  - id: ls-28
    phrases:
      - text: Im falschen Film sein
        english: Am I here in the false movie?
        meaning: Nicht glauben können, was um einen herum geschieht.
      - text: Rutsch mir den Buckel runter!
        english: Slide me the hump down!
        meaning: Lass mich in Ruhe.
      - text: Für einen Apfel und ein Ei
        english: For an apple and an egg
        meaning: Für sehr wenig Geld.
  - id: ls-29
    phrases:
      - text: Sich auf die Socken machen
        english: I make me on the socks
        meaning: Aufbrechen und losgehen.
      - text: Holzauge, sei wachsam!
        english: Wood eye, be wakesome!
        meaning: Jetzt heißt es aufpassen.
      - text: Das ist das höchste der Gefühle
        english: That is the highest of the feelings
        meaning: Mehr ist nicht drin.
  - id: ls-30
    phrases:
      - text: Sich zum Affen machen
        english: I make me not to the monkey for you!
        meaning: Sich vor anderen blamieren.
      - text: Der springende Punkt
        english: The jumping dot
        meaning: Das, worauf es ankommt.
      - text: Die Ohren auf Durchzug stellen
        english: He puts his ears on through-train
        meaning: Absichtlich nicht zuhören.
  - id: ls-31
    phrases:
      - text: Das ist nicht mein Bier
        english: That is not my beer
        meaning: Das geht mich nichts an.
      - text: Im Dreieck springen
        english: The boss jumps in the three-corner
        meaning: Vor Ärger toben.
      - text: Danach kräht kein Hahn
        english: Thereafter crows no rooster
        meaning: Das interessiert niemanden.
  - id: ls-32
    phrases:
      - text: Das ist ein dicker Hund
        english: That is a thick dog
        meaning: Das ist eine Unverschämtheit.
      - text: Auch nur mit Wasser kochen
        english: The others cook also only with water
        meaning: Nicht mehr können als andere.
      - text: Locker vom Hocker
        english: Loose from the stool
        meaning: Ganz lässig und mühelos.
  - id: ls-33
    phrases:
      - text: Dasselbe in Grün
        english: The self in green
        meaning: Im Grunde gibt es keinen Unterschied.
      - text: Abgehen wie Schmidts Katze
        english: That goes off how Smith’s cat!
        meaning: Ein enormes Tempo draufhaben.
      - text: Jemandem einen Bärendienst erweisen
        english: There have you me a bear service done
        meaning: Helfen wollen und dabei schaden.
  - id: ls-34
    phrases:
      - text: In die Hose gehen
        english: That went full in the trousers
        meaning: Gründlich misslingen.
      - text: Fix und fertig sein
        english: I am fix and finished
        meaning: Völlig erschöpft sein.
      - text: Sein eigenes Süppchen kochen
        english: Here cooks everyone his own soupling
        meaning: Nur die eigenen Ziele verfolgen.
  - id: ls-35
    phrases:
      - text: Den Ball flach halten
        english: Hold the ball flat, my friend!
        meaning: Ruhig bleiben und kein Aufsehen erregen.
      - text: Aus dem Häuschen sein
        english: I am whole out of the little house!
        meaning: Vor Freude ganz aufgeregt sein.
      - text: Mit Hängen und Würgen
        english: With hanging and choking
        meaning: Nur ganz knapp und mit größter Mühe.
  - id: ls-36
    phrases:
      - text: Schluss mit lustig!
        english: Finish with funny!
        meaning: Ab jetzt wird es ernst.
      - text: Etwas auf dem Kasten haben
        english: She has really what on the box
        meaning: Klug und fähig sein.
      - text: Eine dicke Lippe riskieren
        english: Risk here no thick lip!
        meaning: Frech und großspurig reden.
  - id: ls-37
    phrases:
      - text: Die Faxen dicke haben
        english: Slowly have I the faxes thick!
        meaning: Von etwas endgültig genug haben.
      - text: Wissen, wie der Hase läuft
        english: I know how the bunny runs
        meaning: Sich mit den Abläufen auskennen.
      - text: Tote Hose
        english: Here is dead trousers
        meaning: Hier ist überhaupt nichts los.
  - id: ls-38
    phrases:
      - text: Das sind zwei Paar Schuhe
        english: That are two couple shoes
        meaning: Das eine hat mit dem anderen nichts zu tun.
      - text: Keinen Bock haben
        english: I have today no man-goat
        meaning: Zu etwas keine Lust verspüren.
      - text: Etwas in den falschen Hals bekommen
        english: That have you in the false neck become
        meaning: Etwas missverstehen und deshalb gekränkt sein.
  - id: ls-39
    phrases:
      - text: Zwei Dumme, ein Gedanke
        english: Two stupids, one think
        meaning: Beide hatten gleichzeitig denselben Einfall.
      - text: Auf dicke Hose machen
        english: Make here not on thick trousers!
        meaning: Mächtig angeben.
      - text: Sein Fett wegbekommen
        english: Everyone becomes his fat away
        meaning: Den verdienten Tadel erhalten.
  - id: ls-40
    phrases:
      - text: Der letzte Schrei
        english: The last scream
        meaning: Die allerneueste Mode.
      - text: Jemandem einen vom Pferd erzählen
        english: Tell me not one from the horse!
        meaning: Jemandem Unwahres auftischen.
      - text: Pünktlich wie die Maurer
        english: Pointly how the wall-makers
        meaning: Auf die Minute genau, besonders zum Feierabend.
  - id: ls-41
    phrases:
      - text: Ich glaub, ich steh im Wald!
        english: I believe, I stand in the wood!
        meaning: Das darf doch nicht wahr sein.
      - text: Die Fliege machen
        english: Come, we make the fly!
        meaning: Schnell verschwinden.
      - text: Nicht auf den Mund gefallen sein
        english: She is not on the mouth fallen
        meaning: Schlagfertig sein.
  - id: ls-42
    phrases:
      - text: Die eierlegende Wollmilchsau
        english: The egg-laying wool milk pig
        meaning: Etwas, das alle Wünsche auf einmal erfüllen soll.
      - text: Sich aufs Ohr hauen
        english: I hit me now on the ear
        meaning: Sich schlafen legen.
      - text: Mir nichts, dir nichts
        english: Me nothing, you nothing
        meaning: Plötzlich und ohne Umstände.
  - id: ls-43
    phrases:
      - text: Einen Kater haben
        english: Not so loud, I have a man-cat
        meaning: Sich am Tag nach zu viel Alkohol elend fühlen.
      - text: Da bleibt kein Auge trocken
        english: There stays no eye dry
        meaning: Alle weinen vor Rührung oder vor Lachen.
      - text: Etwas übers Knie brechen
        english: We should that not over the knee break
        meaning: Eine Sache übereilt entscheiden.
  - id: ls-44
    phrases:
      - text: Durch den Wind sein
        english: Sorry, I am total through the wind
        meaning: Verwirrt und mitgenommen sein.
      - text: Das kann kein Schwein lesen
        english: That can no pork read
        meaning: Die Schrift ist nicht zu entziffern.
      - text: Wie Kraut und Rüben
        english: How cabbage and carrots
        meaning: Völlig durcheinander.
  - id: ls-45
    phrases:
      - text: Ein alter Hase sein
        english: Trust me, I am an old bunny
        meaning: Viel Erfahrung haben.
      - text: Es regnet Bindfäden
        english: It rains bind-strings
        meaning: Der Regen fällt dicht und ohne Pause.
      - text: Jemandem eine Extrawurst braten
        english: For you fry I no extra sausage
        meaning: Jemanden bevorzugt behandeln.
  - id: ls-46
    phrases:
      - text: Vor die Hunde gehen
        english: This land goes before the dogs
        meaning: Elend zugrunde gehen.
      - text: Mädchen für alles sein
        english: I am here the girl for all
        meaning: Jede anfallende Arbeit erledigen müssen.
      - text: Ende im Gelände!
        english: End in the landscape!
        meaning: Hier geht es nicht mehr weiter.
  - id: ls-47
    phrases:
      - text: Viel um die Ohren haben
        english: I have much around the ears
        meaning: Sehr beschäftigt sein.
      - text: Erste Sahne sein
        english: Your English is first cream!
        meaning: Von allerbester Güte sein.
      - text: So wird ein Schuh draus
        english: So becomes a shoe thereout
        meaning: Auf diese Weise ergibt es Sinn.
  - id: ls-48
    phrases:
      - text: Schwein haben
        english: There have you but pig had!
        meaning: Unverdientes Glück haben.
      - text: Sich kein Bein ausreißen
        english: For that rip I me no leg out
        meaning: Sich keine besondere Mühe geben.
      - text: Doppelt hält besser
        english: Double stops better
        meaning: Zweimal gesichert ist verlässlicher als einmal.
  - id: ls-49
    phrases:
      - text: Im Eimer sein
        english: My handy is in the bucket
        meaning: Kaputt oder verdorben sein.
      - text: Das macht den Kohl nicht fett
        english: That makes the cabbage not fat
        meaning: Darauf kommt es nun auch nicht mehr an.
      - text: Däumchen drehen
        english: I sit here and turn thumblings
        meaning: Untätig warten und sich langweilen.
  - id: ls-50
    phrases:
      - text: Hier herrscht dicke Luft
        english: Here rules thick air
        meaning: Die Stimmung ist gereizt.
      - text: Am Rad drehen
        english: I turn soon on the bicycle!
        meaning: Vor Stress die Nerven verlieren.
      - text: Lügen wie gedruckt
        english: You lie how printed!
        meaning: Ohne jede Scham schwindeln.
