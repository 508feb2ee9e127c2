name: Keep Till Called
summary: Stop an object in its moment until you say the word.
school: chronomancy
otherSchools: [logomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 1 }
difficulty: 2
speed: standard
range: touch
extent: One object that you could lift
duration: Up to one day
effect: "Choose a word. The object stops: soup stays hot, a fuse stays half burnt, and a stone just leaving your
  hand hangs in the air with all its speed saved. It resumes when anyone Near it says the word, or when someone
  shoves it with their full weight. You can keep one object at a time, and never a living one."
twist: The object stops, but picks its own word from among the next ten that you say, and does not tell you which.
safety: Your clothes stop instead. They hold you rigid, like a cast, for two rounds.
safetyAt:
  moderate: They hold you for a Turn.
  major: They hold you for a Period, and breathing costs 4 HP.
  dire: They hold you until dawn, and it costs 8 HP.
prepared:
  text: You can keep three objects at once, on one word or on three.
  bonus: 0
charmed:
  sympathy: an insect in amber
  grimoire: true
rite:
  text: Keep a whole larder fresh, or one body fit for its funeral.
  sympathy: a sealed jar of last year's honey
  grimoire: true
  toll: a tenth of what is kept, or a day's fast
  duration: One season
  extent: The contents of one room
keywords: [stasis, preserve, trap, delay, suspend, time]
related:
  - agate/the-long-afternoon
  - agate/leave-out-the-winter
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
