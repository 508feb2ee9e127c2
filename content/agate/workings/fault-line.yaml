name: Fault Line
summary: Slide one half of space an inch past the other.
school: topomancy
otherSchools: [archemancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 4 }
difficulty: 8
speed: standard
range: far
extent: Everything along one line, ten paces long
duration: Instant
effect: Draw a line in the air. Along it the world slips, with a click, and does not quite slip back. Roll the
  Damage Table once for each creature that it crosses; armour and cover make no difference. Any mast, pillar or
  chain on the line is parted if the roll gives 6 or more Hits, and the cut faces are mirror smooth.
pool: { kind: damage, dice: 10, hit: 4, explode: 5 }
twist: Space slips and nothing is cut. Whatever the line crossed is painlessly offset by a hand's breadth, and goes
  on working, until dawn.
safety: The line runs through your pointing hand. Lose 7 HP, and two fingers sit an inch from where they should for
  a month.
safetyAt:
  dire: It runs through you from crown to heel, for 5 more HP, and your halves never quite line up again.
prepared:
  text: The line can skip over one creature or object.
keywords: [cut, sever, line, wall, breach, damage, attack]
related:
  - agate/revise-the-vertical
  - agate/open-the-ley
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
