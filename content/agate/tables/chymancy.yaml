# Our stand-in Backlash table for Chymancy (AG-S2).
- from: 1
  to: 14
  name: Fumes
  minor: You stink of bad eggs for a Period.
  moderate: Yellow smoke fills your Zone for a Turn. Everyone in it takes a Hindrance.
  major: Poison fills your Zone. Everyone loses 3 HP in each round that they stay.
  dire: A killing fog covers everything within Far for a day, at 5 HP a round.
- from: 15
  to: 27
  name: Caustic Sweat
  minor: Your palms blister. Lose 1 HP.
  moderate: Your sweat eats through gloves and grips. Lose 4 HP.
  major: You run with acid. Lose 7 HP and your armour.
  dire: You burn a pit where you stand, three storeys deep. Lose 12 HP.
- from: 28
  to: 39
  name: Base Metal
  minor: One of your coins turns to lead.
  moderate: Your whole purse turns to lead.
  major: All metal in the Zone turns to lead.
  dire: All gold and steel within Very Far turn to lead, which bears your profile.
- from: 40
  to: 50
  name: Curdled
  minor: The drink that you carry turns to vinegar.
  moderate: All food and medicine in the Zone spoil.
  major: The nearest well turns to brine for a season.
  dire: The district's soil is salted for seven years.
- from: 51
  to: 60
  name: Stuck Fast
  minor: Whatever you hold is glued to your hand for a Turn.
  moderate: The floor of your Zone turns to tar for five Turns.
  major: The ground turns liquid, then sets with everyone in it to the waist.
  dire: The air of the Zone sets to amber. Those inside sleep until they are cut out.
- from: 61
  to: 70
  name: Brittle
  minor: One buckle or button turns to glass and snaps.
  moderate: Your weapon or chief tool turns to glass.
  major: Your bones are glassy for a week, and every blow deals 3 HP more.
  dire: Every wall and beam within Far turns to glass, and begins to crack.
- from: 71
  to: 79
  name: Volatile
  minor: Your pockets pop and smoke, giving you away.
  moderate: One flask that you carry explodes. Lose 4 HP.
  major: Every liquid in a container in the Zone explodes. Everyone there loses 6 HP.
  dire: The nearest body of water turns to lamp oil, and there is a spark. Everyone Near it loses 12 HP.
- from: 80
  to: 87
  name: Bad Blood
  minor: You are tipsy for five Turns.
  moderate: Your blood turns partly to wine. Lose 2 HP, and take a Hindrance for a Period.
  major: Quicksilver runs in your veins. Lose 6 HP, and you shake for a month.
  dire: Your blood is venom for good. Lose 10 HP, and healing gives you half for a year.
- from: 88
  to: 94
  name: Creeping Stone
  minor: Your fingernails turn to slate until they grow out.
  moderate: One hand is stone for a day.
  major: Both legs are stone for a week.
  dire: You are a statue for a year and a day, or until cured.
- from: 95
  to: 100
  name: The Hungry Touch
  minor: The next thing that you touch turns to chalk on the outside.
  moderate: For five Turns, small things that you touch turn to wax.
  major: For a week, all that you touch turns to salt, food included. A creature loses 4 HP.
  dire: A patch of rust appears that eats anything. It spreads a pace a day until it is stopped.
