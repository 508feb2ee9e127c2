name: Open the Ley
summary: Lance a ley line and let the world's raw power stand in the open air.
school: archemancy
otherSchools: [topomancy, filimancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 9 }
  - { kind: specialty, school: archemancy, rank: 3 }
  - kind: story
    text: You stand on a ley line
difficulty: 15
speed: prolonged
range: very-far
extent: Everything in a Zone
zone: true
duration: Instant
effect: A white column joins ground and sky. Roll the Damage Table once for everything in the Zone; whatever it
  brings to 0 HP is gone, and fortifications are fused to glass. Every Working there ends. For a season afterwards
  the scar gives a Boon to all casting Near it, while casting takes a Hindrance for a day's walk down the line.
pool: { kind: damage, dice: 20, hit: 2, explode: 5 }
twist: The line opens as a spring and not a wound. Nothing is destroyed, but for a season every idle wish spoken in
  the Zone goes off as a cantrip.
safety: The line takes you for its channel. Lose 18 HP. If you live, you shine through your clothes and cannot cast
  for a month.
prepared:
  text: The column can be as narrow as a doorway, and harm nothing outside it.
keywords: [ley line, destroy, force, siege, area, damage, ultimate]
related:
  - agate/fault-line
  - agate/revise-the-vertical
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
