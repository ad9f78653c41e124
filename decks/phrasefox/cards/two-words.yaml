# yaml-language-server: $schema=../../../schemas/phrase-cards.schema.json
category: two-words
cards:
  - id: tw-01
    phrases:
      - text: An apple a _day_ keeps the _doctor_ away
        meaning: Eating well keeps you healthy.
      - text: Don’t _judge_ a book by its _cover_
        meaning: Looks don’t show what lies within.
      - text: The _ball_ is in your _court_
        meaning: It is your turn to act.
  - id: tw-02
    phrases:
      - text: The early _bird_ catches the _worm_
        meaning: Whoever comes first has the advantage.
      - text: _Blood_ is thicker than _water_
        meaning: Family ties are the strongest.
      - text: Don’t _bite_ the _hand_ that feeds you
        meaning: Said of turning on someone who supports you.
  - id: tw-03
    phrases:
      - text: Kill two _birds_ with one _stone_
        meaning: To get two things done at once.
      - text: _Actions_ speak louder than _words_
        meaning: What you do counts more than what you say.
      - text: You _took_ the words right out of my _mouth_
        meaning: To say just what another was about to say.
  - id: tw-04
    phrases:
      - text: Every _cloud_ has a _silver_ lining
        meaning: There is some good in every misfortune.
      - text: Many _hands_ make _light_ work
        meaning: A job is easier when shared.
      - text: Put your _money_ where your _mouth_ is
        meaning: Back up your words with action.
  - id: tw-05
    phrases:
      - text: You can’t teach an old _dog_ new _tricks_
        meaning: Long habits make learning hard.
      - text: That’s the _pot_ calling the kettle _black_
        meaning: Blaming another for a fault you share.
      - text: I _know_ it like the back of my _hand_
        meaning: To be thoroughly familiar with something.
  - id: tw-06
    phrases:
      - text: When _life_ gives you _lemons_, make lemonade
        meaning: Turn a setback into something good.
      - text: Don’t _count_ your chickens before they _hatch_
        meaning: Said of relying on a success too early.
      - text: He got up on the wrong _side_ of the _bed_
        meaning: To be grumpy from the start of the day.
  - id: tw-07
    phrases:
      - text: The _grass_ is always greener on the other _side_
        meaning: What others have seems better.
      - text: A bird in the _hand_ is worth two in the _bush_
        meaning: What you have beats what you might get.
      - text: Your _eyes_ are _bigger_ than your stomach
        meaning: You took more food than you can eat.
  - id: tw-08
    phrases:
      - text: It’s no use _crying_ over spilled _milk_
        meaning: Said of grieving over what can’t be undone.
      - text: Too many _cooks_ spoil the _broth_
        meaning: A job goes badly if everyone joins in.
      - text: I _gave_ him a _piece_ of my mind
        meaning: To tell someone off angrily.
  - id: tw-09
    phrases:
      - text: The _apple_ doesn’t fall far from the _tree_
        meaning: Children turn out like their parents.
      - text: She has a _heart_ of _gold_
        meaning: To be very kind.
      - text: Don’t _look_ a gift _horse_ in the mouth
        meaning: Said of finding fault with a present.
  - id: tw-10
    phrases:
      - text: When the cat’s away, the _mice_ will _play_
        meaning: People misbehave when the boss is absent.
      - text: Don’t _make_ a _mountain_ out of a molehill
        meaning: Said of treating a small problem as a huge one.
      - text: It’s _straight_ from the horse’s _mouth_
        meaning: From the person who knows best.
  - id: tw-11
    phrases:
      - text: A _picture_ is worth a thousand _words_
        meaning: An image explains more than a description.
      - text: _Strike_ while the iron is _hot_
        meaning: Act while the chance is there.
      - text: He doesn’t have a _leg_ to _stand_ on
        meaning: To have no argument in your defence.
  - id: tw-12
    phrases:
      - text: There are plenty more _fish_ in the _sea_
        meaning: You will find someone else.
      - text: _Make_ hay while the _sun_ shines
        meaning: Use a good chance while it lasts.
      - text: We’ll _cross_ that _bridge_ when we come to it
        meaning: To deal with a problem only once it arises.
  - id: tw-13
    phrases:
      - text: The _pen_ is mightier than the _sword_
        meaning: Writing achieves more than force.
      - text: You can’t have your _cake_ and _eat_ it too
        meaning: You must choose between two good things.
      - text: Put your _best_ foot _forward_
        meaning: To make the finest impression you can.
  - id: tw-14
    phrases:
      - text: You can lead a _horse_ to _water_, but you can’t make it drink
        meaning: You can offer a chance but not force its use.
      - text: Rome wasn’t _built_ in a _day_
        meaning: Big achievements take a long while.
      - text: Don’t _put_ _words_ in my mouth
        meaning: Said of claiming that someone said what they didn’t.
  - id: tw-15
    phrases:
      - text: Slow and _steady_ wins the _race_
        meaning: Calm, constant effort succeeds.
      - text: It’s the _straw_ that broke the camel’s _back_
        meaning: The small thing that makes it all too much.
      - text: Keep your _feet_ on the _ground_
        meaning: To stay sensible.
  - id: tw-16
    phrases:
      - text: People who live in _glass_ houses shouldn’t throw _stones_
        meaning: Don’t attack faults that you have yourself.
      - text: A _stitch_ in time saves _nine_
        meaning: A prompt repair spares a bigger one.
      - text: Let’s get the _show_ on the _road_
        meaning: To get things started.
  - id: tw-17
    phrases:
      - text: It’s the best _thing_ since sliced _bread_
        meaning: A wonderful new thing.
      - text: It’s a _blessing_ in _disguise_
        meaning: A misfortune that turns out well.
      - text: Absence makes the _heart_ _grow_ fonder
        meaning: Being apart deepens affection.
  - id: tw-18
    phrases:
      - text: That’s the _way_ the _cookie_ crumbles
        meaning: Such things happen and must be accepted.
      - text: _Beauty_ is in the _eye_ of the beholder
        meaning: People differ on what looks lovely.
      - text: We _started_ off on the _wrong_ foot
        meaning: To begin badly with someone.
  - id: tw-19
    phrases:
      - text: A _leopard_ can’t change its _spots_
        meaning: People’s nature stays the same.
      - text: At the _drop_ of a _hat_
        meaning: At once and without needing a reason.
      - text: Don’t _pull_ the wool over my _eyes_
        meaning: Said of hiding the truth from someone.
  - id: tw-20
    phrases:
      - text: _Lightning_ never strikes _twice_
        meaning: The same misfortune won’t happen again.
      - text: You’ve _bitten_ off more than you can _chew_
        meaning: To take on too much.
      - text: She has a _finger_ in every _pie_
        meaning: To be involved in everything.
  - id: tw-21
    phrases:
      - text: Wake up and _smell_ the _coffee_
        meaning: Face the facts.
      - text: A watched _pot_ never _boils_
        meaning: Waiting feels longer when you keep checking.
      - text: We _hit_ the _ground_ running
        meaning: To begin at full speed.
  - id: tw-22
    phrases:
      - text: It _takes_ two to _tango_
        meaning: Both sides share the blame.
      - text: I have a _bone_ to _pick_ with you
        meaning: To have a complaint to discuss.
      - text: Leave no _stone_ _unturned_
        meaning: To search or try everywhere.
  - id: tw-23
    phrases:
      - text: All _roads_ lead to _Rome_
        meaning: Different methods give the same result.
      - text: All’s _fair_ in love and _war_
        meaning: In some contests anything is allowed.
      - text: The _shoe_ is on the other _foot_
        meaning: The positions are now reversed.
  - id: tw-24
    phrases:
      - text: _Laughter_ is the _best_ medicine
        meaning: Having fun helps you feel better.
      - text: He _brings_ _home_ the bacon
        meaning: To earn the family’s living.
      - text: You’re a _sight_ for sore _eyes_
        meaning: Someone or something you are glad to see.
  - id: tw-25
    phrases:
      - text: A _penny_ for your _thoughts_
        meaning: Tell me what is on your mind.
      - text: Good _things_ come in _small_ packages
        meaning: Size is no guide to worth.
      - text: I’m _working_ my _fingers_ to the bone
        meaning: To toil extremely hard.
  - id: tw-26
    phrases:
      - text: _Once_ in a blue _moon_
        meaning: Very rarely.
      - text: All _work_ and no play makes Jack a dull _boy_
        meaning: Nobody thrives without time off.
      - text: I’m having the _time_ of my _life_
        meaning: To enjoy yourself as never before.
  - id: tw-27
    phrases:
      - text: Sticks and _stones_ may break my _bones_
        meaning: Insults can’t really hurt me.
      - text: It’s a _match_ made in _heaven_
        meaning: A perfect couple.
      - text: You can’t _make_ an omelette without breaking _eggs_
        meaning: Nothing is achieved without some harm.
  - id: tw-28
    phrases:
      - text: She _passed_ with _flying_ colours
        meaning: To succeed brilliantly.
      - text: A _chain_ is only as _strong_ as its weakest link
        meaning: One poor member limits the whole group.
      - text: Don’t rub _salt_ in the _wound_
        meaning: Said of making someone’s hurt worse.
  - id: tw-29
    phrases:
      - text: _Everything_ but the _kitchen_ sink
        meaning: Far more things than are needed.
      - text: It’s like _taking_ candy from a _baby_
        meaning: Almost unfairly simple.
      - text: He’s a chip off the _old_ _block_
        meaning: A child who is just like a parent.
  - id: tw-30
    phrases:
      - text: Where there’s _smoke_, there’s _fire_
        meaning: A rumour usually has some cause.
      - text: A rolling _stone_ _gathers_ no moss
        meaning: Those who keep moving gain no ties.
      - text: We’ll wait until the _cows_ come _home_
        meaning: For a very long time.
  - id: tw-31
    phrases:
      - text: _Honesty_ is the _best_ policy
        meaning: Telling the truth works out best.
      - text: It’s a _matter_ of _life_ and death
        meaning: Something extremely serious.
      - text: You’re running around like a _chicken_ with its _head_ cut off
        meaning: To rush about with no plan.
  - id: tw-32
    phrases:
      - text: _Look_ on the bright _side_
        meaning: To see what is good in a bad situation.
      - text: Take it with a _grain_ of _salt_
        meaning: To doubt that something is wholly true.
      - text: I have bigger _fish_ to _fry_
        meaning: To have more important things to do.
  - id: tw-33
    phrases:
      - text: The _calm_ before the _storm_
        meaning: A peaceful spell before trouble.
      - text: _Money_ is the _root_ of all evil
        meaning: Greed causes every kind of wrong.
      - text: _Stand_ on your own two _feet_
        meaning: To manage without help.
  - id: tw-34
    phrases:
      - text: Cross my _heart_ and hope to _die_
        meaning: I promise that it is true.
      - text: Variety is the _spice_ of _life_
        meaning: Doing different things keeps you happy.
      - text: It _sticks_ out like a sore _thumb_
        meaning: To be very noticeably different.
  - id: tw-35
    phrases:
      - text: _Save_ it for a _rainy_ day
        meaning: To keep something for a time of need.
      - text: There’s no such _thing_ as a free _lunch_
        meaning: Everything has a cost somewhere.
      - text: I’m _playing_ my cards close to my _chest_
        meaning: To hide your plans.
  - id: tw-36
    phrases:
      - text: _April_ showers bring May _flowers_
        meaning: Unpleasant times lead to good ones.
      - text: _Pride_ comes before a _fall_
        meaning: Overconfidence leads to disaster.
      - text: He _threw_ caution to the _wind_
        meaning: To act without minding the risk.
  - id: tw-37
    phrases:
      - text: There’s no _place_ like _home_
        meaning: Where you live is best of all.
      - text: Let’s paint the _town_ _red_
        meaning: To go out and celebrate wildly.
      - text: I’m _burning_ the midnight _oil_
        meaning: To work late into the night.
  - id: tw-38
    phrases:
      - text: It’s the _thought_ that _counts_
        meaning: Kind intent matters more than the gift.
      - text: _Old_ habits die _hard_
        meaning: It is difficult to stop what you have always done.
      - text: Her _heart_ is in the right _place_
        meaning: Someone means well.
  - id: tw-39
    phrases:
      - text: In the _blink_ of an _eye_
        meaning: In an instant.
      - text: One man’s _trash_ is another man’s _treasure_
        meaning: What one throws out, another prizes.
      - text: She gave me the _cold_ _shoulder_
        meaning: To ignore someone on purpose.
  - id: tw-40
    phrases:
      - text: _Roll_ out the _red_ carpet
        meaning: To give a grand welcome.
      - text: _Time_ heals all _wounds_
        meaning: Sorrow fades as the years pass.
      - text: They’re two _sides_ of the _same_ coin
        meaning: Different aspects of one thing.
  - id: tw-41
    phrases:
      - text: You’re a _breath_ of fresh _air_
        meaning: Something new and welcome.
      - text: Don’t _throw_ the _baby_ out with the bathwater
        meaning: Said of discarding the good along with the bad.
      - text: Don’t _cut_ off your nose to spite your _face_
        meaning: Said of harming yourself in trying to hurt another.
  - id: tw-42
    phrases:
      - text: The best things in _life_ are _free_
        meaning: What matters most costs nothing.
      - text: It _sent_ shivers down my _spine_
        meaning: To frighten or thrill someone.
      - text: You’re _eating_ me out of house and _home_
        meaning: To use up all of someone’s food.
  - id: tw-43
    phrases:
      - text: I’m like a _kid_ in a _candy_ store
        meaning: Excited by all there is to choose.
      - text: Necessity is the _mother_ of _invention_
        meaning: Need makes people creative.
      - text: There’s no _time_ like the _present_
        meaning: Do it now.
  - id: tw-44
    phrases:
      - text: From the _bottom_ of my _heart_
        meaning: Most sincerely.
      - text: If you can’t stand the _heat_, get out of the _kitchen_
        meaning: Leave the job if the pressure is too much.
      - text: There’s more than one _way_ to skin a _cat_
        meaning: A goal can be reached by several methods.
  - id: tw-45
    phrases:
      - text: It’s not my _cup_ of _tea_
        meaning: Not what you like.
      - text: Revenge is a _dish_ best served _cold_
        meaning: Getting even is better after a wait.
      - text: She _took_ to it like a _duck_ to water
        meaning: To learn something quickly and happily.
  - id: tw-46
    phrases:
      - text: _Stop_ and smell the _roses_
        meaning: Take time to enjoy life.
      - text: The _way_ to a man’s heart is through his _stomach_
        meaning: Good cooking wins affection.
      - text: You could have _knocked_ me down with a _feather_
        meaning: I was astonished.
  - id: tw-47
    phrases:
      - text: _Keep_ your eyes _peeled_
        meaning: Watch carefully.
      - text: The _writing_ is on the _wall_
        meaning: The signs of coming failure are clear.
      - text: It’s like _shooting_ _fish_ in a barrel
        meaning: So simple that you can’t fail.
  - id: tw-48
    phrases:
      - text: _Money_ can’t buy _happiness_
        meaning: Wealth doesn’t bring contentment.
      - text: Don’t take the _law_ into your own _hands_
        meaning: Said of punishing a wrong without the police.
      - text: It’s the _final_ nail in the _coffin_
        meaning: The event that makes failure certain.
  - id: tw-49
    phrases:
      - text: It’s the _best_ of both _worlds_
        meaning: The advantages of two different things.
      - text: A _journey_ of a thousand miles begins with a single _step_
        meaning: Even huge tasks start small.
      - text: You _catch_ more flies with _honey_ than with vinegar
        meaning: Kindness wins more than rudeness.
  - id: tw-50
    phrases:
      - text: I can’t make _head_ or _tail_ of it
        meaning: To be unable to understand something.
      - text: She has a _good_ head on her _shoulders_
        meaning: To be sensible.
      - text: It _goes_ in one _ear_ and out the other
        meaning: To be heard and at once forgotten.
