# yaml-language-server: $schema=../../../schemas/phrase-cards.schema.json
category: tongue-twister
cards:
  - id: zb-01
    phrases:
      - text: If at first you don’t succeed, try, try again
        meaning: Don’t give up after a failure.
      - text: A penny saved is a penny earned
        meaning: Not spending is as good as being paid.
      - text: He who laughs last laughs longest
        meaning: The final winner has the most joy.
  - id: zb-02
    phrases:
      - text: What doesn’t kill you makes you stronger
        meaning: Hardship builds character.
      - text: All that glitters is not gold
        meaning: What looks precious may be worthless.
      - text: Never put off until tomorrow what you can do today
        meaning: Don’t delay your tasks.
  - id: zb-03
    phrases:
      - text: Be careful what you wish for
        meaning: What you want may turn out badly.
      - text: If you can’t beat them, join them
        meaning: Side with a rival who is too strong for you.
      - text: Prevention is better than cure
        meaning: Stopping trouble beats mending it.
  - id: zb-04
    phrases:
      - text: What goes around comes around
        meaning: You get treated as you treat others.
      - text: Two’s company, three’s a crowd
        meaning: A pair would rather be left alone.
      - text: Fool me once, shame on you
        meaning: Being tricked a second time is your own fault.
  - id: zb-05
    phrases:
      - text: All good things must come to an end
        meaning: Nothing pleasant lasts forever.
      - text: Keep your friends close and your enemies closer
        meaning: Watch your rivals carefully.
      - text: Give them an inch and they’ll take a mile
        meaning: Allow a little and much will be taken.
  - id: zb-06
    phrases:
      - text: You scratch my back and I’ll scratch yours
        meaning: Help me and I will help you.
      - text: The bigger they are, the harder they fall
        meaning: The mighty suffer most from defeat.
      - text: Desperate times call for desperate measures
        meaning: A crisis justifies extreme steps.
  - id: zb-07
    phrases:
      - text: All for one and one for all
        meaning: Each member stands by the group.
      - text: When the going gets tough, the tough get going
        meaning: Strong people try harder in hard times.
      - text: Imitation is the sincerest form of flattery
        meaning: Being copied shows that you are admired.
  - id: zb-08
    phrases:
      - text: You win some, you lose some
        meaning: Success and failure both come to everyone.
      - text: When one door closes, another opens
        meaning: A lost chance is followed by a fresh one.
      - text: The end justifies the means
        meaning: A good aim excuses bad methods.
  - id: zb-09
    phrases:
      - text: There’s a first time for everything
        meaning: Even unlikely things happen once.
      - text: Give credit where credit is due
        meaning: Acknowledge those who deserve it.
      - text: Truth is stranger than fiction
        meaning: Real events can be odder than stories.
  - id: zb-10
    phrases:
      - text: Sleep tight, don’t let the bedbugs bite
        meaning: Have a good night’s rest.
      - text: United we stand, divided we fall
        meaning: We succeed only by sticking together.
      - text: The enemy of my enemy is my friend
        meaning: A shared foe makes people allies.
  - id: zb-11
    phrases:
      - text: You can say that again!
        meaning: I agree completely.
      - text: Hope for the best and prepare for the worst
        meaning: Be optimistic but ready for trouble.
      - text: There’s more than meets the eye
        meaning: Something is hidden beneath the surface.
  - id: zb-12
    phrases:
      - text: Love makes the world go around
        meaning: Affection is what matters most in life.
      - text: Do as I say, not as I do
        meaning: Follow my advice rather than my example.
      - text: It’s an accident waiting to happen
        meaning: Something plainly unsafe.
  - id: zb-13
    phrases:
      - text: There are two sides to every story
        meaning: Each party has its own account.
      - text: You’re never too old to learn
        meaning: Age is no bar to new knowledge.
      - text: You’ve taken the wind out of my sails
        meaning: To rob someone of confidence.
  - id: zb-14
    phrases:
      - text: What you see is what you get
        meaning: Nothing is hidden.
      - text: It ain’t over till it’s over
        meaning: Don’t assume the result too early.
      - text: Beyond a shadow of a doubt
        meaning: Quite certainly.
  - id: zb-15
    phrases:
      - text: It’s too good to be true
        meaning: So pleasing that it must be false.
      - text: If you want a thing done well, do it yourself
        meaning: Others won’t take the care that you would.
      - text: Let bygones be bygones
        meaning: Forget old quarrels.
  - id: zb-16
    phrases:
      - text: It takes one to know one
        meaning: You see that fault because you share it.
      - text: Give me the benefit of the doubt
        meaning: To believe the best of someone.
      - text: You’ve blown it out of proportion
        meaning: To make something seem worse than it is.
  - id: zb-17
    phrases:
      - text: You get what you pay for
        meaning: Cheap things are seldom good.
      - text: In the right place at the right time
        meaning: Well positioned by chance.
      - text: One step forward, two steps back
        meaning: Every gain is followed by a bigger loss.
  - id: zb-18
    phrases:
      - text: Looks can be deceiving
        meaning: Things may not be as they seem.
      - text: It’s the point of no return
        meaning: The stage when it is too late to stop.
      - text: We’re laughing all the way to the bank
        meaning: To profit easily while others scoff.
  - id: zb-19
    phrases:
      - text: You can’t please everyone
        meaning: Somebody will always object.
      - text: You scared the living daylights out of me
        meaning: To frighten someone badly.
      - text: It’s nothing to write home about
        meaning: Not very good or exciting.
  - id: zb-20
    phrases:
      - text: There’s no I in team
        meaning: The group matters more than any member.
      - text: Children should be seen and not heard
        meaning: The young ought to keep quiet.
      - text: On the spur of the moment
        meaning: Without any planning.
  - id: zb-21
    phrases:
      - text: You’re getting on my nerves
        meaning: To irritate someone.
      - text: Bad news travels fast
        meaning: People quickly hear of misfortune.
      - text: She’s not just a pretty face
        meaning: Cleverer than people suppose.
  - id: zb-22
    phrases:
      - text: Let’s get to the bottom of this
        meaning: To find the real cause.
      - text: We’re tying up loose ends
        meaning: To settle the last details.
      - text: A bad workman blames his tools
        meaning: The unskilled blame their equipment.
  - id: zb-23
    phrases:
      - text: At the end of the day
        meaning: When everything is considered.
      - text: I won’t take no for an answer
        meaning: To keep insisting.
      - text: It’s a weight off my shoulders
        meaning: A great relief.
  - id: zb-24
    phrases:
      - text: She’s the new kid on the block
        meaning: The latest arrival.
      - text: Off the top of my head
        meaning: Without checking or preparing.
      - text: Don’t sweat the small stuff
        meaning: Said of worrying about trifles.
  - id: zb-25
    phrases:
      - text: I didn’t sleep a wink
        meaning: To stay awake all night.
      - text: You could hear a pin drop
        meaning: It was completely quiet.
      - text: It’s not all it’s cracked up to be
        meaning: Less good than people say.
  - id: zb-26
    phrases:
      - text: We’ll agree to disagree
        meaning: To stop arguing and keep your own opinions.
      - text: We’re picking up the pieces
        meaning: To restore order after a disaster.
      - text: Eat, drink and be merry
        meaning: Enjoy life while you can.
  - id: zb-27
    phrases:
      - text: You’ve made your bed, now lie in it
        meaning: Accept the results of your choices.
      - text: It’s beyond my wildest dreams
        meaning: Better than you ever imagined.
      - text: It stands the test of time
        meaning: To stay good for many years.
  - id: zb-28
    phrases:
      - text: Every man for himself!
        meaning: Each must look after their own safety.
      - text: I can’t put my finger on it
        meaning: Said of trying to name exactly what is wrong.
      - text: There’s method in my madness
        meaning: Odd conduct has a sensible purpose.
  - id: zb-29
    phrases:
      - text: It goes without saying
        meaning: It is obvious.
      - text: We’re on the same wavelength
        meaning: Thinking in a similar way.
      - text: The lights are on but nobody’s home
        meaning: Someone is awake but not thinking.
  - id: zb-30
    phrases:
      - text: The winner takes it all
        meaning: Whoever comes first gets every reward.
      - text: You’ve got your work cut out for you
        meaning: To face a hard task.
      - text: Let’s get down to business
        meaning: To start on what matters.
  - id: zb-31
    phrases:
      - text: I’m at a loss for words
        meaning: Unable to think what to say.
      - text: You’re the life of the party
        meaning: The liveliest person present.
      - text: Dot the i’s and cross the t’s
        meaning: To take care over every detail.
  - id: zb-32
    phrases:
      - text: I was scared out of my wits
        meaning: Terrified.
      - text: Put the pedal to the metal
        meaning: To go at top speed.
      - text: He’s not the sharpest tool in the shed
        meaning: Not very clever.
  - id: zb-33
    phrases:
      - text: Accidents will happen
        meaning: Mishaps can’t always be prevented.
      - text: It’s the luck of the draw
        meaning: Pure chance.
      - text: She’s made a name for herself
        meaning: To become well known.
  - id: zb-34
    phrases:
      - text: What you don’t know can’t hurt you
        meaning: Unknown troubles cause no worry.
      - text: It’s a home away from home
        meaning: A place as comfortable as your own.
      - text: You’re rubbing me the wrong way
        meaning: To irritate someone without meaning to.
  - id: zb-35
    phrases:
      - text: It’s too little, too late
        meaning: Not enough, and not in time.
      - text: You’re bright-eyed and bushy-tailed
        meaning: Wide awake and eager.
      - text: It takes a village to raise a child
        meaning: Bringing up children needs many helpers.
  - id: zb-36
    phrases:
      - text: Put on your thinking cap
        meaning: To start pondering hard.
      - text: She’s had a change of heart
        meaning: To come to feel differently.
      - text: From the cradle to the grave
        meaning: All through life.
  - id: zb-37
    phrases:
      - text: It makes my mouth water
        meaning: To look or smell delicious.
      - text: They threw me in at the deep end
        meaning: To make a beginner start with the hardest part.
      - text: We’re going round in circles
        meaning: To keep busy without progress.
  - id: zb-38
    phrases:
      - text: We’re in the middle of nowhere
        meaning: A place far from any town.
      - text: Every little bit helps
        meaning: Even small contributions count.
      - text: Like there’s no tomorrow
        meaning: Wildly and without restraint.
  - id: zb-39
    phrases:
      - text: I’ll take your word for it
        meaning: To believe without checking.
      - text: Keep your eye on the ball
        meaning: To stay focused on your goal.
      - text: They’re few and far between
        meaning: Rare.
  - id: zb-40
    phrases:
      - text: Don’t take me for granted
        meaning: Said of failing to value what you have.
      - text: We’ve got our money’s worth
        meaning: To receive good value.
      - text: When all is said and done
        meaning: When everything is considered.
  - id: zb-41
    phrases:
      - text: I put two and two together
        meaning: To work out the obvious answer.
      - text: It’s a golden opportunity
        meaning: An excellent chance.
      - text: Six of one, half a dozen of the other
        meaning: The two choices come to the same.
  - id: zb-42
    phrases:
      - text: I breathed a sigh of relief
        meaning: To feel that a worry is over.
      - text: It’s taken a turn for the better
        meaning: To begin to improve.
      - text: It’s all in a day’s work
        meaning: Just part of the usual job.
  - id: zb-43
    phrases:
      - text: Get your act together!
        meaning: To become organized.
      - text: You deserve a pat on the back
        meaning: Praise for doing well.
      - text: It’s the exception that proves the rule
        meaning: An odd case that shows what is usual.
  - id: zb-44
    phrases:
      - text: It’s the talk of the town
        meaning: What everyone is discussing.
      - text: You’re in a league of your own
        meaning: Far better than all the rest.
      - text: She’s running rings around us
        meaning: To outdo someone easily.
  - id: zb-45
    phrases:
      - text: Early to bed and early to rise
        meaning: Keeping sensible hours does you good.
      - text: It’s a bird’s-eye view
        meaning: A look from high above.
      - text: Wonders will never cease
        meaning: What a pleasant shock.
  - id: zb-46
    phrases:
      - text: You’ve come to my rescue
        meaning: To get someone out of trouble.
      - text: Keep your options open
        meaning: To avoid choosing too soon.
      - text: Nothing ventured, nothing gained
        meaning: You can’t win without taking risks.
  - id: zb-47
    phrases:
      - text: Here today, gone tomorrow
        meaning: Lasting only briefly.
      - text: They welcomed us with open arms
        meaning: With a warm welcome.
      - text: You’re getting ahead of yourself
        meaning: To act or plan too early.
  - id: zb-48
    phrases:
      - text: Let’s keep a low profile
        meaning: To avoid attracting attention.
      - text: He’s blowing his own trumpet
        meaning: To praise yourself.
      - text: It’s the name of the game
        meaning: The thing that matters most.
  - id: zb-49
    phrases:
      - text: It’s making my skin crawl
        meaning: To disgust and frighten someone.
      - text: I can’t wrap my head around it
        meaning: Said of struggling to understand something.
      - text: Different strokes for different folks
        meaning: People have their own tastes.
  - id: zb-50
    phrases:
      - text: At the top of my voice
        meaning: As loudly as you can.
      - text: Put yourself in my shoes
        meaning: In another person’s situation.
      - text: Even a stopped clock is right twice a day
        meaning: Anyone can be correct by chance.
