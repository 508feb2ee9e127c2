name: The Long Corridor
summary: Stretch ten paces of passage into two hundred for anyone coming after you.
school: topomancy
otherSchools: [eidolomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 2 }
difficulty: 3
speed: standard
range: near
extent: One passage, stair or bridge
duration: Up to one Turn
slot: concentration
effect: Choose up to ten paces of a way that has two sides, and a direction. Travelled in that direction it is
  twenty times as long, so crossing takes three rounds at a run and arrows drop short. Travelled the other way, it
  is its usual length. It looks normal from outside. Anyone still within when it ends is set down at the end where
  they entered.
twist: The passage stretches in both directions, and you are in the middle of it.
safety: The distance sticks to you. For three rounds, everything Near counts as Far when you walk to it.
safetyAt:
  moderate: It lasts five Turns.
  major: It lasts a day.
  dire: It lasts a week, and help takes as long to reach you.
prepared:
  bonus: 2
rite:
  text: The road to one house grows a day long for bailiffs and anyone else who means it harm.
  sympathy: a stone from that road
  consent: everyone who lives there
  toll: letters take a month to arrive
  duration: One season
  slot: none
  extent: One road
keywords: [slow, escape, chase, delay, barrier, defence]
related:
  - agate/thumb-on-the-map
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
