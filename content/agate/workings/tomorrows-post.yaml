name: Tomorrow's Post
summary: Receive a short note from yourself, a day from now.
school: chronomancy
otherSchools: [logomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 3 }
difficulty: 6
speed: prolonged
range: touch
extent: Self
duration: One day
effect: State a plan and seal a blank sheet. When you open it, it holds up to seven words in your own writing, from
  a tomorrow in which you followed that plan. The Weaver words them as you honestly would. A sheet that stays blank
  means that you were unable to write. Within the day you must write the same words and burn them, or this Working
  fails you for a season.
twist: The note is honest and useful, but it is from tomorrow's self of someone else involved, and meant for them.
safety: You get tomorrow's exhaustion instead of its news. Take a Hindrance on everything until you have slept.
safetyAt:
  major: You get its injuries too, for 5 HP.
  dire: You get the whole day, and wake tomorrow night with it spent.
prepared:
  text: Your future self has a smaller hand, and fits in twenty words.
  bonus: 0
rite:
  text: The note comes from a year ahead.
  sympathy: a page from your own diary
  toll: you must spend that future day alone, writing it
keywords: [divination, future, prophecy, warning, advice, message]
related:
  - agate/last-touched
  - agate/yesterdays-room
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
