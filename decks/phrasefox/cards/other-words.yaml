# yaml-language-server: $schema=../../../schemas/phrase-cards.schema.json
category: other-words
cards:
  - id: ow-01
    theme: Anger
    phrases:
      - text: He hit the _roof_
        meaning: To become furious all at once.
      - text: You make my _blood_ boil
        meaning: To fill someone with rage.
      - text: She _flew_ off the handle
        meaning: To lose your temper without warning.
  - id: ow-02
    theme: Being annoying
    phrases:
      - text: He’s a pain in the _neck_
        meaning: A tiresome person or task.
      - text: You’re driving me up the _wall_
        meaning: To irritate someone beyond bearing.
      - text: She gets under my _skin_
        meaning: To bother someone deeply.
  - id: ow-03
    theme: Agreeing
    phrases:
      - text: We’re on the same _page_
        meaning: Sharing one understanding of a plan.
      - text: _Great_ minds think alike
        meaning: Said when two people have one idea.
      - text: We _see_ eye to eye
        meaning: To share the same opinion.
  - id: ow-04
    theme: Starting again
    phrases:
      - text: It’s back to _square_ one
        meaning: Forced to begin all over again.
      - text: It’s back to the drawing _board_
        meaning: The plan failed and a new one is needed.
      - text: I’m _turning_ over a new leaf
        meaning: To start behaving better.
  - id: ow-05
    theme: Being big-headed
    phrases:
      - text: Get off your high _horse_
        meaning: Stop acting as if you were superior.
      - text: You’re too big for your _boots_
        meaning: Far too sure of your own importance.
      - text: She _looks_ down her nose at us
        meaning: To think someone beneath you.
  - id: ow-06
    theme: Being careful
    phrases:
      - text: Better safe than _sorry_
        meaning: Taking care beats having regrets.
      - text: Watch your _step_
        meaning: Be careful how you behave.
      - text: _Look_ before you leap
        meaning: Think of the risks before acting.
  - id: ow-07
    theme: No way!
    phrases:
      - text: Not in a million _years_
        meaning: Absolutely never.
      - text: Over my dead _body_
        meaning: I will never allow it.
      - text: Don’t hold your _breath_
        meaning: Don’t expect it soon.
  - id: ow-08
    theme: Being clever
    phrases:
      - text: Think outside the _box_
        meaning: To find unusual solutions.
      - text: She’s _sharp_ as a tack
        meaning: Very quick to understand.
      - text: You’re on the _ball_
        meaning: Alert and capable.
  - id: ow-09
    theme: Forgetting
    phrases:
      - text: It _slipped_ my mind
        meaning: To be forgotten.
      - text: It’s on the _tip_ of my tongue
        meaning: Almost remembered.
      - text: I’m _drawing_ a blank
        meaning: To fail to find or recall something.
  - id: ow-10
    theme: Being brave
    phrases:
      - text: She has nerves of _steel_
        meaning: To stay calm in danger.
      - text: Grit your _teeth_
        meaning: To carry on with determination.
      - text: _Stand_ your ground
        meaning: To refuse to back down.
  - id: ow-11
    theme: A narrow escape
    phrases:
      - text: That was a close _shave_
        meaning: A narrow escape.
      - text: By the skin of my _teeth_
        meaning: Only just.
      - text: We’re out of the _woods_
        meaning: Past the danger.
  - id: ow-12
    theme: Taking a risk
    phrases:
      - text: You’re playing with _fire_
        meaning: To take a foolish risk.
      - text: She’s living on the _edge_
        meaning: To take great risks all the time.
      - text: I’m _sticking_ my neck out
        meaning: To take a personal risk.
  - id: ow-13
    theme: Fibbing
    phrases:
      - text: It’s a _white_ lie
        meaning: A harmless untruth.
      - text: You’re lying through your _teeth_
        meaning: To say what you know is quite untrue.
      - text: That’s a _tall_ tale
        meaning: An account that is hard to believe.
  - id: ow-14
    theme: Undecided
    phrases:
      - text: I’ll _sleep_ on it
        meaning: To wait until morning before deciding.
      - text: I’m having _second_ thoughts
        meaning: To begin to doubt your choice.
      - text: It’s up in the _air_
        meaning: Not yet settled.
  - id: ow-15
    theme: Very easy
    phrases:
      - text: It’s a _piece_ of cake
        meaning: Something very easy.
      - text: It’s a _walk_ in the park
        meaning: Something that takes no effort.
      - text: It’s child’s _play_
        meaning: A very simple task.
  - id: ow-16
    theme: Trying hard
    phrases:
      - text: Give it your best _shot_
        meaning: Try as hard as you can.
      - text: Go the extra _mile_
        meaning: To do more than is expected.
      - text: We’re _pulling_ out all the stops
        meaning: To use every means you have.
  - id: ow-17
    theme: Finished
    phrases:
      - text: Let’s call it a _day_
        meaning: To stop working for now.
      - text: It’s the end of the _road_
        meaning: The point where it can go no further.
      - text: They _pulled_ the plug
        meaning: To put a stop to something.
  - id: ow-18
    theme: Overdoing it
    phrases:
      - text: That’s over the _top_
        meaning: Exaggerated.
      - text: You’ve crossed the _line_
        meaning: To go beyond what is acceptable.
      - text: It’s too much of a _good_ thing
        meaning: So much that the pleasure is spoiled.
  - id: ow-19
    theme: Going wrong
    phrases:
      - text: It went up in _smoke_
        meaning: To come to nothing.
      - text: He fell _flat_ on his face
        meaning: To fail embarrassingly.
      - text: It went off the _rails_
        meaning: To get out of control.
  - id: ow-20
    theme: Fright
    phrases:
      - text: You’re _white_ as a sheet
        meaning: Drained of colour by shock.
      - text: I’m shaking like a _leaf_
        meaning: To quiver with fright.
      - text: It made my _blood_ run cold
        meaning: To fill someone with horror.
  - id: ow-21
    theme: Crazy
    phrases:
      - text: She’s lost her _marbles_
        meaning: To go crazy.
      - text: You’re off your _rocker_
        meaning: Crazy.
      - text: He has a screw _loose_
        meaning: To be slightly crazy.
  - id: ow-22
    theme: Close friends
    phrases:
      - text: They’re like two _peas_ in a pod
        meaning: Very much alike.
      - text: They’re thick as _thieves_
        meaning: Very close and sharing secrets.
      - text: We _hit_ it off
        meaning: To like each other straight away.
  - id: ow-23
    theme: Giving up
    phrases:
      - text: He _threw_ in the towel
        meaning: To admit defeat.
      - text: Let’s _cut_ our losses
        meaning: To stop before things get worse.
      - text: I _wash_ my hands of it
        meaning: To refuse any more responsibility.
  - id: ow-24
    theme: Happiness
    phrases:
      - text: I’m over the _moon_
        meaning: Delighted.
      - text: I’m on top of the _world_
        meaning: Feeling wonderful.
      - text: She’s _walking_ on air
        meaning: To feel elated.
  - id: ow-25
    theme: Feeling ill
    phrases:
      - text: I’m sick as a _dog_
        meaning: Very ill.
      - text: I’m under the _weather_
        meaning: Slightly ill.
      - text: He’s at death’s _door_
        meaning: Extremely ill.
  - id: ow-26
    theme: Feeling well
    phrases:
      - text: I’m _fresh_ as a daisy
        meaning: Rested and lively.
      - text: I’m right as _rain_
        meaning: Perfectly well again.
      - text: She’s alive and _kicking_
        meaning: Still healthy and active.
  - id: ow-27
    theme: Helping
    phrases:
      - text: Can you _lend_ me a hand?
        meaning: To help.
      - text: You saved the _day_
        meaning: To prevent a disaster.
      - text: One good turn _deserves_ another
        meaning: A kindness should be repaid.
  - id: ow-28
    theme: Honesty
    phrases:
      - text: Get it off your _chest_
        meaning: To say what has been troubling you.
      - text: Put your cards on the _table_
        meaning: To be open about your plans.
      - text: She’s an _open_ book
        meaning: Someone who hides nothing.
  - id: ow-29
    theme: Hurry up!
    phrases:
      - text: _Step_ on it!
        meaning: Go faster.
      - text: Get a _move_ on!
        meaning: Hurry up.
      - text: Shake a _leg_!
        meaning: Stop dawdling.
  - id: ow-30
    theme: Laziness
    phrases:
      - text: He’s a couch _potato_
        meaning: Someone who sits and watches TV all day.
      - text: She won’t lift a _finger_
        meaning: To make no effort to help.
      - text: Don’t _drag_ your feet
        meaning: Said of being slow on purpose.
  - id: ow-31
    theme: Romance
    phrases:
      - text: It was love at _first_ sight
        meaning: Falling for someone on meeting them.
      - text: I’m _head_ over heels
        meaning: Completely smitten.
      - text: He swept her off her _feet_
        meaning: To charm someone completely.
  - id: ow-32
    theme: Good fortune
    phrases:
      - text: Keep your _fingers_ crossed
        meaning: To hope that things go well.
      - text: Break a _leg_!
        meaning: Good luck with your performance.
      - text: Thank your lucky _stars_
        meaning: To be grateful for good fortune.
  - id: ow-33
    theme: Making peace
    phrases:
      - text: No _hard_ feelings
        meaning: I bear you no grudge.
      - text: It’s _water_ under the bridge
        meaning: Past trouble that no longer matters.
      - text: Let’s clear the _air_
        meaning: To remove bad feeling by talking.
  - id: ow-34
    theme: Blunders
    phrases:
      - text: I put my foot in my _mouth_
        meaning: To say something tactless.
      - text: You dropped the _ball_
        meaning: To fail through carelessness.
      - text: It was a _slip_ of the tongue
        meaning: A small error in speaking.
  - id: ow-35
    theme: Expensive
    phrases:
      - text: It cost an _arm_ and a leg
        meaning: To be very expensive.
      - text: It’ll break the _bank_
        meaning: To cost more than you can afford.
      - text: We paid through the _nose_
        meaning: To be charged far too much.
  - id: ow-36
    theme: Short of money
    phrases:
      - text: Tighten your _belt_
        meaning: To spend less.
      - text: We can’t make _ends_ meet
        meaning: Said of struggling to live on what you earn.
      - text: We’re in the _red_
        meaning: In debt.
  - id: ow-37
    theme: Waiting
    phrases:
      - text: Hold your _horses_!
        meaning: Wait a moment.
      - text: Good _things_ come to those who wait
        meaning: Patience is rewarded.
      - text: Sit _tight_!
        meaning: To stay put and wait.
  - id: ow-38
    theme: Not giving up
    phrases:
      - text: The _show_ must go on
        meaning: We have to continue in spite of trouble.
      - text: Stick to your _guns_
        meaning: To refuse to change your view.
      - text: She’s digging in her _heels_
        meaning: To refuse to give way.
  - id: ow-39
    theme: In charge
    phrases:
      - text: She calls the _shots_
        meaning: To make the decisions.
      - text: You’re in the driver’s _seat_
        meaning: In control.
      - text: We have the _upper_ hand
        meaning: To be in the stronger position.
  - id: ow-40
    theme: Excellent
    phrases:
      - text: It’s out of this _world_
        meaning: Amazingly good.
      - text: You’re worth your _weight_ in gold
        meaning: Extremely valuable.
      - text: They’re the _cream_ of the crop
        meaning: The very best of a group.
  - id: ow-41
    theme: Getting even
    phrases:
      - text: Revenge is _sweet_
        meaning: Getting even feels good.
      - text: Have a taste of your own _medicine_
        meaning: The bad treatment that you gave others.
      - text: Two can play that _game_
        meaning: I can do to you what you did to me.
  - id: ow-42
    theme: Sadness
    phrases:
      - text: He’s down in the _dumps_
        meaning: Gloomy.
      - text: She cried her _eyes_ out
        meaning: To weep bitterly.
      - text: I have a lump in my _throat_
        meaning: To feel close to tears.
  - id: ow-43
    theme: Keeping a secret
    phrases:
      - text: My _lips_ are sealed
        meaning: I will tell nobody.
      - text: Don’t _breathe_ a word
        meaning: To tell nobody.
      - text: They kept me in the _dark_
        meaning: To withhold the facts from someone.
  - id: ow-44
    theme: Be quiet!
    phrases:
      - text: Keep your _mouth_ shut!
        meaning: To avoid speaking.
      - text: Put a _sock_ in it!
        meaning: Stop talking.
      - text: _Hold_ your tongue!
        meaning: To say nothing.
  - id: ow-45
    theme: Bedtime
    phrases:
      - text: Let’s _hit_ the hay
        meaning: To go to bed.
      - text: He was out like a _light_
        meaning: Asleep at once.
      - text: I need my _beauty_ sleep
        meaning: The rest you need to look fresh.
  - id: ow-46
    theme: Astonishment
    phrases:
      - text: It blew my _mind_
        meaning: To astonish someone.
      - text: It knocked my _socks_ off
        meaning: To amaze someone.
      - text: I can’t believe my _eyes_
        meaning: To be amazed at what you notice.
  - id: ow-47
    theme: In trouble
    phrases:
      - text: You’re in _hot_ water
        meaning: In trouble.
      - text: We’re between a _rock_ and a hard place
        meaning: Facing two equally bad choices.
      - text: I have my _back_ up against the wall
        meaning: To have no way of escape.
  - id: ow-48
    ignore: [second-answer] # the other words of these phrases would be no clue
    theme: Understanding
    phrases:
      - text: I get the _picture_
        meaning: To grasp the situation.
      - text: I catch your _drift_
        meaning: To grasp roughly what someone means.
      - text: I’ve seen the _light_
        meaning: To understand at last.
  - id: ow-49
    theme: Pointless
    phrases:
      - text: It’s like _talking_ to a brick wall
        meaning: Useless, because the other won’t listen.
      - text: It’s a _wild_ goose chase
        meaning: A hopeless search.
      - text: We’re fighting a losing _battle_
        meaning: To struggle with no hope of winning.
  - id: ow-50
    theme: Very busy
    phrases:
      - text: I have my _hands_ full
        meaning: To be very busy.
      - text: She’s working like a _dog_
        meaning: To toil very hard.
      - text: I’m up to my _ears_
        meaning: Extremely busy.
