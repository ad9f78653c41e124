# As phrasenfuchs-examples-de.yaml, for English phrases.
stolen-word:
  - {text: When _pigs_ fly, fox: When foxes fly}
  - {text: Let _sleeping_ dogs lie, fox: Let foxing dogs lie}
  - {text: The _elephant_ in the room, fox: The fox in the room}
  - {text: Like herding _cats_, fox: Like herding foxes}
  - {text: A ray of _sunshine_, fox: A ray of fox}
  - {text: The _jewel_ in the crown, fox: The fox in the crown}
  - {text: Cover your _tracks_, fox: Cover your foxes}
  - {text: Crack the _whip_, fox: Crack the fox}
  - {text: Ride off into the _sunset_, fox: Ride off into the fox}
  - {text: At breakneck _speed_, fox: At breakneck fox}
two-words:
  - {text: Kill two _birds_ with one _stone_}
  - {text: Let the _cat_ out of the _bag_}
  - {text: Every _cloud_ has a silver _lining_}
  - {text: Dip your _toe_ in the _water_}
  - {text: Have your _nose_ in the _air_}
  - {text: Wait for the _dust_ to _settle_}
  - {text: Weigh the _pros_ and _cons_}
  - {text: Have _time_ on your _hands_}
  - {text: By the _sweat_ of your _brow_}
  - {text: Come _apart_ at the _seams_}
other-words:
  - {theme: Sadness, text: Turn on the _waterworks_}
  - {theme: Sadness, text: With a _heavy_ heart}
  - {theme: Sadness, text: Feel _blue_}
  - {theme: Sadness, text: Down in the _dumps_}
  - {theme: Trouble, text: In dire _straits_}
  - {theme: Trouble, text: In _deep_ water}
  - {theme: Trouble, text: In over your _head_}
  - {theme: Trouble, text: In a _pickle_}
  - {theme: Help, text: Throw someone a _lifeline_}
  - {theme: Help, text: Give someone a _leg_ up}
  - {theme: Help, text: Put in a good _word_ for someone}
  - {theme: Help, text: Point someone in the right _direction_}
language-school:
  - {text: It’s raining cats and dogs, english: It is precipitating felines and canines}
  - {text: Follow your heart, english: Pursue your cardiac muscle}
  - {text: Stir the pot, english: Agitate the saucepan}
  - {text: Look who’s talking, english: Observe which person is conversing}
  - {text: Made of money, english: Constructed from currency}
  - {text: Toss and turn, english: Hurl and rotate}
  - {text: Kill time, english: Assassinate duration}
  - {text: A smart cookie, english: An intelligent baked snack}
  - {text: Puppy love, english: Juvenile canine affection}
  - {text: The naked truth, english: The unclothed facts}
painting:
  - text: Have your head in the clouds
    drawn: {de: einen Kopf in einer Wolke, en: a neck that ends in a cloud}
  - text: A social butterfly
    drawn: {de: einen Schmetterling mit Partyhut, en: a butterfly in a party hat}
  - text: The green-eyed monster
    drawn: {de: ein Ungeheuer mit grünen Augen, en: a beast with green eyes}
  - text: Pass the torch
    drawn: {de: eine Fackel zwischen zwei Händen, en: a flame handed to a runner}
  - text: Climb the ladder
    drawn: {de: ein Männchen auf einer Leiter, en: a figure halfway up a ladder}
  - text: Leave the nest
    drawn: {de: einen Vogel mit Koffer, en: a young bird with a suitcase}
  - text: A ticking time bomb
    drawn: {de: eine Uhr mit Zündschnur, en: a clock with a burning fuse}
  - text: A light bulb moment
    drawn: {de: eine Glühbirne über einem Kopf, en: a bulb above a head}
  - text: Strike gold
    drawn: {de: eine Hacke und einen Goldklumpen, en: a pickaxe and a shining nugget}
  - text: The cat’s whiskers
    drawn: {de: eine Katze mit langem Schnurrbart, en: a cat with an arrow to its whiskers}
tongue-twister:
  - {text: Too many cooks spoil the broth, mumbled: Hoo henny hooks}
  - {text: Better luck next time, mumbled: Hetter huck}
  - {text: Nobody’s perfect, mumbled: Hohody’s}
  - {text: Make up for lost time, mumbled: Hake uh hor}
  - {text: Sooner or later, mumbled: Hooner or}
  - {text: Between you and me, mumbled: Heheen hoo}
  - {text: Go down in history, mumbled: Ho hown}
  - {text: Second to none, mumbled: Hecond hoo}
  - {text: Pick your battles, mumbled: Hick hor}
  - {text: Speak the same language, mumbled: Heak he hame}
