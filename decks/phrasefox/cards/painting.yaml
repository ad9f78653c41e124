# yaml-language-server: $schema=../../../schemas/phrase-cards.schema.json
category: painting
cards:
  - id: pa-01
    phrases:
      - text: I have butterflies in my stomach
        meaning: To feel nervous.
      - text: It’s the tip of the iceberg
        meaning: The small visible part of a big problem.
      - text: You’re pulling my leg
        meaning: To tease someone with an untrue story.
  - id: pa-02
    phrases:
      - text: Money doesn’t grow on trees
        meaning: There is only so much to spend.
      - text: He’s burying his head in the sand
        meaning: To refuse to see a problem.
      - text: Let’s break the ice
        meaning: To get strangers talking.
  - id: pa-03
    phrases:
      - text: I have a frog in my throat
        meaning: To be hoarse.
      - text: You hit the nail on the head
        meaning: To be exactly right.
      - text: She has cold feet
        meaning: To lose your nerve beforehand.
  - id: pa-04
    phrases:
      - text: When pigs fly
        meaning: That will never happen.
      - text: He’s a wolf in sheep’s clothing
        meaning: An enemy who seems harmless.
      - text: I’m sitting on the fence
        meaning: To avoid taking sides.
  - id: pa-05
    phrases:
      - text: I’m all ears
        meaning: I am listening eagerly.
      - text: It’s a needle in a haystack
        meaning: Something almost impossible to find.
      - text: He spilled the beans
        meaning: To give away a secret.
  - id: pa-06
    phrases:
      - text: The elephant in the room
        meaning: A big problem that nobody mentions.
      - text: You’re barking up the wrong tree
        meaning: To follow a mistaken idea.
      - text: We’re in the same boat
        meaning: Sharing one difficulty.
  - id: pa-07
    phrases:
      - text: You broke my heart
        meaning: To cause someone deep sorrow.
      - text: He’s like a bull in a china shop
        meaning: Very clumsy or tactless.
      - text: Don’t rock the boat
        meaning: Said of upsetting a settled situation.
  - id: pa-08
    phrases:
      - text: Time flies
        meaning: Enjoyable hours pass quickly.
      - text: She’s burning the candle at both ends
        meaning: To tire yourself by doing too much.
      - text: It’s a drop in the ocean
        meaning: Far too little to matter.
  - id: pa-09
    phrases:
      - text: I’m a fish out of water
        meaning: Someone uneasy in strange surroundings.
      - text: You’re skating on thin ice
        meaning: To be in a risky position.
      - text: He kicked the bucket
        meaning: To die.
  - id: pa-10
    phrases:
      - text: I’m on cloud nine
        meaning: Blissfully happy.
      - text: Don’t put all your eggs in one basket
        meaning: Said of risking everything on a single plan.
      - text: Let’s turn back the clock
        meaning: To return to how things were.
  - id: pa-11
    phrases:
      - text: The walls have ears
        meaning: Someone may be listening.
      - text: Take the bull by the horns
        meaning: To tackle a problem boldly.
      - text: I’m walking on eggshells
        meaning: To take great care not to upset someone.
  - id: pa-12
    phrases:
      - text: He has his head in the clouds
        meaning: To be lost in daydreams.
      - text: There’s light at the end of the tunnel
        meaning: A sign that hard times will soon be over.
      - text: You’re in the doghouse
        meaning: In disgrace.
  - id: pa-13
    phrases:
      - text: I’m counting sheep
        meaning: To try to fall asleep.
      - text: He has a skeleton in the closet
        meaning: A shameful secret from the past.
      - text: They’re tying the knot
        meaning: To get married.
  - id: pa-14
    phrases:
      - text: I’ll eat my hat
        meaning: I am sure that it won’t happen.
      - text: You’ve opened a can of worms
        meaning: To start a host of new problems.
      - text: It’s hanging by a thread
        meaning: To be very close to disaster.
  - id: pa-15
    phrases:
      - text: I have ants in my pants
        meaning: To be unable to keep still.
      - text: She has eyes in the back of her head
        meaning: To notice everything around you.
      - text: Let’s bury the hatchet
        meaning: To end a quarrel.
  - id: pa-16
    phrases:
      - text: Time is money
        meaning: Wasted hours are wasted earnings.
      - text: You’re the apple of my eye
        meaning: The person someone cherishes most.
      - text: We missed the boat
        meaning: To be too late for a chance.
  - id: pa-17
    phrases:
      - text: I slept like a log
        meaning: To sleep very deeply.
      - text: He stabbed me in the back
        meaning: To betray someone who trusts you.
      - text: It’s a house of cards
        meaning: A plan that could collapse at any moment.
  - id: pa-18
    phrases:
      - text: She’s a night owl
        meaning: Someone who stays up late.
      - text: Don’t put the cart before the horse
        meaning: Said of doing things in the wrong order.
      - text: He’s a backseat driver
        meaning: Someone who gives unwanted directions.
  - id: pa-19
    phrases:
      - text: Reach for the stars
        meaning: To aim very high.
      - text: He wears his heart on his sleeve
        meaning: To show your feelings openly.
      - text: You’re a sitting duck
        meaning: An easy target.
  - id: pa-20
    phrases:
      - text: I could eat a horse
        meaning: I am very hungry.
      - text: We were packed like sardines
        meaning: Crowded tightly together.
      - text: She’s blowing off steam
        meaning: To get rid of pent-up anger or energy.
  - id: pa-21
    phrases:
      - text: He has two left feet
        meaning: To be a clumsy dancer.
      - text: Those are crocodile tears
        meaning: Pretended sorrow.
      - text: It’s gone down the drain
        meaning: To be wasted or ruined.
  - id: pa-22
    phrases:
      - text: It rings a bell
        meaning: To sound familiar.
      - text: A fly on the wall
        meaning: An unnoticed observer.
      - text: They threw him under the bus
        meaning: To save yourself by blaming a friend.
  - id: pa-23
    phrases:
      - text: At a snail’s pace
        meaning: Very slowly.
      - text: It’s burning a hole in my pocket
        meaning: To make you eager to spend.
      - text: Don’t burn your bridges
        meaning: Said of leaving yourself no way back.
  - id: pa-24
    phrases:
      - text: I smell a rat
        meaning: To suspect that something is wrong.
      - text: Two heads are better than one
        meaning: Problems are easier to solve together.
      - text: He swept it under the rug
        meaning: To hide a problem instead of solving it.
  - id: pa-25
    phrases:
      - text: You’re cool as a cucumber
        meaning: Perfectly calm.
      - text: She’s smiling from ear to ear
        meaning: To look extremely pleased.
      - text: I’m keeping my head above water
        meaning: To just manage to cope.
  - id: pa-26
    phrases:
      - text: He’s a snake in the grass
        meaning: A false friend.
      - text: It’s the icing on the cake
        meaning: An extra that makes a good thing better.
      - text: I drew the short straw
        meaning: To be picked for the unpleasant job.
  - id: pa-27
    phrases:
      - text: Cat got your tongue?
        meaning: Asked of someone who won’t speak.
      - text: He shot himself in the foot
        meaning: To harm your own cause.
      - text: We’re at a crossroads
        meaning: Facing an important choice.
  - id: pa-28
    phrases:
      - text: She’s busy as a bee
        meaning: Very active.
      - text: Out of the frying pan and into the fire
        meaning: From one bad situation to a worse one.
      - text: You have egg on your face
        meaning: To look foolish.
  - id: pa-29
    phrases:
      - text: A little bird told me
        meaning: I won’t say how I found out.
      - text: I’m banging my head against a wall
        meaning: To keep trying with no result.
      - text: She’s pulling the strings
        meaning: To control things from the background.
  - id: pa-30
    phrases:
      - text: Love is blind
        meaning: We don’t see the faults of those we adore.
      - text: It’s a square peg in a round hole
        meaning: Someone unsuited to their place.
      - text: Don’t bite my head off
        meaning: Said of answering with needless fury.
  - id: pa-31
    phrases:
      - text: I have a sweet tooth
        meaning: To love sugary food.
      - text: They’re waving the white flag
        meaning: To surrender.
      - text: He has a chip on his shoulder
        meaning: To carry an old grievance around.
  - id: pa-32
    phrases:
      - text: The black sheep
        meaning: The odd one whom relatives disapprove of.
      - text: She’s walking a tightrope
        meaning: To act where any slip is costly.
      - text: I’ll keep an eye on you
        meaning: To watch over something.
  - id: pa-33
    phrases:
      - text: Walk the plank!
        meaning: To be forced to go and meet your fate.
      - text: You’re digging your own grave
        meaning: To cause your own downfall.
      - text: Read between the lines
        meaning: To find the hidden meaning.
  - id: pa-34
    phrases:
      - text: He’s a bad apple
        meaning: One person who is a bad influence.
      - text: I’m tearing my hair out
        meaning: To be frantic with frustration.
      - text: She has me wrapped around her little finger
        meaning: To make someone do whatever you want.
  - id: pa-35
    phrases:
      - text: I’m having a bad hair day
        meaning: A time when nothing goes right.
      - text: He pulled a rabbit out of a hat
        meaning: To produce a surprise solution.
      - text: You took the bait
        meaning: To fall for a trick.
  - id: pa-36
    phrases:
      - text: It’s a small world
        meaning: Said of a surprising meeting or connection.
      - text: She’s a big fish in a small pond
        meaning: Someone important only in a small group.
      - text: I have my foot in the door
        meaning: To gain a first small chance.
  - id: pa-37
    phrases:
      - text: Money talks
        meaning: Wealth brings influence.
      - text: He was born with a silver spoon in his mouth
        meaning: Rich from birth.
      - text: We’re neck and neck
        meaning: Level in a contest.
  - id: pa-38
    phrases:
      - text: It’s a hot potato
        meaning: An issue that nobody wants to handle.
      - text: They’re fighting like cats and dogs
        meaning: To argue fiercely all the time.
      - text: Don’t burst my bubble
        meaning: Said of destroying someone’s happy belief.
  - id: pa-39
    phrases:
      - text: My jaw dropped
        meaning: Someone is visibly amazed.
      - text: He’s my knight in shining armour
        meaning: Someone who comes to the rescue.
      - text: It’s a slippery slope
        meaning: A course that leads to worse and worse.
  - id: pa-40
    phrases:
      - text: I’m recharging my batteries
        meaning: To rest and regain energy.
      - text: She’s following in my footsteps
        meaning: To do as someone did before you.
      - text: Don’t cut corners
        meaning: Said of saving effort by doing a job badly.
  - id: pa-41
    phrases:
      - text: It’s a tug of war
        meaning: A struggle between two even sides.
      - text: I’m like a deer in the headlights
        meaning: Someone too startled to move.
      - text: You’re adding fuel to the fire
        meaning: To make a bad quarrel worse.
  - id: pa-42
    phrases:
      - text: It fits like a glove
        meaning: To be exactly the right size.
      - text: Don’t rain on my parade
        meaning: Said of spoiling someone’s pleasure.
      - text: He’s under her thumb
        meaning: Completely controlled by someone.
  - id: pa-43
    phrases:
      - text: My ears are burning
        meaning: Someone senses being talked about.
      - text: They’re joined at the hip
        meaning: Always together.
      - text: I dodged a bullet
        meaning: To escape harm narrowly.
  - id: pa-44
    phrases:
      - text: A cat has nine lives
        meaning: To keep escaping harm.
      - text: I’m on the edge of my seat
        meaning: Tense with excitement.
      - text: It’s water off a duck’s back
        meaning: Having no effect on someone.
  - id: pa-45
    phrases:
      - text: Home is where the heart is
        meaning: You belong where your dear ones are.
      - text: He’s chasing his tail
        meaning: To be busy and achieve nothing.
      - text: You’ve hit the jackpot
        meaning: To have a great and sudden success.
  - id: pa-46
    phrases:
      - text: It’s light as a feather
        meaning: Weighing almost nothing.
      - text: I’m jumping through hoops
        meaning: To meet many tiresome demands.
      - text: She pulled the rug from under me
        meaning: To take away support without warning.
  - id: pa-47
    phrases:
      - text: The ugly duckling
        meaning: Someone plain who later blossoms.
      - text: It’s a race against time
        meaning: A rush to finish before it is too late.
      - text: That’s a tough nut to crack
        meaning: A difficult problem or person.
  - id: pa-48
    phrases:
      - text: I’m jumping for joy
        meaning: To be thrilled.
      - text: He’s like a dog with a bone
        meaning: Unwilling to let a matter go.
      - text: You’re bending over backwards
        meaning: To try very hard to please.
  - id: pa-49
    phrases:
      - text: It’s music to my ears
        meaning: Very welcome news.
      - text: I’m laughing my head off
        meaning: To find something hugely funny.
      - text: Don’t step on my toes
        meaning: Said of offending by doing what is another’s job.
  - id: pa-50
    phrases:
      - text: The glass is half full
        meaning: Said of a hopeful outlook.
      - text: She’s shouting it from the rooftops
        meaning: To tell everybody.
      - text: Like a moth to a flame
        meaning: Drawn to what will do harm.
