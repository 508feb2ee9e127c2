name: Weather of the Heart
summary: Feel someone's mood as a moment of weather on your skin.
school: animancy
difficulty: 0
speed: bonus
range: near
extent: One creature
duration: Instant
effect: "You feel the target's strongest emotion: fear as frost, anger as close heat, grief as drizzle. You can tell
  whether it is building or clearing, but not its cause. Take a Boon on your next check this Turn to calm, comfort
  or provoke them. It works on beasts and spirits, and a thing with no mind feels like a shut room."
twist: You catch the mood as well as reading it, and it is yours for five Turns.
safety: Your own mood breaks over everyone Near, who know just what you feel for a Turn.
safetyAt:
  moderate: It lasts a Period.
  major: It lasts a day, as real weather.
  dire: It lasts a week, over the whole town.
prepared: {}
charmed:
  sympathy: a strand of dried seaweed
  grimoire: true
keywords: [emotion, insight, detect, social, empathy, animal]
related:
  - agate/lend-courage
  - agate/harbour-ear
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
