name: Leave Out the Winter
summary: Send a whole town forward past a siege, a plague or a famine.
school: chronomancy
otherSchools: [topomancy, filimancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 8 }
  - { kind: specialty, school: chronomancy, rank: 3 }
  - kind: story
    text: You have walked the settlement's whole boundary today
difficulty: 14
speed: prolonged
range: very-far
extent: One settlement
duration: Up to one year
effect: Name a day within the year. Everything inside the boundary vanishes, and leaves bare ground on which nothing
  will stand. On the named dawn it returns, with the bread still warm; for its people no time has passed. Anything
  in the way is set gently outside. Nobody, including you, can bring it back sooner.
twist: The buildings go, and the people stay.
safety: You go alone. You return on the named day, to whatever became of the town without you.
prepared:
  text: In place of a day, you can name an event. The town returns when it happens, or after a year.
rite:
  text: The town can stay away for up to a century, showing itself for one night each year.
  sympathy: a coal from every hearth
  consent: every household
  toll: you stay behind to keep the count
  duration: Up to a hundred years
keywords: [time travel, vanish, protect, town, siege, sanctuary]
related:
  - agate/keep-till-called
  - agate/the-long-afternoon
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
