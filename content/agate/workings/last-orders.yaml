name: Last Orders
summary: Stand the dead a drink, and talk until they have finished it.
school: animancy
otherSchools: [logomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 3 }
difficulty: 5
speed: prolonged
range: touch
extent: One corpse or grave
duration: As long as one drink lasts
effect: Pour a cup for someone who died within the year. Their voice comes from just beside you, and the level falls
  as they talk. They know what they knew in life and are no more honest than they were. The cup lasts about five
  questions; rudeness empties it at a gulp, and their favourite drink earns two more. They will come only once.
twist: Somebody else who is dead gets to the cup first. They knew the deceased, and have their own axe to grind.
safety: The dead drink from you instead. Lose 3 HP, and you are roaring drunk for a Period.
safetyAt:
  major: Lose 3 more HP, and they stay in your head for a week, thirsty.
  dire: Word gets round, and the dead drain every cup you lift for a year.
charmed:
  sympathy: a cup that the dead person used
rite:
  text: The dead of any age will come, and stay for a whole meal.
  sympathy: one of their bones, or a living descendant's hand to hold
  consent: the dead
  toll: carry out one errand for them
  duration: One Period
keywords: [speak with dead, ghost, spirit, investigate, question, necromancy]
related:
  - agate/hail-the-ferry
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
