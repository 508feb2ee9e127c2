# Our stand-in Backlash table for Logomancy (AG-S2).
- from: 1
  to: 14
  name: Struck Dumb
  minor: You cannot speak until the end of your next turn.
  moderate: You cannot speak for a Period.
  major: You can neither speak nor write for a week.
  dire: Nobody within Far of you can speak, for a season.
- from: 15
  to: 27
  name: Scrambled Tongue
  minor: You swap the first sounds of your words for five Turns.
  moderate: You speak only an unknown language for a Period.
  major: Everyone in your Zone speaks a different language for a day.
  dire: Everyone in the town speaks a different language for a month.
- from: 28
  to: 39
  name: Blurt
  minor: You say what you are thinking, once.
  moderate: You answer every question truthfully for five Turns.
  major: You announce your worst secret, and cannot lie for a week.
  dire: Your secrets appear on walls wherever you are known.
- from: 40
  to: 50
  name: Running Ink
  minor: One loose page that you carry goes blank.
  moderate: The writing that you carry crawls about, and is unreadable for a Period.
  major: Every text in the Zone is shuffled with every other for a week.
  dire: Every record within Very Far goes blank for good. Spellbooks recover in a month.
- from: 51
  to: 60
  name: Barbed Words
  minor: The last syllable cuts your lip. Lose 1 HP.
  moderate: You cough up a line of lead type. Lose 4 HP.
  major: The Working writes itself across your skin in cuts. Lose 8 HP.
  dire: Your scream is a word that wounds. Lose 12 HP, and all who hear it lose 6.
- from: 61
  to: 70
  name: Contrary
  minor: Your next yes comes out as no.
  moderate: You say the opposite of what you mean for five Turns.
  major: For a week, nobody believes anything that you say.
  dire: For a year, your warnings are always right and never believed.
- from: 71
  to: 79
  name: Slipped Name
  minor: People get your name slightly wrong for a day.
  moderate: You acquire an unflattering nickname, which strangers somehow know.
  major: You trade names with someone present for a month, debts and all.
  dire: Your name leaves you, and something else begins to answer to it.
- from: 80
  to: 87
  name: Taken Literally
  minor: Your next figure of speech comes true in a small way, for a round.
  moderate: Your next figure of speech comes true for a Period.
  major: For a day, every idle curse that you utter takes effect.
  dire: For a week, everyone's figures of speech come true within Far of you.
- from: 88
  to: 94
  name: Held to It
  minor: You must keep the next small promise that you make.
  moderate: Your latest promise binds you. Lose 2 HP on each day that you neglect it.
  major: You must obey the next order that you hear, for a day.
  dire: Every promise that you ever broke falls due. Lose 1 HP for good each month until they are kept.
- from: 95
  to: 100
  name: The Catching Word
  minor: You coin a nonsense word, and your companions use it all day.
  moderate: The word replaces one common noun for all who hear it, for a week.
  major: The word spreads through the town, eating a new noun each day for a month.
  dire: The word is the name of something, and enough people are now calling it.
