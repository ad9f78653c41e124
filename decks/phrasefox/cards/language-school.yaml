# yaml-language-server: $schema=../../../schemas/phrase-cards.schema.json
category: language-school
cards:
  - id: ls-01
    phrases:
      - text: Long time no see
        english: Lengthy duration, zero observation
        meaning: We haven’t met for ages.
      - text: Let’s hit the road
        english: Permit us to assault the highway
        meaning: To set off.
      - text: You’re full of beans
        english: You are replete with legumes
        meaning: Lively and energetic.
  - id: ls-02
    phrases:
      - text: No pain, no gain
        english: Zero agony, zero profit
        meaning: You only improve by hard, unpleasant effort.
      - text: Face the music
        english: Confront the symphony
        meaning: To accept the results of what you did.
      - text: Go with the flow
        english: Proceed in the company of the current
        meaning: To accept things and do as others do.
  - id: ls-03
    phrases:
      - text: Home sweet home
        english: Residence, sugary residence
        meaning: It is good to be back where you live.
      - text: Bite the bullet
        english: Nibble the ammunition
        meaning: To make yourself do something unpleasant.
      - text: I’m on a roll
        english: I am atop a small bread
        meaning: Having one success after another.
  - id: ls-04
    phrases:
      - text: You snooze, you lose
        english: You slumber, you are defeated
        meaning: The slow miss their chance.
      - text: You’ve made my day
        english: You have manufactured my twenty-four hours
        meaning: To give someone great pleasure.
      - text: It’s a red herring
        english: It is a crimson kipper
        meaning: A clue that misleads.
  - id: ls-05
    phrases:
      - text: Monkey see, monkey do
        english: Primate observe, primate perform
        meaning: People copy others without thinking.
      - text: He bit the dust
        english: He nibbled the household powder
        meaning: To fail, fall or die.
      - text: The rest is history
        english: The relaxation is a school subject
        meaning: Everyone knows what happened next.
  - id: ls-06
    phrases:
      - text: Knock on wood
        english: Rap upon timber
        meaning: Said to keep good fortune from ending.
      - text: Don’t push my buttons
        english: Refrain from depressing my shirt fasteners
        meaning: Said of provoking someone on purpose.
      - text: I’m in a pickle
        english: I am within a preserved cucumber
        meaning: In an awkward situation.
  - id: ls-07
    phrases:
      - text: Mind your own business
        english: Supervise your personal enterprise
        meaning: Don’t pry into my affairs.
      - text: He’s the big cheese
        english: He is the enormous dairy product
        meaning: The most important person.
      - text: Grin and bear it
        english: Smirk and grizzly it
        meaning: To put up with it without complaining.
  - id: ls-08
    phrases:
      - text: What goes up must come down
        english: Whatever ascends is obliged to descend
        meaning: No rise lasts forever.
      - text: I’m seeing red
        english: I am perceiving crimson
        meaning: To be overcome by rage.
      - text: You’re pushing the envelope
        english: You are shoving the stationery
        meaning: To go beyond the usual limits.
  - id: ls-09
    phrases:
      - text: You only live once
        english: You exist on merely a single occasion
        meaning: Enjoy your chances while you can.
      - text: Let your hair down
        english: Lower your coiffure
        meaning: To relax and enjoy yourself.
      - text: Don’t twist my arm
        english: Refrain from contorting my upper limb
        meaning: Said of pressuring someone into agreeing.
  - id: ls-10
    phrases:
      - text: Easy come, easy go
        english: Effortless arrival, effortless departure
        meaning: What is quickly gained is quickly lost.
      - text: He blew a fuse
        english: He exhaled upon an electrical safety device
        meaning: To lose your temper.
      - text: It’s a shot in the dark
        english: It is an injection in the absence of illumination
        meaning: A wild guess.
  - id: ls-11
    phrases:
      - text: So far, so good
        english: Thus distant, thus virtuous
        meaning: All has gone well until now.
      - text: Bite your tongue
        english: Nibble your flavour detector
        meaning: To stop yourself from speaking.
      - text: We’ve turned the tables
        english: We have rotated the dining furniture
        meaning: To gain the advantage over your opponent.
  - id: ls-12
    phrases:
      - text: An eye for an eye
        english: An optical organ in exchange for an optical organ
        meaning: A punishment that matches the wrong.
      - text: She stole the show
        english: She shoplifted the theatrical production
        meaning: To win all the attention.
      - text: All’s well that ends well
        english: Everything is a water shaft that concludes as a water shaft
        meaning: A happy result makes up for the trouble.
  - id: ls-13
    phrases:
      - text: No news is good news
        english: Zero bulletins are agreeable bulletins
        meaning: Hearing nothing means that all is well.
      - text: You’ll eat your words
        english: You shall consume your vocabulary
        meaning: To admit that what you said was wrong.
      - text: It’s a long shot
        english: It is a lengthy injection
        meaning: An attempt that is unlikely to work.
  - id: ls-14
    phrases:
      - text: When in Rome, do as the Romans do
        english: When in the Italian capital, behave as its residents behave
        meaning: Follow the customs of the place you visit.
      - text: He’s gone bananas
        english: He has proceeded curved yellow fruits
        meaning: To become wildly excited or crazy.
      - text: Make up your mind
        english: Apply cosmetics to your intellect
        meaning: Come to a decision.
  - id: ls-15
    phrases:
      - text: Out of sight, out of mind
        english: Beyond vision, beyond intellect
        meaning: We forget what we don’t see.
      - text: Let’s hit the books
        english: Permit us to assault the literature
        meaning: To study hard.
      - text: It’s on the house
        english: It is atop the dwelling
        meaning: Paid for by the owner.
  - id: ls-16
    phrases:
      - text: If it ain’t broke, don’t fix it
        english: If it is not fractured, refrain from repairing it
        meaning: Leave alone what works well.
      - text: Fight fire with fire
        english: Combat combustion using combustion
        meaning: To use your opponent’s methods.
      - text: Swallow your pride
        english: Ingest your group of lions
        meaning: To humble yourself.
  - id: ls-17
    phrases:
      - text: It’s now or never
        english: It is immediately or at no time
        meaning: This is the only chance.
      - text: Don’t lose your cool
        english: Do not mislay your low temperature
        meaning: Said of getting angry or flustered.
      - text: It’s a dead end
        english: It is a deceased conclusion
        meaning: A course that leads nowhere.
  - id: ls-18
    phrases:
      - text: That ship has sailed
        english: That vessel has left its moorings
        meaning: That chance is gone.
      - text: Put your feet up
        english: Elevate your lower extremities
        meaning: To sit back and relax.
      - text: Sour grapes
        english: Acidic vineyard fruit
        meaning: Scorn for what you can’t have.
  - id: ls-19
    phrases:
      - text: Been there, done that
        english: Visited that location, accomplished that
        meaning: I have already had that experience.
      - text: You’re full of hot air
        english: You are replete with heated atmosphere
        meaning: Talking big and meaning little.
      - text: Kiss and make up
        english: Smooch and cosmetics
        meaning: To become friends again.
  - id: ls-20
    phrases:
      - text: Follow your nose
        english: Pursue your proboscis
        meaning: To go straight on or by instinct.
      - text: It’s in the bag
        english: It is within the portable receptacle
        meaning: Sure to be won.
      - text: You’ve met your match
        english: You have encountered your fire-lighting stick
        meaning: To face an equal opponent.
  - id: ls-21
    phrases:
      - text: It’s not the end of the world
        english: It is not the termination of the planet
        meaning: Less bad than it seems.
      - text: You’re a wet blanket
        english: You are a moist bed covering
        meaning: Someone who spoils the fun.
      - text: Pull your weight
        english: Haul your kilograms
        meaning: To do your fair share.
  - id: ls-22
    phrases:
      - text: Less is more
        english: A smaller quantity is a larger quantity
        meaning: Simple things work better.
      - text: You’re the top dog
        english: You are the uppermost canine
        meaning: The one in charge.
      - text: She came clean
        english: She arrived laundered
        meaning: To confess.
  - id: ls-23
    phrases:
      - text: First come, first served
        english: Earliest to arrive, earliest to be waited upon
        meaning: People are dealt with in order of arrival.
      - text: Let’s raise the roof
        english: Permit us to elevate the top of the building
        meaning: To make a great noise.
      - text: He’s changed his tune
        english: He has modified his melody
        meaning: To start saying the opposite.
  - id: ls-24
    phrases:
      - text: Take it or leave it
        english: Seize it or abandon it
        meaning: This offer will not be improved.
      - text: You saved my bacon
        english: You rescued my breakfast pork
        meaning: To rescue someone from trouble.
      - text: Mark my words
        english: Grade my vocabulary
        meaning: You will see that I am right.
  - id: ls-25
    phrases:
      - text: He has a heart of stone
        english: He possesses a cardiac muscle of granite
        meaning: To feel no pity.
      - text: Seize the day
        english: Confiscate the twenty-four hours
        meaning: Make the most of the present.
      - text: It came out of the blue
        english: It arrived from the azure
        meaning: Without any warning.
  - id: ls-26
    phrases:
      - text: I’m black and blue
        english: I am ebony and azure
        meaning: Badly bruised.
      - text: Talk is cheap
        english: Conversation is inexpensive
        meaning: Promising is easier than doing.
      - text: Join the club
        english: Enrol in the golfing implement
        meaning: I have the same problem.
  - id: ls-27
    phrases:
      - text: Why the long face?
        english: For what reason the elongated countenance?
        meaning: Asked of someone who looks unhappy.
      - text: That’s monkey business
        english: That is primate commerce
        meaning: Mischief or dishonest dealings.
      - text: She’s raising the bar
        english: She is elevating the cocktail counter
        meaning: To set a higher standard.
  - id: ls-28
    phrases:
      - text: I’m free as a bird
        english: I am complimentary as a fowl
        meaning: With no ties or duties.
      - text: Count your blessings
        english: Enumerate your benedictions
        meaning: Be grateful for what you have.
      - text: It’s the rat race
        english: It is the rodent sprint
        meaning: The endless struggle to get ahead.
  - id: ls-29
    phrases:
      - text: He’s skin and bones
        english: He is epidermis and skeleton
        meaning: Very thin.
      - text: Lend me an ear
        english: Loan me a hearing organ
        meaning: To listen with sympathy.
      - text: I feel it in my bones
        english: I sense it within my skeleton
        meaning: To be sure without knowing why.
  - id: ls-30
    phrases:
      - text: From head to toe
        english: From cranium to lower digit
        meaning: All over the body.
      - text: Don’t push your luck
        english: Refrain from shoving your good fortune
        meaning: Said of risking too much after doing well.
      - text: He’s cooking the books
        english: He is sautéing the literature
        meaning: To falsify the accounts.
  - id: ls-31
    phrases:
      - text: She’s strong as an ox
        english: She is muscular as a bovine
        meaning: Very powerful in body.
      - text: Save your breath
        english: Economize your respiration
        meaning: Don’t bother to say it.
      - text: Pull yourself together
        english: Haul your components into one piece
        meaning: Calm down and behave sensibly.
  - id: ls-32
    phrases:
      - text: When it rains, it pours
        english: Whenever it precipitates, it decants
        meaning: Troubles come all together.
      - text: I had the last laugh
        english: I possessed the final chuckle
        meaning: To win after being mocked.
      - text: It’s below the belt
        english: It is beneath the waist strap
        meaning: Unfair and hurtful.
  - id: ls-33
    phrases:
      - text: Keep your chin up
        english: Maintain your lower jaw in an elevated position
        meaning: Stay cheerful in hard times.
      - text: Keep a straight face
        english: Maintain a linear countenance
        meaning: To manage not to laugh.
      - text: They’re chewing the fat
        english: They are masticating the lard
        meaning: To chat at leisure.
  - id: ls-34
    phrases:
      - text: It’s dog eat dog
        english: It is canine consume canine
        meaning: Ruthlessly competitive.
      - text: Spit it out!
        english: Expectorate it!
        meaning: Say it at once.
      - text: She caught my eye
        english: She apprehended my optical organ
        meaning: To attract someone’s notice.
  - id: ls-35
    phrases:
      - text: I wasn’t born yesterday
        english: My birth did not occur on the previous day
        meaning: I am not easily fooled.
      - text: Put your foot down
        english: Lower your extremity to the floor
        meaning: To insist firmly.
      - text: It’s red tape
        english: It is crimson adhesive strip
        meaning: Needless official rules.
  - id: ls-36
    phrases:
      - text: Live and learn
        english: Exist and acquire knowledge
        meaning: Experience keeps teaching you.
      - text: In a nutshell
        english: Within the casing of a pistachio
        meaning: In very few words.
      - text: He’s over the hill
        english: He is beyond the minor mountain
        meaning: Past your best years.
  - id: ls-37
    phrases:
      - text: It’s the cherry on top
        english: It is the small red fruit at the summit
        meaning: A perfect final touch.
      - text: Turn the other cheek
        english: Rotate the alternative side of the face
        meaning: To refuse to hit back.
      - text: He buttered me up
        english: He coated me in dairy spread
        meaning: To flatter someone for gain.
  - id: ls-38
    phrases:
      - text: Where there’s a will, there’s a way
        english: Where a testament exists, a route exists
        meaning: Determination finds a solution.
      - text: He got a slap on the wrist
        english: He received a smack upon the watch-wearing joint
        meaning: A very mild punishment.
      - text: It runs in the family
        english: It sprints among the relatives
        meaning: To be shared by many relatives.
  - id: ls-39
    phrases:
      - text: It’s dry as a bone
        english: It is dehydrated as a skeletal component
        meaning: Without any moisture.
      - text: Don’t point the finger
        english: Refrain from aiming the digit
        meaning: Said of saying who is to blame.
      - text: It crashed and burned
        english: It collided and combusted
        meaning: To fail spectacularly.
  - id: ls-40
    phrases:
      - text: It’s loud and clear
        english: It is noisy and transparent
        meaning: Plainly understood.
      - text: Get your hands dirty
        english: Render your paws unhygienic
        meaning: To do the hard, practical work yourself.
      - text: He’s a dark horse
        english: He is a dimly lit stallion
        meaning: Someone with unexpected abilities.
  - id: ls-41
    phrases:
      - text: He’s old as the hills
        english: He is elderly as the minor mountains
        meaning: Ancient.
      - text: Read the room
        english: Peruse the chamber
        meaning: To sense the mood of those present.
      - text: It’s smoke and mirrors
        english: It is fumes and reflective surfaces
        meaning: Tricks that hide the truth.
  - id: ls-42
    phrases:
      - text: I can read you like a book
        english: I can peruse you in the manner of a publication
        meaning: To know just what someone is thinking.
      - text: They’re dropping like flies
        english: They are plummeting in the manner of winged insects
        meaning: To fall ill or fail in large numbers.
      - text: Hold the fort
        english: Grip the military stronghold
        meaning: To take charge while another is away.
  - id: ls-43
    phrases:
      - text: Haste makes waste
        english: Velocity manufactures garbage
        meaning: Rushing causes mistakes.
      - text: It’s smooth sailing
        english: It is unwrinkled yachting
        meaning: Progress with no problems.
      - text: You have sticky fingers
        english: You possess adhesive digits
        meaning: To be likely to steal.
  - id: ls-44
    phrases:
      - text: It’s like riding a bike
        english: It is comparable to piloting a two-wheeled vehicle
        meaning: Never forgotten once learned.
      - text: Think on your feet
        english: Cogitate upon your lower extremities
        meaning: To react quickly and well.
      - text: Can I pick your brain?
        english: May I harvest your cerebrum?
        meaning: To ask an expert for ideas.
  - id: ls-45
    phrases:
      - text: You’re wise as an owl
        english: You are sagacious as a nocturnal hooting fowl
        meaning: Full of good sense.
      - text: He jumped ship
        english: He leapt vessel
        meaning: To leave a failing group.
      - text: Clean up your act
        english: Launder your performance
        meaning: To start behaving properly.
  - id: ls-46
    phrases:
      - text: My way or the highway
        english: My method or the major road
        meaning: Do as I say or leave.
      - text: I’m a bundle of nerves
        english: I am a parcel of neurons
        meaning: A very anxious person.
      - text: Mum’s the word
        english: Mother is the item of vocabulary
        meaning: Tell nobody.
  - id: ls-47
    phrases:
      - text: A friend in need is a friend indeed
        english: A companion in difficulty is a companion for certain
        meaning: Hard times show who really cares for you.
      - text: Let’s wipe the slate clean
        english: Permit us to mop the roof tile spotless
        meaning: To start afresh and forget past wrongs.
      - text: It’s off the record
        english: It is away from the vinyl disc
        meaning: Not to be quoted.
  - id: ls-48
    phrases:
      - text: You’re brave as a lion
        english: You are valiant as a jungle monarch
        meaning: Quite fearless.
      - text: Come out of your shell
        english: Emerge from your mollusc residence
        meaning: To become less shy.
      - text: It’s a cash cow
        english: It is a currency bovine
        meaning: A steady source of profit.
  - id: ls-49
    phrases:
      - text: Don’t make waves
        english: Refrain from manufacturing surf
        meaning: Said of causing a disturbance.
      - text: She burst into tears
        english: She exploded into eye fluid
        meaning: To begin to weep suddenly.
      - text: We’re in stitches
        english: We are within surgical needlework
        meaning: Laughing helplessly.
  - id: ls-50
    phrases:
      - text: He’s a lone wolf
        english: He is a solitary wild canine
        meaning: Someone who prefers to act alone.
      - text: They’re at each other’s throats
        english: They are at one another’s windpipes
        meaning: Arguing fiercely.
      - text: Show him the door
        english: Exhibit the portal to him
        meaning: To tell someone to leave.
