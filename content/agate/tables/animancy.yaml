# Our stand-in Backlash table for Animancy (AG-S2).
- from: 1
  to: 14
  name: Splitting Head
  minor: Pain lances behind your eyes. Lose 1 HP.
  moderate: Your nose and ears bleed. Lose 3 HP and any Working that you sustain.
  major: You fall in a fit for three rounds, and lose 7 HP.
  dire: Your mind screams. Lose 12 HP, and every thinking thing within Far loses 5.
- from: 15
  to: 27
  name: Dread
  minor: You flinch, and take a Hindrance on your next check.
  moderate: You flee for two rounds.
  major: Everyone in the Zone flees for a Turn, and you will not return there for a year.
  dire: Panic empties the town, and nobody can sleep there for a season.
- from: 28
  to: 39
  name: Blank
  minor: You forget the last minute.
  moderate: You forget the last day.
  major: You forget one person who matters to you.
  dire: You forget who you are, though not your Skills, until your life is told back to you.
- from: 40
  to: 50
  name: Borrowed Mood
  minor: You laugh or weep helplessly for a round.
  moderate: You feel whatever the nearest person feels, for a Period.
  major: The strongest passion in the Zone seizes everyone there for a Period.
  dire: Your moods are the whole district's for a month.
- from: 51
  to: 60
  name: Thin Walls
  minor: You overhear one unkind thought about yourself.
  moderate: Nearby thoughts drown your own. Take a Hindrance in company for a day.
  major: Everyone Near hears your thoughts for a week.
  dire: You hear every mind on the island for a season, and can rest only at sea.
- from: 61
  to: 70
  name: Dead Sleep
  minor: You nod off until your next turn.
  moderate: You sleep for five Turns, unless hurt.
  major: Everyone in the Zone sleeps until dawn.
  dire: Everyone within Very Far sleeps for a month, in one shared dream.
- from: 71
  to: 79
  name: Beside Yourself
  minor: You watch yourself from behind for a round, and act clumsily.
  moderate: Your spirit stands outside your limp body for a Turn.
  major: You exchange bodies with the nearest creature for a day.
  dire: Everyone in the Zone is shuffled among the bodies there, beasts included, for a season.
- from: 80
  to: 87
  name: Things Wake
  minor: One of your belongings sulks for a day, and is never where you left it.
  moderate: Your weapon or chief tool wakes for a week, and must be persuaded.
  major: Every object in the Zone wakes for a Period, with grievances.
  dire: The hill or the harbour wakes, and wants to know who is living on it.
- from: 88
  to: 94
  name: The Dead Take Notice
  minor: A cold spot follows you for a day.
  moderate: A ghost attends you until you do it a small service.
  major: The local dead crowd you for a month, and you lose 2 HP each night.
  dire: Every grave within Very Far gives up its ghost, and they hold you responsible.
- from: 95
  to: 100
  name: Lodger
  minor: A small spirit borrows your voice for one sentence.
  moderate: A spirit moves in for a week, and has your left hand.
  major: A spirit has your body whenever you sleep, for a season.
  dire: Something old takes the house. You have your body for one Period a day, until it is cast out.
