# Our stand-in Backlash table for Archemancy (AG-S2).
- from: 1
  to: 14
  name: Flashback
  minor: The power spits back at you. Lose 1 HP.
  moderate: Flame runs up both arms. Lose 4 HP and drop what you hold.
  major: You are wrapped in fire. Lose 7 HP, and 2 more each round until you are doused.
  dire: Your Zone becomes a furnace. Lose 12 HP; everyone else in it loses 6, and whatever can burn does.
- from: 15
  to: 27
  name: Recoil
  minor: You are knocked flat.
  moderate: You are thrown into the next Zone, and lose 3 HP.
  major: You are thrown through the nearest wall or as far as Far, and lose 7 HP.
  dire: You are flung out of sight. Lose 12 HP, and you land a Period's walk away.
- from: 28
  to: 39
  name: Heat Debt
  minor: Your fingers go numb. Take a Hindrance on your next check.
  moderate: Frost furs your skin. Lose 2 HP, and take a Hindrance until you reach a fire.
  major: Every flame in the Zone dies and every liquid freezes. Everyone there loses 5 HP.
  dire: Midwinter falls on everything within Very Far for a month. Lose 10 HP.
- from: 40
  to: 50
  name: Thunderclap
  minor: A bang tells everyone within Far where you are.
  moderate: Everyone in your Zone is deaf for a Turn, and the glass breaks.
  major: Everyone in your Zone loses 4 HP and is deaf for a day.
  dire: Roofs fall within Far. Everyone there loses 8 HP, and your ears ring for life.
- from: 51
  to: 60
  name: Lodestone
  minor: Pins and coins cling to you for a Period.
  moderate: Iron leans your way for a Period. Attacks on you with it take a Boon.
  major: Every loose blade in the Zone flies at you, for 7 HP, and sticks for a Period.
  dire: Nails tear from walls and hulls to reach you, for 12 HP. Compasses point at you for a year.
- from: 61
  to: 70
  name: Stolen Air
  minor: Candles gutter, and you cannot speak until your next turn.
  moderate: The air leaves your lungs. Lose 2 HP and your next turn.
  major: Your Zone is airless for three rounds. Everyone who stays loses 3 HP a round.
  dire: A whirlwind stands on the spot for a day. Everyone in the Zone loses 9 HP and is scattered.
- from: 71
  to: 79
  name: Charged
  minor: The next person you touch gets a shock, and you each lose 1 HP.
  moderate: For a Period, anyone who touches you loses 2 HP, healers included.
  major: Lightning leaps from you to the nearest ally. You each lose 6 HP.
  dire: Lightning strikes you for 12 HP, and again whenever you stand under a storm this year.
- from: 80
  to: 87
  name: Wrong Weight
  minor: You weigh half as much for a Turn, and any shove topples you.
  moderate: You weigh double for a Period, and cannot run or swim.
  major: You fall to the ceiling or the treetops for 6 HP, and stay there for a Period.
  dire: Everything in the Zone weighs tenfold for a Turn. Floors give way, and everyone loses 10 HP.
- from: 88
  to: 94
  name: Ground Swell
  minor: The floor jumps, and everything on a shelf falls off it.
  moderate: Everyone in your Zone is thrown down, and the floor cracks.
  major: A fissure opens under you. Lose 7 HP, and you are two storeys down.
  dire: An earthquake shakes the island. Lose 10 HP, and the nearest large building falls.
- from: 95
  to: 100
  name: It Gets Loose
  minor: A mouse-sized flame runs off and hides, and starts one small fire later.
  moderate: A dog-sized elemental breaks away and wrecks things for five Turns.
  major: An elemental the size of a house rages for a Period, beginning with you.
  dire: A living storm is born. It knows your name, and lasts until it is bound.
