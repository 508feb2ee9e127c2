name: Change Places
summary: Swap two things of about the same size, each into the other's place and posture.
school: topomancy
otherSchools: [filimancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 2 }
difficulty: 4
speed: standard
range: far
extent: Two creatures or objects of similar size
duration: Instant
effect: Choose two targets that you can see, neither more than twice the weight of the other; you can be one. Each
  takes the other's place, including its seat, saddle or manacles. If either is unwilling, or is held by someone
  unwilling, that creature can resist and so stop both. Each must arrive on something that will bear it.
twist: The targets stay put and everything that they wear and carry changes places. Two bare objects trade colours.
safety: You change places with the nearest thing of your own weight that you did not intend, and are sick for a round.
safetyAt:
  major: It is the most awkward such thing within Very Far.
  dire: It is somewhere on another island.
prepared:
  text: One of the two can be out of sight, if you have chalked it today.
charmed:
  sympathy: two matching buttons
  grimoire: true
keywords: [teleport, swap, rescue, steal, movement]
related:
  - agate/skip-the-middle
  - agate/door-to-door
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
