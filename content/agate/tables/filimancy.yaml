# Our stand-in Backlash table for Filimancy (AG-S2).
- from: 1
  to: 14
  name: Tangled
  minor: Your laces knot together, and you trip.
  moderate: Unseen threads hold you in place for two rounds.
  major: Everyone in the Zone is dragged into one heap, loses 4 HP, and is bound for a Turn.
  dire: Everyone in the Zone is cocooned until cut out from outside, and loses 8 HP.
- from: 15
  to: 27
  name: Whiplash
  minor: A thread snaps across your hand. Lose 1 HP.
  moderate: It snaps at both ends. You and the nearest friend each lose 3 HP.
  major: You and your three closest friends each lose 5 HP, wherever they are.
  dire: Everyone who loves you loses 8 HP, as do you, and they know why.
- from: 28
  to: 39
  name: Unravelling
  minor: A hem or a strap lets go.
  moderate: Every seam and knot on you comes undone.
  major: Every rope, net and sail within Far falls to fibres.
  dire: You begin to come apart. Lose 3 HP each day until a witch darns you.
- from: 40
  to: 50
  name: Crossed Nerves
  minor: You feel the nearest person's itches for a Period.
  moderate: For a Period, you lose 1 HP whenever the nearest enemy is hurt.
  major: For a day, you suffer every wound of the nearest enemy.
  dire: Your life is tied to your worst enemy's. If either dies, both do.
- from: 51
  to: 60
  name: Short Leash
  minor: The thing that you hold comes back whenever you put it down, for a Period.
  moderate: You cannot go beyond Near of this spot for five Turns.
  major: You cannot go beyond Near of one person present for a week.
  dire: You cannot leave this island for seven years.
- from: 61
  to: 70
  name: Frayed Friendship
  minor: An ally is cross with you for a Period, and cannot say why.
  moderate: Nobody can help you with a check for a day.
  major: One close friend feels nothing for you for a season.
  dire: Every tie that you have goes slack. You are remembered, and missed by nobody.
- from: 71
  to: 79
  name: Unwanted Devotion
  minor: A stray animal adopts you.
  moderate: A stranger is sure that you are their dearest friend, for a week.
  major: You are devoted to the next stranger you see, for a month.
  dire: Something vast and old has become fond of you, and is jealous.
- from: 80
  to: 87
  name: Strings
  minor: Your hand copies the next gesture that you see.
  moderate: You mirror the nearest creature's movements for two rounds.
  major: The nearest enemy can move your limbs for three rounds, and knows it.
  dire: A doll of you appears in an enemy's keeping, and it works.
- from: 88
  to: 94
  name: Another's Debt
  minor: You are blamed for a small thing that someone else did.
  moderate: A stranger's debt becomes yours, and the papers agree.
  major: A stranger's blood feud becomes yours.
  dire: You inherit a dead ruler's oath, and its holder is coming to collect.
- from: 95
  to: 100
  name: Something on the Line
  minor: You feel one tug from far away, and sleep badly.
  moderate: Something follows your thread, and knows where you are for a week.
  major: It climbs toward you, and arrives in three nights.
  dire: It is what spins the threads. It takes one person from your life, as if they had never been.
