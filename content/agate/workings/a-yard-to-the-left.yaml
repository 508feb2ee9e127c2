name: A Yard to the Left
summary: Make someone appear one pace from where they really stand.
school: eidolomancy
otherSchools: [topomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 2 }
difficulty: 3
speed: bonus
range: touch
extent: One willing creature
duration: Up to one Turn
slot: concentration
effect: The target's image, shadow and voice all shift a yard to one side. The first attack that each enemy aims at
  them misses outright, and that enemy's later attacks take a Hindrance. Anything that fills a Zone is unaffected,
  as is a creature that hunts by smell. Rain or thrown flour gives the trick away for a round.
twist: The image shifts onto the nearest ally, who now receives whatever was meant for the target.
safety: Your own sight shifts a yard. Take a Hindrance on anything that needs aim for three rounds.
safetyAt:
  moderate: It lasts a Period.
  major: It lasts a day, and stairs need a guide.
  dire: It lasts a season.
prepared: {}
charmed:
  sympathy: a spoon standing in a cup of water
  grimoire: true
keywords: [defence, dodge, illusion, displace, protect]
related:
  - agate/somebodys-cousin
  - agate/still-life
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
