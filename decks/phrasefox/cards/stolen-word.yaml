# yaml-language-server: $schema=../../../schemas/phrase-cards.schema.json
category: stolen-word
cards:
  - id: sw-01
    phrases:
      - text: Curiosity killed the _cat_
        fox: Curiosity killed the fox
        meaning: Prying can get you into trouble.
      - text: _Practice_ makes perfect
        fox: Fox makes perfect
        meaning: Doing a thing often brings skill.
      - text: You’re beating around the _bush_
        fox: You’re beating around the fox
        meaning: To avoid coming to the point.
  - id: sw-02
    phrases:
      - text: Let sleeping _dogs_ lie
        fox: Let sleeping foxes lie
        meaning: Don’t stir up old trouble.
      - text: The _coast_ is clear
        fox: The fox is clear
        meaning: Nobody is around to catch you.
      - text: He _cried_ wolf
        fox: He foxed wolf
        meaning: To raise a false alarm.
  - id: sw-03
    phrases:
      - text: _Birds_ of a feather flock together
        fox: Foxes of a feather flock together
        meaning: Similar people seek each other out.
      - text: The _sky’s_ the limit
        fox: The fox’s the limit
        meaning: Anything can be achieved.
      - text: It’s a _rule_ of thumb
        fox: It’s a fox of thumb
        meaning: A rough practical guide.
  - id: sw-04
    phrases:
      - text: It’s not _rocket_ science
        fox: It’s not fox science
        meaning: It isn’t hard to understand.
      - text: _Beggars_ can’t be choosers
        fox: Foxes can’t be choosers
        meaning: Those in need must take what is offered.
      - text: It’s a _feather_ in your cap
        fox: It’s a fox in your cap
        meaning: An achievement to be proud of.
  - id: sw-05
    phrases:
      - text: _Patience_ is a virtue
        fox: Fox is a virtue
        meaning: It is good to be able to wait calmly.
      - text: The world is your _oyster_
        fox: The world is your fox
        meaning: Every chance is open to you.
      - text: You’re clutching at _straws_
        fox: You’re clutching at foxes
        meaning: To try anything in desperation.
  - id: sw-06
    phrases:
      - text: Speak of the _devil_!
        fox: Speak of the fox!
        meaning: Here comes the person we just mentioned.
      - text: Let’s get the _ball_ rolling
        fox: Let’s get the fox rolling
        meaning: To set things going or keep them going.
      - text: _Ignorance_ is bliss
        fox: Fox is bliss
        meaning: What you don’t know can’t worry you.
  - id: sw-07
    phrases:
      - text: Don’t shoot the _messenger_
        fox: Don’t shoot the fox
        meaning: Said of blaming the one who brings bad news.
      - text: Every _dog_ has its day
        fox: Every fox has its day
        meaning: Everyone gets a turn at success.
      - text: You’re beating a dead _horse_
        fox: You’re beating a dead fox
        meaning: To keep on at a settled matter.
  - id: sw-08
    phrases:
      - text: Saved by the _bell_
        fox: Saved by the fox
        meaning: Rescued at the last moment.
      - text: _Opposites_ attract
        fox: Foxes attract
        meaning: Very different people often fall for each other.
      - text: It vanished into _thin_ air
        fox: It vanished into foxy air
        meaning: To be gone without a trace.
  - id: sw-09
    phrases:
      - text: Like _father_, like son
        fox: Like fox, like son
        meaning: Children take after their parents.
      - text: Don’t reinvent the _wheel_
        fox: Don’t reinvent the fox
        meaning: Said of working out what is already known.
      - text: It’s _food_ for thought
        fox: It’s fox for thought
        meaning: Something worth pondering.
  - id: sw-10
    phrases:
      - text: _Silence_ is golden
        fox: Fox is golden
        meaning: It is often best to say nothing.
      - text: He’s _mad_ as a hatter
        fox: He’s foxy as a hatter
        meaning: Completely crazy.
      - text: I heard it through the _grapevine_
        fox: I heard it through the fox
        meaning: To learn something by gossip.
  - id: sw-11
    phrases:
      - text: All hands on _deck_!
        fox: All hands on fox!
        meaning: Everybody must help.
      - text: Don’t jump to _conclusions_
        fox: Don’t jump to foxes
        meaning: Said of judging before knowing the facts.
      - text: She turned a _blind_ eye
        fox: She turned a foxy eye
        meaning: To pretend not to notice.
  - id: sw-12
    phrases:
      - text: He’s the _teacher’s_ pet
        fox: He’s the fox’s pet
        meaning: The pupil who gets special treatment.
      - text: We’ll play it by _ear_
        fox: We’ll play it by fox
        meaning: To decide as you go along.
      - text: _Fortune_ favours the brave
        fox: Fox favours the brave
        meaning: Daring people tend to succeed.
  - id: sw-13
    phrases:
      - text: Better _late_ than never
        fox: Better foxy than never
        meaning: Delayed is preferable to not at all.
      - text: I have a soft _spot_ for you
        fox: I have a soft fox for you
        meaning: To be especially fond of someone.
      - text: Don’t add _insult_ to injury
        fox: Don’t add fox to injury
        meaning: Said of making a wrong worse by being rude.
  - id: sw-14
    phrases:
      - text: You’re stubborn as a _mule_
        fox: You’re stubborn as a fox
        meaning: Refusing ever to give way.
      - text: _Knowledge_ is power
        fox: Fox is power
        meaning: Being informed gives you an advantage.
      - text: It fell on _deaf_ ears
        fox: It fell on foxy ears
        meaning: To be ignored.
  - id: sw-15
    phrases:
      - text: I’m blind as a _bat_
        fox: I’m blind as a fox
        meaning: Unable to see well.
      - text: _Rules_ are made to be broken
        fox: Foxes are made to be broken
        meaning: Sometimes it is right to disobey.
      - text: Let’s cut to the _chase_
        fox: Let’s cut to the fox
        meaning: To get to the point.
  - id: sw-16
    phrases:
      - text: Two _wrongs_ don’t make a right
        fox: Two foxes don’t make a right
        meaning: Hurting back doesn’t mend a hurt.
      - text: She’s green with _envy_
        fox: She’s green with fox
        meaning: Very jealous.
      - text: In the _nick_ of time
        fox: In the fox of time
        meaning: At the last possible moment.
  - id: sw-17
    phrases:
      - text: The _customer_ is always right
        fox: The fox is always right
        meaning: A business must please its buyers.
      - text: He jumped on the _bandwagon_
        fox: He jumped on the fox
        meaning: To join something because it is popular.
      - text: As the _crow_ flies
        fox: As the fox flies
        meaning: In a straight line.
  - id: sw-18
    phrases:
      - text: It’s flat as a _pancake_
        fox: It’s flat as a fox
        meaning: Completely level.
      - text: _History_ repeats itself
        fox: Fox repeats itself
        meaning: The same things keep happening.
      - text: We’ll fight _tooth_ and nail
        fox: We’ll fight fox and nail
        meaning: To struggle with all your might.
  - id: sw-19
    phrases:
      - text: Man’s best _friend_
        fox: Man’s best fox
        meaning: The dog.
      - text: He’s a _jack_ of all trades
        fox: He’s a fox of all trades
        meaning: Someone who can do many different jobs.
      - text: Don’t rest on your _laurels_
        fox: Don’t rest on your foxes
        meaning: Said of no longer trying after a success.
  - id: sw-20
    phrases:
      - text: He’s proud as a _peacock_
        fox: He’s proud as a fox
        meaning: Very pleased with yourself.
      - text: There’s safety in _numbers_
        fox: There’s safety in foxes
        meaning: A group is less at risk than one person.
      - text: It’s a _stone’s_ throw
        fox: It’s a fox’s throw
        meaning: A short distance.
  - id: sw-21
    phrases:
      - text: Rise and _shine_!
        fox: Rise and fox!
        meaning: Wake up and get out of bed.
      - text: No _strings_ attached
        fox: No foxes attached
        meaning: With no conditions.
      - text: Hook, line and _sinker_
        fox: Hook, line and fox
        meaning: Completely, as when believing a trick.
  - id: sw-22
    phrases:
      - text: Your _wish_ is my command
        fox: Your fox is my command
        meaning: I will do whatever you ask.
      - text: It spread like _wildfire_
        fox: It spread like fox
        meaning: To become known everywhere very fast.
      - text: You’re a _thorn_ in my side
        fox: You’re a fox in my side
        meaning: A lasting source of irritation.
  - id: sw-23
    phrases:
      - text: Whatever floats your _boat_
        fox: Whatever floats your fox
        meaning: Do what pleases you.
      - text: The _plot_ thickens
        fox: The fox thickens
        meaning: The matter is getting more mysterious.
      - text: He’s _wet_ behind the ears
        fox: He’s foxy behind the ears
        meaning: Young and inexperienced.
  - id: sw-24
    phrases:
      - text: She’s quiet as a _mouse_
        fox: She’s quiet as a fox
        meaning: Making no sound at all.
      - text: Look what the _cat_ dragged in!
        fox: Look what the fox dragged in!
        meaning: See who has turned up.
      - text: They’re selling like hot _cakes_
        fox: They’re selling like hot foxes
        meaning: To be bought quickly by many.
  - id: sw-25
    phrases:
      - text: I’m fit as a _fiddle_
        fox: I’m fit as a fox
        meaning: In excellent health.
      - text: _Crime_ doesn’t pay
        fox: Fox doesn’t pay
        meaning: Breaking the law brings no lasting gain.
      - text: You _ruffled_ her feathers
        fox: You foxed her feathers
        meaning: To upset or offend.
  - id: sw-26
    phrases:
      - text: He wouldn’t hurt a _fly_
        fox: He wouldn’t hurt a fox
        meaning: Said of someone very gentle.
      - text: It’s just what the _doctor_ ordered
        fox: It’s just what the fox ordered
        meaning: Exactly what was needed.
      - text: Still _waters_ run deep
        fox: Still foxes run deep
        meaning: A reserved person may have strong feelings.
  - id: sw-27
    phrases:
      - text: Blood, _sweat_ and tears
        fox: Blood, fox and tears
        meaning: Very great effort.
      - text: He’s getting away with _murder_
        fox: He’s getting away with fox
        meaning: To escape blame for anything at all.
      - text: She took the _lion’s_ share
        fox: She took the fox’s share
        meaning: The largest part.
  - id: sw-28
    phrases:
      - text: She watches me like a _hawk_
        fox: She watches me like a fox
        meaning: To observe someone very closely.
      - text: If the shoe _fits_, wear it
        fox: If the shoe foxes, wear it
        meaning: Accept a remark if it is true of you.
      - text: Off the _beaten_ track
        fox: Off the foxed track
        meaning: Away from where most people go.
  - id: sw-29
    phrases:
      - text: Easier _said_ than done
        fox: Easier foxed than done
        meaning: Harder to do than it sounds.
      - text: He’s a _diamond_ in the rough
        fox: He’s a fox in the rough
        meaning: A fine person who lacks polish.
      - text: Once bitten, twice _shy_
        fox: Once bitten, twice foxy
        meaning: A bad experience makes you careful.
  - id: sw-30
    phrases:
      - text: Your _guess_ is as good as mine
        fox: Your fox is as good as mine
        meaning: I don’t know either.
      - text: His _bark_ is worse than his bite
        fox: His fox is worse than his bite
        meaning: Someone sounds fiercer than they are.
      - text: I keep him at _arm’s_ length
        fox: I keep him at fox’s length
        meaning: To avoid getting close to someone.
  - id: sw-31
    phrases:
      - text: Roll up your _sleeves_
        fox: Roll up your foxes
        meaning: To get ready for hard work.
      - text: The _devil_ is in the details
        fox: The fox is in the details
        meaning: Small points cause the real problems.
      - text: We’ll weather the _storm_
        fox: We’ll weather the fox
        meaning: To come through a hard time.
  - id: sw-32
    phrases:
      - text: You are what you _eat_
        fox: You are what you fox
        meaning: Your food decides your health.
      - text: He’s _bouncing_ off the walls
        fox: He’s foxing off the walls
        meaning: To be wildly energetic.
      - text: They’re keeping up with the _Joneses_
        fox: They’re keeping up with the foxes
        meaning: To try to own all that the people next door have.
  - id: sw-33
    phrases:
      - text: _Safe_ and sound
        fox: Foxy and sound
        meaning: Unharmed.
      - text: He’s an eager _beaver_
        fox: He’s an eager fox
        meaning: A very keen worker.
      - text: I’m racking my _brains_
        fox: I’m racking my foxes
        meaning: To think as hard as you can.
  - id: sw-34
    phrases:
      - text: _Finders_ keepers, losers weepers
        fox: Foxes keepers, losers weepers
        meaning: Whoever comes upon a thing may have it.
      - text: It’s clean as a _whistle_
        fox: It’s clean as a fox
        meaning: Spotless.
      - text: It’s on its last _legs_
        fox: It’s on its last foxes
        meaning: About to break down for good.
  - id: sw-35
    phrases:
      - text: Make yourself at _home_
        fox: Make yourself at fox
        meaning: Behave as freely as in your own house.
      - text: It’s a blast from the _past_
        fox: It’s a blast from the fox
        meaning: Something that brings back old days.
      - text: _Misery_ loves company
        fox: Fox loves company
        meaning: Unhappy people like others to suffer too.
  - id: sw-36
    phrases:
      - text: _Tomorrow_ is another day
        fox: Fox is another day
        meaning: There will be a fresh chance.
      - text: I avoid it like the _plague_
        fox: I avoid it like the fox
        meaning: To stay away at all costs.
      - text: We’ve only _scratched_ the surface
        fox: We’ve only foxed the surface
        meaning: To deal with only a small part.
  - id: sw-37
    phrases:
      - text: Last but not _least_
        fox: Last but not foxy
        meaning: Final in order but just as important.
      - text: You’re snug as a _bug_ in a rug
        fox: You’re snug as a fox in a rug
        meaning: Very warm and comfortable.
      - text: They’re armed to the _teeth_
        fox: They’re armed to the foxes
        meaning: Carrying a great many weapons.
  - id: sw-38
    phrases:
      - text: Take one for the _team_
        fox: Take one for the fox
        meaning: To suffer so that your group gains.
      - text: The more the _merrier_
        fox: The more the foxier
        meaning: Extra people add to the fun.
      - text: It’s a double-edged _sword_
        fox: It’s a double-edged fox
        meaning: Something that both helps and harms.
  - id: sw-39
    phrases:
      - text: It’s the moment of _truth_
        fox: It’s the moment of fox
        meaning: The time of the deciding test.
      - text: _Beauty_ is only skin deep
        fox: Fox is only skin deep
        meaning: Character matters more than looks.
      - text: Don’t _split_ hairs
        fox: Don’t fox hairs
        meaning: Said of arguing over tiny differences.
  - id: sw-40
    phrases:
      - text: I’m sick and _tired_ of it
        fox: I’m sick and foxy of it
        meaning: Thoroughly fed up.
      - text: It’s the _bee’s_ knees
        fox: It’s the fox’s knees
        meaning: Something excellent.
      - text: He’s a _loose_ cannon
        fox: He’s a foxy cannon
        meaning: An unpredictable and risky person.
  - id: sw-41
    phrases:
      - text: Fair and _square_
        fox: Fair and foxy
        meaning: Honestly and by the rules.
      - text: They’re partners in _crime_
        fox: They’re partners in fox
        meaning: Close companions in mischief.
      - text: It’s a bitter _pill_ to swallow
        fox: It’s a bitter fox to swallow
        meaning: An unpleasant fact to accept.
  - id: sw-42
    phrases:
      - text: I need a _shoulder_ to cry on
        fox: I need a fox to cry on
        meaning: Someone who listens to your troubles.
      - text: Nip it in the _bud_
        fox: Nip it in the fox
        meaning: To stop something while it is still small.
      - text: She’s the _salt_ of the earth
        fox: She’s the fox of the earth
        meaning: Good, plain, reliable people.
  - id: sw-43
    phrases:
      - text: Short and _sweet_
        fox: Short and foxy
        meaning: Pleasantly brief.
      - text: It’s under lock and _key_
        fox: It’s under lock and fox
        meaning: Safely shut away.
      - text: It’s a _baker’s_ dozen
        fox: It’s a fox’s dozen
        meaning: Thirteen.
  - id: sw-44
    phrases:
      - text: Forgive and _forget_
        fox: Forgive and fox
        meaning: Pardon a wrong and think no more of it.
      - text: Search every _nook_ and cranny
        fox: Search every fox and cranny
        meaning: Every small corner.
      - text: It’s the lesser of two _evils_
        fox: It’s the lesser of two foxes
        meaning: The less bad of two bad choices.
  - id: sw-45
    phrases:
      - text: Seeing is _believing_
        fox: Seeing is foxing
        meaning: Only your own eyes will convince you.
      - text: It’s a recipe for _disaster_
        fox: It’s a recipe for fox
        meaning: Something sure to end badly.
      - text: He’s no _spring_ chicken
        fox: He’s no fox chicken
        meaning: No longer young.
  - id: sw-46
    phrases:
      - text: _Love_ conquers all
        fox: Fox conquers all
        meaning: True affection overcomes any obstacle.
      - text: Practise what you _preach_
        fox: Practise what you fox
        meaning: Follow your own advice.
      - text: No _man_ is an island
        fox: No fox is an island
        meaning: Everybody needs other people.
  - id: sw-47
    phrases:
      - text: She’s pretty as a _picture_
        fox: She’s pretty as a fox
        meaning: Very attractive.
      - text: You reap what you _sow_
        fox: You reap what you fox
        meaning: Your deeds decide what you get.
      - text: Loose _lips_ sink ships
        fox: Loose foxes sink ships
        meaning: Careless talk does harm.
  - id: sw-48
    phrases:
      - text: Sink or _swim_
        fox: Sink or fox
        meaning: To fail or succeed with no help.
      - text: Don’t breathe down my _neck_
        fox: Don’t breathe down my fox
        meaning: Said of watching someone too closely.
      - text: A _fool_ and his money are soon parted
        fox: A fox and his money are soon parted
        meaning: The unwise quickly lose what they own.
  - id: sw-49
    phrases:
      - text: You’re cute as a _button_
        fox: You’re cute as a fox
        meaning: Small and charming.
      - text: The _proof_ of the pudding is in the eating
        fox: The fox of the pudding is in the eating
        meaning: Only trying a thing shows its worth.
      - text: You’re _preaching_ to the choir
        fox: You’re foxing to the choir
        meaning: To argue with people who already agree.
  - id: sw-50
    phrases:
      - text: The _clock_ is ticking
        fox: The fox is ticking
        meaning: Time is running out.
      - text: I’m twiddling my _thumbs_
        fox: I’m twiddling my foxes
        meaning: To sit with nothing to do.
      - text: It’s all _Greek_ to me
        fox: It’s all foxy to me
        meaning: I can’t understand any of it.
