name: Last Touched
summary: Feel how long ago a thing was last moved, opened or used.
school: chronomancy
difficulty: 0
speed: standard
range: touch
extent: One object
duration: Instant
effect: "Name one thing that can happen to the object, such as being opened, worn, lit or drunk from. You feel how
  long it has been since that last happened: to the minute within a day, to the day within a year, and to the year
  beyond that. You learn nothing of who did it."
twist: You learn instead how long it will be until it next happens, if nobody interferes.
safety: The object's idle years settle in your hand, which is too stiff to grip for a Turn.
safetyAt:
  moderate: It stays stiff for a day.
  major: The whole arm is stiff for a week.
  dire: The hand is fifty years older for good.
prepared:
  text: You also feel the two times before that.
  bonus: 0
charmed:
  sympathy: a pinch of dust from a high shelf
  grimoire: true
keywords: [investigate, clue, time, track, detect]
related:
  - agate/yesterdays-room
  - agate/tomorrows-post
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
