name: Yesterday's Room
summary: Make a place replay, in silent grey figures, what happened there.
school: chronomancy
otherSchools: [eidolomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 2 }
difficulty: 3
speed: prolonged
range: near
extent: One Zone
zone: true
duration: Up to five Turns
slot: focus
effect: Name a moment within the last day and night. The dust rises and acts out what happened in the Zone from then
  on, at its true pace and without sound. Everyone present can watch and walk among the figures. Height, dress and
  gesture are exact, but faces are as blurred as a thumbed coin. Each stretch of time can be replayed only once.
twist: The room shows what mattered most to it, which may be years old and beside your point.
safety: The room replays you. For a Period, it shows all comers the most private thing that you did yesterday.
safetyAt:
  moderate: The figure follows you about for a day.
  major: It follows you for a week, and speaks.
  dire: It works backward through your whole life, for a season.
prepared:
  text: You can halt the figures, or run them backward.
charmed:
  sympathy: sweepings from any floor
  grimoire: true
rite:
  text: Reach any moment in the building's life, with voices.
  sympathy: a nail or stone original to the building
  consent: the spirit of the place
  toll: your own memory of yesterday
  slot: none
  duration: One Period
keywords: [investigate, past, vision, crime, clue, divination]
related:
  - agate/last-touched
  - agate/tomorrows-post
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
